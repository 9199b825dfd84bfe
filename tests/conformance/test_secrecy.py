"""Two games that differ only in cards that a seat never sees tell it the same events, and draw it the same cells.

That covers the board, the log, the spotlight, the recap and every frame of every motion.
"""

from functools import cache
from itertools import product
from unittest.mock import patch

import pytest

from tabletop.engine.cards import CardState
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import restored
from tabletop.engine.controller import Controller
from tabletop.engine.errors import IllegalChoice
from tabletop.engine.events import EVERYONE, NOBODY, eyes_of
from tabletop.engine.history import History
from tabletop.engine.playout import replayed
from tabletop.games import rules_of
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.conformance.checks import CARD_GAMES, advised, knowledge, varied_options, walk
from tests.conformance.test_games import SEEDS, played
from tests.ui.driving import in_app, playing

SEAT, TEAM_WALK = 0, 80
MOMENTS = 10
"""How many choices that change something are compared."""


def twins(history, rules, begin, end, seat):
    """The step under way at `begin`, as it was and with other faces on all that `seat` has not seen by `end`."""
    start = history.checkpoint_for(begin)
    choices = [entry.choice for entry in history.entries[start.at : end]]
    original, twin, redealt = (restored(rules, start) for _ in range(3))
    with patch.object(CardState, "conceal"):  # A card that was seen and then shuffled away has still been seen.
        ahead = replayed(rules, start.state, choices).state
    for card, later in zip(redealt.cards, ahead.cards, strict=False):
        card.seen |= later.seen & eyes_of(seat)
    redealt.chance = Chance.seeded(7)
    rules.redeal(redealt, seat)
    for card, other in zip(twin.cards, redealt.cards, strict=True):
        card.face = other.face
    return [Controller.from_state(rules, state, History(history.options)) for state in (original, twin)], choices


def with_secrets(rules, seed):
    """A sample game. A team's hands are closed, since it has hardly any secrets otherwise."""
    if not rules.team:
        return played(rules, seed)
    controller = Controller.new(rules, seed, varied_options(rules, seed) | {"closed-hands": True})
    for _ in walk(controller, seed, TEAM_WALK):
        pass
    return controller


def decline_offers(controller):
    """A team is asked only where it has a choice, so one game may wait at an offer that its twin has gone past."""
    while (decision := controller.decision) is not None and decision.pacing.habit is not None:
        controller.choose(decision.passing.id)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_no_event_tells_of_a_card_that_only_others_come_to_see(game):
    rules, compared = rules_of(game), 0
    for history in (with_secrets(rules, seed).history for seed in SEEDS):
        private = [at for at, entry in enumerate(history.entries) if entry.learned not in (NOBODY, EVERYONE)]
        for at, seat in product(private[:6], (0, 1)):
            worlds, choices = twins(history, rules, at, at + 1, seat)
            try:
                for world, choice in product(worlds, choices):
                    world.choose(choice)
            except IllegalChoice:  # Another seat's secret choice needed the card that it had.
                continue
            for world in worlds if rules.team else ():
                decline_offers(world)
            first, second = ([card.seen & eyes_of(seat) and card for card in world.state.cards] for world in worlds)
            if first == second:  # The step may have laid the faces out anew, or searched the deck.
                assert knowledge(worlds[0], eyes_of(seat)) == knowledge(worlds[1], eyes_of(seat))
                compared += 1
    assert compared > 5


@cache
def stretch(game):
    """A sensible game, and where the stretch of it begins and ends that leads up to the spotlight's first cards."""
    controller, moments, spotlights = Controller.new(rules_of(game), 1, {}), [], 0
    while spotlights < 2 or len(moments) < MOMENTS:
        controller.choose(advised(controller).id)
        events = controller.history.entries[-1].events
        moments += [controller.position - 1] * any(event.changes or event.opens for event in events)
        spotlights += any(event.opens and event.cause.face and event.cause.seat != SEAT for event in events)
    return controller.history, controller.rules, moments[-MOMENTS], controller.position


async def frames(controller, choices, size, people):
    table = Table(controller, [Seat(name=f"P{seat}") for seat in range(controller.seats)], Settings(), None)
    sitting, drawn, shown = Sitting(table, people), [], set()
    async with playing(sitting, size) as player:
        screen = player.screen
        for choice in choices:
            controller.choose(choice)
            sitting.at_keyboard = SEAT
            table.deputy.uncovered = {SEAT} & {*(people or [sitting.asked])}
            if not controller.history.entries[-1].events:
                continue
            screen.update_scene()
            shown |= {part for part in ("spotlight", "recap") if getattr(screen.scene.news, part)}
            while True:
                drawn.append([screen.canvas.runs(y) for y in range(size[1])])
                if not screen.animator._flights:
                    break
                shown.add("motion")
                screen.animator._fly()
    return drawn, shown


@pytest.mark.parametrize(("size", "people"), [((80, 24), None), ((140, 45), [SEAT])], ids=["hot seat", "own terminal"])
@pytest.mark.parametrize("game", CARD_GAMES)
@in_app
async def test_hidden_cards_leave_no_trace_in_any_frame(game, size, people):
    (original, twin), choices = twins(*stretch(game), SEAT)
    assert original.state.cards != twin.state.cards
    drawn, shown = await frames(original, choices, size, people)
    assert shown == {"spotlight", "recap", "motion"}
    assert (await frames(twin, choices, size, people))[0] == drawn
