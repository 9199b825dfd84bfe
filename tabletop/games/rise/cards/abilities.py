"""The four kinds of ability: an Imminent's play, an Action, an Effect and a Summoner's skill."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from tabletop.engine.decks import Wording
from tabletop.engine.effects import abilities
from tabletop.engine.effects.fields import Mistake, Number, Positive
from tabletop.engine.effects.parts import Part
from tabletop.engine.text import Text, text
from tabletop.games.rise.cards.effects import (
    AN_OPPONENT,
    Aimed,
    Branching,
    Call,
    Cost,
    Create,
    Effect,
    ForAPlayer,
    Trigger,
)
from tabletop.games.rise.cards.targets import Choice, Condition, Each, InSymbiosis, It, Summoned


def conditional(condition: Condition | None, phrase: Text) -> Text:
    if isinstance(condition, InSymbiosis):
        return text("rise.line.symbiosis", phrase=phrase)
    return phrase if condition is None else text("rise.line.while", condition=condition.text(), phrase=phrase)


class Ability(abilities.Ability[Trigger, Cost, Choice, Effect]):
    only: Condition | None = None

    @model_validator(mode="after")
    def _its_words_agree(self) -> Self:
        for part in self.parts():
            if isinstance(part, Aimed):
                among = self.target if part.aims else part.on.among if isinstance(part.on, Each) else None
                if among is not None and among.place not in part.places:
                    raise Mistake(text("rise.mistake.cannot-act-on", word=part.word, noun=among.word))
            if isinstance(part, Branching) and not any(part.branches()):
                raise Mistake(text("rise.mistake.no-branch", word=part.word))
            if isinstance(part, It) and self.when is None:
                raise Mistake(text("rise.mistake.no-it"))
        if len({cost.word for cost in self.cost}) < len(self.cost):
            raise Mistake(text("rise.mistake.same-cost"))
        return self

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        if self.only is not None:
            yield from self.only.walk()

    @cached_property
    def asks_for_nothing(self) -> bool:
        """It has no target, no condition, and no cost but coins and points."""
        return self.target is None and self.only is None and not self.cost

    @cached_property
    def calls_its_target(self) -> bool:
        return any(isinstance(part, Call) and part.aims for part in self.parts())

    @cached_property
    def names_an_opponent(self) -> bool:
        return any(isinstance(part, ForAPlayer | Create) and part.who in AN_OPPONENT for part in self.parts())

    def text(self) -> Text:
        return abilities.sentence(conditional(self.only, self.phrase()))

    def _refuse(self, *fields: str) -> Self:
        for field in fields:
            if getattr(self, field):
                raise Mistake(text("rise.mistake.not-here", field=field))
        return self


class Play(Ability):
    @model_validator(mode="after")
    def _is_just_played(self) -> Self:
        return self._refuse("when", "only")


class Triggered(Ability):
    when: Trigger

    @model_validator(mode="after")
    def _is_free(self) -> Self:
        if isinstance(self.target, Summoned):  # An Effect waits until the stack is empty.
            raise Mistake(text("rise.mistake.cannot-act-on", word="when", noun="summoned"))
        return self._refuse("cost")


class Activated(Ability):
    coins: Number = 0

    @model_validator(mode="after")
    def _is_used_at_will(self) -> Self:
        return self._refuse("when")


class Action(Activated):
    uses: Annotated[int, Field(strict=True, ge=1, le=9)] = 1


class Skill(Activated):
    name: Wording
    level: Positive = 1
    once: bool = False
