"""A character's powers, with what using them costs an ally, and the keywords that it has for now."""

from collections.abc import Mapping
from typing import Literal

from tabletop.engine.text import Text, joined, text, verbatim
from tabletop.games.champions.printed import POWERS, Printed, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.view.views import ChampionsView, PieceView

Length = Literal["words", "dots", "letters"]
"""As "ATK 2 (takes 1)", "ATK 2•" or "A2•"."""


def powers_of(card: Printed, figures: Mapping[Stat, int] | None = None, length: Length = "words") -> list[Text]:
    """Each power with its consequential damage. `figures` are those that stand, if they are not the printed ones."""
    figures = card.powers if figures is None else figures
    consequences, words = {Stat.THWART: card.thwart_damage, Stat.ATTACK: card.attack_damage}, []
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
    """The keywords that come and go with other cards. Retaliate is the sum of what is printed and what is gained."""
    amounts = {
        "retaliate": piece.figures.get(Stat.RETALIATE, 0),
        "aerial": piece.figures.get(Stat.AERIAL, 0),
        "overkill": any(BEHAVIOURS[attachment.face].gives_overkill for attachment in view.attached(piece)),
        "immune": piece.id in view.immune,
    }
    return [text(f"champions.now.{keyword}", n=int(n)) for keyword, n in amounts.items() if n]
