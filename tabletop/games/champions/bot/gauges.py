"""What the coach looks at in a battle. It is the same for every seat."""

from collections.abc import Iterator

from tabletop.engine.gauges import Gauge, Scale, hand_size, in_play
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import DRONE, Kind
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Status


def gauges(state: Battle, seat: int) -> Iterator[Gauge]:
    for owner in state.order():
        yield from _player(state, owner)
    for piece in state.pieces.values():
        yield from _encounter_card(state, piece)
    minions = state.all({Kind.MINION})
    yield Gauge("coach.champions.minions", len(minions), -3)
    yield Gauge("coach.champions.minion-life", sum(hit_points_left(state, minion) for minion in minions), -1)


def _player(state: Battle, seat: int) -> Iterator[Gauge]:
    identity, allies = state.identity(seat), state.all({Kind.ALLY}, seat)
    life, gear = hit_points_left(state, identity), state.all({Kind.UPGRADE, Kind.SUPPORT}, seat)
    yield Gauge("coach.champions.standing", life > 0, 30, seat, scale=Scale.KEPT)
    yield Gauge("coach.champions.life", life, 18 / (life + 3), seat)
    yield Gauge("coach.champions.ready", not identity.exhausted, 2, seat, scale=Scale.FLAG)
    yield Gauge("coach.champions.allies", len(allies), 3.5, seat)
    yield Gauge("coach.champions.gear", len(gear), 3, seat)
    yield hand_size(len(state.players[seat].hand), seat, 1)
    yield from (in_play(piece.name, seat, 4) for piece in (*allies, *gear))


def _encounter_card(state: Battle, piece: Piece) -> Iterator[Gauge]:
    if piece.printed.has_infinite_hit_points:
        return
    if piece.kind is Kind.VILLAIN:
        name = piece.printed.full_name
        yield Gauge("coach.champions.enemy", 1, -15, name=name, scale=Scale.KEPT)
        yield Gauge("coach.champions.villain-life", hit_points_left(state, piece), -1.5, name=name)
        for status in Status:
            worth = -3 if status is Status.TOUGH else 4
            yield Gauge(f"coach.champions.{status}", status in piece.statuses, worth, name=piece.name, scale=Scale.FLAG)
    elif piece.kind is Kind.MAIN_SCHEME:
        if piece is state.middle:  # One of another area goes when its villain is beaten, too.
            what, worth = ("side-scheme", -30) if piece.printed.way_out else ("main-scheme", 15)
        yield Gauge(f"coach.champions.{what}", 1, worth, name=piece.printed.full_name, scale=Scale.KEPT)
        yield Gauge("coach.champions.threat", piece.threat, -1.3, name=piece.printed.full_name)
    elif piece.kind is Kind.SIDE_SCHEME:
        yield Gauge("coach.champions.side-scheme", 1, -7, name=piece.name, scale=Scale.KEPT)
        yield Gauge("coach.champions.threat", piece.threat, -1, name=piece.name)
    elif piece.kind is Kind.MINION and piece.face != DRONE:
        yield Gauge("coach.champions.enemy", 1, -7, name=piece.name, scale=Scale.KEPT)
    elif piece.kind in (Kind.ATTACHMENT, Kind.OBLIGATION):
        yield Gauge("coach.champions.attachment", 1, -5, name=piece.name, scale=Scale.KEPT)
