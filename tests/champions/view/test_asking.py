"""What the table asks and what it spares: whole moves, foregone choices, habits, cautions and keys that only hurry."""

import pytest

from tabletop.engine.decision import STANDING_PASS, Shorthand
from tabletop.games.champions.terms import Stage
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.champions.positions import FILLER, STUNNED, Fight, pair, solo
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def seated(game, settings=None):
    return Sitting(table_at(game.controller, settings=settings))


def shorthands(sitting):
    return {say(option.label): option for option in sitting.scene().options if isinstance(option, Shorthand)}


def caution(game, option=None):
    words = (sitting := seated(game)).caution(sitting.scene(), option or game.decision.passing)
    return words and say(words)


def test_one_command_plays_a_card_at_its_best_target_and_one_undo_takes_it_back():
    game = solo().having("Hydra Mercenary", "Sandman").holding("Haymaker", "Genius", "Tigra").turn()
    sitting = seated(game)
    sitting.choose(shorthands(sitting)["Play on Hydra Mercenary, spending Genius"])
    assert (game.all("Hydra Mercenary"), game.hand()) == ([], ["Tigra"])
    sitting.undo(sitting.plan_undo())
    assert (len(game.controller.state.players[0].hand), game.decision.kind) == (3, "turn")


@pytest.mark.parametrize(
    ("game", "label"),
    [
        (lambda: solo(), "Attack Rhino for 2"),
        (lambda: solo(threat=6), "Thwart The Break-In! for 2"),
        (lambda: solo().where("me", statuses=[STUNNED]), "Attack, to lose the stun"),
    ],
)
def test_a_heros_whole_move_says_what_it_does(game, label):
    assert list(shorthands(seated(game().turn()))) == [label]


def test_a_card_whose_cost_takes_judgement_has_no_whole_move():
    game = (
        solo().alter_ego().having("Energy Channel").holding("Energy", "Legal Practice").where("main", threat=3).turn()
    )
    assert not shorthands(seated(game))


def test_one_command_discards_the_poor_cards_and_another_a_single_card():
    def refreshing():
        game = solo().holding("Tigra", "First Aid", "Genius", "Emergency").begin(Stage.REFRESH)
        return game, seated(game)

    game, sitting = refreshing()
    sitting.choose(shorthands(sitting)["Discard First Aid and Emergency"])
    assert game.hand() == ["Tigra", "Genius", *[FILLER] * 3]
    game, sitting = refreshing()
    sitting.choose(next(option for option in sitting.scene().options if isinstance(option, Shorthand)))
    assert game.discards() == ["Tigra"]


def test_a_payment_with_one_answer_is_told_first_and_not_asked():
    game = solo().holding("Haymaker", "Hulk", "Tigra").turn()
    assert game.preview("Haymaker").endswith("It takes all you have: Hulk and Tigra.")
    seated(game).choose(game.find("Haymaker"))
    assert (game.hand(), game.left(game.villain)) == ([], 11)


def test_a_payment_with_two_answers_is_asked():
    game = solo().holding("Haymaker", "Hulk", "Genius").turn()
    seated(game).choose(game.find("Haymaker"))
    assert game.decision.kind == "pay"


def test_a_hero_with_one_thing_to_do_is_not_asked_what():
    game = solo().turn()
    assert game.preview("Captain Marvel") == "Attack Rhino. 2 damage: Rhino goes from 14 to 12."
    seated(game).choose(game.find("Captain Marvel"))
    assert game.left(game.villain) == 12


@pytest.mark.parametrize(("damage", "asked"), [(0, False), (1, True)])
def test_twin_minions_are_a_choice_only_if_something_tells_them_apart(damage, asked):
    game = solo().having("Hydra Mercenary").holding("Relentless Assault", "Strength")
    game.put("Hydra Mercenary", damage=damage)
    seated(game.turn()).choose(game.find("Relentless Assault"))
    assert (game.decision.kind == "pick") is asked


def test_a_whole_move_discards_the_card_that_will_be_missed_least():
    game = solo().having("Alpha Flight Station").holding("Tigra", "First Aid", "Genius").turn()
    sitting = seated(game)
    sitting.choose(shorthands(sitting)["Use, spending First Aid"])
    assert game.hand() == ["Tigra", "Genius", FILLER]


def test_a_cost_of_one_discard_needs_no_confirming():
    game = solo().having("Alpha Flight Station").holding("Tigra", "Genius").turn("Alpha Flight Station")
    seated(game).choose(game.find("Tigra"))
    assert game.hand() == ["Genius", FILLER]


