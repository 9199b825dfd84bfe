"""A character's powers, with what using them costs an ally, and the keywords that it has for now."""

from collections.abc import Mapping
from typing import Literal

from tabletop.engine.text import Text, joined, text, verbatim
from tabletop.games.champions.printed import CONSEQUENCES, POWERS, Printed, Stat
from tabletop.games.champions.view.views import ChampionsView, PieceView

Length = Literal["words", "dots", "letters"]
"""As "ATK 2 (takes 1)", "ATK 2•" or "A2•"."""


def powers_of(card: Printed, figures: Mapping[Stat, int] | None = None, length: Length = "words") -> list[Text]:
    """Each power with its consequential damage. `figures` are those that stand, if they are not the printed ones."""
    figures = card.powers if figures is None else figures
    consequences = {power: figures.get(stat, card.figures[stat]) for power, stat in CONSEQUENCES.items()}
    words = []
    for stat in POWERS:
        if stat in figures:
            power = text(f"champions.{'short' if length == 'letters' else 'stat'}.{stat}", n=figures[stat])
            if (damage := consequences.get(stat)) and length == "words":
                power = text("champions.card.consequential", power=power, n=damage)
            elif damage:
                power = joined([power, verbatim("•" * damage)], "champions.join.nothing")
            words.append(power)
    return words


def gained_keywords(view: ChampionsView, piece: PieceView) -> list[Text]:
    """What comes and goes with other cards. Retaliate is the sum of what is printed and what is gained."""
    printed, stats = piece.printed, (Stat.RETALIATE, Stat.ARMOR, Stat.DAMAGE_CAP)
    words = [text(f"champions.now.{stat}", n=n) for stat in stats if (n := piece.figures.get(stat))]
    words += [text(f"champions.trait.{trait}") for trait in piece.gained_traits]
    words += [text(f"champions.now.{one}") for one in sorted(piece.keywords - {*printed.keywords, *printed.icons})]
    states = {"immune": piece.id in view.immune, "blank": piece.is_blank}
    return words + [text(f"champions.now.{name}") for name, is_so in states.items() if is_so]
