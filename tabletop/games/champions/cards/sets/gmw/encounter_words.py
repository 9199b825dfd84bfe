"""What several of the pack's encounter sets say: the Milano, the Power Stone, Specials and your top card."""

from tabletop.games.champions.cards.vocabulary import *

MILANO, POWER_STONE = named("Milano"), named("Power Stone")
PILOTING = exhausting(MILANO)
MILANO_THWARTS = first_players(action(remove_threat(3, THIS), cost=PILOTING, name="milano-thwarts"))
ANOTHER_BOOST = boost(give_boost(ANY_VILLAIN & ATTACKER))


def best_use_of_the_milano(use: Use) -> int:
    """The most that any Action which exhausts it would do now."""
    state = use.state
    prospects = (
        ability.effect.prospect(Use(state, piece, piece.face, state.first))
        for piece in state.pieces.values()
        for ability in BEHAVIOURS[piece.face].actions
        if ability.cost.exhausts is MILANO and (ability.when is None or ability.when.holds(use))
    )
    return max((one.amount for one in prospects if isinstance(one, Prospect)), default=0)


EXHAUST_THE_MILANO = replace(exhaust(MILANO), does=Does.PAY, amount=Number(best_use_of_the_milano) + 1, name="milano")
"""As a choice. It stays exhausted for the next player phase, and its amount is what is given up by that."""


def top_card(use: Use) -> list[int]:
    """Of your deck, if it has one."""
    return use.state.players[use.seat].deck[-1:]


@deed(Does.MILL, check=lambda use: None if top_card(use) else NOTHING)
async def BANISH_YOUR_TOP_CARD(use: Use, _: Sequence[Piece], amount: int) -> int:
    piles.remove_from_game(use.state, *top_card(use))
    piles.reshuffle_if_empty(use.state, use.seat)
    return 1


def call_on(cards: Selector, *, naming: bool = True) -> Deed:
    """The Special of each of those encounter cards resolves, in the order in which they entered play (MC-139).

    A Special that names its own card in the log needs no `naming`.
    """

    async def run(use: Use, found: Sequence[Piece], amount: int) -> int:
        for one in found:
            effect = BEHAVIOURS[one.face].special
            assert effect is not None
            with use.state.because(causes.of_card(one.face, one.id, None, causes.Doing.ABILITY)):
                if naming:
                    use.state.tell(text("champions.log.forced", card=one.name), one.id)
                await effect.resolve(Use(use.state, one, one.face, use.seat))
        return len(found)

    return Deed(Does.SETBACK, run, cards, in_play=False)
