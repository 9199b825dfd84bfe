"""The look-up, on the kinds of question that are easy to get wrong."""

import json

import pytest

from tabletop.engine.decision import Refusal
from tabletop.engine.events import PUBLIC, Cause, Event
from tabletop.engine.text import player, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.rulebook.consulting import Position
from tabletop.rulebook.links import linked_from, page_behind
from tabletop.rulebook.pages import rule_pages
from tabletop.rulebook.position import AtTheTable
from tabletop.rulebook.search import LookUp
from tests.duelo.duel import duel

search = LookUp().search


def first(question, game, **how):
    return search(question, "en", game, **how).pages[0]


def doubts(question, game, lang="en"):
    return " ".join(map(Translator(lang), search(question, lang, game).doubts()))


@pytest.mark.parametrize(
    ("game", "question", "id"),
    [
        ("duelo", "can i block two", "DU-12"),
        ("duelo", "how do i undo", "undo"),
        ("duelo", "efectos del cabayo", "knight"),
        ("duelo", "bloq", "DU-12"),
        ("awardnt", "no cards left in my deck am i dead", "AW-8"),
        ("champions", "it wont let me take threat off the main one", "MC-27"),
        ("champions", "rhino had 2 left and i hit for 8 does the rest carry", "MC-6"),
        ("champions", "do allies have summoning sickness", "MC-13"),
        ("champions", "can black cat attack the turn i play her", "MC-13"),
        ("champions", "traición", "MC-22"),
        ("champions", "esquema principal", "MC-7"),
        ("champions", "poder de frustración", "MC-13"),
        ("supremacy", "me tacklearon, y ahora?", "SU-21"),
        ("supremacy", "bote pronto", "SU-8"),
        ("supremacy", "oval", "SU-19"),
        ("supremacy", "contienda", "SU-9"),
        ("supremacy", "cuánto da un ensayo", "SU-6"),
        ("rise", "PV", "RI-7"),
        ("duelo", "does rise have trample", "breakthrough"),
    ],
)
def test_a_question_opens_its_rule(game, question, id):
    assert first(question, game).id == id


@pytest.mark.parametrize(
    "question", ["black cat", "gata negra", "what does black cat do", "how much is blak cat's cost"]
)
def test_a_question_about_a_card_opens_the_card(question):
    assert first(question, "champions").title == "Black Cat"


@pytest.mark.parametrize(("lang", "words"), [("en", "Damage heals"), ("es", "El daño se cura")])
def test_the_sentence_that_answers_is_in_the_readers_language(lang, words):
    assert search("is my creature still wounded next turn", lang, "awardnt").hits[0].sentence.startswith(words)


def test_it_says_what_it_did_not_understand_or_had_to_guess():
    assert doubts("can a tapped card block", "duelo") == ""
    assert doubts("can a tapped zxqv card block", "duelo") == "Not understood: zxqv."
    assert doubts("la invocasion", "duelo", "es") == "Se ha leído «invocasion» como «invocación»."
    assert doubts("can i substitute a player", "supremacy").startswith("Nothing fits")


def test_another_games_word_is_offered_but_not_as_the_answer():
    answer = search("flying", "en", "duelo")
    assert (answer.pages[0].id, answer.fits) == ("flight", False)
    assert search("flying", "en", "duelo", only=True).pages == []


@pytest.mark.parametrize("question", ["", "?!", "can i", "0" * 500, "[/zzz]\x1b{qqq}", "日本語"])
def test_a_question_with_no_words_in_it_has_no_good_answer(question):
    answer = search(question, "en")
    assert not answer.fits and all(map(Translator("en"), answer.doubts()))


def test_with_no_game_each_game_that_has_the_rule_answers():
    games = {game: hits[0].page.id for game, hits in search("mulligan", "en").by_game().items()}
    assert games.items() >= {"duelo": "DU-5", "rise": "RI-4", "champions": "MC-5"}.items()


@pytest.mark.parametrize(
    ("question", "id"),
    [
        ("me tacklearon, y ahora?", "SU-21"),
        ("i got tackled", "SU-21"),
        ("tackle", "05015"),
        ("what does black cat do", "01002"),
    ],
)
def test_with_no_game_a_card_must_fit_better_than_any_games_rule(question, id):
    assert first(question, None).id == id


def test_the_position_decides_a_vague_question():
    assert first("why not?", "duelo", position=Position("DU-12", "DU-11")).id == "DU-11"
    assert first("why?", "duelo", position=Position("DU-12")).id == "DU-12"
    for rule in ("MC-27", "MC-13"):
        assert first("cant thwart", "champions", position=Position(refusal=rule)).id == rule
    assert first("how do i mulligan", "champions", position=Position("MC-20", "MC-27")).id == "MC-5"


def test_the_cards_in_play_and_their_keywords_count_for_more():
    look_up = LookUp()
    table = AtTheTable([verbatim("Minions: Hydra Mercenary")], None, Refusal(verbatim(""), "MC-12"))
    position = table.position(look_up, "champions", "en")
    assert "guard" in position.in_play and position.refusal == "MC-12"
    assert first("hydra", "champions", position=position).title == "Hydra Mercenary"


def test_a_page_links_to_the_rules_and_keywords_that_it_names():
    assert linked_from(rule_pages("duelo", "en")["DU-9"], "en") == ["DU-10", "joker"]
    assert {"advantage", "splash"} <= set(linked_from(rule_pages("rise", "es")["breakthrough"], "es"))


def test_a_line_opens_its_innermost_rule_or_else_its_card():
    stunned = text("app.recap.gained", name=player(0), status=text("champions.status.stunned"))
    assert page_behind(stunned, rules_of("champions"), None) == "MC-25"
    barrage = text("champions.log.counters", counter=text("champions.counter.barrage"), n=1)
    assert page_behind(barrage, rules_of("champions"), None) == "MC-157"
    duelo, view = rules_of("duelo"), duel().controller.view(PUBLIC)
    king = Cause(verbatim("King"), face="12-cups", kind="combat")
    assert page_behind(Event(text("duelo.log.play"), cause=king), duelo, view) == "king"
    assert page_behind(Event(text("duelo.log.damage"), cause=king), duelo, view) == "DU-15"
    assert page_behind(text("app.log.undo"), duelo, view) == "undo"
    assert page_behind(verbatim("?"), duelo, view) == "summary"


def test_the_shell_marks_the_sentence_but_not_in_json(run):
    question = ("rules", "--game", "duelo", "does blocking tap my card zxqv")
    out = " ".join(run(*question)[1].split())
    assert (
        "Not understood: zxqv." in out
        and "[[A card blocks one attacker at most, and blocking does not tap it.]]" in out
    )
    assert "[[" not in json.loads(run(*question, "--json")[1])[0]["text"]


def test_plain_mode_gives_the_sentence_first_and_the_rule_behind_a_line(run):
    typed = ["hand", "rules is there a hand limit", "log", "log 2", "quit"]
    out = " ".join(run("play", "duelo", "--seed", "3", "--plain", typed=typed)[1].split())
    assert "In short: Hands are secret and have no limit." in out
    assert "(2) Turn 1" in out and "The phases of a turn (DU-7)" in out
