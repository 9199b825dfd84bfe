"""What an ability costs, besides an action (AW-10)."""

from tabletop.engine.effects import abilities
from tabletop.engine.effects.fields import Positive
from tabletop.engine.text import Value, text
from tabletop.games.awardnt.cards.nouns import of_type
from tabletop.games.awardnt.terms import ANY, TypeName


class Cost(abilities.Cost, family="awardnt.cost"):
    pass


class Discard(Cost, word="discard"):
    cards: Positive = 1


class Mill(Cost, word="mill"):
    cards: Positive = 1


class Sacrifice(Cost, word="sacrifice"):
    type: TypeName = ANY

    def values(self) -> dict[str, Value]:
        return {"creature": of_type(text("awardnt.noun.creature"), self.type)}


class SacrificeItself(Cost, word="sacrifice-itself"):
    pass


class TapItself(Cost, word="tap-itself"):
    pass
