"""The state of a game of Champions, and its invariants."""

from collections.abc import Awaitable, Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Self

from pydantic import Field, InstanceOf, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.events import EVERYONE, UNSAID, Cause, Event, Eyes, Subject, TableChange, eyes_of
from tabletop.engine.state import State, require
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import (
    DRONE,
    FRIENDS,
    IDENTITIES,
    KINDS,
    PRINTED,
    Kind,
    Printed,
    Stat,
    faces_with,
    of_set,
)
from tabletop.games.champions.terms import Stage, Status, Sum

Count = Annotated[int, Field(ge=0, le=10**6)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]
_SEATED = FRIENDS | {Kind.SUPPORT, Kind.UPGRADE, Kind.MINION}


@dataclass(slots=True, kw_only=True)
class OwnedCard(Card):
    owner: SeatNumber | None = None
    """None for an encounter card."""


@dataclass(slots=True)
class Piece:
    """A card in play. All of this is lost when it leaves (MC-41).

    An identity, the villain and the main scheme are each one piece all game, whose face changes.
    """

    id: int
    face: str
    seat: SeatNumber | None = None
    """The player who controls it, or whom it is engaged with."""
    host: int | None = None
    damage: Count = 0
    threat: Count = 0
    counters: Count = 0
    exhausted: bool = False
    statuses: list[Status] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    """The faces whose once-a-round ability has been used."""
    bonus: dict[Stat, Count] = field(default_factory=dict)
    """What is added to its figures until the end of the phase."""
    held: Zone = field(default_factory=list)
    """The cards face down on it."""

    @property
    def printed(self) -> Printed:
        return PRINTED[self.face]

    @property
    def kind(self) -> Kind:
        return KINDS[self.face]

    @property
    def name(self) -> Text:
        return PRINTED[self.face].title


@dataclass(slots=True)
class Player:
    identity: int
    deck: Zone = field(default_factory=list)
    hand: Zone = field(default_factory=list)
    discard: Zone = field(default_factory=list)
    dealt: Zone = field(default_factory=list)
    """Face-down encounter cards, the first dealt first."""
    nemesis: Zone = field(default_factory=list)
    out: bool = False
    """Eliminated. The identity stays on the table, and nothing reaches it."""
    changed_form: bool = False
    discount: Count = 0
    bonus: dict[Stat, Count] = field(default_factory=dict)
    """What is added to the figures of each of their characters until the end of the phase."""


@dataclass(slots=True)
class GameEvent:
    """Something that abilities can interrupt and respond to (MC-29). `rules/events.py` has more kinds."""

    cancelled: bool = field(default=False, kw_only=True)
    """It was replaced, cancelled or wholly prevented."""


@dataclass(slots=True)
class Source:
    """Where damage comes from."""

    dealer: Piece | None = None
    """An identity deals the damage of its events and upgrades (MC-33)."""
    card: Printed | None = None
    is_attack: bool = False


@dataclass(slots=True)
class Damage(GameEvent):
    piece: Piece
    amount: int
    """The damage that is still on its way and, in the end, what was taken."""
    source: Source
    dealt: int = 0
    """Damage that is prevented has still been dealt (MC-37)."""
    excess: int = 0
    defeated: bool = False


@dataclass(slots=True)
class Activation(GameEvent):
    """An enemy's attack or scheme."""

    enemy: Piece
    target: Piece
    seat: int
    """The player whom it is against now, which a defender can change (MC-33)."""
    first_seat: int
    """The player whom it began against."""
    is_attack: bool
    defended: bool = False
    basic_defense: bool = False
    """The hero exhausted to defend, so its DEF counts."""
    also_attacked: list[int] = field(default_factory=list)
    overkill: bool = False
    extra_boosts: int = 0
    face_down_boosts: list[int] = field(default_factory=list)
    turned_boosts: list[Printed] = field(default_factory=list)
    reduction: int = 0
    sum: Sum | None = None
    """It is fixed once the damage or threat is on its way."""
    hits: list[Damage] = field(default_factory=list)
    placed: int = 0
    done: bool = False
    delayed: list["DelayedEffect"] = field(default_factory=list)

    @property
    def dealt(self) -> int:
        return sum(hit.dealt for hit in self.hits)


DelayedEffect = Callable[[Activation], Awaitable[None]]
"""It resolves when the activation ends."""


