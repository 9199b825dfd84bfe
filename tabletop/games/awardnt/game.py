"""Awardn't as the engine sees it."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.decks import Kit
from tabletop.engine.events import Eyes, Subject
from tabletop.engine.options import DecksOption, GameOption, Options
from tabletop.engine.rules import Motion, Rules, Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.bot import heuristics
from tabletop.games.awardnt.bot.evaluation import prospects
from tabletop.games.awardnt.cards.collection import COLLECTION
from tabletop.games.awardnt.migrations import MIGRATIONS
from tabletop.games.awardnt.rules import actions, combat, formats, golden_rule, library, turn
from tabletop.games.awardnt.rules.invariants import check_figures
from tabletop.games.awardnt.rules.questions import Question
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import Format, Stage
from tabletop.games.awardnt.view import inspector, previews
from tabletop.games.awardnt.view.views import MatchView, view_of

CONCEDE, GOLDEN_RULE = "concede", "golden-rule"
_ACTIONS = Stage.ACTIONS


def _uses_packs(options: Options) -> bool:
    return Format(str(options["format"])).uses_packs


class Awardnt(Rules[Match, MatchView]):
    name = "awardnt"
    state_type = Match
    migrations = MIGRATIONS
    options = (
        GameOption("format", tuple(format.value for format in Format)),
        GameOption("packs", (2, 3, 1), _uses_packs),
        DecksOption("decks", ("barba", "risa"), lambda options: not _uses_packs(options)),
        GameOption("first", formats.FIRST),
        GameOption("tapped-defenders"),
    )
    stops: dict[str, bool] = {}
    """Nothing is played on the opponent's turn (AW-7)."""
    collection = COLLECTION
    horizon = 3

    def check_figures(self, state: Match) -> None:
        check_figures(state)

    def start(self, chance: Chance, options: Options, kit: Kit) -> Match:
        return formats.set_up(chance, options, kit)

    async def step(self, state: Match) -> None:
        if state.correcting is not None:
            await golden_rule.correct(state, state.correcting)
        elif state.waiting:
            await actions.resolve_trigger(state)
        elif state.attack is not None:
            await combat.meet(state, state.attack)
        elif state.stage is _ACTIONS:
            acted = state.actions and await actions.take_action(state)
            if not acted or not (state.actions or state.waiting or state.attack):
                turn.end_actions(state)
        elif state.stage is Stage.END:
            turn.end_turn(state)
        elif state.stage is Stage.DEAL:
            turn.deal(state)
        else:
            await (formats.draft if state.format is Format.DRAFT else formats.open_sealed)(state)

    def motions(self, state: Match, seat: int) -> Sequence[Motion]:
        def motion(id: str) -> Motion:
            question = text(f"awardnt.motion.{id}.question", player=player(seat))
            return Motion(id, text(f"awardnt.motion.{id}.label"), question, needs_consent=id == GOLDEN_RULE)

        at_rest = state.stage is not Stage.PACKS and not state.resolving and state.correcting is None
        return [motion(id) for id in (GOLDEN_RULE, CONCEDE) if seat in (0, 1) and (at_rest or id == CONCEDE)]

    async def carry(self, state: Match, seat: int, motion: str) -> None:
        if motion == CONCEDE:
            library.win(state, 1 - seat, text("awardnt.end.conceded", player=player(seat)))
        state.correcting = seat
        state.tell(text("awardnt.golden.invoked", player=player(seat)))

    def view(self, state: Match, eyes: Eyes) -> MatchView:
        return view_of(state, eyes)

    def redeal(self, state: Match, seat: int) -> None:
        formats.redeal(state, seat)

    def advise(self, view: MatchView, decision: Decision) -> Option:
        assert isinstance(decision, Question)
        return heuristics.advise(view, decision)

    def shortlist(self, view: MatchView, decision: Decision) -> Sequence[Option]:
        assert isinstance(decision, Question)
        return heuristics.worth_searching(view, decision, super().shortlist(view, decision))

    def appraise(self, state: Match, seat: int) -> float:
        return prospects(state, seat) if state.outcome is None else super().appraise(state, seat)

    def preview(self, view: MatchView, decision: Decision, option: Option | None) -> Text | None:
        return previews.forecast(view, decision, option).words

    def inspect(self, view: MatchView, subject: Subject) -> Sheet | None:
        return inspector.inspect(view, subject)

    def describe(self, view: MatchView) -> Sequence[Text]:
        return inspector.describe(view)

    def describe_hand(self, view: MatchView, seat: int) -> Sequence[Text]:
        return inspector.describe_hand(view, seat)

    def score(self, view: MatchView) -> Text:
        return inspector.score(view)


RULES = Awardnt()
