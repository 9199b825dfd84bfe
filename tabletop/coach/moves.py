"""A line of choices as the moves that a player would name."""

from collections.abc import Collection, Iterator, Sequence
from itertools import cycle, groupby, islice
from string import ascii_lowercase
from typing import Any, NamedTuple

from tabletop.bots.lines import Path
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import NOBODY, Subject, eyes_of
from tabletop.engine.playout import Playout
from tabletop.engine.text import Text, joined, text
from tabletop.engine.translator import catalogue

_LONGEST_PLAN = 200
_MOVES_OF_A_RIVAL = 2


class Choice(NamedTuple):
    place: int
    """How many choices of the line, by any seat, come before it."""
    label: Text
    about: Subject | None
    is_pick: bool


Move = tuple[Choice, ...]
Made = tuple[int, Decision, Option]
"""A choice, with its place in a line."""


class Line(NamedTuple):
    path: Path
    """As far as another seat does more than pass. What they would do is a guess, and is never shown."""
    moves: Sequence[Move]
    """The seat's own, without the passes and confirmations that go without saying."""
    is_cut_short: bool = False
    """A card or a roll comes next, and the seat has more to decide in this turn."""

    def in_full(self, made: int = 0) -> Text:
        """The moves that are left, lettered as they were at first."""
        left = self.rest(made)
        words = _lettered(left, len(self.moves) - len(left))
        return text("coach.move.plays-on", moves=words) if self.is_cut_short else words

    def marks(self, made: int = 0) -> dict[Subject, str]:
        left = self.rest(made)
        return _marks(left, len(self.moves) - len(left))

    def rest(self, made: int) -> list[Move]:
        """The moves that are left once so many choices have been made."""
        return [left for move in self.moves if (left := tuple(choice for choice in move if choice.place >= made))]


def line_of(playout: Playout[Any], path: Path, *, goes_on: bool = True) -> Line:
    """It ends with the turn, or when the seat sees a card or a roll. The playout, a redeal, is used up.

    Where the path expects a response or runs out, a line that `goes_on` does so as the search would if none came.
    """
    assert playout.decision is not None
    rules, state, seat = playout.rules, playout.state, playout.decision.seat
    began, state.trace.learned = (state.turn, state.chance.position), NOBODY
    own, chosen, step_starts = list[Made](), list[str](), set[int]()
    playout.on_step = lambda _: step_starts.add(len(chosen) + 1)
    while (decision := playout.decision) is not None and (place := len(chosen)) < _LONGEST_PLAN:
        if began != (state.turn, state.chance.position) or state.trace.learned & eyes_of(seat):
            break
        is_on_path = place < len(path) and tuple(chosen) == path[:place]
        if not (is_on_path or goes_on):
            break
        option = decision.option(path[place]) if is_on_path else None
        if decision.pacing.timed_pause or decision.pacing.shared_pause:
            option = decision.options[0]
        elif decision.seat == seat:
            lone = None if decision.options[1:] else decision.options[0]
            option = option or lone or rules.play_out(state, decision, Chance.seeded(place))
            own.append((place, decision, option))
        elif option is None or option.role is not Role.PASS:
            option = decision.passing if decision.pacing.stop is not None or decision.pacing.idle else None
        if option is None:
            break
        playout.choose(option)
        chosen.append(option.id)
    is_own = decision is not None and decision.seat == seat and bool(decision.options[1:])
    return Line(tuple(chosen), moves_of(rules.name, own, step_starts), goes_on and is_own and state.turn == began[0])


def moves_of(game: str, own: Sequence[Made], step_starts: Collection[int] = ()) -> list[Move]:
    """What a move goes on to ask within its step is a part of it, such as a target, unless that can be turned down."""
    moves: list[list[Choice]] = [[]]
    for before, (place, decision, option) in zip((-1, *(made[0] for made in own)), own, strict=False):
        is_asked = before == place - 1 and place not in step_starts and decision.passing is None
        moves += [[]] * (not decision.follows and not is_asked)
        is_free = bool(decision.options[1:])
        if option.role is Role.DONE:
            is_said = is_free and not moves[-1]
        elif option.role is Role.PASS:
            is_said = is_free and (decision.pacing.stop is None or not place)
        else:
            is_said = is_free or decision.follows or not decision.pacing.foregone
        moves[-1] += [_choice(game, place, decision, option)] * is_said
    said: list[Move] = [tuple(move) for move in moves if move]
    return said or [(_choice(game, *made),) for made in own[:1]]


