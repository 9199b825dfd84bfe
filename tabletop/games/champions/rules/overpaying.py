"""Allies who enter play with a counter for each resource that is paid beyond their cost (MC-134)."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.decision import Decision, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.printed import WILD
from tabletop.games.champions.rules import paying
from tabletop.games.champions.rules.abilities import Overpayment
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.prices import Fund, Price, PricedMove
from tabletop.games.champions.rules.questions import PHRASES
from tabletop.games.champions.terms import Move

_BUTTONS = about_cards(PHRASES.refusing_all("buttons", "MC-134"))


def affordable(price: Price, wanted: Overpayment, funds: Sequence[Fund]) -> list[Price]:
    """The price with 1 more, with 2 more, and so on, as far as the funds go."""
    extras = range(1, wanted.most + 1)
    prices = (
        replace(price, typed=wanted.icon * n) if wanted.icon else replace(price, any=price.any + n) for n in extras
    )
    return [one for one in prices if paying.price_objection(funds, one) is None]


async def choose_price(use: Use, price: Price, wanted: Overpayment) -> Price:
    """It is asked even of a player who can add nothing, who may then back out."""
    funds = paying.available_funds(use.state, use.seat)
    prices, options = {"0": price}, list[Move]()
    for n, more in enumerate(affordable(price, wanted, funds), 1):
        prices[str(n)] = more
        label = text("champions.do.overpay", n=n)
        options.append(PricedMove(str(n), label, amount=n, cost=more.size, price=more, funds=funds))
    options.append(Move("0", text("champions.do.no-overpay")))
    prompt = text(f"champions.ask.overpay{'-energy' if wanted.icon else ''}", card=use.this.name)
    return prices[(await Decision(use.seat, "choice", prompt, options, "MC-134", _BUTTONS, follows=True)).id]


def overpaid(paid: str, price: Price, wanted: Overpayment) -> int:
    """Whatever else was spent goes towards the cost first."""
    fitting = paid.count(wanted.icon) + paid.count(WILD) if wanted.icon else len(paid)
    return min(fitting, len(paid) - price.size, wanted.most)
