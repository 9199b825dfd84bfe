"""What a choice would lead to, by public facts. It is tried out with the real rules, on a copy of what is in view."""

from collections.abc import Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.effects.triggers import active_player_first
from tabletop.engine.text import Text, Value, player, text
from tabletop.games.awardnt.cards import costs, effects
from tabletop.games.awardnt.cards.nouns import CreatureTarget
from tabletop.games.awardnt.cards.printed import CARDS, Ability
from tabletop.games.awardnt.rules import abilities, combat, damage, figures, lanes, targets
from tabletop.games.awardnt.rules.effects import resolve
from tabletop.games.awardnt.rules.questions import Question, Source, chosen_spot
from tabletop.games.awardnt.state import Attack, Match, OwnedCard, Pile, Side
from tabletop.games.awardnt.terms import LANE_NAMES, SIDES, opposite, seat_at, spot_of
from tabletop.games.awardnt.view import inspector
from tabletop.games.awardnt.view.views import CardView, MatchView


@dataclass(frozen=True)
class Preview:
    words: Text | None = None
    dying: frozenset[int] = frozenset()
    """The cards in the lanes that would die."""
    milled: tuple[int, int] = (0, 0)
    """What each library would lose."""
    split: Mapping[int, int] = field(default_factory=dict)
    """The damage that each card would take."""
    attacker: int | None = None


def _state_from(view: MatchView) -> Match:
    """A state to try things out on. Hidden cards are only there to be counted, so one stand-in does for them all."""
    known = [*view.cards_in_lanes(), *(card for side in view.players for card in (*side.hand, *side.graveyard))]
    own = {card.face: card.own for card in known if card.own is not None}
    sides, piles = (Side(), Side()), [Pile() for _ in view.creatures]
    state = Match(chance=Chance(0), format=view.format, stage=view.stage, own=own, players=sides, piles=piles)
    state.turn, state.active, stand_in = view.turn, view.active, 2 * view.deck_size + 1
    state.cards = [OwnedCard(face=next(iter(CARDS))) for _ in range(stand_in + 1)]
    for card in known:
        state.cards[card.id].face = card.face
    for side, seen in zip(state.players, view.players, strict=True):
        side.library, side.hand = [stand_in] * seen.library, [stand_in] * seen.hand_size
        side.graveyard = [card.id for card in seen.graveyard]
    for spot, (pile, creature) in enumerate(zip(state.piles, view.creatures, strict=True)):
        if creature is not None:
            pile.cards = [card.id for card in creature.cards]
            pile.damage = {card.id: card.damage for card in creature.cards if card.damage}
            pile.tapped, pile.bonus, pile.turn_bonus = creature.tapped, creature.bonus, creature.turn_bonus
            for id in pile.cards:
                state.cards[id].owner = seat_at(spot)
    return state


def _run(rules: Coroutine[Decision, Option | None, None], *, defend: bool = False) -> None:
    """Defend or not, as told, and split damage with least harm."""
    with suppress(StopIteration):
        asked = rules.send(None)
        while True:
            asked = rules.send(asked.option("defend" if defend else "let-through") or asked.option("split"))


def _resolve_foreseeable(state: Match, source: Source) -> None:
    """Resolve only the effects that need no further choice, no chance and no hidden card."""
    foreseeable = (effect for effect in source.ability.do if isinstance(effect, effects.OnCreatures | effects.Mill))
    _run(resolve(state, source, [it for it in foreseeable if not isinstance(it, effects.Move | effects.Steal)]))


def _resolve_waiting(state: Match) -> None:
    lanes.check_toughness(state)
    while state.waiting:
        state.waiting.remove(waiting := active_player_first(state.waiting, state.active)[0])
        if not (source := abilities.source_of(state, waiting)).ability.cost:
            _resolve_foreseeable(state, source)


def _say(what: str, **values: Value) -> Text:
    return Text(f"awardnt.preview.{what}", values)


def _join(*sentences: Text | None) -> Text:
    return inspector.in_a_row([sentence for sentence in sentences if sentence is not None])


def _would_die(cards: list[CardView]) -> Text | None:
    return _say("dies", cards=inspector.names(cards), n=len(cards)) if cards else None


