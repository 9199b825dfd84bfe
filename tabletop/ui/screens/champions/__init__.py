"""Champions' screen."""

from tabletop.ui.screens.champions.campaign import CampaignScreen

SCREEN = CampaignScreen
