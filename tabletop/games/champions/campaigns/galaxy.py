"""The Galaxy's Most Wanted (MC-168 to MC-173)."""

from collections.abc import Iterator, Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision
from tabletop.engine.text import Text, player
from tabletop.games.champions.campaigns.campaign import (
    FOR_THE_TEAM,
    Campaign,
    bring,
    resolve,
    said,
    shuffle_in,
    titles,
)
from tabletop.games.champions.cards import vocabulary as words
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.printed import PRINTED, Kind
from tabletop.games.champions.rules import causes, encounters, piles, threat
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_BADOON, _INFILTRATE, _ESCAPE, _NEBULA, _RONAN = _SCENARIOS = (
    "brotherhood-of-badoon",
    "infiltrate-the-museum",
    "escape-the-museum",
    "nebula",
    "ronan",
)
_CHALLENGES = dict(zip(_SCENARIOS, ("16178", "16179", "16180", "16181", "16182"), strict=True))
_HUNTERS = ("16183", "16184", "16185", "16186", "16187")
"""Badoon Headhunter, and the card that each mark adds."""
_SHIP, _STONE, _PINCER, _ACCUSED = "16093", "16149", "16112", "16116"
_MOST_VICTORY_UNITS, _PINCER_THREAT = 3, 3

_ARTIFACTS = {
    "16127": words.add_counters(1, words.named("Nebula's Ship")),
    "16128": words.deal_encounters(1, words.FIRST_PLAYER),
    "16129": words.give_boost(words.VILLAIN),
    "16130": words.toughen(words.VILLAIN),
}
"""What each does at Nebula's set-up (MC-172)."""

_EXPERT_SET_UP = {
    _BADOON: words.each_player(words.sift_encounters(words.MINION)),
    _ESCAPE: words.each_player(words.sift_encounters(words.ATTACHMENT, words.reveal(words.THOSE))),
    _NEBULA: words.sift_encounters(words.trait("technique")),
    _RONAN: words.place_threat(words.PER_PLAYER),
}


class GalaxysMostWanted(Campaign):
    rule = "MC-168"
    market = tuple(str(code) for code in range(16150, 16178))

    async def set_up(self, state: Battle, log: Log) -> None:
        await _challenge(state)
        shuffle_in(state, _HUNTERS[: 1 + log.marks])
        if state.scenario == _ESCAPE:
            _leave_in_the_museum(state, log)
        elif state.scenario == _NEBULA:
            shuffle_in(state, log.artifacts)
            for face in log.artifacts:
                state.tell(said("log.artifact", card=PRINTED[face].title))
                await resolve(state, _ARTIFACTS[face])
        elif state.scenario == _RONAN:
            await _ambush(state, log)
        if log.expert and state.scenario in _EXPERT_SET_UP:
            state.tell(said("log.expert"))
            await resolve(state, _EXPERT_SET_UP[state.scenario])

    async def finish_set_up(self, state: Battle, log: Log) -> None:
        for seat in state.order() if log.expert and state.scenario == _INFILTRATE else ():
            if hand := state.players[seat].hand:
                piles.collect(state, await pick(state, seat, said("ask.collect"), hand, "MC-171", Does.DISCARD))

    def log_victory(self, state: Battle, log: Log, seats: Sequence[int]) -> None:
        display = [state.printed(id) for id in state.victory]
        if state.scenario == _INFILTRATE:
            for seat in seats:
                held = (state.cards[id] for id in state.main_scheme(seat).held)
                log.heroes[seat].collected = [card.face for card in held if card.owner == seat]
        elif state.scenario == _ESCAPE:
            log.artifacts = sorted(card.key for card in display if card.key in _ARTIFACTS)
        elif state.scenario == _NEBULA:
            hosts, identities = [one.host for one in state.copies(_STONE)], [side.identity for side in state.players]
            log.stone = next((seat for seat in seats if identities[seat] in hosts), None)
            log.evasion = sum(ship.own_counters for ship in state.copies(_SHIP))
        points = min(sum(card.victory or 0 for card in display), _MOST_VICTORY_UNITS)
        earned = [(why, n) for why, n in (("win", 1), ("victory", points), *_bonuses(state, log)) if n]
        units = sum(n for _, n in earned)
        state.tell(said("won.units", n=units, parts=[said(f"units.{why}", n=int(n)) for why, n in earned]))
        for seat, hero in enumerate(log.heroes):
            hero.units += units * (seat in seats)
            hero.damage *= bool(hero.hit_points)  # The eliminated return at full hit points (MC-170).
        if any(card.key == _HUNTERS[0] for card in display):
            log.marks += 1
            state.tell(said("won.mark", card=PRINTED[_HUNTERS[log.marks]].title))

    def can_pay_for_healing(self, hero: HeroLog) -> bool:
        return hero.units > 0

    def pay_for_healing(self, hero: HeroLog, chance: Chance) -> Text:
        hero.units -= 1
        return said("cost.unit")

    def may_rebuild(self, log: Log) -> bool:
        """MC-170."""
        return not log.expert

    def entries(self, log: Log) -> list[Text]:
        lines = [said("entry.marks", n=log.marks)]
        lines += [said("entry.artifacts", cards=titles(log.artifacts))] if log.artifacts else []
        lines += [] if log.stone is None else [said("entry.stone", player=player(log.stone))]
        return lines + [said("entry.evasion", n=log.evasion)] * (log.won > _SCENARIOS.index(_NEBULA))


