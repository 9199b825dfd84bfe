"""The screen, driven with keys and clicks at its smallest size."""

import pytest

from tabletop.games.champions.printed import PRINTED, Kind
from tabletop.games.champions.terms import Stage
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.champions.positions import CASH, STUNNED, Fight, pair, solo, trio
from tests.ui.driving import in_app, playing, table_at


@in_app
async def test_a_payment_says_what_is_owed_and_its_suggestion_can_be_changed():
    game = Fight().holding("Uppercut", "Tigra", "Genius", "First Aid").turn()
    async with playing(table_at(game.controller)) as player:
        await player.press("enter")
        assert "Still owed: 3 resources" in player.words and "Suggested: Genius and First Aid" in player.words
        assert "Rhino goes from 14 to 9" in player.words and player.text.count("$") == 3
        await player.click_on("Tigra")
        assert "Still owed: 2 resources" in player.words
        await player.press("1")
        assert "♥9/14" in player.text and "First Aid" in player.text and "Hand 1/5" in player.text


@in_app
async def test_a_team_mate_is_summed_up_and_a_key_away():
    game = (
        pair().having("Tigra", seat=1).holding("Haymaker", "Genius", seat=1).where("mate", damage=3, statuses=[STUNNED])
    )
    async with playing(table_at(game.turn().controller)) as player:
        assert "Bea ♥9/12 Stunned Hero · Captain Marvel · 1 ally · 2 in hand" in player.words
        await player.press("space")
        assert "Tigra" in player.text and "Haymaker" in player.text
        await player.press("escape")
        assert "Tigra" not in player.text
        await player.press("3")
        assert "Ana asks you for an Action" in player.words and "Haymaker" in player.text


@in_app
async def test_closed_hands_show_only_that_of_whoever_decides():
    game = pair(**{"closed-hands": True}).holding("Backflip").holding("Haymaker", seat=1).turn()
    async with playing(table_at(game.controller)) as player:
        assert "Backflip" in player.text
        await player.press("space")
        assert "Captain Marvel" in player.text and "Haymaker" not in player.text


@in_app
async def test_the_villain_phase_shows_each_card_and_the_sum():
    game = Fight().where("me", damage=4).encounters("Charge", "Hard to Keep Down").begin(Stage.ACTIVATE)
    async with playing(
        table_at(game.controller, settings=Settings(stops={"champions": {"0": {"gift": True}}}))
    ) as player:
        assert "Use Spider-Sense?" in player.words and "[1 Yes] [2 No] [a Always] [n Never]" in player.text
        await player.press("2")
        assert "ATK 2 + ?" in player.text and "Charge" not in player.text
        await player.press("enter")
        assert "Boost card: Charge, +2." in player.text
        await player.press("enter")
        assert "ATK 2 + boost 2 − DEF 3 = 1" in player.words and "♥5/10" in player.text
        await player.press("enter")
        assert "Hard to Keep Down" in player.text and "Rhino recovers 4" in player.words


@in_app
async def test_a_discard_pile_is_spread_out_and_every_card_of_a_crowd_can_be_reached():
    game = Fight("iron-man").discarded("Hulk", "Vision").holding(*CASH)
    game.having("Tigra", "Daredevil", "Shuri", *["Powered Gauntlets"] * 14, *["Drone"] * 9, *["Bomb Scare"] * 10)
    kinds = (Kind.SUPPORT, Kind.UPGRADE, Kind.MINION, Kind.SIDE_SCHEME)
    sets = ("iron-man", "basic", "justice", "protection", "klaw", "ultron", "rhino", "masters-of-evil")
    originals = [card for card in PRINTED.values() if card.kind in kinds and card.reprint is None]
    game.having(*(card.name.en for card in originals if card.set in sets))
    game.having(*(card.name.en for card in originals if "nemesis" in card.set))
    async with playing(table_at(game.turn().controller)) as player:
        assert "more ›" in player.text and "…" not in player.text
        for id in {piece.face: id for id, piece in game.state.pieces.items()}.values():
            player.screen.point_at(id)
            assert id in player.screen.canvas.spots and id not in player.screen.canvas.out_of_view
        await player.click_on("Discards 2")
        assert "Hulk" in player.text and "Vision" in player.text
        await player.press("escape")
        assert "Hulk" not in player.text


