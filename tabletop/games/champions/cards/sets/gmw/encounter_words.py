"""What several of the pack's encounter sets say: the Milano, the Power Stone, Specials and your top card."""

from tabletop.games.champions.cards.vocabulary import *

MILANO, POWER_STONE = named("Milano"), named("Power Stone")
PILOTING, EXHAUST_THE_MILANO = exhausting(MILANO), called("milano", exhaust(MILANO))
MILANO_THWARTS = first_players(action(remove_threat(3, THIS), cost=PILOTING, name="milano-thwarts"))
ANOTHER_BOOST = boost(give_boost(ANY_VILLAIN & ATTACKER))
YOUR_CARDS_IN_PLAY = (ALLY | SUPPORT | UPGRADE) & YOURS


def already(status: Status, whom: Selector) -> Condition:
    return exists(whom & with_status(status))


def top_card(use: Use) -> list[int]:
    """Of your deck, if it has one."""
    return use.state.players[use.seat].deck[-1:]


@deed(Does.MILL, check=lambda use: None if top_card(use) else NOTHING)
async def BANISH_YOUR_TOP_CARD(use: Use, _: Sequence[Piece], amount: int) -> int:
    piles.remove_from_game(use.state, *top_card(use))
    piles.reshuffle_if_empty(use.state, use.seat)
    return 1


def call_on(cards: Selector) -> Deed:
    """The Special of each of those encounter cards resolves, in the order in which they entered play (MC-139)."""

    async def run(use: Use, found: Sequence[Piece], amount: int) -> int:
        for one in found:
            effect = BEHAVIOURS[one.face].special
            assert effect is not None
            with use.state.because(causes.of_card(one.face, one.id, None, causes.Doing.ABILITY)):
                await effect.resolve(Use(use.state, one, one.face, use.seat))
        return len(found)

    return Deed(Does.SETBACK, run, cards, in_play=False)
