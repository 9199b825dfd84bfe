"""Ultron's scenario (MC-44)."""

from functools import partial

from tabletop.games.champions.cards.encounter_effects import (
    calls_up,
    either,
    getting_a_drone,
    heal_or_surge,
    it_activates,
    it_attacked_you,
    removable,
    spending,
    threatening,
)
from tabletop.games.champions.cards.player_effects import in_play, it_is_this
from tabletop.games.champions.printed import DRONE, ENERGY, MENTAL, PHYSICAL, Kind, Stat
from tabletop.games.champions.rules import enemies, statuses
from tabletop.games.champions.rules.abilities import (
    ATTACKS,
    ENEMY_ATTACKED,
    ENEMY_SCHEMED,
    ESCALATED,
    FALLS,
    AnyUse,
    Use,
    boost,
    card,
    forced,
    gives,
    itself,
    revealed,
)
from tabletop.games.champions.rules.encounters import put_drone, search_encounters
from tabletop.games.champions.rules.events import Deed, Reveal
from tabletop.games.champions.rules.piles import enter_play, mill
from tabletop.games.champions.rules.threat import place_threat
from tabletop.games.champions.state import Activation, Battle, Piece


def _drones(state: Battle, seat: int | None = None) -> list[Piece]:
    return state.each(Kind.MINION, seat, "drone")


@forced("01134", ENEMY_ATTACKED, it_attacked_you)
async def ultron_one(use: Use[Activation]) -> None:
    await either(use, threatening(use, use.state.main_scheme, 1), getting_a_drone(use, use.seat))


async def you_get_a_drone(use: AnyUse) -> None:
    await put_drone(use, use.seat)


forced("01135", ATTACKS, it_activates)(you_get_a_drone)
# Advanced Ultron Drone
forced("01143", FALLS, it_is_this)(you_get_a_drone)


def _swarm(state: Battle, ultron: Piece) -> int:
    attacks = (one for one in state.moment.activations if one.enemy is ultron and one.attack)
    return sum(len(_drones(state, attack.first)) for attack in attacks)


gives("01135", Stat.ATTACK, itself, _swarm)

gives("01136", (Stat.ATTACK, Stat.HIT_POINTS), lambda _, other: "drone" in other.printed.traits)
card("01136", immune=lambda state, source: bool(_drones(state)))
revealed("01136")(calls_up("01150"))


@revealed("01137a")
async def the_crimson_cowl(use: Use[Reveal]) -> None:
    if (found := await search_encounters(use.state, use.seat, lambda card: card.key == "01140")) is not None:
        enter_play(use.state, found[0], None)


@revealed("01137b", "01138a", "01139a", "01144a", "01144b", "01144c")
async def everyone_gets_a_drone(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        await put_drone(use, seat)


@forced("01138b", ESCALATED)
async def assault_on_norad(use: Use[Deed]) -> None:
    for seat in use.state.order():
        if use.this.face == "01138b":
            await either(use, threatening(use, use.this, 2), getting_a_drone(use, seat), seat=seat)


# Countdown to Oblivion
card("01139b", keeps_threat=True)

removable("01141", MENTAL * 2, exhaust_hero=True)


@forced("01141", ENEMY_SCHEMED, lambda use: it_activates(use) and bool(use.state.each(Kind.SIDE_SCHEME)))
async def program_transmitter(use: Use[Activation]) -> None:
    for scheme in use.state.each(Kind.SIDE_SCHEME):
        await place_threat(use.state, scheme, 1)


# Upgraded Drones
removable("01142", ENERGY + MENTAL + PHYSICAL, in_play("enemy", (Kind.ENVIRONMENT,)))
gives("01142", (Stat.ATTACK, Stat.HIT_POINTS), lambda _, other: other.face == DRONE)


async def android_efficiency_boost(icon: str, use: Use[Activation]) -> None:
    await either(use, spending(use, icon), getting_a_drone(use, use.seat))


for _key, _icon in {"01144a": ENERGY, "01144b": MENTAL, "01144c": PHYSICAL}.items():
    boost(_key)(partial(android_efficiency_boost, _icon))


@revealed("01145")
async def rage_of_ultron(use: Use[Reveal]) -> None:
    if (activation := await enemies.activate(use.state, use.state.villain, use.seat)) is not None:
        mill(use.state, use.seat, activation.dealt + activation.placed)


@revealed("01146")
async def repair_sequence(use: Use[Reveal]) -> None:
    heal_or_surge(use, 2 * len(_drones(use.state, use.seat)))


@boost("01146")
async def repair_sequence_boost(use: Use[Activation]) -> None:
    statuses.heal(use.state, use.state.villain, len(_drones(use.state, use.seat)))


@revealed("01147")
async def swarm_attack(use: Use[Reveal]) -> None:
    drones = _drones(use.state, use.seat) if use.is_hero else []
    if not await enemies.in_chosen_order(use.state, use.seat, drones.copy):
        await put_drone(use, use.seat)


@revealed("01148")
async def drone_factory(use: Use[Reveal]) -> None:
    await everyone_gets_a_drone(use)
    await place_threat(use.state, use.this, len(_drones(use.state)))


@revealed("01149")
async def invasive_ai(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        mill(use.state, seat, 3)


@revealed("01150")
async def ultrons_imperative(use: Use[Reveal]) -> None:
    for _ in range(2):
        await put_drone(use, use.state.first)
