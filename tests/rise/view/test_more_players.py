"""The table and the screen with three and four players."""

import pytest

from tabletop.engine.translator import Translator
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.rise.table import ANA, BEA, CRIS, DANI, position, side
from tests.rise.view.test_screen import seated
from tests.ui.driving import in_app, playing, table_at

SIDES = (
    ("porter swift", "mother-moth doctor-leech"),
    ("razor-ghoul gravedigger parrot", "praline old-anise"),
    ("night-nurse bell-ringer", "the-warden picklock"),
    ("ivy bone-butler dynamo", "doctor-leech mother-moth"),
)


def crowded():
    return position(*(side(field, "flare", summoners=pair) for field, pair in SIDES))


@pytest.mark.parametrize(("size", "lang"), [((80, 24), "es"), ((140, 45), "en")])
@in_app
async def test_every_summoner_and_card_of_four_players_is_named_in_full(size, lang):
    game = crowded()
    table = Table(game.controller, [Seat(), *[Seat(kind="greedy")] * 3], Settings(), None)
    async with playing(table, size, lang) as player:
        view, lines, spots = game.view(), player.lines, player.screen.canvas.spots
        for card in (*view.summoners.values(), *view.constants.values()):
            x, y, width, _ = spots[card.id]
            assert Translator(lang)(card.name) in lines[y][x : x + width]
        assert sorted(range(4), key=lambda seat: spots[f"stock:{seat}"].y) == [BEA, CRIS, DANI, ANA]


@in_app
async def test_an_attack_is_split_with_the_keys_and_listed_beside_each_defender():
    game = crowded().do("pass").pass_while("window")
    async with playing(seated(game)) as player:
        screen = player.screen
        for face in ("swift", "praline", "porter", "picklock"):
            screen.point_at(game.id(face))
            await player.press("enter")
        spots, attack = screen.canvas.spots, {face: CARDS[face].attack for face in ("swift", "porter")}
        assert player.lines[spots[game.id("parrot")].y + 1].rstrip().endswith(f"▲{attack['swift']}")
        assert player.lines[spots[game.id("night-nurse")].y + 1].rstrip().endswith(f"▲{attack['porter']}")
        assert [attack.defender for attack in game.view().attacks] == [CRIS, BEA]


@in_app
async def test_each_of_three_sees_only_their_own_hand_and_one_who_has_left_takes_a_row():
    hands = ("ivy", "parrot", "soot-drake")
    game = position(*(side(hand=face) for face in hands))
    async with playing(table_at(game.controller)) as player:

        def shown():
            return [face for face in hands if CARDS[face].name.en in player.text]

        for face in hands:
            assert shown() == []
            await player.press("space")
            assert shown() == [face]
            await player.press(*(["p"] if face == "ivy" else ["2", "p"]))
        player.screen.act(lambda: player.screen.sitting.table.move(BEA, "concede"))
        await player.settle()
        assert "Bea is out of the game (conceded)." in player.words
        await player.press("escape")
        assert "† Bea has left the game." in player.text


def test_the_hold_key_reaches_each_person_who_is_still_in():
    table = table_at(position(side(hand="porter"), side(), side(), side()).controller)
    table.move(CRIS, "concede")
    sitting = Sitting(table)
    for seat in (BEA, DANI):
        assert sitting.seat_to_hold == seat
        sitting.hold(seat)


def test_an_undo_needs_the_consent_of_one_who_has_left_only_if_it_brings_them_back():
    game = position(side(hand="level", ether=3), side(), side())
    table = table_at(game.do("level", "raise").controller)
    table.move(CRIS, "concede")
    assert table.plan_undo(ANA).consent_of == (BEA, CRIS)
    table.choose("ether-draw")
    assert table.plan_undo(ANA).consent_of == (BEA,)
