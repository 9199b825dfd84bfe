"""What each card does: a folder a pack, and a file a set. A hero's file has its obligation and its nemesis too."""

from importlib import import_module
from pkgutil import iter_modules

from tabletop.games.champions.cards.keywords import printed_parts
from tabletop.games.champions.cards.vocabulary.declaring import DECLARED
from tabletop.games.champions.cards.worth import worth_of
from tabletop.games.champions.printed import Printed, of_pack
from tabletop.games.champions.printed.packs import PACKS
from tabletop.games.champions.rules.abilities import BEHAVIOURS, GENERATORS
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.rules.stages import Staged


def declare(pack: str) -> None:
    """Fill in the tables of the rules for a pack whose printed cards have just been read."""
    folder = import_module(f"{__name__}.{pack}")
    for module in iter_modules(folder.__path__):
        import_module(f"{folder.__name__}.{module.name}")
    for card in of_pack(pack):
        install(card)
    for key in PACKS[pack].scenarios:
        SCENARIOS.setdefault(key, Staged(key))


def install(card: Printed) -> None:
    parts = DECLARED.setdefault(card.key, DECLARED.get(card.reprint or "", ()))
    for part in (*printed_parts(card), *parts):
        part.install(card.key)
    behaviour = BEHAVIOURS[card.key]
    behaviour.kicker = next((effect.kicker for part in parts for effect in part.effects if effect.kicker), None)
    if behaviour.resource_ability is not None:
        GENERATORS.add(card.key)
    behaviour.worth = worth_of(card, parts)
