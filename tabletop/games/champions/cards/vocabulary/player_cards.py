"""Moving the players' cards: drawing, discarding, searching and bringing back. `THOSE` are then those cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.engine.decision import Refusal
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.cards.vocabulary.flow import Wrapping
from tabletop.games.champions.cards.vocabulary.payments import doing
from tabletop.games.champions.cards.vocabulary.selectors import HAND, THIS, YOU, exactly
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.parts.pieces import Piece, stand_in
from tabletop.games.champions.printed import Keyword, Printed
from tabletop.games.champions.rules import changes, damage, layer, piles, playing, using
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Cost, Effect, Prospect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Amount, Condition, Number, Pick, Selector, Use, Whom, value
from tabletop.games.champions.rules.questions import pick, refuse
from tabletop.games.champions.terms import Does


def seats_of(players: Sequence[Piece]) -> list[int]:
    return [one.seat for one in players if one.seat is not None]


def print_test(cards: Selector) -> Callable[[Printed], bool]:
    assert cards.on_print is not None, "a card that is face down is picked out by what is printed on it"
    return cards.on_print


def tell_of_hand(use: Use, line: Text, if_closed: Text) -> None:
    """Where hands are closed, only you are told the line that names the cards (MC-31)."""
    if use.state.closed_hands:
        use.state.confide(use.seat, line, if_closed)
    else:
        use.state.tell(line)


def needs_a_deck(use: Use) -> Refusal | None:
    return None if use.state.players[use.seat].deck else NOTHING


def _has_a_deck(use: Use, identity: Piece) -> Refusal | None:
    return None if identity.seat is not None and use.state.players[identity.seat].deck else NOTHING


def draw(amount: Amount, whom: Whom = YOU) -> Deed:
    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        return sum([piles.draw(use.state, seat, amount) for seat in seats_of(players)])

    return Deed(Does.DRAW, run, whom, amount, _has_a_deck if isinstance(whom, Pick) else None, name="draw")


def mill(amount: Amount, whom: Whom = YOU, *, keep: Selector | None = None) -> Deed:
    """From the top of their decks. The cards that `keep` accepts go on to the hand."""
    wanted = None if keep is None else print_test(keep)

    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        state = use.state
        use.cards = [one for seat in seats_of(players) for one in piles.discard_from_deck(state, seat, amount, wanted)]
        return len(use.cards)

    return Deed(Does.MILL if keep is None else Does.BENEFIT, run, whom, amount, name="mill")


def milling(amount: Amount) -> Cost:
    """Discarding from your deck as a cost, which needs that many cards there (MC-35)."""

    def check(use: Use) -> Refusal | None:
        return None if len(use.state.players[use.seat].deck) >= value(amount, use) else refuse("short-deck", "MC-35")

    return doing(replace(mill(amount), check=check))


def dig_for(cards: Selector) -> Deed:
    """Discard from your deck down to the first such card, which goes to your hand; or to the end of the deck."""
    wanted = print_test(cards)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, deck = use.state, use.state.players[use.seat].deck[::-1]
        depth = next((place for place, id in enumerate(deck, 1) if wanted(state.printed(id))), len(deck))
        use.cards = [card for card in piles.discard_from_deck(state, use.seat, depth, wanted) if wanted(card.printed)]
        return len(use.cards)

    return Deed(Does.DRAW, run, check=needs_a_deck)


def discard_cards(cards: Amount | Whom) -> Deed:
    """From your hand: so many of your choice, or those that are selected."""

    async def run(use: Use, chosen: Sequence[Piece], amount: int) -> int:
        use.cards = piles.lose_from_hand(use.state, use.seat, [card.id for card in chosen])
        return len(use.cards)

    whom = exactly(cards, HAND) if isinstance(cards, int | Number) else cards
    return Deed(Does.DISCARD, run, whom, name="discard", in_play=False, asks="discard-exactly", series="discard")


def discard_at_random(whom: Whom = YOU) -> Deed:
    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        use.cards = [card for seat in seats_of(players) for card in piles.discard_at_random(use.state, seat)]
        return len(use.cards)

    def fits(use: Use, identity: Piece) -> Refusal | None:
        return None if use.state.players[seats_of([identity])[0]].hand else refuse("no-cards", "MC-35")

    return Deed(Does.DISCARD, run, whom, 1, fits, name="discard-random")


def _permanence(use: Use, piece: Piece) -> Refusal | None:
    """Only a card of its own set can take a permanent card out of play (MC-110)."""
    is_safe = piece.printed.set != use.printed.set and layer.has_keyword(use.state, piece, Keyword.PERMANENT)
    return refuse("permanent", "MC-110") if is_safe else None


def discard(whom: Whom) -> Deed:
    """From play."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        use.cards = [piece for piece in pieces if _permanence(use, piece) is None]
        return sum([await damage.discard_from_play(use.state, piece) for piece in use.cards])

    return Deed(Does.LOSE_CARD, run, whom, int(whom is not THIS), _permanence, name="lose", asks="lose")


