"""Where the hard bot puts the soldiers who do not have the ball.

Each move is judged by what it leaves the attackers: the exact odds of the coming ruck, and the runs that follow it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import ARMIES, MOVE, SKILL, Soldier, number_of
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, LENGTH, Hex, column, distances
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot import contact, threats
from tabletop.games.supremacy.bot.off_the_ball import Move
from tabletop.games.supremacy.bot.values import FINER_VALUES
from tabletop.games.supremacy.rules import legality, moving, tackles, targets

Escapes = tuple[float, ...]
"""The carrier's odds of getting out of a tackle with a card, by the number of tacklers."""
NO_ESCAPE: Escapes = (0.0,) * (contact.MOST_TACKLERS + 1)

_ACTIVATION, _ESCAPING, _NO_TACKLE, _LEAST_GAIN = 0.12, 0.7, 0.7, 0.005  # What each is taken to cost, in points.
_WORST_THREAT = -0.4
"""Against the value of the ball in its column. An army that cannot run can still kick."""
_TRUST = 0.85
"""How much of a threat counts."""
_EXPECTED_AT_THE_BALL, _MOST_SUPPORT, _MOST_IN_PACK = 5, 3, 6
_POST = 2  # The columns beyond the ball at which a defender with no task is best placed.
_STRAYING, _LAGGING = 0.018, 0.05  # In points for each hex, in defence and in attack.
_RETREATS_TRIED, _SLOWEST = 3, min(MOVE)


@lru_cache(maxsize=256)
def best_move(position: Position, army: int, escapes: Escapes) -> Move | None:
    """The most useful move off the ball, if there is one. `position` is a view's, and the ball is not loose."""
    return (_Attack if army == position.attacker else _Defence)(position, army, escapes).best_move()


class Prospects:
    """What a position promises the attackers in their next turn. The pitch is turned so that they run towards Q."""

    def __init__(self, position: Position, army: int, escapes: Escapes) -> None:
        """It is `army` that moves last, so its winded soldiers will be up by then."""
        self.position, self.army, self.escapes = position, army, escapes
        self.at, self.ball = [self._turned(hex) for hex in position.at], self._turned(position.ball)
        down = (*position.in_ruck, *(other for other in position.winded if other not in ARMIES[army]))
        self.attackers = [own for own in ARMIES[position.attacker] if own not in down]
        self.defenders = [other for other in ARMIES[1 - position.attacker] if other not in down]
        self.way: threats.Area = 0
        """Where the ball could go, in the runs that have been weighed."""

    def _turned(self, hex: Hex) -> Hex:
        return pitch.as_seen(1 - self.position.attacker, hex)

    def tackles(self) -> range:
        """The numbers of tacklers that the defenders can choose from."""
        there = 0 if self.position.ruck else sum(self.at[other] == self.ball for other in self.defenders)
        return range(bool(there), min(there, contact.MOST_TACKLERS) + 1)

    def at_worst(self) -> float:
        return min(map(self.after_tackle, self.tackles()))

    def after_tackle(self, count: int) -> float:
        """By so many, or by none."""
        down, at = self.after_going_down(count), self.at
        if not (odds := self.escapes[count]):
            return down
        defenders = [(other, at[other]) for other in self.defenders]
        guarded = threats.area(hex for _, hex in defenders if hex != self.ball)
        runners = [(own, at[own]) for own in self.attackers]
        free = FINER_VALUES[column(self.ball)] + self._threat(self.ball, runners, defenders, guarded)
        return down + odds * max(0, free - down - _ESCAPING)

    def after_going_down(self, count: int) -> float:
        position, at, ball = self.position, self.at, self.ball
        end = pitch.driven_back(0, ball, min(max(count, 1), contact.MOST_TACKLERS) - 1)
        if count and not tackles.makes_a_ruck(0, end):
            return contact.ruck_value(FINER_VALUES, 0, end, 0, 0)
        is_contested, tackled = (
            bool(count or position.ruck) and not position.secured,
            position.carrier if count else None,
        )
        runners = [(own, end if at[own] == ball else at[own]) for own in self.attackers if own != tackled]
        pack = [other for other in self.defenders if at[other] in (ball, end)] if is_contested else []
        others = [(other, at[other]) for other in self.defenders if other not in pack]
        offside_line = column(end) * pitch.COLUMN if count or position.ruck else 0
        threat = self._threat(end, runners, others, threats.area(hex for _, hex in others if hex >= offside_line))
        if not is_contested:
            return FINER_VALUES[column(end)] + threat + _NO_TACKLE * (not position.secured)
        support = targets.ruck_bonus([own for own, hex in runners if hex == end])
        against = targets.ruck_bonus(sorted(pack, key=_is_domine)[count:])
        value = contact.ruck_value(FINER_VALUES, 0, end, support, against, unpassed=position.unpassed)
        odds = contact.ruck_odds(0, end, support, against, unpassed=position.unpassed)
        return value + contact.winded_value(count) + threat * (odds.wins - odds.penalty_for)

    def _threat(self, ball: Hex, runners: threats.Placed, defenders: threats.Placed, guarded: threats.Area) -> float:
        """How much more the runs from there are worth than the ball in that column."""
        legs = threats.runs(ball, runners, guarded)
        for leg in legs:
            self.way |= leg
        gain = threats.value(legs, guarded, defenders) - FINER_VALUES[column(ball)] if legs else _WORST_THREAT
        return _TRUST * max(gain, (gain + _WORST_THREAT / 2) / 2)


