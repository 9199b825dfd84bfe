"""Building a view from the state, out of what some eyes can see."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from tabletop.engine.events import Eyes
from tabletop.games.champions.parts.events import Activation, Damage, Underway
from tabletop.games.champions.parts.pieces import Piece, Refill, own_limit
from tabletop.games.champions.printed import (
    CHARACTERS,
    CONSEQUENCES,
    ENEMIES,
    IDENTITIES,
    PRINTED,
    Keyword,
    Kind,
    Stat,
)
from tabletop.games.champions.rules import boosts, costs, layer
from tabletop.games.champions.rules.abilities import BANS, BLANKS, FIGURES, KEYWORDS, TRAITS, Constants
from tabletop.games.champions.rules.damage import is_immune
from tabletop.games.champions.rules.figures import (
    act_has,
    activation_sum,
    escalation,
    figure,
    power_in,
    threshold,
)
from tabletop.games.champions.rules.menu import playable
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Until
from tabletop.games.champions.view.views import (
    ActivationView,
    AreaView,
    Boss,
    CardView,
    ChampionsView,
    DeckView,
    PieceView,
    PlayerView,
)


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
    if layer.holders(state, FIGURES[Stat.BOOST]):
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
