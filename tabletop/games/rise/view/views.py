"""What a seat, or the public, may know of a game."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import Field, SkipValidation

from tabletop.engine.decks import needed_by
from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, text
from tabletop.games.rise.cards.abilities import Ability, Action
from tabletop.games.rise.cards.catalogue import Writer
from tabletop.games.rise.cards.keywords import Mark, in_order
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules.battlefield import cause_name
from tabletop.games.rise.rules.board import board, is_rushing
from tabletop.games.rise.rules.combat import is_new
from tabletop.games.rise.rules.fighters import Fight
from tabletop.games.rise.rules.stack import item_name
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.rules.uses import action_key, actions_of
from tabletop.games.rise.state import Item, Rise, Summoner
from tabletop.games.rise.terms import ItemKind, Stage, round_from

_UNLISTED = Field(exclude=True, repr=False)
Definition = Annotated[SkipValidation[Printed], _UNLISTED]


class CardView(Frozen):
    id: int
    face: str
    printed: Definition

    @property
    def name(self) -> Text:
        return self.printed.title


class Step(Frozen):
    """One thing that changes a card's figures."""

    kind: str
    cause: SkipValidation[Text]
    attack: int
    defence: int


class ActionView(Frozen):
    action: Annotated[SkipValidation[Action], _UNLISTED]
    coins: int
    used: int


class ConstantView(CardView):
    seat: int
    acts_as: Definition
    """The card whose text it has: another, for a Morpher."""
    sorts: Annotated[SkipValidation[frozenset[str]], _UNLISTED]
    marks: SkipValidation[tuple[Mark, ...]]
    base: int
    attack: int
    defence: int
    tilted: bool
    new: bool
    """It cannot attack yet."""
    bearer: int | None = None
    open: bool = False
    steps: tuple[Step, ...] = ()
    grants: SkipValidation[tuple[tuple[Mark, Text], ...]] = ()
    """The keywords that other cards give it, with their names."""
    lent: tuple[Mark, ...] = ()
    bans: tuple[str, ...] = ()
    actions: tuple[ActionView, ...] = ()
    pile: tuple[CardView, ...] = ()
    diseases: Annotated[SkipValidation[tuple[Printed, ...]], _UNLISTED] = ()
    reanimated: bool = False
    possessed: bool = False
    outside: bool = False

    @property
    def charges(self) -> int:
        return sum(step.attack for step in self.steps if step.kind in ("charge", "passing-charge"))

    @property
    def damage(self) -> int:
        return -sum(step.defence for step in self.steps if step.kind == "damage")


class SummonerView(CardView):
    seat: int
    life: int
    level: int
    points: int


class PlayerView(Frozen):
    summoners: tuple[SummonerView, SummonerView]
    coins: int
    ether: int
    library: int
    missed: int
    hand_size: int
    hand: tuple[CardView, ...]
    """Those of the hand's cards that are known, sorted."""
    hand_open: bool
    """Whether this view is through the player's own eyes."""
    graveyard: tuple[CardView, ...]
    exclusion: tuple[CardView, ...]
    field: tuple[ConstantView, ...]
    has_left: bool

    @property
    def living(self) -> list[SummonerView]:
        return [summoner for summoner in self.summoners if summoner.life]


class ItemView(Frozen):
    subject: Subject
    """What the cursor is on: the card if it is being summoned, and otherwise its place on the stack."""
    kind: ItemKind
    seat: int
    name: SkipValidation[Text]
    source: CardView
    ability: Annotated[SkipValidation[Ability | None], _UNLISTED]
    aimed: bool
    target: CardView | None
    opponent: int | None


class AttackView(Frozen):
    attacker: int
    defender: int
    sent_at: int | None
    blocker: int | None
    blocked: bool
    summoner: int | None
    fought: bool

    @property
    def fight(self) -> Fight:
        return Fight(self.attacker, self.blocker, self.blocked)


