"""Ant-Man (12 hit points; Tiny: THW 2, ATK 2, DEF 2; Giant: THW 1, ATK 3, DEF 3), his obligation and Yellowjacket."""

import pytest

from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, KEYS, STUNNED, Fight
from tests.scenario import say

TINY, SCOTT, GIANT = "12001a", "12001b", "12001c"
GROW, SHRINK = f"flip:{GIANT}", f"flip:{TINY}"


def ant(side=TINY, *mates, **options):
    game = Fight("ant-man", *mates, **options)
    game.state.turn_to(game.me, side)
    return game


@pytest.mark.parametrize(
    ("side", "labels", "figures"),
    [
        (SCOTT, ["Become Tiny", "Become Giant"], [0, 0, 0, 6]),
        (TINY, ["Become Scott Lang", "Become Giant"], [2, 2, 2, 5]),
        (GIANT, ["Become Tiny", "Become Scott Lang"], [1, 3, 3, 4]),
    ],
)
def test_mc_129_one_change_leads_to_either_other_side(side, labels, figures):
    game = ant(side).turn()
    assert [say(option.label) for option in game.decision.options if option.verb == "flip"] == labels
    assert [game.stat(game.me, stat) for stat in ("thwart", "attack", "defense", "hand_size")] == figures


def test_mc_129_each_side_answers_the_change_to_it_and_there_is_one_change_a_turn():
    game = ant(threat=3).turn(GROW)
    assert "Ant-Man grows to Giant." in game.log()
    assert (game.go(game.me).villain.damage, game.main.threat, game.offers("flip")) == (1, 3, False)
    game = ant(GIANT, threat=3)
    assert (game.turn(SHRINK, game.me).main.threat, game.villain.damage) == (2, 0)
    game = ant(GIANT).where("me", damage=3)
    assert (game.turn("flip", game.me).me.face, game.me.damage) == (SCOTT, 2)


def test_mc_129_the_preview_and_the_board_in_words_say_the_size():
    game = ant(SCOTT).turn()
    assert game.preview(GROW).startswith("Ant-Man (Giant) — THW 1 · ATK 3 · DEF 3 · Hand of 4.")
    assert any(say(line).startswith("Ant-Man (Giant)") for line in game.rules.describe(game.go(GROW).view()))


def test_case_12_resizing_is_a_change_to_hero_form_and_leaves_him_his_own_change():
    game = ant(villain="taskmaster").encounters("Hydra Bomber", "Sandman").holding("Resize").turn("Resize", "pass")
    assert (game.me.face, game.me.damage, game.hand()) == (GIANT, 1, [FILLER]) and game.offers(SHRINK)


@pytest.mark.parametrize(("side", "result"), [(GIANT, (2, 3)), (TINY, (0, 1))])
def test_wasp_hits_for_a_giant_and_removes_threat_for_a_tiny(side, result):
    game = ant(side, threat=3).holding("12002", *CASH).turn("12002", "12002")
    assert (game.villain.damage, game.main.threat) == result
    assert ant(SCOTT, threat=3).holding("12002", *CASH).turn("12002").asked == (0, "turn")


def test_mc_118_giant_stomp_clears_a_guard_and_then_reaches_the_villain():
    game = ant(GIANT).holding("Giant Stomp", *CASH)
    game.put("Hydra Mercenary", damage=2)
    bomber = game.put("Hydra Bomber")
    assert (game.turn("Giant Stomp", game.villain).villain.damage, bomber.damage) == (8, 1)
    assert ant().holding("Giant Stomp", *CASH).turn().rule_against("Giant Stomp") == "MC-129"


def test_hive_mind_and_the_army_of_ants_need_him_tiny():
    game = ant(threat=6).having("Army of Ants", "Army of Ants").holding("Hive Mind", *CASH)
    assert (game.turn("Hive Mind", "Army of Ants").main.threat, game.villain.damage) == (2, 1)
    game = ant(GIANT, threat=6).having("Army of Ants").holding("Hive Mind", *CASH).turn()
    assert not game.offers("Hive Mind") and not game.offers("Army of Ants")


@pytest.mark.parametrize(("side", "result"), [(GIANT, (1, [])), (TINY, (3, [FILLER]))])
def test_pym_particles_answer_being_spent(side, result):
    game = ant(side).where("me", damage=3).holding("Army of Ants", "Pym Particles").turn("Army of Ants")
    assert say(game.decision.prompt) == "Use Pym Particles?"
    assert (game.view().showing.face, game.view().looking) == ("12006", ())
    assert (game.go("Pym Particles").me.damage, game.hand()) == result and game.discards() == ["Pym Particles"]


