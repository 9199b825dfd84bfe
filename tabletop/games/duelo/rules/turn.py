"""The deal, and how a turn begins and ends (DU-4 to DU-8)."""

from tabletop.engine.cards import Card
from tabletop.engine.events import DEAL, eyes_of
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import DECK
from tabletop.games.duelo.rules.causes import BY_PLAYER, BY_THE_RULES, moving
from tabletop.games.duelo.rules.piles import deal_cards, draw, leave_line
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import STARTING_LIFE, Stage

_HAND_SIZE = 7  # DU-4


async def deal(state: Duel) -> None:
    faces = DECK.copy()
    state.chance.shuffle(faces)
    state.cards = [Card(face=face) for face in faces]
    state.draw_pile, state.graveyard, state.resolving, state.looking = list(range(len(faces))), [], [], []
    state.shuffle(state.draw_pile)
    for side in state.players:
        side.life, side.hand, side.line = STARTING_LIFE, [], []

    state.game += 1
    state.first_turn = state.turn + 1
    if state.best_of is not None:
        coto = 1 + sum(side.cotos for side in state.players)
        state.head(text("duelo.log.game", coto=coto, game=state.game), None, DEAL)
    for seat in (state.starter, 1 - state.starter):
        deal_hand(state, seat)
    state.announce(BY_THE_RULES, text("duelo.log.dealt", player=player(state.starter)))
    begin_turn(state, state.starter)


def deal_hand(state: Duel, seat: int) -> None:
    """DU-5: a hand with no number card is shown, shuffled back and drawn again."""
    hand = state.players[seat].hand
    while not any(state.printed(id).is_number for id in deal_cards(state, _HAND_SIZE, hand, eyes_of(seat))):
        state.announce(BY_PLAYER[seat], text("duelo.log.mulligan", player=player(seat), cards=state.names(hand)))
        state.draw_pile += hand
        hand.clear()
        state.shuffle(state.draw_pile)


def begin_turn(state: Duel, seat: int) -> None:
    state.turn += 1
    state.active, state.summoned, state.played = seat, False, []
    side = state.players[seat]
    for fighter in side.line:  # DU-7
        fighter.tapped = False
    state.head(text("duelo.log.turn", turn=state.turn_of_game, player=player(seat)), seat)
    with state.because(BY_PLAYER[seat]):
        draw(state, seat, 1 if state.turn_of_game == 1 else _HAND_SIZE - len(side.hand))  # DU-8
    state.move_to(Stage.DRAW)


async def end_turn(state: Duel) -> None:
    """DU-23: the cards held through a Jack go back, tapped or not as they are."""
    for fighter in state.in_play():
        if (home := fighter.returns_to) is None:
            continue
        fighter.returns_to = None
        if fighter not in state.players[home].line:
            state.players[home].line.append(leave_line(state, id := fighter.id))
            changes = (moving(state, id, home, None, None),)
            with state.because(BY_PLAYER[home]):
                state.tell(text("duelo.log.return", card=state.name(id), player=player(home)), id, changes=changes)
    begin_turn(state, state.defender)
