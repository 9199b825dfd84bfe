"""What abilities can interrupt and respond to (MC-29), and what is under way within a step."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tabletop.engine.events import Cause
from tabletop.engine.text import Text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Keyword, Printed, Stat
from tabletop.games.champions.terms import Sum


@dataclass(slots=True, eq=False)
class GameEvent:
    """Every event has the same roles, so that one set of selectors serves them all."""

    target: Piece | None = None
    """The card that it happens to."""
    actor: Piece | None = None
    """The card that does it. An identity acts for its events and upgrades (MC-33)."""
    amount: int = 0
    seat: int | None = None
    """The player whom it concerns, whom an encounter card that answers it means by "you"."""
    during: "Act | None" = None
    """The attack, thwart or scheme that it is a part of."""
    cancelled: bool = False
    """It was replaced, cancelled or wholly prevented."""


NO_EVENT = GameEvent()
"""For an Action or a constant ability, which answer nothing."""


@dataclass(slots=True, eq=False)
class Damage(GameEvent):
    """Its amount is what is still on its way and, in the end, what was taken."""

    target: Piece = field()
    card: Printed | None = None
    """The card whose text or power deals it."""
    ignores_tough: bool = False
    is_a_payment: bool = False
    """It pays for a resource, which preventing it would forfeit (MC-35). So nothing is offered that would."""
    consequence_of: "Act | None" = None
    """For an ally's consequential damage, its attack or thwart."""
    dealt: int = 0
    """Damage that is prevented has still been dealt (MC-37)."""
    excess: int = 0
    defeated: bool = False


@dataclass(slots=True, eq=False)
class Act(GameEvent):
    """An attack, a thwart or a scheme. Its amount is the damage or threat that came of it."""

    target: Piece = field()
    actor: Piece = field()
    power: Stat = field(kw_only=True)
    basic: bool = False
    card: Printed | None = None
    """The card whose ability it is, if it is not a basic power."""
    stand_in: Stat | None = None
    """Another power that is used in its place, with its own consequential damage (MC-151)."""
    bonus: int = 0
    """What is added to the actor's power, this once."""
    keywords: set[Keyword] = field(default_factory=set)
    is_parried: bool = False
    """All its damage to its target is prevented."""
    hits: list[Damage] = field(default_factory=list)
    has_consequences: bool = True
    """An ally takes its consequential damage after it."""
    cleared: bool = False
    """It has removed the last threat from its scheme."""
    delayed: list["DelayedEffect"] = field(default_factory=list)
    others: tuple["Act", ...] = ()
    """The rest of the basic power that it began, if that was divided (MC-117)."""

    @property
    def is_attack(self) -> bool:
        return self.power is Stat.ATTACK


DelayedEffect = Callable[[Act], Awaitable[object]]
"""It resolves when the act ends."""


@dataclass(slots=True, eq=False)
class Boost(GameEvent):
    """A boost card that has been turned up. Its amount is its icons."""

    target: Piece = field()
    icons_cancelled: bool = False
    ability_cancelled: bool = False


@dataclass(slots=True, eq=False)
class Activation(Act):
    """An enemy's attack or scheme."""

    seat: int = field(kw_only=True)
    """The player whom it is against now, which a defender can change (MC-33)."""
    first_seat: int = field(kw_only=True)
    """The player whom it began against."""
    cause: Cause | None = None
    """What it is put down to, however long it waits."""
    defended: bool = False
    basic_defense: bool = False
    """The hero exhausted to defend, so its DEF counts."""
    also_attacked: list[int] = field(default_factory=list)
    is_boosted: bool = True
    extra_boosts: int | None = 0
    """How many more than usual it is to be dealt. None once it has been dealt them."""
    face_down_boosts: list[int] = field(default_factory=list)
    boosts: list[Boost] = field(default_factory=list)
    reduction: int = 0
    sum: Sum | None = None
    """It is fixed once the damage or threat is on its way."""
    done: bool = False


@dataclass(slots=True, eq=False)
class Reveal(GameEvent):
    target: Piece = field()
    seat: int = field(kw_only=True)
    from_deck: bool = False
    text_cancelled: bool = False
    """Its When Revealed effects are cancelled."""
    surges: bool = False
    arrivals: list[Piece] = field(default_factory=list)
    """The cards that it brought into play. Responses to them wait until it is over (MC-22)."""


@dataclass(slots=True, eq=False)
class Play(GameEvent):
    """A card being played, or entering play by being played. Its amount is the price that was paid."""

    target: Piece = field()
    paid: str = ""
    more_damage: int = 0
    more_threat: int = 0
    """What an event adds to each amount of damage that it deals, and of threat that it removes (MC-118)."""


@dataclass(slots=True)
class Underway:
    """Replaying the step rebuilds all this, so it is never saved."""

    announcement: Text | None = None
    """The last line of the log, until the players have had time to see it."""
    showing: int | None = None
    """The card that has just been turned up."""
    activations: list[Activation] = field(default_factory=list)
    waiting: list[Activation] | None = None
    """The activations that have been caused during another (MC-121). None while there is no other."""
    falling: list[Piece] = field(default_factory=list)
    """The cards that are being defeated or completed. Nothing that happens meanwhile does that to them again."""
    collected: list[int] = field(default_factory=list)
    """The cards that have gone from play to The Collection, until that has been answered."""
    alone: int | None = None
    """The player who is resolving a card with peril (MC-109)."""
