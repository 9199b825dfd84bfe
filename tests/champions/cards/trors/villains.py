"""What the tests of the five scenarios share."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tests.champions.positions import Fight, started
from tests.scenario import Scenario

TWO = ("captain-marvel", "iron-man")
ONE_ICON, TWO_ICONS = "Hydra Bomber", "Shocker"
ENERGY, MENTAL, PHYSICAL = "Energy", "Genius", "Strength"
"""Each pays 2."""


def against(villain):
    """Captain Marvel, unless others are named: 12 hit points, THW 2, ATK 2, DEF 1."""
    return lambda *heroes, **options: Fight(*heroes or ["captain-marvel"], villain=villain, **options)


def set_up(villain, *heroes, **options):
    return Scenario(RULES, started(*heroes or TWO, villain=villain, **options)).skip_pauses()


def names(game, ids):
    return sorted(game.state.printed(id).name.en for id in ids)


def in_play(game, kind):
    return [one.printed.name.en for one in game.state.all((kind,))]


def minions(game):
    return [(one.printed.name.en, one.seat) for one in game.state.all((Kind.MINION,))]


def stacked(game, deck, *cards):
    """The further deck holds just these, from the top."""
    return game._stack(game.state.decks[deck].cards, cards, None, True)


def beaten(game):
    """The first hero's basic attack ends the villain's stage."""
    game.villain.damage = game.left(game.villain) - 1
    return game.turn(game.me, game.villain)


def thwarted(game, scheme, *steps, **marks):
    """The first hero's basic thwart defeats the side scheme."""
    piece = game.put(scheme, threat=1, **marks)
    return game.turn(game.me, piece, *steps)
