"""A game counts once, for the people who played it."""

import shutil
from collections import Counter

from tabletop import api
from tabletop.engine.state import Outcome
from tabletop.engine.text import player, text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.players import known_players, rename_player
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.lesson import Lesson
from tabletop.table.replay import Replay
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.corpus.opening import corpora
from tests.records.games import conceded, contents, standings, table

ANA_WON = {"Ana": (1, 0, 0), "Bea": (0, 0, 1)}
BEA_WON = {"Ana": (0, 0, 1), "Bea": (1, 0, 0)}


def resumed(path, settings=None):
    return Table.resume(path, settings or Settings(), Home.local())


def last_line(played):
    sitting = Sitting(played)
    return Translator("en", sitting.names("en"))(sitting.scene().ending.lines[-1])


def test_an_ending_that_is_undone_gives_way_to_the_next():
    played = conceded(1)
    assert standings() == ANA_WON
    played.undo(played.plan_undo(1))
    played.move(0, "concede")
    assert standings() == BEA_WON


def test_a_game_that_is_resumed_copied_saved_by_a_script_or_deleted_counts_once():
    path = conceded(1).autosave.path
    resumed(path).leave()
    shutil.copy(path, path.with_name("copy.jsonl"))
    api.load(path).save(path.with_name("scripted.jsonl"))
    assert standings() == ANA_WON
    shutil.rmtree(path.parent)
    assert standings() == ANA_WON


def test_of_two_apps_with_the_same_save_the_first_to_finish_counts():
    path = table().autosave.path
    first, second = resumed(path), resumed(path)
    first.move(1, "concede")
    second.move(0, "concede")
    assert second.autosave.path != path and standings() == ANA_WON


def test_a_game_played_on_from_a_replay_is_not_counted_even_in_a_new_book():
    replay = Replay.of(conceded(1).autosave.path, Settings(), Home.local())
    replay.branch()
    (branch := replay.successor.table).leave()
    resumed(branch.autosave.path).move(0, "concede")
    assert standings() == ANA_WON
    Home.local().book.unlink()
    assert standings() == ANA_WON


def test_a_single_game_that_goes_on_as_a_match_is_one_game_with_the_match_s_result():
    played = table()
    while played.decision is not None:
        played.choose(played.rules.advise(played.controller.view(1 << played.asked), played.decision).id)
    (winner,), first = played.controller.outcome.winners, standings()
    played.begin_sequel()
    assert standings() == first == (ANA_WON, BEA_WON)[winner]
    while played.decision is not None:
        if "concede" in (motion.id for motion in played.controller.motions(winner)):
            played.move(winner, "concede")
        else:
            played.choose(played.decision.options[0].id)
    assert standings() == (BEA_WON, ANA_WON)[winner]


def test_games_of_bots_alone_and_lessons_are_not_counted():
    conceded(0, "greedy novice")
    Lesson.of("duelo", Settings(names=["Ana"]), Home.local()).table.move(0, "concede")
    assert contents().games == []


def test_a_hint_marks_a_game_even_if_the_move_is_undone():
    played = table()
    played.choose(played.decision.options[0].id)
    played.announce(text("app.log.hint", player=player(0)))
    played.undo(played.plan_undo(played.controller.history.entries[0].seat))
    played.move(0, "concede")
    conceded(0)
    assert [(game.hinted, game.corrected) for game in contents().games] == [(True, False), (False, False)]


def test_a_correction_by_hand_marks_a_game_and_a_refused_one_does_not():
    for answer in ("agree", "object"):
        played = table(game="awardnt")
        played.move(0, "golden-rule")
        for choice in ("give-action", answer):
            played.choose(next(option.id for option in played.decision.options if option.id.startswith(choice)))
        played.move(0, "concede")
    assert [game.corrected for game in contents().games] == [True, False]


def test_rise_for_three_has_one_winner_and_each_deck_its_result():
    played = table("Ana Bea Cris", "rise", decks="Powder Yard,undercroft,sugarworks")
    played.move(0, "concede")
    assert contents().games == []
    played.move(2, "concede")
    sides = [(side.deck, side.result) for side in contents().games[0].sides]
    assert sides == [("powder-yard", "loss"), ("undercroft", "win"), ("sugarworks", "loss")]
    assert last_line(played) == "Head to head: Ana 0, Bea 1, Cris 0."


def test_champions_keeps_the_scenario_the_mode_and_the_heroes():
    played = conceded(0, "Ana Bea", "champions", villain="klaw", mode="expert", heroic=2)
    (game,) = contents().games
    assert (game.scenario, game.mode, game.heroic, game.difficulty) == ("klaw", "expert", 2, 3)
    assert [(side.hero[:5], side.result) for side in game.sides] == [("01001", "loss"), ("01010", "loss")]
    assert last_line(played) == "Together: 0 won of 1."


