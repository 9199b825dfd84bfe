"""What the screen and the inspector show, and the keys that reach it."""

from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.games.rise.game import RULES
from tabletop.storage.settings import Settings
from tests.rise.table import ANA, position, side
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def seated(game, **settings):
    return table_at(game.controller, settings=Settings(open_hands=True, **settings))


def test_the_inspector_says_where_each_changed_number_comes_from():
    game = position(side("toffee-ox+! jelly-cub! copper-pot candy-cane@toffee-ox", "zap second-wind"))
    game.do("use:toffee-ox", "pile:jelly-cub").play("summon:zap", "target").play("summon:second-wind", "target")
    assert game.sheet("toffee-ox")[1:8] == [
        "Now 9/9, from a printed 4/4:",
        "• +1/+2 Jelly Cub, in its pile",
        "• +1/+1 Charge, from Toffee Ox",
        "• +1/+2 from Second Wind, this turn",
        "• +1/+1 from Copper Pot",
        "• +1/+1 from Candy Cane",
        "• +0/-2 damage, until the turn ends",
    ]


def test_the_inspector_explains_passive_keywords_in_blue_and_active_ones_in_red():
    game = position(side("poltergeist"))
    sheet = RULES.inspect(game.view(), game.id("poltergeist"))
    toned = {tone: say(sheet.lines[place]) for place, tone in sheet.tones.items()}
    assert toned["blue"].startswith("Flight (passive): It is on the Sky plane")
    assert toned["red"].startswith("Possession (active, 1¢): When it attacks or blocks")


def test_the_inspector_knows_nothing_of_a_hidden_card():
    game = position(side(hand="flare"))
    assert RULES.inspect(game.controller.view(PUBLIC), game.id("flare")) is None


@in_app
async def test_every_zone_of_both_players_is_on_the_smallest_screen():
    ana = side("swift+ porter candy-cane@porter", "flare", summoners="cinder", levels=(2, 0), coins=7, ether=2)
    game = position(ana, side("wicket~", "ivy ivy", summoners="echo", life=(3, 0), graveyard="gust", exclusion="ivy"))
    async with playing(seated(game)) as player:
        for shown in (
            "Stock 7¢ Ether 2◆ Hand 1 Library 10 Graveyard 0 Exclusion 0",
            "Stock 0¢ Ether 0◆ Hand 2 Library 10 Graveyard 1 Exclusion 1",
            "Cinder ♥16 Lv 3 ●●●",
            "✓Stoke ✓Ember ✗5 Firestorm",
            "Bruno † dead",
            "Sky",
            "Ground",
            "2/2 ↑1",
            "3/4* &",
            "< Equip.",
            "↷",
            "Flare",
        ):
            assert shown in player.words


@in_app
async def test_the_graveyard_and_the_exclusion_zone_can_be_browsed():
    game = position(side("porter"), side(graveyard="gust", exclusion="old-cedar"))
    async with playing(seated(game)) as player:
        await player.click_on("Graveyard 1")
        assert "Graveyard of Bea: 1" in player.words
        assert "Gust" in player.words
        await player.press("escape", "right", "enter")
        assert "Old Cedar" in player.words


@in_app
async def test_the_stack_is_drawn_newest_first_with_targets_and_priority():
    game = position(side(hand="flare gust"), side("parrot", "gust")).declare("summon:flare", "target:parrot")
    async with playing(seated(game.declare("summon:gust", "target:parrot"))) as player:
        assert player.text.index("2. Gust") < player.text.index("1. Flare")
        assert "2. Gust (Bea)" in player.text
        assert "1. Flare (Ana)" in player.text
        assert player.text.count("→ Parrot") == 2
        assert "priority: Ana" in player.text
        assert "◎" in player.text


@in_app
async def test_a_toss_is_seen():
    game = position(side("stoker!", coins=1), tosses="SF")
    async with playing(seated(game)) as player:
        await player.click_on("Stoker")
        await player.press("1")
        assert "SUCCESS" in player.text
        await player.press("enter")
        assert "FAILURE" in player.text


@in_app
async def test_enter_alone_plays_a_level_and_summons():
    game = position(side(hand="level porter flare", levels=(0, 0)), side("ivy"))
    async with playing(seated(game)) as player:
        await player.press("enter", "enter", "enter")
        assert (game.field(ANA), game.points(ANA)) == (["porter"], (0, 1))


@in_app
async def test_a_target_in_the_graveyard_is_spread_out():
    game = position(side(hand="night-shift", graveyard="soot-drake flare"))
    async with playing(seated(game)) as player:
        await player.click_on("Night Shift")
        await player.click_on("Soot Drake")
        assert game.field(ANA) == ["soot-drake"]


def test_a_card_is_listed_with_the_meaning_of_its_keywords():
    lines = [say(line) for line in RULES.collection.listings({})["sapper"].lines]
    assert any(line.startswith("Explosion: ") and "Bomb" in line for line in lines)


def test_a_player_who_cannot_see_the_board_is_told_the_unlocked_skills_and_each_card_by_name():
    view = position(side(hand="level", summoners="cinder", levels=(0, 0))).controller.view(eyes_of(ANA))
    told = " ".join(map(say, RULES.describe(view)))
    assert "Stoke" in told
    assert "Ember" not in told
    assert say(RULES.describe_hand(view, ANA)[0]).startswith("Level.")


def test_with_no_attackers_the_question_is_about_the_explosion():
    game = position(side("sapper powder-keg@sapper"), side("porter")).do("pass", "pass", "pass")
    assert say(game.decision.prompt) == "Nobody attacks. Set off an Explosion?"
