"""The cards as the deck builder and the rule pages see it, and the rules for a deck (MC-1)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations

from tabletop.engine.decision import Refusal
from tabletop.engine.decks import Collection, Deck, Facet, Listing, Matchup, Origin, Profile, Shape, Verdict
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text, verbatim, worded
from tabletop.engine.translator import Translator
from tabletop.games.champions.cards.aspects import Mix
from tabletop.games.champions.cards.catalogue import MarvelCDB
from tabletop.games.champions.cards.printings import printings
from tabletop.games.champions.cards.wording import printed_lines, resource_letters, team_names
from tabletop.games.champions.printed import (
    DECK_KINDS,
    FRONTS,
    INFINITE,
    PRINTED,
    Keyword,
    Kind,
    Printed,
    of_pack,
    of_set,
)
from tabletop.games.champions.printed.packs import (
    ASPECTS,
    CONTENTS,
    CORE,
    HEROES,
    MODULARS,
    PACK_OF_SET,
    PACKS,
    is_owned,
)
from tabletop.games.champions.terms import dotted, spaced

SMALLEST, LARGEST = 40, 50
_USUAL_HAND = 6
_NUMBERED_KEYWORDS = ("retaliate", "uses")
COLOURS = {"aggression": "#c0392b", "justice": "#a87900", "leadership": "#2372b8", "protection": "#2e8540"}


class Champions(Collection[Printed]):
    game = "champions"
    packs = {key: pack.name.text for key, pack in PACKS.items()}
    random_deck = Deck(text("champions.deck.random"), {}, text("champions.deck.random-plan"))

    def __init__(self) -> None:
        self.catalogue = MarvelCDB(self)

    def listings(self, own: Mapping[str, Printed]) -> Mapping[str, Listing]:
        return self.listings_of(PRINTED)

    def listings_of(self, keys: Iterable[str]) -> Mapping[str, Listing]:
        cards = (PRINTED[key] for key in sorted(keys) if key in PRINTED and key not in FRONTS)
        listed = (card for card in cards if not _is_reprint(card))
        return {card.key: _listing(card) for card in sorted(listed, key=lambda card: list(Kind).index(card.kind))}

    def offers(self, name: str, packs: Sequence[str]) -> bool:
        return is_owned(name, packs)

    def origin(self, name: str) -> Origin | None:
        if name not in (*HEROES, *CONTENTS, *MODULARS):
            return None
        pack = PACKS[PACK_OF_SET[name]]
        about = None if name in HEROES else text(f"champions.about.{name}")
        return Origin(text(f"champions.cycle.{pack.cycle}"), pack.name.text, about)

    def pack_origin(self, pack: str) -> Origin:
        held = PACKS[pack]
        kinds = {"heroes": held.heroes, "scenarios": tuple(held.scenarios), "modulars": held.modulars}
        lines = [
            text(f"champions.holds.{kind}", n=len(sets), names=[text(f"champions.set.{name}") for name in sets])
            for kind, sets in kinds.items()
            if sets
        ]
        return Origin(text(f"champions.cycle.{held.cycle}"), about=spaced(lines))

    def has_card(self, key: str, packs: Sequence[str]) -> bool:
        return any(key in _cards_of(pack) for pack in (CORE, *packs))

    def check(self, deck: Deck, own: Mapping[str, Printed], options: Options) -> Verdict:
        cards = {key: copies for key, copies in deck.cards.items() if copies and PRINTED[key].kind is not Kind.HERO}
        heroes = _heroes(deck)
        size, mix = _size(deck), Mix.of(deck)
        identities = len(heroes) + sum(copies for key, copies in deck.lacking.items() if printings()[key].is_hero)
        problems = []
        if identities != 1:
            problems.append(text("champions.deck.heroes" if identities else "champions.deck.no-hero", n=identities))
        if not SMALLEST <= size <= LARGEST:
            problems.append(text("champions.deck.size", n=size, least=SMALLEST, most=LARGEST))
        hero, held = heroes[0] if len(heroes) == 1 else None, [PRINTED[key] for key in cards]
        refusals = [
            *_citing("MC-1", problems),
            *_citing(mix.rule, mix.problems()),
            *_citing("MC-1", [*_card_problems(cards, hero), *_matches([*heroes[:1], *held])]),
            *_citing("MC-112", (problem for card in held for problem in _outsiders(hero, card))),
        ]
        standing = text("champions.deck.standing", n=size, least=SMALLEST, most=LARGEST)
        return Verdict(dotted([standing, *mix.standing()]), refusals)

    def objection(self, deck: Deck, key: str, own: Mapping[str, Printed], options: Options) -> Refusal | None:
        card, mix = PRINTED[key], Mix.of(deck)
        if (reason := mix.objection(card)) is not None:
            return Refusal(reason, mix.rule)
        outsiders = _outsiders(mix.hero, card)
        return next(iter([*_citing("MC-1", _objections(deck, card)), *_citing("MC-112", outsiders)]), None)

    def suits(self, deck: Deck, key: str, room: int) -> bool:
        mix = Mix.of(deck)
        return not mix.is_unusual or mix.suits(PRINTED[key], room, self._starting_mix(deck))

    def _starting_mix(self, deck: Deck) -> Mix:
        return Mix.of(self.yardstick(deck) or deck)

    def profile(self, key: str, own: Mapping[str, Printed]) -> Profile:
        card = PRINTED[key]
        keywords = [*card.keywords, *(word for word in _NUMBERED_KEYWORDS if getattr(card, word))]
        facets = {
            Facet.TYPE: [card.kind.text],
            Facet.ASPECT: [text(f"champions.set.{card.set}")] if _is_for_any_hero(card) else [],
            Facet.KEYWORD: [_keyword_name(word) for word in keywords],
            Facet.TRAIT: [text(f"champions.trait.{trait}") for trait in card.traits],
            Facet.PACK: [name for pack, name in self.packs.items() if key in _cards_of(pack)],
        }
        family = card.set if card.set in ASPECTS else None
        return Profile(card.kind.text, card.cost, family, facets, _strength(card), leader=card.kind is Kind.HERO)

    def shape(self, deck: Deck, options: Options) -> Shape:
        """A game starts in alter-ego form. A deck may need more than the fewest cards to make its aspects equal."""
        mix = Mix.of(deck)
        hand = (mix.hero and mix.hero.other_side.hand_size) or _USUAL_HAND
        size = min(max(SMALLEST, _size(deck) + mix.gap), LARGEST) if mix.gap else SMALLEST
        families = mix.shares(self._starting_mix(deck)) if mix.is_unusual else None
        return Shape(size, hand, leaders=1, families=families)

    def matchups(self, deck: Deck, packs: Sequence[str]) -> list[Matchup]:
        owned = (name for name in CONTENTS if is_owned(name, packs))
        return [Matchup(text(f"champions.option.villain.{name}"), [], {"villain": name}) for name in owned]

    def yardstick(self, deck: Deck) -> Deck | None:
        """The hero's starter deck."""
        heroes = _heroes(deck)
        return next((ready for ready in self.ready.values() if heroes and heroes[0].key in ready.cards), None)


