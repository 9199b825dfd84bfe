"""A guest's menu, which also meets them as they arrive and answers the keys that work everywhere."""

from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.server.app import GuestApp, GuestMenu
from tabletop.server.missed import take_missed, take_news
from tabletop.server.rooms import Room
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.lobby import LobbyScreen, listed_for
from tabletop.server.screens.seating import enter, go_to
from tabletop.server.screens.setup import GuestSetupScreen
from tabletop.server.screens.talk import TalkDialog
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, TooSmall, run_chosen
from tabletop.ui.forms import Words


def _arrive(app: GuestApp) -> None:
    """Straight to a table that waits for them, or else to their last, with whatever has happened meanwhile."""
    turns = app.hall.waiting_for(app.guest.id)
    unfinished = [room for room in app.hall.rooms_of(app.guest.id) if not room.is_done]
    if first := turns or [room for room in unfinished if room.plan.unaccepted_by(app.guest.id)] or unfinished:
        enter(app, first[0])
    if turns:
        app.tell(text("server.news.your-turn", n=len(turns)))
    if challenges := app.challenges:
        app.tell(text("server.news.challenges", n=len(challenges)))
    _tell_what_was_missed(app)
    if news := take_news(app.home):
        app.show_notice(*news)


def _tell_what_was_missed(app: GuestApp) -> bool:
    if missed := take_missed(app.home, app.settings, app.lang):
        answers = [(partial(app.sit, one.replay), one.result) for one in missed]
        lines, later = [text("server.missed.help", n=len(missed))], (lambda: None, text("app.word.close"))
        app.push_screen(Ask[Callback](text("server.missed.title"), lines, [*answers, later]), run_chosen)
    return bool(missed)


class _YourTables(Ask[Callback]):
    """What Ctrl+T opens."""


class GuestMenuScreen(AsGuest, GuestMenu):
    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Words(classes="rejoin")

    def on_mount(self) -> None:
        if (greeting := self.guest_app.hall.greeting) is not None:
            self.guest_app.tell(greeting)
        self.app.call_later(self._ask_who_plays)

    def _ask_who_plays(self) -> None:
        if (sharers := self.guest_app.sharers())[1:]:
            self.app.push_screen(Ask(text("records.name.title"), [], sharers), lambda chosen: (chosen or self.meet)())
        else:
            self.meet()

    def show_room(self, room: Room) -> None:
        enter(self.guest_app, room)

    def meet(self) -> None:
        _arrive(self.guest_app)

    def on_screen_resume(self) -> None:
        code = self.guest_app.guest.rejoin_code
        for line in self.query(".rejoin").results(Words):
            line.update(None if code is None else text("server.lobby.rejoin-brief", code=code))

    def entries(self) -> dict[str, Callback]:
        return {"tables": self._open_lobby, **super().entries()}

    def _open_lobby(self) -> None:
        self.guest_app.go_to_menu()
        self.app.push_screen(LobbyScreen())
        _tell_what_was_missed(self.guest_app)

    def show_tables(self) -> None:
        app, guest = self.guest_app, self.guest_app.guest.id
        if isinstance(app.screen, _YourTables):
            app.screen.action_close()
        elif not isinstance(app.screen, TooSmall) and not _tell_what_was_missed(app):
            rooms = sorted(app.hall.rooms_of(guest), key=lambda room: room.find_whose_turn() != guest)
            answers = [(partial(go_to, app, room), listed_for(room, guest)) for room in (*app.challenges, *rooms)]
            lobby = self._open_lobby, text("app.menu.tables.label")
            app.push_screen(_YourTables(text("server.lobby.yours"), [], [*answers, lobby]), run_chosen)

    def show_talk(self, room: Room | None) -> None:
        app = self.guest_app
        if room is None:
            app.push_screen(TalkDialog(text("server.talk.lobby"), app.hall.conversation, partial(app.hall.say, app)))
        else:
            speak, watches = partial(app.hall.say, app, at=room), not room.seats_of(app.guest.id)
            app.push_screen(TalkDialog(text("server.talk.table"), room.conversation, speak, is_spectator=watches))

    def set_up(self, game: str) -> None:
        self.app.push_screen(GuestSetupScreen(game))