def test_pym_particles_do_nothing_for_scott_or_when_they_are_only_discarded():
    assert ant(SCOTT).holding("Army of Ants", "Pym Particles").turn("Army of Ants").asked == (0, "turn")
    assert ant().holding("Pym Particles").reveal("Care for Cassie", "stay").hand() == []


def test_his_helmet_and_giant_strength():
    game = ant(TINY, "hulk").where("me", damage=3).having("Ant-Man's Helmet", "Giant Strength")
    game.turn(GROW, "pass", "Ant-Man's Helmet", "pass", "Giant Strength", "pass")
    assert (game.me.damage, game.hand(), game.stat(game.me, "attack")) == (1, [], 4)
    assert game.go("pass").stat(game.me, "attack") == 3
    game = ant(GIANT).where("me", damage=3).having("Ant-Man's Helmet", "Giant Strength")
    assert (game.turn(SHRINK, "Ant-Man's Helmet").me.damage, game.hand(), game.asked) == (3, [FILLER], (0, "turn"))


@pytest.mark.parametrize(
    ("side", "right", "wrong", "status"),
    [(GIANT, "Strength", "Energy", STUNNED), (TINY, "Energy", "Strength", CONFUSED)],
)
def test_wrist_gauntlets(side, right, wrong, status):
    assert ant(side).having("Wrist Gauntlets").holding(right).turn("Wrist Gauntlets").villain.statuses == [status]
    assert not ant(side).having("Wrist Gauntlets").holding(wrong).turn().offers("Wrist Gauntlets")


def test_care_for_cassie_keeps_him_in_his_form_for_his_next_turn():
    game = ant().holding("Genius", "Resize").reveal("Care for Cassie", "stay", "Genius")
    assert game.discards() == ["Genius"] and not game.offers("flip")
    assert game.go("Resize").me.face == TINY
    assert not game.go("pass").state.lasting


def test_care_for_cassie_revealed_in_his_own_turn_lasts_through_the_next_one():
    game = ant().where("villain", damage=13).having("Black Widow").holding("Genius")
    game.encounters("Breakin' & Takin'", *["Care for Cassie"] * 2, only=True).discarded(BLANK, BLANK, seat=None)
    game.turn(game.me, game.villain, "Black Widow", "stay")
    for id in (*game.state.encounter_deck, *game.state.encounter_discard):
        game.state.cards[id].face = KEYS[BLANK]
    assert not game.offers("flip")
    while game.state.round < 3 or game.decision.kind != "turn":
        assert not game.offers("flip")
        game.go("pass")
    assert game.offers("flip")


def test_mc_137_tech_theft_blanks_the_players_tech_until_it_is_defeated():
    game = ant().having("Wrist Gauntlets", "Army of Ants", "Tech Theft").holding("Energy").turn()
    assert not game.offers("Wrist Gauntlets") and game.offers("Army of Ants")
    assert game.go(game.me, "Tech Theft").offers("Wrist Gauntlets")
    assert (
        ant().having("Tech Theft").holding("Web-Shooter", *CASH).turn("Web-Shooter").the("Web-Shooter").counters == {}
    )


@pytest.mark.parametrize(
    ("side", "result"), [(GIANT, (True, False, 1, 2)), (TINY, (False, True, 0, 3)), (SCOTT, (False, False, 0, 2))]
)
def test_yellowjacket_matches_his_size(side, result):
    game = ant(side)
    foe = game.put("Yellowjacket")
    game.turn()
    sizes = game.has_trait(foe, "giant"), game.has_trait(foe, "tiny")
    assert (*sizes, game.stat(foe, "retaliate"), game.stat(foe, "attack")) == result


def test_size_increase_goes_on_yellowjacket_or_the_villain_for_three_activations():
    game = ant(GIANT).having("Yellowjacket").reveal("Size Increase")
    assert (game.stat(game.the("Yellowjacket"), "attack"), game.stat(game.villain, "attack")) == (4, 2)
    assert ant().reveal("Size Increase").the("Size Increase").counters == {"size": 3}
    game = ant(SCOTT)
    game.put("Size Increase", counters=1)
    assert (game.activate().main.threat, game.all("Size Increase")) == (3, [])


def test_yellowjackets_plan_reveals_the_next_card_of_his_set():
    game = ant().encounters("Shocker", "Tech Theft", "Yellowjacket").reveal("Yellowjacket's Plan")
    assert (game.the("Tech Theft").threat, game.all("Shocker"), game.all("Yellowjacket")) == (2, [], [])


def test_the_alter_ego_exhausts_to_be_rid_of_the_obligation():
    game = ant(GIANT).reveal("Care for Cassie", "flip", "settle")
    assert (game.me.kind, game.me.exhausted, game.named(game.state.removed)) == ("alter-ego", True, ["Care for Cassie"])
