"""A card as it is printed (AW-1, AW-3), and the built-in set."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, field_validator, model_validator
from rich.cells import cell_len

from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.effects import abilities
from tabletop.engine.effects.abilities import clauses, sentence
from tabletop.engine.effects.fields import Mistake, Number, Several, plain_word
from tabletop.engine.effects.parts import Part
from tabletop.engine.effects.sets import built_in
from tabletop.engine.effects.triggers import by_event
from tabletop.engine.text import Text, text
from tabletop.games.awardnt.cards.constants import Armour, Bonus, Constant, Size
from tabletop.games.awardnt.cards.costs import Cost, SacrificeItself, TapItself
from tabletop.games.awardnt.cards.effects import (
    Actions,
    Boost,
    ComeBack,
    Effect,
    Mill,
    OnCreatures,
    OnGraveyardCard,
    Revive,
    SoberUp,
    Tap,
)
from tabletop.games.awardnt.cards.limits import Limit
from tabletop.games.awardnt.cards.nouns import CardsUnder, InGraveyard, ItsPower, Reach, Target, Whom
from tabletop.games.awardnt.cards.triggers import Arrival, Dies, Entering, OffBattlefield, Trigger
from tabletop.games.awardnt.terms import (
    ANY,
    CREATURE,
    SPELL,
    Element,
    Rarity,
    TypeName,
    known_rarity,
    known_word,
    type_text,
)

LONGEST_NAME = 70
"""A name is announced whole on one line (AW-2)."""


def _mistake(id: str, word: str = "") -> Mistake:
    return Mistake(text(f"awardnt.mistake.{id}", word=word))


def _commutes(effect: Effect) -> bool:
    match effect:
        case Mill(amount=int(), who=Whom.OPPONENT) | Actions(amount=int()) | SoberUp() | ComeBack() | Tap():
            return True
        case Boost(times=None):
            return min(effect.change) >= 0
    return False


class Ability(abilities.Ability[Trigger, Cost, Target, Effect]):
    """With a `when` it is triggered. Without, it is what a spell does, or a creature's activated ability."""

    unless: Limit | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len({cost.word.partition("-")[0] for cost in self.cost}) < len(self.cost):
            raise _mistake("repeated-cost")
        in_graveyard = isinstance(self.target, InGraveyard)
        for part in self.parts():
            if isinstance(part, Effect) and part.aims and isinstance(part, OnGraveyardCard) != in_graveyard:
                raise _mistake("needs-creature" if in_graveyard else "needs-graveyard", part.word)
            if isinstance(part, Revive) and self.target == InGraveyard(type=SPELL):
                raise _mistake("needs-creature", part.word)
            if isinstance(part, OnCreatures) and part.on is Reach.NEWCOMER and not isinstance(self.when, Arrival):
                raise _mistake("no-newcomer")
            if isinstance(part, ComeBack) and not isinstance(self.when, Dies | OffBattlefield):
                raise _mistake("not-in-graveyard")
        return self

    @property
    def revives(self) -> bool:
        return any(isinstance(part, Revive) for part in self.parts())

    @cached_property
    def stands_alone(self) -> bool:
        """Among abilities of which this holds, the order in which they resolve changes nothing."""
        return not self.cost and self.target is None and self.unless is None and all(map(_commutes, self.do))

    def line(self, *, spell: bool) -> Text:
        """The ability as it is printed on a spell, or on a creature."""
        phrase = self._phrase(spell=spell)
        if self.unless is not None:
            phrase = text("awardnt.ability.limited", phrase=phrase, limit=self.unless.text())
        return sentence(phrase)

    def _phrase(self, *, spell: bool) -> Text:
        does, cost = clauses(self.do, self.target), [cost.text() for cost in self.cost]
        if self.when is not None and cost:
            return text("awardnt.ability.optional", when=self.when.text(), cost=cost, does=does)
        if self.when is not None or spell:
            return self.phrase()
        return text(f"awardnt.ability.{'costly' if cost else 'activated'}", cost=cost, does=does)


def _is_for_creatures(part: Part) -> bool:
    if isinstance(part, OnCreatures):
        return part.on in (Reach.ITSELF, Reach.OPPOSITE)
    if isinstance(part, Trigger):
        return not isinstance(part, OffBattlefield)
    return isinstance(part, SacrificeItself | TapItself | CardsUnder | ItsPower)


