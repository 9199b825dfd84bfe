"""Number cards entering play: the summon and its two payments (DU-9, DU-10, DU-16), and the Ace (DU-21)."""

from functools import partial

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal, about_cards
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import ACE, Change, Printed
from tabletop.games.duelo.rules.causes import SUMMONED, by_card, discarding, entering, tell_change
from tabletop.games.duelo.rules.piles import take
from tabletop.games.duelo.rules.questions import PHRASES, Move, Target, card_options
from tabletop.games.duelo.rules.targets import HAND, ONE_SPECIAL
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import Stage


def cannot_summon_at(stage: Stage, *, own_turn: bool, summoned: bool) -> Refusal | None:
    """DU-9, DU-16: a player summons once in their own turn, in the Summon phase or else in Reinforce."""
    if not own_turn or stage not in (Stage.SUMMON, Stage.REINFORCE):
        return PHRASES.refusal("no-summon-now", "DU-9")
    return PHRASES.refusal("already-summoned", "DU-16") if summoned else None


def _twins(state: Duel) -> list[Printed]:
    """DU-10: a twin is a card of the hand that is printed like one in play, on either side."""
    return [state.printed(fighter.id) for fighter in state.in_play()]


def pays_for(payment: Printed, card: Printed, twins: list[Printed]) -> bool:
    """A summon is paid for with a card of its suit (DU-9), or with a twin (DU-10)."""
    return payment.suit is card.suit or payment in twins


def _cannot_afford(id: int, hand: dict[int, Printed], twins: list[Printed]) -> Refusal | None:
    for other, payment in hand.items():
        if other != id and pays_for(payment, hand[id], twins):
            return None
    return PHRASES.refusal("cannot-afford", "DU-9", card=hand[id].name)


def payment_refusals(state: Duel, seat: int) -> dict[int, Refusal | None]:
    """For each number card in a hand: why it cannot be paid for, or None if it can."""
    hand, twins = state.hand_of(seat), _twins(state)
    return {id: _cannot_afford(id, hand, twins) for id, card in hand.items() if card.is_number}


def affordable(state: Duel, seat: int) -> list[int]:
    return [id for id, refusal in payment_refusals(state, seat).items() if refusal is None]


async def summon(state: Duel, seat: int, id: int) -> None:
    hand, twins = state.hand_of(seat), _twins(state)

    def cannot_pay(move: Move, payment: int) -> Refusal | None:
        if payment == id:
            return PHRASES.refusal("pays-for-itself", "DU-9")
        if pays_for(hand[payment], hand[id], twins):
            return None
        return PHRASES.refusal("does-not-pay", "DU-9", payment=hand[payment].name, card=hand[id].name)

    payment = await Move(state, seat, id, "DU-9").choose(Target("pay", HAND, cannot_pay))
    summoned = state.lay_down(state.players[seat].hand, id)
    left = id if summoned == payment else payment  # Identical cards may have changed places.
    paid = state.lay_down(state.players[seat].hand, left)
    state.graveyard.append(paid)
    state.summoned = True
    message = "duelo.log.summon" if hand[payment].suit is hand[id].suit else "duelo.log.summon-twin"
    line = text(message, player=player(seat), card=hand[id].name, payment=hand[payment].name)
    changes = discarding(state, paid, seat), entering(state, summoned, seat)
    state.announce(by_card(state, seat, summoned, SUMMONED), line, summoned, changes=changes)
    await _enter_play(state, seat, summoned)


async def play_ace(state: Duel, seat: int, id: int) -> None:
    """DU-21: an Ace is free in the Combat phase, and is not the turn's summon."""
    id = state.lay_down(state.players[seat].hand, id)
    line = text("duelo.log.free-ace", player=player(seat), card=state.name(id))
    state.announce(by_card(state, seat, id, SUMMONED), line, id, changes=(entering(state, id, seat),))
    await _enter_play(state, seat, id)


async def _enter_play(state: Duel, seat: int, id: int) -> None:
    printed = state.printed(id)
    assert printed.suit is not None
    fighter = Fighter(id=id, number=printed.rank, suit=printed.suit, arrived=state.turn)
    state.players[seat].line.append(fighter)
    if printed.rank == ACE:
        state.played.append(id)
        await _double_or_take(state, seat, fighter)


async def _double_or_take(state: Duel, seat: int, ace: Fighter) -> None:
    """DU-21: as an Ace enters play, its player doubles its defence or takes a special card from the graveyard."""
    move, double = Move(state, seat, ace.id, "DU-21"), PHRASES.button("double", defence=ace.defence * 2)
    options = [double, *card_options(state, "take", move.legal(ONE_SPECIAL))]
    prompt = text("duelo.ask.ace", card=state.name(ace.id))
    why_not = about_cards(partial(move.cannot_choose, ONE_SPECIAL))
    chosen = await unless_forced(Decision(seat, "ace", prompt, options, "DU-21", why_not))
    if chosen is double:
        ace.changes.append(Change.DOUBLE)
        tell_change(state, Change.DOUBLE, ace)
    else:
        take(state, seat, [chosen.card])
