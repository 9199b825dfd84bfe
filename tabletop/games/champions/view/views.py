"""What a seat, or the public, may know of a game."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import cache

from tabletop.engine.events import Eyes, Subject
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.champions.parts.events import Activation, Damage, Underway
from tabletop.games.champions.parts.log import Log
from tabletop.games.champions.parts.pieces import Piece, Refill, own_limit
from tabletop.games.champions.printed import (
    CHARACTERS,
    CONSEQUENCES,
    ENEMIES,
    FRIENDS,
    IDENTITIES,
    KINDS,
    PRINTED,
    Keyword,
    Kind,
    Printed,
    Stat,
)
from tabletop.games.champions.rules import boosts, costs, layer
from tabletop.games.champions.rules.abilities import BANS, BLANKS, FIGURES, KEYWORDS, TRAITS, Constants
from tabletop.games.champions.rules.damage import is_immune
from tabletop.games.champions.rules.figures import (
    act_has,
    activation_sum,
    after_armor,
    escalation,
    figure,
    power_in,
    threshold,
)
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.rules.turn import playable
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Stage, Status, Sum, Until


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


def view_of(state: Battle, eyes: Eyes) -> ChampionsView:
    def cards(zone: Iterable[int]) -> tuple[CardView, ...]:
        return tuple([_card(id, state.cards[id].face) for id in state.visible(zone, eyes)])

    players = [
        PlayerView(
            identity=side.identity,
            out=side.out,
            hand=(hand := cards(side.hand)),
            held=len(side.hand),
            also_playable=(others := cards(playable(state, seat)[len(side.hand) :])),
            costs=_changed_costs(state, seat, hand + others),
            deck=len(side.deck),
            discard=cards(side.discard),
            dealt=len(side.dealt),
            changed_form=side.changed_form,
            discount=_discount(state, side.identity),
            area=side.area,
        )
        for seat, side in enumerate(state.players)
    ]
    underway = state.underway if state.outcome is None else Underway()
    decks = {
        name: DeckView(
            size=len(deck.cards),
            top=next(iter(cards(deck.cards[-1:])), None),
            discard=cards(deck.discard),
            owner=deck.owner,
            refill=deck.refill,
        )
        for name, deck in state.decks.items()
    }
    areas, qualities = [_area(state, number) for number in range(len(state.areas))], _Qualities(state)
    here = areas[area := state.players[state.active].area]
    return ChampionsView(
        round=state.round,
        stage=state.stage,
        active=state.active,
        first=state.first,
        last_stage=here.last_stage,
        closed_hands=state.closed_hands,
        scenario=state.scenario,
        campaign=None if state.campaign is None else state.campaign.model_copy(deep=True),
        players=tuple(players),
        pieces={id: _piece(state, piece, cards(piece.held), qualities) for id, piece in state.pieces.items()},
        villain_id=here.villain_id,
        later_hit_points=here.later_hit_points,
        areas=tuple(areas) if areas[1:] else (),
        area=area,
        crew=_crew(state),
        schemes_on=here.schemes_on,
        main_scheme_id=here.main_scheme_id,
        threshold=here.threshold,
        escalation=here.escalation,
        acceleration=state.acceleration,
        encounter_deck=len(state.encounter_deck),
        encounter_discard=decks[state.active_deck].discard,
        active_deck=state.active_deck,
        decks=decks,
        victory=cards(state.victory),
        unseen_boosts=_unseen_boosts(state),
        immune=tuple(qualities.immune),
        looking=cards(state.looking),
        showing=_card(underway.showing, state.face(underway.showing)) if underway.showing is not None else None,
        activation=_activation(state, underway.activations[-1]) if underway.activations else None,
    )


def _area(state: Battle, number: int) -> AreaView:
    area, scenario = state.areas[number], SCENARIOS[state.scenario]
    seat = next((seat for seat, side in enumerate(state.players) if side.area == number), state.active)
    villain = None if area.villain is None else state.pieces[area.villain]
    return AreaView(
        villain_id=area.villain,
        last_stage=villain is not None and scenario.is_last_villain(state, villain),
        later_hit_points=scenario.later_hit_points(state, seat),
        schemes_on=area.main_scheme if villain is None else scenario.scheme_for(state, villain, seat).id,
        main_scheme_id=area.main_scheme,
        threshold=threshold(state, state.pieces[area.main_scheme]),
        escalation=0 if state.is_over(area) else escalation(state, seat),
    )


def _crew(state: Battle) -> tuple[Boss, ...]:
    if len(state.decks) == 1:
        return ()
    scenario, villains = SCENARIOS[state.scenario], state.all((Kind.VILLAIN,))
    return tuple(
        Boss(villain=villain.id, scheme=scheme.id, deck=deck)
        for villain in villains
        if (deck := villain.printed.set) in state.decks
        if (scheme := scenario.scheme_for(state, villain, state.active)).kind is Kind.SIDE_SCHEME
    )


def _changed_costs(state: Battle, seat: int, cards: Iterable[CardView]) -> dict[int, int]:
    table = FIGURES[Stat.COST]
    at_issue = cards if layer.holders(state, table) else [card for card in cards if card.face in table]
    return {
        card.id: cost
        for card in at_issue
        if card.printed.cost is not None
        if (cost := costs.card_price(state, costs.as_played(state, seat, card.id)).size) != card.printed.cost
    }


def _unseen_boosts(state: Battle) -> tuple[int, ...]:
    """Of the encounter deck's cards, wherever they lie face down."""
    scenario, ids = SCENARIOS[state.scenario], state.encounter_deck + state.boosts
    ids += [id for side in state.players for id in side.dealt if not state.is_public(id)]
    ids += [id for piece in state.pieces.values() for id in piece.boosts]
    cards = [state.cards[id] for id in ids]
    if sum(deck.refill is Refill.AT_A_PRICE for deck in state.decks.values()) > 1:
        cards = [card for card in cards if scenario.deck_of(state, card) == state.active_deck]
    if layer.is_at_work(state, FIGURES[Stat.BOOST]):
        return tuple(sorted([boosts.icons_on(state, card.face, state.active) for card in cards]))
    return tuple(sorted([PRINTED[card.face].boost for card in cards]))


