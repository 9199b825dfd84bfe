"""Each card of the Powder Yard does what it says."""

from tests.rise.table import ANA, BEA, position, side, skill, summoned


def test_cinder():
    assert skill("cinder", 0, "porter", None, "target").figures("porter") == (3, 3)
    assert skill("cinder", 1, "", side("swift"), "target").field(BEA) == []
    assert skill("cinder", 2).life(BEA) == (18, 18)


def test_saltpetre():
    assert skill("saltpetre", 0).coins(ANA) == 6
    assert skill("saltpetre", 1, "porter").figures("porter") == (3, 3)
    assert skill("saltpetre", 2, "porter", None, "target").figures("porter") == (3, 4)
    assert not position(side(summoners="saltpetre", coins=5)).do("skills").offers("skill:1")


def test_squib():
    assert summoned("doom", side("porter squib@porter"), None, "target:porter").ether(ANA) == 1


def test_fuse_imp():
    game = summoned("fuse-imp", side(hand="powder-keg"), side("phalanx")).play("summon:powder-keg", "equip")
    assert game.figures("fuse-imp") == (2, 1)
    assert game.do("pass", "pass", "attack", "done").play("use:fuse-imp", "target").field(BEA) == []


def test_sapper():
    game = position(side("sapper! squib@sapper"), side("porter")).do("pass", "pass")
    assert game.play("use:sapper", "target").graveyard(BEA) == ["porter"]


def test_stoker():
    assert position(side("stoker!", coins=1), tosses="SF").play("use", "rage").figures("stoker") == (3, 3)


def test_spark_hound():
    game = summoned("spark-hound").combat("spark-hound")
    assert (game.life(BEA), game.end_turn().figures("spark-hound")) == ((19, 20), (3, 2))


def test_firework():
    game = position(side("firework+!", coins=1), side("phalanx")).play("use:firework", "target")
    assert (game.graveyard(ANA), game.figures("phalanx")) == (["firework"], (3, 2))


def test_gunner():
    assert position(side("gunner")).combat("gunner").do("strike:bruno").life(BEA) == (20, 16)


def test_foreman():
    game = summoned("foreman", side("stoker porter"))
    assert [game.figures(face) for face in ("foreman", "stoker", "porter")] == [(3, 3), (3, 2), (2, 3)]


def test_dynamo():
    game = position(side("dynamo!", coins=4), side("swift shade")).play("use", "target:swift").play("use", "target")
    assert game.field(BEA) == []


def test_steam_ram():
    assert position(side("steam-ram"), side("porter")).combat("steam-ram", "porter").life(BEA) == (18, 20)


def test_mortar():
    assert position(side("mortar")).combat("mortar").life(BEA) == (18, 18)
    assert position(side("swift"), side("mortar")).attack("swift").blockers() == ["mortar"]


def test_soot_drake():
    assert position(side("soot-drake"), side("porter")).combat("soot-drake").life(BEA) == (16, 20)


def test_blast_furnace():
    game = position(side("blast-furnace"), side("porter"), tosses="SF").play("use", "rage")
    assert game.combat("blast-furnace", "porter").life(BEA) == (16, 20)


def test_powder_keg():
    game = position(side("sapper! powder-keg@sapper"), side("ivy porter"))
    assert game.figures("sapper") == (4, 3)
    assert game.do("pass", "pass").play("use:sapper", "target:porter").hand(ANA) == ["porter"]


def test_rocket_boots():
    game = summoned("rocket-boots", side("porter!"), side("ivy"), "equip").attack("porter")
    assert (game.blockers(), game.figures("porter")) == ([], (1, 3))


def test_flare():
    assert summoned("flare", None, side("wicket"), "target").figures("wicket") == (2, 1)


def test_misfire():
    assert summoned("misfire", None, None, "target:bruno", tosses="S").life(BEA) == (20, 15)
    game = summoned("misfire", None, None, "target:bruno", tosses="F").do("suffer:aldo")
    assert (game.life(ANA), game.life(BEA)) == ((20, 19), (20, 20))


def test_arc_flash():
    assert summoned("arc-flash", None, side("phalanx"), "target").figures("phalanx") == (3, 3)
    assert summoned("arc-flash", side("dynamo"), side("phalanx"), "target:phalanx").figures("phalanx") == (3, 1)
