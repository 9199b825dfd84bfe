"""The Stock and the Ether (RI-5, RI-11)."""

from functools import cache

from tabletop.engine.decision import Refusal
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.questions import refusal
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import ETHER_PRICE, MOST_COINS, MOST_ETHER, zone_of


def gain_coins(state: Rise, seat: int, amount: int) -> None:
    """`amount` is below 0 for a loss."""
    side = state.players[seat]
    before, side.coins = side.coins, max(0, min(MOST_COINS, side.coins + amount))
    said = telling.gain("coins" if amount >= 0 else "coins-lost", seat, abs(side.coins - before))
    state.tell(said, zone_of("stock", seat), changes=telling.tally("stock", seat, side.coins - before))


def gain_ether(state: Rise, seat: int, amount: int) -> None:
    side = state.players[seat]
    before, side.ether = side.ether, min(MOST_ETHER, side.ether + amount)
    gained = side.ether - before
    state.tell(
        telling.gain("ether", seat, gained), zone_of("ether", seat), changes=telling.tally("ether", seat, gained)
    )


@cache
def cannot_spend_ether(held: int) -> Refusal | None:
    return refusal("ether", "RI-11", held=held) if held < ETHER_PRICE else None
