"""What each word of the card language does, as `docs/awardnt-cards.md` says. A card's text is the rule (AW-3)."""

import pytest

from tabletop.games.awardnt.terms import LANES
from tests.awardnt.positions import ANA, BEA, side, with_card

PLACES = [(seat, lane) for seat in (ANA, BEA) for lane in LANES]


def using(effect, ana=None, bea=None, **position):
    """Ana activates `mine`, which is in her left lane."""
    return with_card(f"abilities = {{ do = {effect} }}", ana or side(left="mine"), bea, **position).do("use:left")


def listening(when, ana, bea=None, **position):
    """`mine` looks at the other hand, which does no harm, whenever it triggers."""
    return with_card(f'abilities = {{ when = {when}, do = "peek" }}', ana, bea, **position)


def times_triggered(game):
    return sum(line.endswith("'s Mine triggers.") for line in game.log())


@pytest.mark.parametrize(
    ("on", "spots"),
    [
        ("itself", [1]),
        ("opposite", [4]),
        ("each-enemy", [3, 4, 5]),
        ("each-friend", [0, 1, 2]),
        ("each-other-friend", [0, 2]),
        ("each-creature", [0, 1, 2, 3, 4, 5]),
    ],
)
@pytest.mark.parametrize("seat", [ANA, BEA])
def test_what_an_effect_and_a_constant_bonus_reach(on, spots, seat):
    sides = [side(left="2|2", middle="2|2", right="2|2") for _ in (ANA, BEA)]
    sides[seat]["middle"], reached = "mine", sorted((spot + 3 * seat) % 6 for spot in spots)
    game = with_card(f'abilities = {{ do = {{ tap = "{on}" }} }}', *sides, active=seat).do("use:middle")
    assert [spot for spot, place in enumerate(PLACES) if game.creature(*place).tapped] == reached
    game = with_card(f'always = {{ bonus = "+1|+2", on = "{on}" }}', *sides)
    assert [spot for spot, place in enumerate(PLACES) if game.figures(*place) == (3, 4)] == reached


def test_a_type_narrows_a_target_and_a_bonus():
    sides = side(left="mine", middle="table-cat 1|1", right="3|3"), side(left="1|1")
    game = with_card('always = { bonus = "+1|+1", on = "each-friend", type = "Cat" }', *sides)
    assert [game.figures(ANA, lane) for lane in LANES] == [(2, 2), (4, 3), (3, 3)]
    game = with_card('abilities = { target = "enemy", do = { tap = true, type = "Cat" } }', *sides)
    assert not game.do("use:left", "target").creature(BEA, "left").tapped


@pytest.mark.parametrize(
    ("count", "amount"),
    [
        ('"cards-under"', 2),
        ('"its-power"', 7),
        ('"your-hand"', 1),
        ('"their-hand"', 4),
        ('"your-graveyard"', 5),
        ('{ your-graveyard = "spell" }', 2),
        ('"friends"', 3),
        ('{ friends = "Cat" }', 1),
        ('"enemies"', 2),
        ('{ enemies = "Cat" }', 0),
    ],
)
@pytest.mark.parametrize("seat", [ANA, BEA])
def test_what_each_count_comes_to(count, amount, seat):
    own = side("mime", "1|1 4|1 mine", "table-cat", "1|1", graveyard="encore encore mime mime mime")
    other = side("mime mime mime mime", "1|1", "1|1")
    sides = (own, other) if seat == ANA else (other, own)
    assert using(f"{{ mill = {count} }}", *sides, active=seat).libraries[1 - seat] == 12 - amount
    boosted = using(f'{{ boost = "+2|+3", times = {count}, on = "itself" }}', *sides, active=seat)
    assert boosted.figures(seat, "left") == (7 + 2 * amount, 4 + 3 * amount)
    if "its-power" not in count:
        game = with_card(f'always = {{ bonus = "+2|+3", times = {count} }}', *sides)
        assert game.figures(seat, "left") == (7 + 2 * amount, 4 + 3 * amount)


def test_a_count_of_nothing_does_nothing():
    assert using('{ refill = "your-hand" }', side(left="mine", graveyard="mime")).gone(ANA) == ""


@pytest.mark.parametrize(("count", "amount"), [("its-power", 2), ("cards-under", 0)])
def test_a_card_that_has_died_counts_as_it_is_printed(count, amount):
    ability = f'abilities = {{ when = "dies", do = {{ mill = "{count}" }} }}'
    game = with_card(ability, side(left="1|1 mine"), side(left="9|9"), figures="2|5").do("attack:left", "defend")
    assert game.libraries == (12, 12 - amount)


