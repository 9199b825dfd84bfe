"""Duelo as the engine sees it."""

from collections.abc import Coroutine, Sequence
from typing import Any

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.decks import Kit
from tabletop.engine.events import Eyes, Subject
from tabletop.engine.options import GameOption, Options
from tabletop.engine.rules import Motion, Rules, Sheet
from tabletop.engine.text import Text
from tabletop.games.duelo.bot import evaluation
from tabletop.games.duelo.bot.heuristics import Adviser
from tabletop.games.duelo.bot.position import played_out, seen
from tabletop.games.duelo.bot.styles import PLAIN, SHARP
from tabletop.games.duelo.cards.deck import Stage
from tabletop.games.duelo.migrations import MIGRATIONS
from tabletop.games.duelo.rules import combat, match, turn, windows
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.view import inspector, previews
from tabletop.games.duelo.view.views import DuelView, view_of

_STEPS = dict.fromkeys(windows.NEXT, windows.give_word) | {
    Stage.DEAL: turn.deal,
    Stage.ATTACKERS: combat.declare_attackers,
    Stage.DEFENCE: windows.defend,
    Stage.DAMAGE: combat.deal_damage,
    Stage.END: turn.end_turn,
    Stage.OVER: match.between_games,
}


class Duelo(Rules[Duel, DuelView]):
    name = "duelo"
    state_type = Duel
    migrations = MIGRATIONS
    options = (
        GameOption("match", ("single", "cotos-3", "cotos-5")),
        GameOption("summoning-sickness"),
        GameOption("any-effect"),
    )
    stops = windows.STOPS
    horizon = 2

    def start(self, chance: Chance, options: Options, kit: Kit) -> Duel:
        return Duel(
            chance=chance,
            starter=chance.below(2),  # DU-25
            best_of=3 if options["match"] == "cotos-3" else 5 if options["match"] == "cotos-5" else None,
            summoning_sickness=bool(options["summoning-sickness"]),
            any_effect=bool(options["any-effect"]),
        )

    def step(self, state: Duel) -> Coroutine[Any, Any, None]:
        return _STEPS[state.stage](state)

    def motions(self, state: Duel, seat: int) -> Sequence[Motion]:
        return match.motions(state, seat)

    async def carry(self, state: Duel, seat: int, motion: str) -> None:
        match.carry(state, seat, motion)

    def view(self, state: Duel, eyes: Eyes) -> DuelView:
        return view_of(state, eyes)

    def redeal(self, state: Duel, seat: int) -> None:
        state.redeal_unseen(seat, state.zones())

    def advise(self, view: DuelView, decision: Decision) -> Option:
        return (
            Adviser(seen(view, decision.seat), decision, PLAIN).choose()
            if decision.options[1:]
            else decision.options[0]
        )

    def preview(self, view: DuelView, decision: Decision, option: Option | None) -> Text | None:
        return previews.preview(view, decision, option)

    def inspect(self, view: DuelView, subject: Subject) -> Sheet | None:
        return inspector.inspect(view, subject)

    def describe(self, view: DuelView) -> Sequence[Text]:
        return inspector.describe(view)

    def describe_hand(self, view: DuelView, seat: int) -> Sequence[Text]:
        return inspector.describe_hand(view, seat)

    def score(self, view: DuelView) -> Text:
        return inspector.score(view)

    def shortlist(self, view: DuelView, decision: Decision) -> Sequence[Option]:
        return evaluation.shortlist(seen(view, decision.seat), decision)

    def play_out(self, state: Duel, decision: Decision, chance: Chance) -> Option:
        return Adviser(played_out(state, decision.seat), decision, SHARP).choose()

    def is_settled(self, state: Duel, last_turn: float) -> bool:
        return state.turn > last_turn or state.verdict is not None

    def appraise(self, state: Duel, seat: int) -> float:
        return evaluation.chances(state, seat)


RULES = Duelo()
