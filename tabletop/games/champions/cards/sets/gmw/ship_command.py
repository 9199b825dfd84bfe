"""The Ship Command modular set (MC-156)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

_IN_THE_VILLAIN_PHASE = Condition(lambda use: use.state.stage is Stage.END)


def _has_a_better_use(use: Use) -> bool:
    """Some card's Action wants it, and the first player has not yet let the chance go."""
    is_too_late = use.state.stage is Stage.TURN and use.state.active != use.state.first
    return not is_too_late and best_use_of_the_milano(use) > 0


def _danger(icon: str, otherwise: Effect) -> Part:
    return revealed(choose(EXHAUST_THE_MILANO, pay(icon * 2), otherwise))


card(
    "16142", "Milano", GOES_WITH_THE_TOKEN, resource(WILD, EXHAUST, spared=Condition(_has_a_better_use)), ANYONE_MAY_USE
)
card(
    "16143",
    "Rogue Vessel",
    forced(PHASE_ENDS, suffer(1, PLAYER), when=_IN_THE_VILLAIN_PHASE),
    first_players(action(BE_RID_OF_IT, cost=PILOTING + spend(2))),
)
card("16144", "Cannonade", MILANO_THWARTS)
card("16145", "Blind Side", _danger(PHYSICAL, called("stun-the-first", stun(FIRST_PLAYER))))
card("16146", "Hull Breach", _danger(MENTAL, called("hurt-the-first", suffer(3, FIRST_PLAYER))))
card("16147", "Power Siphon", _danger(ENERGY, called("rob-the-first", discard_at_random(FIRST_PLAYER))))
card("16148", "Special Delivery", revealed(choose(EXHAUST_THE_MILANO, called("delivery", enemy_activates(bonus=1)))))
