"""Cards entering, leaving and changing lanes (AW-9, AW-12 to AW-16)."""

from collections.abc import Collection, Mapping

from tabletop.engine.events import Way
from tabletop.engine.text import player, text
from tabletop.games.awardnt.cards import triggers
from tabletop.games.awardnt.rules import telling
from tabletop.games.awardnt.rules.figures import at_risk, dying_cards
from tabletop.games.awardnt.rules.questions import naming
from tabletop.games.awardnt.rules.triggers import trigger, trigger_at
from tabletop.games.awardnt.state import Match, Pile
from tabletop.games.awardnt.terms import GRAVEYARDS, LANE_SUBJECTS, NEIGHBOURS, SIDES, SPOTS, seat_at, went_second


def stack(state: Match, spot: int, arriving: Pile) -> None:
    """Put a creature into a lane, on top of whatever is there."""
    pile = state.piles[spot]
    if pile.cards:
        trigger_at(state, triggers.Covered, [spot])
        arriving.cards[:0] = pile.cards
        arriving.damage.update(pile.damage)
        arriving.tapped |= pile.tapped
        arriving.drunk_until = max(arriving.drunk_until, pile.drunk_until, state.turn)
    state.piles[spot] = arriving


def enter(state: Match, id: int, spot: int) -> None:
    """A card that is in no zone enters the battlefield."""
    seat, stacks = seat_at(spot), bool(state.piles[spot].cards)
    stack(state, spot, Pile([id], drunk_until=state.turn))
    trigger(state, triggers.Enters, id, seat, spot)
    if seat == went_second(state.turn, state.active):
        trigger(state, triggers.EntersLate, id, seat, spot)
    if stacks:
        trigger(state, triggers.Stacks, id, seat, spot)
    trigger_at(state, triggers.FriendEnters, NEIGHBOURS[spot], newcomer=id)
    trigger_at(state, triggers.EnemyEnters, SIDES[1 - seat], newcomer=id)


def vacate(state: Match, spot: int) -> Pile:
    """Lift the whole creature out of its lane, and out of its attack."""
    pile, state.piles[spot] = state.piles[spot], Pile()
    if state.attack is not None and state.attack.spot == spot:
        state.attack = None
    return pile


def lift(state: Match, spot: int, ids: Collection[int]) -> None:
    """Take some of a creature's cards out of it."""
    pile = state.piles[spot]
    top, left = pile.cards[-1], [id for id in pile.cards if id not in ids]
    if not left:
        vacate(state, spot)
        return
    pile.cards, pile.damage = left, {id: damage for id, damage in pile.damage.items() if id not in ids}
    if top in ids:
        pile.bonus = pile.turn_bonus = (0, 0)
        trigger_at(state, triggers.Uncovered, [spot])


def upend(state: Match, spot: int) -> None:
    pile = state.piles[spot]
    if pile.cards[1:]:
        trigger_at(state, triggers.Covered, [spot])
        pile.cards.reverse()
        pile.bonus = pile.turn_bonus = (0, 0)
        trigger_at(state, triggers.Uncovered, [spot])


def take_out(state: Match, id: int) -> None:
    """Take a card out of whichever zone it is in."""
    if (spot := state.find(id)) is not None:
        lift(state, spot, [id])
    else:
        next(zone for zone in state.zones() if id in zone).remove(id)


def bury(state: Match, dying: Mapping[int, Collection[int]]) -> None:
    """These cards, by spot, die together."""
    for spot, ids in dying.items():
        if state.piles[spot].cards[-1] in ids:
            trigger_at(state, triggers.Dies, [spot])
    for spot, ids in dying.items():
        dead = [id for id in state.piles[spot].cards if id in ids]
        lift(state, spot, dead)
        for id in dead:
            state.owners_side(id).graveyard.append(id)
        told = text("awardnt.log.die", cards=state.names(dead), n=len(dead), player=player(seat_at(spot)))
        leaving = telling.moved(state, Way.LEAVES, dead, None, GRAVEYARDS)
        state.tell(told, LANE_SUBJECTS[spot], GRAVEYARDS[state.cards[dead[0]].owner], changes=leaving)
    for spot in dying:
        if not state.piles[spot].cards:
            trigger_at(state, triggers.AnotherDies, SPOTS)


def destroy(state: Match, spots: Collection[int]) -> None:
    bury(state, {spot: state.piles[spot].cards for spot in spots})


def sacrifice(state: Match, seat: int, spots: Collection[int]) -> None:
    for spot in spots:
        state.tell(naming(state.top(spot), "log.sacrifices", seat), LANE_SUBJECTS[spot])
    destroy(state, spots)


def check_toughness(state: Match) -> None:
    """Cards with no toughness left die, and it is checked again after each round of deaths (AW-14, AW-21)."""
    while (spots := at_risk(state)) and (dying := dying_cards(state, spots)):
        bury(state, dying)
