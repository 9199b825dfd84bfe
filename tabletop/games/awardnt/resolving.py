"""What each effect does."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.engine.text import Value, text
from tabletop.games.awardnt import lanes, library
from tabletop.games.awardnt.asking import Asker, Source, ask_lane, chosen_spot
from tabletop.games.awardnt.damage import hurt
from tabletop.games.awardnt.declaring import sacrifice
from tabletop.games.awardnt.facts import about
from tabletop.games.awardnt.figures import Figures, count, creatures, is_a
from tabletop.games.awardnt.language import effects
from tabletop.games.awardnt.language.effects import Effect, OnCreatures, OnPlayers
from tabletop.games.awardnt.language.nouns import Reach, change_text
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import (
    LANE_NAMES,
    LANE_SUBJECTS,
    LARGEST_BONUS,
    MOST_ACTIONS,
    PLAYERS,
    SIDES,
    Stage,
    seat_at,
)

_TARGET, _NEWCOMER = Reach.TARGET, Reach.NEWCOMER


async def resolve(state: Match, source: Source) -> None:
    state.resolving = True
    await _carry_out(state, source, source.ability.do)
    state.resolving = False


async def _carry_out(state: Match, source: Source, sequence: Sequence[Effect]) -> None:
    for effect in sequence:
        if isinstance(effect, OnCreatures):
            await _on_creatures(state, source, effect, _reached(state, source, effect))
        elif isinstance(effect, OnPlayers):
            amount = count(state, effect.amount, source.seat, source.id)
            for seat in effect.who.seats(source.seat, state.active):
                await _on_player(state, source, effect, seat, amount)
        else:
            await _otherwise(state, source, effect)
        lanes.settle(state)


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


async def _on_creatures(state: Match, source: Source, effect: OnCreatures, spots: list[int]) -> None:
    match effect:
        case effects.Damage():
            await hurt(state, dict.fromkeys(spots, count(state, effect.amount, source.seat, source.id)))
        case effects.Destroy():
            lanes.destroy(state, spots)
        case effects.Peel():
            lanes.bury(state, {spot: state.piles[spot].cards[-1:] for spot in spots})
        case effects.Move() | effects.Steal():
            for top in [state.piles[spot].cards[-1] for spot in spots]:
                if (spot := state.find(top)) is not None:
                    await _move(state, source.seat, spot, steals=isinstance(effect, effects.Steal))
        case effects.Boost(change=(power, toughness), times=counted):
            times = 1 if counted is None else count(state, counted, source.seat, source.id)
            for spot in spots:
                _boost(state, spot, (power * times, toughness * times), this_turn=effect.this_turn)
        case _:
            for spot in spots:
                state.tell(about(state.top(spot), f"log.{effect.word}"), LANE_SUBJECTS[spot])
                _alter(state, effect, spot)


def _tell(state: Match, what: str, spot: int, **values: Value) -> None:
    state.tell(text(f"awardnt.log.{what}", card=state.top(spot).name, **values), LANE_SUBJECTS[spot])


def _alter(state: Match, effect: OnCreatures, spot: int) -> None:
    pile = state.piles[spot]
    match effect:
        case effects.Tap() | effects.Untap():
            pile.tapped = isinstance(effect, effects.Tap)
        case effects.SoberUp():
            pile.drunk_until = 0
        case effects.Intoxicate():
            pile.drunk_until = state.turn + (seat_at(spot) != state.active)
        case effects.Upend():
            lanes.upend(state, spot)
        case effects.Bounce():
            for id in lanes.vacate(state, spot).cards:
                state.home(id).hand.append(id)
        case _:
            raise NotImplementedError(effect.word)


@lru_cache(maxsize=256)
def _added(bonus: Figures, change: Figures) -> Figures:
    power, toughness = (max(-LARGEST_BONUS, min(LARGEST_BONUS, a + b)) for a, b in zip(bonus, change, strict=True))
    return power, toughness


def _boost(state: Match, spot: int, change: Figures, *, this_turn: bool) -> None:
    pile = state.piles[spot]
    if this_turn:
        pile.turn_bonus = _added(pile.turn_bonus, change)
    else:
        pile.bonus = _added(pile.bonus, change)
    _tell(state, "boost-this-turn" if this_turn else "boost", spot, change=change_text(change))


async def _move(state: Match, seat: int, spot: int, *, steals: bool) -> None:
    name, side = state.top(spot).name, seat if steals else seat_at(spot)
    free = [other for other in SIDES[side] if other != spot]
    question = ask_lane(state, seat, text("awardnt.ask.move", card=name), free, "AW-16")
    question.spot = spot
    to = chosen_spot(await question)
    pile = lanes.vacate(state, spot)
    if steals:
        pile.drunk_until = state.turn
    lanes.stack(state, to, pile)
    _tell(state, "steals" if steals else "moves", to, player=PLAYERS[seat], lane=LANE_NAMES[to])


async def _on_player(state: Match, source: Source, effect: OnPlayers, seat: int, amount: int) -> None:
    if not amount:
        return
    match effect:
        case effects.Draw():
            library.draw(state, seat, amount)
        case effects.Mill():
            library.mill(state, seat, amount)
        case effects.Refill():
            if any(id != source.id for id in state.players[seat].graveyard):
                library.leave_game(state, source.id)  # AW-29
                library.refill(state, seat, amount)
        case effects.Discard():
            hand = state.players[seat].hand.copy()
            chosen = await Asker(state, seat, source.card).discards(hand, amount) if hand[amount:] else hand
            library.discard(state, seat, chosen)
        case effects.Sacrifice():
            spots = creatures(state, SIDES[seat])
            chosen = await Asker(state, seat, source.card).sacrifices(spots, amount) if spots[amount:] else spots
            sacrifice(state, seat, chosen)
        case _:
            raise NotImplementedError(effect.word)


def give_actions(state: Match, amount: int) -> int:
    """To the active player. Returns how many there was room for."""
    given = min(amount, MOST_ACTIONS - state.spent - state.actions) if state.stage is Stage.ACTIONS else 0
    state.actions += given
    return given


async def _otherwise(state: Match, source: Source, effect: Effect) -> None:
    seat, name = source.seat, source.card.name
    match effect:
        case effects.Actions(amount=amount):
            if seat == state.active and (given := give_actions(state, count(state, amount, seat, source.id))):
                state.tell(text("awardnt.log.actions", player=PLAYERS[seat], n=given))
        case effects.Recover():
            library.recover(state, source.target[0])
        case effects.ComeBack():
            library.recover(state, source.id)
        case effects.Revive():
            await _revive(state, seat, source.target[0])
        case effects.Fetch(type=wanted):
            library.fetch(state, seat, wanted)
        case effects.Peek():
            library.peek(state, seat)
        case effects.Toss():
            heads = bool(state.chance.below(2))
            state.tell(text(f"awardnt.log.{'heads' if heads else 'tails'}"))
            await _carry_out(state, source, effect.heads if heads else effect.tails)
        case effects.Win(count=counted, at_least=needed):
            if (reached := count(state, counted, seat, source.id)) >= needed:
                library.win(state, seat, text("awardnt.end.card", player=PLAYERS[seat], card=name))
            state.tell(text("awardnt.log.not-yet", n=reached, needed=needed))
        case effects.ByHand(wording=wording):
            state.tell(text("awardnt.log.by-hand", card=name, words=wording.text))
        case _:
            raise NotImplementedError(effect.word)


async def _revive(state: Match, seat: int, id: int) -> None:
    graveyard = state.players[seat].graveyard
    if id in graveyard:
        question = ask_lane(state, seat, text("awardnt.ask.lane", card=state.name(id)), SIDES[seat], "AW-9")
        question.card = id
        spot = chosen_spot(await question)
        graveyard.remove(id)
        lanes.enter(state, id, spot)
        _tell(state, "revives", spot, player=PLAYERS[seat], lane=LANE_NAMES[spot])
