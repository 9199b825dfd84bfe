"""Duelo as the engine sees it."""

from collections.abc import Coroutine
from typing import Any, Literal

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.options import GameOption, Options
from tabletop.engine.rules import Rules
from tabletop.games.duelo.bot import cautions, features, gauges, heuristics, search, shorthands
from tabletop.games.duelo.migrations import MIGRATIONS
from tabletop.games.duelo.rules import combat, damage, match, turn, windows
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import Stage
from tabletop.games.duelo.view import inspector, previews, retelling, story
from tabletop.games.duelo.view.views import DuelView, view_of

_BEST_OF: dict[str, Literal[3, 5] | None] = {"single": None, "cotos-3": 3, "cotos-5": 5}

_STEPS = dict.fromkeys(windows.NEXT_STAGE, windows.give_word) | {
    Stage.DEAL: turn.deal,
    Stage.ATTACKERS: combat.declare_attackers,
    Stage.DEFENCE: windows.defend,
    Stage.DAMAGE: damage.deal_damage,
    Stage.END: turn.end_turn,
    Stage.OVER: match.between_games,
}


class Duelo(Rules[Duel, DuelView]):
    name = "duelo"
    state_type = Duel
    migrations = MIGRATIONS
    options = (GameOption("match", tuple(_BEST_OF)), GameOption("summoning-sickness"), GameOption("any-effect"))
    recommended = {"summoning-sickness": True}
    stops = windows.STOPS
    horizon, hurried_horizon = 2, 0
    trust, near_weight = 1.8, 0.5
    review_effort = 9
    oversights, attention = (0.95, 0.6), 0.7

    motions = staticmethod(match.motions)
    carry = staticmethod(match.carry)
    forfeit = staticmethod(match.forfeit)
    sequel = staticmethod(match.sequel)
    begin_sequel = staticmethod(match.begin_sequel)

    view = staticmethod(view_of)
    preview = staticmethod(previews.preview)
    inspect = staticmethod(inspector.inspect)
    describe = staticmethod(inspector.describe)
    describe_hand = staticmethod(inspector.describe_hand)
    score = staticmethod(inspector.score)
    read_card = staticmethod(story.read_card)
    retell = staticmethod(retelling.retell)
    figures = staticmethod(story.figures)

    advise = staticmethod(heuristics.advise)
    shorthands = staticmethod(shorthands.shorthands)
    caution = staticmethod(cautions.caution)
    shortlist = staticmethod(search.shortlist)
    gauges = staticmethod(gauges.gauges)
    read_hands = staticmethod(search.read_hands)
    play_out = staticmethod(search.play_out)
    play_against = staticmethod(search.play_against)
    features = staticmethod(features.features)

    def start(self, chance: Chance, options: Options, kit: Kit) -> Duel:
        return Duel(
            chance=chance,
            starter=kit.starter(chance, 2),  # DU-25
            best_of=_BEST_OF[str(options["match"])],
            summoning_sickness=bool(options["summoning-sickness"]),
            any_effect=bool(options["any-effect"]),
        )

    def step(self, state: Duel) -> Coroutine[Any, Any, None]:
        return _STEPS[state.stage](state)

    def redeal(self, state: Duel, seat: int) -> None:
        state.redeal_unseen(seat, state.zones())

    def is_settled(self, state: Duel, last_turn: float) -> bool:
        return state.turn > last_turn or state.verdict is not None

    def chance_of_winning(self, state: Duel, seat: int) -> float:
        """In a match, only the game that is being played counts."""
        if state.stage is Stage.OVER:
            return float(state.players[seat].life > 0)
        return super().chance_of_winning(state, seat)


RULES = Duelo()
