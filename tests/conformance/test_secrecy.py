"""Two games that differ only in cards that a seat never sees draw the same frames for it, cell for cell.

That covers the board, the log, the spotlight, the recap and every frame of every motion.
"""

from functools import cache

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import restored
from tabletop.engine.controller import Controller
from tabletop.engine.events import eyes_of
from tabletop.engine.history import History
from tabletop.games import GAMES, rules_of
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.conformance.checks import advised
from tests.ui.driving import in_app, playing

SEAT = 0
MOMENTS = 10
"""How many choices that change something are compared."""


@cache
def stretch(game):
    """A sensible game, and the stretch of it that leads up to the spotlight's first cards."""
    controller = Controller.new(rules := rules_of(game), 1, {})
    moments, spotlights = [], 0
    while spotlights < 2 or len(moments) < MOMENTS:
        controller.choose(advised(controller).id)
        events = controller.history.entries[-1].events
        moments += [controller.position - 1] * any(event.changes or event.opens for event in events)
        spotlights += any(event.opens and event.cause.face and event.cause.seat != SEAT for event in events)
    start = controller.history.checkpoint_for(moments[-MOMENTS])
    return rules, start, [entry.choice for entry in controller.history.entries[start.at :]], controller.history.options


def twins(game):
    """The stretch's start, as it was and with other faces on all that `SEAT` does not come to see."""
    rules, start, choices, options = stretch(game)
    original, other = restored(rules, start), restored(rules, start)
    ahead = Controller.from_state(rules, restored(rules, start), History(options))
    for choice in choices:
        ahead.choose(choice)
        for card, later in zip(other.cards, ahead.state.cards, strict=False):
            card.seen |= later.seen & eyes_of(SEAT)
    other.chance = Chance.seeded(7)
    rules.redeal(other, SEAT)
    twin = restored(rules, start)
    for card, redealt in zip(twin.cards, other.cards, strict=True):
        card.face = redealt.face
    assert [card.face for card in twin.cards] != [card.face for card in original.cards]
    return [Controller.from_state(rules, state, History(options)) for state in (original, twin)], choices


async def frames(controller, choices, size, people):
    table = Table(controller, [Seat(name=f"P{seat}") for seat in range(controller.seats)], Settings(), None)
    sitting, drawn, shown = Sitting(table, people), [], set()
    async with playing(sitting, size) as player:
        screen = player.screen
        for choice in choices:
            controller.choose(choice)
            sitting.at_keyboard = SEAT
            table.uncovered = {SEAT} & {*(people or [sitting.asked])}
            if not controller.history.entries[-1].events:
                continue
            screen.update_scene()
            shown |= {part for part in ("spotlight", "recap") if getattr(screen.scene.news, part)}
            while True:
                drawn.append([screen.canvas.segments(y) for y in range(size[1])])
                if not screen.animator._flights:
                    break
                shown.add("motion")
                screen.animator._fly()
    return drawn, shown


@pytest.mark.parametrize(("size", "people"), [((80, 24), None), ((140, 45), [SEAT])], ids=["hot seat", "own terminal"])
@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_hidden_cards_leave_no_trace_in_any_frame(game, size, people):
    (original, twin), choices = twins(game)
    drawn, shown = await frames(original, choices, size, people)
    assert shown == {"spotlight", "recap", "motion"}
    assert (await frames(twin, choices, size, people))[0] == drawn
