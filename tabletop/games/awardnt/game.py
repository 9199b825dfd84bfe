"""Awardn't as the engine sees it."""

from collections.abc import Sequence

from tabletop.engine.decision import Decision, Option
from tabletop.engine.options import DecksOption, GameOption, Options
from tabletop.engine.packs import Packs
from tabletop.engine.rules import Motion, Rules
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.bot import features, gauges, heuristics, search
from tabletop.games.awardnt.cards.collection import COLLECTION, USUAL_CARDS
from tabletop.games.awardnt.migrations import MIGRATIONS
from tabletop.games.awardnt.rules import formats, golden_rule, invariants, library, turn
from tabletop.games.awardnt.rules.questions import PHRASES, Question
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import Format
from tabletop.games.awardnt.view import inspector, previews, story
from tabletop.games.awardnt.view.views import MatchView, view_of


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
        GameOption("first", tuple(formats.FIRST_PLAYER)),
        GameOption("tapped-defenders"),
    )
    stops: dict[str, bool] = {}
    """Nothing is played on the opponent's turn (AW-7)."""
    collection = COLLECTION
    correction = "awardnt.golden.made"
    packs = Packs(
        used_by=_uses_packs,
        open=formats.open_pack,
        made=formats.made_decks,
        league={"format": Format.SEALED.value, "packs": 3},
        league_packs=3,
        league_deck=USUAL_CARDS,
    )
    horizon, hurried_horizon = 2, 1
    review_effort = 30
    attention = 0.35

    check_figures = staticmethod(invariants.check_figures)
    start = staticmethod(formats.set_up)
    step = staticmethod(turn.step)
    redeal = staticmethod(formats.redeal)

    view = staticmethod(view_of)
    inspect = staticmethod(inspector.inspect)
    describe = staticmethod(inspector.describe)
    describe_hand = staticmethod(inspector.describe_hand)
    score = staticmethod(inspector.score)
    read_card = staticmethod(story.read_card)
    caution = staticmethod(story.caution)
    figures = staticmethod(story.figures)

    gauges = staticmethod(gauges.gauges)
    features = staticmethod(features.features)

    def motions(self, state: Match, seat: int) -> Sequence[Motion]:
        correct = [PHRASES.motion("golden-rule", seat, needs_consent=True)] if golden_rule.can_be_invoked(state) else []
        return [*correct, PHRASES.motion("concede", seat)] if seat in (0, 1) else []

    async def carry(self, state: Match, seat: int, motion: str) -> None:
        if motion == "concede":
            library.win(state, 1 - seat, text("awardnt.end.conceded", player=player(seat)))
        golden_rule.invoke(state, seat)

    async def forfeit(self, state: Match, seat: int, reason: Text) -> None:
        library.win(state, 1 - seat, reason)

    def advise(self, view: MatchView, decision: Decision) -> Option:
        assert isinstance(decision, Question)
        return heuristics.advise(view, decision)

    def shortlist(self, view: MatchView, decision: Decision) -> Sequence[Option]:
        assert isinstance(decision, Question)
        return search.shortlist(view, decision, super().shortlist(view, decision))

    def preview(self, view: MatchView, decision: Decision, option: Option | None) -> Text | None:
        return previews.preview(view, decision, option).words


RULES = Awardnt()
