"""Revealing, cancelling, searching for and discarding encounter cards (MC-22, MC-23, MC-40)."""

from collections.abc import Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.cards.vocabulary.flow import Wrapping, deed, or_else, steps
from tabletop.games.champions.cards.vocabulary.player_cards import print_test, seats_of, tell_of_hand
from tabletop.games.champions.cards.vocabulary.selectors import THIS, THOSE, YOU
from tabletop.games.champions.parts.events import Reveal
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.rules import encounters, piles, statuses
from tabletop.games.champions.rules.abilities import Effect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Amount, Selector, Use, Whom
from tabletop.games.champions.terms import Ban, Does

_WHOLE_DECK = 1000


@deed(Does.ENCOUNTER, name="surge")
async def SURGE(use: Use, _: Sequence[Piece], amount: int) -> int:
    if isinstance(use.event, Reveal):
        use.event.surges = True
    return 1


def or_surge(*effects: Effect) -> Effect:
    """The card gains surge if they do nothing."""
    return or_else(steps(*effects), SURGE)


@deed(Does.ACCELERATE, name="accelerate")
async def ACCELERATE(use: Use, _: Sequence[Piece], amount: int) -> int:
    piles.accelerate(use.state)
    return 1


@deed(Does.ENCOUNTER, name="reveal")
async def REVEAL_ANOTHER(use: Use, _: Sequence[Piece], amount: int) -> int:
    """You reveal the top card of the encounter deck."""
    return await encounters.reveal_top(use.state, use.seat)


def reveal_from(deck: str) -> Deed:
    """You reveal the top card of one of the scenario's further decks, if it has any left."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await encounters.reveal_top(use.state, use.seat, deck)

    return Deed(Does.ENCOUNTER, run, name="reveal")


def deal_encounters(amount: Amount, whom: Whom = YOU) -> Deed:
    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        for seat in seats_of(players):
            for _ in range(amount):
                piles.deal_encounter(use.state, seat)
        return amount * len(players)

    return Deed(Does.ENCOUNTER, run, whom, amount, name="encounter")


def _still_has_its_text(use: Use) -> Refusal | None:
    return None if isinstance(use.event, Reveal) and not use.event.text_cancelled else NOTHING


def _cancel_text(use: Use) -> Reveal:
    revealing = use.event
    assert isinstance(revealing, Reveal)
    revealing.text_cancelled, use.state.underway.showing = True, None
    use.state.tell(text("champions.log.cancel", card=revealing.target.name))
    return revealing


@deed(Does.CANCEL, check=_still_has_its_text)
async def CANCEL_WHEN_REVEALED(use: Use, _: Sequence[Piece], amount: int) -> int:
    _cancel_text(use)
    return 1


def cancel_card(*, replaced: bool = False) -> Deed:
    """All that it does is cancelled, and it is discarded. If it is `replaced`, you reveal another."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        revealing = _cancel_text(use)
        revealing.cancelled = True
        piles.discard(use.state, revealing.target.id)
        if replaced:
            await encounters.reveal_top(use.state, use.seat)
        return 1

    return Deed(Does.CANCEL, run, check=None if replaced else _still_has_its_text)


def reveal(whom: Whom) -> Deed:
    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for card in cards:
            await encounters.reveal(use.state, card.id, use.state.order(use.seat)[0])
        return len(cards)

    return Deed(Does.ENCOUNTER, run, whom, name="reveal", in_play=False)


