"""Campaigns at any point. Captain Marvel has 12 hit points, and Iron Man 9."""

from contextlib import suppress

from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import checkpoint_of, validate
from tabletop.engine.decks import Kit
from tabletop.engine.options import read_options
from tabletop.engine.state import GameOver
from tabletop.engine.text import text
from tabletop.games.champions import game
from tabletop.games.champions.campaigns import progress
from tabletop.games.champions.game import RULES
from tabletop.games.champions.rules import piles
from tabletop.games.champions.terms import Stage
from tests.champions.positions import started
from tests.scenario import Scenario

SKULL, GALAXY = "rise-of-red-skull", "galaxys-most-wanted"
TWO = ["captain-marvel", "iron-man"]
OPTIONS = read_options(RULES.options, {"decks": TWO})


def log_of(campaign, won=0, *, expert=False, first=None, second=None, **entries):
    """`first` and `second` are the players' entries."""
    log = started(*TWO, campaign=campaign, **{"expert-campaign": expert}).campaign
    heroes = [hero.model_copy(update=own) for hero, own in zip(log.heroes, (first or {}, second or {}), strict=True)]
    return log.model_copy(update={"won": won, "heroes": heroes, **entries})


class Chapter(Scenario):
    @classmethod
    def set_up(cls, log, seed=1):
        """As far as the first question, which is usually the mulligan."""
        return cls(RULES, progress.lay_out(Chance.seeded(seed), OPTIONS, log), OPTIONS).skip_pauses()

    @classmethod
    def before(cls, log):
        """At the interlude."""
        return cls(RULES, RULES.start(Chance.seeded(1), OPTIONS, Kit(log=log)), OPTIONS)

    @property
    def main(self):
        return self.state.main_scheme(0)

    @property
    def heroes(self):
        return self.state.campaign.heroes

    def faces(self, ids):
        return [self.state.face(id) for id in ids]

    def count(self, face):
        return sum(card.face == face for card in self.state.cards)

    def find_card(self, face):
        return next(id for id, card in enumerate(self.state.cards) if card.face == face)

    def display(self, *faces):
        for face in faces:
            piles.move(self.state, self.find_card(face), self.state.victory)
        return self

    def end(self, *, won=True):
        """There and then. Returns the log."""
        with suppress(GameOver):
            piles.end_game(self.state, text("champions.end.no-encounters"), won=won)
        progress.conclude(self.state)
        validate(RULES, checkpoint_of(RULES, self.state, 0))
        return self.state.campaign


def win_at_once(monkeypatch, but=()):
    """Every game is won as its first turn begins, except that each scenario of `but` is first lost once."""

    async def end(state):
        is_won = state.scenario not in but or state.campaign.defeats > but.index(state.scenario)
        piles.end_game(state, text("champions.end.won", card=state.main_scheme(0).name), won=is_won)

    monkeypatch.setitem(game._STEPS, Stage.TURN, end)
