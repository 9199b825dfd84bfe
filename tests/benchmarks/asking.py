"""How much a hot-seat table asks: greedy's choices, made by people through a `Sitting` with the default stops.

python -m tests.benchmarks.asking [GAME...] [--games N] [--seed FIRST] [--why] [--decks A,B,C]

A confirming key is one that chooses, passes, uncovers a hand or holds; moving the cursor is not counted. The people
take any shortcut that greedy's game allows, never press the standing pass, and hold wherever the table would pass
against greedy's wish, so every table is measured on the same games. A hand-over is a change of the seat that is asked.
Supremacy's orders would change greedy's game, so they are left to `scripts.simulations.supremacy_orders`.
"""

import argparse
from collections import Counter
from copy import copy
from dataclasses import dataclass, replace

from tabletop.engine.controller import Controller
from tabletop.engine.decision import Shorthand
from tabletop.engine.events import eyes_of
from tabletop.games import GAMES, rules_of
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.deputy import Deputy
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table

HAND_OVER = "hand-over"


def greedy(controller):
    decision = controller.decision
    if not decision.options[1:]:
        return decision.options[0]
    return controller.rules.advise(controller.view(eyes_of(decision.seat)), decision)


def place(controller):
    """What tells one position from another, whatever the order of the picks that led to it."""
    decision = controller.decision
    asked = decision and (repr(decision.prompt), *sorted(option.id for option in decision.draft))
    return controller.history.entries[-1].digest, asked


@dataclass
class HeldDeputy(Deputy):
    holds: int = 0

    def answer(self):
        answer, controller = super().answer(), self.controller
        if answer is None or controller.decision.pacing.foregone or answer.id == greedy(controller).id:
            return answer
        self.holds += 1
        self._pinned = controller.position
        return None


class HeldTable(Table):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.deputy = HeldDeputy(self.controller, self.people, self.settings)

    @property
    def holds(self):
        return self.deputy.holds

    def trial(self):
        twin = copy(self)
        twin.controller, twin._undone = self.controller.fork(), []
        twin.deputy = replace(self.deputy, controller=twin.controller, standing=dict(self.deputy.standing))
        return twin


def route_ahead(controller):
    """Each place that greedy comes to in the rest of this turn, and just after it, in order."""
    fork, route = controller.fork(), []
    while fork.decision is not None and fork.state.turn <= controller.state.turn + 1 and len(route) < 120:
        fork.choose(greedy(fork).id)
        route.append(place(fork))
    return route


def best_command(table, scene):
    """The option on the screen that goes furthest along greedy's game. None if the hand must be uncovered first."""
    wanted = greedy(table.controller)
    direct = [option for option in scene.options if option.id == wanted.id]
    ahead = [option for option in scene.ahead if getattr(option, "review", None) is None]
    if not (direct and ahead):
        return next(iter(direct), None)
    route = route_ahead(table.controller)

    def reach(option):
        trial = table.trial()
        trial.choose(option.id) if option in direct else trial.go_ahead(option)
        arrived = place(trial.controller)
        return route.index(arrived) - (trial.holds - table.holds) if arrived in route else -len(route)

    def saves_passes(option):
        """It ends with a standing pass, and greedy has nothing more to play in this turn."""
        if not (isinstance(option, Shorthand) and option.then_passes):
            return False
        trial = table.trial()
        trial.go_ahead(option)
        while trial.decision is not None and trial.controller.state.turn == table.controller.state.turn:
            trial.play_on() if trial.plays_itself else trial.choose(greedy(trial.controller).id)
        return trial.holds == table.holds

    reaches = [(reach(option), option) for option in (*direct, *ahead)]
    furthest = max(far for far, _ in reaches)
    best = [option for far, option in reaches if far == furthest]
    return max(best, key=saves_passes) if best[1:] else best[0]


def play(game, seed, options=None):
    """The keys by what they were for, the hand-overs, and the turns."""
    controller = Controller.new(rules_of(game), seed, options or {})
    table = HeldTable(controller, [Seat()] * controller.seats, Settings(), None)
    table.settle()
    sitting, counts, at_keyboard = Sitting(table), Counter(), None
    while (decision := table.decision) is not None:
        if sitting.plays_itself:
            sitting.play_on()
            continue
        counts[HAND_OVER] += at_keyboard not in (None, sitting.asked)
        at_keyboard, scene = sitting.asked, sitting.scene()
        if scene.handing_over or (option := best_command(table, scene)) is None:
            counts["uncover"] += 1
            sitting.toggle_hand()
        else:
            counts[f"{decision.pacing.stop or decision.kind}: {option.verb}"] += 1
            counts["caution"] += sitting.caution(scene, option) is not None
            sitting.choose(option)
    counts["hold"] = table.holds
    hand_overs = counts.pop(HAND_OVER)
    return counts, hand_overs, controller.state.turn


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=GAMES)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--why", action="store_true", help="list the keys by what they were for")
    parser.add_argument("--decks", help="one for each player")
    arguments = parser.parse_args()
    print("| Game | Keys a turn | Hand-overs a turn |\n|---|---|---|")
    for game in arguments.names:
        options = {"decks": ["spider-man", "captain-marvel"]} if game == "champions" else {}
        options |= {"decks": arguments.decks} if arguments.decks else {}
        games = [play(game, arguments.seed + number, options) for number in range(arguments.games)]
        keys, hand_overs, turns = (sum(column[1:], column[0]) for column in zip(*games, strict=True))
        print(f"| {game} | {keys.total() / turns:.2f} | {hand_overs / turns:.2f} |", flush=True)
        for why, count in keys.most_common(20) if arguments.why else ():
            print(f"    {count / turns:5.2f}  {why}")


if __name__ == "__main__":
    main()
