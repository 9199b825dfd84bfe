"""The state of a match of Duelo, and its invariants. Its parts are dataclasses, for speed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.events import eyes_of
from tabletop.engine.state import require
from tabletop.engine.text import Text
from tabletop.games.duelo.cards.deck import DECK, PRINTED, Change, Printed, Suit, attack_and_defence
from tabletop.games.duelo.terms import COTOS_TO_WIN, STARTING_LIFE, Stage

SeatNumber = Annotated[int, Field(ge=0, le=1)]


@dataclass(slots=True)
class Fighter:
    """A number card in play. All of this is lost when it leaves (DU-22)."""

    id: int
    number: int
    suit: Suit
    arrived: int
    """The turn in which it entered play or was exchanged."""
    changes: Annotated[list[Change], Field(max_length=10_000)] = field(default_factory=list)
    tapped: bool = False
    returns_to: SeatNumber | None = None
    """The seat that gets it back when the turn ends, if it is held through a Jack."""

    @property
    def is_held(self) -> bool:
        return self.returns_to is not None

    @property
    def attack(self) -> int:
        return attack_and_defence(self.number, self.suit, self.changes)[0]

    @property
    def defence(self) -> int:
        return attack_and_defence(self.number, self.suit, self.changes)[1]


@dataclass(slots=True)
class Player:
    life: Annotated[int, Field(ge=-(10**6), le=10**6)] = STARTING_LIFE
    hand: Zone = field(default_factory=list)
    line: list[Fighter] = field(default_factory=list)
    games: Annotated[int, Field(ge=0, le=3)] = 0
    """The games won in this coto."""
    cotos: Annotated[int, Field(ge=0, le=COTOS_TO_WIN)] = 0

    @property
    def line_ids(self) -> list[int]:
        return [fighter.id for fighter in self.line]

    def fighter(self, id: int) -> Fighter | None:
        for fighter in self.line:
            if fighter.id == id:
                return fighter
        return None


@dataclass(slots=True)
class Attack:
    attacker: int
    blockers: list[int] = field(default_factory=list)
    blocked: bool = False
    """An attacker still counts as blocked when its blockers have left (DU-15)."""


class Duel(CardState[Card]):
    best_of: Literal[3, 5] | None = None
    """A coto is the best of so many games. With None, there is a single game."""
    summoning_sickness: bool = False
    any_effect: bool = False

    game: int = Field(default=0, ge=0, le=10**6)
    """The number of this game within its coto."""
    starter: SeatNumber = 0
    first_turn: int = Field(default=0, ge=0)
    verdict: Text | None = None
    """How the last game ended, until the next is dealt."""

    players: tuple[Player, Player] = Field(default_factory=lambda: (Player(), Player()))
    draw_pile: Zone = Field(default_factory=list)
    graveyard: Zone = Field(default_factory=list)
    resolving: Zone = Field(default_factory=list)
    """The special card whose effect is under way."""
    looking: Zone = Field(default_factory=list)
    """The cards that a King is looking at."""

    stage: Stage = Stage.DEAL
    word: SeatNumber = 0
    """Who may play now (DU-18)."""
    passes: int = Field(default=0, ge=0, le=1)
    summoned: bool = False
    played: list[int] = Field(default_factory=list)
    """The special cards played this turn (DU-24)."""
    attacks: list[Attack] = Field(default_factory=list)

    def zones(self) -> Iterable[Sequence[int]]:
        yield from (self.draw_pile, self.graveyard, self.resolving, self.looking)
        for player in self.players:
            yield from (player.hand, player.line_ids)

    @property
    def defender(self) -> int:
        return 1 - self.active

    @property
    def turn_of_game(self) -> int:
        return self.turn - self.first_turn + 1

    def printed(self, id: int) -> Printed:
        return PRINTED[self.cards[id].face]

    def hand_of(self, seat: int) -> dict[int, Printed]:
        return {id: PRINTED[self.cards[id].face] for id in self.players[seat].hand}

    def name(self, id: int) -> Text:
        return PRINTED[self.cards[id].face].name

    def names(self, ids: Iterable[int]) -> list[Text]:
        return [PRINTED[self.cards[id].face].name for id in ids]

    def in_play(self) -> list[Fighter]:
        first, second = self.players
        return first.line + second.line

    def fighter(self, id: int) -> Fighter:
        fighter = self.players[0].fighter(id) or self.players[1].fighter(id)
        assert fighter is not None, "the card is in play"
        return fighter

    def owner_of(self, fighter: Fighter) -> int:
        """A card that is held through a Jack is still its first player's."""
        if fighter.returns_to is not None:
            return fighter.returns_to
        return 0 if self.players[0].fighter(fighter.id) else 1

    def move_to(self, stage: Stage, word: int | None = None) -> None:
        """The active player has the word in the new stage, unless another is named."""
        self.stage, self.word, self.passes = stage, self.active if word is None else word, 0

    @model_validator(mode="after")
    def _the_cards_are_the_two_decks(self) -> Self:
        undealt = self.stage is Stage.DEAL and not self.cards
        require(undealt or sorted(card.face for card in self.cards) == DECK, "the cards are two Spanish decks")
        for fighter in self.in_play():
            printed = self.printed(fighter.id)
            require(printed.is_number and printed.rank == fighter.number, "a card in play is a number card")
            require(fighter.changes.count(Change.DOUBLE) <= 1, "a defence is doubled once at most")
        face_up = [*self.graveyard, *self.resolving, *(fighter.id for fighter in self.in_play())]
        require(all(map(self.is_public, face_up)), "the graveyard and the lines are face up")
        for seat, player in enumerate(self.players):
            require(self.visible(player.hand, eyes_of(seat)) == player.hand, "a player knows their own hand")
        return self

    @model_validator(mode="after")
    def _the_game_goes_on_while_both_live(self) -> Self:
        require(self.active in (0, 1) and self.first_turn <= self.turn, "it is some player's turn")
        if self.stage not in (Stage.OVER, Stage.DEAL):
            require(all(player.life > 0 for player in self.players), "a player at 0 life has lost")
        require((self.verdict is not None) == (self.stage is Stage.OVER), "a game that is over has a verdict")
        if self.outcome is None:
            needed = (self.best_of or 1) // 2 + 1
            require(all(player.cotos < COTOS_TO_WIN for player in self.players), "two cotos win the match")
            require(all(player.games < needed for player in self.players), "a coto ends when it is won")
        else:
            require(self.stage is Stage.OVER and self.outcome.winners in ((0,), (1,)), "a match has one winner")
        return self

    @model_validator(mode="after")
    def _the_combat_is_between_the_lines(self) -> Self:
        fighting = self.stage in (Stage.DEFENCE, Stage.BLOCK, Stage.DAMAGE)
        require(fighting or not self.attacks, "attacks last only through the combat")
        attackers = [attack.attacker for attack in self.attacks]
        blockers = [id for attack in self.attacks for id in attack.blockers]
        require(len({*attackers, *blockers}) == len(attackers) + len(blockers), "a card fights once")
        require(all(map(self.players[self.active].fighter, attackers)), "the active player's cards attack")
        require(all(map(self.players[self.defender].fighter, blockers)), "the defender's cards block")
        require(all(attack.blocked for attack in self.attacks if attack.blockers), "blockers block")
        return self
