"""The verbs: what an ability can do, when, and for what price; and what a card does just by being in play."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from tabletop.engine.decks import Words
from tabletop.engine.effects import abilities
from tabletop.engine.effects.amounts import signed, where_x
from tabletop.engine.effects.fields import Positive, Several, Signed, Typed
from tabletop.engine.effects.parts import Part
from tabletop.engine.text import Text, Value, text
from tabletop.games.rise.cards import targets
from tabletop.games.rise.cards.keywords import NAMES, TYPES, AnyMark, GivenMark, LostMark, Mark
from tabletop.games.rise.cards.targets import Amount, Change, Condition, Count, Place, Watched, Who

Whom = Annotated[Literal["you", "an-opponent", "each-opponent", "opponent"], Typed]
AN_OPPONENT = ("an-opponent", "opponent")
_TARGET, _THIS = targets.TheTarget(), targets.This()


class Effect(abilities.Effect, family="rise.effect"): ...


class Aimed(Effect):
    """An effect that acts on cards or Summoners."""

    places: ClassVar[tuple[Place, ...]] = ("play",)

    @cached_property
    def on(self) -> Who:
        who: Who = self.__dict__["to"]  # Each word declares `to` itself, because its first field is the word's value.
        return who

    @property
    def aims(self) -> bool:
        return isinstance(self.on, targets.TheTarget)

    @cached_property
    def amounts(self) -> list[int | Count]:
        return [value for _, value in self.fields() if isinstance(value, int | Count)]

    def variant(self) -> str:
        return ""

    def clause(self, target: Text | None) -> Text:
        return self.say(self.variant(), **self.values() | {"to": self.on.named(target)})


class Damage(Aimed, word="damage"):
    places = ("play", "summoner")
    amount: Amount = 1
    to: Who = _TARGET


class Heal(Aimed, word="heal"):
    places = ("summoner",)
    amount: Amount = 1
    to: Who = _TARGET


class Charge(Aimed, word="charge"):
    amount: Change = 1
    to: Who = _TARGET

    def values(self) -> dict[str, Value]:
        return {"amount": signed(self.amount)}


class Boost(Aimed, word="boost"):
    attack: Change = 0
    defence: Change = 0
    to: Who = _TARGET

    def values(self) -> dict[str, Value]:
        return {"attack": signed(self.attack), "defence": signed(self.defence)}


def _mark(mark: Mark) -> Text:
    return text("rise.word.the-type" if mark in TYPES else "rise.word.the-keyword", name=NAMES[mark])


class Give(Aimed, word="give"):
    keyword: GivenMark
    to: Who = _TARGET
    lasting: bool = False

    def variant(self) -> str:
        return "lasting" if self.lasting else "turn"

    def values(self) -> dict[str, Value]:
        return {"keyword": _mark(self.keyword)}


class Remove(Aimed, word="remove"):
    keyword: LostMark
    to: Who = _TARGET

    def values(self) -> dict[str, Value]:
        return {"keyword": _mark(self.keyword)}


class TargetOnly(Aimed):
    """An effect whose only value is what it acts on."""

    to: Who = _TARGET


class Destroy(TargetOnly, word="destroy"): ...


class Exclude(TargetOnly, word="exclude"): ...


class Tilt(TargetOnly, word="tilt"): ...


class Untilt(TargetOnly, word="untilt"): ...


class Reset(TargetOnly, word="reset"): ...


class Open(TargetOnly, word="open"): ...


class Close(TargetOnly, word="close"): ...


class Infect(TargetOnly, word="infect"): ...


class Return(TargetOnly, word="return"):
    places = ("play", "pile")


class Call(TargetOnly, word="call"):
    places = ("pile",)


class Cancel(TargetOnly, word="cancel"):
    places = ("stack",)


def _done_by(effect: Effect, who: str, **values: Value) -> Text:
    if who == "you":
        return effect.say("you", **values)
    return effect.say("opponent", **values, who=text("rise.who.one" if who in AN_OPPONENT else "rise.who.each"))


class ForAPlayer(Effect):
    amount: Amount = 1
    who: Whom = "you"

    def clause(self, target: Text | None) -> Text:
        return _done_by(self, self.who, n=self.amount if isinstance(self.amount, int) else "X")


class Draw(ForAPlayer, word="draw"): ...


class Discard(ForAPlayer, word="discard"): ...


class Mill(ForAPlayer, word="mill"): ...


class Coins(ForAPlayer, word="coins"): ...


class LoseCoins(ForAPlayer, word="lose-coins"): ...


class Ether(ForAPlayer, word="ether"): ...


class Suffer(ForAPlayer, word="suffer"):
    """A player loses life, from the Summoner of theirs that they pick."""


class Create(Effect, word="create"):
    """Calls a card from outside the game. Its name is filled in by whoever knows the set."""

    card: Words
    copies: Positive = 1
    who: Whom = "you"

    def clause(self, target: Text | None) -> Text:
        return _done_by(self, self.who, n=self.copies, key=self.card)


class Search(Effect, word="search"):
    sort: targets.Sort = "card"
    having: AnyMark | None = None
    cost_up_to: Positive | None = None
    into: Annotated[Literal["hand", "play"], Typed] = "hand"

    def clause(self, target: Text | None) -> Text:
        return self.say(self.into, what=targets.card_phrase("a", self.sort, self.having, self.cost_up_to))


class Branching(Effect):
    def branches(self) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
        """What it does one way, and the other."""
        raise NotImplementedError

    @property
    def aims(self) -> bool:
        return any(effect.aims for branch in self.branches() for effect in branch)

    def clause(self, target: Text | None) -> Text:
        yes, no = ([_counted(effect, target) for effect in branch] for branch in self.branches())
        return self.say("both" if yes and no else "yes" if yes else "no", **self.values(), yes=yes, no=no)


def _counted(effect: Effect, target: Text | None) -> Text:
    return where_x(effect.clause(target), *(value for _, value in effect.fields()))


class Toss(Branching, word="toss"):
    success: Several[Effect] = ()
    failure: Several[Effect] = ()

    def branches(self) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
        return self.success, self.failure


class If(Branching, word="if"):
    condition: Condition
    then: Several[Effect] = ()
    otherwise: Several[Effect] = ()

    def branches(self) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
        return self.then, self.otherwise


class Trigger(abilities.Trigger, family="rise.when"): ...


class CardEvent(Trigger):
    """Something that happens to a card: this one, unless another is named."""

    card: Watched = _THIS


class Enters(CardEvent, word="enters"): ...


class Destroyed(CardEvent, word="destroyed"): ...


class Sacrificed(CardEvent, word="sacrificed"): ...


class Attacks(CardEvent, word="attacks"): ...


class Blocks(CardEvent, word="blocks"): ...


class Hits(CardEvent, word="hits"): ...


class Opens(CardEvent, word="opens"): ...


class Closes(CardEvent, word="closes"): ...


class Unchained(CardEvent, word="unchained"): ...


class TurnStarts(Trigger, word="turn-starts"): ...


class TurnEnds(Trigger, word="turn-ends"): ...


class LevelPlayed(Trigger, word="level"): ...


class Cost(abilities.Cost, family="rise.cost"): ...


class Sacrifice(Cost, word="sacrifice"):
    card: Watched = _THIS


class SpendEther(Cost, word="ether"):
    amount: Positive = 1


class TiltItself(Cost, word="tilt"): ...


class Always(Part, family="rise.always"):
    """A constant effect: it holds while its card is in play."""

    @cached_property
    def on(self) -> Who:
        who: Who = self.__dict__["to"]  # Each word declares `to` and `only` after its own value.
        return who

    @cached_property
    def condition(self) -> Condition | None:
        condition: Condition | None = self.__dict__["only"]
        return condition


class Bonus(Always, word="bonus"):
    attack: Change = 0
    defence: Change = 0
    to: Who = _THIS
    only: Condition | None = None

    def text(self) -> Text:
        said = self.say(attack=signed(self.attack), defence=signed(self.defence), to=self.to.text())
        return where_x(said, self.attack, self.defence)


class Grant(Always, word="grant"):
    keyword: GivenMark
    to: Who = _THIS
    only: Condition | None = None

    def text(self) -> Text:
        return self.say(keyword=_mark(self.keyword), to=self.to.text())


Ban = Literal["attack", "block", "fight", "untilt"]


class Forbid(Always, word="forbid"):
    what: Annotated[Ban, Typed]
    to: Who = _THIS
    only: Condition | None = None

    def text(self) -> Text:
        return self.say(self.what, to=self.to.text())


class ActionCost(Always, word="action-cost"):
    coins: Signed
    to: Who = _THIS
    only: Condition | None = None

    def text(self) -> Text:
        return self.say("more" if self.coins >= 0 else "less", n=abs(self.coins), to=self.to.text())