def test_a_card_that_has_died_still_has_the_lane_opposite_but_no_self():
    ability = 'abilities = { when = "dies", do = [{ tap = "opposite" }, { destroy = "itself" }] }'
    game = with_card(ability, side(right="1|9 mine"), side(left="1|1", right="2|9"))
    game.do("attack:right", "defend", "damage:mine", "damage:mine", "split")
    assert (game.pile(ANA, "right"), game.creature(BEA, "right").tapped) == ("1|9", True)
    assert not game.creature(BEA, "left").tapped


def test_an_ability_follows_a_creature_that_it_has_moved():
    game = using('[{ move = "itself" }, { tap = "opposite" }]', bea=side(left="1|1", right="2|2")).do("lane:right")
    assert [game.creature(BEA, lane).tapped for lane in ("left", "right")] == [False, True]
    game = with_card('abilities = { target = "enemy", do = ["move", "tap"] }', side(left="mine"), side(left="1|1"))
    assert game.do("use:left", "target", "lane:right").creature(BEA, "right").tapped


def test_an_ability_follows_a_target_that_has_lost_a_card_and_stops_if_it_is_gone():
    def after(pile):
        ability = 'abilities = { target = "enemy", do = ["peel", "tap"] }'
        return with_card(ability, side(left="mine"), side(left=pile)).do("use:left", "target")

    assert after("1|1 2|2").creature(BEA, "left").tapped
    assert after("2|2").log()[-1] == "Bea's “Plain 2|2” dies."


def test_each_creature_in_reach_is_moved_or_stolen_in_turn():
    game = using('{ steal = "each-enemy" }', bea=side(left="1|1", right="2|2")).do("lane:right", "lane:right")
    assert (game.pile(ANA, "right"), game.view().creatures[3:]) == ("1|1 2|2", (None,) * 3)


@pytest.mark.parametrize(("who", "libraries"), [("you", (10, 12)), ("opponent", (12, 10)), ("each-player", (10, 10))])
@pytest.mark.parametrize("word", ["draw", "mill"])
def test_whom_an_effect_on_players_reaches(word, who, libraries):
    assert using(f'{{ {word} = 2, who = "{who}" }}').libraries == libraries
    bea = using(f'{{ {word} = 2, who = "{who}" }}', side(), side(left="mine"), active=BEA)
    assert bea.libraries == libraries[::-1]


@pytest.mark.parametrize(("held", "lost"), [("", ""), ("1|1", "1|1"), ("1|1 2|2", "1|1 2|2")])
def test_a_player_who_must_lose_all_that_they_have_is_not_asked(held, lost):
    assert using("{ discard = 2 }", bea=side(hand=held)).graveyard(BEA) == lost
    assert using("{ sacrifice = 2 }", bea=side("", *held.split())).graveyard(BEA) == lost


def test_the_player_who_discards_or_sacrifices_chooses_in_the_open():
    game = using('["sacrifice", "discard"]', bea=side("mime encore", "1|1", "2|2"))
    assert (game.decision.seat, game.decision.follows, game.decision.secret) == (BEA, False, False)
    assert game.why_not("lane:0") == ("Sacrifice one of your lit creatures", "AW-10")
    assert (game.do("sacrifice:2|2").decision.follows, game.decision.secret) == (False, False)
    assert game.do("discard:encore").graveyard(BEA) == "2|2 encore"


def test_alcoholismo_lasts_until_the_end_of_its_controllers_turn():
    game = using('{ intoxicate = "each-creature" }', bea=side(left="1|1"))
    assert [game.offers("attack"), *(game.do("end-turn").offers("attack") for _ in range(3))] == [
        False,
        False,
        True,
        True,
    ]
    assert not using('{ intoxicate = "itself" }').do("end-turn").creature(ANA, "left").drunk


def test_sobering_up_works_on_the_first_turn():
    ability = 'abilities = { when = "enters", do = { sober-up = "itself" } }'
    assert with_card(ability, side(hand="mine"), turn=1).do("play:mine", "lane:left").offers("attack")


def test_a_bonus_stops_at_999():
    def after(change):
        boost = f'{{ boost = "{change}", on = "itself", times = "your-hand" }}'
        return using(boost, side("mime " * 11, "mine")).creature(ANA, "left").bonus

    assert (after("+99|+99"), after("-99|+0")) == ((999, 999), (-999, 0))


def test_a_fetched_card_is_shown_and_the_library_is_shuffled():
    def after(library):
        return using('{ fetch = "Cat" }', side(left="mine", library=library))

    game = after("1|1 table-cat 2|2 3|3 4|4 5|5 6|6")
    assert [card.face for card in game.view(BEA).players[ANA].hand] == ["table-cat"]
    assert game.state.players[ANA].library != sorted(game.state.players[ANA].library)
    assert game.log()[-1] == "Ana finds “Cat Who Pushes Things Off Tables”."
    assert (after("1|1").log()[-1], after("1|1").libraries) == ("Ana finds nothing.", (1, 12))