def put_into_play(whom: Whom = THIS, against: Selector | None = None) -> Deed:
    """An encounter card, which is not revealed. A minion engages you, or the player whom it is `against`."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        seat = use.seat if against is None else seats_of(against.find(use))[0]
        return sum([await encounters.put_into_play(use, card.id, seat) is not None for card in cards])

    return Deed(Does.ENCOUNTER, run, whom, name="arrives", in_play=False)


@deed(Does.SETBACK, amount=3, name="stays")
async def STAY_IN_PLAY(use: Use, _: Sequence[Piece], amount: int) -> int:
    """An obligation stays in front of you, where its other abilities work (MC-132)."""
    if use.this.id not in use.state.pieces:
        piles.enter_play(use.state, use.this.id, use.seat)
    return 1


def move_onto(host: Selector, whom: Selector = THIS) -> Deed:
    """An attachment in play goes over to another card. It does nothing if it is there already."""

    def fits(use: Use, attachment: Piece) -> Refusal | None:
        if all(one.id == attachment.host or not use.state.has(one) for one in host.find(use)):
            return NOTHING
        return statuses.ban_objection(use.state, attachment, Ban.BE_MOVED)

    async def run(use: Use, attachments: Sequence[Piece], amount: int) -> int:
        moving = [one for one in attachments if fits(use, one) is None]
        for attachment in moving:
            piles.move_attachment(use.state, attachment, host.find(use)[0])
        return len(moving)

    return Deed(Does.SETBACK, run, whom, 1, fits)


def attach(whom: Selector, host: Selector) -> Deed:
    """An attachment that is not in play goes on that card, whatever its own text would put it on."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        return sum([await encounters.attach(use, card.id, one) for card in cards for one in host.find(use)[:1]])

    return Deed(Does.SETBACK, run, whom, 2, in_play=False)


def engage(whom: Whom) -> Deed:
    """A minion in play comes over to you."""

    async def run(use: Use, minions: Sequence[Piece], amount: int) -> int:
        return sum([await encounters.move_minion(use.state, minion, use.seat) for minion in minions])

    return Deed(Does.SITUATIONAL, run, whom, 1, lambda use, minion: NOTHING if minion.seat == use.seat else None)


def get_drone(whom: Whom = YOU) -> Deed:
    """MC-44."""

    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        return sum([await encounters.put_drone(use, seat) for seat in seats_of(players)])

    def fits(use: Use, identity: Piece) -> Refusal | None:
        return None if use.state.players[seats_of([identity])[0]].deck else NOTHING

    return Deed(Does.ENCOUNTER, run, whom, 1, fits, name="drone")


def search_encounters(cards: Selector, *, revealed: bool = False, top: int = 0) -> Deed:
    """One such card, from the encounter deck and its discards or else its `top` cards, is put into play or revealed."""
    wanted = print_test(cards)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        found = await encounters.search_encounters(use.state, use.state.order(use.seat)[0], wanted, top)
        if found is None:
            return 0
        if revealed:
            await encounters.reveal(use.state, found[0], use.seat, from_deck=found[1])
            return 1
        return await encounters.put_into_play(use, found[0], use.seat) is not None

    return Deed(Does.ENCOUNTER, run, name="search")


def scout_encounters(amount: int) -> Deed:
    """You look at the top cards of the encounter deck, which stay as they are. `THOSE` are then the cards."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, who, ids = use.state, player(use.seat), use.state.encounter_deck[::-1][:amount]
        use.cards = piles.as_cards(state, ids)
        for id in ids:
            state.show(id, state.hand_eyes(use.seat))
        seen = text("champions.log.scouts", player=who, cards=state.names(ids), n=len(ids))
        tell_of_hand(use, seen, text("champions.log.scouts-unseen", player=who, n=len(ids)))
        return len(ids)

    return Deed(Does.BENEFIT, run, None, amount)


def mill_encounters(amount: Amount) -> Deed:
    """`THOSE` are then the cards."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        use.cards = piles.discard_encounters(use.state, amount)
        return len(use.cards)

    return Deed(Does.MILL, run, None, amount)


def sift_encounters(
    cards: Selector, effect: Effect | None = None, *, top: Amount = _WHOLE_DECK, only_first: bool = False
) -> Deed:
    """Discard the `top` cards, or else down to the first such card. It returns what `effect` did.

    The effect is resolved for each such card, or only for the first, with `THOSE` meaning it. By default it is put
    into play.
    """
    wanted, each = print_test(cards), effect or put_into_play(THOSE)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, done = use.state, 0
        discarded = piles.discard_encounters(state, amount, wanted, until_kept=top is _WHOLE_DECK)
        found = [card for card in discarded if wanted(card.printed)]
        for card in found[:1] if only_first else found:
            use.cards = [card]
            done += await each.resolve(use)
        piles.discard(state, *[card.id for card in found if card.id in state.resolving])
        return done

    return _Sifting(Does.ENCOUNTER, run, None, top, inner=(each,))


class _Sifting(Wrapping):
    def in_full(self, use: Use) -> int:
        return 1
