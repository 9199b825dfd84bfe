"""No name is cut, and a pack shows whole texts."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.translator import Translator
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.terms import LANE_SUBJECTS
from tabletop.storage.settings import Settings
from tests.awardnt.positions import Position, side
from tests.ui.driving import in_app, playing, table_at

LONGEST = sorted(CARDS, key=lambda face: -max(len(CARDS[face].name.en), len(CARDS[face].name.es)))
CREATURES = [face for face in LONGEST if not CARDS[face].is_spell]


def face_of(screen, subject, *, emblem=False):
    """What is written inside the border of a card that the cursor is on, with no spaces.

    An emblem lies beside a name, so it is left out unless it is asked for.
    """
    screen.point_at(subject)
    x, y, width, height = screen.canvas.spots[subject]
    glyphs = (glyph for row in screen.canvas.glyphs[y : y + height] for glyph in row[x + 1 : x + width - 1])
    return "".join(glyph for glyph in glyphs if glyph not in (" " if emblem else " ▄▀█"))


def said(lang, *texts):
    return "".join(map(Translator(lang), texts)).replace(" ", "")


@pytest.mark.parametrize(("lang", "active"), [("en", 0), ("es", 1)])
@in_app
async def test_no_name_is_cut_on_a_crowded_board(lang, active):
    lanes = {lane: f"1|1 2|2 3|3 {face}" for lane, face in zip(("left", "middle", "right"), CREATURES, strict=False)}
    crowded = side(hand=" ".join(LONGEST[:9]), **lanes)
    game = Position(crowded, crowded, active=active)
    async with playing(table_at(game.controller, settings=Settings(open_hands=True)), lang=lang) as player:
        view = player.screen.scene.view
        for card in view.players[active].hand:
            assert said(lang, card.name) in face_of(player.screen, card.id)
        for lane, creature in zip(LANE_SUBJECTS, view.creatures, strict=True):
            assert said(lang, creature.top.name) in face_of(player.screen, lane)


@pytest.mark.parametrize(("lang", "seed"), [("en", 1), ("es", 2)])
@in_app
async def test_a_draft_shows_whole_texts_at_80x24(lang, seed):
    game = Controller.new(RULES, seed, {"format": "draft"})
    async with playing(table_at(game), lang=lang) as player:
        await player.press("space")
        for card in game.view(1).pack:
            face = face_of(player.screen, card.id)
            assert said(lang, card.name) in face and said(lang, *card.printed.lines) in face
            assert "…" not in "".join(map("".join, player.screen.canvas.glyphs[:19]))


@in_app
async def test_copies_in_a_hand_are_one_stack_and_one_stop():
    game = Position(side(hand="mime mime mime viking"))
    async with playing(table_at(game.controller, ["human", "greedy"])) as player:
        await player.press("space")
        assert player.text.count("×3") == 1
        assert len(player.screen.choosable()) == 3  # The mimes, the Viking and End turn.


@pytest.mark.parametrize(("ascii", "row"), [(False, "██▀▀▀██"), (True, "WW---WW")])
@in_app
async def test_with_room_a_card_has_its_emblem_and_a_covered_card_its_name(ascii, row):
    game = Position(side(left="mime viking"))
    async with playing(table_at(game.controller, settings=Settings(ascii=ascii)), (140, 45)) as player:
        face = face_of(player.screen, LANE_SUBJECTS[0], emblem=True)
        assert row in face and said("en", CARDS["mime"].name.text) in face


@in_app
async def test_the_cursor_starts_on_an_attack_before_the_card_that_would_cover_it():
    game = Position(side(hand="lumberjack", left="4|4", middle="1|1", right="1|1", drunk="middle right"))
    async with playing(table_at(game.controller, ["human", "greedy"])) as player:
        await player.press("space")
        assert player.screen.cursor == LANE_SUBJECTS[0]
