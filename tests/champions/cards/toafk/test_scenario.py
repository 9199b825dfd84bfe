"""Kang's stages and areas."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules.figures import escalation, threshold
from tabletop.games.champions.terms import Stage
from tests.champions.cards.toafk.apart import CENTURION, HEROES, IMMORTUS, IRON_LAD, RAMA_TUT, Apart, idle
from tests.champions.positions import CASH, TOUGH, Fight, solo, started


def end_phase(game):
    """Of the villain, after which the next round's first turn is asked for."""
    return game.begin(Stage.END)


def without_kang(game):
    state = game.state
    state.removed.append(state.pieces.pop(game.villain.id).id)
    state.areas[0].villain = None
    return game


@pytest.mark.parametrize(("mode", "hit_points"), [("standard", 12), ("expert", 15)])
def test_mc_152_only_kang_i_starts_in_play_and_the_heroes_obligations_are_left_out(mode, hit_points):
    game = Fight(*HEROES[:2], villain="kang", mode=mode)
    game.position = state = started(*HEROES[:2], villain="kang", mode=mode)
    game.begin(Stage.SETUP)
    (kang,) = state.all((Kind.VILLAIN,))
    assert (game.left(kang), kang.statuses) == (2 * hit_points, [TOUGH])
    assert sorted(state.printed(id).stage or "" for id in state.aside) == [*[""] * 4, *["3A"] * 4, *["II"] * 4, "III"]
    sets = {state.printed(id).set for id in state.encounter_deck} - {"expert"}
    assert sets == {"kang", "standard", "temporal"} and "Kang's Dominion" not in game.named(state.encounter_deck)
    assert [(len(side.dealt), len(side.nemesis)) for side in state.players] == [(1, 5), (1, 5)]


def test_kang_attacks_harder_or_adds_threat():
    game = solo("kang").activate("harder-blow", "pass")
    assert (game.me.damage, game.main.threat) == (2 + 2, 0)
    game = solo("kang").activate("threaten", "pass")
    assert (game.me.damage, game.main.threat) == (2, 1)


@pytest.mark.parametrize(("scheme", "threat"), [(1, 6), (7, 9)])
def test_completing_the_first_or_the_last_stage_loses(scheme, threat):
    assert solo("kang", scheme=scheme, threat=threat).begin(Stage.THREAT).state.outcome.winners == ()


def test_mc_152_there_is_no_villain_until_the_phase_ends_and_what_was_on_him_is_lost():
    game = solo("kang", threat=3).where("villain", damage=11).having("Future Weapon").holding("Genius")
    game.turn("Captain Marvel", game.villain)
    assert (game.view().villain, game.main.face, game.discards(None)) == (None, "11007b", ["Future Weapon"])
    assert game.state.outcome is None


def test_mc_152_defeating_kang_iii_wins():
    game = solo("kang", stage=6, scheme=7).where("villain", damage=19)
    assert game.turn("Captain Marvel", game.villain).state.outcome.winners == (0,)


@pytest.mark.parametrize(("mode", "hit_points"), [("standard", 18), ("expert", 22)])
def test_mc_153_each_player_gets_an_area_and_each_side_scheme_leaves_a_token(mode, hit_points):
    game = without_kang(Fight(*HEROES, villain="kang", threat=5, mode=mode)).having("Rampage", "Time Portal")
    state = end_phase(game).state
    assert (game.main.face, game.main.threat, state.acceleration) == ("11008b", 0, 2)
    assert game.discards(None) == ["Rampage", "Time Portal"] and [len(side.dealt) for side in state.players] == [1] * 4
    fronts = {state.main_scheme(seat).printed.name.en: state.villain(seat).printed.name.en for seat in range(4)}
    assert fronts == {
        "The Chronopolis": "Kang (Immortus)",
        "Inexorable Fate": "Kang (Iron Lad)",
        "The Realm of Rama-Tut": "Kang (Rama-Tut)",
        "The Present Future War": "Kang (Scarlet Centurion)",
    }
    assert sorted(state.main_scheme(seat).threat for seat in range(4)) == [0, 1, 1, 2]
    for seat in range(4):
        kang, scheme = state.villain(seat), state.main_scheme(seat)
        assert (game.left(kang), kang.statuses, threshold(state, scheme)) == (hit_points, [TOUGH], 9)
        assert escalation(state, seat) == 1 + 2


def test_mc_153_a_lone_player_draws_one_stage_at_random_and_the_rest_leave():
    games = [end_phase(without_kang(solo("kang", seed=seed))) for seed in range(4)]
    assert len({game.state.main_scheme(0).face for game in games}) > 1
    assert [games[0].state.printed(id).stage for id in games[0].state.removed].count("3A") == 3


