"""`card(code, name, *parts)`, and the parts that are abilities or say how a card is played."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tabletop.engine.decision import Refusal
from tabletop.engine.text import Text, text
from tabletop.games.champions.cards.vocabulary.conditions import IN_HERO_FORM, none_played
from tabletop.games.champions.cards.vocabulary.flow import DO_NOTHING, called, choose, deed, steps, when
from tabletop.games.champions.cards.vocabulary.moments import Moment
from tabletop.games.champions.cards.vocabulary.player_cards import print_test
from tabletop.games.champions.cards.vocabulary.selectors import ALTER_EGO, ANY_CARD, PLAYER, THIS, VILLAIN, named
from tabletop.games.champions.cards.vocabulary.tokens import change_form
from tabletop.games.champions.parts.pieces import Piece, lasting_key
from tabletop.games.champions.printed import KINDS, PRINTED, Kind
from tabletop.games.champions.rules import damage, layer, piles, statuses
from tabletop.games.champions.rules.abilities import (
    ACTING,
    BEHAVIOURS,
    FREE,
    SHARED,
    SPENT_IN,
    WITH_THE_TOKEN,
    Ability,
    Constant,
    Cost,
    Effect,
    Label,
    Overpayment,
    ResourceAbility,
)
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Condition, Selector, Use
from tabletop.games.champions.rules.prices import REBATE
from tabletop.games.champions.rules.questions import PHRASES
from tabletop.games.champions.rules.scenario import SCENARIOS, Scenario
from tabletop.games.champions.rules.using import CardAbility
from tabletop.games.champions.terms import Does


@dataclass(frozen=True)
class Part:
    """One line of a card's text."""

    install: Callable[[str], object]
    """Given a face, or the key of a lasting effect, it fills in the tables of the rules."""
    effects: Sequence[Effect] = ()
    ability: Ability | None = None
    constants: Sequence[Constant] = ()
    weight: float = 0.0
    """Its worth, if it has no effects to judge it by."""
    words: Sequence[Text] = ()
    """What the log says when it is given for a time."""


@dataclass(eq=False)
class Gift:
    """Abilities that a card gives for a time. Saves know it by its source and its number, so their order is fixed."""

    parts: Sequence[Part]
    source: str = ""
    number: int = 0


@dataclass(frozen=True, eq=False)
class Giving(Deed):
    gift: Gift = field(kw_only=True)


DECLARED: dict[str, Sequence[Part]] = {}


def gifts_of(parts: Sequence[Part]) -> Iterator[Gift]:
    for step in (step for part in parts for effect in part.effects for step in effect.walk()):
        if isinstance(step, Giving):
            yield step.gift
            yield from gifts_of(step.gift.parts)


def card(codes: str, name: str, *parts: Part) -> None:
    """`codes` are one or more, with spaces between. A reprint needs no declaration, unless it differs."""
    for code in codes.split():
        assert PRINTED[code].name.en == name, f"{code} is {PRINTED[code].name.en}, not {name}"
        assert code not in DECLARED, f"{code} is declared twice"
        DECLARED[code] = parts
    for number, gift in enumerate(gifts_of(parts)):
        if not gift.source:
            gift.source, gift.number = codes.split()[0], number
            for part in gift.parts:
                part.install(lasting_key(gift.source, number))


def scenario(rules: Scenario) -> None:
    """For a scenario that is not the usual `Staged` one."""
    SCENARIOS[rules.key] = rules


def _facts(effects: Sequence[Effect] = (), weight: float = 0.0, **facts: Any) -> Part:
    def install(face: str) -> None:
        for name, fact in facts.items():
            setattr(BEHAVIOURS[face], name, fact)

    return Part(install, effects, weight=weight)


def _ability(effects: Sequence[Effect], label: Label | Collection[Label] | None, **details: Any) -> CardAbility:
    effect = steps(*effects)
    labels = effect.labels if label is None else frozenset([label] if isinstance(label, Label) else label)
    return CardAbility(effect=effect, labels=labels, **details)


def _of_ability(ability: Ability, install: Callable[[str], object]) -> Part:
    return Part(install, [*ability.cost.deeds, *ability.cost.feats, ability.effect], ability)


@dataclass(frozen=True)
class _Actions:
    form: Kind | None

    def __call__(
        self,
        *effects: Effect,
        cost: Cost = FREE,
        when: Condition | None = None,
        label: Label | Collection[Label] | None = None,
        name: str | None = None,
    ) -> Part:
        """An ability takes the label of its first `attack` or `thwart`. An identity's needs a `name`."""
        ability = _ability(effects, label, form=self.form, cost=cost, when=when, name=name)

        def install(face: str) -> None:
            BEHAVIOURS[face].actions.append(ability)
            for form in ACTING if self.form is None else [self.form]:
                ACTING[form].add(face)

        return _of_ability(ability, install)


action, hero_action, alter_ego_action = _Actions(None), _Actions(Kind.HERO), _Actions(Kind.ALTER_EGO)


@dataclass(frozen=True)
class _Answers:
    form: Kind | None = None
    forced: bool = False

    def __call__(
        self,
        moment: Moment,
        *effects: Effect,
        cost: Cost = FREE,
        when: Condition | None = None,
        label: Label | Collection[Label] | None = None,
        name: str | None = None,
    ) -> Part:
        """The moment says whether it interrupts or responds. An event card answers from a hand."""
        condition = moment.narrowed(when).condition
        ability = _ability(effects, label, form=self.form, cost=cost, when=condition, forced=self.forced, name=name)

        def install(key: str) -> None:
            for trigger in moment.triggers:
                table = trigger.in_hand if KINDS.get(key) is Kind.EVENT else trigger.in_play
                table.enter(key, ability)

        return _of_ability(ability, install)


