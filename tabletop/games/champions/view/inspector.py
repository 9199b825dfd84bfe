"""All that a view says of a card, a pile or the board."""

from collections import defaultdict
from collections.abc import Mapping

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games.champions.cards.wording import printed_lines, rules_text
from tabletop.games.champions.printed import (
    CHARACTERS,
    FRONTS,
    SCHEMES,
    Kind,
    Printed,
    Stat,
    resource_words,
)
from tabletop.games.champions.printed.packs import ASPECTS
from tabletop.games.champions.terms import ENCOUNTERS, Stage, Until, dotted, spaced
from tabletop.games.champions.view import campaign
from tabletop.games.champions.view.characters import gained_keywords, powers_of
from tabletop.games.champions.view.piles import collection_words, deck_counts, inspect_pile
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView

_ANNOUNCED = ("acceleration", "amplify", "crisis", "hazard", "guard", "patrol")
"""The icons and keywords that the board in words mentions."""
_FIGHTERS = (Kind.ALLY, Kind.MINION)


def inspect(view: ChampionsView, subject: Subject) -> Sheet | None:
    if view.stage is Stage.INTERLUDE:
        return campaign.inspect(view, subject)
    if (card := view.card(subject)) is not None:
        lines = printed_lines(card.printed)
        if isinstance(card, PieceView):
            lines += _in_play(view, card)
        elif (cost := view.cost(card)) != card.printed.cost:
            lines.append(text("champions.sheet.costs", n=cost or 0))
        for back in card.printed.other_sides if card.kind is not Kind.MAIN_SCHEME else ():
            lines += [
                text("champions.card.back", card=back.full_name if back.size else back.title),
                *printed_lines(back)[1:],
            ]
        return Sheet(card.printed.full_name, lines, FRONTS.get(card.face, card.face), brief(view, card))
    return inspect_pile(view, subject) or campaign.inspect(view, subject)


def _current_words(view: ChampionsView, piece: PieceView) -> list[Text]:
    """The figures, tokens and status cards of a card in play, a few words to each."""
    view, words = view.of_area(piece.area), []
    if piece.printed.has_infinite_hit_points:
        words += [text("champions.card.infinite"), *powers_of(piece.printed, piece.figures)]
    elif piece.kind in CHARACTERS:
        words.append(text("champions.now.hit-points", n=piece.left, of=piece.hit_points))
        words += powers_of(piece.printed, piece.figures)
    elif piece.id == view.main_scheme_id:
        threat = text("champions.now.main", n=piece.threat, of=view.threshold, more=view.escalation)
        words += [threat] if view.threshold else [text("champions.now.threat", n=piece.threat)] * bool(piece.threat)
    elif piece.printed.breaking_point:
        words.append(text("champions.now.threat-of", n=piece.threat, of=piece.printed.breaking_point))
    elif piece.kind in SCHEMES:
        words.append(text("champions.now.threat", n=piece.threat))
    return words + _conditions(view, piece)


def _conditions(view: ChampionsView, piece: PieceView) -> list[Text]:
    counts = {
        "active": bool(view.crew) and piece.id == view.villain_id,
        "threat": piece.threat * (piece.kind not in SCHEMES),
        "damage": piece.damage * (piece.kind not in CHARACTERS),
        "boosts": piece.boosts,
        "held": (piece.held - len(piece.under)) * (not piece.printed.capacity),
        "tokens": view.acceleration * (piece is (view.middle or view.main_scheme)),
        "exhausted": piece.exhausted,
    }
    named = piece.named_counters.items()
    words = [text("champions.now.counters", n=n, counter=text(f"champions.counter.{name}")) for name, n in named if n]
    words += [text(f"champions.now.{what}", n=int(n)) for what, n in counts.items() if n]
    words += [] if piece.used is None else [text(f"champions.now.used-{piece.used}")]
    words += _used_of_several(piece)
    return gained_keywords(view, piece) + words + [status.text for status in piece.statuses]


