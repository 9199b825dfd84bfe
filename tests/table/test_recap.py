"""Plays, the recap and the ending's totals, on events made by hand."""

from tabletop.engine.events import ROUTINE, UNSAID, Cause, Event, Figure, FigureChange, Movement, StatusChange, Way
from tabletop.engine.plays import rows_of
from tabletop.engine.tallies import common_figures
from tabletop.engine.text import text, verbatim
from tabletop.engine.translator import Translator
from tabletop.table.recap import recap_of
from tabletop.ui.news import recap_words
from tests.scenario import NAMES, say

ULTRON, BLAST = Cause(verbatim("Ultron")), Cause(verbatim("Blast"), seat=1, subject=7, face="blast")
COMBAT = Cause(verbatim("combat"))


def happened(cause, *changes):
    return Event(UNSAID, cause=cause, changes=changes)


def life(name, by, owner=0):
    return FigureChange(Figure.LIFE, name, verbatim(name), by, owner)


def moved(way, id, name, owner=None):
    return Movement(way, id, verbatim(name), owner)


def recap(*events, viewer=0):
    return " ".join(say(phrase.whole) for phrase in recap_of("app", events, viewer))


def test_changes_are_netted_with_each_cause_once_and_the_weightiest_first():
    drones = [happened(ULTRON, moved(Way.ENTERS, id, "Drone")) for id in (1, 2)]
    hits = [happened(cause, life("Iron Man", by)) for cause, by in ((ULTRON, -3), (BLAST, 1), (ULTRON, -2))]
    assert recap(*drones, *hits) == "Iron Man -4 (Ultron, Blast). New: 2× Drone."


def test_what_cancels_out_is_not_told():
    stunned = [StatusChange(verbatim("stunned"), 3, verbatim("Rhino"), gained) for gained in (True, False)]
    assert recap(happened(ULTRON, life("Ana", -2), stunned[0]), happened(None, life("Ana", 2), stunned[1])) == ""
    assert recap(happened(ULTRON, stunned[0])) == "Rhino: stunned."


def test_the_dead_are_told_by_owner_and_neither_their_arrival_nor_their_wounds_are():
    arrives = happened(None, moved(Way.ENTERS, 1, "Imp", 0))
    wounded = happened(COMBAT, FigureChange(Figure.DAMAGE, 1, verbatim("Imp"), 2, 0))
    dead = happened(COMBAT, *(moved(Way.LEAVES, *card) for card in ((1, "Imp", 0), (2, "Imp", 1), (3, "Hound", 1))))
    assert recap(arrives, wounded, dead) == "Ana lost Imp (combat). Bea lost Imp, Hound (combat)."


def test_only_another_players_card_is_told_as_used():
    played = Event(verbatim("Bea plays Blast."), cause=BLAST, opens=True)
    assert (recap(played, viewer=0), recap(played, viewer=1)) == ("Bea used Blast.", "")


def test_a_player_is_not_told_that_the_card_they_played_is_new():
    played = happened(BLAST, moved(Way.ENTERS, 7, "Blast", 1))
    assert (recap(played, viewer=0), recap(played, viewer=1)) == ("New for Bea: Blast.", "")


def test_a_card_that_is_named_as_a_cause_is_not_told_as_used_too():
    played = Event(verbatim("Bea plays Blast."), cause=BLAST, changes=(life("Ana", -3),), opens=True)
    assert recap(played) == "Ana -3 (Blast)."


def test_a_routine_change_counts_in_a_total_and_alone_is_no_news():
    draws = [happened(Cause(verbatim("draw"), kind=ROUTINE), life(name, -1)) for name in ("Ana", "Bea")]
    assert recap(happened(ULTRON, life("Ana", -3)), *draws) == "Ana -4 (Ultron, draw)."


def test_a_long_recap_keeps_its_weightiest_causes_and_counts_what_it_leaves_out():
    phrases = recap_of("app", [happened(ULTRON, life(f"Hero number {n}", -n)) for n in range(1, 31)], 0)
    for lang in ("en", "es"):
        words = recap_words(phrases, Translator(lang, NAMES), most=100)
        assert len(words) <= 100 and words.startswith("Hero number 1 -1 (Ultron). ")
        assert f"{30 - words.count('Hero')} m" in words


def test_the_log_hangs_a_plays_lines_from_its_first_and_names_a_cause_that_comes_back():
    events = [
        Event(verbatim("Ultron attacks."), cause=ULTRON, opens=True),
        Event(verbatim("A boost."), cause=ULTRON),
        Event(verbatim("Bea plays Blast."), cause=BLAST, opens=True),
        Event(verbatim("Ana takes 2."), cause=ULTRON),
        Event(text("app.word.sentence", words=COMBAT.name), cause=COMBAT),
        Event(verbatim("Ana draws.")),
    ]
    rows = ["  " * row.indented + say(row.text) for row in rows_of(events)]
    assert rows == [
        "Ultron attacks.",
        "  A boost.",
        "Bea plays Blast.",
        "Ultron: Ana takes 2.",
        "combat.",
        "Ana draws.",
    ]


def test_damage_counts_only_against_others_and_healing_does_not_take_it_back():
    events = [
        happened(BLAST, life("Ana", -3), life("Bea", -1, owner=1)),
        happened(BLAST, life("Ana", 2), life("Ana", -4)),
    ]
    assert list(map(say, common_figures(events))) == ["Damage dealt: Bea (7).", "Best card: Blast, with 7 for Bea."]
