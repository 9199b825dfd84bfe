"""An amount: a printed number, or an X that is counted as the effect resolves."""

from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from tabletop.engine.effects.fields import LARGEST, Mistake
from tabletop.engine.effects.parts import Part
from tabletop.engine.text import Text, text


class Count(Part):
    """Something to count. Its text follows "where X is": "the number of cards in your hand"."""


@dataclass(frozen=True)
class NumberOr:
    """For a field that takes either: `Amount = Annotated[int | MyCount, NumberOr(MyCount)]`."""

    counts: type[Count]
    least: int = 0
    most: int = LARGEST

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(
            lambda amount: amount.written() if isinstance(amount, Part) else amount
        )
        return core_schema.no_info_plain_validator_function(self._read, serialization=written)

    def _read(self, given: object) -> int | Part:
        if isinstance(given, str | dict | Part):
            return self.counts.read(given)
        if type(given) is not int or not self.least <= given <= self.most:
            raise Mistake(text("effects.mistake.amount", least=self.least, most=self.most))
        return given


def signed(amount: int | Count) -> str:
    """As in +2/-1."""
    return f"{amount:+d}" if isinstance(amount, int) else "+X"


def where_x(phrase: Text, *amounts: object) -> Text:
    """`phrase`, and what its X stands for if one of `amounts` is a count."""
    count = next((amount for amount in amounts if isinstance(amount, Count)), None)
    return phrase if count is None else text("effects.where", phrase=phrase, count=count.text())
