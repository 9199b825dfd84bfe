"""How a game ends, and the cotos of a match (DU-3, DU-25)."""

from typing import NoReturn

from tabletop.engine.decision import Decision, Pacing
from tabletop.engine.rules import Motion, Sequel
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.rules.causes import BY_THE_RULES
from tabletop.games.duelo.rules.questions import PHRASES
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import COTOS_TO_WIN, Stage


def end_game(state: Duel, winner: int, reason: Text) -> None:
    side, who = state.players[winner], player(winner)
    state.starter = 1 - winner
    side.games += 1
    if state.best_of is None:
        _win_match(state, winner, reason)
    elif side.games <= state.best_of // 2:
        _close_game(state, text("duelo.end.game", reason=reason, player=who))
    else:
        side.cotos += 1
        if side.cotos == COTOS_TO_WIN:
            _win_match(state, winner, reason)
        state.game = state.players[0].games = state.players[1].games = 0
        _close_game(state, text("duelo.end.coto", reason=reason, player=who))


def _close_game(state: Duel, verdict: Text) -> None:
    state.verdict, state.attacks = verdict, []
    state.move_to(Stage.OVER)
    state.announce(BY_THE_RULES, verdict)


def _win_match(state: Duel, winner: int, reason: Text) -> NoReturn:
    verdict = "duelo.end.game" if state.best_of is None else "duelo.end.match"
    _close_game(state, text(verdict, reason=reason, player=player(winner)))
    state.finish(Outcome(winners=(winner,), reason=reason))


async def between_games(state: Duel) -> None:
    assert state.verdict is not None
    options, pacing = [PHRASES.button("deal")], Pacing(shared_pause=True, ends_game=True)
    await Decision(state.starter, "deal", state.verdict, options, "DU-25", pacing=pacing)
    state.verdict = None
    state.move_to(Stage.DEAL)


def sequel(state: Duel) -> Sequel | None:
    """DU-25: a single game may become the first of a match."""
    return Sequel(text("duelo.sequel.label"), text("duelo.sequel.question")) if state.best_of is None else None


def begin_sequel(state: Duel) -> None:
    """The game is already counted for its winner, and its loser starts the next."""
    state.best_of, state.verdict = 3, None
    state.announce(BY_THE_RULES, text("duelo.detail.sequel", player=player(1 - state.starter)))
    state.move_to(Stage.DEAL)


def motions(state: Duel, seat: int) -> list[Motion]:
    offered = []
    if state.stage is not Stage.OVER:
        offered += [PHRASES.motion("concede", seat), PHRASES.motion("draw", seat, needs_consent=True)]
    if state.best_of is not None:
        offered.append(PHRASES.motion("concede-match", seat))
    return offered if seat in (0, 1) else []


async def forfeit(state: Duel, seat: int, reason: Text) -> None:
    end_game(state, 1 - seat, reason)


async def carry(state: Duel, seat: int, motion: str) -> None:
    conceded = text("duelo.end.conceded", player=player(seat))
    if motion == "concede":
        end_game(state, 1 - seat, conceded)
    elif motion == "concede-match":
        _win_match(state, 1 - seat, conceded)
    else:
        state.game -= 1  # DU-3: a drawn game is replayed, under the same number.
        _close_game(state, text("duelo.end.draw"))