class Printed(PrintedCard):
    """A creature if it has a power and a toughness, and a spell if it has neither."""

    element: Annotated[Element, BeforeValidator(known_word)]
    rarity: Annotated[Rarity, BeforeValidator(known_rarity)] = Rarity.BLACK
    subtypes: Several[TypeName] = ()
    power: Number | None = None
    toughness: Number | None = None
    always: Several[Constant] = ()
    abilities: Several[Ability] = ()
    flavour: Wording | None = None

    @field_validator("name")
    @classmethod
    def _can_be_announced(cls, name: Wording) -> Wording:
        if not all(cell_len(words) <= LONGEST_NAME for words in (name.en, name.es)):
            raise Mistake(text("awardnt.mistake.long-name", most=LONGEST_NAME))
        return name

    @field_validator("subtypes")
    @classmethod
    def _are_subtypes(cls, subtypes: tuple[str, ...]) -> tuple[str, ...]:
        for subtype in subtypes:
            if subtype in (ANY, CREATURE, SPELL, ""):
                raise _mistake("not-a-subtype", subtype)
        return subtypes

    @model_validator(mode="after")
    def _is_a_creature_or_a_spell(self) -> Self:
        if (self.power is None) != (self.toughness is None):
            raise _mistake("half-a-creature")
        if self.is_spell:
            if self.always:
                raise _mistake("creatures-only", "always")
            for part in filter(_is_for_creatures, (part for ability in self.abilities for part in ability.parts())):
                raise _mistake("creatures-only", part.on if isinstance(part, OnCreatures) else part.word)
            if len(self.facts.activated) != 1:
                raise _mistake("one-spell-ability")
        return self

    @property
    def is_spell(self) -> bool:
        return self.power is None

    @cached_property
    def facts(self) -> "Facts":
        return Facts(self)

    @property
    def type_names(self) -> list[Text]:
        return [type_text(name) for name in (self.element.value, *self.subtypes)]

    @property
    def lines(self) -> list[Text]:
        """Its abilities, written out."""
        constant = [sentence(clauses([constant], None)) for constant in self.always]
        return constant + [ability.line(spell=self.is_spell) for ability in self.abilities]

    @property
    def figures_text(self) -> Text:
        return type_text(SPELL) if self.is_spell else figures_text(*self.facts.figures)

    @property
    def flavour_lines(self) -> list[Text]:
        return [] if self.flavour is None else [text("awardnt.card.flavour", words=self.flavour.text)]

    def reading(self) -> list[Text]:
        """All that is printed on it, under the name."""
        figures, rarity = self.figures_text, self.rarity.text
        heading = text("awardnt.card.heading", figures=figures, types=self.type_names, rarity=rarity)
        return [heading, *self.lines, *self.flavour_lines]


class Facts:
    """What the rules and the bots ask of a printed card, worked out once. It is quicker to read than a model."""

    def __init__(self, card: Printed) -> None:
        self.printed, abilities, always = card, card.abilities, card.always
        self.name, self.rarity, self.element, self.is_spell = card.name.text, card.rarity, card.element, card.is_spell
        self.quoted = text("awardnt.card.quoted", card=self.name)
        """The name as it stands in a list, since names have commas of their own."""
        self.figures = card.power or 0, card.toughness or 0
        self.types = frozenset((SPELL if card.is_spell else CREATURE, card.element, *map(plain_word, card.subtypes)))

        self.abilities, self.always = abilities, always
        self.triggers = {Trigger.words[word]: places for word, places in by_event(abilities).items()}
        """The places of its triggered abilities, by their event."""
        self.activated = [place for place, ability in enumerate(abilities) if ability.when is None]
        """The places of its abilities that take an action. A spell has exactly one."""
        lasting = [ability for ability in abilities if not isinstance(ability.when, Entering | OffBattlefield)]
        self.lasting_abilities = len(always) + len(lasting)
        """How many abilities it would lose by being covered."""

        self.traits = frozenset(map(type, always))
        self.size = next((constant for constant in always if isinstance(constant, Size)), None)
        self.bonuses = [constant for constant in always if isinstance(constant, Bonus)]
        self.armour = sum(constant.amount for constant in always if isinstance(constant, Armour))
        self.is_frail = self.size is not None or not card.toughness
        """It may be left with no toughness though nothing has harmed it."""
        self.lowers_toughness = any(bonus.change[1] < 0 for bonus in self.bonuses)

    @property
    def spell_ability(self) -> Ability:
        return self.abilities[self.activated[0]]


def figures_text(power: int, toughness: int) -> Text:
    return text("awardnt.card.figures", power=power, toughness=toughness)


CARDS = built_in("awardnt", Printed)
FACTS = {face: card.facts for face, card in CARDS.items()}
