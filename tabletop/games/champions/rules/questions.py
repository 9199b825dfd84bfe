"""The shapes of question that are Champions' own."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from tabletop.engine.asking import AT_ONCE, Phrasebook, pick_several, timed_pause
from tabletop.engine.decision import (
    ALWAYS_ASKED,
    FOREGONE,
    CardObjection,
    Decision,
    Objection,
    Option,
    Pacing,
    Role,
    Shorthand,
    about_cards,
)
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.rules.prices import Fund, Price, PricedMove
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

PHRASES = Phrasebook("champions")
refuse = cache(PHRASES.refusal)
"""The same refusals and options come up at decision after decision, so they are built once and never changed."""


_GO_ON = PHRASES.button("continue")
DECLINE = PHRASES.passing("decline")
_ABOUT_THE_HAND = ("mulligan", "refresh", "discard")


def priced_move(verb: str, card: Piece, does: Does, price: Price, funds: Sequence[Fund]) -> PricedMove:
    option_id, label = id_and_label(verb, card.face, card.id)
    option = PricedMove(option_id, label, card.id)
    option.does, option.cost, option.price, option.funds = does, price.size, price, funds
    return option


def card_move(state: Battle, verb: str, id: int, does: Does = Does.BENEFIT, amount: int = 0) -> Move:
    option_id, label = id_and_label(verb, state.face(id), id)
    option = Move(option_id, label, id)
    option.does, option.amount = does, amount
    return option


@cache
def id_and_label(verb: str, face: str, id: int) -> tuple[str, Text]:
    return f"{verb}:{face}.{id}", text(f"champions.do.{verb}", card=PRINTED[face].title)


@cache
def pick_option(verb: str, face: str, id: int, does: Does = Does.BENEFIT, amount: int = 0) -> Option:
    """One pick of a series."""
    return Move(*id_and_label(verb, face, id), id, Role.PICK, does=does, amount=amount)


@cache
def ask_move(seat: int) -> Move:
    return Move(f"ask:{seat}", text("champions.do.ask", player=player(seat)), does=Does.ASK)


def are_alike(state: Battle, subjects: Sequence[Subject | None]) -> bool:
    """Whether all are cards in play that nothing tells apart, such as a player's Drones."""
    first = None
    for id in subjects:
        if not isinstance(id, int) or (piece := state.pieces.get(id)) is None:
            return False
        if first is not None and (piece.face != first.face or replace(piece, id=first.id) != first):
            return False
        first = piece
    if not subjects[1:]:
        return True
    bearers = [*(piece.host for piece in state.pieces.values()), *(lasting.on for lasting in state.lasting)]
    return set(bearers).isdisjoint(subjects)


def pause(state: Battle, rule: str) -> Awaitable[object]:
    """Give the players time to see what has just been announced, if anything has."""
    announcement, state.underway.announcement = state.underway.announcement, None
    if announcement is None or not state.trace.is_recorded:
        return AT_ONCE
    return timed_pause(state.active, announcement, _GO_ON, rule)


async def pick(
    state: Battle,
    seat: int,
    prompt: Text,
    ids: Sequence[int],
    rule: str,
    does: Does = Does.BENEFIT,
    amount: int | Callable[[int], int] = 0,
    *,
    objection: CardObjection | None = None,
    follows: bool = False,
    foregone: bool = False,
) -> int:
    """One of the cards `ids`. With only one, nobody is asked (MC-31), nor does a table ask if it is `foregone`."""
    if len(ids) == 1:
        return ids[0]
    options = [card_move(state, "pick", id, does, amount if isinstance(amount, int) else amount(id)) for id in ids]
    for option in options if state.looking else ():  # A search found those in a deck, and any others in its discards.
        if option.card not in state.looking:
            option.label = text("champions.do.pick-discarded", card=state.name(option.card))
    why_not = _not_a_choice(rule) if objection is None else about_cards(objection)
    pacing = FOREGONE if foregone or are_alike(state, ids) else ALWAYS_ASKED
    return (await Decision(seat, "pick", prompt, options, rule, why_not, follows=follows, pacing=pacing)).card


@cache
def _done(kind: str, picks: int) -> Option:
    return PHRASES.done(kind, picks) if picks else PHRASES.passing("keep" if kind in _ABOUT_THE_HAND else "none")


@cache
def _not_a_choice(rule: str) -> Objection:
    return about_cards(PHRASES.refusing_all("not-a-choice", rule))


def _last_picks(kind: str, options: Sequence[Option], picked: int) -> list[Shorthand]:
    """For each card, to tick it and confirm."""
    label = text(f"champions.last-pick.{kind}", n=picked + 1)
    picks = (option for option in options if option.role is Role.PICK)
    return [Shorthand(f"last-{pick.id}", label, pick.about, steps=[pick.id, "done"]) for pick in picks]


async def pick_cards(
    state: Battle,
    seat: int,
    kind: str,
    prompt: Text,
    ids: Sequence[int],
    rule: str,
    *,
    least: int,
    most: int | None = None,
    allows: Callable[[Sequence[int]], bool] | None = None,
    aim: tuple[Does, int] = (Does.BENEFIT, 0),
    follows: bool = False,
    stop: str | None = None,
) -> list[int]:
    """`allows` says which cards may be picked together, and `aim` what will be done to each."""
    why_not = _not_a_choice(rule)

    def ask(options: list[Option], picks: list[Option]) -> Decision:
        if allows is not None:
            picked = [pick.card for pick in picks]
            options = [one for one in options if one.role is not Role.PICK or allows([*picked, one.card])]
        may_be_last = len(picks) + 1 >= least and len(picks) + 1 != most
        shorthands = partial(_last_picks, kind, options, len(picks)) if may_be_last else None
        foregone = len(picks) == most or len(ids) == least
        pacing = Pacing(stop, shorthands=shorthands, foregone=foregone)
        return Decision(seat, kind, prompt, options, rule, why_not, follows=follows, pacing=pacing)

    offered = [pick_option("pick", state.face(id), id, *aim) for id in ids]
    return [pick.card for pick in await pick_several(offered, ask, partial(_done, kind), least, most)]
