"""The fights, one by one, and what follows the Combat (RI-24, RI-26 to RI-28, RI-32 to RI-35)."""

from collections.abc import Sequence

from tabletop.engine.text import text
from tabletop.games.rise.rules import battlefield
from tabletop.games.rise.rules.board import Traits, board
from tabletop.games.rise.rules.combat import pending_fights, rename_summoners
from tabletop.games.rise.rules.destruction import destroy, settle
from tabletop.games.rise.rules.fighters import blow_back, foresee, gets_through
from tabletop.games.rise.rules.questions import beat, button, choice, gamble, pick
from tabletop.games.rise.rules.summoners import check_winner, wound
from tabletop.games.rise.rules.triggers import announce
from tabletop.games.rise.state import Attack, Combat, Rise
from tabletop.games.rise.terms import Stage


async def resolve_fights(state: Rise) -> None:
    """Effects that they set off wait until the Combat is over."""
    await rename_summoners(state)
    as_listed = False
    while pending := [attack for attack in state.combat.attacks if not attack.fought]:
        attack = pending[0]
        if not as_listed and order_matters(state, pending):
            question = choice(state, state.active, "order", [one.attacker for one in pending], "RI-24")
            question.options = [*question.options, button("as-listed")]
            chosen = await question
            as_listed = chosen.about is None
            attack = next((one for one in pending if one.attacker == chosen.about), attack)
        await _fight(state, attack)
        await settle(state)
        if attack.blocked and any(not one.fought for one in state.combat.attacks):
            await beat(state, text("rise.ask.fighting"), "RI-24")
    await _after_combat(state)


def order_matters(state: Rise, pending: Sequence[Attack]) -> bool:
    """Whether one fight can change another."""
    if not pending[1:]:
        return False
    cards = board(state)
    doomed, hits = foresee(cards, pending_fights(state), state.combat.dodged)
    for blocker in state.combat.blockers:
        held = [cards[attack.attacker] for attack in pending if attack.blocker == blocker]
        if held[1:] and (blocker in doomed or any({"breakthrough", "dodge"} & card.marks for card in held)):
            return True

    living = state.players[state.defender].living
    for summoner in living if living[1:] else ():  # What is meant for a Summoner who has died goes to the other.
        meant = [attack.attacker for attack in pending if attack.attacker in hits]
        meant = [id for id in meant if _named(pending, id) == summoner.id or "splash" in cards[id].marks]
        blows = [hits[id] for id in meant]
        if (
            len({(hits[id], "splash" in cards[id].marks) for id in meant}) > 1
            and sum(blows) - min(blows) >= summoner.life
        ):
            return True

    for attack in pending:
        for fallen in (cards[id] for id in (attack.attacker, attack.blocker) if id is not None and id in doomed):
            others = (id for other in pending if other is not attack for id in (other.attacker, other.blocker))
            if any(_leans_on(state, cards[id], fallen) for id in others if id is not None):
                return True
    return False


def _named(pending: Sequence[Attack], attacker: int) -> int | None:
    return next(attack.summoner for attack in pending if attack.attacker == attacker)


def _leans_on(state: Rise, card: Traits, fallen: Traits) -> bool:
    """Whether the going of `fallen` could change `card`."""
    if any(id == fallen.id for id, *_ in card.bonuses) or any(face in fallen.texts for _, face in card.grants):
        return True
    if card.seat != fallen.seat:
        return False
    counts = any(
        part.word == "number-of" for face in card.texts for rule in state.lookup(face).always for part in rule.walk()
    )
    heir = "exhumation" in fallen.marks and state.players[card.seat].coins >= fallen.worn.active["exhumation"]
    return counts or heir or "symbiosis" in card.marks & fallen.marks


