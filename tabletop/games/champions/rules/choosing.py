"""The scenario, the modular sets and the heroes of a game, with whatever was left to chance drawn from its packs."""

from collections.abc import Iterable, Mapping, Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import RANDOM, Options, each_of, packs_chosen
from tabletop.engine.text import text
from tabletop.games.champions.printed import KINDS, PRINTED, Kind, Printed
from tabletop.games.champions.printed.packs import CONTENTS, MODULARS, is_owned

SUGGESTED = "suggested"


def _shuffled(chance: Chance, names: Iterable[str], options: Options) -> list[str]:
    owned = [name for name in names if is_owned(name, packs_chosen(options))]
    chance.shuffle(owned)
    return owned


def takes_modulars(options: Options) -> bool:
    return options["villain"] == RANDOM or bool(CONTENTS[str(options["villain"])].suggests)


def choose_scenario(chance: Chance, options: Options) -> str:
    return _shuffled(chance, CONTENTS, options)[0] if options["villain"] == RANDOM else str(options["villain"])


def choose_modulars(chance: Chance, options: Options, scenario: str) -> list[str]:
    """Each `random` adds a set that is not in the game yet, while there is one."""
    contents, asked = CONTENTS[scenario], each_of(options["modular"])
    if not contents.suggests:
        return []
    named = [name for one in asked if one != RANDOM for name in (contents.suggests if one == SUGGESTED else [one])]
    others = (name for name in MODULARS if name not in (*named, *contents.sets))
    return named + (_shuffled(chance, others, options)[: asked.count(RANDOM)] if RANDOM in asked else [])


def hero_of(deck: Deck) -> Printed:
    return next(PRINTED[key] for key, copies in deck.cards.items() if copies and KINDS[key] is Kind.HERO)


def choose_decks(chance: Chance, options: Options, brought: Sequence[Deck], starters: Mapping[str, Deck]) -> list[Deck]:
    """A seat that brought no cards draws a starter deck. No two heroes match (MC-127)."""
    heroes: list[Printed] = []
    for hero in (hero_of(deck) for deck in brought if deck.cards):
        if any(map(hero.matches, heroes)):
            raise BadSetup(text("champions.deck.same-hero", hero=hero.title))
        heroes.append(hero)

    def draw() -> Deck:
        decks = (starters[key] for key in _shuffled(chance, starters, options))
        deck = next(deck for deck in decks if not any(map(hero_of(deck).matches, heroes)))
        heroes.append(hero_of(deck))
        return deck

    return [deck if deck.cards else draw() for deck in brought]
