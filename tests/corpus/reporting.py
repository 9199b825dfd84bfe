"""All that a player would find in some saves, as JSON, so that two versions of the code can be compared."""

import json
import sys
from pathlib import Path

from tabletop.storage.loading import read_save
from tests.conformance.checks import walk
from tests.corpus.glance import logs_of, table_of, turn_of
from tests.scenario import Strict

UNDOS = 3


def report(path, plays_on=False):
    saved = read_save(path)
    game, played = saved.controller, saved.as_played()
    found = {
        "notices": [notice.id for notice in saved.notices],
        "choices": game.position,
        "turn": turn_of(game),
        "table": table_of(game),
        "logs": logs_of(game, Strict),
        "replay logs": logs_of(played, Strict),
        "replay": [],
        "undos": [],
    }
    for at in range(0, played.position, played.position // 3 + 1):
        shown, exact = played.earlier(at)
        found["replay"].append({"exact": exact, "table": table_of(shown)})
    undone = game.fork()
    while undone.position and len(found["undos"]) < UNDOS:
        assert undone.rewind(undone.reachable(undone.position - 1))
        found["undos"].append([undone.position, table_of(undone)])
    if plays_on:
        assert all(going.decision.options for going in walk(game, 1, 60))
    return found


if __name__ == "__main__":
    print(json.dumps([report(Path(name), plays_on=number % 4 == 0) for number, name in enumerate(sys.argv[1:])]))