interrupt = response = _Answers()
hero_interrupt = hero_response = _Answers(Kind.HERO)
forced = _Answers(forced=True)


def first_players(part: Part) -> Part:
    """The ability is the first player's alone (MC-139)."""
    assert part.ability is not None
    part.ability.for_first_player = True
    return part


def one_copy(part: Part) -> Part:
    """However many copies of the card are in play, the ability answers each event once."""
    assert part.ability is not None
    part.ability.one_copy = True
    return part


def in_any_order(part: Part) -> Part:
    """For a forced ability that does the same before or after any other, so that nobody need be asked (MC-31)."""
    assert part.ability is not None
    part.ability.in_any_order = True
    return part


def revealed(*effects: Effect) -> Part:
    return _facts([effect := steps(*effects)], revealed=effect)


def boost(*effects: Effect) -> Part:
    return _facts([effect := steps(*effects)], boost=effect)


def special(*effects: Effect) -> Part:
    return _facts([effect := steps(*effects)], special=effect)


def resource(
    icons: str | Callable[[Use], str],
    cost: Cost,
    *,
    form: Kind | None = None,
    only_for: Selector | None = None,
    name: str | None = None,
    spared: Condition | None = None,
) -> Part:
    """An identity's may cost `doing` something, and then needs a `name`."""
    generate = (lambda use: icons) if isinstance(icons, str) else icons
    narrowed = None if only_for is None else print_test(only_for)
    return _facts(cost.deeds, resource_ability=ResourceAbility(generate, form, cost, narrowed, name, spared))


def rebate(amount: int, cost: Cost, name: str) -> Part:
    """A card that you play from your hand costs that much less. It is offered among the ways to pay for it."""
    return resource(REBATE * amount, cost, only_for=ANY_CARD, name=name)


def doubles_for(cards: Selector) -> Part:
    return _facts(doubles_for=print_test(cards))


def counts_overpayment(most: int, icon: str = "") -> Part:
    """It enters play with a counter for each such resource that is paid beyond its cost (MC-134)."""
    return _facts(overpayment=Overpayment(most, icon))


def paid_in(icon: str) -> Part:
    """No other resource can be spent on it."""
    return _facts(paid_in=icon)


def spent_in(form: Kind) -> Part:
    """It can be spent only in that form."""
    return Part(lambda face: SPENT_IN.setdefault(face, form))


def attach_to(host: Selector, otherwise: Effect | None = None) -> Part:
    return _facts([] if otherwise is None else [otherwise], host=host, unattached=otherwise)


def ousts(cards: Selector) -> Part:
    """They are discarded as this minion is about to enter play."""
    return _facts(ousts=cards)


def only_if(condition: Condition) -> Part:
    """It is checked when the card is played, and not afterwards (MC-135)."""
    return Part(lambda face: BEHAVIOURS[face].requires.append(condition))


def needs_trait(name: str) -> Part:
    """Your identity does, to play it."""
    refusal = PHRASES.refusal("needs-trait", "MC-135", trait=text(f"champions.trait.{name}"))
    return only_if(Condition(lambda use: layer.has_trait(use.state, use.you, name), refusal))


def _max_one_a(face: str, *, phase: bool) -> None:
    only_if(none_played(named(PRINTED[face].name.en), by_anyone=True, this_phase=phase)).install(face)


FOR_ANY_PLAYER, ON_THE_VILLAIN, MAX_ONE = attach_to(PLAYER), attach_to(VILLAIN), _facts(max_one=True)
ANYONE_MAY_USE, GOES_WITH_THE_TOKEN = Part(SHARED.add), Part(WITH_THE_TOKEN.add)
DEFEATED_FOR_GOOD = _facts(defeated_for_good=True)
MAX_ONE_A_ROUND = Part(lambda face: _max_one_a(face, phase=False))
MAX_ONE_A_PHASE = Part(lambda face: _max_one_a(face, phase=True))


@deed(Does.REMOVE_ENCOUNTER, THIS)
async def BE_RID_OF_IT(use: Use, _: Sequence[Piece], amount: int) -> int:
    """An encounter card discards itself."""
    return await damage.discard_from_play(use.state, use.this)


def removable(cost: Cost) -> Part:
    """An encounter card that a hero can pay to discard."""
    return hero_action(BE_RID_OF_IT, cost=cost)


def _needs_a_ready_alter_ego(use: Use) -> Refusal | None:
    return None if use.you.kind is Kind.ALTER_EGO and not use.you.exhausted else NOTHING


@deed(Does.REMOVE_ENCOUNTER, amount=0, name="settle", check=_needs_a_ready_alter_ego)
async def _SETTLE(use: Use, _: Sequence[Piece], amount: int) -> int:
    statuses.exhaust(use.state, [use.you])
    piles.remove_from_game(use.state, use.this.id)
    return 1


def obligation(otherwise: Effect, settle: Effect = _SETTLE) -> Part:
    """The usual one, which its alter-ego can exhaust to remove from the game. `otherwise` is the other choice."""
    may_flip = choose(change_form(ALTER_EGO, Does.CHANGE_FORM), called("stay", DO_NOTHING))
    return revealed(when(IN_HERO_FORM, may_flip), choose(settle, otherwise))
