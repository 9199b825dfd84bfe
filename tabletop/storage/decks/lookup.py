"""From what a file calls a card to its key, and what comes of reading a deck."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz import fuzz, process

from tabletop.engine.decks import Listing
from tabletop.engine.text import Text, squeezed, text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.storage.files import Unreadable

MOST_COPIES = 999
MOST_STRAYS = 100
_SUGGESTIONS = 40
"""How many unknown names get their nearest one. Each costs a search."""


class Stray(NamedTuple):
    """Something in a deck file that is no card of ours."""

    line: int | None
    words: str
    count_: int = 1
    nearest: Text | None = None
    outside: bool = False
    """It is a real card, of a set that is not here."""
    unclear: bool = False
    """It names a card, but not how many."""


class Lookup:
    def __init__(self, listings: Mapping[str, Listing], box: Sequence[str] = (), later: Collection[str] = ()) -> None:
        """The cards of `later` come last among those that share a name."""
        self.listings = {key: card for key, card in listings.items() if card.in_decks}
        self.box = set(map(squeezed, box))
        self.names: dict[str, list[str]] = defaultdict(list)
        self.codes: dict[str, str] = {}
        self.groups: set[str] = set()
        for say in map(Translator, LANGUAGES):
            for key, card in self.listings.items():
                if key not in (keys := self.names[squeezed(say(card.name))]):
                    keys.append(key)
                    keys.sort(key=later.__contains__)
                self.codes |= dict.fromkeys((code.lower() for code in (key, *card.codes)), key)
                self.groups.update(squeezed(say(group)) for group in (card.kind, *card.tags))

    def keys(self, name: str) -> tuple[str, ...]:
        """The keys of every card that goes by `name`, or of the one whose key or code it is."""
        by_code = self.codes.get(name.strip().lower())
        return tuple(self.names.get(squeezed(name)) or ([by_code] if by_code else ()))

    def nearest(self, name: str) -> tuple[Listing | None, float]:
        """The card whose name is most like `name`, and how alike the two are, out of 100."""
        best = process.extractOne(squeezed(name), self.names.keys(), scorer=fuzz.ratio)
        return (None, 0) if best is None else (self.listings[self.names[best[0]][0]], best[1])


@dataclass
class Reading:
    lookup: Lookup
    title: str = ""
    strays: list[Stray] = field(default_factory=list)
    _counts: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def add(self, keys: tuple[str, ...], count: int, line: int | None) -> None:
        self._counts[keys] += count
        _check_count(self._counts[keys], line)

    def miss(self, name: str, count: int, line: int | None, *, outside: bool = False) -> None:
        _check_count(count, line)
        near = None if outside or len(self.strays) >= _SUGGESTIONS else self.lookup.nearest(name)[0]
        self._stray(Stray(line, name[:80], count, None if near is None else near.name, outside))

    def doubt(self, words: str, line: int) -> None:
        self._stray(Stray(line, words[:80], unclear=True))

    def _stray(self, stray: Stray) -> None:
        self.strays.append(stray)
        if len(self.strays) > MOST_STRAYS:
            raise Unreadable(text("app.file.too-many-strays", most=MOST_STRAYS, name=self.strays[0].words))

    @property
    def cards(self) -> dict[str, int]:
        """Cards that share a name are dealt out as the deck's leaders bring them."""
        listings, cards = self.lookup.listings, Counter[str]()
        for keys, count in self._counts.items():
            if not keys[1:]:
                cards[keys[0]] += count
        brought = {key: count for leader in cards for key, count in listings[leader].brings.items()}
        for keys, count in self._counts.items():
            for _ in range(count if keys[1:] else 0):
                cards[next((key for key in keys if cards[key] < brought.get(key, 0)), keys[0])] += 1
        return {key: cards[key] for key in listings if cards[key]}

    @property
    def problems(self) -> list[Text]:
        outside = [_counted(stray) for stray in self.strays if stray.outside]
        unknown = [_unknown(stray) for stray in self.strays if not stray.outside]
        return [text("app.deck.outside", cards=outside)] * bool(outside) + unknown


def _check_count(count: int, line: int | None) -> None:
    if not 0 <= count <= MOST_COPIES:
        cause = text("app.file.count", most=MOST_COPIES)
        raise Unreadable(cause if line is None else text("app.file.at-line", line=line, cause=cause))


def _counted(stray: Stray) -> Text:
    words = text("app.deck.counted", n=stray.count_, name=stray.words)
    return words if stray.line is None else text("app.deck.on-line", words=words, line=stray.line)


def _unknown(stray: Stray) -> Text:
    unknown = text(f"app.deck.{'unclear' if stray.unclear else 'unknown'}", line=stray.line or 1, name=stray.words)
    return unknown if stray.nearest is None else text("app.deck.nearest", unknown=unknown, name=stray.nearest)
