"""Other programs' deck files: MarvelCDB's JSON and OCTGN's XML. They name cards by code."""

import json
import re

from defusedxml import DefusedXmlException, ElementTree

from tabletop.engine.text import harmless, text
from tabletop.storage.decks.lookup import Lookup
from tabletop.storage.decks.reading import MOST_COPIES, Reading
from tabletop.storage.files import Unreadable


def read_json(typed: str, lookup: Lookup) -> Reading:
    try:
        deck = json.loads(typed)
    except json.JSONDecodeError as error:
        raise Unreadable(text("app.file.not-json-at", line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise Unreadable(text("app.file.not-a-deck")) from None
    slots = deck.get("slots") if isinstance(deck, dict) else None
    if not isinstance(slots, dict) and slots != []:  # MarvelCDB writes an empty deck's slots as a list.
        raise Unreadable(text("app.file.not-a-deck"))
    reading = Reading(lookup, _words(deck.get("name")))
    code, name = (_words(deck.get(f"hero_{part}") or deck.get(f"investigator_{part}")) for part in ("code", "name"))
    if code or name:
        _add(reading, code, name, 1, hero=True)
    for code, count in dict(slots).items():
        _add(reading, _words(code), "", count)
    return reading


def read_xml(typed: str, lookup: Lookup) -> Reading:
    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", typed), forbid_dtd=True)
    except DefusedXmlException:
        raise Unreadable(text("app.file.entities")) from None
    except ElementTree.ParseError as error:
        raise Unreadable(text("app.file.not-xml-at", line=error.position[0])) from None
    if root.tag != "deck":
        raise Unreadable(text("app.file.not-a-deck"))
    title = re.match(r"Deck: (.*)", root.findtext("notes", "").strip())
    reading = Reading(lookup, _words(title[1]) if title else "")
    for card in root.iter("card"):
        _add(reading, _words(card.get("id")), _words(card.text), card.get("qty", "1"))
    return reading


def _words(given: object) -> str:
    return " ".join(harmless(str(given)[:100]).split()) if isinstance(given, str | int) else ""


def _add(reading: Reading, code: str, name: str, given: object, *, hero: bool = False) -> None:
    """Later sets reuse names, so a name counts only where there is no code."""
    if not re.fullmatch(r"[0-9]{1,9}(\.0)?", digits := _words(str(given))):
        raise Unreadable(text("app.file.count-of", name=name or code, most=MOST_COPIES))
    count, lookup = int(float(digits)), reading.lookup
    named = tuple(key for key in lookup.keys(name) if lookup.is_leader(key) or not hero)
    if keys := lookup.by_code(code) if code else named:
        reading.add(keys, count, None)
    elif count:
        reading.miss(f"{name[:40]} [{code}]" if name and code else name or code, count, None, outside=True)
