"""SU-15, SU-16: making a roll, with its re-roll and whatever the gods add."""

from tabletop.engine.decision import Role
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import NAMES, army_of
from tabletop.games.supremacy.board.dice import Contest, Omen, Roll, Trial, succeeds, wins_contest
from tabletop.games.supremacy.board.numbers import Moment
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import button
from tabletop.games.supremacy.rules.targets import contest_bonus
from tabletop.games.supremacy.state import Match


async def attempt(state: Match, trial: Trial) -> bool:
    """A failure may be rolled again once: by Magister, or for a Second chance in the army's own turn."""
    army = army_of(trial.soldier)
    if _roll(state, trial):
        return True
    if trial.retry:
        state.position.magister_spent = True
        state.tell(text("supremacy.log.magister"))
        return _roll(state, trial)
    offer = Offer(state, army, [Moment.FAILURE])
    if army == state.active and offer.options():
        prompt = text("supremacy.ask.failure", feat=text(f"supremacy.feat.{trial.feat}"))
        if card := await offer.ask("failure", prompt, "SU-34", button("let-it-stand", Role.PASS)):
            await offer.spend(card)
            return _roll(state, trial)
    return False


def contest(state: Match, kind: Contest) -> tuple[int, bool]:
    """The army that wins, and whether the other has fallen into Disgrace."""
    armies = state.position.attacker, 1 - state.position.attacker
    bonuses = [contest_bonus(state.position, kind, army) for army in armies]
    while True:
        dice = _throw(state), _throw(state)
        kept = wins_contest(sum(dice[0]), sum(dice[1]), bonuses[0] - bonuses[1])
        if kept is not None:
            break
        state.tell(text("supremacy.log.same-omen"))
    state.rolls = tuple(
        Roll(purpose=kind, army=army, dice=thrown, bonus=bonus, success=kept == (army == armies[0]))
        for army, thrown, bonus in zip(armies, dice, bonuses, strict=True)
    )
    for roll in state.rolls:
        state.tell(text("supremacy.log.contest", player=player(roll.army), sum=sum_of(roll)))
        _heed_the_gods(state, roll)
    return armies[not kept], any(roll.omen is Omen.DISGRACE for roll in state.rolls)


def sum_of(roll: Roll) -> Text:
    dice = "".join(f"[{die}]" for die in roll.dice)
    return text("supremacy.roll.sum", dice=f"{dice}{roll.bonus:+}" if roll.bonus else dice, total=roll.total)


def _throw(state: Match) -> tuple[int, int, int]:
    below = state.chance.below
    return below(6) + 1, below(6) + 1, below(6) + 1


def _roll(state: Match, trial: Trial) -> bool:
    dice = _throw(state)
    success = succeeds(sum(dice), trial.target - trial.bonus)
    roll = Roll(
        purpose=trial.feat,
        army=army_of(trial.soldier),
        dice=dice,
        bonus=trial.bonus,
        trial=trial,
        success=success,
    )
    state.rolls = (roll,)
    told = f"supremacy.log.{'success' if success else 'failure'}"
    feat = text(f"supremacy.feat.{trial.feat}")
    state.tell(text(told, feat=feat, soldier=NAMES[trial.soldier], sum=sum_of(roll), target=trial.target))
    _heed_the_gods(state, roll)
    return success


def _heed_the_gods(state: Match, roll: Roll) -> None:
    who = player(roll.army)
    if roll.omen is Omen.DISGRACE:
        state.tell(text("supremacy.log.disgrace", player=who))
    elif roll.omen is Omen.FAVOUR:
        if roll.army != state.active or state.stage is not Stage.PLAY or roll.purpose == "drop":
            state.sides[roll.army].favour = True
            state.tell(text("supremacy.log.favour-later", player=who))
        elif state.favoured:
            state.tell(text("supremacy.log.favour-again", player=who))
        else:
            state.favoured = True
            state.grant(1)
            state.tell(text("supremacy.log.favour", player=who))
