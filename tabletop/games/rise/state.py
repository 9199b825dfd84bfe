"""The state of a game of Rise, and its invariants."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from tabletop.engine.cards import Card, CardState, Zone
from tabletop.engine.events import eyes_of
from tabletop.engine.state import Model, require
from tabletop.engine.text import Text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.keywords import Mark
from tabletop.games.rise.cards.printed import OwnCard, Printed
from tabletop.games.rise.terms import COMBAT, MOST_COINS, MOST_ETHER, MOST_PLAYERS, ItemKind, Stage, round_from

SeatNumber = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
Tally = Annotated[int, Field(ge=0, le=10**6)]
_OPPONENTS_FIRST = (Stage.DECLARED, Stage.BLOCKED, Stage.END)


@dataclass(slots=True, kw_only=True)
class OwnedCard(Card):
    owner: SeatNumber = 0
    outside: bool = False
    """It came from outside the game, and goes back there when it leaves play."""


class Record:
    """A part of the state. Pydantic checks a dataclass as it does a model, and the rules read one much faster."""

    __slots__ = ()
    __pydantic_config__ = Model.model_config


@dataclass(frozen=True, slots=True)
class Change(Record):
    """A Charge, or a boost for the turn."""

    attack: int
    defence: int
    cause: str
    """The key of the card that gave it or, after a colon, the keyword."""
    charge: bool = True
    passing: bool = False
    """It goes at the end of the turn."""


@dataclass(frozen=True, slots=True)
class Layer(Record):
    """A creature under the top of a pile."""

    id: int
    face: str


@dataclass(frozen=True)
class Constant(Record):
    """A card on the Battlefield, which loses all of this when it leaves (RI-29). `Rise.alter` changes one."""

    id: int
    arrived: int = 0
    """The turn in which it entered."""
    tilted: bool = False
    copying: str | None = None
    """The card that a Morpher has become."""
    damage: Tally = 0
    changes: tuple[Change, ...] = ()
    gained: tuple[Mark, ...] = ()
    lent: tuple[Mark, ...] = ()
    """The keywords that it has until the end of the turn."""
    lost: tuple[Mark, ...] = ()
    diseases: tuple[str, ...] = ()
    pile: tuple[Layer, ...] = ()
    bearer: int | None = None
    open: bool = False
    chained: bool = False
    """It had Chained when last looked at, so that losing it is noticed."""
    reanimated: bool = False
    cloned: bool = False
    diverted: bool = False


@dataclass(slots=True)
class Summoner(Record):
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
class Player(Record):
    summoners: tuple[Summoner, Summoner]
    coins: Annotated[int, Field(ge=0, le=MOST_COINS)] = 0
    ether: Annotated[int, Field(ge=0, le=MOST_ETHER)] = 0
    library: Zone = field(default_factory=list)
    hand: Zone = field(default_factory=list)
    graveyard: Zone = field(default_factory=list)
    exclusion: Zone = field(default_factory=list)
    field: list[Constant] = field(default_factory=list)
    mulligans: Annotated[int, Field(ge=0, le=2)] = 0
    """How many the player may still take."""
    missed: Tally = 0
    """Cards that could not be drawn (RI-6)."""
    has_left: bool = False
    """They are out of a game that goes on without them (RI-44)."""

    @property
    def living(self) -> list[Summoner]:
        return [summoner for summoner in self.summoners if summoner.life]

    @property
    def most_points(self) -> int:
        return max(self.summoners[0].points, self.summoners[1].points)


@dataclass(slots=True)
class Item(Record):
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
    """None if it was never aimed, or once its target has gone."""
    opponent: SeatNumber | None = None
    """Whom "an opponent" means. None if there was only one to choose from (RI-45)."""
    it: int | None = None
    """The card that set an Effect off."""
    bearer: int | None = None
    door: bool = False
    """It comes from a Door, so it passes Wall-walkers by."""
    time_out: bool = False
    fixed: dict[int, list[int]] = field(default_factory=dict)
    """For Time out: what each part of the ability came to at declaration, by its place among the parts."""


@dataclass(slots=True)
class Attack(Record):
    attacker: int
    defender: SeatNumber
    sent_at: int | None = None
    """The Summoner that it was sent at, if there were several opponents (RI-43)."""
    blocker: int | None = None
    blocked: bool = False
    """It stays set when the blocker has left (RI-28)."""
    summoner: int | None = None
    """The Summoner that the defender has named to take its damage."""
    fought: bool = False


@dataclass(slots=True)
class Combat(Record):
    attacks: list[Attack] = field(default_factory=list)
    blockers: list[int] = field(default_factory=list)
    dodged: list[int] = field(default_factory=list)
    """The creatures that have been Dodged, which deal no more combat damage."""
    possessing: list[SeatNumber] = field(default_factory=list)
    named_for: dict[SeatNumber, list[int]] = field(default_factory=dict)
    """For each defender who has declared blocks: the damage and the lives as they stood when Summoners were named."""

    def awaits_blocks(self, seat: int) -> bool:
        return seat not in self.named_for and any(attack.defender == seat for attack in self.attacks)

    def attackers_at(self, seat: int) -> list[int]:
        return [attack.attacker for attack in self.attacks if attack.defender == seat]

    @property
    def attackers(self) -> list[int]:
        return [attack.attacker for attack in self.attacks]

    @property
    def fighters(self) -> list[int]:
        """The attackers and their blockers. With no attacker left, nobody is fighting."""
        return self.attackers + self.blockers if self.attacks else []


class Rise(CardState[OwnedCard]):
    cards: list[OwnedCard] = Field(default_factory=list)
    own: dict[str, OwnCard] = Field(default_factory=dict)
    """The players' own cards that this game uses."""
    players: tuple[Player, ...] = Field(min_length=2, max_length=MOST_PLAYERS)
    gone: Zone = Field(default_factory=list)
    """The cards that have left the game."""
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
    """The results of a run of tosses, while it is being shown."""
    last_board: Any = Field(default=None, exclude=True, repr=False)
    """For `rules.board.board` alone. It is no part of the position."""
    last_view: Any = Field(default=None, exclude=True, repr=False)
    """For `bot.search` alone: the move that a playout has half made, and the view that it began from."""

    def zones(self) -> Iterable[Sequence[int]]:
        yield self.gone
        yield [item.card for item in self.stack if item.kind == "summon"]
        for side in self.players:
            yield from (side.library, side.hand, side.graveyard, side.exclusion)
            yield from ([summoner.id, *summoner.levels] for summoner in side.summoners)
            yield from ([constant.id, *(layer.id for layer in constant.pile)] for constant in side.field)

    def after(self, seat: int) -> int:
        """The next player in seat order who is still in the game."""
        players = self.players
        seat = (seat + 1) % len(players)
        return self.after(seat) if players[seat].has_left else seat

    def opponents(self, seat: int) -> list[int]:
        """Those who are still in the game, in seat order from `seat`."""
        players = self.players
        return [other for other in round_from(seat, len(players))[1:] if not players[other].has_left]

    @cached_property
    def catalogue(self) -> Mapping[str, Printed]:
        """The built-in cards and the players' own, by key."""
        return {**CARDS, **self.own}

    def keep_own(self, keys: Container[str]) -> None:
        """Forget the players' own cards but for `keys`, and with them the cached catalogue that lists them."""
        self.own = {key: card for key, card in self.own.items() if key in keys}
        vars(self).pop("catalogue", None)

    def printed(self, id: int) -> Printed:
        return self.catalogue[self.cards[id].face]

    def name(self, id: int) -> Text:
        return self.catalogue[self.cards[id].face].title

    def constant(self, id: int) -> Constant:
        return next(constant for side in self.players for constant in side.field if constant.id == id)

    def alter(self, id: int, **changes: Any) -> None:
        """Put a changed copy of a Constant in its place."""
        for side in self.players:
            for place, constant in enumerate(side.field):
                if constant.id == id:
                    side.field[place] = changed = object.__new__(Constant)  # A frozen class's `__init__` is slow.
                    vars(changed).update(vars(constant), **changes)
                    return

    def summoner(self, id: int) -> Summoner | None:
        first, second = self.players[self.cards[id].owner].summoners
        return first if first.id == id else second if second.id == id else None

    def ability(self, item: Item) -> Ability | None:
        card = self.catalogue[item.face]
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

    def note_use(self, key: str) -> None:
        self.used[key] = self.used.get(key, 0) + 1

    @property
    def first_with_priority(self) -> int:
        """The seat that starts this stage's round of priority (RI-22)."""
        return self.after(self.active) if self.stage in _OPPONENTS_FIRST else self.active

    def open(self, stage: Stage) -> None:
        """Move on to `stage`, or start its round of priority again. The turn of a player who has left just ends."""
        self.stage = Stage.CLEANUP if self.players[self.active].has_left else stage
        self.priority = self.first_with_priority

    @model_validator(mode="after")
    def _only_those_in_the_game_play(self) -> Self:
        seats, combat, items = range(len(self.players)), self.combat, (*self.stack, *self.waiting)
        named = {self.active, self.priority, *(card.owner for card in self.cards), *combat.named_for}
        named.update([attack.defender for attack in combat.attacks], [item.opponent or 0 for item in items])
        require(named <= set(seats), "every seat that is named is at the table")
        playing = {seat for seat in seats if not self.players[seat].has_left}
        require(len(playing) > 1, "the last two players end the game, and do not leave it")
        acting = {item.seat for item in items} | {attack.defender for attack in combat.attacks if not attack.fought}
        require(acting.union(combat.possessing) <= playing, "a player who has left takes no part")
        for seat in set(seats) - playing:
            side, owned = self.players[seat], {id for id, card in enumerate(self.cards) if card.owner == seat}
            kept = owned.difference(self.gone, [summoner.id for summoner in side.summoners])
            require(not (kept or side.field or side.living), "a player leaves with their cards")
        return self

    @model_validator(mode="after")
    def _every_card_is_known_and_in_its_place(self) -> Self:
        constants = [constant for side in self.players for constant in side.field]
        faces = {card.face for card in self.cards} | {item.face for item in (*self.stack, *self.waiting)}
        for constant in constants:
            faces.update(constant.diseases, [layer.face for layer in constant.pile], filter(None, [constant.copying]))
        require(faces <= self.catalogue.keys(), "every card is defined")
        in_play = {constant.id for constant in constants}
        for constant in constants:
            card = self.printed(constant.id)
            require("constant" in card.sorts and self.is_public(constant.id), "the Battlefield is of Constants")
            tied = constant.bearer in in_play if card.tied_to is not None else constant.bearer is None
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
            is_out = side.has_left or self.outcome is not None
            require(is_out or bool(side.living), "a player with no Summoner has lost")
        return self

    @model_validator(mode="after")
    def _the_combat_and_the_stack_are_sound(self) -> Self:
        combat, attackers = self.combat, self.combat.attackers
        upright = {constant.id: not constant.tilted for constant in self.players[self.active].field}
        require(self.stage in COMBAT or combat == Combat(), "attacks last only through the Combat")
        require(len(set(attackers)) == len(attackers), "a card attacks once")
        require(all(upright.get(id) is False for id in attackers), "attackers are the active player's, and tilted")
        defending = {constant.id for seat in self.opponents(self.active) for constant in self.players[seat].field}
        require(defending >= set(combat.blockers), "blockers are the defenders'")
        require(all(attack.defender != self.active for attack in combat.attacks), "an attack is on an opponent")
        require(all(attack.blocker in (None, *combat.blockers) for attack in combat.attacks), "blockers block")
        require(bool(self.stack) or not self.resolving, "only a stack resolves")
        for item in (*self.stack, *self.waiting):
            ids = (item.card, item.target, item.it, item.bearer, *self.looking)
            require(all(id is None or 0 <= id < len(self.cards) for id in ids), "the stack speaks of real cards")
            card = self.catalogue[item.face]
            printed = {"action": len(card.actions), "effect": len(card.effects), "skill": len(card.skills)}
            require(item.kind not in printed or item.index < printed[item.kind], "an ability is on its card")
        return self
