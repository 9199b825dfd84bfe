"""All that a view says of a card, a pile or the board."""

from collections.abc import Mapping

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games.champions.cards.wording import printed_lines, rules_text
from tabletop.games.champions.printed import (
    CHARACTERS,
    FRONTS,
    IDENTITIES,
    SCHEMES,
    Kind,
    Printed,
    Stat,
    resource_words,
)
from tabletop.games.champions.terms import ENCOUNTER_DECK, ENCOUNTER_DISCARD, deck_of, discard_of, dotted, spaced
from tabletop.games.champions.view.characters import gained_keywords, powers_of
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView

_ANNOUNCED = ("acceleration", "crisis", "hazard", "guard")
"""The icons and keywords that the board in words mentions."""
_FIGHTERS = (Kind.ALLY, Kind.MINION)


def inspect(view: ChampionsView, subject: Subject) -> Sheet | None:
    if (card := view.card(subject)) is not None:
        lines = printed_lines(card.printed)
        if isinstance(card, PieceView):
            lines += _in_play(view, card)
        if card.kind in IDENTITIES:
            back = card.printed.other_side
            lines += [text("champions.card.back", card=back.title), *printed_lines(back)[1:]]
        return Sheet(card.printed.full_name, lines, FRONTS.get(card.face, card.face), brief(view, card))
    if subject == ENCOUNTER_DECK:
        line = text("champions.sheet.encounter-deck", n=view.encounter_deck)
        return Sheet(text("champions.zone.encounter-deck"), [line], "MC-17", line)
    if subject == ENCOUNTER_DISCARD:
        return _pile(text("champions.zone.encounter-discard"), view.encounter_discard)
    for seat, side in enumerate(view.players):
        if subject == deck_of(seat):
            line = text("champions.sheet.deck", n=side.deck)
            return Sheet(text("champions.zone.deck", player=player(seat)), [line], "MC-17", line)
        if subject == discard_of(seat):
            return _pile(text("champions.zone.discard", player=player(seat)), side.discard)
    return None


def _pile(title: Text, cards: tuple[CardView, ...]) -> Sheet:
    lines = [text("champions.sheet.pile", n=len(cards))]
    if cards:
        lines.append(text("champions.sheet.from-the-top", cards=[card.name for card in reversed(cards)]))
    return Sheet(title, lines, "MC-43", text("champions.sheet.browse", pile=title, n=len(cards)))


def _current_words(view: ChampionsView, piece: PieceView) -> list[Text]:
    """The figures, tokens and status cards of a card in play, a few words to each."""
    words = []
    if piece.kind in CHARACTERS:
        words.append(text("champions.now.hit-points", n=piece.left, of=piece.hit_points))
        words += powers_of(piece.printed, piece.figures)
    elif piece.id == view.main_scheme_id:
        words.append(text("champions.now.main", n=piece.threat, of=view.threshold, more=view.escalation))
    elif piece.kind in SCHEMES:
        words.append(text("champions.now.threat", n=piece.threat))
    return words + _conditions(view, piece)


def _conditions(view: ChampionsView, piece: PieceView) -> list[Text]:
    counts = {
        "damage": piece.damage * (piece.kind not in CHARACTERS),
        "boosts": piece.boosts,
        "held": piece.held,
        "tokens": view.acceleration * (piece.id == view.main_scheme_id),
        "exhausted": piece.exhausted,
    }
    named = piece.named_counters.items()
    words = [text("champions.now.counters", n=n, counter=text(f"champions.counter.{name}")) for name, n in named]
    words += [text(f"champions.now.{what}", n=int(n)) for what, n in counts.items() if n]
    words += [] if piece.used is None else [text(f"champions.now.used-{piece.used}")]
    return gained_keywords(view, piece) + words + [status.text for status in piece.statuses]


def _in_play(view: ChampionsView, piece: PieceView) -> list[Text]:
    words = _current_words(view, piece)
    lines = [text("champions.sheet.now", words=dotted(words))] if words else []
    lines += (text(f"champions.sheet.{status}") for status in piece.statuses)
    if piece.kind is Kind.MINION and piece.seat is not None:
        lines.append(text("champions.sheet.engaged", player=player(piece.seat)))
    if piece.host is not None:
        lines.append(text("champions.sheet.host", card=view.pieces[piece.host].name))
    if attached := view.attached(piece):
        lines.append(text("champions.sheet.attached", cards=[card.name for card in attached]))
    return lines


