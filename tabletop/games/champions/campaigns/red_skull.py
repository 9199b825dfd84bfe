"""The Rise of Red Skull (MC-165 to MC-167)."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.text import Text, player
from tabletop.games.champions.campaigns.campaign import Campaign, resolve, said, shuffle_in, titles
from tabletop.games.champions.cards.vocabulary import place_threat
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.printed import PRINTED, Kind, of_set
from tabletop.games.champions.rules import piles
from tabletop.games.champions.state import Battle

TECH = ("04155", "04156", "04157", "04158")
CONDITIONS = ("04159a", "04160a", "04161a", "04162a")
OBLIGATIONS = ("04163", "04164", "04165", "04166")
_WEAPONS, _PRISON = "experimental-weapons", "04122"


class RiseOfRedSkull(Campaign):
    rule = "MC-165"

    async def set_up(self, state: Battle, log: Log) -> None:
        """The upgrades are in the decks, so their Setup keyword has put them into play already."""
        shuffle_in(state, log.weapons)
        if state.scenario != "red-skull":
            return
        if log.delay:
            state.tell(said("log.delayed"))
            await resolve(state, place_threat(log.delay * (len(log.heroes) if log.expert else 1)))
        for seat in state.order():
            if log.heroes[seat].engaged:
                piles.deal_encounter(state, seat)

    def log_victory(self, state: Battle, log: Log, seats: Sequence[int]) -> None:
        steps = {"crossbones": _crossbones, "absorbing-man": _absorbing_man, "taskmaster": _taskmaster, "zola": _zola}
        steps[state.scenario](state, log, seats)

    def may_decline(self, hero: HeroLog) -> bool:
        return hero.offered[0] in CONDITIONS

    def pay_for_healing(self, hero: HeroLog, chance: Chance) -> Text:
        """There are as many obligations as there are games to heal for."""
        hero.added.append(face := chance.pick([face for face in OBLIGATIONS if face not in hero.added]))
        return said("cost.obligation", card=PRINTED[face].title)

    def entries(self, log: Log) -> list[Text]:
        lines = [said("entry.weapons", cards=titles(log.weapons))] if log.weapons else []
        lines += [said("entry.delay", n=log.delay)] * (log.won > 1)
        return lines + ([said("entry.struck", cards=titles(log.struck))] if log.struck else [])


def _crossbones(state: Battle, log: Log, seats: Sequence[int]) -> None:
    unseen = [state.face(id) for id in state.decks[_WEAPONS].cards]
    log.weapons = [card.key for card in of_set(_WEAPONS, Kind.ATTACHMENT) if card.key not in unseen]
    if log.weapons:
        state.tell(said("won.weapons", n=len(log.weapons)))
    for seat in seats:
        log.heroes[seat].offered = list(TECH)
    state.tell(said("won.tech"))


def _absorbing_man(state: Battle, log: Log, seats: Sequence[int]) -> None:
    log.delay = state.main_scheme(state.first).own_counters
    for seat in seats:
        log.heroes[seat].offered = list(CONDITIONS)
    state.tell(said("won.delay", n=log.delay))
    state.tell(said("won.condition"))


def _taskmaster(state: Battle, log: Log, seats: Sequence[int]) -> None:
    for seat in seats:
        own = (PRINTED[card.face] for card in state.cards if card.owner == seat)
        if rescued := sorted(card.key for card in own if card.set == state.scenario):
            log.heroes[seat].added += rescued
            state.tell(said("won.rescued", player=player(seat), cards=titles(rescued)))


def _zola(state: Battle, log: Log, seats: Sequence[int]) -> None:
    """An Improved upgrade only adds to the Basic one, so nobody is asked."""
    for seat in seats if log.expert else ():
        log.heroes[seat].engaged = bool(state.all((Kind.MINION,), seat))
    if prisons := state.copies(_PRISON):
        if prisoners := [state.face(id) for id in prisons[0].held]:
            state.tell(said("won.prisoners", cards=titles(prisoners)))
        for face in prisoners:
            log.strike(face)
        return
    improved = [seat for seat in seats if state.hero(seat) and {*CONDITIONS} & {*log.heroes[seat].added}]
    for hero in (log.heroes[seat] for seat in improved):
        hero.added = [PRINTED[face].other_side.key if face in CONDITIONS else face for face in hero.added]
    if improved:
        state.tell(said("won.improved", players=list(map(player, improved))))
