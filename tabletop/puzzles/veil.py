"""Catches the rules in the act of reading a hidden card, so that a proof can try every face that it might have."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NoReturn

from tabletop.engine.cards import Card


class Read(Exception):
    """The rules have asked for the face of a veiled card."""

    def __init__(self, card: Card) -> None:
        self.card = card


def _read(card: Card) -> NoReturn:
    raise Read(card)


@cache
def _veiled(kind: type) -> type:
    return type(kind.__name__, (kind,), {"__slots__": (), "face": property(_read)})


class Veil:
    """In a `with` block, asking any of `cards` for its face raises `Read`."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)
        self._kind: type = type(self._cards[0]) if self._cards else Card

    def __enter__(self) -> None:
        self._make(_veiled(self._kind))

    def __exit__(self, *_: object) -> None:
        self._make(self._kind)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        self._make(self._kind)
        yield
        self._make(_veiled(self._kind))

    def _make(self, kind: type) -> None:
        for card in self._cards:
            card.__class__ = kind
