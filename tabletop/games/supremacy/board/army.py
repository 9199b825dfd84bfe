"""SU-4, SU-5: the soldiers."""

from tabletop.engine.text import player, text
from tabletop.games.supremacy.board.numbers import ARMY_SIZE, OURS

Soldier = int
"""0 to 14 are army 0's, in the order of their numbers, and 15 to 29 are army 1's."""

SOLDIERS = range(2 * ARMY_SIZE)
ARMIES = (SOLDIERS[:ARMY_SIZE], SOLDIERS[ARMY_SIZE:])
SCRUM_HALF, FULL_BACK = 9, 15
TITLES = {OURS.army.magister: "magister", OURS.army.accurate: "accurate", OURS.army.domine: "domine"}

MOVE, SKILL = OURS.army.move * 2, OURS.army.skill * 2


def army_of(soldier: Soldier) -> int:
    return soldier // ARMY_SIZE


def number_of(soldier: Soldier) -> int:
    return soldier % ARMY_SIZE + 1


def numbered(army: int, number: int) -> Soldier:
    return army * ARMY_SIZE + number - 1


def can_kick(soldier: Soldier) -> bool:
    return number_of(soldier) in OURS.army.kickers


def is_forward(soldier: Soldier) -> bool:
    return number_of(soldier) <= OURS.army.forwards


NAMES = tuple(text("supremacy.soldier.name", player=player(army_of(each)), number=number_of(each)) for each in SOLDIERS)
SUBJECTS = tuple(f"soldier:{army_of(soldier)}.{number_of(soldier)}" for soldier in SOLDIERS)
"""What stands for each soldier on the table."""
BY_SUBJECT: dict[object, Soldier] = {subject: soldier for soldier, subject in enumerate(SUBJECTS)}
