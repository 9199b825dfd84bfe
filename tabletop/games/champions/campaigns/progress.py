"""From one game of a campaign to the next: beginning the log, laying a game out from it, and entering the result."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.campaigns import CAMPAIGN, Onward
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.options import Options
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.games.champions.campaigns import BY_KEY
from tabletop.games.champions.campaigns.campaign import said
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.rules import causes, choosing, rounds, setup
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.questions import pause
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage

EXPERT = "expert-campaign"
"""The option."""

OUTCOME = causes.of_rule("outcome")
"""What the lines are put down to that say what a game's result means for its campaign."""


def scenario_title(scenario: str) -> Text:
    return text(f"champions.option.villain.{scenario}")


def title_of(campaign: str, expert: bool) -> Text:
    name = text(f"champions.option.campaign.{campaign}")
    return said("expert-title", campaign=name) if expert else name


def title(log: Log) -> Text:
    return title_of(log.campaign, log.expert)


def begin(chance: Chance, options: Options, decks: Sequence[Deck]) -> Battle:
    heroes = []
    for deck in decks:
        hero, name = choosing.hero_of(deck).key, Translator("en")(deck.name)[:200]
        heroes.append(HeroLog(hero=hero, deck_name=name, deck={k: n for k, n in deck.cards.items() if n and k != hero}))
    log = Log(campaign=str(options[CAMPAIGN]), expert=bool(options[EXPERT]), mode=str(options["mode"]), heroes=heroes)
    return lay_out(chance, options, log)


def go_on(chance: Chance, options: Options, log: Log) -> Battle:
    """It opens with the interlude, after which it is laid out afresh."""
    state = lay_out(chance, options, log.model_copy(deep=True))
    rounds.open_stage(state, Stage.INTERLUDE)
    state.head(said("log.interlude", scenario=scenario_title(state.scenario)), None)
    return state


def lay_out(chance: Chance, options: Options, log: Log) -> Battle:
    options = options | {"villain": log.scenarios[log.won], "modular": choosing.SUGGESTED, "mode": log.mode}
    state = setup.lay_out(chance, options, _decks(log))
    state.campaign = log
    return state


def _decks(log: Log) -> list[Deck]:
    return [Deck(verbatim(one.deck_name), Counter(one.deck) + Counter([one.hero, *one.added])) for one in log.heroes]


async def set_up(state: Battle) -> None:
    if (log := state.campaign) is None:
        return
    await pause(state, "MC-5")
    with state.because(cause := causes.of_rule("campaign")):
        state.announce(cause, said("log.set-up", campaign=title(log), n=log.won + 1, of=len(log.scenarios)))
        for seat, hero in enumerate(log.heroes):
            if hero.damage:
                state.identity(seat).damage = hero.damage
                state.tell(said("log.wounded", player=player(seat), n=hit_points_left(state, state.identity(seat))))
        await BY_KEY[log.campaign].set_up(state, log)


async def finish_set_up(state: Battle) -> None:
    if (log := state.campaign) is not None:
        with state.because(causes.of_rule("campaign")):
            await BY_KEY[log.campaign].finish_set_up(state, log)


def conclude(state: Battle) -> None:
    """Enter the game that has just ended. A loss changes nothing, unless it is an expert campaign's last (MC-164)."""
    if (log := state.campaign) is None or state.outcome is None:
        return
    is_last, is_won = state.scenario == log.scenarios[-1], bool(state.outcome.winners)
    log.won, log.defeats = log.won + is_won, log.defeats + (not is_won and state.stage is not Stage.INTERLUDE)
    log.lost |= is_last and log.expert and not is_won
    with state.because(OUTCOME):
        if log.is_over:
            state.tell(said("lost") if log.lost else said("complete", n=log.won + log.defeats))
        elif not is_won:
            state.tell(said("again"))
        else:
            seats = state.order() if log.expert else range(len(log.heroes))
            for seat, hero in enumerate(log.heroes if log.expert else ()):
                left = hit_points_left(state, state.identity(seat)) if seat in seats else 0
                hero.damage = max(hero.printed.limit_in_play - left, 0)
            BY_KEY[log.campaign].log_victory(state, log, seats)


def onward(state: Battle) -> Onward | None:
    if (log := state.campaign) is None or log.is_over:
        return None
    following = log.scenarios[log.won]
    way, name = "again" if following == state.scenario else "next", scenario_title(following)
    return Onward(said(f"do.{way}"), said(f"ask.{way}", scenario=name), Kit(_decks(log), log=log))
