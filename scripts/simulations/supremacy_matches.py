"""Greedy against greedy, counting what makes a match feel like rugby.

python -m scripts.simulations.supremacy_matches COUNT [SEED] [full|short]
"""

import sys
from collections import Counter

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.game import RULES

COUNTED = {
    "Turns": "log.turn",
    "Glories": "log.glory",
    "Rewards kicked": "log.reward",
    "Drop kicks tried": "drop.tried",
    "Drop kicks scored": "drop.scored",
    "Penalty goals": "penalty.scored",
    "Passes": "log.pass",
    "Kicks": "log.kick",
    "Tackles": "log.tackle",
    "Custodios": "won.ruck",
    "Scrums": "won.scrum",
    "Oppos": "won.oppo",
    "Penalties": "award.penalty",
    "Taps": "log.tap",
    "Kick-offs": "log.kick-off",
    "Drop-outs": "log.drop-out",
}


def play(seed, number, length="full"):
    """The final state, and how often each thing happened."""
    playout = Playout(RULES, RULES.start(Chance.seeded(seed, number), {"length": length}, Kit([])))
    while (decision := playout.decision) is not None:
        view = RULES.view(playout.state, eyes_of(decision.seat))
        playout.choose(RULES.advise(view, decision) if decision.options[1:] else decision.options[0])
    seen, kick = Counter(), None
    for event in playout.state.trace.events:
        id, values = event.text.id.removeprefix("supremacy."), event.text.values
        seen[id] += 1
        if id in ("log.play", "log.use"):
            seen[values["card"].id.split(".")[2]] += 1
        elif id in ("log.success", "log.failure"):
            kick = values["feat"].id.rpartition(".")[2]
        elif id in ("log.precision", "log.wide"):
            seen.update([f"{kick}.tried", *([f"{kick}.scored"] if id == "log.precision" else [])])
    return playout.state, seen


def main(count, seed=1, length="full"):
    total, glories, results = Counter(), Counter(), Counter()
    for number in range(int(count)):
        state, seen = play(int(seed), number, length)
        total += seen
        glories[seen["log.glory"]] += 1
        total["points"] += sum(side.points for side in state.sides)
        winners = state.outcome.winners
        results["drawn"] += not winners
        results["first kicker"] += winners == (state.first_kicker,)
        results["first seat"] += winners == (0,)
    count = int(count)
    decided = count - results["drawn"]
    for label, id in {"Points": "points", **COUNTED}.items():
        print(f"{label:<18} {total[id] / count:6.2f} a match, {total[id]} in all")
    print("Matches by Glories:", dict(sorted(glories.items())))
    print("Cards played:", {key: total[key] for key in CARDS})
    print(f"Of {decided} decided:", {side: results[side] for side in ("first kicker", "first seat")})


if __name__ == "__main__":
    main(*sys.argv[1:])
