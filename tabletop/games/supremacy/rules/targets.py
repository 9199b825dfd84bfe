"""What each roll needs, and what is added to it. The dice and the odds shown both come from here."""

from tabletop.games.supremacy.board.army import ARMIES, SKILL, Soldier, army_of, number_of, numbered
from tabletop.games.supremacy.board.dice import Contest, ContestOdds, Feat, Trial, odds_of_contest
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, ROW, Hex, columns_out, depth, distance, distances, row
from tabletop.games.supremacy.board.position import Position

_PIECES = OURS.set_pieces
_DOMINES = {numbered(army, OURS.army.domine) for army in (0, 1)}
_ATTACKERS_EDGE = {"scrum": _PIECES.scrum_edge, "oppo": _PIECES.oppo_edge}
_PENALTY_MARGINS = {"ruck": _PIECES.ruck_margin, "scrum": _PIECES.scrum_margin}
_CONTEST_CARDS = {"ruck": "testudo", "scrum": "phalanx", "oppo": "siege-tower"}


def pass_trial(position: Position, passer: Soldier, to: Hex, start: Hex | None = None) -> Trial:
    """SU-17: from where the passer stands, or from `start`."""
    army, start = army_of(passer), position.at[passer] if start is None else start
    needs = position.numbers.targets
    target = needs.short_pass if distance(start, to) <= 1 else needs.long_pass
    target += needs.per_opponent * sum(len(position.onside(1 - army, hex)) for hex in {start, to})
    retry = number_of(passer) == OURS.army.magister and not position.magister_spent
    return Trial("pass", passer, _handling(position, passer), target, retry=retry)


def kick_trial(position: Position, kicker: Soldier) -> Trial:
    """SU-18."""
    return Trial("kick", kicker, _kicking(position, kicker), position.numbers.targets.kick)


def take_trial(position: Position, taker: Soldier) -> Trial:
    """SU-19: for the ball where it lies."""
    if position.kicked:
        return chase_trial(position, taker, position.ball)
    return Trial("take", taker, _handling(position, taker), position.numbers.targets.ground)


def chase_trial(position: Position, chaser: Soldier, hex: Hex) -> Trial:
    """SU-19: for a kick of its own army's, which the opponents in that hex and next to it contest."""
    away, unable = distances(hex), (*position.fallen, *position.offside)
    rivals = sum(away[position.at[other]] <= 1 and other not in unable for other in ARMIES[1 - army_of(chaser)])
    needs = position.numbers.targets
    target = needs.own_kick + needs.per_rival * rivals + (0 if columns_out(army_of(chaser), hex) else needs.in_goal)
    return Trial("take", chaser, _handling(position, chaser), target)


def catch_trial(position: Position, army: int, hex: Hex) -> Trial | None:
    """SU-19: for whoever of that army would try to catch a kick there."""
    catcher = max(position.onside(army, hex), key=SKILL.__getitem__, default=None)
    return None if catcher is None else Trial("catch", catcher, SKILL[catcher], position.numbers.targets.air)


def sidestep_trial(position: Position, carrier: Soldier) -> Trial:
    """For the tackle that is being made."""
    needs = position.numbers.targets
    return Trial("sidestep", carrier, SKILL[carrier], needs.sidestep + needs.per_tackler * (len(position.tackling) - 1))


def goal_trial(position: Position, feat: Feat, kicker: Soldier, spot: Hex) -> Trial:
    """SU-20."""
    army, goal = army_of(kicker), position.numbers.goal
    target = goal.target + columns_out(army, spot) + abs(row(spot) - CENTRE) // ROW
    target += goal.drop_extra if feat == "drop" else goal.reward_extra if feat == "reward" else 0
    return Trial(feat, kicker, _kicking(position, kicker) + position.modifier(army, "true-aim"), target)


def place_kick_trial(position: Position, feat: Feat) -> Trial:
    """A Reward or a penalty, which Accurate takes from where the ball lies."""
    return goal_trial(position, feat, numbered(position.attacker, OURS.army.accurate), position.ball)


def contest_bonus(position: Position, contest: Contest, army: int) -> int:
    """SU-25, SU-27, SU-28. The attacker is the army that was tackled, or that was awarded it."""
    bonus = position.modifier(army, _CONTEST_CARDS[contest])
    if army == position.attacker and contest == "ruck":
        bonus += ruck_edge(unpassed=position.unpassed)
    elif army == position.attacker:
        bonus += OURS.release_1.oppo_edge if position.release_1 and contest == "oppo" else _ATTACKERS_EDGE[contest]
    elif contest == "ruck" and not position.release_1:
        bonus += last_ditch(army, position.ball)
    return bonus + (ruck_bonus(position.standing(army, position.ball)) if contest == "ruck" else 0)


def ruck_edge(*, unpassed: bool) -> int:
    """SU-25: what the attacker adds to a ruck, besides its soldiers."""
    return 0 if unpassed else _PIECES.ruck_edge


def last_ditch(defenders: int, hex: Hex) -> int:
    """SU-25: what an army adds to a ruck there for being close to its own in-goal."""
    return _PIECES.ruck_edge if depth(defenders, hex) <= _PIECES.last_columns else 0


def contest_edge(position: Position, contest: Contest) -> int:
    """How much more the attacker adds than the defender."""
    return contest_bonus(position, contest, position.attacker) - contest_bonus(position, contest, 1 - position.attacker)


def penalty_margin(position: Position, contest: Contest, army: int) -> int | None:
    """SU-29: by how much the army must lose to concede a penalty. Defenders who leave a ruck alone run no such risk."""
    stays_out = contest == "ruck" and army != position.attacker and not position.standing(army, position.ball)
    return None if stays_out or position.release_1 else _PENALTY_MARGINS.get(contest)


def can_stick(position: Position, contest: Contest) -> bool:
    """SU-25: whether totals that are too close lead to a scrum."""
    return contest == "ruck" and not position.release_1


def attackers_odds(position: Position, contest: Contest) -> ContestOdds:
    margins = (penalty_margin(position, contest, army) for army in (position.attacker, 1 - position.attacker))
    return odds_of_contest(contest_edge(position, contest), *margins, can_stick=can_stick(position, contest))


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
