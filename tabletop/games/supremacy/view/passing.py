"""Passing along the line: the surest way to a soldier through its team-mates' hands, as one command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tabletop.engine.decision import Shorthand
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import ARMIES, NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.dice import percent
from tabletop.games.supremacy.board.position import PositionView
from tabletop.games.supremacy.rules import legality, targets


class Chain(NamedTuple):
    odds: float
    """That every pass is caught, with Magister's second roll and without a card's."""
    hands: tuple[Soldier, ...]
    """The carrier, and then each receiver."""


@dataclass(slots=True, kw_only=True)
class Relay(Shorthand):
    chain: Chain


@lru_cache(maxsize=16)
def chains(position: PositionView, carrier: Soldier) -> Mapping[Soldier, Chain]:
    """For each team-mate whom the ball can reach."""
    army = army_of(carrier)
    reach, waiting, found = legality.pass_range(position, army), {carrier: Chain(1, (carrier,))}, dict[Soldier, Chain]()
    while waiting:
        holder = max(waiting, key=lambda soldier: waiting[soldier].odds)
        found[holder] = chain = waiting.pop(holder)
        for mate in ARMIES[army]:
            if mate not in found and legality.cannot_receive(position, holder, reach, mate) is None:
                odds = chain.odds * targets.pass_trial(position, holder, position.at[mate]).odds
                if mate not in waiting or odds > waiting[mate].odds:
                    waiting[mate] = Chain(odds, (*chain.hands, mate))
    return {soldier: found[soldier] for soldier in sorted(found) if soldier != carrier}


def relays(position: PositionView) -> Sequence[Relay]:
    """To each soldier whom one pass cannot reach, or reaches less surely than several."""
    found = {} if position.carrier is None else chains(position, position.carrier)
    return [_relay(receiver, chain) for receiver, chain in found.items() if chain.hands[2:]]


def _relay(receiver: Soldier, chain: Chain) -> Relay:
    steps = [id for mate in chain.hands[1:] for id in ("pass-ball", f"receive:{number_of(mate)}")][1:]
    label = text("supremacy.do.relay", soldier=NAMES[receiver], percent=percent(chain.odds))
    return Relay(f"relay:{number_of(receiver)}", label, SUBJECTS[receiver], steps=steps, unbroken=True, chain=chain)
