"""A card's keywords lead to the pages that explain them."""

import pytest

from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games.champions.printed import Keyword
from tabletop.rulebook.links import links_in
from tabletop.rulebook.pages import rule_pages


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("keyword", [*Keyword, "retaliate", "incite", "hinder", "victory"])
def test_a_keyword_as_it_is_printed_links_to_its_page(keyword, lang):
    words = Translator(lang)(f"champions.keyword.{keyword}", n=2)
    link = next(links_in(words, "champions", lang))
    page = rule_pages("champions", "en")[link.page]
    assert keyword in f"{page.title} {page.keyword}".lower()
