"""What guides the search seat."""

from tabletop.engine.controller import Controller
from tabletop.engine.events import eyes_of
from tabletop.games.rise.game import RULES
from tests.rise.table import ANA, BEA, body, position, side


def shortlist(game):
    return [
        option.id.rpartition(".")[0] or option.id
        for option in RULES.shortlist(game.controller.view(eyes_of(ANA)), game.decision)
    ]


def test_a_level_is_played_without_thinking():
    assert shortlist(position(side(hand="level porter gunner"))) == ["level:level"]


def test_two_copies_of_a_card_are_one_candidate():
    assert sorted(shortlist(position(side(hand="porter porter gunner")))) == ["summon:gunner", "summon:porter"]


def test_it_spends_its_points_on_two_cards_that_are_worth_more_than_the_best_one():
    game = position(side(hand="big pair pair", levels=(3, 0)), big=body(4, 4, cost=3), pair=body(3, 3, cost=2))
    assert shortlist(game)[0] == "summon:pair"


def test_it_does_not_burn_what_would_only_feed_a_zombie():
    game = position(side(hand="flare"), side("gravedigger razor-ghoul fuse-imp")).play("summon:flare")
    assert shortlist(game)[0] == "target:fuse-imp"


def test_it_attacks_before_it_summons_what_cannot_join_in():
    assert shortlist(position(side("gunner", hand="sapper")))[0] == "pass"


def test_it_raises_the_higher_summoner_though_the_other_could_spend_the_point():
    game = position(side(hand="level gunner porter", levels=(3, 1))).play("level:level")
    higher = max(game.controller.view(eyes_of(ANA)).players[ANA].summoners, key=lambda summoner: summoner.level)
    assert RULES.play_out(game.state, game.decision, game.state.chance).about == higher.id


def played_on(game):
    """To the end of the turn, as a search would."""
    turn = game.state.turn
    while game.state.turn == turn:
        game.controller.choose(RULES.play_out(game.state, game.decision, game.state.chance).id)
    return [[card.face for card in one.field] for one in game.view(ANA).players]


def test_it_sets_off_a_bomb_with_nothing_to_attack_with():
    assert played_on(position(side("sapper! squib@sapper"), side("blast-furnace"))) == [[], []]


def test_it_gives_a_disease_to_what_dies_of_it_and_never_to_a_shadow():
    game = position(side(hand="crypt-cough"), side("shade porter gunner")).play("summon:crypt-cough")
    assert shortlist(game) == ["target:gunner", "target:porter"]


def test_it_does_not_pay_to_possess_what_would_go_home_at_once():
    game = position(side("poltergeist", coins=20), side("swift")).attack("poltergeist")
    assert (game.decision.kind, shortlist(game)) == ("gamble", ["pass"])


def test_an_opponent_is_expected_to_play_as_greedy_does():
    game = position(side(hand="big pair pair", levels=(3, 0)), big=body(4, 4, cost=3), pair=body(3, 3, cost=2))
    assert RULES.play_against(game.state, game.decision, game.state.chance).id.startswith("summon:big")


def test_more_creatures_and_more_life_give_a_better_chance():
    even = position(side("porter"), side("porter")).state
    for ahead in (
        position(side("porter gunner"), side("porter")),
        position(side("porter"), side("porter", life=(5, 5))),
    ):
        assert RULES.appraise(ahead.state, ANA) > RULES.appraise(even, ANA)
        assert RULES.appraise(ahead.state, BEA) < RULES.appraise(even, BEA)


def test_the_view_that_is_kept_for_a_half_made_move_is_always_the_fresh_one():
    playout, kept = Controller.new(RULES, 3, {}).playout(), 0
    while (decision := playout.decision) is not None:
        state, chosen = playout.state, decision.options[0]
        if decision.options[1:]:
            before, chosen = state.last_view, RULES.play_out(state, decision, state.chance)
            if state.last_view is not before:
                assert state.last_view[1] == RULES.view(state, eyes_of(decision.seat))
                kept += before is not None and before[1] is state.last_view[1]
        playout.choose(chosen)
    assert kept > 10
