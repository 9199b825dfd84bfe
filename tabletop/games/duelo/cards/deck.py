"""The two Spanish decks (DU-1), and a number card's attack and defence (DU-2, DU-22)."""

from collections.abc import Iterable
from enum import StrEnum

from tabletop.engine.text import Text, Value, text
from tabletop.games.duelo.terms import EffectKind

ACE, JACK, KNIGHT, KING, JOKER = 1, 10, 11, 12, 13
SPECIAL_RANKS = {ACE: "ace", JACK: "jack", KNIGHT: "knight", KING: "king", JOKER: "joker"}


class Suit(StrEnum):
    COINS = "coins"
    CUPS = "cups"
    SWORDS = "swords"
    CLUBS = "clubs"

    @property
    def text(self) -> Text:
        return Text(f"duelo.suit.{self}")


DEFENCE = {Suit.SWORDS: 4, Suit.CLUBS: 3, Suit.COINS: 2, Suit.CUPS: 1}  # DU-2


class Change(StrEnum):
    BOOST = "boost"
    SWAP = "swap"
    DOUBLE = "double"


def attack_and_defence(number: int, suit: Suit, changes: Iterable[Change] = ()) -> tuple[int, int]:
    """DU-22: changes apply in the order played, on top of the number and the current suit."""
    attack, defence = number, DEFENCE[suit]
    for change in changes:
        if change is Change.BOOST:
            attack, defence = attack + 2, defence + 2
        elif change is Change.SWAP:
            attack, defence = defence, attack
        else:
            defence *= 2
    return attack, defence


class Printed:
    """The face of a card. An Ace is both a number card and a special card, and a joker has no suit."""

    def __init__(self, rank: int, suit: Suit | None) -> None:
        self.rank, self.suit = rank, suit
        self.key = "joker" if suit is None else f"{rank}-{suit}"
        self.is_number, self.is_special = rank < JACK, rank in SPECIAL_RANKS
        number: dict[str, Value] = {} if self.is_special else {"number": rank}
        of_suit: dict[str, Value] = {} if suit is None else {"suit": suit.text}
        self.name = Text(f"duelo.card.{SPECIAL_RANKS.get(rank, 'number')}", number | of_suit)

    def effect(self, kind: EffectKind) -> Text:
        """The wording of one of a figure's or a joker's four effects."""
        return text(f"duelo.effect.{SPECIAL_RANKS[self.rank]}.{kind}", suit=self.suit.text if self.suit else "")


_ONE_DECK = [Printed(rank, suit) for suit in Suit for rank in range(ACE, KING + 1)] + [Printed(JOKER, None)] * 2
PRINTED = {card.key: card for card in _ONE_DECK}
DECK = sorted(card.key for card in _ONE_DECK * 2)