class RiseView(Frozen):
    turn: int
    active: int
    stage: Stage
    priority: int | None
    """Nobody has priority while the stack resolves."""
    level_played: bool
    players: tuple[PlayerView, ...]
    stack: tuple[ItemView, ...]
    """From the bottom up."""
    waiting: int
    attacks: tuple[AttackView, ...]
    dodged: tuple[int, ...]
    looking: tuple[CardView, ...]
    tosses: tuple[bool, ...]
    own: Annotated[SkipValidation[dict[str, Printed]], _UNLISTED]
    """The players' own cards that those in view name."""

    __hash__ = object.__hash__  # So that a plan made from it can be cached.

    @cached_property
    def constants(self) -> dict[int, ConstantView]:
        return {card.id: card for side in self.players for card in side.field}

    @cached_property
    def summoners(self) -> dict[int, SummonerView]:
        return {summoner.id: summoner for side in self.players for summoner in side.summoners}

    @property
    def writer(self) -> Writer:
        return Writer(self.own)

    def opponents(self, seat: int) -> list[int]:
        """Those who are still in the game, in seat order from `seat`."""
        return [other for other in round_from(seat, len(self.players))[1:] if not self.players[other].has_left]

    def attackers_at(self, seat: int) -> list[ConstantView]:
        return [self.constants[attack.attacker] for attack in self.attacks if attack.defender == seat]

    def card(self, subject: Subject | None) -> CardView | None:
        zones = [(*side.field, *side.summoners, *side.hand, *side.graveyard, *side.exclusion) for side in self.players]
        zones += (self.looking, tuple(item.source for item in self.stack if item.kind == "summon"))
        return next((card for zone in zones for card in zone if card.id == subject), None)

    def equipment_of(self, id: int) -> list[ConstantView]:
        return [card for card in self.constants.values() if card.bearer == id]


@lru_cache(maxsize=8192)
def _card_view(id: int, face: str, printed: Printed) -> CardView:
    return CardView(id=id, face=face, printed=printed)


def _cards(state: Rise, ids: Iterable[int]) -> tuple[CardView, ...]:
    cards, catalogue = state.cards, state.catalogue
    return tuple([_card_view(id, cards[id].face, catalogue[cards[id].face]) for id in ids])


def _hand_order(card: CardView) -> tuple[int, str, int]:
    return card.printed.points, card.face, card.id


def view_of(state: Rise, eyes: Eyes) -> RiseView:
    seen = needed_by([card.face for card in state.cards if card.seen & eyes], state.own) if state.own else set()
    searching = [id for id in state.looking if eyes & eyes_of(state.cards[id].owner)]
    return RiseView(
        turn=state.turn,
        active=state.active,
        stage=state.stage,
        priority=None if state.resolving else state.priority,
        level_played="level" in state.used,
        players=tuple([_player(state, seat, eyes) for seat in range(len(state.players))]),
        stack=tuple(_item(state, place, item) for place, item in enumerate(state.stack)),
        waiting=len(state.waiting),
        attacks=tuple(AttackView.model_validate(attack, from_attributes=True) for attack in state.combat.attacks),
        dodged=tuple(state.combat.dodged),
        looking=tuple(sorted(_cards(state, searching), key=_hand_order)),
        tosses=tuple(state.tosses),
        own={key: card for key, card in state.own.items() if key in seen},
    )


def _player(state: Rise, seat: int, eyes: Eyes) -> PlayerView:
    side = state.players[seat]
    return PlayerView(
        summoners=(_summoner(state, seat, side.summoners[0]), _summoner(state, seat, side.summoners[1])),
        coins=side.coins,
        ether=side.ether,
        library=len(side.library),
        missed=side.missed,
        hand_size=len(side.hand),
        hand=tuple(sorted(_cards(state, state.visible(side.hand, eyes)), key=_hand_order)),
        hand_open=bool(eyes & eyes_of(seat)),
        graveyard=_cards(state, side.graveyard),
        exclusion=_cards(state, side.exclusion),
        field=tuple([_constant(state, card) for card in board(state).values() if card.seat == seat]),
        has_left=side.has_left,
    )


