"""What Rise's decisions carry besides their options, and the questions that many of its rules ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tabletop.engine.asking import Phrasebook, timed_pause, unless_forced
from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.text import Text, Value, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.keywords import NAMES, Active
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.state import Rise

PHRASES = Phrasebook("rise")
button, passing, refusal = PHRASES.button, PHRASES.passing, PHRASES.refusal
GO_ON = button("go-on")


@dataclass(slots=True)
class Use:
    """One thing that a card can be made to do: what previews and bots are told of it."""

    kind: str
    card: int
    face: str = ""
    index: int = 0
    ability: Ability | None = None
    coins: int = 0
    targets: Sequence[int] | None = None
    """None if it takes no target."""

    @property
    def id(self) -> str:
        """The id of its option, in the menu of its card's uses."""
        if self.kind == "skill":
            return f"skill:{self.index}"
        return self.kind if self.ability is None else f"{self.kind}:{self.face}.{self.index}"


Verdict = Use | Refusal
"""A use that is allowed now, or why it is not. Both the options and "why not?" are made from these."""


@dataclass(slots=True)
class UseOption(Option):
    uses: Sequence[Use] = ()
    """The uses that choosing it leads to."""


@dataclass(slots=True)
class Question(Decision):
    use: Use | None = None
    """The use that the question is a part of."""
    amount: int = 0
    """The damage or the points that the chosen Summoner would take or pay."""


@dataclass(slots=True)
class Attacking(Decision):
    """A question to the attacker, with the attack as it is drafted so far."""

    sent: Mapping[int, int | None] = field(default_factory=dict)
    """The Summoner that each attacker is sent at, if there are several opponents."""
    sending: Sequence[int] = ()
    """The attackers that the question sends."""


@dataclass(slots=True)
class Blocking(Question):
    """A question to the defender, with the defence as it is drafted so far."""

    blocks: Mapping[int, int] = field(default_factory=dict)
    """Each blocked attacker's blocker."""
    named: Mapping[int, int] = field(default_factory=dict)
    """The Summoner named for each attacker."""


def label(key: str, /, **values: Value) -> Text:
    """The message `rise.do.<key>`, to label an option whose id is something other than `key`."""
    return Text(f"rise.do.{key}", values)


@lru_cache(maxsize=16384)
def _card_option(verb: str, id: int, face: str, card: Printed) -> Option:
    return PHRASES.card_option(verb, id, face, card.title)


def card_option(state: Rise, verb: str, id: int, role: Role = Role.ACT) -> Option:
    face = state.cards[id].face
    on_card = _card_option(verb, id, face, state.catalogue[face])
    return on_card if role is on_card.role else Option(on_card.id, on_card.label, id, role)


def use_option(state: Rise, verb: str, uses: Sequence[Use], *, secret: bool = False) -> UseOption:
    """The option on the card that has these uses."""
    face = state.cards[id := uses[0].card].face
    on_card = _card_option(verb, id, face, state.catalogue[face])
    return UseOption(on_card.id, on_card.label, id, on_card.role, secret, uses)


def choice(state: Rise, seat: int, kind: str, among: Sequence[int], rule: str, /, **values: Value) -> Question:
    """One of some cards or Summoners. The prompt and the options' verb are both `kind`."""
    options = [card_option(state, kind, id) for id in among]
    objection = about_cards(lambda _: refusal("not-among", rule))
    return Question(seat, kind, Text(f"rise.ask.{kind}", values), options, rule, objection)


async def pick(question: Question) -> int:
    """The card that is chosen. A question with one answer is not asked, so its options must be public."""
    return (await unless_forced(question)).card


async def pause(state: Rise, announcement: Text, rule: str) -> None:
    """A moment for everyone to look. It is put to the active player or, if they have left, to the next."""
    seat = state.active
    await timed_pause(state.after(seat) if state.players[seat].has_left else seat, announcement, GO_ON, rule)


def opponent_question(state: Rise, seat: int, use: Use, name: Text) -> Question | None:
    """Which opponent the use's ability means, if it names one and there are several (RI-45)."""
    if use.ability is None or not use.ability.names_an_opponent or not (opponents := state.opponents(seat))[1:]:
        return None
    options = [Option(f"opponent:{other}", player(other)) for other in opponents]
    return Question(seat, "opponent", text("rise.ask.opponent", item=name), options, "RI-45", use=use)


def opponent_in(option: Option) -> int:
    """The seat that an answer to `opponent_question` names."""
    return int(option.id.removeprefix("opponent:"))


async def toss(state: Rise, id: int, keyword: Active | None = None, *, until_failure: bool = False) -> int:
    """Toss for a card, or for its keyword, and say how many Successes there were (RI-23)."""
    name, tosses = state.name(id), list[bool]()
    cause = name if keyword is None else text("rise.word.keyword-of", keyword=NAMES[keyword], card=name)
    while not tosses or (until_failure and tosses[-1]):
        tosses = state.tosses = [*tosses, bool(state.chance.below(2))]
        result = text("rise.word.success" if tosses[-1] else "rise.word.failure")
        state.tell(said := text("rise.log.toss", cause=cause, result=result), id)
        await pause(state, said, "RI-23")
    state.tosses = []
    return sum(tosses)


def keyword_key(id: int, keyword: str) -> str:
    """Under this key, `Rise.used` notes that a card has used its keyword."""
    return f"{id}:{keyword}"


async def try_keyword(state: Rise, card: Traits, keyword: Active) -> bool:
    """Offer an active keyword at its moment, and toss for it at once (RI-31). True for a Success."""
    side, coins = state.players[card.seat], card.acts_as.active[keyword]
    if coins > side.coins or keyword_key(card.id, keyword) in state.used:
        return False
    options = [Option("toss", label("toss" if coins else "toss-free", n=coins)), passing("toss")]
    prompt = text(f"rise.ask.{keyword}", card=state.name(card.id))
    pacing, use = Pacing(attacked=True, habit=keyword), Use(keyword, card.id)
    chosen = await Question(card.seat, "gamble", prompt, options, keyword, pacing=pacing, use=use)
    if chosen.role is Role.PASS:
        return False
    side.coins -= coins
    state.note_use(keyword_key(card.id, keyword))
    with state.because(telling.keyword_of(state, card.seat, card.id, keyword)):
        state.record(*telling.tally("stock", card.seat, -coins))
        return bool(await toss(state, card.id, keyword))
