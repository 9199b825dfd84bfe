"""What a seat, or the public, may know of a game."""

from collections.abc import Container, Iterable
from functools import cache, cached_property, lru_cache
from typing import Any

from tabletop.engine.events import Eyes, Subject
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.champions.printed import CHARACTERS, IDENTITIES, KINDS, POWERS, PRINTED, Kind, Printed, Stat
from tabletop.games.champions.rules.abilities import MODIFIERS
from tabletop.games.champions.rules.figures import escalation, figure, modifying, sum_of, threshold
from tabletop.games.champions.state import Activation, Battle, Piece
from tabletop.games.champions.terms import SHOWING, Stage, Status, Sum


class CardView(Frozen):
    id: int
    face: str

    @property
    def printed(self) -> Printed:
        return PRINTED[self.face]

    @property
    def kind(self) -> Kind:
        return KINDS[self.face]

    @property
    def name(self) -> Text:
        return PRINTED[self.face].title


class PieceView(CardView):
    seat: int | None
    host: int | None
    damage: int
    threat: int
    counters: int
    exhausted: bool
    statuses: tuple[Status, ...]
    used: bool
    """Its once-a-round ability."""
    held: int
    figures: dict[Stat, int]
    """A character's, as they stand."""

    @property
    def hit_points(self) -> int:
        return self.figures.get(Stat.HIT_POINTS, 0)

    @property
    def left(self) -> int:
        return max(self.hit_points - self.damage, 0)


class PlayerView(Frozen):
    identity: int
    out: bool
    hand: tuple[CardView, ...]
    """The cards of it that are known."""
    held: int
    deck: int
    discard: tuple[CardView, ...]
    """From the bottom up."""
    dealt: int
    changed_form: bool
    discount: int


class ActivationView(Frozen):
    enemy: CardView
    attack: bool
    target: CardView
    seat: int
    face_down: int
    turned: tuple[str, ...]
    sum: Sum
    overkill: bool


class ChampionsView(Frozen):
    round: int
    stage: Stage
    active: int
    first: int
    last_stage: bool
    """Of the villain."""
    closed_hands: bool
    players: tuple[PlayerView, ...]
    pieces: dict[int, PieceView]
    villain_id: int
    main_scheme_id: int
    threshold: int
    escalation: int
    acceleration: int
    """Tokens."""
    encounter_deck: int
    encounter_discard: tuple[CardView, ...]
    looking: tuple[CardView, ...]
    showing: CardView | None
    activation: ActivationView | None

    @property
    def villain(self) -> PieceView:
        return self.pieces[self.villain_id]

    @property
    def main_scheme(self) -> PieceView:
        return self.pieces[self.main_scheme_id]

    def identity(self, seat: int) -> PieceView:
        return self.pieces[self.players[seat].identity]

    def all(self, kinds: Container[Kind], seat: int | None = None) -> list[PieceView]:
        return [one for one in self.pieces.values() if KINDS[one.face] in kinds and (seat is None or one.seat == seat)]

    def attached(self, host: PieceView) -> list[PieceView]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    @cached_property
    def _loose(self) -> dict[Subject | None, CardView]:
        zones = (*(side.hand + side.discard for side in self.players), self.encounter_discard, self.looking)
        return {card.id: card for zone in zones for card in zone}

    def card(self, subject: Subject | None) -> CardView | None:
        if subject == SHOWING:
            return self.showing
        return self.pieces[subject] if isinstance(subject, int) and subject in self.pieces else self._loose.get(subject)


@cache
def _card(id: int, face: str) -> CardView:
    return CardView(id=id, face=face)


@cache
def _stats(face: str) -> tuple[Stat, ...]:
    printed = PRINTED[face]
    if printed.kind not in CHARACTERS:
        return ()
    own = (Stat.HAND_SIZE, Stat.AERIAL) if printed.kind in IDENTITIES else ()
    return (*(stat for stat in POWERS if stat in printed.figures), Stat.HIT_POINTS, Stat.RETALIATE, *own)


def view_of(state: Battle, eyes: Eyes) -> ChampionsView:
    every = state.cards

    def cards(zone: Iterable[int]) -> list[CardView]:
        return [_card(id, card.face) for id in zone if (card := every[id]).seen & eyes]

    players = [
        PlayerView(
            identity=side.identity,
            out=side.out,
            hand=tuple(cards(side.hand)),
            held=len(side.hand),
            deck=len(side.deck),
            discard=tuple(cards(side.discard)),
            dealt=len(side.dealt),
            changed_form=side.changed_form,
            discount=side.discount,
        )
        for side in state.players
    ]
    changers = {stat: modifying(state, stat) for stat in MODIFIERS}
    moment, going = state.moment, state.outcome is None
    return ChampionsView(
        round=state.round,
        stage=state.stage,
        active=state.active,
        first=state.first,
        last_stage=state.is_last_stage,
        closed_hands=state.closed_hands,
        players=tuple(players),
        pieces={id: _piece(state, piece, changers) for id, piece in state.pieces.items()},
        villain_id=state.villain_id,
        main_scheme_id=state.main_scheme_id,
        threshold=threshold(state, state.main_scheme),
        escalation=escalation(state).total,
        acceleration=state.acceleration,
        encounter_deck=len(state.encounter_deck),
        encounter_discard=tuple(cards(state.encounter_discard)),
        looking=tuple(cards(state.looking)),
        showing=_card(moment.showing, state.face(moment.showing)) if going and moment.showing is not None else None,
        activation=_activation(state, moment.activations[-1]) if going and moment.activations else None,
    )


def _piece(state: Battle, piece: Piece, changers: dict[Stat, list[Piece]]) -> PieceView:
    return _shared_piece(
        tuple([figure(state, piece, stat, changers[stat]) for stat in _stats(piece.face)]),
        id=piece.id,
        face=piece.face,
        seat=piece.seat,
        host=piece.host,
        damage=piece.damage,
        threat=piece.threat,
        counters=piece.counters,
        exhausted=piece.exhausted,
        statuses=tuple(piece.statuses),
        used=piece.face in piece.used,
        held=len(piece.held),
    )


@lru_cache(maxsize=4096)
def _shared_piece(figures: tuple[int, ...], /, **marks: Any) -> PieceView:
    """Few cards change from one view to the next."""
    return PieceView(figures=dict(zip(_stats(marks["face"]), figures, strict=True)), **marks)


def _activation(state: Battle, activation: Activation) -> ActivationView:
    return ActivationView(
        enemy=_card(activation.enemy.id, activation.enemy.face),
        attack=activation.attack,
        target=_card(activation.target.id, activation.target.face),
        seat=activation.seat,
        face_down=len(activation.boosts),
        turned=tuple(card.key for card in activation.turned),
        sum=sum_of(state, activation),
        overkill=activation.overkill,
    )
