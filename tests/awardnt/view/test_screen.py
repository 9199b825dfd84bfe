"""The screen, with real keys and clicks."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.terms import LANE_SUBJECTS
from tabletop.storage.settings import Settings
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.ui.driving import in_app, playing, table_at


def open_table(game, **settings):
    return table_at(game.controller, settings=Settings(open_hands=True, **settings))


@in_app
async def test_a_pile_shows_each_card_its_sum_and_its_condition():
    game = Position(
        side(hand="mime", left="table-cat triangle viking", tapped="left", right="mime", drunk="right"), side(library=5)
    )
    async with playing(open_table(game)) as player:
        bands = ("2|1 ☺ Laughter · Cat", "1|3 ♪ Music · Artiste", "3|3 Ψ Beard · In-Law")
        for shown in (*bands, "Σ 6|7", "↷ Tapped", "Alcoholismo", "Library  5 ■"):
            assert shown in player.text


@pytest.mark.parametrize("name", [CARDS["algecirense"].name.es, "Na" * 35])
@in_app
async def test_the_whole_name_is_announced_on_one_line(name):
    own = f'long = {{ name = "{name}", element = "risa", power = 1, toughness = 1 }}'
    async with playing(open_table(Position(side(hand="long long"), own=own)), lang="es") as player:
        await player.press("enter", "enter")
        assert f"¡«{name}»!" in player.text


@in_app
async def test_damage_is_split_in_one_key_or_by_hand_and_shows_who_dies():
    game = Position(side(hand="mime", left="2|1"), side(left="4|2 2|1"))
    async with playing(open_table(game)) as player:
        await player.press("enter", "1")
        assert "“Plain 2|1” would die." in player.words and "-1✗" in player.text
        await player.click_on("4|2")
        assert "“Plain 4|2” would die." in player.words and "-2✗" in player.text
        await player.press("enter")
        assert game.pile(BEA, "left") == "2|1"


@in_app
async def test_every_card_of_a_tall_pile_is_reached_with_the_arrows():
    tall = " ".join(f"{power}|2" for power in range(12))
    game = Position(side(left="3|99"), side(left=tall)).do("attack:left", "defend")
    async with playing(open_table(game)) as player:
        assert "+2 more" in player.text
        await player.press("tab")
        for key in ("up", "down"):
            visited = {player.screen.cursor}
            for _ in range(11):
                await player.press(key)
                visited.add(player.screen.cursor)
            assert visited == set(game.state.piles[3].cards)


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 45)])
@in_app
async def test_the_lanes_hold_still_from_one_players_turn_to_the_others(size):
    game = Position(side(hand="mime", left="2|2", drunk="left"), side(hand="mime", right="3|3"))
    async with playing(table_at(game.controller), size) as player:
        places = []
        for key in ("space", "p", "space"):
            await player.press(key)
            places.append([player.screen.canvas.spots[lane].y for lane in LANE_SUBJECTS[:3]])
        assert game.decision.seat == BEA and places[0] == places[1] == places[2]


@in_app
async def test_a_tall_pile_takes_the_rows_of_a_covered_hand():
    game = Position(side(left="3|99"), side(hand="mime", left="1|2 2|2 3|2 4|2 5|2 6|2")).do("attack:left", "defend")
    async with playing(table_at(game.controller)) as player:
        assert all(f"{power}|2 ☺" in player.text for power in range(1, 7))
        await player.click_on("1|2")
        assert [pick.card for pick in game.decision.picks] == [game.id_of("1|2")]


@in_app
async def test_a_target_in_the_graveyard_is_chosen_where_it_lies():
    game = Position(side(hand="skip-find", graveyard="mime viking encore"))
    async with playing(open_table(game)) as player:
        await player.press("enter")
        assert "Ana's graveyard (3)" in player.text
        await player.click_on("Mime with")
        await player.click_on("right lane")  # Bea's.
        assert "Choose one of the lit lanes" in player.text
        await player.click(*player.screen.canvas.spots[LANE_SUBJECTS[2]].offset)
        assert game.pile(ANA, "right") == "mime"


@in_app
async def test_the_golden_rule_is_in_the_menu():
    game = Position(side(left="2|2", tapped="left", hand="mime"))
    async with playing(table_at(game.controller)) as player:
        await player.press("q")
        await player.click_on("Golden rule")
        await player.click_on("Yes")
        await player.click_on("Plain 2|2")
        await player.press("1", "1", "1")
        assert game.offers("attack:left")


@in_app
async def test_a_drafted_pack_is_seen_only_by_its_picker():
    game = Controller.new(RULES, 12, {"format": "draft"})
    async with playing(table_at(game), (140, 45)) as player:
        rare = max((card.printed for card in game.view(1).pack), key=lambda card: card.rarity == "rare").name.en
        assert "press Space to see your pack" in player.text and rare not in player.words
        await player.press("space")
        assert rare in player.words
        await player.press("enter", "space", "enter")
        assert rare not in player.words


@in_app
async def test_sealed_packs_are_opened_on_screen_and_a_bot_keeps_nobody_waiting():
    game = Controller.new(RULES, 1, {"format": "sealed", "packs": 1, "first": "player-1"})
    async with playing(table_at(game, ["human", "greedy"], Settings(motion=False))) as player:
        await player.press("space")
        await player.click_on("10 cards!")
        canvas = player.screen.canvas
        shown = [card for card in game.view(1).pack if card.id in canvas.spots.keys() - canvas.out_of_view]
        assert "★★" in player.text and f"▼ {10 - len(shown)} more" in player.text
        await player.press("1")
        assert "Here is your deck" in player.text and "★★" in player.text
        await player.press("1")
        assert "2 actions" in player.text
