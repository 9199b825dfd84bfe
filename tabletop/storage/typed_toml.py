"""TOML as people type it: read where the meaning is plain, and otherwise refused with the cause and the cure."""

import re
import tomllib
from typing import Any

from tabletop.engine.text import Text, text
from tabletop.storage.files import Unreadable

DEEPEST_KEY = 16
"""`tomllib` takes memory as the square of a dotted key's parts."""
MOST_TABLES = 100_000
"""Brackets, braces and the dots of keys. Each can cost `tomllib` a kilobyte."""
LONGEST_WORD = 200

_STRING_OR_COMMENT = "|".join(
    (
        r"#.*",
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*+'?",
    )
)
_ENDS_A_VALUE = r"(?=[^\S\n]*+(?:[,\]}#=]|$))"
_MENDABLE = "|".join(
    (
        rf"(?P<kept>{_STRING_OR_COMMENT})",
        rf"[“”„«](?P<double>.*?)(?:[”“»\"]{_ENDS_A_VALUE}|(?P<open>$))",
        rf"[‘’](?P<single>.*?)(?:[’']{_ENDS_A_VALUE}|(?P<ajar>$))",
        r"(?P<blank>^```.*|[^\S\t\n ]|[\ufeff\u200b\x1a])",
        r"(?P<word>[^\s=,.\[\]{}#\"'“”„«‘’\ufeff\u200b\x1a]++)(?P<key>(?=[^\S\n]*+[=.\]]))?",
    )
)
_CAUSES = {
    "Cannot declare": "twice",
    "Cannot overwrite": "field-twice",
    "Cannot mutate": "field-twice",
    "Cannot redefine": "field-twice",
    "Duplicate inline": "field-twice",
    "Invalid value": "value",
    "Expected '='": "equals",
    "Invalid statement": "equals",
    "Expected ']": "header",
    "Expected newline": "after",
    "Unclosed array": "list",
    "Unclosed inline": "table",
    "Invalid initial character": "table",
    "Unescaped": "backslash",
    "Invalid hex": "backslash",
    "Illegal character '\\n'": "quote",
    "Found invalid character '\\n'": "quote",
    "Unterminated": "quote",
    'Expected "': "quote",
    "Illegal character": "control",
    "Found invalid character": "control",
}
"""Our message for each of `tomllib`'s, by how that begins."""


def parse_toml(typed: str) -> dict[str, Any]:
    """Also takes curly quotes, keys with any letters, odd spaces, and `True` or `FALSE`. Raises `Unreadable`."""
    _check_size(typed)
    try:
        return tomllib.loads(typed)
    except (ValueError, RecursionError):
        mended = re.sub(_MENDABLE, _mend, typed, flags=re.MULTILINE)
    _check_size(mended)
    try:
        return tomllib.loads(mended)
    except (ValueError, RecursionError) as error:
        raise Unreadable(_explain(str(error), mended)) from None


def _mend(token: re.Match[str]) -> str:
    word, quoted = token["word"], token["single"] if token["double"] is None else token["double"]
    if quoted is not None:
        closed = token["open"] is None and token["ajar"] is None
        return '"' + re.sub(r'(?<!\\)"', r"\"", quoted) + '"' * closed
    if word and token["key"] is not None and not word.isascii():
        return f'"{word}"'
    if word and word.lower() in ("true", "false"):
        return word.lower()
    return " " if token["blank"] else token[0]


def _check_size(typed: str) -> None:
    bare = re.sub(_STRING_OR_COMMENT, lambda token: " " + "\n" * token[0].count("\n"), typed)
    for cause, most, pattern in (
        ("deep", DEEPEST_KEY, rf"(?:\.[^=,\[\]{{}}\n.]*+){{{DEEPEST_KEY}}}"),
        ("long", LONGEST_WORD, rf"(?<!\w)\w{{{LONGEST_WORD + 1}}}"),
    ):
        if found := re.search(pattern, bare):
            line = bare.count("\n", 0, found.start()) + 1
            raise Unreadable(text("app.file.at-line", line=line, cause=text(f"app.toml.{cause}", most=most)))
    if sum(map(bare.count, ".[{")) > MOST_TABLES:
        raise Unreadable(text("app.toml.tables", most=MOST_TABLES))


def _explain(error: str, typed: str) -> Text:
    lines = typed.rstrip().split("\n")
    place = re.search(r"\(at (?:line (\d+), column \d+|end of document)\)$", error)
    if place is None:
        return text("app.file.not-toml")
    line = min(int(place[1] or len(lines)), len(lines))
    cause = next((cause for opening, cause in _CAUSES.items() if error.startswith(opening)), None)
    if cause is None:
        return text("app.file.not-toml-at", line=line)
    return text("app.file.at-line", line=line, cause=text(f"app.toml.{cause}", words=lines[line - 1].strip()[:50]))
