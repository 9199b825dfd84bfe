"""Zola."""

import pytest

from tabletop.games.champions.printed import Keyword, Kind
from tabletop.games.champions.rules.layer import has_keyword
from tabletop.games.champions.terms import Stage
from tests.champions.cards.trors.villains import TWO, against, beaten, in_play, minions, names, set_up, thwarted
from tests.champions.positions import BLANK, CONFUSED, STUNNED, TOUGH

fight = against("zola")
SERVANT, MUTATE, PRISON, GUARD = "Ultimate Bio-Servant", "Zola's Mutate", "Hydra Prison", "Armored Guard"
PROGRAMMING, INHIBITORS, IMPLANTS = "Defensive Programming", "Pain Inhibitors", "Neurological Implants"


def with_tests(count, *heroes, **options):
    return fight(*heroes, **options).where("main", counters={"test": count})


def test_mc_150_the_prison_takes_each_heros_ally_and_a_servant_engages_each_player():
    game = set_up("zola", "captain-marvel", "spider-man", "hulk")
    (prison,) = game.state.all((Kind.SIDE_SCHEME,))
    assert (names(game, prison.held), prison.threat) == (["Black Cat", "Spider-Woman"], 1 + 2 + 3)
    assert minions(game) == [(SERVANT, 0), (SERVANT, 1), (SERVANT, 2)]
    assert len(game.view(0).pieces[prison.id].under) == 2


def test_the_prison_searches_hands_and_discards_and_gives_the_allies_to_their_owners():
    game = fight(*TWO).holding("Maria Hill", "Spider-Woman").discarded("War Machine", seat=1).reveal(PRISON)
    prison = game.the(PRISON)
    assert (prison.threat, game.hand()) == (1 + 3 + 4, ["Maria Hill"])
    prison.threat = 1
    game.go(game.mate, prison)
    assert (game.hand(), game.hand(1)) == (["Maria Hill", "Spider-Woman"], ["War Machine"])
    assert game.state.removed == [prison.id]


@pytest.mark.parametrize("scheme", [1, 2])
def test_mc_150_the_third_test_puts_a_minion_into_play_unrevealed(scheme):
    assert with_tests(1, scheme=scheme).begin(Stage.THREAT).main.counters == {"test": 2}
    game = with_tests(3, *TWO, scheme=scheme).encounters(BLANK, MUTATE, BLANK, IMPLANTS).begin(Stage.THREAT)
    assert (game.main.counters, minions(game), in_play(game, Kind.ATTACHMENT)) == ({"test": 1}, [(MUTATE, 0)], [])


def test_case_9_test_counters_at_a_new_stage():
    game = with_tests(2, threat=5)
    game.state.acceleration = 1
    game.reveal("Hydra Bomber", "threaten")
    assert (game.main.face, game.main.counters, game.state.acceleration) == ("04113b", {}, 1)


def test_the_mad_doctor_and_his_third_stage_reveal_a_minion_for_each_player():
    game = fight(*TWO, threat=11).discarded(GUARD, GUARD, seat=None).reveal("Technological Enhancements")
    assert minions(game) == [(GUARD, 0), (GUARD, 1)]
    game = beaten(fight(*TWO, mode="expert", stage=2).encounters(GUARD, GUARD))
    assert minions(game) == [(GUARD, 0), (GUARD, 1)]


def test_his_second_stage_fetches_test_subjects_and_he_retaliates():
    game = beaten(fight().encounters("Test Subjects"))
    assert (game.the("Test Subjects").threat, game.me.damage) == (2, 1)


def test_the_servant_hits_harder_for_each_attachment_and_its_boost_toughens_zola():
    game = fight()
    servant = game.put(SERVANT)
    game.put(PROGRAMMING, on=servant), game.put(IMPLANTS, on=servant), game.put("Spider-Tracer", on=servant)
    assert (game.stat(servant, "attack"), game.stat(servant, "scheme"), game.left(servant)) == (1 + 2 + 2, 3, 8)
    assert fight().encounters(SERVANT).activate("pass").villain.statuses == [TOUGH]


def test_mc_150_the_mutate_takes_the_tech_that_it_finds():
    game = fight().having("Titania").encounters("Exo-Suit", INHIBITORS).reveal(MUTATE)
    assert (game.the(INHIBITORS).host, game.discards(None)) == (game.the(MUTATE).id, ["Exo-Suit"])


def test_the_mutate_is_shuffled_back_as_a_boost():
    game = fight().having(GUARD).encounters(MUTATE).activate("pass")
    assert MUTATE in names(game, game.state.encounter_deck)


def test_a_berserk_mutate_adds_a_test_and_then_the_tests_to_zola():
    game = with_tests(2).encounters("Berserk Mutate").activate("pass")
    assert (game.me.damage, game.main.own_counters) == (1 + 3, 3)
    assert with_tests(0).alter_ego().encounters("Berserk Mutate").activate().main.threat == 2 + 1


@pytest.mark.parametrize("name", [PROGRAMMING, INHIBITORS, IMPLANTS])
def test_tech_goes_on_the_sturdiest_minion_without_a_copy_or_surges(name):
    game = fight()
    hurt, fresh, fitted = game.put(MUTATE, damage=2), game.put(SERVANT), game.put(MUTATE)
    game.put(name, on=fitted)
    assert (game.reveal(name).left(fresh), game.left(hurt), game.surges) == (6, 3, 0)
    assert fight().reveal(name).surges == 1


def test_programming_guards_and_inhibitors_retaliate():
    game = fight(threat=1)
    mutate = game.put(MUTATE)
    game.put(PROGRAMMING, on=mutate), game.put(INHIBITORS, on=mutate)
    game.turn(game.me)
    assert has_keyword(game.state, mutate, Keyword.GUARD) and game.rule_against(game.villain) == "MC-28"
    assert game.go(mutate).me.damage == 1


def test_mind_ray():
    game = fight().reveal("Mind Ray", "pass")
    assert (game.me.damage, game.me.statuses) == (1, [STUNNED])
    game = fight().alter_ego().reveal("Mind Ray")
    assert (game.main.threat, game.me.statuses) == (2, [CONFUSED])


def test_technological_enhancements_add_a_test():
    game = fight().reveal("Technological Enhancements")
    assert (game.main.threat, game.main.own_counters) == (1, 1)
    assert fight().encounters("Technological Enhancements").activate("pass").main.own_counters == 1


def test_test_subjects_give_the_first_player_a_minion_to_reveal():
    game = fight(*TWO).encounters(BLANK, MUTATE, IMPLANTS)
    scheme = game.put("Test Subjects", threat=1)
    game.turn("pass", game.mate, scheme)
    assert (minions(game), in_play(game, Kind.ATTACHMENT)) == ([(MUTATE, 0)], [IMPLANTS])
    assert minions(thwarted(fight(), "Test Subjects")) == []


def test_his_experiments_fit_the_topmost_discarded_tech():
    game = fight().having("Zola's Experiments", "Titania").discarded("Exo-Suit", INHIBITORS, IMPLANTS, seat=None)
    assert game.reveal(SERVANT).the(INHIBITORS).host == game.the(SERVANT).id and not game.all(IMPLANTS)
