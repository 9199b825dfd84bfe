"""Number cards entering play: the two ways to pay (DU-9, DU-10), and the Ace (DU-21)."""

from tabletop.engine.decision import Decision, Option, Refusal
from tabletop.engine.text import player, text
from tabletop.games.duelo.asking import Asker, Target, about_cards, card_option
from tabletop.games.duelo.deck import ACE, GRAVEYARD, Change
from tabletop.games.duelo.piles import lay_down, take
from tabletop.games.duelo.specials import special_in_graveyard
from tabletop.games.duelo.state import Duel, Fighter


def pays(state: Duel, payment: int, summoned: int) -> bool:
    """Another card of the same suit does (DU-9), and so does the twin of any card in play, as printed (DU-10)."""
    if payment == summoned:
        return False
    printed = state.printed(payment)
    if printed.suit is state.printed(summoned).suit:
        return True
    return printed.is_number and any(state.printed(fighter.id) is printed for fighter in state.in_play())


def cannot_afford(state: Duel, seat: int, id: int) -> Refusal | None:
    if any(pays(state, other, id) for other in state.players[seat].hand):
        return None
    return Refusal(text("duelo.why.cannot-afford", card=state.name(id)), "DU-9")


async def summon(state: Duel, seat: int, id: int) -> None:
    def cannot_pay(payment: int) -> Refusal | None:
        if payment == id:
            return Refusal(text("duelo.why.pays-for-itself"), "DU-9")
        if not pays(state, payment, id):
            return Refusal(text("duelo.why.does-not-pay", payment=state.name(payment), card=state.name(id)), "DU-9")
        return None

    hand = state.players[seat].hand
    payment = await Asker(state, seat, id, "DU-9").one(Target("pay", hand, "not-in-hand", cannot_pay))
    by_suit = state.printed(payment).suit is state.printed(id).suit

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
        options = [double, *(card_option(state, "take", id) for id in specials)]
        prompt = text("duelo.ask.ace", card=state.name(ace.id))
        why = about_cards(target.refusal("DU-21"))
        chosen = await Decision(seat, "ace", prompt, options, "DU-21", why)
        if chosen is not double:
            take(state, seat, [chosen.card])
            return
    ace.changes.append(Change.DOUBLE)
    state.tell(text("duelo.log.double", card=state.name(ace.id), defence=ace.defence), ace.id)
