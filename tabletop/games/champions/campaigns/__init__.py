"""The campaigns (MC-163 to MC-173). `docs/champions-campaigns.md` describes them."""

from collections.abc import Mapping

from tabletop.games.champions.campaigns.campaign import Campaign
from tabletop.games.champions.campaigns.galaxy import GalaxysMostWanted
from tabletop.games.champions.campaigns.red_skull import RiseOfRedSkull

BY_KEY: Mapping[str, Campaign] = {"rise-of-red-skull": RiseOfRedSkull(), "galaxys-most-wanted": GalaxysMostWanted()}
