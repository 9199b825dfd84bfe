"""The questions that the rules put, with what a preview or a bot needs to know of each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, series
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, Value, text
from tabletop.games.awardnt.cards.printed import Ability, Facts, about
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import LANE_NAMES, LANE_SUBJECTS, SPOT_OF, SPOTS, lane_at


@dataclass(slots=True)
class Source:
    """An ability, on a card, in somebody's hands."""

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
    """Its own fields hold only what the deciding seat knows."""

    card: int | None = None
    """The card that is being put into a lane."""
    spot: int | None = None
    """The creature that is acting, moving or taking damage."""
    ability: Ability | None = None
    """What a target is being chosen for."""
    amount: int = 0
    sources: Mapping[str, Source] = field(default_factory=dict)
    """By id, what the options that stand for an ability would set going."""


def refuse(why: str, rule: str, **values: Value) -> Refusal:
    return Refusal(Text(f"awardnt.why.{why}", values), rule)


@cache
def always(why: str, rule: str) -> Callable[[Subject], Refusal]:
    return lambda _: refuse(why, rule)


def card_option(state: Match, verb: str, id: int, role: Role = Role.ACT, *, secret: bool = False) -> Option:
    return Option(f"{verb}:{state.cards[id].face}.{id}", about(state.facts[id], f"choice.{verb}"), id, role, secret)


def creature_option(state: Match, verb: str, spot: int, role: Role = Role.ACT) -> Option:
    top = state.piles[spot].cards[-1]
    label = about(state.facts[top], f"choice.{verb}-at", None, spot)
    return Option(f"{verb}:{state.cards[top].face}.{spot}", label, LANE_SUBJECTS[spot], role)


def button(id: str, role: Role = Role.ACT, **values: Value) -> Option:
    return Option(id, Text(f"awardnt.choice.{id}", values), None, role)


def chosen_spot(option: Option) -> int:
    return SPOT_OF[option.about]


def verb(option: Option) -> str:
    return option.id.partition(":")[0]


_EMPTY_LANES = [
    Option(f"lane:{lane_at(spot)}", text("awardnt.choice.lane", lane=LANE_NAMES[spot]), LANE_SUBJECTS[spot])
    for spot in SPOTS
]


def ask_lane(state: Match, seat: int, prompt: Text, spots: Sequence[int], rule: str) -> Question:
    piles, facts, options = state.piles, state.facts, []
    for spot in spots:
        cards = piles[spot].cards
        options.append(facts[cards[-1]].stackings[spot] if cards else _EMPTY_LANES[spot])
    return Question(seat, "lane", prompt, options, rule, always("not-that-lane", rule))


class Asker:
    """Puts the questions of one move. Each after the first can be backed out of, and a hidden card stays hidden."""

    def __init__(self, state: Match, seat: int, cause: Facts, *, begun: bool = False, secret: bool = False) -> None:
        self.state, self.seat, self.cause = state, seat, cause
        self.begun, self.secret = begun, secret

    def put(self, question: Question) -> Question:
        question.follows, self.begun = self.begun, True
        question.secret |= self.secret
        return question

    async def discards(self, hand: Sequence[int], count: int) -> list[int]:
        def offer(role: Role) -> list[Option]:
            return [card_option(self.state, "discard", id, role, secret=True) for id in hand]

        return [pick.card for pick in await self._pick("discard", offer, count)]

    async def sacrifices(self, spots: Sequence[int], count: int) -> list[int]:
        def offer(role: Role) -> list[Option]:
            return [creature_option(self.state, "sacrifice", spot, role) for spot in spots]

        return [chosen_spot(pick) for pick in await self._pick("sacrifice", offer, count)]

    async def _pick(self, kind: str, offer: Callable[[Role], list[Option]], count: int) -> list[Option]:
        prompt, offered = text(f"awardnt.ask.{kind}", n=count, card=self.cause.name), offer(Role.PICK)

        def ask(options: list[Option], why: str) -> Question:
            question = Question(self.seat, kind, prompt, options, "AW-10", always(why, "AW-10"))
            question.pacing = Pacing(needs_hand=kind == "discard")
            self.secret |= question.pacing.needs_hand and self.begun
            return self.put(question)

        def ask_next(picks: list[Option]) -> Question:
            if len(picks) == count:
                return ask([button("done", Role.DONE)], "enough")
            return ask([option for option in offered if option not in picks], f"cannot-{kind}")

        return await series(ask_next) if count > 1 else [await ask(offer(Role.ACT), f"cannot-{kind}")]
