"""The basic cards."""

from functools import partial

from tabletop.engine.text import player, text
from tabletop.games.champions.cards.encounter_effects import Choice, choice, either
from tabletop.games.champions.cards.player_effects import (
    HURT_CHARACTER,
    PLAYER,
    PLAYER_TO_DRAW,
    draws,
    heal,
    hit,
    inflicts,
    it_is_this,
    readies,
    relieve,
    strike,
)
from tabletop.games.champions.printed import ENEMIES, PHYSICAL
from tabletop.games.champions.rules.abilities import (
    ENTERED,
    EXHAUST,
    HERO,
    ROUND_ENDS,
    SCHEMES_NOW,
    Cost,
    Effect,
    Label,
    Use,
    action,
    card,
    forced,
    optional,
)
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.events import Deed
from tabletop.games.champions.rules.using import perform
from tabletop.games.champions.state import Activation, Happening
from tabletop.games.champions.terms import Does, Status

# Mockingbird
optional("01083", ENTERED, inflicts(Status.STUNNED, ENEMIES), when=it_is_this)


@forced("01084", ENTERED, it_is_this)
async def nick_fury(use: Use[Deed]) -> None:
    def order(name: str, effect: Effect, amount: int) -> Choice:
        targets = [] if effect.target is None else effect.target.legal(use)
        one = choice(name, effect.does, amount, partial(perform, use, effect), effect.target is None or bool(targets))
        one.option.targets = targets
        return one

    await either(use, order("relieve", relieve(2), 2), order("draw", draws(3), 3), order("hit", hit(4), 4))


@forced("01084", ROUND_ENDS)
async def nick_fury_leaves(use: Use[Happening]) -> None:
    await discard_from_play(use.state, use.this)


card("01085", worth=1)


@optional(
    "01085",
    SCHEMES_NOW,
    Effect(Does.AVERT, 1, label=Label.THWART),
    when=lambda use: use.event.enemy is use.state.villain,
)
async def emergency(use: Use[Activation]) -> None:
    use.event.lessened += 1
    use.state.tell(text("champions.log.avert", n=1))


# First Aid
action("01086", heal(2, HURT_CHARACTER))
card("01086", worth=1.5)
# Haymaker
action("01087", strike(3), HERO)
card("01087", worth=2)
# Avengers Mansion
card("01091", one_each=True)
action("01091", draws(1, PLAYER_TO_DRAW), cost=EXHAUST)

card("01092", one_each=True)


@action("01092", Effect(Does.DRAW, 1, PLAYER), cost=EXHAUST)
async def helicarrier(use: Use[None]) -> None:
    side = use.state.players[use.aimed_seat]
    side.discount += 1
    use.state.tell(text("champions.log.discount", player=player(use.aimed_seat), n=side.discount))


# Tenacity
action("01093", readies(), HERO, Cost(spend=PHYSICAL, discard=True))
card("01093", worth=1)
