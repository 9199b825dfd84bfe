"""Chance: SplitMix64 and our own shuffle, so that one integer gives the same game on every Python."""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import Field

T = TypeVar("T")
_MASK = 2**64 - 1
_STEP, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


@dataclass(slots=True)
class Chance:
    position: Annotated[int, Field(ge=0, le=_MASK)]

    @classmethod
    def seeded(cls, seed: int, *streams: int) -> "Chance":
        """A generator for any integer. Each further number gives a stream unrelated to the others."""
        chance = cls(position=seed & _MASK)
        for stream in streams:
            chance.position = (chance.bits() ^ stream) & _MASK
        return chance

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1. The bias is under `limit` in 2**64."""
        self.position = mixed = (self.position + _STEP) & _MASK
        mixed = (mixed ^ mixed >> 30) * _FIRST & _MASK
        mixed = (mixed ^ mixed >> 27) * _SECOND & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def bits(self) -> int:
        return self.below(_MASK + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Fisher and Yates', with `below` written out: a deal is a tenth of a short playout."""
        position = self.position
        for last in range(len(items) - 1, 0, -1):
            position = (position + _STEP) & _MASK
            mixed = (position ^ position >> 30) * _FIRST & _MASK
            mixed = (mixed ^ mixed >> 27) * _SECOND & _MASK
            other = (mixed ^ mixed >> 31) * (last + 1) >> 64
            items[last], items[other] = items[other], items[last]
        self.position = position
