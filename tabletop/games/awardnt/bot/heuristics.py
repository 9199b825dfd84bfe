"""A sensible choice, made from the view and without searching."""

from collections.abc import Sequence

from tabletop.engine.decision import Option
from tabletop.games.awardnt.bot.valuation import Appraiser, rating, whole
from tabletop.games.awardnt.cards import openings
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules.questions import Question, chosen_spot, verb
from tabletop.games.awardnt.terms import SIDES, opposite, seat_at, spot_of
from tabletop.games.awardnt.view.inspector import is_ready
from tabletop.games.awardnt.view.views import MatchView

_WORTH_AN_ACTION = 0.25


def advise(view: MatchView, question: Question) -> Option:
    options = question.options
    if question.kind == "split":
        return options[-1]
    unspent = question.kind == "action" or question.follows
    judge = Appraiser(view, question.seat, view.actions - unspent)
    match question.kind:
        case "action":
            return _act(judge, question)
        case "defend":
            return options[not _defends(judge, question)]
        case "optional":
            source = question.sources[options[0].id]
            return options[judge.ability(source.ability, source.spot) <= 0]
        case "lane" | "target" | "discard" | "sacrifice" | "pick" if options[1:]:
            return max(options, key=lambda option: _merit(judge, question, option))
    return options[0]


def worth_searching(view: MatchView, question: Question, options: Sequence[Option]) -> Sequence[Option]:
    """Of `options`, which begin with the advised one."""
    if question.kind == "pick":  # It is too far from the end of the game for a search to tell anything.
        return options[:1]
    if question.kind == "split":
        assert question.spot is not None
        creature = view.creatures[question.spot]
        assert creature is not None
        harmless = question.amount <= sum(card.toughness - card.damage - 1 for card in creature.cards)
        return options[:1] if harmless else options
    if question.kind == "lane":
        spots = {option.id: chosen_spot(option) for option in options}
        bare = [id for id, spot in spots.items() if not (view.creatures[spot] or view.creatures[opposite(spot)])]
        return [option for option in options if option.id not in bare[1:]]
    return options


def _facts(view: MatchView, id: int) -> Facts:
    card = view.card(id)
    assert card is not None
    return card.facts


def _act(judge: Appraiser, question: Question) -> Option:
    view = judge.view
    attacks = {chosen_spot(option): option for option in question.options if verb(option) == "attack"}
    merits = {spot: judge.attack(spot) for spot in attacks}
    best, choice = _WORTH_AN_ACTION, question.options[0]
    for option in question.options[1:]:
        if option.about is None:
            source = question.sources[option.id]
            merit = judge.ability(source.ability, source.spot)
        elif not isinstance(option.about, int):
            merit = merits[chosen_spot(option)]
        elif (card := _facts(view, option.about)).is_spell:
            merit = judge.ability(card.abilities[card.activated[0]], None) - 0.3
            merit += sum(
                judge.triggers(it.top.facts, at, openings.YouCast) for at, it in judge.creatures(SIDES[question.seat])
            )
        else:
            merit, spot = max((judge.placing(card, spot), spot) for spot in SIDES[question.seat])
            if judge.actions and merits.get(spot, 0) > _WORTH_AN_ACTION:  # Stacking first would waste the attack.
                option = attacks[spot]
        if merit > best:
            best, choice = merit, option
    return choice


def _defends(judge: Appraiser, question: Question) -> bool:
    assert question.spot is not None
    spot = opposite(question.spot)
    attacker, defender = judge.view.creatures[question.spot], judge.view.creatures[spot]
    assert attacker is not None and defender is not None
    saved = judge.milling(question.seat, attacker.power) + judge.triggers(defender.top.facts, spot, openings.Defends)
    return saved > judge.fight(attacker, defender)


def _merit(judge: Appraiser, question: Question, option: Option) -> float:
    view, spot = judge.view, spot_of(option.about)
    if question.kind == "target":
        assert question.ability is not None
        return judge.aimed(question.ability, question.spot, _facts(view, option.card) if spot is None else spot)
    if spot is None:
        return rating(_facts(view, option.card)) * (1 if question.kind == "pick" else -1)
    there = view.creatures[spot]
    if question.kind == "sacrifice":
        return 0 if there is None else -whole(there)
    if question.card is not None:
        wasted = judge.attack(spot) if judge.actions and is_ready(view, spot) else 0
        return judge.placing(_facts(view, question.card), spot) - 0.3 * max(wasted, 0)
    # A creature is being moved: out of the way of whatever would face it.
    facing = view.creatures[opposite(spot)]
    covers = 0 if there is None else there.top.facts.lasting_abilities - 0.5
    return (0 if facing is None else -facing.power) + (covers if seat_at(spot) != question.seat else -covers)
