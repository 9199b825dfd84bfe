"""Klaw's scenario."""

from tabletop.games.champions.cards.vocabulary import *


async def second_boost(use: Use[Activation]) -> None:
    use.event.extra_boosts += 1
    use.state.add_detail(text("champions.detail.extra-boost"))


for _stage in ("01113", "01114", "01115"):
    forced(_stage, ENEMY_ATTACKS, it_activates)(second_boost)
revealed("01114")(reveals_side_scheme("01127"))
revealed("01116a")(reveals_side_scheme("01125"))
revealed("01116b", "01117a")(discard_until_minion)

discardable_for("01118", ENERGY + MENTAL + PHYSICAL)


def _damaged_someone(use: Use[Activation]) -> bool:
    return it_activates(use) and any(hit.amount and use.state.has(hit.piece) for hit in use.event.hits)


@forced("01118", ENEMY_ATTACKED, _damaged_someone)
async def sonic_converter(use: Use[Activation]) -> None:
    await stun_the_damaged(use, use.event)


# Solid-Sound Body
discardable_for("01119", ENERGY + MENTAL + PHYSICAL)


@boost("01121")
async def weapons_runner(use: Use[Activation]) -> None:
    await put_minion(use, use.card, use.seat)


@revealed("01122")
async def klaws_vengeance(use: Use[Reveal]) -> None:
    async def add_threat(attack: Activation) -> None:
        await place_threat(use.state, use.state.main_scheme, min(attack.dealt, 1))

    if use.is_hero:
        await enemy_attack(use.state, use.state.villain, use.seat, add_threat)
    else:
        discard_at_random(use.state, use.seat)


@revealed("01123")
async def sonic_boom(use: Use[Reveal]) -> None:
    characters = use.state.all(FRIENDS, use.seat)
    await choose_one(use, spending(use, ENERGY + MENTAL + PHYSICAL), exhausting(use, "exhaust-all", characters))


@boost("01123")
async def sonic_boom_boost(use: Use[Activation]) -> None:
    async def exhaust_hero(attack: Activation) -> None:
        if use.is_hero and any(hit.dealt and hit.piece is use.you for hit in attack.hits):
            exhaust(use.state, [use.you])

    after_activation(use, exhaust_hero)


@revealed("01124")
async def sound_manipulation(use: Use[Reveal]) -> None:
    if use.is_hero:
        await deal_to(use, [use.you], 2)
        heal(use.state, use.state.villain, 2)
    else:
        heal_or_surge(use, 4)


# Defense Network, Illegal Arms Factory
revealed("01125", "01126")(more_threat_per_player)
# The "Immortal" Klaw
gives("01127", Stat.HIT_POINTS, lambda _, other: other.kind is Kind.VILLAIN, 10)
