"""Players' own cards: TOML, with a table for each card."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tabletop.engine.decks import PrintedCard
from tabletop.engine.errors import TabletopError
from tabletop.engine.migrations import Migrations
from tabletop.engine.text import Text, text
from tabletop.storage.files import Unreadable, parse_toml, up_to_date

MIGRATIONS = Migrations()
MOST_CARDS = 1_000
_KEY = re.compile(r"[^\W_][\w-]{0,59}")

_FAULTS = {
    "missing": "missing",
    "extra_forbidden": "extra",
    "literal_error": "one-of",
    "enum": "one-of",
    "greater_than_equal": "least",
    "less_than_equal": "most",
    "too_long": "long",
    "string_too_long": "long",
    "too_short": "empty",
    "string_too_short": "empty",
    "int": "number",
    "string": "words",
    "bool": "switch",
    "tuple": "list",
    "list": "list",
    "model": "table",
    "dict": "table",
}
"""Our message for each of pydantic's errors, by its name or by the first word of that."""


def read_cards(typed: str, model: type[PrintedCard], taken: Collection[str]) -> tuple[dict[str, Any], list[Text]]:
    """The sound cards, and a problem for each mistake. `taken` are the keys that other cards have."""
    tables = up_to_date(parse_toml(typed), MIGRATIONS)
    if not tables or len(tables) > MOST_CARDS:
        raise Unreadable(text("app.file.too-many-cards", most=MOST_CARDS) if tables else text("app.file.no-cards"))
    cards, problems = {}, []
    for key, table in tables.items():
        fault = "not-a-card" if not isinstance(table, dict) else "key" if not _KEY.fullmatch(key) else "taken"
        if fault != "taken" or key in taken:
            problems.append(_problem(key, "", text(f"app.cards.{fault}")))
            continue
        try:
            cards[key] = model.model_validate(table)
        except ValidationError as error:
            problems += (_explain(key, details, model) for details in error.errors()[:5])
        except RecursionError:
            problems.append(_problem(key, "", text("app.cards.wrong")))
    return cards, problems


def drop_orphans(cards: dict[str, Any], others: Collection[str]) -> list[Text]:
    """Take out each card that needs one that is nowhere."""
    problems = []
    while orphans := {
        key: gone for key in cards for gone in cards[key].mentions() if not (gone in cards or gone in others)
    }:
        for key, gone in orphans.items():
            del cards[key]
            problems.append(_problem(key, "", text("app.cards.orphan", key=gone)))
    return problems


def _problem(key: str, field: str, cause: Text) -> Text:
    return text("app.cards.in-field" if field else "app.cards.in-card", card=key[:60], field=field, cause=cause)


def _explain(key: str, details: ErrorDetails, model: type[PrintedCard]) -> Text:
    steps = [step for step in details["loc"] if isinstance(step, int) or re.fullmatch(r"[^\[(]{1,40}", step)]
    field = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    context: Mapping[str, Any] = details.get("ctx", {})
    if isinstance(mistake := context.get("error"), TabletopError):
        return _problem(key, field, mistake.text)
    fault = _FAULTS.get(details["type"]) or _FAULTS.get(details["type"].partition("_")[0], "wrong")
    if fault == "extra" and (near := get_close_matches(field, model.model_fields, n=1)):
        return _problem(key, field, text("app.cards.misspelt", near=near[0]))
    limit = next((context[name] for name in ("ge", "le", "max_length", "expected") if name in context), "")
    return _problem(key, field, text(f"app.cards.{fault}", limit=str(limit).replace("' or '", ", ").replace("'", "")))
