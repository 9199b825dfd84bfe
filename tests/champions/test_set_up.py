"""Modular sets, heroic levels, what is left to chance, and the player's collection."""

import json

import pytest

import tabletop
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import read_options
from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.printed.packs import MODULARS, PACKS
from tabletop.games.champions.terms import Stage
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place, Plan
from tabletop.storage.decks.library import Library, Shelved, kit_for
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.opening import new_game
from tabletop.table.table import Table
from tabletop.ui.canvas import wrap
from tabletop.ui.screens.decks.builder import BuilderScreen
from tests.champions.positions import Fight, started
from tests.scenario import Strict
from tests.ui.driving import in_app, playing

CORE = PACKS["core"]
BY_CHANCE = {"decks": ["random"] * 4, "villain": "random", "modular": "random"}


def modulars(state):
    return {PRINTED[card.face].set for card in state.cards} & set(MODULARS)


def heroes(state):
    return [state.identity(seat).printed.set for seat in range(len(state.players))]


def drawn(state):
    return heroes(state), state.scenario, modulars(state)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("Bomb-Scare", "bomb-scare"),
        (["under-attack"], "under-attack"),
        ("bomb-scare,bomb-scare", "bomb-scare"),
        ("bomb-scare, under-attack", ["bomb-scare", "under-attack"]),
        (("suggested", "random", "random"), ["suggested", "random", "random"]),
    ],
)
def test_one_modular_set_is_stored_as_a_word_and_several_as_a_list(given, stored, tmp_path):
    tabletop.new_game("champions", 1, options={"modular": given}).save(path := tmp_path / "game")
    assert json.loads(path.read_text().partition("\n")[0])["options"]["modular"] == stored
    tabletop.load(path)


@pytest.mark.parametrize("given", ["", [], "bomb-scare,bomb", [["bomb-scare"]]])
def test_a_modular_set_that_there_is_not_is_refused(given):
    with pytest.raises(BadSetup, match="is not a value for modular"):
        read_options(RULES.options, {"modular": given})


def test_mc_3_every_modular_set_joins_the_deck_once():
    assert modulars(started(modular="suggested,doomsday-chair")) == {"bomb-scare", "doomsday-chair"}
    assert len(started(modular="suggested,bomb-scare").cards) == len(started().cards)
    assert modulars(started(modular=["suggested", *["random"] * 6], collection="core")) == set(CORE.modulars)


def test_an_option_that_does_not_apply_is_ignored():
    assert modulars(started(villain="wrecking-crew", modular="bomb-scare,random")) == set()
    games = [started(seed=seed, villain="random", crew="extreme", collection="twc") for seed in range(12)]
    assert {state.mode for state in games if state.scenario == "wrecking-crew"} == {"standard"}


@pytest.mark.parametrize(("level", "each"), [(0, 1), (1, 2), (3, 4)])
def test_each_heroic_level_deals_everyone_one_more_card(level, each):
    game = Fight("captain-marvel", "iron-man", heroic=level).encounters(*["Hydra Mercenary"] * 9).begin(Stage.DEAL)
    assert len(game.all("Hydra Mercenary")) == 2 * each


def test_the_seed_decides_what_is_left_to_chance_and_no_two_heroes_match():
    options = BY_CHANCE | {"decks": ["random", "iron-man", "random", "random"], "collection": "core"}
    games = [drawn(started(seed=seed, **options)) for seed in range(25)]
    assert games[7] == drawn(started(seed=7, **options))
    assert all(len(set(seated)) == 4 and seated[1] == "iron-man" for seated, _, _ in games)
    assert {hero for seated, _, _ in games for hero in seated} == set(CORE.heroes)
    assert {scenario for _, scenario, _ in games} == set(CORE.scenarios)
    assert {name for _, _, (name,) in games} == set(CORE.modulars)


def test_a_random_game_resumes_as_it_was_and_its_rematch_draws_again_from_the_collection():
    home = Home.local()
    sitting = new_game("champions", BY_CHANCE, [], Settings(packs={"champions": ["core", "gone"]}), home, seed=1)
    first = sitting.table.controller
    (name,) = modulars(first.state)
    sitting.choose(first.decision.options[0])
    resumed = Table.resume(sitting.table.autosave.path, Settings(), home).controller
    assert drawn(resumed.state) == drawn(first.state) and name in CORE.modulars
    sitting.rematch(home)
    again = sitting.successor.table.controller
    assert drawn(again.state) != drawn(first.state) and again.history.options["collection"] == "core"


def test_the_log_names_the_modular_sets_and_the_heroic_level():
    game = tabletop.new_game("champions", 1, options={"modular": "bomb-scare,under-attack", "heroic": 2})
    assert "The modular sets are Bomb Scare and Under Attack." in game.log(None)
    assert "Heroic level 2: everyone is dealt 2 more encounter cards a round." in game.log(None)


