"""Ultron's scenario (MC-44)."""

from tabletop.games.champions.cards.vocabulary import *


def _drones(state: Battle, seat: int | None = None) -> list[Piece]:
    return state.each(Kind.MINION, seat, "drone")


@forced("01134", ENEMY_ATTACKED, it_attacked_you)
async def ultron_one(use: Use[Activation]) -> None:
    await choose_one(use, placing_threat(use, use.state.main_scheme, 1), getting_a_drone(use, use.seat))


async def you_get_a_drone(use: AnyUse) -> None:
    await put_drone(use, use.seat)


forced("01135", ENEMY_ATTACKS, it_activates)(you_get_a_drone)
# Advanced Ultron Drone
forced("01143", WHEN_DEFEATED, it_is_this)(you_get_a_drone)


def _swarm(state: Battle, ultron: Piece) -> int:
    attacks = (one for one in state.underway.activations if one.enemy is ultron and one.is_attack)
    return sum(len(_drones(state, attack.first_seat)) for attack in attacks)


gives("01135", Stat.ATTACK, itself, _swarm)

gives("01136", (Stat.ATTACK, Stat.HIT_POINTS), lambda _, other: "drone" in other.printed.traits)
card("01136", immune=lambda state, source: bool(_drones(state)))
revealed("01136")(reveals_side_scheme("01150"))


@revealed("01137a")
async def the_crimson_cowl(use: Use[Reveal]) -> None:
    if (found := await search_encounters(use.state, use.seat, lambda card: card.key == "01140")) is not None:
        enter_play(use.state, found[0], None)


@revealed("01137b", "01138a", "01139a", "01144a", "01144b", "01144c")
async def everyone_gets_a_drone(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        await put_drone(use, seat)


@forced("01138b", ESCALATED)
async def assault_on_norad(use: Use[PieceEvent]) -> None:
    for seat in use.state.order():
        if use.this.face == "01138b":
            await choose_one(use, placing_threat(use, use.this, 2), getting_a_drone(use, seat), seat=seat)


# Countdown to Oblivion
card("01139b", threat_cannot_be_removed=True)

discardable_for("01141", MENTAL * 2, exhaust_hero=True)


@forced("01141", ENEMY_SCHEMED, lambda use: it_activates(use) and bool(use.state.each(Kind.SIDE_SCHEME)))
async def program_transmitter(use: Use[Activation]) -> None:
    for scheme in use.state.each(Kind.SIDE_SCHEME):
        await place_threat(use.state, scheme, 1)


# Upgraded Drones
discardable_for("01142", ENERGY + MENTAL + PHYSICAL, in_play("enemy", (Kind.ENVIRONMENT,)))
gives("01142", (Stat.ATTACK, Stat.HIT_POINTS), lambda _, other: other.face == DRONE)


async def android_efficiency_boost(icon: str, use: Use[Activation]) -> None:
    await choose_one(use, spending(use, icon), getting_a_drone(use, use.seat))


for _key, _icon in {"01144a": ENERGY, "01144b": MENTAL, "01144c": PHYSICAL}.items():
    boost(_key)(partial(android_efficiency_boost, _icon))


@revealed("01145")
async def rage_of_ultron(use: Use[Reveal]) -> None:
    if (activation := await activate(use.state, use.state.villain, use.seat)) is not None:
        discard_from_deck(use.state, use.seat, activation.dealt + activation.placed)


@revealed("01146")
async def repair_sequence(use: Use[Reveal]) -> None:
    heal_or_surge(use, 2 * len(_drones(use.state, use.seat)))


@boost("01146")
async def repair_sequence_boost(use: Use[Activation]) -> None:
    heal(use.state, use.state.villain, len(_drones(use.state, use.seat)))


@revealed("01147")
async def swarm_attack(use: Use[Reveal]) -> None:
    drones = _drones(use.state, use.seat) if use.is_hero else []
    if not await activate_minions(use.state, use.seat, drones.copy):
        await put_drone(use, use.seat)


@revealed("01148")
async def drone_factory(use: Use[Reveal]) -> None:
    await everyone_gets_a_drone(use)
    await place_threat(use.state, use.this, len(_drones(use.state)))


@revealed("01149")
async def invasive_ai(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        discard_from_deck(use.state, seat, 3)


@revealed("01150")
async def ultrons_imperative(use: Use[Reveal]) -> None:
    for _ in range(2):
        await put_drone(use, use.state.first)
