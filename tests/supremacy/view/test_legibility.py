"""What can be read at a glance: the cards beside the pitch, a Custodio, what is in force, and the marks."""

import pytest

from tabletop.engine.translator import Translator
from tabletop.games.supremacy.board.army import SOLDIERS
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, HEXES, id_of, name_of
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, DECK, FACE_UP, card_name
from tabletop.ui.screens.supremacy.tokens import marks_of
from tabletop.ui.screens.supremacy.turf import DARK_GRASS
from tests.supremacy.pitch import ANA, game, ruck
from tests.supremacy.view.test_screen import at_table
from tests.ui.driving import in_app


def drawn_in(canvas, area):
    return " ".join(" ".join("".join(canvas.glyphs[y][area.x : area.right]) for y in area.line_range).split())


def rack(player):
    return " ".join(" ".join(line[67:] for line in player.lines[1:19]).split())


@pytest.mark.parametrize(("size", "lang"), [((80, 24), "es"), ((140, 45), "en")])
@in_app
async def test_every_card_is_named_whole_beside_the_whole_pitch(size, lang):
    match = game({12: "I5"}, ball=12, hands=[DECK, []])
    async with at_table(match, size=size, lang=lang) as player:
        screen, seen = player.screen, set()
        await player.press("c")
        for _ in range(len(OURS.deck) + len(FACE_UP)):
            key, spot = screen.scene.view.face_of(screen.cursor), screen.canvas.spots[screen.cursor]
            drawn = drawn_in(screen.canvas, spot)
            assert all(word in drawn for word in Translator(lang)(card_name(key)).split())
            assert ("×" in drawn) == (CARDS[key].copies > 1)
            assert all(screen.canvas.spots[id_of(hex)].right <= spot.x + 1 for hex in HEXES)
            seen.add(key)
            screen.press("down")
        assert seen == set(CARDS)


@in_app
async def test_the_cursor_goes_to_the_first_card_that_can_be_played_and_comes_back():
    match = game({12: "I5"}, ball=12, hands=[["blitz", "forced-march"], []])
    async with at_table(match) as player:
        await player.press("c")
        assert player.screen.cursor == match.card(ANA, "forced-march")
        await player.press("left")
        assert player.screen.cursor == "soldier:0.12"


@in_app
async def test_a_custodio_shows_who_is_in_it_who_is_down_and_what_each_army_adds():
    match = game({12: "I5", 1: "I5", 8: "I5"}, {2: "I5", 4: "I5"}, ball=12).do("move:12", "to:K5").no_cards()
    async with at_table(match) as player:
        assert "Custodio I5 ▶+10 1 8 12↓ ◀+2 4 2↓" in rack(player)


@in_app
async def test_a_hindrance_names_the_army_that_suffers_it_and_has_a_minus():
    match = game({12: "I5"}, ball=12, hands=[[], ["war-cry", "disarray"]], deck=0).hand_over()
    async with at_table(match.do("play:war-cry", "play:disarray").hand_over()) as player:
        assert "▼Disarray Ana -2 moves ▼War cry Ana rolls -2" in rack(player)


def test_only_soldiers_near_a_loose_ball_are_marked_as_out_of_play():
    army = dict.fromkeys(range(1, 15), "K5")
    behind_everyone = game(army | {15: "K6"}, ball="C5", stage=Stage.TURN).do("activate:3").view().position
    assert "!" not in marks_of(behind_everyone)
    kicked = game(army | {14: "F4.5", 15: "C5"}, ball=15).rolling(12).do("kick", "to:E5").view().position
    assert [soldier + 1 for soldier in SOLDIERS if marks_of(kicked)[soldier] == "!"] == [14]


@in_app
async def test_the_pitch_is_a_rectangle():
    async with at_table(game({12: "I5"}, ball=12)) as player:
        papers = player.screen.canvas.papers
        edge = {*papers[1][:67], *papers[18][:67], *(row[x] for row in papers[1:19] for x in (0, 66))}
        assert DARK_GRASS.field in edge and DARK_GRASS.verge not in edge


def test_a_hex_is_named_by_a_whole_number_and_keeps_its_id():
    assert [name_of(HEX_BY_ID[id]) for id in ("I6", "J6.5", "J0.5", "J9.5")] == ["I6", "J6", "J0", "J9"]
    assert len(set(map(name_of, HEX_BY_ID.values()))) == len(HEX_BY_ID)


@in_app
async def test_the_payment_starts_on_the_card_that_is_least_missed():
    match = ruck(hands=[["hand-off", "siege-tower", "blitz"], []]).do("use:sidestep")
    async with at_table(match) as player:
        assert player.screen.cursor == match.card(ANA, "siege-tower")
