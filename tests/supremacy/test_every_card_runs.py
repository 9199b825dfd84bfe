"""The scenarios do not only name each strategy card: its effect takes place in one of them."""

from tabletop.games.supremacy.board.position import Position, PositionView
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import rolls, strategy, tackles
from tabletop.games.supremacy.rules.questions import card_of
from tests.scenario import run_every_scenario
from tests.supremacy.cards import test_cards


def test_every_cards_effect_takes_place_in_a_scenario(monkeypatch):
    ran = set()
    modifier, play, tackle, attempt = Position.modifier, strategy.play, tackles._breaks_free, rolls.attempt

    def watched_modifier(position, army, key):
        """A card in force counts once the rules read its number, and not when a preview does."""
        if (number := modifier(position, army, key)) and not isinstance(position, PositionView):
            ran.add(key)
        return number

    async def watched_play(state, offer, card):
        await play(state, offer, card)
        if (offer.army, card_of(card)) not in state.position.effects:
            ran.add(card_of(card))

    async def watched_tackle(state, carrier, key):
        if (broke_free := await tackle(state, carrier, key)) or key == "offload":
            ran.add(key)
        return broke_free

    async def watched_attempt(state, trial):
        used = state.sides[state.active].used
        before = used.count("second-chance")
        if (succeeded := await attempt(state, trial)) and used.count("second-chance") > before:
            ran.add("second-chance")
        return succeeded

    monkeypatch.setattr(Position, "modifier", watched_modifier)
    monkeypatch.setattr(strategy, "play", watched_play)
    monkeypatch.setattr(tackles, "_breaks_free", watched_tackle)
    monkeypatch.setattr(rolls, "attempt", watched_attempt)
    run_every_scenario(test_cards)
    assert ran == set(CARDS)
