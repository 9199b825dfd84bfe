"""What a player is told before they throw away an attack, a summon or the game."""

from tabletop.engine.decision import STANDING_PASS, Decision, Option, Role, Shorthand
from tabletop.engine.text import Text, text
from tabletop.games.duelo.bot.position import line_of
from tabletop.games.duelo.bot.styles import GREEDY_STYLE
from tabletop.games.duelo.bot.tactics import best_attack
from tabletop.games.duelo.terms import Stage
from tabletop.games.duelo.view.aims import payments
from tabletop.games.duelo.view.previews import predict_combat
from tabletop.games.duelo.view.views import DuelView

_BEFORE_THE_ATTACK = (Stage.DRAW, Stage.SUMMON, Stage.COMBAT, Stage.ATTACKERS)


def caution(view: DuelView, decision: Decision, option: Option) -> Text | None:
    passes = option is STANDING_PASS or option.role is Role.PASS
    if decision.seat != view.active:
        gives_in = decision.kind == "block" and (passes or option.id == "take-damage")
        return _defence_left(view) if gives_in else None
    if view.stage in _BEFORE_THE_ATTACK:
        skips_the_attack = option is STANDING_PASS or (passes and view.stage is Stage.ATTACKERS)
        if skips_the_attack and (attack := _attack_left(view)) is not None:
            return attack
    ends_the_turn = option is STANDING_PASS or (passes and view.stage is Stage.REINFORCE)
    return _summon_left(view) if ends_the_turn or (isinstance(option, Shorthand) and option.then_passes) else None


def _attack_left(view: DuelView) -> Text | None:
    """An attack is worth making if nothing could block it, or if the normal bot would make it."""
    own, opposing = view.players[view.active], view.players[1 - view.active]
    mine, theirs = line_of(own.line, GREEDY_STYLE), line_of(opposing.line, GREEDY_STYLE)
    able = line_of([card for card in own.line if not (card.tapped or card.sick)], GREEDY_STYLE)
    if not all(card.tapped for card in theirs):
        able = best_attack(GREEDY_STYLE, able, mine, theirs, own.life, opposing.life, view.turn)
    if not able:
        return None
    return text("duelo.caution.attack", card=view.fighters[able[0].id].name, n=len(able))


def _summon_left(view: DuelView) -> Text | None:
    numbers = (card for card in view.players[view.active].hand if card.printed.is_number)
    can_summon = not view.summoned and any(payments(view, view.active, card) for card in numbers)
    return text("duelo.caution.summon") if can_summon else None


def _defence_left(view: DuelView) -> Text | None:
    """It goes by what the screen shows, so a covered hand counts as one that might help."""
    side = view.players[1 - view.active]
    if predict_combat(view, ()).damage < side.life:
        return None
    if not all(card.tapped for card in side.line):
        return text("duelo.caution.block")
    if side.hand_size and not side.hand_open:
        return text("duelo.caution.unseen")
    return text("duelo.caution.special") if any(card.printed.is_special for card in side.hand) else None
