"""The lines of a save. `docs/files.md` describes the format, which is public: change it only with a migration."""

import json
import os
import time
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter, field_validator
from pydantic_core import from_json
from rich.cells import set_cell_size

from tabletop.engine.events import Event
from tabletop.engine.history import Checkpoint, Entry, Note, digest
from tabletop.engine.options import Options
from tabletop.engine.text import harmless

FORMAT = "tabletop-save"
HUMAN = "human"
NAME_WIDTH = 16
"""The widest name, in terminal cells. A longer one is cut."""


class Seat(BaseModel, frozen=True):
    name: str = ""
    """With none, the seat goes by its number, or by its bot's kind."""
    kind: str = HUMAN

    @field_validator("name")
    @classmethod
    def _as_plain_text(cls, name: str) -> str:
        name = " ".join(harmless(name[:200]).split())
        fitted = set_cell_size(name, NAME_WIDTH).rstrip()
        return name if fitted == name else set_cell_size(name, NAME_WIDTH - 1).rstrip() + "…"

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


class Origin(BaseModel, frozen=True):
    """Which game a save is of. It stays the same in every copy, so that the record book counts the game once."""

    id: str = Field(max_length=64)
    begun: float = 0
    """In seconds since 1970, or 0 if that is not known."""
    counts: bool = True
    """False for a game that was played on from a replay."""
    decks: list[str] = Field(default_factory=list)
    """Their names by seat, where the options do not give them."""
    guests: list[str] = Field(default_factory=list)
    """By seat, the id of whoever sat at another terminal of a server, and otherwise nothing."""

    @field_validator("id", "decks", "guests")
    @classmethod
    def _as_plain_text(cls, given: str | list[str]) -> str | list[str]:
        return harmless(given) if isinstance(given, str) else [harmless(word[:200]) for word in given]

    @classmethod
    def new(cls, decks: Sequence[str] = (), *, counts: bool = True) -> Self:
        return cls(id=os.urandom(8).hex(), begun=time.time(), counts=counts, decks=list(decks))

    @classmethod
    def of_deal(cls, seats: Sequence[Seat], first: Checkpoint) -> Self:
        """For a save that has none, as release 1's do not: the same deal to the same seats is the same game."""
        state = json.dumps([[[seat.name, seat.kind] for seat in seats], from_json(first.state)], sort_keys=True)
        return cls(id=digest(state))


class Header(BaseModel):
    format: str
    version: int
    game: str
    state_version: int = Field(ge=1)
    """The newest version that any checkpoint in the file may have."""
    options: Options
    seats: list[Seat]
    origin: Origin | None = None


class CheckpointRecord(BaseModel):
    type: Literal["checkpoint"]
    at: int = Field(ge=0)
    turn: int
    state_version: int = Field(ge=1)
    sum: str
    """A digest of the state as it was written. If it still matches, the state is not validated until it is used."""
    state: dict[str, Any]


class ChoiceRecord(BaseModel):
    type: Literal["choice"]
    entry: Entry


class NoteRecord(BaseModel):
    type: Literal["note"]
    at: int = Field(ge=0)
    event: Event


class UndoRecord(BaseModel):
    type: Literal["undo"]
    to: int = Field(ge=0)


class EndRecord(BaseModel):
    """As the last line, it marks a finished game."""

    type: Literal["end"]


Record = CheckpointRecord | ChoiceRecord | NoteRecord | UndoRecord | EndRecord
RECORD: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="type")])
END = EndRecord(type="end")


def record_of(item: Checkpoint | Entry | Note) -> Record:
    if isinstance(item, Checkpoint):
        at, turn, state, version = item
        return CheckpointRecord(
            type="checkpoint", at=at, turn=turn, state_version=version, sum=digest(state), state=from_json(state)
        )
    if isinstance(item, Note):
        return NoteRecord(type="note", at=item.at, event=item.event)
    return ChoiceRecord(type="choice", entry=item)


def lines(records: Iterable[Header | Record]) -> bytes:
    return "".join(f"{record.model_dump_json()}\n" for record in records).encode()
