"""An ability: when it happens, what it costs, what it is aimed at and what it does. Its text is made from those."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, Self, TypeVar

from pydantic import model_validator

from tabletop.engine.effects.amounts import Count, where_x
from tabletop.engine.effects.fields import Mistake, Several
from tabletop.engine.effects.parts import Part
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, Value, text


class Trigger(Part):
    """Its text opens the sentence: "when it enters"."""

    @property
    def event(self) -> str:
        """What it listens for. Several words may listen for one event."""
        return self.word


class Cost(Part):
    """Its text is an order: "discard a card"."""


class Target(Part):
    """Its text is a noun: "an enemy creature"."""

    def again(self) -> Text:
        """How it is named after the first time: "that creature"."""
        return text(f"{self.family}.again")


class Effect(Part):
    """Its text is a clause, in which `{target}` is the ability's target and a count reads as X."""

    @property
    def aims(self) -> bool:
        """Whether it acts on the ability's target."""
        return False

    @model_validator(mode="after")
    def _has_one_x(self) -> Self:
        counts = [value for _, value in self.fields() if isinstance(value, Count)]
        if any(count != counts[0] for count in counts):
            raise Mistake(text("effects.mistake.two-counts"))
        return self

    def values(self) -> dict[str, Value]:
        return super().values() | {name: "X" for name, value in self.fields() if isinstance(value, Count)}

    def clause(self, target: Text | None) -> Text:
        """Without its "where X is"."""
        return self.say(**self.values()) if target is None else self.say(**self.values(), target=target)


def _aimed(parts: Iterable[Part]) -> Effect | None:
    return next((part for part in parts if isinstance(part, Effect) and part.aims), None)


def clauses(effects: Sequence[Effect], target: Target | Text | None) -> Text:
    """What `effects` do, in order. A `Target` is named in full the first time; a `Text` is its name throughout."""
    said, (name, again) = (
        list[Text](),
        (target.text(), target.again()) if isinstance(target, Target) else (target, target),
    )
    for effect in effects:
        if name is not None and name is not again and not effect.aims and _aimed(effect.walk()) is not None:
            said.append(text("effects.choose", target=name))  # It is only aimed at from inside another effect.
            name = again
        said.append(where_x(effect.clause(name), *(value for _, value in effect.fields())))
        if effect.aims:
            name = again
    return text("effects.list", items=said)


W = TypeVar("W", bound=Trigger)
C = TypeVar("C", bound=Cost)
T = TypeVar("T", bound=Target)
E = TypeVar("E", bound=Effect)


class Ability(Frozen, Generic[W, C, T, E]):
    """A game subclasses it with its own four families, and adds the fields and the checks that it needs."""

    when: W | None = None
    cost: Several[C] = ()
    target: T | None = None
    do: Several[E]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not self.do:
            raise Mistake(text("effects.mistake.no-effect"))
        aimed = _aimed(self.parts())
        if aimed is not None and self.target is None:
            raise Mistake(text("effects.mistake.no-target", word=aimed.word))
        if aimed is None and self.target is not None:
            raise Mistake(text("effects.mistake.idle-target"))
        return self

    def parts(self) -> Iterator[Part]:
        for part in (self.when, *self.cost, self.target, *self.do):
            if part is not None:
                yield from part.walk()

    def phrase(self) -> Text:
        """As in: when it enters, discard a card: draw 2 cards."""
        phrase = clauses(self.do, self.target)
        if self.cost:
            phrase = text("effects.costing", cost=[cost.text() for cost in self.cost], phrase=phrase)
        return phrase if self.when is None else text("effects.triggered", when=self.when.text(), phrase=phrase)

    def text(self) -> Text:
        return sentence(self.phrase())


def sentence(phrase: Text) -> Text:
    return text("effects.sentence", phrase=phrase)
