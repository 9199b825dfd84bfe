"""What anyone can see of a game as a turn or a phase begins, for the learned win chance.

No card is known by its name, and amounts are for each player, so that the same weights serve any team and scenario.
"""

from collections import defaultdict
from functools import lru_cache
from math import exp, sqrt

from tabletop.engine.evaluation import Features
from tabletop.games.champions.bot.goods import Good, answers_of, goods_of, profile_of
from tabletop.games.champions.bot.holdings import Holdings
from tabletop.games.champions.bot.quirks import menace_of, sting_of
from tabletop.games.champions.bot.sight import Card, StateSight
from tabletop.games.champions.bot.values import VALUES
from tabletop.games.champions.printed import DECK_KINDS, PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage, Status

Found = defaultdict[str, float]

_EARLY_ROUNDS, _NEARLY_BEATEN, _LOW_HIT_POINTS, _LITTLE_ROOM = 4, 6, 3, 2
"""The scales on which something that is nearly so fades out."""
_LONG_GAME = 20
_LESS_LUCK = 0.25
"""Luck evens out in a larger team, so the same lead is surer: every amount grows with this power of its size."""
_SUMMED = (Good.DAMAGE, Good.THWART, Good.HEALTH, Good.CARDS, Good.POWER)
"""Rarer goods count only towards a card's whole worth."""


def features(state: Battle, seat: int) -> Features:
    """They are the same for every seat: of a hand, only its size counts. Each area counts by its share of the team."""
    if len(state.areas) == 1:
        return _of_an_area(state, state.active)
    found, order = Found(float), state.order()
    for seat in {state.players[one].area: one for one in order}.values():
        for name, amount in _of_an_area(state, seat).items():
            found[name] += amount * len(state.team(seat)) / len(order)
    return dict(found)


def _of_an_area(state: Battle, seat: int) -> Features:
    stakes, each = Holdings(StateSight(state, seat), VALUES), Found(float)
    sight, seats = stakes.sight, len(state.players)
    for player, identity in sight.identities.items():
        _add_player(each, state, stakes, player, identity)
    for player in state.seats_near(seat):
        _add_hero(each, state, player)
    _add_enemies(each, stakes)
    _add_schemes(each, stakes)
    found = {name: amount / sight.seats for name, amount in each.items()}
    found["eliminated"] = 1 - len(state.order()) / seats
    found |= _of_the_villain(stakes) | _of_the_main_scheme(state, stakes)
    found |= _of_the_encounters(tuple(sorted([card.face for card in state.cards if card.owner is None])))
    found["a share of the team"] = 1 / seats
    found["two players"] = seats == 2
    found["rounds played"] = min(state.round, _LONG_GAME)
    found["expert mode"] = state.mode != "standard"
    found["heroic level"] = state.heroic
    found["early in the game"] = exp(-state.round / _EARLY_ROUNDS)
    found["hands to refill"] = state.stage is Stage.REFRESH
    found["villain phase"] = state.stage not in (Stage.TURN, Stage.REFRESH)
    found["weakest hero in danger"] = exp(-min(map(sight.left, sight.identities.values())) / _LOW_HIT_POINTS)
    found["any game"], sureness = 1, (seats / 2) ** _LESS_LUCK
    return {name: amount * sureness for name, amount in found.items() if amount}


def _add_player(found: Found, state: Battle, stakes: Holdings, seat: int, identity: Card) -> None:
    sight, side = stakes.sight, state.players[seat]
    to_move = state.stage is Stage.TURN and (seat == state.active or seat in sight.waiting)
    left, minions = sight.left(identity), sight.all(Kind.MINION, seat)
    found["to move"] += to_move
    found["hit points"] += left
    found["heroes in danger"] += exp(-left / _LOW_HIT_POINTS)
    found["cards to play" if to_move else "cards in hand"] += len(side.hand)
    found["cards left in the deck"] += min(len(side.deck), 10)
    found["encounter cards dealt"] += len(side.dealt)
    found["exhausted heroes"] += to_move and identity.exhausted
    found["tough heroes"] += Status.TOUGH in identity.statuses
    found["stunned or confused heroes"] += len({*identity.statuses} - {Status.TOUGH})
    if identity.kind is Kind.ALTER_EGO:
        found["alter-egos to move" if to_move else "alter-egos resting"] += 1
        found["damage to recover"] += min(identity.damage, 8)
        found["scheming to come"] += 0 if to_move else stakes.scheming_against(seat)
    elif not to_move:
        coming = sum([stakes.hit_of(enemy) for enemy in (*filter(None, [sight.villain]), *minions)])
        found["attacks to come"] += coming
        found["heroes exposed"] += exp(-max(left - coming, 0) / _LOW_HIT_POINTS)
    allies = sight.all(Kind.ALLY, seat)
    found["allies"] += len(allies)
    found["players with an ally"] += bool(allies)
    found["worth of allies"] += sum(map(stakes.ally, allies))
    for piece in (*sight.all(Kind.UPGRADE, seat), *sight.all(Kind.SUPPORT, seat)):
        found["worth of upgrades and supports"] += stakes.in_play(piece)
        for name, amount in _of_a_card_in_play(piece.face).items():
            found[name] += amount
        found["counters on cards"] += sight.counters(piece)


def _add_hero(found: Found, state: Battle, seat: int) -> None:
    """What a player brought. It counts even once they are eliminated, or losing a weak hero would seem a gain."""
    identity = state.identity(seat).printed
    hero = identity if identity.kind is Kind.HERO else identity.other_side
    for stat in (Stat.ATTACK, Stat.THWART, Stat.DEFENSE, Stat.HAND_SIZE):
        found[f"printed {stat}"] += hero.figures.get(stat, 0)
    for name, amount in _of_a_deck(tuple(sorted([card.face for card in state.cards if card.owner == seat]))).items():
        found[name] += amount


