"""What a guest agrees to by sitting at a table: its clock, its length, and the other players' own cards."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text as Styled
from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.games import collection_of
from tabletop.server.plans import Place, Plan
from tabletop.storage.series import Kind
from tabletop.table.clock import control_name
from tabletop.table.series.wording import kind_title
from tabletop.ui.context import Host
from tabletop.ui.dialogs import Reader
from tabletop.ui.forms import Action, Words


def terms_rows(plan: Plan) -> ComposeResult:
    if plan.best_of > 1:
        yield Words(kind_title(Kind.BEST_OF, plan.best_of), "rivalry")
    if plan.clock is not None:
        yield Words(text("server.join.clock", clock=control_name(plan.clock)), "rivalry")


def show_cards(host: Host, plan: Plan, places: Sequence[Place]) -> Action:
    label = text("server.cards.see", n=sum(len(place.cards) for place in places))
    read = partial(host.attempt, partial(_read, host, plan, places))
    return Action(label, read, text("server.cards.help"), "cards")


def _read(host: Host, plan: Plan, places: Sequence[Place]) -> None:
    collection, say, lines = collection_of(plan.game), Translator(host.lang), Styled()
    assert collection is not None
    for place in places:
        listings = collection.listings(plan.cards_of(place))
        for card in (listings[key] for key in place.cards if key in listings):
            lines.append(f"{say(card.name)}\n", "bold").append("".join(f"{say(line)}\n" for line in card.lines) + "\n")
    lines.rstrip()
    host.push_screen(Reader(text("server.cards.title"), lines))