def _choice(game: str, place: int, decision: Decision, option: Option) -> Choice:
    return Choice(place, label_of(game, decision, option), option.about, option.role is Role.PICK)


def label_of(game: str, decision: Decision, option: Option) -> Text:
    """One that means little without its question has other words: by its verb, alone or with its kind or its label."""
    label, verb = option.label, option.verb
    keys = (verb, f"{decision.kind}-{verb}", f"{verb}-{label.id.rpartition('.')[2]}")
    ids = (f"coach.{game}.step.{key}" for key in keys)
    id = next((id for id in ids if id in catalogue("coach", "en")), None)
    return label if id is None else Text(id, {**label.values, "label": label})


def in_words(moves: Sequence[Move], most: int | None = None) -> Text:
    """With more than `most` moves, the rest are left to an ellipsis."""
    words = joined([_move_in_words(move) for move in moves[:most]], "coach.move.then")
    return text("coach.move.and-so-on", moves=words) if most is not None and moves[most:] else words


def beside(moves: Sequence[Move], others: Sequence[Move]) -> Text:
    """A rival line in brief, by what it has that the `others` lack. Most rivals begin with a move of theirs."""
    words, theirs = ([_move_in_words(move) for move in line] for line in (moves, others))
    own = [move for move, said in zip(moves, words, strict=True) if said not in theirs]
    left_out = [move for move, said in zip(others, theirs, strict=True) if said not in words]
    if not moves[1:] or words[0] not in theirs:
        return in_words(moves, _MOVES_OF_A_RIVAL)
    if own:
        return text("coach.move.later", first=words[0], later=in_words(own, _MOVES_OF_A_RIVAL))
    if left_out:
        return text("coach.move.without", first=words[0], missing=in_words(left_out, _MOVES_OF_A_RIVAL))
    return text("coach.move.reordered", first=words[0])


def _lettered(moves: Sequence[Move], done: int) -> Text:
    """As they are marked on the board, where a number would be taken for a card's. The first `done` are not given."""
    if not (moves[1:] or done):
        return text("app.word.sentence", words=in_words(moves))
    each = [text("coach.move.lettered", letter=it, move=_move_in_words(move)) for it, move in _letters(moves, done)]
    return joined(each, "coach.move.space")


def _marks(moves: Sequence[Move], done: int) -> dict[Subject, str]:
    """All that the moves are about, each with the letter of the first that is. A lone move has none."""
    marks: dict[Subject, str] = {}
    for letter, move in _letters(moves, done):
        marks = {choice.about: letter * bool(moves[1:] or done) for choice in move if choice.about is not None} | marks
    return marks


def _letters(moves: Sequence[Move], done: int) -> Iterator[tuple[str, Move]]:
    return zip(islice(cycle(ascii_lowercase), done, None), moves, strict=False)


def _move_in_words(move: Move) -> Text:
    """A series has a part for each pick, with what was asked about it."""
    parts: list[list[Text]] = []
    for _, alike in groupby(move, lambda choice: choice.label.id if _names_a_pick(choice) else choice.place):
        first, *more = alike
        parts += [[]] * (not parts or (first.is_pick and move[0].is_pick))
        cards = [card for choice in (first, *more) if isinstance(card := choice.label.values.get("card"), Text)]
        parts[-1].append(text(first.label.id, card=cards) if more else first.label)
    return joined([joined(_without_repeats(labels), "coach.move.step") for labels in parts], "coach.move.also")


def _without_repeats(labels: Sequence[Text]) -> list[Text]:
    counted = ((label, len(list(same))) for label, same in groupby(labels))
    return [label if n == 1 else text("coach.move.times", label=label, n=n) for label, n in counted]


def _names_a_pick(choice: Choice) -> bool:
    """Several such can share a label, as in "Attack with the 5 and the 6"."""
    values = choice.label.values
    return choice.is_pick and isinstance(values.get("card"), Text) and values.keys() <= {"card", "label"}