@lru_cache(maxsize=1024)
def _of_a_card_in_play(face: str) -> Features:
    found = Found(float)
    for source in profile_of(face).sources:
        for good in _SUMMED:
            if source.lasting and source.goods.get(good, 0) > 0:
                found[f"each round: {good}"] += source.goods[good] * source.times
    return found


@lru_cache(maxsize=64)
def _of_a_deck(faces: tuple[str, ...]) -> Features:
    """A deck's list is public."""
    found, cards = Found(float), [PRINTED[face] for face in faces if PRINTED[face].kind in DECK_KINDS]
    for card in cards:
        found["in the deck: allies"] += card.kind is Kind.ALLY
        found["in the deck: cost"] += (card.cost or 0) / len(cards)
        for ability in (*BEHAVIOURS[card.key].actions, *answers_of(card.key)):
            for good in (*_SUMMED[:-1], Good.STUN):
                found[f"in the deck: {good}"] += max(goods_of(ability).get(good, 0), 0) / len(cards)
    return found


def _add_enemies(found: Found, stakes: Holdings) -> None:
    sight = stakes.sight
    found["villain's hit points"] = stakes.villains_left
    found["hit points of this stage"] = stakes.villains_left - sight.later_hit_points
    for minion in sight.minions:
        found["minions"] += 1
        found["minions' hit points"] += sight.left(minion) + 2 * (Status.TOUGH in minion.statuses)
        found["minions' attack"] += sight.figure(minion, Stat.ATTACK)
        found["minions' text"] += menace_of(minion.face)
        found["guards"] += Keyword.GUARD in minion.printed.keywords
    found["environments' text"] = sight.seats * sum([menace_of(one.face) for one in sight.all(Kind.ENVIRONMENT)])
    for piece in (*sight.all(Kind.ATTACHMENT), *sight.all(Kind.OBLIGATION)):
        found["attachments"] += 1
        found["attachments' text"] += menace_of(piece.face)


def _add_schemes(found: Found, stakes: Holdings) -> None:
    for scheme in stakes.sight.all(Kind.SIDE_SCHEME):
        if point := scheme.printed.breaking_point:
            found["schemes near their breaking point"] += exp((scheme.threat - point) / _LOW_HIT_POINTS)
            continue
        found["side schemes"] += 1
        found["side schemes' threat"] += scheme.threat
        found["side schemes' text"] += menace_of(scheme.face)
        for icon in scheme.printed.icons:
            found[f"{icon} icons"] += icon is not Keyword.ACCELERATION  # That is in the escalation.


def _of_the_villain(stakes: Holdings) -> dict[str, float]:
    sight, villain = stakes.sight, stakes.sight.villain
    left = stakes.villains_left / sight.seats
    found = {"villain nearly beaten": exp(-left / _NEARLY_BEATEN), "root of the villain's hit points": sqrt(left)}
    if villain is None:
        return found
    found |= {f"villain's {stat}": sight.figure(villain, stat) for stat in (Stat.ATTACK, Stat.SCHEME, Stat.RETALIATE)}
    found |= {f"villain {status}": 1 / sight.seats for status in villain.statuses}
    found["villain's text"], found["villain's sting"] = menace_of(villain.face), sting_of(villain.face)
    found["villains"], found["last stage"] = len(sight.villains), sight.is_last_stage
    found["villain held off"] = (villain.printed.attack is not None and not stakes.hit_of(villain)) / sight.seats
    return found


def _of_the_main_scheme(state: Battle, stakes: Holdings) -> dict[str, float]:
    sight, scheme = stakes.sight, stakes.sight.main_scheme
    room, later, stage = (sight.threshold - scheme.threat) / sight.seats, 0, scheme.printed.stage_if_completed
    while stage is not None:
        later, stage = later + stage.other_side.threshold, stage.next_stage
    after_round = max(stakes.room / sight.seats, -1)
    if not sight.threshold:  # Between two stages.
        room, after_round, later = later, later, 0
    return {
        "room on the main scheme": room,
        "room on later stages": later,
        "stage nearly complete" if later else "scheme nearly complete": exp(-after_round / _LITTLE_ROOM),
        "escalation": sight.escalation / sight.seats,
        "main scheme's text": menace_of(scheme.face),
        "threat to spare": min((room + later) * sight.seats / max(stakes.villains_left, 1), 1),
        "counting down": stakes.is_counting_down,
        "a way out": stakes.must_escape,
        "cost of a collected card": min(stakes.collecting(), VALUES.doom),
        "further decks": sum([deck.owner is None for deck in state.decks.values()]) > 1,
        "encounter deck nearly out": exp(-len(state.encounter_deck) / sight.seats / _EARLY_ROUNDS),
    }


@lru_cache(maxsize=64)
def _of_the_encounters(faces: tuple[str, ...]) -> dict[str, float]:
    """The encounter cards' list is public too."""
    found = Found(float)
    for card in map(PRINTED.__getitem__, faces):
        found["encounters: boost"] += card.boost / len(faces)
        found["encounters: threat"] += card.threat / len(faces)
        found["encounters: minions' hit points"] += ((card.kind is Kind.MINION and card.hit_points) or 0) / len(faces)
        if (revealed := BEHAVIOURS[card.key].revealed) is not None:
            found["encounters: text"] += min(abs(revealed.weight), 8) / len(faces)
    return found
