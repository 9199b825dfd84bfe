"""What a card in the hand would be paid with or aimed at, for telling a player before they choose it."""

from collections.abc import Sequence

from tabletop.games.duelo.cards.deck import JACK, JOKER, KING, KNIGHT
from tabletop.games.duelo.rules.summoning import pays_for
from tabletop.games.duelo.terms import EffectKind
from tabletop.games.duelo.view.views import CardView, DuelView


def payments(view: DuelView, seat: int, card: CardView) -> list[CardView]:
    """One of each face that pays for a summon."""
    twins = [fighter.printed for fighter in view.fighters.values()]
    others = {other.face: other for other in view.players[seat].hand if other.id != card.id}
    return [other for other in others.values() if pays_for(other.printed, card.printed, twins)]


def aims(view: DuelView, seat: int, card: CardView, kind: EffectKind) -> list[Sequence[CardView]]:
    """For each choice of cards that an effect asks for, those that it allows (DU-19)."""
    own, opposing, rank = view.players[seat], view.players[1 - seat], card.printed.rank
    if kind is EffectKind.DRAW:
        return [[other for other in own.hand if other.id != card.id]] if rank == KNIGHT else []
    if kind is EffectKind.GRAVEYARD:
        buried = [other for other in view.graveyard if other.id not in view.played]
        if rank == JACK:
            return [[other for other in buried if other.printed.suit is card.printed.suit]]
        return [[other for other in buried if other.printed.is_special or rank != JOKER]]
    if kind is EffectKind.UPGRADE or rank == JOKER:
        return [list(view.fighters.values())]
    if rank == JACK:
        return [[fighter for fighter in opposing.line if fighter.suit is card.printed.suit]]
    return [] if rank == KING else [[other for other in side.line if not other.is_held] for side in (own, opposing)]
