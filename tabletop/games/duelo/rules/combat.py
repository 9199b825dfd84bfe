"""Attacking, blocking and damage (DU-11 to DU-15)."""

from functools import partial

from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import GRAVEYARD, Stage, life_of
from tabletop.games.duelo.rules.damage import attacker_dies, can_spare_all, forced_kills
from tabletop.games.duelo.rules.match import end_game
from tabletop.games.duelo.rules.piles import leave_line
from tabletop.games.duelo.rules.questions import about_face, card_options, done, passing, refusal
from tabletop.games.duelo.state import Attack, Duel, Fighter


def is_sick(state: Duel, fighter: Fighter) -> bool:
    """The house rule `summoning-sickness`. A card held through a Jack may attack all the same (DU-23)."""
    return state.summoning_sickness and fighter.arrived == state.turn and fighter.returns_to is None


def _unfit_to_attack(state: Duel, fighter: Fighter) -> Refusal | None:
    if fighter.tapped:
        return refusal("tapped-attacker", "DU-11", state.cards[fighter.id].face)
    if is_sick(state, fighter):
        return refusal("sick", "summoning-sickness", state.cards[fighter.id].face)
    return None


def cannot_attack(state: Duel, id: int) -> Refusal | None:
    if state.side_of(id) != state.active:
        return refusal("attack-with-yours", "DU-11")
    return _unfit_to_attack(state, state.fighter(id))


def attack_options(state: Duel) -> list[Option]:
    able = [card.id for card in state.players[state.active].line if not _unfit_to_attack(state, card)]
    return card_options(state, "attack", able, pick=True)


async def declare_attackers(state: Duel) -> None:
    able, prompt, why = attack_options(state), text("duelo.ask.attack"), about_cards(partial(cannot_attack, state))

    def ask(picks: list[Option]) -> Decision:
        picked = {pick.about for pick in picks}
        options = [option for option in able if option.about not in picked]
        options.append(done("attack", len(picks)) if picks else passing("attack"))
        return Decision(state.active, "attack", prompt, options, "DU-11", why)

    picked = {pick.about for pick in await series(ask)} if able else set()
    attackers = [option.card for option in able if option.about in picked]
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
        return refusal("block-with-yours", "DU-12")
    if state.fighter(id).tapped:
        return refusal("tapped-blocker", "DU-11", state.cards[id].face)
    return None if state.attacks else refusal("no-attackers", "DU-12")


def block_options(state: Duel) -> list[Option]:
    able = [card.id for card in state.players[state.defender].line if not card.tapped] if state.attacks else []
    return card_options(state, "block", able, pick=True)


async def declare_blockers(state: Duel, chosen: Option) -> None:
    """`chosen` is the defender's first blocker, or their pass."""
    blocks: dict[int, int] = {}
    why = about_cards(partial(cannot_block, state))
    while chosen.role is Role.PICK:
        blocks[chosen.card] = await _attacker_for(state, chosen.card)
        options = [option for option in block_options(state) if option.about not in blocks]
        options.append(done("block", len(blocks)))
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
    options = card_options(state, "against", [attack.attacker for attack in state.attacks])
    prompt = about_face("ask.against", state.cards[blocker].face)
    why = about_cards(lambda _: refusal("not-attacking", "DU-12"))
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
                return refusal("not-its-blocker", "DU-13", state.cards[attacker.id].face)
            if defences[id] > left:
                return Refusal(text("duelo.why.too-tough", card=state.name(id), defence=defences[id], n=left), "DU-13")
            return None

        options = card_options(
            state, "kill", [id for id in defences if not (id in picked or cannot_kill(id))], pick=True
        )
        if picks or can_spare_all(attacker, blockers):
            options.append(done("kill" if picks else "spare", len(picks)))
        prompt = text("duelo.ask.split", card=state.name(attacker.id), attack=attacker.attack, n=left)
        return Decision(state.active, "split", prompt, options, "DU-13", about_cards(cannot_kill))

    return [pick.card for pick in await series(ask)]