def test_the_ending_has_this_game_s_score_the_overall_one_and_a_streak():
    conceded(1, "Bea Ana", "awardnt")
    conceded(0)
    conceded(1)
    conceded(1, "Ana greedy")
    assert last_line(conceded(0, "bea ANA")) == "Head to head: bea v ANA, 1–2 · overall 2–2 · 2 in a row for ANA."


def test_release_1_s_finished_games_are_taken_in_once_with_their_results():
    corpus, home, expected = corpora()[0], Home.local(), Counter()
    home.saves.mkdir(parents=True)
    for name in ("duelo-finished-killed-3", "duelo-finished-left-1", "awardnt-finished-left-2", "rise-finished-left-4"):
        source = corpus.folder / "saves" / f"{name}.jsonl"
        shutil.copy(source, home.saves)
        (home.saves / f"{name}-edited.jsonl").write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
        expected["won" if 0 in corpus.expected["saves"][source.name]["turn"]["winners"] else "lost"] += 1
    (home.saves / "broken.jsonl").write_text('{"type":"end"}\n')
    before = {path: path.read_bytes() for path in home.saves.iterdir()}
    assert standings()["Íñigo"] == (expected["won"], 0, expected["lost"]) and len(contents().games) == 4
    assert before == {path: path.read_bytes() for path in home.saves.iterdir()}

    again = resumed(home.saves / "duelo-finished-left-1.jsonl")
    again.announce(text("app.log.hint", player=player(0)))  # Which writes it anew, in today's format.
    assert len(contents().games) == 4


def test_a_renamed_player_keeps_their_unfinished_games_and_frees_their_name():
    home, settings = Home.local(), Settings(names=["Ana", "Bea"])
    conceded(1)
    unfinished = table().autosave.path
    rename_player(home, settings, "Ana", "Anabel")
    conceded(0)
    going_on = resumed(unfinished)
    assert going_on.seats[0].name == settings.names[0] == "Anabel"
    going_on.move(1, "concede")
    assert standings() == {"Anabel": (2, 0, 0), "Ana": (0, 0, 1), "Bea": (1, 0, 2)}


def test_the_nameless_are_counted_and_can_be_named_or_merged_later():
    home, settings = Home.local(), Settings()
    conceded(0, "greedy -")
    conceded(1, "- -")
    conceded(1)
    assert standings()["Player 1"] == (2, 0, 0) and known_players(home, settings) == ["Ana", "Bea"]
    rename_player(home, settings, "Player 1", "Ana")
    rename_player(home, settings, "Player 2", "Ana")  # So one game was against herself.
    assert standings() == {"Ana": (2, 0, 0), "Bea": (0, 0, 1)} and settings.names[0] == "Ana"


def test_a_removed_player_stays_removed_and_their_rivals_keep_their_results():
    home, settings = Home.local(), Settings(names=["Ana", "Bea"], colours={"Bea": "pink"})
    conceded(1)
    unfinished = table().autosave.path
    rename_player(home, settings, "Bea", None)
    resumed(unfinished).move(1, "concede")
    assert standings() == {"Ana": (2, 0, 0)} and known_players(home, settings) == ["Ana"]


def test_stops_habits_and_a_colour_go_with_a_name():
    settings = Settings()
    first = Sitting(table(settings=settings))
    first.welcome()
    first.set_stop(1, "their-draw", True)
    first.table.deputy.set_habit(1, "a card", False)
    rename_player(Home.local(), settings, "Bea", "Beatriz")
    swapped = Sitting(table("Beatriz Ana", settings=settings))
    assert [swapped.stops(seat)["their-draw"] for seat in (0, 1)] == [True, False]
    assert [swapped.table.deputy.habits(seat) for seat in (0, 1)] == [{"a card": False}, {}]
    assert (first.colours[0], swapped.colours) == ("blue", ["orange", "blue"])
    assert Sitting(table("greedy Ana", settings=settings)).colours == ["orange", "blue"]


def test_release_1_s_stops_go_with_whoever_sat_at_their_seat(home):
    home.mkdir()
    (home / "settings.toml").write_text('names = ["Ana", "Bea"]\n[stops.duelo.1]\ntheir-draw = true\n')
    assert SettingsFile().settings.stops_of("duelo", 0, "Bea") == {"their-draw": True}


def test_a_draw_is_between_those_who_were_still_in_the_game():
    played = table("Ana Bea Cris", "rise", decks="powder-yard,undercroft,sugarworks")
    played.move(0, "concede")
    played.choose(played.decision.options[-1].id)
    played.controller.state.outcome = Outcome(winners=(), reason=text("app.end.draw"), draw=True)
    played.leave()
    assert standings() == {"Ana": (0, 0, 1), "Bea": (0, 1, 0), "Cris": (0, 1, 0)}
