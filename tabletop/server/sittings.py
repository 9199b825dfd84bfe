"""A guest at a shared table, playing or watching."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.engine.errors import BadSetup
from tabletop.engine.rules import Sequel
from tabletop.engine.text import Text, player, text
from tabletop.server.rooms import AtRoom, Room
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.requests import Request
from tabletop.table.scene import Scene
from tabletop.table.series import wording
from tabletop.table.sitting import Sitting
from tabletop.table.takebacks import Undo


class GuestSitting(AtRoom):
    def __init__(self, room: Room, guest: str, settings: Settings, owner: object) -> None:
        """In their own places, or else to watch. `owner` is the connection. Raises `BadSetup`."""
        room.check_admits(guest)
        super().__init__(room.table, room.seats_of(guest), guest, owner)
        self.room, self.settings = room, settings
        self.talk: Callable[[], object] | None = None
        """Opens the table's talk."""
        self.see_round_robin: Callable[[], object] | None = None
        self._moved = False
        room.admit(self, settings)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if scene.seat is None or self.table.asked in (None, *self.people):
            return scene
        guest = self.room.plan.places[scene.seat].guest
        absent = "elsewhere" if self.room.presence.of(guest) else "away"
        where = "gone" if scene.seat in self._given_up_on else absent if self.room.is_away(guest) else "waiting"
        return replace(scene, caption=text(f"server.table.{where}", player=player(scene.seat)))

    def keep_time(self) -> None:
        """The server does."""

    @property
    def _given_up_on(self) -> list[int]:
        return self.room.long_awaited_by(self) if self.room.table is self.table else []

    def menu(self) -> list[tuple[Callable[[], object], Text]]:
        room, entries = self.room, list[tuple[Callable[[], object], Text]]()
        if self.talk is not None:
            entries.append((self.talk, text("server.talk.entry")))
        if self.see_round_robin is not None:
            entries.append((self.see_round_robin, text("series.board.title")))
        for seat in self._given_up_on:
            if not self.rules.team:
                entries.append((partial(self._claim, seat), text("server.table.claim", player=player(seat))))
            if room.plan.series is None and room.plan.part_of is None:
                entries.append((partial(self._replace, seat), text("server.table.to-bot", player=player(seat))))
        if self.guest == room.plan.host:
            label = text(f"server.table.make-{'public' if room.plan.private else 'private'}", code=room.code)
            entries.append((partial(room.set_private, not room.plan.private), label))
        return [*entries, *super().menu()]

    def _claim(self, seat: int) -> None:
        """They may have come back while the menu was open."""
        if seat in self._given_up_on:
            self.room.forfeit(seat)

    def _replace(self, seat: int) -> None:
        if seat in self._given_up_on:
            self.room.give_to_bot(seat)

    @property
    def keeps_decks_in(self) -> Home:
        return self.room.register.home_of(self.guest)

    def plan_undo(self) -> Undo | None:
        """Not once the game is over: its replay has shown every hand."""
        return None if self.table.decision is None else super().plan_undo()

    def take_successor(self) -> Sitting | None:
        """This guest's seat at the next game, after a rematch."""
        if self not in self.room.present or self.room.table is self.table or self.dismissed or self._moved:
            return None
        self._moved = True
        try:
            successor = GuestSitting(self.room, self.guest, self.settings, self.owner)
        except BadSetup as error:
            self.dismiss(error.text)
            return None
        successor.talk, successor.call_back = self.talk, self.call_back
        return successor

    # After the game

    def standing(self) -> Text | None:
        return super().standing() if self.room.plan.series is None else wording.score(self.room.plan.series)

    @property
    def sequel(self) -> Sequel | None:
        return super().sequel if self.room.plan.part_of is None else None

    @property
    def has_made_decks(self) -> bool:
        """A series keeps them, so there is nothing to choose."""
        return super().has_made_decks and not self.room.has_next_game and self.room.plan.part_of is None

    @property
    def rematch_label(self) -> Text:
        if self.room.plan.part_of is not None:
            return text("series.board.title")
        return text("series.board.next") if self.room.has_next_game and not self.onward else super().rematch_label

    def rematch(self, home: Home | None, *, same_decks: bool = False) -> None:
        room, asker = self.room, player(self.near)
        if room.table is not self.table:
            return
        if room.plan.part_of is not None:
            (self.see_round_robin or self.dismiss)()
        elif not room.has_next_game:
            which = f"series.rematch.invite-{'same' if same_decks else 'new'}"
            question = text(which if self.has_made_decks else "server.table.rematch", player=asker)
            self._invite(self.rematch_label, question, room.rematch_with_same_decks if same_decks else room.rematch)
        elif any(map(room.is_away, room.plan.guests)):
            room.rematch_with_same_decks()
        else:
            self._invite(self.rematch_label, text("server.series.next", player=asker), room.rematch_with_same_decks)

    def begin_sequel(self) -> None:
        if (sequel := self.sequel) is not None:
            question = text("server.table.sequel", player=player(self.near), question=sequel.question)
            self._invite(sequel.label, question, self.room.begin_sequel)

    def _invite(self, title: Text, question: Text, carry: Callable[[], None]) -> None:
        """Ask the others to play on, or agree if they have asked the same. Raises `BadSetup` if one has left."""
        if self.room.table is not self.table:
            return
        for seat in self.table.people:
            if self.room.is_away(self.room.plan.places[seat].guest):
                raise BadSetup(text("server.log.left", player=player(seat)))
        if (request := self.request) is not None and request.carry == carry:
            self.reply(agreed=True)
        elif others := set(self.table.people) - set(self.people):
            self.table.propose(Request(title, question, text("app.word.yes"), others, carry, self.position))
            news = text("server.news.play-on", name=self.room.plan.seat_name(self.near))
            for sitting in self.room.present:
                if others.intersection(sitting.people):
                    sitting.call_back(news)
        else:
            carry()

    def leave(self) -> None:
        self.room.depart(self)
