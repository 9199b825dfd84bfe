"""What a seat, or the public, may know of a game."""

from collections.abc import Container, Iterable
from functools import cache

from tabletop.engine.events import Eyes, Subject
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.champions.printed import CHARACTERS, IDENTITIES, KINDS, PRINTED, Kind, Printed, Stat
from tabletop.games.champions.rules.figures import activation_sum, escalation, figure, is_immune, threshold
from tabletop.games.champions.state import Activation, Battle, Piece, Source, Underway
from tabletop.games.champions.terms import Stage, Status, Sum

_BOOSTS = {key: card.boost for key, card in PRINTED.items()}
_ANY_SOURCE = Source()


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
    """Its once-a-round ability has been used."""
    held: int
    figures: dict[Stat, int]
    """A character's figures as they stand."""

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
    """Only the cards that these eyes know. `held` counts them all."""
    held: int
    deck: int
    discard: tuple[CardView, ...]
    """The bottom card is first."""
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
    """The villain is at its last stage."""
    closed_hands: bool
    players: tuple[PlayerView, ...]
    pieces: dict[int, PieceView]
    villain_id: int
    main_scheme_id: int
    threshold: int
    escalation: int
    acceleration: int
    """The main scheme's acceleration tokens."""
    encounter_deck: int
    encounter_discard: tuple[CardView, ...]
    unseen_boosts: tuple[int, ...]
    """The boost icons of each face-down encounter card, sorted. The deck's list is public, so anyone can count them."""
    immune: tuple[int, ...]
    """The enemies that nothing can damage now."""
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
        return [one for one in self.pieces.values() if one.kind in kinds and (seat is None or one.seat == seat)]

    def attached(self, host: PieceView) -> list[PieceView]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    def card(self, subject: Subject | None) -> CardView | None:
        if not isinstance(subject, int):
            return None
        if subject in self.pieces:
            return self.pieces[subject]
        zones = (*(side.hand + side.discard for side in self.players), self.encounter_discard, self.looking)
        return next((card for zone in zones for card in zone if card.id == subject), None)


def view_of(state: Battle, eyes: Eyes) -> ChampionsView:
    def cards(zone: Iterable[int]) -> tuple[CardView, ...]:
        return tuple([_card(id, state.cards[id].face) for id in state.visible(zone, eyes)])

    players = [
        PlayerView(
            identity=side.identity,
            out=side.out,
            hand=cards(side.hand),
            held=len(side.hand),
            deck=len(side.deck),
            discard=cards(side.discard),
            dealt=len(side.dealt),
            changed_form=side.changed_form,
            discount=side.discount,
        )
        for side in state.players
    ]
    underway = state.underway if state.outcome is None else Underway()
    return ChampionsView(
        round=state.round,
        stage=state.stage,
        active=state.active,
        first=state.first,
        last_stage=state.is_last_stage,
        closed_hands=state.closed_hands,
        players=tuple(players),
        pieces={id: _piece(state, piece) for id, piece in state.pieces.items()},
        villain_id=state.villain_id,
        main_scheme_id=state.main_scheme_id,
        threshold=threshold(state, state.main_scheme),
        escalation=escalation(state),
        acceleration=state.acceleration,
        encounter_deck=len(state.encounter_deck),
        encounter_discard=cards(state.encounter_discard),
        unseen_boosts=_unseen_boosts(state),
        immune=tuple([id for id, piece in state.pieces.items() if is_immune(state, piece, _ANY_SOURCE)]),
        looking=cards(state.looking),
        showing=_card(underway.showing, state.face(underway.showing)) if underway.showing is not None else None,
        activation=_activation(state, underway.activations[-1]) if underway.activations else None,
    )


def _unseen_boosts(state: Battle) -> tuple[int, ...]:
    cards, dealt = state.cards, [id for side in state.players for id in side.dealt]
    return tuple(sorted([_BOOSTS[cards[id].face] for id in state.encounter_deck + state.boosts + dealt]))


@cache
def _card(id: int, face: str) -> CardView:
    return CardView(id=id, face=face)


@cache
def _stats(face: str) -> tuple[Stat, ...]:
    """The figures that a view gives for a card in play."""
    if (card := PRINTED[face]).kind not in CHARACTERS:
        return ()
    own = (Stat.HAND_SIZE, Stat.AERIAL) if card.kind in IDENTITIES else ()
    return (*card.powers, Stat.HIT_POINTS, Stat.RETALIATE, *own)


def _piece(state: Battle, piece: Piece) -> PieceView:
    return PieceView(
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
        figures={stat: figure(state, piece, stat) for stat in _stats(piece.face)},
    )


def _activation(state: Battle, activation: Activation) -> ActivationView:
    return ActivationView(
        enemy=_card(activation.enemy.id, activation.enemy.face),
        attack=activation.is_attack,
        target=_card(activation.target.id, activation.target.face),
        seat=activation.seat,
        face_down=len(activation.face_down_boosts),
        turned=tuple(card.key for card in activation.turned_boosts),
        sum=activation_sum(state, activation),
        overkill=activation.overkill,
    )
