"""The shapes that Duelo's questions take."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.text import Text, text
from tabletop.games.duelo.cards.deck import PRINTED, SUITS, Suit
from tabletop.games.duelo.state import Duel

Objection = Callable[[int], Refusal | None]
"""Rules a card out, and says why."""


@cache
def about_face(message: str, face: str) -> Text:
    """A message whose one value is a card's name."""
    return text(f"duelo.{message}", card=PRINTED[face].name)


@cache
def refusal(why: str, rule: str, face: str | None = None) -> Refusal:
    return Refusal(text(f"duelo.why.{why}") if face is None else about_face(f"why.{why}", face), rule)


@lru_cache(maxsize=32_768)
def card_option(verb: str, face: str, id: int, pick: bool, secret: bool) -> Option:
    """It is shared, and so never changed."""
    return Option(f"{verb}:{face}.{id}", about_face(f"do.{verb}", face), id, Role.PICK if pick else Role.ACT, secret)


def card_options(
    state: Duel, verb: str, ids: Iterable[int], *, pick: bool = False, secret: bool = False
) -> list[Option]:
    cards = state.cards
    return [card_option(verb, cards[id].face, id, pick, secret) for id in ids]


def verb_of(option: Option) -> str:
    return option.id.partition(":")[0]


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

    def legal(self) -> Sequence[int]:
        objection = self.objection
        return self.among if objection is None else [id for id in self.among if objection(id) is None]

    def exists(self) -> bool:
        return bool(self.among) if self.objection is None else None in map(self.objection, self.among)

    def refusal(self, rule: str) -> Objection:
        """The objection to any card on the table."""

        def objection(id: int) -> Refusal | None:
            if id not in self.among:
                return refusal(self.elsewhere, rule)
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
        prompt = _prompt(kind, self.state.cards[self.card].face, n)
        why = None if objection is None else about_cards(objection)
        return Decision(self.seat, kind, prompt, options, self.rule, why, follows=True, secret=True)

    async def one(self, target: Target, *, sealed: bool = False) -> int:
        options = card_options(self.state, target.verb, target.legal())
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
            options = card_options(self.state, target.verb, left, pick=True)
            if len(picks) >= least:
                options.append(done(target.verb, len(picks)))
            return self.decision(target.verb, options, lambda id: objection(id) or enough, most)

        return [pick.card for pick in await series(ask)]

    async def suit(self, kind: str, but: Suit | None = None) -> Suit:
        suits = {f"suit:{suit}": suit for suit in SUITS if suit is not but}
        options = [Option(id, text("duelo.do.suit", suit=suit.text)) for id, suit in suits.items()]
        return suits[(await self.decision(kind, options)).id]


@cache
def _prompt(kind: str, face: str, n: int) -> Text:
    return text(f"duelo.ask.{kind}", card=PRINTED[face].name, n=n)


@cache
def done(verb: str, picks: int) -> Option:
    return Option("done", text(f"duelo.done.{verb}", n=picks), role=Role.DONE)


@cache
def passing(label: str) -> Option:
    return Option("pass", Text(f"duelo.pass.{label}"), role=Role.PASS)