def _heroes(deck: Deck) -> list[Printed]:
    return [PRINTED[key] for key in deck.faces() if PRINTED[key].kind is Kind.HERO]


def _size(deck: Deck) -> int:
    """A permanent card does not count (MC-110)."""
    cards = ((PRINTED[key], copies) for key, copies in deck.cards.items())
    size = sum(n for card, n in cards if card.kind is not Kind.HERO and Keyword.PERMANENT not in card.keywords)
    return size + sum(copies for key, copies in deck.lacking.items() if not printings()[key].is_hero)


def _citing(rule: str, reasons: Iterable[Text]) -> list[Refusal]:
    return [Refusal(reason, rule) for reason in reasons]


def _outsiders(hero: Printed | None, card: Printed) -> Iterator[Text]:
    if card.team_up and hero is not None and hero.set not in card.team_up:
        yield text("champions.deck.team-up", card=card.title, heroes=team_names(card))


def _is_for_any_hero(card: Printed) -> bool:
    return card.set in (*ASPECTS, "basic")


def _most_copies(card: Printed) -> int:
    return card.copies if not _is_for_any_hero(card) else 1 if card.unique else card.limit


def _objections(deck: Deck, card: Printed) -> Iterator[Text]:
    held = [PRINTED[key] for key in deck.cards]
    if card.kind is Kind.HERO:
        if any(other.kind is Kind.HERO for other in held):
            yield text("builder.refused.heroes")
    elif _is_for_any_hero(card):
        if sum(deck.cards[other.key] for other in held if _name(other) == _name(card)) >= _most_copies(card):
            yield text("builder.refused.copies", card=card.title, n=_most_copies(card))
    elif not any(other.kind is Kind.HERO and other.set == card.set for other in held):
        yield text("champions.deck.other-hero", card=card.title, hero=text(f"champions.set.{card.set}"))
    elif deck.cards.get(card.key, 0) >= _most_copies(card):
        yield text("builder.refused.copies", card=card.title, n=_most_copies(card))
    for other in held if card.unique else ():
        yield from _matches([card, other] if card.kind is Kind.HERO else [other, card])


