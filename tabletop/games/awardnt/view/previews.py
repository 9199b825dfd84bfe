"""What a choice would lead to, by public facts. It is tried out with the real rules, on a copy of what is in view."""

from collections.abc import Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.text import Text, Value, player, text
from tabletop.games.awardnt.cards import effects
from tabletop.games.awardnt.cards.printed import CARDS, Ability
from tabletop.games.awardnt.rules import combat, lanes
from tabletop.games.awardnt.rules.actions import triggered
from tabletop.games.awardnt.rules.damage import kindest_split, mark, placed_by, shares
from tabletop.games.awardnt.rules.figures import card_figures
from tabletop.games.awardnt.rules.questions import Question, Source, chosen_spot, verb
from tabletop.games.awardnt.rules.resolving import resolve
from tabletop.games.awardnt.state import Attack, Match, OwnedCard, Pile, Side
from tabletop.games.awardnt.terms import LANE_NAMES, opposite, seat_at, spot_of
from tabletop.games.awardnt.view import inspector
from tabletop.games.awardnt.view.views import CardView, MatchView


@dataclass(frozen=True)
class Forecast:
    words: Text | None = None
    doomed: frozenset[int] = frozenset()
    """The cards in the lanes that would die."""
    milled: tuple[int, int] = (0, 0)
    """What each library would lose."""
    split: Mapping[int, int] = field(default_factory=dict)
    """The damage that each card would take."""
    attacker: int | None = None


def _imagine(view: MatchView) -> Match:
    """A hidden card is only there to be counted, so any face will do for it."""
    creatures = [creature for creature in view.creatures if creature is not None]
    known: list[CardView] = [card for side in view.players for card in (*side.hand, *side.graveyard)]
    known += (card for creature in creatures for card in creature.cards)
    blank = 2 * view.deck_size + 1
    cards = [OwnedCard(face=next(iter(CARDS)))] * (blank + 1)
    for card in known:
        cards[card.id] = OwnedCard(face=card.face)
    piles = [
        Pile()
        if creature is None
        else Pile(
            cards=[card.id for card in creature.cards],
            tapped=creature.tapped,
            damage={card.id: card.damage for card in creature.cards if card.damage},
            bonus=creature.bonus,
            turn_bonus=creature.turn_bonus,
        )
        for creature in view.creatures
    ]
    sides = [
        Side(library=[blank] * side.library, hand=[blank] * side.hand_size, graveyard=[it.id for it in side.graveyard])
        for side in view.players
    ]
    for spot, pile in enumerate(piles):
        for id in pile.cards:
            cards[id].owner = seat_at(spot)
    own = {card.face: card.own for card in known if card.own is not None}
    return Match.unchecked(
        chance=Chance(position=0),
        turn=view.turn,
        active=view.active,
        cards=cards,
        format=view.format,
        own=own,
        stage=view.stage,
        players=(sides[0], sides[1]),
        piles=piles,
    )


def _run(rules: Coroutine[Decision, Option | None, None], *, defend: bool = False) -> None:
    """A question's last option lets an attack through, or splits damage the kindest way."""
    with suppress(StopIteration):
        asked = rules.send(None)
        while True:
            asked = rules.send(asked.options[0 if defend and asked.kind == "defend" else -1])


def _resolve(state: Match, source: Source) -> None:
    """Only the effects that need no further choice, no chance and no hidden card."""
    foreseeable = (effect for effect in source.ability.do if isinstance(effect, effects.OnCreatures | effects.Mill))
    _run(resolve(state, source, [it for it in foreseeable if not isinstance(it, effects.Move | effects.Steal)]))


def _let_settle(state: Match) -> None:
    lanes.settle(state)
    while state.waiting:
        source = triggered(state, waiting := min(state.waiting, key=lambda it: it.seat != state.active))
        state.waiting.remove(waiting)
        if not source.ability.cost:
            _resolve(state, source)


def _outcome(view: MatchView, state: Match) -> Forecast:
    _let_settle(state)
    standing = [card for creature in view.creatures if creature is not None for card in creature.cards]
    dead = [card for card in standing if any(card.id in side.graveyard for side in state.players)]
    first, second = (side.library - len(after.library) for side, after in zip(view.players, state.players, strict=True))
    words = _say("dies", cards=[card.facts.quoted for card in dead], n=len(dead)) if dead else None
    return Forecast(words, frozenset(card.id for card in dead), (first, second))


def _say(what: str, **values: Value) -> Text:
    return Text(f"awardnt.preview.{what}", values)


_BOTH = {_say("falls").id: _say("both-fall"), _say("survives").id: _say("both-survive")}


def _then(*sentences: Text | None) -> Text:
    return inspector.in_a_row([sentence for sentence in sentences if sentence is not None])


def _standing(state: Match, spot: int | None) -> Text | None:
    if spot is None or not state.piles[spot].cards:
        return None
    power, toughness = map(sum, zip(*card_figures(state, spot), strict=True))
    return _say("figures", lane=LANE_NAMES[spot], power=max(power, 0), toughness=toughness)


