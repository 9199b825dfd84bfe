"""Two friends at the app."""

from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.series import Kind
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.ledgers.saves import saves
from tabletop.table.lesson import Lesson
from tabletop.table.series.organiser import Organiser
from tests.records.games import conceded, enter, report, seats, standings, table
from tests.ui.driving import in_app, playing


@in_app
async def test_names_are_typed_once_and_bring_their_score_and_their_decks():
    async with playing() as player:
        await player.click_on("Rise")
        player.screen.query_one("#name-0").focus()
        await player.press(*"Ana", "enter", "down", "right", "down", "down", *"ana", "enter")
        assert "Ana is already at this table" in player.text
        await player.press(*["backspace"] * 3, *"[b]", "enter")
        decks = list(player.screen.decks)
        await player.click_on("Start the game")
        player.screen.sitting.table.move(1, "concede")
        await player.settle()
        assert "Head to head: Ana v [b], 1–0." in player.words

        await player.press("m")
        await player.click_on("Rise")
        assert "Head to head: Ana v [b], 1–0." in player.text
        await player.click_on("[b] ›")
        await player.click_on("No name")
        assert "Head to head" not in player.text
        await player.click_on("Ana ›")
        await player.press("[", "enter")
        player.screen.query_one("#name-1").focus()
        await player.press("right")
        assert "Head to head: [b] v Ana, 0–1." in player.text and player.screen.decks == decks[::-1]


@in_app
async def test_a_name_that_is_taken_from_a_bots_seat_does_not_stay_there_too():
    async with playing() as player:
        settings = player.app.settings
        settings.names, settings.seats["duelo"] = ["Ana", "Bea"], ["human", "novice"]
        await player.press("enter")
        player.screen.query_one("#name-0").focus()
        await player.press("right")
        await player.click_on("Start the game")
        assert settings.names == ["Bea", "Ana"]


@in_app
async def test_the_records_are_searched_and_players_managed_by_mouse_and_keys():
    conceded(1)
    doomed = conceded(0, "Ana Íñigo").autosave.path
    enter(report("Anna Bea", "WL"))
    async with playing(lang="es") as player:
        await player.click_on("Historial")
        assert "Ganó Ana" in player.text and "Ganó Íñigo" in player.text
        await player.press(*"inigo")
        assert "Ganó Ana" not in player.text
        await player.click_on("Supr Borrar")
        await player.click_on("Sí, borrarla")
        assert not doomed.exists() and "Aquí no hay nada" in player.text
        await player.press("escape", "right")
        assert "Íñigo – Ana" in player.text
        await player.click_on("Niveles")
        assert "Bot normal" in player.text and "┤" in player.text

        await player.click_on("Jugadores")
        for words in (
            "Anna",
            "Unir con",
            " Ana" + " " * 50,
            "Sí, unirlos",
            "Bea",
            "Elegir un color",
            "Rosa",
            "Íñigo",
            "Eliminar",
        ):
            await player.click_on(words)
        await player.press("down", "enter")
        await player.click_on("Bea")
        await player.press("enter", *"Eva", "enter")
        assert standings() == {"Ana": (2, 0, 1), "Eva": (0, 0, 2)}
        assert SettingsFile().settings.colours == {"Eva": "pink"}
        await player.press("right")
        await player.click_on("Ana, Eva")
        assert player.screen.sitting.names("es") == ["Ana", "Eva"]


@in_app
async def test_a_damaged_book_hides_no_replay_and_can_be_begun_again():
    conceded(1)
    Home.local().book.write_text("scribbles " * 20)
    async with playing() as player:
        await player.click_on("Records")
        assert "Ana, Bea" in player.text
        await player.press("right")
        assert "it is damaged" in player.words
        await player.press("enter", "down", "enter")
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert "1–0" in player.text and Home.local().book.with_suffix(".sqlite.bak").read_text().startswith("scrib")


def test_continue_lists_a_series_in_place_of_its_game_and_reads_a_score_when_asked():
    home, say = Home.local(), Translator("en")
    Organiser.new(Kind.BEST_OF, 3, "awardnt", {}, ["one-big-beard"] * 2, seats("Eva Fran"), Settings(), home).opening()
    table()
    conceded(0)
    (home.data / "series" / "empty.json").touch()
    lines = {line.file.name[:5]: line for line in saves(home, finished=False).lines}
    assert sorted(lines) == ["best-", "duelo", "empty"] and "Best of 3" in say(lines["best-"].cells[2])
    lines["duelo"].read("en")
    assert "20 for Ana" in say(lines["duelo"].cells[2]) and "it is empty" in say(lines["empty"].sentences[0])
    assert say(lines["best-"].sentences[1]) == "Game 1 · first to 2: Eva 0-0 Fran."
    lines["best-"].delete()
    assert sorted(line.file.name[:5] for line in saves(home, finished=False).lines) == ["duelo", "empty"]


def finish(lesson):
    while len(lesson.steps) > 1 or lesson.plays_itself:
        if lesson.plays_itself:
            lesson.play_on()
        elif (scene := lesson.scene()).advised is not None:
            lesson.choose(scene.advised)
        else:
            scene.controls[0].do()


@in_app
async def test_a_lesson_is_ticked_and_ends_with_the_offer_of_a_real_game():
    async with playing() as player:
        await player.click_on("Lessons")
        assert "✓" not in player.text
        await player.click_on("Awardn't")
        finish(player.screen.sitting)
        await player.settle()
        assert SettingsFile().settings.lessons == ["awardnt"]
        await player.click_on("Play the beginner bot")
        assert [seat.kind for seat in player.screen.sitting.table.seats] == ["human", "novice"]
        assert player.screen.sitting.autosaves
        player.app.go_to_menu()
        await player.settle()
        await player.click_on("Lessons")
        assert [line.split()[0] for line in player.lines if "✓" in line] == ["Awardn't"]


def test_the_real_game_after_the_lesson_of_a_team_s_game_is_played_alone():
    lesson = Lesson.of("champions", Settings(names=["Ana"]), Home.local())
    lesson.rematch(Home.local())
    assert list(lesson.successor.table.seats) == seats("Ana")
