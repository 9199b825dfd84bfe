"""What a seat, or the public, may know of a match."""

from tabletop.engine.events import Eyes, Subject, eyes_of
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text
from tabletop.games.duelo.cards.deck import PRINTED, Change, Printed, Suit
from tabletop.games.duelo.rules.combat import is_sick
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import EFFECT_KIND_AT, EffectKind, Stage, owned


class CardView(Frozen):
    id: int
    face: str

    @property
    def printed(self) -> Printed:
        return PRINTED[self.face]

    @property
    def name(self) -> Text:
        return self.printed.name


class FighterView(CardView):
    number: int
    suit: Suit
    attack: int
    defence: int
    changes: tuple[Change, ...]
    tapped: bool
    sick: bool
    returns_to: int | None

    @property
    def is_held(self) -> bool:
        return self.returns_to is not None


class PlayerView(Frozen):
    life: int
    hand_size: int
    hand: tuple[CardView, ...]
    """The cards of the hand that are known, sorted."""
    hand_open: bool
    """Whether this view is through the player's own eyes."""
    line: tuple[FighterView, ...]
    games: int
    cotos: int


class AttackView(Frozen):
    attacker: int
    blockers: tuple[int, ...] = ()
    blocked: bool = False


class DuelView(Frozen):
    best_of: int | None
    any_effect: bool
    game: int
    turn: int
    """The number of the turn within this game."""
    active: int
    stage: Stage
    summoned: bool
    players: tuple[PlayerView, PlayerView]
    draw_pile: int
    top_of_draw_pile: CardView | None
    """A player knows it after putting it there with a Knight."""
    graveyard: tuple[CardView, ...]
    """Its cards go from the bottom up."""
    played: tuple[int, ...]
    """The special cards in the graveyard that were played this turn."""
    resolving: CardView | None
    looking: tuple[CardView, ...]
    attacks: tuple[AttackView, ...]

    @property
    def effect_kind(self) -> EffectKind | None:
        """The kind of effect that the phase gives to special cards."""
        return EFFECT_KIND_AT.get(self.stage)

    @property
    def only_effect(self) -> EffectKind | None:
        """The kind of effect that a special card must have now. Under `any-effect` there is none."""
        return None if self.any_effect else self.effect_kind

    @property
    def fighters(self) -> dict[int, FighterView]:
        return {fighter.id: fighter for player in self.players for fighter in player.line}

    def owned(self, *ids: int) -> list[Text]:
        """Cards in play, under their owners' names."""
        known = {
            card.id: (card.name, holder if card.returns_to is None else card.returns_to)
            for holder, side in enumerate(self.players)
            for card in side.line
        }
        return owned([known[id] for id in ids])

    def card(self, subject: Subject | None) -> CardView | None:
        zones = (*(player.line + player.hand for player in self.players), self.graveyard, self.looking)
        return next((card for zone in zones for card in zone if card.id == subject), None)


def _hand_order(card: CardView) -> tuple[bool, str, int, str, int]:
    """The number cards come first, by suit, and then the figures and jokers, by rank."""
    printed = card.printed
    return not printed.is_number, str(printed.suit) if printed.is_number else "", printed.rank, card.face, card.id


def view_of(state: Duel, eyes: Eyes) -> DuelView:
    def cards(zone: list[int]) -> list[CardView]:
        return [CardView(id=id, face=state.cards[id].face) for id in state.visible(zone, eyes)]

    def side_of(seat: int) -> PlayerView:
        side = state.players[seat]
        return PlayerView(
            life=side.life,
            hand_size=len(side.hand),
            hand=tuple(sorted(cards(side.hand), key=_hand_order)),
            hand_open=bool(eyes & eyes_of(seat)),
            line=tuple(_fighter(state, fighter, seat) for fighter in side.line),
            games=side.games,
            cotos=side.cotos,
        )

    return DuelView(
        best_of=state.best_of,
        any_effect=state.any_effect,
        game=state.game,
        turn=state.turn_of_game,
        active=state.active,
        stage=state.stage,
        summoned=state.summoned,
        players=(side_of(0), side_of(1)),
        draw_pile=len(state.draw_pile),
        top_of_draw_pile=next(iter(cards(state.draw_pile[-1:])), None),
        graveyard=tuple(cards(state.graveyard)),
        played=tuple(id for id in state.played if id in state.graveyard),
        resolving=next(iter(cards(state.resolving)), None),
        looking=tuple(cards(state.looking)),
        attacks=tuple(AttackView.model_validate(attack, from_attributes=True) for attack in state.attacks),
    )


def _fighter(state: Duel, fighter: Fighter, seat: int) -> FighterView:
    return FighterView(
        id=fighter.id,
        face=state.cards[fighter.id].face,
        number=fighter.number,
        suit=fighter.suit,
        attack=fighter.attack,
        defence=fighter.defence,
        changes=tuple(fighter.changes),
        tapped=fighter.tapped,
        sick=seat == state.active and is_sick(state, fighter),
        returns_to=fighter.returns_to,
    )