async def _challenge(state: Battle) -> None:
    """The last one is for the team to take or leave."""
    id = bring(state, _CHALLENGES[state.scenario] + ("a" if state.mode == "standard" else "b"))
    if state.scenario == _RONAN:
        line = said("log.optional", card=state.name(id))
        state.announce(causes.of_card(state.face(id), id, None, causes.Doing.REVEAL), line)
        moves = [Move("leave", said("do.no-challenge"), amount=1), Move("face", said("do.challenge"))]
        prompt = said("ask.challenge", card=state.name(id))
        chosen = await Decision(state.first, "choice", prompt, moves, "MC-171", pacing=FOR_THE_TEAM)
        state.trace.cause = causes.of_rule("campaign")
        if chosen.id == "leave":
            piles.remove_from_game(state, id)
            return
    await encounters.reveal(state, id, state.first)


def _leave_in_the_museum(state: Battle, log: Log) -> None:
    """A card that has since been taken out of its deck is not missed."""
    for hero, side in zip(log.heroes, state.players, strict=True):
        for face in hero.collected:
            if (id := next((id for id in side.deck if state.face(id) == face), None)) is not None:
                state.tell(said("log.collected", card=state.name(id)))
                piles.move(state, id, state.removed)
        piles.shuffle(state, side.deck)


async def _ambush(state: Battle, log: Log) -> None:
    """MC-173."""
    if log.stone is not None and (found := await _search(state, _ACCUSED)) is not None:
        state.players[log.stone].dealt.append(piles.take_out(state, found))
        state.tell(said("log.accused", player=player(log.stone), card=state.name(found)))
    if (found := await _search(state, _PINCER)) is not None:
        await encounters.reveal(state, found, state.first)
        if (pincer := state.pieces.get(found)) is not None:
            await threat.place_threat(state, pincer, max(_PINCER_THREAT - log.evasion, 0) * len(state.players))


async def _search(state: Battle, face: str) -> int | None:
    found = await encounters.search_encounters(state, state.first, lambda card: card.key == face)
    return None if found is None else found[0]


def _bonuses(state: Battle, log: Log) -> Iterator[tuple[str, int]]:
    """The further units of each scenario, by the name of their message (MC-171)."""
    scheme = state.main_scheme(state.first)
    if state.scenario == _BADOON:
        yield "no-minion", not state.all((Kind.MINION,))
    elif state.scenario == _INFILTRATE:
        yield "collection", len(scheme.held) <= len(state.players)
        yield "no-threat", not scheme.threat
    elif state.scenario == _ESCAPE:
        yield "artifacts", len(log.artifacts) // 2
    else:
        yield "evasion", log.evasion <= 1
    if state.scenario in (_BADOON, _NEBULA):
        yield "first-stage", scheme.printed.stage == "1B"
