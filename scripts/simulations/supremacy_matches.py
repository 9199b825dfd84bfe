"""Simulated matches of Supremacy, counting what makes them feel like rugby.

python -m scripts.simulations.supremacy_matches COUNT [--seed N] [--length short] [--plans [NAME ...]]
"""

import argparse
from collections import Counter

from scripts.simulations.supremacy_plans import PLANS
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.supremacy.board.numbers import PRECISION
from tabletop.games.supremacy.bot.heuristics import Greedy
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.game import RULES

COUNTED = {
    "Points": "points",
    "Turns": "log.turn",
    "Turns played twice running": "twice",
    "  of those, across half-time": "twice.half-time",
    "Glories": "log.glory",
    "Rewards kicked": "log.reward",
    "Drop kicks tried": "drop.tried",
    "Drop kicks scored": "drop.scored",
    "Penalty kicks at goal": "penalty.tried",
    "Penalty goals": "penalty.scored",
    "Passes": "log.pass",
    "Kicks in play": "kick",
    "Tackles": "log.tackle",
    "Custodios": "ruck",
    "Scrums": "scrum",
    "Oppos": "oppo",
    "Penalties": "award.penalty",
    "Kick-offs": "log.to-kick-off",
    "Drop-outs": "log.to-drop-out",
}
SHARES = {
    "Rewards kicked": ("log.reward", "log.glory"),
    "Points from Precision": ("precision points", "points"),
    "Glories from the army's own kick in that turn": ("glory.own-kick", "log.glory"),
    "Restarts contested, in the air or by a tackle": ("restart.contested", "restart"),
    "Restarts after which the kickers attack first": ("restart.regained", "restart"),
    "Tackles by several, where the defenders could choose": ("tacklers.several", "tacklers"),
    "Custodios won by the attackers": ("ruck.kept", "ruck"),
}


def play(seed, number, length, bots=(Greedy, Greedy), watch=lambda state, decision, option: None):
    playout = Playout(RULES, RULES.start(Chance.seeded(seed, number), {"length": length}, Kit([])))
    while (decision := playout.decision) is not None:
        option = decision.options[0]
        if decision.options[1:]:
            option = bots[decision.seat](RULES.view(playout.state, eyes_of(decision.seat)), decision).choose()
        watch(playout.state, decision, option)
        playout.choose(option)
    return playout.state


class Watcher:
    """Counts what only the decisions show."""

    def __init__(self, seen):
        self.seen, self.kicker, self.kicked_in, self.contested = seen, None, None, False

    def __call__(self, state, decision, option):
        seen, kind, position = self.seen, decision.kind, state.position
        if kind == "restart":
            self.kicker, self.kicked_in, self.contested = decision.seat, state.turn, False
            seen["restart"] += 1
        elif self.kicker is not None:
            self._follow_restart(state, decision, option)
        if kind == "tacklers":
            seen.update(["tacklers", *["tacklers.several"] * (option.id != "tacklers:1")])
        elif kind == "kick" or (kind in ("ruck", "scrum", "oppo") and decision.seat == position.attacker):
            seen[kind] += 1

    def _follow_restart(self, state, decision, option):
        """As far as the first later turn that an army begins with the ball, or the first that finds it loose."""
        if state.turn == self.kicked_in:
            if not self.contested and (option.id == "pick-up" or decision.kind in ("tackle", "tacklers")):
                self.contested = True
                self.seen["restart.contested"] += 1
        elif decision.kind == "activation":
            position = state.position
            self.seen["restart.regained"] += position.attacker == self.kicker and not position.ball_is_loose
            self.kicker = None


def count_events(events, seen):
    feat = kicker = last_turn = attacker = None
    new_half = False
    for event in events:
        id, values, army = event.text.id.removeprefix("supremacy."), event.text.values, event.cause and event.cause.seat
        seen[id] += 1
        if id == "half.2":
            new_half = True
        elif id == "log.turn":
            seen.update(["twice", *["twice.half-time"] * new_half] * (army == last_turn))
            last_turn, kicker, new_half = army, None, False
        elif id == "log.kick":
            kicker = army
        elif id == "log.glory":
            seen["glory.own-kick"] += army == kicker
        elif id == "log.tackle":
            attacker = 1 - army
        elif id in ("won.ruck", "award.penalty") and event.cause.kind == "ruck":
            seen["ruck.kept"] += army == attacker
        elif id in ("log.play", "log.use"):
            seen[values["card"].id.split(".")[2]] += 1
        elif id in ("log.success", "log.failure"):
            feat = values["feat"].id.rpartition(".")[2]
        elif id in ("log.precision", "log.wide"):
            seen.update([f"{feat}.tried", *[f"{feat}.scored"] * (id == "log.precision")])


def between_greedy_bots(count, seed, length):
    total, glories, results = Counter(), Counter(), Counter()
    for number in range(count):
        seen = Counter()
        state = play(seed, number, length, watch=Watcher(seen))
        count_events(state.trace.events, seen)
        total += seen
        glories[seen["log.glory"]] += 1
        total["points"] += sum(side.points for side in state.sides)
        winners = state.outcome.winners
        results["decided"] += bool(winners)
        results["first kicker"] += winners == (state.first_kicker,)
        results["first seat"] += winners == (0,)
    total["precision points"] = PRECISION * total["log.precision"]
    for label, id in COUNTED.items():
        print(f"{label:<30} {total[id] / count:6.2f} a match, {total[id]} in all")
    for label, (part, whole) in SHARES.items():
        print(f"{label:<54} {total[part] / max(total[whole], 1):6.1%}, {total[part]} of {total[whole]}")
    print("Matches by Glories:", dict(sorted(glories.items())))
    print("Cards played:", {key: total[key] for key in CARDS})
    print("Matches won:", dict(results))


def plan_against_greedy(name, count, seed, length):
    """The plan takes each seat by turns."""
    results = Counter()
    for number in range(count):
        seat = number % 2
        bots = (Greedy, PLANS[name]) if seat else (PLANS[name], Greedy)
        winners = play(seed, number, length, bots).outcome.winners
        results["won" if winners == (seat,) else "lost" if winners else "drawn"] += 1
    print(f"{name:<12} wins {results['won'] / count:4.0%} against greedy: {dict(sorted(results.items()))}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", choices=("full", "short"), default="full")
    parser.add_argument("--plans", nargs="*", choices=PLANS, help="play simple plans against greedy, or these ones")
    args = parser.parse_args()
    if args.plans is None:
        between_greedy_bots(args.count, args.seed, args.length)
    for name in [] if args.plans is None else args.plans or PLANS:
        plan_against_greedy(name, args.count, args.seed, args.length)


if __name__ == "__main__":
    main()