def _outcome(view: MatchView, state: Match) -> Preview:
    """How `state` differs from `view`, once all that has triggered in it has resolved."""
    _resolve_waiting(state)
    dead: list[CardView] = [card for card in view.cards_in_lanes() if card.id in state.owners_side(card.id).graveyard]
    first, second = (side.library - len(after.library) for side, after in zip(view.players, state.players, strict=True))
    return Preview(_would_die(dead), frozenset(card.id for card in dead), (first, second))


def _new_figures(state: Match, spot: int) -> Text | None:
    if not state.piles[spot].cards:
        return None
    power, toughness = figures.summed(figures.card_figures(state, spot))
    return _say("figures", lane=LANE_NAMES[spot], power=power, toughness=toughness)


def preview(view: MatchView, decision: Decision, option: Option | None) -> Preview:
    assert isinstance(decision, Question)
    if decision.kind == "split":
        return _split(view, decision, option)
    if option is None:
        return Preview()
    card, spot = view.card(option.about), spot_of(option.about)
    match option.verb:
        case "attack":
            return _attack(view, chosen_spot(option))
        case "defend" | "let-through" if decision.spot is not None:
            undefended, defended = _either_way(view, decision.spot)
            return defended if option.id == "defend" else undefended
        case "lane":
            return _lane(view, decision, chosen_spot(option))
        case "target" if spot is not None and decision.ability is not None:
            return _effects(view, decision.seat, decision.ability, decision.spot, target=spot)
        case "use" | "first" | "pay":
            source = decision.sources[option.id]
            words = text("awardnt.sheet.named", card=source.card.name, words=source.ability.line(spell=False))
            return _using(view, source, words)
        case "play" if card is not None and card.facts.is_spell:
            source = Source(card.id, card.facts, card.facts.spell_ability, decision.seat)
            return _using(view, source, inspector.brief(card))
        case "end-turn":
            return Preview(_say("end-turn", n=view.actions))
    if spot is not None:
        return Preview(inspector.creature_brief(view, spot))
    return Preview(None if card is None else inspector.brief(card))


def _using(view: MatchView, source: Source, words: Text) -> Preview:
    """A target or a payment that leaves no choice is not asked for, so it is said here."""
    state, ability, notes = _state_from(view), source.ability, list[Text]()
    only = [] if ability.target is None else list(targets.legal_targets(state, source, ability.target))
    spot = only[0] if len(only) == 1 and isinstance(ability.target, CreatureTarget) else None
    if len(only) == 1 and (card := view.card(only[0]) if spot is None else view.creature(spot).top) is not None:
        whose = source.seat if spot is None else seat_at(spot)
        notes.append(_say("only-target", card=card.name, player=player(whose)))
    for cost in ability.cost:
        if paid := _forced_payment(view, state, source, cost):
            notes.append(_say("only-payment", cards=inspector.names(paid)))
    outcome = _effects(view, source.seat, ability, source.spot, spot)
    return replace(outcome, words=_join(words, *notes, outcome.words if outcome.dying and notes else None))


def _forced_payment(view: MatchView, state: Match, source: Source, cost: costs.Cost) -> list[CardView]:
    if isinstance(cost, costs.Discard):
        spare = [card for card in view.players[source.seat].hand if card.id != source.id]
        return spare if len(spare) == cost.cards and view.players[source.seat].hand_open else []
    spots = figures.creatures(state, SIDES[source.seat], cost.type) if isinstance(cost, costs.Sacrifice) else []
    return [view.creature(spots[0]).top] if len(spots) == 1 else []


def is_worth_attacking(view: MatchView, spot: int) -> bool:
    """It would do some harm and, if it were defended, would not only lose cards."""
    attacker = view.creature(spot)
    if not attacker.can_be_defended:
        return _attack_outcome(view, spot, defended=False).milled[seat_at(opposite(spot))] > 0
    dying, own = _attack_outcome(view, spot, defended=True).dying, {card.id for card in attacker.cards}
    return bool(dying - own) or (attacker.power > 0 and not dying)


