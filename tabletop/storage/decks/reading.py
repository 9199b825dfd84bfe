"""What comes of reading a deck, in any format: its cards, and what could not be read as one."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tabletop.engine.text import Text, text
from tabletop.storage.decks.lookup import Keys, Lookup
from tabletop.storage.files import Unreadable

MOST_COPIES = 999
MOST_STRAYS = 100
_SUGGESTIONS = 40
"""How many unknown names get their nearest one. Each costs a search."""

Doubt = Literal["unclear", "row-number", "namesakes"]
"""Why a line that names a card cannot be read. Each is a message."""


class Stray(NamedTuple):
    """Something in a deck file that is no card that we know of."""

    line: int | None
    words: str
    count_: int = 1
    nearest: Text | None = None
    outside: bool = False
    """It has a code or a pack, so it is taken for a real card that is newer than the catalogue."""
    doubt: Doubt | None = None


@dataclass
class Reading:
    lookup: Lookup
    title: str = ""
    strays: list[Stray] = field(default_factory=list)
    _counts: Counter[Keys] = field(default_factory=Counter)
    _opening: Keys = ()
    """The first card, if it has no count, as a hero's line has none."""

    def add(self, keys: Keys, count: int | None, line: int | None) -> None:
        if count is None and not self._counts:
            self._opening = keys
        if count is None and keys in self._counts and all(map(self.lookup.is_leader, keys)):
            return  # A title may name it too.
        self._counts[keys] += 1 if count is None else count
        _check_count(self._counts[keys], line)

    def miss(self, name: str, count: int, line: int | None, *, outside: bool = False) -> None:
        _check_count(count, line)
        near = None if outside or len(self.strays) >= _SUGGESTIONS else self.lookup.nearest(name)[0]
        self._stray(Stray(line, name[:80], count, None if near is None else near.name, outside))

    def doubt(self, words: str, line: int, why: Doubt = "unclear") -> None:
        self._stray(Stray(line, words, doubt=why))

    def _stray(self, stray: Stray) -> None:
        self.strays.append(stray)
        if len(self.strays) > MOST_STRAYS:
            raise Unreadable(text("app.file.too-many-strays", most=MOST_STRAYS, name=self.strays[0].words[:80]))

    def cards(self) -> dict[str, int]:
        """Copies by key, ours or not. Cards that share a name are dealt out as the deck's leaders bring them."""
        lookup, counts = self.lookup, +self._counts
        cards = self._take_leaders(counts)
        leaders = (lookup.listings[key] for key in cards if key in lookup.listings)
        brought = {key: count for leader in leaders for key, count in leader.brings.items()}
        for keys in sorted(counts, key=len):
            others = [key for key in keys if not lookup.is_leader(key)]
            left = counts[keys]
            for key in others:
                taken = max(0, min(left, brought.get(key, 0) - cards[key]))
                cards[key] += taken
                left -= taken
            cards[others[0]] += left
        _check_count(max(cards.values(), default=0), None)
        return {key: cards[key] for key in lookup.cards if cards[key]}

    def _take_leaders(self, counts: Counter[Keys]) -> Counter[str]:
        """A name that a hero shares with an ally is the hero's only in a deck that has no other."""
        lookup, leaders = self.lookup, Counter[str]()
        held = {keys[0]: count for keys, count in counts.items()}

        def claim(named: tuple[Keys, str]) -> tuple[int, bool, bool]:
            keys, leader = named
            return len(lookup.signature(leader, held)), keys == self._opening, leader == keys[0]

        for keys in [keys for keys in counts if all(map(lookup.is_leader, keys))]:
            leaders[max(((keys, key) for key in keys), key=claim)[1]] += counts.pop(keys)
        shared = [(keys, key) for keys in counts for key in keys if lookup.is_leader(key)]
        if shared and not leaders and any(claim(best := max(shared, key=claim))):
            counts[best[0]] -= 1
            leaders[best[1]] += 1
        return leaders

    @property
    def problems(self) -> list[Text]:
        barred, outside, unknown = [], [], []
        for stray in self.strays:
            if not stray.outside:
                unknown.append(_unknown(stray))
            elif card := self.lookup.barred.get(stray.words.rpartition("[")[2].removesuffix("]")):
                barred.append(text("app.deck.not-for-decks", name=card.name))
            else:
                outside.append(_counted(stray))
        return barred + [text("app.deck.outside", cards=outside)] * bool(outside) + unknown


def _check_count(count: int, line: int | None) -> None:
    if not 0 <= count <= MOST_COPIES:
        cause = text("app.file.count", most=MOST_COPIES)
        raise Unreadable(cause if line is None else text("app.file.at-line", line=line, cause=cause))


def _counted(stray: Stray) -> Text:
    words = text("app.deck.counted", n=stray.count_, name=stray.words)
    return words if stray.line is None else text("app.deck.on-line", words=words, line=stray.line)


def _unknown(stray: Stray) -> Text:
    unknown = text(f"app.deck.{stray.doubt or 'unknown'}", line=stray.line or 1, name=stray.words[:80])
    return unknown if stray.nearest is None else text("app.deck.nearest", unknown=unknown, name=stray.nearest)
