"""A card as it is printed (AW-1, AW-3), and the built-in set."""

from functools import cached_property, lru_cache
from typing import Annotated, Self

from pydantic import BeforeValidator, field_validator, model_validator
from rich.cells import cell_len

from tabletop.engine.decision import Option
from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.effects import abilities
from tabletop.engine.effects.abilities import clauses, sentence
from tabletop.engine.effects.fields import Mistake, Number, Several
from tabletop.engine.effects.parts import Part
from tabletop.engine.effects.sets import built_in
from tabletop.engine.effects.triggers import by_event
from tabletop.engine.text import Text, Value, text
from tabletop.games.awardnt.cards.constants import Armour, Bonus, Constant, Size
from tabletop.games.awardnt.cards.effects import ComeBack, Effect, OnBuried, OnCreatures, Revive
from tabletop.games.awardnt.cards.nouns import Buried, CardsUnder, ItsPower, Reach, Target
from tabletop.games.awardnt.cards.openings import (
    Arrival,
    Cost,
    Dies,
    Enters,
    Offstage,
    SacrificeItself,
    Stacks,
    TapItself,
    Trigger,
)
from tabletop.games.awardnt.terms import (
    ANY,
    CREATURE,
    LANE_NAMES,
    LANE_SUBJECTS,
    PLAYERS,
    POINTS,
    SPELL,
    SPOTS,
    Element,
    Rarity,
    TypeName,
    known_word,
    lane_at,
    type_key,
    type_text,
)

LONGEST_NAME = 70
"""So that it is announced whole on one line (AW-2)."""


def _mistake(id: str, word: str = "") -> Mistake:
    return Mistake(text(f"awardnt.mistake.{id}", word=word))


