"""Plants bugs in a game's rules, one at a time, and lists those that its rulebook scenarios do not catch.

pip install -e '.[test,mutation]' && python scripts/mutants.py duelo     # It forks, so it does not run on Windows.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import chdir, suppress
from enum import StrEnum
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path

from mutation import trials
from mutation.forking import Died, allow, forked, module_name
from mutation.probes import probed
from mutation.sample import Mutant, mutants_of, shuffled

ROOT = Path(__file__).resolve().parents[1]
_IMPORT_SECONDS = 10


class Verdict(StrEnum):
    BROKEN = "breaks on import"
    CAUGHT = "caught"
    CHANGES_PLAY = "CHANGES PLAY"
    UNKNOWN = "UNKNOWN"
    SAME_PLAY = "same play"


class Judge:
    def __init__(self, game: str, tests: Sequence[Path], mutants: Sequence[Mutant], choices: int) -> None:
        self.game, self.tests, self.choices = game, tests, choices
        self.probed = probed(mutants)
        self.survey = forked(partial(trials.survey_tests, tests), self.probed)
        _preload(self.survey.modules)
        if not forked(partial(trials.tests_pass, tests, self.survey, ""), {}):  # Or every mutant would seem caught.
            raise Died("The tests failed on their second run.")

    @cached_property
    def games(self) -> list[trials.Game]:
        return forked(partial(trials.record_games, self.game, self.choices), self.probed)

    def games_reaching(self, mutant: Mutant) -> int:
        return sum(mutant.id in game.reached for game in self.games)

    def verdict(self, mutant: Mutant) -> Verdict:
        sources = {mutant.path: mutant.source()}
        try:
            verdict = forked(partial(self._test, mutant), sources)
        except Died:
            return Verdict.CAUGHT
        if verdict is not None:
            return verdict
        replay = partial(trials.plays_the_same, self.game, self.games)
        with suppress(Died):
            if forked(replay, sources):
                return Verdict.SAME_PLAY if self.games_reaching(mutant) else Verdict.UNKNOWN
        return Verdict.CHANGES_PLAY

    def _test(self, mutant: Mutant) -> Verdict | None:
        """None if the mutant survives."""
        allow(_IMPORT_SECONDS)
        try:
            import_module("tabletop.games").rules_of(self.game)
            import_module(module_name(mutant.path))
        except Exception:
            return Verdict.BROKEN
        return None if trials.tests_pass(self.tests, self.survey, mutant.id) else Verdict.CAUGHT


def _preload(modules: Sequence[str]) -> None:
    """Import once, before the forks, what cannot import a mutant: the libraries and the engine."""
    for name in modules:
        if name.startswith("tabletop.engine") or name.partition(".")[0] not in ("tabletop", "tests", "scripts"):
            with suppress(ImportError):  # Some are made at run time, and have no file.
                import_module(name)


def _report(verdicts: dict[str, Verdict]) -> None:
    tally = Counter(verdicts.values())
    caught, changing, unknown = tally[Verdict.CAUGHT], tally[Verdict.CHANGES_PLAY], tally[Verdict.UNKNOWN]
    print(
        f"\nOf {len(verdicts)} tried: {caught} caught, {changing} survived and change play, {unknown} unknown, "
        f"{tally[Verdict.SAME_PLAY]} survived and play the same."
    )
    if matter := caught + changing + unknown:
        print(f"Caught {caught} of the {matter} that change play or are unknown: {caught / matter:.1%}.")
    if missed := [id for id, verdict in verdicts.items() if verdict in (Verdict.CHANGES_PLAY, Verdict.UNKNOWN)]:
        print("To try those that were missed again, add: --only", *missed)


def _existing(given: list[Path] | None, parent: Path) -> list[Path]:
    """The paths given, or else those of `rules` and `cards` that `parent` has."""
    paths = given or [path for path in (parent / "rules", parent / "cards") if path.exists()] or [parent / "rules"]
    for path in paths:
        if path.is_absolute() or ".." in path.parts or not path.exists():
            sys.exit(f"{path} is not a file or folder of the project, counted from its root.")
    return paths


def _candidates(arguments: argparse.Namespace) -> list[Mutant]:
    """The mutants asked for by id, or else a sample with spares for those that break on import."""
    paths = _existing(arguments.rules, Path("tabletop/games", arguments.game))
    files = {file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])}
    mutants = {mutant.id: mutant for file in sorted(files) for mutant in mutants_of(file)}
    if not arguments.only:
        return shuffled(mutants.values(), arguments.seed)[: 2 * arguments.mutants + 20]
    if gone := [id for id in arguments.only if id not in mutants]:
        sys.exit(f"No such mutant: {' '.join(gone)}. An id changes when its line is edited or its file is moved.")
    return [mutants[id] for id in arguments.only]


def _run(arguments: argparse.Namespace) -> None:
    candidates = _candidates(arguments)
    tests = _existing(arguments.tests, Path("tests", arguments.game))
    judge, verdicts = Judge(arguments.game, tests, candidates, arguments.choices), dict[str, Verdict]()
    for mutant in candidates:
        if (verdict := judge.verdict(mutant)) is Verdict.BROKEN:
            continue
        verdicts[mutant.id] = verdict
        if verdict is not Verdict.CAUGHT:
            evidence = f"ran in {judge.games_reaching(mutant)} of {len(judge.games)} games"
            print(f"{mutant.id} {mutant.path}:{mutant.start[0]} {verdict} ({evidence})\n    {mutant.difference()}")
        if len(verdicts) == arguments.mutants and not arguments.only:
            break
    _report(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("game")
    add("--seed", type=int, default=0, help="which sample to draw (default: 0)")
    add("--mutants", type=_positive, default=100, metavar="N", help="the size of the sample (default: 100)")
    add("--only", nargs="+", metavar="ID", help="try these mutants, in place of a sample")
    add(
        "--choices",
        type=_positive,
        default=40_000,
        metavar="N",
        help="how much random play to compare (default: 40000)",
    )
    add("--rules", nargs="+", type=Path, metavar="PATH", help="what to mutate (default: the game's rules and cards)")
    add("--tests", nargs="+", type=Path, metavar="PATH", help="what must catch it (default: their tests)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="mutants-") as copy, chdir(copy):
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "venv"), dirs_exist_ok=True)
        sys.path.insert(0, copy)
        sys.dont_write_bytecode = False  # Compiling the game for each mutant would take longer than testing it.
        os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", TABLETOP_HOME=str(Path(copy, ".home")))
        try:
            _run(arguments)
        except Died as failure:
            sys.exit(f"{failure}\nThe tests and the random games must pass with no mutant, and they do not.")


def _positive(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a number above 0")
    return int(typed)


if __name__ == "__main__":
    main()
