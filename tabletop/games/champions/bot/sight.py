"""The little that the rules of thumb look at. A seat has it from its view; a search, faster, from a redeal's state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import KINDS, PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules import figures
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage
from tabletop.games.champions.view.views import ChampionsView, PieceView

Card = Piece | PieceView


class Attack(NamedTuple):
    target: int
    power: int
    face_down: int
    overkill: bool


class Sight(ABC):
    seat: int
    stage: Stage
    pieces: Mapping[int, Card]
    hand: dict[int, str]
    """The seat's own, with each card's face."""
    identities: dict[int, Card]
    """By seat, of those who are still in the game."""
    villain: Card | None
    main_scheme: Card
    threshold: int
    escalation: int
    has_changed_form: bool

    def _sort(self, first: int, active: int, seats: int) -> None:
        self.seats, self.me = seats, self.identities.get(self.seat) or next(iter(self.identities.values()))
        self.waiting = [seat for seat in self.identities if (seat - first) % seats > (active - first) % seats]
        """Those who have yet to begin this stage of the round."""
        self._by_kind: dict[Kind, list[Card]] = {}
        for piece in self.pieces.values():
            self._by_kind.setdefault(KINDS[piece.face], []).append(piece)
        self.minions, self.villains = self.all(Kind.MINION), self.all(Kind.VILLAIN)

    def all(self, kind: Kind, seat: int | None = None) -> list[Card]:
        found = self._by_kind.get(kind, [])
        return found if seat is None else [piece for piece in found if piece.seat == seat]

    def left(self, piece: Card) -> int:
        return max(self.figure(piece, Stat.HIT_POINTS) - piece.damage, 0)

    @cached_property
    def later_hit_points(self) -> int:
        """Those of the villain's next stage."""
        if self.villain is None or self.villains[1:] or self.is_last_stage:
            return 0
        after = PRINTED[self.villain.face].next_stage
        return 0 if after is None else (after.hit_points or 0) * self.seats

    @property
    @abstractmethod
    def is_last_stage(self) -> bool: ...

    @property
    @abstractmethod
    def attack(self) -> Attack | None:
        """The enemy's activation that is under way."""

    @abstractmethod
    def figure(self, character: Card, stat: Stat) -> int: ...

    @abstractmethod
    def counters(self, piece: Card) -> int: ...

    @abstractmethod
    def face(self, id: int) -> str | None:
        """Of a card that an option names, wherever it is."""


class ViewSight(Sight):
    def __init__(self, view: ChampionsView, seat: int) -> None:
        self._view, self.seat, self.stage, self.pieces = view, seat, view.stage, view.pieces
        self.hand = {card.id: card.face for card in view.players[seat].hand}
        self.identities = {one: view.identity(one) for one, side in enumerate(view.players) if not side.out}
        self.villain, self.main_scheme = view.villain, view.main_scheme
        self.threshold, self.escalation = view.threshold, view.escalation
        self.has_changed_form = view.players[seat].changed_form
        self._sort(view.first, view.active, len(view.players))

    @property
    def is_last_stage(self) -> bool:
        return self._view.last_stage

    @property
    def attack(self) -> Attack | None:
        one = self._view.activation
        return None if one is None else Attack(one.target.id, one.power_if_defended, one.face_down, one.overkill)

    def figure(self, character: Card, stat: Stat) -> int:
        return self._view.pieces[character.id].figures.get(stat, 0)

    def counters(self, piece: Card) -> int:
        return self._view.pieces[piece.id].counters

    def face(self, id: int) -> str | None:
        return None if (card := self._view.card(id)) is None else card.face


class StateSight(Sight):
    def __init__(self, state: Battle, seat: int) -> None:
        self._state, self.seat, self.stage, self.pieces = state, seat, state.stage, state.pieces
        self.hand = {id: state.cards[id].face for id in state.players[seat].hand}
        self.identities = {one: state.identity(one) for one, side in enumerate(state.players) if not side.out}
        self.villain, self.main_scheme = state.villain(state.active), (scheme := state.main_scheme(state.active))
        self.threshold, self.escalation = figures.threshold(state, scheme), figures.escalation(state, state.active)
        self.has_changed_form = state.players[seat].changed_form
        self._figures: dict[tuple[int, Stat], int] = {}
        self._sort(state.first, state.active, len(state.players))

    @property
    def is_last_stage(self) -> bool:
        state = self._state
        return (villain := state.villain(state.active)) is not None and SCENARIOS[state.scenario].is_last_villain(
            state, villain
        )

    @property
    def attack(self) -> Attack | None:
        if not (under_way := self._state.underway.activations):
            return None
        one = under_way[-1]
        overkill = one.is_attack and figures.act_has(self._state, one, Keyword.OVERKILL)
        power = figures.power_in(self._state, replace(one, defended=True))
        return Attack(one.target.id, power, len(one.face_down_boosts), overkill)

    def figure(self, character: Card, stat: Stat) -> int:
        if (found := self._figures.get(key := (character.id, stat))) is None:
            found = self._figures[key] = figures.figure(self._state, self._state.pieces[character.id], stat)
        return found

    def counters(self, piece: Card) -> int:
        return sum(self._state.pieces[piece.id].counters.values())

    def face(self, id: int) -> str | None:
        return self._state.face(id)