def _keyword_name(word: str) -> Text:
    """As it is printed, without its number or its full stop."""
    said = (Translator(lang)(f"champions.keyword.{word}", n=0) for lang in ("en", "es"))
    return worded(*(words.strip("0 .").capitalize() for words in said))


def _strength(card: Printed) -> float:
    """Allies block as well as act, and a card that pays double makes any hand better."""
    return 0.5 if card.kind is Kind.ALLY or card.resources[1:] else 0.0


@cache
def _cards_of(pack: str) -> frozenset[str]:
    """With the cards that it reprints."""
    return frozenset(key for card in of_pack(pack) for key in (card.key, card.reprint) if key is not None)


def _is_reprint(card: Printed) -> bool:
    """Of a card that any deck may hold. Deck limits count the two as one, so only the original is listed."""
    return card.reprint is not None and _is_for_any_hero(card)


def _signature_cards(hero: Printed) -> dict[str, int]:
    """The 15 cards that a hero's deck must hold."""
    return {card.key: card.copies for card in of_set(hero.set, *DECK_KINDS)}


def _is_for_decks(card: Printed) -> bool:
    """The Invocations are not (MC-131), nor are the allies and upgrades of a scenario or a campaign (MC-163)."""
    return card.kind in DECK_KINDS and (_is_for_any_hero(card) or card.set in HEROES)


def _name(card: Printed) -> tuple[str, str | None]:
    """What its copies are counted by, whichever pack they come from."""
    return card.name.en, card.subtitle


def _matches(cards: Sequence[Printed]) -> Iterator[Text]:
    """MC-127. Two with the same name and subtitle are copies, and have been counted as such."""
    for one, other in combinations([card for card in cards if card.unique], 2):
        if one.matches(other) and (one.kind is Kind.HERO or _name(one) != _name(other)):
            kind = "matches-hero" if one.kind is Kind.HERO else "matches"
            yield text(f"champions.deck.{kind}", card=other.title, other=one.title)


def _card_problems(cards: Mapping[str, int], hero: Printed | None) -> Iterator[Text]:
    signature = {} if hero is None else _signature_cards(hero)
    for key, needed in signature.items():
        if cards.get(key, 0) != needed:
            yield text("champions.deck.signature", card=PRINTED[key].title, n=needed, held=cards.get(key, 0))
    copies = Counter[tuple[str, str | None]]()
    for key, held in cards.items():
        copies[_name(PRINTED[key])] += held
    for key in cards:
        card = PRINTED[key]
        if not _is_for_decks(card):
            yield text("champions.deck.encounter", card=card.title)
        elif _is_for_any_hero(card):
            if (held := copies.pop(_name(card), 0)) > (limit := _most_copies(card)):
                yield text("champions.deck.copies", card=card.title, n=limit, held=held)
        elif hero is not None and key not in signature:
            yield text("champions.deck.other-hero", card=card.title, hero=text(f"champions.set.{card.set}"))


def _listing(card: Printed) -> Listing:
    lines = printed_lines(card)
    for back in card.other_sides if card.back is not None else ():
        lines += [text("champions.card.back", card=back.full_name), *printed_lines(back)]
    return Listing(
        card.key,
        card.full_name if card.kind is Kind.VILLAIN else card.title,
        card.kind.text,
        _figures(card),
        lines,
        [text(f"champions.set.{card.set}"), *(text(f"champions.trait.{trait}") for trait in card.traits)],
        COLOURS.get(card.aspect or ""),
        leader=card.kind is Kind.HERO,
        brings=_signature_cards(card) if card.kind is Kind.HERO else {},
        in_decks=card.kind is Kind.HERO or _is_for_decks(card),
        codes=[code for code in (card.octgn, card.back) if code is not None],
    )


def _figures(card: Printed) -> Text:
    parts = [] if card.cost is None else [text("champions.card.cost", n=card.written_cost(card.cost))]
    parts += [resource_letters(card.resources)] if card.resources else []
    return spaced(parts + ([verbatim(f"♥{card.hit_points}")] if 0 < (card.hit_points or 0) < INFINITE else []))


COLLECTION = Champions()
