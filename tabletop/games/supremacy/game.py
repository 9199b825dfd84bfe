"""Supremacy as the engine sees it."""

from collections.abc import Sequence

from tabletop.engine.cards import Card
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.decks import Kit
from tabletop.engine.options import GameOption, Options
from tabletop.engine.rules import Motion, Rules
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.dice import CONTESTS
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.bot import features, gauges, heuristics, search
from tabletop.games.supremacy.cards.deck import DECK
from tabletop.games.supremacy.migrations import MIGRATIONS
from tabletop.games.supremacy.rules import card_play, clock, invariants, questions, restarts, set_pieces, turn
from tabletop.games.supremacy.state import Match
from tabletop.games.supremacy.view import briefing, inspector, passing, previews, story
from tabletop.games.supremacy.view.views import MatchView, view_of


class Supremacy(Rules[Match, MatchView]):
    name = "supremacy"
    state_type = Match
    migrations = MIGRATIONS
    options = (GameOption("length", ("full", "short")),)
    recommended = {"length": "short"}
    stops = card_play.STOPS
    horizon = 1
    plans_by_odds, trust = True, 2.5
    review_effort = 2
    oversights, attention = (0.5, 0.2), 0.45

    check_figures = staticmethod(invariants.check_figures)

    view = staticmethod(view_of)
    preview = staticmethod(previews.preview)
    inspect = staticmethod(inspector.inspect)
    describe = staticmethod(inspector.describe)
    describe_hand = staticmethod(inspector.describe_hand)
    score = staticmethod(inspector.score)
    caution = staticmethod(previews.caution)
    read_card = staticmethod(story.read_card)
    retell = staticmethod(story.retell)
    figures = staticmethod(story.figures)

    advise = staticmethod(heuristics.advise)
    shortlist = staticmethod(search.shortlist)
    gauges = staticmethod(gauges.gauges)
    play_out = staticmethod(search.play_out)
    features = staticmethod(features.features)

    def start(self, chance: Chance, options: Options, kit: Kit) -> Match:
        return Match(
            chance=chance,
            length="short" if options["length"] == "short" else "full",
            first_kicker=kit.starter(chance, 2),
            cards=[Card(face=face) for face in DECK],
            deck=list(range(len(DECK))),
        )

    async def step(self, state: Match) -> None:
        match state.stage:
            case Stage.DEAL:
                restarts.open_half(state)
            case Stage.TURN:
                await turn.open_turn(state)
            case Stage.ACTIVATION:
                await turn.play_activation_card(state)
            case Stage.PLAY:
                await turn.act(state)
            case Stage.RUCK | Stage.SCRUM | Stage.OPPO:
                await set_pieces.contest(state, CONTESTS[state.stage])
            case Stage.HANDING:
                await set_pieces.hand_out(state)
            case Stage.PENALTY:
                await set_pieces.penalty(state)
            case Stage.REWARD:
                await set_pieces.place_kick(state, "reward")

    def shorthands(self, view: MatchView, decision: Decision, options: Sequence[Option]) -> Sequence[Shorthand]:
        if decision.kind == "receive":
            return passing.relays(view.position)
        return briefing.orders(view) if decision.kind == "play" else ()

    def motions(self, state: Match, seat: int) -> Sequence[Motion]:
        return [questions.PHRASES.motion("concede", seat)]

    async def carry(self, state: Match, seat: int, motion: str) -> None:
        await self.forfeit(state, seat, text("supremacy.end.conceded", player=player(seat)))

    async def forfeit(self, state: Match, seat: int, reason: Text) -> None:
        clock.finish(state, 1 - seat, reason)

    def redeal(self, state: Match, seat: int) -> None:
        state.redeal_unseen(seat, state.zones())


RULES = Supremacy()
