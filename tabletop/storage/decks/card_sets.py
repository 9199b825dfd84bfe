"""Players' own cards: TOML, with a table for each card."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tabletop.engine.decks import PrintedCard
from tabletop.engine.errors import TabletopError
from tabletop.engine.migrations import Migrations
from tabletop.engine.spelling import nearest_word
from tabletop.engine.text import Text, text
from tabletop.storage.decks.card_sheets import MOST_CARDS, field_called
from tabletop.storage.files import Unreadable, up_to_date
from tabletop.storage.typed_toml import parse_toml

MIGRATIONS = Migrations()
_MOST_VALUES = 5_000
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


class Fault(NamedTuple):
    key: str
    field: str
    cause: Text

    @property
    def text(self) -> Text:
        id = "app.cards.in-field" if self.field else "app.cards.in-card"
        return text(id, card=self.key[:60], field=self.field, cause=self.cause)


def read_cards(typed: str, model: type[PrintedCard], taken: Collection[str]) -> tuple[dict[str, Any], list[Text]]:
    """The sound cards, and a problem for each mistake. `taken` are the keys that other cards have."""
    cards, faults = check_tables(tables_of(typed), model, taken)
    return cards, [fault.text for fault in faults]


def tables_of(typed: str) -> dict[str, Any]:
    tables = up_to_date(parse_toml(typed), MIGRATIONS)
    if not tables or len(tables) > MOST_CARDS:
        raise Unreadable(text("app.file.too-many-cards", most=MOST_CARDS) if tables else text("app.file.no-cards"))
    return tables


def check_tables(
    tables: Mapping[str, Any], model: type[PrintedCard], taken: Collection[str]
) -> tuple[dict[str, Any], list[Fault]]:
    cards: dict[str, Any] = {}
    faults: list[Fault] = []
    for typed, table in tables.items():
        key = typed if _KEY.fullmatch(typed) else normalize("NFC", typed[:200])
        fault = "not-a-card" if not isinstance(table, dict) else "key" if not _KEY.fullmatch(key) else "taken"
        if fault != "taken" or key in taken or key in cards or key == "version":
            faults.append(Fault(typed, "", text(f"app.cards.{fault}", key=key[:57])))
        elif _is_huge(table):
            faults.append(Fault(typed, "", text("effects.mistake.too-long", most=_MOST_VALUES)))
        else:
            try:
                cards[key] = model.model_validate(_with_plain_fields(table, model))
            except ValidationError as error:
                faults += (_explain(typed, details, model) for details in error.errors()[:5])
            except RecursionError:
                faults.append(Fault(typed, "", text("app.cards.wrong")))
    return cards, faults


def _is_huge(table: Mapping[str, Any]) -> bool:
    """Pydantic would make an error of each value, at a kilobyte each."""
    values: list[object] = [table]
    for value in values:
        values += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if len(values) > _MOST_VALUES:
            return True
    return False


def _with_plain_fields(table: Mapping[str, Any], model: type[PrintedCard]) -> dict[str, Any]:
    """Its fields may be named in any case and either language. One that is given twice is left as a mistake."""
    plain: dict[str, Any] = {}
    for typed, value in table.items():
        name = typed if typed in model.model_fields else field_called(typed, model) or typed
        plain[typed if name != typed and (name in table or name in plain) else name] = _in_lower_case(value)
    return plain


def _in_lower_case(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_in_lower_case, value))
    if not isinstance(value, dict):
        return value
    lowered = {key.lower(): _in_lower_case(item) for key, item in value.items()}
    return lowered if len(lowered) == len(value) else value


def drop_orphans(cards: dict[str, Any], others: Collection[str]) -> list[Fault]:
    """Take out each card that needs one that is nowhere."""
    needs, faults = {key: card.mentions() for key, card in cards.items()}, []
    while orphans := {key: gone for key in cards for gone in needs[key] if not (gone in cards or gone in others)}:
        for key, gone in orphans.items():
            del cards[key]
            faults.append(Fault(key, "", text("app.cards.orphan", key=gone)))
    return faults


def _explain(key: str, details: ErrorDetails, model: type[PrintedCard]) -> Fault:
    steps = [step for step in details["loc"] if isinstance(step, int) or re.fullmatch(r"[^\[(]{1,40}", step)]
    field = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    context: Mapping[str, Any] = details.get("ctx", {})
    if isinstance(mistake := context.get("error"), TabletopError):
        return Fault(key, field, mistake.text)
    fault = _FAULTS.get(details["type"]) or _FAULTS.get(details["type"].partition("_")[0], "wrong")
    if fault == "extra" and (near := nearest_word(field, model.model_fields)):
        return Fault(key, field, text("app.cards.misspelt", near=near))
    limit = next((context[name] for name in ("ge", "le", "max_length", "expected") if name in context), "")
    return Fault(key, field, text(f"app.cards.{fault}", limit=str(limit).replace("' or '", ", ").replace("'", "")))
