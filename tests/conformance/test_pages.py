"""The rule pages, and the files that lead to them, are as docs/rule-pages.md describes."""

import pytest

from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook.index import WHOLE_PAGE, sentence_with, ways_of_asking
from tabletop.rulebook.pages import TABLE, rule_pages

each_book = pytest.mark.parametrize("name", [TABLE, *GAMES])


@each_book
def test_a_page_has_the_same_sentences_and_parts_in_both_languages(name):
    english, spanish = (
        {
            id: (len(page.sentences), bool(page.example), bool(page.keyword))
            for id, page in rule_pages(name, lang).items()
        }
        for lang in LANGUAGES
    )
    assert english == spanish


@each_book
def test_ways_of_asking_are_in_both_languages_and_for_a_sentence_that_is_there(name):
    for id, asked in ways_of_asking(name).items():
        assert ("en" in asked) == ("es" in asked), id
        for words in asked.keys() - set(LANGUAGES):
            assert sentence_with(words, rule_pages(name, "en")[id]) != WHOLE_PAGE, (id, words)
            assert asked[words].keys() == set(LANGUAGES), (id, words)
