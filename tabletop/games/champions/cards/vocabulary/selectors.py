"""Which cards an ability is about. A player goes by their identity. `a(...)` chooses one; a bare selector is each."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from tabletop.games.champions.parts.events import Activation
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import (
    CHARACTERS,
    DECK_KINDS,
    ENEMIES,
    FRIENDS,
    IDENTITIES,
    SCHEMES,
    Keyword,
    Kind,
    Printed,
    of_set,
)
from tabletop.games.champions.rules import layer
from tabletop.games.champions.rules.grammar import Amount, Pick, Selector, Use, listed
from tabletop.games.champions.terms import Status

_ANY_NUMBER = 100
_PLAYERS_KINDS = DECK_KINDS | IDENTITIES


def where(test: Callable[[Use, Piece], object]) -> Selector:
    return Selector(lambda use, card: bool(test(use, card)))


def in_print(test: Callable[[Printed], bool]) -> Selector:
    return Selector(lambda use, card: test(card.printed), None, test)


def _of_kind(kinds: Set[Kind], among: Callable[[Use], Iterable[Piece]] | None = None) -> Selector:
    return Selector(lambda use, card: card.kind in kinds, among, lambda card: card.kind in kinds, frozenset(kinds))


def the_one(find: Callable[[Use], Piece | None]) -> Selector:
    return Selector(
        lambda use, card: (one := find(use)) is not None and one.id == card.id,
        lambda use: () if (one := find(use)) is None else (one,),
    )


def in_zone(ids: Callable[[Use], Iterable[int]]) -> Selector:
    """Only for cards that the player can see. A deck is searched with `search_deck` or `search_encounters`."""
    return replace(listed(lambda use: map(use.state.card, ids(use))), zone=ids)


def _identities(use: Use) -> list[Piece]:
    """An environment is in every area (MC-154)."""
    state = use.state
    seats = state.order() if len(state.areas) == 1 or use.this.kind is Kind.ENVIRONMENT else state.team(use.seat)
    return list(map(state.identity, seats))


def _host(use: Use) -> Piece | None:
    if use.this.host is None:
        return use.you if use.this.kind is Kind.UPGRADE else None
    return use.state.pieces.get(use.this.host)


def _main_scheme(use: Use) -> Piece | None:
    """An area that has lost its own has none, as the one in the middle is out of its reach (MC-154)."""
    return scheme if use.state.reaches(use.seat, scheme := use.state.main_scheme(use.seat)) else None


def _defender(use: Use) -> Piece | None:
    return act.target if isinstance(act := use.act, Activation) and act.defended else None


# By kind
PLAYER = _of_kind(IDENTITIES, _identities)
HERO = _of_kind({Kind.HERO}, lambda use: [one for one in _identities(use) if one.kind is Kind.HERO])
ALTER_EGO, ALLY, FRIEND = _of_kind({Kind.ALTER_EGO}), _of_kind({Kind.ALLY}), _of_kind(FRIENDS)
EVENT, SUPPORT, UPGRADE = _of_kind({Kind.EVENT}), _of_kind({Kind.SUPPORT}), _of_kind({Kind.UPGRADE})
ANY_VILLAIN, MINION, ENEMY = _of_kind({Kind.VILLAIN}), _of_kind({Kind.MINION}), _of_kind(ENEMIES)
CHARACTER, SCHEME, SIDE_SCHEME = _of_kind(CHARACTERS), _of_kind(SCHEMES), _of_kind({Kind.SIDE_SCHEME})
TREACHERY, OBLIGATION = _of_kind({Kind.TREACHERY}), _of_kind({Kind.OBLIGATION})
ATTACHMENT, ENVIRONMENT = _of_kind({Kind.ATTACHMENT}), _of_kind({Kind.ENVIRONMENT})
ANY_CARD = in_print(lambda card: True)

# From where the card stands
THIS, HOST = the_one(lambda use: use.this), the_one(_host)
YOU = the_one(lambda use: None if use.state.players[use.seat].out else use.you)
YOUR_HERO, YOUR_ALTER_EGO = the_one(lambda use: use.state.hero(use.seat)), YOU & ALTER_EGO
FIRST_PLAYER = the_one(lambda use: use.state.identity(use.state.first_near(use.seat)))
VILLAIN = the_one(lambda use: use.state.villain(use.seat))
MAIN_SCHEME = the_one(_main_scheme)
YOURS = Selector(lambda use, card: card.seat == use.seat and card.kind in _PLAYERS_KINDS)
YOUR_CARDS_IN_PLAY = (ALLY | SUPPORT | UPGRADE) & YOURS
ENGAGED_WITH_YOU = Selector(lambda use, card: card.seat == use.seat and card.kind is Kind.MINION)
ON_THIS = where(lambda use, card: card.host == use.this.id)

# From what has happened
TARGET, ACTOR = the_one(lambda use: use.event.target), the_one(lambda use: use.event.actor)
"""Those of the event that the ability answers."""
ATTACKER = the_one(lambda use: use.act.actor if use.act else None)
VICTIM = the_one(lambda use: use.act.target if use.act else None)
"""Those of the attack, thwart or scheme."""
DEFENDER = the_one(_defender)
STRUCK = listed(lambda use: [hit.target for hit in (use.act.hits if use.act else ()) if hit.dealt])
WOUNDED = listed(lambda use: [hit.target for hit in (use.act.hits if use.act else ()) if hit.amount])
SLAIN = listed(lambda use: [hit.target for hit in (use.act.hits if use.act else ()) if hit.defeated])
"""Those to whom the attack dealt damage; who took some; and whom it defeated."""
CHOSEN, THOSE = listed(lambda use: use.chosen), listed(lambda use: use.cards)
"""What the latest choice was given, and the cards that the latest step discarded, found or looked at."""

# Out of play
HAND = in_zone(lambda use: use.state.players[use.seat].hand)
DISCARDS = in_zone(lambda use: use.state.players[use.seat].discard)
ALL_DISCARDS = in_zone(
    lambda use: [id for seat in use.state.seats_near(use.seat) for id in use.state.players[seat].discard]
)
ENCOUNTER_DISCARDS = in_zone(lambda use: use.state.encounter_discard)
UNDER_THIS, SET_ASIDE = in_zone(lambda use: use.this.held), in_zone(lambda use: use.state.aside)

# By state
IN_PLAY, EXHAUSTED = where(lambda use, card: use.state.has(card)), where(lambda use, card: card.exhausted)
HURT = where(lambda use, card: card.damage)
PERMANENT = where(lambda use, card: layer.has_keyword(use.state, card, Keyword.PERMANENT))
"""What picks a card to discard passes over these, to the next that fits (MC-110)."""


def top_of(deck: str) -> Selector:
    """Of a deck whose top card is face up."""
    return in_zone(lambda use: use.state.decks[deck].cards[-1:] if deck in use.state.decks else ())


def trait(name: str) -> Selector:
    return Selector(lambda use, card: layer.has_trait(use.state, card, name), None, lambda card: name in card.traits)


NEMESIS_MINION = MINION & in_print(
    lambda card: card.unique or not any(other.unique for other in of_set(card.set, Kind.MINION))
)
"""Of a nemesis set, its unique minion, or else any of its minions (MC-133)."""
NEMESIS_ASIDE = in_zone(lambda use: use.state.players[use.seat].nemesis)
YOUR_NEMESIS = listed(lambda use: (NEMESIS_ASIDE & NEMESIS_MINION).find(use)[:1])
"""One, if it is still set aside."""


def named(name: str) -> Selector:
    """By its English name."""
    return in_print(lambda card: card.name.en == name)


def known_as(name: str) -> Selector:
    """By its English name or its subtitle."""
    return in_print(lambda card: name in (card.name.en, card.subtitle))


def from_set(name: str) -> Selector:
    return in_print(lambda card: card.set == name)


def of_aspect(name: str) -> Selector:
    """A hero's own card that is printed in its colour counts (MC-130)."""
    return in_print(lambda card: card.aspect == name)


