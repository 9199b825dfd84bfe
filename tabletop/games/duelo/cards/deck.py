"""The printed cards, and the game's words for suits, effects and the parts of a turn."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from tabletop.engine.text import Text, Value, text

ACE, JACK, KNIGHT, KING, JOKER = 1, 10, 11, 12, 13
FIGURES = {ACE: "ace", JACK: "jack", KNIGHT: "knight", KING: "king", JOKER: "joker"}

STARTING_LIFE = 20  # DU-3
HAND_SIZE = 7  # DU-4
KINGS_GIFT = 4  # DU-19
COTOS_TO_WIN = 2  # DU-25

DRAW_PILE, GRAVEYARD = "draw-pile", "graveyard"


def life_of(seat: int) -> str:
    """The subject that stands for a player: their life and their hand."""
    return f"player:{seat}"


class Suit(StrEnum):
    COINS = "coins"
    CUPS = "cups"
    SWORDS = "swords"
    CLUBS = "clubs"

    @cached_property
    def text(self) -> Text:
        return Text(f"duelo.suit.{self}")


SUITS = tuple(Suit)
DEFENCE = {Suit.SWORDS: 4, Suit.CLUBS: 3, Suit.COINS: 2, Suit.CUPS: 1}  # DU-2


class Change(StrEnum):
    BOOST = "boost"
    SWAP = "swap"
    DOUBLE = "double"


def figures(number: int, suit: Suit, changes: Iterable[Change]) -> tuple[int, int]:
    """DU-22: attack and defence, with the changes applied in order on top of the number and the current suit."""
    attack, defence = number, DEFENCE[suit]
    for change in changes:
        if change is Change.BOOST:
            attack, defence = attack + 2, defence + 2
        elif change is Change.SWAP:
            attack, defence = defence, attack
        else:
            defence *= 2
    return attack, defence


class Moment(StrEnum):
    """The four columns of the special-card table (DU-19)."""

    DRAW = "draw"
    UPGRADE = "upgrade"
    GRAVEYARD = "graveyard"
    COMBAT = "combat"

    @cached_property
    def text(self) -> Text:
        return Text(f"duelo.moment.{self}")


class Stage(StrEnum):
    """The phases of DU-7, with Combat in three parts, and what lies between turns and between games."""

    DEAL = "deal"
    DRAW = "draw"
    SUMMON = "summon"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    DEFENCE = "defence"
    BLOCK = "block"
    DAMAGE = "damage"
    REINFORCE = "reinforce"
    END = "end"
    OVER = "over"

    @cached_property
    def phase(self) -> "Stage":
        return Stage.COMBAT if self in (Stage.ATTACKERS, Stage.DEFENCE) else self


PHASES = (Stage.DRAW, Stage.SUMMON, Stage.COMBAT, Stage.BLOCK, Stage.DAMAGE, Stage.REINFORCE, Stage.END)

MOMENTS = {  # DU-18
    Stage.DRAW: Moment.DRAW,
    Stage.SUMMON: Moment.UPGRADE,
    Stage.COMBAT: Moment.COMBAT,
    Stage.DEFENCE: Moment.COMBAT,
    Stage.BLOCK: Moment.UPGRADE,
    Stage.REINFORCE: Moment.GRAVEYARD,
}


class Printed:
    """There is one of each."""

    __slots__ = ("is_number", "is_special", "key", "name", "rank", "suit")

    def __init__(self, rank: int, suit: Suit | None) -> None:
        self.rank, self.suit = rank, suit
        self.key = "joker" if suit is None else f"{rank}-{suit}"
        self.is_number, self.is_special = rank < JACK, rank in FIGURES
        values: dict[str, Value] = {} if suit is None else {"suit": suit.text}
        self.name = Text(
            f"duelo.card.{FIGURES.get(rank, 'number')}", values if self.is_special else {"number": rank} | values
        )

    def effect(self, moment: Moment) -> Text:
        """What this figure or joker does at `moment`."""
        return text(f"duelo.effect.{FIGURES[self.rank]}.{moment}", suit=self.suit.text if self.suit else "")


_ONE_DECK = [Printed(rank, suit) for suit in Suit for rank in range(ACE, KING + 1)] + [Printed(JOKER, None)] * 2
PRINTED = {card.key: card for card in _ONE_DECK}
DECK = sorted(card.key for card in _ONE_DECK * 2)  # DU-1