class Ability(abilities.Ability[Trigger, Cost, Target, Effect]):
    """With a `when` it is triggered. Without, it is what a spell does, or a creature's activated ability."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len({cost.word.partition("-")[0] for cost in self.cost}) < len(self.cost):
            raise _mistake("repeated-cost")
        buried = self.target if isinstance(self.target, Buried) else None
        for part in self.parts():
            if isinstance(part, Effect) and part.aims and isinstance(part, OnBuried) != (buried is not None):
                raise _mistake("needs-graveyard" if buried is None else "needs-creature", part.word)
            if isinstance(part, Revive) and buried is not None and buried.type == SPELL:
                raise _mistake("needs-creature", part.word)
            if isinstance(part, OnCreatures) and part.on is Reach.NEWCOMER and not isinstance(self.when, Arrival):
                raise _mistake("no-newcomer")
            if isinstance(part, ComeBack) and not isinstance(self.when, Dies | Offstage):
                raise _mistake("not-buried")
        return self

    @cached_property
    def revives(self) -> bool:
        return any(isinstance(part, Revive) for part in self.parts())

    def line(self, *, spell: bool) -> Text:
        """As it is printed."""
        does, cost = clauses(self.do, self.target), [cost.text() for cost in self.cost]
        if self.when is not None and cost:
            return sentence(text("awardnt.ability.optional", when=self.when.text(), cost=cost, does=does))
        if self.when is not None or spell:
            return self.text()
        return sentence(text(f"awardnt.ability.{'costly' if cost else 'activated'}", cost=cost, does=does))


def _needs_a_body(part: Part) -> bool:
    if isinstance(part, OnCreatures):
        return part.on in (Reach.ITSELF, Reach.OPPOSITE)
    if isinstance(part, Trigger):
        return not isinstance(part, Offstage)
    return isinstance(part, SacrificeItself | TapItself | CardsUnder | ItsPower)


class Printed(PrintedCard):
    """A creature if it has a power and a toughness, and a spell if it has neither."""

    element: Annotated[Element, BeforeValidator(known_word)]
    rarity: Annotated[Rarity, BeforeValidator(known_word)] = Rarity.COMMON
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
            for part in (part for ability in self.abilities for part in ability.parts() if _needs_a_body(part)):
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

    @cached_property
    def type_names(self) -> list[Text]:
        return [type_text(name) for name in (self.element.value, *self.subtypes)]

    @cached_property
    def lines(self) -> list[Text]:
        """Its abilities, written out."""
        constant = [sentence(clauses([constant], None)) for constant in self.always]
        return constant + [ability.line(spell=self.is_spell) for ability in self.abilities]

    @cached_property
    def figures_text(self) -> Text:
        if self.is_spell:
            return type_text(SPELL)
        return text("awardnt.card.figures", power=self.facts.figures[0], toughness=self.facts.figures[1])

    @property
    def flavour_lines(self) -> list[Text]:
        return [] if self.flavour is None else [text("awardnt.card.flavour", words=self.flavour.text)]

    def reading(self) -> list[Text]:
        """All that is printed on it, under the name."""
        heading = text(
            "awardnt.card.heading", figures=self.figures_text, types=self.type_names, rarity=self.rarity.text
        )
        return [heading, *self.lines, *self.flavour_lines]


class Facts:
    def __init__(self, card: Printed) -> None:
        abilities, always = card.abilities, card.always
        self.printed = card
        self.name = card.name.text
        self.quoted = text("awardnt.card.quoted", card=self.name)
        """For a list, since names have commas of their own."""
        self.points = POINTS[card.rarity]
        self.is_spell = card.is_spell
        self.figures = card.power or 0, card.toughness or 0
        self.types = frozenset(
            (SPELL if card.is_spell else CREATURE, card.element.value, *map(type_key, card.subtypes))
        )

        self.abilities, self.always = abilities, always
        self.triggers = {Trigger.words[word]: places for word, places in by_event(abilities).items()}
        self.activated = tuple(place for place, ability in enumerate(abilities) if ability.when is None)
        """The places of the abilities that take an action."""
        self.has_conditions = card.is_spell and any(abilities[at].cost or abilities[at].target for at in self.activated)
        """It is a spell that cannot always be played."""
        self.lasting_abilities = len(always) + sum(
            not isinstance(ability.when, Enters | Stacks | Offstage) for ability in abilities
        )
        """How many it would lose by being covered."""

        self.traits = frozenset(map(type, always))
        self.size = next((constant for constant in always if isinstance(constant, Size)), None)
        self.bonuses = tuple(constant for constant in always if isinstance(constant, Bonus))
        self.armour = sum(constant.amount for constant in always if isinstance(constant, Armour))
        self.is_frail = self.size is not None or not card.toughness
        """It may be left with no toughness though nothing has harmed it."""
        self.weakens = any(bonus.change[1] < 0 for bonus in self.bonuses)

        self.attacks, self.stackings = self._in_lanes("attack", "attack"), self._in_lanes("lane", "stack")
        """By spot, the options to attack with it and to put a card on it."""
        self.plays: dict[int, Option] = {}
        """By id, the options to play it that have been offered so far."""

    def _in_lanes(self, verb: str, says: str) -> list[Option]:
        labels = [text(f"awardnt.choice.{says}", card=self.name, lane=lane) for lane in LANE_NAMES]
        return [Option(f"{verb}:{lane_at(spot)}", labels[spot], LANE_SUBJECTS[spot]) for spot in SPOTS]


@lru_cache(maxsize=4096)
def about(card: Facts, id: str, seat: int | None = None, spot: int | None = None) -> Text:
    """A message that names a card, and perhaps a player and a lane. The same few recur all through a game."""
    values: dict[str, Value] = {"card": card.name}
    if seat is not None:
        values["player"] = PLAYERS[seat]
    if spot is not None:
        values["lane"] = LANE_NAMES[spot]
    return Text(f"awardnt.{id}", values)


CARDS = built_in("awardnt", Printed)
FACTS = {key: card.facts for key, card in CARDS.items()}
