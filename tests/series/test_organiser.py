"""A series' games, and its score through undos, kills and lost saves."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.events import eyes_of
from tabletop.games import rules_of
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.players import rename_player
from tabletop.storage.series import GUESTS_SERIES, SeriesFile, series_files
from tabletop.storage.settings import Settings
from tabletop.table.made_decks import KEEP
from tabletop.table.opening import new_game
from tabletop.table.series import rounds
from tabletop.table.series.opening import new_best_of, resume, resume_latest, unfinished
from tabletop.table.series.organiser import Organiser
from tests.scenario import say
from tests.series.playing import ANA, BEA, CAI, concede, deal, decks_at, open_the_packs, organise, reopened, score

SAMPLE = Path(__file__).parents[1] / "samples" / "series-1.json"


def first_to_move(sitting):
    """Whoever has the first turn, once any mulligans are over."""
    table = sitting.table
    while not table.controller.state.turn:
        table.choose(table.decision.options[0].id)
    return table.controller.state.active


def notices(place):
    return list(map(say, place.take_notices()))


@pytest.mark.parametrize(("game", "seats"), [("duelo", 2), ("awardnt", 2), ("supremacy", 2), ("rise", 2), ("rise", 3)])
def test_the_start_goes_round_whoever_wins(game, seats):
    sitting, starters = new_best_of(5, game, {}, ["human"] * seats, Settings(), Home.local()), []
    while sitting is not None:
        starters.append(first_to_move(sitting))
        for loser in range(1, seats):
            concede(sitting, loser)
        sitting.rematch(None)
        sitting = sitting.take_successor()
    assert starters == [(starters[0] + game) % seats for game in range(3)]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_players_may_say_who_starts_the_first_game(seat):
    organiser = organise("best-of", "awardnt", options={"first": f"player-{seat + 1}"}, decks=["barba", "risa"])
    assert [first_to_move(concede(deal(organiser), BEA)) for _ in range(2)] == [seat, 1 - seat]


def test_an_undo_after_the_ending_takes_the_result_back_even_that_of_the_series():
    organiser = organise("best-of")
    concede(deal(organiser), BEA)
    sitting = concede(deal(organiser), BEA)
    assert say(sitting.scene().ending.lines[-1]) == score(reopened(organiser)) == "Ana wins the series! Ana 2-0 Bea."
    assert unfinished(organiser.home) == []
    sitting.table.undo(sitting.plan_undo())
    assert score(organiser) == score(reopened(organiser)) == "Best of 3: Ana 1-0 Bea."
    concede(sitting, ANA)
    assert score(reopened(organiser)) == "Best of 3: Ana 1-1 Bea."


def test_a_result_is_final_once_the_next_game_is_dealt():
    organiser = organise("best-of")
    first = concede(deal(organiser), BEA)
    deal(organiser)
    again = resume(first.saved_in, Settings(), organiser.home)
    again.table.undo(again.plan_undo())
    again.table.move(0, "concede")
    first.leave()
    assert score(reopened(organiser)) == "Best of 3: Ana 1-0 Bea."


def test_a_drawn_duel_is_played_again_and_never_goes_on_as_a_match():
    organiser = organise("best-of")
    sitting = deal(organiser)
    sitting.table.move(0, "draw")
    sitting.table.choose(sitting.table.decision.options[0].id)
    assert (score(organiser), len(organiser.series.games)) == ("Best of 3: Ana 0-0 Bea.", 1)
    assert concede(sitting, ANA).sequel is None and score(organiser) == "Best of 3: Ana 0-1 Bea."


def test_after_a_kill_between_the_two_files_the_games_save_is_believed():
    organiser = organise("best-of")
    sitting = deal(organiser)
    unfinished_then = organiser.file.path.read_bytes()
    concede(sitting, ANA)
    organiser.file.path.write_bytes(unfinished_then)
    assert score(resume_latest(Settings(), organiser.home)) == "Best of 3: Ana 0-1 Bea."


def test_a_game_is_resumed_where_it_was_by_either_file_and_is_listed_once():
    organiser = organise("night")
    sitting = deal(organiser)
    sitting.table.choose(sitting.table.decision.options[0].id)
    assert unfinished(organiser.home) == [organiser.file.path]
    for path in (organiser.file.path, sitting.saved_in):
        again = resume(path, Settings(), organiser.home)
        assert (again.position, again.series) == (sitting.position, organiser.series)


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("?")])
def test_a_lost_save_keeps_its_result_or_is_dealt_again_with_the_same_starter(lose):
    organiser = organise("best-of")
    lose(concede(deal(organiser), BEA).saved_in)
    organiser = reopened(organiser)
    assert (score(organiser), notices(organiser)) == ("Best of 3: Ana 1-0 Bea.", [])
    lose((lost := deal(organiser)).saved_in)
    organiser = reopened(organiser)
    assert "dealt again" in notices(organiser)[0] and score(organiser) == "Best of 3: Ana 1-0 Bea."
    again = deal(organiser)
    assert first_to_move(again) == first_to_move(lost)
    assert again.table.controller.view(eyes_of(0)) != lost.table.controller.view(eyes_of(0))


def test_two_apps_on_one_series_never_write_over_each_other():
    organiser = organise("best-of")
    concede(deal(organiser), BEA)
    other = reopened(organiser)
    concede(deal(organiser), BEA)
    assert "being played elsewhere" in notices(concede(deal(other), ANA))[0]
    assert [score(reopened(it))[-12:] for it in (organiser, other)] == ["Ana 2-0 Bea.", "Ana 1-1 Bea."]


def test_a_series_that_cannot_be_written_says_so_once_and_is_saved_when_it_can_be(home):
    home.mkdir()
    (home / "series").write_text("")
    organiser = organise("best-of")
    assert [line[:26] for line in notices(concede(deal(organiser), BEA))] == ["The series cannot be saved"]
    (home / "series").unlink()
    deal(organiser)
    assert score(reopened(organiser)) == "Best of 3: Ana 1-0 Bea."


def test_it_can_be_ended_early_taken_up_and_made_longer():
    organiser = organise("best-of")
    concede(deal(organiser), BEA)
    organiser.stop()
    assert score(reopened(organiser)) == "Ana wins the series! Ana 1-0 Bea."
    organiser.go_on()
    concede(deal(organiser), BEA)
    organiser.go_on()
    assert score(reopened(organiser)) == "Best of 5: Ana 2-0 Bea."


def test_a_renamed_player_keeps_their_place():
    organiser = organise("best-of")
    concede(deal(organiser), BEA)
    rename_player(organiser.home, Settings(), "Ana", "Anita")
    assert deal(reopened(organiser)).names("en") == ["Anita", "Bea"]


def test_a_bot_that_loses_picks_a_game_that_the_night_has_not_seen():
    organiser = organise("night", count=1, bots=["greedy"])
    concede(deal(organiser), BEA)
    (game,) = organiser.games_to_pick()
    assert game != "duelo" and reopened(organiser).games_to_pick() == [game]


def test_a_round_robin_seats_each_entrant_with_their_own_deck_and_refuses_what_would_stop_it():
    ready, decks = rules_of("awardnt").collection.ready, ["barba", "risa", "musica"]
    organiser = organise("round-robin", "awardnt", count=3, decks=decks)
    while not organiser.series.is_over:
        (pairing,) = rounds.to_play(organiser.series)
        sitting = deal(organiser := reopened(organiser))
        assert decks_at(sitting) == [ready[decks[entrant]].faces() for entrant in pairing.players]
        assert pairing.players[first_to_move(sitting)] == pairing.first
        concede(sitting, min(pairing.players))
    assert score(organiser) == "Cai wins the round robin!"

    (short := organiser.home.data / "short.txt").write_text("12 Viking")
    for wrong in ({"decks": ["barba", "risa", str(short)]}, {"options": {"format": "draft"}}, {"count": 2}):
        with pytest.raises(BadSetup):
            organise("round-robin", "awardnt", **{"count": 3, "decks": decks, **wrong})


@pytest.mark.parametrize("format", ["draft", "sealed"])
def test_a_series_is_played_with_the_decks_of_its_first_game(format):
    organiser = organise("best-of", "awardnt", options={"format": format, "packs": 1})
    concede(deal(organiser), ANA)  # Before there are any decks.
    first = concede(open_the_packs(deal(organiser)), BEA)
    first.saved_in.unlink()
    second = deal(reopened(organiser))
    assert second.table.controller.state.turn == 1 and decks_at(second) == decks_at(first)


def test_a_night_that_comes_back_to_a_draft_may_play_its_decks_again():
    organiser, draft = organise("night", length=5), {"format": "draft", "packs": 1}
    concede(deal(organiser), ANA)
    first = concede(open_the_packs(organiser.pick("awardnt", draft, [])), ANA)
    concede(organiser.pick("supremacy", {}, []), ANA)
    options = organiser.series.options["awardnt"]
    assert organiser.has_made_decks("awardnt", options)
    assert not organiser.has_made_decks("awardnt", {**options, "format": "sealed"})
    assert decks_at(concede(organiser.pick("awardnt", options, [], same_decks=True), ANA)) == decks_at(first)
    assert organiser.pick("awardnt", options, []).table.controller.state.stage == "packs"


def test_a_drafted_deck_is_kept_once_and_a_rematch_has_the_same_decks_or_new_packs():
    home = Home.local()
    sitting = new_game("awardnt", {"format": "sealed", "packs": 1}, [], Settings(names=["Ana", "Bea"]), home)
    for _ in range(2):
        sitting.table.choose(sitting.table.decision.options[0].id)
    assert KEEP not in sitting.scene().options
    sitting.toggle_hand()
    for _ in range(2):
        sitting.choose(sitting.scene().options[-1])
    assert notices(sitting) == [
        "“Ana's sealed deck” is now among your decks.",
        "That deck is already among yours, as “Ana's sealed deck”.",
    ]
    open_the_packs(sitting).table.move(0, "concede")
    assert Library(home, sitting.rules.collection).find("Ana's sealed deck").deck.faces() == decks_at(sitting)[0]
    sitting.rematch(home, same_decks=True)
    assert decks_at(sitting.take_successor()) == decks_at(sitting)
    sitting.rematch(home)
    assert sitting.take_successor().table.controller.state.stage == "packs"


def test_a_league_adds_a_pack_a_round_bye_or_not_and_decks_come_from_the_pool():
    organiser = organise("league", "awardnt", count=3)
    pool = organiser.pool(ANA)
    assert (pool.cards.total(), len(pool.fresh), organiser.yet_to_build([ANA, BEA])) == (30, 3, [ANA, BEA])
    mine = Counter(sorted(pool.cards.elements())[:20])
    for wrong in (mine + Counter([max(pool.cards)]), Counter({"golden-churrita": 20})):
        with pytest.raises(BadSetup):
            organiser.settle_deck(pool, wrong)
    organiser.settle_deck(pool, mine)
    sitting = deal(organiser := reopened(organiser))
    assert decks_at(sitting)[0] == sorted(mine.elements()) and sitting.table.controller.state.turn == 1
    concede(sitting, BEA)

    organiser = reopened(organiser)
    later, rested = organiser.pool(ANA), organiser.pool(CAI)
    assert later.cards == pool.cards + Counter(*later.fresh) and later.cards.total() == 40
    assert (later.deck.cards, organiser.yet_to_build([ANA])) == (mine, [ANA])
    assert (rested.cards.total(), len(rested.fresh)) == (40, 4) and rested.cards != later.cards

    again = organiser.sit()
    again.table.undo(again.plan_undo())
    assert organiser.pool(ANA).cards == pool.cards


def test_a_guests_oldest_finished_series_makes_room_and_unfinished_ones_never_do():
    home = replace(Home.local(), quota=1_000_000)
    first, *_ = [organise("night", home=home) for _ in range(GUESTS_SERIES)]
    with pytest.raises(BadSetup):
        organise("night", home=home)
    first.stop()
    organise("night", home=home)
    assert len(series_files(home)) == GUESTS_SERIES and not first.file.path.exists()


def test_version_1_opens_whole_and_opening_it_changes_nothing(home):
    (home / "series").mkdir(parents=True)
    path = Path(shutil.copy(SAMPLE, home / "series"))
    organiser = resume(path, Settings(), Home.local())
    assert score(organiser) == "League: Ana on top, with 2 points." and path.read_bytes() == SAMPLE.read_bytes()
    assert [organiser.pool(entrant).cards.total() for entrant in range(3)] == [40, 40, 40]
    assert deal(organiser).names("en") == ["Ana", "Normal bot"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"format": "other"}, "not a saved game"),
        ({"games": [{"game": "awardnt", "players": [0, 7], "first": 0}]}, "damaged"),
        ({"game": "champions", "options": {"champions": {}, "awardnt": {}}}, "damaged"),
        ({"kind": "round-robin", "options": {"awardnt": {"format": "foil"}}}, "foil"),
    ],
)
def test_a_bad_file_gets_one_message(change, cause, tmp_path):
    (path := tmp_path / "series.json").write_text(json.dumps(json.loads(SAMPLE.read_text()) | change))
    with pytest.raises(BadSave) as raised:
        Organiser.resume(SeriesFile.read(path, Home.local()), Settings())
    assert cause in say(raised.value.text)
