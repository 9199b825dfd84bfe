"""Nebula's scenario (MC-160)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

TECHNIQUE, _SHIP = ATTACHMENT & trait("technique"), named("Nebula's Ship")
_EVASION = COUNTERS.of(_SHIP)
_STILL_TO_COME = either(Condition(lambda use: use.state.stage in (Stage.MULLIGAN, Stage.TURN, Stage.REFRESH)), 1, 0)
"""In the player phase the scheme's figure is a forecast, which counts the counter that the ship is about to get."""
_FLEES = gets(THIS, escalation=(_EVASION + _STILL_TO_COME) * PER_PLAYER)
_DISARM = replace(riddance(discard(a(TECHNIQUE))), asks="technique")
_SACRIFICE = replace(_DISARM, name="sacrifice", first=BANISH_YOUR_TOP_CARD, check=BANISH_YOUR_TOP_CARD.check)
_IS_THE_FIRST_COPY = Condition(lambda use: use.state.copies(use.face)[0] is use.this)


def _is_the_first_technique(use: Use) -> bool:
    return sum("technique" in one.printed.traits for side in use.state.players for one in side.revealed) == 1


@deed(Does.ENCOUNTER)
async def _GAINS_SURGE(use: Use, _: Sequence[Piece], amount: int) -> int:
    assert use.event.target is not None
    use.state.tell(text("champions.log.first-technique", card=use.event.target.name))
    return await SURGE.resolve(use)


def _nebula(code: str, afterwards: Effect) -> None:
    surges = forced(REVEALING(TECHNIQUE), _GAINS_SURGE, when=Condition(_is_the_first_technique))
    card(code, "Nebula", surges, forced(ACTIVATING(by=THIS), call_on(TECHNIQUE), afterwards, when=exists(TECHNIQUE)))


def _shoot_the_thrusters(shots: int) -> Part:
    """Its amount is the threat that this saves each round."""

    @deed(Does.SLOW_DOWN, amount=shots * PER_PLAYER)
    async def slow_down(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await counters.remove(use.state, use.this, shots)

    has_enough = replace(_EVASION.reaches(shots), refusal=refuse("no-counters", "MC-35"))
    return first_players(action(slow_down, cost=PILOTING + spend(shots), when=has_enough, name=f"thrusters-{shots}"))


def _technique(code: str, name: str, constant: Part, effect: Effect) -> None:
    card(code, name, ON_THE_VILLAIN, constant, special(effect), boost(once_it_ends(put_into_play(), call_on(THIS))))


_nebula("16088", discard(TECHNIQUE))
_nebula("16089", _DISARM)
_nebula("16090", choose(_SACRIFICE, called("no-sacrifice", DO_NOTHING)))
card("16091a", "The Art of Evasion", revealed(sift_encounters(TECHNIQUE, top=2 * PER_PLAYER)))
card("16091b", "The Art of Evasion", _FLEES)
card(
    "16092a",
    "Warp Drive Initiated",
    revealed(add_counters(2, _SHIP), mill(2 * _EVASION, PLAYER), mill_encounters(2 * _EVASION)),
)
card("16092b", "Warp Drive Initiated", _FLEES)
card(
    "16093",
    "Nebula's Ship",
    in_any_order(forced(VILLAIN_PHASE_BEGINS, add_counters(1))),
    _shoot_the_thrusters(1),
    _shoot_the_thrusters(2),
)
_technique("16094", "Cutthroat Ambition", gets(HOST, _IS_THE_FIRST_COPY, damage_cap=5), place_threat(1))
_technique(
    "16095",
    "Evasive Maneuvering",
    gains(HOST, Keyword.STALWART),
    when(already(STUNNED, YOU), give_boost(VILLAIN), otherwise=stun(YOU)),
)
_technique(
    "16096", "Unyielding Persistence", gains(HOST, Keyword.STALWART), or_else(toughen(VILLAIN), give_boost(VILLAIN))
)
_technique("16097", "Weapon Mastery", gets(HOST, retaliate=1), suffer(1))
_technique("16098", "Wide Stance", gets(HOST, armor=1), discard_at_random())
card("16099", "Lethal Intent", revealed(sift_encounters(TECHNIQUE, reveal(THOSE))))
card("16100", "Barrel Roll", revealed(add_counters(1, _SHIP)), boost(add_counters(1, _SHIP)))
card("16101", "Combat Ready", revealed(sift_encounters(TECHNIQUE, steps(reveal(THOSE), call_on(THOSE)))))
card("16102", "Ruthless", revealed(enemy_activates(afterwards=add_counters(DEALT.at_most(1), _SHIP))))
