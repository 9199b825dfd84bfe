"""Spider-Man, his obligation and Vulture."""

from tabletop.engine.text import player, text
from tabletop.games.champions.cards.encounter_effects import Choice, choice, it_activates, obligation
from tabletop.games.champions.cards.player_effects import (
    YOU_HURT,
    cancel_when_revealed,
    draws,
    heal,
    in_play,
    it_is_the_host,
    it_is_this,
    prevents,
    relieve,
    strike,
    treachery_from_the_deck,
)
from tabletop.games.champions.printed import ENEMIES, MENTAL, WILD, Kind
from tabletop.games.champions.rules.abilities import (
    ALTER_EGO,
    ATTACKS,
    ENTERED,
    EXHAUST,
    FALLS,
    HERO,
    ONCE_A_ROUND,
    REVEALING,
    USE,
    WOULD_ATTACK,
    WOULD_TAKE,
    Effect,
    Generator,
    Use,
    action,
    boost,
    card,
    forced,
    optional,
    revealed,
)
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.events import Deed, Reveal
from tabletop.games.champions.rules.piles import discard_at_random, lift, mill, to_hand
from tabletop.games.champions.rules.statuses import give
from tabletop.games.champions.rules.threat import place_threat
from tabletop.games.champions.state import Activation
from tabletop.games.champions.terms import Does, Status

optional(
    "01001a",
    ATTACKS,
    draws(1),
    when=lambda use: use.event.enemy is use.state.villain and use.event.first == use.seat,
    name="spider-sense",
)
card("01001b", generator=Generator(lambda state, seat: MENTAL, None, ONCE_A_ROUND))


@forced("01002", ENTERED, lambda use: it_is_this(use) and use.event.played)
async def black_cat(use: Use[Deed]) -> None:
    mill(use.state, use.seat, 2, keep=lambda card: MENTAL in card.resources)


# Backflip
optional("01003", WOULD_TAKE, prevents(), when=lambda use: use.event.piece is use.you and use.event.source.attack)
card("01003", worth=5)
# Enhanced Spider-Sense
optional("01004", REVEALING, Effect(Does.CANCEL, run=cancel_when_revealed), HERO, when=treachery_from_the_deck)
card("01004", worth=2)
# Swinging Web Kick
action("01005", strike(8), HERO)
card("01005", worth=7)
# Aunt May
action("01006", heal(4, YOU_HURT), ALTER_EGO, EXHAUST)
card("01006", worth=6)
# Spider-Tracer
card("01007", host=in_play("minion", (Kind.MINION,)), worth=2.5)
forced("01007", FALLS, it_is_the_host, relieve(3))
# Web-Shooter
card("01008", generator=Generator(lambda state, seat: WILD, HERO, USE))

card("01009", host=in_play("enemy", ENEMIES), form=HERO, one_each=True)


@forced("01009", WOULD_ATTACK, it_activates)
async def webbed_up(use: Use[Activation]) -> None:
    use.event.over = True
    await discard_from_play(use.state, use.this)
    give(use.state, use.event.enemy, Status.STUNNED)


@obligation("01165")
def eviction_notice(use: Use[Reveal]) -> Choice:
    async def run() -> None:
        discard_at_random(use.state, use.seat)
        use.event.surge = True

    return choice("evicted", Does.SETBACK, 4, run)


@revealed("01166")
async def highway_robbery(use: Use[Reveal]) -> None:
    state = use.state
    for seat in state.order():
        if hand := state.players[seat].hand:
            use.this.held.append(lift(state, state.chance.pick(hand)))
            state.tell(text("champions.log.robbed", player=player(seat), card=use.this.name), use.card)


@forced("01166", FALLS, it_is_this)
async def robbery_foiled(use: Use[Deed]) -> None:
    for id in use.this.held.copy():
        to_hand(use.state, id)


@revealed("01168")
async def sweeping_swoop(use: Use[Reveal]) -> None:
    if use.is_hero:
        give(use.state, use.you, Status.STUNNED)
    use.event.surge |= bool(use.state.copies("01167"))


@boost("01168")
async def sweeping_swoop_boost(use: Use[Activation]) -> None:
    async def stun(attack: Activation) -> None:
        for hit in attack.hits:
            if hit.dealt:
                give(use.state, hit.piece, Status.STUNNED)

    use.event.afterwards.append(stun)


@revealed("01169")
async def the_vultures_plans(use: Use[Reveal]) -> None:
    state = use.state
    types = {icon for seat in state.order() for card in discard_at_random(state, seat) for icon in card.resources}
    await place_threat(state, state.main_scheme, len(types))
