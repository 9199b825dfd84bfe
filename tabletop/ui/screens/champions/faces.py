"""What each card says: in a hand, in play, or as the activation that is under way."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import get_args

from tabletop.engine.text import player
from tabletop.engine.translator import Translator
from tabletop.games.champions.cards.collection import COLOURS
from tabletop.games.champions.printed import (
    CHARACTERS,
    DECK_KINDS,
    IDENTITIES,
    PRINTED,
    SCHEMES,
    Kind,
    Printed,
    Stat,
    resource_words,
    sum_words,
)
from tabletop.games.champions.terms import COLLECTION, Stage, side_discard
from tabletop.games.champions.view.characters import Length, gained_keywords, powers_of
from tabletop.games.champions.view.odds import boost_odds, percent, scheme_forecast
from tabletop.games.champions.view.previews import odds_words, suggestion
from tabletop.games.champions.view.views import ActivationView, CardView, PieceView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import Badge
from tabletop.ui.screens.champions.emblems import PIPS, emblem_of
from tabletop.ui.screens.champions.tiles import ENCOUNTER_BACK, PLAYER_BACK, SUGGESTED, Board, Rank, Tile
from tabletop.ui.screens.champions.typesetting import AMBER, BLACK, GREY, RED, Face, Meter, Run

_RESOURCE_INKS = {"E": "#946200", "M": "#1f4e9c", "P": RED, "W": "#1f6a2a"}
_HERO_INK, _CHEAPER_INK = "#6d2fa3", "#1f6a2a"
_ENEMY_PAPER, _SCHEME_PAPER, _SECOND_DECK_PAPER = "#f3d9d2", "#f7e6b5", "#e2d4f5"
_ACTIVE_PAPERS = {Kind.VILLAIN: "#ffbfae", Kind.SIDE_SCHEME: "#ffd766"}
_LIFE, _THREAT = Pen(RED, bold=True), Pen(AMBER, bold=True)
THREAT_SIGNS = ("◆", "%")
"""And in ASCII, where the usual stand-in would be that of hit points."""
_ENDLESS = ("♥∞", "♥inf")
_AT_WORK = ("guard", "patrol", "stalwart", "villainous")
"""The keywords that a player must still reckon with once a card is in play."""
_RANKS = {
    **dict.fromkeys((*IDENTITIES, Kind.VILLAIN, Kind.MAIN_SCHEME), Rank.LEADER),
    **dict.fromkeys((Kind.ALLY, Kind.MINION, Kind.SIDE_SCHEME), Rank.FIGHTER),
}
_MOST_NAMED = 2
"""Of the cards under a side scheme. Any more are counted."""
_LEADER_WIDTH, _HAND_WIDTH, _BOOST_WIDTH = 23, 19, 7


def _paper(frame: Board, card: Printed) -> str:
    if card.kind in SCHEMES:
        return _SCHEME_PAPER
    return frame.palette.paper if card.kind in DECK_KINDS or card.kind in IDENTITIES else _ENEMY_PAPER


def _ink(card: Printed) -> str:
    """The colour of a card's aspect, or else of a basic, a hero's or an encounter card."""
    if card.set == "basic":
        return GREY
    return COLOURS.get(card.aspect or "", _HERO_INK if card.kind in DECK_KINDS else RED)


def gist_of(key: str, lang: str) -> str:
    return "" if (gist := PRINTED[key].gist) is None else Translator(lang)(gist.text)


def _without_signs(gist: str, say: Translator) -> str:
    for sign, word in (("◆", "threat"), ("♥", "life")):
        gist = gist.replace(sign, f" {say(f'champions.board.{word}')}")
    return " ".join(gist.split())


@lru_cache(maxsize=1024)
def _powers(key: str, figures: tuple[tuple[Stat, int], ...], lang: str) -> tuple[str, ...]:
    say = Translator(lang)
    lines = (" ".join(map(say, powers_of(PRINTED[key], dict(figures), length))) for length in get_args(Length))
    return tuple(dict.fromkeys(filter(None, lines)))


@lru_cache(maxsize=1024)
def printed_face(key: str, lang: str, *, in_play: bool, ascii: bool) -> Face:
    """A card in play leaves out the keywords that have done their work, and those that the table counts for it."""
    card, say = PRINTED[key], Translator(lang)
    words = [say(f"champions.icon.{icon}") for icon in card.icons]
    words += [say(f"champions.keyword.{word}") for word in card.keywords if word in _AT_WORK or not in_play]
    if card.kind is Kind.ATTACHMENT:
        words += [say(f"champions.bonus.{stat}", n=bonus) for stat, bonus in card.powers.items() if bonus]
    if card.retaliate and not (in_play and card.kind in CHARACTERS):
        words.append(say("champions.keyword.retaliate", n=card.retaliate))
    keywords = tuple(Run(word.rstrip("."), Pen(_ink(card), bold=True)) for word in words)

    lines = [say(f"champions.keyword.{icon}").partition(": ")[2].capitalize() for icon in card.icons]
    gist = gist_of(key, lang) or "".join(lines).rstrip(".")
    if card.uses and not in_play:
        lines.append(say("champions.keyword.uses", n=card.uses))
    if card.kind is Kind.RESOURCE:
        lines.append(say("champions.brief.pays", icons=resource_words(card.resources)))
        gist = gist or lines[-1]
    lines += [] if card.text is None else [say(card.text.text)]
    lines += [] if card.star is None or in_play else [say("champions.card.star", words=card.star.text)]
    has_emblem = card.kind is Kind.VILLAIN or card.set in COLOURS
    face = Face(
        say(card.full_name if card.kind is Kind.VILLAIN else card.title),
        _ink(card),
        keywords=keywords,
        text=" ".join(lines),
        gist=_without_signs(gist, say) if ascii else gist,
        emblem=emblem_of(card, ascii=ascii) if has_emblem else (),
    )
    if card.kind not in CHARACTERS:
        return face
    life = _ENDLESS[ascii] if card.has_infinite_hit_points else f"♥{card.hit_points}"
    return face._replace(amount=Run(life, _LIFE), powers=_powers(key, tuple(card.powers.items()), lang))


def _payment_marks(frame: Board, card: CardView) -> list[Badge]:
    decision = frame.scene.decision
    return [(SUGGESTED, frame.palette.good)] if decision is not None and card.id in suggestion(decision) else []


def _cost(frame: Board, card: CardView, ink: str) -> Run | None:
    """As it stands, with an arrow if that is not what is printed."""
    cost, printed = frame.scene.view.cost(card), card.printed.cost
    if cost is None or printed is None:
        return None
    arrow, ink = ("", ink) if cost == printed else ("↓", _CHEAPER_INK) if cost < printed else ("↑", RED)
    return Run(f"{card.printed.written_cost(cost)}{arrow}", Pen(ink, bold=True, reverse=True))


def card_tile(frame: Board, card: CardView, *, dull: bool = False, place: str = "") -> Tile:
    """A card that is not in play. `place` says where it is, if it is shown with cards that are elsewhere."""
    printed, say = card.printed, frame.say
    face = printed_face(card.face, say.lang, in_play=False, ascii=frame.ascii)
    if place:
        face = face._replace(keywords=(Run(place, Pen(face.ink, bold=True)), *face.keywords))
    kind, pip = say(printed.kind.text), PIPS.get(printed.aspect or "", "")
    return Tile(
        (card.id,),
        face,
        frame.palette.dull_paper if dull else _paper(frame, printed),
        Rank.FIGHTER,
        tuple(_payment_marks(frame, card)),
        cost=_cost(frame, card, face.ink),
        resources=tuple(
            Run(say(f"champions.letter.{icon}"), Pen(_RESOURCE_INKS[icon], bold=True, reverse=True))
            for icon in printed.resources
        ),
        labels=(f"{kind} {pip}".strip(), kind, pip),
        usual_width=_HAND_WIDTH,
    )


def top_tile(frame: Board, card: CardView, deck: str) -> Tile:
    """The face-up card of a player's second deck, on paper of its own. It never shrinks to a line."""
    labels = (frame.say(f"champions.set.{deck}"),)
    return card_tile(frame, card)._replace(paper=_SECOND_DECK_PAPER, rank=Rank.LEADER, labels=labels)


