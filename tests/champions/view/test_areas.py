"""Kang's areas on the screen, in words and to the bots."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.rules.piles import put_under
from tabletop.games.champions.terms import Stage
from tabletop.games.champions.view.odds import scheme_forecast
from tests.champions.cards.toafk.apart import CENTURION, IMMORTUS, IRON_LAD, RAMA_TUT, Apart
from tests.champions.positions import solo
from tests.champions.view.test_first_cycle import foreseen, say, told
from tests.champions.view.test_legibility import LARGE, SMALL
from tests.ui.driving import in_app, playing, table_at


def scattered():
    game = Apart(IMMORTUS, CENTURION, RAMA_TUT, IRON_LAD).having("Macrobots", "Sandman", "Rampage", seat=1)
    state = game.state
    state.acceleration, game.schemes[1].threat = 2, 4
    put_under(state, next(id for id in state.aside if state.face(id) == "11023"), game.main)
    return game.holding("Haymaker", "Genius").turn()


@pytest.mark.parametrize(
    ("size", "lang", "words"),
    [
        (
            SMALL,
            "es",
            ("Zona de", "Aceleración 2 · El dominio de Kang ×1", "Centurión Escarlata ♥18 ◆4/9 · 2 esbirros"),
        ),
        (LARGE, "en", ("Area of", "The Master of Time · Acceleration 2", "♥18 ◆4/9 · 2 minions · 1 scheme")),
    ],
)
@in_app
async def test_the_board_has_one_area_and_a_line_for_the_middle_and_for_each_other(size, lang, words):
    game = scattered()
    async with playing(table_at(game.controller), size, lang) as player:
        assert [one for one in words if one not in player.text] == []
        for seat in (0, 1):
            spots = player.screen.canvas.spots
            assert [kang.id in spots for kang in game.kangs] == [one == seat for one in range(4)]
            assert (game.the("Sandman").id in spots, game.main.id in spots) == (seat == 1, True)
            await player.press("space")
        player.screen.point_at(game.kangs[3].id)
        assert game.schemes[3].id in player.screen.canvas.spots


def test_the_words_give_each_area_and_the_forecast_only_ones_own():
    game = scattered()
    board = told(RULES.describe(game.view()))
    assert board.index("The middle:") < board.index("2 acceleration tokens") < board.index("Area of")
    assert "4 of 9 threat, +4 a round" in board and "(Rama-Tut) at 18 hit points" in say(RULES.score(game.view()))
    view = Apart(IMMORTUS, IRON_LAD).alter_ego(1).having("Sandman", seat=1).turn().view()
    assert (scheme_forecast(view).most, scheme_forecast(view.seen_from(1)).most) == (1, 1 + 1 + 2)


def test_ending_the_turn_says_what_follows_each_stage():
    assert "and you lose" in foreseen(solo("kang", threat=6).turn(), "pass")
    game = solo("kang").where("villain", damage=11).holding("Genius")
    assert "no villain now" in foreseen(game.turn("Captain Marvel", game.villain), "pass")
    game = Apart(IRON_LAD, IMMORTUS).nearly_beaten(0)
    assert "This area is over" in foreseen(game.turn("Captain Marvel", game.villain), "pass")


def test_a_completed_stage_is_not_worth_thwarting():
    game = Apart(IRON_LAD, IMMORTUS).having("Rampage")
    game.schemes[0].threat, game.state.areas[1].completed = 10, True
    game.turn("Captain Marvel")
    assert game.offers(game.schemes[0]) and RULES.advise(game.view(), game.decision).about != game.schemes[0].id
    assert "10 threat" in told(RULES.describe(game.view()))


def test_a_shield_is_foreseen():
    game = solo("kang", threat=1).having("Temporal Shield").turn("Captain Marvel")
    assert "does not reach Kang (The Conqueror) (Temporal Shield)" in foreseen(game, game.villain)


def hit_points_seen(state):
    features = RULES.features(state, 0)
    return features["villain's hit points"] / features["any game"]


def test_greedy_joins_the_area_with_most_threat_and_the_features_count_the_kangs_to_come():
    game = Apart(IRON_LAD, IMMORTUS, RAMA_TUT).nearly_beaten(0)
    game.schemes[2].threat = 5
    game.turn("Captain Marvel", game.villain)
    assert hit_points_seen(game.state) == pytest.approx(20 + 2 * 18 / 3)
    assert RULES.advise(game.begin(Stage.END).view(), game.decision).id == "join:3"
    assert hit_points_seen(solo("kang").turn().state) == pytest.approx(12 + 18 + 20)
