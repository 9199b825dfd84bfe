"""Between two games. Each player in turn takes an upgrade, shops, heals and rebuilds; then the team picks the mode."""

from dataclasses import fields

from tabletop.engine.decision import Decision, Option, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, player
from tabletop.games.champions.campaigns import BY_KEY, progress
from tabletop.games.champions.campaigns.campaign import FOR_THE_TEAM, said
from tabletop.games.champions.campaigns.rebuilding import REBUILD, deck_of, judge, rebuild
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.rules import causes, rounds
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import card_on_offer, face_on_offer

UPGRADE, PREPARE, MODE = "upgrade", "prepare", "mode"
"""The kinds of decision, beside those of rebuilding."""
READY, HEAL = "ready", "heal"
_MODES = ("standard", "expert")


async def interlude(state: Battle) -> None:
    log = state.campaign
    assert log is not None
    hero = log.heroes[state.active]
    if not state.queue:
        await _choose_mode(state, log)
    elif hero.offered:
        await _take_upgrade(state, log, hero)
    elif hero.draft is not None:
        await rebuild(state, hero, hero.draft)
    else:
        await _prepare(state, log, hero)


def _tell(state: Battle, message: str, **values: int | Text) -> None:
    state.announce(causes.of_player(state.active), said(f"log.{message}", player=player(state.active), **values))


def sale_objection(log: Log, hero: HeroLog, face: str) -> Refusal | None:
    """For an upgrade too, which has no price."""
    rule = "MC-169" if PRINTED[face].units else "MC-167"
    if log.is_taken(face):
        return Refusal(said("why.taken"), rule)
    return Refusal(said("why.units", n=n, held=hero.units), rule) if (n := PRINTED[face].units) > hero.units else None


async def _ask(state: Battle, log: Log, kind: str, prompt: Text, options: list[Option], rule: str) -> Option:
    def objection(subject: Subject) -> Refusal | None:
        return None if (face := face_on_offer(subject)) is None else sale_objection(log, log.heroes[state.active], face)

    return await Decision(state.active, kind, prompt, options, rule, objection)


def _offers(log: Log, hero: HeroLog, verb: str, faces: list[str]) -> list[Option]:
    cards = (PRINTED[face] for face in faces if sale_objection(log, hero, face) is None)
    return [
        Option(f"{verb}:{card.key}", said(f"do.{verb}", card=card.title, n=card.units), card_on_offer(card.key))
        for card in cards
    ]


async def _take_upgrade(state: Battle, log: Log, hero: HeroLog) -> None:
    options = _offers(log, hero, "take", hero.offered)
    if BY_KEY[log.campaign].may_decline(hero):
        options.append(Option("pass", said("do.no-upgrade"), role=Role.PASS))
    chosen = await _ask(state, log, UPGRADE, said("ask.upgrade"), options, "MC-167")
    hero.offered = []
    if (face := face_on_offer(chosen.about)) is not None:
        hero.added.append(face)
        _tell(state, "takes", card=PRINTED[face].title)


def _hindrance(hero: HeroLog) -> Text | None:
    """Why they cannot begin the next game yet."""
    if not hero.hit_points:
        return said("ask.fallen")
    problems = judge(deck_of(hero)).problems
    return said("ask.short") if any(one.reason.id == "champions.deck.size" for one in problems) else None


async def _prepare(state: Battle, log: Log, hero: HeroLog) -> None:
    campaign, prompt = BY_KEY[log.campaign], _hindrance(hero)
    options = [Option(READY, said("do.ready"))] * (prompt is None)
    if campaign.may_rebuild(log):
        options.append(Option(REBUILD, said("do.rebuild")))
    if hero.damage and campaign.can_pay_for_healing(hero):
        options.append(Option(HEAL, said(f"do.heal.{log.campaign}")))
    options += (wares := _offers(log, hero, "buy", list(campaign.market)))
    prompt = prompt or (said("ask.market", n=hero.units) if wares else said("ask.prepare"))
    chosen = await _ask(state, log, PREPARE, prompt, options, "MC-169" if wares else "MC-163")
    if (face := face_on_offer(chosen.about)) is not None:
        hero.units -= PRINTED[face].units
        hero.added.append(face)
        _tell(state, "buys", card=PRINTED[face].title, n=PRINTED[face].units)
    elif chosen.id == HEAL:
        hero.damage = 0
        _tell(state, "heals", cost=campaign.pay_for_healing(hero, state.chance))
    elif chosen.id == REBUILD:
        hero.draft = dict(hero.deck)
    else:
        rounds.next_player(state)


async def _choose_mode(state: Battle, log: Log) -> None:
    """The last game's comes first."""
    modes = sorted(_MODES, key=lambda mode: mode != log.mode)
    options = [Option(mode, said(f"do.{mode}")) for mode in modes]
    prompt = said("ask.mode", scenario=progress.scenario_title(state.scenario))
    log.mode = (await Decision(state.first, MODE, prompt, options, "MC-164", pacing=FOR_THE_TEAM)).id
    fresh = progress.lay_out(state.chance, {"heroic": state.heroic, "closed-hands": state.closed_hands}, log)
    for field in fields(fresh):
        if field.name != "trace":
            setattr(state, field.name, getattr(fresh, field.name))
