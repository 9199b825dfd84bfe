"""What each effect does."""

from collections.abc import Sequence

from tabletop.engine.events import Way
from tabletop.engine.text import player, text, verbatim
from tabletop.games.awardnt.cards import effects
from tabletop.games.awardnt.cards.nouns import Reach, change_text
from tabletop.games.awardnt.rules import damage, lanes, library, telling
from tabletop.games.awardnt.rules.figures import Figures, count, creatures
from tabletop.games.awardnt.rules.questions import Asker, Source, chosen_spot, lane_question, naming
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import (
    GRAVEYARDS,
    HANDS,
    LANE_SUBJECTS,
    LARGEST_BONUS,
    MOST_ACTIONS,
    SIDES,
    Stage,
    seat_at,
)


async def resolve(state: Match, source: Source, sequence: Sequence[effects.Effect]) -> None:
    was_resolving, state.resolving = state.resolving, True
    for effect in sequence:
        await _apply(state, source, effect)
        lanes.check_toughness(state)
    state.resolving = was_resolving


async def _apply(state: Match, source: Source, effect: effects.Effect) -> None:
    seat = source.seat
    match effect:
        case effects.OnCreatures():
            await _on_creatures(state, source, effect, _reached(state, source, effect))
        case effects.OnPlayers():
            if amount := count(state, effect.amount, seat, source.id):
                for affected in effect.who.seats(seat, state.active):
                    await _on_player(state, source, effect, affected, amount)
        case effects.Actions():
            if seat == state.active and (given := give_actions(state, count(state, effect.amount, seat, source.id))):
                state.tell(text("awardnt.log.actions", player=player(seat), n=given))
        case effects.Recover():
            library.recover(state, source.target[0])
        case effects.ComeBack():
            library.recover(state, source.id)
        case effects.Revive():
            await _revive(state, seat, source.target[0])
        case effects.Fetch():
            library.fetch(state, seat, effect.type)
        case effects.Peek():
            library.peek(state, seat)
        case effects.Toss():
            heads = state.chance.below(2)
            state.tell(text("awardnt.log.heads" if heads else "awardnt.log.tails"))
            await resolve(state, source, effect.heads if heads else effect.tails)
        case effects.Win():
            if (reached := count(state, effect.count, seat, source.id)) >= effect.at_least:
                library.win(state, seat, naming(source.card, "end.card", seat))
            state.tell(text("awardnt.log.not-yet", n=reached, needed=effect.at_least))
        case effects.ByHand():
            state.tell(text("awardnt.log.by-hand", card=source.card.name, words=effect.wording.text))


def room_for_actions(state: Match) -> int:
    return MOST_ACTIONS - state.spent - state.actions if state.stage is Stage.ACTIONS else 0


def give_actions(state: Match, amount: int) -> int:
    """Give the active player as many of these actions as the turn has room for. Returns how many that was."""
    state.actions += (given := min(amount, room_for_actions(state)))
    return given


async def _revive(state: Match, seat: int, id: int) -> None:
    if id in (graveyard := state.players[seat].graveyard):
        question = lane_question(state, seat, naming(state.card(id), "ask.lane"), SIDES[seat], "AW-9")
        question.card = id
        spot = chosen_spot(await question)
        graveyard.remove(id)
        lanes.enter(state, id, spot)
        entering = telling.movement(Way.ENTERS, state.card(id), id, seat, GRAVEYARDS[seat], None)
        state.tell(naming(state.card(id), "log.revives", seat, spot), LANE_SUBJECTS[spot], changes=(entering,))


async def _on_player(state: Match, source: Source, effect: effects.OnPlayers, seat: int, amount: int) -> None:
    """A player who must discard or sacrifice all that they have is not asked which."""
    side = state.players[seat]
    match effect:
        case effects.Draw():
            library.draw(state, seat, amount)
        case effects.Mill():
            library.mill(state, seat, amount)
        case effects.Refill() if any(id != source.id for id in side.graveyard):
            library.leave_game(state, source.id)  # AW-29
            library.refill(state, seat, amount)
        case effects.Discard():
            hand, asker = side.hand.copy(), Asker(state, seat, source.card)
            library.discard(state, seat, await asker.discards(hand, amount) if len(hand) > amount else hand)
        case effects.Sacrifice():
            spots, asker = creatures(state, SIDES[seat]), Asker(state, seat, source.card)
            lanes.sacrifice(state, seat, await asker.sacrifices(spots, amount) if len(spots) > amount else spots)


