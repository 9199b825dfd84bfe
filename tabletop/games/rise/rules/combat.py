"""Declaring attackers and blockers, and naming the Summoners that are hit (RI-16, RI-22, RI-24 to RI-27, RI-43)."""

from collections.abc import Mapping, Sequence

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Option, Refusal, Role, about_cards
from tabletop.engine.text import joined, player, text
from tabletop.games.rise.rules import fighters, questions, telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.fighters import Fight
from tabletop.games.rise.rules.questions import (
    Attacking,
    Blocking,
    Use,
    button,
    card_option,
    choice,
    label,
    passing,
    refusal,
)
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.rules.uses import could_explode
from tabletop.games.rise.state import Attack, Rise
from tabletop.games.rise.terms import Stage

Blocks = Mapping[int, int]
"""Each blocked attacker's blocker."""


def is_new(state: Rise, card: Traits) -> bool:
    """Whether it has only just arrived, and that keeps it from attacking (RI-16, RI-39)."""
    return card.constant.arrived == state.turn and ("velocity" not in card.marks or card.constant.cloned)


def cannot_attack(state: Rise, id: int) -> Refusal | None:
    card = board(state).get(id)
    if card is None or card.seat != state.active:
        return refusal("attack-with-yours", "RI-24")
    unfit = _unfit_to_attack(state, card)
    return None if unfit is None else refusal(*unfit, card=state.name(id))


def _unfit_to_attack(state: Rise, card: Traits) -> tuple[str, str] | None:
    """The reason and the rule."""
    if "fighter" not in card.sorts:
        return "no-fighter", "RI-24"
    if card.constant.tilted:
        return ("tilted", "RI-24") if "creature" in card.sorts else ("tilted-door", "RI-18")
    if is_new(state, card):
        return "new", "RI-16"
    return ("cannot-attack", "RI-24") if "attack" in card.bans else None


def able_attackers(state: Rise) -> list[int]:
    active = state.active
    return [card.id for card in board(state).values() if card.seat == active and not _unfit_to_attack(state, card)]


def attack_options(state: Rise) -> list[Option]:
    return [card_option(state, "attack", id, Role.PICK) for id in able_attackers(state)]


async def declare_attackers(state: Rise) -> None:
    seat, attacks = state.active, await _pick_attackers(state)
    if not attacks:
        state.open(Stage.ATTACKING if could_explode(state) else Stage.SECOND)
        return
    combat = state.combat
    combat.attacks = attacks
    for id in (attackers := combat.attackers):
        state.alter(id, tilted=True)
    state.open(Stage.ATTACKING)
    if len(state.players) == 2:
        said = text("rise.log.attack", player=player(seat), cards=[state.name(id) for id in attackers])
    else:
        fronts = [
            text("rise.detail.front", player=player(other), cards=[state.name(id) for id in ids])
            for other in state.opponents(seat)
            if (ids := combat.attackers_at(other))
        ]
        said = text("rise.detail.attack", player=player(seat), fronts=joined(fronts, "rise.join.semicolons"))
    state.announce(telling.move_of(seat, "phase.4"), said, *attackers)
    await _join_combat(state, attackers, "attacks")


async def _pick_attackers(state: Rise) -> list[Attack]:
    seat, able, picked = state.active, attack_options(state), dict[int, int | None]()
    why = about_cards(lambda id: cannot_attack(state, id))
    while able:
        options = [option for option in able if option.about not in picked]
        closing = [questions.PHRASES.done("attack", len(picked)) if picked else passing("no-attack")]
        if options[1:]:
            closing.append(button("all", Role.DONE, n=len(able)))
        prompt, pacing = text("rise.ask.attack"), ALWAYS_ASKED if options else FOREGONE
        chosen = await Attacking(
            seat, "attack", prompt, options + closing, "RI-24", why, follows=bool(picked), pacing=pacing, sent=picked
        )
        if chosen.role is Role.PICK or chosen.id == "all":
            ids = [option.card for option in options] if chosen.id == "all" else [chosen.card]
            picked = picked | dict.fromkeys(ids, await _send(state, ids, picked) if len(state.players) > 2 else None)
        if chosen.role is not Role.PICK:
            break
    return [_attack(state, option.card, picked[option.card]) for option in able if option.card in picked]


