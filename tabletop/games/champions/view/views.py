"""What a seat, or the public, may know of a game."""

from collections.abc import Container

from tabletop.engine.events import Subject
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.champions.parts.log import Log
from tabletop.games.champions.parts.pieces import Refill
from tabletop.games.champions.printed import (
    CONSEQUENCES,
    FRIENDS,
    KINDS,
    PRINTED,
    Keyword,
    Kind,
    Printed,
    Stat,
)
from tabletop.games.champions.rules.figures import (
    after_armor,
)
from tabletop.games.champions.terms import Stage, Status, Sum, Until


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
    area: int | None
    named_counters: dict[str, int]
    exhausted: bool
    statuses: tuple[Status, ...]
    used: Until | None
    """Its limited ability has been used, and is spent until then."""
    used_of_several: dict[str, Until]
    """The same, by name, where it has more than one."""
    held: int
    under: tuple[CardView, ...]
    """Those of the cards under it that these eyes know. `held` counts them all."""
    boosts: int
    """The face-down boost cards that wait for its next activation."""
    keywords: frozenset[Keyword]
    """With its icons, as they stand."""
    gained_traits: tuple[str, ...]
    is_blank: bool
    figures: dict[Stat, int]
    """A character's figures as they stand."""

    @property
    def counters(self) -> int:
        return sum(self.named_counters.values())

    def consequence(self, power: Stat) -> int:
        """The damage that it takes for using that power."""
        return self.figures.get(CONSEQUENCES[power], 0)

    def takes_from_attack(self, amount: int) -> int:
        return after_armor(amount, self.figures.get(Stat.ARMOR, 0), self.figures.get(Stat.DAMAGE_CAP, 0))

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
    also_playable: tuple[CardView, ...]
    """The cards that they may play from their discards, or from under another card."""
    costs: dict[int, int]
    """What those cards, and the hand's, cost now, where that is not what is printed."""
    deck: int
    discard: tuple[CardView, ...]
    """The bottom card is first."""
    dealt: int
    changed_form: bool
    discount: int
    """On the next card, or the next of some kind, that they play."""
    area: int


class DeckView(Frozen):
    """A deck other than a player's own."""

    size: int
    top: CardView | None
    """Its top card, if these eyes know it."""
    discard: tuple[CardView, ...]
    owner: int | None
    refill: Refill


class Boss(Frozen):
    """A villain who has a side scheme and a deck of his own (MC-144)."""

    villain: int
    scheme: int
    deck: str


class AreaView(Frozen):
    """What differs from area to area (MC-154). `ChampionsView` says what each field is."""

    villain_id: int | None
    last_stage: bool
    later_hit_points: int
    schemes_on: int
    main_scheme_id: int
    threshold: int
    escalation: int


class ActivationView(Frozen):
    enemy: CardView
    attack: bool
    target: CardView
    seat: int
    face_down: int
    turned: tuple[str, ...]
    icons: tuple[int, ...]
    """What each of those boost cards counts as (MC-122)."""
    sum: Sum
    power_if_defended: int
    is_parried: bool
    overkill: bool
    piercing: bool
    indirect: bool


