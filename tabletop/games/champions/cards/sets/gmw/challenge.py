"""The side schemes that a campaign adds to each scenario: side `a` in standard mode, and `b` in expert (MC-170)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import top_card
from tabletop.games.champions.cards.sets.gmw.infiltrate_the_museum import collect
from tabletop.games.champions.cards.vocabulary import *


@deed(Does.COLLECT)
async def _collect_at_random(use: Use, _: Sequence[Piece], amount: int) -> int:
    if not (hand := use.state.players[use.seat].hand):
        return 0
    piles.collect(use.state, use.state.chance.pick(hand))
    return 1


def _when_defeated(effect: Effect) -> Part:
    return forced(WHEN_DEFEATED(THIS), effect)


card("16178a", "Badoon Blitz", _when_defeated(each_player(choose(draw(1), DO_NOTHING))))
card("16178b", "Badoon Blitz", _when_defeated(each_player(discard_cards(1))))
card("16179a", "Gallery of Splendor", _when_defeated(each_player(collect(in_zone(top_card)))))
card("16179b", "Gallery of Splendor", _when_defeated(each_player(_collect_at_random)))
card("16180a", '"There is No Escape"', _when_defeated(suffer(1, PLAYER)))
card("16180b", '"There is No Escape"', _when_defeated(suffer(2, PLAYER)))
card("16181a", "Guerrilla Tactics", _when_defeated(add_counters(2, named("Nebula's Ship"))))
card("16181b", "Guerrilla Tactics", _when_defeated(add_counters(3, named("Nebula's Ship"))))
