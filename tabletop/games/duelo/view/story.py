"""The card in the spotlight, and the figures of an ending."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.events import Cause, Event, Figure, FigureChange, Movement, Way
from tabletop.engine.rules import Sheet
from tabletop.engine.tallies import common_figures, listed
from tabletop.engine.text import Text, player, text
from tabletop.games.duelo.cards.deck import DEFENCE, PRINTED, SPECIAL_RANKS
from tabletop.games.duelo.terms import EffectKind
from tabletop.games.duelo.view.views import DuelView


def read_card(view: DuelView, cause: Cause) -> Sheet:
    """Of a figure's or a joker's four effects, the one that it was played for."""
    card = PRINTED[cause.face]
    if card.suit is None or not card.is_number:
        kind = EffectKind(cause.kind)
        line = text("duelo.sheet.effect", kind=kind.text, effect=card.effect(kind))
    else:
        message = "duelo.sheet.ace-entered" if card.is_special else "duelo.sheet.figures"
        line = text(message, attack=card.rank, defence=DEFENCE[card.suit])
    title, page = text("duelo.sheet.title", card=card.name), SPECIAL_RANKS.get(card.rank, "DU-2")
    return Sheet(title, [line], page, is_plain=not card.is_special)


def figures(view: DuelView, events: Sequence[Event]) -> list[Text]:
    hits, losses, turn = Counter[tuple[int, int]](), Counter[int](), 0
    for event in events:
        turn += event.heading
        for change in event.changes:
            if isinstance(change, Movement) and change.way is Way.LEAVES and change.owner is not None:
                losses[change.owner] += 1
            elif isinstance(change, FigureChange) and change.figure is Figure.LIFE and change.by < 0:
                hits[turn, 1 if change.owner == 0 else 0] -= change.by
    lines = common_figures(events)
    lines += [text("duelo.figures.hit", player=player(seat), n=n) for (_, seat), n in hits.most_common(1)]
    if losses:
        lines.append(text("duelo.figures.losses", tally=listed(losses, (0, 1))))
    return lines
