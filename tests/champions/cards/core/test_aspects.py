"""The four aspects and the basic cards."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, FILLER, STUNNED, TOUGH, pair, solo


@pytest.mark.parametrize(
    ("top", "villain", "me", "hulk"),
    [("Strength", 3 + 2, 0, 1), ("Energy", 3 + 1, 1, 2), ("Genius", 3, 0, None), ("Vibranium", 3 + 2 + 1, 1, None)],
)
def test_hulk(top, villain, me, hulk):
    game = solo(threat=2).having("Hulk").deck(top).turn("Hulk")
    assert game.rule_against(game.main) == "MC-13"
    game.go("Rhino")
    assert (game.villain.damage, game.me.damage) == (villain, me)
    assert [piece.damage for piece in game.all("Hulk")] == ([] if hulk is None else [hulk])


def test_tigra_heals_only_for_a_minion():
    game = solo()
    tigra = game.put("Tigra", damage=1)
    assert (game.turn("Tigra", "Rhino").asked, tigra.damage) == ((0, "turn"), 2)


def test_tigra_heals_one_after_her_own_attack_defeats_a_minion():
    def hurt(minion):
        game = solo().having(minion)
        game.put("Tigra", damage=1)
        return game

    assert hurt("Hydra Bomber").turn("Tigra", "Hydra Bomber", "Tigra").the("Tigra").damage == 1 - 1 + 1
    assert hurt("Hydra Bomber").turn("Captain Marvel", "Hydra Bomber").asked == (0, "turn")
    assert hurt("Shocker").turn("Tigra", "Shocker").asked == (0, "turn")


def test_chase_them_down_follows_the_hero_and_no_ally():
    def chase():
        return solo(threat=3).holding("Chase Them Down").having("Hydra Bomber", "Daredevil")

    assert chase().turn("Captain Marvel", "Hydra Bomber", "Chase Them Down").main.threat == 1
    assert chase().turn("Daredevil", "Hydra Bomber").asked == (0, "turn")


@pytest.mark.parametrize(("payment", "overkill"), [("Strength", 3), ("Genius", 0)])
def test_relentless_assault(payment, overkill):
    game = solo().holding("Relentless Assault", payment).having("Hydra Bomber").turn("Relentless Assault")
    assert (game.all("Hydra Bomber"), game.villain.damage) == ([], overkill)


@pytest.mark.parametrize(("card", "damage"), [("Uppercut", 5), ("Haymaker", 3)])
def test_plain_attacks(card, damage):
    assert solo().holding(card, *CASH).turn(card).villain.damage == damage


@pytest.mark.parametrize(
    ("power", "card"),
    [
        ("The Power of Aggression", "Combat Training"),
        ("The Power of Justice", "Heroic Intuition"),
        ("The Power of Leadership", "Maria Hill"),
        ("The Power of Protection", "Med Team"),
    ],
)
def test_a_power_doubles_for_its_aspect_only(power, card):
    assert solo().holding(card, power, *["First Aid"] * (card == "Med Team")).turn(card).all(card)
    assert not solo().holding("Haymaker", power).turn().offers("Haymaker")


def test_tac_team():
    game = solo().having("Tac Team").turn("Tac Team")
    assert (game.villain.damage, game.the("Tac Team").own_counters) == (2, 2)


@pytest.mark.parametrize(
    ("card", "stat", "raised"),
    [("Combat Training", "attack", 3), ("Heroic Intuition", "thwart", 3), ("Armored Vest", "defense", 2)],
)
def test_training_goes_to_any_player_once(card, stat, raised):
    game = pair().holding(card, card, *CASH).turn(card, "Captain Marvel")
    assert (game.the(card).seat, game.stat(game.mate, stat)) == (1, raised)
    assert [piece.seat for piece in game.go(card).all(card)] == [1, 0]


@pytest.mark.parametrize(
    "card", ["Combat Training", "Heroic Intuition", "Armored Vest", "Avengers Mansion", "Helicarrier"]
)
def test_a_player_has_only_one_copy(card):
    game = solo().having(card).holding(card, *CASH).turn()
    assert game.why_not(game.state.players[0].hand[0])[1] == "MC-41"
    assert pair().having(card, seat=1).holding(card, *CASH).turn(card).all(card)[1].seat == 0


def test_daredevil():
    game = solo(threat=3).having("Daredevil").turn("Daredevil", "The Break-In!", "Daredevil")
    assert (game.main.threat, game.villain.damage, game.the("Daredevil").damage) == (1, 1, 1)


def test_jessica_jones():
    game = solo().having("Jessica Jones", "Bomb Scare", "Crowd Control")
    assert game.stat(game.the("Jessica Jones"), "thwart") == 3


@pytest.mark.parametrize(("payment", "left"), [("Strength", 2), ("Genius", 1)])
def test_for_justice(payment, left):
    assert solo(threat=5).holding("For Justice!", payment).turn("For Justice!").main.threat == left


def test_great_responsibility():
    game = solo().holding("Great Responsibility").encounters("Charge").reveal("Advance", "Great Responsibility")
    assert (game.main.threat, game.me.damage) == (0, 3)


def test_interrogation_room():
    game = solo(threat=3).having("Interrogation Room", "Hydra Bomber").holding("Interrogation Room", "Genius")
    game.turn("Captain Marvel", "Hydra Bomber", "Interrogation Room")
    assert (game.main.threat, game.offers("play:01063")) == (2, False)


def test_surveillance_team():
    assert solo(threat=3).having("Surveillance Team").turn("Surveillance Team").main.threat == 2


def test_hawkeye_shoots_anyones_minion_and_stays_without_arrows():
    game = pair().holding("Hawkeye", *CASH).turn("Hawkeye")
    assert game.the("Hawkeye").own_counters == 4
    game = pair()
    hawkeye = game.put("Hawkeye", counters=1)
    game.reveal("Hydra Mercenary", "Hawkeye", seat=1)
    assert (game.the("Hydra Mercenary").damage, game.the("Hawkeye"), hawkeye.own_counters) == (2, hawkeye, 0)


def test_maria_hill():
    game = pair().holding("Maria Hill", "Genius").turn("Maria Hill", "Maria Hill")
    assert game.hand(0) == game.hand(1) == [FILLER]


def test_vision():
    game = solo().holding("Energy", "Energy").having("Vision").turn("Vision", "action", "more-attack", "Vision")
    assert not game.offers("action")
    assert game.go("Rhino").villain.damage == 4


def test_get_ready():
    game = solo().holding("Get Ready").having("Tigra").turn()
    assert game.rule_against("Get Ready") == "MC-15"
    assert game.go("Tigra", "Rhino", "Get Ready", "Tigra", "Rhino").villain.damage == 4


def test_lead_from_the_front():
    game = (
        pair()
        .holding("Lead from the Front", "Genius")
        .having("Tigra", seat=1)
        .turn("Lead from the Front", "Captain Marvel")
    )
    powers = [
        game.stat(piece, stat) for piece in (game.me, game.mate, game.the("Tigra")) for stat in ("thwart", "attack")
    ]
    assert powers == [1, 2, 3, 3, 2, 3]


def test_make_the_call_takes_an_ally_that_can_be_paid_for():
    game = pair().holding("Make the Call", "Genius").discarded("Hulk", "Vision", seat=1).turn("Make the Call")
    assert (game.the("Hulk").seat, game.discards(0), game.discards(1)) == (0, ["Genius", "Make the Call"], ["Vision"])


def test_the_triskelion():
    game = solo().having("The Triskelion", "Tigra", "Vision", "Daredevil").holding("Hulk", "Genius").turn("Hulk")
    assert game.asked == (0, "turn") and len(game.state.all((Kind.ALLY,))) == 4


def test_inspired():
    game = solo().having("Tigra").holding("Inspired", "Inspired", "Genius", "Genius").turn("Inspired")
    assert [game.stat(game.the("Tigra"), stat) for stat in ("thwart", "attack")] == [2, 3]
    assert game.rule_against("Inspired") == "MC-41"


def test_black_widow():
    game = solo().having("Black Widow").holding("Genius").encounters("Hydra Mercenary").reveal("Shocker", "Black Widow")
    assert (game.me.damage, game.discards(None)) == (0, ["Shocker"]) and game.all("Hydra Mercenary")


def test_luke_cage():
    assert solo().holding("Luke Cage", *CASH).turn("Luke Cage").the("Luke Cage").statuses == [TOUGH]


def test_counter_punch():
    assert solo().holding("Counter-Punch").activate("Captain Marvel", "Counter-Punch").villain.damage == 2
    assert solo().holding("Counter-Punch").activate("pass").asked == (0, "turn")


def test_get_behind_me():
    game = pair().holding("Get Behind Me!", "Genius", seat=1).reveal("False Alarm", "Get Behind Me!", "pass", "pass")
    assert (game.me.statuses, game.mate.damage) == ([], 2)


def test_med_team_heals_no_enemy():
    game = solo().having("Med Team").where("me", damage=3).where("villain", damage=3).turn("Med Team")
    assert (game.me.damage, game.villain.damage) == (1, 3)


def test_indomitable():
    game = solo().having("Indomitable").activate("Captain Marvel", "Indomitable")
    assert (game.me.exhausted, game.discards()) == (False, ["Indomitable"])


def test_mockingbird():
    assert solo().holding("Mockingbird", *CASH).turn("Mockingbird", "Mockingbird").villain.statuses == [STUNNED]


@pytest.mark.parametrize(("order", "result"), [("relieve", (1, 0, 0)), ("draw", (3, 3, 0)), ("hit", (3, 0, 4))])
def test_nick_fury(order, result):
    game = solo(threat=3).holding("Nick Fury", *CASH).turn("Nick Fury", order)
    assert (game.main.threat, len(game.hand()), game.villain.damage) == result
    assert solo().having("Nick Fury").begin(Stage.END).discards() == ["Nick Fury"]


def test_emergency():
    assert solo().alter_ego().holding("Emergency").encounters("Charge").activate("Emergency").main.threat == 1 + 2 - 1


def test_first_aid_heals_any_character():
    assert solo().holding("First Aid", "Genius").where("villain", damage=3).turn("First Aid").villain.damage == 1


@pytest.mark.parametrize("card", ["Energy", "Genius", "Strength"])
def test_a_double_resource_pays_two_and_is_never_played(card):
    game = solo().holding("Haymaker", card).turn()
    assert game.rule_against(card) == "MC-12" and game.go("Haymaker").villain.damage == 3


def test_avengers_mansion():
    assert pair().having("Avengers Mansion").turn("Avengers Mansion", "Captain Marvel").hand(1) == [FILLER]


def test_helicarrier_lowers_one_card():
    game = solo().having("Helicarrier").holding("Web-Shooter", "Aunt May").turn("Helicarrier", "Aunt May")
    assert game.hand() == ["Web-Shooter"] and not game.offers("Web-Shooter")


def test_tenacity():
    game = solo().having("Tenacity").holding("Strength").where("me", exhausted=True).turn("Tenacity")
    assert (game.me.exhausted, game.discards()) == (False, ["Strength", "Tenacity"])
