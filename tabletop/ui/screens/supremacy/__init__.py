"""Supremacy's screen."""

from tabletop.ui.screens.supremacy.screen import SupremacyScreen

SCREEN = SupremacyScreen
