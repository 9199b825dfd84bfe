"""The Leadership aspect."""

from tabletop.games.champions.cards.vocabulary import *


def _it_is_a_minion(use: Use[PieceEvent]) -> bool:
    return use.event.piece.kind is Kind.MINION


# Hawkeye
_NEWCOMER = ENEMY._replace(among=lambda use: [use.event.piece.id] if use.state.has(use.event.piece) else [])
optional("01066", ENTERED, deals(2, _NEWCOMER), cost=Cost(counter=True), when=_it_is_a_minion)


@optional("01067", ENTERED, Effect(Does.DRAW, 1), when=it_is_this)
async def maria_hill(use: Use[PieceEvent]) -> None:
    for seat in use.state.order():
        draw(use.state, seat, 1)


@action("01068", Effect(Does.BUFF, 2), cost=Cost(spend=ENERGY, once_a_round=True), name="density")
async def vision(use: Use[None]) -> None:
    async def raise_power(stat: Stat) -> None:
        lasts_the_phase(use, use.this.bonus, stat, 2, use.this)

    powers = (Stat.ATTACK, Stat.THWART)
    await choose_one(use, *(choice(f"more-{stat}", Does.BUFF, 2, partial(raise_power, stat)) for stat in powers))


# Get Ready
action("01069", readies(EXHAUSTED_ALLY))


@action("01070", Effect(Does.BUFF, 1, PLAYER), HERO)
async def lead_from_the_front(use: Use[None]) -> None:
    for stat in (Stat.THWART, Stat.ATTACK):
        lasts_the_phase(use, use.state.players[use.aimed_seat].bonus, stat, 1, use.aimed)


def _discarded_allies(use: AnyUse) -> list[int]:
    return [id for side in use.state.players for id in side.discard if KINDS[use.state.cards[id].face] is Kind.ALLY]


def _call_objection(use: AnyUse, id: int) -> Refusal | None:
    funds = available_funds(use.state, use.seat)
    return unique_objection(use.state, id) or price_objection(funds, price_of_target(use, id))


_ALLY_TO_CALL = Target("ally", _discarded_allies, _call_objection)


@action("01071", Effect(Does.PUT_INTO_PLAY, target=_ALLY_TO_CALL), cost=Cost(price_of_target=True))
async def make_the_call(use: Use[None]) -> None:
    assert use.target is not None
    ally = enter_play(use.state, use.target, use.seat)
    use.state.tell(text("champions.log.joins", card=ally.name, player=player(use.seat)), ally.id)
    await finish_entering(use.state, use.seat, ally)


# The Power of Leadership
card("01072", doubles_for_aspect=True)
# The Triskelion
gives("01073", Stat.ALLY_LIMIT, your_identity)
# Inspired
card("01074", host=in_play("ally", (Kind.ALLY,)), max_one=True)
gives("01074", (Stat.THWART, Stat.ATTACK), its_host)
