"""Every card can be read, also on a crowded board, and the cursor starts on the sensible move."""

import re

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.translator import LANGUAGES, catalogue
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import DECK_KINDS, PRINTED, Kind
from tabletop.ui.screens.champions.faces import gist_of, printed_face
from tabletop.ui.screens.champions.typesetting import Detail, typeset, width_for
from tests.champions.positions import Fight, pair, solo
from tests.ui.driving import in_app, playing, table_at

SMALL, LARGE = (80, 24), (140, 45)


def on_card(player, id):
    """The words within a card's place."""
    spot = player.screen.canvas.spots[id]
    rows = (line[spot.x + 1 : spot.right - 1] for line in player.lines[spot.y : spot.bottom])
    return " ".join(" ".join(rows).split())


def under_cursor(player):
    return player.screen.scene.view.card(player.screen.cursor).printed.name.en


def swarm():
    game = Fight("captain-marvel", "iron-man", "she-hulk", "black-panther", villain="ultron")
    game.having("Ultron Drones", "Drone Factory", "Under Attack", "Upgraded Drones", "Hawkeye", "Helicarrier")
    for seat in range(4):
        game.having("Drone", "Drone", "Advanced Ultron Drone" if seat % 2 else "Drone", seat=seat)
    return game.holding("Photonic Blast", "Lead from the Front", "Nick Fury", "Alpha Flight Station", "Energy")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_has_a_width_at_which_its_name_is_whole(lang):
    for key, card in PRINTED.items():
        face = printed_face(key, lang, in_play=card.kind not in DECK_KINDS, ascii=False)
        width = width_for(face, 2, Detail.FIGURES)
        assert " ".join(typeset(face, width, 2).name).startswith(getattr(card.name, lang))


