"""The Leadership aspect."""

from functools import partial

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.cards.encounter_effects import choice, either
from tabletop.games.champions.cards.player_effects import (
    ENEMY,
    PLAYER,
    hit,
    in_play,
    it_is_this,
    lasts_the_phase,
    readies,
)
from tabletop.games.champions.printed import ENERGY, KINDS, Kind, Stat
from tabletop.games.champions.rules.abilities import (
    ENTERED,
    HERO,
    AnyUse,
    Cost,
    Effect,
    Target,
    Use,
    action,
    card,
    gives,
    its_host,
    optional,
    your_identity,
)
from tabletop.games.champions.rules.events import Deed
from tabletop.games.champions.rules.paying import funds
from tabletop.games.champions.rules.piles import draw, enter_play
from tabletop.games.champions.rules.playing import join, unique_objection
from tabletop.games.champions.rules.questions import no
from tabletop.games.champions.rules.using import price_objection, price_of_target
from tabletop.games.champions.terms import Does

# Hawkeye
_NEWCOMER = ENEMY._replace(among=lambda use: [use.event.piece.id] if use.state.has(use.event.piece) else [])
optional("01066", ENTERED, hit(2, _NEWCOMER), None, Cost(counter=True), lambda use: use.event.piece.kind is Kind.MINION)


@optional("01067", ENTERED, Effect(Does.DRAW, 1), when=it_is_this)
async def maria_hill(use: Use[Deed]) -> None:
    for seat in use.state.order():
        draw(use.state, seat, 1)


@action("01068", Effect(Does.BUFF, 2), cost=Cost(spend=ENERGY, once_a_round=True), name="density")
async def vision(use: Use[None]) -> None:
    async def raise_power(stat: Stat) -> None:
        lasts_the_phase(use, use.this.bonus, stat, 2, use.this)

    powers = (Stat.ATTACK, Stat.THWART)
    await either(use, *(choice(f"more-{stat}", Does.BUFF, 2, partial(raise_power, stat)) for stat in powers))


# Get Ready
action(
    "01069", readies(in_play("ally", (Kind.ALLY,), lambda _, ally: None if ally.exhausted else no("ready", "MC-15")))
)
card("01069", worth=2)

card("01070", worth=2)


@action("01070", Effect(Does.BUFF, 1, PLAYER), HERO)
async def lead_from_the_front(use: Use[None]) -> None:
    for stat in (Stat.THWART, Stat.ATTACK):
        lasts_the_phase(use, use.state.players[use.aimed_seat].bonus, stat, 1, use.aimed)


def _discarded_allies(use: AnyUse) -> list[int]:
    cards, ally = use.state.cards, Kind.ALLY
    return [id for side in use.state.players for id in side.discard if KINDS[cards[id].face] is ally]


def _cannot_call(use: AnyUse, id: int) -> Refusal | None:
    return unique_objection(use.state, id) or price_objection(funds(use.state, use.seat), price_of_target(use, id))


card("01071", worth=4)


@action(
    "01071", Effect(Does.BUILD, 0, Target("ally", _discarded_allies, _cannot_call)), cost=Cost(price_of_target=True)
)
async def make_the_call(use: Use[None]) -> None:
    assert use.target is not None
    ally = enter_play(use.state, use.target, use.seat)
    use.state.tell(text("champions.log.joins", card=ally.name, player=player(use.seat)), ally.id)
    await join(use.state, use.seat, ally)


# The Power of Leadership
card("01072", doubles=True)
# The Triskelion
gives("01073", Stat.ALLY_LIMIT, your_identity)
card("01073", worth=1)
# Inspired
card("01074", host=in_play("ally", (Kind.ALLY,)), one_each=True, worth=2.5)
gives("01074", (Stat.THWART, Stat.ATTACK), its_host)
