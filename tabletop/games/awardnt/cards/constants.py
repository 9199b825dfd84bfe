"""What is simply true of a creature while its card is on top."""

from typing import Self

from pydantic import model_validator

from tabletop.engine.effects import abilities
from tabletop.engine.effects.fields import Mistake, Number, Positive
from tabletop.engine.text import Text, Value, text
from tabletop.games.awardnt.cards.nouns import Change, Count, ItsPower, On, Reach, change_text
from tabletop.games.awardnt.terms import ANY, TypeName


class Constant(abilities.Effect, family="awardnt.always"):
    @model_validator(mode="after")
    def _is_not_circular(self) -> Self:
        if any(isinstance(part, ItsPower) for part in self.walk()):
            raise Mistake(text("awardnt.mistake.circular"))
        return self


class Size(Constant, word="size"):
    count: Count


class Bonus(Constant, word="bonus"):
    change: Change
    times: Count | None = None
    on: On = Reach.ITSELF
    type: TypeName = ANY

    @model_validator(mode="after")
    def _has_no_target(self) -> Self:
        if self.on in (Reach.TARGET, Reach.NEWCOMER):
            raise Mistake(text("awardnt.mistake.constant-aim", word=self.on.value))
        return self

    def values(self) -> dict[str, Value]:
        return {"change": change_text(self.change, counted=self.times is not None), "on": self.on.text(self.type)}


class Armour(Constant, word="armour"):
    amount: Positive = 1


class LastChance(Constant, word="last-chance"):
    cards: Number = 0

    def clause(self, target: Text | None) -> Text:
        return self.say("refill" if self.cards else "bare", **self.values())


class Sober(Constant, word="sober"):
    pass


class Tireless(Constant, word="tireless"):
    pass


class Unstoppable(Constant, word="unstoppable"):
    pass


class Unavoidable(Constant, word="unavoidable"):
    pass


class Tramples(Constant, word="tramples"):
    pass


class Unnoticed(Constant, word="unnoticed"):
    pass


class CannotAttack(Constant, word="cannot-attack"):
    pass


class CannotDefend(Constant, word="cannot-defend"):
    pass
