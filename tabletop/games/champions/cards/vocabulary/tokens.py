"""Status cards, exhaustion, counters and form."""

from collections.abc import Sequence

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal
from tabletop.engine.text import Text, text
from tabletop.games.champions.cards.vocabulary.flow import deed
from tabletop.games.champions.cards.vocabulary.selectors import THIS, YOU
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules import changes, counters, piles, powers, statuses, timing, triggers
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Amount, Pick, Selector, Use, Whom
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.terms import Does, Move, Status

STUNNED, CONFUSED, TOUGH = Status.STUNNED, Status.CONFUSED, Status.TOUGH


def _give(status: Status, whom: Whom, name: str) -> Deed:
    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([statuses.give_status(use.state, piece, status) for piece in pieces])

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return statuses.status_objection(use.state, piece, status)

    does = Does.TOUGHEN if status is TOUGH and isinstance(whom, Pick) else Does.GIVE_STATUS
    return Deed(does, run, whom, 1, fits, name=name)


def stun(whom: Whom) -> Deed:
    return _give(STUNNED, whom, "stun")


def confuse(whom: Whom) -> Deed:
    return _give(CONFUSED, whom, "confuse")


def toughen(whom: Whom) -> Deed:
    return _give(TOUGH, whom, "toughen")


def cure(whom: Whom, *which: Status) -> Deed:
    """Each of those status cards is discarded."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([statuses.lose_status(use.state, piece, status) for piece in pieces for status in which])

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return None if any(status in piece.statuses for status in which) else NOTHING

    return Deed(Does.BENEFIT, run, whom, 1, fits, name=f"cure-{which[0]}")


def exhaust(whom: Whom, asks: str | None = None) -> Deed:
    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return statuses.exhaust(use.state, pieces)

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return refuse("exhausted", "MC-35") if piece.exhausted else None

    return Deed(Does.EXHAUST, run, whom, 1, fits, name="exhaust", asks=asks)


def ready(whom: Whom = YOU) -> Deed:
    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        state, able = use.state, [one for one in pieces if not statuses.ready_objection(use.state, one)]
        readied = [piece for piece in able if await timing.lets_ready(state, piece) and statuses.ready(state, piece)]
        for piece in readied:
            await timing.open_window(state, triggers.READIED, GameEvent(piece, use.dealer, 0, use.seat))
        return len(readied)

    return Deed(Does.READY, run, whom, 1, lambda use, piece: statuses.ready_objection(use.state, piece), name="ready")


def add_counters(amount: Amount, whom: Whom = THIS, name: str = "") -> Deed:
    """With no name, they are those that the card names."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([counters.add(use.state, piece, amount, name) for piece in pieces])

    return Deed(Does.STORE, run, whom, amount, name="counters")


def remove_counters(amount: Amount, whom: Whom = THIS, name: str = "") -> Deed:
    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([await counters.remove(use.state, piece, amount, name) for piece in pieces])

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return None if piece.counters.get(name or piece.printed.counter) else refuse("no-counters", "MC-35")

    return Deed(Does.SITUATIONAL, run, whom, amount, fits, name="fewer-counters")


def _flip_line(before: Printed, after: Printed) -> Text:
    if before.name == after.name:
        return text("champions.log.flips", before=before.full_name, card=after.full_name)
    return text("champions.log.flips", before=before.title, card=after.title)


def flip(whom: Selector) -> Deed:
    """Not an identity. They turn together, keep all that is on them, and get their new sides' counters (MC-137).

    A villain's new side resolves its When Revealed (MC-141).
    """

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        state = use.state
        for piece in pieces:
            before = piece.printed
            use.state.turn_to(piece, piece.printed.other_side.key)
            piece.counters |= piles.starting_counters(state, piece.printed)
            line = _flip_line(before, piece.printed)
            state.tell(line, piece.id, changes=(changes.entering(piece),))
        for piece in pieces:
            if piece.kind is Kind.VILLAIN:
                await timing.reveal_stage(state, piece)
        return len(pieces)

    return Deed(Does.SITUATIONAL, run, whom, name="turn-over")


def change_form(to: Selector | None = None, does: Does = Does.SITUATIONAL) -> Deed:
    """To another side, or to one that `to` accepts. Of several, the player picks (MC-129)."""

    def sides(use: Use) -> list[Printed]:
        return [side for side in use.you.printed.other_sides if to is None or (to.on_print and to.on_print(side))]

    def check(use: Use) -> Refusal | None:
        return powers.form_change_objection(use.state, use.seat) or (None if sides(use) else NOTHING)

    @deed(does, check=check, name="flip")
    async def change(use: Use, _: Sequence[Piece], amount: int) -> int:
        options = {side.key: side for side in sides(use)}
        moves = [Move(key, powers.form_change_label(side)) for key, side in options.items()]
        prompt = text("champions.ask.choice", card=use.printed.title)
        chosen = await unless_forced(Decision(use.seat, "choice", prompt, moves, "MC-129"))
        await powers.change_form(use.state, use.seat, options[chosen.id])
        return 1

    return change