def _summoner(state: Rise, seat: int, summoner: Summoner) -> SummonerView:
    id, face = summoner.id, state.cards[summoner.id].face
    return _summoner_view(id, face, state.catalogue[face], seat, summoner.life, summoner.level, summoner.points)


@lru_cache(maxsize=4096)
def _summoner_view(id: int, face: str, printed: Printed, seat: int, life: int, level: int, points: int) -> SummonerView:
    return SummonerView(id=id, face=face, printed=printed, seat=seat, life=life, level=level, points=points)


def _item(state: Rise, place: int, item: Item) -> ItemView:
    return ItemView(
        subject=item.card if item.kind == "summon" else f"stack:{place}",
        kind=item.kind,
        seat=item.seat,
        name=text("rise.word.capital", words=item_name(state, item)),
        source=_cards(state, [item.card])[0],
        ability=state.ability(item),
        aimed=item.aimed,
        target=None if item.target is None else _cards(state, [item.target])[0],
        opponent=item.opponent,
    )


def _constant(state: Rise, card: Traits) -> ConstantView:
    """Bots ask for a view at every decision. Only an Action's uses can change a card's look while its Traits last."""
    view: ConstantView | None = card.view
    if view is None or view.actions:
        view = card.view = _new_constant(state, card)
    return view


def _new_constant(state: Rise, card: Traits) -> ConstantView:
    constant, held = card.constant, state.cards[card.id]
    actions = tuple(
        ActionView(action=action, coins=card.price(action.coins), used=state.used.get(action_key(card.id, face, at), 0))
        for face, at, action in actions_of(state, card)
    )
    return ConstantView(
        id=card.id,
        face=held.face,
        printed=state.catalogue[held.face],
        seat=card.seat,
        acts_as=card.acts_as,
        sorts=card.sorts,
        marks=in_order(card.marks),
        base=card.base,
        attack=card.attack,
        defence=card.defence,
        tilted=constant.tilted,
        new=card.seat == state.active and "fighter" in card.sorts and is_new(state, card),
        bearer=constant.bearer,
        open=constant.open,
        steps=_steps(state, card),
        grants=tuple([(mark, state.catalogue[face].title) for mark, face in card.grants]),
        lent=constant.lent,
        bans=(*card.bans, "diverted") if constant.diverted else card.bans,
        actions=actions,
        pile=_cards(state, [layer.id for layer in constant.pile]),
        diseases=tuple([state.catalogue[face] for face in constant.diseases]),
        reanimated=constant.reanimated,
        possessed=held.owner != card.seat,
        outside=held.outside,
    )


def _steps(state: Rise, card: Traits) -> tuple[Step, ...]:
    """Each change that leads from the card's printed figures to those that it has."""
    constant, acts_as, steps = card.constant, card.acts_as, []
    if is_rushing(state, card):
        steps.append(Step(kind="velocity", cause=acts_as.title, attack=-(acts_as.attack or 0), defence=0))
    for layer in constant.pile:
        under = state.catalogue[layer.face]
        steps.append(Step(kind="pile", cause=under.title, attack=under.attack or 0, defence=under.defence or 0))
    for change in constant.changes:
        kind = "boost" if not change.charge else "passing-charge" if change.passing else "charge"
        cause = cause_name(state, change.cause)
        steps.append(Step(kind=kind, cause=cause, attack=change.attack, defence=change.defence))
    for _, face, attack, defence in card.bonuses:
        steps.append(Step(kind="bonus", cause=state.catalogue[face].title, attack=attack, defence=defence))
    if constant.damage:
        steps.append(Step(kind="damage", cause=acts_as.title, attack=0, defence=-constant.damage))
    return tuple(steps)