def test_a_free_ability_that_only_helps_is_used_unasked_but_for_a_hold_or_a_decks_last_card():
    def asked(game, *, holds=False):
        table = Table(game.activate().controller, [Seat()], Settings(), None)
        table.deputy.holding.update([0] * holds)
        table.settle()
        while table.plays_itself:
            table.play_on()
        return game.decision.kind, len(game.hand())

    assert asked(Fight()) == ("defend", 1)
    assert asked(Fight(), holds=True) == asked(Fight().deck("Genius", only=True)) == ("offer", 0)


@pytest.mark.parametrize(("always", "hand"), [(True, [FILLER]), (False, [])])
def test_always_and_never_hold_in_the_next_game(always, hand):
    settings = Settings()
    settings.set_stop("champions", 0, "gift", True)
    seated(Fight().activate(), settings).form_habit(always=always)
    sitting = seated(game := Fight().activate(), settings)
    while sitting.plays_itself:
        sitting.play_on()
    assert (game.decision.kind, game.hand()) == ("defend", hand)
    assert [say(habit.name) for habit in sitting.habits()] == ["Spider-Man"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (lambda: solo(), "Captain Marvel is still ready to act."),
        (lambda: solo().having("Tigra"), "Captain Marvel and Tigra are still ready to act."),
        (lambda: solo().alter_ego().where("me", damage=1), "Carol Danvers is still ready, and could recover."),
        (lambda: solo().alter_ego().holding("Aunt May", "Genius"), "You can still play a card, or change form."),
        (lambda: solo().alter_ego(), None),
        (lambda: solo().where("me", exhausted=True), None),
    ],
)
def test_ending_the_turn_says_who_could_still_act(game, words):
    assert caution(game().turn()) == words


def test_an_ally_whom_acting_would_defeat_may_be_kept_back_without_a_caution():
    game = solo().where("me", exhausted=True)
    game.put("Tigra", damage=2)
    assert caution(game.turn()) is None


def test_the_standing_pass_always_says_that_it_ends_the_turn_or_gives_up_the_defence():
    assert caution(solo().alter_ego().turn(), STANDING_PASS) == "That ends your turn."
    assert caution(solo().activate(), STANDING_PASS) == "You would not defend again in this phase."
    assert caution(solo().activate()) is None


@in_app
async def test_a_whole_move_marks_what_it_spends_and_takes_one_key():
    game = solo().holding("Haymaker", "Tigra", "Genius").turn()
    async with playing(table_at(game.controller)) as player:
        spot = player.screen.canvas.spots[game.state.players[0].hand[2]]
        assert "[f Play on Rhino ($)]" in player.text
        assert (player.lines[spot.y][spot.x], player.text.count("$")) == ("$", 2)
        await player.press("f")
        assert (game.hand(), game.left(game.villain)) == (["Tigra"], 11)


@in_app
async def test_tapping_enter_never_declines_a_defence_and_a_chosen_enter_does():
    game = solo().activate()
    async with playing(table_at(game.controller)) as player:
        await player.press(*["enter"] * 5)
        assert (game.decision.kind, player.screen.cursor, game.me.damage) == ("defend", "option:pass", 0)
        assert "To take the hit, press 1" in player.words
        await player.press("tab", "shift+tab", "enter", "s")
        assert game.me.damage == 2


@in_app
async def test_one_press_of_capital_p_does_not_end_the_turn():
    game = pair().alter_ego().turn()
    async with playing(table_at(game.controller)) as player:
        await player.press("P")
        assert game.state.active == 0 and "That ends your turn." in player.words
        await player.press("P")
        assert game.state.active == 1


@pytest.mark.parametrize(
    ("minion", "damage", "asked"),
    [("Radioactive Man", 0, False), ("Radioactive Man", 6, True), ("Tiger Shark", 0, True)],
)
def test_retaliation_is_put_in_order_only_where_that_could_matter(minion, damage, asked):
    game = Fight("black-panther").where("villain", statuses=[STUNNED])
    game.put(minion, damage=damage)
    decision = game.activate("pass").decision
    assert (decision.kind, decision.pacing.foregone) == ("pick", not asked)


@pytest.mark.parametrize(("threat", "asked"), [(0, False), (4, True)])
def test_scheming_minions_are_put_in_order_only_if_they_could_complete_the_scheme(threat, asked):
    decision = solo(threat=threat).alter_ego().having("Sandman", "Shocker").activate().decision
    assert (decision.kind, decision.pacing.foregone) == ("pick", not asked)