def showing(*icons: str) -> Selector:
    """With any of those resources printed on it. A wild one stands for no other (MC-12)."""
    return in_print(lambda card: any(icon in card.resources for icon in icons))


def with_status(status: Status) -> Selector:
    return where(lambda use, card: status in card.statuses)


def bearing(attached: Selector) -> Selector:
    return where(lambda use, card: any(attached.matches(use, other) for other in use.state.attached(card)))


def player_of(cards: Selector) -> Selector:
    """The players who control those cards, or are engaged with them."""

    def among(use: Use) -> list[Piece]:
        seats = {use.state.player_of(card) for card in cards.find(use)}
        return [use.state.identity(seat) for seat in use.state.order() if seat in seats]

    return listed(among)


def failing(wanted: Selector, otherwise: Selector) -> Selector:
    """The second, if there is none of the first."""
    return listed(lambda use: wanted.find(use) or otherwise.find(use))


def a(cards: Selector) -> Pick:
    return Pick(cards)


an = a


def tie_among(cards: Selector) -> Pick:
    """One of them, which the first player chooses (MC-42)."""
    return Pick(cards, by_first_player=True)


def exactly(count: Amount, cards: Selector) -> Pick:
    """That many, or else all that there are."""
    return Pick(cards, count, count)


def up_to(count: Amount, cards: Selector, *, least: int = 1, different_names: bool = False) -> Pick:
    return Pick(cards, least, count, different_names=different_names)


def any_number_of(cards: Selector) -> Pick:
    return Pick(cards, 1, _ANY_NUMBER)