def remove_from_game(whom: Whom) -> Deed:
    """From wherever they are."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for card in cards:
            piles.remove_from_game(use.state, card.id)
        return len(cards)

    return Deed(Does.SITUATIONAL, run, whom, in_play=False)


def to_hand(whom: Whom) -> Deed:
    """To their owners' hands, from wherever they are."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for card in cards:
            piles.to_hand(use.state, card.id)
        return len(cards)

    does = Does.SITUATIONAL if whom is THIS else Does.DRAW
    return Deed(does, run, whom, name="to-hand", in_play=False, asks="keep", series="take")


def shuffle_in(whom: Whom) -> Deed:
    """Into the decks that they belong to, from wherever they are."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state, names = use.state, [card.name for card in cards]
        if (owner := state.cards[cards[0].id].owner) is None:
            state.tell(text("champions.log.nemesis-joins", cards=names))
        else:
            state.tell(text("champions.log.recall", player=player(owner), cards=names))
        state.record(*[changes.going(state, card.id, None) for card in cards if card.id in state.pieces])
        piles.shuffle_in(state, *[card.id for card in cards])
        return len(cards)

    return Deed(Does.SITUATIONAL, run, whom, name="shuffle-in", in_play=False, asks="recall", series="recall")


def to_bottom(whom: Whom) -> Deed:
    """Cards of your discards go under your deck."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state = use.state
        state.tell(text("champions.log.to-bottom", player=player(use.seat), cards=[card.name for card in cards]))
        for card in cards:
            state.players[use.seat].deck.insert(0, piles.take_out(state, card.id))
        return len(cards)

    return Deed(Does.BENEFIT, run, whom, in_play=False, asks="to-bottom")


def to_top(whom: Whom) -> Deed:
    """Cards of your discards go on top of your deck."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for card in cards:
            piles.move(use.state, card.id, use.state.players[use.seat].deck)
            use.state.tell(text("champions.log.back-on-top", card=card.name))
        return len(cards)

    return Deed(Does.BENEFIT, run, whom, in_play=False, asks="to-top")


def stow(whom: Whom) -> Deed:
    """Cards of your hand go face down under this card (MC-136)."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for card in cards:
            piles.put_under(use.state, card.id, use.this)
        _tell_of_stowed(use, "stows", cards)
        return len(cards)

    return Deed(Does.SITUATIONAL, run, whom, in_play=False, asks="stow")


def unstow(whom: Whom) -> Deed:
    """Cards that are face down under this card go to your hand, and nobody new sees them."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        use.state.players[use.seat].hand += [piles.take_out(use.state, card.id) for card in cards]
        _tell_of_stowed(use, "unstows", cards)
        return len(cards)

    return Deed(Does.DRAW, run, whom, in_play=False, series="take")


def _tell_of_stowed(use: Use, verb: str, cards: Sequence[Piece]) -> None:
    who, host = player(use.seat), use.this.name
    line = text(f"champions.log.{verb}", player=who, card=host, cards=[card.name for card in cards])
    tell_of_hand(use, line, text(f"champions.log.{verb}-unseen", player=who, card=host, n=len(cards)))


def search_deck(cards: Selector, *, discards: bool = False, top: int | None = None) -> Deed:
    """One such card goes to your hand, from your deck or its `top` cards, or your discards. The deck is shuffled."""
    wanted = print_test(cards)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, side = use.state, use.state.players[use.seat]
        if found := piles.search(state, wanted, side.deck[-(top or 0) :], side.discard if discards else ()):
            await keep_one(use, found)
            side.deck += [piles.take_out(state, id) for id in state.looking.copy()]
        else:
            state.tell(text("champions.log.not-found"))
        piles.shuffle(state, side.deck)
        piles.reshuffle_if_empty(state, use.seat)
        return bool(found)

    return Deed(Does.DRAW, run, name="search")


def search_for_the(card: Selector) -> Deed:
    """A hero's only copy, from your deck or your discards. It is not looked for while it is in play or in your hand."""
    in_sight = card | (HAND & card)
    return replace(search_deck(card, discards=True), check=lambda use: NOTHING if in_sight.find(use) else None)


