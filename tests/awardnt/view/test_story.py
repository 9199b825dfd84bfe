"""What the table says has happened, what it does not ask, and what it warns of."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.decision import STANDING_PASS
from tabletop.engine.events import PUBLIC, Figure, FigureChange
from tabletop.engine.plays import rows_of
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.terms import LANE_SUBJECTS, LIBRARIES
from tabletop.storage.settings import Settings
from tabletop.table.news import events_of_game
from tabletop.table.sitting import Sitting
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.conformance.checks import walk
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def seated(game, *choices):
    """Two people with open hands, who have made these choices at the table."""
    sitting = Sitting(table_at(game.controller, settings=Settings(open_hands=True)))
    for words in choices:
        sitting.choose(game.find(words))
    return sitting


def recap(sitting):
    return " ".join(say(phrase.whole) for phrase in sitting.scene().news.recap)


@in_app
async def test_a_library_that_falls_from_9_to_2_is_explained_on_the_screen():
    bot = side(hand="funeral-giggles", left="3|3 cats-in-a-coat")
    game = Position(side(left="9|9", library=9), bot).controller
    table = table_at(game, ["human", "greedy"])
    table.deputy.uncovered.add(ANA)
    table.choose("end-turn")
    while table.plays_itself:
        table.play_on()
    assert game.view(PUBLIC).players[ANA].library == 2
    async with playing(table) as player:
        assert "Ana's library -7 (The Giggles, at a Funeral, Three Cats in a Trench Coat, the draw)." in player.words
        assert "“Plain 9|9” got tapped." in player.words


@pytest.mark.parametrize("key", ["1", "p", "P"])
@in_app
async def test_no_key_ends_the_turn_of_a_player_whose_hand_is_covered(key):
    game = Controller.new(RULES, 3, {})
    async with playing(table_at(game)) as player:
        await player.press("space", "1")
        position = game.position
        await player.press(key, key)
        assert (game.state.turn, game.position) == (2, position) and player.screen.scene.covered


@pytest.mark.parametrize("seed", range(4))
def test_the_changes_add_up_to_the_libraries_and_each_has_a_cause(seed):
    game = Controller.new(RULES, seed, {"decks": [("barba", "gestion"), ("musica", "urraqueo")][seed % 2]})
    for _ in walk(game, seed):
        pass
    events = events_of_game(game.history, PUBLIC, whole_match=True)
    assert all(event.cause is not None for event in events if event.changes)
    changes = [change for event in events for change in event.changes if isinstance(change, FigureChange)]
    for library, left in zip(LIBRARIES, game.view(PUBLIC).players, strict=True):
        assert 20 + sum(it.by for it in changes if (it.figure, it.subject) == (Figure.LIFE, library)) == left.library


def test_what_a_card_does_as_it_enters_hangs_from_its_play():
    game = Position(side(hand="table-cat"), side(library="1|1 2|2")).do("play", "lane:left")
    rows = rows_of(game.controller.log(PUBLIC))
    assert ["  " * row.indented + say(row.text) for row in rows] == [
        "Ana plays “Cat Who Pushes Things Off Tables” in the left lane.",
        "  Ana's Cat Who Pushes Things Off Tables triggers.",
        "  Bea loses a card (1 left): “Plain 2|2”.",
    ]


def test_a_fight_is_recapped_by_owner_and_healed_damage_is_not():
    game = Position(side(left="2|1", right="1|5"), side(left="3|2", right="1|5"))
    sitting = seated(game, "attack:right", "defend", "attack:left", "defend")
    assert recap(sitting) == "Ana lost “Plain 2|1” (combat). Bea lost “Plain 3|2” (combat). Ana acted with Plain 1|5."


def test_a_spell_keeps_the_spotlight_with_its_target_though_a_trigger_follows():
    game = Position(side(hand="dry-shave", left="canned-laughter"), side(left="2|2", right="9|9"), actions=1)
    spotlight = seated(game, "play", "target:9|9").scene().news.spotlight
    assert (say(spotlight.card.title), spotlight.targets) == ("Dry Shave", {LANE_SUBJECTS[5]})
    assert "Deal 3 damage to an enemy creature." in say(spotlight.card.lines[0])


@pytest.mark.parametrize(("pile", "is_asked"), [("1|2 1|3", False), ("1|2 1|1", True)])
def test_one_damage_is_split_by_hand_only_if_it_could_kill(pile, is_asked):
    game = Position(side(hand="mime", left="1|9"), side(left=pile))
    seated(game, "attack:left", "defend")
    assert (game.decision.kind == "split") is is_asked
    assert is_asked or game.damage(BEA, "left") == [1, 0]


def test_an_only_target_is_not_asked_for_and_the_preview_names_it():
    game = Position(side(hand="dry-shave mime"), side(left="2|2"))
    assert game.preview("play:dry-shave").endswith("Its only target: Bea's Plain 2|2. “Plain 2|2” would die.")
    seated(game, "play:dry-shave")
    assert (game.pile(BEA, "left"), game.decision.kind) == ("", "action")


def test_an_only_payment_is_not_asked_for_and_the_preview_names_it():
    game = Position(side(hand="restructuring mime", right="1|1"), side(left="2|2", right="3|3"))
    assert game.preview("play:restructuring").endswith("It costs you “Mime with a Megaphone”.")
    seated(game, "play:restructuring", "target:3|3")
    assert (game.hand(ANA), game.pile(BEA, "right")) == ("", "")


@pytest.mark.parametrize(("card", "is_asked"), [("table-cat", False), ("barber", True)])
def test_triggers_are_ordered_by_hand_only_if_the_order_could_matter(card, is_asked):
    game = Position(side(hand=f"{card} mime", left="stubble"), side(left="2|2"))
    seated(game, f"play:{card}", "lane:left")
    assert (game.decision.kind == "order") is is_asked


def test_a_turn_with_no_hand_and_nothing_to_do_ends_by_itself():
    game = Position(side(hand="mime"))
    seated(game, "play", "lane:left")
    assert game.decision.seat == BEA


@pytest.mark.parametrize(
    ("mine", "theirs", "is_worth_making"),
    [("2|2", "", True), ("0|2", "", False), ("2|2", "2|2", True), ("2|2", "1|5", True), ("2|2", "5|5", False)],
)
def test_ending_a_turn_warns_of_an_attack_that_is_worth_making(mine, theirs, is_worth_making):
    game = Position(side(left=mine), side(left=theirs))
    for option in (game.find("end-turn"), STANDING_PASS):
        caution = RULES.caution(game.view(ANA), game.decision, option)
        assert (caution and say(caution)) == (f"“Plain {mine}” can still attack." if is_worth_making else None)


@in_app
async def test_the_warning_comes_first_and_the_same_key_then_ends_the_turn():
    game = Position(side(left="2|2"))
    async with playing(table_at(game.controller, settings=Settings(open_hands=True))) as player:
        await player.press("1")
        assert "can still attack" in player.text and game.decision.seat == ANA
        await player.press("1")
        assert game.decision.seat == BEA


def test_the_ending_counts_the_cards_knocked_off_and_not_those_drawn():
    game = Position(side(left="2|2", right="3|3"), side(library=5))
    lines = seated(game, "attack:left", "attack:right").scene().ending.lines
    assert list(map(say, lines[-3:])) == [
        "Cards knocked off: Ana (5).",
        "Best card: Plain 3|3, with 3 for Ana.",
        "Hardest hit: 3, by Plain 3|3.",
    ]
