"""Looking into decks, and taking a card elsewhere than to the hand (MC-135, MC-136, MC-140)."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.cards.vocabulary.flow import deed
from tabletop.games.champions.cards.vocabulary.player_cards import keep_one, needs_a_deck, tell_of_hand
from tabletop.games.champions.cards.vocabulary.selectors import ANY_CARD, HAND, THIS, a
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import changes, costs, paying, piles, playing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Prospect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Selector, Use, Whom
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.terms import ENCOUNTERS, Does, Move


def tuck(whom: Whom) -> Deed:
    """Cards go face up under this one, from wherever they are."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state, names = use.state, [card.name for card in cards]
        line = text("champions.log.tucks", card=use.this.name, cards=names, n=len(cards))
        state.tell(line, use.this.id, changes=tuple(changes.going(state, card.id, use.this.id) for card in cards))
        for card in cards:
            piles.move(state, card.id, use.this.held)
        return len(cards)

    def check(use: Use) -> Refusal | None:
        return None if use.state.has(use.this) else NOTHING

    return Deed(Does.DRAW, run, whom, in_play=False, check=check)


def look_and_bury(count: int) -> Deed:
    """Of the top cards of your deck, one goes to your hand and the rest go under the deck, in your order."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, deck = use.state, use.state.players[use.seat].deck
        await keep_one(use, deck[::-1][:count])
        prompt = text("champions.ask.bury", card=use.printed.title)
        while left := state.looking.copy():
            id = await pick(state, use.seat, prompt, left if len({*map(state.face, left)}) > 1 else left[:1], "MC-140")
            deck.insert(0, piles.take_out(state, id))
        piles.reshuffle_if_empty(state, use.seat)
        return 1

    return Deed(Does.DRAW, run, check=needs_a_deck)


@deed(Does.SITUATIONAL)
async def PEEK_AT_A_DECK(use: Use, _: Sequence[Piece], amount: int) -> int:
    """You look at the top card of any deck."""
    state, decks = use.state, {}
    for name, deck in state.decks.items():
        title = text("champions.zone.side-deck", deck=text(f"champions.set.{name}"))
        decks[name] = text("champions.zone.encounter-deck") if name == ENCOUNTERS else title, deck.cards
    for seat in state.team(use.seat, use.seat):
        decks[f"deck-{seat}"] = text("champions.zone.deck", player=player(seat)), state.players[seat].deck
    options = [Move(name, text("app.word.verbatim", words=title)) for name, (title, cards) in decks.items() if cards]
    question = Decision(use.seat, "choice", text("champions.ask.peek"), options, "MC-140")
    title, cards = decks[(await unless_forced(question)).id]
    state.show(cards[-1], state.hand_eyes(use.seat))
    line = text("champions.log.sees-top", player=player(use.seat), deck=title, card=state.name(cards[-1]))
    tell_of_hand(use, line, text("champions.log.sees-top-unseen", player=player(use.seat), deck=title))
    return 1


def _way_to_play(use: Use, id: int, less: int | None) -> Callable[[], Awaitable[None]] | Refusal:
    """For so much less, or else for nothing."""
    state, card = use.state, costs.as_played(use.state, use.seat, id)
    cheaply = Use(state, card, card.face, use.seat, is_free=less is None, less=less or 0)
    if card.printed.cost is None or (card.printed.cost_is_x and cheaply.is_free):
        return NOTHING
    if card.kind is not Kind.EVENT:
        move = playing.play_move(cheaply, paying.available_funds(state, use.seat))
        return move if isinstance(move, Refusal) else partial(playing.play, cheaply)
    for ability in BEHAVIOURS[card.face].actions:
        if isinstance(prospect := ability.prospect(cheaply), Prospect):
            return partial(ability.carry_out, cheaply, prospect)
    return NOTHING


def _playing(cards: Selector, less: int | None, name: str) -> Deed:
    def fits(use: Use, card: Piece) -> Refusal | None:
        return play if isinstance(play := _way_to_play(use, card.id, less), Refusal) else None

    async def run(use: Use, chosen: Sequence[Piece], amount: int) -> int:
        use.cards = piles.as_cards(use.state, [chosen[0].id])
        if isinstance(play := _way_to_play(use, chosen[0].id, less), Refusal):
            return 0
        with use.state.because(None):
            await play()
        return 1

    return Deed(Does.BENEFIT, run, a(HAND & cards & ~THIS), 1, fits, in_play=False, name=name, asks=name)


PLAY_FOR_NOTHING = _playing(ANY_CARD, None, "free-play")
"""A card of your hand is played, whatever it costs. `THOSE` is then that card."""


def play_for_less(less: int, cards: Selector) -> Deed:
    """One such card of your hand, which is chosen before the ability's own cost is paid."""
    return _playing(cards, less, "cheap-play")
