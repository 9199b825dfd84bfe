"""Cards, zones and who has seen what. A card is stored once; a zone is a list of ids, with its top last."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from tabletop.engine.events import EVERYONE, NOBODY, PUBLIC, Eyes, eyes_of
from tabletop.engine.state import State, require

Zone = list[int]


@dataclass(slots=True)
class Card:
    """A dataclass that pydantic checks, because a model's fields take several times as long to read."""

    face: str
    """The key of the printed card."""
    seen: Annotated[Eyes, Field(ge=NOBODY, le=EVERYONE)] = NOBODY


C = TypeVar("C", bound=Card)


class CardState(State, Generic[C]):
    cards: list[C] = Field(default_factory=list)
    """A card's id is its place here. Shuffle the faces before laying them out, so that ids say nothing of them.

    A state whose cards have more fields declares this again, since a dataclass's `C` is not filled in.
    """

    @abstractmethod
    def zones(self) -> Iterable[Sequence[int]]:
        """Every place where a card can be."""

    @model_validator(mode="after")
    def _each_card_is_in_one_zone(self) -> Self:
        placed = sorted(chain.from_iterable(self.zones()))
        require(placed == list(range(len(self.cards))), "every card is in exactly one zone")
        return self

    def show(self, id: int, eyes: Eyes = EVERYONE) -> None:
        card = self.cards[id]
        if new := eyes & ~card.seen:
            self.trace.learned |= new
            card.seen |= new

    def draw_card(self, pile: Zone, into: Zone, eyes: Eyes) -> int:
        """Move the top card of `pile`, and show it to `eyes`."""
        into.append(id := pile.pop())
        self.trace.drew = True
        self.show(id, eyes)
        return id

    def shuffle(self, zone: Zone) -> None:
        self.chance.shuffle(zone)
        self.conceal(zone, but=NOBODY)

    def conceal(self, zone: Iterable[int], but: Eyes) -> None:
        """After a secret pick from `zone`, only the picker still knows which card is where."""
        cards = self.cards
        for id in zone:
            cards[id].seen &= but

    def known_first(self, zone: Iterable[int], id: int) -> int:
        """The card that leaves `zone` when `id` is chosen: of identical cards, the one that others know of.

        Letting the other go would tell them that there is a second.
        """
        cards = self.cards
        face = cards[id].face
        twins = [other for other in zone if cards[other].face == face]
        return max(twins, key=lambda twin: (cards[twin].seen.bit_count(), twin == id)) if twins[1:] else twins[0]

    def lay_down(self, hand: Zone, id: int) -> int:
        """Take a card out of `hand`, face up. Returns the copy that left, which may be a twin that others know of."""
        hand.remove(id := self.known_first(hand, id))
        self.show(id)
        return id

    def visible(self, zone: Iterable[int], eyes: Eyes) -> list[int]:
        cards = self.cards
        return [id for id in zone if cards[id].seen & eyes]

    def is_public(self, id: int) -> bool:
        return bool(self.cards[id].seen & PUBLIC)

    def redeal_unseen(self, seat: int, zones: Iterable[Iterable[int]]) -> None:
        """Deal the faces that `seat` has not seen in `zones` afresh among those cards, which stay put.

        For decks whose list is public. Faces are dealt from a fixed order, so their real places leave no trace.
        """
        cards, eyes = self.cards, eyes_of(seat)
        unseen = [card for zone in zones for id in zone if not (card := cards[id]).seen & eyes]
        faces = sorted(card.face for card in unseen)
        self.chance.shuffle(faces)
        for card, face in zip(unseen, faces, strict=True):
            card.face = face
