"""All that a view says of a soldier, a hex, a card, an army or the clock."""

from functools import partial
from itertools import groupby

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, joined, player, text
from tabletop.games.supremacy.board.army import (
    ARMIES,
    BY_SUBJECT,
    NAMES,
    SKILL,
    TITLES,
    Soldier,
    army_of,
    can_kick,
    number_of,
)
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, LENGTH, LETTERS, ON_PITCH, Hex, column, is_ahead, name_of
from tabletop.games.supremacy.board.places import ARMY_SUBJECTS, CLOCK
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, FACE_UP, card_effect, card_name, card_timing, in_force
from tabletop.games.supremacy.rules.clock import score_line
from tabletop.games.supremacy.view.views import MatchView

IN_FORCE = {in_force(army, key): (army, key) for army in (0, 1) for key in OURS.deck}
_PAGES = {"fallen": "SU-24", "offside": "SU-26", "ahead-of-kicker": "SU-18"}


in_a_row = partial(joined, by="supremacy.both")


def condition(position: Position, soldier: Soldier) -> str | None:
    """What matters most about a soldier now."""
    army = army_of(soldier)
    ahead_of_ruck = position.ruck and is_ahead(army, position.at[soldier], position.ball)
    conditions = {
        "carrier": soldier == position.carrier,
        "fallen": soldier in position.fallen,
        "ahead-of-kicker": soldier in position.ahead_of_kicker,
        "offside": soldier in position.offside or ahead_of_ruck,
        "beaten": soldier in position.beaten,
        "moved": position.has_moved(soldier),
    }
    return next((name for name, holds in conditions.items() if holds), None)


def soldier_line(position: Position, soldier: Soldier) -> Text:
    name, title, state = NAMES[soldier], TITLES.get(number_of(soldier)), condition(position, soldier)
    if title is not None:
        name = text("supremacy.soldier.titled", name=name, title=text(f"supremacy.titles.{title}"))
    form = "supremacy.soldier.kicker" if can_kick(soldier) else "supremacy.soldier.figures"
    line = text(form, soldier=name, move=position.full_move(soldier), skill=SKILL[soldier])
    warning = unpassed_warning(position, soldier) if soldier == position.carrier else []
    if position.is_moving(soldier):
        return in_a_row([line, text("supremacy.soldier.moving", n=position.steps), *warning])
    if soldier in position.winded:
        state = "winded"
    return line if state is None else in_a_row([line, text(f"supremacy.condition.{state}"), *warning])


def unpassed_warning(position: Position, holder: Soldier) -> list[Text]:
    """SU-25: a line, if that soldier would take the ball into a Custodio without the attacker's edge."""
    return [text("supremacy.preview.unpassed", n=OURS.set_pieces.ruck_edge)] * position.is_unpassed_with(holder)


def card_line(key: str) -> Text:
    return text("supremacy.sheet.card", card=card_name(key), effect=card_effect(key))


def whole_card(view: MatchView, key: str) -> Text:
    """Its name, when it is played, its cost if it lies face up, and its text."""
    when = text(f"supremacy.when.{CARDS[key].when}")
    if key in FACE_UP:
        when = text("supremacy.sheet.when-and-cost", when=when, n=view.sides[view.active].cost(key))
    return text("supremacy.sheet.whole-card", card=card_name(key), when=when, effect=card_effect(key))


def activation_cards_line(view: MatchView, army: int) -> Text:
    cards = " ".join(map(str, view.sides[army].activation_cards))
    return text("supremacy.sheet.activation-cards", player=player(army), cards=cards)


def inspect(view: MatchView, subject: Subject) -> Sheet | None:
    if subject in BY_SUBJECT:
        return _soldier(view.position, BY_SUBJECT[subject])
    if subject in HEX_BY_ID:
        return _hex(view.position, HEX_BY_ID[str(subject)])
    if subject == CLOCK:
        lines = [_clock(view), text("supremacy.sheet.clock")]
        if view.discards:
            lines.append(text("supremacy.sheet.discards", cards=[card_name(key) for key in reversed(view.discards)]))
        return Sheet(text(f"supremacy.half.{view.half}"), lines, "SU-9", lines[0])
    if subject in ARMY_SUBJECTS:
        army = ARMY_SUBJECTS.index(subject)
        lines = _army(view, army)
        return Sheet(player(army), lines, "SU-12", lines[1])
    if subject in IN_FORCE:
        return _in_force(view.position, *IN_FORCE[str(subject)])
    if (key := view.face_of(subject)) is None:
        return None
    lines = [text("supremacy.sheet.when", timing=card_timing(key)), card_effect(key)]
    if key in FACE_UP:
        lines.append(text("supremacy.sheet.cost", player=player(view.active), n=view.sides[view.active].cost(key)))
    return Sheet(card_name(key), lines, key, whole_card(view, key))


