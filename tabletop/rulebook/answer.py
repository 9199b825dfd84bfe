"""What the look-up gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.engine.text import Text, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.rulebook.pages import Page

_MOST_WORDS, _LONGEST_WORD = 4, 24


class Hit(NamedTuple):
    page: Page
    sentence: str = ""
    """The one that answers, if one stands out."""

    def as_text(self, say: Translator, mark: Callable[[str], str] = str) -> str:
        """The whole page, where `mark` dresses the sentence that answers."""
        page = self.page.as_text(say)
        return page.replace(self.sentence, mark(self.sentence), 1) if self.sentence else page


@dataclass(frozen=True)
class Answer:
    hits: Sequence[Hit] = ()
    """The best first."""
    fits: bool = True
    unknown: Sequence[str] = ()
    """The words that were not understood."""
    guesses: Sequence[tuple[str, str]] = ()
    """The words that were taken for typos, each with the word that it was read as."""

    @property
    def pages(self) -> list[Page]:
        return [hit.page for hit in self.hits]

    def by_game(self) -> dict[str, list[Hit]]:
        """The game with the best answer first."""
        games: dict[str, list[Hit]] = {}
        for hit in self.hits:
            games.setdefault(hit.page.book, []).append(hit)
        return games

    def doubts(self) -> list[Text]:
        """What a player should know before trusting the first page."""
        unknown = [verbatim(word[:_LONGEST_WORD]) for word in self.unknown[:_MOST_WORDS]]
        guesses = [text("app.rules.guess", typed=typed, meant=meant) for typed, meant in self.guesses[:_MOST_WORDS]]
        return [
            *[text("app.rules.poor-fit")] * (bool(self.hits) and not self.fits),
            *[text("app.rules.unknown", words=unknown)] * bool(unknown),
            *[text("app.rules.guessed", guesses=guesses)] * bool(guesses),
        ]
