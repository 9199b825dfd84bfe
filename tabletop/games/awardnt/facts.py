"""What the rules ask of a printed card, worked out once. A plain object is several times quicker to read."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from tabletop.engine.decision import Option
from tabletop.engine.effects.triggers import by_event
from tabletop.engine.text import Text, Value, text
from tabletop.games.awardnt.language.constants import Armour, Bonus, Size
from tabletop.games.awardnt.language.openings import Enters, Offstage, Stacks, Trigger
from tabletop.games.awardnt.terms import (
    CREATURE,
    LANE_NAMES,
    LANE_SUBJECTS,
    PLAYERS,
    POINTS,
    SPELL,
    SPOTS,
    lane_at,
    type_key,
)

if TYPE_CHECKING:
    from tabletop.games.awardnt.printed import Printed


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