def _tokens(frame: Board, piece: PieceView, ink: str) -> list[Run]:
    """All but a character's damage and a scheme's threat. A player's card with one kind of counter omits its name."""
    counters = {name: n for name, n in piece.named_counters.items() if n}
    is_plain = len(counters) == 1 and piece.seat is not None
    words = [
        f"●{n}" + ("" if is_plain else f" {frame.say(f'champions.counter.{name}')}") for name, n in counters.items()
    ]
    words += [f"●{piece.damage}"] * bool(piece.damage and piece.kind not in CHARACTERS)
    threat = [Run(f"{THREAT_SIGNS[frame.ascii]}{piece.threat}", _THREAT)] * bool(
        piece.threat and piece.kind not in SCHEMES
    )
    return [*(Run(word, Pen(ink, bold=True)) for word in words), *threat]


def _notes(frame: Board, piece: PieceView) -> list[str]:
    """What it has gained, what lies under it or waits on it, and what it is attached to."""
    view, say = frame.scene.view, frame.say
    notes = [say(word) for word in gained_keywords(view, piece)]
    are_named = piece.kind is Kind.SIDE_SCHEME and len(piece.under) == piece.held <= _MOST_NAMED
    counts = {"boosts": piece.boosts, "under": 0 if are_named or piece.printed.capacity else piece.held}
    notes += [say(f"champions.board.{what}", n=n) for what, n in counts.items() if n]
    notes += [", ".join(say(card.name) for card in piece.under)] if are_named and piece.under else []
    if piece.host is not None and (host := view.pieces[piece.host]).kind is not Kind.ENVIRONMENT:
        is_obvious = piece.seat is None and host.id == view.villain_id and not view.crew
        notes += [] if is_obvious else [f"→{say(host.name)}"]
    return notes


