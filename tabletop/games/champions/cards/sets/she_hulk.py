"""She-Hulk, her obligation and Titania."""

from tabletop.engine.text import text
from tabletop.games.champions.cards.encounter_effects import (
    Choice,
    choice,
    more_threat_per_player,
    obligation,
    toughest_minion,
)
from tabletop.games.champions.cards.player_effects import (
    an_enemy_can_be_damaged,
    damage,
    draws,
    hit,
    hit_each_enemy,
    it_is_this,
    readies,
    relieve,
    strike,
    thwart,
)
from tabletop.games.champions.printed import MENTAL, Stat
from tabletop.games.champions.rules import enemies, statuses
from tabletop.games.champions.rules.abilities import (
    ALTER_EGO,
    ATTACKED,
    CHANGED_FORM,
    HERO,
    ONCE_A_ROUND,
    WOULD_PLACE,
    AnyUse,
    Cost,
    Effect,
    Use,
    action,
    boost,
    card,
    forced,
    gives,
    its_host,
    itself,
    optional,
    revealed,
    your_hero,
)
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.events import Placing, Reveal, Strike
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.piles import accelerate, draw, to_hand
from tabletop.games.champions.rules.powers import change_form
from tabletop.games.champions.rules.statuses import give
from tabletop.games.champions.rules.using import is_stopped
from tabletop.games.champions.state import Activation
from tabletop.games.champions.terms import Does, Status

optional("01019a", CHANGED_FORM, hit(2), when=it_is_this, name="lift")


@optional("01019b", WOULD_PLACE, Effect(Does.AVERT, 1), cost=ONCE_A_ROUND, name="object")
async def i_object(use: Use[Placing]) -> None:
    use.event.amount -= 1
    use.event.over = not use.event.amount
    use.state.tell(text("champions.log.avert", n=1))


@action("01020", Effect(Does.TRADE), name="return")
async def hellcat(use: Use[None]) -> None:
    to_hand(use.state, use.card)


_GAMMA_SLAM = strike(lambda use: min(use.you.damage, 15))
action("01021", _GAMMA_SLAM, HERO, when=lambda use: use.amount > 0 or is_stopped(use, _GAMMA_SLAM))
card("01021", worth=5)
# Ground Stomp
action("01022", hit_each_enemy(1), HERO, when=an_enemy_can_be_damaged)
card("01022", worth=2)
# Legal Practice
action("01023", thwart(lambda use: use.discarded or 1), ALTER_EGO, Cost(cards=5))
card("01023", worth=2)
# One-Two Punch
optional("01024", ATTACKED, readies(), when=lambda use: use.event.basic and use.event.attacker is use.you)


@action("01025", Effect(Does.TRADE))
async def split_personality(use: Use[None]) -> None:
    await change_form(use.state, use.seat)
    draw(use.state, use.seat, use.you.printed.figures[Stat.HAND_SIZE] - len(use.state.players[use.seat].hand))


# Superhuman Law Division
action("01026", relieve(2), ALTER_EGO, Cost(exhaust=True, spend=MENTAL))


async def _take_one(use: AnyUse) -> None:
    await damage(use, [use.you], 1)


# Focused Rage. A tough hero cannot pay (MC-35).
_RAGE = draws(1)._replace(does=Does.TRADE)
action("01027", _RAGE, HERO, Cost(exhaust=True, other=_take_one), lambda use: Status.TOUGH not in use.you.statuses)
card("01027", worth=2)

gives("01028", Stat.ATTACK, your_hero, 2)


def _can_stun(use: Use[Strike]) -> bool:
    """MC-47."""
    enemy = use.event.target
    return use.event.attacker is use.you and use.state.has(enemy) and Status.STUNNED not in enemy.statuses


@forced("01028", ATTACKED, _can_stun)
async def superhuman_strength(use: Use[Strike]) -> None:
    await discard_from_play(use.state, use.this)
    give(use.state, use.event.target, Status.STUNNED)


@obligation("01160")
def legal_work(use: Use[Reveal]) -> Choice:
    async def run() -> None:
        accelerate(use.state)

    return choice("accelerate", Does.SETBACK, 5, run)


# Personal Challenge
revealed("01161")(more_threat_per_player)
# Titania
gives("01162", Stat.ATTACK, itself, hit_points_left)
# Genetically Enhanced
card("01163", host=toughest_minion(), surges_unattached=True)
gives("01163", Stat.HIT_POINTS, its_host, 3)


@revealed("01164")
async def titanias_fury(use: Use[Reveal]) -> None:
    titania = next(iter(use.state.copies("01162")), None)
    if titania is None or not use.is_hero or await enemies.attack(use.state, titania, use.seat) is None:
        use.event.surge = True
        if titania is not None:
            statuses.heal(use.state, titania, titania.damage)


@boost("01164")
async def titanias_fury_boost(use: Use[Activation]) -> None:
    enemies.deal_boost(use.state, use.event)
