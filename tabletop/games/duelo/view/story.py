"""The card in the spotlight, and the figures of an ending."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.events import Cause, Event, Figure, FigureChange, Movement, Way
from tabletop.engine.rules import Sheet
from tabletop.engine.tallies import common_figures
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import DEFENCE, PRINTED, SPECIAL_RANKS
from tabletop.games.duelo.terms import EffectKind
from tabletop.games.duelo.view.views import DuelView


def read_card(view: DuelView, cause: Cause) -> Sheet | None:
    """A number card can be read on the board, so it leaves the spotlight to a figure that was played this turn."""
    card = PRINTED[cause.face]
    if card.suit is None or not card.is_number:
        line = text("duelo.sheet.used", effect=card.effect(EffectKind(cause.kind)))
    elif any(buried.id in view.played and not buried.printed.is_number for buried in view.graveyard):
        return None
    else:
        message = "duelo.sheet.ace-entered" if card.is_special else "duelo.sheet.figures"
        line = text(message, attack=card.rank, defence=DEFENCE[card.suit])
    return Sheet(text("duelo.sheet.title", card=card.name), [line], SPECIAL_RANKS.get(card.rank, "DU-2"))


def figures(view: DuelView, events: Sequence[Event]) -> list[Text]:
    hits, losses, turn = Counter[tuple[int, int]](), Counter[int | None](), 0
    for event in events:
        turn += event.heading
        for change in event.changes:
            if isinstance(change, Movement) and change.way is Way.LEAVES:
                losses[change.owner] += 1
            elif isinstance(change, FigureChange) and change.figure is Figure.LIFE and change.by < 0:
                hits[turn, 1 if change.owner == 0 else 0] -= change.by
    lines = common_figures(events)
    lines += [text("duelo.figures.hit", player=player(seat), n=n) for (_, seat), n in hits.most_common(1)]
    if losses:
        tally = [text("app.end.count", player=player(seat), n=losses[seat]) for seat in (0, 1)]
        lines.append(text("duelo.figures.losses", tally=tally))
    return lines
