"""A game's review, line by line."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from tabletop.engine.text import player, squeezed, text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.plain.console import Console, PlayerLeft
from tabletop.storage.home import Home
from tabletop.table.replay import Replay
from tabletop.table.reviewing import GameReview
from tabletop.table.sitting import Sitting

_QUARTERS = 4


def work_out(review: GameReview, tell: Callable[[int], object]) -> None:
    """`tell` gets the percentage at each quarter of the way. Ctrl+C stops it, and keeps what has been found."""
    told = {0, _QUARTERS}

    def changed() -> None:
        if (quarter := int(review.progress * _QUARTERS)) not in told:
            told.add(quarter)
            tell(100 * quarter // _QUARTERS)

    with suppress(KeyboardInterrupt):
        asyncio.run(review.run(changed))


def chances_in_words(review: GameReview, say: Translator) -> Iterator[str]:
    seats = range(len(say.names))
    for seat in seats[: 1 if review.rules.team or len(seats) == 2 else None] if review.points else ():
        whose = (
            text("coach.review.graph-team") if review.rules.team else text("coach.review.graph", player=player(seat))
        )
        figures = ", ".join(str(round(100 * point.chances[seat])) for point in review.points)
        yield say("coach.plain.chances", whose=whose, figures=figures)


def moments_in_words(review: GameReview, say: Translator) -> Iterator[str]:
    for number, moment in enumerate(review.moments, 1):
        yield say("coach.plain.moment", n=number, when=moment.when, headline=moment.headline)
        yield from (f"   {say(line)}" for line in moment.lines)
    if review.verdict is not None:
        yield say(review.verdict)
    if not review.is_done:
        yield say("coach.plain.stopped")


def offer_review(console: Console, sitting: Sitting) -> Sitting | None:
    """Of a game that has ended. Only a terminal is asked, so that a script still ends with the game."""
    if not sys.stdin.isatty():
        if sitting.saved_in is not None:
            console.tell("coach.plain.by-command", file=str(sitting.saved_in))
        return None
    console.drop_typed_ahead()
    console.tell("coach.plain.offer")
    words = {word for lang in LANGUAGES for word in Translator(lang)("coach.plain.word").split()}
    with suppress(PlayerLeft):
        if squeezed(console.read()) in words:
            return review_plainly(console, GameReview(Replay.after(sitting, Home.local())))
    return None


def review_plainly(console: Console, review: GameReview) -> Sitting | None:
    """Tells it, and returns the new game if the player asks to try a moment."""
    console.say = say = Translator(console.say.lang, review.names(console.say.lang))
    if not review.is_done:
        console.tell("coach.plain.working")
        work_out(review, lambda percent: console.tell("coach.review.working", n=percent))
    for line in (*chances_in_words(review, say), *moments_in_words(review, say)):
        console.write(line)
    moments = {str(number): moment for number, moment in enumerate(review.moments, 1) if review.can_try(moment)}
    if moments:
        console.drop_typed_ahead()
        console.tell("coach.plain.try")
        with suppress(PlayerLeft):
            if (moment := moments.get(console.read().rstrip("."))) is not None:
                return review.try_from(moment)
    return None
