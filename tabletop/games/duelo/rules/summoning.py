"""Number cards entering play: the two ways to pay (DU-9, DU-10), and the Ace (DU-21)."""

from functools import cache

from tabletop.engine.decision import Decision, Option, Refusal, about_cards
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import ACE, GRAVEYARD, PRINTED, Change, Printed
from tabletop.games.duelo.rules.piles import lay_down, take
from tabletop.games.duelo.rules.questions import Asker, Target, about_face, card_options, refusal
from tabletop.games.duelo.rules.specials import special_in_graveyard
from tabletop.games.duelo.state import Duel, Fighter


def _twins(state: Duel) -> set[str]:
    """DU-10: the faces that pay for anything, being those in play, as printed."""
    cards = state.cards
    return {cards[fighter.id].face for fighter in state.in_play()}


def affordable(state: Duel, seat: int) -> list[int]:
    """The number cards in that hand for which another can pay: one of the same suit (DU-9), or a twin (DU-10)."""
    cards, hand, in_play = state.cards, state.players[seat].hand, _twins(state)
    held = [PRINTED[cards[id].face] for id in hand]
    suits, twins = [card.suit for card in held], [card for card in held if card.key in in_play]
    return [
        id
        for id, card in zip(hand, held, strict=True)
        if card.is_number and (suits.count(card.suit) > 1 or (twins and twins != [card]))
    ]


def cannot_afford(state: Duel, seat: int, id: int) -> Refusal | None:
    return None if id in affordable(state, seat) else refusal("cannot-afford", "DU-9", state.cards[id].face)


@cache
def _does_not_pay(payment: Printed, card: Printed) -> Refusal:
    return Refusal(text("duelo.why.does-not-pay", payment=payment.name, card=card.name), "DU-9")


async def summon(state: Duel, seat: int, id: int) -> None:
    summoned, twins = state.printed(id), _twins(state)

    def cannot_pay(payment: int) -> Refusal | None:
        if payment == id:
            return refusal("pays-for-itself", "DU-9")
        card = state.printed(payment)
        return None if card.suit is summoned.suit or card.key in twins else _does_not_pay(card, summoned)

    hand = state.players[seat].hand
    payment = await Asker(state, seat, id, "DU-9").one(Target("pay", hand, "not-in-hand", cannot_pay))
    by_suit = state.printed(payment).suit is summoned.suit

    entering = lay_down(state, seat, id)
    paid = lay_down(state, seat, id if entering == payment else payment)  # Two identical cards may have changed places.
    state.graveyard.append(paid)
    state.summoned = True
    message = "duelo.log.summon" if by_suit else "duelo.log.summon-twin"
    state.tell(text(message, player=player(seat), card=state.name(id), payment=state.name(paid)), entering, GRAVEYARD)
    await enter_play(state, seat, entering)


async def play_ace(state: Duel, seat: int, id: int) -> None:
    """DU-21: free in the Combat phase, and not the turn's summon."""
    id = lay_down(state, seat, id)
    state.tell(text("duelo.log.free-ace", player=player(seat), card=state.name(id)), id)
    await enter_play(state, seat, id)


async def enter_play(state: Duel, seat: int, id: int) -> None:
    printed = state.printed(id)
    assert printed.suit is not None
    fighter = Fighter(id=id, number=printed.rank, suit=printed.suit, arrived=state.turn)
    state.players[seat].line.append(fighter)
    if printed.rank == ACE:
        state.played.append(id)
        await _aces_gift(state, seat, fighter)


async def _aces_gift(state: Duel, seat: int, ace: Fighter) -> None:
    """DU-21: double its defence, or take another special card from the graveyard."""
    target = special_in_graveyard(state)
    if specials := target.legal():
        double = Option("double", text("duelo.do.double", defence=ace.defence * 2))
        options = [double, *card_options(state, "take", specials)]
        prompt = about_face("ask.ace", state.cards[ace.id].face)
        why = about_cards(target.refusal("DU-21"))
        chosen = await Decision(seat, "ace", prompt, options, "DU-21", why)
        if chosen is not double:
            take(state, seat, [chosen.card])
            return
    ace.changes.append(Change.DOUBLE)
    state.tell(text("duelo.log.double", card=state.name(ace.id), defence=ace.defence), ace.id)
