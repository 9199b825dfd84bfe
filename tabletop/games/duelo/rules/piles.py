"""Cards moving between the draw pile, the hands, the lines and the graveyard."""

from tabletop.engine.cards import Zone
from tabletop.engine.events import Eyes, Movement, Way, eyes_of
from tabletop.engine.text import player, text
from tabletop.games.duelo.rules.causes import drawing, moving
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD, HANDS


def can_take(state: Duel) -> bool:
    """DU-24: the special cards played this turn cannot leave the graveyard, even to be reshuffled."""
    return not set(state.played).issuperset(state.graveyard)


def can_draw(state: Duel) -> bool:
    return bool(state.draw_pile) or can_take(state)


def restock(state: Duel) -> bool:
    """DU-6: an empty draw pile is made anew from the graveyard. Says whether there is now a card to draw."""
    if not state.draw_pile and can_take(state):
        state.draw_pile = [id for id in state.graveyard if id not in state.played]
        state.graveyard = [id for id in state.graveyard if id in state.played]
        state.shuffle(state.draw_pile)
        cards = text("duelo.board.cards", n=len(state.draw_pile))
        moved = Movement(Way.MOVES, DRAW_PILE, cards, None, GRAVEYARD, DRAW_PILE)
        state.tell(text("duelo.log.reshuffle"), DRAW_PILE, GRAVEYARD, changes=(moved,))
    return bool(state.draw_pile)


def deal_cards(state: Duel, count: int, into: Zone, eyes: Eyes) -> list[int]:
    return [state.draw_card(state.draw_pile, into, eyes) for _ in range(count) if state.draw_pile or restock(state)]


def draw(state: Duel, seat: int, count: int) -> None:
    if drawn := deal_cards(state, count, state.players[seat].hand, eyes_of(seat)):
        secret = text("duelo.log.draw-seen", player=player(seat), cards=state.names(drawn))
        public = text("duelo.log.draw", player=player(seat), n=len(drawn))
        state.confide(seat, secret, public, *drawn, changes=drawing(seat, len(drawn)))


def take(state: Duel, seat: int, ids: list[int]) -> None:
    """DU-20: to take a card is to move it from the graveyard to the hand, in public."""
    for id in ids:
        state.graveyard.remove(id)
        state.players[seat].hand.append(id)
        state.record(moving(state, id, seat, GRAVEYARD, HANDS[seat]))
    state.tell(text("duelo.log.take", player=player(seat), cards=state.names(ids)), GRAVEYARD, *ids)


def leave_line(state: Duel, id: int) -> Fighter:
    """Take a card out of its line, and so out of the combat (DU-23)."""
    fighter = state.fighter(id)
    for side in state.players:
        side.line[:] = [other for other in side.line if other is not fighter]
    state.attacks = [attack for attack in state.attacks if attack.attacker != id]
    for attack in state.attacks:
        if id in attack.blockers:
            attack.blockers.remove(id)
    return fighter
