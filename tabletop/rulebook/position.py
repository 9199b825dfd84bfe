"""What is on the players' minds at a table, which counts for more in a search."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabletop.engine.text import Text
from tabletop.engine.translator import Translator
from tabletop.rulebook.consulting import NO_POSITION, Position
from tabletop.rulebook.links import links_in
from tabletop.rulebook.search import LookUp

if TYPE_CHECKING:
    from tabletop.engine.decision import Decision, Refusal


class AtTheTable:
    """`board` is what the players' view shows, in words, so no secret can sway a search."""

    def __init__(self, board: Sequence[Text], decision: Decision | None, refusal: Refusal | None) -> None:
        self._board, self._decision, self._refusal = board, decision, refusal
        self._position: Position | None = None

    def position(self, look_up: LookUp, game: str | None, lang: str) -> Position:
        if game is None or not self._board:
            return NO_POSITION
        if self._position is None:
            board = "\n".join(map(Translator(lang), self._board))
            cards = [page for index in look_up.cards(game) for page in index.named_in(board, lang)]
            keywords = links_in("\n".join([board, *(card.text for card in cards)]), game, lang)
            self._position = Position(
                None if self._decision is None else self._decision.rule,
                None if self._refusal is None else self._refusal.rule,
                frozenset([*(card.id for card in cards), *(link.page for link in keywords)]),
            )
        return self._position


NO_TABLE = AtTheTable((), None, None)
