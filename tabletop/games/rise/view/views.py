"""What a seat, or the public, may know of a game."""

from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import Field, SkipValidation

from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.rise.cards.abilities import Ability, Action
from tabletop.games.rise.cards.catalogue import Writer
from tabletop.games.rise.cards.collection import needed_by
from tabletop.games.rise.cards.keywords import Mark, in_order
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules.battlefield import cause_name
from tabletop.games.rise.rules.board import Traits, board, rushing
from tabletop.games.rise.rules.combat import is_new
from tabletop.games.rise.rules.stack import item_name
from tabletop.games.rise.rules.uses import action_key, actions_of
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import ItemKind, Stage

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
    worn: Definition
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

    @cached_property
    def charges(self) -> int:
        return sum(step.attack for step in self.steps if step.kind in ("charge", "passing-charge"))

    @cached_property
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
    """The cards of it that are known, sorted."""
    hand_open: bool
    """Whether this view is through the player's own eyes."""
    graveyard: tuple[CardView, ...]
    exclusion: tuple[CardView, ...]
    field: tuple[ConstantView, ...]

    @property
    def living(self) -> list[SummonerView]:
        return [summoner for summoner in self.summoners if summoner.life]


class ItemView(Frozen):
    subject: Subject
    """The card, if it is being summoned."""
    kind: ItemKind
    seat: int
    name: SkipValidation[Text]
    source: CardView
    ability: Annotated[SkipValidation[Ability | None], _UNLISTED]
    aimed: bool
    target: CardView | None


class AttackView(Frozen):
    attacker: int
    blocker: int | None
    blocked: bool
    summoner: int | None
    fought: bool


class RiseView(Frozen):
    turn: int
    active: int
    stage: Stage
    priority: int | None
    """Nobody has it while the stack resolves."""
    level_played: bool
    players: tuple[PlayerView, PlayerView]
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

    def card(self, subject: Subject | None) -> CardView | None:
        zones = [(*side.field, *side.summoners, *side.hand, *side.graveyard, *side.exclusion) for side in self.players]
        zones += (self.looking, tuple(item.source for item in self.stack if item.kind == "summon"))
        return next((card for zone in zones for card in zone if card.id == subject), None)

    def equipment_of(self, id: int) -> list[ConstantView]:
        return [card for card in self.constants.values() if card.bearer == id]


@lru_cache(maxsize=8192)
def _seen(card: Printed, face: str, id: int) -> CardView:
    return CardView(id=id, face=face, printed=card)


_KEPT: dict[object, ConstantView] = {}
_MOST_KEPT = 4096
_in_order = lru_cache(maxsize=1024)(in_order)


def _card(state: Rise, id: int) -> CardView:
    return _cards(state, [id])[0]


def _cards(state: Rise, ids: list[int]) -> tuple[CardView, ...]:
    cards, printed = state.cards, state.printed
    return tuple([_seen(printed(id), cards[id].face, id) for id in ids])


def _hand_order(card: CardView) -> tuple[int, str, int]:
    return card.printed.points, card.face, card.id


def view_of(state: Rise, eyes: Eyes) -> RiseView:
    cards, used = board(state), state.used

    def player(seat: int) -> PlayerView:
        side = state.players[seat]
        first, second = (
            _summoner(state.printed(one.id), state.cards[one.id].face, one.id, seat, one.life, one.level, one.points)
            for one in side.summoners
        )
        return PlayerView(
            summoners=(first, second),
            coins=side.coins,
            ether=side.ether,
            library=len(side.library),
            missed=side.missed,
            hand_size=len(side.hand),
            hand=tuple(sorted(_cards(state, state.visible(side.hand, eyes)), key=_hand_order)),
            hand_open=bool(eyes & eyes_of(seat)),
            graveyard=_cards(state, side.graveyard),
            exclusion=_cards(state, side.exclusion),
            field=tuple([_constant(state, cards[constant.id]) for constant in side.field]),
        )

    seen = needed_by([card.face for card in state.cards if card.seen & eyes], state.own) if state.own else set()
    searching = [id for id in state.looking if eyes & eyes_of(state.cards[id].owner)]
    return RiseView(
        turn=state.turn,
        active=state.active,
        stage=state.stage,
        priority=None if state.resolving else state.priority,
        level_played="level" in used,
        players=(player(0), player(1)),
        stack=tuple(_item(state, place, item) for place, item in enumerate(state.stack)),
        waiting=len(state.waiting),
        attacks=tuple(
            AttackView(
                attacker=one.attacker,
                blocker=one.blocker,
                blocked=one.blocked,
                summoner=one.summoner,
                fought=one.fought,
            )
            for one in state.combat.attacks
        ),
        dodged=tuple(state.combat.dodged),
        looking=tuple(sorted((_card(state, id) for id in searching), key=_hand_order)),
        tosses=tuple(state.tosses),
        own={key: card for key, card in state.own.items() if key in seen},
    )


