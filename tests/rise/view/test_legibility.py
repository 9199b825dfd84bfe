"""Nothing on the board is cut, mistaken for something else, or left for the player to work out."""

import pytest

from tabletop.engine.translator import Translator
from tabletop.games.rise.cards.catalogue import CARDS, Writer
from tabletop.games.rise.game import RULES
from tests.rise.table import position, side
from tests.rise.view.test_screen import seated
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at

CROWD = "razor-ghoul crossbow-nun gravedigger cellar-leech bell-ringer night-nurse bone-butler"
CREATURES = [key for key, card in CARDS.items() if card.type == "creature" and not card.marks & {"shadow", "chained"}]


def text_at(player, subject):
    """The words inside a subject's borders."""
    x, y, width, height = player.screen.canvas.spots[subject]
    return " ".join(" ".join(line[x + 1 : x + width - 1] for line in player.lines[y : y + height]).split())


def row_of(player, words):
    return next(y for y, line in enumerate(player.lines) if words in line)


@in_app
async def test_each_hand_is_drawn_by_its_own_players_bar():
    game = position(side(hand="porter"), side(hand="gust", levels=(1, 0)))
    async with playing(table_at(game.controller)) as player:
        await player.press("space")
        assert player.screen.canvas.spots[game.id("porter")].y == row_of(player, "▶Ana") + 1
        await player.press("p", "space")
        assert player.screen.canvas.spots[game.id("gust")].bottom == row_of(player, "▶Bea")
        assert row_of(player, "▶Bea") < row_of(player, "Ground")


@pytest.mark.parametrize("lang", ["en", "es"])
@in_app
async def test_with_room_the_wordiest_summoners_show_every_skill_whole(lang):
    game = position(side(summoners="mother-moth doctor-leech"), side(summoners="praline old-anise"))
    async with playing(seated(game), (140, 45), lang) as player:
        for summoner in game.view().summoners.values():
            shown = iter(text_at(player, summoner.id).split())
            for skill in summoner.printed.skills:
                said = Translator(lang)(skill.name.text) + " " + Translator(lang)(Writer({}).ability(skill))
                assert all(word in shown for word in said.split()), said
        assert "(•┼•)" in player.text


@pytest.mark.parametrize("lang", ["en", "es"])
@in_app
async def test_a_crowd_keeps_its_names_whole_and_identical_cards_share_a_place(lang):
    game = position(side(f"{CROWD} gumdrop gumdrop gumdrop swift", f"{CROWD} level level"), side(f"{CROWD} parrot"))
    async with playing(seated(game), lang=lang) as player:
        names = {face: Translator(lang)(CARDS[face].title) for face in (*CROWD.split(), "gumdrop", "level")}
        assert [player.text.count(names[face]) for face in CROWD.split()] == [3] * 7
        assert f"{names['gumdrop']} ×3" in player.text
        assert f"{names['level']} ×2" in player.text


@in_app
async def test_in_a_throng_every_blocker_can_be_reached_and_read():
    game = position(side("porter " * 14 + "swift " * 9), side(" ".join(CREATURES[:30]))).do(
        "pass", "pass", "all", "pass"
    )
    async with playing(seated(game)) as player:
        reached, screen, cards = set(), player.screen, game.view().constants
        for _ in range(34):
            screen.press("tab")
            assert screen.cursor in screen.canvas.spots.keys() - screen.canvas.out_of_view
            if screen.cursor in cards:
                x, y, width, _ = screen.canvas.spots[screen.cursor]
                assert say(cards[screen.cursor].name) in "".join(screen.canvas.glyphs[y][x : x + width])
            reached.add(screen.cursor)
        blockers = {option.about for option in game.decision.options} - {None}
        assert reached >= blockers
        assert len(blockers) > 25
        await player.settle()
        assert "›" in player.text or "‹" in player.text


@in_app
async def test_one_of_several_identical_cards_can_attack_alone():
    game = position(side("porter porter porter"), side("ivy")).do("pass", "pass")
    async with playing(seated(game)) as player:
        await player.press("enter")
        assert "Porter ×2" in player.text
        await player.press("1")
        assert len(game.view().attacks) == 1


@in_app
async def test_a_tilted_card_and_one_that_is_too_dear_look_different():
    game = position(side("porter~", "soot-drake level", levels=(0, 0)))
    async with playing(seated(game)) as player:
        canvas = player.screen.canvas
        tilted, dear = (canvas.spots[game.id(face)] for face in ("porter", "soot-drake"))
        assert canvas.papers[tilted.y + 1][tilted.x + 1] != canvas.papers[dear.y + 1][dear.x + 1]
        assert "↷ tilted" in player.text
        assert text_at(player, game.id("soot-drake")).startswith("Soot Drake ✗5●")


def previewed(game, option):
    return say(RULES.preview(game.view(), game.decision, game.decision.option(option)))


def test_a_preview_gives_x():
    game = position(side("wicket wicket", "slam"), side("porter"))
    assert previewed(game, f"summon:slam.{game.id('slam')}").endswith("X is now 2.")
    game.do("summon:slam")
    assert previewed(game, f"target:porter.{game.id('porter')}") == "3 damage Destroys Porter."


@pytest.mark.parametrize(("field", "damage"), [("porter", 3), ("dynamo", 5)])
def test_a_preview_takes_the_branch_that_applies(field, damage):
    game = position(side(field, "arc-flash"), side("toffee-ox+++")).do("summon:arc-flash")
    assert previewed(game, f"target:toffee-ox.{game.id('toffee-ox')}").startswith(f"{damage} damage leaves")


@pytest.mark.parametrize("lang", ["en", "es"])
@in_app
async def test_the_longest_names_of_skills_fit_at_80_columns(lang):
    sides = (side(summoners=pair, levels=(0, 0)) for pair in ("praline old-anise", "the-warden picklock"))
    game = position(*sides)
    async with playing(seated(game), lang=lang) as player:
        names = [skill.name.text for one in game.view().summoners.values() for skill in one.printed.skills]
        assert [name for name in map(Translator(lang), names) if name not in player.text] == []
