"""Declaring attackers (DU-11) and blockers (DU-12)."""

from functools import partial

from tabletop.engine.asking import pick_several
from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards
from tabletop.engine.text import player, text
from tabletop.games.duelo.rules.causes import BY_ATTACKER, BY_PLAYER
from tabletop.games.duelo.rules.questions import PHRASES, card_options
from tabletop.games.duelo.state import Attack, Duel, Fighter
from tabletop.games.duelo.terms import Stage


def is_sick(state: Duel, fighter: Fighter) -> bool:
    """The house rule `summoning-sickness`. A card held through a Jack may attack all the same (DU-23)."""
    return state.summoning_sickness and fighter.arrived == state.turn and not fighter.is_held


def cannot_attack(state: Duel, id: int) -> Refusal | None:
    fighter = state.players[state.active].fighter(id)
    if fighter is None:
        return PHRASES.refusal("attack-with-yours", "DU-11")
    if fighter.tapped:
        return PHRASES.refusal("tapped-attacker", "DU-11", card=state.name(id))
    if is_sick(state, fighter):
        return PHRASES.refusal("sick", "summoning-sickness", card=state.name(id))
    return None


def attack_options(state: Duel) -> list[Option]:
    able = [card.id for card in state.players[state.active].line if not cannot_attack(state, card.id)]
    return card_options(state, "attack", able, Role.PICK)


async def declare_attackers(state: Duel) -> None:
    prompt, why_not = text("duelo.ask.attack"), about_cards(partial(cannot_attack, state))

    def ask(options: list[Option], picks: list[Option]) -> Decision:
        return Decision(state.active, "attack", prompt, options, "DU-11", why_not)

    def done(picks: int) -> Option:
        return PHRASES.done("attack", picks) if picks else PHRASES.passing("attack")

    able = attack_options(state)
    picks = await pick_several(able, ask, done, least=0) if able else []
    if not picks:
        state.move_to(Stage.REINFORCE)
        return
    attackers = [option.card for option in able if option in picks]  # In the line's order, however they were picked.
    for id in attackers:
        state.fighter(id).tapped = True
    state.attacks = [Attack(attacker=id) for id in attackers]
    declared = text("duelo.log.attack", player=player(state.active), cards=state.names(attackers))
    state.announce(BY_ATTACKER[state.active], declared, *attackers)
    state.move_to(Stage.DEFENCE, word=state.defender)


def cannot_block(state: Duel, id: int) -> Refusal | None:
    fighter = state.players[state.defender].fighter(id)
    if fighter is None:
        return PHRASES.refusal("block-with-yours", "DU-12")
    if fighter.tapped:
        return PHRASES.refusal("tapped-blocker", "DU-11", card=state.name(id))
    return None if state.attacks else PHRASES.refusal("no-attackers", "DU-12")


def block_options(state: Duel) -> list[Option]:
    able = [card.id for card in state.players[state.defender].line if not cannot_block(state, card.id)]
    return card_options(state, "block", able, Role.PICK)


async def declare_blockers(state: Duel, chosen: Option, able: list[Option]) -> None:
    """`chosen` is the defender's first blocker among those that are `able`, or their pass."""
    seat, attacker_of = state.defender, dict[int, int]()
    prompt, why_not = text("duelo.ask.block"), about_cards(partial(cannot_block, state))
    while chosen.role is Role.PICK:
        attacker_of[chosen.card] = await _choose_attacker(state, chosen.card)
        options = [option for option in able if option.about not in attacker_of]
        options.append(PHRASES.done("block", len(attacker_of)))
        chosen = await Decision(seat, "block", prompt, options, "DU-12", why_not, follows=True)

    with state.because(BY_PLAYER[seat]):  # A block is not announced as a play, so it ends no standing pass.
        for attack in state.attacks:
            attack.blockers = [blocker for blocker, attacker in attacker_of.items() if attacker == attack.attacker]
            attack.blocked = bool(attack.blockers)
            if attack.blocked:
                card, cards = state.name(attack.attacker), state.names(attack.blockers)
                state.tell(text("duelo.log.block", player=player(seat), card=card, cards=cards), *attack.blockers)
        if state.attacks and not attacker_of:
            state.tell(text("duelo.log.no-block", player=player(seat)))
    state.move_to(Stage.BLOCK, word=seat)


async def _choose_attacker(state: Duel, blocker: int) -> int:
    if len(state.attacks) == 1:
        return state.attacks[0].attacker
    options = card_options(state, "against", [attack.attacker for attack in state.attacks])
    prompt = text("duelo.ask.against", card=state.name(blocker))
    why_not = about_cards(PHRASES.refusing_all("not-attacking", "DU-12"))
    return (await Decision(state.defender, "against", prompt, options, "DU-12", why_not, follows=True)).card
