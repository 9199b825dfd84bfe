"""The sixteen effects of the figures and jokers (DU-17 to DU-20).

Each effect first asks for its targets, which the player can still back out of; then it calls `reveal`, and resolves.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option, Refusal, about_cards
from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import (
    DRAW_PILE,
    GRAVEYARD,
    JACK,
    JOKER,
    KING,
    KINGS_GIFT,
    KNIGHT,
    MOMENTS,
    SUITS,
    Change,
    Moment,
    Printed,
    Suit,
    life_of,
)
from tabletop.games.duelo.rules.piles import (
    can_draw,
    cannot_take,
    deal_cards,
    draw,
    lay_down,
    leave_line,
    restock,
    take,
)
from tabletop.games.duelo.rules.questions import Asker, Objection, Target, card_options, refusal
from tabletop.games.duelo.state import Duel, Fighter


@dataclass(slots=True)
class Play(Asker):
    """A special card on its way from the hand."""

    moment: Moment

    def reveal(self) -> None:
        state = self.state
        self.card = lay_down(state, self.seat, self.card)
        state.resolving.append(self.card)
        state.played.append(self.card)
        played = text("duelo.log.play", player=player(self.seat), card=state.name(self.card), moment=self.moment.text)
        state.tell(played, GRAVEYARD)


# Targets


def _any_in_play(verb: str) -> Callable[[Play], Target]:
    return lambda play: Target(verb, [fighter.id for fighter in play.state.in_play()], "not-in-play")


def _in_graveyard(state: Duel, count: int, objection: Objection | None = None) -> Target:
    def refuse(id: int) -> Refusal | None:
        return (objection(id) if objection is not None else None) or cannot_take(state, id)

    return Target("take", state.graveyard, "not-in-graveyard", refuse, count, count)


def special_in_graveyard(state: Duel) -> Target:
    def not_special(id: int) -> Refusal | None:
        card = state.printed(id)
        return None if card.is_special else refusal("not-special", "DU-1", card.key)

    return _in_graveyard(state, 1, not_special)


@cache
def _not_the_jacks_suit(jack: Printed, card: Printed, counts_as: Suit | None) -> Refusal | None:
    assert jack.suit is not None
    if counts_as is jack.suit:
        return None
    return Refusal(text("duelo.why.not-the-suit", card=card.name, suit=jack.suit.text), "DU-20")


def _jacks_suit_in_graveyard(play: Play) -> Target:
    jack, printed = play.state.printed(play.card), play.state.printed
    return _in_graveyard(play.state, 2, lambda id: _not_the_jacks_suit(jack, card := printed(id), card.suit))


def _jacks_suit_opposing(play: Play) -> Target:
    jack, printed = play.state.printed(play.card), play.state.printed
    suits = {fighter.id: fighter.suit for fighter in play.state.players[1 - play.seat].line}
    return Target(
        "seize", list(suits), "not-theirs", lambda id: _not_the_jacks_suit(jack, printed(id), suits[id]), most=2
    )


def _to_exchange(verb: str, *, own: bool) -> Callable[[Play], Target]:
    def target(play: Play) -> Target:
        line = {fighter.id: fighter for fighter in play.state.players[play.seat if own else 1 - play.seat].line}

        def held(id: int) -> Refusal | None:
            return None if line[id].returns_to is None else refusal("held", "DU-23", play.state.cards[id].face)

        return Target(verb, list(line), "not-yours" if own else "not-theirs", held)

    return target


def _another_in_hand(play: Play) -> Target:
    return Target("trade", [id for id in play.state.players[play.seat].hand if id != play.card], "not-another-in-hand")


# Conditions


def _nothing_to_draw(state: Duel) -> Refusal | None:
    return None if can_draw(state) else refusal("nothing-to-draw", "DU-6")


def _suits_missing(state: Duel) -> Refusal | None:
    present = {fighter.suit for fighter in state.in_play()}
    missing = [suit.text for suit in SUITS if suit not in present]
    return Refusal(text("duelo.why.suits-missing", suits=missing), "DU-17") if missing else None


# Effects


async def _draw_two(play: Play) -> None:
    play.reveal()
    draw(play.state, play.seat, 2)


async def _trade_with_top(play: Play, target: Target) -> None:
    state, seat, hand = play.state, play.seat, play.state.players[play.seat].hand
    chosen = play.card
    given = await play.one(target, sealed=True)
    play.reveal()
    if given == play.card:  # Two identical Knights have changed places.
        given = chosen
    state.conceal(hand, but=eyes_of(seat))
    (taken,) = deal_cards(state, 1, hand, eyes_of(seat))
    hand.remove(given)
    state.draw_pile.append(given)
    secret = text("duelo.log.trade-seen", player=player(seat), given=state.name(given), taken=state.name(taken))
    state.confide(seat, secret, text("duelo.log.trade", player=player(seat)), taken, DRAW_PILE)


async def _look_at_four(play: Play) -> None:
    state, seat = play.state, play.seat
    play.reveal()
    deal_cards(state, 4, state.looking, eyes_of(seat))
    options = card_options(state, "keep", state.looking)
    why = about_cards(lambda _: refusal("not-looked-at", "DU-19"))
    kept = (await Decision(seat, "keep", text("duelo.ask.keep"), options, "DU-19", why, secret=True, sealed=True)).card
    state.conceal(state.looking, but=eyes_of(seat))
    state.players[seat].hand.append(kept)
    state.draw_pile[:0] = [id for id in reversed(state.looking) if id != kept]
    public = text("duelo.log.keep", player=player(seat), n=len(state.looking))
    state.confide(seat, text("duelo.log.keep-seen", player=player(seat), card=state.name(kept)), public, kept)
    state.looking.clear()


async def _seek_suit(play: Play) -> None:
    state, seat = play.state, play.seat
    suit = await play.suit("seek")
    play.reveal()
    state.tell(text("duelo.log.seek", player=player(seat), suit=suit.text))
    restock(state)
    turned: list[int] = []
    found = None
    while state.draw_pile and found is None:
        if state.printed(state.draw_card(state.draw_pile, turned, EVERYONE)).suit is suit:
            found = turned.pop()
    if turned:
        state.graveyard[:0] = reversed(turned)
        state.tell(text("duelo.log.turned-up", cards=state.names(turned), n=len(turned)), GRAVEYARD)
    if found is None:
        state.tell(text("duelo.log.not-found", suit=suit.text))
    else:
        state.players[seat].hand.append(found)
        state.tell(text("duelo.log.found", player=player(seat), card=state.name(found)), found)


def _announce(state: Duel, message: str, fighter: Fighter) -> None:
    attack, defence, suit = fighter.attack, fighter.defence, fighter.suit.text
    state.tell(text(message, card=state.name(fighter.id), attack=attack, defence=defence, suit=suit), fighter.id)


def _apply(change: Change) -> Callable[[Play, Target], Awaitable[None]]:
    async def effect(play: Play, target: Target) -> None:
        fighter = play.state.fighter(await play.one(target))
        play.reveal()
        fighter.changes.append(change)
        _announce(play.state, f"duelo.log.{change}", fighter)

    return effect


async def _change_suit(play: Play, target: Target) -> None:
    fighter = play.state.fighter(await play.one(target))
    suit = await play.suit("new-suit", but=fighter.suit)
    play.reveal()
    fighter.suit = suit
    _announce(play.state, "duelo.log.resuit", fighter)


async def _take(play: Play, target: Target) -> None:
    ids = await play.several(target)
    play.reveal()
    take(play.state, play.seat, ids)


async def _seize(play: Play, target: Target) -> None:
    """DU-23: the cards untap, leave the combat, and go back at the end of the turn."""
    state, seat = play.state, play.seat
    ids = await play.several(target)
    play.reveal()
    for id in ids:
        fighter = leave_line(state, id)
        fighter.tapped = False
        if fighter.returns_to is None:
            fighter.returns_to = 1 - seat
        state.players[seat].line.append(fighter)
    state.tell(text("duelo.log.seize", player=player(seat), cards=state.names(ids)), *ids)


async def _exchange(play: Play, own: Target, opposing: Target) -> None:
    """DU-23: for good; the cards keep their changes, stay tapped or not, and count as just arrived."""
    state, seat = play.state, play.seat
    given, gained = await play.one(own), await play.one(opposing)
    play.reveal()
    for id, side in ((given, 1 - seat), (gained, seat)):
        fighter = leave_line(state, id)
        fighter.arrived = state.turn
        state.players[side].line.append(fighter)
    exchanged = text("duelo.log.exchange", player=player(seat), given=state.name(given), gained=state.name(gained))
    state.tell(exchanged, given, gained)


async def _gain_life(play: Play) -> None:
    play.reveal()
    side = play.state.players[play.seat]
    side.life += KINGS_GIFT
    play.state.tell(text("duelo.log.gain", player=player(play.seat), n=KINGS_GIFT, life=side.life), life_of(play.seat))


class Effect(NamedTuple):
    resolve: Callable[..., Awaitable[None]]
    """Is given the play, then each of the targets."""
    targets: tuple[Callable[[Play], Target], ...] = ()
    unless: Callable[[Duel], Refusal | None] | None = None


_BOOST = Effect(_apply(Change.BOOST), (_any_in_play("boost"),))
_RESUIT = Effect(_change_suit, (_any_in_play("resuit"),))

EFFECTS = {  # DU-19
    (JACK, Moment.DRAW): Effect(_draw_two, unless=_nothing_to_draw),
    (JACK, Moment.UPGRADE): _BOOST,
    (JACK, Moment.GRAVEYARD): Effect(_take, (_jacks_suit_in_graveyard,)),
    (JACK, Moment.COMBAT): Effect(_seize, (_jacks_suit_opposing,)),
    (KNIGHT, Moment.DRAW): Effect(_trade_with_top, (_another_in_hand,), unless=_nothing_to_draw),
    (KNIGHT, Moment.UPGRADE): Effect(_apply(Change.SWAP), (_any_in_play("swap"),)),
    (KNIGHT, Moment.GRAVEYARD): Effect(_take, (lambda play: _in_graveyard(play.state, 1),)),
    (KNIGHT, Moment.COMBAT): Effect(_exchange, (_to_exchange("give", own=True), _to_exchange("gain", own=False))),
    (KING, Moment.DRAW): Effect(_look_at_four, unless=_nothing_to_draw),
    (KING, Moment.UPGRADE): _BOOST,
    (KING, Moment.GRAVEYARD): Effect(_take, (lambda play: _in_graveyard(play.state, 2),), unless=_suits_missing),
    (KING, Moment.COMBAT): Effect(_gain_life),
    (JOKER, Moment.DRAW): Effect(_seek_suit, unless=_nothing_to_draw),
    (JOKER, Moment.UPGRADE): _RESUIT,
    (JOKER, Moment.GRAVEYARD): Effect(_take, (lambda play: special_in_graveyard(play.state),)),
    (JOKER, Moment.COMBAT): _RESUIT,
}


def _cannot_resolve(state: Duel, seat: int, id: int, moment: Moment) -> Refusal | None:
    """DU-17: an effect needs its condition and a legal target."""
    card = state.printed(id)
    _, targets, unless = EFFECTS[card.rank, moment]
    if unless is not None and (unmet := unless(state)):
        return unmet
    for find in targets:
        if not (target := find(Play(state, seat, id, "DU-19", moment))).exists():
            return refusal(f"no-target.{target.verb}", "DU-17", card.key)
    return None


def cannot_play_special(state: Duel, seat: int, id: int) -> Refusal | None:
    refused = _cannot_resolve(state, seat, id, MOMENTS[state.stage])
    if refused and state.any_effect and any(_cannot_resolve(state, seat, id, moment) is None for moment in Moment):
        return None
    return refused


async def play_special(state: Duel, seat: int, id: int) -> None:
    play = Play(state, seat, id, "DU-19", MOMENTS[state.stage])
    if state.any_effect:
        moments = {f"effect:{moment}": moment for moment in Moment if not _cannot_resolve(state, seat, id, moment)}
        options = [Option(key, moment.text) for key, moment in moments.items()]
        play.moment = moments[(await play.decision("effect", options)).id]
    effect = EFFECTS[state.printed(id).rank, play.moment]
    await effect.resolve(play, *(find(play) for find in effect.targets))
    state.graveyard.append(state.resolving.pop())
