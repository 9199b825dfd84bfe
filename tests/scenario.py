"""A position, a choice or two, and the numbers that result: what every game's scenario tests are written with."""

from itertools import product

from tabletop.engine.controller import Controller
from tabletop.engine.decision import named_by
from tabletop.engine.events import eyes_of
from tabletop.engine.history import History
from tabletop.engine.options import read_options
from tabletop.engine.translator import LANGUAGES, Translator

NAMES = ("Ana", "Bea", "Cris", "Dani")


class Strict(Translator):
    def missing(self, what):
        raise AssertionError(f"no message or value {what!r} in {self.lang}")


def say(message):
    """In English, once it is known to exist in every language."""
    english, *_ = [Strict(lang, NAMES)(message) for lang in LANGUAGES]
    return english


def say_unchecked(message):
    return Translator("en", NAMES)(message)


class Scenario:
    """A validated game that starts from `state`, which stands between two steps."""

    def __init__(self, rules, state, options=None):
        self.rules = rules
        self.controller = Controller.from_state(rules, state, History(read_options(rules.options, options or {})))

    @property
    def state(self):
        return self.controller.state

    @property
    def decision(self):
        return self.controller.decision

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    def find(self, words):
        return named_by(words, self.decision.options)

    def offers(self, words):
        return self.find(words) is not None

    def do(self, *choices):
        """Make each choice, and pass over the timed pauses that follow it."""
        for words in choices:
            self.skip_pauses()
            option = self.find(words)
            assert option is not None, f"{words!r} is not among {self.options}"
            for message in (self.decision.prompt, option.label):
                say(message)
            self._choose(option)
        return self.skip_pauses()

    def skip_pauses(self):
        while self.decision is not None and self.decision.pacing.timed_pause:
            self._choose(self.decision.options[0])
        return self

    def _choose(self, option):
        self.controller.choose(option.id)
        for event in self.controller.history.entries[-1].events:
            if event.is_line:
                say(event.text)

    def view(self, seat=None):
        return self.controller.view(eyes_of(seat))

    def log(self, seat=None):
        return [say(event.text) for event in self.controller.log(eyes_of(seat))]

    def why_not(self, subject):
        """The reason in English, and the rule's id."""
        refusal = self.decision.objection(subject)
        return say(refusal.reason), refusal.rule

    def preview(self, words=None):
        option = None if words is None else self.find(words)
        message = self.rules.preview(self.view(self.decision.seat), self.decision, option)
        return None if message is None else say(message)


def run_every_scenario(*modules):
    """Runs each test of these modules, with each of its parameters, for a caller who watches what the cards do."""
    for test in (test for module in modules for name, test in vars(module).items() if name.startswith("test_")):
        tables = [mark.args for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
        for rows in product(*(rows for _, rows in tables)):
            arguments = {}
            for (names, _), row in zip(tables, rows, strict=True):
                arguments |= {names: row} if isinstance(names, str) else dict(zip(names, row, strict=True))
            test(**arguments)
