"""Each book's two indexes, of its rules and of its cards: built once, and then kept in memory and on disk."""

import json
from contextlib import suppress
from pathlib import Path

from tabletop.engine.assets import asset, fingerprint
from tabletop.engine.translator import LANGUAGES
from tabletop.rulebook.index import Index, build_index
from tabletop.rulebook.pages import TABLE, Page, book, rule_pages

RULES, CARDS = "rules", "cards"

_indexes: dict[tuple[str, str], Index] = {}


def index_of(name: str, part: str, folder: Path | None) -> Index:
    """It is cached in `folder`, if that can be written. Only building the index of the cards loads any card."""
    if (name, part) not in _indexes:
        path = None if folder is None else folder / f"{part}-{name}.json"
        _indexes[name, part] = _read_cached(name, part, path) or _build_and_cache(name, part, path)
    return _indexes[name, part]


def _read_cached(name: str, part: str, path: Path | None) -> Index | None:
    with suppress(OSError, ValueError, TypeError):
        if path is not None:
            stamp, fields = json.loads(path.read_bytes())
            return Index(**fields) if stamp == _fingerprint(name, part) else None
    return None


def _build_and_cache(name: str, part: str, path: Path | None) -> Index:
    index = build_index(name, {lang: _pages(name, part, lang) for lang in LANGUAGES})
    with suppress(OSError):  # A file that is left half written is not JSON, and is built again.
        if path is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps([_fingerprint(name, part), vars(index)], separators=(",", ":")), "utf-8")
    return index


def _pages(name: str, part: str, lang: str) -> list[Page]:
    if part == RULES:
        return list(rule_pages(name, lang).values())
    return [page for page in book(name, lang).values() if page.is_card]


def _fingerprint(name: str, part: str) -> int:
    """A number that changes with any file that goes into the index."""
    here = Path(__file__).parent
    folders = [here, asset(name), asset(TABLE)]
    if part == CARDS:
        folders += [here.parent / "engine", here.parent / "games" / name, asset("effects")]
    return fingerprint(folders)
