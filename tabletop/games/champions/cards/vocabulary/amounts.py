"""Numbers that depend on the game. They take `+`, `-`, `*` and `//`, and never go below 0."""

from tabletop.games.champions.parts.events import Damage
from tabletop.games.champions.printed import Stat
from tabletop.games.champions.rules.figures import figure, hit_points_left, unchanged
from tabletop.games.champions.rules.grammar import Amount, Condition, Measure, Number, Selector, Use, typical, value

_STAGE_NUMBERS = {"I": 1, "II": 2, "III": 3, "A": 1, "B": 2}


def current(stat: Stat) -> Measure:
    return Measure(lambda state, card: figure(state, card, stat))


def printed(stat: Stat) -> Measure:
    """Hit points per player count for all the players."""
    if stat is Stat.HIT_POINTS:
        return Measure(lambda state, card: unchanged(state, card, stat))
    return Measure(lambda state, card: card.printed.figures.get(stat, 0))


def icons(*types: str) -> Measure:
    """Its printed resources of those types."""
    return Measure(lambda state, card: sum(map(card.printed.resources.count, types)))


def counters_named(name: str) -> Measure:
    return Measure(lambda state, card: card.counters.get(name, 0))


ATK, THW, COST = current(Stat.ATTACK), current(Stat.THWART), printed(Stat.COST)
DAMAGE, THREAT = Measure(lambda state, card: card.damage), Measure(lambda state, card: card.threat)
COUNTERS, HIT_POINTS_LEFT = Measure(lambda state, card: card.own_counters), Measure(hit_points_left)


def count(cards: Selector) -> Number:
    return Number(lambda use: len(cards.find(use)))


def resource_types(cards: Selector) -> Number:
    return Number(lambda use: len({icon for card in cards.find(use) for icon in card.printed.resources}))


def card_types(cards: Selector) -> Number:
    return Number(lambda use: len({card.kind for card in cards.find(use)}))


def either(condition: Condition, if_so: Amount, if_not: Amount) -> Number:
    guess = (typical(if_so) + typical(if_not)) / 2
    return Number(lambda use: value(if_so if condition.holds(use) else if_not, use), guess, condition.kicker)


def _stage_number(use: Use) -> int:
    """MC-126."""
    villain = use.state.villain(use.seat)
    return 0 if villain is None else _STAGE_NUMBERS[(villain.printed.stage or "I").rstrip("12")]


def _excess(use: Use) -> int:
    """Of the damage that is answered, or else on the attack's own target (MC-116)."""
    if isinstance(use.event, Damage):
        return use.event.excess
    return 0 if (act := use.act) is None else sum(hit.excess for hit in act.hits if hit.target is act.target)


PER_PLAYER = Number(lambda use: len(use.state.players))
STAGE_NUMBER, EXCESS = Number(_stage_number), Number(_excess)
FACE_DOWN = Number(lambda use: len(use.state.players[use.seat].dealt), typical=1)
"""The encounter cards that you have been dealt, and have yet to reveal (MC-139)."""
X = Number(lambda use: use.x)
"""How many resources or cards the cost took."""
THAT_MUCH = Number(lambda use: use.done)
"""How much the step before did."""
ALL_OF_IT = Number(lambda use: use.event.amount, typical=3.5)
"""The amount of the event that the ability answers."""
DEALT = Number(lambda use: sum(one.amount for one in (use.act, *use.act.others)) if use.act else 0)
"""The damage that the attack dealt, or the threat that the scheme placed or the thwart removed."""


def dealt_to(whom: Selector) -> Number:
    """The damage that the attack dealt them, by overkill too, whether or not it was prevented (MC-37)."""
    return Number(
        lambda use: sum(hit.dealt for hit in (use.act.hits if use.act else ()) if whom.matches(use, hit.target))
    )


def taken_by(whom: Selector) -> Number:
    """The damage that they took from the attack."""
    return Number(
        lambda use: sum(hit.amount for hit in (use.act.hits if use.act else ()) if whom.matches(use, hit.target))
    )
