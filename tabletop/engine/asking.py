"""The shapes that every game's questions take."""

from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from tabletop.engine.decision import Decision, Objection, Option, Pacing, Refusal, Role, series
from tabletop.engine.rules import Motion
from tabletop.engine.text import Text, Value, player

_TIMED_PAUSE = Pacing(timed_pause=True)


class Phrasebook:
    """Builds one game's options and refusals, from its catalogue's tables `do`, `done`, `pass`, `why` and `motion`."""

    def __init__(self, game: str) -> None:
        self.game = game

    def button(self, id: str, role: Role = Role.ACT, /, **values: Value) -> Option:
        return Option(id, Text(f"{self.game}.do.{id}", values), None, role)

    def card_option(
        self, verb: str, id: int, face: str, name: Text, role: Role = Role.ACT, *, secret: bool = False
    ) -> Option:
        return Option(f"{verb}:{face}.{id}", Text(f"{self.game}.do.{verb}", {"card": name}), id, role, secret)

    def done(self, label: str, picks: int) -> Option:
        return Option("done", Text(f"{self.game}.done.{label}", {"n": picks}), None, Role.DONE)

    def passing(self, label: str) -> Option:
        return Option("pass", Text(f"{self.game}.pass.{label}", {}), None, Role.PASS)

    def refusal(self, why: str, rule: str, /, **values: Value) -> Refusal:
        return Refusal(Text(f"{self.game}.why.{why}", values), rule)

    def refusing_all(self, why: str, rule: str) -> Objection:
        """The same refusal for whatever has no option."""
        return lambda _: self.refusal(why, rule)

    def motion(self, id: str, seat: int, *, needs_consent: bool = False) -> Motion:
        question = Text(f"{self.game}.motion.{id}.question", {"player": player(seat)})
        return Motion(id, Text(f"{self.game}.motion.{id}.label", {}), question, needs_consent)


class _AtOnce:
    __await__ = ().__iter__


AT_ONCE = cast(Awaitable[None], _AtOnce())
"""For a function that is awaited often and seldom has anything to do, which this spares making a coroutine."""


def timed_pause(seat: int, announcement: Text, go_on: Option, rule: str) -> Decision:
    """Gives the players a moment to see what has happened."""
    return Decision(seat, "pause", announcement, (go_on,), rule, pacing=_TIMED_PAUSE)


async def unless_forced(decision: Decision) -> Option:
    """A decision with one option is not asked, so this is only for options that are public."""
    return await decision if decision.options[1:] else decision.options[0]


async def pick_several(
    offered: Sequence[Option],
    ask: Callable[[list[Option], list[Option]], Decision],
    done: Callable[[int], Option],
    least: int,
    most: int | None = None,
) -> list[Option]:
    """Between `least` and `most` of the picks that are `offered`.

    `ask` is given the options to offer and the picks so far. `done` is given how many there are, and closes the series.
    """
    unpicked = {option.id: option for option in offered}

    def ask_next(picks: list[Option]) -> Decision:
        if picks:
            del unpicked[picks[-1].id]
        left = [] if len(picks) == most else list(unpicked.values())
        return ask([*left, done(len(picks))] if len(picks) >= least else left, picks)

    return await series(ask_next)
