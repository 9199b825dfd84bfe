"""Reading a result off a finished game, or off its save."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSave
from tabletop.engine.history import History
from tabletop.engine.options import RANDOM, deck_names
from tabletop.engine.playout import motion_choice
from tabletop.engine.rules import FORFEITS
from tabletop.engine.text import squeezed
from tabletop.engine.translator import LANGUAGES, Translator, current_id
from tabletop.storage.book.book import Report
from tabletop.storage.book.results import LATEST, Played, Result, Side
from tabletop.storage.loading import Saved, read_save
from tabletop.storage.records import Origin, Seat
from tabletop.storage.shelf import SaveFile

_HINT = "app.log.hint"


def report_of(file: SaveFile, saved: Saved | None = None) -> Report | None:
    """Of the game as it was played, whatever today's rules would make of it. None if the save does not say."""
    with suppress(BadSave):
        saved = saved or read_save(file.path)
        for controller in (saved.as_played(), saved.controller):
            if (game := played(controller, saved.seats, saved.origin, file.modified)) is not None:
                return Report(game, saved.seats, saved.origin, file.key)
    return None


def played(controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin, ended: float) -> Played | None:
    """None for a game that is not over."""
    if controller.outcome is None:
        return None
    rules, history = controller.rules, controller.history
    challenge = rules.challenge(controller.state, history.options)
    heroes = {} if challenge is None else dict(enumerate(challenge.heroes))
    decks = dict(enumerate(origin.decks or deck_names(rules.options, history.options)))
    sides = []
    for number, (seat, result) in enumerate(zip(seats, _results(controller), strict=True)):
        hero = heroes.get(number, "")
        sides.append(Side(None, seat.kind, result, _deck(controller, decks.get(number, ""), hero), hero))
    hinted = any(current_id(note.event.text.id) == _HINT for note in history.notes)
    told = (event.text.id for entry in history.entries for event in entry.events)
    corrected = rules.correction is not None and rules.correction in map(current_id, told)
    faced = ("", "", 0, 0) if challenge is None else challenge[:4]
    campaign = "" if challenge is None else challenge.campaign
    ended, forfeit = min(max(ended, 0), LATEST), _forfeit(history, sides)
    return Played(origin.id, rules.name, ended, hinted, corrected, *faced, sides, campaign, forfeit)


def _forfeit(history: History, sides: Sequence[Side]) -> str:
    """The last that a loser made. A match's winner may have lost one of its games so."""
    losers = [seat for seat, side in enumerate(sides) if side.result == "loss"]
    forfeits = {motion_choice(seat, forfeit): forfeit for seat in losers for forfeit in FORFEITS}
    return next((forfeits[entry.choice] for entry in reversed(history.entries) if entry.choice in forfeits), "")


def _results(controller: Controller[Any, Any]) -> list[Result]:
    """A draw is only between those who were still in the game."""
    outcome, seats = controller.outcome, range(controller.seats)
    assert outcome is not None
    if not outcome.draw:
        return ["win" if seat in outcome.winners else "loss" for seat in seats]
    before, _ = controller.earlier(max(controller.position - 1, 0))
    out = [before.outcome is None and controller.rules.has_left(before.state, seat) for seat in seats]
    return ["loss" if has_left else "draw" for has_left in out]


def _deck(controller: Controller[Any, Any], name: str, hero: str) -> str:
    """A ready deck goes by its key, however it was asked for. A deck that was a file goes by the file's name."""
    collection = controller.rules.collection
    if collection is None or not any(map(str.isalnum, name)):
        return ""
    for key, deck in collection.ready.items():
        names = {squeezed(key), *(squeezed(Translator(lang)(deck.name)) for lang in LANGUAGES)}
        if squeezed(name) in names or (squeezed(name) == RANDOM and hero in deck.cards):
            return key
    return PurePath(name).stem if PurePath(name).suffix.lower() in (".txt", ".json", ".o8d") else name
