"""Invocations, cards that flip, and cards that are neither in a hand nor simply in play, at the smallest size."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.rules import piles
from tabletop.games.champions.terms import VICTORY
from tabletop.games.champions.view.odds import scheme_forecast
from tabletop.plain.console import Console
from tabletop.ui.canvas import wrap
from tabletop.ui.screens.champions.screen import shortened
from tests.champions.cards.drs.test_doctor_strange import BANDS, strange
from tests.champions.cards.gob.test_risky_business import norman
from tests.champions.positions import CASH, Fight, solo
from tests.champions.view.test_legibility import on_card
from tests.scenario import Strict
from tests.ui.driving import in_app, playing, table_at

say = Strict("en")


def told(lines):
    return " ".join(map(say, lines))


def foreseen(game, step):
    return say(RULES.preview(game.view(), game.decision, game.find(step)))


@in_app
async def test_the_top_invocation_can_be_read_and_enter_casts_it():
    game = strange(BANDS).holding("Genius", "Energy").turn()
    top = game.state.decks["invocation"].cards[-1]
    assert f"On top: {BANDS}" in told(RULES.describe(game.view()))
    async with playing(table_at(game.controller)) as player:
        assert BANDS in on_card(player, top) and "Invocation 5  Used 0" in player.text
        player.screen.point_at(top)
        await player.press("enter")
        assert f"Pay for {BANDS}. Still owed: 2" in player.words
        await player.press("1")
        assert "♥7/14" in player.text and "Invocation 4  Used 1" in player.text
        await player.click_on("Used 1")
        assert "Invocation discards" in player.text and BANDS in on_card(player, top)


def test_spell_mastery_says_what_the_invocation_will_do():
    words = foreseen(strange(BANDS).holding(*CASH).turn("Doctor Strange"), "action:1")
    assert f"{BANDS} (2)" in words and "7" in words


def test_a_hit_on_norman_is_foreseen_as_counters_and_his_sheet_has_the_goblin():
    game = norman(infamy=3).turn("Captain Marvel")
    assert foreseen(game, game.villain).endswith("no damage. Criminal Enterprise goes from 3 infamy to 1.")
    game = norman(infamy=1).turn("Captain Marvel")
    assert foreseen(game, game.villain).endswith("from 1 infamy to 0. He flips to Green Goblin.")
    assert "Its other side, Green Goblin" in told(RULES.inspect(game.view(), game.villain.id).lines)
    assert "Its other side, State of Madness" in told(RULES.inspect(game.view(), game.place.id).lines)


@in_app
async def test_named_counters_waiting_boosts_obligations_and_the_victory_display_are_on_the_board():
    game = norman().holding("Haymaker")
    game.having("Physical Toll").put("Counterspell", on=game.me)
    piles.take_encounter(game.state, game.villain.boosts)
    piles.move(game.state, game.put("Hired Gun").id, game.state.victory)
    async with playing(table_at(game.turn().controller)) as player:
        spots = player.screen.canvas.spots
        assert "●2 infamy" in on_card(player, game.place.id) and "Boost ×1" in on_card(player, game.villain.id)
        assert all(spots[game.the(name).id].y >= spots[game.me.id].y for name in ("Physical Toll", "Counterspell"))
        assert "5↑" in on_card(player, game.state.players[0].hand[0]) and VICTORY in spots


@in_app
async def test_a_support_shows_its_threat_and_a_blank_card_says_so():
    game = Fight("ms-marvel").holding("Genius")
    cop, robot = game.put("Beat Cop", threat=3), game.put("Edison's Giant Robot")
    async with playing(table_at(game.turn(robot).controller)) as player:
        assert "◆3" in on_card(player, cop.id) and "Text blank" in on_card(player, robot.id)


def test_a_waiting_boost_card_counts_in_the_forecast():
    game = solo().alter_ego().encounters("Charge", "Charge", only=True)
    piles.take_encounter(game.state, game.villain.boosts)
    assert scheme_forecast(game.turn().view()).least == sum([1, 1, 2, 2])  # The round, Rhino's SCH and two Charges.


@in_app
async def test_lockjaw_is_played_from_the_discards_with_the_table_in_view():
    game = Fight("ms-marvel").discarded("Lockjaw").holding(*CASH).turn()
    assert "playable: Lockjaw" in told(RULES.describe_hand(game.view(), 0))
    async with playing(table_at(game.controller)) as player:
        assert "Discarded" in player.text and game.me.id in player.screen.canvas.spots
        await player.click_on("Lockjaw")
        assert "Discarded" not in player.text and "Hand 0/5" in player.text and "Lockjaw" in player.text


@in_app
async def test_a_search_marks_the_copy_that_is_in_the_discards():
    game = Fight("thor").alter_ego().holding("For Asgard!", "Strength").deck("God of Thunder")
    in_deck, discarded = game.discarded("God of Thunder").turn("For Asgard!").decision.options
    async with playing(table_at(game.controller)) as player:
        assert ["Discarded" in on_card(player, option.card) for option in (in_deck, discarded)] == [False, True]


@in_app
async def test_the_cards_under_bruno_are_counted_and_spread_out_to_be_taken():
    game = Fight("ms-marvel").holding("Tigra", "Haymaker")
    bruno = game.put("Bruno Carrelli")
    for id in game.state.players[0].hand.copy():
        piles.put_under(game.state, id, bruno)
    async with playing(table_at(game.turn().controller)) as player:
        assert "2 under it" in on_card(player, bruno.id)
        await player.click_on("Bruno Carrelli")
        await player.click_on("Tigra")
        assert "Choose from these" in player.text and "Tigra" in player.text and "Haymaker" in player.text
        await player.press("1")
        assert "1 under it" in on_card(player, bruno.id) and "Hand 1/5" in player.text


@in_app
async def test_a_boost_card_that_can_be_answered_shows_its_name_and_its_ability():
    game = solo().having("Target Acquired").encounters("Hired Gun").activate("pass")
    async with playing(table_at(game.controller)) as player:
        words = on_card(player, player.screen.scene.view.showing.id)
        assert "+2★ Hired Gun" in words and "infamy" in words


def test_plain_mode_drops_the_dots_after_a_power_and_keeps_the_space(capsys):
    Console("en").write("THW 2•• ATK 1•.")
    assert capsys.readouterr().out == "THW 2 ATK 1.\n"


def test_a_text_too_long_for_four_lines_ends_by_pointing_to_the_inspector():
    assert shortened("Word. " * 50, "… more") == "Word. " * 50
    words = shortened("Word. " * 60, "… more")
    assert len(wrap(words, 78)) == 4 and words.endswith("Word… more")
