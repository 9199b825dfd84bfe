"""All that a view says of a card, a creature or a player."""

from collections.abc import Sequence
from functools import partial

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, Value, joined, player
from tabletop.games.awardnt.cards.nouns import change_text
from tabletop.games.awardnt.cards.printed import figures_text
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LANE_NAMES, LIBRARIES, PICKS, SIDES, Stage, seat_at, spot_of
from tabletop.games.awardnt.view.views import CardView, CreatureView, FaceView, LayerView, MatchView


def _say(what: str, **values: Value) -> Text:
    return Text(f"awardnt.sheet.{what}", values)


in_a_row = partial(joined, by="awardnt.sheet.then")


def names(cards: Sequence[CardView]) -> list[Text]:
    return [card.facts.quoted for card in cards]


def brief(card: FaceView) -> Text:
    return in_a_row([_say("card", card=card.name, figures=card.printed.figures_text), *card.printed.lines])


def _conditions(creature: CreatureView) -> list[Text]:
    return [_say(what) for what, holds in (("tapped", creature.tapped), ("drunk", creature.drunk)) if holds]


def creature_brief(view: MatchView, spot: int) -> Text:
    creature = view.creatures[spot]
    if creature is None:
        return _say("empty")
    figures = figures_text(creature.power, creature.toughness)
    heading = _say("creature", card=creature.top.name, figures=figures, n=len(creature.cards))
    return in_a_row([heading, *_conditions(creature), *creature.top.printed.lines])


def _layer(card: LayerView) -> Text:
    figures = figures_text(card.power, card.toughness)
    line = _say("layer", figures=figures, card=card.name, types=card.printed.type_names)
    return in_a_row([line, _say("damage", n=card.damage)]) if card.damage else line


def _creature(view: MatchView, spot: int) -> Sheet:
    creature = view.creatures[spot]
    if creature is None:
        title = _say("lane", lane=LANE_NAMES[spot], player=player(seat_at(spot)))
        return Sheet(title, [_say("empty")], "AW-9", _say("empty"))
    top = creature.top
    lines = [_say("sum", power=creature.power, toughness=creature.toughness, n=len(creature.cards))]
    lines += (*_conditions(creature), *top.printed.lines)
    for what, bonus in (("bonus", creature.bonus), ("turn-bonus", creature.turn_bonus)):
        if any(bonus):
            lines.append(_say(what, change=change_text(bonus)))
    lines += map(_layer, reversed(creature.cards))
    return Sheet(top.name, lines + top.printed.flavour_lines, top.face, creature_brief(view, spot))


def inspect(view: MatchView, subject: Subject) -> Sheet | None:
    if (spot := spot_of(subject)) is not None:
        return _creature(view, spot)
    if (card := view.card(subject)) is not None:
        return Sheet(card.name, card.printed.reading(), card.face, brief(card))
    for seat, side in enumerate(view.players):
        who = player(seat)
        if subject == LIBRARIES[seat]:
            line = _say("library", n=side.library, of=view.deck_size)
            return Sheet(_say("library-title", player=who), [line], "AW-8", line)
        if subject == HANDS[seat]:
            lines = [_say("hand", n=side.hand_size), *map(brief, side.hand)]
            known = [_say("known", cards=names(side.hand))] if side.hand else []
            return Sheet(_say("hand-title", player=who), lines, "AW-5", in_a_row([lines[0], *known]))
        if subject == GRAVEYARDS[seat]:
            lines = [_say("graveyard", n=len(side.graveyard)), *(card.name for card in side.graveyard[::-1])]
            lines += [_say("gone", cards=names(side.gone))] if side.gone else []
            return Sheet(_say("graveyard-title", player=who), lines, "AW-9", _say("browse", n=len(side.graveyard)))
        if subject == PICKS[seat]:
            lines = [_say("picks", n=side.library), *map(brief, side.picks)]
            return Sheet(_say("picks-title", player=who), lines, "AW-26", lines[0])
    return None


def describe(view: MatchView) -> list[Text]:
    if view.stage is Stage.PACKS:
        lines = [_say("taken", player=player(seat), n=side.library) for seat, side in enumerate(view.players)]
        if view.pack_holder is not None and view.pack_size:
            lines.append(_say("holding", player=player(view.pack_holder), n=view.pack_size))
        return lines + [brief(card) for card in view.pack]
    lines = [_say("turn", turn=view.turn, player=player(view.active), n=view.actions)]
    for seat, side in enumerate(view.players):
        counts = {"library": side.library, "hand": side.hand_size, "graveyard": len(side.graveyard)}
        lines.append(_say("player", player=player(seat), **counts))
        for spot in SIDES[seat]:
            lines.append(_say("in-lane", lane=LANE_NAMES[spot], words=creature_brief(view, spot)))
            if (creature := view.creatures[spot]) is not None and (creature.cards[1:] or creature.top.damage):
                lines += map(_layer, reversed(creature.cards))
        if side.graveyard:
            lines.append(_say("in-graveyard", cards=names(side.graveyard[::-1])))
    if view.attacker is not None:
        lines.append(_say("attack", lane=LANE_NAMES[view.attacker]))
    return lines


def describe_hand(view: MatchView, seat: int) -> list[Text]:
    side = view.players[seat]
    return [brief(card) for card in (*side.hand, *side.picks)]


def score(view: MatchView) -> Text:
    first, second = view.players
    if view.stage is Stage.PACKS:
        return _say("score-packs", first=player(0), second=player(1), a=first.library, b=second.library)
    return _say("score", first=player(0), second=player(1), a=first.library, b=second.library, turn=view.turn)
