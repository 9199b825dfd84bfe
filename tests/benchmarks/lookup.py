"""How often the look-up opens the right page, on questions that the pages were not written from.

python -m tests.benchmarks.lookup FOLDER [--misses]

FOLDER has a `<game>.toml` for each game, of `[[question]]` tables: `lang`, `ask`, `kind`, the ids of the numbered
`rules` that answer it and, if it is about one, the English name of a `keyword` or a card.
"""

import sys
import tomllib
from collections import defaultdict
from pathlib import Path

from tabletop.engine.text import squeezed
from tabletop.games import GAMES
from tabletop.rulebook.pages import rule_pages
from tabletop.rulebook.search import LookUp

LISTS = {"DU-19", "MC-28", "RI-30"}
"""Rules that define many keywords or cards, and whose own page only points to theirs."""


def right_pages(game, question):
    """Those of its rules, and its keyword's own. A page that only lists the keyword then does not count."""
    name = squeezed(question.get("keyword", ""))
    own = {id for id, page in rule_pages(game, "en").items() if not id.isupper() and squeezed(page.title) == name}
    rules = set(question["rules"])
    return (rules - LISTS if own else rules) | own | ({"crib"} if "DU-19" in rules else set())


def questions_in(folder):
    for game in GAMES:
        if (path := Path(folder, f"{game}.toml")).exists():
            yield from ((game, question) for question in tomllib.loads(path.read_text(encoding="utf-8"))["question"])


def ask(game, question, *, named):
    """The answer, and the place in it of the first right page, from 1. With the game named, it is as at a table."""
    answer, right = (
        LookUp().search(question["ask"], question["lang"], game if named else None),
        right_pages(game, question),
    )
    places = (place for place, page in enumerate(answer.pages, 1) if page.book == game and page.id in right)
    return answer, next(places, 99)


def main(folder, *flags):
    places = defaultdict(list)
    for game, question in questions_in(folder):
        answer, place = ask(game, question, named=True)
        fit = "Given as fitting" if answer.fits else "Given as not fitting well"
        for group in ("Game named", game, question["lang"], question["kind"], fit):
            places[group].append(place)
        places["No game named"].append(ask(game, question, named=False)[1])
        if place > 1 and "--misses" in flags:
            given = " ".join(page.id for page in answer.pages[:3])
            print(f"{place:2} {question['ask']} -> {given}, not {' '.join(sorted(right_pages(game, question)))}")
    print("| Questions | Asked | First | In the first three |\n|---|---|---|---|")
    for group in sorted(places, key=lambda group: (not group.endswith("named"), group in GAMES, group)):
        first, three = (sum(place <= most for place in places[group]) / len(places[group]) for most in (1, 3))
        print(f"| {group} | {len(places[group])} | {first:.1%} | {three:.1%} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
