"""Attacking and defending (AW-17 to AW-22)."""

from tabletop.engine.decision import ATTACKED, Refusal, Role
from tabletop.games.awardnt.cards import constants, openings
from tabletop.games.awardnt.cards.printed import Facts, about
from tabletop.games.awardnt.rules.damage import hurt, shares
from tabletop.games.awardnt.rules.figures import power
from tabletop.games.awardnt.rules.lanes import settle
from tabletop.games.awardnt.rules.library import mill
from tabletop.games.awardnt.rules.questions import Question, always, button, refuse
from tabletop.games.awardnt.rules.triggers import trigger_at
from tabletop.games.awardnt.state import Attack, Match, Pile
from tabletop.games.awardnt.terms import LANE_SUBJECTS, opposite, seat_at

_HINDRANCES = {"tapped": "AW-18", "never-attacks": "AW-3", "drunk": "AW-17"}
_ANSWERS = (button("defend"), button("let-through", Role.PASS))


def is_drunk(state: Match, spot: int) -> bool:
    return state.piles[spot].drunk_until >= state.turn and constants.Sober not in state.top(spot).traits


def hindrance(card: Facts, pile: Pile, turn: int) -> str | None:
    """What keeps a creature, with `card` on top, from attacking."""
    if pile.tapped:
        return "tapped"
    if constants.CannotAttack in card.traits:
        return "never-attacks"
    return "drunk" if pile.drunk_until >= turn and constants.Sober not in card.traits else None


def cannot_attack(state: Match, spot: int) -> Refusal | None:
    if not state.piles[spot].cards:
        return refuse("empty-lane", "AW-18")
    why = hindrance(card := state.top(spot), state.piles[spot], state.turn)
    return None if why is None else refuse(why, _HINDRANCES[why], card=card.name)


def can_be_defended(state: Match, attacker: int) -> bool:
    pile = state.piles[defender := opposite(attacker)]
    return (
        bool(pile.cards)
        and (not pile.tapped or state.tapped_defenders)
        and constants.CannotDefend not in state.top(defender).traits
        and constants.Unstoppable not in state.top(attacker).traits
    )


def declare(state: Match, spot: int) -> None:
    card = state.top(spot)
    state.piles[spot].tapped = constants.Tireless not in card.traits
    state.attack = Attack(spot)
    state.tell(about(card, "log.attacks", state.active), LANE_SUBJECTS[spot])
    if card.triggers:
        trigger_at(state, openings.Attacks, [spot])


async def meet(state: Match, attack: Attack) -> None:
    """The attack goes on, once all that it has triggered so far has resolved."""
    attacker, defender = attack.spot, opposite(attack.spot)
    if attack.defended:
        await _fight(state, attacker, defender)
        state.attack = None
        settle(state)
    elif can_be_defended(state, attacker) and await _defends(state, attacker):
        attack.defended = True
        state.tell(about(state.top(defender), "log.defends", seat_at(defender)), LANE_SUBJECTS[defender])
        trigger_at(state, openings.Defends, [defender])
    else:
        hit(state, attacker)


def hit(state: Match, attacker: int) -> None:
    """Nothing defends (AW-19)."""
    mill(state, 1 - state.active, power(state, attacker))
    trigger_at(state, openings.Hits, [attacker])
    state.attack = None
    settle(state)


async def _defends(state: Match, attacker: int) -> bool:
    card = state.top(attacker)
    if constants.Unavoidable in card.traits:
        return True
    prompt, why = about(card, "ask.defend"), always("defend-or-not", "AW-19")
    question = Question(1 - state.active, "defend", prompt, _ANSWERS, "AW-19", why, pacing=ATTACKED, spot=attacker)
    return await question is _ANSWERS[0]


async def _fight(state: Match, attacker: int, defender: int) -> None:
    if not state.piles[defender].cards:
        return
    blows = {defender: power(state, attacker), attacker: power(state, defender)}
    excess = 0
    if constants.Tramples in state.top(attacker).traits:
        excess = blows[defender] - state.top(defender).armour - sum(card.room for card in shares(state, defender))
    state.resolving = True
    await hurt(state, blows)
    state.resolving = False
    if excess > 0:
        mill(state, seat_at(defender), excess)