def piece_tile(frame: Board, piece: PieceView) -> Tile:
    view, say, palette = frame.scene.view, frame.say, frame.palette
    face = printed_face(piece.face, say.lang, in_play=True, ascii=frame.ascii)
    rank = _RANKS.get(piece.kind, Rank.GEAR)
    if piece.is_blank:
        face = face._replace(keywords=(), text="", gist="")
    tokens = _tokens(frame, piece, face.ink)
    if piece.kind in CHARACTERS:
        face = face._replace(
            amount=Run(f"♥{piece.left}" + f"/{piece.hit_points}" * (rank is Rank.LEADER), _LIFE),
            powers=_powers(piece.face, tuple(piece.figures.items()), say.lang)[: 1 if rank is Rank.LEADER else None],
            meter=Meter(piece.left, piece.hit_points) if rank is Rank.LEADER else None,
        )
        if piece.printed.has_infinite_hit_points:
            face = face._replace(amount=Run(_ENDLESS[frame.ascii], _LIFE), meter=None)
    elif piece.kind is Kind.SIDE_SCHEME:
        limit = piece.printed.breaking_point
        threat = Run(f"{THREAT_SIGNS[frame.ascii]}{piece.threat}" + f"/{limit}" * bool(limit), _THREAT)
        face = face._replace(amount=threat, meter=Meter(piece.threat, limit) if limit else None)
    elif tokens and piece.kind is not Kind.MAIN_SCHEME:
        face = face._replace(amount=tokens.pop(0))
    notes = (Run(note, Pen(face.ink, bold=True)) for note in _notes(frame, piece))
    face = face._replace(keywords=(*face.keywords, *notes, *tokens))

    marks = [("↷", palette.ink)] * piece.exhausted + [("+", palette.ink)] * bool(view.attached(piece))
    has_company = sum(side.area == piece.area for side in view.players) > 1
    engaged = piece.seat if piece.kind is Kind.MINION and has_company else None
    tile = Tile(
        (piece.id,),
        face,
        palette.dull_paper if piece.exhausted else _paper(frame, piece.printed),
        rank,
        (*marks, *_payment_marks(frame, piece)),
        owner=None if engaged is None else Run(say(player(engaged)), frame.seat_pen(engaged)),
        labels=()
        if engaged is not None
        else (say(piece.printed.form_name if piece.printed.size else piece.kind.text),),
        statuses=tuple(_status(frame, say(status.text)) for status in piece.statuses),
        needed=rank is Rank.LEADER or piece.kind is Kind.MINION,
    )
    if piece.id == view.main_scheme_id:
        tile = _as_main_scheme(frame, tile)
    elif (boss := view.boss_of(piece.id)) is not None:
        tile = _in_a_crew(frame, tile, piece, is_active=boss.villain == view.villain_id)
    return tile._replace(usual_width=_LEADER_WIDTH) if rank is Rank.LEADER else tile


