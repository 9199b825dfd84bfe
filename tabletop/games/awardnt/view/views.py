"""What a seat, or the public, may know of a game. A search makes thousands a second, so its parts are dataclasses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.awardnt.cards.constants import Unavoidable
from tabletop.games.awardnt.cards.printed import CARDS, FACTS, Facts, Printed
from tabletop.games.awardnt.rules.combat import can_be_defended, is_drunk
from tabletop.games.awardnt.rules.figures import card_figures
from tabletop.games.awardnt.rules.formats import held_pack
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import SPOTS, Format, Stage


@dataclass(frozen=True, slots=True)
class FaceView:
    face: str
    own: Printed | None
    """Its definition, if it is a player's own card."""

    @property
    def printed(self) -> Printed:
        return self.own or CARDS[self.face]

    @property
    def facts(self) -> Facts:
        return FACTS[self.face] if self.own is None else self.own.facts

    @property
    def name(self) -> Text:
        return self.facts.name


@dataclass(frozen=True, slots=True)
class CardView(FaceView):
    id: int


@dataclass(frozen=True, slots=True)
class LayerView(CardView):
    """A card of a creature, with its figures as they stand."""

    power: int
    toughness: int
    damage: int


@dataclass(slots=True)
class CreatureView:
    cards: tuple[LayerView, ...]
    """From the bottom up."""
    power: int
    toughness: int
    tapped: bool
    drunk: bool
    can_be_defended: bool
    must_be_defended: bool
    bonus: tuple[int, int]
    turn_bonus: tuple[int, int]

    @property
    def top(self) -> LayerView:
        return self.cards[-1]

    @property
    def types(self) -> frozenset[str]:
        return frozenset[str]().union(*(card.facts.types for card in self.cards))


@dataclass(slots=True)
class PlayerView:
    library: int
    hand_size: int
    hand: tuple[CardView, ...]
    """The cards of it that are known."""
    hand_open: bool
    """Whether this view is through the player's own eyes."""
    graveyard: tuple[CardView, ...]
    """From the bottom up."""
    gone: tuple[CardView, ...]
    picks: tuple[CardView, ...]
    """Until the deal, the known cards that the player has taken from packs."""
    unopened: int


class MatchView(Frozen):
    format: Format
    stage: Stage
    turn: int
    active: int
    actions: int
    deck_size: int
    players: tuple[PlayerView, PlayerView]
    creatures: tuple[CreatureView | None, ...]
    """By spot."""
    attacker: int | None
    defended: bool
    announced: FaceView | None
    correcting: int | None
    packs: int
    pack_holder: int | None
    pack_size: int
    pack: tuple[CardView, ...]
    """The cards that are known of the pack that is being looked at."""

    def card(self, subject: Subject | None) -> CardView | None:
        zones: list[tuple[CardView, ...]] = [self.pack]
        zones += (zone for side in self.players for zone in (side.hand, side.graveyard, side.gone, side.picks))
        zones += (creature.cards for creature in self.creatures if creature is not None)
        return next((card for zone in zones for card in zone if card.id == subject), None)


_built_in = lru_cache(maxsize=8192)(CardView)
_built_in_layer = lru_cache(maxsize=8192)(LayerView)


def _cards(state: Match, ids: Sequence[int]) -> tuple[CardView, ...]:
    own, cards, views = state.own, state.cards, []
    for id in ids:
        face = cards[id].face
        views.append(CardView(face, own[face], id) if face in own else _built_in(face, None, id))
    return tuple(views)


def _sorted(state: Match, zone: list[int], eyes: Eyes) -> tuple[CardView, ...]:
    """Creatures first, and never in an order that says where a card came from."""
    cards, facts = state.cards, state.facts
    known = sorted([(facts[id].is_spell, cards[id].face, id) for id in zone if cards[id].seen & eyes])
    return _cards(state, [id for _, _, id in known])


def _creature(state: Match, spot: int) -> CreatureView:
    pile, layers, power, toughness = state.piles[spot], [], 0, 0
    for id, figures in zip(pile.cards, card_figures(state, spot), strict=True):
        own = state.own.get(face := state.cards[id].face)
        layers.append((_built_in_layer if own is None else LayerView)(face, own, id, *figures, pile.damage.get(id, 0)))
        power, toughness = power + figures[0], toughness + figures[1]
    return CreatureView(
        cards=tuple(layers),
        power=max(0, power),
        toughness=toughness,
        tapped=pile.tapped,
        drunk=is_drunk(state, spot),
        can_be_defended=can_be_defended(state, spot),
        must_be_defended=Unavoidable in state.top(spot).traits,
        bonus=pile.bonus,
        turn_bonus=pile.turn_bonus,
    )


def view_of(state: Match, eyes: Eyes) -> MatchView:
    packing = state.stage is Stage.PACKS

    def player(seat: int) -> PlayerView:
        side = state.players[seat]
        return PlayerView(
            library=len(side.library),
            hand_size=len(side.hand),
            hand=_sorted(state, side.hand, eyes),
            hand_open=bool(eyes & eyes_of(seat)),
            graveyard=_cards(state, side.graveyard),
            gone=_cards(state, side.gone) if side.gone else (),
            picks=_cards(state, state.visible(side.library, eyes)) if packing else (),
            unopened=len(side.unopened),
        )

    attack, announced = state.attack, state.announced
    holder, pack = held_pack(state) if packing else (None, [])
    return MatchView(
        format=state.format,
        stage=state.stage,
        turn=state.turn,
        active=state.active,
        actions=state.actions,
        deck_size=len(state.cards) // 2,
        players=(player(0), player(1)),
        creatures=tuple([_creature(state, spot) if state.piles[spot].cards else None for spot in SPOTS]),
        attacker=None if attack is None else attack.spot,
        defended=attack is not None and attack.defended,
        announced=None if announced is None else FaceView(face=announced, own=state.own.get(announced)),
        correcting=state.correcting,
        packs=state.packs,
        pack_holder=holder,
        pack_size=len(pack),
        pack=_sorted(state, pack, eyes) if pack else (),
    )