def forecast(view: MatchView, decision: Decision, option: Option | None) -> Forecast:
    if not isinstance(decision, Question):
        return Forecast()
    if decision.kind == "split":
        return _split(view, decision, option)
    if option is None:
        return Forecast()
    card, spot = view.card(option.about), spot_of(option.about)
    match verb(option):
        case "attack":
            return _attack(view, chosen_spot(option))
        case "defend" | "let-through" if decision.spot is not None:
            return _either_way(view, decision.spot)[option.id == "defend"]
        case "lane":
            return _lane(view, decision, chosen_spot(option))
        case "target" if spot is not None and decision.ability is not None:
            return _effects(view, decision.seat, decision.ability, decision.spot, spot)
        case "use" | "first" | "pay":
            source = decision.sources[option.id]
            words = text("awardnt.sheet.named", card=source.card.name, words=source.ability.line(spell=False))
            return replace(_effects(view, decision.seat, source.ability, source.spot), words=words)
        case "play" if card is not None and card.printed.is_spell:
            ability = card.facts.abilities[card.facts.activated[0]]
            return replace(_effects(view, decision.seat, ability, None), words=inspector.brief(card))
        case "end-turn":
            return Forecast(_say("end-turn", n=view.actions))
    sheet = None if option.about is None else inspector.inspect(view, option.about)
    return Forecast(None if sheet is None or (card is None and spot is None) else sheet.brief)


def _clash(view: MatchView, spot: int, *, defended: bool) -> Forecast:
    state, attacker = _imagine(view), view.creatures[spot]
    state.tapped_defenders = attacker is not None and attacker.can_be_defended
    if view.attacker is None:
        combat.declare(state, spot)
    else:
        state.attack = Attack(spot=spot)
    _let_settle(state)
    while state.attack is not None:
        _run(combat.meet(state, state.attack), defend=defended)
        _let_settle(state)
    outcome, seat = _outcome(view, state), seat_at(opposite(spot))

    def fate(at: int) -> Text:
        creature = view.creatures[at]
        cards = () if creature is None else creature.cards
        lost = sum(card.id in outcome.doomed for card in cards)
        return _say("survives" if not lost else "falls" if lost == len(cards) else "loses", n=lost)

    if defended:
        first, second = fate(spot), fate(opposite(spot))
        words = _BOTH.get(first.id) if first.id == second.id else None
        words = words or _say("fight", attacker=first, defender=second)
    else:
        left = view.players[seat].library - outcome.milled[seat]
        words = _say("hit" if left else "emptied", player=player(seat), n=outcome.milled[seat], left=left)
    return replace(outcome, words=words, attacker=spot)


def _either_way(view: MatchView, spot: int) -> tuple[Forecast, Forecast]:
    """Undefended and defended, each with the words of both."""
    hit, fight = _clash(view, spot, defended=False), _clash(view, spot, defended=True)
    assert hit.words is not None
    words = _then(_say("undefended", hit=hit.words), fight.words)
    return replace(hit, words=words), replace(fight, words=words)


def _attack(view: MatchView, spot: int) -> Forecast:
    attacker = view.creatures[spot]
    assert attacker is not None
    if attacker.can_be_defended and not attacker.must_be_defended:
        hit, fight = _either_way(view, spot)
        outlook, opening = replace(hit, doomed=fight.doomed), "attack"
    else:
        outlook = _clash(view, spot, defended=attacker.can_be_defended)
        opening = "attack" if attacker.can_be_defended else "attack-open"
    return replace(outlook, words=_then(_say(opening), outlook.words))


def _lane(view: MatchView, question: Question, spot: int) -> Forecast:
    state, under = _imagine(view), view.creatures[spot]
    if question.card is not None:
        if question.follows:
            state.players[question.seat].hand.pop()
        else:
            state.players[question.seat].graveyard.remove(question.card)
        lanes.enter(state, question.card, spot)
    elif question.spot is not None:
        lanes.stack(state, spot, lanes.vacate(state, question.spot))
    outcome, notes = _outcome(view, state), []
    if question.card is not None and state.find(question.card) is None:
        notes.append(_say("dies-at-once"))
    if under is not None and under.top.facts.lasting_abilities and under.top.id not in outcome.doomed:
        notes.append(_say("covers", card=under.top.name))
    if under is not None and inspector.is_ready(view, spot) and combat.cannot_attack(state, spot) is not None:
        notes.insert(0, _say("not-attacked"))
    return replace(outcome, words=_then(_standing(state, spot), outcome.words, *notes))


def _effects(view: MatchView, seat: int, ability: Ability, at: int | None, target: int | None = None) -> Forecast:
    state = _imagine(view)
    if at is None and ability.when is None:  # A spell will have left the hand.
        state.players[seat].hand.pop()
    id = state.piles[at].cards[-1] if at is not None and state.piles[at].cards else len(state.cards) - 1
    aimed_at = [] if target is None else state.piles[target].cards.copy()
    _resolve(state, Source(id, state.facts[id], ability, seat, at, target=aimed_at))
    outcome = _outcome(view, state)
    if target is None:
        return outcome
    changed = any(isinstance(effect, effects.Boost | effects.Upend) for effect in ability.do)
    hurts = any(isinstance(effect, effects.Damage) for effect in ability.do)
    words = outcome.words or (_standing(state, target) if changed else _say("nothing-dies") if hurts else None)
    return replace(outcome, words=words or inspector.creature_brief(view, target))


def _split(view: MatchView, question: Question, option: Option | None) -> Forecast:
    """On a card, the damage placed so far and a point more. On the button, the whole of it."""
    state, spot, placed = _imagine(view), question.spot, placed_by(question.draft)
    assert spot is not None
    finishing = option is not None and option.about is None
    split = kindest_split(shares(state, spot), question.amount, placed) if finishing else dict(placed)
    mark(state, spot, split)
    if option is not None and not finishing:
        mark(state, spot, {option.card: 1})
    outcome = _outcome(view, state)
    creature = view.creatures[spot]
    dead = [card.facts.quoted for card in (() if creature is None else creature.cards) if card.id in outcome.doomed]
    words = _say("dies", cards=dead, n=len(dead)) if dead else _say("nothing-dies")
    if option is not None and not finishing:
        words = _then(text("app.word.sentence", words=option.label), words)
    return replace(outcome, words=words, split=split)
