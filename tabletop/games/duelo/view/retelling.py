"""The recap: the cards that each side lost, and what the other player did."""

from collections.abc import Iterator, Sequence

from tabletop.engine.events import Cause, Event, Movement, StatusChange, TableChange, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import JACK, KNIGHT, PRINTED, SPECIAL_RANKS
from tabletop.games.duelo.rules.causes import ATTACKING, FIGHTING
from tabletop.games.duelo.terms import GRAVEYARD, HANDS, EffectKind

Play = tuple[Cause, list[TableChange]]
"""A card that was played, and all that it changed."""


def retell(events: Sequence[Event], viewer: int | None) -> list[Text]:
    sentences = [*_losses(events), *_fruitless_attacks(events)]
    plays = _plays(events)
    for seat in dict.fromkeys(cause.seat for cause, _ in plays if cause.seat != viewer):
        own = [play for play in plays if play[0].seat == seat]
        deeds = [*_summons(own), *_captures(own), *_gains(own)]
        sentences += [text("duelo.recap.first", player=player(seat or 0), deed=deed) for deed in deeds[:1]]
        sentences += [text("duelo.recap.next", deed=deed) for deed in deeds[1:]]
        sentences += _upgrades(own)
    return sentences


def _plays(events: Sequence[Event]) -> list[Play]:
    plays: list[Play] = []
    for event in events:
        if event.opens and event.cause is not None and event.cause.face:
            plays.append((event.cause, []))
        if plays and event.cause == plays[-1][0]:
            plays[-1][1].extend(event.changes)
    return plays


def _losses(events: Sequence[Event]) -> Iterator[Text]:
    moves = ((change, event.cause) for event in events for change in _movements(event.changes))
    deaths = [(move, killer) for move, killer in moves if move.way is Way.LEAVES]
    for seat in (0, 1):
        match [(move.name, killer) for move, killer in deaths if move.owner == seat]:
            case [(card, Cause(name=killer))]:
                yield text("duelo.recap.killed", player=player(seat), card=card, killer=killer)
            case [_, *_] as dead:
                yield text("duelo.recap.dead", player=player(seat), cards=[card for card, _ in dead])


def _fruitless_attacks(events: Sequence[Event]) -> Iterator[Text]:
    """Those of finished turns that took no life and killed no card, which no change would tell of."""
    attacker = None
    for event in events:
        if event.heading and attacker is not None:
            yield text("duelo.recap.fruitless", player=attacker)
        if event.cause is not None and event.cause.kind == ATTACKING:
            attacker = event.cause.name
        elif event.heading or (event.cause is not None and event.cause.kind == FIGHTING):
            attacker = None


def _summons(plays: Sequence[Play]) -> Iterator[Text]:
    if summoned := [cause.name for cause, _ in plays if PRINTED[cause.face].is_number]:
        yield text("duelo.recap.summoned", cards=summoned)


def _captures(plays: Sequence[Play]) -> Iterator[Text]:
    for cause, changes in plays:
        crossed = [move.name for move in _movements(changes) if move.origin is None]
        if crossed and PRINTED[cause.face].rank == KNIGHT:
            yield text("duelo.recap.exchanged", given=crossed[0], gained=crossed[-1], by=_ranks([cause]))
        elif crossed and PRINTED[cause.face].rank == JACK:
            yield text("duelo.recap.seized", cards=crossed, by=_ranks([cause]))


def _upgrades(plays: Sequence[Play]) -> Iterator[Text]:
    """A card that was changed several times is told once, as it ended up."""
    changed = [(cause, change) for cause, changes in plays for change in changes if isinstance(change, StatusChange)]
    for card, last in {change.subject: change for _, change in changed}.items():
        causes = [cause for cause, change in changed if change.subject == card]
        yield text("duelo.recap.changed", card=last.name, figures=last.status, by=_ranks(causes))


def _gains(plays: Sequence[Play]) -> Iterator[Text]:
    """The cards that came to the hand: from the graveyard, and then from the draw pile."""
    moves = ((cause, move) for cause, changes in plays for move in _movements(changes) if move.destination in HANDS)
    if taken := [(cause, move.name) for cause, move in moves if move.origin == GRAVEYARD]:
        yield text("duelo.recap.took", cards=[name for _, name in taken], by=_ranks([cause for cause, _ in taken]))
    for cause, changes in (play for play in plays if play[0].kind == EffectKind.DRAW):
        drawn = [move.name for move in _movements(changes) if move.destination in HANDS]
        message = f"duelo.recap.drew.{SPECIAL_RANKS[PRINTED[cause.face].rank]}" if drawn else "duelo.recap.drew.none"
        yield text(message, cards=drawn, by=_ranks([cause]))


def _movements(changes: Sequence[TableChange]) -> Iterator[Movement]:
    return (change for change in changes if isinstance(change, Movement))


def _ranks(causes: Sequence[Cause]) -> list[Text]:
    ranks = dict.fromkeys(SPECIAL_RANKS[PRINTED[cause.face].rank] for cause in causes)
    return [text(f"duelo.rank.{rank}") for rank in ranks]
