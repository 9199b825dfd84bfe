"""Questions as players ask them, in `tests/<game>/questions.toml`, each with the pages that answer it."""

import tomllib
from pathlib import Path

from tabletop.games import GAMES
from tabletop.rulebook.pages import book
from tabletop.rulebook.search import LookUp


def questions():
    for game in GAMES:
        path = Path(__file__).parents[1] / game / "questions.toml"
        for lang, asked in tomllib.loads(path.read_text(encoding="utf-8")).items() if path.exists() else ():
            yield from ((game, lang, question, answer) for question, answer in asked.items())


def unanswered(*, at_the_table):
    """At the table, that game's pages are preferred. In the shell, none are."""
    return [
        question
        for game, lang, question, answer in questions()
        if book(game, lang)[answer] not in LookUp().search(question, lang, game if at_the_table else None).pages[:3]
    ]


def test_the_right_page_is_in_the_first_three_for_nine_questions_in_ten():
    missed = unanswered(at_the_table=True)
    assert len(missed) <= len(list(questions())) / 10, missed