def test_a_look_at_a_hand_is_told_in_full_only_to_whoever_looks():
    game = using('"peek"', bea=side(hand="2|2 1|1"))
    assert game.log(ANA)[-1] == "Ana sees Bea's hand: “Plain 1|1” and “Plain 2|2”."
    assert game.log(BEA)[-1] == using('"peek"').log(ANA)[-1] == "Ana looks at Bea's hand."
    game = using('"peek"', side(hand="1|1"), side(left="mine"), active=BEA)
    assert (game.log(BEA)[-1], game.view(BEA).players[ANA].hand[0].face) == ("Bea sees Ana's hand: “Plain 1|1”.", "1|1")


def test_a_coin_lands_on_each_side_and_a_side_may_ask():
    games = [using('{ toss = "discard" }', bea=side(hand="1|1 2|2"), seed=seed) for seed in range(24)]
    assert {(game.log()[-1], game.decision.kind) for game in games} == {("Heads.", "discard"), ("Tails.", "action")}


def test_a_card_wins_at_its_number_or_above():
    games = [using('{ win = "your-hand", at_least = 2 }', side("mime " * n, "mine")) for n in (1, 2, 3)]
    assert [game.winner for game in games] == [None, ANA, ANA]
    assert [game.log()[-1] for game in games[:2]] == ["Not yet: 1 of 2.", "Mine decides the game for Ana."]


def test_a_card_that_has_left_the_graveyard_is_not_taken_from_it_again():
    def after(effects):
        ability = f'abilities = {{ target = "graveyard", do = {effects} }}'
        return with_card(ability, side(left="mine", graveyard="1|1")).do("use:left", "target")

    assert after('["recover", "recover", "revive"]').hand(ANA) == "1|1"
    game = after('["revive", "recover"]').do("lane:right")
    assert (game.hand(ANA), game.log()[-1]) == ("", "Ana brings Plain 1|1 back to the right lane.")


@pytest.mark.parametrize("lane", LANES)
@pytest.mark.parametrize("home", LANES)
@pytest.mark.parametrize("seat", [ANA, BEA])
def test_a_friend_enters_another_lane_and_an_enemy_any_lane(seat, home, lane):
    def heard(when, listener):
        sides = [side(hand="1|1"), side(hand="1|1")]
        sides[listener][home] = "mine"
        return times_triggered(listening(when, *sides, active=seat).do("play:1|1", f"lane:{lane}"))

    assert [heard('"friend-enters"', listener) for listener in (seat, 1 - seat)] == [lane != home, 0]
    assert [heard('"enemy-enters"', listener) for listener in (seat, 1 - seat)] == [0, 1]


def test_the_newcomer_is_the_creature_that_entered_while_it_is_there():
    def after(card):
        ability = 'abilities = { when = "enemy-enters", do = { tap = "newcomer" } }'
        return with_card(ability, side(card, "1|1"), side(left="mine")).do("play", "lane:right")

    assert [after("2|2").creature(ANA, lane).tapped for lane in ("left", "right")] == [False, True]
    assert after("2|0").log()[-1] == "Bea's Mine triggers."


def test_a_card_stacks_only_on_a_creature_and_is_covered_only_from_above():
    def heard(when, **ana):
        return times_triggered(listening(when, side(**ana)).do("play", "lane:left"))

    assert [heard('"stacks"', hand="mine", left=under) for under in ("", "1|1")] == [0, 1]
    assert [heard('"covered"', hand="1|1", left=pile) for pile in ("mine", "mine 2|2")] == [1, 0]
    assert heard('"covered"', hand="mine", left="1|1") == 0


@pytest.mark.parametrize(
    ("when", "defended", "undefended"), [("attacks", 1, 1), ("hits", 0, 1), ("defends", 1, 0), ("dies", 2, 0)]
)
def test_what_each_part_of_an_attack_triggers(when, defended, undefended):
    def heard(answer):
        return times_triggered(listening(f'"{when}"', side(left="mine"), side(left="mine")).do("attack:left", answer))

    assert (heard("defend"), heard("let-through")) == (defended, undefended)


def test_milling_is_not_discarding_and_discarding_is_not_milling():
    def heard(when):
        milled = listening(when, side(left="1|1"), side(library="1|1 mine")).do("attack:left")
        discarded = listening(when, side(hand="peephole"), side(hand="mine")).do("play", "lane:left")
        return times_triggered(milled), times_triggered(discarded)

    assert (heard('"milled"'), heard('"discarded"')) == ((1, 0), (0, 1))


def test_another_dies_once_for_each_whole_creature_on_either_side():
    ability = (
        'abilities = [{ when = "another-dies", do = "peek" }, { do = { destroy = "each-creature", type = "Cat" } }]'
    )
    game = with_card(ability, side(left="mine", right="1|1 table-cat"), side(left="table-cat"))
    assert times_triggered(game.do("use:left")) == 2