@lru_cache(maxsize=4096)
def _summoner(card: Printed, face: str, id: int, seat: int, life: int, level: int, points: int) -> SummonerView:
    return SummonerView(id=id, face=face, printed=card, seat=seat, life=life, level=level, points=points)


def _item(state: Rise, place: int, item: Item) -> ItemView:
    return ItemView(
        subject=item.card if item.kind == "summon" else f"stack:{place}",
        kind=item.kind,
        seat=item.seat,
        name=item_name(state, item),
        source=_card(state, item.card),
        ability=state.ability(item),
        aimed=item.aimed,
        target=None if item.target is None else _card(state, item.target),
    )


def _constant(state: Rise, card: Traits) -> ConstantView:
    """Most cards look as they have before, and bots ask for a view at every decision, so those are kept."""
    constant, held = card.constant, state.cards[card.id]
    if state.own or constant.pile or constant.diseases or constant.lent or constant.copying or constant.diverted:
        return _built(state, card)
    uses = [state.used.get(action_key(card.id, face, index)) for face, index, _ in actions_of(state, card)]
    history = (*constant.changes, *uses, constant.reanimated)
    whose = card.id, card.face, card.seat, held.owner, held.outside, constant.cloned
    stands = (
        constant.tilted,
        constant.arrived == state.turn and card.seat == state.active,
        constant.bearer,
        constant.open,
    )
    key = whose, stands, history, card.marks, constant.damage, card.bonuses, card.grants, card.bans, card.surcharge
    if (kept := _KEPT.get(key)) is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        kept = _KEPT[key] = _built(state, card)
    return kept


def _built(state: Rise, card: Traits) -> ConstantView:
    constant, held = card.constant, state.cards[card.id]
    actions = tuple(
        ActionView(action=action, coins=card.price(action.coins), used=state.used.get(action_key(card.id, *at), 0))
        for action, at in ((action, (face, index)) for face, index, action in actions_of(state, card))
    )
    return ConstantView(
        id=card.id,
        face=held.face,
        printed=state.lookup(held.face),
        seat=card.seat,
        worn=card.worn,
        sorts=card.sorts,
        marks=_in_order(card.marks),
        base=card.base,
        attack=card.attack,
        defence=card.defence,
        tilted=constant.tilted,
        new=card.seat == state.active and "fighter" in card.sorts and is_new(state, card),
        bearer=constant.bearer,
        open=constant.open,
        steps=_steps(state, card),
        grants=tuple([(mark, state.lookup(face).title) for mark, face in card.grants]),
        lent=tuple(constant.lent),
        bans=(*card.bans, "diverted") if constant.diverted else card.bans,
        actions=actions,
        pile=tuple([_card(state, layer.id) for layer in constant.pile]),
        diseases=tuple([state.lookup(face) for face in constant.diseases]),
        reanimated=constant.reanimated,
        possessed=held.owner != card.seat,
        outside=held.outside,
    )


def _steps(state: Rise, card: Traits) -> tuple[Step, ...]:
    """From its printed figures to those that it has."""
    constant, worn, steps = card.constant, card.worn, []
    if rushing(state, card):
        steps.append(Step(kind="velocity", cause=worn.title, attack=-(worn.attack or 0), defence=0))
    for layer in constant.pile:
        under = state.lookup(layer.face)
        steps.append(Step(kind="pile", cause=under.title, attack=under.attack or 0, defence=under.defence or 0))
    for change in constant.changes:
        kind = "boost" if not change.charge else "passing-charge" if change.passing else "charge"
        steps.append(
            Step(kind=kind, cause=cause_name(state, change.cause), attack=change.attack, defence=change.defence)
        )
    for _, face, attack, defence in card.bonuses:
        steps.append(Step(kind="bonus", cause=state.lookup(face).title, attack=attack, defence=defence))
    if constant.damage:
        steps.append(Step(kind="damage", cause=worn.title, attack=0, defence=-constant.damage))
    return tuple(steps)
