"""The rule pages quote `numbers.toml` as plain text, so these tests keep the two in step."""

import re

import pytest

from tabletop.engine.text import text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS
from tabletop.games.supremacy.board.pitch import LETTERS
from tabletop.games.supremacy.cards.deck import CARDS, DECK, card_effect, card_name, card_timing
from tabletop.rulebook.pages import book

pytestmark = pytest.mark.parametrize("lang", LANGUAGES)

ARMY, GODS, TARGETS, GOAL, PIECES = OURS.army, OURS.gods, OURS.targets, OURS.goal, OURS.set_pieces
FULL, SHORT = OURS.lengths["full"], OURS.lengths["short"]
RESTARTS = OURS.restarts
MARGINS = [PIECES.ruck_margin, PIECES.scrum_margin]
TAKE = [TARGETS.ground, TARGETS.air, TARGETS.own_kick, TARGETS.per_rival]
AT_GOAL = [GOAL.target, GOAL.reward_extra, GOAL.drop_extra]
RUCK = [PIECES.per_rucker, PIECES.most_from_ruckers, PIECES.ruck_edge]
PASS = [TARGETS.short_pass, TARGETS.long_pass, TARGETS.per_opponent]
QUOTED = {
    "SU-5": [ARMY.magister, ARMY.accurate, ARMY.accurate_bonus, ARMY.domine, ARMY.domine_counts],
    "SU-7": [GOAL.reward_from],
    "SU-9": [FULL.last_turns, len(DECK), SHORT.set_aside, SHORT.last_turns],
    "SU-12": [ARMY.activation_copies],
    "SU-16": [GODS.favour_from, 18, 3, GODS.disgrace_to],
    "SU-17": PASS,
    "SU-18": [TARGETS.kick],
    "SU-19": [*TAKE, TARGETS.in_goal],
    "SU-20": [*{GOAL.penalty_range, GOAL.drop_range}, *AT_GOAL],
    "SU-24": [TARGETS.per_tackler, PIECES.longest_drive],
    "SU-25": [*RUCK, PIECES.last_columns, PIECES.stuck_within, PIECES.ruck_reach],
    "SU-27": [PIECES.scrum_edge, 9],
    "SU-28": [PIECES.last_columns, PIECES.oppo_edge],
    "SU-29": [*MARGINS, KICK_RANGE, 9],
    "SU-30": [RESTARTS.drop_out_from, RESTARTS.shortest, RESTARTS.shortest, RESTARTS.backs_at],
    "SU-31": [1, 9, PIECES.pack_back, *PIECES.line, PIECES.line_back, 1, 3, 5, 7, 9, 15, PIECES.last_back, 1, 8],
    "SU-34": [len(DECK), len(OURS.deck)],
}
"""The figures in each page's ruling, in order."""


def figures(words):
    return [int(figure) for figure in re.findall(r"(?<!SU-)\b\d+\b", words)]


def test_each_ruling_quotes_our_numbers(lang):
    pages = book("supremacy", lang)
    assert {id: figures(pages[id].ours) for id in QUOTED} == QUOTED
    assert re.findall(r"\b[B-Z]\b", pages["SU-31"].ours) == [
        LETTERS[PIECES.nearest_mark],
        LETTERS[-1 - PIECES.nearest_mark],
    ]


def test_the_crib_quotes_our_numbers(lang):
    assert [figures(" ".join(row)) for row in book("supremacy", lang)["crib"].grid[1:]] == [
        PASS,
        [TARGETS.kick, ARMY.accurate_bonus],
        TAKE,
        AT_GOAL,
        RUCK,
        [PIECES.scrum_edge],
        [PIECES.oppo_edge],
        MARGINS,
    ]


def test_the_soldiers_page_gives_each_its_figures(lang):
    page, stated = book("supremacy", lang)["SU-4"], {}
    for numbers, move, skill, kick in page.grid[1:]:
        listed = figures(numbers)
        for number in range(listed[0], listed[1] + 1) if "-" in numbers else listed:
            stated[number] = int(move), int(skill), kick != "No"
    assert stated == {n: (ARMY.move[n - 1], ARMY.skill[n - 1], n in ARMY.kickers) for n in range(1, 16)}
    assert figures(page.ours) == [1, ARMY.forwards]


def test_each_cards_page_says_what_the_card_does(lang):
    pages, say = book("supremacy", lang), Translator(lang)
    for key, card in CARDS.items():
        when = text("supremacy.sheet.when", timing=card_timing(key))
        assert (pages[key].title, pages[key].text) == (say(card_name(key)), f"{say(when)} {say(card_effect(key))}")
        assert figures(pages[key].ours) == ([card.copies] if card.copies else [])


def test_the_length_option_counts_the_turns(lang):
    turns = [n for length in (FULL, SHORT) for n in (len(DECK) - length.set_aside - 2 * 3, length.last_turns)]
    assert figures(Translator(lang)("supremacy.option.length.help")) == turns
