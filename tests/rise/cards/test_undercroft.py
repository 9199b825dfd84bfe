"""Each card of the Undercroft does what it says."""

from tests.rise.table import ANA, BEA, position, side, skill, summoned


def test_mother_moth():
    game = skill("mother-moth", 0)
    assert (game.graveyard(ANA), game.ether(ANA)) == (["porter"], 1)
    assert skill("mother-moth", 1).field(ANA) == ["shambler"]
    game = position(side(summoners="mother-moth", coins=3, graveyard="phalanx soot-drake")).do("skills", "skill:2")
    assert (len(game.options), game.play("target").field(ANA)) == (1, ["phalanx"])


def test_doctor_leech():
    assert skill("doctor-leech", 0).coins(ANA) == 6
    assert skill("doctor-leech", 1, "", side("porter"), "target").figures("porter") == (1, 2)
    game = skill("doctor-leech", 2, "", None, "target:aldo", life=(16, 5)).do("suffer:bruno")
    assert (game.life(ANA), game.life(BEA)) == ((16, 6), (20, 19))


def test_shambler():
    game = position(side("shambler"), side("kite-archer")).combat("shambler", "kite-archer")
    assert (game.ether(ANA), game.field(BEA)) == (1, [])


def test_gravedigger():
    game = summoned("doom", side("gravedigger shambler"), None, "target:gravedigger", tosses="S")
    assert game.do("toss").figures("shambler") == (4, 3)


def test_plague_rat():
    game = position(side("plague-rat", coins=1), side("porter"), tosses="S").combat("plague-rat", "porter").do("toss")
    assert game.next_turn().figures("porter") == (1, 2)
    assert game.next_turn().figures("plague-rat") == (1, 1)


def test_bone_butler():
    game = position(side("bone-butler", coins=1), side("porter"), tosses="S").combat("bone-butler", "porter")
    assert (game.do("toss").figures("bone-butler"), game.field(BEA)) == ((4, 3), [])


def test_shade():
    assert position(side("shade"), side("porter")).attack("shade").blockers() == []


def test_night_nurse():
    assert position(side("night-nurse!", coins=2), side("porter++")).play("use", "target:porter").figures("porter") == (
        2,
        3,
    )


def test_cellar_leech():
    assert (
        position(side("cellar-leech"), side("porter")).combat("cellar-leech", "porter").card("cellar-leech").charges
        == 1
    )


def test_razor_ghoul():
    assert position(side("razor-ghoul"), side("ginger-guard")).combat("razor-ghoul", "ginger-guard").field(BEA) == []


def test_bell_ringer():
    game = summoned("collapse", side("bell-ringer porter"), side(life=(20, 0)))
    assert (game.field(ANA), game.life(BEA)) == ([], (19, 0))


def test_cold_draught():
    game = position(side("cold-draught", coins=1), side("wicket porter"), tosses="S").attack("cold-draught")
    assert game.blockers() == ["porter"]
    assert game.block("porter").fight().do("toss").figures("cold-draught") == (3, 2)


def test_poltergeist():
    game = position(side("cloud-whale"), side("poltergeist", coins=1), tosses="S").attack("cloud-whale")
    assert game.block("poltergeist").do("toss").fight().field(BEA) == ["cloud-whale"]


def test_ossuary_king():
    game = summoned("ossuary-king", side("shambler porter"))
    assert [game.figures(face) for face in ("ossuary-king", "shambler", "porter")] == [(5, 5), (3, 2), (2, 3)]


def test_shroud():
    assert summoned("shroud", side("phalanx"), side("porter"), "equip").attack("phalanx").blockers() == []


def test_bone_altar():
    game = position(side("bone-altar swift", coins=1)).play("use:bone-altar", "action", "sacrifice")
    assert (game.hand(ANA), game.graveyard(ANA)) == (["porter"] * 2, ["swift"])


def test_crypt_cough():
    assert summoned("crypt-cough", None, side("phalanx"), "target").next_turn().figures("phalanx") == (1, 4)


def test_grave_goods():
    game = summoned("grave-goods", None, side(hand="ivy"))
    assert (game.graveyard(BEA), game.hand(ANA)) == (["ivy"], ["porter"])


def test_night_shift():
    assert summoned("night-shift", side(graveyard="cloud-whale flare"), None, "target").field(ANA) == ["cloud-whale"]


def test_last_rites():
    assert summoned("last-rites", None, side("cloud-whale"), "target").graveyard(BEA) == ["cloud-whale"]
