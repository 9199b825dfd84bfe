"""Escape the Museum (MC-159)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *


class Escape(stages.Staged):
    def is_last_villain(self, state: Battle, villain: Piece) -> bool:
        return False


@deed(Does.BENEFIT)
async def _PRESS_ON(use: Use, _: Sequence[Piece], amount: int) -> int:
    if (after := use.printed.next_stage) is None:
        piles.end_game(use.state, text("champions.end.escaped", card=use.this.name), won=True)
    await stages.advance(use.state, use.this, after)
    return 1


@deed(Does.SETBACK)
async def _RECOVER(use: Use, _: Sequence[Piece], amount: int) -> int:
    """It is not healing: his hit points are simply set anew."""
    use.this.damage = 0
    return 1


@deed(Does.PAY, MILANO, EXHAUST_THE_MILANO.amount, fits=EXHAUST_THE_MILANO.fits, name="evade-barrage")
async def _EVADE(use: Use, milano: Sequence[Piece], amount: int) -> int:
    statuses.exhaust(use.state, milano)
    return await suffer_indirect(2 * PER_PLAYER, FRIEND).resolve(use)


@deed(Does.TAKE_DAMAGE, amount=PER_PLAYER, name="brace")
async def _BRACE(use: Use, _: Sequence[Piece], amount: int) -> int:
    """Its amount is what the Milano would have saved."""
    return await suffer_indirect(3 * PER_PLAYER, FRIEND).resolve(use)


_STAGE = Measure(lambda state, scheme: int((scheme.printed.stage or "1")[0])).of(MAIN_SCHEME)
_A_WAY_OUT = forced(THREAT_REMOVED(THIS), _PRESS_ON, when=~THREAT.of(THIS).reaches(1))

scenario(Escape("escape-the-museum"))
card(
    "16080a 16081a",
    "Collector",
    gets(THIS, attack=_STAGE, scheme=_STAGE),
    forced(WOULD_BE_DEFEATED(THIS), INSTEAD, flip(THIS), remove_threat(3 * PER_PLAYER, MAIN_SCHEME)),
)
card(
    "16080b 16081b", "Collector", cannot(THIS, Ban.BE_DEFEATED), in_any_order(forced(ROUND_ENDS, _RECOVER, flip(THIS)))
)
card("16082b", "The Missing Milano", _A_WAY_OUT)
card("16083a", "Lost in the Museum", revealed(put_into_play(SET_ASIDE & MILANO)))
card("16083b", "Lost in the Museum", _A_WAY_OUT)
card(
    "16084a",
    "The Great Escape",
    revealed(flip(named("Library Labyrinth")), ACCELERATE, shuffle_in(SET_ASIDE & from_set("ship-command"))),
)
card("16084b", "The Great Escape", _A_WAY_OUT, MILANO_THWARTS)
card(
    "16085a",
    "Library Labyrinth",
    hero_action(remove_threat(5, MAIN_SCHEME), cost=doing(deal_encounters(1)) + ONCE_A_ROUND_EACH),
)
card("16085b", "Museum Ship", forced(VILLAIN_PHASE_BEGINS, choose(_EVADE, _BRACE)))
card(
    "16086",
    '"I Have You Now!"',
    revealed(by_form(hero=stun(YOU), alter_ego=exhaust(YOU)), enemy_activates()),
    boost(toughen(VILLAIN)),
)
card(
    "16087",
    "Impossible Geometry",
    revealed(when(already(CONFUSED, YOU), discard(a(YOUR_CARDS_IN_PLAY)), otherwise=confuse(YOU))),
)
