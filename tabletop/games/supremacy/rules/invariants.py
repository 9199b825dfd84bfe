"""What holds between steps, given the figures that are printed today."""

from collections import Counter

from tabletop.engine.state import require
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.cards.deck import DECK
from tabletop.games.supremacy.state import ACTIVATION_CARDS, Match


def check_figures(state: Match) -> None:
    require(sorted(card.face for card in state.cards) == DECK, "the cards are the strategy deck")
    require(state.late_turns <= OURS.lengths[state.length].last_turns, "a half ends after its last turns")
    for side in state.sides:
        require(Counter(side.activation_cards) <= Counter(ACTIVATION_CARDS), "activation cards are the printed ten")
