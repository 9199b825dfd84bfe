"""A printed card in words."""

from collections.abc import Mapping

from tabletop.engine.text import Text, joined, text, verbatim
from tabletop.games.champions.printed import POWERS, PRINTED, Kind, Printed, Stat, resource_words
from tabletop.games.champions.terms import dotted


def resource_letters(icons: str) -> Text:
    return joined([text(f"champions.letter.{icon}") for icon in icons], "champions.join.nothing")


def power_words(figures: Mapping[Stat, int]) -> list[Text]:
    return [text(f"champions.stat.{stat}", n=figures[stat]) for stat in POWERS if stat in figures]


def team_names(card: Printed) -> list[Text]:
    return [text(f"champions.set.{name}") for name in card.team_up]


def rules_text(key: str) -> tuple[Text, ...]:
    """What the card does, a sentence or so at a time: its keywords, icons, text and boost ability."""
    card = PRINTED[key]
    lines = [text(f"champions.keyword.{word}") for word in (*card.keywords, *card.icons)]
    if card.kind is Kind.ATTACHMENT:
        lines += (text(f"champions.bonus.{stat}", n=card.powers[stat]) for stat in card.powers)
    numbers = {"retaliate": card.retaliate, "incite": card.incite, "hinder": card.hinder}
    numbers["uses-each" if card.counters_per_player else "uses"] = card.uses
    lines += (text(f"champions.keyword.{word}", n=n) for word, n in numbers.items() if n)
    if card.team_up:
        lines.append(text("champions.keyword.team-up", heroes=team_names(card)))
    if card.victory is not None:
        lines.append(text("champions.keyword.victory", n=card.victory))
    if card.text is not None:
        lines.append(card.text.text)
    if card.star is not None:
        lines.append(text("champions.card.star", words=card.star.text))
    return tuple(lines)


def type_line(card: Printed) -> Text:
    parts = [card.kind.text, text(f"champions.set.{card.set}")]
    parts += [text(f"champions.set.{card.colour}")] if card.colour else []
    parts += [verbatim(card.subtitle)] if card.subtitle else []
    parts += [text("champions.card.unique")] if card.unique else []
    return dotted([*parts, *(text(f"champions.trait.{trait}") for trait in card.traits)])


def figure_words(card: Printed) -> list[Text]:
    words = [] if card.cost is None else [text("champions.card.cost", n=card.written_cost(card.cost))]
    for stat, figure in card.powers.items() if card.kind is not Kind.ATTACHMENT else ():
        power = text(f"champions.stat.{stat}", n="X" if stat is Stat.ATTACK and card.attack_is_x else figure)
        damage = {Stat.THWART: card.thwart_damage, Stat.ATTACK: card.attack_damage}.get(stat)
        words.append(text("champions.card.consequential", power=power, n=damage) if damage else power)
    counts = {
        "hit-points-each" if card.hit_points_per_player else "hit-points": card.hit_points,
        "capacity": card.capacity,
        "hand-size": card.hand_size,
        "threat-each" if card.threat_per_player else "threat": card.threat,
        "threshold" if card.threshold_per_player else "threshold-fixed": card.threshold,
        "escalation" if card.escalation_per_player else "escalation-fixed": card.escalation,
        "boost": card.boost,
    }
    if card.has_infinite_hit_points:
        counts = {"infinite": 1}
    words += (text(f"champions.card.{what}", n=n) for what, n in counts.items() if n)
    words += [text("champions.card.units", n=card.units)] if card.units else []
    if card.resources:
        words.append(text("champions.card.resources", icons=resource_words(card.resources)))
    return words


def printed_lines(card: Printed) -> list[Text]:
    """All that is on one face, but for its name."""
    figures = figure_words(card)
    return [type_line(card), *([dotted(figures)] if figures else []), *rules_text(card.key)]
