"""A long list of options, asked in stages."""

from collections.abc import Sequence
from itertools import takewhile
from math import ceil, sqrt
from typing import NamedTuple

from tabletop.engine.decision import Option
from tabletop.engine.translator import Translator

LONGEST = 15


class Item(NamedTuple):
    label: str
    options: Sequence[Option]
    """Choosing an item with several options lists them."""


def staged(options: Sequence[Option], say: Translator) -> list[Item]:
    """Options are grouped by what they do, then by how their ids begin (a column of hexes), and then in runs."""
    if len(options) <= LONGEST:
        return [_item([option], say) for option in options]
    ids = [option.id for option in options]
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(min(ids), max(ids), strict=False))))
    for stems in ([id.partition(":")[0] for id in ids], [id[: shared + 1] for id in ids]):
        groups: dict[str, list[Option]] = {}
        for stem, option in zip(stems, options, strict=True):
            groups.setdefault(stem, []).append(option)
        if 1 < len(groups) <= min(LONGEST + 5, 2 * len(options) // 3):
            return [_item(group, say) for group in groups.values()]
    run = ceil(sqrt(len(options)))
    return [_item(options[start : start + run], say) for start in range(0, len(options), run)]


def _item(options: Sequence[Option], say: Translator) -> Item:
    first, last = say(options[0].label), say(options[-1].label)
    return Item(say("plain.group", first=first, last=last, n=len(options)) if options[1:] else first, options)
