"""What an ability can be aimed at, reach or count."""

import re
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator

from tabletop.engine.effects import abilities, amounts
from tabletop.engine.effects.amounts import NumberOr
from tabletop.engine.effects.fields import Mistake, Number, Positive, Signed, Typed
from tabletop.engine.text import Text, Value, text
from tabletop.games.awardnt.terms import ANY, CREATURE, SIDES, SPELL, SPOTS, TypeName, opposite, type_text


def of_type(noun: Text, type: str) -> Text:
    return noun if type == ANY else text("awardnt.noun.typed", noun=noun, type=type_text(type))


def cards_of_type(number: str, type: str) -> Text:
    """`number` is `card` or `cards`."""
    if type in (CREATURE, SPELL):
        return text(f"awardnt.noun.{type}-{number}")
    return of_type(text(f"awardnt.noun.{number}"), type)


class Reach(StrEnum):
    """The creatures that an effect acts on."""

    TARGET = "target"
    ITSELF = "itself"
    NEWCOMER = "newcomer"
    OPPOSITE = "opposite"
    EACH_ENEMY = "each-enemy"
    EACH_FRIEND = "each-friend"
    EACH_OTHER_FRIEND = "each-other-friend"
    EACH_CREATURE = "each-creature"

    @cache
    def spots(self, seat: int, spot: int | None) -> tuple[int, ...]:
        """The spots in reach of an ability of `seat`'s card at `spot`. A target or a newcomer has no fixed spot."""
        match self:
            case Reach.ITSELF | Reach.OPPOSITE if spot is not None:
                return (spot if self is Reach.ITSELF else opposite(spot),)
            case Reach.EACH_ENEMY:
                return SIDES[1 - seat]
            case Reach.EACH_FRIEND | Reach.EACH_OTHER_FRIEND:
                return tuple(other for other in SIDES[seat] if other != spot or self is Reach.EACH_FRIEND)
            case Reach.EACH_CREATURE:
                return SPOTS
        return ()

    def text(self, type: str) -> Text:
        return of_type(text(f"awardnt.on.{self}"), type)


class Whom(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    EACH_PLAYER = "each-player"

    def seats(self, seat: int, active: int) -> tuple[int, ...]:
        """For an ability of `seat`'s. The active player comes first, and so loses when both would (AW-8)."""
        return (seat,) if self is Whom.YOU else (1 - seat,) if self is Whom.OPPONENT else (active, 1 - active)


On = Annotated[Reach, Typed]
Who = Annotated[Whom, Typed]


class Target(abilities.Target, family="awardnt.target"):
    @cached_property
    def noun(self) -> Text:
        return self.text()


class CreatureTarget(Target):
    type: TypeName = ANY
    max_power: Number | None = None

    @cached_property
    def among(self) -> Reach:
        return Reach("each-" + self.word)

    def text(self) -> Text:
        noun = of_type(self.say(), self.type)
        return noun if self.max_power is None else text("awardnt.noun.weak", noun=noun, n=self.max_power)


class Enemy(CreatureTarget, word="enemy"):
    pass


class Friend(CreatureTarget, word="friend"):
    pass


class OtherFriend(CreatureTarget, word="other-friend"):
    pass


class AnyCreature(CreatureTarget, word="creature"):
    pass


class InGraveyard(Target, word="graveyard"):
    type: TypeName = ANY

    def text(self) -> Text:
        return self.say(card=cards_of_type("card", self.type))

    def again(self) -> Text:
        return text("awardnt.noun.that-card")


class Count(amounts.Count, family="awardnt.count"):
    pass


class CardsUnder(Count, word="cards-under"):
    pass


class ItsPower(Count, word="its-power"):
    pass


class YourHand(Count, word="your-hand"):
    pass


class TheirHand(Count, word="their-hand"):
    pass


class YourGraveyard(Count, word="your-graveyard"):
    type: TypeName = ANY
    at_most: Positive | None = None

    def capped(self, cards: int) -> int:
        return cards if self.at_most is None else min(cards, self.at_most)

    def text(self) -> Text:
        count = self.say(cards=cards_of_type("cards", self.type))
        return count if self.at_most is None else text("awardnt.noun.capped", count=count, n=self.at_most)


class Creatures(Count):
    type: TypeName = ANY

    def values(self) -> dict[str, Value]:
        return {"creatures": of_type(text("awardnt.noun.creatures"), self.type)}


class Friends(Creatures, word="friends"):
    pass


class Enemies(Creatures, word="enemies"):
    pass


Amount = Annotated[int | Count, NumberOr(Count, least=1)]


def _two_figures(given: Any) -> Any:
    if isinstance(given, list | tuple):
        return given
    found = isinstance(given, str) and re.fullmatch(r"([+-]?\d{1,3})[|/]([+-]?\d{1,3})", given.replace(" ", ""))
    if not found:
        raise Mistake(text("awardnt.mistake.change"))
    return int(found[1]), int(found[2])


Change = Annotated[tuple[Signed, Signed], BeforeValidator(_two_figures)]
"""A change to power and to toughness, typed as on a card: `"+2|+1"`."""


def change_text(change: tuple[int, int], *, counted: bool = False) -> str:
    """As in `+2|+0` and `-1|-0` or, if it is multiplied by a count, `+2X|+X`."""

    def figure(by: int) -> str:
        sign = "-" if (by or min(change)) < 0 else "+"
        return sign + (f"{abs(by) if abs(by) > 1 else ''}X" if counted and by else str(abs(by)))

    return "|".join(map(figure, change))
