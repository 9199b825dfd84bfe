"""SU-15, SU-16: making a roll, with its re-roll and whatever the gods add."""

from tabletop.engine.decision import Role
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, army_of
from tabletop.games.supremacy.board.dice import AT_GOAL, Contest, Omen, Roll, Trial, succeeds, wins_contest
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import button
from tabletop.games.supremacy.rules.targets import contest_bonus, contest_edge
from tabletop.games.supremacy.rules.telling import by_feat
from tabletop.games.supremacy.state import Match


async def attempt(state: Match, trial: Trial) -> bool:
    """A failure may be rolled again once: by Magister, or for a Second chance in the army's own turn.

    A kick at goal is rolled only once.
    """
    if _roll(state, trial):
        return True
    if trial.retry:
        state.position.magister_spent = True
        state.tell(text("supremacy.log.magister"))
        return _roll(state, trial)
    offer = Offer(state, army_of(trial.soldier), [Timing.FAILURE])
    stands = trial.feat in AT_GOAL and not state.position.release_1
    if offer.army == state.active and not stands and offer.options():
        prompt = text("supremacy.ask.failure", feat=text(f"supremacy.feat.{trial.feat}"))
        if card := await offer.ask("failure", prompt, "SU-34", button("let-it-stand", Role.PASS)):
            with state.because(None):
                await offer.spend(card, SUBJECTS[trial.soldier])
                return _roll(state, trial)
    return False


def roll_contest(state: Match, kind: Contest) -> int:
    """Both armies roll, the attacker first. Gives the one that wins."""
    position, attacker = state.position, state.position.attacker
    repeats = 0
    while True:
        dice = {attacker: _throw(state), 1 - attacker: _throw(state)}
        won = wins_contest(sum(dice[attacker]), sum(dice[1 - attacker]), contest_edge(position, kind))
        if won is not None:
            break
        repeats += 1
    winner = attacker if won else 1 - attacker
    state.rolls = tuple(
        Roll(purpose=kind, army=army, dice=thrown, bonus=contest_bonus(position, kind, army), success=army == winner)
        for army, thrown in dice.items()
    )
    with state.because(by_feat(winner, kind)):
        for _ in range(repeats):
            state.tell(text("supremacy.log.same-omen"))
        for roll in state.rolls:
            state.tell(text("supremacy.log.contest", player=player(roll.army), sum=_sum_of(roll)))
            _apply_omen(state, roll)
    return winner


def _sum_of(roll: Roll) -> Text:
    dice = "".join(f"[{die}]" for die in roll.dice)
    return text("supremacy.roll.sum", dice=f"{dice}{roll.bonus:+}" if roll.bonus else dice, total=roll.total)


def _throw(state: Match) -> tuple[int, int, int]:
    return state.chance.below(6) + 1, state.chance.below(6) + 1, state.chance.below(6) + 1


def _roll(state: Match, trial: Trial) -> bool:
    army, dice = army_of(trial.soldier), _throw(state)
    success = succeeds(sum(dice), trial.target - trial.bonus)
    roll = Roll(purpose=trial.feat, army=army, dice=dice, bonus=trial.bonus, trial=trial, success=success)
    state.rolls = (roll,)
    told, feat = "supremacy.log.success" if success else "supremacy.log.failure", text(f"supremacy.feat.{trial.feat}")
    state.tell(text(told, feat=feat, soldier=NAMES[trial.soldier], sum=_sum_of(roll), target=trial.target))
    _apply_omen(state, roll)
    return success


def _apply_omen(state: Match, roll: Roll) -> None:
    who = player(roll.army)
    if roll.omen is Omen.DISGRACE:
        state.tell(text("supremacy.log.disgrace", player=who))
    elif roll.omen is Omen.FAVOUR:
        its_turn_goes_on = roll.army == state.active and state.stage is Stage.PLAY and roll.purpose != "drop"
        if not its_turn_goes_on:
            state.sides[roll.army].favour = True
            state.tell(text("supremacy.log.favour-later", player=who))
        elif state.favoured:
            state.tell(text("supremacy.log.favour-again", player=who))
        else:
            state.favoured = True
            state.grant(1)
            state.tell(text("supremacy.log.favour", player=who))
