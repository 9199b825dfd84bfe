"""What orders save two people, and what they cost in strength.

python -m scripts.simulations.supremacy_orders commands|singly|strength COUNT [FIRST_SEED] [full|short]

The simulated player uses the ball and the cards as greedy does. Wherever greedy would activate a soldier off the ball,
it gives the order on which the cursor starts, unchanged, and ends the turn with it if there is nothing left to do.
Where greedy would pass several times running, it passes along the line.

`commands` seats two of them at one `Sitting`, with the default stops, and `singly` two who use no orders. A command is
one whole move: a card with its target and its payment, a run, a pass, an order, the end of a turn, or an answer to a
question. A choice is each thing picked on the way, so a run and an order are two each.
`strength` plays one of them against greedy, in each seat by turns.
"""

import sys
from collections import Counter
from statistics import mean

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decision import Shorthand
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.supremacy.game import RULES
from tabletop.games.supremacy.rules.questions import soldier_of
from tabletop.games.supremacy.view import briefing, orders
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table


def greedy(game):
    decision = game.decision
    view = RULES.view(game.state, eyes_of(decision.seat))
    return RULES.advise(view, decision) if decision.options[1:] else decision.options[0]


def last_receiver(controller):
    """Whom greedy's passes would end with. It is tried out with other dice than the game's."""
    trial, last = controller.redealt_playout(controller.position), None
    while trial.decision is not None and (wish := greedy(trial)).verb in ("receive", "pass-ball"):
        last = wish.about if wish.verb == "receive" else last
        trial.choose(wish)
    return last


def with_orders(controller, scene):
    if briefing.under_review(scene.decision) is not None:
        give, trial = scene.decision.option(briefing.GIVE), controller.playout()
        for step in give.steps:
            trial.apply(step)
        return (greedy(trial).id == "end-turn" and scene.decision.option(briefing.GIVE_AND_END)) or give
    wish = greedy(controller)
    if wish.verb == "receive":
        return scene.option_about(last_receiver(controller)) or wish
    return order_instead(scene.view, wish) or wish


def order_instead(view, wish):
    if wish.verb != "move" or soldier_of(wish) in (view.position.carrier, view.position.mover):
        return None
    order = orders.likeliest(view.position, view.active)
    return next((option for option in briefing.orders(view) if option.briefing.order is order), None)


def singly(controller, scene):
    return greedy(controller)


def play(seed, length, player):
    """A count of what the two people did."""
    controller = Controller.new(RULES, seed, {"length": length})
    table = Table(controller, [Seat(), Seat()], Settings(), None)
    table.settle()
    sitting, counts = Sitting(table), Counter()
    while table.decision is not None:
        if sitting.plays_itself:
            sitting.play_on()
            continue
        if sitting.scene().covered:
            counts["hand-overs"] += 1
            sitting.toggle_hand()
            continue
        scene = sitting.scene()
        option = player(controller, scene)
        counts["choices"] += 1
        counts["commands"] += not scene.draft
        counts["orders"] += isinstance(option, Shorthand) and option.id in (briefing.GIVE, briefing.GIVE_AND_END)
        counts["single runs off the ball"] += (
            option.verb == "move" and soldier_of(option) != scene.view.position.carrier
        )
        sitting.choose(option)
    counts["turns"] = controller.state.turn
    return counts


def lead_over_greedy(seed, length, seat):
    """The final lead of the seat that gives orders."""
    game = Playout(RULES, RULES.start(Chance.seeded(seed), {"length": length}, Kit([])))
    game.state.trace.is_heard = False
    while (decision := game.decision) is not None:
        wish = greedy(game)
        order = order_instead(RULES.view(game.state, eyes_of(seat)), wish) if decision.seat == seat else None
        for step in [wish.id] if order is None else order.steps:
            game.apply(step)
    return game.state.sides[seat].points - game.state.sides[1 - seat].points


def main(what, count, seed=1, length=RULES.recommended["length"]):
    seeds = range(int(seed), int(seed) + int(count))
    if what == "strength":
        leads = [lead_over_greedy(each, length, seat=each % 2) for each in seeds]
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        print(f"Won {won}, lost {lost}: {won / (won + lost):.0%} of those. {mean(leads):+.1f} points a match")
        return
    player = {"commands": with_orders, "singly": singly}[what]
    matches = [play(each, length, player) for each in seeds]
    for name in sorted(set().union(*matches)):
        figures = [counts[name] for counts in matches]
        print(f"{name:<26} mean {mean(figures):6.1f}, most {max(figures)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
