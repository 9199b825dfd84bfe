"""Rise as the engine sees it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.decks import Kit
from tabletop.engine.options import DecksOption, Options, deck_names
from tabletop.engine.rules import Motion, Rules
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.bot import cautions, features, gauges, heuristics, search, shorthands
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.cards.keywords import NAMES
from tabletop.games.rise.migrations import MIGRATIONS
from tabletop.games.rise.rules import combat, fights, invariants, leaving, priority, redealing, stack, turn
from tabletop.games.rise.rules.destruction import settle
from tabletop.games.rise.rules.questions import PHRASES
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import MOST_PLAYERS, Stage
from tabletop.games.rise.view import inspector, previews, story
from tabletop.games.rise.view.views import RiseView, view_of

_STEPS = {
    Stage.MULLIGAN: turn.mulligan,
    Stage.RESTORATION: turn.restore,
    Stage.ATTACKERS: combat.declare_attackers,
    Stage.FIGHTS: fights.resolve_fights,
    Stage.CLEANUP: turn.change_turn,
}
"""The step for each stage in which nobody has priority."""


class RiseRules(Rules[Rise, RiseView]):
    name = "rise"
    state_type = Rise
    migrations = MIGRATIONS
    options = (
        DecksOption("decks", ("powder-yard", "undercroft"), most=MOST_PLAYERS, spares=("sugarworks", "gatehouse")),
    )
    stops = priority.STOPS
    collection = COLLECTION
    horizon, hurried_horizon, hurried_seconds = 1, 0, 0.03
    near_weight, least_redeals, trust = 0.4, 1, 0.8
    review_effort = 6
    attention = 0.6

    check_figures = staticmethod(invariants.check_figures)
    redeal = staticmethod(redealing.redeal)

    view = staticmethod(view_of)
    preview = staticmethod(previews.preview)
    inspect = staticmethod(inspector.inspect)
    describe = staticmethod(inspector.describe)
    describe_hand = staticmethod(inspector.describe_hand)
    score = staticmethod(inspector.score)
    read_card = staticmethod(story.read_card)
    figures = staticmethod(story.figures)

    advise = staticmethod(heuristics.advise)
    shorthands = staticmethod(shorthands.shorthands)
    caution = staticmethod(cautions.caution)
    shortlist = staticmethod(search.shortlist)
    gauges = staticmethod(gauges.gauges)
    play_out = staticmethod(search.play_out)
    play_against = staticmethod(search.play_against)
    chance_of_winning = staticmethod(features.chance_of_winning)
    features = staticmethod(features.features)

    def seats(self, options: Options) -> int:
        return len(deck_names(self.options, options))

    def has_left(self, state: Rise, seat: int) -> bool:
        return state.players[seat].has_left

    def start(self, chance: Chance, options: Options, kit: Kit) -> Rise:
        return turn.set_up(chance, kit)

    def step(self, state: Rise) -> Coroutine[Any, Any, None]:
        if state.stack:
            return stack.resolve(state) if state.resolving else priority.give_priority(state)
        if state.waiting:
            return stack.stack_effects(state)
        return _STEPS.get(state.stage, priority.give_priority)(state)

    def suggest(self, view: RiseView, decision: Decision, options: Sequence[Option]) -> Option | None:
        if decision.kind == "summoning":
            return heuristics.card_to_play(view, decision.seat, options)
        return super().suggest(view, decision, options)

    def habit_name(self, key: str) -> Text | None:
        return next((name for keyword, name in NAMES.items() if keyword == key), None)

    def motions(self, state: Rise, seat: int) -> Sequence[Motion]:
        """A motion abandons the step under way. If the game is to go on, that step must not have done anything yet."""
        if seat not in range(len(state.players)) or state.players[seat].has_left:
            return []
        half_done = state.trace.cause is not None
        return [] if half_done and state.opponents(seat)[1:] else [PHRASES.motion("concede", seat)]

    async def carry(self, state: Rise, seat: int, motion: str) -> None:
        await self.forfeit(state, seat, text("rise.end.conceded", player=player(seat)), "rise.word.conceded")

    async def forfeit(self, state: Rise, seat: int, reason: Text, in_short: str = "app.forfeit.in-short") -> None:
        state.tosses, state.looking = [], []
        leaving.lose(state, [seat], reason, text(in_short))
        await settle(state)

    def is_settled(self, state: Rise, last_turn: float) -> bool:
        """A search looks through one turn of each opponent."""
        return state.turn > last_turn and state.turn > last_turn + sum(not side.has_left for side in state.players) - 2


RULES = RiseRules()
