"""Effects that are made of others: one after another, on a condition, for each player, or by choice (MC-36, MC-42)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.cards.vocabulary.conditions import IN_HERO_FORM
from tabletop.games.champions.cards.vocabulary.payments import Spending
from tabletop.games.champions.cards.vocabulary.selectors import PLAYER
from tabletop.games.champions.parts.events import Act, DelayedEffect
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import DECK_KINDS, IDENTITIES
from tabletop.games.champions.rules import using
from tabletop.games.champions.rules.abilities import Effect, Label, Prospect
from tabletop.games.champions.rules.effects import NOTHING, WEIGHTS, Deed, Run
from tabletop.games.champions.rules.grammar import Amount, Condition, Kicker, Pick, Use, Whom, typical, value
from tabletop.games.champions.rules.questions import PHRASES
from tabletop.games.champions.terms import Does, Move

_JUDGED_AS_THEY_ARE = (
    Does.TAKE_DAMAGE,
    Does.PLACE_THREAT,
    Does.PAY,
    Does.REMOVE_ENCOUNTER,
    Does.CHANGE_FORM,
    Does.COLLECT,
)
"""Any other choice on an encounter card is a setback of some size."""


def deed(does: Does, whom: Whom | None = None, amount: Amount = 1, **details: Any) -> Callable[[Run], Deed]:
    """A decorator for an effect that no word says. `details` are fields of `Deed`."""
    return lambda run: Deed(does, run, whom, amount, **details)


def welcome(step: Deed) -> Deed:
    """Something that is only sometimes welcome always is, on this card."""
    return replace(step, does=Does.BENEFIT)


def riddance(step: Deed) -> Deed:
    """It takes an encounter card out of play, which is no loss."""
    return replace(step, does=Does.REMOVE_ENCOUNTER)


@dataclass(eq=False)
class Compound(Effect):
    """By default it is described by its first part that would do something."""

    effects: Sequence[Effect]

    def __post_init__(self) -> None:
        self.does, self.name = self.effects[0].does, self.effects[0].name

    @property
    def parts(self) -> Sequence[Effect]:
        return self.effects

    @property
    def weight(self) -> float:
        return sum(effect.weight for effect in self.effects)

    def prospect(self, use: Use) -> Prospect | Refusal:
        refusals = []
        for effect in self.effects:
            if isinstance(prospect := effect.prospect(use), Prospect):
                return prospect
            refusals.append(prospect)
        return refusals[0]


class _Steps(Compound):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._has_a_catch = self.effects[0].weight > 0 and any(one.does is Does.ENCOUNTER for one in self.effects)

    def prospect(self, use: Use) -> Prospect | Refusal:
        prospect = super().prospect(use)
        if self._has_a_catch and isinstance(prospect, Prospect):
            prospect.does = Does.SITUATIONAL
        return prospect

    async def resolve(self, use: Use) -> int:
        return sum([await effect.resolve(use) for effect in self.effects])


def steps(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else _Steps(effects)


def called(name: str, *effects: Effect) -> Effect:
    """For a choice that needs a label of its own: the message `champions.choice.<name>`."""
    effect = _Steps(effects)
    effect.name = name
    return effect


@dataclass(eq=False)
class _When(Compound):
    condition: Condition

    def _branch(self, use: Use) -> Effect | None:
        return self.effects[0] if self.condition.holds(use) else self.effects[1] if self.effects[1:] else None

    def prospect(self, use: Use) -> Prospect | Refusal:
        return NOTHING if (branch := self._branch(use)) is None else branch.prospect(use)

    async def resolve(self, use: Use) -> int:
        return 0 if (branch := self._branch(use)) is None else await branch.resolve(use)

    @property
    def weight(self) -> float:
        return super().weight / 2

    @property
    def is_one_step(self) -> bool:
        return all(effect.is_one_step for effect in self.effects)

    @property
    def kicker(self) -> Kicker | None:
        return self.condition.kicker or super().kicker


def when(condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> Effect:
    return _When([steps(*effects), *([] if otherwise is None else [otherwise])], condition)


def by_form(*, hero: Effect, alter_ego: Effect) -> Effect:
    return when(IN_HERO_FORM, hero, otherwise=alter_ego)


class _OrElse(Compound):
    async def resolve(self, use: Use) -> int:
        return await self.effects[0].resolve(use) or await self.effects[1].resolve(use)

    @property
    def weight(self) -> float:
        return self.effects[0].weight


def or_else(effect: Effect, *instead: Effect) -> Effect:
    """The rest, if the first did nothing."""
    return _OrElse([effect, steps(*instead)])


class _Then(Compound):
    def prospect(self, use: Use) -> Prospect | Refusal:
        return self.effects[0].prospect(use)

    async def resolve(self, use: Use) -> int:
        needed, done = self.effects[0].in_full(use), await self.effects[0].resolve(use)
        return done + (await self.effects[1].resolve(use) if done >= needed else 0)


def then(effect: Effect, *rest: Effect) -> Effect:
    """The rest, if the first was done in full (MC-36)."""
    return _Then([effect, steps(*rest)])


@dataclass(eq=False)
class _Repeat(Compound):
    times: Amount

    def prospect(self, use: Use) -> Prospect | Refusal:
        return self.effects[0].prospect(use) if value(self.times, use) else NOTHING

    async def resolve(self, use: Use) -> int:
        return sum([await self.effects[0].resolve(use) for _ in range(value(self.times, use))])

    @property
    def weight(self) -> float:
        return super().weight * typical(self.times)


def repeat(times: Amount, *effects: Effect) -> Effect:
    return _Repeat([steps(*effects)], times)


class _Separate(Compound):
    def prospect(self, use: Use) -> Prospect | Refusal:
        effect = self.effects[0]
        if using.stopping(use, effect.labels):
            return Prospect(self, effect.does, 0)
        return using.labelled_prospect(use, effect, effect.labels)

    async def resolve(self, use: Use) -> int:
        part = use.as_seat(use.seat)
        part.aim, use.aim = use.aim, None
        return await using.perform(part, self.effects[0], self.effects[0].labels)

    @property
    def labels(self) -> frozenset[Label]:
        return frozenset()


class _Series(_Steps):
    def prospect(self, use: Use) -> Prospect | Refusal:
        """With nothing to choose between, all of it falls on one card."""
        first = super().prospect(use)
        if isinstance(first, Refusal) or len(first.targets) != 1:
            return first
        prospects = (effect.prospect(use) for effect in self.effects)
        return replace(first, amount=sum(one.amount for one in prospects if isinstance(one, Prospect)))


def separately(*effects: Effect) -> Effect:
    """Each is an attack or a thwart of its own, which a status card stops without stopping the rest (MC-118)."""
    return _Series([_Separate([effect]) for effect in effects])


@dataclass(frozen=True, eq=False)
class Wrapping(Deed):
    """A deed that resolves other effects in its own way."""

    inner: tuple[Effect, ...] = ()

    @property
    def parts(self) -> Sequence[Effect]:
        return (*super().parts, *self.inner)

    @property
    def weight(self) -> float:
        own = WEIGHTS.get(self.does, 0.0) if self.does is not self.inner[0].does else 0.0
        return own + sum(effect.weight for effect in self.parts)


class _Choosing(Wrapping):
    @property
    def weight(self) -> float:
        return sum(effect.weight for effect in self.inner)


def choosing(whom: Pick, *effects: Effect) -> Effect:
    """Several effects on the one card that is `CHOSEN`, which may be any that one of them would change (MC-15)."""
    effect, main = steps(*effects), max(effects, key=lambda one: one.weight)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await effect.resolve(use)

    def fits(use: Use, card: Piece) -> Refusal | None:
        return prospect if isinstance(prospect := effect.prospect(replace(use, chosen=[card])), Refusal) else None

    amount = main.amount if isinstance(main, Deed) else 1
    return _Choosing(main.does, run, whom, amount, fits, name=main.name, inner=(effect,))


def gamble(first: Effect, *effects: Effect) -> Effect:
    """What the effects do depends on the cards that `first` turns up, so it is enough that it can be done."""
    effect = steps(first, *effects)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await effect.resolve(use)

    def check(use: Use) -> Refusal | None:
        return prospect if isinstance(prospect := first.prospect(use), Refusal) else None

    return Wrapping(Does.BENEFIT, run, check=check, inner=(effect,))


def for_player(whom: Whom, *effects: Effect) -> Deed:
    """The effects, with "you" meaning each of those players in turn."""
    effect = steps(*effects)

    async def run(use: Use, players: Sequence[Piece], amount: int) -> int:
        seats = [one.seat for one in players if one.seat is not None]
        return sum([await effect.resolve(use.as_seat(seat)) for seat in seats if not use.state.players[seat].out])

    if isinstance(whom, Pick) and isinstance(effect, Deed) and effect.does is Does.DAMAGE:  # It is not the player's.
        return _Choosing(Does.DAMAGE_EACH, run, whom, effect.amount, name=effect.name, inner=(effect,))
    return Wrapping(effect.does, run, whom, name=effect.name, inner=(effect,))


def each_player(*effects: Effect) -> Effect:
    return for_player(PLAYER, *effects)


def delayed(use: Use, effect: Effect) -> DelayedEffect:
    """The effect answers the act's end, and is still put down to this card."""
    cause = use.state.trace.cause

    async def run(act: Act) -> None:
        with use.state.because(cause):
            await effect.resolve(Use(use.state, use.this, use.face, use.seat, act, use.play))

    return run


