"""What a player can do with each card now, or else why they can do nothing with it (MC-10, MC-11)."""

from collections.abc import Sequence
from functools import partial

from tabletop.engine.decision import Refusal
from tabletop.engine.events import Subject
from tabletop.games.champions.parts.pieces import Piece, stand_in
from tabletop.games.champions.printed import FRIENDS, KINDS, TARGETS, Kind
from tabletop.games.champions.rules import layer, paying, playing
from tabletop.games.champions.rules.abilities import ACTING, BEHAVIOURS, BLANKS, PERMISSIONS, SHARED, Ability
from tabletop.games.champions.rules.characters import Offer, Uses, Way, basic_powers, has_a_target
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Move

_NOT_YOURS, _NO_ACTION = refuse("not-yours", "MC-11"), refuse("no-action", "MC-29")
_STAY_IN_PLAY = {Kind.ALLY, Kind.SUPPORT, Kind.UPGRADE}


class Menu:
    __slots__ = ("funds", "options", "own_turn", "seat", "state", "ways")

    def __init__(self, state: Battle, seat: int, own_turn: bool) -> None:
        self.state, self.seat, self.own_turn = state, seat, own_turn
        self.funds = paying.available_funds(state, seat)
        self.options: list[Move] = []
        self.ways: dict[str, Way] = {}
        """How each option is carried out, by its id."""

    def add(self, option: Move, way: Way) -> None:
        self.options.append(option)
        self.ways[option.id] = way

    def add_cards(self) -> None:
        """Those that their print alone rules out are not looked at."""
        state, seat, own_turn = self.state, self.seat, self.own_turn
        acting = ACTING[state.identity(seat).kind]
        for piece in state.pieces.values():
            has_powers = piece.kind in FRIENDS and piece.seat == seat and own_turn and not piece.exhausted
            is_usable = has_powers or (piece.face in acting and _control_objection(state, piece, seat) is None)
            if is_usable and (offer := self._in_play(piece, has_powers)):
                self.add(*offer)
        for id in playable(state, seat):
            face = state.cards[id].face
            is_usable = own_turn if KINDS[face] in _STAY_IN_PLAY else face in acting
            if is_usable and not isinstance(played := self._in_hand(stand_in(id, face, seat)), Refusal):
                self.add(*played)

    def objection(self, id: Subject) -> Refusal | None:
        state, seat = self.state, self.seat
        if not isinstance(id, int):
            return None
        if state.printed(id).kind in TARGETS and not BEHAVIOURS[state.face(id)].actions:
            return refuse("character-first", "MC-13")
        if any(option.about == id for option in self.options):
            return None
        if (piece := state.pieces.get(id)) is not None:
            return _control_objection(state, piece, seat) or self._why_idle(piece)
        if id not in playable(state, seat):
            return _NOT_YOURS
        return played if isinstance(played := self._in_hand(stand_in(id, state.face(id), seat)), Refusal) else None

    def _in_hand(self, card: Piece) -> Offer | Refusal:
        """An event that has several Actions says when each is the one to use."""
        if card.kind in _STAY_IN_PLAY:
            if not self.own_turn:
                return refuse("own-turn", "MC-11")
            move = playing.play_move(use := Use(self.state, card, card.face, self.seat), self.funds)
            return move if isinstance(move, Refusal) else (move, partial(playing.play, use))
        refusal = None
        for ability in BEHAVIOURS[card.face].actions:
            if not isinstance(offer := self._action(card, ability), Refusal):
                return offer
            refusal = refusal or offer
        return refusal or (refuse("resource", "MC-12") if card.kind is Kind.RESOURCE else _NO_ACTION)

    def _in_play(self, piece: Piece, has_powers: bool) -> Offer | None:
        state, seat, uses = self.state, self.seat, []
        for ability in _actions_of(state, piece):
            if not isinstance(offer := self._action(piece, ability), Refusal):
                uses.append(offer)
        if has_powers and has_a_target(state, seat, piece):
            return Uses.of(state, seat, piece, uses, has_powers)
        powers = basic_powers(state, seat, piece) if has_powers else ()
        if len(powers) + len(uses) > 1:
            return Uses.of(state, seat, piece, uses, has_powers)
        for option, way in powers or uses:  # Choosing the card uses it at once.
            option.id, option.about = f"use:{piece.face}.{piece.id}", piece.id
            return option, way
        return None

    def _why_idle(self, piece: Piece) -> Refusal:
        """Why a card that the player may use has no use now."""
        is_character = piece.kind in FRIENDS
        if is_character and self.own_turn and piece.exhausted:
            return refuse("exhausted", "MC-13")
        for ability in _actions_of(self.state, piece):
            if isinstance(refusal := self._action(piece, ability), Refusal):
                return refusal
        if not is_character:
            return _NO_ACTION if BEHAVIOURS[piece.face].resource_ability is None else refuse("generator", "MC-12")
        if not self.own_turn:
            return refuse("own-turn", "MC-11")
        return refuse("unhurt" if piece.kind is Kind.ALTER_EGO else "no-target", "MC-13")

    def _action(self, card: Piece, ability: Ability) -> Offer | Refusal:
        prospect = ability.prospect(use := Use(self.state, card, card.face, self.seat), self.funds)
        if isinstance(prospect, Refusal):
            return prospect
        return ability.move(use, prospect, self.funds), partial(ability.carry_out, use, prospect)


def has_an_action(state: Battle, seat: int) -> bool:
    """Whether the player could use one in another's turn."""
    acting = ACTING[state.identity(seat).kind]
    for piece in state.pieces.values():
        is_usable = piece.face in acting and _control_objection(state, piece, seat) is None
        if is_usable and _can_use(Use(state, piece, piece.face, seat), _actions_of(state, piece)):
            return True
    for id in playable(state, seat):
        is_usable = (face := state.cards[id].face) in acting and KINDS[face] not in _STAY_IN_PLAY
        if is_usable and _can_use(Use(state, stand_in(id, face, seat), face, seat), BEHAVIOURS[face].actions):
            return True
    return False


def _can_use(use: Use, actions: Sequence[Ability]) -> bool:
    for ability in actions:  # noqa: SIM110
        if not isinstance(ability.prospect(use), Refusal):
            return True
    return False


def playable(state: Battle, seat: int) -> list[int]:
    """The hand, and the cards that some ability lets the player play from their discards or from under a card."""
    side = state.players[seat]
    if not PERMISSIONS:
        return side.hand
    elsewhere = [id for id in side.discard if state.cards[id].face in PERMISSIONS]
    elsewhere += [id for piece in state.pieces.values() if piece.held and piece.seat == seat for id in piece.held]
    return side.hand + [id for id in elsewhere if layer.applying(state, PERMISSIONS, state.card(id))]


def _actions_of(state: Battle, piece: Piece) -> Sequence[Ability]:
    return () if BLANKS and layer.is_blank(state, piece) else BEHAVIOURS[piece.face].actions


def _control_objection(state: Battle, piece: Piece, seat: int) -> Refusal | None:
    """A player may use their own cards, and the encounter cards with an Action that are nobody else's (MC-11)."""
    if piece.seat == seat or (piece.face in SHARED and state.reaches(seat, piece)):
        return None
    if piece.seat is not None and piece.kind is not Kind.MINION:
        return _NOT_YOURS
    if not BEHAVIOURS[piece.face].actions:
        return _NO_ACTION
    is_anothers = piece.seat is None and piece.host is not None and state.pieces[piece.host].kind in FRIENDS
    return _NOT_YOURS if not state.reaches(seat, piece) or (is_anothers and state.player_of(piece) != seat) else None