def _used_of_several(piece: PieceView) -> list[Text]:
    """Each goes by its ability, or by the aspect that it is for."""
    names = defaultdict[Until, list[Text]](list)
    for name, until in piece.used_of_several.items():
        names[until].append(text(f"champions.{'set' if name in ASPECTS else 'own'}.{name}"))
    return [text(f"champions.now.these-used-{until}", names=used) for until, used in names.items()]


def _in_play(view: ChampionsView, piece: PieceView) -> list[Text]:
    words = _current_words(view, piece)
    lines = [text("champions.sheet.now", words=dotted(words))] if words else []
    lines += (text(f"champions.sheet.{status}") for status in piece.statuses)
    if piece.kind is Kind.MINION and piece.seat is not None:
        lines.append(text("champions.sheet.engaged", player=player(piece.seat)))
    if view.areas and piece.area is not None and piece.seat is None:
        lines.append(text("app.word.sentence", words=area_name(view.of_area(piece.area))))
    if piece.host is not None:
        lines.append(text("champions.sheet.host", card=view.pieces[piece.host].name))
    if attached := view.attached(piece):
        lines.append(text("champions.sheet.attached", cards=[card.name for card in attached]))
    if (boss := view.boss_of(piece.id)) is not None:
        scheme, villain = view.pieces[boss.scheme], view.pieces[boss.villain]
        lines.append(text("champions.sheet.boss", card=villain.name, scheme=scheme.name, n=scheme.threat))
        lines += [deck_counts(view, boss.deck)] * (piece is villain)
    return lines + ([collection_words(view)] if piece.printed.capacity else _under(piece))


def _under(piece: PieceView) -> list[Text]:
    names = [card.name for card in piece.under]
    return [text("champions.sheet.under", card=piece.name, cards=names)] if names else []


def brief(view: ChampionsView, card: CardView) -> Text:
    """The whole card in one paragraph: its name, its cost, its figures as they stand, and its text."""
    printed = card.printed
    if isinstance(card, PieceView) and card.kind in CHARACTERS:
        now = [signs(printed, card.left, card.figures), *_conditions(view, card)]
        return _with_text(printed.full_name, dotted(now), printed)
    if isinstance(card, PieceView):
        words = _with_text(printed.full_name, dotted(now) if (now := _current_words(view, card)) else None, printed)
        return spaced([words, *_under(card)]) if card.under and not printed.capacity else words
    cost, name = view.cost(card), printed.title
    if cost is not None:
        message = "costing" if cost == printed.cost else "repriced"
        name = text(f"champions.brief.{message}", card=name, n=printed.written_cost(cost), printed=printed.cost or 0)
    figures = signs(printed, printed.hit_points or 0, printed.powers) if printed.kind in _FIGHTERS else None
    return _with_text(name, figures, printed)


def signs(printed: Printed, hit_points: int, figures: Mapping[Stat, int]) -> Text:
    life = text("champions.card.infinite") if printed.has_infinite_hit_points else verbatim(f"♥{hit_points}")
    return (dotted if printed.has_infinite_hit_points else spaced)([life, *powers_of(printed, figures, "dots")])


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


def _priced(view: ChampionsView, card: CardView) -> Text:
    if (cost := view.cost(card)) is None:
        return _in_words(card)
    if not card.printed.resources:
        return text("champions.told.costing", card=_in_words(card), n=card.printed.written_cost(cost))
    return text(
        "champions.told.hand",
        card=_in_words(card),
        n=card.printed.written_cost(cost),
        icons=resource_words(card.printed.resources),
    )


