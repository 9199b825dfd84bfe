"""The little that the rules of thumb look at. A seat has it from its view; a search, faster, from a redeal's state."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import KINDS, Keyword, Kind, Stat
from tabletop.games.champions.rules import figures
from tabletop.games.champions.rules.menu import playable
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
    """By seat, of those in its area who are still in the game. Of the other areas it takes no account."""
    villain: Card | None
    main_scheme: Card
    threshold: int
    escalation: int
    later_hit_points: int
    """Those of the villains who are yet to come."""
    has_changed_form: bool

    def _sort(self, first: int, active: int, areas: Sequence[int], near: Collection[Card]) -> None:
        """`areas` are the players', by seat."""
        self.me, self.near = self.identities.get(self.seat) or next(iter(self.identities.values())), near
        self.seats, seats = areas.count(areas[next(iter(self.identities))]), len(areas)
        self.waiting = [seat for seat in self.identities if (seat - first) % seats > (active - first) % seats]
        """Those who have yet to begin this stage of the round."""
        self._by_kind: dict[Kind, list[Card]] = {}
        for piece in near:
            self._by_kind.setdefault(KINDS[piece.face], []).append(piece)
        self.minions, self.villains = self.all(Kind.MINION), self.all(Kind.VILLAIN)

    def all(self, kind: Kind, seat: int | None = None) -> list[Card]:
        found = self._by_kind.get(kind, [])
        return found if seat is None else [piece for piece in found if piece.seat == seat]

    def left(self, piece: Card) -> int:
        return max(self.figure(piece, Stat.HIT_POINTS) - piece.damage, 0)

    def held(self, piece: Card) -> int:
        return piece.held if isinstance(piece.held, int) else len(piece.held)

    def landing(self, enemy: Card, amount: int) -> int:
        """What it takes from an attack."""
        return figures.after_armor(amount, self.figure(enemy, Stat.ARMOR), self.figure(enemy, Stat.DAMAGE_CAP))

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

    @property
    @abstractmethod
    def stored(self) -> list[str]:
        """The faces that the seat may play from elsewhere than its hand."""

    @abstractmethod
    def face(self, id: int) -> str | None:
        """Of a card that an option names, wherever it is."""


class ViewSight(Sight):
    def __init__(self, view: ChampionsView, seat: int) -> None:
        view = here if (here := view.seen_from(seat)).seats_here else view.seen_from(view.first)
        self._view, self.seat, self.stage, self.pieces = view, seat, view.stage, view.pieces
        self.hand = {card.id: card.face for card in view.players[seat].hand}
        self.identities = {one: view.identity(one) for one in view.seats_here}
        self.villain, self.main_scheme = view.villain, view.main_scheme
        self.threshold, self.escalation = view.threshold, view.escalation
        self.has_changed_form = view.players[seat].changed_form
        self.later_hit_points = view.later_hit_points
        near = [piece for piece in view.pieces.values() if piece.area in (None, view.area)]
        self._sort(view.first, view.active, [side.area for side in view.players], near)

    @property
    def is_last_stage(self) -> bool:
        return self._view.last_stage

    @property
    def attack(self) -> Attack | None:
        one = self._view.activation
        if one is not None and one.is_parried:
            return Attack(one.target.id, 0, 0, False)
        return None if one is None else Attack(one.target.id, one.power_if_defended, one.face_down, one.overkill)

    def figure(self, character: Card, stat: Stat) -> int:
        return self._view.pieces[character.id].figures.get(stat, 0)

    def counters(self, piece: Card) -> int:
        return self._view.pieces[piece.id].counters

    @property
    def stored(self) -> list[str]:
        return [card.face for card in self._view.players[self.seat].also_playable]

    def face(self, id: int) -> str | None:
        return None if (card := self._view.card(id)) is None else card.face


class StateSight(Sight):
    def __init__(self, state: Battle, seat: int) -> None:
        self._state, self.seat, self.stage, self.pieces = state, seat, state.stage, state.pieces
        self.hand = {id: state.cards[id].face for id in state.players[seat].hand}
        team = state.team(seat, 0) or state.team(state.first, 0) or [seat]
        self.identities, here = {one: state.identity(one) for one in team}, team[0]
        self._villain = self.villain = state.villain(here)
        self.main_scheme = scheme = state.main_scheme(here)
        self.threshold = figures.threshold(state, scheme)
        self.escalation = 0 if state.is_over(state.area(here)) else figures.escalation(state, here)
        self.later_hit_points = SCENARIOS[state.scenario].later_hit_points(state, here)
        self.has_changed_form = state.players[seat].changed_form
        self._figures: dict[tuple[int, Stat], int] = {}
        self._sort(state.first, state.active, [side.area for side in state.players], state.near(here))

    @property
    def is_last_stage(self) -> bool:
        state, villain = self._state, self._villain
        return villain is not None and SCENARIOS[state.scenario].is_last_villain(state, villain)

    @property
    def attack(self) -> Attack | None:
        if not (under_way := self._state.underway.activations):
            return None
        one = under_way[-1]
        if one.is_parried:
            return Attack(one.target.id, 0, 0, False)
        overkill = one.is_attack and figures.act_has(self._state, one, Keyword.OVERKILL)
        power = figures.power_in(self._state, replace(one, defended=True))
        return Attack(one.target.id, power, len(one.face_down_boosts), overkill)

    def figure(self, character: Card, stat: Stat) -> int:
        if (found := self._figures.get(key := (character.id, stat))) is None:
            found = self._figures[key] = figures.figure(self._state, self._state.pieces[character.id], stat)
        return found

    def counters(self, piece: Card) -> int:
        return sum(self._state.pieces[piece.id].counters.values())

    @property
    def stored(self) -> list[str]:
        return [self._state.face(id) for id in playable(self._state, self.seat) if id not in self.hand]

    def face(self, id: int) -> str | None:
        return self._state.face(id)
