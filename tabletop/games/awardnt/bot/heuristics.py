"""A sensible choice, made from the view and without searching."""

from tabletop.engine.decision import Option
from tabletop.games.awardnt.bot.drafting import pick_value
from tabletop.games.awardnt.bot.valuation import ACTION_VALUE, Valuer, creature_value, rating
from tabletop.games.awardnt.cards import triggers
from tabletop.games.awardnt.cards.printed import Ability, Facts
from tabletop.games.awardnt.rules.questions import Question, chosen_spot
from tabletop.games.awardnt.terms import SIDES, opposite, seat_at, spot_of
from tabletop.games.awardnt.view.views import MatchView

_WORTH_AN_ACTION = 0.25
_SPELL_KEPT, _LANE_FREED = 0.3, 0.5
_SHARE_OF_ATTACK_WASTED = 0.3
_FREE_PLAYS_FIRST = 10


def advise(view: MatchView, question: Question) -> Option:
    options = question.options
    action_is_unspent = question.kind == "action" or question.follows
    valuer = Valuer(view, question.seat, actions=view.actions - action_is_unspent)
    match question.kind:
        case "action":
            return _best_action(valuer, question)
        case "defend":
            return options[0] if _should_defend(valuer, question) else options[1]
        case "optional":
            source = question.sources["pay"]
            return options[0] if valuer.ability(source.ability, source.spot) > 0 else options[1]
        case "split":
            return next(option for option in options if option.id == "split")
        case "pick":
            return max(options, key=lambda option: pick_value(_facts(view, option.card)))
        case "lane" | "target" | "discard" | "sacrifice" if options[1:]:
            return max(options, key=lambda option: _value(valuer, question, option))
    return options[0]


def _facts(view: MatchView, id: int) -> Facts:
    card = view.card(id)
    assert card is not None
    return card.facts


def _best_action(valuer: Valuer, question: Question) -> Option:
    attacks = {chosen_spot(option): option for option in question.options if option.verb == "attack"}
    attack_values = {spot: valuer.attack(spot) for spot in attacks}
    best, choice = _WORTH_AN_ACTION, question.options[0]
    for option in question.options[1:]:
        if option.verb == "use":
            source = question.sources[option.id]
            value = _urgency(valuer, source.ability, source.spot, valuer.ability(source.ability, source.spot))
        elif option.verb == "attack":
            value = attack_values[chosen_spot(option)]
        elif (card := _facts(valuer.view, option.card)).is_spell:
            friends = valuer.creatures(SIDES[question.seat])
            value = valuer.ability(card.spell_ability, None) - _SPELL_KEPT
            value += sum(valuer.triggered(friend.top.facts, at, triggers.YouCast) for at, friend in friends.items())
            value = _urgency(valuer, card.spell_ability, None, value)
        else:
            value, spot = max((valuer.placing(card, spot), spot) for spot in SIDES[question.seat])
            if valuer.actions and attack_values.get(spot, 0) > _WORTH_AN_ACTION:
                option = attacks[spot]  # Stacking first would waste the attack.
        if value > best:
            best, choice = value, option
    return choice


def _urgency(valuer: Valuer, ability: Ability, spot: int | None, value: float) -> float:
    """What gives its action back is used only if it does something else too, and then before what does not."""
    if not valuer.actions_given(ability, spot):
        return value
    return value + _FREE_PLAYS_FIRST if value - ACTION_VALUE > _WORTH_AN_ACTION else 0


def _should_defend(valuer: Valuer, question: Question) -> bool:
    assert question.spot is not None
    attacker, defender = valuer.view.creature(question.spot), valuer.view.creature(spot := opposite(question.spot))
    saved = valuer.milling(question.seat, attacker.power)
    return saved + valuer.triggered(defender.top.facts, spot, triggers.Defends) > valuer.fight(attacker, defender)


def _value(valuer: Valuer, question: Question, option: Option) -> float:
    view, spot = valuer.view, spot_of(option.about)
    if question.ability is not None:
        return valuer.aimed(question.ability, question.spot, _facts(view, option.card) if spot is None else spot)
    if spot is None:
        return -rating(_facts(view, option.card))
    if question.kind == "sacrifice":
        return -creature_value(view.creature(spot))
    if question.card is not None:
        wasted = valuer.attack(spot) if valuer.actions and view.can_attack(spot) else 0
        return valuer.placing(_facts(view, question.card), spot) - _SHARE_OF_ATTACK_WASTED * max(wasted, 0)
    # A creature is being moved: out of the way of whatever would face it.
    under, facing = view.creatures[spot], view.creatures[opposite(spot)]
    covering = 0 if under is None else under.top.facts.lasting_abilities - _LANE_FREED
    return (0 if facing is None else -facing.power) + (covering if seat_at(spot) != question.seat else -covering)
