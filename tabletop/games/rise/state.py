"""The state of a game of Rise, and its invariants."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import Field, InstanceOf, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.events import EVERYONE, Event, Subject, eyes_of
from tabletop.engine.state import require
from tabletop.engine.text import Text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.keywords import Mark
from tabletop.games.rise.cards.printed import OwnCard, Printed
from tabletop.games.rise.terms import COMBAT, MOST_COINS, MOST_ETHER, Change, ItemKind, Piece, Stage

SeatNumber = Annotated[int, Field(ge=0, le=1)]
Tally = Annotated[int, Field(ge=0, le=10**6)]
_DEFENDER_FIRST = (Stage.DECLARED, Stage.BLOCKED, Stage.END)


@dataclass(slots=True, kw_only=True)
class OwnedCard(Card):
    owner: SeatNumber = 0
    outside: bool = False
    """It came from outside the game, and goes back there when it leaves play."""


@dataclass(slots=True)
class Layer(Piece):
    """A creature under the top of a pile."""

    id: int
    face: str


@dataclass(slots=True)
class Constant(Piece):
    """A card on the Battlefield. All of this is lost when it leaves (RI-29)."""

    id: int
    arrived: int = 0
    """The turn."""
    tilted: bool = False
    copying: str | None = None
    """The card that a Morpher has become."""
    damage: Tally = 0
    changes: list[Change] = field(default_factory=list)
    gained: list[Mark] = field(default_factory=list)
    lent: list[Mark] = field(default_factory=list)
    """Until the end of the turn."""
    lost: list[Mark] = field(default_factory=list)
    diseases: list[str] = field(default_factory=list)
    pile: list[Layer] = field(default_factory=list)
    bearer: int | None = None
    open: bool = False
    chained: bool = False
    """It had Chained when last looked at, so that losing it is noticed."""
    reanimated: bool = False
    cloned: bool = False
    diverted: bool = False


@dataclass(slots=True)
class Summoner(Piece):
    id: int
    life: Tally
    levels: Zone = field(default_factory=list)
    spent: Tally = 0
    """How many of its cards are tilted: itself first, and then its Levels (RI-8)."""

    @property
    def level(self) -> int:
        return 1 + len(self.levels)

    @property
    def points(self) -> int:
        return 1 + len(self.levels) - self.spent if self.life else 0


@dataclass(slots=True)
class Player(Piece):
    summoners: tuple[Summoner, Summoner]
    coins: Annotated[int, Field(ge=0, le=MOST_COINS)] = 0
    ether: Annotated[int, Field(ge=0, le=MOST_ETHER)] = 0
    library: Zone = field(default_factory=list)
    hand: Zone = field(default_factory=list)
    graveyard: Zone = field(default_factory=list)
    exclusion: Zone = field(default_factory=list)
    field: list[Constant] = field(default_factory=list)
    mulligans: Annotated[int, Field(ge=0, le=2)] = 0
    """Those that are left."""
    missed: Tally = 0
    """Cards that could not be drawn (RI-6)."""

    @property
    def living(self) -> list[Summoner]:
        return [summoner for summoner in self.summoners if summoner.life]


@dataclass(slots=True)
class Item(Piece):
    """Something on the stack, or an Effect that waits to go there."""

    kind: ItemKind
    seat: SeatNumber
    card: int
    """The card that is summoned, or whose ability it is."""
    face: str
    """Where the ability is printed, which is another card for a Morpher, an Imitator or a disease."""
    index: Annotated[int, Field(ge=0)] = 0
    aimed: bool = False
    target: int | None = None
    """None once it has gone."""
    it: int | None = None
    bearer: int | None = None
    door: bool = False
    """It comes from a Door, so it passes Wall-walkers by."""
    time_out: bool = False
    fixed: dict[int, list[int]] = field(default_factory=dict)
    """For Time out: what each part of the ability came to at declaration, by its place among the parts."""


@dataclass(slots=True)
class Attack(Piece):
    attacker: int
    blocker: int | None = None
    blocked: bool = False
    """It stays set when the blocker has left (RI-28)."""
    summoner: int | None = None
    """The one that the defender has named."""
    fought: bool = False


@dataclass(slots=True)
class Combat(Piece):
    attacks: list[Attack] = field(default_factory=list)
    blockers: list[int] = field(default_factory=list)
    dodged: list[int] = field(default_factory=list)
    """They deal no more combat damage."""
    possessing: list[SeatNumber] = field(default_factory=list)
    named_for: list[int] = field(default_factory=list)
    """The damage and the lives as they stood when the defender named the Summoners."""


@dataclass(slots=True)
class Memo:
    """What the rules have worked out. It is no part of the position."""

    board: dict[int, Any] | None = None
    printed: dict[int, Printed] = field(default_factory=dict)
    """By id. This and the next three rest on the cards' faces, which only a redeal changes."""
    printings: dict[int, Any] = field(default_factory=dict)
    held: dict[int, Any] = field(default_factory=dict)
    unlocked: dict[tuple[int, int], Any] = field(default_factory=dict)
    """By a Summoner's id and level."""
    view: Any = None
    """A search's, which serves for every question of one move."""
    settled: object = None
    """The last board on which nothing was left to Destroy."""
    counts: bool = False
    """A constant Effect on it counts something, which may be off the Battlefield."""