def fetch(
    cards: Selector, effect: Effect, *, hand: bool = False, discards: bool = True, top: int | None = None
) -> Deed:
    """One such card is `THOSE` for the effect, which places it.

    It comes from your deck or its `top` cards, your `discards`, or even your `hand`.
    """

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, side, use.cards = use.state, use.state.players[use.seat], []
        zones = (side.deck[-(top or 0) :], side.discard if discards else (), side.hand if hand else ())
        if found := piles.search(state, lambda card: cards.matches(use, stand_in(-1, card.key, use.seat)), *zones):
            piles.move(state, await _pick_found(use, found), state.resolving)
            side.deck += [piles.take_out(state, id) for id in state.looking.copy()]
        else:
            state.tell(text("champions.log.not-found"))
        piles.shuffle(state, side.deck)
        piles.reshuffle_if_empty(state, use.seat)
        return await effect.resolve(use) if found else 0

    return Wrapping(effect.does, run, name="search", inner=(effect,))


async def keep_one(use: Use, ids: Sequence[int]) -> None:
    piles.to_hand(use.state, await _pick_found(use, ids))


async def _pick_found(use: Use, ids: Sequence[int]) -> int:
    """You choose one of these cards, which is then `THOSE`. Those that were in your deck are left being looked at."""
    state = use.state
    for id in [id for id in ids if id in state.players[use.seat].deck]:
        state.looking.append(piles.take_out(state, id))
        state.show(id, state.hand_eyes(use.seat))
    chosen = await pick(state, use.seat, text("champions.ask.keep", card=use.printed.title), ids, "MC-43")
    use.cards = piles.as_cards(state, [chosen])
    return chosen


def look_and_keep(count: int) -> Deed:
    """Of the top cards of your deck, one goes to your hand and the rest are discarded."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        await keep_one(use, use.state.players[use.seat].deck[::-1][:count])
        piles.discard_own(use.state, use.seat, use.state.looking.copy())
        piles.reshuffle_if_empty(use.state, use.seat)
        return 1

    return Deed(Does.DRAW, run, check=needs_a_deck)


def summon(whom: Whom) -> Deed:
    """A player's card is put into play under your control. `THOSE` are then the cards in play."""

    def fits(use: Use, card: Piece) -> Refusal | None:
        return playing.unique_objection(use.state, use.seat, card)

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state = use.state
        use.cards = [await playing.put_into_play(state, use.seat, card.id) for card in cards if not fits(use, card)]
        return len(use.cards)

    return Deed(Does.PUT_INTO_PLAY, run, whom, 1, fits, name="summon", in_play=False)


LAST_SPECIAL = Condition(lambda use: not use.event.amount)
"""No other Special is to follow this one (MC-45)."""


def _special(use: Use, card: Piece, to_follow: int) -> tuple[Use, Effect]:
    special = BEHAVIOURS[card.face].special
    assert special is not None
    return Use(use.state, card, card.face, use.seat, GameEvent(amount=to_follow)), special


def resolve_specials(cards: Selector) -> Deed:
    """In the order that you choose. Each is an ability of its own (MC-45, MC-139)."""

    def fits(use: Use, card: Piece) -> Refusal | None:
        step, effect = _special(use, card, 1)
        return (
            None if isinstance(prospect := using.labelled_prospect(step, effect, effect.labels), Prospect) else prospect
        )

    async def run(use: Use, found: Sequence[Piece], amount: int) -> int:
        state, left, prompt = use.state, {card.id: card for card in found}, text("champions.ask.special")
        while left and state.has(use.you):
            card = left.pop(await pick(state, use.seat, prompt, list(left), "MC-45", Does.SITUATIONAL))
            state.tell(text("champions.log.forced", card=card.name), card.id)
            step, effect = _special(use, card, len(left))
            await using.perform(step, effect, effect.labels)
        return len(found)

    return Deed(Does.BENEFIT, run, cards, Number(lambda use: 2, typical=4), fits, in_play=False)