def _attack_outcome(view: MatchView, spot: int, *, defended: bool) -> Preview:
    state, seat = _state_from(view), seat_at(opposite(spot))
    state.tapped_defenders = view.creature(spot).can_be_defended
    if view.attacker is None:
        combat.declare_attack(state, spot)
    else:
        state.attack = Attack(spot)
    _resolve_waiting(state)
    while state.attack is not None:
        _run(combat.continue_attack(state, state.attack), defend=defended)
        _resolve_waiting(state)
    outcome = _outcome(view, state)

    def fate(at: int) -> tuple[str, int]:
        dies = [card.id in outcome.dying for card in view.creature(at).cards]
        return "falls" if all(dies) else "loses" if any(dies) else "survives", sum(dies)

    if defended:
        (attacker, its_losses), (defender, their_losses) = fate(spot), fate(opposite(spot))
        words = _say("fight", attacker=_say(attacker, n=its_losses), defender=_say(defender, n=their_losses))
        if attacker == defender != "loses":
            words = _say("both-fall" if attacker == "falls" else "both-survive")
    else:
        left = view.players[seat].library - outcome.milled[seat]
        words = _say("hit" if left else "emptied", player=player(seat), n=outcome.milled[seat], left=left)
    return replace(outcome, words=words, attacker=spot)


def _either_way(view: MatchView, spot: int) -> tuple[Preview, Preview]:
    """An attack undefended and defended, each with the words of both."""
    hit, fight = _attack_outcome(view, spot, defended=False), _attack_outcome(view, spot, defended=True)
    words = _join(_say("undefended", hit=_join(hit.words)), fight.words)
    return replace(hit, words=words), replace(fight, words=words)


def _attack(view: MatchView, spot: int) -> Preview:
    attacker = view.creature(spot)
    if attacker.can_be_defended and not attacker.must_be_defended:
        hit, fight = _either_way(view, spot)
        outcome = replace(hit, dying=fight.dying)
    else:
        outcome = _attack_outcome(view, spot, defended=attacker.can_be_defended)
    return replace(outcome, words=_join(_say("attack" if attacker.can_be_defended else "attack-open"), outcome.words))


def _lane(view: MatchView, question: Question, spot: int) -> Preview:
    state, under = _state_from(view), view.creatures[spot]
    if question.card is not None:
        if question.follows:
            state.players[question.seat].hand.pop()
        else:
            state.players[question.seat].graveyard.remove(question.card)
        lanes.enter(state, question.card, spot)
    elif question.spot is not None:
        lanes.stack(state, spot, lanes.vacate(state, question.spot))
    outcome = _outcome(view, state)
    pile, notes = state.piles[spot], []
    if view.can_attack(spot) and (not pile.cards or combat.cannot_attack(state.top(spot), pile, state.turn)):
        notes.append(_say("not-attacked"))
    if question.card is not None and state.find(question.card) is None:
        notes.append(_say("dies-at-once"))
    if under is not None and under.top.facts.lasting_abilities and under.top.id not in outcome.dying:
        notes.append(_say("covers", card=under.top.name))
    sentences = [_new_figures(state, spot), outcome.words, *notes]
    return replace(outcome, words=_join(*sentences) if any(sentences) else None)


def _effects(view: MatchView, seat: int, ability: Ability, spot: int | None, target: int | None = None) -> Preview:
    state = _state_from(view)
    if spot is None and ability.when is None:  # A spell will have left the hand.
        state.players[seat].hand.pop()
    id = state.piles[spot].cards[-1] if spot is not None and state.piles[spot].cards else len(state.cards) - 1
    aimed_at = [] if target is None else state.piles[target].cards.copy()
    _resolve_foreseeable(state, Source(id, state.card(id), ability, seat, spot, target=aimed_at))
    outcome = _outcome(view, state)
    if target is None:
        return outcome
    resizes = any(isinstance(effect, effects.Boost | effects.Upend) for effect in ability.do)
    hurts = any(isinstance(effect, effects.Damage) for effect in ability.do)
    words = outcome.words or (_new_figures(state, target) if resizes else _say("nothing-dies") if hurts else None)
    return replace(outcome, words=words or inspector.creature_brief(view, target))


def _split(view: MatchView, question: Question, option: Option | None) -> Preview:
    """On a card, the damage placed so far and a point more. On the button, the whole of it."""
    state, spot, label = _state_from(view), question.spot, None
    assert spot is not None
    split: dict[int, int] = damage.placed_by(question.draft)
    if option is not None and option.about is None:
        split = damage.least_harmful_split(damage.victims(state, spot), question.amount, split)
    elif option is not None:
        split[option.card] = split.get(option.card, 0) + 1
        label = text("app.word.sentence", words=option.label)
    damage.mark(state, spot, split)
    outcome = _outcome(view, state)
    words = _would_die([card for card in view.creature(spot).cards if card.id in outcome.dying])
    return replace(outcome, words=_join(label, words or _say("nothing-dies")), split=split)
