"""The encounter cards that a player has been dealt, which Star-Lord's cards count, at the smallest size."""

from tests.champions.positions import BLANK, Fight
from tests.ui.driving import in_app, playing, table_at


@in_app
async def test_mc_139_each_players_face_down_encounter_cards_are_counted_at_the_table():
    game = Fight("star-lord", "venom").deal(BLANK).deal(BLANK, BLANK, BLANK, seat=1).holding("Element Gun").turn()
    async with playing(table_at(game.controller)) as player:
        assert "Hand 1/5 · 1 encounter" in player.text and "3 encounters" in player.text
        player.screen.point_at(game.state.players[0].hand[0])
        await player.press("enter")
        assert "deals you an encounter card" in player.words
        await player.press("1")
        assert "Hand 0/5 · 2 encounters" in player.text
