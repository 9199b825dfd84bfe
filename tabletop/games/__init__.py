"""The registry of games. A game is loaded only when it is chosen."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

from tabletop.engine.errors import BadSetup
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import text

if TYPE_CHECKING:
    from tabletop.engine.decks import AnyCollection
    from tabletop.engine.rules import AnyRules

GAMES = ("duelo", "awardnt", "supremacy", "rise", "champions")
"""Each has `RULES` in `games/<name>/game.py`, `SCREEN` in `ui/screens/<name>`, and a folder in `assets`."""


def check_game(name: str) -> str:
    if name not in GAMES:
        mistake = text("app.error.no-such-game", name=str(name)[:40], allowed=", ".join(GAMES))
        raise BadSetup(with_suggestion(mistake, name, GAMES))
    return name


def rules_of(name: str) -> AnyRules:
    rules: AnyRules = import_module(f"tabletop.games.{check_game(name)}.game").RULES
    return rules


def collection_of(name: str) -> AnyCollection | None:
    """The cards of a game that is played with decks. It loads none of the rules."""
    cards = f"tabletop.games.{check_game(name)}.cards"
    if find_spec(cards) is None or find_spec(f"{cards}.collection") is None:
        return None
    return cast("AnyCollection", import_module(f"{cards}.collection").COLLECTION)