def _in_force(position: Position, army: int, key: str) -> Sheet | None:
    line = text("supremacy.sheet.played-by", player=player(army), effect=card_line(key))
    return Sheet(card_name(key), [line], key, line) if (army, key) in position.effects else None


def _soldier(position: Position, soldier: Soldier) -> Sheet:
    lines, title = [soldier_line(position, soldier)], TITLES.get(number_of(soldier))
    if title is not None:
        lines.append(text(f"supremacy.ability.{title}", n=OURS.army.accurate_bonus))
    page = _PAGES.get(condition(position, soldier) or "", "SU-4" if title is None else "SU-5")
    heading = text("supremacy.sheet.soldier", soldier=NAMES[soldier], hex=name_of(position.at[soldier]))
    return Sheet(heading, lines, page, lines[0])


def _hex(position: Position, hex: Hex) -> Sheet:
    title, here = text("supremacy.sheet.hex", hex=name_of(hex)), position.soldiers_in(hex)
    notes, page = [], "SU-3"
    if hex not in ON_PITCH:
        notes, page = [text("supremacy.sheet.touch")], "SU-28"
    elif column(hex) in (0, LENGTH):
        notes, page = [text("supremacy.sheet.in-goal", player=player(int(column(hex) == LENGTH)))], "SU-6"
    if hex == position.ball and position.carrier is None:
        form = "secured" if position.secured else "ruck" if position.ruck else "ball"
        notes.append(text(f"supremacy.sheet.{form}", player=player(position.attacker)))
        page = "SU-25" if position.ruck else "SU-19"
    lines = [soldier_line(position, soldier) for soldier in here]
    if len(here) == 1 and not notes:
        return _soldier(position, here[0])._replace(title=title)
    brief = in_a_row([text("supremacy.sheet.place", hex=name_of(hex)), *notes, *_crowd(position, here)])
    return Sheet(title, [*notes, *lines] or [text("supremacy.sheet.empty")], page, brief)


def _crowd(position: Position, soldiers: list[Soldier]) -> list[Text]:
    """Each army's numbers, with the carrier and the fallen told apart."""

    def tagged(soldier: Soldier) -> Text:
        state = condition(position, soldier)
        return text(f"supremacy.tag.{state if state in ('carrier', 'fallen') else 'plain'}", number=number_of(soldier))

    return [
        text("supremacy.sheet.crowd", player=player(army), numbers=[tagged(soldier) for soldier in own])
        for army, own in groupby(soldiers, army_of)
    ]


def _clock(view: MatchView) -> Text:
    half = text(f"supremacy.half.{view.half}")
    if view.deck:
        return text("supremacy.sheet.deck", half=half, n=view.deck)
    return text("supremacy.sheet.time-up", half=half, n=view.turns_left)


def _army(view: MatchView, army: int) -> list[Text]:
    side, goal = view.sides[army], LETTERS[0 if army else -1]
    summary = text("supremacy.sheet.army", player=player(army), points=side.points, goal=goal, n=side.hand_size)
    lines = [summary, activation_cards_line(view, army)]
    if side.favour:
        lines.append(text("supremacy.sheet.favour"))
    effects = (key for owner, key in view.position.effects if owner == army)
    return lines + [text("supremacy.sheet.in-force", effect=card_line(key)) for key in effects]


def describe(view: MatchView) -> list[Text]:
    position, ball = view.position, name_of(view.position.ball)
    lines = [score(view), _clock(view), text("supremacy.log.turn", player=player(view.active))]
    if view.stage is Stage.PLAY:
        lines[-1] = text("supremacy.told.turn", player=player(view.active), n=position.activations)
    if position.carrier is None:
        form = "secured" if position.secured else "ruck" if position.ruck else "loose"
        lines.append(text(f"supremacy.told.{form}", hex=ball, player=player(position.attacker)))
    else:
        lines.append(text("supremacy.told.carried", soldier=NAMES[position.carrier], hex=ball))
    for army, soldiers in enumerate(ARMIES):
        lines += _army(view, army)
        for hex, here in groupby(sorted(soldiers, key=position.at.__getitem__), position.at.__getitem__):
            numbers = [text(f"supremacy.tag.{condition(position, s) or 'plain'}", number=number_of(s)) for s in here]
            lines.append(text("supremacy.told.hex", hex=name_of(hex), numbers=numbers))
    return lines


def describe_hand(view: MatchView, seat: int) -> list[Text]:
    return [whole_card(view, card.face) for card in view.sides[seat].hand]


def score(view: MatchView) -> Text:
    return score_line(*(side.points for side in view.sides))