async def _fight(state: Rise, attack: Attack) -> None:
    if (blocking := attack.blocker) is not None:
        await _dodge(state, attack.attacker, blocking)
        await _dodge(state, blocking, attack.attacker)
    cards, dodged = board(state), state.combat.dodged
    attack.fought = True
    if (attacker := cards.get(attack.attacker)) is None:
        return
    blocker = None if attack.blocker is None else cards[attack.blocker]
    through = gets_through(attacker, attack.blocked, 0 if blocker is None else blocker.defence)
    struck = []
    if blocker is not None:
        for card, other, damage in ((attacker, blocker, attacker.attack), (blocker, attacker, blow_back(blocker))):
            if card.id not in dodged:
                other.constant.damage += damage
                struck.append(other.id)
                names = {"cause": state.name(card.id), "card": state.name(other.id)}
                state.tell(text("rise.log.damage", **names, n=damage), card.id, other.id)
    if through is not None and attacker.id not in dodged:
        await _hit(state, attack, attacker, through)
    if fallen := [id for id in struck if board(state)[id].defence <= 0]:
        await destroy(state, fallen, "combat")


async def _dodge(state: Rise, id: int, opposing: int) -> None:
    cards = board(state)
    card, other = cards.get(id), cards.get(opposing)
    if card is None or other is None or "dodge" not in card.marks or "creature" not in other.sorts:
        return
    if not await gamble(state, card.seat, id, "dodge", card.worn.active["dodge"]):
        return
    state.combat.dodged.append(opposing)
    state.tell(text("rise.log.dodged", card=state.name(opposing)), opposing)
    carriers = {one.face: one.id for one in cards.values() if one.seat == card.seat and "disease" in one.marks}
    if fresh := [carrier for face, carrier in carriers.items() if face not in other.constant.diseases]:
        carrier = await pick(choice(state, card.seat, "spread", fresh, "dodge", card=state.name(opposing)))
        battlefield.infect(state, other, cards[carrier].face)
        await settle(state)


async def _hit(state: Rise, attack: Attack, attacker: Traits, damage: int) -> None:
    """Combat damage to a Summoner: what is too much for it is lost (RI-27)."""
    name, living = state.name(attacker.id), {one.id: one for one in state.players[state.defender].living}
    if "splash" in attacker.marks:
        struck = list(living)
    elif not damage:
        struck = list(living)[:1]
    elif attack.summoner is not None and attack.summoner in living and "advantage" not in attacker.marks:
        struck = [attack.summoner]
    else:
        chooser = (attacker.seat, "strike") if "advantage" in attacker.marks else (state.defender, "take")
        question = choice(state, *chooser, list(living), "RI-27", card=name, n=damage)
        question.amount = damage
        struck = [await pick(question)]
    for id in struck:
        wound(state, living[id], damage, name)
    check_winner(state)
    announce(state, "hits", attacker)


async def _after_combat(state: Rise) -> None:
    combat, cards = state.combat, board(state)
    for blocker in combat.blockers:
        if "iron-skin" in cards[blocker].marks:
            battlefield.add_charge(state, cards[blocker], 1, ":iron-skin")
    for attack in combat.attacks:
        attacker = cards[attack.attacker]
        if attack.blocked and "drain" in attacker.marks:
            battlefield.add_charge(state, attacker, 1, ":drain")
        if attack.blocker is not None and "bleed" in attacker.marks:
            battlefield.add_charge(state, cards[attack.blocker], -1, ":bleed")
    await settle(state)

    took_part = {state.active: combat.blockers.copy(), state.defender: [one.attacker for one in combat.attacks]}
    for seat in combat.possessing:
        cards = board(state)
        if prey := [id for id in took_part[seat] if cards[id].seat != seat and "creature" in cards[id].sorts]:
            taken = cards[await pick(choice(state, seat, "possess", prey, "possession"))]
            battlefield.change_sides(state, taken, "possessed")
            taken.constant.tilted = False
    state.combat = Combat()
    state.changed()
    state.open(Stage.SECOND)
    await settle(state)
