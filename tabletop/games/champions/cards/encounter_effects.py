"""What many encounter cards do, and the choices that they force (MC-42)."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, about_cards
from tabletop.engine.text import Value, text
from tabletop.games.champions.cards.declaring import HERO, action, card, revealed
from tabletop.games.champions.cards.player_effects import deal_to
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules import damage, encounters, enemies, paying, piles, powers, statuses, threat
from tabletop.games.champions.rules.abilities import AnyUse, Cost, Effect, Run, Target, Use
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.prices import Fund, Price
from tabletop.games.champions.rules.questions import PHRASES, pick
from tabletop.games.champions.state import Activation, DelayedEffect, Piece
from tabletop.games.champions.terms import Does, Move, Status

SMALL_SETBACK, SETBACK, LARGE_SETBACK = 2, 4, 5
"""How bad the bots take a choice to be, in points of damage, where it has no figure of its own."""
VILLAIN = Target("enemy", lambda use: [use.state.villain_id])


class Choice(NamedTuple):
    option: Move
    run: Callable[[], Awaitable[object]]
    is_open: bool = True
    prepare: Callable[..., Awaitable[None]] | None = None
    """Asks further questions before anything happens. Its `follows` says if there was a choice to back out to."""


def choice(
    name: str, does: Does, amount: int, run: Callable[[], Awaitable[object]], *, is_open: bool = True, **values: Value
) -> Choice:
    """Its label is the message `champions.choice.<name>`."""
    label = text(f"champions.choice.{name}", n=amount, **values)
    return Choice(Move(name, label, does=does, amount=amount), run, is_open)


async def choose_one(use: AnyUse, *choices: Choice, seat: int | None = None) -> None:
    """With one choice open, nobody is asked; with none, nothing happens."""
    state, seat = use.state, use.seat if seat is None else seat
    open_choices = {one.option.id: one for one in choices if one.is_open and not state.players[seat].out}
    if not open_choices:
        return
    before, state.underway.showing = state.underway.showing, use.card
    prompt = text("champions.ask.choice", card=use.printed.title)
    options = [one.option for one in open_choices.values()]
    why_not = about_cards(PHRASES.refusing_all("buttons", "MC-42"))
    chosen = open_choices[(await unless_forced(Decision(seat, "choice", prompt, options, "MC-42", why_not))).id]
    if chosen.prepare is not None:
        await chosen.prepare(follows=len(open_choices) > 1)
    state.underway.showing = before
    await chosen.run()


def taking_damage(use: AnyUse, who: Piece | None, amount: int) -> Choice:
    run = partial(deal_to, use, [] if who is None else [who], amount)
    return choice("suffer", Does.TAKE_DAMAGE, amount, run, is_open=who is not None and amount > 0)


def placing_threat(use: AnyUse, scheme: Piece, amount: int) -> Choice:
    run = partial(threat.place_threat, use.state, scheme, amount)
    one = choice("threaten", Does.PLACE_THREAT, amount, run, card=scheme.name)
    one.option.targets = [scheme.id]
    return one


def getting_a_drone(use: AnyUse, seat: int) -> Choice:
    has_deck = bool(use.state.players[seat].deck)
    return choice("drone", Does.SETBACK, SMALL_SETBACK, partial(encounters.put_drone, use, seat), is_open=has_deck)


def spending(use: AnyUse, icons: str) -> Choice:
    state, seat, price = use.state, use.seat, Price(typed=icons)
    payment: list[Fund] = []

    async def prepare(*, follows: bool) -> None:
        payment.extend(await paying.choose_payment(state, seat, use.printed.title, price, follows=follows))

    async def run() -> None:
        paying.pay(state, seat, payment, price)

    affordable = paying.price_objection(paying.available_funds(state, seat), price) is None
    return choice("spend", Does.PAY, len(icons), run, is_open=affordable, icons=price.words)._replace(prepare=prepare)


def exhausting(use: AnyUse, name: str, pieces: Sequence[Piece]) -> Choice:
    async def run() -> None:
        statuses.exhaust(use.state, pieces)

    ready = sum(not piece.exhausted for piece in pieces)
    return choice(name, Does.SETBACK, ready, run, is_open=ready > 0)


def discarding_one(use: AnyUse, pieces: Sequence[Piece]) -> Choice:
    return choice("lose", Does.SETBACK, SETBACK, partial(discard_one, use, pieces), is_open=bool(pieces))


async def discard_one(use: AnyUse, pieces: Sequence[Piece]) -> None:
    if pieces:
        prompt, ids = text("champions.ask.lose", card=use.printed.title), [piece.id for piece in pieces]
        chosen = await pick(use.state, use.seat, prompt, ids, "MC-42", Does.LOSE_CARD)
        await damage.discard_from_play(use.state, use.state.pieces[chosen])


def obligation(key: str) -> Callable[[Callable[[Use[Reveal]], Choice]], None]:
    """Every obligation lets its alter-ego exhaust to remove it. The decorated function gives the other choice."""

    def register(otherwise: Callable[[Use[Reveal]], Choice]) -> None:
        @revealed(key)
        async def run(use: Use[Reveal]) -> None:
            state = use.state

            async def nothing() -> None:
                pass

            async def remove_it() -> None:
                statuses.exhaust(state, [use.you])
                state.tell(text("champions.log.removed", card=use.printed.title))
                piles.move(state, use.card, state.removed)

            if use.is_hero:
                flip = choice("flip", Does.CHANGE_FORM, 0, partial(powers.change_form, state, use.seat))
                await choose_one(use, flip, choice("stay", Does.SETBACK, 0, nothing))
            can_exhaust = not use.is_hero and not use.you.exhausted
            remove = choice("settle", Does.REMOVE_ENCOUNTER, 0, remove_it, is_open=can_exhaust, card=use.you.name)
            await choose_one(use, remove, otherwise(use))

    return register


def discardable_for(key: str, icons: str, host: Target = VILLAIN, *, exhaust_hero: bool = False) -> None:
    """An attachment that a hero can pay to discard."""
    card(key, host=host)

    @action(key, Effect(Does.REMOVE_ENCOUNTER), HERO, Cost(spend=icons, exhaust_hero=exhaust_hero))
    async def run(use: Use[None]) -> None:
        await damage.discard_from_play(use.state, use.this)


def largest_minion(eligible: Callable[[AnyUse, Piece], bool] = lambda use, minion: True) -> Target:
    """The minion with the most printed hit points."""

    def among(use: AnyUse) -> list[int]:
        sizes = {one.id: one.printed.hit_points or 0 for one in use.state.each(Kind.MINION) if eligible(use, one)}
        return [id for id, size in sizes.items() if size == max(sizes.values())]

    return Target("minion", among)


async def more_threat_per_player(use: Use[Reveal]) -> None:
    await threat.place_threat(use.state, use.this, len(use.state.players))


def reveals_side_scheme(key: str) -> Run[Reveal]:
    """Search for that side scheme, and reveal it."""

    async def run(use: Use[Reveal]) -> None:
        if (found := await encounters.search_encounters(use.state, use.seat, lambda card: card.key == key)) is not None:
            await encounters.reveal(use.state, found[0], use.seat, from_deck=found[1])

    return run


async def search_for_minion(use: AnyUse, wanted: Callable[[Printed], bool]) -> None:
    """Search for a minion, which engages you."""
    if (found := await encounters.search_encounters(use.state, use.state.order(use.seat)[0], wanted)) is not None:
        await encounters.put_minion(use, found[0], use.seat)


async def discard_until_minion(use: AnyUse, trait: str | None = None) -> None:
    found = piles.discard_encounters(use.state, lambda card: card.kind is Kind.MINION and trait in (None, *card.traits))
    if found is not None:
        await encounters.put_minion(use, found, use.state.first)


def heal_or_surge(use: Use[Reveal], amount: int) -> None:
    use.event.surge |= not statuses.heal(use.state, use.state.villain, amount)


async def attack_or_surge(use: Use[Reveal], *delayed: DelayedEffect) -> None:
    if use.is_hero:
        await enemies.enemy_attack(use.state, use.state.villain, use.seat, *delayed)
    else:
        use.event.surge = True


async def stun_the_damaged(use: AnyUse, attack: Activation) -> None:
    for hit in attack.hits:
        if hit.amount:
            statuses.give_status(use.state, hit.piece, Status.STUNNED)


async def villain_becomes_tough(use: AnyUse) -> None:
    statuses.give_status(use.state, use.state.villain, Status.TOUGH)


async def hurt_each_hero(use: AnyUse) -> None:
    await deal_to(use, use.state.heroes(), 1)


def it_activates(use: Use[Activation]) -> bool:
    """Whether the enemy that activates is this card, or the one that this card is attached to."""
    return use.event.enemy.id in (use.card, use.this.host)


def the_villain_activates(use: Use[Activation]) -> bool:
    return use.event.enemy is use.state.villain


def it_attacked_you(use: Use[Activation]) -> bool:
    """Nothing follows an attack for a player whom it eliminated (MC-8)."""
    return it_activates(use) and use.state.has(use.you)


def is_undefended(use: Use[Activation]) -> bool:
    return use.event.is_attack and not use.event.defended
