"""The rules in plain mode: the answer to a question, and the rule behind a line of the log."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from tabletop.engine.events import Event
from tabletop.engine.plays import rows_of
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text
from tabletop.plain.console import Console
from tabletop.rulebook.answer import Hit
from tabletop.rulebook.links import linked_from, page_behind
from tabletop.rulebook.pages import SUMMARY, rule_pages
from tabletop.rulebook.position import AtTheTable
from tabletop.rulebook.search import LookUp
from tabletop.storage.decks.library import own_listings
from tabletop.storage.home import Home
from tabletop.table.scene import Scene

_MOST_OTHERS = 3


class RulesReader:
    def __init__(self, console: Console, rules: AnyRules) -> None:
        self._console, self._rules, self._game = console, rules, rules.name

    @cached_property
    def _look_up(self) -> LookUp:
        return LookUp(own_listings(Home.local(), [self._game]), Home.local().cache)

    def answer(self, question: str, table: AtTheTable) -> None:
        console, lang = self._console, self._console.say.lang
        answer = self._look_up.search(
            question, lang, self._game, position=table.position(self._look_up, self._game, lang)
        )
        if not answer.hits:
            console.tell("app.rules.nothing", query=question)
        for doubt in answer.doubts():
            console.tell(doubt)
        if answer.hits:
            self._read(answer.hits[0])
        if others := answer.pages[1 : 1 + _MOST_OTHERS]:
            console.tell("plain.see-also", pages="; ".join(f"{page.title} ({page.id})" for page in others))

    def read_page(self, id: str) -> None:
        lang = self._console.say.lang
        self._read(Hit(self._look_up.page(self._game, id, lang) or rule_pages(self._game, lang)[SUMMARY]))

    def tell_log(self, events: Sequence[Event], scene: Scene[Any], number: str) -> None:
        """The lines and then the recap, numbered. Given one's `number`, the rule behind that one."""
        say = self._console.say
        lines: list[tuple[str, Event | Text]] = [
            *(("  " * row.indented + say(row.text), row.event) for row in rows_of(events)),
            *((f"{say('plain.recap')} {say(phrase.whole)}", phrase.whole) for phrase in scene.news.recap),
        ]
        numbered = {str(place): line for place, line in enumerate(lines, 1)}
        if number in numbered:
            said, line = numbered[number]
            self._console.write(said.strip())
            self.read_page(page_behind(line, self._rules, scene.view))
            return
        for place, (said, _) in numbered.items():
            self._console.write(f"({place}) {said}")
        self._console.tell("plain.log-rules")

    def _read(self, hit: Hit) -> None:
        """The sentence that answers is said first, since a mark in the middle of a page would not be heard."""
        console, page = self._console, hit.page
        if hit.sentence:
            console.tell("plain.in-short", sentence=hit.sentence)
        console.write(f"{page.title} ({page.id})\n{page.as_text(console.say)}")
        pages = rule_pages(page.book, console.say.lang)
        if linked := [f"{pages[id].title} ({id})" for id in linked_from(page, console.say.lang)]:
            console.tell("plain.links", pages="; ".join(linked))
