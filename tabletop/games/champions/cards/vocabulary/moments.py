"""When an interrupt or a response may be used. `ATTACKED(MINION, by=THIS)` is "after this attacks a minion"."""

from dataclasses import dataclass

from tabletop.games.champions.cards.vocabulary.selectors import MINION, THIS
from tabletop.games.champions.parts.events import Act, Activation
from tabletop.games.champions.rules import triggers
from tabletop.games.champions.rules.grammar import Condition, Selector, Use
from tabletop.games.champions.rules.triggers import Trigger


@dataclass(frozen=True)
class Moment:
    """`|` joins two, before they are narrowed. `rules/triggers.py` says what the target and the actor of each are."""

    triggers: tuple[Trigger, ...]
    condition: Condition | None = None

    def __call__(self, target: Selector | None = None, *, by: Selector | None = None) -> "Moment":
        def holds(use: Use) -> bool:
            event = use.event
            if target is not None and (event.target is None or not target.matches(use, event.target)):
                return False
            return by is None or (event.actor is not None and by.matches(use, event.actor))

        return self.narrowed(Condition(holds))

    def narrowed(self, condition: Condition | None) -> "Moment":
        both = self.condition & condition if self.condition and condition else self.condition or condition
        return Moment(self.triggers, both)

    def __or__(self, other: "Moment") -> "Moment":
        assert self.condition is None and other.condition is None
        return Moment(self.triggers + other.triggers)


def _at(trigger: Trigger) -> Moment:
    return Moment((trigger,))


# Those that end in -ING or begin with WOULD are for interrupts.
WOULD_ATTACK, ATTACKING, ATTACKED = _at(triggers.WOULD_ATTACK), _at(triggers.ATTACKING), _at(triggers.ATTACKED)
WOULD_SCHEME, SCHEMING, SCHEMED = _at(triggers.WOULD_SCHEME), _at(triggers.SCHEMING), _at(triggers.SCHEMED)
THWARTING, THWARTED, DEFENDING = _at(triggers.THWARTING), _at(triggers.THWARTED), _at(triggers.DEFENDING)
ACTIVATING, ACTIVATED = ATTACKING | SCHEMING, ATTACKED | SCHEMED
BOOST_TURNED, WOULD_COUNT, COUNTING = _at(triggers.BOOST_TURNED), _at(triggers.WOULD_COUNT), _at(triggers.COUNTING)

WOULD_BE_DEALT, WOULD_TAKE, DAMAGED = _at(triggers.WOULD_BE_DEALT), _at(triggers.WOULD_TAKE), _at(triggers.DAMAGED)
WOULD_BE_DEFEATED, WHEN_DEFEATED = _at(triggers.WOULD_BE_DEFEATED), _at(triggers.WHEN_DEFEATED)
DEFEATED, EXCEEDING, DAMAGE_DEALT = _at(triggers.DEFEATED), _at(triggers.EXCEEDING), _at(triggers.DAMAGE_DEALT)

WOULD_PLACE, PLACED, THREAT_REMOVED = _at(triggers.WOULD_PLACE), _at(triggers.PLACED), _at(triggers.THREAT_REMOVED)
ESCALATED, COMPLETED = _at(triggers.ESCALATED), _at(triggers.COMPLETED)

REVEALING, SURGING = _at(triggers.REVEALING), _at(triggers.SURGING)
PLAYING, PLAYED, RESOLVED = _at(triggers.PLAYING), _at(triggers.PLAYED), _at(triggers.RESOLVED)
ENTERED, COUNTERS_REMOVED = _at(triggers.ENTERED), _at(triggers.COUNTERS_REMOVED)
WOULD_READY = _at(triggers.WOULD_READY)
READIED, SPENT = _at(triggers.READIED), _at(triggers.SPENT)
ENGAGED = (ENTERED | _at(triggers.MOVED))(MINION)

COLLECTED = _at(triggers.COLLECTED)
CHANGED_FORM, RECOVERED = _at(triggers.CHANGED_FORM), _at(triggers.RECOVERED)
TURN_BEGINS, TURN_ENDS = _at(triggers.TURN_BEGINS), _at(triggers.TURN_ENDS)
SETUP, VILLAIN_PHASE_BEGINS = _at(triggers.SETUP), _at(triggers.VILLAIN_PHASE_BEGINS)
PHASE_ENDS, ROUND_ENDS = _at(triggers.PHASE_ENDS), _at(triggers.ROUND_ENDS)


def used_a_basic_power(who: Selector) -> Moment:
    """That character has attacked, thwarted or, if it is a hero, defended by exhausting."""

    def holds(use: Use) -> bool:
        act = use.event
        if isinstance(act, Activation):
            return act.basic_defense and who.matches(use, act.target)
        return isinstance(act, Act) and act.basic and who.matches(use, act.actor)

    return (ATTACKED | THWARTED).narrowed(Condition(holds))


USED_A_BASIC_POWER = used_a_basic_power(THIS)