def _status(frame: Board, words: str) -> Run:
    return Run(words, Pen(frame.palette.danger, bold=True, reverse=True))


def _in_a_crew(frame: Board, tile: Tile, piece: PieceView, *, is_active: bool) -> Tile:
    """The active villain and his side scheme are on stronger paper. A villain has room only for his gist."""
    tile = tile._replace(paper=_ACTIVE_PAPERS[piece.kind] if is_active else tile.paper, needed=True)
    if piece.kind is not Kind.VILLAIN:
        return tile
    powers = _powers(piece.face, tuple(piece.figures.items()), frame.say.lang)
    active = [_status(frame, frame.say("champions.now.active"))] * is_active
    face = tile.face._replace(amount=Run(f"♥{piece.left}", _LIFE), powers=powers, meter=None, text=tile.face.gist)
    return tile._replace(face=face, statuses=(*active, *tile.statuses))


def piles_tile(frame: Board, name: str) -> Tile:
    """A villain's own deck and discards. Choosing it spreads the discards out."""
    deck = frame.scene.view.decks[name]
    words = frame.say("champions.board.own-piles", n=deck.size, discards=len(deck.discard))
    return Tile((side_discard(name),), Face(words, GREY), frame.palette.dull_paper, Rank.GEAR)


def collection_tile(frame: Board) -> Tile:
    """Its count against its limit and, where there is room, its cards. Choosing it spreads them out."""
    view, say = frame.scene.view, frame.say
    count, names = len(view.collection), ", ".join(say(card.name) for card in view.collection)
    amount, meter = Run(f"{count}/{view.capacity}", _LIFE), Meter(count, view.capacity)
    face = Face(say("champions.zone.collection"), RED, amount, meter=meter, text=names)
    return Tile((COLLECTION,), face, _SECOND_DECK_PAPER, Rank.LEADER, needed=True)


