"""Look for puzzles in simulated games, and add them to `puzzle-finds/GAME.jsonl`, for `choose` to pick from.

python -m scripts.puzzles.mine GAME CPU_SECONDS [--seed FIRST] [--aim win|survive]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path
from time import process_time
from typing import Any

from scripts.puzzles.prove import Proved, prove
from scripts.puzzles.seams import SEAMS
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import checkpoint_of, dump, validate
from tabletop.engine.events import eyes_of
from tabletop.engine.history import digest
from tabletop.engine.options import Options, read_options
from tabletop.engine.playout import Playout
from tabletop.games import GAMES, rules_of
from tabletop.puzzles.book import AIMS, Aim, Puzzle
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.goals.goal import MARGIN, OVER
from tabletop.puzzles.referee import Referee
from tabletop.puzzles.tree import Node, Unprovable

FINDS = Path("puzzle-finds")
_TRIES = 6
"""Of each aim, in one simulated game. It gives one puzzle of each at most."""
_SHARE = 0.5
"""Of a proof's budget. It leaves room for a correction to the rules to make a tree larger."""
_GLANCE = 0.15
"""The share in which a first solution must turn up. Most positions have none, and showing that is the dearest part."""
_LEAST_BITS = 2.0
_LEAST_ODDS = 0.3


def _positions(game: str, options: Options, chance: Chance) -> dict[Aim, list[str]]:
    """Those of one game at which a puzzle could begin, one of each aim a turn."""
    rules, seam, found = rules_of(game), SEAMS[game], dict[tuple[Aim, int], list[str]]()

    def note(state: Any) -> None:
        if state.outcome is None and (aim := seam.aim_at(state)) is not None:
            found.setdefault((aim, state.turn), []).append(dump(state))

    state = rules.start(Chance(chance.bits()), options, rules.ready_kit(options))
    state.trace.is_heard = False
    playout = Playout(rules, state, note)
    while (decision := playout.decision) is not None:
        playout.choose(rules.play_out(state, decision, chance) if decision.options[1:] else decision.options[0])
    return {wanted: [chance.pick(steps) for (aim, _), steps in found.items() if aim == wanted] for wanted in AIMS}


def _settings(game: str, options: Options, aim: Aim, position: str, chance: Chance) -> list[Puzzle]:
    rules, seam, puzzles = rules_of(game), SEAMS[game], []
    state = rules.state_type.model_validate_json(position)
    state.chance, seat, open_hands = Chance(0), seam.solver(state, aim), seam.pare(state, aim, chance)
    for _ in seam.settings(state, aim):
        with suppress(ValueError):
            validate(rules, checkpoint := checkpoint_of(rules, state, 0))
            stored, id = json.loads(checkpoint.state), digest(checkpoint.state)[:8]
            puzzles.append(Puzzle(game, 0, id, aim, 0, seat, open_hands, None, options, rules.state_version, stored))
    return puzzles


def _greedy_gets_by(puzzle: Puzzle) -> bool:
    """Against greedy, and with the cards as they lie."""
    goal = goal_of(puzzle)
    playout = Playout(goal.rules, state := goal.position())
    while (decision := playout.decision) is not None and decision.kind != OVER:
        view = goal.rules.view(state, eyes_of(decision.seat)) if decision.options[1:] else None
        playout.choose(decision.options[0] if view is None else goal.rules.advise(view, decision))
    return goal.has_scored(state) == goal.attacks


def _greedy_is_sure(puzzle: Puzzle) -> bool:
    referee = Referee(goal := goal_of(puzzle), goal.budget // (20 if goal.attacks else 5))

    def is_sure(node: Node) -> bool:
        if not node.ways:
            return referee.solves(node, goal.par)
        ways = [referee.greedy(node)] if node.is_solvers else node.ways
        return all(is_sure(referee.follow(node, way).node) for way in ways)

    try:
        return is_sure(referee.root())
    except Unprovable:
        return True


def _past_greedy(settings: Sequence[Puzzle]) -> Sequence[Puzzle]:
    """From the easiest that greedy may fail."""
    low, high = 0, len(settings)
    while low < high:
        low, high = (middle + 1, high) if _greedy_gets_by(settings[middle := (low + high) // 2]) else (low, middle)
    while low and not _greedy_is_sure(settings[low - 1]):
        low -= 1
    return settings[low:]


def _with_odds(puzzle: Puzzle) -> Puzzle:
    goal = goal_of(replace(puzzle, odds=0.0))
    referee = Referee(goal, int(goal.budget * (2 * _GLANCE if goal.attacks else _SHARE)))
    root = referee.root()
    if puzzle.aim == "survive" and referee.odds(referee.follow(root, "end-turn").node) < _LEAST_ODDS + MARGIN:
        raise Unprovable("there is little to fear")
    odds = referee.odds(root, _LEAST_ODDS, 1.0) if puzzle.aim == "win" else referee.odds(root, 0.0, 1 - 3 * MARGIN)
    if odds <= _LEAST_ODDS if puzzle.aim == "win" else odds >= 1 - 3 * MARGIN:
        raise Unprovable("it has no solution")
    return replace(puzzle, odds=round(odds, 7))


def _promises(puzzle: Puzzle) -> bool:
    referee = Referee(goal := goal_of(puzzle), int(goal.budget * _GLANCE))
    return puzzle.odds is not None or referee.solves(referee.root(), goal.par)


def _hardest(settings: Sequence[Puzzle]) -> tuple[Puzzle, Proved]:
    if not settings:
        raise Unprovable("greedy solves it")
    solvable: list[Puzzle] = []
    try:
        solvable += takewhile(_promises, settings)
    except Unprovable:
        if not solvable:
            raise
    if not solvable:
        raise Unprovable("it has no solution")
    found = solvable[-1], prove(solvable[-1], _SHARE)
    if found[1].bits < _LEAST_BITS or not found[1].moves:
        raise Unprovable("it is too easy")
    return found


def finds_in(game: str, seed: int, aims: Sequence[Aim], reasons: Counter[str]) -> Iterator[tuple[Puzzle, Proved]]:
    seam, chance = SEAMS[game], Chance.seeded(seed)
    options = read_options(rules_of(game).options, seam.options(chance))
    positions = _positions(game, options, chance)
    for aim in aims:
        chance.shuffle(positions[aim])
        tries = (_settings(game, options, aim, position, chance) for position in positions[aim][:_TRIES])
        for settings in ([one] for each in tries for one in each) if seam.has_dice else tries:
            try:
                yield _hardest([*map(_with_odds, settings)] if seam.has_dice else _past_greedy(settings))
            except Unprovable as reason:
                reasons[f"{aim}: {reason}"] += 1
            else:
                reasons[f"{aim}: found"] += 1
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--aim", choices=AIMS)
    given, reasons = parser.parse_args(), Counter[str]()
    FINDS.mkdir(exist_ok=True)
    for seed in count(given.seed):
        if process_time() > given.seconds:
            break
        for puzzle, proved in finds_in(given.game, seed, [given.aim] if given.aim else AIMS, reasons):
            with (FINDS / f"{given.game}.jsonl").open("a", encoding="utf-8") as finds:
                print(json.dumps([seed, proved, json.loads(puzzle.line)]), file=finds)
            print(seed, puzzle.aim, f"{proved.bits:.1f} bits", proved.size, *proved.solution, flush=True)
    print(f"{seed - given.seed} games:", *(f"{n} {reason}" for reason, n in sorted(reasons.items())), sep="\n  ")


if __name__ == "__main__":
    main()
