"""A line of choices as the moves that a player would name."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tabletop.bots.lines import Path
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import Subject
from tabletop.engine.playout import Playout
from tabletop.engine.text import Text, joined, text


class Choice(NamedTuple):
    place: int
    """How many choices of the line, by any seat, come before it."""
    label: Text
    about: Subject | None


Move = tuple[Choice, ...]


class Line(NamedTuple):
    path: Path
    """As far as another seat does more than pass. What they would do is a guess, and is never shown."""
    moves: Sequence[Move]
    """The seat's own, without the passes and confirmations that go without saying."""

    def rest(self, made: int) -> list[Move]:
        """The moves that are left once so many choices have been made."""
        return [left for move in self.moves if (left := tuple(choice for choice in move if choice.place >= made))]


def line_of(playout: Playout[Any], path: Path) -> Line:
    """The playout, which is used up, stands at the line's first decision."""
    assert playout.decision is not None
    seat, own, length = playout.decision.seat, list[tuple[int, Decision, Option]](), 0
    for place, choice in enumerate(path):
        if (decision := playout.decision) is None or (option := decision.option(choice)) is None:
            break
        if not (decision.pacing.timed_pause or decision.pacing.shared_pause):
            if decision.seat == seat:
                own.append((place, decision, option))
            elif option.role is not Role.PASS:
                break
        playout.choose(option)
        length += 1
    return Line(path[:length], _moves(own))


def _moves(own: Sequence[tuple[int, Decision, Option]]) -> list[Move]:
    free = [place for place, decision, _ in own if decision.options[1:]]
    moves: list[list[Choice]] = [[]]
    for place, decision, option in own:
        moves += [[]] * (not decision.follows)
        if option.role is Role.PASS and not decision.follows:
            is_said = place in (*free[:1], *free[-1:])
        elif option.role is Role.DONE:
            is_said = not moves[-1] and place in free
        else:
            is_said = place in free or not decision.pacing.foregone
        moves[-1] += [Choice(place, option.label, option.about)] * is_said
    first = [(Choice(place, option.label, option.about),) for place, _, option in own[:1]]
    return [tuple(move) for move in moves if move] or first


def in_words(moves: Sequence[Move], most: int | None = None) -> Text:
    """With more than `most` moves, the rest are left to an ellipsis."""
    words = joined([_move_in_words(move) for move in moves[:most]], "coach.move.then")
    return text("coach.move.and-so-on", moves=words) if most is not None and moves[most:] else words


def numbered(moves: Sequence[Move]) -> Text:
    """As they are marked on the board."""
    if not moves[1:]:
        return text("app.word.sentence", words=in_words(moves))
    each = [text("coach.move.numbered", n=n, move=_move_in_words(move)) for n, move in enumerate(moves, 1)]
    return joined(each, "coach.move.space")


def marks_of(moves: Sequence[Move]) -> dict[Subject, int]:
    """All that the moves are about, each with the number of the first that is."""
    marks: dict[Subject, int] = {}
    for number, move in enumerate(moves, 1):
        marks = {choice.about: number for choice in move if choice.about is not None} | marks
    return marks


def _move_in_words(move: Move) -> Text:
    return joined([choice.label for choice in move], "coach.move.step")
