"""Heroes, scenarios and modes, for the record book."""

from tabletop.engine.challenges import Challenge, Challenges
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.champions.campaigns import progress
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.printed.packs import CAMPAIGNS, CONTENTS
from tabletop.games.champions.rules.choosing import hero_of
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import EXTREME, MIXED_CREWS, Stage

_MODES = ("standard", "expert", EXTREME)


def challenge(state: Battle, options: Options) -> Challenge:
    """A Crew with any of its A villains in it is not yet the expert one."""
    is_mixed = state.scenario == options["villain"] == "wrecking-crew" and options["crew"] in MIXED_CREWS
    mode = _MODES[0] if is_mixed or state.mode not in _MODES else state.mode
    faces = (state.printed(player.identity) for player in state.players)
    heroes = [(face if face.kind is Kind.HERO else face.other_side).key for face in faces]
    ended = "" if (log := state.campaign) is None or not log.is_over else _campaign_key(log.campaign, log.expert)
    scenario = "" if state.stage is Stage.INTERLUDE else state.scenario
    return Challenge(scenario, mode, state.heroic, _MODES.index(mode) + state.heroic, heroes, ended)


def _campaign_key(campaign: str, expert: bool) -> str:
    return campaign + "-expert" * expert


def challenges() -> Challenges:
    heroes = {hero.key: hero.title for hero in map(hero_of, COLLECTION.ready.values())}
    scenarios = {key: text(f"champions.option.villain.{key}") for key in CONTENTS}
    kinds = [(key, expert) for key in CAMPAIGNS for expert in (False, True)]
    campaigns = {_campaign_key(*kind): progress.title_of(*kind) for kind in kinds}
    return Challenges(heroes, scenarios, {mode: text(f"records.mode.{mode}") for mode in _MODES}, campaigns)