async def _send(state: Rise, ids: Sequence[int], sent: Mapping[int, int | None]) -> int | None:
    """The Summoner that the attackers are sent at. With one opponent, nothing is asked (RI-43)."""
    if not (opponents := state.opponents(state.active))[1:]:
        return None
    options = [
        Option(
            card_option(state, "send", one.id).id, label("send", player=player(seat), card=state.name(one.id)), one.id
        )
        for seat in opponents
        for one in state.players[seat].living
    ]
    prompt = text("rise.ask.send", card=state.name(ids[0]), n=len(ids))
    why = questions.PHRASES.refusing_all("send", "RI-43")
    return (
        await Attacking(state.active, "send", prompt, options, "RI-43", why, follows=True, sent=sent, sending=ids)
    ).card


def _attack(state: Rise, id: int, summoner: int | None) -> Attack:
    return Attack(id, state.after(state.active) if summoner is None else state.cards[summoner].owner, summoner)


async def _join_combat(state: Rise, ids: Sequence[int], event: str) -> None:
    """The cards' Effects are set off, and Possession is offered if there is any creature that it could take."""
    cards = board(state)
    for id in ids:
        trigger_effects(state, event, cards[id])
    for card in (cards[id] for id in ids if "possession" in cards[id].marks):
        opposed = any(other.seat != card.seat and "creature" in other.sorts for other in cards.values())
        if opposed and await questions.try_keyword(state, card, "possession"):
            state.combat.possessing.append(card.seat)


def cannot_block(state: Rise, seat: int, id: int, blocks: Blocks) -> Refusal | None:
    """Why the card can block none of the attackers of `seat`."""
    card = board(state).get(id)
    if card is None or card.seat != seat:
        return refusal("block-with-yours", "RI-24")
    if "fighter" not in card.sorts:
        why, rule = "no-fighter", "RI-24"
    elif card.constant.tilted:
        why, rule = "tilted", "RI-24"
    elif "shadow" in card.marks:
        why, rule = "cannot-block", "shadow"
    elif card.constant.diverted:
        why, rule = "cannot-block", "diversion"
    elif "block" in card.bans:
        why, rule = "cannot-block", "RI-24"
    else:
        attackers = state.combat.attackers_at(seat)
        refusals = [_cannot_meet(state, card, attacker, blocks) for attacker in attackers]
        return refusals[0] if refusals and all(refusals) else None
    return refusal(why, rule, card=state.name(id))


def _cannot_block_attacker(state: Rise, blocker: Traits, id: int, blocks: Blocks) -> Refusal | None:
    if id not in state.combat.attackers_at(blocker.seat):
        return (
            refusal("attacks-another", "RI-43") if id in state.combat.attackers else refusal("not-attacking", "RI-24")
        )
    return _cannot_meet(state, blocker, id, blocks)


def _cannot_meet(state: Rise, blocker: Traits, id: int, blocks: Blocks) -> Refusal | None:
    """Why it cannot block a card that is attacking its player."""
    if (rule := fighters.evasion(board(state)[id], blocker)) is not None:
        return refusal(rule, rule, attacker=state.name(id), card=state.name(blocker.id))
    return refusal("one-blocker", "RI-32") if id in blocks else None


def block_options(state: Rise, seat: int, blocks: Blocks) -> list[Option]:
    free = (constant.id for constant in state.players[seat].field if constant.id not in blocks.values())
    return [card_option(state, "block", id, Role.PICK) for id in free if not cannot_block(state, seat, id, blocks)]


async def declare_blockers(state: Rise, seat: int, blocker: int | None, *, undoable: bool) -> None:
    """`blocker` is the first that the defender has picked, or None if they have passed."""
    blocks = dict[int, int]()
    why = about_cards(lambda id: cannot_block(state, seat, id, blocks))
    while blocker is not None:
        await _pick_attackers_for(state, board(state)[blocker], blocks)
        options = [*block_options(state, seat, blocks), questions.PHRASES.done("block", len(blocks))]
        prompt, pacing = text("rise.ask.block"), ALWAYS_ASKED if options[1:] else FOREGONE
        chosen = await Blocking(
            seat, "block", prompt, options, "RI-24", why, follows=True, pacing=pacing, blocks=dict(blocks)
        )
        blocker = chosen.card if chosen.role is Role.PICK else None

    combat = state.combat
    named = await _ask_summoners(state, seat, fighters.fights_of(combat.attackers_at(seat), blocks), follows=undoable)
    combat.blockers += (blockers := list(dict.fromkeys(blocks.values())))
    with state.because(telling.routine(seat, "word.defence")):
        for attack in (attack for attack in combat.attacks if attack.defender == seat):
            attack.blocker, attack.blocked = blocks.get(attack.attacker), attack.attacker in blocks
            if attack.blocker is not None:
                card, attacker = (
                    telling.owned(state, attack.blocker, seat),
                    telling.owned(state, attack.attacker, state.active),
                )
                state.tell(text("rise.log.blocks", card=card, attacker=attacker), attack.blocker)
        if not blocks:
            state.tell(text("rise.log.no-block", player=player(seat)))
        _name_summoners(state, seat, named)
        if all(attack.defender in combat.named_for for attack in combat.attacks):
            state.open(Stage.BLOCKED)
        else:
            state.priority = state.after(seat)
        await _join_combat(state, blockers, "blocks")


