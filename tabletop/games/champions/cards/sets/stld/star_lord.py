"""Star-Lord, his obligation and Mister Knife."""

from tabletop.games.champions.cards.vocabulary import *

_GUN, _AN_ENCOUNTER = named("Element Gun"), doing(deal_encounters(1))


@deed(Does.DISCARD, a(HAND), in_play=False, asks="swap", check=needs_a_deck)
async def _swap_with_the_deck(use: Use, cards: Sequence[Piece], amount: int) -> int:
    """It is no draw, so a deck of one card does not run out (MC-136)."""
    state, side, who, (card,) = use.state, use.state.players[use.seat], player(use.seat), cards
    top = state.draw_card(side.deck, side.hand, state.hand_eyes(use.seat))
    side.deck.append(piles.take_out(state, card.id))
    line = text("champions.log.swaps", player=who, card=card.name)
    tell_of_hand(use, line, text("champions.log.swaps-unseen", player=who))
    if state.printed(top).kind is Kind.OBLIGATION:  # No hand holds one (MC-132).
        piles.take_on(state, use.seat, top)
    return 1


card(
    "17001a",
    "Star-Lord",
    gains(ALLY & YOURS & IN_PLAY, "guardian"),
    rebate(3, _AN_ENCOUNTER + ONCE_A_ROUND, name="go-wrong"),
)
card(
    "17001b",
    "Peter Quill",
    forced(SETUP, search_deck(_GUN, discards=True)),
    action(_swap_with_the_deck, cost=ONCE_A_ROUND, name="smooth-talker"),
)
card("17002", "Nova Prime", response(PLAYED(THIS), defeat(a(MINION & ~trait("elite")))))
card("17003", "Daring Escape", hero_action(ready(), draw(1), cost=_AN_ENCOUNTER))
card("17004", "Gutsy Move", hero_action(thwart(2 + 2 * FACE_DOWN)))
card("17005", "Sliding Shot", only_if(exists(_GUN & YOURS)), hero_action(attack(5 + 2 * FACE_DOWN)))
card(
    "17006",
    "Bad Boy",
    hero_interrupt(
        WOULD_TAKE(YOU, by=ANY_VILLAIN), prevent(), change_form(ALTER_EGO), draw(2), cost=DISCARD, when=BY_AN_ATTACK
    ),
)
card("17007", "Element Gun", hero_action(attack(3, piercing=True), cost=EXHAUST + spend(1)))
card(
    "17008", "Jet Boots", gains(YOUR_HERO, "aerial"), hero_interrupt(WOULD_TAKE(YOU), prevent(FACE_DOWN), cost=EXHAUST)
)
card("17009", "Leader of the Guardians", gets(YOUR_CHARACTERS & trait("guardian"), thwart=1))
card("17010", "Star-Lord's Helmet", gets(YOUR_HERO, hand_size=FACE_DOWN.at_most(3)))


def _is_the_first_treachery(use: Use) -> bool:
    """Of this villain phase, counting any that came before Mister Knife did."""
    revealed = use.state.players[use.seat].revealed
    treacheries = [one for one in revealed if one.in_villain_phase and one.printed.kind is Kind.TREACHERY]
    return len(treacheries) == 1


card("17024", "Banishment", obligation(called("banished", or_else(discard(a(_GUN & YOURS)), place_threat(3)))))
card("17026", "Mister Knife", forced(REVEALING(TREACHERY, by=YOU), SURGE, when=Condition(_is_the_first_treachery)))
card("17027", "Spartoi Cunning", revealed(discard_at_random(), suffer(1), place_threat(1)))
