"""Champions as the engine sees it."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from tabletop.engine.campaigns import CAMPAIGN, NO_CAMPAIGN
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.options import (
    ALL_PACKS,
    DECKS,
    OWNED,
    RANDOM,
    DecksOption,
    GameOption,
    Options,
    SeveralOption,
    deck_names,
)
from tabletop.engine.rules import Motion, Rules
from tabletop.engine.state import GameOver
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.bot import features, gauges, heuristics, search, shorthands
from tabletop.games.champions.campaigns import interlude, progress
from tabletop.games.champions.cards import sets
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.migrations import MIGRATIONS
from tabletop.games.champions.parts.log import Log
from tabletop.games.champions.parts.pieces import Refill
from tabletop.games.champions.printed import PRINTED, watch_packs
from tabletop.games.champions.printed.packs import CAMPAIGNS, CONTENTS, MODULARS
from tabletop.games.champions.rules import causes, choosing, invariants, rounds, setup, threat
from tabletop.games.champions.rules.piles import end_game
from tabletop.games.champions.rules.questions import PHRASES
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import EXTREME, MIXED_CREWS, Stage
from tabletop.games.champions.view import campaign, challenges, inspector, previews, story
from tabletop.games.champions.view.seeing import view_of
from tabletop.games.champions.view.views import ChampionsView

watch_packs(sets.declare)

_STEPS: dict[Stage, Callable[[Battle], Awaitable[None]]] = {
    Stage.INTERLUDE: interlude.interlude,
    Stage.SETUP: partial(setup.set_up, campaign_steps=progress.set_up),
    Stage.MULLIGAN: setup.mulligan,
    Stage.PREPARE: partial(setup.prepare, campaign_steps=progress.finish_set_up),
    Stage.TURN: rounds.play_turn,
    Stage.REFRESH: rounds.refresh,
    Stage.THREAT: rounds.escalate,
    Stage.ACTIVATE: rounds.activate_enemies,
    Stage.DEAL: rounds.deal_encounters,
    Stage.REVEAL: rounds.reveal_encounter,
    Stage.END: rounds.end_round,
}

_GIVE_UP = "give-up"


def _is_campaign(options: Options) -> bool:
    return options.get(CAMPAIGN, NO_CAMPAIGN) != NO_CAMPAIGN


def _unless_campaign(applies: Callable[[Options], bool] = lambda _: True) -> Callable[[Options], bool]:
    """A campaign settles its own villains and sets."""
    return lambda options: not _is_campaign(options) and applies(options)


class Champions(Rules[Battle, ChampionsView]):
    name = "champions"
    state_type = Battle
    migrations = MIGRATIONS
    options = (
        DecksOption(DECKS, ("spider-man", "captain-marvel"), least=1, most=4, spares=("she-hulk", "iron-man")),  # MC-32
        GameOption(CAMPAIGN, (NO_CAMPAIGN, *CAMPAIGNS)),
        GameOption(progress.EXPERT, applies=_is_campaign),
        GameOption("villain", (*CONTENTS, RANDOM), _unless_campaign()),
        SeveralOption("modular", (choosing.SUGGESTED, *MODULARS, RANDOM), _unless_campaign(choosing.takes_modulars)),
        GameOption("mode", ("standard", "expert")),
        GameOption(
            "crew",
            ("by-mode", EXTREME, *MIXED_CREWS),
            _unless_campaign(lambda options: options["villain"] == "wrecking-crew"),
        ),
        GameOption("heroic", (0, 1, 2, 3, 4)),
        SeveralOption(OWNED, (ALL_PACKS, *COLLECTION.packs)),
        GameOption("closed-hands"),
    )
    stops = {"discard": True, "volunteer": False, "cover": False, "gift": False}
    collection = COLLECTION
    team = True
    horizon = 0
    review_effort = 4

    check_figures = staticmethod(invariants.check_figures)

    view = staticmethod(view_of)
    preview = staticmethod(previews.preview)
    inspect = staticmethod(inspector.inspect)
    describe = staticmethod(inspector.describe)
    describe_hand = staticmethod(inspector.describe_hand)
    score = staticmethod(inspector.score)
    read_card = staticmethod(story.read_card)
    caution = staticmethod(story.caution)
    figures = staticmethod(story.figures)
    seat_title = staticmethod(story.seat_title)
    onward = staticmethod(progress.onward)
    rebuilding = staticmethod(campaign.deck_being_rebuilt)
    challenge = staticmethod(challenges.challenge)
    challenges = staticmethod(challenges.challenges)

    advise = staticmethod(heuristics.advise)
    shorthands = staticmethod(shorthands.shorthands)
    shortlist = staticmethod(search.shortlist)
    gauges = staticmethod(gauges.gauges)
    play_out = staticmethod(search.play_out)
    features = staticmethod(features.features)

    def seats(self, options: Options) -> int:
        return len(deck_names(self.options, options))

    def start(self, chance: Chance, options: Options, kit: Kit) -> Battle:
        """An option that does not apply, as `crew` does not to a random villain, counts as its default."""
        options = options | {option.key: option.default for option in self.options if not option.applies(options)}
        if isinstance(kit.log, Log):
            return progress.go_on(chance, options, kit.log)
        decks = choosing.choose_decks(chance, options, kit.decks, COLLECTION.ready)
        return (progress.begin if _is_campaign(options) else setup.lay_out)(chance, options, decks)

    async def step(self, state: Battle) -> None:
        state.underway.announcement = None
        try:
            await _STEPS[state.stage](state)
            await threat.settle(state)
        except GameOver:
            progress.conclude(state)
            raise

    def habit_name(self, key: str) -> Text | None:
        return PRINTED[key].title if key in PRINTED else None

    def motions(self, state: Battle, seat: int) -> Sequence[Motion]:
        motions = [PHRASES.motion("concede", seat)] * (state.stage is not Stage.INTERLUDE)
        motions += [PHRASES.motion(_GIVE_UP, seat, needs_consent=True)] * (state.campaign is not None)
        return motions if seat < len(state.players) else []

    async def carry(self, state: Battle, seat: int, motion: str) -> None:
        if motion == _GIVE_UP and state.campaign is not None:
            state.campaign.lost = True
        reason = "champions.end.given-up" if motion == _GIVE_UP else "champions.end.conceded"
        try:
            with state.because(causes.of_player(seat)):
                end_game(state, text(reason, player=player(seat)), won=False)
        finally:
            progress.conclude(state)

    def redeal(self, state: Battle, seat: int) -> None:
        """A card is dealt afresh among those of its own deck."""
        scenario, decks = SCENARIOS[state.scenario], defaultdict[object, list[int]](list)
        sealed = {id: name for name, deck in state.decks.items() if deck.refill is Refill.NEVER for id in deck.cards}
        for id, card in enumerate(state.cards):
            decks[card.owner, sealed.get(id) or scenario.deck_of(state, card)].append(id)
        for ids in decks.values():
            state.redeal_unseen(seat, [ids])

    def is_settled(self, state: Battle, last_turn: float) -> bool:
        """A search looks as far as the beginning of the next round."""
        return state.turn > last_turn and state.stage is Stage.TURN and state.active == state.first


RULES = Champions()
