"""The greedy and search seats, in positions with one sensible move."""

import pytest

from tabletop.bots import search
from tabletop.bots.outlook import Budget
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Role
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.printed.packs import CONTENTS
from tabletop.games.champions.terms import Stage, Status
from tests.champions.positions import CASH, TOUGH, Fight, started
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


def played_out(game):
    """Until the greedy seat would end its turn."""
    while game.decision is not None and not (game.decision.kind == "turn" and advised(game).role is Role.PASS):
        game.do(advised(game).id)
    return game


def test_it_does_not_pay_with_the_card_that_it_means_to_play_next():
    game = Fight().holding("Black Cat", "Haymaker", "Tenacity", "Strength", "Enhanced Spider-Sense").turn()
    played = [one.printed.name.en for one in played_out(game).state.players[0].played]
    assert sorted(played) == ["Black Cat", "Haymaker"]


def test_it_builds_early_and_strikes_late():
    def first_card(game):
        game.holding("Avengers Mansion", "Swinging Web Kick", "Strength", "Energy").turn()
        return played_out(game).state.players[0].played[0].printed.name.en

    assert first_card(Fight()) == "Avengers Mansion"
    assert first_card(Fight(stage=2).where("villain", damage=3)) == "Swinging Web Kick"


def test_it_keeps_an_ally_on_its_last_hit_point_to_defend():
    game = Fight("captain-marvel")
    ally = game.put("Tigra", damage=2)
    assert ally.id in played_out(game.turn()).state.pieces


def test_an_alter_ego_keeps_its_resources_for_the_hero_s_event():
    game = Fight(stage=2).alter_ego().where("villain", damage=7).holding("Swinging Web Kick", "Tenacity", "Genius")
    assert played_out(game.turn()).state.outcome.winners == (0,)


def test_a_hurt_hero_retreats_only_if_the_scheme_can_bear_it():
    def form(threat):
        game = Fight(threat=threat).where("me", damage=6, exhausted=True)
        return played_out(game.turn()).state.identity(0).kind

    assert (form(0), form(5)) == (Kind.ALTER_EGO, Kind.HERO)


def test_it_aims_overkill_through_a_minion():
    game = Fight("thor").having("Hydra Bomber").where("me", exhausted=True)
    game.put("Mjolnir")
    played_out(game.holding("Hammer Throw", "Strength", "Energy").turn())
    assert not game.state.all({Kind.MINION}) and game.villain.damage == 8 - 2


def test_it_thinks_nothing_of_exhausting_a_weapon():
    game = Fight("thor")
    game.put("Mjolnir")
    assert played_out(game.holding("Mean Swing").turn()).villain.damage == 2 + 1 + 3


def test_it_calls_a_minion_for_a_hero_who_draws_by_it():
    game = Fight("thor", threat=3).holding("Defender of the Nine Realms").turn()
    assert "Defender of the Nine Realms" in [one.printed.name.en for one in played_out(game).state.players[0].played]


def test_it_keeps_a_double_resource_in_its_opening_hand():
    game = Fight().alter_ego().holding("Genius", "Tenacity").begin(Stage.MULLIGAN)
    assert advised(game) == game.find("Tenacity") and advised(game.do(advised(game).id)).role is Role.DONE


@pytest.mark.parametrize("villain", CONTENTS)
def test_a_search_expects_just_what_the_greedy_seat_does(villain):
    """One goes by a state and the other by a view."""
    seed = list(CONTENTS).index(villain)
    playout = Playout(RULES, state := started("random", "random", seed=seed, villain=villain))
    while (decision := playout.decision) is not None and state.round < 4:
        option = RULES.play_out(state, decision, Chance.seeded(0))
        assert option is RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision)
        playout.choose(option)


def test_the_search_weighs_which_card_to_play_and_in_which_form_to_end():
    def listed(game):
        return {option.id for option in RULES.shortlist(game.view(), game.decision)}

    game = Fight().where("me", exhausted=True).holding("Mockingbird", "Jessica Jones", "Energy Absorption").turn()
    assert listed(game) == {game.find("Mockingbird").id, game.find("Jessica Jones").id}
    games = (Fight(threat=1).where("me", damage=damage, exhausted=True).turn() for damage in range(9))
    assert {"flip", "pass"} in map(listed, games)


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


@pytest.mark.parametrize("mate", ["hulk", "ms-marvel", "iron-man", "doctor-strange"])
def test_losing_a_team_mate_is_never_judged_a_gain(mate):
    whole, bereft = Fight("captain-marvel", mate), Fight("captain-marvel", mate)
    bereft.state.players[1].out = True
    assert RULES.appraise(bereft.state, 0) < RULES.appraise(whole.state, 0)


def faces_played(game):
    return [one.printed.name.en for one in played_out(game).state.players[0].played]


def test_it_stores_its_spare_energy_and_waits_for_a_full_blast():
    game = Fight("captain-marvel").where("me", exhausted=True).holding("Energy Absorption")
    channel = game.put("Energy Channel")
    assert played_out(game.turn()).state.pieces[channel.id].own_counters == 3


def test_it_does_not_waste_a_discount_on_a_free_card():
    game = Fight("captain-marvel").where("me", exhausted=True).holding("Energy Channel", "Vision", "Energy Absorption")
    game.put("Helicarrier")
    assert faces_played(game.turn()) == ["Vision", "Energy Channel"]


def test_it_removes_an_attachment_before_the_hero_is_exhausted():
    game = Fight(villain="ultron").having("Vibranium Armor").holding("Strength")
    assert "Vibranium Armor" not in [one.printed.name.en for one in played_out(game.turn()).state.pieces.values()]


def test_it_sheds_a_stun_with_its_basic_attack_and_then_plays_the_event():
    game = Fight().where("me", statuses=[Status.STUNNED]).holding("Swinging Web Kick", "Energy", "Tenacity")
    assert played_out(game.turn()).state.villain(0).damage == 8


def test_it_does_not_hoard_an_upgrade_that_has_nothing_to_go_on():
    game = Fight("hawkeye").holding("Sky Cycle").begin(Stage.REFRESH)
    assert advised(game) == game.find("Sky Cycle")


@pytest.mark.parametrize(("damage", "plays"), [(0, True), (11, False)])
def test_it_invites_an_attack_only_if_it_can_bear_it(damage, plays):
    game = Fight("drax").where("me", damage=damage, exhausted=True).holding('"Fight Me, Coward!"').turn()
    assert (advised(game) == game.find('"Fight Me, Coward!"')) == plays