class Rise(CardState[OwnedCard]):
    own: dict[str, OwnCard] = Field(default_factory=dict)
    """The players' own cards that this game uses."""
    players: tuple[Player, Player]
    gone: Zone = Field(default_factory=list)
    """Out of the game."""
    stage: Stage = Stage.MULLIGAN
    priority: SeatNumber = 0
    stack: list[Item] = Field(default_factory=list)
    resolving: bool = False
    waiting: list[Item] = Field(default_factory=list)
    combat: Combat = Field(default_factory=Combat)
    used: dict[str, Tally] = Field(default_factory=dict)
    """How often each thing that is limited has happened this turn."""
    looking: list[int] = Field(default_factory=list)
    """The cards of a Library that its owner is choosing among."""
    tosses: list[bool] = Field(default_factory=list)
    """While they are being shown."""
    memo: InstanceOf[Memo] = Field(default_factory=Memo, exclude=True, repr=False)

    def zones(self) -> Iterable[Sequence[int]]:
        yield self.gone
        yield [item.card for item in self.stack if item.kind == "summon"]
        for side in self.players:
            yield from (side.library, side.hand, side.graveyard, side.exclusion)
            yield from ([summoner.id, *summoner.levels] for summoner in side.summoners)
            yield from ([constant.id, *(layer.id for layer in constant.pile)] for constant in side.field)

    def tell(self, text: Text, *about: Subject, heading: bool = False) -> None:
        """Whatever is told may have changed the Battlefield."""
        self.memo.board = None
        self.trace.spend(Event(text, EVERYONE, about, heading))

    def report(self, text: Text, *about: Subject) -> None:
        """Tell of something that has changed nothing on the Battlefield."""
        if self.memo.counts:
            self.memo.board = None
        self.trace.spend(Event(text, EVERYONE, about))

    def recount(self) -> None:
        if self.memo.counts:
            self.memo.board = None

    def changed(self) -> None:
        """For a change that is not told at once."""
        self.memo.board = None

    @property
    def defender(self) -> int:
        return 1 - self.active

    def lookup(self, face: str) -> Printed:
        return self.own.get(face) or CARDS[face]

    def printed(self, id: int) -> Printed:
        printed = self.memo.printed
        if id not in printed:
            printed[id] = self.lookup(self.cards[id].face)
        return printed[id]

    def name(self, id: int) -> Text:
        return (self.memo.printed.get(id) or self.printed(id)).title

    def summoner(self, id: int) -> Summoner | None:
        first, second = self.players[self.cards[id].owner].summoners
        return first if first.id == id else second if second.id == id else None

    def ability(self, item: Item) -> Ability | None:
        card = self.lookup(item.face)
        match item.kind:
            case "summon":
                return card.play
            case "action":
                return card.actions[item.index]
            case "effect":
                return card.effects[item.index]
            case "skill":
                return card.skills[item.index]
        return None

    def count(self, key: str) -> None:
        self.used[key] = self.used.get(key, 0) + 1

    def open(self, stage: Stage) -> None:
        """Move on to `stage`, or start its round of priority again (RI-22)."""
        self.stage = stage
        self.priority = 1 - self.active if stage in _DEFENDER_FIRST else self.active

    @model_validator(mode="after")
    def _every_card_is_known_and_in_its_place(self) -> Self:
        constants = [constant for side in self.players for constant in side.field]
        faces = {card.face for card in self.cards} | {item.face for item in (*self.stack, *self.waiting)}
        for constant in constants:
            faces.update(constant.diseases, [layer.face for layer in constant.pile], filter(None, [constant.copying]))
        require(all(face in CARDS or face in self.own for face in faces), "every card is defined")
        require(self.active in (0, 1), "it is some player's turn")
        in_play = {constant.id for constant in constants}
        for constant in constants:
            card = self.printed(constant.id)
            require("constant" in card.sorts and self.is_public(constant.id), "the Battlefield is of Constants")
            tied = constant.bearer in in_play if card.aim is not None else constant.bearer is None
            require(tied, "Equipment, and only Equipment, has a bearer")
        for seat, side in enumerate(self.players):
            held = [self.cards[id] for id in (*side.library, *side.hand, *side.graveyard, *side.exclusion)]
            require(all(card.owner == seat and not card.outside for card in held), "cards go to their owner's zones")
            require(all(map(self.is_public, side.graveyard + side.exclusion)), "the open piles are face up")
            require(self.visible(side.hand, eyes_of(seat)) == side.hand, "a player knows their own hand")
        return self

    @model_validator(mode="after")
    def _the_summoners_are_sound(self) -> Self:
        for side in self.players:
            for summoner in side.summoners:
                require(self.printed(summoner.id).type == "summoner", "a Summoner is a Summoner card")
                require(summoner.spent <= summoner.level, "no more is spent than there is Capacity")
                require(bool(summoner.life or not summoner.levels), "a dead Summoner has no Levels")
                require(all(self.printed(id).type == "level" for id in summoner.levels), "Levels are Level cards")
            require(self.outcome is not None or bool(side.living), "a player with no Summoner has lost")
        return self

    @model_validator(mode="after")
    def _the_combat_and_the_stack_are_sound(self) -> Self:
        combat = self.combat
        attackers = [attack.attacker for attack in combat.attacks]
        upright = {constant.id: not constant.tilted for constant in self.players[self.active].field}
        require(self.stage in COMBAT or combat == Combat(), "attacks last only through the Combat")
        require(len(set(attackers)) == len(attackers), "a card attacks once")
        require(all(upright.get(id) is False for id in attackers), "attackers are the active player's, and tilted")
        defending = {constant.id for constant in self.players[self.defender].field}
        require(defending >= set(combat.blockers), "blockers are the defender's")
        require(all(attack.blocker in (None, *combat.blockers) for attack in combat.attacks), "blockers block")
        require(bool(self.stack) or not self.resolving, "only a stack resolves")
        for item in (*self.stack, *self.waiting):
            ids = (item.card, item.target, item.it, item.bearer, *self.looking)
            require(all(id is None or 0 <= id < len(self.cards) for id in ids), "the stack speaks of real cards")
            card = self.lookup(item.face)
            printed: dict[str, Sequence[Ability]] = {
                "action": card.actions,
                "effect": card.effects,
                "skill": card.skills,
            }
            require(item.kind not in printed or item.index < len(printed[item.kind]), "an ability is on its card")
        return self
