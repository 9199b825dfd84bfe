"""Hawkeye has 9 hit points, THW 1, ATK 2 and DEF 1."""

import pytest

from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, solo

HAWKEYE, CLINT, BOBBI, BOW, QUIVER = "04001a", "04001b", "04004", "Hawkeye's Bow", "Hawkeye's Quiver"


def archer(*mates, **options):
    return Fight("hawkeye", *mates, **options).having(BOW)


def test_an_arrow_needs_the_bow_and_quick_draw_readies_it():
    assert Fight("hawkeye").holding("Vibranium Arrow", *CASH).turn().rule_against("Vibranium Arrow") == "MC-35"
    game = archer().holding("Vibranium Arrow", "Vibranium Arrow", *CASH).where("villain", statuses=[TOUGH])
    game.turn("Vibranium Arrow")
    assert (game.villain.damage, game.stat(game.me, "attack"), game.rule_against("Vibranium Arrow")) == (6, 3, "MC-35")
    game.go(HAWKEYE, "action:1", "Vibranium Arrow")
    assert (game.villain.damage, game.me.exhausted) == (12, True)


@pytest.mark.parametrize("pile", ["deck", "discarded"])
def test_clint_pays_to_fetch_his_bow(pile):
    game = getattr(Fight("hawkeye").alter_ego(), pile)(BOW).holding("Haymaker").turn(CLINT)
    assert game.hand() == [BOW]


def test_the_bow_makes_arrows_ranged_and_not_basic_attacks():
    game = archer().holding("Sonic Arrow", "Genius")
    whiplash = game.put("Whiplash")
    assert game.turn("Sonic Arrow", whiplash).me.damage == 0
    game = archer()
    whiplash = game.put("Whiplash")
    assert game.turn(HAWKEYE, whiplash).me.damage == 1


@pytest.mark.parametrize(("arrow", "status"), [("Sonic Arrow", CONFUSED), ("Electric Arrow", STUNNED)])
@pytest.mark.parametrize(("already", "damage"), [(False, 3), (True, 5)])
def test_a_trick_arrow_deals_more_to_an_enemy_who_had_its_status(arrow, status, already, damage):
    game = archer().holding(arrow, "Genius").where("villain", statuses=[status] * already).turn(arrow)
    assert (game.villain.damage, game.villain.statuses) == (damage, [status])


def test_explosive_arrow_hits_the_villain_and_one_players_minions():
    game = archer("iron-man").holding("Explosive Arrow", "Haymaker").where("me", statuses=[STUNNED])
    mine, theirs = game.put("Whiplash"), game.put("Vulture", seat=1)
    game.turn("Explosive Arrow", game.mate)
    assert (game.villain.damage, mine.damage, theirs.damage) == (3, 0, 3)


def test_mc_123_cable_arrow_ignores_a_crisis_and_a_marksman_pays_only_for_arrows():
    game = archer(threat=5).having("Crowd Control", "Expert Marksman").holding("Cable Arrow").turn()
    assert game.go("Cable Arrow", game.main).main.threat == 2
    assert archer().having("Expert Marksman").holding(QUIVER).turn().rule_against(QUIVER) == "MC-12"


def test_mc_135_an_arrow_in_the_quiver_is_played_as_usual_and_cannot_be_spent():
    game = archer().having(QUIVER).deck(*[FILLER] * 4, "Vibranium Arrow", "Sonic Arrow").holding("Sky Cycle", "Genius")
    game.turn(QUIVER)
    assert game.named(game.the(QUIVER).held) == ["Vibranium Arrow"]
    assert [card.face for card in game.view().players[0].also_playable] == ["04009"]
    game.do("Vibranium Arrow")
    assert not game.offers("Vibranium Arrow")
    game.do("pay")
    assert (game.villain.damage, game.the(QUIVER).held, game.discards()[-1]) == (6, [], "Vibranium Arrow")


def test_mc_136_the_quiver_finds_nothing_deeper_and_its_arrows_go_with_it():
    assert archer().having(QUIVER).deck(*[FILLER] * 5, "Sonic Arrow").turn(QUIVER).the(QUIVER).held == []
    game = Fight("hawkeye").having(QUIVER).deck("Sonic Arrow").deal("Caught Off Guard")
    game.where("villain", statuses=[STUNNED]).turn(QUIVER, "pass")
    assert game.discards() == ["Sonic Arrow", QUIVER]


def test_mockingbird_goes_back_to_hand_to_prevent_the_villains_attack_ahead_of_tough():
    game = Fight("hawkeye").having(BOBBI).holding("Haymaker").where("me", statuses=[TOUGH])
    game.activate(BOBBI, "pass")
    assert (game.me.damage, game.me.statuses, game.hand()) == (0, [TOUGH], ["Mockingbird"])


def test_criminal_past_takes_the_bow():
    assert archer().reveal("Criminal Past", "stay").discards() == [BOW]


def test_crossfire_pierces_and_so_does_an_attack_that_he_boosts():
    game = solo().where("me", statuses=[TOUGH]).reveal("Crossfire", "pass")
    assert (game.me.damage, game.me.statuses) == (2, [])
    assert solo().where("me", statuses=[TOUGH]).encounters("Crossfire").activate("pass").me.damage == 2


@pytest.mark.parametrize("place", ["deck", "discarded", "holding", "having"])
def test_marked_for_death_holds_mockingbird_until_it_is_defeated(place):
    game = getattr(Fight("hawkeye"), place)(BOBBI).reveal("Marked for Death")
    scheme = game.the("Marked for Death")
    assert (game.named(scheme.held), scheme.threat, game.all("Mockingbird")) == (["Mockingbird"], 5, [])
    scheme.threat = 1
    game.position = game.state
    assert game.turn(HAWKEYE, scheme).hand() == ["Mockingbird"]


def test_the_rifle_goes_to_crossfire_or_the_villain_and_only_a_wild_resource_removes_it():
    game = solo().having("Crossfire").reveal("Crossfire's Rifle")
    assert game.stat(game.the("Crossfire"), "attack") == 4
    game = solo().holding("Strength").reveal("Crossfire's Rifle")
    assert game.the("Crossfire's Rifle").host == game.villain.id
    assert game.rule_against(game.the("Crossfire's Rifle")) == "MC-12"
    assert not solo().having("Crossfire's Rifle").holding(BOW).turn("Crossfire's Rifle").all("Crossfire's Rifle")
    game = solo().having("Crossfire's Rifle", "04014").activate("U.S. Agent")
    assert (game.the("U.S. Agent").damage, game.villain.damage) == (4, 0)


def test_sniper_shot():
    assert solo().reveal("Sniper Shot").me.damage == 3
    assert solo().alter_ego().reveal("Sniper Shot").main.threat == 3


def test_the_alter_ego_can_be_rid_of_the_obligation():
    game = archer().reveal("Criminal Past", "flip", "settle")
    assert game.me.exhausted and "Criminal Past" in game.named(game.state.removed)


def test_the_previews_know_of_a_second_sonic_arrow_and_of_mockingbird():
    game = archer().having("Vulture").holding("Sonic Arrow", "Genius").where("villain", statuses=[CONFUSED])
    game.turn("Sonic Arrow")
    assert game.preview("Rhino").startswith("5 damage") and game.preview("Vulture").startswith("3 damage")
    assert Fight("hawkeye").having(BOBBI).holding("Haymaker").activate(BOBBI).preview() == "Hawkeye takes no damage."
