"""Kang splits the team up, an area each, and meets it again in the middle (MC-152 to MC-155)."""

from tabletop.engine.text import text
from tabletop.games.champions.parts.pieces import Area, Piece
from tabletop.games.champions.printed import Printed
from tabletop.games.champions.rules import changes, piles, stages
from tabletop.games.champions.rules.scenario import Layout
from tabletop.games.champions.state import Battle

TIMELINES = ("11009a", "11010a", "11011a", "11012a")
"""The four stage 3 schemes."""


def set_aside(state: Battle, *faces: str) -> list[int]:
    return [id for id in state.aside if state.face(id) in faces]


class OnceAndFuture(stages.Staged):
    """No Kang follows another: each is brought by a main scheme, whose cards say when."""

    def place_villains(self, layout: Layout, mode: str) -> Area:
        layout.aside += layout.add([*self.contents.villains[mode][1:], *TIMELINES], face_up=True)
        return super().place_villains(layout, mode)

    def next_villain(self, state: Battle, villain: Piece) -> Printed | None:
        return None

    def is_last_villain(self, state: Battle, villain: Piece) -> bool:
        return villain.face == self.contents.villains[state.mode][-1]

    def later_hit_points(self, state: Battle, seat: int) -> int:
        _, second, *_, last = self.contents.villains[state.mode]
        to_come = [last] * bool(set_aside(state, last)) + [second] * bool(set_aside(state, *TIMELINES))
        return sum(map(state.limit, to_come)) * len(state.seats_near(seat))

    async def villain_defeated(self, state: Battle, villain: Piece) -> None:
        if self.is_last_villain(state, villain):
            piles.end_game(state, text("champions.end.won", card=villain.name), won=True)
        state.tell(text("champions.log.falls", card=villain.printed.full_name), villain.id)
        state.areas[villain.area or 0].villain = None
        state.record(changes.going(state, villain.id, None))
        piles.move(state, villain.id, state.removed)

    async def scheme_completed(self, state: Battle, scheme: Piece) -> None:
        """A stage 3 says for itself what follows."""
        if scheme.printed.other_side.key not in TIMELINES:
            piles.end_game(state, text("champions.end.scheme", card=scheme.name), won=False)
