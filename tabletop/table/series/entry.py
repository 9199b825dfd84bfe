"""What a series can be played with, and entering players in one."""

import time
from collections.abc import Mapping, Sequence
from itertools import combinations

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import DECKS, DecksOption, GameOption, Options, deck_names, read_options
from tabletop.engine.text import text, verbatim
from tabletop.engine.translator import Translator
from tabletop.games import GAMES, rules_of
from tabletop.storage.decks.library import Library, Shelved, legal_deck
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.series import FEWEST_IN_ROUND_ROBIN, MOST_ENTRANTS, Entrant, HeldDeck, Kind, Series
from tabletop.table.seating import SEAT_KINDS, check_seats
from tabletop.table.series.rounds import rounds_for

KINDS = (Kind.NIGHT, Kind.BEST_OF, Kind.ROUND_ROBIN, Kind.LEAGUE)
"""In the order in which they are offered."""
LENGTHS = {Kind.BEST_OF: (3, 5), Kind.NIGHT: (3, 2, 4, 5, 6, 7), Kind.LEAGUE: (3, 2, 4, 5, 6, 7)}
"""What the players are offered, the usual one first. A round robin's follows from how many they are."""
_FIRST = "first"
"""The option, in a game that has it, that says who starts."""
_CO_OPERATIVE, _WITH_PACKS = ("champions",), ("awardnt",)
"""Named here so that listing the games loads none of them. A test holds both to the rules."""
WITH_OWN_MATCHES = ("duelo",)
"""Their own set-up offers their rulebook's match in place of a best-of."""


def games_for(kind: Kind) -> list[str]:
    return list(_WITH_PACKS) if kind is Kind.LEAGUE else [game for game in GAMES if game not in _CO_OPERATIVE]


def head_counts(kind: Kind, game: str) -> range:
    """How many may enter."""
    if kind in (Kind.ROUND_ROBIN, Kind.LEAGUE):
        return range(FEWEST_IN_ROUND_ROBIN if kind is Kind.ROUND_ROBIN else 2, MOST_ENTRANTS + 1)
    seats = (option.most for option in rules_of(game).options if isinstance(option, DecksOption))
    return range(2, (next(seats, 2) if kind is Kind.BEST_OF else 2) + 1)


def has_chosen_length(kind: Kind, entrants: int) -> bool:
    return kind in LENGTHS and (kind is not Kind.LEAGUE or entrants < FEWEST_IN_ROUND_ROBIN)


def _settled(kind: Kind, game: str) -> Options:
    packs = rules_of(game).packs
    return packs.league if packs is not None and kind is Kind.LEAGUE else {}


def is_open(kind: Kind, game: str, option: GameOption) -> bool:
    """Whether the players choose it. Only a best-of lets them say who starts, in its first game."""
    return option.key not in _settled(kind, game) and (option.key != _FIRST or kind is Kind.BEST_OF)


def allows(kind: Kind, game: str, options: Options) -> bool:
    """A round robin is played with decks that are brought along. With packs, it is a league."""
    packs = rules_of(game).packs
    uses_packs = packs is not None and packs.used_by(options)
    return uses_packs if kind is Kind.LEAGUE else not (uses_packs and kind is Kind.ROUND_ROBIN)


def fitted(kind: Kind, game: str, options: Options) -> Options:
    """Options that were chosen for a single game, as far as they suit that kind of series."""
    known = rules_of(game).options
    defaults = {option.key: option.default for option in known if option.key != DECKS}
    closed = {option.key: option.default for option in known if not is_open(kind, game, option)}
    options = {**options, **closed, **_settled(kind, game)}
    return options if allows(kind, game, options) else {**options, **defaults}


def new_series(
    kind: Kind,
    length: int,
    game: str,
    options: Mapping[str, object],
    decks: Sequence[str],
    seats: Sequence[Seat],
    home: Home,
    seed: int,
) -> Series:
    """`decks` names one for each of `seats`, if the game needs them. Raises `BadSetup`."""
    if game not in games_for(kind):
        titles = [text(f"{game}.title") for game in games_for(kind)]
        raise BadSetup(text("series.error.game", game=text(f"{game}.title"), games=titles))
    if len(seats) not in (counts := head_counts(kind, game)):
        needed = f"{counts[0]}-{counts[-1]}" if counts[1:] else counts[0]
        raise BadSetup(text("app.error.seat-count", n=needed, given=len(seats)))
    check_seats([seat.kind for seat in seats], len(seats), SEAT_KINDS)
    entrants = [Entrant(seat=seat) for seat in seats]
    series = Series(
        kind=kind, length=length, game=game, options={game: {}}, entrants=entrants, named_at=time.time(), seed=seed
    )
    if series.is_round_robin:
        series.length = rounds_for(len(seats))
    set_up(series, game, {**options, **_settled(kind, game)}, decks, home)
    return series


def set_up(series: Series, game: str, options: Mapping[str, object], decks: Sequence[str], home: Home) -> None:
    """Make that the game that is played next. Raises `BadSetup`, with nothing changed."""
    rules = rules_of(game)
    chosen = read_options(rules.options, {key: value for key, value in options.items() if key != DECKS})
    if not allows(series.kind, game, chosen):
        raise BadSetup(text("series.error.packs"))
    held = []
    if rules.collection is not None and deck_names(rules.options, chosen):
        if len(decks) != len(series.entrants):
            raise BadSetup(text("app.error.deck-count", needed=len(series.entrants), given=len(decks)))
        library = Library(home, rules.collection)
        brought = (legal_deck(library, name, chosen) for name in decks)
        held = [HeldDeck(name=Translator("en")(deck.name), cards=dict(deck.cards)) for deck in brought]
        for meeting in combinations(held, 2 if series.is_round_robin else len(held)):  # They may clash.
            rules.start(Chance.seeded(0), chosen, kit_of(meeting, library, chosen))
    chosen.pop(DECKS, None)
    series.game, series.options[game] = game, chosen
    for entrant in series.entrants:
        entrant.decks.pop(game, None)
    for entrant, deck in zip(series.entrants, held, strict=False):
        entrant.decks[game] = deck


def kit_of(decks: Sequence[HeldDeck], library: Library, options: Options) -> Kit:
    """Raises `BadSetup` for one that cannot be played, as when the file of a player's own card has gone."""
    for key in (key for deck in decks for key in deck.cards if key not in library.listings):
        raise BadSetup(text("series.error.card-gone", key=key[:60]))
    kit = Kit([Deck(verbatim(deck.name), deck.cards) for deck in decks], library.own)
    for deck in kit.decks:
        for problem in library.report(Shelved(deck, ""), options).problems:
            raise BadSetup(text("app.error.illegal-deck", name=deck.name, problem=problem))
    return kit


def check_stored(series: Series) -> None:
    """What its file cannot be checked for without the games' rules. Raises `BadSetup`."""
    check_seats([entrant.seat.kind for entrant in series.entrants], len(series.entrants), SEAT_KINDS)
    for game, options in series.options.items():
        rules = rules_of(game)
        chosen = read_options(rules.options, options)
        is_short = bool(deck_names(rules.options, chosen)) and any(game not in it.decks for it in series.entrants)
        fits = game in games_for(series.kind) and len(series.entrants) in head_counts(series.kind, game)
        if is_short or not fits or not allows(series.kind, game, chosen):
            raise BadSetup(text("series.notice.damaged"))
