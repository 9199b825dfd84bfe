"""Which of the cards on offer are shown, and in what order: typed words, and the values ticked in each filter."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from tabletop.engine.building.bench import DEAREST, Bench
from tabletop.engine.decks import Facet, Listing
from tabletop.engine.text import Text, folded, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator

SHOW = "show"
"""The filter that goes by the deck, and not by what is printed."""
HELD, ADDABLE, YOURS = "held", "addable", "yours"
_SAYS = list(map(Translator, LANGUAGES))
_IN_LISTED_ORDER = (Facet.TYPE, Facet.ELEMENT, Facet.ASPECT, Facet.LANDING, Facet.RARITY, Facet.PACK)


class Choice(NamedTuple):
    value: str
    label: Text
    cards: int
    """How many it would show, under the search and the other filters."""
    ticked: bool


class _Words(NamedTuple):
    """A card's words, folded."""

    names: tuple[str, ...]
    """One for each language."""
    everything: str


def _words_of(card: Listing) -> _Words:
    parts = (say(part) for say in _SAYS for part in (card.name, card.kind, *card.tags, *card.lines))
    return _Words(tuple(folded(say(card.name)) for say in _SAYS), folded(" ".join(parts)))


def value_of(label: Text) -> str:
    """What a filter knows a value by, in any language."""
    return _SAYS[0](label)


def cost_label(column: int) -> str:
    return f"{column}{'+' * (column == DEAREST)}"


class Sieve:
    """A card is shown if it has every typed word and, in each filter that has any, one of the ticked values."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.typed = ""
        self.ticked: dict[str, set[str]] = {}
        self._words: dict[str, _Words] = {}
        self._brought = {key for card in bench.listings.values() for key in card.brings}
        self._printed: dict[str, dict[str, dict[str, Text]]] = {}

    @cached_property
    def filters(self) -> list[str]:
        """Those by which any card can be told from another."""
        facets = [self.bench.profile(key).facets for key in self.bench.listings]
        telling = (facet for facet in Facet if any(one.get(facet) != facets[0].get(facet) for one in facets))
        return [SHOW, Facet.COST, *telling]

    def name_of(self, filter: str) -> Text:
        return self.bench.collection.cost_name if filter == Facet.COST else text(f"builder.facet.{filter}")

    def toggle(self, filter: str, value: str) -> None:
        self.ticked[filter] = self.ticked.get(filter, set()) ^ {value}
        if not self.ticked[filter]:
            del self.ticked[filter]

    def labels(self, filter: str) -> dict[str, Text]:
        """Every value that a filter has."""
        if filter == SHOW:
            yours = [YOURS] * (not self.bench.own.keys().isdisjoint(self.bench.listings))
            return {value: text(f"builder.show.{value}") for value in (HELD, ADDABLE, *yours)}
        return {value: label for key in self.bench.listings for value, label in self._values(key, filter).items()}

    def choices(self, filter: str, say: Translator, among: Iterable[str] | None = None) -> list[Choice]:
        keys = self._passing(among, but=filter)
        counts = Counter(value for key in keys for value in self._values(key, filter))
        ticked = self.ticked.get(filter, ())
        choices = [Choice(value, label, counts[value], value in ticked) for value, label in self.labels(filter).items()]
        if filter == Facet.PACK:
            order = list(map(value_of, self.bench.collection.packs.values()))
            return sorted(choices, key=lambda one: order.index(one.value))
        return (
            choices if filter in (SHOW, *_IN_LISTED_ORDER) else sorted(choices, key=lambda one: folded(say(one.label)))
        )

    def shown(self, among: Iterable[str] | None = None) -> list[str]:
        """Matching names come first, and then what the deck needs next. `among` keeps its own order."""
        keys, bench = self._passing(among), self.bench
        if among is None:
            needs_leaders = len(bench.leaders) < bench.shape.leaders
            families, held = [bench.profile(key).family for key in bench.listings], bench.families(bench.deck)
            in_order = dict.fromkeys([*[None] * bool(held), *filter(None, families), None])
            order = {family: place for place, family in enumerate(in_order)}

            def place(key: str) -> tuple[bool, bool, int]:
                family = bench.profile(key).family
                return bench.listings[key].leader != needs_leaders, family not in held, order[family]

            keys.sort(key=place)
        return sorted(keys, key=self._distance) if self.typed.strip() else keys

    def _passing(self, among: Iterable[str] | None, but: str | None = None) -> list[str]:
        keys = list(self.bench.listings if among is None else among)
        if words := folded(self.typed).split():
            keys = [key for key in keys if all(word in self._words_of(key).everything for word in words)]
        elif Facet.PACK not in (but, *self.ticked):
            unchosen = self._unchosen(in_the_deck_too=but != SHOW and HELD not in self.ticked.get(SHOW, ()))
            keys = [key for key in keys if key not in unchosen]
        for filter, values in sorted(self.ticked.items(), key=lambda entry: entry[0] == SHOW):
            keys = keys if filter == but else [key for key in keys if not values.isdisjoint(self._values(key, filter))]
        return keys

    def _unchosen(self, *, in_the_deck_too: bool) -> set[str]:
        """The cards that come with a leader, unless the deck is short of them. They would be most of those on show."""
        held = Counter(self.bench.deck.cards)
        short = {key for leader in held for key in Counter(self.bench.listings[leader].brings) - held}
        return self._brought - short - set(() if in_the_deck_too else held)

    def _values(self, key: str, filter: str) -> Mapping[str, Text]:
        bench = self.bench
        if filter == SHOW:
            holds = {HELD: key in bench.deck.cards, ADDABLE: bench.objection(key) is None, YOURS: key in bench.own}
            return {value: text(f"builder.show.{value}") for value, is_so in holds.items() if is_so}
        known = self._printed.setdefault(filter, {})
        if key not in known:
            if filter == Facet.COST:
                labels = [] if (column := bench.column(key)) is None else [verbatim(cost_label(column))]
            else:
                labels = list(bench.profile(key).facets.get(Facet(filter), ()))
            known[key] = {value_of(label): label for label in labels}
        return known[key]

    def _words_of(self, key: str) -> _Words:
        if key not in self._words:
            self._words[key] = _words_of(self.bench.listings[key])
        return self._words[key]

    def _distance(self, key: str) -> int:
        """Least for the very name, then for a name's start, its words' starts, its letters, and at last a text."""
        names, typed = self._words_of(key).names, folded(self.typed).split()
        whole, spaced = " ".join(typed), f" {' '.join(names)}"
        tests = (
            whole in names,
            any(name.startswith(whole) for name in names),
            all(f" {word}" in spaced for word in typed),
            all(word in spaced for word in typed),
            True,
        )
        return tests.index(True)
