"""The shapes that Supremacy's questions take."""

from collections.abc import Callable, Iterable
from functools import cache

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.supremacy.board.army import ARMIES, BY_SUBJECT, NAMES, SUBJECTS, Soldier, number_of
from tabletop.games.supremacy.board.pitch import NAMED, Hex, name_of
from tabletop.games.supremacy.state import Match

STOPS = {"tackle": True, "failure": True, "ruck": True, "scrum": True, "oppo": True}
SoldierObjection = Callable[[Soldier], Refusal | None]


@cache
def button(id: str, role: Role = Role.ACT) -> Option:
    return Option(id, text(f"supremacy.do.{id}"), role=role)


@cache
def soldier_option(verb: str, soldier: Soldier) -> Option:
    label = text(f"supremacy.choose.{verb}", soldier=NAMES[soldier])
    return Option(f"{verb}:{number_of(soldier)}", label, SUBJECTS[soldier])


@cache
def hex_option(hex: Hex) -> Option:
    return Option(f"to:{name_of(hex)}", text("supremacy.choose.hex", hex=name_of(hex)), name_of(hex))


def verb_of(option: Option) -> str:
    return option.id.partition(":")[0]


def card_of(option: Option) -> str:
    """The key of the strategy card that an option plays, uses or pays with."""
    return option.id.partition(":")[2].partition(".")[0]


def soldier_of(option: Option) -> Soldier:
    return BY_SUBJECT[option.about]


def hex_of(option: Option) -> Hex:
    return NAMED[str(option.about)]


async def pick_soldier(
    army: int, kind: str, rule: str, objection: SoldierObjection, *, follows: bool = True, secret: bool = False
) -> Soldier:
    """One of the army's soldiers to whom there is no objection. There must be one."""

    def why_not(subject: Subject) -> Refusal | None:
        return objection(BY_SUBJECT[subject]) if subject in BY_SUBJECT else None

    options = [soldier_option(kind, soldier) for soldier in ARMIES[army] if objection(soldier) is None]
    prompt = text(f"supremacy.ask.{kind}")
    return soldier_of(await Decision(army, kind, prompt, options, rule, why_not, follows=follows, secret=secret))


async def pick_hex(
    army: int,
    kind: str,
    prompt: Text,
    rule: str,
    hexes: Iterable[Hex],
    refusal: Callable[[Hex], Refusal],
    *,
    secret: bool = False,
) -> Hex:
    """The second half of a move. `refusal` is for any other hex."""

    def why_not(subject: Subject) -> Refusal | None:
        return refusal(NAMED[subject]) if isinstance(subject, str) and subject in NAMED else None

    options = [hex_option(hex) for hex in hexes]
    return hex_of(await Decision(army, kind, prompt, options, rule, why_not, follows=True, secret=secret))


async def announce(state: Match, news: Text, rule: str, *about: Subject) -> None:
    """Tell everyone, and give them a moment to look before the pitch changes."""
    state.tell(news, *about)
    await Decision(state.active, "news", news, [button("go-on")], rule, pacing=Pacing(timed_pause=True))