@dataclass(slots=True)
class Underway:
    """What is under way within a step. Replaying the step rebuilds it, so it is never saved."""

    announcement: Text | None = None
    """The last line of the log, until the players have had time to see it."""
    showing: int | None = None
    """The card that has just been turned up."""
    activations: list[Activation] = field(default_factory=list)


@cache
def _clockwise(start: int, seats: int) -> tuple[int, ...]:
    return (*range(start, seats), *range(start))


@cache
def _owned_name(face: str, seat: int) -> Text:
    card = PRINTED[face]
    names_its_hero = any(hero.name.en in card.name.en for hero in of_set(card.set, *IDENTITIES))
    return card.title if names_its_hero else text("app.word.owned", player=player(seat), card=card.title)


class Battle(CardState[OwnedCard]):
    expert: bool = False
    closed_hands: bool = False
    limits: dict[str, Count] = Field(default_factory=dict)
    """By face, the hit points and threat thresholds that the game began with. Damage and threat are counted against
    these, so correcting a card changes nobody's life in the middle of a game."""

    players: list[Player] = Field(min_length=1, max_length=4)
    pieces: dict[int, Piece]
    """The cards in play, in the order in which they entered it."""
    villain_id: int
    main_scheme_id: int
    acceleration: Count = 0
    encounter_deck: Zone = Field(default_factory=list)
    encounter_discard: Zone = Field(default_factory=list)
    boosts: Zone = Field(default_factory=list)
    resolving: Zone = Field(default_factory=list)
    looking: Zone = Field(default_factory=list)
    removed: Zone = Field(default_factory=list)

    round: Count = 0
    stage: Stage = Stage.SETUP
    first: SeatNumber = 0
    queue: list[SeatNumber] = Field(default_factory=list, max_length=4)
    """The players who have yet to finish this stage."""
    underway: InstanceOf[Underway] = Field(default_factory=Underway, exclude=True, repr=False)

    def piles(self) -> Iterator[Zone]:
        """Every zone but the table."""
        yield self.resolving
        for side in self.players:
            yield from (side.hand, side.dealt, side.discard, side.deck, side.nemesis)
        yield from (self.boosts, self.looking, self.encounter_discard, self.encounter_deck, self.removed)
        yield from (piece.held for piece in self.pieces.values())

    def zones(self) -> Iterable[Sequence[int]]:
        return [*self.piles(), list(self.pieces)]

    def tell(self, text: Text, *about: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        trace = self.trace
        trace.spend(Event(text, EVERYONE, about, False, trace.cause, changes) if trace.is_heard else None)
        self.underway.announcement = text

    def announce(self, cause: Cause, text: Text, *targets: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        State.announce(self, cause, text, *targets, changes=changes)
        self.underway.announcement = text

    def record(self, *changes: TableChange) -> None:
        State.tell(self, UNSAID, changes=changes)

    def add_detail(self, text: Text) -> None:
        """Tell something that the table need not pause for."""
        State.tell(self, text)

    @property
    def villain(self) -> Piece:
        return self.pieces[self.villain_id]

    @property
    def is_last_stage(self) -> bool:
        """Whether the villain is at the last stage of this mode (MC-4)."""
        return self.villain.printed.stage == ("III" if self.expert else "II")

    @property
    def main_scheme(self) -> Piece:
        return self.pieces[self.main_scheme_id]

    def face(self, id: int) -> str:
        """The face that counts: for a card in play, the one that it shows."""
        return (self.pieces.get(id) or self.cards[id]).face

    def printed(self, id: int) -> Printed:
        return PRINTED[self.face(id)]

    def name(self, id: int) -> Text:
        return PRINTED[self.face(id)].title

    def names(self, ids: Iterable[int]) -> list[Text]:
        return [self.name(id) for id in ids]

    def owned_name(self, piece: Piece) -> Text:
        """Its name with its player's, where there are several that it could belong to or be engaged with."""
        if piece.seat is None or len(self.players) == 1:
            return piece.name
        return _owned_name(piece.face, piece.seat)

    def limit(self, face: str) -> int:
        """The hit points or threat threshold of that face in this game, before any multiplying by the players."""
        return self.limits.get(face) or PRINTED[face].limit_in_play

    def hand_eyes(self, seat: int) -> Eyes:
        return eyes_of(seat) if self.closed_hands else EVERYONE

    def order(self, start: int | None = None) -> list[int]:
        """The players still in the game, from the first player or else from `start`."""
        start = self.first if start is None else start
        return [seat for seat in _clockwise(start, len(self.players)) if not self.players[seat].out]

    def identity(self, seat: int) -> Piece:
        return self.pieces[self.players[seat].identity]

    def hero(self, seat: int) -> Piece | None:
        """None in alter-ego form (MC-15)."""
        identity = self.identity(seat)
        return identity if identity.kind is Kind.HERO and not self.players[seat].out else None

    def heroes(self) -> list[Piece]:
        return [hero for seat in self.order() if (hero := self.hero(seat)) is not None]

    def has(self, piece: Piece) -> bool:
        """Whether it is still in play, and has not left and come back."""
        return self.pieces.get(piece.id) is piece and (piece.seat is None or not self.players[piece.seat].out)

    def all(self, kinds: Container[Kind], seat: int | None = None) -> list[Piece]:
        """The cards of those kinds in play, or only those of one player."""
        return [
            piece
            for piece in self.pieces.values()
            if (seat is None or piece.seat == seat) and KINDS[piece.face] in kinds
            if piece.seat is None or not self.players[piece.seat].out
        ]

    def each(self, kind: Kind, seat: int | None = None, trait: str | None = None) -> list[Piece]:
        found = self.all((kind,), seat)
        return found if trait is None else [piece for piece in found if trait in piece.printed.traits]

    def all_with(self, word: str) -> list[Piece]:
        """The cards in play that have a keyword or an icon."""
        faces = faces_with(word)
        return [piece for piece in self.pieces.values() if piece.face in faces]

    def copies(self, face: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.face == face]

    def attached(self, host: Piece) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    @model_validator(mode="after")
    def _the_cards_are_the_core_sets(self) -> Self:
        seats, pieces = range(len(self.players)), self.pieces
        require({card.face for card in self.cards} <= PRINTED.keys(), "every card is of the Core Set")
        require({card.owner for card in self.cards} <= {None, *seats}, "a card's owner is a player")
        require({self.first, self.active, *self.queue} <= set(seats), "it is some player's turn")
        for id, piece in pieces.items():
            require(piece.id == id and piece.face in PRINTED, "a card in play shows a known face")
            require(piece.face == DRONE or self.is_public(id), "only a Drone is in play face down")
            require(piece.host is None or piece.host in pieces, "an attachment is on a card in play")
            require(len(set(piece.statuses)) == len(piece.statuses), "a character holds one of each status")
            require(piece.seat in (seats if piece.kind in _SEATED else [None]), "players' cards have a player")
        require(self.villain_id in pieces and self.villain.kind is Kind.VILLAIN, "there is a villain")
        require(self.main_scheme_id in pieces and self.main_scheme.kind is Kind.MAIN_SCHEME, "there is a main scheme")
        for seat, side in enumerate(self.players):
            identity = pieces.get(side.identity)
            require(identity is not None and identity.kind in IDENTITIES and identity.seat == seat, "each has a hero")
            own = (*side.deck, *side.hand, *side.discard)
            require(all(self.cards[id].owner == seat for id in own), "a player's piles hold their own cards")
            require(self.visible(side.hand, eyes_of(seat)) == side.hand, "a player knows their own hand")
            require(all(map(self.is_public, side.discard)), "discard piles are face up")
        return self

    @model_validator(mode="after")
    def _nothing_is_left_hanging(self) -> Self:
        if self.outcome is not None:  # The game may end in the middle of anything.
            require(self.outcome.winners in ((), tuple(range(len(self.players)))), "the team wins or loses as one")
            return self
        require(not (self.boosts or self.resolving or self.looking), "every card has finished resolving")
        require(bool(self.encounter_deck) and not self.players[self.first].out, "the game can go on")
        require(all(piece.threat for piece in self.each(Kind.SIDE_SCHEME)), "a side scheme at 0 is defeated")
        unique = [piece.face for piece in self.pieces.values() if piece.printed.unique]
        require(len(set(unique)) == len(unique), "a unique card is in play once")
        for seat, side in enumerate(self.players):
            require(bool(side.deck) or not side.discard, "an empty deck is reshuffled")
            left = [piece for piece in self.pieces.values() if piece.seat == seat and piece.id != side.identity]
            require(not side.out or not (left or side.hand or side.dealt), "an eliminated player has no cards")
        return self
