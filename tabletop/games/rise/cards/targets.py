"""The nouns: what an ability can be aimed at, act on, watch and count."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from tabletop.engine.effects import abilities, amounts
from tabletop.engine.effects.amounts import NumberOr
from tabletop.engine.effects.fields import LARGEST, Number, Positive, Typed
from tabletop.engine.effects.parts import Part
from tabletop.engine.text import Text, Value, text
from tabletop.games.rise.cards.keywords import NAMES, TYPES, AnyMark
from tabletop.games.rise.terms import MOST_PLAYERS

Side = Annotated[Literal["any", "yours", "enemy"], Typed]
Sort = Annotated[Literal["card", "creature", "door", "enchantment", "imminent", "level"], Typed]
Place = Literal["play", "summoner", "stack", "pile"]
Form = Literal["a", "each", "many"]

_OPPOSING = [(*range(own + 1, MOST_PLAYERS), *range(own)) for own in range(MOST_PLAYERS)]
_SEATS = {
    "yours": [(own,) for own in range(MOST_PLAYERS)],
    "enemy": _OPPOSING,
    "any": [(*opposing, own) for own, opposing in enumerate(_OPPOSING)],
}


class Target(abilities.Target, family="rise.target"): ...


class Watched(Target):
    """What a trigger can watch, or a cost can sacrifice."""


class Choice(Target):
    """A kind of thing, of which one is chosen as a target."""

    place: ClassVar[Place]

    def text(self) -> Text:
        return self.phrase("a")

    def phrase(self, form: Form) -> Text:
        return self.say()

    def again(self) -> Text:
        return text("rise.target.again", noun=text("rise.noun.card"))


class OnASide(Choice):
    """Something in play, which `each` and `number-of` can also take."""

    side: Side = "any"

    def seats(self, own: int) -> tuple[int, ...]:
        """The seats that its side means to the player at seat `own`, whether or not anyone sits in them."""
        return _SEATS[self.side][own]

    def phrase(self, form: Form) -> Text:
        return _noun_phrase(form, self.side, self.word)

    def again(self) -> Text:
        return text("rise.target.again", noun=text(f"rise.noun.{self.word}"))


class InPlay(OnASide, Watched):
    place = "play"
    other: bool = False
    having: AnyMark | None = None
    attack_up_to: Number | None = None
    cost_up_to: Number | None = None
    fighting: bool = False

    @cached_property
    def is_narrow(self) -> bool:
        """Whether it asks for more than a sort of card on a side."""
        return self.other or self.fighting or (self.having, self.attack_up_to, self.cost_up_to) != (None, None, None)

    def phrase(self, form: Form) -> Text:
        whose = f"other-{self.side}" if self.other and self.side != "enemy" else self.side
        phrase = narrowed(_noun_phrase(form, whose, self.word), self.having, self.cost_up_to)
        if self.attack_up_to is not None:
            phrase = text("rise.narrow.attack", what=phrase, n=self.attack_up_to)
        return text("rise.narrow.fighting", what=phrase) if self.fighting else phrase


class Creature(InPlay, word="creature"): ...


class Door(InPlay, word="door"): ...


class Enchantment(InPlay, word="enchantment"): ...


class Fighter(InPlay, word="fighter"):
    """A creature or a Door."""


class AnyConstant(InPlay, word="constant"): ...


class ASummoner(OnASide, word="summoner"):
    place = "summoner"


class OutOfPlay(Choice):
    """A card that is judged by what is printed on it."""

    sort: Sort = "card"
    having: AnyMark | None = None
    cost_up_to: Number | None = None

    def phrase(self, form: Form) -> Text:
        return self.say(what=card_phrase(form, self.sort, self.having, self.cost_up_to))


class Summoned(OutOfPlay, word="summoned"):
    """An opposing card on the stack."""

    place = "stack"


class InGraveyard(OutOfPlay, word="graveyard"):
    place = "pile"


class InExclusion(OutOfPlay, word="exclusion"):
    place = "pile"


class Who(Target):
    """What an effect acts on."""

    def named(self, target: Text | None) -> Text:
        return self.text()


class TheTarget(Who, word="target"):
    def named(self, target: Text | None) -> Text:
        return target or self.text()


class This(Who, Watched, word="self"): ...


class Bearer(Who, Watched, word="bearer"): ...


class It(Who, word="it"):
    """The card that set the Effect off."""


class Each(Who, word="each"):
    among: OnASide

    def text(self) -> Text:
        return self.among.phrase("each")


def _noun_phrase(form: Form, whose: str, noun: str) -> Text:
    return text(f"rise.pick.{form}.{whose}", noun=text(f"rise.{'nouns' if form == 'many' else 'noun'}.{noun}"))


def card_phrase(form: Form, sort: str, having: AnyMark | None, cost: int | None) -> Text:
    return narrowed(_noun_phrase(form, "any", sort), having, cost)


def narrowed(phrase: Text, having: AnyMark | None, cost: int | None) -> Text:
    if having is not None:
        phrase = text("rise.narrow.type" if having in TYPES else "rise.narrow.keyword", what=phrase, name=NAMES[having])
    return phrase if cost is None else text("rise.narrow.cost", what=phrase, n=cost)


class Count(amounts.Count, family="rise.count"): ...


class NumberOf(Count, word="number-of"):
    among: Choice

    def values(self) -> dict[str, Value]:
        return {"what": self.among.phrase("many")}


class CardsInHand(Count, word="hand"): ...


class CoinsInStock(Count, word="stock"): ...


class EtherHeld(Count, word="ether"): ...


class Levels(Count, word="levels"): ...


class OwnAttack(Count, word="attack"): ...


Amount = Annotated[int | Count, NumberOr(Count)]
Change = Annotated[int | Count, NumberOr(Count, least=-LARGEST)]


class Condition(Part, family="rise.if"):
    """Its text opens a line: "while it is open"."""


class IsOpen(Condition, word="open"): ...


class IsClosed(Condition, word="closed"): ...


class IsChained(Condition, word="chained"): ...


class InSymbiosis(Condition, word="symbiosis"): ...


class YourTurn(Condition, word="your-turn"): ...


class AtLeast(Condition, word="at-least"):
    least: Positive
    of: Count

    def text(self) -> Text:
        if self.least == 1 and isinstance(self.of, NumberOf):
            return text("rise.if.there-is", what=self.of.among.text())
        return super().text()
