"""The encounter cards of Kang's own set."""

from tabletop.games.champions.cards.sets.toafk.common import (
    CALLS_A_MINION,
    KANG,
    LOSE_AN_ALLY_OR_SUPPORT,
    YOUR_OBLIGATIONS,
    shaken_off,
)
from tabletop.games.champions.cards.vocabulary import *
from tabletop.games.champions.printed.packs import HEROES

_MEMORIES = 8
_HERO_SPECIFIC = in_print(lambda card: card.set in HEROES)
_CAN_BE_TAKEN = YOUR_CARDS_IN_PLAY & ~PERMANENT


def _giving_up(cards: Selector) -> Part:
    return shaken_off(give_up(a(HAND & cards)))


@deed(Does.MILL, amount=_MEMORIES)
async def _HOLD_THE_TOP_OF_YOUR_DECK(use: Use, _: Sequence[Piece], amount: int) -> int:
    """It goes on into a new deck, as drawing does (MC-17)."""
    state, taken = use.state, 0
    while ids := state.players[use.seat].deck[::-1][: amount - taken]:
        for id in ids:
            piles.put_under(state, id, use.this)
        line = text("champions.log.holds-deck", card=use.this.name, player=player(use.seat), n=len(ids))
        state.tell(line, use.this.id, changes=(changes.lost_from_deck(use.seat, len(ids)),))
        piles.reshuffle_if_empty(state, use.seat)
        taken += len(ids)
    return taken


@deed(Does.LOSE_CARD, tie_among(_CAN_BE_TAKEN.with_most(COST)), asks="lose")
async def _HOLD_YOUR_COSTLIEST(use: Use, cards: Sequence[Piece], amount: int) -> int:
    state, (lost,) = use.state, cards
    state.tell(text("champions.log.traps", card=use.this.name, held=lost.name), lost.id)
    state.record(changes.going(state, lost.id, None))
    piles.put_under(state, lost.id, use.this)
    return 1


@deed(Does.ENCOUNTER, PLAYER)
async def _EACH_FINDS_AN_OBLIGATION(use: Use, players: Sequence[Piece], amount: int) -> int:
    state, taken = use.state, set[str]()

    def is_new(card: Printed) -> bool:
        return card.kind is Kind.OBLIGATION and card.name.en not in taken

    for seat in seats_of(players):
        if not state.players[seat].out and (found := await encounters.search_encounters(state, seat, is_new)):
            taken.add(state.printed(found[0]).name.en)
            await encounters.reveal(state, found[0], seat, from_deck=found[1])
    return len(taken)


card(
    "11014",
    "Temporal Shield",
    attach_to(KANG),
    forced(ATTACKING(HOST), discard(THIS), PARRY, suffer(1, ATTACKER), when=~PARRIED),
)
card(
    "11015",
    "Future Weapon",
    attach_to(KANG),
    gains(HOST, Keyword.OVERKILL),
    in_any_order(forced(ATTACKED(by=HOST), stun(WOUNDED & HERO), discard(THIS))),
)
card(
    "11016",
    "Frozen in Time",
    attach_to(YOU),
    forced(WOULD_READY(HOST), INSTEAD, discard(THIS)),
    boost(put_into_play()),
)
card("11017", "Macrobots", boost(toughen(tie_among(KANG))))
card("11018", "Weakened", in_any_order(forced(used_a_basic_power(YOUR_HERO), suffer(1))), _giving_up(showing(PHYSICAL)))
card("11019", "Stolen Memories", revealed(_HOLD_THE_TOP_OF_YOUR_DECK), _giving_up(showing(MENTAL)))
card("11020", "Depowered", cannot(_HERO_SPECIFIC & YOURS, Ban.BE_PLAYED), _giving_up(_HERO_SPECIFIC))
card("11021", "Time-Travel Hijinks", revealed(_HOLD_YOUR_COSTLIEST), _giving_up(showing(ENERGY)))
card(
    "11022",
    "Corrupted Timestream",
    cannot(OBLIGATION, Ban.USE_AS_ALTER_EGO),
    revealed(each_player(choose(discard_at_random(), place_threat(2, THIS)))),
)
card("11023", "Kang's Dominion", cannot(KANG, Ban.TAKE_DAMAGE), forced(WHEN_DEFEATED(THIS), deal_encounters(1)))
card("11024", "Pinned Down", revealed(place_threat(2 * count(OBLIGATION), THIS)))
card("11025", "Rampage", CALLS_A_MINION)
card(
    "11026",
    "Energy Blast",
    revealed(by_form(hero=enemy_attack(tie_among(KANG)), alter_ego=or_surge(LOSE_AN_ALLY_OR_SUPPORT))),
)
card("11027", "Manipulated Timestream", revealed(or_surge(discard_cards(HAND & EVENT))))
card(
    "11028",
    "Time-Travel Tactics",
    revealed(each_player(suffer_indirect(YOUR_OBLIGATIONS))),
    boost(when(YOUR_OBLIGATIONS.reaches(1), add_boost_icons(YOUR_OBLIGATIONS))),
)
card("11029", "Past Machinations", revealed(_EACH_FINDS_AN_OBLIGATION))
