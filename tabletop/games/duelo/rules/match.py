"""How a game ends, and the cotos of a match (DU-3, DU-25)."""

from typing import NoReturn

from tabletop.engine.decision import Decision, Option, Pacing
from tabletop.engine.rules import Motion
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import COTOS_TO_WIN, Stage
from tabletop.games.duelo.state import Duel


def end_game(state: Duel, winner: int, reason: Text) -> None:
    side, who = state.players[winner], player(winner)
    state.starter = 1 - winner
    side.games += 1
    if state.best_of is None:
        _win(state, winner, reason)
    elif side.games <= state.best_of // 2:
        _close(state, text("duelo.end.game", reason=reason, player=who))
    else:
        side.cotos += 1
        if side.cotos == COTOS_TO_WIN:
            _win(state, winner, reason)
        state.game = state.players[0].games = state.players[1].games = 0
        _close(state, text("duelo.end.coto", reason=reason, player=who))


def _close(state: Duel, verdict: Text) -> None:
    state.verdict, state.attacks = verdict, []
    state.open(Stage.OVER)
    state.tell(verdict)


def _win(state: Duel, winner: int, reason: Text) -> NoReturn:
    _close(state, text("duelo.end.match" if state.best_of else "duelo.end.game", reason=reason, player=player(winner)))
    state.finish(Outcome(winners=(winner,), reason=reason))


async def between_games(state: Duel) -> None:
    assert state.verdict is not None
    deal = Option("deal", text("duelo.do.deal"))
    await Decision(state.starter, "deal", state.verdict, [deal], "DU-25", pacing=Pacing(shared_pause=True))
    state.verdict = None
    state.open(Stage.DEAL)


def motions(state: Duel, seat: int) -> list[Motion]:
    def motion(id: str, needs_consent: bool = False) -> Motion:
        question = text(f"duelo.motion.{id}.question", player=player(seat))
        return Motion(id, text(f"duelo.motion.{id}.label"), question, needs_consent)

    if seat not in (0, 1):
        return []
    in_a_game = [motion("concede"), motion("draw", needs_consent=True)] if state.stage is not Stage.OVER else []
    return in_a_game + ([motion("concede-match")] if state.best_of else [])


def carry(state: Duel, seat: int, motion: str) -> None:
    conceded = text("duelo.end.conceded", player=player(seat))
    if motion == "concede":
        end_game(state, 1 - seat, conceded)
    elif motion == "concede-match":
        _win(state, 1 - seat, conceded)
    else:
        state.game -= 1
        _close(state, text("duelo.end.draw"))
