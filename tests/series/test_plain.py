"""Series in plain mode, with a quit in the middle."""

import re

from tabletop.storage.settings import SettingsFile

CONCEDE = ["menu", "2", "yes"]
"""The first seat concedes."""


def test_a_best_of_is_begun_from_the_command_line_left_and_resumed(run):
    status, out, _ = run("play", "supremacy", "--best-of", "3", "--plain", typed=CONCEDE)
    assert status == 0 and "Best of 3: Player 1 0-1 Player 2." in out and "The series is saved in" in out
    _, out, _ = run("resume", "--plain", "--lang", "es", typed=["1", "menu", "2", "sí", "dejarlo"])
    assert "¡Jugador 2 gana la serie! Jugador 1 0-2 Jugador 2." in out and "guardada" not in out
    assert run("resume", "--plain")[0] == 2
    assert "cannot be played that way" in run("play", "champions", "--best-of", "3", "--plain")[2]
    assert "use one of: 1, 3, 5" in run("play", "rise", "--best-of", "4", "--plain")[2]


def test_the_loser_picks_a_nights_next_game(run):
    set_up = ["game night", "night", "duelo", "2", "person", "Ana", "person", "ana", "Bea", "start"]
    _, out, _ = run("--plain", typed=[*set_up, *CONCEDE, "awardnt", "start", "menu", "concede bea", "yes", "leave"])
    assert "Game 2 of 2 · Ana picks" in out and "It ends all square. Ana 1-1 Bea." in out


def test_known_players_are_offered_with_their_last_decks_and_quit_is_nobodys_name(run):
    file = SettingsFile()
    file.settings.colours, file.settings.decks = {"Ana": "blue"}, {"rise": {"@ana": "belvedere"}}
    file.save()
    set_up = ["game night", "best", "rise", "2", "3", "person"]
    _, out, _ = run("--plain", typed=[*set_up, "ana", "beginner"])
    assert "played here: Ana." in out and "Ana's deck: Belvedere" in out and "Beginner bot's deck" in out
    assert "Player 2" not in run("--plain", typed=[*set_up, "quit"])[1]


def test_a_league_deck_is_changed_a_swap_at_a_time_and_bots_play_by_themselves(run):
    set_up = ["game night", "league", "3", "person", "Ana", "random", "random", "start"]
    typed = [*set_up, "1", "swap", "1", "1", "play this", *CONCEDE, "1", "play this", *CONCEDE, "1"]
    _, out, _ = run("--plain", typed=typed)
    before, after, kept = re.findall(r"Your deck: .*", out)
    assert before != after == kept and out.count("You open a pack:") == 4
    assert "3. Ana: 0 points. Won 0, drawn 0, lost 2." in out and "wins the league!" in out


def test_a_sealed_deck_is_read_out_kept_and_played_again(run):
    options = ["--seats", "human,random", "--set", "format=sealed", "--set", "packs=1"]
    _, out, _ = run("play", "awardnt", "--plain", *options, typed=["1", "1", "keep", "1", *CONCEDE, "same"])
    assert out.count("Here is your deck") == 2 and "“Player 1's sealed deck” is now among your decks." in out
    assert out.count("Turn 1") > 1 and out.count("You have a pack to open") == 1
    assert len(out.partition("Player 1 holds:")[2].partition("Here is your deck")[0].splitlines()) == 12