class _Placing(Prospects, ABC):
    """It fills the ruck first, and then makes whichever single move gains most."""

    most_in_pack: int

    def best_move(self) -> Move | None:
        position, at = self.position, self.at
        movers = (own for own in legality.movers(position, self.army) if own != position.carrier)
        free = [own for own in movers if at[own] != self.ball or position.secured]
        reach = {own: sorted(map(self._turned, moving.routes_of(position, own))) for own in free}
        if not (reach := {own: hexes for own, hexes in reach.items() if hexes}):
            return None
        if (joiner := self._joiner([own for own in reach if self.ball in reach[own]])) is not None:
            return Move(joiner, position.ball)
        counts, self.way = self._likely_tackles(), 0
        best, most = None, self._value(counts) + _LEAST_GAIN
        for soldier, to in list(self._moves(reach)):
            start, at[soldier] = at[soldier], to
            value = self._value(counts) + self._straying(soldier, start) - self._straying(soldier, to)
            at[soldier] = start
            if value > most:
                best, most = Move(soldier, self._turned(to)), value
        return best

    def _joiner(self, able: list[Soldier]) -> Soldier | None:
        """The first of those who should go to the ball, if some number of them would be worth their activations."""
        position, before = self.position, self.at.copy()
        if position.secured or not able:
            return None
        able.sort(key=lambda own: (own != position.mover, not _is_domine(own), *self._need_elsewhere(own)))
        most, spare = self._value(self.tackles()), position.activations + (position.mover in able)
        for count, own in enumerate(able[: min(spare, self.most_in_pack)], 1):
            self.at[own] = self.ball
            if self._value(self.tackles()) - _ACTIVATION * count > most:
                return able[0]
        self.at[:] = before
        return None

    def _towards_post(self, soldier: Soldier, hexes: Sequence[Hex]) -> Hex:
        return min(hexes, key=lambda hex: (hex == self.ball, self._straying(soldier, hex)))

    def _value(self, counts: Sequence[int]) -> float:
        """To the army that moves, if the tackle is by the best of those numbers."""
        worth = min(map(self.after_tackle, counts))
        return worth if self.army == self.position.attacker else -worth

    @abstractmethod
    def _likely_tackles(self) -> Sequence[int]: ...

    @abstractmethod
    def _straying(self, soldier: Soldier, hex: Hex) -> float:
        """What it costs in the turns after next to have the soldier there."""

    @abstractmethod
    def _need_elsewhere(self, soldier: Soldier) -> tuple[float, float]: ...

    @abstractmethod
    def _moves(self, reach: Mapping[Soldier, Sequence[Hex]]) -> Iterator[tuple[Soldier, Hex]]:
        """Those worth weighing. Once a free soldier has been tried in a hex, no other is."""