def _as_main_scheme(frame: Board, tile: Tile) -> Tile:
    view, say = frame.scene.view, frame.say
    scheme = view.main_scheme
    stage = scheme.printed.stage or ""
    tile = tile._replace(labels=(say("champions.board.main", stage=stage), stage))
    if not view.threshold:
        return tile._replace(statuses=(_status(frame, say("champions.board.over")),)) if view.areas else tile
    coming, note = view.escalation, Run(say("champions.board.a-round", n=view.escalation), Pen(frame.palette.ink))
    if view.stage in (Stage.TURN, Stage.REFRESH) and frame.scene.outcome is None:
        forecast = scheme_forecast(view)
        coming = forecast.least - scheme.threat
        if forecast.completes:
            note = _status(frame, say("champions.board.completes", chance=percent(forecast.completes)))
    in_crisis = any("crisis" in piece.keywords for piece in view.all(set(Kind)))
    face = tile.face._replace(
        amount=Run(f"{THREAT_SIGNS[frame.ascii]}{scheme.threat}/{view.threshold}", _THREAT),
        meter=Meter(scheme.threat, view.threshold, coming),
    )
    if scheme.printed.way_out:
        face = face._replace(keywords=(Run(say("champions.board.way-out"), Pen(_CHEAPER_INK, bold=True)),))
    return tile._replace(face=face, statuses=(note, *[_status(frame, say("champions.icon.crisis"))] * in_crisis))


def stacked(frame: Board, tiles: Iterable[Tile]) -> list[Tile]:
    """Cards that look the same and can be chosen alike make one tile, unless something is attached to them."""
    stacks: dict[object, Tile] = {}
    for tile in tiles:
        (id,), alone = tile.ids, any(glyph == "+" for glyph, _ in tile.marks)
        key = id if alone else (tile[1:], id in frame.lit, id in frame.drafted)
        stacks[key] = stacks[key]._replace(ids=(*stacks[key].ids, id)) if key in stacks else tile
    return [
        tile._replace(face=tile.face._replace(name=f"{tile.face.name} ×{len(tile.ids)}")) if tile.ids[1:] else tile
        for tile in stacks.values()
    ]


def backs(count: int, *, encounter: bool = False) -> list[Tile]:
    paper, width = (ENCOUNTER_BACK, _BOOST_WIDTH) if encounter else (PLAYER_BACK, _HAND_WIDTH)
    return [Tile((), Face("░░░", BLACK), paper, Rank.FIGHTER, usual_width=width)] * count


def activation_tiles(frame: Board, activation: ActivationView) -> Sequence[Tile]:
    """Who attacks or schemes, with the sum so far; and then the boost cards, by name while one can be answered."""
    say, view = frame.say, frame.scene.view
    doing = "attack" if activation.attack else "scheme"
    total = say(sum_words(activation.sum, Stat.ATTACK if activation.attack else Stat.SCHEME))
    if activation.face_down or (activation.enemy.kind is Kind.VILLAIN and not activation.turned):
        total += " + ?"
    elif activation.sum.boost or activation.sum.reduction:
        total += f" = {activation.sum.total}"
    odds = say(odds_words(boost_odds(view, activation.face_down))) if activation.face_down and frame.has_sidebar else ""
    face = Face(
        say(f"champions.board.doing.{doing}", card=activation.enemy.name, target=activation.target.name),
        RED,
        keywords=(Run(total, _LIFE), *[Run(say("champions.now.overkill"), _LIFE)] * activation.overkill),
        text=odds,
    )
    turned = [
        Tile((), Face(f"+{icons}{'★' * bool(card.star)}", RED), _ENEMY_PAPER, Rank.FIGHTER, usual_width=_BOOST_WIDTH)
        for card, icons in zip(map(PRINTED.__getitem__, activation.turned), activation.icons, strict=True)
    ]
    decision, showing = frame.scene.decision, view.showing
    if decision is not None and decision.kind == "offer" and showing and (showing.face,) == activation.turned[-1:]:
        star = "" if showing.printed.star is None else say(showing.printed.star.text)
        face_up = Face(f"{turned[-1].face.name} {say(showing.name)}", RED, text=star, gist=star)
        turned[-1] = Tile((showing.id,), face_up, _ENEMY_PAPER, Rank.FIGHTER, needed=True)
    return [
        Tile((), face, _SCHEME_PAPER, Rank.FIGHTER, needed=True),
        *turned,
        *backs(activation.face_down, encounter=True),
    ]
