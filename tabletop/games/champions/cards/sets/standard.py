"""The Standard set."""

from tabletop.games.champions.cards.vocabulary import *


@revealed("01186")
async def advance(use: Use[Reveal]) -> None:
    await enemy_scheme(use.state, use.state.villain, use.seat)


# Assault
revealed("01187")(attack_or_surge)


@revealed("01188")
async def caught_off_guard(use: Use[Reveal]) -> None:
    cards = use.state.all((Kind.UPGRADE, Kind.SUPPORT), use.seat)
    use.event.surge |= not cards
    await discard_one(use, cards)


@revealed("01189")
async def gang_up(use: Use[Reveal]) -> None:
    await attack_or_surge(use)
    if use.is_hero:
        await activate_minions(use.state, use.seat, lambda: use.state.each(Kind.MINION, use.seat))


@revealed("01190")
async def shadow_of_the_past(use: Use[Reveal]) -> None:
    state, aside = use.state, use.state.players[use.seat].nemesis
    arrived = False
    for kind in (Kind.MINION, Kind.SIDE_SCHEME):
        for id in [id for id in aside if state.printed(id).kind is kind]:
            await reveal(state, id, state.order(use.seat)[0])
            arrived |= kind is Kind.MINION
    if aside:
        state.tell(text("champions.log.nemesis-joins", cards=state.names(aside)))
        state.encounter_deck += [take_out(state, id) for id in aside.copy()]
        shuffle(state, state.encounter_deck)
    use.event.surge |= not arrived
