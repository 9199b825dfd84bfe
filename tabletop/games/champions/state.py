"""The state of a game of Champions, and its invariants."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Self

from pydantic import Field, InstanceOf, model_validator

from tabletop.engine.cards import CardState, Zone
from tabletop.engine.events import EVERYONE, UNSAID, Cause, Event, Eyes, Subject, TableChange, eyes_of
from tabletop.engine.state import State, require
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.events import Underway
from tabletop.games.champions.parts.log import Log
from tabletop.games.champions.parts.pieces import (
    Area,
    Count,
    Lasting,
    OwnedCard,
    Piece,
    Player,
    Refill,
    SeatNumber,
    SideDeck,
    stand_in,
)
from tabletop.games.champions.parts.tables import TABLES_OF, Table
from tabletop.games.champions.printed import (
    DRONE,
    FRIENDS,
    IDENTITIES,
    PRINTED,
    Kind,
    Printed,
    are_printed,
    of_set,
)
from tabletop.games.champions.printed.packs import CONTENTS, HEROES
from tabletop.games.champions.terms import ENCOUNTERS, Stage

_SEATED = FRIENDS | {Kind.SUPPORT, Kind.UPGRADE, Kind.MINION, Kind.OBLIGATION}
_CLOCKWISE = [[(*range(start, seats), *range(start)) for start in range(seats)] for seats in range(5)]
"""By how many seats there are, and which comes first."""


@cache
def _owned_name(face: str, seat: int) -> Text:
    card = PRINTED[face]
    names_its_hero = card.set in HEROES and any(one.name.en in card.name.en for one in of_set(card.set, *IDENTITIES))
    return card.title if names_its_hero else text("app.word.owned", player=player(seat), card=card.title)


class Battle(CardState[OwnedCard]):
    cards: list[OwnedCard] = Field(default_factory=list)
    scenario: str
    mode: str = "standard"
    heroic: Count = 0
    """How many more encounter cards each player is dealt each round."""
    closed_hands: bool = False
    campaign: Log | None = None
    limits: dict[str, Count] = Field(default_factory=dict)
    """By face, the hit points and threat thresholds that the game began with. Damage and threat are counted against
    these, so correcting a card changes nobody's life in the middle of a game."""

    players: list[Player] = Field(min_length=1, max_length=4)
    pieces: dict[int, Piece]
    """The cards in play, in the order in which they entered it."""
    lasting: list[Lasting] = Field(default_factory=list)
    areas: list[Area] = Field(min_length=1, max_length=5)
    acceleration: Count = 0
    decks: dict[str, SideDeck]
    active_deck: str = ENCOUNTERS
    """The one of `decks` that is "the encounter deck" now (MC-145)."""
    boosts: Zone = Field(default_factory=list)
    resolving: Zone = Field(default_factory=list)
    looking: Zone = Field(default_factory=list)
    aside: Zone = Field(default_factory=list)
    victory: Zone = Field(default_factory=list)
    removed: Zone = Field(default_factory=list)

    round: Count = 0
    stage: Stage = Stage.SETUP
    first: SeatNumber = 0
    queue: list[SeatNumber] = Field(default_factory=list, max_length=4)
    """The players who have yet to finish this stage."""
    release_1: bool = False
    """The turn was begun by release 1, whose stored payments went by its own values of the cards."""
    underway: InstanceOf[Underway] = Field(default_factory=Underway, exclude=True, repr=False)
    at_work: InstanceOf[set[Table[Any]]] = Field(default_factory=set, exclude=True, repr=False)
    """The tables in which something in play may have an ability. Most abilities are ruled out by this alone.

    It keeps those of what has left until the next round, so nothing but speed may depend on it.
    """

    def find_at_work(self) -> None:
        self.at_work = set()
        for piece in self.pieces.values():
            self.at_work |= TABLES_OF[piece.face]
        for lasting in self.lasting:
            self.at_work |= TABLES_OF[lasting.key]

    def add_piece(self, piece: Piece) -> None:
        self.pieces[piece.id] = piece
        self.at_work |= TABLES_OF[piece.face]

    def turn_to(self, piece: Piece, face: str) -> None:
        """A card in play shows another side, or its next stage."""
        piece.turn_to(face)
        self.at_work |= TABLES_OF[face]

    def add_lasting(self, lasting: Lasting) -> None:
        self.lasting.append(lasting)
        self.at_work |= TABLES_OF[lasting.key]

    def piles(self) -> Iterator[Zone]:
        """Every zone but the table. Those that cards leave most often come first."""
        yield self.resolving
        for side in self.players:
            yield side.hand
        yield self.boosts
        for side in self.players:
            yield from (side.dealt, side.discard, side.deck, side.nemesis)
        yield self.looking
        for deck in self.decks.values():
            yield from (deck.discard, deck.cards)
        yield from (self.aside, self.victory, self.removed)
        for piece in self.pieces.values():
            yield from (piece.held, piece.boosts)

    def pile_of(self, id: int) -> Zone | None:
        if id in self.resolving:
            return self.resolving
        for side in self.players:
            if id in side.hand:
                return side.hand
            if id in side.dealt:
                return side.dealt
        return self.boosts if id in self.boosts else self._other_pile_of(id)

    def _other_pile_of(self, id: int) -> Zone | None:
        return next((pile for pile in self.piles() if id in pile), None)

    def zones(self) -> Iterable[Sequence[int]]:
        return [*self.piles(), list(self.pieces)]

    def tell(self, text: Text, *about: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        trace = self.trace
        trace.spend(Event(text, EVERYONE, about, False, trace.cause, changes) if trace.is_heard else None)
        self.underway.announcement = text

    def announce(self, cause: Cause, text: Text, *targets: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        trace = self.trace
        trace.cause, self.underway.announcement = cause, text
        trace.spend(Event(text, EVERYONE, targets, False, cause, changes, True) if trace.is_heard else None)

    def record(self, *changes: TableChange) -> None:
        State.tell(self, UNSAID, changes=changes)

    def add_detail(self, text: Text) -> None:
        """Tell something that the table need not pause for."""
        State.tell(self, text)

    def forget_release(self) -> None:
        """Release 1 did not keep which cards had been played or revealed, so that goes too."""
        self.release_1 = False
        for side in self.players:
            side.forget_round()

    def next_turn(self) -> None:
        self.turn, self.release_1 = self.turn + 1, False

    @property
    def encounter_deck(self) -> Zone:
        return self.decks[self.active_deck].cards

    @property
    def encounter_discard(self) -> Zone:
        return self.decks[self.active_deck].discard

    def area(self, seat: int) -> Area:
        return self.areas[self.players[seat].area]

    def villain(self, seat: int) -> Piece | None:
        """What "the villain" means to that player. There may be none (MC-152)."""
        return None if (id := self.area(seat).villain) is None else self.pieces[id]

    def main_scheme(self, seat: int) -> Piece:
        return self.pieces[self.area(seat).main_scheme]

    @property
    def middle(self) -> Piece:
        """The main scheme that is there before and after the table is split (MC-153)."""
        return self.pieces[self.areas[0].main_scheme]

    def is_over(self, area: Area) -> bool:
        """Its own main scheme is completed or gone, and its players are only waiting to join another (MC-155)."""
        return len(self.areas) > 1 and (area.completed or area.main_scheme == self.areas[0].main_scheme)

    def area_of(self, piece: Piece) -> int | None:
        """None for a card that is in every area."""
        if piece.seat is not None:
            return self.players[piece.seat].area
        return self.area_of(self.pieces[piece.host]) if piece.host in self.pieces else piece.area

    def reaches(self, seat: int, piece: Piece) -> bool:
        """Whether the player and the card are in one area (MC-154)."""
        return len(self.areas) == 1 or self.area_of(piece) in (None, self.players[seat].area)

    def near(self, seat: int) -> Collection[Piece]:
        """The cards in play in that player's area."""
        pieces = self.pieces.values()
        return pieces if len(self.areas) == 1 else [piece for piece in pieces if self.reaches(seat, piece)]

    def player_of(self, piece: Piece) -> int | None:
        """An encounter card that is attached to a player's card has that player."""
        return self.pieces[piece.host].seat if piece.seat is None and piece.host in self.pieces else piece.seat

    def card(self, id: int) -> Piece:
        """The card, in play or not."""
        return self.pieces.get(id) or stand_in(id, (card := self.cards[id]).face, card.owner)

    def face(self, id: int) -> str:
        """The face that counts: for a card in play, the one that it shows."""
        return (self.pieces.get(id) or self.cards[id]).face

    def printed(self, id: int) -> Printed:
        return PRINTED[(self.pieces.get(id) or self.cards[id]).face]

    def name(self, id: int) -> Text:
        return PRINTED[(self.pieces.get(id) or self.cards[id]).face].title

    def names(self, ids: Iterable[int]) -> list[Text]:
        return list(map(self.name, ids))

    def owned_name(self, piece: Piece, fighting: Piece | None = None) -> Text:
        """Its name with its player's, where there are several that it could belong to.

        A minion's player is named only to tell it from a namesake, and not while it is `fighting` a card of theirs.
        """
        if piece.seat is None or len(self.players) == 1:
            return piece.name
        if piece.kind is not Kind.MINION:
            return _owned_name(piece.face, piece.seat)
        if fighting is None or fighting.seat != piece.seat:
            for other in self.pieces.values():
                if other.face == piece.face and other.seat != piece.seat:
                    return text("champions.card.facing", card=piece.name, player=player(piece.seat))
        return piece.name

    def limit(self, face: str) -> int:
        """The hit points or threat threshold of that face in this game, before any multiplying by the players."""
        return self.limits.get(face) or PRINTED[face].limit_in_play

    def hand_eyes(self, seat: int) -> Eyes:
        return eyes_of(seat) if self.closed_hands else EVERYONE

    def order(self, start: int | None = None) -> list[int]:
        """The players still in the game, from the first player or else from `start`."""
        players, order = self.players, []
        for seat in _CLOCKWISE[len(players)][self.first if start is None else start]:
            if not players[seat].out:
                order.append(seat)
        return order

    def team(self, seat: int, start: int | None = None) -> list[int]:
        """As `order`, but only the players in the area of `seat`."""
        if len(self.areas) == 1:
            return self.order(start)
        return [other for other in self.order(start) if self.players[other].area == self.players[seat].area]

    def seats_near(self, seat: int) -> list[int]:
        """All those of that player's area, in the game or not."""
        return [other for other, side in enumerate(self.players) if side.area == self.players[seat].area]

    def first_near(self, seat: int) -> int:
        """Whom "the first player" means in that player's area."""
        return next(iter(self.team(seat)), self.first)

    def identity(self, seat: int) -> Piece:
        return self.pieces[self.players[seat].identity]

    def hero(self, seat: int) -> Piece | None:
        """None in alter-ego form (MC-15)."""
        identity = self.identity(seat)
        return identity if identity.kind is Kind.HERO and not self.players[seat].out else None

    def has(self, piece: Piece) -> bool:
        """Whether it is still in play, and has not left and come back."""
        return self.pieces.get(piece.id) is piece and (piece.seat is None or not self.players[piece.seat].out)

    def all(self, kinds: Container[Kind], seat: int | None = None) -> list[Piece]:
        """The cards of those kinds in play, or only those of one player."""
        found = []
        for piece in self.pieces.values():
            is_wanted = piece.kind in kinds and (seat is None or piece.seat == seat)
            if is_wanted and (piece.seat is None or not self.players[piece.seat].out):
                found.append(piece)
        return found

    def copies(self, face: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.face == face]

    def attached(self, host: Piece) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    def __post_init__(self) -> None:
        self.find_at_work()

    @model_validator(mode="after")
    def _the_cards_are_the_packs(self) -> Self:
        seats, pieces, cards = range(len(self.players)), self.pieces, self.cards
        require(are_printed({card.face for card in self.cards}), "every card is of some pack")
        require(self.scenario in CONTENTS and self.mode in CONTENTS[self.scenario].villains, "the scenario is known")
        require(self.active_deck in self.decks, "there is an encounter deck")
        require({card.owner for card in self.cards} <= {None, *seats}, "a card's owner is a player")
        require({self.first, self.active, *self.queue} <= set(seats), "it is some player's turn")
        for id, piece in pieces.items():
            require(piece.id == id, "a card in play is kept under its own id")
            require(piece.face == DRONE or self.is_public(id), "only a Drone is in play face down")
            require(piece.host is None or piece.host in pieces, "an attachment is on a card in play")
            require(len(set(piece.statuses)) == len(piece.statuses), "a character holds one of each status")
            require(piece.seat in (seats if piece.kind in _SEATED else [None]), "players' cards have a player")
            require(piece.area is None or piece.area < len(self.areas), "a card is in some area")
        require(all(one.on in pieces and one.source in PRINTED for one in self.lasting), "an effect lasts on a card")
        kinds = {id: piece.kind for id, piece in pieces.items()}
        for area in self.areas:
            require(area.villain is None or kinds.get(area.villain) is Kind.VILLAIN, "the villain is in play")
            require(kinds.get(area.main_scheme) is Kind.MAIN_SCHEME, "there is a main scheme")
        for seat, side in enumerate(self.players):
            identity = pieces.get(side.identity)
            require(identity is not None and identity.kind in IDENTITIES and identity.seat == seat, "each has a hero")
            require(side.area < len(self.areas), "a player is in some area")
            require(all(one.face in PRINTED for one in (*side.played, *side.revealed)), "only cards are played")
            own = (*side.deck, *side.hand, *side.discard)
            require({cards[id].owner for id in own} <= {seat}, "a player's piles hold their own cards")
            require(self.visible(side.hand, eyes_of(seat)) == side.hand, "a player knows their own hand")
            require(all(map(self.is_public, side.discard)), "discard piles are face up")
        return self

    @model_validator(mode="after")
    def _the_campaign_is_at_this_game(self) -> Self:
        if (log := self.campaign) is None:
            require(self.stage is not Stage.INTERLUDE, "only a campaign has an interlude")
            return self
        place = log.won - bool(self.outcome and self.outcome.winners)
        require(log.scenarios[place : place + 1] == (self.scenario,), "a campaign's scenarios come in order")
        heroes = [hero.printed.set for hero in log.heroes]
        require(heroes == [self.identity(seat).printed.set for seat in range(len(self.players))], "identities are kept")
        return self

    @model_validator(mode="after")
    def _nothing_is_left_hanging(self) -> Self:
        if self.outcome is not None:  # The game may end in the middle of anything.
            require(self.outcome.winners in ((), tuple(range(len(self.players)))), "the team wins or loses as one")
            return self
        require(not (self.boosts or self.resolving or self.looking), "every card has finished resolving")
        encounters = [deck.cards for deck in self.decks.values() if deck.refill is Refill.AT_A_PRICE]
        require(all(encounters) and not self.players[self.first].out, "the game can go on")
        for seat, side in enumerate(self.players):
            require(bool(side.deck) or not side.discard, "an empty deck is reshuffled")
            left = [piece for piece in self.pieces.values() if piece.seat == seat and piece.id != side.identity]
            require(not side.out or not (left or side.hand or side.dealt), "an eliminated player has no cards")
        return self
