"""What many encounter cards do, and the choices that they force (MC-42)."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.engine.decision import Decision, about_cards
from tabletop.engine.text import Value, text
from tabletop.games.champions.cards.player_effects import damage
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules import statuses
from tabletop.games.champions.rules.abilities import (
    HERO,
    AnyUse,
    Cost,
    Effect,
    Run,
    Target,
    Use,
    action,
    card,
    revealed,
)
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.encounters import put_drone, put_minion, reveal, search_encounters
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.paying import Fund, Price, can_pay, choose_payment, funds, pay
from tabletop.games.champions.rules.piles import discard_encounters, move
from tabletop.games.champions.rules.powers import change_form
from tabletop.games.champions.rules.questions import no, pick
from tabletop.games.champions.rules.threat import place_threat
from tabletop.games.champions.state import Activation, Piece
from tabletop.games.champions.terms import Does, Move, Status

VILLAIN = Target("enemy", lambda use: [use.state.villain_id])


class Choice(NamedTuple):
    option: Move
    run: Callable[[], Awaitable[object]]
    open: bool = True
    prepare: Callable[[bool], Awaitable[None]] | None = None
    """Further questions, before anything happens. It is told whether there was a choice to back out to."""


def choice(
    name: str, does: Does, amount: int, run: Callable[[], Awaitable[object]], open: bool = True, **values: Value
) -> Choice:
    """Its label is the message `champions.choice.<name>`."""
    label = text(f"champions.choice.{name}", n=amount, **values)
    return Choice(Move(name, label, does=does, amount=amount), run, open)


async def either(use: AnyUse, *choices: Choice, seat: int | None = None) -> None:
    """With one choice open, nobody is asked; with none, nothing happens."""
    state, seat = use.state, use.seat if seat is None else seat
    open = {one.option.id: one for one in choices if one.open and not state.players[seat].out}
    if not open:
        return
    before, state.moment.showing = state.moment.showing, use.card
    chosen = next(iter(open.values()))
    if len(open) > 1:
        prompt, options = text("champions.ask.choice", card=use.printed.title), [one.option for one in open.values()]
        why = about_cards(lambda _: no("buttons", "MC-42"))
        chosen = open[(await Decision(seat, "choice", prompt, options, "MC-42", why)).id]
    if chosen.prepare is not None:
        await chosen.prepare(len(open) > 1)
    state.moment.showing = before
    await chosen.run()


def suffering(use: AnyUse, who: Piece | None, amount: int) -> Choice:
    pieces = [] if who is None else [who]
    return choice("suffer", Does.SUFFER, amount, partial(damage, use, pieces, amount), bool(pieces and amount))


def threatening(use: AnyUse, scheme: Piece, amount: int) -> Choice:
    one = choice("threaten", Does.THREATEN, amount, partial(place_threat, use.state, scheme, amount), card=scheme.name)
    one.option.targets = [scheme.id]
    return one


def getting_a_drone(use: AnyUse, seat: int) -> Choice:
    return choice("drone", Does.SETBACK, 2, partial(put_drone, use, seat), bool(use.state.players[seat].deck))


def spending(use: AnyUse, icons: str) -> Choice:
    state, seat, price = use.state, use.seat, Price(typed=icons)

    payment: list[Fund] = []

    async def prepare(follows: bool) -> None:
        payment.extend(await choose_payment(state, seat, use.printed.title, price, follows=follows))

    async def run() -> None:
        pay(state, seat, payment, price)

    one = choice("spend", Does.PAY, len(icons), run, can_pay(funds(state, seat), price), icons=price.words)
    return one._replace(prepare=prepare)


def exhausting(use: AnyUse, name: str, pieces: Sequence[Piece]) -> Choice:
    async def run() -> None:
        statuses.exhaust(use.state, pieces)

    ready = sum(not piece.exhausted for piece in pieces)
    return choice(name, Does.SETBACK, ready, run, ready > 0)


def losing(use: AnyUse, pieces: Sequence[Piece]) -> Choice:
    return choice("lose", Does.SETBACK, 4, partial(lose_one, use, pieces), bool(pieces))


async def lose_one(use: AnyUse, pieces: Sequence[Piece]) -> None:
    if pieces:
        prompt, ids = text("champions.ask.lose", card=use.printed.title), [piece.id for piece in pieces]
        await discard_from_play(
            use.state, use.state.pieces[await pick(use.state, use.seat, prompt, ids, "MC-42", Does.LOSE)]
        )


def obligation(key: str) -> Callable[[Callable[[Use[Reveal]], Choice]], None]:
    """All five begin alike. The function gives the other choice."""

    def register(otherwise: Callable[[Use[Reveal]], Choice]) -> None:
        @revealed(key)
        async def run(use: Use[Reveal]) -> None:
            state = use.state

            async def nothing() -> None:
                pass

            async def settle_it() -> None:
                statuses.exhaust(state, [use.you])
                state.tell(text("champions.log.removed", card=use.printed.title))
                move(state, use.card, state.removed)

            if use.is_hero:
                flip = choice("flip", Does.FLIP, 0, partial(change_form, state, use.seat))
                await either(use, flip, choice("stay", Does.SETBACK, 0, nothing))
            free = not use.is_hero and not use.you.exhausted
            await either(use, choice("settle", Does.RID, 0, settle_it, free, card=use.you.name), otherwise(use))

    return register


def removable(key: str, icons: str, host: Target = VILLAIN, *, exhaust_hero: bool = False) -> None:
    """An attachment that a hero can pay to discard."""
    card(key, host=host)

    @action(key, Effect(Does.RID), HERO, Cost(spend=icons, exhaust_hero=exhaust_hero))
    async def run(use: Use[None]) -> None:
        await discard_from_play(use.state, use.this)


def toughest_minion(eligible: Callable[[AnyUse, Piece], bool] = lambda use, minion: True) -> Target:
    def among(use: AnyUse) -> list[int]:
        sizes = {one.id: one.printed.hit_points or 0 for one in use.state.each(Kind.MINION) if eligible(use, one)}
        return [id for id, size in sizes.items() if size == max(sizes.values())]

    return Target("minion", among)


async def more_threat_per_player(use: Use[Reveal]) -> None:
    await place_threat(use.state, use.this, len(use.state.players))


def calls_up(key: str) -> Run[Reveal]:
    """Search for that side scheme, and reveal it."""

    async def run(use: Use[Reveal]) -> None:
        if (found := await search_encounters(use.state, use.seat, lambda card: card.key == key)) is not None:
            await reveal(use.state, found[0], use.seat, from_deck=found[1])

    return run


async def summon(use: AnyUse, wanted: Callable[[Printed], bool]) -> None:
    """Search for a minion, which engages you."""
    if (found := await search_encounters(use.state, use.state.order(use.seat)[0], wanted)) is not None:
        await put_minion(use, found[0], use.seat)


async def dig_for_minion(use: AnyUse, trait: str | None = None) -> None:
    found = discard_encounters(use.state, lambda card: card.kind is Kind.MINION and trait in (None, *card.traits))
    if found is not None:
        await put_minion(use, found, use.state.first)


def heal_or_surge(use: Use[Reveal], amount: int) -> None:
    use.event.surge |= not statuses.heal(use.state, use.state.villain, amount)


def stun_the_damaged(use: AnyUse, attack: Activation) -> None:
    for hit in attack.hits:
        if hit.amount:
            statuses.give(use.state, hit.piece, Status.STUNNED)


async def villain_becomes_tough(use: AnyUse) -> None:
    statuses.give(use.state, use.state.villain, Status.TOUGH)


async def hurt_each_hero(use: AnyUse) -> None:
    await damage(use, use.state.heroes(), 1)


def it_activates(use: Use[Activation]) -> bool:
    """This enemy, or the one that this card is attached to."""
    return use.event.enemy.id in (use.card, use.this.host)


def it_attacked_you(use: Use[Activation]) -> bool:
    """And you are still in the game (MC-8)."""
    return it_activates(use) and use.state.has(use.you)


def is_undefended(use: Use[Activation]) -> bool:
    return use.event.attack and not use.event.defended
