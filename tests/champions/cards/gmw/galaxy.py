"""Positions in the Galaxy's Most Wanted scenarios."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.positions import Fight, started
from tests.scenario import Scenario

TWO = ("captain-marvel", "iron-man")


class Galaxy(Fight):
    """Captain Marvel by default: 12 hit points, THW 2, ATK 2 and DEF 1."""

    def __init__(self, villain, *heroes, **options):
        super().__init__(*heroes or ["captain-marvel"], villain=villain, **options)

    def with_milano(self, **marks):
        self.milano = self.put("Milano", **marks)
        self.state.cards[self.milano.id].owner = None
        return self

    def villain_phase(self, *steps):
        return self.begin(Stage.THREAT).go(*steps)

    def boosted_by(self, name, *steps):
        """The villain activates with that boost card. A hero does not defend."""
        undefended = ["pass"] * (self.me.kind is Kind.HERO and not self.me.exhausted)
        return self.encounters(name).activate(*undefended, *steps)

    def has(self, name):
        return bool(self.all(name))

    def logged(self, words):
        return sum(words in line for line in self.log())


def opening(villain, *heroes, **options):
    """The game, once the scenario has been set up."""
    return Scenario(RULES, started(*heroes or TWO, villain=villain, **options)).skip_pauses()


def names(state, ids):
    return [state.printed(id).name.en for id in ids]
