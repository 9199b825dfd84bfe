"""The shape of what is stored, as lines of text that change only when the meaning of a file does."""

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_json

from tabletop.engine.effects.parts import Part

_BOUNDS = ("minimum", "exclusiveMinimum", "maximum", "minItems", "maxItems", "maxLength", "pattern")


class _Lenient(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default", "skipped-discriminator"}

    def handle_invalid_for_json_schema(self, schema, error_info):
        return {}


def schema_of(stored):
    """Each value's path, type and bounds. Defaults, the order of fields and the names of classes are no part of it."""
    schema = TypeAdapter(stored).json_schema(mode="serialization", schema_generator=_Lenient)
    return sorted(set(_lines("", schema, schema.get("$defs", {}), ())))


def _lines(path, schema, definitions, within):
    if name := schema.get("$ref", "").rpartition("/")[2]:
        assert "prefixItems" not in definitions[name], f"{name} is stored by the order of its fields: use a dataclass"
        if name not in within:
            yield from _lines(path, definitions[name], definitions, (*within, name))
        return
    for choice in schema.get("anyOf", []) + schema.get("oneOf", []):
        yield from _lines(path, choice, definitions, within)
    values = sorted(map(str, schema.get("enum", [schema["const"]] if "const" in schema else [])))
    bounds = [f"{bound}={schema[bound]}" for bound in _BOUNDS if bound in schema]
    if "type" in schema or not schema.keys() & {"anyOf", "oneOf"}:
        yield " ".join([f"{path or '.'}:", schema.get("type", "any"), *values, *bounds])
    parts = {f".{field}": part for field, part in schema.get("properties", {}).items()}
    parts |= {f"[{index}]": part for index, part in enumerate(schema.get("prefixItems", ()))}
    parts |= {"[]": schema.get("items"), "{}": schema.get("additionalProperties"), "{key}": schema.get("propertyNames")}
    for step, part in parts.items():
        if isinstance(part, dict):
            yield from _lines(path + step, part, definitions, within)


def defaults_of(model, name):
    for field, info in model.model_fields.items():
        default = info.get_default(call_default_factory=True)
        written = default.written() if isinstance(default, Part) else default
        yield f"{name}.{field}" + ("" if info.is_required() else f" = {to_json(written).decode()}")


def card_language_of(game, card):
    """Every word and field of a game's card files, with what each means when it is left out."""
    lines = set(defaults_of(card, "card"))
    for model in _models(BaseModel):
        if not model.__module__.startswith(f"tabletop.games.{game}."):
            continue
        if issubclass(model, Part) and model.word:
            lines.add(f"{model.family} {model.word} gives {model._first_field() or 'nothing'}")
            lines.update(defaults_of(model, f"{model.family} {model.word}"))
    for field, info in card.model_fields.items():
        for model in _mentioned(info.annotation):
            lines.update(() if issubclass(model, Part) else defaults_of(model, f"card.{field}"))
    return sorted(lines)


def _models(base):
    for model in base.__subclasses__():
        yield model
        yield from _models(model)


def _mentioned(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in getattr(annotation, "__args__", ()):
        yield from _mentioned(inner)