def afterwards(*effects: Effect) -> Effect:
    """They wait until the attack, thwart or scheme ends."""
    effect = steps(*effects)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        if use.act is not None:
            use.act.delayed.append(delayed(use, effect))
        return use.act is not None

    return Wrapping(effect.does, run, name=effect.name, inner=(effect,))


@deed(Does.SETBACK, amount=0, name="nothing")
async def DO_NOTHING(use: Use, _: Sequence[Piece], amount: int) -> int:
    return 0


class _Choose(Compound):
    @property
    def weight(self) -> float:
        return max(effect.weight for effect in self.effects)

    def prospect(self, use: Use) -> Prospect | Refusal:
        prospect = super().prospect(use)
        return prospect if isinstance(prospect, Refusal) else Prospect(self, prospect.does, prospect.amount)

    def _open(self, use: Use) -> dict[str, tuple[Effect, Prospect]]:
        """If none can be done, the player does as much of one as they can (MC-42)."""
        judged = [(effect, effect.prospect(use)) for effect in self.effects]
        if not any(isinstance(prospect, Prospect) for _, prospect in judged):
            partly = [effect.as_far_as_possible(use) for effect in self.effects if isinstance(effect, Spending)]
            judged = [(effect, effect.prospect(use)) for effect in partly]
        return {effect.name: (effect, prospect) for effect, prospect in judged if isinstance(prospect, Prospect)}

    async def resolve(self, use: Use) -> int:
        return (await self.take(use, "choice"))[1]

    async def take(self, use: Use, asks: str) -> tuple[Effect | None, int]:
        """The one that is chosen, and how much it did."""
        state = use.state
        if state.players[use.seat].out or not (choices := self._open(use)):
            return None, 0
        before, state.underway.showing = state.underway.showing, use.this.id
        prompt = text(f"champions.ask.{asks}", card=use.printed.title)
        options = [_move(use, effect, prospect) for effect, prospect in choices.values()]
        why_not = about_cards(PHRASES.refusing_all("buttons", "MC-42"))
        chosen, _ = choices[(await unless_forced(Decision(use.seat, "choice", prompt, options, "MC-42", why_not))).id]
        use.may_back_out = isinstance(chosen, Spending) and len(choices) > 1
        state.underway.showing = use.this.id if isinstance(chosen, Spending) else before
        done = await chosen.resolve(use)
        state.underway.showing, use.may_back_out = before, False
        return chosen, done


