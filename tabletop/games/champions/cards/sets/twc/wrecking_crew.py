"""The main scheme, and the words that the four villains' cards share."""

from tabletop.games.champions.cards.sets.twc.scenario import Breakout, make_active, side_scheme
from tabletop.games.champions.cards.vocabulary import *

_AT_BREAKING_POINT = Condition(lambda use: use.this.threat >= use.printed.breaking_point)
_HIS_THREAT = Measure(lambda state, villain: side_scheme(state, villain).threat)
FURTHEST_AHEAD = tie_among(ANY_VILLAIN.with_most(_HIS_THREAT))
FURTHEST_BEHIND = tie_among(ANY_VILLAIN.with_least(_HIS_THREAT))
WRESTED_AWAY = removable(EXHAUST_HERO + doing(discard_at_random()))
LASTS_ONE_ATTACK = forced(ATTACKING(by=HOST), afterwards(discard(THIS)))


def scheme_of(villains: Selector) -> Selector:
    return listed(lambda use: [side_scheme(use.state, villain) for villain in villains.find(use)])


def turn_to(villain: Pick) -> Deed:
    """He becomes the active villain."""

    async def run(use: Use, villains: Sequence[Piece], amount: int) -> int:
        make_active(use.state, villains[0])
        return 1

    return Deed(Does.SETBACK, run, villain, asks="active")


def signature_scheme(effect: Effect) -> tuple[Part, Part]:
    """It is never defeated. At its breaking point it does that, and drops to 3 threat."""
    threat_here = THREAT.of(THIS)
    sets_off = forced(PLACED(THIS), effect, remove_threat(threat_here - 3, THIS), when=_AT_BREAKING_POINT)
    return cannot(THIS, Ban.BE_DEFEATED), sets_off


scenario(Breakout("wrecking-crew"))
card("07001b", "Breakout", forced(ESCALATED(THIS), place_threat(1, SIDE_SCHEME), turn_to(FURTHEST_AHEAD)))
