"""Each card of the Stair does what it says."""

from tests.rise.table import ANA, BEA, position, side, summoned


def test_level():
    assert position(side(hand="level")).do("level", "raise:alba").points(ANA) == (7, 1)


def test_porter():
    game = summoned("porter")
    assert (game.figures("porter"), game.points(ANA)) == ((2, 3), (4, 1))


def test_errand_girl():
    assert summoned("errand-girl").hand(ANA) == ["porter"]


def test_stray_comet():
    game = position(side("stray-comet"), side("porter")).combat("stray-comet", "porter")
    assert (game.ether(ANA), game.graveyard(ANA), game.graveyard(BEA)) == (1, [], ["porter"])


def test_next_flight():
    game = summoned("next-flight", side(library="ivy level ivy")).do("find:level")
    assert (game.hand(ANA), game.ether(ANA)) == (["level"], 1)
    assert summoned("next-flight").options == ["pass"]


def test_second_wind():
    game = summoned("second-wind", side("wicket~"), None, "target:wicket")
    assert (game.figures("wicket"), game.card("wicket").tilted) == ((3, 5), False)
    assert game.end_turn().figures("wicket") == (2, 3)


def test_spring_clean():
    game = summoned("spring-clean", None, side("copper-pot"), "target:copper-pot")
    assert (game.graveyard(BEA), game.hand(ANA)) == (["copper-pot"], ["porter"])


def test_wrecker():
    assert summoned("wrecker", None, side("toll-gate porter")).field(BEA) == ["porter"]
    assert summoned("wrecker").field(ANA) == ["wrecker"]


def test_collapse():
    game = summoned("collapse", side("porter"), side("soot-drake phalanx wicket"))
    assert (game.field(ANA), game.field(BEA)) == ([], ["phalanx", "wicket"])


def test_banister():
    assert position(side("banister porter", "level")).play("level", "raise").figures("porter") == (3, 4)


def test_pickpocket():
    game = position(side("pickpocket"), side("wicket", coins=3)).combat("pickpocket")
    assert (game.coins(ANA), game.coins(BEA), game.life(BEA)) == (1, 2, (18, 20))
    assert "loses a coin. Gain a coin." in game.sheet("pickpocket")[1]


def test_piano_movers():
    game = summoned("piano-movers", side(levels=(0, 0)))
    assert (game.figures("piano-movers"), game.points(ANA)) == ((3, 3), (0, 0))
    assert not position(side(hand="piano-movers", life=(20, 0))).offers("summon:piano-movers")
