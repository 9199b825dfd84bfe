"""The reason and the rule that are given for what cannot be chosen."""

import pytest

from tests.champions.positions import CASH, STUNNED, Fight, pair, solo


def reason(game, name):
    """Against the card of that name, wherever it is."""
    (id, *_) = (id for id in range(len(game.state.cards)) if game.state.printed(id).name.en == name)
    assert all(option.about != id for option in game.decision.options)
    refusal = game.decision.objection(id)
    return refusal.reason.id.removeprefix("champions.why."), refusal.rule


def exhausted(name):
    game = solo()
    game.put(name, exhausted=True)
    return game


CASES = [
    (lambda: solo().turn(), "Rhino", "character-first", "MC-13"),
    (lambda: solo().turn(), "The Break-In!", "character-first", "MC-13"),
    (lambda: pair().having("Tac Team", seat=1).turn(), "Tac Team", "not-yours", "MC-11"),
    (lambda: pair().holding("Hulk", seat=1).turn(), "Hulk", "not-yours", "MC-11"),
    (lambda: solo().discarded("Hulk").turn(), "Hulk", "not-yours", "MC-11"),
    (lambda: solo().holding("Genius").turn(), "Genius", "resource", "MC-12"),
    (lambda: solo().holding("Hulk", "Haymaker").turn(), "Hulk", "price", "MC-12"),
    (lambda: solo().holding("Backflip").turn(), "Backflip", "no-action", "MC-29"),
    (lambda: solo().having("Combat Training").turn(), "Combat Training", "no-action", "MC-29"),
    (lambda: solo().having("Charge").turn(), "Charge", "no-action", "MC-29"),
    (lambda: solo().having("Web-Shooter").turn(), "Web-Shooter", "generator", "MC-12"),
    (lambda: solo().where("me", exhausted=True).turn(), "Captain Marvel", "exhausted", "MC-13"),
    (lambda: exhausted("Tigra").turn(), "Tigra", "exhausted", "MC-13"),
    (lambda: exhausted("Tac Team").turn(), "Tac Team", "exhausted", "MC-35"),
    (lambda: Fight().alter_ego().turn(), "Peter Parker", "unhurt", "MC-13"),
    (lambda: solo().turn("Captain Marvel"), "The Break-In!", "no-threat", "MC-13"),
    (lambda: solo().having("Aunt May").turn(), "Aunt May", "needs-alter-ego", "MC-15"),
    (lambda: solo().alter_ego().having("Aunt May").turn(), "Aunt May", "no-damage", "MC-15"),
    (lambda: solo().having("Arc Reactor").turn(), "Arc Reactor", "ready", "MC-15"),
    (lambda: solo().alter_ego().having("Stark Tower").turn(), "Stark Tower", "no-target", "MC-15"),
    (lambda: solo().holding("Relentless Assault", *CASH).turn(), "Relentless Assault", "no-target", "MC-15"),
    (lambda: solo().holding("Inspired", *CASH).turn(), "Inspired", "no-target", "MC-15"),
    (lambda: solo().having("Alpha Flight Station").turn(), "Alpha Flight Station", "no-cards", "MC-35"),
    (
        lambda: solo().having("Vibranium Armor").where("me", exhausted=True).turn(),
        "Vibranium Armor",
        "hero-exhausted",
        "MC-35",
    ),
    (lambda: pair().having("Tac Team", "Tigra", seat=1).turn("ask:1"), "Tigra", "own-turn", "MC-11"),
    (lambda: solo().having("Tigra").turn("Captain Marvel"), "Tigra", "not-a-target", "MC-13"),
    (lambda: solo().holding("Genius").turn("Captain Marvel"), "Genius", "not-a-target", "MC-13"),
    (lambda: solo(threat=1).having("Hulk").turn("Hulk"), "The Break-In!", "dash", "MC-13"),
    (lambda: solo().having("Shocker", "Tac Team").turn("Tac Team"), "The Break-In!", "not-a-target", "MC-15"),
    (
        lambda: solo().having("Hydra Mercenary", "Shocker").holding("Uppercut", *CASH).turn("Uppercut"),
        "Rhino",
        "guard",
        "MC-28",
    ),
    (lambda: solo().having("Tac Team").activate(), "Tac Team", "no-defender", "MC-20"),
    (lambda: solo().holding("Hulk").activate(), "Hulk", "no-defender", "MC-20"),
    (lambda: exhausted("Tigra").activate(), "Tigra", "exhausted", "MC-13"),
    (lambda: solo().holding("Haymaker", "Genius").turn().do("Haymaker"), "Haymaker", "itself", "MC-12"),
    (lambda: solo().holding("Haymaker", "Genius").turn().do("Haymaker"), "Rhino", "no-fund", "MC-12"),
    (
        lambda: solo().having("Enhanced Ivory Horn").holding("Genius", *CASH).turn().do("Enhanced Ivory Horn"),
        "Genius",
        "wrong-type",
        "MC-12",
    ),
    (lambda: solo().reveal("Hydra Bomber"), "Rhino", "buttons", "MC-42"),
    (lambda: Fight().activate(), "Rhino", "not-offered", "MC-29"),
    (
        lambda: solo().having("Shocker", "Sandman").where("villain", statuses=[STUNNED]).activate(),
        "Rhino",
        "not-a-choice",
        "MC-19",
    ),
    (lambda: Fight("captain-marvel", "iron-man").activate(), "Iron Man", "not-yours", "MC-20"),
]


@pytest.mark.parametrize(("position", "card", "why", "rule"), CASES)
def test_a_refusal_gives_its_reason_and_cites_its_rule(position, card, why, rule):
    assert reason(position(), card) == (why, rule)


def test_mc_12_a_price_that_cannot_be_paid_is_spelled_out():
    game = solo().holding("Uppercut").having("Sonic Converter").turn()
    assert game.why_not(game.state.players[0].hand[0])[0] == "It costs 3 resources, which you cannot raise"
    assert game.why_not(game.the("Sonic Converter").id)[0].startswith("It costs 1 energy, 1 mental and 1 physical,")
