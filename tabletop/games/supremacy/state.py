"""The state of a match of Supremacy, and its invariants."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.events import eyes_of
from tabletop.engine.state import Model, require
from tabletop.games.supremacy.board.army import army_of
from tabletop.games.supremacy.board.dice import Roll
from tabletop.games.supremacy.board.numbers import ACTIVATION_VALUES, OURS
from tabletop.games.supremacy.board.pitch import ON_PITCH
from tabletop.games.supremacy.board.position import Position, Seat
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import FACE_UP

ACTIVATION_CARDS = sorted([*ACTIVATION_VALUES] * OURS.army.activation_copies)


class Side(Model):
    points: int = Field(default=0, ge=0, le=10**4)
    hand: Zone = Field(default_factory=list)
    activation_cards: list[int] = Field(default_factory=ACTIVATION_CARDS.copy, min_length=1)
    favour: bool = False
    """The gods owe this army an activation in its next turn (SU-16)."""
    used: list[str] = Field(default_factory=list, max_length=30)
    """The face-up cards that it has used this turn (SU-33)."""


class Match(CardState[Card]):
    length: Literal["full", "short"] = "full"
    first_kicker: Seat = 0
    half: int = Field(default=0, ge=0, le=2)
    played_last: Seat = 0
    """The army whose turn was the last to begin. The other has the next, whoever gets the ball (SU-10)."""
    late_turns: int = Field(default=0, ge=0)
    """How many turns have begun with the deck empty (SU-9)."""

    sides: tuple[Side, Side] = Field(default_factory=lambda: (Side(), Side()))
    deck: Zone = Field(default_factory=list)
    discards: Zone = Field(default_factory=list)
    set_aside: Zone = Field(default_factory=list)

    stage: Stage = Stage.DEAL
    position: Position = Field(default_factory=Position)
    granted: int = Field(default=0, ge=0, le=30)
    """This turn's activations, spent or not."""
    favoured: bool = False
    """The gods have already given the active army its one extra activation this turn (SU-16)."""
    rolls: tuple[Roll, ...] = Field(default=(), max_length=2)
    """The last roll, or both sides' in a contest, until somebody moves or the turn ends."""

    def zones(self) -> Iterable[Sequence[int]]:
        return self.deck, self.discards, self.set_aside, self.sides[0].hand, self.sides[1].hand

    @property
    def turns_left(self) -> int:
        """How many more turns the half can have once the deck is empty."""
        return max(OURS.lengths[self.length].last_turns - self.late_turns, 0)

    def forget_release(self) -> None:
        """Release 1 did not keep whether the ball had been passed, so that goes too."""
        self.position.release_1 = self.position.unpassed = False

    def grant(self, activations: int) -> None:
        self.granted += activations
        self.position.activations += activations

    @model_validator(mode="after")
    def _the_cards_are_the_decks(self) -> Self:
        require(all(card.face in OURS.deck for card in self.cards), "every card is defined")
        require(all(map(self.is_public, self.discards)), "the discards are face up")
        for seat, side in enumerate(self.sides):
            require(self.visible(side.hand, eyes_of(seat)) == side.hand, "a player knows their own hand")
            require(all(key in FACE_UP for key in side.used), "only face-up cards are paid for")
        require(all(key in OURS.deck for _, key in self.position.effects), "effects come from the deck")
        return self

    @model_validator(mode="after")
    def _the_clock_runs(self) -> Self:
        require(self.active in (0, 1), "it is some army's turn")
        require(not (self.late_turns and self.deck), "the last turns begin when the deck is empty")
        require((self.outcome is not None) == (self.stage is Stage.OVER), "a match that is over has an outcome")
        require(self.half < 2 or self.stage is not Stage.DEAL, "there are two halves")
        return self

    @model_validator(mode="after")
    def _the_position_is_legal(self) -> Self:
        position = self.position
        require(ON_PITCH.issuperset((*position.at, position.ball)), "the soldiers and the ball are on the pitch")
        if (carrier := position.carrier) is not None:
            require(position.at[carrier] == position.ball, "the ball is with its carrier")
            require(army_of(carrier) == position.attacker, "the army with the ball attacks")
            require(carrier not in position.fallen and not position.ruck, "a carrier stands, and there is no ruck")
        for soldier in position.in_ruck:
            require(soldier in position.fallen and position.at[soldier] == position.ball, "a ruck lies on the ball")
        require(position.ruck or self.stage is not Stage.RUCK, "a ruck follows a tackle")
        require(all(soldier in position.fallen for soldier in position.winded), "the winded are down")
        require(not position.restart or position.carrier_of(self.active) is not None, "a restart has its kicker")
        require(all(army_of(soldier) == self.active for soldier in position.moved), "only the active army moves")
        require(position.mover is None or position.mover in position.moved, "the mover has been activated")
        require(position.activations <= self.granted, "activations come from a card")
        return self
