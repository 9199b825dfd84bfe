"""Fuzzes the readers of players' files with atheris, guided by the lines of ours that each input reaches.

    python -m scripts.fuzz decks|cards|saves [SECONDS]

It goes on after a fault, and leaves the smallest input for each in `fuzz-findings/`, named for its reader.
"""

import random
import re
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

import atheris

GROUPS = {
    "decks": ("deck.txt", "marvelcdb.txt", "marvelcdb.json", "octgn.o8d"),
    "cards": ("awardnt.toml", "rise.toml", "awardnt.csv", "rise.csv"),
    "saves": ("save.jsonl",),
}
FINDINGS = Path("fuzz-findings")
_TOKEN = re.compile(rb'"[^"\n]*"|-?\d+|[\w-]+|\[\]|\{\}')
_VALUES = [b"0", b"1", b"-1", b"99", b"1000000", b"null", b"true", b"[]", b"{}", b'""', b"1.5", b"[[]]"]


def mutate(data: bytes, longest: int, seed: int) -> bytes:
    """Changed bytes seldom get past a parser's syntax, so half of the changes are of a whole value or a whole line."""
    chance, tokens, lines = random.Random(seed), list(_TOKEN.finditer(data)), data.split(b"\n")
    if not tokens or chance.random() < 0.5:
        return atheris.Mutate(data, longest)
    if lines[2:] and chance.random() < 0.25:
        lines[(at := chance.randrange(1, len(lines))) : at + chance.randrange(2)] = chance.sample(lines, seed % 2)
        return b"\n".join(lines)[:longest]
    old, new = chance.choice(tokens), chance.choice([chance.choice(tokens)[0], chance.choice(_VALUES)])
    return (data[: old.start()] + new + data[old.end() :])[:longest]


def todays_save(name: str, folder: Path) -> bytes:
    """The samples are of release 1, and have none of the later format's fields."""
    import tabletop

    game, chance = tabletop.new_game(name, seed=1), random.Random(1)
    for _ in range(15):
        game.choose(chance.choice(game.decision.options).id)
    game.save(folder / name)
    return (folder / name).read_bytes()


def main(group: str, seconds: str = "180") -> None:
    warnings.simplefilter("ignore")
    with atheris.instrument_imports(include=["tabletop"]):
        from tabletop.games import GAMES, rules_of
        from tests.readers import read, sound_files

        for game in GAMES:
            rules_of(game)
        readers = GROUPS[group]
        seeds = [bytes([place]) + file for place, reader in enumerate(readers) for file in sound_files(reader)]

    with tempfile.TemporaryDirectory() as scratch:
        if group == "saves":
            seeds += [b"\0" + todays_save(game, Path(scratch)) for game in GAMES]
        (corpus := Path(scratch, "corpus")).mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)

        def attempt(data: bytes) -> None:
            """The first byte picks the reader."""
            reader = readers[data[0] % len(readers) if data else 0]
            try:
                read(reader, data[1:], Path(scratch))
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                path = FINDINGS / f"{type(error).__name__}-{frame.name.strip('<>')}-{frame.lineno}-{reader}"
                if not path.exists():
                    traceback.print_exc(limit=-4)
                if not path.exists() or len(data) <= path.stat().st_size:
                    FINDINGS.mkdir(exist_ok=True)
                    path.write_bytes(data[1:])

        flags = f"-max_total_time={seconds} -timeout=20 -rss_limit_mb=1500 -verbosity=0 -print_final_stats=1".split()
        atheris.Setup([sys.argv[0], *flags, str(corpus)], attempt, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
