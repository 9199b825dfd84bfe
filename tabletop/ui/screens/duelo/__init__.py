"""Duelo's screen."""

from tabletop.ui.screens.duelo.screen import DueloScreen

SCREEN = DueloScreen