def _reached(state: Match, source: Source, effect: effects.OnCreatures) -> list[int]:
    """A creature is followed wherever it has moved. A card that has died still has the lane opposite."""
    if effect.on is Reach.TARGET:
        spot = state.find(*source.target)
    elif effect.on is Reach.NEWCOMER:
        spot = None if source.newcomer is None else state.find(source.newcomer)
    else:
        here = state.find(source.id)
        origin = source.spot if here is None and effect.on is Reach.OPPOSITE else here
        return creatures(state, effect.on.spots(source.seat, origin), effect.type)
    return [] if spot is None else creatures(state, [spot], effect.type)


async def _on_creatures(state: Match, source: Source, effect: effects.OnCreatures, spots: list[int]) -> None:
    match effect:
        case effects.Damage():
            await damage.deal(state, dict.fromkeys(spots, count(state, effect.amount, source.seat, source.id)))
        case effects.Destroy():
            lanes.destroy(state, spots)
        case effects.Peel():
            lanes.bury(state, {spot: state.piles[spot].cards[-1:] for spot in spots})
        case effects.Boost():
            times = 1 if effect.times is None else count(state, effect.times, source.seat, source.id)
            for spot in spots:
                _boost(state, spot, (effect.change[0] * times, effect.change[1] * times), this_turn=effect.this_turn)
        case effects.Move() | effects.Steal():
            for top in [state.piles[spot].cards[-1] for spot in spots]:
                await _move(state, source.seat, top, steals=isinstance(effect, effects.Steal))
        case _:
            for spot in spots:
                told = naming(state.top(spot), f"log.creature.{effect.word}", seat_at(spot))
                state.tell(told, LANE_SUBJECTS[spot], changes=_changes(state, effect, spot))
                _on_creature(state, effect, spot)


def _changes(state: Match, effect: effects.OnCreatures, spot: int) -> telling.Changes:
    if isinstance(effect, effects.Bounce):
        return telling.moved(state, Way.LEAVES, state.piles[spot].cards, None, HANDS)
    return telling.status(state, spot, telling.status_name(effect.word))


def _on_creature(state: Match, effect: effects.OnCreatures, spot: int) -> None:
    pile = state.piles[spot]
    match effect:
        case effects.Tap():
            pile.tapped = True
        case effects.Untap():
            pile.tapped = False
        case effects.SoberUp():
            pile.drunk_until = 0
        case effects.Intoxicate():
            pile.drunk_until = state.turn if seat_at(spot) == state.active else state.turn + 1
        case effects.Upend():
            lanes.upend(state, spot)
        case effects.Bounce():
            for id in lanes.vacate(state, spot).cards:
                state.owners_side(id).hand.append(id)


def _capped(bonus: int) -> int:
    return max(-LARGEST_BONUS, min(LARGEST_BONUS, bonus))


def _boost(state: Match, spot: int, change: Figures, *, this_turn: bool) -> None:
    pile = state.piles[spot]
    power, toughness = pile.turn_bonus if this_turn else pile.bonus
    bonus = _capped(power + change[0]), _capped(toughness + change[1])
    if this_turn:
        pile.turn_bonus = bonus
    else:
        pile.bonus = bonus
    if state.trace.is_heard:
        _tell_boost(state, spot, change, this_turn=this_turn)


def _tell_boost(state: Match, spot: int, change: Figures, *, this_turn: bool) -> None:
    message, words = f"awardnt.log.creature.{'boost-this-turn' if this_turn else 'boost'}", change_text(change)
    told = text(message, card=state.top(spot).name, player=player(seat_at(spot)), change=words)
    status = text("awardnt.status.this-turn", change=words) if this_turn else verbatim(words)
    state.tell(told, LANE_SUBJECTS[spot], changes=telling.status(state, spot, status))


async def _move(state: Match, seat: int, id: int, *, steals: bool) -> None:
    """`seat` moves the creature that holds the card `id`: among its controller's lanes or, to steal it, to theirs."""
    spot = state.find(id)
    assert spot is not None
    others = [other for other in SIDES[seat if steals else seat_at(spot)] if other != spot]
    question = lane_question(state, seat, naming(state.top(spot), "ask.move"), others, "AW-16")
    question.spot = spot
    to = chosen_spot(await question)
    pile = lanes.vacate(state, spot)
    if steals:
        pile.drunk_until = state.turn
    crossing = [telling.movement(Way.MOVES, state.card(it), it, seat_at(to), None, None) for it in pile.cards]
    lanes.stack(state, to, pile)
    changes = (*crossing, *telling.status(state, to, telling.status_name("stolen" if steals else "moved")))
    told = naming(state.top(to), "log.steals" if steals else "log.moves", seat, to)
    state.tell(told, LANE_SUBJECTS[to], changes=changes)
