"""Supremacy's own kinds of question: which soldier, and which hex."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from tabletop.engine.asking import Phrasebook
from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, NEEDS_HAND, Decision, Option, Pacing, Refusal
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.supremacy.board.army import ARMIES, BY_SUBJECT, NAMES, SUBJECTS, Soldier, number_of
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, Hex, id_of, name_of

PHRASES = Phrasebook("supremacy")
button, refuse = cache(PHRASES.button), PHRASES.refusal

SoldierObjection = Callable[[Soldier], Refusal | None]
HexObjection = Callable[[Hex], Refusal | None]


@cache
def soldier_option(verb: str, soldier: Soldier) -> Option:
    return Option(
        f"{verb}:{number_of(soldier)}", text(f"supremacy.do.{verb}", soldier=NAMES[soldier]), SUBJECTS[soldier]
    )


@cache
def _hex_option(hex: Hex) -> Option:
    return Option(f"to:{id_of(hex)}", text("supremacy.do.to", hex=name_of(hex)), id_of(hex))


def card_of(option: Option) -> str:
    """The key of the strategy card that an option plays, uses or pays with."""
    return option.id.partition(":")[2].partition(".")[0]


def count_of(option: Option) -> int:
    """How many tacklers an option sends in."""
    return int(option.id.partition(":")[2])


def soldier_of(option: Option) -> Soldier:
    return BY_SUBJECT[option.about]


def hex_of(option: Option) -> Hex:
    return HEX_BY_ID[str(option.about)]


def which_soldier(
    army: int, kind: str, rule: str, objection: SoldierObjection, *, follows: bool = True, secret: bool = False
) -> Decision:
    """Offers the army's soldiers to whom there is no objection."""

    def why_not(subject: Subject) -> Refusal | None:
        return objection(BY_SUBJECT[subject]) if subject in BY_SUBJECT else None

    options = [soldier_option(kind, soldier) for soldier in ARMIES[army] if objection(soldier) is None]
    prompt, pacing = text(f"supremacy.ask.{kind}"), _pacing(kind, options) if follows else NEEDS_HAND
    return Decision(army, kind, prompt, options, rule, why_not, follows=follows, secret=secret, pacing=pacing)


def which_hex(
    army: int,
    kind: str,
    prompt: Text,
    rule: str,
    near: Iterable[Hex],
    objection: HexObjection,
    *,
    follows: bool = True,
    secret: bool = False,
) -> Decision:
    """Offers the hexes to which there is no objection, all of which are among `near`."""

    def why_not(subject: Subject) -> Refusal | None:
        return objection(HEX_BY_ID[str(subject)]) if subject in HEX_BY_ID else None

    options = [_hex_option(hex) for hex in near if objection(hex) is None]
    return Decision(
        army, kind, prompt, options, rule, why_not, follows=follows, secret=secret, pacing=_pacing(kind, options)
    )


def _pacing(kind: str, options: Sequence[Option]) -> Pacing:
    """A card's only target is not asked for. A pass's is, since that is where its odds are shown."""
    return FOREGONE if len(options) == 1 and kind in ("spur", "offload", "drive") else ALWAYS_ASKED
