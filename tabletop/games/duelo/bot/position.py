"""What the heuristics look at. It is light enough to build at every decision of a search."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.duelo.bot.styles import Style
from tabletop.games.duelo.cards.deck import Change, Printed, Suit, attack_and_defence
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.view.views import DuelView, FighterView


class Unit(NamedTuple):
    """A card in play, with the strength that a style gives it."""

    id: int
    attack: int
    defence: int
    strength: float
    number: int
    suit: Suit
    changes: tuple[Change, ...]
    tapped: bool
    held: bool

    def after(self, change: Change | Suit, style: Style) -> "Unit":
        suit, changes = (change, self.changes) if isinstance(change, Suit) else (self.suit, (*self.changes, change))
        return unit(style, self.id, self.number, suit, changes, self.tapped, self.held)


Line = tuple[Unit, ...]


@lru_cache(maxsize=2048)
def unit(style: Style, id: int, number: int, suit: Suit, changes: tuple[Change, ...], tapped: bool, held: bool) -> Unit:
    attack, defence = attack_and_defence(number, suit, changes)
    return Unit(id, attack, defence, style.strength(attack, defence), number, suit, changes, tapped, held)


def line_of(cards: Sequence[Fighter | FighterView], style: Style) -> Line:
    return tuple(unit(style, c.id, c.number, c.suit, tuple(c.changes), c.tapped, c.is_held) for c in cards)


class Position(NamedTuple):
    table: Duel | DuelView
    """Only what a state and a view have in common is read: the lines, the lives, the combat and the phase."""
    turn: int
    hand: Sequence[int]
    graveyard: Sequence[int]
    printed: Callable[[int], Printed]


def from_view(view: DuelView, seat: int) -> Position:
    hand, graveyard = view.players[seat].hand, view.graveyard
    known = {card.id: card.printed for card in (*hand, *graveyard, *view.looking)}
    return Position(view, view.turn, [card.id for card in hand], [card.id for card in graveyard], known.__getitem__)


def from_state(state: Duel, seat: int) -> Position:
    return Position(state, state.turn_of_game, state.players[seat].hand, state.graveyard, state.printed)
