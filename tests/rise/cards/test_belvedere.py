"""Each card of the Belvedere does what it says."""

from tests.rise.table import ANA, BEA, position, side, skill, summoned


def test_nimbus():
    game = skill("nimbus", 0, "porter", side("ivy"), "target").attack("porter")
    assert game.blockers() == []
    assert "flight" not in game.block().fight().end_turn().card("porter").marks
    assert skill("nimbus", 1).hand(ANA) == ["porter"]
    assert skill("nimbus", 2, "", side("ivy"), "target").hand(BEA) == ["ivy"]


def test_echo():
    assert skill("echo", 0).coins(ANA) == 6
    assert skill("echo", 1).field(ANA) == ["reflection"]
    assert skill("echo", 2, "", side("ivy"), "target").card("ivy").tilted


def test_reflection():
    assert position(side("reflection!"), tosses="F").play("use", "cloning").ether(ANA) == 1


def test_swift():
    assert position(side("swift"), side("porter")).combat("swift").life(BEA) == (19, 20)


def test_rain_twin():
    assert position(side("rain-twin!"), tosses="S").play("use", "cloning").field(ANA) == ["rain-twin"] * 2
    assert position(side("rain-twin!"), tosses="F").play("use", "cloning").coins(ANA) == 1


def test_parrot():
    game = position(side("parrot! stargazer!", coins=6)).play("use:stargazer", "action").play("use:parrot", "imitate")
    assert game.hand(ANA) == ["porter"] * 2


def test_juggler():
    game = position(side("juggler! porter", coins=1), side("ivy"), tosses="S").play("use:juggler", "target")
    assert game.attack("porter").blockers() == []


def test_ivy():
    assert summoned("doom", side("ivy old-cedar"), None, "target:ivy").figures("ivy") == (3, 3)


def test_cloud_bee():
    assert position(side("cloud-bee ivy"), side("porter")).combat("cloud-bee").life(BEA) == (18, 20)


def test_kite_archer():
    assert position(side("kite-archer"), side("porter")).attack("kite-archer").blockers() == []


def test_hail_caller():
    game = position(side("hail-caller! frost-lynx", coins=2), side("phalanx")).play("use:hail-caller", "target")
    assert game.figures("phalanx") == (3, 4)


def test_frost_lynx():
    game = position(side("porter"), side(hand="frost-lynx")).attack("porter").play("summon").fight()
    assert game.block("frost-lynx").fight().field(ANA) == []


def test_stargazer():
    game = position(side("swift", "stargazer"), side("parrot", "bounce")).declare("summon").do("pass")
    assert game.play("summon:bounce", "target:parrot").ether(ANA) == 2


def test_looking_glass():
    assert summoned("looking-glass", side("mirror-hall"), side("phalanx")).figures("looking-glass") == (4, 7)
    game = position(side("looking-glass!", coins=9)).play("use:looking-glass", "action")
    assert (game.field(ANA), game.hand(ANA)) == ([], ["looking-glass"])


def test_old_cedar():
    assert position(side("old-cedar ivy", life=(5, 0))).end_turn().life(ANA) == (6, 0)
    assert position(side("old-cedar", life=(5, 0))).end_turn().life(ANA) == (5, 0)


def test_cloud_whale():
    assert position(side("cloud-whale"), side("porter")).combat("cloud-whale").life(BEA) == (15, 20)


def test_mirror_hall():
    assert summoned("mirror-hall", side("reflection")).figures("reflection") == (2, 2)


def test_rain_barrel():
    game = summoned("cellar-leech", side("rain-barrel", "swift")).play("summon:swift")
    assert (game.figures("cellar-leech"), game.coins(ANA)) == ((3, 5), 1)


def test_hoarfrost():
    assert summoned("hoarfrost", None, side("porter"), "equip").next_turn().card("porter").tilted


def test_gust():
    assert summoned("gust", None, side("ivy"), "target").hand(BEA) == ["ivy"]


def test_second_thoughts():
    game = position(side(hand="errand-girl"), side(hand="second-thoughts")).declare("summon").play("summon", "target")
    assert (game.field(ANA), game.hand(ANA), game.graveyard(ANA)) == ([], [], ["errand-girl"])
    assert not position(side(hand="second-thoughts")).offers("summon")