def test_a_random_hero_at_a_shared_table_gives_way_to_whoever_joins_later(tmp_path):
    options = read_options(RULES.options, {"decks": ["-"] * 3, "collection": "core"})
    ana, bea = (Place(seat=Seat(name=name), guest=name, deck={}) for name in ("ana", "bea"))
    plan = Plan(game="champions", options=options, host="ana", places=[ana, Place(), Place()])
    Hall(tmp_path, Limits()).open(plan).take_seat(bea)
    (room,) = Hall(tmp_path, Limits()).rooms
    room.take_seat(Place(seat=Seat(), guest="cris", deck=dict(COLLECTION.ready["she-hulk"].cards)))
    seated = heroes(room.table.controller.state)
    assert len(set(seated)) == 3 and seated[2] == "she-hulk"


def test_a_players_deck_called_random_is_still_theirs():
    library, deck = Library(Home.local(), COLLECTION), COLLECTION.ready["iron-man"]
    library.save(Shelved(Deck(verbatim("Random"), deck.cards), ""), Translator("en"))
    assert kit_for(RULES, {"decks": ["random"]}, Home.local()).decks[0].cards == deck.cards


@in_app
async def test_modular_sets_are_ticked_and_a_hero_is_picked_from_a_list():
    async with playing() as player:
        await player.click_on("Marvel Champions")
        await player.click_on("Modular set")
        await player.press("space", "down", "right", "enter", *"und", "enter", "escape")
        assert "‹ Masters of Evil + Under Attack ›" in player.text
        await player.click_on("Deck")
        await player.click_on("Iron Man")
        await player.click_on("Start the game")
        state = player.screen.sitting.table.controller.state
        assert drawn(state) == (["iron-man", "captain-marvel"], "rhino", {"masters-of-evil", "under-attack"})


@in_app
async def test_every_list_shows_all_its_names_at_once_and_says_what_each_is():
    async with playing(lang="es") as player:
        await player.click_on("Marvel Champions")
        for row in ("deck-0", "villain", "modular", "collection"):
            player.screen.query_one(f"#{row}").focus()
            await player.press("enter")
            finder, shown = player.screen, player.text
            assert [cell.words for cell in finder.cells if cell.words not in shown] == []
            for index, entry in enumerate(finder.entries):
                finder.point_at(index)
                help = finder.query_one(".help").message
                assert all(len(wrap(Strict(lang)(help), 76)) <= 3 for lang in ("en", "es")), entry.key
            await player.press("escape")


@in_app
async def test_a_name_that_is_typed_finds_its_hero_villain_or_set_from_any_row():
    async with playing(lang="es") as player:
        await player.click_on("Marvel Champions")
        setup = player.screen
        await player.press(*"ka", "enter", *"haw", "down", "enter", *"fa", "enter", *"zz")
        assert "no hay nada con ese nombre" in player.text
        await player.press("enter", "escape", "escape")
        chosen = [setup.options[key] for key in ("decks", "villain", "modular")]
        assert chosen == [["spider-man", "hawkeye"], "kang", "kree-fanatic"] and setup.focused.id == "start"
        setup.query_one("#villain").focus()
        await player.press(*"due")  # The pack's name.
        assert "Negocios arriesgados" in player.text and "Ultrón" not in player.text
        await player.press("right", "enter")
        assert setup.options["villain"] == "mutagen-formula" and "un ejército de esbirros" in player.text
        setup.query_one("#collection").focus()
        await player.press("enter", *"desm", "enter", *"th", "enter", "escape")
        assert SettingsFile().settings.packs == {"champions": ["core", "thor"]}


@in_app
async def test_typing_finds_a_deck_on_the_shelf():
    async with playing() as player:
        await player.click_on("Decks")
        await player.press("left", *"sc", "enter")
        assert player.screen.heading == COLLECTION.ready["scarlet-witch"].name


@in_app
async def test_my_collection_is_remembered_and_limits_what_set_up_and_the_builder_offer():
    async with playing() as player:
        player.app.settings.options["champions"] = {
            "decks": ["thor", "ms-marvel"],
            "villain": "risky-business",
            "modular": ["power-drain", "under-attack"],
        }
        await player.click_on("Marvel Champions")
        await player.press("up", "up", "up", "up")
        await player.click_on("My collection")
        for pack in ("The Green Goblin", "Thor"):
            await player.click_on(f"] {pack}")
        await player.press("escape")
        assert SettingsFile().settings.packs == {"champions": [pack for pack in PACKS if pack not in ("gob", "thor")]}
        options = player.screen.options
        assert (options["decks"], options["villain"], options["modular"]) == (
            ["spider-man", "ms-marvel"],
            "rhino",
            "under-attack",
        )
        await player.click_on("Villain")
        assert "Ultron" in player.text and "Risky Business" not in player.text

        library = Library(Home.local(), COLLECTION)
        offered = BuilderScreen(library, Shelved(Deck(verbatim("Mine"), {"06002": 1}), ""), {}).listings
        assert {"01001a", "05001a", "06002"} <= offered.keys() and "06001a" not in offered
