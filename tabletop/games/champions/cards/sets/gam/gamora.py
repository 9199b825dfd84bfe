"""Gamora, her obligation and Nebula."""

from tabletop.games.champions.cards.vocabulary import *

_ATTACK, _THWART = EVENT & trait("attack"), EVENT & trait("thwart")
_TACTICS, _GAMORA = _ATTACK | _THWART, FRIEND & named("Gamora")
_LOWEST_TACTIC = listed(lambda use: (DISCARDS & _TACTICS).find(use)[:1])


@deed(Does.BENEFIT, check=needs_a_deck)
async def _peek(use: Use, _: Sequence[Piece], amount: int) -> int:
    state, who = use.state, player(use.seat)
    (top,) = use.cards = piles.as_cards(state, state.players[use.seat].deck[-1:])
    state.show(top.id, state.hand_eyes(use.seat))
    line = text("champions.log.peeks", player=who, card=top.name)
    tell_of_hand(use, line, text("champions.log.peeks-unseen", player=who))
    return 1


card(
    "18001a",
    "Gamora",
    response(PLAYED(_ATTACK, by=YOU), remove_threat(1), cost=once_a_phase("finesse"), name="finesse"),
    response(PLAYED(_THWART, by=YOU), deal(1), cost=once_a_phase("precision"), name="precision"),
)
card("18001b", "Gamora", action(_peek, when(exists(THOSE & _TACTICS), draw(1)), cost=ONCE_A_ROUND, name="tactician"))
card("18002", "Nebula", response(ENTERED(THIS), search_deck(_TACTICS)))
card("18003", "Acrobatic Move", hero_action(attack(2)))
card(
    "18004",
    "Crosscounter",
    hero_interrupt(WOULD_TAKE(YOU), prevent(3), attack(1), thwart(1), label=(ATTACK, DEFENSE, THWART)),
)
card("18005", "Set the Pace", hero_action(thwart(1)))
card("18006", "Decisive Blow", hero_action(attack(either(played_this_turn(_THWART), 7, 4))))
card("18007", "Forward Momentum", hero_action(thwart(either(played_this_turn(_ATTACK), 5, 3))))
card("18008", "Conditioning Room", alter_ego_action(to_hand(_LOWEST_TACTIC), heal(1, YOU), cost=EXHAUST))
card("18009", "Keen Instincts", resource(WILD, EXHAUST, only_for=_TACTICS))
card("18010", "Gamora's Sword", response(PLAYED(_ATTACK, by=YOU), deal(1)))

_REELING = already(STUNNED, _GAMORA) | already(CONFUSED, _GAMORA)

card("18024", "Unfulfilled Destiny", obligation(called("unfulfilled", discard_cards(exactly(2, HAND & EVENT)))))
card(
    "18025",
    "Sibling Rivalry",
    cannot(THIS, Ban.LOSE_THREAT, when=~exists(YOU & _GAMORA)),
    forced(VILLAIN_PHASE_BEGINS, deal_encounters(1, PLAYER & _GAMORA)),
)
card("18026", "Nebula", ousts(ALLY & named("Nebula")))
card(
    "18027",
    "In a Bind",
    attach_to(_GAMORA),
    blank(HOST),
    removable(give_up(a(HAND & _ATTACK)) + doing(suffer(1, HOST))),
)
card("18028", "Waylay", revealed(when(_REELING, SURGE), stun(_GAMORA), confuse(_GAMORA)))
