"""A game of Awardn't, and its invariants. Its parts are dataclasses, which are quicker to make and read than models."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, PlainSerializer, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.state import require
from tabletop.engine.text import Text
from tabletop.games.awardnt.cards.printed import FACTS, Facts, Printed
from tabletop.games.awardnt.terms import LARGEST_BONUS, SPOTS, Format, Stage, seat_at

Seat = Annotated[int, Field(ge=0, le=1)]
Spot = Annotated[int, Field(ge=0, lt=len(SPOTS))]
Figure = Annotated[int, Field(ge=-LARGEST_BONUS, le=LARGEST_BONUS)]
OwnCard = Annotated[Printed, PlainSerializer(lambda card: card.written)]


@dataclass(slots=True, kw_only=True)
class OwnedCard(Card):
    owner: Seat = 0


@dataclass(slots=True)
class Pile:
    """A creature (AW-12), or with no cards an empty lane."""

    cards: Zone = field(default_factory=list)
    tapped: bool = False
    drunk_until: int = 0
    """The last turn of the creature's Alcoholismo."""
    damage: dict[int, Annotated[int, Field(gt=0)]] = field(default_factory=dict)
    """The damage that each card has taken this turn, by its id."""
    bonus: tuple[Figure, Figure] = (0, 0)
    """A bonus sits on the top card (AW-16). This one lasts, and `turn_bonus` ends with the turn."""
    turn_bonus: tuple[Figure, Figure] = (0, 0)


@dataclass(slots=True)
class Side:
    library: Zone = field(default_factory=list)
    """Until the deal, the cards that the player has taken from packs."""
    hand: Zone = field(default_factory=list)
    graveyard: Zone = field(default_factory=list)
    gone: Zone = field(default_factory=list)
    """The cards that have left the game (AW-29)."""
    pack: Zone = field(default_factory=list)
    """The pack that this player opened last, whoever holds it now."""
    unopened: list[Zone] = field(default_factory=list)


@dataclass(slots=True)
class Waiting:
    """An ability that has triggered. It keeps the face, since its card may be hidden again before it resolves."""

    card: int
    face: str
    place: Annotated[int, Field(ge=0)]
    seat: Seat
    spot: Spot | None = None
    newcomer: int | None = None


@dataclass(slots=True)
class Attack:
    spot: Spot
    defended: bool = False


class Match(CardState[OwnedCard]):
    cards: list[OwnedCard] = Field(default_factory=list)
    format: Format
    tapped_defenders: bool = False
    own: dict[str, OwnCard] = Field(default_factory=dict)
    """The players' own cards that are in this game."""
    packs: int = Field(default=0, ge=0, le=3)
    yet_to_see: list[Seat] = Field(default_factory=list, max_length=2)
    """Who is about to be shown the deck that their packs have made, in order."""
    stage: Stage
    players: tuple[Side, Side]
    piles: list[Pile] = Field(min_length=len(SPOTS), max_length=len(SPOTS))
    """The pile at each spot."""
    actions: int = Field(default=0, ge=0)
    spent: int = Field(default=0, ge=0)
    """The actions that have been taken this turn. `actions` are those that are left."""
    casting: Zone = Field(default_factory=list)
    announced: str | None = None
    """The face of the card that was played, until the next action (AW-2)."""
    attack: Attack | None = None
    waiting: list[Waiting] = Field(default_factory=list)
    triggered: dict[str, int] = Field(default_factory=dict)
    """How often each ability has triggered this turn."""
    resolving: bool = False
    """An effect or a fight is half done, so the step cannot be begun again."""
    correcting: Seat | None = None
    """Who is correcting the table by hand (AW-4)."""

    def zones(self) -> Iterator[Zone]:
        for side in self.players:
            yield from (side.library, side.hand, side.graveyard, side.gone, side.pack, *side.unopened)
        yield from (pile.cards for pile in self.piles)
        yield self.casting

    @cached_property
    def facts(self) -> Mapping[str, Facts]:
        """The cards by face. It never goes stale, since `own` is fixed when the game is set up."""
        return FACTS | {face: card.facts for face, card in self.own.items()}

    def card(self, id: int) -> Facts:
        return self.facts[self.cards[id].face]

    def top(self, spot: int) -> Facts:
        """The card whose name and abilities the creature has (AW-12, AW-13)."""
        return self.facts[self.cards[self.piles[spot].cards[-1]].face]

    def names(self, ids: Sequence[int]) -> list[Text]:
        return [self.facts[self.cards[id].face].quoted for id in ids]

    def find(self, *ids: int) -> int | None:
        """The spot of the creature that holds the first of these cards that is in a lane."""
        for id in ids:
            for spot, pile in enumerate(self.piles):
                if id in pile.cards:
                    return spot
        return None

    def owners_side(self, id: int) -> Side:
        return self.players[self.cards[id].owner]

    @model_validator(mode="after")
    def _cards_are_known(self) -> Self:
        faces = {card.face for card in self.cards} | {waiting.face for waiting in self.waiting}
        if self.announced is not None:
            faces.add(self.announced)
        require(faces <= self.facts.keys(), "every card is defined")
        for waiting in self.waiting:
            known = 0 <= waiting.card < len(self.cards) and waiting.place < len(self.facts[waiting.face].abilities)
            require(known, "a waiting ability is on a card")
        return self

    @model_validator(mode="after")
    def _cards_are_where_they_can_be(self) -> Self:
        for seat, side in enumerate(self.players):
            owners = {self.cards[id].owner for id in (*side.library, *side.hand, *side.graveyard, *side.gone)}
            require(owners <= {seat}, "cards are in their owner's zones")
            require(all(map(self.is_public, side.graveyard)), "graveyards are public")
            require(self.stage is Stage.PACKS or not (side.pack or side.unopened), "packs are emptied before the deal")
        for pile in self.piles:
            require(not any(self.card(id).is_spell for id in pile.cards), "only creatures are in the lanes")
            require(all(map(self.is_public, pile.cards)), "the lanes are public")
            require(set(pile.damage) <= set(pile.cards), "damage is on a card of its pile")
            require(bool(pile.cards) or pile == Pile(), "an empty lane has no marks")
        return self

    @model_validator(mode="after")
    def _the_turn_is_in_order(self) -> Self:
        require(self.active in (0, 1), "one of the two players is active")
        require(self.stage is Stage.PACKS or not self.yet_to_see, "decks are seen before the deal")
        if self.outcome is None:
            require(not (self.resolving or self.casting), "nothing is half done between steps")
            if (attack := self.attack) is not None:
                attacks = seat_at(attack.spot) == self.active and bool(self.piles[attack.spot].cards)
                require(attacks, "an attacker is the active player's")
        return self
