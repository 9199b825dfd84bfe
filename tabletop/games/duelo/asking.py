"""The shapes that Duelo's questions take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.engine.decision import Decision, Option, Refusal, Role, series
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.duelo.deck import Suit
from tabletop.games.duelo.state import Duel

Objection = Callable[[int], Refusal | None]
"""Rules a card out, and says why."""


def card_option(state: Duel, verb: str, id: int, role: Role = Role.ACT, *, secret: bool = False) -> Option:
    printed = state.printed(id)
    return Option(f"{verb}:{printed.key}.{id}", text(f"duelo.do.{verb}", card=printed.name), id, role, secret)


def about_cards(objection: Objection) -> Callable[[Subject], Refusal | None]:
    return lambda subject: objection(subject) if isinstance(subject, int) else None


@dataclass(slots=True)
class Target:
    """A choice of cards, made before anything is paid or shown."""

    verb: str
    among: Sequence[int]
    elsewhere: str
    """The message that says where to look instead, for a card that is not among them."""
    objection: Objection | None = None
    least: int = 1
    most: int = 1
    """With fewer cards to choose from than `least`, all of them will do (DU-20)."""

    def legal(self) -> list[int]:
        return [id for id in self.among if self.objection is None or self.objection(id) is None]

    def refusal(self, rule: str) -> Objection:
        """The objection to any card on the table."""

        def objection(id: int) -> Refusal | None:
            if id not in self.among:
                return Refusal(text(f"duelo.why.{self.elsewhere}"), rule)
            return None if self.objection is None else self.objection(id)

        return objection


@dataclass(slots=True)
class Asker:
    """Asks one seat the questions of a half-made move with a card from the hand."""

    state: Duel
    seat: int
    card: int
    rule: str

    def decision(self, kind: str, options: list[Option], objection: Objection | None = None, n: int = 1) -> Decision:
        prompt = text(f"duelo.ask.{kind}", card=self.state.name(self.card), n=n)
        why = None if objection is None else about_cards(objection)
        return Decision(self.seat, kind, prompt, options, self.rule, why, follows=True, secret=True)

    async def one(self, target: Target, *, sealed: bool = False) -> int:
        options = [card_option(self.state, target.verb, id) for id in target.legal()]
        decision = self.decision(target.verb, options, target.refusal(self.rule))
        decision.sealed = sealed
        return (await decision).card

    async def several(self, target: Target) -> list[int]:
        if target.most == 1:
            return [await self.one(target)]
        legal = target.legal()
        least, most = min(target.least, len(legal)), min(target.most, len(legal))
        objection = target.refusal(self.rule)
        enough = Refusal(text("duelo.why.enough", n=most), self.rule)

        def ask(picks: list[Option]) -> Decision:
            left = [id for id in legal if all(pick.about != id for pick in picks)] if len(picks) < most else []
            options = [card_option(self.state, target.verb, id, Role.PICK) for id in left]
            if len(picks) >= least:
                options.append(done(text(f"duelo.done.{target.verb}", n=len(picks))))
            return self.decision(target.verb, options, lambda id: objection(id) or enough, most)

        return [pick.card for pick in await series(ask)]

    async def suit(self, kind: str, but: Suit | None = None) -> Suit:
        suits = {f"suit:{suit}": suit for suit in Suit if suit is not but}
        options = [Option(id, text("duelo.do.suit", suit=suit.text)) for id, suit in suits.items()]
        return suits[(await self.decision(kind, options)).id]


def done(label: Text) -> Option:
    return Option("done", label, role=Role.DONE)


def passing(label: str) -> Option:
    return Option("pass", Text(f"duelo.pass.{label}"), role=Role.PASS)
