"""She-Hulk, her obligation and Titania."""

from tabletop.games.champions.cards.vocabulary import *

optional("01019a", CHANGED_FORM, deals(2), when=it_is_this, name="lift")


@optional("01019b", WOULD_PLACE, Effect(Does.PREVENT_THREAT, 1), cost=ONCE_A_ROUND, name="object")
async def i_object(use: Use[ThreatPlacement]) -> None:
    use.event.amount -= 1
    use.event.cancelled = not use.event.amount
    use.state.tell(text("champions.log.avert", n=1))


@action("01020", Effect(Does.SITUATIONAL), name="return")
async def hellcat(use: Use[None]) -> None:
    to_hand(use.state, use.card)


_GAMMA_SLAM = attacks(lambda use: min(use.you.damage, 15))
action("01021", _GAMMA_SLAM, HERO, when=lambda use: use.amount > 0 or is_stopped(use, _GAMMA_SLAM))
# Ground Stomp
action("01022", deals_to_each_enemy(1), HERO, when=an_enemy_can_be_damaged)
# Legal Practice
action("01023", thwarts(lambda use: use.discarded or 1), ALTER_EGO, Cost(discard_up_to=5))
# One-Two Punch
optional("01024", ATTACKED, readies(), when=lambda use: use.event.basic and use.event.attacker is use.you)


@action("01025", Effect(Does.SITUATIONAL))
async def split_personality(use: Use[None]) -> None:
    await change_form(use.state, use.seat)
    draw(use.state, use.seat, use.you.printed.figures[Stat.HAND_SIZE] - len(use.state.players[use.seat].hand))


# Superhuman Law Division
action("01026", removes_threat(2), ALTER_EGO, Cost(exhaust=True, spend=MENTAL))


# Focused Rage. A tough hero cannot pay (MC-35).
_TAKE_ONE = Cost(exhaust=True, other=lambda use: deal_to(use, [use.you], 1))
_RAGE = draws(1)._replace(does=Does.SITUATIONAL)
action("01027", _RAGE, HERO, _TAKE_ONE, lambda use: Status.TOUGH not in use.you.statuses)

gives("01028", Stat.ATTACK, your_hero, 2)


def _can_stun(use: Use[PlayerAttack]) -> bool:
    """Superhuman Strength stays in play unless it has an enemy to stun (MC-47)."""
    enemy = use.event.target
    return use.event.attacker is use.you and use.state.has(enemy) and Status.STUNNED not in enemy.statuses


@forced("01028", ATTACKED, _can_stun)
async def superhuman_strength(use: Use[PlayerAttack]) -> None:
    await discard_from_play(use.state, use.this)
    give_status(use.state, use.event.target, Status.STUNNED)


@obligation("01160")
def legal_work(use: Use[Reveal]) -> Choice:
    async def run() -> None:
        accelerate(use.state)

    return choice("accelerate", Does.SETBACK, LARGE_SETBACK, run)


# Personal Challenge
revealed("01161")(more_threat_per_player)
# Titania
gives("01162", Stat.ATTACK, itself, hit_points_left)
# Genetically Enhanced
card("01163", host=largest_minion(), surges_unattached=True)
gives("01163", Stat.HIT_POINTS, its_host, 3)


@revealed("01164")
async def titanias_fury(use: Use[Reveal]) -> None:
    titania = next(iter(use.state.copies("01162")), None)
    if titania is None or not use.is_hero or await enemy_attack(use.state, titania, use.seat) is None:
        use.event.surge = True
        if titania is not None:
            heal(use.state, titania, titania.damage)


@boost("01164")
async def titanias_fury_boost(use: Use[Activation]) -> None:
    deal_boost(use.state, use.event)
