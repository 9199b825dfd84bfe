"""Champions' screen."""

from tabletop.ui.screens.champions.screen import ChampionsScreen

SCREEN = ChampionsScreen
