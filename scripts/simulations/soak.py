"""Many random games, over every option, with the invariants checked after each step.

python -m scripts.simulations.soak GAME COUNT
"""

import sys
import time

from tabletop.games import rules_of
from tests.conformance.checks import started, walk


def main(game, count):
    choices, began = 0, time.process_time()
    for seed in range(count):
        controller = started(rules_of(game), seed)
        try:
            choices += sum(1 for _ in walk(controller, seed))
            assert controller.outcome is not None, "it did not end"
        except Exception:
            print(f"Seed {seed}, choice {controller.position}, {controller.history.options}", file=sys.stderr)
            raise
    print(f"{game}: {count} games, {choices} choices, no broken invariant, {time.process_time() - began:.0f} CPU s")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
