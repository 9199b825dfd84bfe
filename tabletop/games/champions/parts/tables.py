"""The tables in which the rules look abilities up."""

from collections import defaultdict
from typing import Any, TypeVar

T = TypeVar("T")


class Table(dict[str, list[T]]):
    """The abilities of one kind, by face or by the key of a lasting effect. A set tells tables apart by identity."""

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]

    def enter(self, key: str, ability: T) -> None:
        self.setdefault(key, []).append(ability)
        TABLES_OF[key].add(self)


TABLES_OF: defaultdict[str, set[Table[Any]]] = defaultdict(set)
"""Those in which a face or a lasting effect has abilities."""
