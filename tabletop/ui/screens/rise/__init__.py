"""Rise's screen."""

from tabletop.ui.screens.rise.screen import RiseScreen

SCREEN = RiseScreen
