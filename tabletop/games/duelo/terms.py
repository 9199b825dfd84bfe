"""The words that the whole game speaks in: the parts of a turn, the kinds of effect, and the things on the table."""

from collections.abc import Sequence
from enum import StrEnum

from tabletop.engine.text import Text, player, text

STARTING_LIFE = 20  # DU-3
COTOS_TO_WIN = 2  # DU-25

DRAW_PILE, GRAVEYARD = "draw-pile", "graveyard"
HANDS = ("hand:0", "hand:1")


def life_of(seat: int) -> str:
    """The subject that stands for a player."""
    return f"player:{seat}"


def owned(cards: Sequence[tuple[Text, int]]) -> list[Text]:
    """Cards in play, each given with its owner's seat, under their owners' names: both lines may hold the same card."""
    return [
        text("duelo.card.owned", cards=[name for name, seat in cards if seat == owner], player=player(owner))
        for owner in dict.fromkeys(seat for _, seat in cards)
    ]


class Stage(StrEnum):
    """The phases of DU-7, with Combat in three parts, and what lies between games."""

    DEAL = "deal"
    DRAW = "draw"
    SUMMON = "summon"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    DEFENCE = "defence"
    BLOCK = "block"
    DAMAGE = "damage"
    REINFORCE = "reinforce"
    END = "end"
    OVER = "over"

    @property
    def phase(self) -> "Stage":
        return Stage.COMBAT if self in (Stage.ATTACKERS, Stage.DEFENCE) else self


PHASES = (Stage.DRAW, Stage.SUMMON, Stage.COMBAT, Stage.BLOCK, Stage.DAMAGE, Stage.REINFORCE, Stage.END)


class EffectKind(StrEnum):
    """DU-19: a figure or a joker has one effect of each kind."""

    DRAW = "draw"
    UPGRADE = "upgrade"
    GRAVEYARD = "graveyard"
    COMBAT = "combat"

    @property
    def text(self) -> Text:
        return Text(f"duelo.moment.{self}")  # Saved logs hold this id.


EFFECT_KIND_AT = {  # DU-18
    Stage.DRAW: EffectKind.DRAW,
    Stage.SUMMON: EffectKind.UPGRADE,
    Stage.COMBAT: EffectKind.COMBAT,
    Stage.DEFENCE: EffectKind.COMBAT,
    Stage.BLOCK: EffectKind.UPGRADE,
    Stage.REINFORCE: EffectKind.GRAVEYARD,
}
EFFECT_KINDS_IN_TURN = tuple(dict.fromkeys(EFFECT_KIND_AT.values()))
"""In the order in which a turn comes to them."""