async def resolve_in_any_order(use: Use, effects: Sequence[Effect]) -> int:
    """All of them that can be done, in the order that the player picks."""
    left, total = list(effects), 0
    while left:
        chosen, done = await _Choose(left).take(use, "next-effect")
        if chosen is None:
            break
        left.remove(chosen)
        total += done
    return total


def _move(use: Use, effect: Effect, prospect: Prospect) -> Move:
    card = use.state.name(prospect.targets[0]) if prospect.targets else use.you.name
    owed = effect.price.words if isinstance(effect, Spending) else []
    those = [one.name for one in use.cards]
    label = text(f"champions.choice.{effect.name}", n=prospect.amount, card=card, icons=owed, those=those)
    is_players = use.printed.kind in DECK_KINDS | IDENTITIES
    if is_players or (prospect.does in _JUDGED_AS_THEY_ARE and not effect.parts[1:]):
        targets = prospect.targets if is_players or prospect.does is Does.PLACE_THREAT else ()
        return Move(effect.name, label, does=prospect.does, amount=prospect.amount, targets=targets)
    size = effect.weight if effect.parts[1:] else WEIGHTS.get(prospect.does, 1.0) * prospect.amount
    return Move(effect.name, label, does=Does.SETBACK, amount=round(abs(size)))


def choose(*choices: Effect) -> Effect:
    """With only one open, nobody is asked."""
    names = [choice.name for choice in choices]
    assert all(names) and len(set(names)) == len(names), f"give each choice a name of its own, with called(): {names}"
    return _Choose(choices)
