"""How one state differs from the one before it, so that every step of a game can be stored in little room."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import from_json, to_json

Path = tuple[int | str, ...]
"""The keys and indexes that lead to a value."""
Change = tuple[Path, Any] | tuple[Path]
"""A path and its new value. A path alone removes its key."""


def changes_between(before: str, after: str) -> tuple[Change, ...]:
    """Both states are JSON."""
    return tuple(_changes((), from_json(before), from_json(after)))


def with_changes(state: str, changes: Iterable[Change]) -> str:
    """Raises ValueError if the changes do not fit the state."""
    root = {"state": from_json(state)}
    try:
        for path, *value in changes:
            *way, key = ("state", *path)
            part: Any = root
            for step in way:
                part = part[step]
            if value:
                part[key] = from_json(to_json(value[0]))  # A copy, since later changes may reach into it.
            else:
                del part[key]
        return to_json(root["state"]).decode()
    except (LookupError, TypeError) as error:
        raise ValueError("the changes do not fit the state") from error


def _changes(path: Path, before: Any, after: Any) -> Iterator[Change]:
    if to_json(before) == to_json(after):  # Python's == would overlook the order of keys, which a state may rely on.
        return
    if isinstance(before, dict) and isinstance(after, dict) and _keeps_its_order(before, after):
        yield from (((*path, key),) for key in before if key not in after)
        for key, value in after.items():
            yield from _changes((*path, key), before[key], value) if key in before else [((*path, key), value)]
    elif _holds_parts(before) and _holds_parts(after) and len(before) == len(after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from _changes((*path, index), old, new)
    else:
        yield path, after


def _keeps_its_order(before: dict[str, Any], after: dict[str, Any]) -> bool:
    """Whether the keys that stay are in their old order, with the new ones behind them."""
    staying = [key for key in before if key in after]
    return staying == list(after)[: len(staying)]


def _holds_parts(value: Any) -> bool:
    """A list of plain values, such as a zone, is shorter written whole."""
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)
