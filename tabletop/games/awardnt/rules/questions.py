"""The questions that the rules put, with what a preview or a bot needs to know of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial

from tabletop.engine.asking import Phrasebook, pick_several
from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, NEEDS_HAND, Decision, Objection, Option, Role
from tabletop.engine.text import Text, Value, player, text
from tabletop.games.awardnt.cards.printed import Ability, Facts
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import LANE_NAMES, LANE_SUBJECTS, lane_at

PHRASES = Phrasebook("awardnt")


@dataclass(slots=True)
class Source:
    """An ability that is being used, with the card that it is on and the seat that controls it."""

    id: int
    card: Facts
    ability: Ability
    seat: int
    spot: int | None = None
    newcomer: int | None = None
    target: Sequence[int] = ()
    """The cards of the chosen creature, or the chosen card of the graveyard."""


@dataclass(slots=True)
class Question(Decision):
    """A decision with further fields, which hold only what the deciding seat knows."""

    card: int | None = None
    """The card that is being put into a lane."""
    spot: int | None = None
    """The creature that is acting, moving or taking damage."""
    ability: Ability | None = None
    """The ability that a target is being chosen for."""
    amount: int = 0
    sources: Mapping[str, Source] = field(default_factory=dict)
    """The ability that each option stands for, by the option's id."""


@lru_cache(maxsize=4096)
def naming(card: Facts, message: str, seat: int | None = None, spot: int | None = None) -> Text:
    """A message that names a card, and perhaps a player and a lane."""
    values: dict[str, Value] = {"card": card.name}
    if seat is not None:
        values["player"] = player(seat)
    if spot is not None:
        values["lane"] = LANE_NAMES[spot]
    return Text(f"awardnt.{message}", values)


def card_option(state: Match, verb: str, id: int, role: Role = Role.ACT, *, secret: bool = False) -> Option:
    return PHRASES.card_option(verb, id, state.cards[id].face, state.card(id).name, role, secret=secret)


@lru_cache(maxsize=4096)
def play_option(id: int, face: str, card: Facts) -> Option:
    return PHRASES.card_option("play", id, face, card.name, secret=True)


def creature_option(state: Match, verb: str, spot: int, role: Role = Role.ACT) -> Option:
    face, label = state.cards[state.piles[spot].cards[-1]].face, naming(state.top(spot), f"do.{verb}-at", spot=spot)
    return Option(f"{verb}:{face}.{spot}", label, LANE_SUBJECTS[spot], role)


@lru_cache(maxsize=4096)
def lane_option(verb: str, spot: int, top: Facts | None) -> Option:
    """The option to `attack` from a lane, or to choose it as the `lane` for a card. `top` is the top card there."""
    message = "do.attack" if verb == "attack" else "do.stack"
    label = text("awardnt.do.lane", lane=LANE_NAMES[spot]) if top is None else naming(top, message, spot=spot)
    return Option(f"{verb}:{lane_at(spot)}", label, LANE_SUBJECTS[spot])


def chosen_spot(option: Option) -> int:
    return LANE_SUBJECTS.index(option.about)


@cache
def _not_that_lane(rule: str) -> Objection:
    return PHRASES.refusing_all("not-that-lane", rule)


def lane_question(state: Match, seat: int, prompt: Text, spots: Sequence[int], rule: str) -> Question:
    options = [lane_option("lane", spot, state.top(spot) if state.piles[spot].cards else None) for spot in spots]
    return Question(seat, "lane", prompt, options, rule, _not_that_lane(rule))


class Asker:
    """Puts the questions of one move. Each after the first can be backed out of, and a hidden card stays hidden."""

    def __init__(self, state: Match, seat: int, cause: Facts, *, begun: bool = False, secret: bool = False) -> None:
        self.state, self.seat, self.cause = state, seat, cause
        self.begun, self.secret = begun, secret

    def put(self, question: Question, *, foregone: bool) -> Question:
        self.secret |= self.begun and question.pacing.needs_hand
        if foregone:
            question.pacing = FOREGONE
        question.follows, question.secret, self.begun = self.begun, self.secret, True
        return question

    async def discards(self, hand: Sequence[int], count: int) -> list[int]:
        role = Role.PICK if count > 1 else Role.ACT
        offered = [card_option(self.state, "discard", id, role, secret=True) for id in hand]
        return [pick.card for pick in await self._pick("discard", offered, count)]

    async def sacrifices(self, spots: Sequence[int], count: int) -> list[int]:
        role = Role.PICK if count > 1 else Role.ACT
        offered = [creature_option(self.state, "sacrifice", spot, role) for spot in spots]
        return [chosen_spot(pick) for pick in await self._pick("sacrifice", offered, count)]

    async def _pick(self, kind: str, offered: list[Option], count: int) -> list[Option]:
        prompt = text(f"awardnt.ask.{kind}", n=count, card=self.cause.name)
        pacing = NEEDS_HAND if kind == "discard" else ALWAYS_ASKED

        def ask(options: list[Option], picks: list[Option]) -> Question:
            objection = PHRASES.refusing_all("enough" if len(picks) == count else f"cannot-{kind}", "AW-10")
            question = Question(self.seat, kind, prompt, options, "AW-10", objection, pacing=pacing)
            return self.put(question, foregone=count in (len(picks), len(offered)))

        if count == 1:
            return [await ask(offered, [])]
        return await pick_several(offered, ask, partial(PHRASES.done, "confirm"), least=count, most=count)
