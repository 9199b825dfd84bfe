"""The campaign log in words, and what is on offer between games."""

from tabletop.engine.campaigns import Rebuilding
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.campaigns import BY_KEY, interlude, progress, rebuilding
from tabletop.games.champions.campaigns.campaign import said, titles
from tabletop.games.champions.cards.wording import printed_lines, rules_text
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.printed import FRONTS, PRINTED
from tabletop.games.champions.terms import CAMPAIGN_LOG, Stage, dotted, face_on_offer, spaced
from tabletop.games.champions.view.views import ChampionsView

_TYPED_AS = (CAMPAIGN_LOG, "campaign log", "campaña", "registro de campaña")
"""In plain mode a sheet can be looked at by its subject."""


def standing(log: Log) -> Text:
    if log.is_over:
        return said("standing.lost" if log.lost else "standing.won", campaign=progress.title(log))
    scenario = progress.scenario_title(log.scenarios[log.won])
    return said("standing.at", campaign=progress.title(log), n=log.won + 1, of=len(log.scenarios), scenario=scenario)


def place(log: Log, scenario: str) -> Text:
    return said("place", campaign=progress.title(log), n=log.scenarios.index(scenario) + 1, of=len(log.scenarios))


def hero_entries(log: Log, seat: int) -> list[Text]:
    """A few words each."""
    hero, entries = log.heroes[seat], []
    if log.expert:
        entries.append(said("entry.hit-points", n=hero.hit_points, of=hero.printed.limit_in_play))
    if BY_KEY[log.campaign].market:
        entries.append(said("entry.units", n=hero.units))
    entries += titles(hero.added)
    if hero.collected and log.won <= log.scenarios.index("escape-the-museum"):
        entries.append(said("entry.collected", cards=titles(hero.collected)))
    return entries + [said("entry.engaged")] * hero.engaged or [said("entry.nothing")]


def team_entries(log: Log) -> list[Text]:
    return BY_KEY[log.campaign].entries(log) + [said("entry.defeats", n=log.defeats)] * bool(log.defeats)


def log_lines(log: Log) -> list[Text]:
    columns = (
        said("entry.of", player=player(seat), entries=dotted(hero_entries(log, seat)))
        for seat in range(len(log.heroes))
    )
    return [standing(log), *columns, *team_entries(log)]


def on_offer(view: ChampionsView) -> list[str]:
    """The faces that lie before the player who is deciding, whether or not they can have them."""
    if (log := view.campaign) is None:
        return []
    return log.heroes[view.active].offered or list(BY_KEY[log.campaign].market)


def describe(view: ChampionsView, log: Log) -> list[Text]:
    """The log, and each card that is still to be had."""
    faces = (face for face in on_offer(view) if not log.is_taken(face))
    return log_lines(log) + [_brief(face) for face in faces]


def owner_of(log: Log, face: str) -> int | None:
    return next((seat for seat, hero in enumerate(log.heroes) if face in hero.added), None)


def inspect(view: ChampionsView, subject: Subject) -> Sheet | None:
    if (log := view.campaign) is None:
        return None
    if subject in _TYPED_AS:
        return Sheet(said("log-title"), log_lines(log), BY_KEY[log.campaign].rule, said("read-log", at=standing(log)))
    if (face := face_on_offer(subject)) is None or face not in PRINTED:
        return None
    return Sheet(PRINTED[face].title, printed_lines(PRINTED[face]), FRONTS.get(face, face), _brief(face))


def _brief(face: str) -> Text:
    card = PRINTED[face]
    figures = [card.kind.text] + ([] if card.cost is None else [text("champions.card.cost", n=card.cost)])
    figures += [text("champions.card.units", n=card.units)] if card.units else []
    words = [text("app.word.sentence", words=dotted(figures)), *rules_text(face)]
    return text("champions.brief.card", card=card.title, words=spaced(words))


def preview(log: Log, decision: Decision, option: Option | None) -> Text | None:
    hero = log.heroes[decision.seat]
    if option is None:
        return _draft(hero) if decision.kind == rebuilding.REBUILD else None
    if (face := face_on_offer(option.about)) is not None:
        return _brief(face)
    if option.id == interlude.HEAL:
        return said(f"see.heal.{log.campaign}", n=hero.hit_points, of=hero.printed.limit_in_play)
    if option.id == interlude.READY:
        lines = [said("see.ready-units", n=hero.units)] * bool(hero.units)
        lines += [said("see.locked")] * (not BY_KEY[log.campaign].may_rebuild(log))
        return spaced(lines) if lines else None
    return said(f"see.{option.id}") if decision.kind == interlude.MODE else None


def _draft(hero: HeroLog) -> Text:
    """Its problems, or else the cards that may be changed."""
    deck = rebuilding.deck_of(hero)
    if problems := rebuilding.judge(deck).problems:
        return spaced([text("app.word.sentence", words=problem.reason) for problem in problems])
    held = {key: copies for key, copies in deck.cards.items() if key in rebuilding.changeable()}
    return said("see.draft", cards=rebuilding.counted(held))


def deck_being_rebuilt(view: ChampionsView, decision: Decision) -> Rebuilding | None:
    if view.campaign is None or view.stage is not Stage.INTERLUDE or decision.kind != rebuilding.REBUILD:
        return None
    return rebuilding.rebuilding(view.campaign.heroes[decision.seat])
