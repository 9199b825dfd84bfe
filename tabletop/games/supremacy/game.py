"""Supremacy as the engine sees it."""

from collections.abc import Sequence

from tabletop.engine.cards import Card
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.decks import Kit
from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.options import GameOption, Options
from tabletop.engine.rules import Motion, Rules, Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.bot import evaluation
from tabletop.games.supremacy.bot.heuristics import Adviser
from tabletop.games.supremacy.bot.search import Captain
from tabletop.games.supremacy.cards.deck import DECK
from tabletop.games.supremacy.migrations import MIGRATIONS
from tabletop.games.supremacy.rules import clock, restarts, set_pieces, turn
from tabletop.games.supremacy.rules.invariants import check_figures
from tabletop.games.supremacy.rules.questions import STOPS
from tabletop.games.supremacy.state import Match
from tabletop.games.supremacy.view import inspector, previews
from tabletop.games.supremacy.view.views import MatchView, view_of


class Supremacy(Rules[Match, MatchView]):
    name = "supremacy"
    state_type = Match
    migrations = MIGRATIONS
    options = (GameOption("length", ("full", "short")),)
    stops = STOPS
    horizon = 1

    def check_figures(self, state: Match) -> None:
        check_figures(state)

    def start(self, chance: Chance, options: Options, kit: Kit) -> Match:
        return Match(
            chance=chance,
            length="short" if options["length"] == "short" else "full",
            first_kicker=chance.below(2),
            cards=[Card(face=face) for face in DECK],
            deck=list(range(len(DECK))),
        )

    async def step(self, state: Match) -> None:
        match state.stage:
            case Stage.PLAY:
                await turn.act(state)
            case Stage.TURN:
                await turn.open_turn(state)
            case Stage.ACTIVATION:
                await turn.play_activation_card(state)
            case Stage.RUCK:
                await set_pieces.decide(state, "ruck")
            case Stage.HANDING:
                await set_pieces.hand_out(state)
            case Stage.SCRUM:
                await set_pieces.decide(state, "scrum")
            case Stage.OPPO:
                await set_pieces.decide(state, "oppo")
            case Stage.PENALTY:
                await set_pieces.penalty(state)
            case Stage.REWARD:
                await set_pieces.place_kick(state, "reward")
            case Stage.DEAL:
                restarts.open_half(state)

    def motions(self, state: Match, seat: int) -> Sequence[Motion]:
        return [Motion("concede", text("supremacy.concede.label"), text("supremacy.concede.ask", player=player(seat)))]

    async def carry(self, state: Match, seat: int, motion: str) -> None:
        clock.finish(state, 1 - seat, text("supremacy.end.conceded", player=player(seat)))

    def view(self, state: Match, eyes: Eyes) -> MatchView:
        return view_of(state, eyes)

    def redeal(self, state: Match, seat: int) -> None:
        state.redeal_unseen(seat, state.zones())

    def advise(self, view: MatchView, decision: Decision) -> Option:
        return Adviser(view, decision).choose()

    def shortlist(self, view: MatchView, decision: Decision) -> Sequence[Option]:
        return evaluation.shortlist(view, decision)

    def play_out(self, state: Match, decision: Decision, chance: Chance) -> Option:
        return Captain(view_of(state, eyes_of(decision.seat)), decision).choose()

    def appraise(self, state: Match, seat: int) -> float:
        if state.outcome is not None:
            return super().appraise(state, seat)
        return evaluation.chances(state, seat)

    def preview(self, view: MatchView, decision: Decision, option: Option | None) -> Text | None:
        return previews.preview(view, decision, option)

    def inspect(self, view: MatchView, subject: Subject) -> Sheet | None:
        return inspector.inspect(view, subject)

    def describe(self, view: MatchView) -> Sequence[Text]:
        return inspector.describe(view)

    def describe_hand(self, view: MatchView, seat: int) -> Sequence[Text]:
        return [inspector.card_line(card.face) for card in view.sides[seat].hand]

    def score(self, view: MatchView) -> Text:
        return inspector.score(view)


RULES = Supremacy()
