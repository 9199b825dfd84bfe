"""What each effect does."""

from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from tabletop.engine.text import Text, text
from tabletop.games.awardnt.cards import effects
from tabletop.games.awardnt.cards.effects import Effect, OnCreatures, OnPlayers
from tabletop.games.awardnt.cards.nouns import Reach, change_text
from tabletop.games.awardnt.cards.printed import Facts, about
from tabletop.games.awardnt.rules import lanes, library
from tabletop.games.awardnt.rules.damage import hurt
from tabletop.games.awardnt.rules.declaring import sacrifice
from tabletop.games.awardnt.rules.figures import Figures, count, creatures, is_a
from tabletop.games.awardnt.rules.questions import Asker, Source, ask_lane, chosen_spot
from tabletop.games.awardnt.state import Match, Pile
from tabletop.games.awardnt.terms import LANE_SUBJECTS, LARGEST_BONUS, MOST_ACTIONS, PLAYERS, SIDES, Stage, seat_at

E = TypeVar("E", bound=Effect)
Deed = Callable[[Match, Source, E], Awaitable[None] | None]
"""It is a coroutine if it may have something to ask."""

_DEEDS: dict[type[Effect], Deed[Any]] = {}
_TARGET, _NEWCOMER = Reach.TARGET, Reach.NEWCOMER


def _does(effect: type[E]) -> Callable[[Deed[E]], Deed[E]]:
    return lambda deed: _DEEDS.setdefault(effect, deed)


async def resolve(state: Match, source: Source, sequence: Sequence[Effect] | None = None) -> None:
    """All that the ability does, or else `sequence`."""
    was_resolving, state.resolving = state.resolving, True
    for effect in source.ability.do if sequence is None else sequence:
        if (asking := _DEEDS[type(effect)](state, source, effect)) is not None:
            await asking
        lanes.settle(state)
    state.resolving = was_resolving


# On creatures


def _reached(state: Match, source: Source, effect: OnCreatures) -> list[int]:
    """A creature is followed wherever it has moved. A card that has died still has the lane opposite."""
    on = effect.on
    if on is _TARGET:
        spot = state.find(*source.target)
    elif on is _NEWCOMER:
        spot = None if source.newcomer is None else state.find(source.newcomer)
    else:
        here = state.find(source.id)
        spots = on.spots(source.seat, source.spot if here is None and on is Reach.OPPOSITE else here)
        return creatures(state, spots, effect.type)
    return [spot] if spot is not None and is_a(state, spot, effect.type) else []


def _told(state: Match, effect: OnCreatures, spot: int) -> Pile:
    """The creature at `spot`, once the effect on it has been announced."""
    state.tell(about(state.top(spot), f"log.{effect.word}"), LANE_SUBJECTS[spot])
    return state.piles[spot]


@_does(effects.Damage)
def _damage(state: Match, source: Source, effect: effects.Damage) -> Awaitable[None]:
    amount = count(state, effect.amount, source.seat, source.id)
    return hurt(state, dict.fromkeys(_reached(state, source, effect), amount))


@_does(effects.Destroy)
def _destroy(state: Match, source: Source, effect: effects.Destroy) -> None:
    lanes.destroy(state, _reached(state, source, effect))


@_does(effects.Peel)
def _peel(state: Match, source: Source, effect: effects.Peel) -> None:
    lanes.bury(state, {spot: state.piles[spot].cards[-1:] for spot in _reached(state, source, effect)})


@_does(effects.Tap)
def _tap(state: Match, source: Source, effect: effects.Tap) -> None:
    for spot in _reached(state, source, effect):
        _told(state, effect, spot).tapped = True


@_does(effects.Untap)
def _untap(state: Match, source: Source, effect: effects.Untap) -> None:
    for spot in _reached(state, source, effect):
        _told(state, effect, spot).tapped = False


@_does(effects.SoberUp)
def _sober_up(state: Match, source: Source, effect: effects.SoberUp) -> None:
    for spot in _reached(state, source, effect):
        _told(state, effect, spot).drunk_until = 0


@_does(effects.Intoxicate)
def _intoxicate(state: Match, source: Source, effect: effects.Intoxicate) -> None:
    for spot in _reached(state, source, effect):
        _told(state, effect, spot).drunk_until = state.turn + (seat_at(spot) != state.active)


@_does(effects.Upend)
def _upend(state: Match, source: Source, effect: effects.Upend) -> None:
    for spot in _reached(state, source, effect):
        _told(state, effect, spot)
        lanes.upend(state, spot)


@_does(effects.Bounce)
def _bounce(state: Match, source: Source, effect: effects.Bounce) -> None:
    for spot in _reached(state, source, effect):
        for id in _told(state, effect, spot).cards:
            state.home(id).hand.append(id)
        lanes.vacate(state, spot)


@lru_cache(maxsize=256)
def _added(bonus: Figures, change: Figures) -> Figures:
    power, toughness = (max(-LARGEST_BONUS, min(LARGEST_BONUS, a + b)) for a, b in zip(bonus, change, strict=True))
    return power, toughness


@lru_cache(maxsize=256)
def _gets(card: Facts, change: Figures, this_turn: bool) -> Text:
    return text(
        f"awardnt.log.{'boost-this-turn' if this_turn else 'boost'}", card=card.name, change=change_text(change)
    )