def brief(view: ChampionsView, card: CardView) -> Text:
    """The whole card in two lines: its name, its cost, its figures as they stand, and its text."""
    printed = card.printed
    if isinstance(card, PieceView) and card.kind in CHARACTERS:
        now = [signs(printed, card.left, card.figures), *_conditions(view, card)]
        return _with_text(printed.full_name, dotted(now), printed)
    if isinstance(card, PieceView):
        return _with_text(printed.full_name, dotted(now) if (now := _current_words(view, card)) else None, printed)
    cost = printed.cost
    name = printed.title if cost is None else text("champions.brief.costing", card=printed.title, n=cost)
    figures = signs(printed, printed.hit_points or 0, printed.powers) if printed.kind in _FIGHTERS else None
    return _with_text(name, figures, printed)


def signs(printed: Printed, hit_points: int, figures: Mapping[Stat, int]) -> Text:
    return spaced([verbatim(f"♥{hit_points}"), *powers_of(printed, figures, "dots")])


def _with_text(name: Text, figures: Text | None, printed: Printed) -> Text:
    words = [] if figures is None else [text("app.word.sentence", words=figures)]
    if printed.kind is Kind.RESOURCE:
        words.append(text("champions.brief.pays", icons=resource_words(printed.resources)))
    words += rules_text(printed.key)
    return text("champions.brief.card", card=name, words=spaced(words or [printed.kind.text]))


def _in_words(card: CardView) -> Text:
    """A card that is not in play, with no signs to make out."""
    printed, figures = card.printed, None
    if printed.kind in _FIGHTERS:
        figures = dotted([text("champions.card.hit-points", n=printed.hit_points or 0), *powers_of(printed)])
    return _with_text(printed.title, figures, printed)


def describe(view: ChampionsView) -> list[Text]:
    def line(piece: PieceView) -> Text:
        words = [piece.kind.text, *_current_words(view, piece)]
        words += [text(f"champions.icon.{word}") for word in _ANNOUNCED if word in piece.keywords]
        if piece.host is not None:
            words.append(text("champions.now.on", card=view.pieces[piece.host].name))
        return text("champions.brief.card", card=piece.printed.full_name, words=dotted(words))

    lines = [text("champions.told.round", round=view.round or 1, stage=stage_words(view), player=player(view.first))]
    lines += (line(piece) for piece in view.pieces.values() if piece.seat is None)
    lines.append(text("champions.told.encounters", n=view.encounter_deck, discards=len(view.encounter_discard)))
    for seat, side in enumerate(view.players):
        if side.out:
            lines.append(text("champions.log.eliminated", player=player(seat)))
            continue
        counts = {"hand": side.held, "deck": side.deck, "discards": len(side.discard), "dealt": side.dealt}
        lines.append(text("champions.told.player", player=player(seat), **counts))
        lines += (line(piece) for piece in view.pieces.values() if piece.seat == seat)
    return lines + [_in_words(card) for card in (*view.looking, view.showing) if card is not None]


def describe_hand(view: ChampionsView, seat: int) -> list[Text]:
    def line(card: CardView) -> Text:
        printed = card.printed
        if printed.cost is None:
            return _in_words(card)
        icons = resource_words(printed.resources)
        return text("champions.told.hand", card=_in_words(card), n=printed.cost, icons=icons)

    return [line(card) for card in view.players[seat].hand]


def stage_words(view: ChampionsView) -> Text:
    return text(f"champions.stage.{view.stage}", player=player(view.active))


def score(view: ChampionsView) -> Text:
    villain, scheme = view.villain, view.main_scheme
    if villain is None:
        return text("champions.told.round", round=view.round, stage=stage_words(view), player=player(view.first))
    values = {"round": view.round, "left": villain.left, "threat": scheme.threat, "limit": view.threshold}
    return text("champions.score", card=villain.printed.full_name, scheme=scheme.name, **values)
