"""A decision: one seat picking one of a list of options. The rules `await` it and get the option back."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tabletop.engine.events import Subject
from tabletop.engine.text import Text


class Role(Enum):
    ACT = auto()
    PICK = auto()
    """One of a series. The table can untick it, along with whatever was asked about it."""
    DONE = auto()
    """Confirms a series."""
    PASS = auto()
    """Declines to act, and confirms nothing. It is the only kind that the table answers for a player."""


@dataclass(slots=True)
class Option:
    id: str
    label: Text
    about: Subject | None = None
    """Where it is chosen on the table. With nothing here, it is a button."""
    role: Role = Role.ACT
    secret: bool = False
    """It comes from the hand, so it is shown only once that is uncovered."""

    @property
    def verb(self) -> str:
        """An id is `verb` or `verb:what`."""
        return self.id.partition(":")[0]

    @property
    def card(self) -> int:
        """The card that it is about."""
        if not isinstance(self.about, int):
            raise TypeError("the option is not about a card")
        return self.about


STANDING_PASS = Option("pass:all", Text("app.table.standing-pass"), None, Role.PASS)
"""Stands for passing until the turn ends, when the rules are asked for a caution. No decision offers it."""


@dataclass(slots=True)
class Shorthand(Option):
    """One command for several of a seat's choices, which a table offers beside the options and plays as one move.

    It may be about the same thing as an option. Enter then takes the option, and another key the shorthand.
    """

    _: KW_ONLY
    steps: Sequence[str]
    """The options' ids, in order. The table passes as far as each, as it does for a shortcut."""
    brief: Text | None = None
    """For its button, where the board shows what this leaves out of the label."""
    then_passes: bool = False
    """It ends with a standing pass."""
    until_answered: bool = False
    """That pass lapses when another seat makes a play."""
    unbroken: bool = False
    """The table passes for nobody, and drops the other steps at the first decision that does not offer the next."""
    review: "Callable[[], Decision] | None" = field(default=None, compare=False)
    """A question that the table puts first, and that the rules never see, to look the steps over and change them.

    Its options are shorthands too, and one with no review, as the first is, is played. Its draft is the way back.
    """


class Refusal(NamedTuple):
    """Why something cannot be chosen. The function that rules an option out returns one."""

    reason: Text
    rule: str


Objection = Callable[[Subject], Refusal | None]
"""Says why something cannot be chosen, or gives None if it can."""
CardObjection = Callable[[int], Refusal | None]


def about_cards(objection: CardObjection) -> Objection:
    """A decision's objection, from one that only knows about cards."""
    return lambda subject: objection(subject) if isinstance(subject, int) else None


class Pacing(NamedTuple):
    """How a table with people at it should put a decision. The rules, the bots and scripts play the same without it."""

    stop: str | None = None
    """The stop that a player must have set to be asked. With nothing here, they always are."""
    idle: bool = False
    """Public facts show that the seat can only pass."""
    attacked: bool = False
    """The seat is under attack, which ends a standing pass."""
    needs_hand: bool = False
    """The seat will want its hand before anything else, so the screen names the player and asks them to uncover it."""
    habit: str | None = None
    """For a decision that offers one thing or a pass: the key under which a player may settle it, always or never."""
    always_unless: str | None = None
    """For such an offer that only helps: the stop that a player must have set for it not to count as always."""
    ahead: Callable[[], Sequence[Option]] | None = None
    """Options that the seat will have later this turn if everyone passes, which the table offers as shortcuts."""
    settles: str | None = None
    """The stop of the seat's later question whose options are `ahead`. To pass here, or take one, answers that too."""
    shorthands: Callable[[], Sequence[Shorthand]] | None = None
    foregone: bool = False
    """The table takes the first option: public facts show that nothing hangs on it, or a half-made move has one way."""
    timed_pause: bool = False
    """The decision only gives the players time to see what has happened, and the table goes on by itself."""
    shared_pause: bool = False
    """The decision is the whole table's, if only to look before play goes on, and any person at it may answer."""
    ends_game: bool = False
    """For a shared pause: a game of the match is over, and its ending is shown."""


ALWAYS_ASKED = Pacing()
NEEDS_HAND = Pacing(needs_hand=True)
ATTACKED = Pacing(attacked=True)
FOREGONE = Pacing(foregone=True)


@dataclass(slots=True)
class Decision:
    seat: int
    kind: str
    """The game's own word for what is asked, for its bots and its screen."""
    prompt: Text
    options: Sequence[Option]
    rule: str
    objection: Objection | None = None
    """Says why something has no option."""
    follows: bool = False
    """It carries on a half-made move: nothing has been paid or shown yet, and the seat may still back out."""
    draft: tuple[Option, ...] = ()
    """The choices so far of the half-made move that it carries on. The engine fills it in."""
    secret: bool = False
    """Even the prompt and the draft are for this seat alone."""
    sealed: bool = False
    """The other seats never learn which option was chosen."""
    pacing: Pacing = ALWAYS_ASKED

    def __await__(self) -> Generator["Decision", Option, Option]:
        return (yield self)

    def option(self, id: str) -> Option | None:
        for option in self.options:
            if option.id == id:
                return option
        return None

    @property
    def passing(self) -> Option | None:
        return next((option for option in self.options if option.role is Role.PASS), None)

    @property
    def picks(self) -> list[Option]:
        return [option for option in self.draft if option.role is Role.PICK]


def named_by(words: str, options: Sequence[Option]) -> Option | None:
    """The option whose id is `words` or else, the first that starts with them as far as a `:` or a `.`."""
    named = [option for option in options if f"{option.id}:".startswith((f"{words}:", f"{words}."))]
    return min(named, key=lambda option: option.id != words, default=None)


async def series(ask: Callable[[list[Option]], Decision]) -> list[Option]:
    """Ask for picks, one by one, until the seat is done or passes. `ask` is given the picks so far."""
    picks: list[Option] = []
    while True:
        decision = ask(picks)
        decision.follows |= bool(picks)
        option = await decision
        if option.role is not Role.PICK:
            return picks
        picks.append(option)
