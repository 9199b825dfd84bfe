"""The builder, by keys and clicks."""

import json
import re
from dataclasses import replace

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.games import collection_of
from tabletop.storage.decks import library as shelves
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.home import Home
from tabletop.ui.screens.decks.builder import BuilderScreen
from tests.server.hosting import Client, eventually, hosting, new_key
from tests.storage.test_other_programs import CORE, SPIDER_MAN
from tests.ui.driving import in_app, playing

NEW = Shelved(Deck(verbatim("Mine"), {}), "")


def library_of(game):
    return Library(Home.local(), collection_of(game))


def stored(library):
    return {shelved.handle: shelved.deck.cards for shelved in library.decks() if shelved.path is not None}


async def building(player, library, shelved=NEW):
    player.app.push_screen(screen := BuilderScreen(library, shelved, {}))
    await player.settle()
    return screen


@in_app
async def test_the_fifty_cards_of_a_ready_deck_take_48_keys():
    """Summoners included, along the rows of cards and back, with a number for each that is wanted."""
    library, wanted = library_of("rise"), collection_of("rise").ready["powder-yard"].cards
    async with playing() as player:
        screen, keys = await building(player, library), []

        def press(*pressed):
            keys.extend(pressed)
            for key in pressed:
                screen.press(key)
            screen.paint()

        press("right", "right", "enter", "down", "left", "left", "enter")
        while places := [
            at for at, key in enumerate(screen.cards.items) if screen.bench.copies(key) < wanted.get(key, 0)
        ]:
            row, column = divmod(screen.cards.at, 3)
            down, across = min((at // 3 - row, abs(at % 3 - column), at % 3 - column) for at in places)[::2]
            press(*["down"] * down, *["right"] * across, *["left"] * -across)
            press(*str(wanted[screen.cards.item]))
        assert len(keys) == 48
        await player.press("escape", "enter")
    assert stored(library) == {"Mine": wanted}


@in_app
async def test_a_deck_is_built_by_keys():
    library = library_of("rise")
    async with playing() as player:
        screen = await building(player, library)
        await player.press("/", "%")
        assert "Only a legal deck can be tested" in player.text
        await player.press(*"fuse i", "9")
        assert "at most 3 copies of Fuse Imp (RI-1)" in player.text and "Creature 3" in player.text
        await player.press(*"level", "1", "6", "-")
        assert screen.bench.deck.cards == {"fuse-imp": 3, "level": 15}
        await player.press("<", "<")
        assert screen.bench.deck.cards == {"fuse-imp": 3}
        await player.press(">", *"wall-w")
        assert (screen.sieve.typed, screen.bench.size) == ("wall-w", 19)

        await player.press("escape", "tab", "space", "down", "space", "right", "right", "right", "f", "f", "enter")
        assert screen.sieve.ticked == {"cost": {"1", "2"}, "keyword": {"Fixed price"}} and "Cost 1,2✓" in player.text
        await player.press("tab", "delete", "*")
        assert "50/50 cards · 2/2 Summoners" in player.text and not screen.standing.problems

        await player.press("/", "space")
        assert "7 in hand · 43 left" in player.text
        await player.press("enter")
        assert "6 in hand · 44 left" in player.text
        await player.press("escape", "right", "right", "right", "home", "delete", "down")
        assert "A deck names two Summoners, and this names 1" in player.text
        await player.press("escape", "up", "enter")
    assert stored(library) == {}


@in_app
async def test_a_deck_is_built_by_the_mouse_in_spanish_and_in_ascii():
    library = library_of("champions")
    async with playing(size=(140, 45), lang="es") as player:
        player.app.settings.ascii = True
        screen = await building(player, library)
        for words in ("Iron Man", "Iron Man", "Aspecto", "] Justicia", "Daredevil", "Daredevil"):
            await player.click_on(words)
        assert (screen.bench.leaders, screen.bench.size, screen.bench.copies("01058")) == (["01029a"], 16, 1)
        await player.click(*screen.surface.canvas.links["more:1"].offset)
        await player.click(*screen.surface.canvas.spots[0].offset, button=3)
        assert screen.bench.size == 16 and "No es legal: 1 problema" in player.text
        for words in ("< Deshacer", "* Completar", "Evento 1"):
            await player.click_on(words)
        assert screen.sieve.ticked == {"aspect": {"Justice"}, "type": {"Event"}}
        await player.click_on("Ver")
        await player.click_on("Supr Sin filtros")
        await player.send(b"\x1b[<65;10;10M" * 3 + b"\x1b[<64;10;10M")  # The wheel: three rows down, and one up.
        assert screen.cards.top == 2 and not screen.sieve.ticked
        assert player.text.isascii() and "40 de 40-50 cartas . Justicia +" in player.text
        await player.click_on("Esc Salir")
        await player.click_on("Guardar y cerrar")
    assert sum(stored(library)["Mine"].values()) == 41


@in_app
async def test_once_an_aspect_is_chosen_the_basic_cards_come_before_the_other_aspects_and_nothing_in_view_moves():
    async with playing() as player:
        screen = await building(player, library_of("champions"))
        await player.press("enter")
        in_view = screen.cards.items[:9]
        await player.press("enter")
        families = dict.fromkeys(screen.bench.profile(key).family for key in screen.cards.items)
        assert screen.cards.items[:9] == in_view and list(families)[:3] == ["aggression", None, "justice"]


@in_app
async def test_every_card_can_be_drawn_and_read_and_own_cards_are_among_them(home):
    for game, card in (("awardnt", 'element = "risa"'), ("rise", 'type = "creature"\ncost = 9')):
        figures = "power = 1\ntoughness = 1" if game == "awardnt" else "attack = 1\ndefence = 1"
        (home / "cards" / game).mkdir(parents=True)
        (home / "cards" / game / "a.toml").write_text(f'[odd]\nname = "[b]猫猫 {"x" * 40}"\n{card}\n{figures}', "utf-8")
    async with playing(lang="es") as player:
        for game in ("awardnt", "rise", "champions"):
            screen = await building(player, library_of(game))
            screen.cards.items = list(screen.listings)
            for _ in range(0, len(screen.listings), 9):
                screen.press("pagedown")
                screen.paint()
                assert not re.search(r"<[a-z]+\.[\w.-]+>", "".join(map("".join, screen.surface.canvas.glyphs)))
            if game != "champions":
                await player.press("tab", "left", "end", "enter", "2")
                assert screen.bench.deck.cards == {"odd": 2} and "[b]猫猫 x" in player.text
            player.app.pop_screen()


@in_app
async def test_a_card_that_we_lack_is_replaced_and_that_can_be_undone():
    library, slots = Library(Home.local(), CORE), {**SPIDER_MAN, "01059": 0, "08011": 1}  # Coulson for Jessica Jones.
    typed = json.dumps(
        {"name": "Spy", "hero_code": "01001a", "slots": {key: n for key, n in slots.items() if n and key != "01001a"}}
    )
    async with playing() as player:
        screen = await building(player, library, library.save(library.read(typed, ""), Translator("en")))
        assert "The nearest that we have: Jessica Jones" in player.words
        await player.press("enter")
        assert "in place of 1x Agent Coulson" in player.text
        await player.press("escape", "delete", "<", "home", "enter", "enter")
        assert "1x Jessica Jones in place of Agent Coulson" in player.text and not screen.standing.problems
        await player.press("escape", "enter")
    assert stored(library) == {"Spy": SPIDER_MAN}


@in_app
async def test_changes_outlive_the_app_beside_the_deck_as_it_was_saved():
    library = library_of("rise")
    saved = library.save(Shelved(Deck(verbatim("Mine"), {"flare": 1}), ""), Translator("en"))
    async with playing() as player:
        await building(player, library, saved)
        await player.press(*"flare", "2", "+")
    assert stored(library) == {"Mine": {"flare": 1}, "Mine (unsaved)": {"flare": 3}}

    async with playing() as player:
        await building(player, library, saved)
        await player.press(*"flare", "0", *"level", "5", "escape", "escape", "enter")
        await building(player, library, library.find("undercroft"))
        await player.press("+", "-", "-", "escape", "enter")
    assert stored(library).keys() == {"Mine", "Mine (unsaved)", "Undercroft 2"} and stored(library)["Mine"] == {
        "level": 5
    }


@in_app
async def test_a_guest_whose_shelf_is_full_is_warned_at_the_first_change(monkeypatch):
    monkeypatch.setattr(shelves, "GUESTS_DECKS", 0)
    async with playing() as player:
        await building(player, Library(replace(Home.local(), quota=10**6), collection_of("rise")))
        await player.press("enter")
        assert "Your changes cannot be kept" in player.words


@in_app
async def test_a_guest_tests_a_deck_while_another_is_served_and_a_dropped_link_loses_nothing(tmp_path):
    async with hosting(tmp_path) as (_, port):
        ana, bea = await Client.connect(port, new_key()), await Client.connect(port)
        await ana.choose("Decks", "Build a new deck", "OK", "* Fill", "% Test")
        await ana.expect("Playing: 0 of 300")
        await (await bea.choose("Settings")).expect("Language")
        await (await (await ana.expect("%)")).choose("Enter Stop")).expect("Stopped")
        await (await (await ana.choose("Esc Back", "< Undo")).expect("Undone")).send("3").expect("3/20 cards")
        ana.connection.abort()
        (file,) = (tmp_path / "server").rglob("my-deck.txt")
        await eventually(lambda: re.findall(r"(?m)^\d+", file.read_text("utf-8")) == ["3"])
