"""Duelo as it is drawn, and as it is told in words."""

import pytest

from tabletop.engine.translator import LANGUAGES, Translator, catalogue
from tabletop.games.duelo.game import RULES
from tabletop.games.duelo.terms import GRAVEYARD
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.table import Table
from tests.duelo.duel import ANA, BEA, duel
from tests.ui.driving import in_app, playing, table_at


def told(lines, lang="en"):
    return " ".join(map(Translator(lang, ["Ana", "Bea"]), lines))


def test_look_tells_the_effect_a_borrowed_card_and_the_special_cards_in_the_graveyard():
    game = duel("combat", ana="10-cups", beas="9-cups", graveyard="11-coins 4-clubs")
    words = told(RULES.describe(game.do("play:10-cups", "seize:9-cups", "done").view(ANA)))
    assert "their COMBAT effect" in words
    assert "Held through a Jack for this turn: 9 of Cups" in words
    assert "Special cards in the graveyard: Jack of Cups and Knight of Coins." in words


def test_look_names_a_card_taken_in_public_and_no_other():
    game = duel("reinforce", ana="11-cups 5-swords", graveyard="9-clubs").do("play:11-cups", "take:9-clubs")
    words = told(RULES.describe(game.view(BEA)))
    assert "Known to hold the 9 of Clubs." in words and "5 of Swords" not in words


def test_a_block_is_told_with_spanish_contractions():
    game = duel(anas="9-clubs", beas="2-cups").attack("9-clubs").do("block:2-cups", "done")
    assert "El 9 de bastos ataca y se enfrenta al 2 de copas." in told(RULES.describe(game.view(ANA)), "es")


def test_with_any_effect_the_hand_tells_all_four():
    words = told(RULES.describe_hand(duel(ana="12-cups", any_effect=True).view(ANA), ANA))
    assert "DRAW: look at the top 4" in words and "COMBAT: gain 4 life" in words


@in_app
async def test_twelve_cards_in_a_line_all_show_at_80x24():
    line = [*(f"{number}-clubs" for number in range(1, 10)), "4-cups", "5-cups", "9-cups"]
    async with playing(table_at(duel(ana="12-cups", anas=" ".join(line)).controller)) as player:
        assert all(figures in player.words for figures in ("1/3", "9/3", "4/1", "9/1"))


@in_app
async def test_the_payment_cursor_spares_an_ace_when_a_two_will_do():
    async with playing(Table.new("duelo", [Seat(), Seat()], {}, Settings(), None, 13)) as player:
        await player.press("space", "enter")
        assert "Discard the 2 of Clubs, of the same suit, and summon the 7 of Clubs" in player.words


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
@in_app
async def test_the_graveyard_is_a_list_and_shows_no_attack_or_defence(size):
    async with playing(table_at(duel(ana="12-cups", graveyard="11-clubs 9-swords").controller), size) as player:
        await player.press("space")
        area = player.screen.canvas.spots[GRAVEYARD]
        listed = [line[area.x + 1 : area.right - 1].strip() for line in player.lines[area.y + 1 : area.y + 4]]
        assert listed == ["Graveyard", "9 †", "Knight ♣"]
        assert "9/4" not in player.text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_effect_fits_on_a_card(lang):
    assert max(len(words) for id, words in catalogue("duelo", lang).items() if ".short." in id) <= 9
