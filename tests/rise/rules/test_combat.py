"""The Combat, rule by rule (RI-22, RI-24 to RI-28)."""

import pytest

from tests.rise.table import ANA, BEA, body, position, side


def test_ri_24_attackers_tilt_and_a_blocker_must_be_upright_and_stays_so():
    game = position(side("porter"), side("ivy~ wicket")).attack("porter")
    assert game.card("porter").tilted
    assert game.blockers() == ["wicket"]
    assert game.why_not(game.id("ivy")) == ("Ivy is tilted", "RI-24")
    assert not game.block("wicket").fight().card("wicket").tilted


def test_ri_24_everyone_attacks_with_one_key():
    game = position(side("porter gunner swift!")).do("pass", "pass", "all")
    assert [card.tilted for card in game.view().players[ANA].field] == [True, True, False]


def test_ri_24_and_32_an_attacker_never_has_two_blockers():
    game = position(side("porter"), side("ivy wicket")).attack("porter").do("block:ivy")
    assert game.options == ["done"]
    assert game.why_not(game.id("wicket")) == ("An attacker never has two blockers", "RI-32")


def test_ri_25_a_card_blocks_only_on_its_own_plane():
    assert position(side("swift"), side("porter parrot")).attack("swift").blockers() == ["parrot"]
    game = position(side("porter"), side("ivy parrot")).attack("porter")
    assert game.blockers() == ["ivy"]
    assert game.why_not(game.id("parrot")) == ("Parrot and Porter are on different planes", "flight")


def test_ri_26_each_deals_its_attack_and_damage_lasts_the_turn():
    game = position(side("gunner"), side("phalanx")).combat("gunner", "phalanx")
    assert (game.graveyard(ANA), game.figures("phalanx"), game.life(BEA)) == (["gunner"], (3, 2), (20, 20))
    assert game.end_turn().figures("phalanx") == (3, 6)


def test_ri_26_both_can_fall_and_damage_adds_to_that_of_an_effect():
    game = position(side("gunner", "zap"), side("phalanx")).play("summon:zap", "target:phalanx")
    game.combat("gunner", "phalanx")
    assert (game.field(ANA), game.field(BEA)) == ([], [])


def test_ri_26_an_attack_of_nothing_still_hits():
    moth = body(0, 1, effects=[{"when": "hits", "do": "ether"}])
    game = position(side("moth"), moth=moth).combat("moth")
    assert (game.life(BEA), game.ether(ANA)) == ((20, 20), 1)


def test_ri_27_the_defender_names_a_summoner_for_each_unblocked_attacker():
    game = position(side("porter steam-ram")).attack("porter", "steam-ram").do("pass")
    assert game.decision.seat == BEA
    assert game.do("take:bruno", "take:berta").fight().life(BEA) == (15, 18)


def test_ri_27_or_one_for_all_of_them():
    game = position(side("porter steam-ram")).attack("porter", "steam-ram").do("pass", "all-on:bruno")
    assert game.fight().life(BEA) == (20, 13)


def test_ri_27_excess_damage_is_lost():
    assert position(side("steam-ram"), side(life=(1, 20))).combat("steam-ram").life(BEA) == (0, 20)


def test_ri_28_an_untilted_attacker_is_no_longer_attacking():
    game = position(side("porter"), side(hand="wake")).attack("porter").block()
    assert game.play("summon:wake", "target:porter").fight().life(BEA) == (20, 20)


def test_ri_28_an_attacker_whose_blocker_has_left_is_still_blocked():
    game = position(side("porter", "doom"), side("wicket")).attack("porter").block("wicket").do("pass")
    game.play("summon:doom", "target:wicket").fight()
    assert (game.life(BEA), game.figures("porter")) == ((20, 20), (2, 3))


def test_ri_22_the_defender_is_asked_again_only_if_a_response_changes_the_combat():
    def after(response, target):
        game = position(side("porter ivy", response)).attack("porter").block().do("pass")
        return game.play(f"summon:{response}", f"target:{target}").fight()

    assert after("grow", "ivy").decision.kind == "summoning"
    game = after("grow", "porter")
    assert (game.decision.seat, game.decision.kind, game.decision.follows) == (BEA, "take", False)
    assert game.do("take:bruno").life(BEA) == (20, 16)


def test_ri_22_the_order_of_fights_is_not_asked_when_it_cannot_matter():
    game = position(side("porter gunner sapper"), side("ivy wicket"))
    assert game.combat("porter gunner", "ivy>porter", "wicket>gunner").decision.kind == "summoning"


def test_ri_22_it_is_asked_when_a_summoner_may_die_before_the_last_hit():
    def life(first):
        game = position(side("porter steam-ram"), side(life=(2, 20))).combat("porter steam-ram")
        assert (game.decision.seat, game.decision.kind) == (ANA, "order")
        return game.do(f"order:{first}").life(BEA)

    assert (life("porter"), life("steam-ram")) == ((0, 15), (0, 18))


def test_ri_22_it_is_asked_when_a_fighter_leans_on_one_that_will_fall():
    def wicket_falls(first):
        game = position(side("foreman stoker"), side("siege-gate wicket"))
        game.combat("foreman stoker", "siege-gate>foreman", "wicket>stoker")
        return "wicket" in game.do(f"order:{first}").graveyard(BEA)

    assert (wicket_falls("stoker"), wicket_falls("foreman")) == (True, False)


def test_effects_of_the_fights_wait_until_they_are_all_over():
    game = position(side("rain-twin porter"), side("siege-gate")).attack("rain-twin", "porter")
    game.block("siege-gate>rain-twin").do("pass", "pass")
    assert (game.stack, game.life(BEA)) == (["Rain Twin's Effect"], (18, 20))


def test_the_preview_says_who_falls_and_what_gets_through():
    game = position(side("steam-ram porter"), side("wicket")).do("pass", "pass")
    assert game.preview("all") == "Unblocked: 7 damage."
    game.do("all", "pass", "block:wicket")
    assert game.preview("against:steam-ram").startswith("4 damage gets through. Wicket falls.")
    game.do("against:steam-ram", "done")
    assert game.preview("all-on:bruno") == "4 damage gets through. Bruno goes to 16. Wicket falls."


def test_ri_28_and_33_all_of_a_breakthrough_is_foreseen_and_dealt_once_its_blocker_has_left():
    game = position(side("ram", "doom"), side("wicket"), ram=body(6, 6, "breakthrough")).attack("ram").block("wicket")
    game.do("pass").play("summon:doom", "target:wicket").fight()
    assert game.preview("take:bruno").startswith("6 damage gets through. Bruno goes to 14.")
    assert game.do("take:bruno").life(BEA) == (20, 14)


@pytest.mark.parametrize(
    ("attacker", "blocker", "foreseen", "fields"),
    [
        ((2, 3), (2, 3), "Nothing gets through.", (["a"], ["b"])),
        ((3, 3), (2, 3), "Nothing gets through. B falls.", (["a"], [])),
        ((2, 2), (2, 3), "Nothing gets through. A falls.", ([], ["b"])),
        ((3, 3, "breakthrough"), (0, 3), "Nothing gets through. B falls.", (["a"], [])),
        ((4, 3, "breakthrough"), (0, 3), "1 damage gets through. Berta goes to 19. B falls.", (["a"], [])),
    ],
)
def test_ri_26_a_fight_goes_as_it_was_foreseen(attacker, blocker, foreseen, fields):
    game = position(side("a"), side("b"), a=body(*attacker), b=body(*blocker)).attack("a").block("b")
    assert game.preview() == foreseen
    assert (game.fight().field(ANA), game.field(BEA)) == fields
