"""What each roll needs, and what is added to it. The dice and the odds shown both come from here."""

from tabletop.games.supremacy.board.army import SKILL, Soldier, army_of, number_of, numbered
from tabletop.games.supremacy.board.dice import Contest, Feat, Trial
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, ROW, Hex, columns_out, distance, row
from tabletop.games.supremacy.board.position import Position

_TARGETS, _PIECES = OURS.targets, OURS.set_pieces
_DOMINES = {numbered(army, OURS.army.domine) for army in (0, 1)}
_ATTACKERS_EDGE = {"ruck": _PIECES.ruck_edge, "scrum": _PIECES.scrum_edge, "oppo": _PIECES.oppo_edge}
_CONTEST_CARDS = {"ruck": "testudo", "scrum": "phalanx", "oppo": "siege-tower"}


def pass_trial(position: Position, passer: Soldier, to: Hex) -> Trial:
    """SU-17."""
    army, start = army_of(passer), position.at[passer]
    target = _TARGETS.short_pass if distance(start, to) <= 1 else _TARGETS.long_pass
    target += _TARGETS.per_opponent * sum(len(position.onside(1 - army, hex)) for hex in {start, to})
    retry = number_of(passer) == OURS.army.magister and not position.magister_spent
    return Trial("pass", passer, _handling(position, passer), target, retry=retry)


def kick_trial(position: Position, kicker: Soldier) -> Trial:
    """SU-18."""
    return Trial("kick", kicker, _kicking(position, kicker), _TARGETS.kick)


def take_trial(position: Position, taker: Soldier, *, own_kick: bool) -> Trial:
    """SU-19."""
    return Trial("take", taker, _handling(position, taker), _TARGETS.air if own_kick else _TARGETS.ground)


def catch_trial(position: Position, army: int, hex: Hex) -> Trial | None:
    """SU-19: for whoever of that army would try to catch a kick there."""
    catcher = max(position.onside(army, hex), key=SKILL.__getitem__, default=None)
    return None if catcher is None else Trial("catch", catcher, SKILL[catcher], _TARGETS.air)


def sidestep_trial(carrier: Soldier) -> Trial:
    return Trial("sidestep", carrier, SKILL[carrier], _TARGETS.sidestep)


def goal_trial(position: Position, feat: Feat, kicker: Soldier, spot: Hex) -> Trial:
    """SU-20."""
    army = army_of(kicker)
    target = OURS.goal.target + columns_out(army, spot) + abs(row(spot) - CENTRE) // ROW
    target += OURS.goal.drop_extra if feat == "drop" else 0
    return Trial(feat, kicker, _kicking(position, kicker) + position.modifier(army, "true-aim"), target)


def place_kick_trial(position: Position, feat: Feat) -> Trial:
    """A Reward or a penalty, which Accurate takes from where the ball lies."""
    return goal_trial(position, feat, numbered(position.attacker, OURS.army.accurate), position.ball)


def contest_bonus(position: Position, contest: Contest, army: int) -> int:
    """SU-25, SU-27, SU-28. The attacker is the army that was tackled, or that was awarded it."""
    bonus = position.modifier(army, _CONTEST_CARDS[contest])
    bonus += _ATTACKERS_EDGE[contest] if army == position.attacker else 0
    return bonus + (ruck_bonus(position.standing(army, position.ball)) if contest == "ruck" else 0)


def contest_edge(position: Position, contest: Contest) -> int:
    """How much more the attacker adds than the defender."""
    return contest_bonus(position, contest, position.attacker) - contest_bonus(position, contest, 1 - position.attacker)


def ruck_bonus(soldiers: list[Soldier]) -> int:
    """SU-5, SU-25: what these soldiers of one army add to a ruck."""
    heads = len(soldiers) + (0 if _DOMINES.isdisjoint(soldiers) else OURS.army.domine_counts - 1)
    return min(heads * _PIECES.per_rucker, _PIECES.most_from_ruckers)


def _skill(position: Position, soldier: Soldier) -> int:
    return SKILL[soldier] - position.modifier(1 - army_of(soldier), "war-cry")


def _handling(position: Position, soldier: Soldier) -> int:
    return _skill(position, soldier) + position.modifier(army_of(soldier), "safe-hands")


def _kicking(position: Position, soldier: Soldier) -> int:
    return _skill(position, soldier) + (OURS.army.accurate_bonus if number_of(soldier) == OURS.army.accurate else 0)
