"""The rule pages, and the files that lead to them, are as docs/rule-pages.md describes."""

import re

import pytest

from tabletop.engine.translator import LANGUAGES, catalogue
from tabletop.games import GAMES
from tabletop.rulebook.index import WHOLE_PAGE, sentence_with, ways_of_asking
from tabletop.rulebook.links import CARD, links_in, log_pages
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


@each_book
def test_every_rule_that_a_page_cites_is_a_link(name):
    for lang in LANGUAGES:
        for page in rule_pages(name, lang).values():
            words = f"{page.text} {page.ours} {page.example}"
            assert set(re.findall(r"\b[A-Z]{2}-\d+", words)) <= {link.page for link in links_in(words, name, lang)}


@each_book
def test_lines_of_the_log_lead_to_pages_that_are_there(name):
    messages = [f"{id}." for folder in (TABLE, name) for id in catalogue(folder, "en")]
    assert set(log_pages(name).values()) <= {*rule_pages(name, "en"), CARD}
    assert [start for start in log_pages(name) if not any(id.startswith(f"{start}.") for id in messages)] == []