def describe(view: ChampionsView) -> list[Text]:
    if view.stage is Stage.INTERLUDE and view.campaign is not None:
        return campaign.describe(view, view.campaign)

    def line(piece: PieceView) -> Text:
        words = [piece.kind.text, *_current_words(view, piece)]
        words += [text(f"champions.icon.{word}") for word in _ANNOUNCED if word in piece.keywords]
        if piece.host is not None:
            words.append(text("champions.now.on", card=view.pieces[piece.host].name))
        if (boss := view.boss_of(piece.id)) is not None and piece.id == boss.scheme:
            words.append(text("champions.now.of", card=view.pieces[boss.villain].name))
        if piece.printed.way_out:
            words.append(text("champions.now.way-out"))
        if piece.under and not piece.printed.capacity:
            words.append(text("champions.now.under", cards=[card.name for card in piece.under]))
        return text("champions.brief.card", card=piece.printed.full_name, words=dotted(words))

    lines = [text("champions.told.round", round=view.round or 1, stage=stage_words(view), player=player(view.first))]
    for area in (None, *range(len(view.areas))):
        lines += [] if area is None else [text("champions.told.area", area=area_name(view.of_area(area)))]
        there = (piece for piece in view.pieces.values() if not view.areas or piece.area == area)
        lines += (line(piece) for piece in there if piece.seat is None)
    if view.active_deck == ENCOUNTERS:
        lines.append(text("champions.told.encounters", n=view.encounter_deck, discards=len(view.encounter_discard)))
    lines += (deck_counts(view, name) for name in (*(boss.deck for boss in view.crew), *view.further_decks))
    if view.capacity:
        lines.append(collection_words(view))
    if view.victory:
        lines.append(text("champions.told.victory", cards=[card.name for card in view.victory]))
    for seat, side in enumerate(view.players):
        if side.out:
            lines.append(text("champions.log.eliminated", player=player(seat)))
            continue
        counts = {"hand": side.held, "deck": side.deck, "discards": len(side.discard), "dealt": side.dealt}
        lines.append(text("champions.told.player", player=player(seat), **counts))
        lines += (line(piece) for piece in view.pieces.values() if piece.seat == seat)
        for name, deck in view.decks_of(seat).items():
            lines.append(deck_counts(view, name))
            if deck.top is not None:
                lines.append(text("champions.told.top", card=_priced(view, deck.top)))
    return lines + [_in_words(card) for card in (*view.looking, view.showing) if card is not None]


def describe_hand(view: ChampionsView, seat: int) -> list[Text]:
    side = view.players[seat]
    others = [text("champions.told.also-playable", card=_priced(view, card)) for card in side.also_playable]
    return [_priced(view, card) for card in side.hand] + others


def stage_words(view: ChampionsView) -> Text:
    return text(f"champions.stage.{view.stage}", player=player(view.active))


def area_name(view: ChampionsView) -> Text:
    players = [player(seat) for seat, side in enumerate(view.players) if side.area == view.area]
    return text("champions.zone.area", players=players) if view.area else text("champions.zone.middle")


def score(view: ChampionsView) -> Text:
    if (log := view.campaign) is None:
        return _score(view)
    place = campaign.place(log, view.scenario)
    return spaced([place, text("champions.campaign.between") if view.stage is Stage.INTERLUDE else _score(view)])


def _score(view: ChampionsView) -> Text:
    if not view.areas:
        return _score_here(view)
    fronts = (view.of_area(area) for area in range(1, len(view.areas)))
    words = [
        text(
            "champions.told.front",
            card=one.villain.name,
            left=one.villain.left,
            threat=one.main_scheme.threat,
            limit=one.threshold,
        )
        for one in fronts
        if one.villain is not None and one.threshold
    ]
    return (
        text("champions.told.fronts", round=view.round, fronts=dotted(words)) if words else _score_here(view.of_area(0))
    )


def _score_here(view: ChampionsView) -> Text:
    villain, scheme = view.villain, view.main_scheme
    if villain is None:
        return text("champions.told.round", round=view.round, stage=stage_words(view), player=player(view.first))
    values = {"round": view.round, "left": villain.left, "threat": scheme.threat, "limit": view.threshold}
    if scheme.printed.way_out:
        return text("champions.told.escape-score", scheme=scheme.printed.full_name, **values)
    if view.crew[1:]:
        values |= {"n": len(view.crew), "left": sum(view.pieces[boss.villain].left for boss in view.crew)}
        return text("champions.told.crew-score", scheme=scheme.name, **values)
    return text("champions.score", card=villain.printed.full_name, scheme=scheme.name, **values)