def _discount(state: Battle, identity: int) -> int:
    constants = (
        one for lasting in state.lasting if lasting.on == identity for one in FIGURES[Stat.COST].get(lasting.key, ())
    )
    return -sum(constant.amount for constant in constants if constant.once and isinstance(constant.amount, int))


class _Qualities:
    """What the layer gives to each card in play, apart from figures, worked out once for a view."""

    def __init__(self, state: Battle) -> None:
        faces = {piece.face for piece in state.pieces.values()} | {lasting.key for lasting in state.lasting}

        def touched(table: Constants) -> list[int]:
            return [] if faces.isdisjoint(table) else [piece.id for piece in layer.all_reached(state, table)]

        self.keywords, self.traits = defaultdict[int, list[Keyword]](list), defaultdict[int, list[str]](list)
        for keyword, table in KEYWORDS.items():
            for id in touched(table):
                self.keywords[id].append(keyword)
        for trait, table in sorted(TRAITS.items()):
            for id in set(touched(table)):
                self.traits[id] += [trait] * (trait not in state.printed(id).traits)
        self.blank = touched(BLANKS)
        at_issue = () if faces.isdisjoint(BANS[Ban.TAKE_DAMAGE]) else state.all(CHARACTERS)
        self.immune = [piece.id for piece in at_issue if is_immune(state, Damage(target=piece))]


@cache
def _card(id: int, face: str) -> CardView:
    return CardView(id=id, face=face)


@cache
def _stats(face: str) -> tuple[Stat, ...]:
    """The figures that a view gives for a card in play."""
    if (card := PRINTED[face]).kind not in CHARACTERS:
        return ()
    own: Iterable[Stat] = (Stat.ARMOR, Stat.DAMAGE_CAP) if card.kind in ENEMIES else CONSEQUENCES.values()
    own = (Stat.HAND_SIZE, Stat.RESTRICTED_LIMIT) if card.kind in IDENTITIES else own
    return (*card.powers, Stat.HIT_POINTS, Stat.RETALIATE, *own)


def _piece(state: Battle, piece: Piece, under: tuple[CardView, ...], qualities: _Qualities) -> PieceView:
    return PieceView(
        id=piece.id,
        face=piece.face,
        seat=piece.seat,
        host=piece.host,
        damage=piece.damage,
        threat=piece.threat,
        area=state.area_of(piece),
        named_counters=piece.counters,
        exhausted=piece.exhausted,
        statuses=tuple(piece.statuses),
        used=piece.used.get(piece.face) or piece.used.get(own_limit(piece.face, state.active)),
        used_of_several=_used_of_several(piece) if piece.used else {},
        held=len(piece.held),
        under=under,
        boosts=len(piece.boosts),
        keywords=frozenset(qualities.keywords.get(piece.id, ())),
        gained_traits=tuple(qualities.traits.get(piece.id, ())),
        is_blank=piece.id in qualities.blank,
        figures={stat: figure(state, piece, stat) for stat in _stats(piece.face)},
    )


def _used_of_several(piece: Piece) -> dict[str, Until]:
    limits = ((*key.partition("/"), until) for key, until in piece.used.items())
    return {name: until for face, _, name, until in limits if face == piece.face and name.isalpha()}


def _activation(state: Battle, activation: Activation) -> ActivationView:
    return ActivationView(
        enemy=_card(activation.actor.id, activation.actor.face),
        attack=activation.is_attack,
        target=_card(activation.target.id, activation.target.face),
        seat=activation.seat,
        face_down=len(activation.face_down_boosts),
        turned=tuple(boost.target.face for boost in activation.boosts),
        icons=tuple(0 if boost.icons_cancelled else boost.amount for boost in activation.boosts),
        sum=activation_sum(state, activation),
        is_parried=activation.is_parried,
        power_if_defended=power_in(state, replace(activation, defended=True)),
        overkill=activation.is_attack and act_has(state, activation, Keyword.OVERKILL),
        piercing=activation.is_attack and act_has(state, activation, Keyword.PIERCING),
        indirect=activation.is_attack and act_has(state, activation, Keyword.INDIRECT),
    )
