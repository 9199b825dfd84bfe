"""What the coach looks at in a game of Awardn't."""

from collections.abc import Iterator

from tabletop.engine.gauges import Gauge, hand_size, in_play
from tabletop.games.awardnt.rules.figures import card_figures, creatures, summed
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import SIDES


def gauges(state: Match, seat: int) -> Iterator[Gauge]:
    for owner, side in enumerate(state.players):
        sign, library = 1 if owner == seat else -1, len(side.library)
        spots = list(creatures(state, SIDES[owner]))
        figures = [summed(card_figures(state, spot)) for spot in spots]
        yield Gauge("coach.awardnt.library", library, sign * 45 / (library + 5), owner)
        yield Gauge("coach.awardnt.power", sum(power for power, _ in figures), sign * 2, owner)
        yield Gauge("coach.awardnt.strongest", max((power for power, _ in figures), default=0), sign * 1.2, owner)
        yield Gauge("coach.awardnt.toughness", sum(toughness for _, toughness in figures), sign * 0.8, owner)
        yield Gauge("coach.awardnt.lanes", len(spots), sign * 2, owner)
        yield hand_size(len(side.hand), owner, sign * 2)
        for spot in spots:
            for card in map(state.card, state.piles[spot].cards):
                yield in_play(card.quoted, owner, sign * (4 + 2 * card.figures[0]))
