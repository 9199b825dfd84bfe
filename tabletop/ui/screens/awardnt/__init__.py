"""Awardn't's screen."""

from tabletop.ui.screens.awardnt.screen import AwardntScreen

SCREEN = AwardntScreen
