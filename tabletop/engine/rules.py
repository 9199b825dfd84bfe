"""What a game gives the engine, the table and the bots."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel

from tabletop.engine.campaigns import Onward, Rebuilding
from tabletop.engine.challenges import Challenge, Challenges
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.decks import AnyCollection, Kit
from tabletop.engine.evaluation import Features, network_of, probability
from tabletop.engine.events import Cause, Event, Eyes, Subject, eyes_of
from tabletop.engine.gauges import Gauge
from tabletop.engine.migrations import Migrations
from tabletop.engine.options import RANDOM, GameOption, Options, OptionValue, deck_names
from tabletop.engine.packs import Packs
from tabletop.engine.state import State
from tabletop.engine.tallies import common_figures
from tabletop.engine.text import Text

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=BaseModel)


CONCEDE = "concede"
OUT_OF_TIME, ABSENT = FORFEITS = ("out-of-time", "absent")
"""Motions that the table makes for a player who could concede. They end the same way, and say why."""


class Motion(NamedTuple):
    """Something that a player may do at any time, outside the decisions: concede, or propose a draw."""

    id: str
    label: Text
    question: Text
    """Put to the player to confirm, or to the others when they must agree."""
    needs_consent: bool = False


class Sequel(NamedTuple):
    """A way for a finished game to go on, such as a single game becoming the first of a match."""

    label: Text
    question: Text


class Sheet(NamedTuple):
    """What the inspector says of a card, a pile or a hex."""

    title: Text
    lines: Sequence[Text]
    entry: str
    """The rulebook page that explains it."""
    brief: Text | None = None
    """A line for when the cursor is on it."""
    tones: Mapping[int, Literal["blue", "red"]] = {}
    """The lines that are printed in a colour, by their place."""
    is_plain: bool = False
    """The board shows all of this card, so it leaves the spotlight to any other that was played in its turn."""


class Rules(ABC, Generic[S, V]):
    name: str
    state_type: type[S]
    migrations = Migrations()
    """They bring the states in old saves up to date. Any change to the state's fields needs a step here."""
    options: Sequence[GameOption]
    recommended: Mapping[str, OptionValue] = {}
    """Where the set-up that the menu starts on differs from the defaults, which scripts rely on."""
    stops: Mapping[str, bool]
    """Each stop, and whether it is set by default. Its label is the message `<game>.stop.<key>`."""
    collection: AnyCollection | None = None
    """The cards and the rules for decks, in a game that is played with decks."""
    packs: Packs[S] | None = None
    """Where the decks can be drafted or opened."""
    team: bool = False
    """The seats win or lose together, so people at one terminal play with open hands."""
    correction: str | None = None
    """The id of the log's line for a correction by hand, if the game allows those. The record book marks them."""
    horizon: int | None = None
    """How many turns a search looks beyond this one. With None, to the end."""
    hurried_horizon: int | None = None
    """For a search with little time, if it does better with more playouts that are shorter."""
    hurried_seconds: float = 0.2
    """A search that is timed has little time if it has less than this."""
    near_weight: float = 0.0
    """The share of a playout's result that is the chance as the present turn ends, which has less luck in it."""
    least_redeals: int = 2
    """How many a line must have played before it can lead a search. Dear playouts seldom leave time for two."""
    plans_by_odds: bool = False
    """Its `shortlist` ranks moves by exact odds, finer than playouts can. So a bot plays the first with no search."""
    trust: float = 0.5
    """In its rules of thumb: by how many standard errors a line must beat the leader of a search to take its place."""
    review_effort: int = 8
    """The playouts that a review's first search gives each of a player's plans. It sets how long a review takes."""
    oversights: tuple[float, float] = (0.8, 0.45)
    """How often the weakest level of bot, and the next, overlook the card or piece that they should use."""
    attention: float = 0.5
    """The share of its moves that the skilled bot searches. It sets that level between its neighbours."""

    @property
    def state_version(self) -> int:
        return self.migrations.version

    def seats(self, options: Options) -> int:
        return 2

    def has_left(self, state: S, seat: int) -> bool:
        """Whether the game goes on without that seat."""
        return False

    def check_figures(self, state: S) -> None:
        """The invariants that rest on printed figures, stated with `require`. The state's validators hold the rest.

        They are apart because a saved game must go on even if a corrected figure breaks one.
        """
        return

    @abstractmethod
    def start(self, chance: Chance, options: Options, kit: Kit) -> S:
        """The state before the first step. Raises `BadSetup` if the decks cannot be played together."""

    @abstractmethod
    async def step(self, state: S) -> None:
        """Play one small piece, such as one action with all that it sets off.

        Across an `await`, the invariants hold, and no local holds anything read from a hidden face.
        """

    @abstractmethod
    def motions(self, state: S, seat: int) -> Sequence[Motion]:
        """What `seat` may move now."""

    @abstractmethod
    async def carry(self, state: S, seat: int, motion: str) -> None:
        """Carry out a motion. It takes the place of the step under way, which is abandoned where it stands."""

    async def forfeit(self, state: S, seat: int, reason: Text) -> None:
        """As conceding, with that `reason` in place of the game's own words."""
        await self.carry(state, seat, CONCEDE)

    def sequel(self, state: S) -> Sequel | None:
        """What the ending of a finished game offers, if anything."""
        return None

    def begin_sequel(self, state: S) -> None:
        """Make the state ready for its next step. Its outcome is already cleared, and its chance is fresh."""
        return

    def onward(self, state: S) -> Onward | None:
        """For a finished game, the next of its campaign, if that goes on."""
        return None

    @abstractmethod
    def view(self, state: S, eyes: Eyes) -> V:
        """What `eyes` may know, built up from what is visible."""

    @abstractmethod
    def redeal(self, state: S, seat: int) -> None:
        """Give new faces to the cards that `seat` cannot know. The state's chance is already fresh."""

    # Advice, previews and descriptions get a view and never the state, so they cannot give a secret away.

    @abstractmethod
    def advise(self, view: V, decision: Decision) -> Option:
        """What a sensible player would choose, without searching."""

    @abstractmethod
    def preview(self, view: V, decision: Decision, option: Option | None) -> Text | None:
        """What choosing `option` would lead to or, with none, the move as it is drafted so far."""

    @abstractmethod
    def inspect(self, view: V, subject: Subject) -> Sheet | None:
        """All that the view says of `subject`."""

    @abstractmethod
    def describe(self, view: V) -> Sequence[Text]:
        """The board in words, a zone or so to a line, for a player who cannot see it drawn."""

    @abstractmethod
    def describe_hand(self, view: V, seat: int) -> Sequence[Text]:
        """What the view shows of that seat's hand, a card to a line."""

    @abstractmethod
    def score(self, view: V) -> Text:
        """How the game stands, in a line."""

    def read_card(self, view: V, cause: Cause) -> Sheet | None:
        """The card of a cause, whole, for the spotlight. It may have left the table, so go by its face."""
        return None

    def retell(self, events: Sequence[Event], viewer: int | None) -> Sequence[Text] | None:
        """The recap's sentences for all but the figures, where lists of what was played and moved would not do."""
        return None

    def suggest(self, view: V, decision: Decision, options: Sequence[Option]) -> Option | None:
        """Which of `options`, the ones that lie on the board, the cursor should start on, if any."""
        return advised if (advised := self.advise(view, decision)) in options else None

    def shorthands(self, view: V, decision: Decision, options: Sequence[Option]) -> Sequence[Shorthand]:
        """Those that take judgement, such as which card to pay with. `options` are all that the player is shown."""
        return ()

    def rebuilding(self, view: V, decision: Decision) -> Rebuilding | None:
        """The deck that `decision` is about, if it lets the player change theirs."""
        return None

    def caution(self, view: V, decision: Decision, option: Option) -> Text | None:
        """What a player would waste by choosing `option`, such as a ready hero. The table says so before it goes on."""
        return None

    def figures(self, view: V, events: Sequence[Event]) -> Sequence[Text]:
        """A few short lines for the ending, from the public events of the game or the match."""
        return common_figures(events)

    def seat_title(self, view: V, seat: int) -> Text | None:
        """What the game calls a seat all game long, such as its hero."""
        return None

    def challenge(self, state: S, options: Options) -> Challenge | None:
        """What a team is up against."""
        return None

    def challenges(self) -> Challenges | None:
        return None

    def habit_name(self, key: str) -> Text | None:
        """The name of what `Pacing.habit` stands for. None for a key that the game does not know."""
        return None

    def shortlist(self, view: V, decision: Decision) -> Sequence[Option]:
        """The options worth searching, with the advised one first. Options that read alike are one."""
        advised = self.advise(view, decision)
        distinct: dict[str, Option] = {}
        for option in (advised, *decision.options):
            distinct.setdefault(repr(option.label), option)
        return list(distinct.values())

    # A search's hooks get a state, but always a redeal's, so there is no secret in it.

    def read_hands(self, state: S, seat: int) -> None:
        """Tilt the hidden cards that a redeal gave the other seats towards what a player is likely to have kept."""
        return

    def play_out(self, state: S, decision: Decision, chance: Chance) -> Option:
        """How everyone is expected to play on. A game may do it faster than by way of a view."""
        return self.advise(self.view(state, eyes_of(decision.seat)), decision)

    def play_against(self, state: S, decision: Decision, chance: Chance) -> Option:
        """How a search expects the other seats to play on, if that is not as it would itself."""
        return self.play_out(state, decision, chance)

    def is_settled(self, state: S, last_turn: float) -> bool:
        """Whether a search has seen enough."""
        return state.turn > last_turn

    def appraise(self, state: S, seat: int) -> float:
        """From 0 (lost) to 1 (won)."""
        if (outcome := state.outcome) is None:
            return self.chance_of_winning(state, seat)
        return 0.5 if outcome.draw else float(seat in outcome.winners)

    def chance_of_winning(self, state: S, seat: int) -> float:
        """In a game that is not over, as a turn begins."""
        features = self.features(state, seat)
        return probability(network_of(self.name).log_odds(features)) if features else 0.5

    def features(self, state: S, seat: int) -> Features:
        """What `seat` can see as a turn begins, by name. A game that has any learns its win chance from them."""
        return {}

    def gauges(self, state: S, seat: int) -> Iterable[Gauge]:
        """What the coach gives its reasons in. They name no card that `seat` cannot see."""
        return ()

    def ready_kit(self, options: Options) -> Kit:
        """The kit for options that name only ready decks, by their keys."""
        if (collection := self.collection) is None:
            return Kit()
        decks = {**collection.ready, **({RANDOM: collection.random_deck} if collection.random_deck else {})}
        return Kit([decks[key] for key in deck_names(self.options, options)])


AnyRules = Rules[Any, Any]
