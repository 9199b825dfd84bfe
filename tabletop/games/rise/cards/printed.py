"""A printed card: one table of a card file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.effects.fields import Mistake, Number, Positive, Several
from tabletop.engine.effects.parts import Part
from tabletop.engine.effects.triggers import by_event
from tabletop.engine.text import Text, text
from tabletop.games.rise.cards import targets
from tabletop.games.rise.cards.abilities import Ability, Action, Play, Skill, Triggered
from tabletop.games.rise.cards.effects import Always, Create, Infect, TiltItself
from tabletop.games.rise.cards.keywords import ACTIVE, TYPES_ONLY, Mark, PassiveMark, one_of
from tabletop.games.rise.cards.targets import Count, Creature, Each, InPlay

CardType = Literal[
    "summoner",
    "level",
    "creature",
    "imminent-creature",
    "door-creature",
    "door",
    "imminent-door",
    "enchantment",
    "imminent-enchantment",
    "imminent",
]
Landing = Literal["sugarworks", "powder-yard", "undercroft", "gatehouse", "belvedere", "stair"]
"""Where in the built-in set's world a card is from. It has no part in the rules."""

TYPES_IN_ORDER: tuple[CardType, ...] = get_args(CardType)
MOST_SKILLS = 4

_CONSTANT = {"cost", "keywords", "types", "infinite", "outside", "actions", "effects", "always"}
_FIELDS = {
    "summoner": ({"life"}, {"skills"}),
    "level": (set(), set()),
    "imminent": ({"play"}, {"cost", "keywords", "types", "effects", "always"}),
    "enchantment": (set(), {*_CONSTANT, "equips"}),
    "door": ({"attack", "defence"}, {*_CONSTANT, "active"}),
    "creature": ({"attack", "defence"}, {*_CONSTANT, "active", "morphs"}),
}
"""For each sort of card: the fields that it needs, and the others that it may have."""
_ALWAYS_ALLOWED = {"name", "type", "landing", "flavour"}
_OWN_CREATURE = Creature(side="yours")


