"""What the coach looks at in a match."""

from collections.abc import Iterator

from tabletop.engine.gauges import Gauge, Scale, in_hand
from tabletop.games.supremacy.board.army import ARMIES, MOVE
from tabletop.games.supremacy.board.pitch import columns_out, distances
from tabletop.games.supremacy.cards.deck import card_name
from tabletop.games.supremacy.state import Match


def gauges(state: Match, seat: int) -> Iterator[Gauge]:
    position, away = state.position, distances(state.position.ball)
    has_the_ball = position.attacker == seat and not position.ball_is_loose
    yield Gauge("coach.supremacy.ball", has_the_ball, 10, seat, scale=Scale.FLAG)
    yield Gauge("coach.supremacy.columns", columns_out(seat, position.ball), -1, 1 - seat)
    for army, side in enumerate(state.sides):
        sign = 1 if army == seat else -1
        able = [soldier for soldier in ARMIES[army] if soldier not in position.winded]
        near = sum(away[position.at[soldier]] <= MOVE[soldier] for soldier in able)
        yield Gauge("coach.supremacy.scores", side.points, sign * 60, army, scale=Scale.RISEN)
        yield Gauge("coach.supremacy.near", near, sign * 0.8, army)
        yield Gauge("coach.supremacy.winded", len(ARMIES[army]) - len(able), -sign, army)
    yield Gauge("coach.supremacy.activation", max(state.sides[seat].activation_cards, default=0), 0.4, seat)
    yield from (in_hand(card_name(state.cards[id].face), seat, 2) for id in state.sides[seat].hand)
