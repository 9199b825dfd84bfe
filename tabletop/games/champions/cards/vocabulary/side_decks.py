"""A hero's second deck, whose top card is face up, and whose cards are resolved and never played (MC-131)."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.cards.vocabulary.selectors import THOSE, top_of
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.rules import piles, using
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Effect, Prospect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.terms import Does

_USUAL_SPECIAL = 4


def _special_of(use: Use, card: Piece) -> tuple[Use, Effect]:
    special = BEHAVIOURS[card.face].special
    assert special is not None
    return Use(use.state, card, card.face, use.seat, aim=use.aim), special


@dataclass(frozen=True, eq=False, kw_only=True)
class _Casting(Deed):
    deck: str

    def prospect(self, use: Use) -> Prospect | Refusal:
        """That of the top card's Special, so its target is chosen before paying."""
        for card in top_of(self.deck).find(use):
            casting, special = _special_of(use, card)
            return using.labelled_prospect(casting, special, special.labels)
        return NOTHING


def cast(deck: str) -> Deed:
    """The top card's Special resolves, and the card is discarded. `THOSE` is then that card."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state, (card,) = use.state, cards
        state.tell(text("champions.log.invokes", player=player(use.seat), card=card.name), card.id)
        piles.move(state, card.id, state.resolving)
        casting, special = _special_of(use, card)
        await using.perform(casting, special, special.labels)
        piles.discard(state, card.id)
        use.cards = cards
        return amount

    return _Casting(Does.BENEFIT, run, top_of(deck), _USUAL_SPECIAL, in_play=False, name="cast", deck=deck)


def back_on_top(deck: str) -> Deed:
    """Of `THOSE`, which is found by its face, as discarding it may have reshuffled the deck."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        state, pile, (card,) = use.state, use.state.decks[deck], cards
        found = [id for id in (*pile.cards, *pile.discard) if state.face(id) == card.face][-1:]
        for id in found:
            piles.move(state, id, pile.cards)
            state.tell(text("champions.log.back-on-top", card=card.name), id)
        return len(found)

    return Deed(Does.BENEFIT, run, THOSE, in_play=False, check=lambda use: None if use.cards else NOTHING)


class _Skipping(_Casting):
    def prospect(self, use: Use) -> Prospect | Refusal:
        """It is welcome if the top card would do nothing that is sure to be."""
        if not top_of(self.deck).find(use):
            return NOTHING
        is_useful = isinstance(casting := super().prospect(use), Prospect) and casting.does is not Does.SITUATIONAL
        return Prospect(self, Does.SITUATIONAL if is_useful else Does.BENEFIT, 1)


def discard_top(deck: str, name: str) -> Deed:
    """`name` is its label as a choice."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        return len(piles.discard_own(use.state, use.seat, [card.id for card in cards]))

    return _Skipping(Does.SITUATIONAL, run, top_of(deck), in_play=False, name=name, deck=deck)