class Printed(PrintedCard):
    type: Annotated[CardType, one_of(TYPES_IN_ORDER)]
    landing: Annotated[Landing, one_of(get_args(Landing))] = "stair"
    flavour: Wording | None = None
    cost: Positive | None = None
    attack: Number | None = None
    defence: Number | None = None
    life: Positive | None = None
    keywords: Several[PassiveMark] = ()
    active: dict[Annotated[Mark, one_of(ACTIVE)], Number] = Field(default_factory=dict)
    """Each active keyword, and the coins that it costs."""
    types: Several[Annotated[Mark, one_of(TYPES_ONLY)]] = ()
    infinite: bool = False
    outside: bool = False
    """It is never in a deck, and is only Called from outside the game."""
    equips: InPlay | None = None
    morphs: InPlay | None = None
    play: Play | None = None
    actions: Several[Action] = ()
    effects: Several[Triggered] = ()
    always: Several[Always] = ()
    skills: Annotated[Several[Skill], Field(max_length=MOST_SKILLS)] = ()

    __hash__ = object.__hash__  # So that what the rules work out of a card can be cached.

    @cached_property
    def title(self) -> Text:
        return self.name.text

    @cached_property
    def sorts(self) -> frozenset[str]:
        """Every word that picks it out: a Door-Creature is a door, a creature, a fighter, a constant and a card."""
        sorts = {"card", *self.type.split("-")}
        if sorts & {"creature", "door"}:
            sorts.add("fighter")
        if sorts & {"fighter", "enchantment"}:
            sorts.add("constant")
        return frozenset(sorts)

    @cached_property
    def marks(self) -> frozenset[Mark]:
        return frozenset((*self.keywords, *self.active, *self.types))

    @cached_property
    def effects_by_event(self) -> Mapping[str, tuple[int, ...]]:
        return by_event(self.effects)

    @cached_property
    def looks_beyond_constants(self) -> bool:
        """Whether a constant Effect of its own counts anything, or asks who is fighting."""
        parts = (part for rule in self.always for part in rule.walk())
        return any(isinstance(part, Count) or (isinstance(part, InPlay) and part.fighting) for part in parts)

    @cached_property
    def points(self) -> int:
        return self.cost or 0

    @cached_property
    def tied_to(self) -> InPlay | None:
        """What can bear it, if it is Equipment."""
        return (self.equips or _OWN_CREATURE) if "equipment" in self.keywords else None

    @property
    def can_be_called(self) -> bool:
        return "constant" in self.sorts and "together" not in self.keywords

    def abilities(self) -> Iterator[Ability]:
        yield from (*filter(None, [self.play]), *self.actions, *self.effects, *self.skills)

    def parts(self) -> Iterator[Part]:
        for ability in self.abilities():
            yield from ability.parts()
        for rule in self.always:
            yield from rule.walk()

    def mentions(self) -> Sequence[str]:
        return [part.card for part in self.parts() if isinstance(part, Create)]

    @model_validator(mode="after")
    def _has_the_fields_of_its_type(self) -> Self:
        needed, allowed = _FIELDS[self.type.split("-")[-1]]
        if "cost" in allowed and not self.outside:
            needed = needed | {"cost"}
        for field in type(self).model_fields:
            value = getattr(self, field)
            given = value is not None and value is not False and value not in ((), {})
            if field in needed and not given:
                raise Mistake(text("rise.mistake.needs", type=self.type, field=field))
            if given and field not in needed | allowed | _ALWAYS_ALLOWED:
                raise Mistake(text("rise.mistake.takes-no", type=self.type, field=field))
        return self

    @model_validator(mode="after")
    def _has_the_keywords_that_it_relies_on(self) -> Self:
        parts, marks = list(self.parts()), self.marks

        def uses(*words: type[Part]) -> bool:
            return any(isinstance(part, words) for part in parts)

        has_effects = bool(self.effects or self.always)
        needs: tuple[tuple[bool, str, Mark], ...] = (
            (self.morphs is not None, "morphs", "morpher"),
            (self.equips is not None, "equips", "equipment"),
            (uses(targets.Bearer), "bearer", "equipment"),
            (uses(targets.IsOpen, targets.IsClosed), "open/closed", "lock"),
            (uses(targets.InSymbiosis), "symbiosis", "symbiosis"),
            (uses(Infect), "infect", "disease"),
            (self.type == "imminent" and has_effects, "effects/always", "disease"),
            ("poison" in marks, "poison", "food"),
        )
        for used, word, keyword in needs:
            if used and keyword not in marks:
                raise Mistake(text("rise.mistake.needs-keyword", word=word, keyword=keyword))
        lacks = (
            ("morpher" in marks and self.morphs is None, "morpher", "morphs"),
            ("disease" in marks and not has_effects, "disease", "effects/always"),
            ("together" in marks and self.points < 2, "together", "cost = 2+"),
            ("equipment" in marks and "enchantment" not in self.sorts, "equipment", 'type = "enchantment"'),
        )
        for lacking, word, field in lacks:
            if lacking:
                raise Mistake(text("rise.mistake.keyword-needs", keyword=word, field=field))
        return self

    @model_validator(mode="after")
    def _speaks_of_what_there_is(self) -> Self:
        if self.morphs is not None and self.morphs.word not in ("creature", "door", "fighter"):
            raise Mistake(text("rise.mistake.cannot-act-on", word="morphs", noun=self.morphs.word))
        for rule in self.always:
            who = rule.on.among if isinstance(rule.on, Each) else rule.on
            if isinstance(who, targets.TheTarget | targets.It) or who.word == "summoner":
                raise Mistake(text("rise.mistake.cannot-act-on", word=rule.word, noun=who.word))
            counts = [value for _, value in rule.fields() if isinstance(value, Count)]
            if any(count != counts[0] for count in counts):
                raise Mistake(text("effects.mistake.two-counts"))
        for ability in (*filter(None, [self.play]), *self.skills):
            for part in (part for cost in ability.cost for part in cost.walk()):
                if isinstance(part, targets.This | TiltItself):
                    raise Mistake(text("rise.mistake.not-in-play", type=self.type))
        return self


_read = lru_cache(maxsize=512)(Printed.model_validate_json)

OwnCard = Annotated[
    Printed,
    PlainValidator(lambda given: given if isinstance(given, Printed) else _read(json.dumps(given))),
    PlainSerializer(lambda card: card.written),
]
"""A player's card in a state, which is copied at every step: each is checked and written out only once."""
