"""Spider-Man, his obligation and Vulture."""

from tabletop.games.champions.cards.vocabulary import *

card("01001a", "Spider-Man", interrupt(ATTACKING(by=ANY_VILLAIN), draw(1), when=AGAINST_YOU, name="spider-sense"))
card("01001b", "Peter Parker", resource(MENTAL, ONCE_A_ROUND))
card("01002", "Black Cat", forced(ENTERED(THIS), mill(2, keep=showing(MENTAL)), when=WAS_PLAYED))
card("01003", "Backflip", interrupt(WOULD_TAKE(YOU), prevent(), when=BY_AN_ATTACK, label=DEFENSE))
card("01004", "Enhanced Spider-Sense", hero_interrupt(REVEALING(TREACHERY), CANCEL_WHEN_REVEALED, when=FROM_THE_DECK))
card("01005", "Swinging Web Kick", hero_action(attack(8)))
card("01006", "Aunt May", alter_ego_action(heal(4, YOU), cost=EXHAUST))
card("01007", "Spider-Tracer", attach_to(MINION), forced(WHEN_DEFEATED(HOST), remove_threat(3)))
card("01008", "Web-Shooter", resource(WILD, EXHAUST + COUNTER, form=Kind.HERO))
card(
    "01009",
    "Webbed Up",
    only_if(IN_HERO_FORM),
    attach_to(ENEMY),
    MAX_ONE,
    forced(WOULD_ATTACK(by=HOST), INSTEAD, discard(THIS), stun(ACTOR)),
)


@deed(Does.DISCARD)
async def _rob_a_card(use: Use, _: Sequence[Piece], amount: int) -> int:
    state, seat = use.state, use.seat
    if not (hand := state.players[seat].hand) or not state.has(use.this):
        return 0
    piles.put_under(state, taken := state.chance.pick(hand), use.this)
    line = text("champions.log.robbed", player=player(seat), card=use.this.name)
    state.tell(line, use.this.id, changes=(changes.lost_from_hand(seat, 1),))
    if not state.closed_hands:
        state.add_detail(text("champions.detail.robbed-of", card=state.name(taken)))
    return 1


card("01165", "Eviction Notice", obligation(called("evicted", discard_at_random(), SURGE)))
card("01166", "Highway Robbery", revealed(each_player(_rob_a_card)), forced(WHEN_DEFEATED(THIS), to_hand(UNDER_THIS)))
card(
    "01168",
    "Sweeping Swoop",
    revealed(stun(YOUR_HERO), when(exists(named("Vulture")), SURGE)),
    boost(afterwards(stun(STRUCK))),
)
card("01169", "The Vulture's Plans", revealed(discard_at_random(PLAYER), place_threat(resource_types(THOSE))))
