"""The greedy and search seats, in positions with one sensible move."""

from tabletop.bots import search
from tabletop.bots.outlook import Budget
from tabletop.games.champions.game import RULES
from tests.champions.positions import CASH, TOUGH, Fight
from tests.conformance.test_search import outlook


def advised(game):
    return RULES.advise(game.view(game.decision.seat), game.decision)


def test_it_takes_a_win_before_anything_else():
    game = Fight(stage=2, threat=6).holding("For Justice!", "Haymaker", "Genius").where("villain", damage=12).turn()
    assert advised(game) == game.find("Haymaker")


def test_it_thwarts_a_scheme_that_is_about_to_complete():
    game = Fight("captain-marvel", threat=6).turn("Captain Marvel")
    assert advised(game) == game.find(game.main)


def test_it_spends_a_small_attack_on_tough_first():
    game = Fight().holding("Swinging Web Kick", *CASH).where("villain", statuses=[TOUGH]).turn()
    assert advised(game) != game.find("Swinging Web Kick")


def test_it_puts_a_spent_ally_in_front_of_a_dying_hero():
    game = Fight("captain-marvel").where("me", damage=10)
    game.put("Tigra", damage=2)
    assert advised(game.activate()) == game.find("Tigra")


def test_it_recovers_when_badly_hurt():
    game = Fight().alter_ego().where("me", damage=8).turn()
    assert advised(game) == game.find("Peter Parker")


def searched(game):
    return search(outlook(game.controller, Budget(iterations=30)))


def test_the_search_sees_that_two_small_blows_win():
    game = Fight(stage=2, threat=6).holding("Haymaker", "Genius").where("villain", damage=10).turn()
    while game.decision is not None and game.state.round == 1:
        game.do(searched(game).id)
    assert game.state.outcome.winners == (0,)


def test_a_lead_is_judged_better_than_a_deficit():
    ahead, level = Fight(stage=2).where("villain", damage=12), Fight()
    behind = Fight(threat=6).where("me", damage=8).having("Sandman", "Bomb Scare")
    assert 1 > RULES.appraise(ahead.state, 0) > RULES.appraise(level.state, 0) > RULES.appraise(behind.state, 0) > 0


def test_it_gives_up_a_stage_of_the_scheme_sooner_than_a_hero():
    game = Fight("captain-marvel", villain="ultron", threat=2).where("me", damage=10, exhausted=True).turn()
    assert advised(game).id == "flip"
