"""The causes and the changes that events carry. They are cached, since playouts tell the same ones over and over."""

from functools import cache, lru_cache

from tabletop.engine.events import ROUTINE, Cause, Figure, FigureChange, Movement, StatusChange, Way
from tabletop.engine.text import Text, Value, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.effects import Coins, Ether, Mill
from tabletop.games.rise.cards.keywords import NAMES, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.state import Constant, Item, Rise
from tabletop.games.rise.terms import ZoneName, zone_of

COMBAT = Cause(text("rise.phase.5"))
EMPTY_LIBRARY = Cause(text("rise.word.empty-library"))
POISON = Cause(NAMES["poison"])
FIGHT = "fight"
"""The kind of cause that a card is when it deals combat damage."""
LEAVING = "leaving"
"""The kind of cause that a player is when they leave the game."""
_A_CARD = text("rise.word.a-card")


@cache
def routine(seat: int, what: str) -> Cause:
    """A part of the player's turn. `what` is its name's key in the catalogue."""
    return Cause(Text(f"rise.{what}"), seat, kind=ROUTINE)


@cache
def move_of(seat: int, what: str) -> Cause:
    """Something that the player does without playing a card. `what` is its name's key in the catalogue."""
    return Cause(Text(f"rise.{what}"), seat)


@cache
def by_player(seat: int) -> Cause:
    """For a move whose change says it all, such as a Level."""
    return Cause(player(seat), seat)


def cause_of(state: Rise, item: Item) -> Cause:
    """Its kind is the item's, and after a colon which of the card's abilities it is."""
    return _cause(state.catalogue[state.cards[item.card].face], item.seat, item.card, item.face, item.kind, item.index)


def fighter(state: Rise, seat: int, id: int) -> Cause:
    return _cause(state.catalogue[face := state.cards[id].face], seat, id, face, FIGHT, 0)


def keyword_of(state: Rise, seat: int, id: int, keyword: Mark) -> Cause:
    return _cause(state.catalogue[face := state.cards[id].face], seat, id, face, keyword, 0)


@lru_cache(maxsize=8192)
def _cause(card: Printed, seat: int, id: int, face: str, kind: str, index: int) -> Cause:
    name = card.skills[index].name.text if kind == "skill" else card.title
    if kind == "skill" and is_income(card.skills[index]):
        return Cause(name, seat, id, kind=ROUTINE)
    if kind in NAMES:
        name = text("rise.word.keyword-of", keyword=Text(f"rise.keyword.{kind}.title"), card=name)
    return Cause(name, seat, id, face, f"{kind}:{index}")


def is_income(ability: Ability) -> bool:
    """Whether all that it does is give its own player coins or Ether, perhaps for a card off their Library."""
    return all(isinstance(effect, Coins | Ether | Mill) and effect.who == "you" for effect in ability.do)


def owned(state: Rise, id: int, seat: int) -> Text:
    """The card's name, with its player's."""
    return _owned(state.catalogue[state.cards[id].face], seat)


@lru_cache(maxsize=1024)
def _owned(card: Printed, seat: int) -> Text:
    return text("app.word.owned", player=player(seat), card=card.title)


def summoner_name(state: Rise, id: int) -> Text:
    """With its player's, if there are more than two players or the other has the same Summoner."""
    cards = state.cards
    face, seat = cards[id].face, cards[id].owner
    card = state.catalogue[face]
    if len(state.players) > 2:
        return _owned(card, seat)
    first, second = state.players[1 - seat].summoners
    return _owned(card, seat) if face in (cards[first.id].face, cards[second.id].face) else card.title


def figure(state: Rise, which: Figure, id: int, seat: int, by: int) -> FigureChange:
    """Of a card in play."""
    return FigureChange(which, id, _owned(state.catalogue[state.cards[id].face], seat), by, seat)


@lru_cache(maxsize=1024)
def tally(zone: ZoneName, seat: int, by: int) -> tuple[FigureChange, ...]:
    """A change to a player's coins or Ether, or to how many cards a zone holds."""
    which = Figure.COINS if zone in ("stock", "ether") else Figure.CARDS
    name = text("rise.sheet.zone-of", zone=text(f"rise.zone.{zone}"), player=player(seat))
    return (FigureChange(which, zone_of(zone, seat), name, by, seat),) if by else ()


@cache
def gain(what: str, seat: int, amount: int) -> Text:
    return text(f"rise.log.{what}", player=player(seat), n=amount)


def status(state: Rise, id: int, key: str, *, gained: bool = True, **values: Value) -> tuple[StatusChange]:
    """`key` is its name's, in the catalogue's table `status`."""
    name = state.name(id)
    return (StatusChange(Text(f"rise.status.{key}", {"card": name, **values}), id, name, gained),)


def boosted(state: Rise, before: Constant) -> tuple[StatusChange, ...]:
    """All that a card is now given for the turn, in place of what it had `before`."""
    changes: list[StatusChange] = []
    for constant, gained in ((before, False), (state.constant(before.id), True)):
        if boosts := [change for change in constant.changes if not change.charge]:
            by = f"{sum(boost.attack for boost in boosts):+}/{sum(boost.defence for boost in boosts):+}"
            changes += status(state, before.id, "boost", gained=gained, by=by)
    return tuple(changes)


def moved(
    state: Rise, way: Way, id: int, origin: ZoneName | None = None, destination: ZoneName | None = None
) -> tuple[Movement]:
    """A card that everyone sees, from or to its owner's zones."""
    card = state.cards[id]
    return _moved(way, id, state.catalogue[card.face], card.owner, origin, destination)


@lru_cache(maxsize=8192)
def _moved(
    way: Way, id: int, card: Printed, seat: int, origin: ZoneName | None, destination: ZoneName | None
) -> tuple[Movement]:
    start, end = (zone and zone_of(zone, seat) for zone in (origin, destination))
    return (Movement(way, id, card.title, seat, start, end),)


@cache
def drawing(seat: int) -> tuple[Movement]:
    """Cards from the Library to the hand, with nothing that tells which."""
    return (Movement(Way.MOVES, f"drawn:{seat}", _A_CARD, seat, zone_of("library", seat), zone_of("hand", seat)),)
