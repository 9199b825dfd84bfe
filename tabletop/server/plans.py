"""What is stored of a shared table, and what can be told from that alone."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.history import digest
from tabletop.engine.migrations import Data, Migrations
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text, verbatim
from tabletop.games import collection_of, rules_of
from tabletop.server.guests import known_as
from tabletop.storage.clocks import TimeControl
from tabletop.storage.files import MEGABYTE, read_bytes, up_to_date, write_whole
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.series import Entrant, Kind, Series

PLAN = "table.json"


def _add_the_club(plan: Data) -> None:
    plan |= {"clock": None, "best_of": 1, "round_robin": False, "series": None, "part_of": None, "winners": []}
    plan["goes_on"] = False
    for place in plan["places"]:
        place |= {"kept_for": None, "cards": {}, "accepted": []}


MIGRATIONS = Migrations(_add_the_club)


class Place(BaseModel):
    seat: Seat = Seat()
    guest: str | None = None
    """Whose it is. A person's seat with nobody here is free."""
    deck: dict[str, int] | None = None
    deck_name: str = ""
    kept_for: str | None = None
    """The guest who was challenged to take it."""
    cards: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The player's own cards that the deck needs, as a card file has them."""
    accepted: list[str] = Field(default_factory=list)
    """The `seal` of each other place whose cards this player has agreed to."""

    @property
    def is_free(self) -> bool:
        return self.seat.kind == HUMAN and self.guest is None

    @property
    def seal(self) -> str:
        return digest(to_json(self.cards).decode())


class Plan(BaseModel):
    """All that is stored of a table, beside its game's save and clock."""

    game: str
    options: Options
    host: str
    private: bool = False
    places: list[Place] = Field(min_length=1)
    save: str | None = Field(default=None, pattern=r"^[\w-]+\.jsonl$")
    """Set once the game has begun."""
    over: bool = False
    winners: list[int] = Field(default_factory=list)
    """By seat, once it is over."""
    goes_on: bool = False
    """The game that is over has a next one in its campaign."""
    clock: TimeControl | None = None
    best_of: int = Field(default=1, ge=1, le=9)
    round_robin: bool = False
    """Its places are the entrants. It has no game itself, and each of theirs has a table that is `part_of` it."""
    series: Series | None = None
    """Of a best-of or a round robin, once it has begun."""
    part_of: str | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises `Unreadable` or ValueError."""
        stored = from_json(read_bytes(path, 10 * MEGABYTE))
        if not isinstance(stored, dict):
            raise ValueError("a plan is a JSON object")
        return cls.model_validate(up_to_date(stored, MIGRATIONS))

    def write(self, path: Path) -> None:
        write_whole(path, to_json({"version": MIGRATIONS.version, **self.model_dump()}), sync=False)

    @property
    def guests(self) -> list[str]:
        return list(dict.fromkeys(place.guest for place in self.places if place.guest is not None))

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, place in enumerate(self.places) if place.guest == guest]

    def free_seat(self, kept_for: str | None = None) -> int | None:
        places = enumerate(self.places)
        return next((number for number, place in places if place.is_free and place.kept_for == kept_for), None)

    def is_kept_for(self, guest: str | None) -> bool:
        return guest is not None and self.free_seat(guest) is not None

    def seat_for(self, guest: str | None) -> int | None:
        return self.free_seat(guest if self.is_kept_for(guest) else None)

    def seat_name(self, number: int) -> Text:
        place = self.places[number]
        if place.is_free or not place.seat.is_human:
            free = "server.lobby.free" if place.kept_for is None else "server.lobby.kept"
            return text(free if place.is_free else f"app.seat.name.{place.seat.kind}")
        return verbatim(place.seat.name) if place.seat.name else text("app.seat.unnamed", number=number + 1)

    @property
    def kind(self) -> Text:
        game = text(f"{self.game}.title")
        return text("server.series.round-robin-of", game=game) if self.round_robin else game

    @property
    def title(self) -> Text:
        return text("app.saves.row", game=self.kind, names=[self.seat_name(n) for n in range(len(self.places))])

    @property
    def logged_as(self) -> str:
        guests = (known_as(place.guest, place.seat.name) for place in self.places if place.guest is not None)
        return f"The {self.game} {'round robin' if self.round_robin else 'table'} of {', '.join(guests)}"

    def check_named(self, place: Place) -> None:
        """Raises `BadSetup`. In a round robin, "Player 2" would be somebody else at each table."""
        if self.round_robin and not place.seat.name:
            raise BadSetup(text("server.series.needs-name"))

    def new_series(self, kind: Kind, length: int) -> Series:
        entrants = [Entrant(seat=place.seat) for place in self.places]
        options: dict[str, Options] = {self.game: {}}
        return Series(kind=kind, length=length, game=self.game, options=options, entrants=entrants, named_at=0, seed=0)

    # The decks, and the players' own cards

    def check_decks(self) -> None:
        """Raises `BadSetup` if those seated so far clash, whichever ready decks the free seats were to bring."""
        rules, kit, clash = rules_of(self.game), self.kit(), None
        if rules.collection is None or not kit.decks[1:] or self.round_robin:
            return
        for others in combinations(rules.collection.ready.values(), len(self.places) - len(kit.decks)):
            try:
                rules.start(Chance.seeded(0), self.options, replace(kit, decks=[*kit.decks, *others]))
                return
            except BadSetup as error:
                clash = clash or error
        if clash is not None:
            raise clash

    def unaccepted_by(self, guest: str) -> list[Place]:
        """The others' places that bring cards to which the guest has not agreed. A bot brings its host's."""
        accepted = {seal for place in self.places if place.guest == guest for seal in place.accepted}
        others = (place for place in self.places if (place.guest or self.host) != guest)
        return [place for place in others if place.cards and place.seal not in accepted]

    @property
    def is_ready(self) -> bool:
        return not any(place.is_free for place in self.places) and not any(map(self.unaccepted_by, self.guests))

    def kit(self) -> Kit:
        """Of those seated so far. Raises `BadSetup` if a key would stand for two cards."""
        for place in self.places:
            for other in self.places:
                for key in place.cards.keys() & {*other.cards, *(other.deck or ())}:
                    if other.cards.get(key) != place.cards[key]:
                        raise BadSetup(text("server.cards.clash", key=key))
        decks = [Deck(verbatim(place.deck_name), place.deck) for place in self.places if place.deck is not None]
        return Kit(decks, {key: card for place in self.places for key, card in self.cards_of(place).items()})

    def cards_of(self, place: Place) -> dict[str, Any]:
        collection = collection_of(self.game)
        if collection is None or collection.own_type is None:
            return {}
        try:
            return {key: collection.own_type.model_validate(card) for key, card in place.cards.items()}
        except ValueError:
            raise BadSetup(text("server.error.damaged")) from None
