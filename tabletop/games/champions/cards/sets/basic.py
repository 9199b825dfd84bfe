"""The basic cards."""

from tabletop.games.champions.cards.vocabulary import *

# Mockingbird
optional("01083", ENTERED, inflicts(Status.STUNNED, ENEMIES), when=it_is_this)


@forced("01084", ENTERED, it_is_this)
async def nick_fury(use: Use[PieceEvent]) -> None:
    def offer(name: str, effect: Effect) -> Choice:
        targets = [] if effect.target is None else effect.target.legal(use)
        is_open = effect.target is None or bool(targets)
        one = choice(name, effect.does, effect.amount_for(use), partial(perform, use, effect), is_open=is_open)
        one.option.targets = targets
        return one

    await choose_one(use, offer("relieve", removes_threat(2)), offer("draw", draws(3)), offer("hit", deals(4)))


@forced("01084", ROUND_ENDS)
async def nick_fury_leaves(use: Use[GameEvent]) -> None:
    await discard_from_play(use.state, use.this)


@optional("01085", ENEMY_SCHEMES, Effect(Does.PREVENT_THREAT, 1, label=Label.THWART), when=the_villain_activates)
async def emergency(use: Use[Activation]) -> None:
    use.event.reduction += 1
    use.state.tell(text("champions.log.avert", n=1))


# First Aid
action("01086", heals(2, HURT_CHARACTER))
# Haymaker
action("01087", attacks(3), HERO)
# Avengers Mansion
card("01091", max_one=True)
action("01091", draws(1, PLAYER_TO_DRAW), cost=EXHAUST)

card("01092", max_one=True)


@action("01092", Effect(Does.DRAW, 1, PLAYER), cost=EXHAUST)
async def helicarrier(use: Use[None]) -> None:
    side = use.state.players[use.aimed_seat]
    side.discount += 1
    use.state.tell(text("champions.log.discount", player=player(use.aimed_seat), n=side.discount))


# Tenacity
action("01093", readies(), HERO, Cost(spend=PHYSICAL, discard_this=True))
