"""Each card of the Gatehouse does what it says."""

from tests.rise.table import ANA, BEA, position, side, skill, summoned


def test_the_warden():
    assert skill("the-warden", 0, "hungry-door", None, "target").figures("hungry-door") == (4, 4)
    assert not skill("the-warden", 1, "wicket~", None, "target").card("wicket").tilted
    assert skill("the-warden", 2, "", side("ivy"), "target").zone("exclusion", BEA) == ["ivy"]


def test_picklock():
    assert skill("picklock", 0).coins(ANA) == 6
    assert skill("picklock", 1, "yard-dog", None, "target").figures("yard-dog") == (4, 4)
    assert skill("picklock", 2, library="ivy vault").do("find").hand(ANA) == ["vault"]


def test_wicket():
    assert position(side("kite-archer"), side("wicket")).combat("kite-archer", "wicket").field(ANA) == []


def test_toll_gate():
    game = position(side("stargazer! porter", coins=4), side("toll-gate")).play("use:stargazer", "action")
    assert (game.coins(ANA), game.combat("porter", "toll-gate").coins(BEA)) == (0, 1)


def test_vault():
    game = position(side("vault!", coins=4))
    assert game.figures("vault") == (2, 6)
    assert (game.play("use", "action").figures("vault"), game.hand(ANA)) == ((2, 4), ["porter"] * 2)


def test_portcullis():
    game = position(side("toffee-ox"), side(hand="portcullis")).attack("toffee-ox").play("summon").fight()
    assert game.block("portcullis").fight().field(ANA) == []


def test_arrow_slit():
    game = position(side("swift porter"), side("arrow-slit", coins=2)).attack("swift").do("use", "action")
    assert (len(game.options), game.play("target").field(ANA)) == (1, ["porter"])


def test_hungry_door():
    game = position(side("hungry-door", coins=2)).play("use", "action").combat("hungry-door")
    assert game.life(BEA) == (16, 20)


def test_siege_gate():
    game = position(side("siege-gate"), side("porter")).combat("siege-gate", "porter").next_turn().end_turn()
    assert (game.life(BEA), game.card("siege-gate").tilted) == ((18, 20), False)


def test_sentry():
    assert position(side("porter"), side("sentry")).combat("porter", "sentry").end_turn().figures("sentry") == (2, 4)


def test_crossbow_nun():
    assert position(side("cloud-bee"), side("crossbow-nun")).combat("cloud-bee", "crossbow-nun").field(ANA) == []


def test_locksmith():
    game = position(side("locksmith! vault!", coins=2), side("toll-gate"))
    game.play("use:locksmith", "action:locksmith.0", "target").play("use:locksmith", "target")
    assert (game.hand(ANA), game.figures("vault"), game.coins(ANA)) == (["porter"] * 2, (2, 6), 0)


def test_yard_dog():
    game = position(side("yard-dog", coins=4))
    assert game.decision.pacing.ahead is None
    assert game.play("use", "action").combat("yard-dog").life(BEA) == (16, 20)


def test_abbess():
    game = summoned("abbess", side("crossbow-nun porter"))
    assert [game.figures(face) for face in ("abbess", "crossbow-nun", "porter")] == [(3, 4), (3, 3), (2, 3)]


def test_phalanx():
    game = position(side("porter sapper"), side("phalanx")).combat("porter sapper", "phalanx>porter>sapper")
    assert (game.field(ANA), game.figures("phalanx")) == ([], (3, 2))


def test_the_prisoner():
    assert position(side("porter"), side("the-prisoner")).attack("porter").blockers() == []
    game = position(side("the-prisoner", coins=5), side("porter")).play("use", "action").combat("the-prisoner")
    assert (game.field(BEA), game.life(BEA)) == ([], (14, 20))


def test_twin_keepers():
    game = summoned("twin-keepers", side(hand="shrink")).play("summon:shrink", "target")
    assert (game.points(ANA), game.figures("twin-keepers")) == ((1, 0), (5, 5))


def test_shackles():
    game = summoned("shackles", side("porter"), side("phalanx"), "equip:phalanx")
    assert game.attack("porter").blockers() == []
    assert game.block().fight().next_turn().decision.pacing.ahead is None


def test_lost_property():
    game = position(side("lost-property", coins=5, exclusion="ivy", graveyard="wicket"))
    game.play("use", "action:lost-property.0", "target:ivy").play("use:lost-property", "target:wicket")
    assert (game.field(ANA), game.hand(ANA), game.coins(ANA)) == (["lost-property", "ivy"], ["wicket"], 0)


def test_master_key():
    game = summoned("master-key", side("wicket~ hungry-door porter~"))
    assert [game.card(face).tilted for face in ("wicket", "porter")] == [False, True]
    assert (game.card("hungry-door").open, game.hand(ANA)) == (True, ["porter"])


def test_slam():
    assert summoned("slam", side("wicket siege-gate"), side("phalanx"), "target:phalanx").figures("phalanx") == (3, 3)


def test_exile():
    assert summoned("exile", None, side("old-cedar"), "target").zone("exclusion", BEA) == ["old-cedar"]
