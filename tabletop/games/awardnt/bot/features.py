"""What a seat can see of a game as a turn begins, for the learned win chance. A card is known by its words alone."""

from collections import defaultdict
from functools import lru_cache
from math import log

from tabletop.engine.evaluation import Features, two_sided
from tabletop.games.awardnt.cards import constants, effects, triggers
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules.combat import can_be_defended
from tabletop.games.awardnt.rules.figures import Figures, card_figures, creatures, summed
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ACTIONS, SIDES, SPOTS, opposite

_MOST_OVERKILL, _LAST_CARDS, _FULL_HAND = 1.5, 3, 6


def features(state: Match, seat: int) -> Features:
    figures = {spot: summed(card_figures(state, spot)) for spot in creatures(state, SPOTS)}
    found = defaultdict(float, two_sided(_player(state, seat, figures), _player(state, 1 - seat, figures)))
    found["on turn"], found["tapped defenders"] = seat == state.active, state.tapped_defenders
    hand = [state.card(id) for id in state.players[seat].hand]
    for card in hand:
        found["spells in hand" if card.is_spell else "creatures in hand"] += 1
        found["power in hand"] += card.figures[0]
        found["toughness in hand"] += card.figures[1]
        for word in _words_in_hand(card):
            found[word] += 1
    found["best power in hand"] = max((card.figures[0] for card in hand), default=0)
    return found


def _player(state: Match, seat: int, figures: dict[int, Figures]) -> Features:
    side, enemy_library = state.players[seat], len(state.players[1 - seat].library)
    found, attacks, unopposed = defaultdict[str, float](float), [], []
    for spot in SIDES[seat]:
        if spot not in figures:
            continue
        (power, toughness), pile, top = figures[spot], state.piles[spot], state.top(spot)
        found["creatures"] += 1
        found["cards in play"] += len(pile.cards)
        found["power"] += power
        found["toughness"] += toughness
        found["untapped"] += not pile.tapped
        for word in _words_in_play(top):
            found[word] += 1
        if constants.CannotAttack in top.traits:
            continue
        attacks.append(power)
        if not can_be_defended(state, spot):
            unopposed.append(power)
        if (facing := figures.get(opposite(spot))) is not None:
            found["faced power"] += power
            found["fights that kill"] += power >= facing[1]
            found["fights survived"] += toughness > facing[0]
    threat, sure = sum(sorted(attacks)[-ACTIONS:]), sum(sorted(unopposed)[-ACTIONS:])
    return found | {
        "library": len(side.library),
        "log of library": log(1 + len(side.library)),
        "empty library": not side.library,
        "last cards": max(0, _LAST_CARDS - len(side.library)),
        "hand": min(len(side.hand), _FULL_HAND),
        "empty hand": not side.hand,
        "best attack": max(attacks, default=0),
        "threat": threat,
        "unopposed threat": sure,
        "share of a lethal threat": min(_MOST_OVERKILL, threat / (1 + enemy_library)),
        "share of a lethal unopposed threat": min(_MOST_OVERKILL, sure / (1 + enemy_library)),
        "lethal unopposed threat": sure >= enemy_library,
        "turns to win": log(1 + enemy_library / (1 + (threat + sure) / 2)),
    }


@lru_cache(maxsize=512)
def _words_in_hand(card: Facts) -> list[str]:
    does = {part.word for ability in card.abilities for part in ability.parts() if isinstance(part, effects.Effect)}
    return [f"in hand: {word}" for word in sorted(does | {constant.word for constant in card.always})]


@lru_cache(maxsize=512)
def _words_in_play(card: Facts) -> list[str]:
    """What a creature can still do, and when."""
    words = {constant.word for constant in card.always}
    for ability in card.abilities:
        if not isinstance(ability.when, triggers.Entering | triggers.OffBattlefield):
            words.add("activated" if ability.when is None else f"when {ability.when.word}")
            words.update(part.word for part in ability.parts() if isinstance(part, effects.Effect))
    return [f"in play: {word}" for word in sorted(words)]
