"""The Standard set."""

from tabletop.engine.text import text
from tabletop.games.champions.cards.encounter_effects import lose_one
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import enemies
from tabletop.games.champions.rules.abilities import Use, revealed
from tabletop.games.champions.rules.encounters import reveal
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.piles import lift, shuffle


@revealed("01186")
async def advance(use: Use[Reveal]) -> None:
    await enemies.scheme(use.state, use.state.villain, use.seat)


@revealed("01187")
async def assault(use: Use[Reveal]) -> None:
    if use.is_hero:
        await enemies.attack(use.state, use.state.villain, use.seat)
    else:
        use.event.surge = True


@revealed("01188")
async def caught_off_guard(use: Use[Reveal]) -> None:
    cards = use.state.all((Kind.UPGRADE, Kind.SUPPORT), use.seat)
    use.event.surge |= not cards
    await lose_one(use, cards)


@revealed("01189")
async def gang_up(use: Use[Reveal]) -> None:
    await assault(use)
    if use.is_hero:
        await enemies.in_chosen_order(use.state, use.seat, lambda: use.state.each(Kind.MINION, use.seat))


@revealed("01190")
async def shadow_of_the_past(use: Use[Reveal]) -> None:
    state, aside = use.state, use.state.players[use.seat].nemesis
    arrived = False
    for kind in (Kind.MINION, Kind.SIDE_SCHEME):
        for id in [id for id in aside if state.printed(id).kind is kind]:
            await reveal(state, id, state.order(use.seat)[0])
            arrived |= kind is Kind.MINION
    if aside:
        state.tell(text("champions.log.nemesis", n=len(aside)))
        state.encounter_deck += [lift(state, id) for id in aside.copy()]
        shuffle(state, state.encounter_deck)
    use.event.surge |= not arrived
