"""Each card of the Sugarworks does what it says."""

from tests.rise.table import ANA, BEA, position, side, skill, summoned


def test_praline():
    game = skill("praline", 0, "", None, "target:aldo", life=(17, 9))
    assert game.life(ANA) == (17, 10)
    assert not game.do("skills:praline").offers("skill:0")
    assert skill("praline", 1).field(ANA) == ["gumdrop"]
    game = skill("praline", 2, "jelly-cub porter")
    assert (game.figures("jelly-cub"), game.figures("porter"), game.coins(ANA)) == ((2, 3), (2, 3), 2)


def test_old_anise():
    assert skill("old-anise", 0).ether(ANA) == 1
    assert skill("old-anise", 1).field(BEA) == ["bad-apple"]
    game = skill("old-anise", 2, "", side("porter"), "target:porter", ether=2)
    assert (game.field(BEA), game.ether(ANA)) == ([], 0)


def test_gumdrop():
    assert position(side("gumdrop! gumdrop!")).do("use:gumdrop", "pile").figures("gumdrop") == (2, 2)


def test_bad_apple():
    game = position(side("porter"), side("bad-apple", coins=1)).attack("porter")
    assert game.blockers() == []
    game.block().fight().next_turn().do("suffer:bruno").play("use:bad-apple", "action")
    assert (game.life(BEA), game.field(BEA), game.ether(BEA)) == ((18, 19), [], 1)


def test_jelly_cub():
    assert position(side("jelly-cub! gumdrop")).do("use:jelly-cub", "pile").figures("jelly-cub") == (2, 3)


def test_floss_moth():
    game = position(side("floss-moth jelly-cub"), side("porter")).do("use:floss-moth", "pile", "pile")
    assert game.attack("floss-moth").blockers() == []


def test_confectioner():
    assert summoned("confectioner").field(ANA) == ["confectioner", "gumdrop"]


def test_ginger_guard():
    assert position(side("swift"), side("ginger-guard")).combat("swift", "ginger-guard").field(ANA) == []


def test_stale_loaf():
    game = summoned("stale-loaf").next_turn().next_turn()
    assert game.do("suffer:alba").combat("stale-loaf").life(BEA) == (16, 20)
    assert game.life(ANA) == (19, 20)


def test_sweet_tooth():
    game = position(side("sweet-tooth! gumdrop", coins=1)).play("use:sweet-tooth", "action", "sacrifice:gumdrop")
    assert (game.figures("sweet-tooth"), game.ether(ANA)) == ((4, 4), 1)
    assert not position(side("sweet-tooth!", coins=1)).offers("use")


def test_pie_pedlar():
    assert summoned("pie-pedlar").field(BEA) == ["bad-apple"]


def test_sorbet_golem():
    assert summoned("shrink", side("sorbet-golem"), None, "target").figures("sorbet-golem") == (3, 4)


def test_ether_eel():
    game = summoned("ether-eel", side(ether=1))
    assert game.figures("ether-eel") == (4, 4)
    assert game.do("ether-coin").figures("ether-eel") == (1, 4)


def test_toffee_ox():
    assert position(side("toffee-ox"), side("porter")).combat("toffee-ox", "porter").life(BEA) == (19, 20)


def test_soda_geyser():
    game = position(side("soda-geyser jelly-cub")).do("use:soda-geyser", "pile", "pile")
    assert game.combat("soda-geyser").life(BEA) == (16, 16)


def test_wedding_cake():
    assert summoned("doom", side("wedding-cake"), None, "target").field(ANA) == ["gumdrop"] * 3


def test_candy_cane():
    assert summoned("candy-cane", side("porter copper-pot"), None, "equip:porter").figures("porter") == (4, 5)


def test_ether_still():
    game = summoned("ether-still").next_turn()
    assert (game.ether(ANA), game.next_turn().ether(ANA)) == (0, 1)


def test_copper_pot():
    game = summoned("copper-pot", side("gumdrop porter"), side("jelly-cub"))
    assert [game.figures(face) for face in ("gumdrop", "porter", "jelly-cub")] == [(2, 2), (2, 3), (1, 2)]


def test_spoil():
    game = summoned("spoil", None, side("porter"), "target:porter").next_turn().do("suffer:berta")
    assert (game.figures("porter"), game.life(BEA)) == ((1, 2), (19, 20))


def test_sugar_rush():
    assert summoned("sugar-rush", side("porter swift")).combat("porter swift").life(BEA) == (13, 20)


def test_hot_caramel():
    game = position(side(hand="hot-caramel"), side("gunner steam-ram")).do("summon")
    assert game.why_not(game.id("steam-ram"))[0] == "The target must be an opposing creature with attack 4 or less"
    assert game.play("target:gunner").field(BEA) == ["steam-ram"]
