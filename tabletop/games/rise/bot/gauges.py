"""What the coach looks at in a game of Rise."""

from collections.abc import Iterator

from tabletop.engine.gauges import Gauge, Scale, hand_size, in_play
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.telling import summoner_name
from tabletop.games.rise.state import Rise


def gauges(state: Rise, seat: int) -> Iterator[Gauge]:
    for owner, side in enumerate(state.players):
        sign = 1 if owner == seat else -1
        cards = [card for card in board(state).values() if card.seat == owner]
        fighters = [card for card in cards if "fighter" in card.sorts]
        for summoner in side.living:
            name = summoner_name(state, summoner.id)
            yield Gauge("coach.rise.alive", 1, sign * 25, owner, name, Scale.KEPT)
            yield Gauge("coach.rise.life", summoner.life, sign * 15 / (summoner.life + 5), owner, name)
            yield Gauge("coach.rise.level", summoner.level, sign * 3, owner, name)
        yield Gauge("coach.rise.attack", sum(card.attack for card in fighters), sign * 1.2, owner)
        yield Gauge("coach.rise.blockers", sum(not card.constant.tilted for card in fighters), sign * 1.5, owner)
        yield Gauge("coach.rise.constants", len(cards), sign * 2, owner)
        yield Gauge("coach.rise.coins", side.coins, sign * 0.8, owner)
        yield Gauge("coach.rise.ether", side.ether, sign * 0.3, owner)
        yield hand_size(len(side.hand), owner, sign * 1.5)
        for card in cards:
            for id in (card.id, *(layer.id for layer in card.constant.pile)):
                yield in_play(state.name(id), owner, sign * (3 + card.acts_as.points))
