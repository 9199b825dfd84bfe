"""Iron Man, his obligation and Whiplash."""

from tabletop.games.champions.cards.encounter_effects import (
    Choice,
    either,
    exhausting,
    is_undefended,
    lose_one,
    losing,
    more_threat_per_player,
    obligation,
    suffering,
)
from tabletop.games.champions.cards.player_effects import (
    SCHEME,
    an_enemy_can_be_damaged,
    attack,
    damage,
    hit_each_enemy,
    in_play,
    is_aerial,
    keep_one,
    lasts_the_phase,
    readies,
    strike,
    thwart,
)
from tabletop.games.champions.printed import ENERGY, IDENTITIES, MENTAL, SCHEMES, Kind, Stat
from tabletop.games.champions.rules.abilities import (
    ALTER_EGO,
    EXHAUST,
    HERO,
    ONCE_A_ROUND,
    AnyUse,
    Cost,
    Effect,
    Generator,
    Label,
    Use,
    action,
    boost,
    card,
    gives,
    itself,
    revealed,
    your_identity,
)
from tabletop.games.champions.rules.damage import deal_damage
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.piles import discard_own, mill, restock, to_hand
from tabletop.games.champions.rules.questions import no
from tabletop.games.champions.rules.threat import remove_threat
from tabletop.games.champions.rules.using import is_stopped
from tabletop.games.champions.state import Activation, Battle, Piece
from tabletop.games.champions.terms import Does

gives("01029a", Stat.HAND_SIZE, itself, lambda state, hero: min(len(state.each(Kind.UPGRADE, hero.seat, "tech")), 6))


@action(
    "01029b",
    Effect(Does.DRAW, 1),
    cost=ONCE_A_ROUND,
    when=lambda use: bool(use.state.players[use.seat].deck),
    name="futurist",
)
async def futurist(use: Use[None]) -> None:
    discard_own(use.state, use.seat, await keep_one(use, use.state.players[use.seat].deck[::-1][:3]))
    restock(use.state, use.seat)


async def _overload(use: AnyUse) -> None:
    await damage(use, [use.this], 2)


# War Machine
action("01030", hit_each_enemy(1), None, Cost(exhaust=True, other=_overload), an_enemy_can_be_damaged, name="barrage")


@action("01031", strike(1), HERO)
async def repulsor_blast(use: Use[None]) -> None:
    await attack(use, 1 + 2 * sum(card.resources.count(ENERGY) for card in mill(use.state, use.seat, 5)))


# Supersonic Punch
action("01032", strike(lambda use: 8 if is_aerial(use) else 4), HERO)


def _pepper_potts(state: Battle, seat: int) -> str:
    """MC-46."""
    return "".join(state.printed(id).resources for id in state.players[seat].discard[-1:])


card("01033", generator=Generator(_pepper_potts, None, EXHAUST), worth=5)


def _discarded_tech(use: AnyUse, identity: Piece) -> list[int]:
    assert identity.seat is not None
    cards = {id: use.state.printed(id) for id in use.state.players[identity.seat].discard}
    return [id for id, card in cards.items() if card.kind is Kind.UPGRADE and "tech" in card.traits]


_HAS_TECH = in_play(
    "player", IDENTITIES, lambda use, who: None if _discarded_tech(use, who) else no("nothing", "MC-15")
)


@action("01034", Effect(Does.DRAW, 1, _HAS_TECH), ALTER_EGO, EXHAUST)
async def stark_tower(use: Use[None]) -> None:
    to_hand(use.state, _discarded_tech(use, use.aimed)[-1])


# Arc Reactor
action("01035", readies(), HERO, EXHAUST)
# Mark V Armor
gives("01036", Stat.HIT_POINTS, your_identity, 6)
# Mark V Helmet
action("01037", thwart(1), HERO, EXHAUST, lambda use: not is_aerial(use))
_EVERY_SCHEME = Effect(Does.GAIN, label=Label.THWART)


@action(
    "01037",
    _EVERY_SCHEME,
    HERO,
    EXHAUST,
    lambda use: is_aerial(use) and bool(SCHEME.legal(use) or is_stopped(use, _EVERY_SCHEME)),
)
async def helmet_in_flight(use: Use[None]) -> None:
    await remove_threat(use.state, use.state.all(SCHEMES), 1)


# Powered Gauntlets
action("01038", strike(lambda use: 2 if is_aerial(use) else 1), HERO, EXHAUST)

gives("01039", Stat.HIT_POINTS, your_identity)


@action("01039", Effect(Does.BUFF, 1), HERO, Cost(exhaust=True, spend=MENTAL), lambda use: not is_aerial(use))
async def rocket_boots(use: Use[None]) -> None:
    lasts_the_phase(use, use.you.bonus, Stat.AERIAL, 1, use.you)


for _tech in ("01035", "01036", "01037", "01038", "01039"):
    card(_tech, worth=7)


@obligation("01170")
def business_problems(use: Use[Reveal]) -> Choice:
    return exhausting(use, "exhaust-upgrades", use.state.each(Kind.UPGRADE, use.seat))


# Imminent Overload
revealed("01171")(more_threat_per_player)


@revealed("01173")
async def electric_whip_attack(use: Use[Reveal]) -> None:
    upgrades = use.state.each(Kind.UPGRADE, use.seat)
    await either(use, suffering(use, use.state.hero(use.seat), len(upgrades)), losing(use, upgrades))


@boost("01173")
async def electric_whip_attack_boost(use: Use[Activation]) -> None:
    if is_undefended(use):
        await lose_one(use, use.state.each(Kind.UPGRADE, use.seat))


@revealed("01174")
async def electromagnetic_backlash(use: Use[Reveal]) -> None:
    state = use.state
    shocks = [
        (state.identity(seat), sum(card.resources.count(ENERGY) for card in mill(state, seat, 5)))
        for seat in state.order()
    ]
    await deal_damage(state, shocks, use.source)
