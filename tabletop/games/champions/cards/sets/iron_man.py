"""Iron Man, his obligation and Whiplash."""

from tabletop.games.champions.cards.vocabulary import *

gives("01029a", Stat.HAND_SIZE, itself, lambda state, hero: min(len(state.each(Kind.UPGRADE, hero.seat, "tech")), 6))


def _has_a_deck(use: AnyUse) -> bool:
    return bool(use.state.players[use.seat].deck)


@action("01029b", Effect(Does.DRAW, 1), cost=ONCE_A_ROUND, when=_has_a_deck, name="futurist")
async def futurist(use: Use[None]) -> None:
    discard_own(use.state, use.seat, await keep_one(use, use.state.players[use.seat].deck[::-1][:3]))
    reshuffle_if_empty(use.state, use.seat)


# War Machine
_BARRAGE = Cost(exhaust=True, other=lambda use: deal_to(use, [use.this], 2))
action("01030", deals_to_each_enemy(1), cost=_BARRAGE, when=an_enemy_can_be_damaged, name="barrage")


@action("01031", attacks(1), HERO)
async def repulsor_blast(use: Use[None]) -> None:
    await attack(use, 1 + 2 * sum(card.resources.count(ENERGY) for card in discard_from_deck(use.state, use.seat, 5)))


# Supersonic Punch
action("01032", attacks(lambda use: 8 if is_aerial(use) else 4), HERO)


def _pepper_potts(state: Battle, seat: int) -> str:
    """She copies the printed icons of the top card of the discard pile (MC-46)."""
    return "".join(state.printed(id).resources for id in state.players[seat].discard[-1:])


card("01033", resource_ability=ResourceAbility(_pepper_potts, None, EXHAUST))


def _discarded_tech(use: AnyUse, identity: Piece) -> list[int]:
    assert identity.seat is not None
    cards = {id: use.state.printed(id) for id in use.state.players[identity.seat].discard}
    return [id for id, card in cards.items() if card.kind is Kind.UPGRADE and "tech" in card.traits]


def _tech_objection(use: AnyUse, identity: Piece) -> Refusal | None:
    return None if _discarded_tech(use, identity) else refuse("nothing", "MC-15")


@action("01034", Effect(Does.DRAW, 1, in_play("player", IDENTITIES, _tech_objection)), ALTER_EGO, EXHAUST)
async def stark_tower(use: Use[None]) -> None:
    to_hand(use.state, _discarded_tech(use, use.aimed)[-1])


# Arc Reactor
action("01035", readies(), HERO, EXHAUST)
# Mark V Armor
gives("01036", Stat.HIT_POINTS, your_identity, 6)
# Mark V Helmet
action("01037", thwarts(1), HERO, EXHAUST, lambda use: not is_aerial(use))
_EVERY_SCHEME = Effect(Does.BENEFIT, label=Label.THWART)


def _can_thwart_in_flight(use: AnyUse) -> bool:
    return is_aerial(use) and bool(SCHEME.legal(use) or is_stopped(use, _EVERY_SCHEME))


@action("01037", _EVERY_SCHEME, HERO, EXHAUST, _can_thwart_in_flight)
async def helmet_in_flight(use: Use[None]) -> None:
    await remove_threat(use.state, use.state.all(SCHEMES), 1)


# Powered Gauntlets
action("01038", attacks(lambda use: 2 if is_aerial(use) else 1), HERO, EXHAUST)

gives("01039", Stat.HIT_POINTS, your_identity)


@action("01039", Effect(Does.BUFF, 1), HERO, Cost(exhaust=True, spend=MENTAL), lambda use: not is_aerial(use))
async def rocket_boots(use: Use[None]) -> None:
    lasts_the_phase(use, use.you.bonus, Stat.AERIAL, 1, use.you)


@obligation("01170")
def business_problems(use: Use[Reveal]) -> Choice:
    return exhausting(use, "exhaust-upgrades", use.state.each(Kind.UPGRADE, use.seat))


# Imminent Overload
revealed("01171")(more_threat_per_player)


@revealed("01173")
async def electric_whip_attack(use: Use[Reveal]) -> None:
    upgrades = use.state.each(Kind.UPGRADE, use.seat)
    await choose_one(use, taking_damage(use, use.state.hero(use.seat), len(upgrades)), discarding_one(use, upgrades))


@boost("01173")
async def electric_whip_attack_boost(use: Use[Activation]) -> None:
    if is_undefended(use):
        await discard_one(use, use.state.each(Kind.UPGRADE, use.seat))


@revealed("01174")
async def electromagnetic_backlash(use: Use[Reveal]) -> None:
    state = use.state
    amounts = [
        (state.identity(seat), sum(card.resources.count(ENERGY) for card in discard_from_deck(state, seat, 5)))
        for seat in state.order()
    ]
    await deal_damage(state, amounts, use.source)
