"""What the rules leave to the scenario. `stages.py` has the usual answers, which a pack's scenario may change."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from tabletop.engine.cards import Zone
from tabletop.engine.chance import Chance
from tabletop.engine.events import EVERYONE, NOBODY
from tabletop.engine.options import Options
from tabletop.games.champions.parts.pieces import Area, OwnedCard, Piece, Refill, SideDeck
from tabletop.games.champions.printed import DECK_KINDS, PRINTED, Keyword, Kind, Printed, load, of_set
from tabletop.games.champions.printed.packs import CONTENTS, PACK_OF_SET
from tabletop.games.champions.state import Battle

_SHUFFLED = (Kind.MINION, Kind.SIDE_SCHEME, Kind.ATTACHMENT, Kind.ENVIRONMENT, Kind.TREACHERY, Kind.OBLIGATION)


def encounter_faces(sets: Iterable[str]) -> list[str]:
    """A face for each card of those sets that goes in a deck. A card with two sides is counted by its first."""
    return [face for name in sets for face in _faces_of(name)]


@cache
def _faces_of(name: str) -> tuple[str, ...]:
    cards = of_set(name, *_SHUFFLED, Kind.SUPPORT)
    dealt = (card for card in cards if card.kind in _SHUFFLED or Keyword.SETUP in card.keywords)  # MC-111
    return tuple(card.key for card in dealt if card.back or not card.other_sides for _ in range(card.copies))


@dataclass
class Layout:
    """The cards of a game, as they are being laid out."""

    chance: Chance
    options: Options
    cards: list[OwnedCard] = field(default_factory=list)
    pieces: dict[int, Piece] = field(default_factory=dict)
    decks: dict[str, SideDeck] = field(default_factory=dict)
    """The first of them is the encounter deck to begin with."""
    aside: Zone = field(default_factory=list)

    def add(self, faces: list[str], owner: int | None = None, *, face_up: bool = False) -> Zone:
        """New cards, shuffled."""
        self.chance.shuffle(faces)
        seen = EVERYONE if face_up else NOBODY
        self.cards += [OwnedCard(face, seen, owner) for face in faces]
        return list(range(len(self.cards) - len(faces), len(self.cards)))

    def place(self, face: str, seat: int | None = None) -> int:
        """A new card that begins in play."""
        (id,) = self.add([face], seat, face_up=True)
        self.pieces[id] = Piece(id=id, face=face, seat=seat)
        return id


class Scenario(ABC):
    """It owns the set-up, the villains, the schemes, the decks, the areas, and the ways to win and lose.

    It keeps nothing itself: all that changes is in the state.
    """

    def __init__(self, key: str) -> None:
        self.key, self.contents = key, CONTENTS[key]
        self.deck_by_kind = {Kind(deck.kind): name for name, deck in self.contents.decks.items() if deck.kind}

    def mode_for(self, options: Options) -> str:
        """Which of its lists of villains is played."""
        return str(options["mode"]) if options["mode"] in self.contents.villains else "expert"

    @abstractmethod
    def place_villains(self, layout: Layout, mode: str) -> Area:
        """Lay out the villains and the main scheme."""

    @abstractmethod
    def build_decks(self, layout: Layout, sets: list[str]) -> None:
        """Lay out the encounter cards of `sets`."""

    @abstractmethod
    async def set_up(self, state: Battle) -> None:
        """What comes between building the encounter deck and drawing hands (MC-5)."""

    @abstractmethod
    def next_villain(self, state: Battle, villain: Piece) -> Printed | None:
        """The face that takes over when it is defeated."""

    @abstractmethod
    async def villain_defeated(self, state: Battle, villain: Piece) -> None: ...

    @abstractmethod
    async def scheme_completed(self, state: Battle, scheme: Piece) -> None: ...

    def is_last_villain(self, state: Battle, villain: Piece) -> bool:
        """Whether defeating it wins the game."""
        return self.next_villain(state, villain) is None

    def later_hit_points(self, state: Battle, seat: int) -> int:
        """Those of the villains that the players of that seat's area have yet to meet."""
        villains = state.all((Kind.VILLAIN,))
        after = self.next_villain(state, villains[0]) if len(villains) == 1 else None
        return 0 if after is None else (after.hit_points or 0) * len(state.players)

    def scheme_for(self, state: Battle, enemy: Piece, seat: int) -> Piece:
        """The scheme that an enemy's scheming adds threat to."""
        return state.main_scheme(seat)

    def deck_of(self, state: Battle, card: OwnedCard) -> str | None:
        """The one of the state's decks that a card belongs to. None for a player's card, owned yet or not."""
        printed = PRINTED[card.face]
        if (name := printed.set) in state.decks and state.decks[name].refill is not Refill.NEVER:
            return name
        if card.owner is not None or printed.kind in DECK_KINDS:
            return None
        return self.deck_by_kind.get(printed.kind, state.active_deck)

    def deck_to_take_from(self, state: Battle, name: str) -> str:
        """The deck that gives a card when one is wanted from the deck `name`."""
        return name


SCENARIOS: dict[str, Scenario] = {}
"""A pack's are added as it is read."""


def scenario_named(key: str) -> Scenario:
    if key not in SCENARIOS:
        load(PACK_OF_SET[key])
    return SCENARIOS[key]