def test_immortus_is_shielded_only_by_the_minions_of_his_area():
    game = Apart(IMMORTUS, IRON_LAD).having("Sandman").turn("Captain Marvel")
    assert not game.offers(game.villain)
    game = Apart(IMMORTUS, IRON_LAD).having("Sandman", seat=1)
    assert game.turn("Captain Marvel", game.villain).villain.damage == 2


def test_iron_lad_retaliates_unless_he_falls():
    game = Apart(IRON_LAD, IMMORTUS)
    assert game.turn("Captain Marvel", game.villain).me.damage == 1
    game = Apart(IRON_LAD, IMMORTUS).nearly_beaten(0)
    assert game.turn("Captain Marvel", game.villain).me.damage == 0


def test_rama_tut_counts_the_obligations_of_his_area():
    game = Apart(RAMA_TUT, IMMORTUS).having("Depowered", "Stolen Memories").having("Weakened", seat=1)
    assert game.activate("pass").me.damage == 2 + 2


def test_the_scarlet_centurion_pierces():
    assert Apart(CENTURION).where("me", statuses=[TOUGH]).activate("pass").me.damage == 3


def test_case_11_per_player_counts_everyone_and_each_player_only_the_area():
    game = Apart(0, 1, 2, 3).deal("90001", seat=1).reveal("Shocker", seat=1)
    assert (game.left(game.the("Ronan the Accuser")), [hero.damage for hero in game.heroes]) == (36, [0, 1, 0, 0])


def test_mc_154_nothing_reaches_into_another_area():
    game = Apart(RAMA_TUT, CENTURION).having("Sandman").having("Shocker", seat=1).discarded("Black Cat", seat=1)
    game.holding("Ground Stomp", "Make the Call", *CASH).holding("First Aid", "Genius", seat=1).turn("Captain Marvel")
    assert game.rule_against(game.kangs[1]) == "MC-154"
    assert not game.go(game.villain).offers("Make the Call") and not game.offers("ask:1")
    game.go("Ground Stomp")
    assert (game.villain.damage, game.kangs[1].damage, game.the("Shocker").damage) == (2 + 1, 0, 0)


def test_mc_154_an_environment_is_in_every_area_and_a_permanent_card_finds_no_host_in_another():
    game = Apart(IRON_LAD, RAMA_TUT)
    game.put("Rogue Vessel").area = None
    assert [hero.damage for hero in end_phase(game).heroes] == [1, 1]
    game = Apart(IRON_LAD, RAMA_TUT).nearly_beaten(1)
    stone = game.put("Power Stone", on=game.kangs[1])
    assert stone.id in game.begin(Stage.TURN, [1]).go("Iron Man", game.kangs[1]).state.removed


def test_mc_154_icons_and_constant_abilities_stay_in_their_area():
    game = Apart(IRON_LAD, RAMA_TUT).having("Kang's Dominion", "Pinned Down", "Rampage", "Time Portal", seat=1)
    game.schemes[0].threat = 3
    assert [escalation(game.state, seat) for seat in (0, 1)] == [1, 2]
    game.holding("Haymaker", *CASH).turn("Haymaker", "Captain Marvel", game.schemes[0])
    assert (game.villain.damage, game.schemes[0].threat, game.view().immune) == (3, 1, (game.kangs[1].id,))
    game = Apart(IRON_LAD, RAMA_TUT).having("Time Portal", seat=1).begin(Stage.DEAL)
    assert [line for line in game.log() if "is dealt" in line][1].endswith("2 encounter cards.")


def test_mc_154_a_revealed_card_surges_and_is_answered_in_its_own_area_only():
    def revealing(seat):
        game = Apart(IRON_LAD, RAMA_TUT, heroes=("spider-man", "iron-man")).holding("Enhanced Spider-Sense", "Genius")
        return game.reveal("Time-Travel Tactics", seat=seat)

    assert revealing(0).asked == (0, "offer") and revealing(1).surges == 1


def test_mc_154_the_first_player_on_a_card_is_that_of_its_area():
    game = Apart(IRON_LAD, RAMA_TUT).encounters("Melter").reveal("01128", seat=1)
    assert game.the("Melter").seat == 1


@pytest.mark.parametrize("kang", range(4))
def test_mc_155_a_beaten_kang_takes_his_scheme_and_the_area_is_then_out_of_threats_reach(kang):
    game = Apart(kang, (kang + 1) % 4).nearly_beaten(0)
    game.turn("Captain Marvel", game.villain)
    assert {game.villain.id, game.schemes[0].id} <= {*game.state.removed} and game.places == [1, 2]
    game.reveal("Hydra Bomber")  # Its threat is no choice now.
    assert (game.me.damage, game.main.threat, game.main.held) == (2, 0, [])


