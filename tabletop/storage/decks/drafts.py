"""Keeping a deck that has not been saved yet, so that a closed terminal or a dropped link loses none of it."""

from dataclasses import replace

from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.storage.decks.folders import LONGEST_NAME
from tabletop.storage.decks.library import Library, Shelved


class Draft:
    """It is an ordinary deck on the shelf, beside the one that it is a change to. Each method may raise `BadFile`."""

    def __init__(self, library: Library, original: Shelved) -> None:
        self.library, self.original = library, original
        self._kept: Shelved | None = None

    def keep(self, shelved: Shelved, say: Translator) -> None:
        if shelved == self.original:
            self.discard()
        elif self._kept is None:
            self._kept = self.library.save(replace(self._named(shelved, say), path=None), say)
        elif not (again := self._over(self._kept, shelved)).holds_the_same(self._kept):
            self._kept = self.library.save(again, say)

    def save(self, shelved: Shelved, say: Translator) -> None:
        """Under its own name. A deck with no file yet takes the draft's place, as a guest's shelf may be full."""
        if shelved.path is None and self._kept is not None and self._is_new:
            self.library.save(replace(shelved, path=self._kept.path), say)
            self._kept = None
            return
        if shelved.path is None:
            self.discard()
        self.library.save(shelved, say)
        self.discard()

    def discard(self) -> None:
        if self._kept is not None:
            self.library.delete(self._kept)
            self._kept = None

    @property
    def _is_new(self) -> bool:
        return not self.original.handle

    def _named(self, shelved: Shelved, say: Translator) -> Shelved:
        """A new deck has no other version to be told from."""
        if self._is_new:
            return shelved
        room = LONGEST_NAME - len(say("builder.draft.name", name="")) - len(" 99")
        name = say("builder.draft.name", name=say(shelved.deck.name)[:room])
        return replace(shelved, deck=replace(shelved.deck, name=verbatim(name)))

    @staticmethod
    def _over(kept: Shelved, shelved: Shelved) -> Shelved:
        return replace(shelved, deck=replace(shelved.deck, name=kept.deck.name, plan=None), path=kept.path)
