"""A part: one word of a game's vocabulary, with its figures.

    class Effect(abilities.Effect, family="awardnt.effect"): ...

    class Draw(Effect, word="draw"):
        cards: Positive = 1
        who: Who = "you"

A field of type `Effect` then takes any word of that family. The word is the key of the part's first field, and stands
alone when nothing needs saying: `"draw"`, `{ draw = 2 }`, `{ draw = 2, who = "opponent" }`. With `{ draw = true, ... }`
the first field keeps its default, so that field is never a `bool`. The part's text is the message `<family>.<word>`.
"""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from pydantic import GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema, core_schema

from tabletop.engine.effects.fields import Mistake, plain_word, unknown_word
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, Value, text

_MOST_VALUES = 100
"""In one part, with all the parts inside it. This bounds how deep they nest, too."""


class Part(Frozen):
    family: ClassVar[str] = ""
    word: ClassVar[str] = ""
    first: ClassVar[str] = ""
    """The field that the word stands for, where inherited fields come before it."""
    words: ClassVar[dict[str, type["Part"]]]
    """Every part of the family."""

    def __init_subclass__(cls, family: str = "", word: str = "", first: str = "") -> None:
        super().__init_subclass__()
        cls.word, cls.first = word, first
        if family:
            cls.family, cls.words = family, {}
        if word:
            cls.words[word] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        if cls.word:
            return handler(source)
        written = core_schema.plain_serializer_function_ser_schema(cls.written)
        return core_schema.no_info_plain_validator_function(cls.read, serialization=written)

    @classmethod
    def read(cls, given: object) -> "Part":
        """The part that `given` spells, of this class or one below it."""
        if isinstance(given, cls):
            return given
        known = {word: part for word, part in cls.words.items() if issubclass(part, cls)}
        table = {given: True} if isinstance(given, str) else given
        if not isinstance(table, Mapping) or not table:
            raise Mistake(text("effects.mistake.shape", allowed=", ".join(sorted(known))))
        _check_size(table)
        key = next((key for key in table if plain_word(key) in known), None)
        if key is None:
            raise unknown_word(next(iter(table)), known)
        return known[plain_word(key)]._from_table(key, table)

    @classmethod
    def _from_table(cls, key: str, table: Mapping[str, object]) -> "Part":
        fields = {str(plain_word(name)).replace("-", "_"): value for name, value in table.items() if name != key}
        first = cls._first_field()
        if table[key] is not True:
            if not first or first in fields:
                raise Mistake(text("effects.mistake.no-value", word=cls.word))
            fields[first] = table[key]
        try:
            return cls.model_validate(fields)
        except ValidationError as error:  # The player knows the first field by the word.
            errors: list[Any] = error.errors()
            for line in errors:
                line["loc"] = (key, *line["loc"][1:]) if line["loc"][:1] == (first,) else line["loc"]
            raise ValidationError.from_exception_data(error.title, errors) from None

    @classmethod
    def _first_field(cls) -> str:
        return cls.first or next(iter(cls.model_fields), "")

    def written(self) -> str | dict[str, Any]:
        """As `read` takes it."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        if not fields:
            return self.word
        return {self.word: fields.pop(self._first_field(), True), **fields}

    def say(self, variant: str = "", /, **values: Value) -> Text:
        """The message `<family>.<word>`, or `<family>.<word>.<variant>`."""
        return Text(f"{self.family}.{self.word}.{variant}" if variant else f"{self.family}.{self.word}", values)

    def values(self) -> dict[str, Value]:
        """What its message may name: each field that is a number or a part. The first number is also `n`."""
        values: dict[str, Value] = {}
        for name, value in self.fields():
            if isinstance(value, Part):
                values[name] = value.text()
            elif type(value) is int:
                values[name] = value
                values.setdefault("n", value)
        return values

    def text(self) -> Text:
        """A phrase, with no capital and no full stop."""
        return self.say(**self.values())

    def fields(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in type(self).model_fields)

    def walk(self) -> Iterator["Part"]:
        """Itself, and every part inside it."""
        yield self
        for _, value in self.fields():
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Part):
                    yield from item.walk()


def _check_size(table: Mapping[Any, object]) -> None:
    values: list[object] = [table]
    for value in values:
        if isinstance(value, Mapping | list | tuple):
            if len(values) + len(value) > _MOST_VALUES:
                raise Mistake(text("effects.mistake.too-long", most=_MOST_VALUES))
            values += value.values() if isinstance(value, Mapping) else value
