"""Losing: the game ends, or it goes on without a player and their cards (RI-2, RI-44)."""

from collections.abc import Sequence

from tabletop.engine.events import Cause, Figure, FigureChange
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.rules import battlefield, telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.state import Combat, Rise
from tabletop.games.rise.terms import Stage


def check_losers(state: Rise) -> None:
    """A player whose two Summoners are dead loses."""
    for side in state.players:
        if not (side.summoners[0].life or side.summoners[1].life or side.has_left):
            break
    else:
        return
    losers = [seat for seat, side in enumerate(state.players) if not (side.living or side.has_left)]
    reason = text("rise.end.dead", player=player(losers[0]))
    if not any(side.living for side in state.players):
        reason = text("rise.end.all-dead")
    elif losers[1:]:
        reason = text("rise.end.several-dead", players=[player(seat) for seat in losers])
    with state.because(None):
        lose(state, losers, reason, text("rise.word.no-summoner"))


def lose(state: Rise, losers: Sequence[int], reason: Text, in_short: Text) -> None:
    """The last player in wins. While there are more, the losers leave and the game goes on."""
    state.tell(reason)
    others = tuple(seat for seat in state.opponents(losers[0]) if seat not in losers)
    if not others[1:]:
        state.finish(Outcome(winners=others, reason=reason, draw=not others))
    for seat in losers:
        with state.because(Cause(in_short, seat, kind=telling.LEAVING)):
            _leave(state, seat)
    _carry_on(state)


def _leave(state: Rise, seat: int) -> None:
    side, who = state.players[seat], player(seat)
    out = FigureChange(
        Figure.SCORE, f"seat:{seat}", who, -1, seat
    )  # To be in is Rise's only score, so it leads a recap.
    state.tell(text("rise.detail.leaves", player=who), changes=(out,))
    _clear_battlefield(state, seat)
    summoners = [summoner.id for summoner in side.summoners]
    owned = [id for id, card in enumerate(state.cards) if card.owner == seat]
    state.gone += sorted(set(owned).difference(state.gone, summoners))
    for id in owned:
        battlefield.lose_as_target(state, id)
    for summoner in side.summoners:
        summoner.life, summoner.levels, summoner.spent = 0, [], 0
    side.library, side.hand, side.graveyard, side.exclusion = [], [], [], []
    side.coins = side.ether = side.mulligans = 0
    side.has_left = True

    state.stack = [item for item in state.stack if item.seat != seat]
    state.waiting = [item for item in state.waiting if item.seat != seat]
    combat = state.combat = Combat() if seat == state.active else state.combat
    combat.attacks = [attack for attack in combat.attacks if attack.fought or attack.defender != seat]
    combat.possessing = [other for other in combat.possessing if other != seat]


def _clear_battlefield(state: Rise, seat: int) -> None:
    """What the player possesses goes home. Other players' Equipment on their cards goes to the Graveyard."""
    for card in board(state).values():
        if card.seat == seat != (owner := state.cards[card.id].owner):
            battlefield.change_sides(state, card, owner, "released")
    owned = [id for id in board(state) if state.cards[id].owner == seat]
    for piece in board(state).values():
        if piece.constant.bearer in owned and piece.id not in owned:
            battlefield.leave(state, piece.id, "graveyard")
    for card in board(state).values():
        if card.id in owned:
            battlefield.take_off(state, card)


def _carry_on(state: Rise) -> None:
    """A stack that is resolving goes on. Otherwise the round of priority starts again, among those who are left."""
    if state.stage is not Stage.MULLIGAN:
        state.open(state.stage)
    if state.stack:
        state.priority = state.after(state.stack[-1].seat)
    else:
        state.resolving = False
