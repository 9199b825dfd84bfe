"""What a player would waste: by ending their turn or their attack phase, or by a play with one poor target."""

from tabletop.engine.decision import STANDING_PASS, Decision, Option, Role, Shorthand
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.bot.shorthands import opens_a_menu
from tabletop.games.rise.bot.tactics import may_attack, plan_attack
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.rules.questions import UseOption
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import CardView, RiseView


def caution(view: RiseView, decision: Decision, option: Option) -> Text | None:
    if isinstance(option, UseOption):
        return _of_a_sole_target(view, decision, option)
    return _of_passing(view, decision, option)


def _of_a_sole_target(view: RiseView, decision: Decision, option: UseOption) -> Text | None:
    """The table does not ask for a target where there is only one, so a card that would harm its own side says so."""
    use, *others = option.uses
    if others or use.targets is None or use.targets[1:] or opens_a_menu(view, decision, option):
        return None
    target = view.card(use.targets[0])
    if target is None or Valuation(view, decision.seat, use).at(target.id) >= 0:
        return None
    return text("rise.caution.target", card=_owned(view, target))


def _owned(view: RiseView, card: CardView) -> Text:
    held = view.constants.get(card.id) or view.summoners.get(card.id)
    return card.name if held is None else text("app.word.owned", player=player(held.seat), card=card.name)


def _of_passing(view: RiseView, decision: Decision, option: Option) -> Text | None:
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