async def _pick_attackers_for(state: Rise, blocker: Traits, blocks: dict[int, int]) -> None:
    """The blocker takes one attacker or, with Horde, as many as it has room for."""
    cards, held = board(state), list[Traits]()
    why = about_cards(lambda id: _cannot_block_attacker(state, blocker, id, blocks))
    coming = state.combat.attackers_at(blocker.seat)
    while fighters.can_block_another(blocker, held) and (
        free := [id for id in coming if not _cannot_meet(state, blocker, id, blocks)]
    ):
        id = free[0]
        if held or free[1:]:
            options = [card_option(state, "against", id) for id in free] + [button("enough")] * bool(held)
            prompt = text("rise.ask.against-more" if held else "rise.ask.against", card=state.name(blocker.id))
            rule, use = "horde" if held else "RI-24", Use("block", blocker.id)
            chosen = await Blocking(
                blocker.seat, "against", prompt, options, rule, why, follows=True, use=use, blocks=dict(blocks)
            )
            if chosen.about is None:
                return
            id = chosen.card
        blocks[id] = blocker.id
        held.append(cards[id])


def pending_fights(state: Rise, defender: int | None = None) -> list[Fight]:
    """Of one defender, or of all."""
    pending = (one for one in state.combat.attacks if not one.fought and defender in (None, one.defender))
    return [Fight(one.attacker, one.blocker, one.blocked) for one in pending]


def _damage_and_lives(state: Rise, seat: int) -> list[int]:
    """All that the defender's naming of Summoners rests on."""
    cards = board(state)
    figures = [summoner.life for summoner in state.players[seat].summoners]
    for id, hit in fighters.predict_fights(cards, pending_fights(state, seat)).hits.items():
        figures += id, hit, int(fighters.is_named_by_defender(cards[id], hit))
    return figures


async def _ask_summoners(state: Rise, seat: int, fights: Sequence[Fight], *, follows: bool) -> dict[int, int]:
    """For each attacker that will hit, the Summoner that takes it (RI-27)."""
    cards, named = board(state), dict[int, int]()
    living = [summoner.id for summoner in state.players[seat].living]
    predicted = fighters.predict_fights(cards, fights).hits
    hits = {id: hit for id, hit in predicted.items() if fighters.is_named_by_defender(cards[id], hit)}
    blocks = {fight.attacker: fight.blocker for fight in fights if fight.blocker is not None}
    for id, hit in hits.items() if living[1:] else ():
        asked = choice(state, seat, "take", living, "RI-27", card=state.name(id), n=hit)
        options, rest = list(asked.options), [other for other in hits if other not in named]
        for summoner in living if rest[1:] else ():
            said = label("all-on", card=state.name(summoner), n=sum(hits[other] for other in rest))
            options.append(Option(f"all-on:{state.cards[summoner].face}.{summoner}", said))
        question = Blocking(seat, "take", asked.prompt, options, "RI-27", asked.objection)
        question.follows = follows or bool(named)
        question.use, question.amount, question.blocks, question.named = Use("hit", id), hit, blocks, dict(named)
        chosen = await question
        if chosen.about is None:
            return named | dict.fromkeys(rest, living[options.index(chosen) - len(living)])
        named[id] = chosen.card
    return named


def _name_summoners(state: Rise, seat: int, named: Mapping[int, int]) -> None:
    for attack in state.combat.attacks:
        if attack.defender == seat:
            attack.summoner = named.get(attack.attacker)
    for summoner in dict.fromkeys(named.values()):
        names = [state.name(id) for id in named if named[id] == summoner]
        state.tell(text("rise.log.named", summoner=state.name(summoner), cards=names), summoner)
    state.combat.named_for[seat] = _damage_and_lives(state, seat)


async def rename_summoners(state: Rise) -> None:
    """A defender is asked again only if a response has changed the Combat (RI-22)."""
    for seat, figures in state.combat.named_for.items():
        if figures != _damage_and_lives(state, seat):
            _name_summoners(state, seat, await _ask_summoners(state, seat, pending_fights(state, seat), follows=False))
