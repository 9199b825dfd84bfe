"""What a seat, or the public, may know of a match."""

from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.games.supremacy.board.dice import Roll
from tabletop.games.supremacy.board.position import PositionView
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import cost_of, face_up_key
from tabletop.games.supremacy.state import Match


class CardView(Frozen):
    id: int
    face: str


class SideView(Frozen):
    points: int
    hand_size: int
    hand: tuple[CardView, ...]
    """Sorted. It is empty unless this view is through the player's own eyes."""
    hand_open: bool
    activation_cards: tuple[int, ...]
    favour: bool
    used: tuple[str, ...]

    def cost(self, key: str) -> int:
        return cost_of(key, self.used)


class MatchView(Frozen):
    half: int
    deck: int
    turns_left: int
    """How many more turns the half can have once the deck is empty."""
    active: int
    played_last: int
    """The other army has the next turn."""
    stage: Stage
    sides: tuple[SideView, SideView]
    position: PositionView
    granted: int
    rolls: tuple[Roll, ...]
    discards: tuple[str, ...]

    def face_of(self, subject: Subject | None) -> str | None:
        """The key of the strategy card that `subject` stands for, in a hand or face up."""
        if isinstance(subject, int):
            return next((card.face for side in self.sides for card in side.hand if card.id == subject), None)
        return face_up_key(subject)


def view_of(state: Match, eyes: Eyes) -> MatchView:
    def side_view(seat: int) -> SideView:
        own = state.sides[seat]
        known = sorted((state.cards[id].face, id) for id in state.visible(own.hand, eyes))
        return SideView(
            points=own.points,
            hand_size=len(own.hand),
            hand=tuple(CardView(id=id, face=face) for face, id in known),
            hand_open=bool(eyes & eyes_of(seat)),
            activation_cards=tuple(own.activation_cards),
            favour=own.favour,
            used=tuple(own.used),
        )

    return MatchView(
        half=state.half,
        deck=len(state.deck),
        turns_left=state.turns_left,
        active=state.active,
        played_last=state.played_last,
        stage=state.stage,
        sides=(side_view(0), side_view(1)),
        position=PositionView(**vars(state.position)),
        granted=state.granted,
        rolls=state.rolls,
        discards=tuple(state.cards[id].face for id in state.discards),
    )
