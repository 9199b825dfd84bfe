"""Each player's rating at each game, worked out afresh from the games in their order.

It is OpenSkill's estimate itself, and not the usual figure less its uncertainty, which would rise just by playing.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from openskill.models import PlackettLuce, PlackettLuceRating

from tabletop.storage.book.results import Played, Side

START = 1000
BOT_MARKS = {"random": 500, "novice": 750, "casual": 900, "greedy": 1000, "skilled": 1125, "search": 1250}
_HARDER = 150
"""What each step of difficulty adds to a scenario's mark."""
_DOUBT_AT_START, _DOUBT_OF_A_MARK = 250.0, 25.0
_MODEL = PlackettLuce(mu=START, sigma=_DOUBT_AT_START, beta=123, tau=10, gamma=lambda *_: 1.0)
"""With this `beta`, a lead of 400 is odds of ten to one. `tau` keeps an old hand's rating able to move. The default
`gamma` would shrink the doubt so slowly that a rating still leapt about after twenty games."""
_RANKS = {"win": 1, "draw": 2, "loss": 3}


@dataclass
class Rating:
    history: list[float] = field(default_factory=lambda: [START])
    """At the start, and after each game."""
    doubt: float = _DOUBT_AT_START
    """A standard deviation."""

    @property
    def figure(self) -> int:
        return round(self.history[-1])


def scenario_mark(difficulty: int) -> int:
    return START + _HARDER * difficulty


def ratings(games: Iterable[Played]) -> dict[tuple[int, str], Rating]:
    """By player and game."""
    rated = defaultdict[tuple[int, str], Rating](Rating)
    for game in games:
        people = {
            seat: rated[side.player, game.game]
            for seat, side in enumerate(game.sides)
            if side.player is not None and game.result_of(side.player) is not None
        }
        before = [
            _MODEL.rating(people[seat].history[-1], people[seat].doubt) if seat in people else _mark_of(side)
            for seat, side in enumerate(game.sides)
        ]
        if people and (game.scenario or before[1:]):
            after = _rate(game, before)
            for seat in {game.sides[seat].player: seat for seat in people}.values():  # Once, if they played two heroes.
                people[seat].history.append(after[seat].mu)
                people[seat].doubt = after[seat].sigma
    return rated


def _mark_of(side: Side) -> PlackettLuceRating:
    return _MODEL.rating(BOT_MARKS.get(side.kind, START), _DOUBT_OF_A_MARK)


def _rate(game: Played, seats: list[PlackettLuceRating]) -> list[PlackettLuceRating]:
    """A team plays as many copies of its scenario's mark."""
    if not game.scenario:
        alone = _MODEL.rate([[seat] for seat in seats], ranks=[_RANKS[side.result] for side in game.sides])
        return [seat for (seat,) in alone]
    scenario = [_MODEL.rating(scenario_mark(game.difficulty), _DOUBT_OF_A_MARK) for _ in seats]
    return _MODEL.rate([seats, scenario], ranks=[_RANKS[game.sides[0].result], _RANKS["draw"]])[0]