class _Defence(_Placing):
    most_in_pack = _MOST_IN_PACK

    def __init__(self, position: Position, army: int, escapes: Escapes) -> None:
        super().__init__(position, army, escapes)
        inside = (pitch.row(self.ball) + CENTRE) // pitch.ROW * pitch.HALF_ROW  # Halfway to the centre row.
        self.from_post = distances(pitch.hex_at(0, min(column(self.ball) + _POST, LENGTH - 1), inside))

    def _likely_tackles(self) -> Sequence[int]:
        return [min(self.tackles(), key=self.after_tackle)]

    def _straying(self, soldier: Soldier, hex: Hex) -> float:
        return _STRAYING * (self.from_post[hex] + max(0, column(self.ball) + 1 - column(hex)))

    def _need_elsewhere(self, soldier: Soldier) -> tuple[float, float]:
        hex = self.at[soldier]
        return column(hex) > column(self.ball), MOVE[soldier] + SKILL[soldier] - self.from_post[hex]

    def _moves(self, reach: Mapping[Soldier, Sequence[Hex]]) -> Iterator[tuple[Soldier, Hex]]:
        """Into the runners' way, by whoever can best be spared, or back towards the post."""
        at, deep, tried = self.at, column(self.ball), {self.ball}

        blocking = {own for own in reach if self.way & threats.BIT[at[own]] and column(at[own]) >= deep}
        nearest = deep - OURS.set_pieces.longest_drive
        for place, own in enumerate(sorted(reach, key=lambda own: (own in blocking, -self._straying(own, at[own])))):
            if place < _RETREATS_TRIED and (to := self._towards_post(own, reach[own])) not in tried:
                yield own, to
            blocks = [
                to for to in reach[own] if to not in tried and self.way & threats.BIT[to] and column(to) >= nearest
            ]
            yield from ((own, to) for to in blocks)
            if own not in blocking:
                tried.update(blocks)


class _Attack(_Placing):
    most_in_pack = _MOST_SUPPORT

    def __init__(self, position: Position, army: int, escapes: Escapes) -> None:
        """The nearest defenders are taken to have come to the ball."""
        super().__init__(position, army, escapes)
        at, away = self.at, distances(self.ball)
        near = [] if position.secured else [other for other in self.defenders if away[at[other]] <= MOVE[other]]
        for other in sorted(near, key=lambda other: away[at[other]])[:_EXPECTED_AT_THE_BALL]:
            at[other] = self.ball

    def _likely_tackles(self) -> Sequence[int]:
        counts = self.tackles()
        return sorted({counts[0], counts[-1]})

    def _straying(self, soldier: Soldier, hex: Hex) -> float:
        return _LAGGING * max(0, column(self.ball) - 1 - column(hex))

    def _need_elsewhere(self, soldier: Soldier) -> tuple[float, float]:
        return MOVE[soldier] + SKILL[soldier], column(self.at[soldier])

    def _moves(self, reach: Mapping[Soldier, Sequence[Hex]]) -> Iterator[tuple[Soldier, Hex]]:
        """The fastest first: up with the ball, as far ahead as it can get, or level with where the ruck may be."""
        deep, tried = column(self.ball), {self.ball}
        for own in sorted(reach, key=lambda own: (-MOVE[own], -self._straying(own, self.at[own]))):
            yield own, self._towards_post(own, reach[own])
            columns = min(column(reach[own][-1]), LENGTH - 1), deep, deep - OURS.set_pieces.longest_drive
            for to in reach[own] if MOVE[own] > _SLOWEST else ():
                if to not in tried and column(to) in columns:
                    tried.add(to)
                    yield own, to


def _is_domine(soldier: Soldier) -> bool:
    return number_of(soldier) == OURS.army.domine
