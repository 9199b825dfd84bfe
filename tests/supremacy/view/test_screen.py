"""The pitch at 80x24, by keys and by mouse."""

from tabletop.games.supremacy.board.stages import Stage
from tabletop.table.sitting import Sitting
from tests.supremacy.pitch import ANA, BEA, game, ruck
from tests.ui.driving import in_app, playing, table_at


def at_table(match, *, covered=False, **keywords):
    sitting = Sitting(table_at(match.controller))
    if not covered:
        sitting.toggle_hand()
    return playing(sitting, **keywords)


async def click(player, subject):
    spot = player.screen.canvas.spots[subject]
    await player.click(spot.x + 1, spot.y)


def hex_text(player, hex):
    """Its two lines, without the mesh."""
    spot = player.screen.canvas.spots[hex]
    return [player.lines[y][spot.x : spot.x + 3].strip("_ │░") for y in spot.line_range]


@in_app
async def test_the_whole_pitch_and_its_marks_are_read_at_a_glance():
    match = ruck({9: "H4.5", 13: "G3", 14: "K7"}, {2: "G7", 3: "M5", 4: "M5"}, deck=9)
    match.rolling(12, 8).no_cards().do("activate:4", "move:13", "to:G1", "move:1", "to:C1")
    async with at_table(match) as player:
        assert "_B_/1✓ \\_D_/ E " in player.lines[1] and "░Q░" in player.lines[1]
        assert player.lines[9][:67].count("H") == 2
        drawn = [hex_text(player, hex) for hex in ("H4.5", "I5", "G1", "G7", "K7", "M5")]
        assert drawn == [["9●", ""], ["12↓", "↓1"], ["13✓", ""], ["", "!2"], ["14›", ""], ["", "‹×2"]]
        assert all(words in player.text for words in ("1st half · Deck 8", "■■□□", "0 ▶▶", "◀◀ 0"))


@in_app
async def test_a_move_is_two_clicks_or_a_few_keys():
    match = game({12: "I5", 13: "G3"}, ball=12)
    async with at_table(match) as player:
        await player.press("enter", "up", "enter")
        assert match.at(ANA, 12) == "L3.5"
        await click(player, "G3")
        await click(player, "I3")
        assert match.at(ANA, 13) == "I3"


@in_app
async def test_sideways_the_cursor_keeps_to_its_row():
    async with at_table(game({12: "I1"}, ball=12)) as player:
        await player.press(*["right"] * 4)
        assert player.screen.cursor == "M1"
        await player.press(*["left"] * 20)
        assert player.screen.cursor == "A1"


@in_app
async def test_the_path_shows_with_a_warning_where_it_is_tackled():
    async with at_table(game({12: "I5"}, {1: "K4", 2: "K5"}, ball=12)) as player:
        await player.press("enter")
        player.screen.point_at("L4.5")
        await player.settle()
        assert "Ana's 12 is tackled at K4" in player.text
        assert [hex_text(player, hex)[0] for hex in ("J4.5", "K4", "L4.5", "H4.5", "M5")] == ["•", "✗", "✗", "·", ""]


@in_app
async def test_any_soldier_of_a_crowded_hex_can_be_picked():
    match = game(dict.fromkeys(range(1, 16), "I5"), dict.fromkeys(range(1, 16), "I5"), ball=9)
    async with at_table(match) as player:
        await click(player, "I5")
        await click(player, "soldier:1.15")
        assert "Bea's 15 is in the other army" in player.text
        await click(player, "soldier:0.14")
        await click(player, "M5")
        await click(player, "I5")
        await player.press("left", "left", "enter")
        assert (match.at(ANA, 14), "Where does the 7 go?" in player.text) == ("M5", True)


@in_app
async def test_a_pass_shows_its_odds_and_then_its_dice_even_with_the_carrier_picked():
    match = game({12: "I5", 1: "I3", 13: "I6"}, {1: "I3"}, ball=12)
    async with at_table(match) as player:
        await player.press("enter", "1")
        assert hex_text(player, "I6") == ["13›", "95%"]
        assert "Pass to Ana's 13: 3d6+2 needs 6, 95.4% (206/216)." in player.text
        match.rolling(11)
        await player.press("enter")
        assert match.carrier == (ANA, 13)
        assert "13 ✓ needs 6" in player.text


@in_app
async def test_a_kick_into_touch_is_aimed_off_the_edge():
    match = game({10: "I1"}, ball=10).rolling(11)
    async with at_table(match) as player:
        await player.press("2", "up", "enter")
        assert "The ball is in touch. Oppo to Bea." in player.text


@in_app
async def test_an_action_that_is_not_on_offer_says_why():
    async with at_table(game({13: "I5"}, ball=13)) as player:
        await player.press("2")
        assert "Ana's 13 does not have Kick (SU-18)." in player.text


@in_app
async def test_a_turn_begins_with_a_hand_over_and_no_key_ends_it_unseen():
    match = game({12: "I5"}, ball=12, stage=Stage.TURN, hands=[["forced-march"], ["war-cry"]], deck=0)
    async with at_table(match, covered=True) as player:
        await player.press("5", "p", "2")
        assert (match.asked, "Forced march" in player.text) == ((ANA, "activation"), False)
        await player.press("space", "5")
        await click(player, match.card(ANA, "forced-march"))
        await player.press("p")
        assert "You have 7 activations left." in player.text
        await player.press("p")
        assert (match.asked, "War cry" in player.text) == ((BEA, "activation"), False)


@in_app
async def test_a_face_up_card_is_paid_for_at_once_when_there_is_no_choice():
    async with at_table(ruck(hands=[["blitz"], []]).rolling(12)) as player:
        await player.press("1")
        assert "Sidestep! Ana's 12 breaks free of the tackle." in player.text


@in_app
async def test_a_large_terminal_has_taller_hexes_that_list_their_numbers():
    match = game(dict.fromkeys((1, 2, 3, 9), "I5"), ball=9)
    async with at_table(match, size=(140, 45)) as player:
        assert player.screen.canvas.spots["I5"].size == (5, 4)
        assert "9●" in player.text and "1-3" in player.text


@in_app
async def test_the_cursor_goes_on_to_an_order_unless_a_move_is_unfinished():
    match = game({12: "I5", 13: "I6", 1: "G5"}, ball="J4.5", activations=2).rolling(12)
    async with at_table(match) as player:
        await player.press("enter", "enter", "enter")
        assert (match.carrier, player.screen.cursor) == ((ANA, 12), "soldier:0.12")
        await player.press("enter", "left", "enter")
        assert player.screen.cursor == "option:line-order"
        await player.press("enter", "enter")
        assert player.screen.cursor == "option:end-turn"


@in_app
async def test_a_crowd_on_the_ball_stays_inside_its_hex():
    match = ruck(dict.fromkeys(range(1, 12), "I5"), {2: "I5"}).rolling(8, 12).no_cards()
    async with at_table(match) as player:
        assert hex_text(player, "I5") == ["×+○", "↓×2"]
