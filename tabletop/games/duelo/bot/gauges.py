"""What the coach looks at in a duel."""

from collections.abc import Iterator

from tabletop.engine.gauges import Gauge, Scale, in_hand, in_play
from tabletop.engine.text import Text, text
from tabletop.games.duelo.state import Duel


def gauges(state: Duel, seat: int) -> Iterator[Gauge]:
    for owner, side in enumerate(state.players):
        sign, life = 1 if owner == seat else -1, max(side.life, 0)
        line = [fighter for fighter in state.in_play() if state.owner_of(fighter) == owner]
        yield Gauge("coach.duelo.life", life, sign * 30 / (life + 5), owner)
        yield Gauge("coach.duelo.attack", sum(fighter.attack for fighter in line), sign * 0.7, owner)
        yield Gauge("coach.duelo.blockers", sum(not fighter.tapped for fighter in side.line), sign * 2, owner)
        yield from (in_play(_the(state, fighter.id), owner, sign * (2 + fighter.attack)) for fighter in line)
    specials = [id for id in state.players[seat].hand if state.printed(id).is_special]
    yield from (in_hand(_the(state, id), seat, 2.5) for id in specials)
    yield Gauge("coach.duelo.special", len(specials), 2, seat, scale=Scale.RISEN)


def _the(state: Duel, id: int) -> Text:
    return text("app.grammar.the", name=state.name(id))
