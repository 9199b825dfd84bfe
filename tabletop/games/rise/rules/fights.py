"""The fights, one by one, and what follows the Combat (RI-24, RI-26 to RI-28, RI-32 to RI-35)."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product

from tabletop.engine.decision import Role
from tabletop.engine.text import text
from tabletop.games.rise.cards.keywords import Mark
from tabletop.games.rise.rules import battlefield, telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.combat import pending_fights, rename_summoners
from tabletop.games.rise.rules.destruction import destroy, settle
from tabletop.games.rise.rules.fighters import blocker_damage, damage_through, predict_fights
from tabletop.games.rise.rules.leaving import check_losers
from tabletop.games.rise.rules.questions import button, choice, pause, pick, try_keyword
from tabletop.games.rise.rules.summoners import wound
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.state import Attack, Combat, Rise
from tabletop.games.rise.terms import Stage


async def resolve_fights(state: Rise) -> None:
    """Effects that the fights set off wait until the Combat is over."""
    with state.because(telling.COMBAT):
        await rename_summoners(state)
        await _fight_in_order(state)
        await _after_combat(state)


async def _fight_in_order(state: Rise) -> None:
    as_listed = False
    while pending := [attack for attack in state.combat.attacks if not attack.fought]:
        attack = pending[0]
        if not as_listed and len(pending) > 1 and _order_matters(state, pending):
            question = choice(state, state.active, "order", [one.attacker for one in pending], "RI-24")
            question.options = [*question.options, button("as-listed", Role.PASS)]
            chosen = await question
            as_listed = chosen.about is None
            attack = next((one for one in pending if one.attacker == chosen.about), attack)
        await _fight(state, attack)
        await settle(state)
        if attack.blocked and any(not one.fought for one in state.combat.attacks):
            await pause(state, text("rise.ask.fighting"), "RI-24")


def _order_matters(state: Rise, pending: Sequence[Attack]) -> bool:
    """Whether one fight can change another (RI-22)."""
    destroyed, hits = predict_fights(board(state), pending_fights(state), state.combat.dodged)
    return (
        _horde_makes_order_matter(state, pending, destroyed)
        or _a_summoner_may_die_midway(state, pending, hits)
        or _a_defender_may_leave_midway(state, pending, hits)
        or _a_loss_changes_another_fight(state, pending, destroyed)
    )


def _horde_makes_order_matter(state: Rise, pending: Sequence[Attack], destroyed: set[int]) -> bool:
    cards = board(state)
    for blocker in state.combat.blockers:
        held = [cards[attack.attacker] for attack in pending if attack.blocker == blocker]
        if held[1:] and (blocker in destroyed or any({"breakthrough", "dodge"} & card.marks for card in held)):
            return True
    return False


def _a_summoner_may_die_midway(state: Rise, pending: Sequence[Attack], hits: Mapping[int, int]) -> bool:
    """What is meant for a Summoner who has died goes to the other, so it matters which hits come first."""
    splashing = {id for id in hits if "splash" in board(state)[id].marks}
    for seat in state.combat.named_for:
        living = state.players[seat].living
        named = {one.attacker: one.summoner for one in pending if one.defender == seat and one.attacker in hits}
        for summoner in living if living[1:] else ():
            meant = [id for id in named if named[id] == summoner.id or id in splashing]
            damage, kinds_of_hit = [hits[id] for id in meant], {(hits[id], id in splashing) for id in meant}
            if len(kinds_of_hit) > 1 and sum(damage) - min(damage) >= summoner.life:
                return True
    return False


def _a_defender_may_leave_midway(state: Rise, pending: Sequence[Attack], hits: Mapping[int, int]) -> bool:
    """Their other fights would then not be fought, which matters if a card could fall in one (RI-44)."""
    cards = board(state)
    for seat in state.combat.named_for if len(state.players) > 2 and state.opponents(state.active)[1:] else ():
        theirs = [attack for attack in pending if attack.defender == seat]
        damage = sum(hits.get(one.attacker, 0) * (1 + ("splash" in cards[one.attacker].marks)) for one in theirs)
        life = sum(summoner.life for summoner in state.players[seat].summoners)
        if damage >= life and any(attack.blocker is not None for attack in theirs):
            return True
    return False


def _a_loss_changes_another_fight(state: Rise, pending: Sequence[Attack], destroyed: set[int]) -> bool:
    cards = board(state)
    fights = [[cards[id] for id in (attack.attacker, attack.blocker) if id is not None] for attack in pending]
    return any(
        lost.id in destroyed and _depends_on(state, card, lost)
        for fight, other_fight in permutations(fights, 2)
        for lost, card in product(fight, other_fight)
    )


def _depends_on(state: Rise, card: Traits, lost: Traits) -> bool:
    """Whether the loss of one card could change `card`."""
    if any(bonus.giver == lost.id for bonus in card.bonuses) or any(face in lost.texts for _, face in card.grants):
        return True
    if card.seat != lost.seat:
        return False
    parts = (part for face in card.texts for rule in state.catalogue[face].always for part in rule.walk())
    counts_cards = any(part.word == "number-of" for part in parts)
    may_be_charged = "exhumation" in lost.marks and state.players[card.seat].coins >= lost.acts_as.active["exhumation"]
    return counts_cards or may_be_charged or "symbiosis" in card.marks & lost.marks


async def _fight(state: Rise, attack: Attack) -> None:
    if (blocking := attack.blocker) is not None:
        await _dodge(state, attack.attacker, blocking)
        await _dodge(state, blocking, attack.attacker)
    cards, dodged = board(state), state.combat.dodged
    attack.fought = True
    if (attacker := cards.get(attack.attacker)) is None:
        return
    blocker = None if attack.blocker is None else cards[attack.blocker]
    through = damage_through(attacker, 0 if blocker is None else blocker.defence, blocked=attack.blocked)
    struck = []
    if blocker is not None:
        for card, other, damage in ((attacker, blocker, attacker.attack), (blocker, attacker, blocker_damage(blocker))):
            if card.id not in dodged:
                with state.because(telling.fighter(state, card.seat, card.id)):
                    battlefield.deal_damage(state, other, damage, telling.owned(state, card.id, card.seat))
                struck.append(other.id)
    if through is not None and attacker.id not in dodged:
        await _hit(state, attack, attacker, through)
    if defenceless := [id for id in struck if id in board(state) and board(state)[id].defence <= 0]:
        await destroy(state, defenceless, "combat")


async def _dodge(state: Rise, id: int, opposing: int) -> None:
    cards = board(state)
    card, other = cards.get(id), cards.get(opposing)
    if card is None or other is None:
        return
    may_dodge = "dodge" in card.marks and "creature" in other.sorts
    if not may_dodge or not await try_keyword(state, card, "dodge"):
        return
    state.combat.dodged.append(opposing)
    state.tell(
        text("rise.log.dodged", card=state.name(opposing)), opposing, changes=telling.status(state, opposing, "dodged")
    )
    carriers = {one.face: one.id for one in cards.values() if one.seat == card.seat and "disease" in one.marks}
    if fresh := [carrier for face, carrier in carriers.items() if face not in other.constant.diseases]:
        carrier = await pick(choice(state, card.seat, "spread", fresh, "dodge", card=state.name(opposing)))
        battlefield.infect(state, other, cards[carrier].face)
        await settle(state)


async def _hit(state: Rise, attack: Attack, attacker: Traits, damage: int) -> None:
    """Combat damage to a Summoner: what is too much for it is lost (RI-27)."""
    name, living = state.name(attacker.id), {one.id: one for one in state.players[attack.defender].living}
    if "splash" in attacker.marks:
        struck = list(living)
    elif not damage:
        struck = list(living)[:1]
    elif (
        meant := attack.sent_at if "advantage" in attacker.marks else attack.summoner
    ) is not None and meant in living:
        struck = [meant]
    else:
        chooser = (attacker.seat, "strike") if "advantage" in attacker.marks else (attack.defender, "take")
        question = choice(state, *chooser, list(living), "RI-27", card=name, n=damage)
        question.amount = damage
        struck = [await pick(question)]
    with state.because(telling.fighter(state, attacker.seat, attacker.id)):
        for id in struck:
            wound(state, living[id], damage, name)
    check_losers(state)
    trigger_effects(state, "hits", attacker)


async def _after_combat(state: Rise) -> None:
    combat, cards = state.combat, board(state)
    for blocker in combat.blockers:
        if "iron-skin" in cards[blocker].marks:
            _charge_for(state, cards[blocker], "iron-skin", cards[blocker], 1)
    for attack in combat.attacks:
        attacker = cards[attack.attacker]
        if attack.blocked and "drain" in attacker.marks:
            _charge_for(state, attacker, "drain", attacker, 1)
        if attack.blocker is not None and "bleed" in attacker.marks:
            _charge_for(state, attacker, "bleed", cards[attack.blocker], -1)
    await settle(state)

    for seat in combat.possessing:
        cards, fought = board(state), combat.attackers + combat.blockers
        if creatures := [id for id in fought if cards[id].seat != seat and "creature" in cards[id].sorts]:
            taken = cards[await pick(choice(state, seat, "possess", creatures, "possession"))]
            battlefield.change_sides(state, taken, seat, "possessed")
            state.alter(taken.id, tilted=False)
    state.combat = Combat()
    state.open(Stage.SECOND)
    await settle(state)


def _charge_for(state: Rise, giver: Traits, keyword: Mark, card: Traits, amount: int) -> None:
    with state.because(telling.keyword_of(state, giver.seat, giver.id, keyword)):
        battlefield.add_charge(state, card, amount, f":{keyword}")
