"""What a player would waste by ending their turn, or their attack phase."""

from tabletop.engine.decision import STANDING_PASS, Decision, Option, Role, Shorthand
from tabletop.engine.text import Text, text
from tabletop.games.rise.bot.tactics import may_attack, plan_attack
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView


def caution(view: RiseView, decision: Decision, option: Option) -> Text | None:
    """A Level that has not been played, or an attack that is worth making."""
    if decision.kind not in ("summoning", "attack"):
        return None
    goes_to_attack = decision.option("end-turn") is not None or decision.kind == "attack"
    ends_turn = option is STANDING_PASS or option.id == "end-turn" or (option.role is Role.PASS and not goes_to_attack)
    attacks_and_ends = isinstance(option, Shorthand) and option.then_passes
    side = view.players[decision.seat]
    if (
        (ends_turn or attacks_and_ends)
        and not view.level_played
        and any(card.printed.type == "level" for card in side.hand)
    ):
        return text("rise.caution.level")
    declines = ends_turn or (decision.kind == "attack" and option.role is Role.PASS)
    could_attack = view.stage is not Stage.SECOND and any(map(may_attack, side.field))
    if declines and could_attack and (attackers := plan_attack(view)):
        return text("rise.caution.attack", cards=[view.constants[id].name for id in attackers], n=len(attackers))
    return None
