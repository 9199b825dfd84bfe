"""The shapes that Champions' questions take."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, about_cards, series
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

Objection = Callable[[int], Refusal | None]
"""Rules a card out, and says why."""

_ACT = Role.ACT
_GO_ON = (Option("continue", text("champions.do.continue")),)


@cache
def no(reason: str, rule: str) -> Refusal:
    return Refusal(text(f"champions.why.{reason}"), rule)


@lru_cache(maxsize=8192)
def _naming(verb: str, face: str, id: int) -> tuple[str, Text]:
    return f"{verb}:{face}.{id}", text(f"champions.do.{verb}", card=PRINTED[face].title)


def card_move(state: Battle, verb: str, id: int, does: Does = Does.GAIN, amount: int = 0) -> Move:
    name, label = _naming(verb, state.face(id), id)
    return Move(name, label, id, _ACT, False, does, amount)


@lru_cache(maxsize=8192)
def tick_move(verb: str, face: str, id: int, does: Does = Does.GAIN, amount: int = 0) -> Move:
    """One pick of a series. It is shared, and so never changed."""
    return Move(*_naming(verb, face, id), id, Role.PICK, False, does, amount)


@cache
def ask_move(seat: int) -> Move:
    return Move(f"ask:{seat}", text("champions.do.ask", player=player(seat)), does=Does.ASK)


@cache
def passing(label: str) -> Option:
    return Option("pass", Text(f"champions.pass.{label}"), role=Role.PASS)


async def beat(state: Battle, rule: str) -> None:
    """Give the players time to see what has just been told, if anything has."""
    if (latest := state.moment.latest) is not None:
        state.moment.latest = None
        await Decision(state.active, "beat", latest, _GO_ON, rule, pacing=Pacing(timed_pause=True))


async def pick(
    state: Battle,
    seat: int,
    prompt: Text,
    ids: Sequence[int],
    rule: str,
    does: Does = Does.GAIN,
    amount: int = 0,
    *,
    objection: Objection | None = None,
    follows: bool = False,
) -> int:
    """One of `ids`. With only one, nobody is asked (MC-31)."""
    if len(ids) == 1:
        return ids[0]
    options = [card_move(state, "pick", id, does, amount) for id in ids]
    why = about_cards(objection or (lambda _: no("not-a-choice", rule)))
    return (await Decision(seat, "pick", prompt, options, rule, why, follows=follows)).card


async def pick_several(
    state: Battle,
    seat: int,
    kind: str,
    prompt: Text,
    left: Callable[[list[int]], Sequence[int]],
    rule: str,
    *,
    least: int = 0,
    follows: bool = False,
    stop: str | None = None,
) -> list[int]:
    """`left` gives the cards that can be added to those picked so far."""

    moves = {id: tick_move("pick", state.face(id), id) for id in left([])}
    why = about_cards(lambda _: no("not-a-choice", rule))

    def ask(picks: list[Option]) -> Decision:
        options: list[Option] = [moves[id] for id in left([pick.card for pick in picks])]
        if len(picks) >= max(least, 1):
            options.append(Option("done", text(f"champions.done.{kind}", n=len(picks)), role=Role.DONE))
        elif not least:
            options.append(passing("keep"))
        return Decision(seat, kind, prompt, options, rule, why, follows=follows, pacing=Pacing(stop))

    return [pick.card for pick in await series(ask)]
