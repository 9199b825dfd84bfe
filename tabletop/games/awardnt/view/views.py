"""What a seat, or the public, may know of a game. A search makes thousands a second, so its parts are dataclasses."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.awardnt.cards.constants import CannotAttack, Unavoidable
from tabletop.games.awardnt.cards.printed import CARDS, FACTS, Facts, Printed
from tabletop.games.awardnt.rules import combat, figures, formats
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import SPOTS, Format, Stage, seat_at


@dataclass(slots=True)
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


@dataclass(slots=True)
class CardView(FaceView):
    id: int


@dataclass(slots=True)
class LayerView(CardView):
    """A card of a creature, with its figures as they stand."""

    power: int
    toughness: int
    damage: int


@dataclass(slots=True)
class CreatureView:
    cards: tuple[LayerView, ...]
    """The pile, from the bottom up."""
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
    """The cards of the hand that are known."""
    hand_open: bool
    """Whether this view is through the player's own eyes."""
    graveyard: tuple[CardView, ...]
    """The graveyard, from the bottom up."""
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
    """The creature at each spot."""
    attacker: int | None
    defended: bool
    announced: FaceView | None
    announced_by: int
    """Who played that card: the last player to act."""
    correcting: int | None
    packs: int
    pack_holder: int | None
    pack_size: int
    pack: tuple[CardView, ...]
    """The cards that are known of the pack that is being looked at."""
    shows_deck: bool
    """The `pack_holder` is looking at their finished deck instead."""

    def creature(self, spot: int | None) -> CreatureView:
        """The creature at a spot that is known to hold one."""
        creature = None if spot is None else self.creatures[spot]
        assert creature is not None
        return creature

    def can_attack(self, spot: int) -> bool:
        creature = self.creatures[spot]
        if creature is None or seat_at(spot) != self.active:
            return False
        return not (creature.tapped or creature.drunk or CannotAttack in creature.top.facts.traits)

    def cards_in_lanes(self) -> list[LayerView]:
        return [card for creature in self.creatures if creature is not None for card in creature.cards]

    def card(self, subject: Subject | None) -> CardView | None:
        zones = [zone for side in self.players for zone in (side.hand, side.graveyard, side.gone, side.picks)]
        cards = chain(*zones, self.pack, *(creature.cards for creature in self.creatures if creature is not None))
        return next((card for card in cards if card.id == subject), None)


def _cards(state: Match, ids: Sequence[int]) -> tuple[CardView, ...]:
    return tuple([CardView(face := state.cards[id].face, state.own.get(face), id) for id in ids])


def _known(state: Match, zone: list[int], eyes: Eyes) -> tuple[CardView, ...]:
    """The cards that `eyes` know: creatures first, and never in an order that says where a card came from."""
    cards = _cards(state, state.visible(zone, eyes))
    return tuple(sorted(cards, key=lambda card: (card.facts.is_spell, card.face, card.id)))


def _creature(state: Match, spot: int) -> CreatureView:
    pile, each = state.piles[spot], figures.card_figures(state, spot)
    layers = [
        LayerView(face := state.cards[id].face, state.own.get(face), id, power, toughness, pile.damage.get(id, 0))
        for id, (power, toughness) in zip(pile.cards, each, strict=True)
    ]
    return CreatureView(
        tuple(layers),
        *figures.summed(each),
        tapped=pile.tapped,
        drunk=combat.is_drunk(state.top(spot), pile, state.turn),
        can_be_defended=combat.can_be_defended(state, spot),
        must_be_defended=Unavoidable in state.top(spot).traits,
        bonus=pile.bonus,
        turn_bonus=pile.turn_bonus,
    )


def view_of(state: Match, eyes: Eyes) -> MatchView:
    before_the_deal = state.stage is Stage.PACKS

    def player(seat: int) -> PlayerView:
        side = state.players[seat]
        return PlayerView(
            library=len(side.library),
            hand_size=len(side.hand),
            hand=_known(state, side.hand, eyes),
            hand_open=bool(eyes & eyes_of(seat)),
            graveyard=_cards(state, side.graveyard),
            gone=_cards(state, side.gone),
            picks=_cards(state, state.visible(side.library, eyes)) if before_the_deal else (),
            unopened=len(side.unopened),
        )

    attack, announced = state.attack, state.announced
    holder, pack = formats.held_pack(state) if before_the_deal else (None, [])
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
        announced_by=state.active if state.spent else 1 - state.active,
        correcting=state.correcting,
        packs=state.packs,
        pack_holder=holder,
        pack_size=len(pack),
        pack=_known(state, pack, eyes),
        shows_deck=bool(state.yet_to_see),
    )
