"""What keeps an ability from working."""

from tabletop.engine.effects.fields import Positive
from tabletop.engine.effects.parts import Part
from tabletop.engine.text import Value
from tabletop.games.awardnt.cards.nouns import cards_of_type
from tabletop.games.awardnt.terms import ANY, TypeName


class Limit(Part, family="awardnt.unless"):
    """Its text follows "unless"."""


class FullGraveyard(Limit, word="graveyard"):
    cards: Positive
    type: TypeName = ANY

    def values(self) -> dict[str, Value]:
        return {"least": self.cards, "cards": cards_of_type("cards", self.type)}
