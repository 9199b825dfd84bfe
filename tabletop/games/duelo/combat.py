"""Attacking, blocking and damage (DU-11 to DU-15)."""

from tabletop.engine.decision import Decision, Option, Refusal, Role, series
from tabletop.engine.text import player, text
from tabletop.games.duelo.asking import about_cards, card_option, done, passing
from tabletop.games.duelo.clash import attacker_dies, can_spare_all, forced_kills
from tabletop.games.duelo.deck import GRAVEYARD, Stage, life_of
from tabletop.games.duelo.match import end_game
from tabletop.games.duelo.piles import leave_line
from tabletop.games.duelo.state import Attack, Duel, Fighter


def is_sick(state: Duel, fighter: Fighter) -> bool:
    """The house rule `summoning-sickness`. A card held through a Jack may attack all the same (DU-23)."""
    return state.summoning_sickness and fighter.arrived == state.turn and fighter.returns_to is None


def cannot_attack(state: Duel, id: int) -> Refusal | None:
    if state.side_of(id) != state.active:
        return Refusal(text("duelo.why.attack-with-yours"), "DU-11")
    fighter = state.fighter(id)
    if fighter.tapped:
        return Refusal(text("duelo.why.tapped-attacker", card=state.name(id)), "DU-11")
    if is_sick(state, fighter):
        return Refusal(text("duelo.why.sick", card=state.name(id)), "summoning-sickness")
    return None


def attack_options(state: Duel) -> list[Option]:
    line = state.players[state.active].line
    return [card_option(state, "attack", card.id, Role.PICK) for card in line if not cannot_attack(state, card.id)]


async def declare_attackers(state: Duel) -> None:
    able = attack_options(state)

    def ask(picks: list[Option]) -> Decision:
        picked = {pick.about for pick in picks}
        options = [option for option in able if option.about not in picked]
        options.append(done(text("duelo.done.attack", n=len(picks))) if picks else passing("attack"))
        why = about_cards(lambda id: cannot_attack(state, id))
        return Decision(state.active, "attack", text("duelo.ask.attack"), options, "DU-11", why)

    picked = {pick.card for pick in await series(ask)} if able else set()
    attackers = [option.card for option in able if option.card in picked]
    if not attackers:
        state.open(Stage.REINFORCE)
        return
    for id in attackers:
        state.fighter(id).tapped = True
    state.attacks = [Attack(attacker=id) for id in attackers]
    state.tell(text("duelo.log.attack", player=player(state.active), cards=state.names(attackers)), *attackers)
    state.open(Stage.DEFENCE, word=state.defender)


def cannot_block(state: Duel, id: int) -> Refusal | None:
    if state.side_of(id) != state.defender:
        return Refusal(text("duelo.why.block-with-yours"), "DU-12")
    if state.fighter(id).tapped:
        return Refusal(text("duelo.why.tapped-blocker", card=state.name(id)), "DU-11")
    if not state.attacks:
        return Refusal(text("duelo.why.no-attackers"), "DU-12")
    return None


def block_options(state: Duel) -> list[Option]:
    line = state.players[state.defender].line
    return [card_option(state, "block", card.id, Role.PICK) for card in line if not cannot_block(state, card.id)]


async def declare_blockers(state: Duel, chosen: Option) -> None:
    """`chosen` is the defender's first blocker, or their pass."""
    blocks: dict[int, int] = {}
    why = about_cards(lambda id: cannot_block(state, id))
    while chosen.role is Role.PICK:
        blocks[chosen.card] = await _attacker_for(state, chosen.card)
        options = [option for option in block_options(state) if option.about not in blocks]
        options.append(done(text("duelo.done.block", n=len(blocks))))
        chosen = await Decision(state.defender, "block", text("duelo.ask.block"), options, "DU-12", why, follows=True)

    for attack in state.attacks:
        attack.blockers = [blocker for blocker, attacker in blocks.items() if attacker == attack.attacker]
        attack.blocked = bool(attack.blockers)
        if attack.blocked:
            who, card, cards = player(state.defender), state.name(attack.attacker), state.names(attack.blockers)
            state.tell(text("duelo.log.block", player=who, card=card, cards=cards), *attack.blockers)
    if state.attacks and not blocks:
        state.tell(text("duelo.log.no-block", player=player(state.defender)))
    state.open(Stage.BLOCK, word=state.defender)


async def _attacker_for(state: Duel, blocker: int) -> int:
    if len(state.attacks) == 1:
        return state.attacks[0].attacker
    options = [card_option(state, "against", attack.attacker) for attack in state.attacks]
    prompt = text("duelo.ask.against", card=state.name(blocker))
    why = about_cards(lambda _: Refusal(text("duelo.why.not-attacking"), "DU-12"))
    return (await Decision(state.defender, "against", prompt, options, "DU-12", why, follows=True)).card


async def deal_damage(state: Duel) -> None:
    dead: list[int] = []
    unblocked: list[Fighter] = []
    for attack in state.attacks:  # Nothing moves until every split is known, since it all happens at once (DU-13).
        attacker, blockers = state.fighter(attack.attacker), [state.fighter(id) for id in attack.blockers]
        if not attack.blocked:
            unblocked.append(attacker)
            continue
        killed = forced_kills(attacker, blockers)
        dead += await _split(state, attacker, blockers) if killed is None else [blocker.id for blocker in killed]
        if attacker_dies(attacker, blockers):
            dead.append(attacker.id)  # DU-14: after its blockers.

    state.attacks = []
    for id in dead:
        leave_line(state, id)
        state.graveyard.append(id)
    if dead:
        state.tell(text("duelo.log.die", cards=state.names(dead), n=len(dead)), GRAVEYARD)

    defender = state.players[state.defender]
    if damage := sum(attacker.attack for attacker in unblocked):  # DU-15
        defender.life -= damage
        hit = text("duelo.log.damage", player=player(state.defender), n=damage, life=max(defender.life, 0))
        state.tell(hit, life_of(state.defender), *(attacker.id for attacker in unblocked))
    if defender.life <= 0:  # DU-3
        end_game(state, state.active, text("duelo.end.life", player=player(state.defender)))
    else:
        state.open(Stage.REINFORCE)


async def _split(state: Duel, attacker: Fighter, blockers: list[Fighter]) -> list[int]:
    """DU-13. Damage does not accumulate, so a split comes down to which blockers are dealt their whole defence."""
    defences = {blocker.id: blocker.defence for blocker in blockers}

    def ask(picks: list[Option]) -> Decision:
        picked = [pick.card for pick in picks]
        left = attacker.attack - sum(defences[id] for id in picked)

        def cannot_kill(id: int) -> Refusal | None:
            if id not in defences:
                return Refusal(text("duelo.why.not-its-blocker", card=state.name(attacker.id)), "DU-13")
            if defences[id] > left:
                return Refusal(text("duelo.why.too-tough", card=state.name(id), defence=defences[id], n=left), "DU-13")
            return None

        options = [
            card_option(state, "kill", id, Role.PICK) for id in defences if not (id in picked or cannot_kill(id))
        ]
        if picks or can_spare_all(attacker, blockers):
            options.append(done(text("duelo.done.kill", n=len(picks)) if picks else text("duelo.done.spare")))
        prompt = text("duelo.ask.split", card=state.name(attacker.id), attack=attacker.attack, n=left)
        return Decision(state.active, "split", prompt, options, "DU-13", about_cards(cannot_kill))

    return [pick.card for pick in await series(ask)]