@_does(effects.Boost)
def _boost(state: Match, source: Source, effect: effects.Boost) -> None:
    change, this_turn = effect.change, effect.this_turn
    if effect.times is not None:
        times = count(state, effect.times, source.seat, source.id)
        change = change[0] * times, change[1] * times
    for spot in _reached(state, source, effect):
        pile = state.piles[spot]
        if this_turn:
            pile.turn_bonus = _added(pile.turn_bonus, change)
        else:
            pile.bonus = _added(pile.bonus, change)
        state.tell(_gets(state.top(spot), change, this_turn), LANE_SUBJECTS[spot])


async def _move(state: Match, source: Source, effect: OnCreatures) -> None:
    seat, steals = source.seat, isinstance(effect, effects.Steal)
    for top in [state.piles[spot].cards[-1] for spot in _reached(state, source, effect)]:
        if (spot := state.find(top)) is None:
            continue
        free = [other for other in SIDES[seat if steals else seat_at(spot)] if other != spot]
        question = ask_lane(state, seat, about(state.top(spot), "ask.move"), free, "AW-16")
        question.spot = spot
        to = chosen_spot(await question)
        pile = lanes.vacate(state, spot)
        if steals:
            pile.drunk_until = state.turn
        lanes.stack(state, to, pile)
        state.tell(about(state.top(to), "log.steals" if steals else "log.moves", seat, to), LANE_SUBJECTS[to])


_DEEDS[effects.Move] = _DEEDS[effects.Steal] = _move


# On players


def _whom(state: Match, source: Source, effect: OnPlayers) -> tuple[Sequence[int], int]:
    """The seats, and the amount for each."""
    amount = count(state, effect.amount, source.seat, source.id)
    return effect.who.seats(source.seat, state.active) if amount else (), amount


@_does(effects.Draw)
def _draw(state: Match, source: Source, effect: effects.Draw) -> None:
    seats, amount = _whom(state, source, effect)
    for seat in seats:
        library.draw(state, seat, amount)


@_does(effects.Mill)
def _mill(state: Match, source: Source, effect: effects.Mill) -> None:
    seats, amount = _whom(state, source, effect)
    for seat in seats:
        library.mill(state, seat, amount)


@_does(effects.Refill)
def _refill(state: Match, source: Source, effect: effects.Refill) -> None:
    seats, amount = _whom(state, source, effect)
    for seat in seats:
        if any(id != source.id for id in state.players[seat].graveyard):
            library.leave_game(state, source.id)  # AW-29
            library.refill(state, seat, amount)


@_does(effects.Discard)
async def _discard(state: Match, source: Source, effect: effects.Discard) -> None:
    seats, amount = _whom(state, source, effect)
    for seat in seats:
        hand = state.players[seat].hand.copy()
        chosen = await Asker(state, seat, source.card).discards(hand, amount) if hand[amount:] else hand
        library.discard(state, seat, chosen)


@_does(effects.Sacrifice)
async def _sacrifice(state: Match, source: Source, effect: effects.Sacrifice) -> None:
    seats, amount = _whom(state, source, effect)
    for seat in seats:
        spots = creatures(state, SIDES[seat])
        chosen = await Asker(state, seat, source.card).sacrifices(spots, amount) if spots[amount:] else spots
        sacrifice(state, seat, chosen)


# The rest


def give_actions(state: Match, amount: int) -> int:
    """To the active player. Returns how many there was room for."""
    given = min(amount, MOST_ACTIONS - state.spent - state.actions) if state.stage is Stage.ACTIONS else 0
    state.actions += given
    return given


@_does(effects.Actions)
def _actions(state: Match, source: Source, effect: effects.Actions) -> None:
    seat = source.seat
    if seat == state.active and (given := give_actions(state, count(state, effect.amount, seat, source.id))):
        state.tell(text("awardnt.log.actions", player=PLAYERS[seat], n=given))


@_does(effects.Recover)
def _recover(state: Match, source: Source, effect: effects.Recover) -> None:
    library.recover(state, source.target[0])


@_does(effects.ComeBack)
def _come_back(state: Match, source: Source, effect: effects.ComeBack) -> None:
    library.recover(state, source.id)


@_does(effects.Revive)
async def _revive(state: Match, source: Source, effect: effects.Revive) -> None:
    seat, id = source.seat, source.target[0]
    if id in (graveyard := state.players[seat].graveyard):
        question = ask_lane(state, seat, about(state.facts[id], "ask.lane"), SIDES[seat], "AW-9")
        question.card = id
        spot = chosen_spot(await question)
        graveyard.remove(id)
        lanes.enter(state, id, spot)
        state.tell(about(state.facts[id], "log.revives", seat, spot), LANE_SUBJECTS[spot])


@_does(effects.Fetch)
def _fetch(state: Match, source: Source, effect: effects.Fetch) -> None:
    library.fetch(state, source.seat, effect.type)


@_does(effects.Peek)
def _peek(state: Match, source: Source, effect: effects.Peek) -> None:
    library.peek(state, source.seat)


@_does(effects.Toss)
def _toss(state: Match, source: Source, effect: effects.Toss) -> Awaitable[None]:
    heads = bool(state.chance.below(2))
    state.tell(text(f"awardnt.log.{'heads' if heads else 'tails'}"))
    return resolve(state, source, effect.heads if heads else effect.tails)


@_does(effects.Win)
def _win(state: Match, source: Source, effect: effects.Win) -> None:
    if (reached := count(state, effect.count, source.seat, source.id)) >= effect.at_least:
        library.win(state, source.seat, about(source.card, "end.card", source.seat))
    state.tell(text("awardnt.log.not-yet", n=reached, needed=effect.at_least))


@_does(effects.ByHand)
def _by_hand(state: Match, source: Source, effect: effects.ByHand) -> None:
    state.tell(text("awardnt.log.by-hand", card=source.card.name, words=effect.wording.text))
