"""Going on with a stored game, whatever has become of its rules."""

from dataclasses import replace

from tabletop.engine.controller import Controller
from tabletop.engine.events import Event
from tabletop.engine.history import History, Note
from tabletop.engine.retracing import Retraced, fingerprint, retrace, retrace_from
from tabletop.engine.rules import Rules, S, V
from tabletop.engine.text import Text, text


def resume(rules: Rules[S, V], stored: History) -> tuple[Controller[S, V], list[Text]]:
    """At the decision where it was left, or else with notices that say why not. The log is whole either way.

    Raises ValueError if no checkpoint can be played from.
    """
    history, notices, end = stored.copy(), list[Text](), len(stored.entries)
    retraced = retrace(rules, history, end)
    history.forget_checkpoints_after(retraced.start.at)

    if (position := _position_to_resume_at(history, retraced)) < end:
        history.cut_keeping_log(position)
        history.notes.append(Note(position, Event(text("app.log.taken-back"))))
        notices.append(text("app.notice.diverged", n=end - position))
        retraced = retrace_from(rules, history, retraced.start, position)

    if position not in retraced.unchanged:
        _tell_todays_version(history, retraced)
        notices.append(text("app.notice.played-again"))

    if retraced.last_step is not retraced.start:
        history.add_checkpoint(retraced.last_step)
    return Controller(rules, history, retraced.playout), notices


def _tell_todays_version(history: History, retraced: Retraced[S]) -> None:
    """At the end of the log, as part of the last choice, so that undoing that choice takes the lines with it."""
    last, end = history.entries[-1], len(history.entries)
    noted = [note.event for note in history.notes if note.at == end]
    history.notes = [note for note in history.notes if note.at < end]
    events = (*last.events, *noted, Event(text("app.log.played-again"), heading=True), *retraced.news)
    history.entries[-1] = replace(last, events=events, digest=fingerprint(retraced.playout))


def _position_to_resume_at(history: History, retraced: Retraced[S]) -> int:
    """Only a move that is unfinished, or that can no longer be made, is taken back."""
    end, settled, unchanged = len(history.entries), retraced.last_step.at, retraced.last_unchanged
    good_until = retraced.playable if settled > unchanged else unchanged
    return end if good_until == end else max(settled, history.move_start(good_until))
