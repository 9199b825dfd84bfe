"""Heroes who are Tiny or Giant, and dividing an attack or a thwart (MC-117, MC-129)."""

from dataclasses import replace

from tabletop.games.champions.cards.vocabulary.declaring import Part
from tabletop.games.champions.cards.vocabulary.selectors import HERO
from tabletop.games.champions.cards.vocabulary.tokens import change_form
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.grammar import Condition
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.terms import Does


def _in_size(size: str) -> Condition:
    return Condition(lambda use: use.you.printed.size == size, refuse(f"needs-{size}", "MC-129"))


IN_GIANT_FORM, IN_TINY_FORM = _in_size("giant"), _in_size("tiny")
RESIZE = replace(change_form(HERO), does=Does.RESIZE)
"""For a hero: to the other hero side."""
DIVIDES_POWERS = Part(lambda face: setattr(BEHAVIOURS[face], "divides", True))
"""Its basic attack and its basic thwart."""


def _only_as(size: str, part: Part) -> Part:
    ability, in_size = part.ability, _in_size(size)
    assert ability is not None
    ability.size, ability.when = size, in_size if ability.when is None else in_size & ability.when
    return part


def as_giant(part: Part) -> Part:
    """The ability needs that hero form."""
    return _only_as("giant", part)


def as_tiny(part: Part) -> Part:
    return _only_as("tiny", part)
