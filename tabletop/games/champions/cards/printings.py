"""Every published player card, ours or not, read from `assets/champions/printings.tsv` when first used."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tabletop.engine.assets import asset


class Name(NamedTuple):
    en: str
    es: str


@dataclass
class Printing:
    """The first printing of a card."""

    code: str
    name: Name
    type: str
    octgn: str
    set: str
    """An aspect, `basic`, `hero`, `campaign` or `encounter`. It and the next three are empty for the later packs."""
    cost: int | None
    resources: str
    traits: frozenset[str]
    packs: list[Name] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    """The codes and OCTGN ids of its reprints and its other sides."""

    @property
    def is_hero(self) -> bool:
        return self.type == "hero"


@cache
def printings() -> Mapping[str, Printing]:
    """By code, the earliest first."""
    lines = asset("champions", "printings.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(
        (line for line in lines if line[0] != "#"), restval="", delimiter="\t", quoting=csv.QUOTE_NONE
    )
    cards: dict[str, Printing] = {}
    copies: list[tuple[dict[str, str], Name]] = []
    for row in rows:
        name = Name(row["en"], row["es"] or row["en"])
        if row["type"] == "pack":
            pack = name
        elif row["same"]:
            copies.append((row, pack))
        else:
            cards[row["code"]] = Printing(
                row["code"],
                name,
                row["type"],
                row["octgn"],
                row["set"],
                int(row["cost"]) if row["cost"] else None,
                row["resources"],
                frozenset(filter(None, row["traits"].split(","))),
                packs=[pack],
            )
    for row, pack in copies:
        card = cards[row["same"]]
        card.aliases += filter(None, (row["code"], row["octgn"]))
        card.packs += [pack] * (pack not in card.packs)
    return cards