class ChampionsView(Frozen):
    round: int
    stage: Stage
    active: int
    first: int
    last_stage: bool
    """Defeating the villain wins the game."""
    closed_hands: bool
    scenario: str
    campaign: Log | None
    players: tuple[PlayerView, ...]
    pieces: dict[int, PieceView]
    villain_id: int | None
    later_hit_points: int
    """Those of the villains who are yet to come."""
    areas: tuple[AreaView, ...]
    """The middle and then the others, while the table is split. Otherwise there are none."""
    area: int
    """The one whose villain and main scheme these are: the active player's, until `of_area` gives another."""
    crew: tuple[Boss, ...]
    """Empty where the villain schemes on the main scheme."""
    schemes_on: int
    """The scheme that the villain's scheming adds threat to."""
    main_scheme_id: int
    threshold: int
    escalation: int
    acceleration: int
    """The main scheme's acceleration tokens."""
    encounter_deck: int
    encounter_discard: tuple[CardView, ...]
    active_deck: str
    decks: dict[str, DeckView]
    """By name, the encounter deck among them."""
    victory: tuple[CardView, ...]
    unseen_boosts: tuple[int, ...]
    """The boost icons of each face-down encounter card, sorted. The deck's list is public, so anyone can count them."""
    immune: tuple[int, ...]
    """The enemies that nothing can damage now."""
    looking: tuple[CardView, ...]
    showing: CardView | None
    activation: ActivationView | None

    @property
    def villain(self) -> PieceView | None:
        return None if self.villain_id is None else self.pieces[self.villain_id]

    @property
    def main_scheme(self) -> PieceView:
        return self.pieces[self.main_scheme_id]

    @property
    def capacity(self) -> int:
        """How many cards in The Collection lose the game. 0 where there is none (MC-158)."""
        return self.main_scheme.printed.capacity * len(self.players)

    @property
    def collection(self) -> tuple[CardView, ...]:
        return self.main_scheme.under if self.capacity else ()

    def identity(self, seat: int) -> PieceView:
        return self.pieces[self.players[seat].identity]

    def of_area(self, area: int | None) -> "ChampionsView":
        """The same game, as it looks from there."""
        return self if area in (None, self.area) else self.model_copy(update={"area": area, **dict(self.areas[area])})

    def seen_from(self, seat: int) -> "ChampionsView":
        return self.of_area(self.players[seat].area)

    @property
    def middle(self) -> PieceView | None:
        """The main scheme that lies between the areas."""
        return self.pieces[self.areas[0].main_scheme_id] if self.areas else None

    @property
    def seats_here(self) -> list[int]:
        """The players of this area who are still in the game."""
        return [seat for seat, side in enumerate(self.players) if side.area == self.area and not side.out]

    def all(self, kinds: Container[Kind], seat: int | None = None) -> list[PieceView]:
        """The cards of those kinds in this area, or else those of one player."""
        if seat is None:
            return [one for one in self.pieces.values() if one.kind in kinds and one.area in (None, self.area)]
        return [one for one in self.pieces.values() if one.kind in kinds and one.seat == seat]

    def attached(self, host: PieceView) -> list[PieceView]:
        return [piece for piece in self.pieces.values() if piece.host == host.id]

    def player_of(self, piece: PieceView) -> int | None:
        """In whose area it lies. An encounter card that is attached to an identity or an ally lies with that."""
        host = None if piece.host is None else self.pieces[piece.host]
        if piece.seat is None and host is not None and host.kind in FRIENDS:
            return host.seat
        return None if piece.kind is Kind.MINION else piece.seat

    def decks_of(self, seat: int) -> dict[str, DeckView]:
        """A player's second decks (MC-131)."""
        return {name: deck for name, deck in self.decks.items() if deck.owner == seat}

    @property
    def further_decks(self) -> dict[str, DeckView]:
        """The scenario's, other than its encounter decks (MC-147, MC-151)."""
        return {
            name: one for name, one in self.decks.items() if one.owner is None and one.refill is not Refill.AT_A_PRICE
        }

    def boss_of(self, id: int) -> Boss | None:
        """By the villain, or by his side scheme."""
        return next((boss for boss in self.crew if id in (boss.villain, boss.scheme)), None)

    def cost(self, card: CardView) -> int | None:
        return next((side.costs[card.id] for side in self.players if card.id in side.costs), card.printed.cost)

    def card(self, subject: Subject | None) -> CardView | None:
        if not isinstance(subject, int):
            return None
        if subject in self.pieces:
            return self.pieces[subject]
        zones = [side.hand + side.discard for side in self.players]
        zones += [self.looking, self.victory, *(piece.under for piece in self.pieces.values())]
        zones += [] if self.showing is None else [(self.showing,)]
        zones += [deck.discard + (() if deck.top is None else (deck.top,)) for deck in self.decks.values()]
        return next((card for zone in zones for card in zone if card.id == subject), None)
