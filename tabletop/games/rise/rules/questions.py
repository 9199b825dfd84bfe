"""The shapes that Rise's questions take."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from tabletop.engine.decision import Decision, Habit, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, Value, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.keywords import NAMES, Active
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import ItemKind

Objection = Callable[[Subject], Refusal | None]
_PICK = Role.PICK


@dataclass(slots=True)
class Use:
    """One thing that a card can be made to do: what previews and bots are told of it."""

    kind: ItemKind | str
    card: int
    face: str = ""
    index: int = 0
    ability: Ability | None = None
    coins: int = 0
    targets: Sequence[int] | None = None
    """None if it takes no target."""


@dataclass(slots=True)
class UseOption(Option):
    uses: Sequence[Use] = ()
    """What it leads to."""


@dataclass(slots=True)
class Question(Decision):
    use: Use | None = None
    """What it is asked for."""
    amount: int = 0


@dataclass(slots=True)
class Blocking(Question):
    """It knows the defence as it is drafted so far."""

    blocks: Mapping[int, int] = field(default_factory=dict)
    """Each blocked attacker's blocker."""
    named: Mapping[int, int] = field(default_factory=dict)
    """The Summoner for each attacker."""


def card_option(state: Rise, verb: str, id: int, role: Role = Role.ACT) -> Option:
    return _card_option(state.printed(id), state.cards[id].face, verb, id, role is _PICK)


@lru_cache(maxsize=4096)
def _card_option(card: Printed, face: str, verb: str, id: int, picked: bool) -> Option:
    return Option(
        f"{verb}:{face}.{id}", text(f"rise.option.{verb}", card=card.title), id, _PICK if picked else Role.ACT
    )


def offer(card: Printed, face: str, verb: str, uses: Sequence[Use], *, secret: bool = False) -> UseOption:
    """The option on a card that has these uses."""
    on = _card_option(card, face, verb, uses[0].card, False)
    return UseOption(on.id, on.label, on.about, on.role, secret, uses)


def button(id: str, role: Role = Role.ACT, /, **values: Value) -> Option:
    return Option(id, Text(f"rise.button.{id}", values), role=role)


@cache
def passing(label: str) -> Option:
    return Option("pass", Text(f"rise.pass.{label}"), role=Role.PASS)


def refusal(why: str, rule: str, /, **values: Value) -> Refusal:
    return Refusal(Text(f"rise.why.{why}", values), rule)


@cache
def not_among(rule: str) -> Objection:
    return about_cards(lambda _: refusal("not-among", rule))


def choice(state: Rise, seat: int, kind: str, among: Sequence[int], rule: str, /, **values: Value) -> Question:
    """One of some cards or Summoners. The prompt and the options' verb are both `kind`."""
    options = [card_option(state, kind, id) for id in among]
    return Question(seat, kind, Text(f"rise.ask.{kind}", values), options, rule, not_among(rule))


async def pick(question: Question) -> int:
    """It is not asked when there is one answer, so its options must be public."""
    return (await question if question.options[1:] else question.options[0]).card


_GO_ON = (button("go-on"),)


async def beat(state: Rise, prompt: Text, rule: str) -> None:
    await Decision(state.active, "beat", prompt, _GO_ON, rule, pacing=Pacing(timed_pause=True))


async def toss(state: Rise, id: int, what: Text | None = None, *, until_failure: bool = False) -> int:
    """How many Successes there were (RI-23)."""
    tosses: list[bool] = []
    while not tosses or (until_failure and tosses[-1]):
        tosses = state.tosses = [*tosses, bool(state.chance.below(2))]
        result = text("rise.word.success" if tosses[-1] else "rise.word.failure")
        cause = state.name(id) if what is None else text("rise.word.keyword-of", keyword=what, card=state.name(id))
        state.report(said := text("rise.log.toss", cause=cause, result=result), id)
        await beat(state, said, "RI-23")
    state.tosses = []
    return sum(tosses)


def keyword_key(id: int, keyword: str) -> str:
    """In `Rise.used`."""
    return f"{id}:{keyword}"


async def gamble(state: Rise, seat: int, id: int, keyword: Active, coins: int) -> bool:
    """Offer an active keyword at its moment, and toss for it at once (RI-31)."""
    side, name = state.players[seat], NAMES[keyword]
    if coins > side.coins or keyword_key(id, keyword) in state.used:
        return False
    options = [button("toss" if coins else "toss-free", n=coins), passing("toss")]
    options[0].id = "toss"
    prompt = text(f"rise.ask.{keyword}", card=state.name(id))
    habit, use = Habit(f"rise.{keyword}", name), Use(keyword, id, coins=coins)
    chosen = await Question(
        seat, "gamble", prompt, options, keyword, pacing=Pacing(attacked=True, habit=habit), use=use
    )
    if chosen.role is Role.PASS:
        return False
    side.coins -= coins
    state.count(keyword_key(id, keyword))
    return bool(await toss(state, id, name))
