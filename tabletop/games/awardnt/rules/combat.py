"""Attacking and defending (AW-17 to AW-22)."""

from tabletop.engine.decision import ATTACKED, Refusal, Role
from tabletop.games.awardnt.cards import constants, triggers
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules import damage, figures, lanes, library, telling
from tabletop.games.awardnt.rules.questions import PHRASES, Question, naming
from tabletop.games.awardnt.rules.telling import Deed
from tabletop.games.awardnt.rules.triggers import trigger_at
from tabletop.games.awardnt.state import Attack, Match, Pile
from tabletop.games.awardnt.terms import LANE_SUBJECTS, LIBRARIES, opposite, seat_at


def is_drunk(top: Facts, pile: Pile, turn: int) -> bool:
    return pile.drunk_until >= turn and constants.Sober not in top.traits


def cannot_attack(top: Facts, pile: Pile, turn: int) -> Refusal | None:
    if pile.tapped:
        return Refusal(naming(top, "why.tapped"), "AW-18")
    if constants.CannotAttack in top.traits:
        return Refusal(naming(top, "why.never-attacks"), "AW-3")
    return Refusal(naming(top, "why.drunk"), "AW-17") if is_drunk(top, pile, turn) else None


def can_be_defended(state: Match, attacker: int) -> bool:
    pile = state.piles[defender := opposite(attacker)]
    if not pile.cards or (pile.tapped and not state.tapped_defenders):
        return False
    is_unstoppable = constants.Unstoppable in state.top(attacker).traits
    return not is_unstoppable and constants.CannotDefend not in state.top(defender).traits


def declare_attack(state: Match, spot: int) -> None:
    top = state.top(spot)
    state.piles[spot].tapped = constants.Tireless not in top.traits
    state.attack = Attack(spot)
    told = naming(top, "log.attacks", state.active)
    state.announce(telling.cause_at(state, spot, Deed.ATTACK), told, LIBRARIES[1 - state.active])
    trigger_at(state, triggers.Attacks, [spot])


async def continue_attack(state: Match, attack: Attack) -> None:
    """The attack goes on, once all that it has triggered so far has resolved."""
    attacker, defender = attack.spot, opposite(attack.spot)
    if attack.defended:
        with state.because(telling.COMBAT):
            if state.piles[defender].cards:
                await _fight(state, attacker, defender)
            state.attack = None
            lanes.check_toughness(state)
    elif can_be_defended(state, attacker) and await _chooses_to_defend(state, attacker):
        attack.defended = True
        with state.because(telling.cause_at(state, defender, Deed.DEFEND)):
            state.tell(naming(state.top(defender), "log.defends", seat_at(defender)), LANE_SUBJECTS[defender])
        trigger_at(state, triggers.Defends, [defender])
    else:
        with state.because(telling.cause_at(state, attacker, Deed.ATTACK)):
            hit_library(state, attacker)


def hit_library(state: Match, attacker: int) -> None:
    """End an attack that is not defended (AW-19)."""
    library.mill(state, 1 - state.active, figures.power(state, attacker))
    trigger_at(state, triggers.Hits, [attacker])
    state.attack = None
    lanes.check_toughness(state)


async def _chooses_to_defend(state: Match, attacker: int) -> bool:
    if constants.Unavoidable in state.top(attacker).traits:
        return True
    prompt = naming(state.top(attacker), "ask.defend")
    options = [PHRASES.button("defend"), PHRASES.button("let-through", Role.PASS)]
    objection = PHRASES.refusing_all("defend-or-not", "AW-19")
    question = Question(1 - state.active, "defend", prompt, options, "AW-19", objection, pacing=ATTACKED, spot=attacker)
    return (await question).id == "defend"


async def _fight(state: Match, attacker: int, defender: int) -> None:
    """Each creature deals its power to the other, at the same time (AW-20)."""
    taken = {defender: figures.power(state, attacker), attacker: figures.power(state, defender)}
    excess = damage.excess(state, defender, taken[defender]) if constants.Tramples in state.top(attacker).traits else 0
    state.resolving = True
    await damage.deal(state, taken)
    state.resolving = False
    if excess:
        with state.because(telling.cause_at(state, attacker, Deed.ATTACK)):
            library.mill(state, seat_at(defender), excess)
