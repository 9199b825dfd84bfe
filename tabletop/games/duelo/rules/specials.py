"""The figures and jokers: when one can be played (DU-17), and their sixteen effects (DU-19, DU-20, DU-23).

Each effect first asks for its targets, while the player can still back out. Then it calls `reveal`, and resolves.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Option, Refusal, about_cards
from tabletop.engine.events import EVERYONE, Subject, eyes_of
from tabletop.engine.text import player, text
from tabletop.games.duelo.cards.deck import JACK, JOKER, KING, KNIGHT, Change, Suit
from tabletop.games.duelo.rules import targets
from tabletop.games.duelo.rules.causes import by_card, discarding, drawing, life_change, moving, tell_change
from tabletop.games.duelo.rules.piles import can_draw, deal_cards, draw, leave_line, restock, take
from tabletop.games.duelo.rules.questions import PHRASES, Move, Target, button_value, card_options
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import DRAW_PILE, EFFECT_KIND_AT, GRAVEYARD, HANDS, EffectKind, life_of

KINGS_LIFE_GAIN = 4  # DU-19


@dataclass(slots=True)
class Play(Move):
    """A figure or a joker that is being played for one kind of effect."""

    kind: EffectKind

    def reveal(self, *aimed_at: Subject) -> None:
        state, seat = self.state, self.seat
        self.card = state.lay_down(state.players[seat].hand, self.card)
        state.resolving.append(self.card)
        state.played.append(self.card)
        played = text("duelo.log.play", player=player(seat), card=state.name(self.card), moment=self.kind.text)
        changes = (discarding(state, self.card, seat),)
        state.announce(by_card(state, seat, self.card, self.kind), played, *aimed_at, changes=changes)


async def _draw_two(play: Play) -> None:
    play.reveal()
    draw(play.state, play.seat, 2)


async def _trade_with_top(play: Play, target: Target) -> None:
    state, seat, hand = play.state, play.seat, play.state.players[play.seat].hand
    knight = play.card
    given = await play.choose(target, sealed=True)
    play.reveal()
    if given == play.card:  # It is an identical Knight, which was laid down in place of the chosen one.
        given = knight
    state.conceal(hand, but=eyes_of(seat))
    (taken,) = deal_cards(state, 1, hand, eyes_of(seat))
    hand.remove(given)
    state.draw_pile.append(given)
    secret = text("duelo.log.trade-seen", player=player(seat), given=state.name(given), taken=state.name(taken))
    state.confide(
        seat, secret, text("duelo.log.trade", player=player(seat)), taken, DRAW_PILE, changes=drawing(seat, 1)
    )


async def _look_at_four(play: Play) -> None:
    state, seat = play.state, play.seat
    play.reveal()
    options = card_options(state, "keep", deal_cards(state, 4, state.looking, eyes_of(seat)))
    prompt, why_not = text("duelo.ask.keep"), about_cards(PHRASES.refusing_all("not-looked-at", "DU-19"))
    decision = Decision(seat, "keep", prompt, options, "DU-19", why_not, secret=True, sealed=True)
    decision.pacing = ALWAYS_ASKED if options[1:] else FOREGONE
    kept = (await decision).card
    state.conceal(state.looking, but=eyes_of(seat))
    state.players[seat].hand.append(kept)
    state.draw_pile[:0] = [id for id in reversed(state.looking) if id != kept]
    public = text("duelo.log.keep", player=player(seat), n=len(state.looking))
    secret = text("duelo.log.keep-seen", player=player(seat), card=state.name(kept))
    state.confide(seat, secret, public, kept, changes=drawing(seat, 1))
    state.looking.clear()


async def _seek_suit(play: Play) -> None:
    state, seat = play.state, play.seat
    suit = await play.choose_suit("seek")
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
        buried = tuple(moving(state, id, seat, DRAW_PILE, GRAVEYARD) for id in turned)
        state.tell(text("duelo.log.turned-up", cards=state.names(turned), n=len(turned)), GRAVEYARD, changes=buried)
    if found is None:
        state.tell(text("duelo.log.not-found", suit=suit.text))
    else:
        state.players[seat].hand.append(found)
        changes = (moving(state, found, seat, DRAW_PILE, HANDS[seat]),)
        state.tell(text("duelo.log.found", player=player(seat), card=state.name(found)), found, changes=changes)


async def _upgrade(change: Change, play: Play, target: Target) -> None:
    fighter = play.state.fighter(await play.choose(target))
    play.reveal(fighter.id)
    fighter.changes.append(change)
    tell_change(play.state, change, fighter)


async def _change_suit(play: Play, target: Target) -> None:
    fighter = play.state.fighter(await play.choose(target))
    suit = await play.choose_suit("new-suit", but=fighter.suit)
    play.reveal(fighter.id)
    fighter.suit = suit
    tell_change(play.state, "resuit", fighter)


async def _take(play: Play, target: Target) -> None:
    ids = await play.choose_several(target)
    play.reveal(GRAVEYARD)
    take(play.state, play.seat, ids)


async def _seize(play: Play, target: Target) -> None:
    """DU-23: the cards untap, leave the combat, and go back at the end of the turn."""
    state, seat = play.state, play.seat
    ids = await play.choose_several(target)
    play.reveal(*ids)
    for id in ids:
        fighter = leave_line(state, id)
        fighter.tapped = False
        if not fighter.is_held:
            fighter.returns_to = 1 - seat
        state.players[seat].line.append(fighter)
        state.record(moving(state, id, seat, None, None))
    state.tell(text("duelo.log.seize", player=player(seat), cards=state.names(ids)), *ids)


async def _exchange(play: Play, own: Target, opposing: Target) -> None:
    """DU-23: the exchange is for good. The cards keep their changes, stay tapped or not, and count as just arrived."""
    state, seat = play.state, play.seat
    given, gained = await play.choose(own), await play.choose(opposing)
    play.reveal(given, gained)
    for id, side in ((given, 1 - seat), (gained, seat)):
        fighter = leave_line(state, id)
        fighter.arrived = state.turn
        state.players[side].line.append(fighter)
        state.record(moving(state, id, side, None, None))
    exchanged = text("duelo.log.exchange", player=player(seat), given=state.name(given), gained=state.name(gained))
    state.tell(exchanged, given, gained)


async def _gain_life(play: Play) -> None:
    state, seat, side = play.state, play.seat, play.state.players[play.seat]
    play.reveal(life_of(seat))
    side.life += KINGS_LIFE_GAIN
    gained = text("duelo.log.gain", player=player(seat), n=KINGS_LIFE_GAIN, life=side.life)
    state.tell(gained, life_of(seat), changes=(life_change(seat, KINGS_LIFE_GAIN),))


def _nothing_to_draw(state: Duel) -> Refusal | None:
    return None if can_draw(state) else PHRASES.refusal("nothing-to-draw", "DU-6")


def _suits_missing(state: Duel) -> Refusal | None:
    present = {fighter.suit for fighter in state.in_play()}
    missing = [suit.text for suit in Suit if suit not in present]
    return PHRASES.refusal("suits-missing", "DU-17", suits=missing) if missing else None


class Effect(NamedTuple):
    """`resolve` is given the play and then each of the `targets`. `unless` says why the effect cannot be played."""

    resolve: Callable[..., Awaitable[None]]
    targets: tuple[Target, ...] = ()
    unless: Callable[[Duel], Refusal | None] = lambda state: None


EFFECTS = {  # DU-19
    (JACK, EffectKind.DRAW): Effect(_draw_two, unless=_nothing_to_draw),
    (JACK, EffectKind.UPGRADE): Effect(partial(_upgrade, Change.BOOST), (targets.TO_BOOST,)),
    (JACK, EffectKind.GRAVEYARD): Effect(_take, (targets.TWO_OF_THE_JACKS_SUIT,)),
    (JACK, EffectKind.COMBAT): Effect(_seize, (targets.TO_SEIZE,)),
    (KNIGHT, EffectKind.DRAW): Effect(_trade_with_top, (targets.TO_TRADE,), unless=_nothing_to_draw),
    (KNIGHT, EffectKind.UPGRADE): Effect(partial(_upgrade, Change.SWAP), (targets.TO_SWAP,)),
    (KNIGHT, EffectKind.GRAVEYARD): Effect(_take, (targets.ANY_ONE,)),
    (KNIGHT, EffectKind.COMBAT): Effect(_exchange, (targets.TO_GIVE, targets.TO_GAIN)),
    (KING, EffectKind.DRAW): Effect(_look_at_four, unless=_nothing_to_draw),
    (KING, EffectKind.UPGRADE): Effect(partial(_upgrade, Change.BOOST), (targets.TO_BOOST,)),
    (KING, EffectKind.GRAVEYARD): Effect(_take, (targets.ANY_TWO,), unless=_suits_missing),
    (KING, EffectKind.COMBAT): Effect(_gain_life),
    (JOKER, EffectKind.DRAW): Effect(_seek_suit, unless=_nothing_to_draw),
    (JOKER, EffectKind.UPGRADE): Effect(_change_suit, (targets.TO_CHANGE_SUIT,)),
    (JOKER, EffectKind.GRAVEYARD): Effect(_take, (targets.ONE_SPECIAL,)),
    (JOKER, EffectKind.COMBAT): Effect(_change_suit, (targets.TO_CHANGE_SUIT,)),
}


def _cannot_resolve(state: Duel, seat: int, id: int, kind: EffectKind) -> Refusal | None:
    """DU-17: an effect needs its condition and a legal target."""
    card = state.printed(id)
    effect = EFFECTS[card.rank, kind]
    if unmet := effect.unless(state):
        return unmet
    for target in effect.targets:
        if not Move(state, seat, id, "DU-19").has_legal(target):
            return PHRASES.refusal(f"no-target.{target.verb}", "DU-17", card=card.name)
    return None


def _playable_kinds(state: Duel, seat: int, id: int) -> list[EffectKind]:
    """The effects that the house rule `any-effect` lets a player choose from."""
    return [kind for kind in EffectKind if _cannot_resolve(state, seat, id, kind) is None]


def cannot_play_special(state: Duel, seat: int, id: int) -> Refusal | None:
    if state.any_effect and _playable_kinds(state, seat, id):
        return None
    return _cannot_resolve(state, seat, id, EFFECT_KIND_AT[state.stage])


async def play_special(state: Duel, seat: int, id: int) -> None:
    play = Play(state, seat, id, "DU-19", EFFECT_KIND_AT[state.stage])
    if state.any_effect:
        options = [Option(f"effect:{kind}", kind.text) for kind in _playable_kinds(state, seat, id)]
        play.kind = EffectKind(button_value(await play.ask("effect", options)))
    effect = EFFECTS[state.printed(id).rank, play.kind]
    await effect.resolve(play, *effect.targets)
    state.graveyard.append(state.resolving.pop())
