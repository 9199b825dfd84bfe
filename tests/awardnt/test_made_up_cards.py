"""Random games with cards that are made up at random."""

import pytest
from pydantic import ValidationError

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.cards.printed import Printed
from tabletop.games.awardnt.game import RULES
from tabletop.rulebook.pages import book
from tests.awardnt.cards.test_manual import rows
from tests.conformance.checks import check_words, walk
from tests.scenario import say


def made_up(chance):
    """A card of the manual's parts, thrown together."""
    abilities = [value for field, value, _ in rows() if field == "abilities"]
    constants = [value for field, value, _ in rows() if field == "always"]

    def part(key):
        return chance.pick([ability[key] for ability in abilities if key in ability])

    def ability():
        keys = [key for key in ("when", "cost", "target") if not chance.below(2)]
        return {key: part(key) for key in keys} | {"do": [part("do") for _ in range(1 + chance.below(3))]}

    while True:
        card = {"name": "Mine", "element": "musica", "subtypes": ["Cat", "Churrita", "Beard"][: chance.below(4)]}
        if chance.below(4):
            card |= {"power": chance.below(4), "toughness": chance.below(5), "always": [chance.pick(constants)]}
        try:
            return Printed.model_validate(card | {"abilities": [ability() for _ in range(1 + chance.below(2))]})
        except ValidationError:
            continue


@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_made_up_cards_ends_with_its_invariants_whole(seed):
    chance = Chance.seeded(seed)
    own = {f"mine-{number}": made_up(chance) for number in range(8)}
    game = Controller.new(RULES, seed, {}, Kit([Deck(verbatim("Mine"), dict.fromkeys(own, 2))] * 2, own))
    pages, subjects = {*book("awardnt", "en"), *own}, {}
    for _ in walk(game, seed, 3_000):
        check_words(game, pages, subjects)
        assert RULES.advise(game.view(1 << game.decision.seat), game.decision) in game.decision.options
    assert game.outcome is not None
    assert all(say(event.text) for event in game.log(1))