@in_app
async def test_enter_accepts_the_payment_after_aiming_at_a_card_that_could_pay():
    game = pair().alter_ego().holding("Heroic Intuition", "The Power of Justice").turn()
    async with playing(table_at(game.controller)) as player:
        await player.press("enter", "enter", "enter")
        assert game.all("Heroic Intuition") and "Heroic Intuition" in player.words


def far_apart(**options):
    return table_at(
        pair(**options).holding("Backflip", "Haymaker", "Genius").holding("Tigra", seat=1).turn().controller
    )


@in_app
async def test_a_player_at_another_terminal_watches_the_turn_and_keeps_their_own_hand_in_view():
    table = far_apart(**{"closed-hands": True})
    acting = Sitting(table, [0])
    async with playing(Sitting(table, [1])) as player:
        assert "Spider-Man" in player.text and "Backflip" not in player.text and "End turn" not in player.text
        await player.press("space")
        acting.choose(acting.scene().decision.option("flip"))
        await player.settle()
        assert "Tigra" in player.text and "Peter Parker" in player.text


@pytest.mark.parametrize("closed", [False, True])
@in_app
async def test_a_spectator_can_open_every_area_and_sees_only_open_hands(closed):
    async with playing(Sitting(far_apart(**{"closed-hands": closed}), [])) as player:
        assert ("Backflip" in player.text) is not closed
        await player.press("space")
        assert "Hand 1/5" in player.text and ("Tigra" in player.text) is not closed


@in_app
async def test_an_interrupt_on_a_turn_says_what_it_would_answer():
    game = Fight().holding("Haymaker", "Genius", "Great Responsibility").where("villain", damage=13)
    game.encounters("Breakin' & Takin'").turn("Haymaker")
    async with playing(table_at(game.controller)) as player:
        assert "1 threat" in player.words and "Play Great Responsibility?" in player.words


@in_app
async def test_a_minion_says_which_of_two_bots_it_is_engaged_with():
    game = trio().having("Sandman", seat=1).having("Shocker", seat=2).turn()
    table = Table(game.controller, [Seat(), Seat(kind="search"), Seat(kind="search")], Settings(), None)
    async with playing(table) as player:
        assert "Iron Man (bot)" in player.lines[4] and "She-Hulk (bot)" in player.lines[4]


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
@in_app
async def test_a_revealed_card_is_held_up_once_and_hides_no_minion(size):
    game = solo().having("Sandman").holding("Haymaker", "Tigra", "Uppercut", "Genius", "First Aid")
    game.where("villain", statuses=[STUNNED]).encounters("False Alarm").activate()
    async with playing(table_at(game.controller), size) as player:
        await player.press("1", "enter")
        assert player.words.count("You become confused.") == 1
        assert all(name in player.text for name in ("Sandman", "Rhino I", "Captain Marvel")), player.text


@in_app
async def test_a_boost_card_leaves_the_spotlight_when_the_next_enemy_attacks():
    game = solo().having("Sandman").encounters("Tiger Shark").activate()
    async with playing(table_at(game.controller), (140, 45)) as player:
        await player.press("1")
        assert "As a boost" in player.words and player.screen.scene.news.spotlight
        await player.press("s")
        assert "Sandman attacks" in player.words and "As a boost" not in player.words


@in_app
async def test_a_hit_flashes_beside_the_villains_hit_points_and_not_over_them():
    game = pair().turn()
    async with playing(table_at(game.controller)) as player:
        await player.click_on("THW 1")
        await player.click_on("Rhino I")
        assert "♥26/28" in player.lines[1] and " -2 " in player.lines[3]
