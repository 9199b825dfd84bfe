"""Spider-Man, his obligation and Vulture."""

from tabletop.games.champions.cards.vocabulary import *


def _the_villain_attacks_you(use: Use[Activation]) -> bool:
    return the_villain_activates(use) and use.event.first_seat == use.seat


optional("01001a", ENEMY_ATTACKS, draws(1), when=_the_villain_attacks_you, name="spider-sense")
card("01001b", resource_ability=ResourceAbility(lambda state, seat: MENTAL, None, ONCE_A_ROUND))


@forced("01002", ENTERED, lambda use: it_is_this(use) and use.event.played)
async def black_cat(use: Use[PieceEvent]) -> None:
    discard_from_deck(use.state, use.seat, 2, keep=lambda card: MENTAL in card.resources)


def _an_attack_hits_you(use: Use[Damage]) -> bool:
    return use.event.piece is use.you and use.event.source.is_attack


# Backflip
optional("01003", WOULD_TAKE, prevents(), when=_an_attack_hits_you)
# Enhanced Spider-Sense
optional("01004", REVEALING, Effect(Does.CANCEL, run=cancel_when_revealed), HERO, when=treachery_from_the_deck)
# Swinging Web Kick
action("01005", attacks(8), HERO)
# Aunt May
action("01006", heals(4, YOU_HURT), ALTER_EGO, EXHAUST)
# Spider-Tracer
card("01007", host=in_play("minion", (Kind.MINION,)))
forced("01007", WHEN_DEFEATED, it_is_the_host, removes_threat(3))
# Web-Shooter
card("01008", resource_ability=ResourceAbility(lambda state, seat: WILD, HERO, EXHAUST_AND_COUNTER))

card("01009", host=in_play("enemy", ENEMIES), form=HERO, max_one=True)


@forced("01009", WOULD_ATTACK, it_activates)
async def webbed_up(use: Use[Activation]) -> None:
    use.event.cancelled = True
    await discard_from_play(use.state, use.this)
    give_status(use.state, use.event.enemy, Status.STUNNED)


@obligation("01165")
def eviction_notice(use: Use[Reveal]) -> Choice:
    async def run() -> None:
        discard_at_random(use.state, use.seat)
        use.event.surge = True

    return choice("evicted", Does.SETBACK, SETBACK, run)


@revealed("01166")
async def highway_robbery(use: Use[Reveal]) -> None:
    state = use.state
    for seat in state.order():
        if hand := state.players[seat].hand:
            use.this.held.append(taken := take_out(state, state.chance.pick(hand)))
            line = text("champions.log.robbed", player=player(seat), card=use.this.name)
            state.tell(line, use.card, changes=(changes.lost_from_hand(seat, 1),))
            if not state.closed_hands:
                state.add_detail(text("champions.detail.robbed-of", card=state.name(taken)))


@forced("01166", WHEN_DEFEATED, it_is_this)
async def robbery_foiled(use: Use[PieceEvent]) -> None:
    for id in use.this.held.copy():
        to_hand(use.state, id)


@revealed("01168")
async def sweeping_swoop(use: Use[Reveal]) -> None:
    if use.is_hero:
        give_status(use.state, use.you, Status.STUNNED)
    use.event.surge |= bool(use.state.copies("01167"))


@boost("01168")
async def sweeping_swoop_boost(use: Use[Activation]) -> None:
    async def stun(attack: Activation) -> None:
        for hit in attack.hits:
            if hit.dealt:
                give_status(use.state, hit.piece, Status.STUNNED)

    after_activation(use, stun)


@revealed("01169")
async def the_vultures_plans(use: Use[Reveal]) -> None:
    state = use.state
    types = {icon for seat in state.order() for card in discard_at_random(state, seat) for icon in card.resources}
    await place_threat(state, state.main_scheme, len(types))