@pytest.mark.parametrize("kang", range(4))
def test_mc_155_a_completed_stage_saves_up_a_dominion_and_its_kang_stays_for_the_phase(kang):
    game = Apart(kang, (kang + 1) % 4).alter_ego().alter_ego(1)
    game.schemes[0].threat = 8
    game.begin(Stage.THREAT)
    assert (game.state.outcome, game.named(game.main.held), game.main.threat) == (None, ["Kang's Dominion"], 0)
    assert sum("schemes." in line for line in game.log()) == 2 and game.villain.id in game.state.removed
    assert game.places == [1, 1] and game.state.villain(0) is game.kangs[1]


def test_mc_155_a_completed_stage_stays_until_the_phase_ends_and_is_completed_only_once():
    game = Apart(IRON_LAD, IMMORTUS).where("me", damage=10).deal("Hydra Bomber").deal("Hydra Bomber").deal("Shocker")
    scheme = game.schemes[0]
    scheme.threat = 8
    game.reveal("Hydra Bomber", "threaten", "threaten")
    assert (game.state.has(scheme), scheme.threat, game.named(game.main.held)) == (True, 10, ["Kang's Dominion"])
    game.go("suffer")
    assert game.state.players[0].out and game.named(game.main.held) == ["Kang's Dominion"]
    assert {scheme.id, game.villain.id} <= {*game.state.removed} and game.asked == (1, "turn")


def test_mc_155_a_kang_who_is_beaten_after_his_stage_is_completed_takes_it_with_him():
    game = Apart(IRON_LAD, IMMORTUS).nearly_beaten(0)
    game.schemes[0].threat, game.state.areas[1].completed = 9, True
    assert game.schemes[0].id in game.turn("Captain Marvel", game.villain).state.removed


def test_mc_125_what_is_on_stage_1_goes_with_it_and_nothing_goes_on_the_middle():
    game = without_kang(solo("kang"))
    game.put("Under Surveillance", on=game.main)
    assert end_phase(game).discards() == ["Under Surveillance"]
    game = Apart(IRON_LAD, IMMORTUS).nearly_beaten(0).holding("Under Surveillance", *CASH)
    assert game.turn("Captain Marvel", game.villain).rule_against("Under Surveillance") == "MC-15"


@pytest.mark.parametrize("kang", range(4))
def test_mc_155_an_area_whose_players_have_all_fallen_is_completed(kang):
    game = Apart(kang, (kang + 1) % 4).where("me", damage=11).having("Sandman", "Rampage").activate("pass")
    assert (game.named(game.main.held), game.all("Sandman"), game.the("Rampage").area) == (["Kang's Dominion"], [], 1)
    assert game.villain.id in game.state.removed and game.asked == (1, "turn")


def test_mc_155_a_player_chooses_an_area_and_brings_minions_and_side_schemes():
    game = Apart(IRON_LAD, IMMORTUS, RAMA_TUT).nearly_beaten(0).having("Sandman", "Rampage")
    game.turn("Captain Marvel", game.villain)
    end_phase(game)
    assert (game.asked, set(game.options)) == ((0, "choice"), {"join:2", "join:3"})
    game.go("join:3")
    assert game.places == [2, 1, 2] and game.state.villain(0) is game.kangs[2]
    assert [game.state.area_of(game.the(name)) for name in ("Sandman", "Rampage")] == [2, 2]


def test_mc_155_unique_cards_that_meet_are_discarded_down_to_one():
    game = (
        Apart(IRON_LAD, IMMORTUS).nearly_beaten(0).having("Nick Fury", "Avengers Mansion").having("Maria Hill", seat=1)
    )
    game.holding("Maria Hill", *CASH).turn("Maria Hill", "pass", "Captain Marvel", game.villain)
    first, second = game.all("Maria Hill")
    end_phase(game).go(first)
    assert game.all("Maria Hill") == [second] and game.discards(1) == ["Maria Hill"]


def test_mc_155_with_no_area_left_stage_4_brings_kang_iii_the_dominions_and_each_nemesis():
    game = idle(Apart(IRON_LAD, IMMORTUS, RAMA_TUT)).alter_ego().alter_ego(1).alter_ego(2)
    for scheme in game.schemes:
        scheme.threat = 8
    state = game.state
    state.encounter_discard.append(
        whiplash := next(id for id in state.players[1].nemesis if game.named([id]) == ["Whiplash"])
    )
    state.players[1].nemesis.remove(whiplash)
    game.begin(Stage.THREAT).go("pass", "pass")  # Jennifer Walters does not object.
    kang = state.villain(0)
    assert (game.places, game.main.face, threshold(state, game.main)) == ([0, 0, 0], "11013b", 30)
    assert (game.left(kang), kang.statuses, [one.threat for one in game.all("Kang's Dominion")]) == (
        60,
        [TOUGH],
        [9] * 3,
    )
    assert [game.the(name).seat for name in ("Yon-Rogg", "Whiplash", "Titania")] == [0, 1, 2]
