"""A scenario for each rule of play."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.terms import Element
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.scenario import Scenario, say

LONG_NAME = "Algecirensevillanocatalanotenerfeñogallegovasco"


def test_aw1_a_card_has_figures_an_element_subtypes_and_its_abilities_in_full():
    assert [say(line) for line in CARDS["hr-cat"].reading()[:2]] == [
        "2|2 · Management, Cat and Clerk · Common",
        "Action, sacrifice a creature: knock 4 cards off the enemy library.",
    ]
    assert CARDS["dry-shave"].is_spell
    assert list(Element) == ["risa", "barba", "gestion", "musica", "urraqueo"]


def test_aw2_the_whole_name_is_announced():
    game = Position(side(hand="algecirense")).do("play:algecirense", "lane:left")
    assert f"Ana plays “{LONG_NAME}” in the left lane." in game.log(BEA)
    assert say(game.view().announced.name) == LONG_NAME


def test_aw3_a_cards_text_beats_the_rules():
    game = Position(side(hand="moustache")).do("play:moustache", "lane:left", "attack:left")
    assert game.libraries == (12, 9)  # 2 damage, and Bea's draw.


def test_aw5_each_player_draws_three_and_aw6_the_first_draws_too():
    view = Controller.new(RULES, 1, {"first": "player-2"}).view(PUBLIC)
    assert view.active == BEA
    assert [(player.hand_size, player.library) for player in view.players] == [(3, 17), (4, 16)]
    assert [player.hand for player in view.players] == [(), ()]


def test_aw5_the_first_player_is_drawn_by_lot_or_chosen():
    def firsts(first):
        return {Controller.new(RULES, seed, {"first": first}).decision.seat for seed in range(8)}

    assert (firsts("lot"), firsts("player-1"), firsts("player-2")) == ({ANA, BEA}, {ANA}, {BEA})


def test_aw5_decks_of_different_sizes_do_not_meet():
    kit = Kit([Deck(verbatim("A"), {"mime": 10}), Deck(verbatim("B"), {"mime": 11})])
    with pytest.raises(BadSetup, match="10 and 11"):
        Controller.new(RULES, 1, {}, kit)


def test_aw6_a_turn_untaps_and_draws_and_has_no_hand_limit():
    game = Position(side(left="2|2", tapped="left"), side(hand="mime " * 9, left="2|2", tapped="left")).do("end-turn")
    assert (game.creature(ANA, "left").tapped, game.creature(BEA, "left").tapped) == (True, False)
    assert (game.actions, game.libraries) == (2, (12, 11))
    assert game.do("end-turn").view().players[BEA].hand_size == 10


def test_aw7_two_actions_in_any_mix_and_then_the_turn_ends():
    game = Position(side(hand="5|5 mime", left="2|2"), side(hand="dry-shave"))
    assert game.do("play:5|5", "lane:right").actions == 1
    assert game.decision.seat == ANA
    assert game.do("attack:left").state.active == BEA
    assert game.hand(ANA) == "mime"


def test_aw7_nothing_is_played_on_the_opponents_turn():
    game = Position(side(left="2|2"), side(hand="dry-shave", left="intern")).do("attack:left")
    assert (game.decision.seat, game.options) == (BEA, ["defend", "let-through"])


def test_aw7_a_turn_has_ten_actions_at_most():
    own = 'loop = { name = "Loop", element = "risa", power = 1, toughness = 1, abilities = { do = { actions = 9 } } }'
    game = Position(side(left="loop"), own=own).do(*["use:left"] * 9)
    assert (game.state.active, game.actions) == (ANA, 1)
    assert game.do("use:left").state.active == BEA


def test_aw8_an_empty_library_loses_only_at_the_draw():
    game = Position(side(left="3|3"), side(library=2)).do("attack:left")
    assert (game.libraries, game.winner) == ((12, 0), None)
    assert game.do("end-turn").winner == ANA


def test_aw8_draws_from_effects_count():
    assert Position(side(hand="buffet-grandma", library=0)).do("play:buffet-grandma", "lane:left").winner == BEA


@pytest.mark.parametrize("active", [ANA, BEA])
def test_aw8_when_both_would_lose_the_active_player_does(active):
    own = 'all = { name = "All", element = "risa", abilities = { do = { draw = 1, who = "each-player" } } }'
    game = Position(side(hand="all", library=0), side(hand="all", library=0), own=own, active=active)
    assert game.do("play:all").winner == 1 - active


def test_aw9_a_spell_goes_to_the_graveyard_and_a_creature_to_a_lane():
    game = Position(side(hand="triplicate table-cat")).do("play:table-cat")
    assert game.options == ["lane:left", "lane:middle", "lane:right"]
    assert (game.do("lane:middle").pile(ANA, "middle"), game.libraries, game.actions) == ("table-cat", (12, 11), 1)
    assert game.do("play:triplicate").graveyard(ANA) == "triplicate"


def test_aw9_a_spell_needs_a_target_and_an_enter_effect_is_skipped():
    game = Position(side(hand="dry-shave barber"))
    assert not game.offers("play:dry-shave")
    assert game.why_not(game.id_of("dry-shave")) == (
        "Dry Shave needs an enemy creature, and there is none to choose",
        "AW-9",
    )
    assert game.do("play:barber", "lane:left").decision.kind == "action"
    assert game.figures(ANA, "left") == (2, 1)


def test_aw10_an_ability_works_tapped_on_arrival_and_twice():
    ana = side(hand="1|1 2|2", left="phone-in-host", tapped="left", drunk="left")
    game = Position(ana, side(left="3|3", right="mime"))
    game.do("use:left", "target:3|3", "discard:1|1")
    assert (game.actions, game.graveyard(ANA)) == (1, "1|1")
    game.do("use:left", "target:mime", "discard:2|2")
    assert game.hand(BEA) == "3|3 lumberjack mime"


def test_aw10_an_ability_whose_cost_cannot_be_paid_is_not_offered():
    game = Position(side(left="phone-in-host", tapped="left"), side(left="1|1"))
    assert game.options == ["end-turn"]
    assert "You cannot pay for Host of the 3 a.m. Phone-In Quiz: discard a card" in game.why_not("lane:0")[0]


def test_aw11_the_active_players_abilities_go_first_in_the_order_they_choose():
    game = Position(side(hand="table-cat", right="wedding-dj"), side(left="tax-inspector"))
    game.do("play:table-cat", "lane:left")
    assert (game.decision.seat, len(game.options)) == (ANA, 2)
    triggered = [line.split()[0] for line in game.do("first:wedding-dj").log() if line.endswith("triggers.")]
    assert triggered == ["Wedding", "Cat", "Tax"]


def test_aw11_the_other_player_orders_their_own():
    game = Position(side(hand="recorder-child"), side(left="guilt-kitten", right="warm-up-act"))
    game.do("play:recorder-child", "lane:left")
    assert (game.decision.seat, game.decision.rule) == (BEA, "AW-11")


def test_aw12_a_pile_is_one_creature_with_the_sums_and_all_the_types():
    game = Position(side(hand="viking", left="table-cat triangle")).do("play:viking", "lane:left")
    creature = game.creature(ANA, "left")
    assert game.figures(ANA, "left") == (7, 7)
    assert creature.types == {"creature", "risa", "musica", "barba", "gato", "artista", "cunado"}
    assert say(RULES.inspect(game.view(), "lane:0").title) == "Viking from Milton Keynes"


def test_aw13_a_covered_card_loses_its_abilities():
    game = Position(side(hand="1|1", left="triangle", middle="intern 1|1", right="2|2"), side(left="1|1"))
    assert (game.figures(ANA, "right"), game.offers("use")) == ((3, 2), False)
    assert game.do("play:1|1", "lane:left").figures(ANA, "right") == (2, 2)


def test_aw13_an_uncovered_card_has_them_again_but_does_not_enter():
    game = Position(side(hand="going-to-eat-that going-to-eat-that"), side(left="triangle 1|1", middle="2|2"))
    assert game.do("play:going-to-eat-that", "target:1|1").figures(BEA, "middle") == (3, 2)
    game = Position(side(hand="going-to-eat-that"), side(left="table-cat 1|1"))
    assert game.do("play:going-to-eat-that", "target:1|1").libraries == (12, 12)


def test_aw14_montana_underneath_dies_alone():
    game = Position(side(hand="2|2", left="2|1 1|1 montana-de-cocaina")).do("play:2|2")
    assert game.preview("lane:left") == "That makes a 5|4 in the left lane. “Cocaine Mountain” would die. " + (
        "It could no longer attack this turn!"
    )
    game.do("lane:left")
    assert (game.pile(ANA, "left"), game.graveyard(ANA)) == ("2|1 1|1 2|2", "montana-de-cocaina")


def test_aw15_montana_on_top_makes_the_sources_five_four():
    game = Position(side(hand="montana-de-cocaina", left="2|1 1|1")).do("play:montana-de-cocaina", "lane:left")
    assert game.figures(ANA, "left") == (5, 4)


def test_aw15_montana_alone_dies():
    game = Position(side(hand="montana-de-cocaina")).do("play:montana-de-cocaina")
    assert game.preview("lane:left") == "It would have no toughness, and die at once."
    assert (game.do("lane:left").pile(ANA, "left"), game.graveyard(ANA)) == ("", "montana-de-cocaina")


def test_aw16_an_effect_takes_the_whole_pile():
    def game(spell):
        return Position(side(hand=f"{spell} 1|1"), side(left="1|2 2|2")).do(f"play:{spell}", "target:2|2")

    assert game("explain-the-joke").hand(BEA) == "1|2 2|2"
    assert game("restructuring").do("discard:1|1").graveyard(BEA) == "1|2 2|2"
    sacrificed = Position(side(left="hr-cat", right="1|2 2|2")).do("use:left", "sacrifice:2|2")
    assert sacrificed.graveyard(ANA) == "1|2 2|2"


def test_aw16_a_card_put_on_a_tapped_creature_is_tapped():
    game = Position(side(hand="moustache", left="2|2", tapped="left")).do("play:moustache", "lane:left")
    assert game.why_not("lane:0") == ("Freelance Moustache is tapped and cannot attack", "AW-18")


def test_aw16_a_bonus_ends_when_its_card_is_covered_or_leaves():
    ana = side(hand="trip-to-turkey 1|1", left="1|2 2|2")
    game = Position(ana, side(hand="going-to-eat-that")).do("play:trip-to-turkey", "target:2|2")
    assert game.figures(ANA, "left") == (5, 6)
    assert game.do("end-turn", "play:going-to-eat-that", "target:2|2").figures(ANA, "left") == (1, 2)
    game = Position(ana).do("play:trip-to-turkey", "target:2|2", "play:1|1", "lane:left")
    assert game.figures(ANA, "left") == (4, 5)


def test_aw16_a_moved_creature_goes_on_top_and_cards_go_to_their_owner():
    game = Position(side(hand="borrowed-tub", right="2|2"), side(hand="dry-shave", left="1|1"))
    game.do("play:borrowed-tub", "target:1|1", "lane:right")
    assert (game.pile(ANA, "right"), game.creature(ANA, "right").drunk) == ("2|2 1|1", True)
    game.do("end-turn", "play:dry-shave", "target:1|1")
    assert (game.graveyard(ANA), game.graveyard(BEA)) == ("borrowed-tub 2|2", "1|1 dry-shave")


@pytest.mark.parametrize("under", ["", "2|2"])
def test_aw17_alcoholismo_lasts_the_turn_it_was_played_or_stacked_on(under):
    game = Position(side(hand="1|1", left=under)).do("play:1|1", "lane:left")
    assert game.why_not("lane:0") == ("Plain 1|1 has Alcoholismo and cannot attack yet", "AW-17")
    assert game.do("end-turn", "end-turn").offers("attack:left")


def test_aw18_an_attacker_taps_and_keeps_to_its_lane():
    game = Position(side(left="2|2"), side(middle="5|5")).do("attack:left")
    assert (game.libraries, game.creature(ANA, "left").tapped, game.offers("attack")) == ((12, 10), True, False)


def test_aw18_a_tapped_creature_cannot_defend():
    assert Position(side(left="2|2"), side(left="5|5", tapped="left")).do("attack:left").libraries == (12, 10)


def test_the_house_rule_lets_it():
    game = Position(side(left="2|2"), side(left="5|5", tapped="left"), tapped_defenders=True)
    assert (game.do("attack:left", "defend").graveyard(ANA), game.libraries) == ("2|2", (12, 12))
    assert Controller.new(RULES, 1, {"tapped-defenders": True}).state.tapped_defenders


def test_aw19_undefended_the_library_loses_the_power_and_it_is_no_discard():
    game = Position(side(left="2|2"), side(left="5|5", library="1|1 mime still-available")).do("attack:left")
    assert game.preview("let-through").startswith("Undefended, Bea loses 2 cards (1 left).")
    assert (game.do("let-through").graveyard(BEA), game.hand(BEA)) == ("still-available mime", "")


def test_aw20_both_strike_at_once_and_nothing_reaches_the_library():
    game = Position(side(left="9|1"), side(left="1|1")).do("attack:left", "defend")
    assert (game.graveyard(ANA), game.graveyard(BEA), game.libraries) == ("9|1", "1|1", (12, 12))


def test_aw21_any_split_will_do_but_no_card_takes_more_than_its_toughness():
    game = Position(side(left="3|9"), side(left="1|1 1|4 1|2")).do("attack:left", "defend", "damage:1|1")
    assert (game.decision.seat, game.offers("damage:1|1")) == (BEA, False)
    game.do("damage:1|2", "damage:1|2")
    assert game.options == ["split"]
    assert game.preview("split") == "“Plain 1|1” and “Plain 1|2” would die."
    assert game.do("split").pile(BEA, "left") == "1|4"


def test_aw21_the_rest_goes_where_fewest_and_least_die():
    def survivors(power):
        return Position(side(left=f"{power}|20"), side(left="4|2 1|3 2|2")).do("attack:left", "defend", "split")

    assert [survivors(power).pile(BEA, "left") for power in (4, 5, 6)] == ["4|2 1|3 2|2", "4|2 2|2", "4|2"]


def test_aw21_an_attacking_pile_is_split_too_and_first():
    game = Position(side(left="1|2 1|3"), side(left="2|2 1|4")).do("attack:left", "defend")
    assert (game.decision.seat, game.decision.amount) == (ANA, 3)
    assert (game.do("split").decision.seat, game.decision.amount) == (BEA, 2)


def test_aw21_toughness_is_checked_again_after_the_deaths():
    game = Position(side(hand="dry-shave"), side(left="1|2 1|2 montana-de-cocaina"))
    game.do("play:dry-shave", "target:montana-de-cocaina", "damage:montana-de-cocaina", "damage:1|2", "damage:1|2")
    assert game.preview("split") == "“Plain 1|2” and “Cocaine Mountain” would die."
    assert game.do("split").graveyard(BEA) == "1|2 montana-de-cocaina"


def test_aw21_damage_adds_up_in_a_turn_and_heals_at_its_end():
    def shaved():
        return Position(side(hand="dry-shave dry-shave"), side(left="1|4")).do("play:dry-shave", "target:1|4")

    assert shaved().do("play:dry-shave", "target:1|4").pile(BEA, "left") == ""
    assert shaved().do("end-turn", "end-turn", "play:dry-shave", "target:1|4").pile(BEA, "left") == "1|4"


@pytest.mark.parametrize(("split", "left"), [(("4|2", "4|2"), "2|1"), (("4|2", "2|1"), "4|2")])
def test_aw22_a_two_one_against_a_six_three_pile(split, left):
    game = Position(side(left="2|1"), side(left="4|2 2|1"))
    assert game.preview("attack:left") == (
        "Attack. Undefended, Bea loses 2 cards (10 left). Defended, the attacker dies and the defender loses a card."
    )
    game.do("attack:left", "defend")
    assert (game.decision.seat, say(game.decision.prompt)[:14]) == (BEA, "Split 2 damage")
    game.do(*(f"damage:{face}" for face in split), "split")
    assert (game.graveyard(ANA), game.pile(BEA, "left"), game.libraries) == ("2|1", left, (12, 12))


def test_aw28_the_set():
    cards = CARDS.values()
    assert len(cards) >= 60
    assert all(sum(card.element is element for card in cards) >= 12 for element in Element)
    assert sum(card.is_spell for card in cards) >= 12
    assert sum(card.rarity == "promo" for card in cards) >= 2
    assert all(card.flavour.en != card.flavour.es for card in cards)
    creatures = [card for card in cards if not card.is_spell]
    assert all(any(getattr(card.facts, kind) for card in creatures) for kind in ("triggers", "activated", "always"))


def test_aw29_the_three_cards_that_the_source_names():
    assert {"Montaña de cocaína", LONG_NAME, "Brazo Izquierdo de la Doc-Libreta"} <= {
        it.name.es for it in CARDS.values()
    }


def test_aw29_a_creature_that_refills_leaves_the_game():
    own = 'jug = { name = "Jug", element = "risa", power = 1, toughness = 1, abilities = { do = { refill = 9 } } }'
    game = Position(side(left="2|2 jug", graveyard="mime"), own=own).do("use:left")
    assert (game.libraries, game.pile(ANA, "left"), game.gone(ANA)) == ((13, 12), "2|2", "jug")


def test_aw29_an_ability_triggers_ten_times_a_turn_at_most():
    own = """
        [yoyo]
        name = "Yo-yo"
        element = "risa"
        power = 0
        toughness = 0
        abilities = { when = "dies", target = "graveyard", do = ["revive", "mill"] }
    """
    game = Position(side(hand="yoyo"), own=own).do("play:yoyo", *["lane:left"] * 11)
    assert (game.decision.kind, game.libraries, game.graveyard(ANA)) == ("action", (12, 2), "yoyo")


def test_a_half_made_move_shows_nothing_and_conceding_ends_the_game():
    game = Position(side(hand="restructuring mime"), side(left="1|1")).do("play:restructuring", "target:1|1")
    assert game.decision.secret and game.log(BEA) == []
    game.controller.move(BEA, "concede")
    assert game.winner == ANA


def test_a_redeal_samples_the_other_deck_and_keeps_ones_own():
    game = Position(side(library="1|1 2|2 mime"), side(hand="7|7", library="8|8 9|9"))
    state = game.controller.redeal(1).state
    assert sorted(card.face for card in state.cards if card.owner == ANA) == ["1|1", "2|2", "mime"]
    assert all(card.face in CARDS for card in state.cards if card.owner == BEA)
    assert "7|7" not in game.controller.view(eyes_of(ANA)).model_dump_json()


def test_a_player_who_cannot_see_the_board_is_told_of_covered_and_buried_cards():
    game = Position(side(left="table-cat viking", graveyard="mime"))
    told = " ".join(map(say, RULES.describe(game.view())))
    assert "2|1 Cat Who Pushes Things Off Tables: Laughter and Cat." in told and "“Mime with a Megaphone”" in told


def test_a_spell_can_be_paid_for_with_its_own_twin_that_the_opponent_knows():
    game = Position(side(hand="restructuring restructuring"), side(left="2|2"))
    known, hidden = game.state.players[ANA].hand
    game.state.show(known)
    game = Scenario(RULES, game.state).do(f"play:restructuring.{hidden}", "target:2|2", "discard:restructuring")
    assert game.view().players[ANA].hand_size == 0 and len(game.view().players[ANA].graveyard) == 2
