"""Rise as the engine sees it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.decks import Kit
from tabletop.engine.events import Eyes, Subject
from tabletop.engine.options import DecksOption, Options
from tabletop.engine.rules import Motion, Rules, Sheet
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.bot import evaluation, heuristics, search
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.migrations import MIGRATIONS
from tabletop.games.rise.rules import combat, fights, invariants, priority, redealing, stack, turn
from tabletop.games.rise.rules.questions import PHRASES
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view import inspector, previews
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
    options = (DecksOption("decks", ("powder-yard", "undercroft")),)
    stops = priority.STOPS
    collection = COLLECTION
    horizon = 1

    def check_figures(self, state: Rise) -> None:
        invariants.check_figures(state)

    def start(self, chance: Chance, options: Options, kit: Kit) -> Rise:
        return turn.set_up(chance, kit)

    def step(self, state: Rise) -> Coroutine[Any, Any, None]:
        if state.stack:
            return stack.resolve(state) if state.resolving else priority.give_priority(state)
        if state.waiting:
            return stack.stack_effects(state)
        return _STEPS.get(state.stage, priority.give_priority)(state)

    def motions(self, state: Rise, seat: int) -> Sequence[Motion]:
        return [PHRASES.motion("concede", seat)] if seat in (0, 1) else []

    async def carry(self, state: Rise, seat: int, motion: str) -> None:
        state.tosses, state.looking = [], []
        state.tell(reason := text("rise.end.conceded", player=player(seat)))
        state.finish(Outcome(winners=(1 - seat,), reason=reason))

    def view(self, state: Rise, eyes: Eyes) -> RiseView:
        return view_of(state, eyes)

    def redeal(self, state: Rise, seat: int) -> None:
        redealing.redeal(state, seat)

    def advise(self, view: RiseView, decision: Decision) -> Option:
        return heuristics.advise(view, decision)

    def preview(self, view: RiseView, decision: Decision, option: Option | None) -> Text | None:
        return previews.preview(view, decision, option)

    def inspect(self, view: RiseView, subject: Subject) -> Sheet | None:
        return inspector.inspect(view, subject)

    def describe(self, view: RiseView) -> Sequence[Text]:
        return inspector.describe(view)

    def describe_hand(self, view: RiseView, seat: int) -> Sequence[Text]:
        return [inspector.brief(view, card) for card in view.players[seat].hand]

    def score(self, view: RiseView) -> Text:
        return inspector.score(view)

    def shortlist(self, view: RiseView, decision: Decision) -> Sequence[Option]:
        return search.shortlist(view, decision)

    def play_out(self, state: Rise, decision: Decision, chance: Chance) -> Option:
        return search.play_out(state, decision)

    def appraise(self, state: Rise, seat: int) -> float:
        return evaluation.chance_of_winning(state, seat) if state.outcome is None else super().appraise(state, seat)


RULES = RiseRules()