def test_every_card_of_a_deck_that_has_text_has_a_gist_and_every_gist_a_card():
    assert [
        key for key, card in PRINTED.items() if card.kind in DECK_KINDS and card.text and not gist_of(key, "en")
    ] == []
    gists = {id.rpartition(".")[2] for id in catalogue("champions", "en") if ".gist." in id}
    assert gists <= {*PRINTED, *(key[:5] for key in PRINTED)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_gist_in_a_hand_is_short_and_says_what_its_number_takes_away(lang):
    bare_number = re.compile(r"(thwart|quita) \d|-\d|[−+]\d (threat|de amenaza)|(costs?|cuestan?) −", re.IGNORECASE)
    gists = [gist_of(key, lang) for key, card in PRINTED.items() if card.kind in DECK_KINDS]
    assert [gist for gist in gists if len(gist) > 30 or bare_number.search(gist)] == []


@pytest.mark.parametrize(("size", "lang"), [(SMALL, "en"), (SMALL, "es"), (LARGE, "es")])
@in_app
async def test_twelve_minions_of_four_players_are_all_in_view_with_their_players_names(size, lang):
    game = swarm().turn()
    async with playing(table_at(game.controller), size, lang) as player:
        canvas, counted = player.screen.canvas, 0
        assert not canvas.out_of_view
        for minion in (piece for piece in game.state.all((Kind.MINION,)) if piece.id in canvas.spots):
            words, spot = on_card(player, minion.id), canvas.spots[minion.id]
            assert getattr(minion.printed.name, lang) in words
            counted += int(words.partition("×")[2][:1] or 1)
            before = player.lines[spot.y][: spot.right]
            assert max(range(4), key=lambda seat: before.rfind(player.screen.names[seat])) == minion.seat
        assert counted == 12


@in_app
async def test_a_stack_is_one_stop_for_tab_and_a_hurt_twin_stands_apart():
    game = solo("ultron").having("Upgraded Drones", "Drone", "Drone", "Drone")
    game.put("Drone", damage=1)
    async with playing(table_at(game.turn("Captain Marvel").controller)) as player:
        assert "Drone ×3" in player.text
        assert len(player.screen.choosable()) == len(["Ultron", "three Drones", "the hurt Drone", "Back"])


@in_app
async def test_a_large_screen_shows_two_players_tables_and_hands_and_the_emblems():
    game = pair().having("Aunt May").holding("Uppercut").having("Tigra", seat=1).holding("Haymaker", seat=1).turn()
    async with playing(table_at(game.controller), LARGE) as player:
        assert all(name in player.text for name in ("Aunt May", "Uppercut", "Tigra", "Haymaker"))
        assert "▜" in on_card(player, game.villain.id) and "▚" in on_card(player, game.state.players[0].hand[0])


@in_app
async def test_a_third_players_area_takes_the_place_of_the_second():
    game = (
        Fight("spider-man", "iron-man", "she-hulk").having("Aunt May").having("Tigra", seat=1).having("Shuri", seat=2)
    )
    async with playing(table_at(game.turn().controller), LARGE) as player:
        assert [name in player.text for name in ("Aunt May", "Tigra", "Shuri")] == [True, True, False]
        await player.press("space")
        assert [name in player.text for name in ("Aunt May", "Tigra", "Shuri")] == [True, False, True]


@in_app
async def test_a_hand_says_what_its_cards_do_at_the_smallest_size():
    game = Fight().holding("Swinging Web Kick", "Backflip", "Aunt May", "First Aid", "Mockingbird", "Genius").turn()
    async with playing(table_at(game.controller)) as player:
        bodies = ("8 damage", "Stop all of a hit", "Peter heals 4", "heals 2", "Stuns", "Pays 2 mental")
        for id, body in zip(game.state.players[0].hand, bodies, strict=True):
            assert body in on_card(player, id)


@in_app
async def test_cards_show_consequential_damage_and_the_keywords_that_they_have_gained():
    game = solo().having("Black Cat", "Cosmic Flight", "Concussion Blasters", "Charge").turn()
    async with playing(table_at(game.controller)) as player:
        assert "THW 1• ATK 1 " in on_card(player, game.the("Black Cat").id)
        assert "Aerial" in on_card(player, game.me.id)
        assert all(word in on_card(player, game.villain.id) for word in ("Retaliate 1", "Overkill"))


@in_app
async def test_the_main_scheme_shows_its_chance_of_completing_and_ultron_his_shield():
    game = solo("ultron", stage=3, threat=1).alter_ego().having("Drone").turn()
    async with playing(table_at(game.controller)) as player:
        assert "Completes: 100%" in on_card(player, game.main.id)
        assert "Takes no damage" in on_card(player, game.villain.id)


@in_app
async def test_a_forced_discard_has_a_cursor_which_goes_on_to_the_button():
    table = table_at(Controller.new(RULES, 3, {"decks": ["captain-marvel"], "villain": "klaw"}))
    async with playing(table) as player:
        for option in ("pass", "flip", "pass"):
            while table.plays_itself:
                player.screen.act(player.screen.sitting.play_on)
            player.screen.act(lambda id=option: player.screen.sitting.choose(table.decision.option(id)))
        assert "discard at least 1" in player.words and player.screen.option_at(player.screen.cursor)
        await player.press("enter")
        assert player.screen.cursor == "option:done"


@pytest.mark.parametrize(
    ("game", "defender"),
    [
        (lambda: solo().where("me", damage=10), "Captain Marvel"),
        (lambda: solo().where("me", damage=9).having("Luke Cage"), "Luke Cage"),
    ],
)
@in_app
async def test_a_defence_starts_on_a_defender_when_the_hit_could_be_fatal(game, defender):
    async with playing(table_at(game().encounters("Charge").activate().controller)) as player:
        assert under_cursor(player) == defender


@in_app
async def test_an_attack_starts_on_the_enemy_that_it_defeats():
    game = solo().having("Hydra Bomber").turn("Captain Marvel")
    async with playing(table_at(game.controller)) as player:
        assert under_cursor(player) == "Hydra Bomber"


@in_app
async def test_a_hero_who_cannot_defend_against_a_fatal_hit_starts_on_asking_a_team_mate():
    game = Fight("captain-marvel", "iron-man").where("me", damage=10, exhausted=True).activate()
    async with playing(table_at(game.controller)) as player:
        assert player.screen.cursor == "option:ask:1"
