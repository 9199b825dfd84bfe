"""Doctor Strange, his obligation and Baron Mordo."""

from tabletop.games.champions.cards.vocabulary import *

_INVOCATIONS = "invocation"
_ITS_COST, _SKIP_ONE = pay_for(top_of(_INVOCATIONS)), discard_top(_INVOCATIONS, "skip-invocation")


def _by_top_card(*, physical: Effect, energy: Effect, mental: Effect) -> Effect:
    """Your deck's top card is discarded. Each resource type on it has its effect once, and wild has all (MC-138)."""
    effects = {PHYSICAL: physical, ENERGY: energy, MENTAL: mental}
    return then(mill(1), *(when(exists(THOSE & showing(icon, WILD)), effect) for icon, effect in effects.items()))


card("09001a", "Doctor Strange", action(cast(_INVOCATIONS), cost=EXHAUST + _ITS_COST, name="spell-mastery"))
card("09001b", "Stephen Strange", action(_SKIP_ONE, cost=ONCE_A_PHASE, name="natural-talent"))
card("09002", "Wong", action(choose(heal(1, YOU), _SKIP_ONE), cost=EXHAUST))
card(
    "09003",
    "Astral Projection",
    hero_action(thwart(3 + THAT_MUCH, first=steps(scout_encounters(1), COUNT_BOOST_ICONS))),
)
card(
    "09004",
    "Magic Blast",
    hero_action(attack(5), _by_top_card(physical=stun(CHOSEN), energy=attack(2, CHOSEN), mental=confuse(CHOSEN))),
)
card("09005", "Master of the Mystic Arts", hero_action(cast(_INVOCATIONS), back_on_top(_INVOCATIONS), cost=_ITS_COST))
card("09006", "Mystical Studies", alter_ego_action(search_deck(from_set("doctor-strange"), discards=True)))
card("09007", "Protective Ward", hero_interrupt(REVEALING(TREACHERY), cancel_card(), when=FROM_THE_DECK))
card("09008", "Sanctum Sanctorum", alter_ego_action(shuffle_in(a(DISCARDS & trait("spell"))), draw(1), cost=EXHAUST))
card("09009", "Cloak of Levitation", gains(YOU, "aerial"), hero_action(ready(), cost=EXHAUST))
card(
    "09010",
    "Magical Enhancements",
    FOR_ANY_PLAYER,
    gets(YOUR_HERO, thwart=1, attack=1, defense=1),
    forced(ROUND_ENDS, discard(THIS)),
)
card("09011", "The Eye of Agamotto", resource(WILD, EXHAUST, form=Kind.HERO))


@deed(Does.SETBACK, top_of(_INVOCATIONS), in_play=False)
async def _trap_an_invocation(use: Use, cards: Sequence[Piece], amount: int) -> int:
    state, (top,) = use.state, cards
    if not state.has(use.this):
        return 0
    piles.put_under(state, top.id, use.this)
    state.tell(text("champions.log.traps", card=use.this.name, held=top.name), use.this.id)
    piles.refill(state, _INVOCATIONS)
    return 1


@deed(Does.SETBACK, amount=3)
async def _cancel_the_event(use: Use, _: Sequence[Piece], amount: int) -> int:
    assert isinstance(use.event, Play)
    use.event.cancelled = True
    use.state.tell(text("champions.log.cancel", card=use.event.target.name))
    return 1


_MID_EVENT = exists(in_zone(lambda use: use.state.resolving) & EVENT & YOURS & ~from_set(_INVOCATIONS))

card(
    "09027",
    "Physical Toll",
    obligation(called("toll", STAY_IN_PLAY)),
    dearer(EVENT & YOURS, 3, when=~_MID_EVENT),
    forced(PLAYED(EVENT, by=YOU), discard(THIS)),
)
card(
    "09028",
    "Baron Mordo",
    forced(ATTACKING(by=THIS), _by_top_card(physical=stun(YOU), energy=suffer(2), mental=confuse(YOU))),
)
card(
    "09029",
    "Open the Dark Dimension",
    revealed(_trap_an_invocation),
    forced(WHEN_DEFEATED(THIS), shuffle_in(UNDER_THIS)),
)
card("09030", "Counterspell", attach_to(YOUR_HERO), forced(PLAYING(EVENT, by=YOU), _cancel_the_event, discard(THIS)))
card(
    "09031",
    "Thoughtcasting",
    revealed(
        discard_cards(a(HAND.with_most(COST))),
        by_form(hero=suffer(COST.of(THOSE)), alter_ego=place_threat(COST.of(THOSE))),
    ),
)
