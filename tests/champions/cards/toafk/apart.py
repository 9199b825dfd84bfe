"""Positions in Kang's scenario."""

from tabletop.games.champions.cards.sets.toafk.scenario import TIMELINES, set_aside
from tabletop.games.champions.parts.pieces import Area
from tabletop.games.champions.printed.packs import CONTENTS
from tabletop.games.champions.rules.piles import enter_play, move
from tests.champions.positions import STUNNED, Fight

IMMORTUS, IRON_LAD, RAMA_TUT, CENTURION = range(4)
HEROES = ("captain-marvel", "iron-man", "she-hulk", "thor")


def idle(game):
    """No villain attacks."""
    for area in game.state.areas:
        if area.villain is not None:
            game.state.pieces[area.villain].statuses.append(STUNNED)
    return game


class Apart(Fight):
    """Each player is alone with one of `kangs`, who is not tough. `main` is the middle."""

    def __init__(self, *kangs, heroes=HEROES, **options):
        super().__init__(*heroes[: len(kangs)], villain="kang", scheme=2, **options)
        state, self.kangs, self.schemes = self.state, [], []
        state.areas[0].villain = None
        move(state, self.villain.id, state.removed)
        for seat, which in enumerate(kangs):
            faces = (TIMELINES[which], CONTENTS["kang"].villains[state.mode][1 + which])
            scheme, kang = (enter_play(state, set_aside(state, face)[0], None) for face in faces)
            state.turn_to(scheme, scheme.printed.back)
            scheme.area = kang.area = state.players[seat].area = seat + 1
            kang.statuses.clear()
            state.areas.append(Area(scheme.id, kang.id))
            self.kangs.append(kang)
            self.schemes.append(scheme)
        for id in set_aside(state, *TIMELINES):
            move(state, id, state.removed)
        self.villain = self.kangs[0]

    def put(self, name, seat=0, on=None, **marks):
        piece = super().put(name, seat, on, **marks)
        if piece.seat is None and piece.host is None:
            piece.area = self.state.players[seat].area
        return piece

    def nearly_beaten(self, *seats):
        for seat in seats:
            self.kangs[seat].damage = self.left(self.kangs[seat]) - 1
        return self

    @property
    def places(self):
        return [side.area for side in self.state.players]
