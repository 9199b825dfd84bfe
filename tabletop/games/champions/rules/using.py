"""Using an ability, on a card in play or an event in hand: whether it can be, and how (MC-15, MC-34, MC-35)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from tabletop.engine.decision import Refusal
from tabletop.engine.events import Cause
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.events import Activation, GameEvent, Play
from tabletop.games.champions.printed import IDENTITIES, PRINTED, Kind, Stat
from tabletop.games.champions.rules import causes, costs, paying, piles, powers, statuses, threat, timing, triggers
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS, FREE, Ability, Cost, Effect, Label, Prospect
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.prices import Fund
from tabletop.games.champions.rules.questions import priced_move, refuse
from tabletop.games.champions.terms import Ban, Does, Move, Status

_STOPPED_BY = {Label.ATTACK: Status.STUNNED, Label.THWART: Status.CONFUSED}
_BANNED_BY = {Label.ATTACK: Ban.ATTACK, Label.THWART: Ban.THWART}
_ALTER_EGO, _EVENT, _BANNED_AS_ALTER_EGO = Kind.ALTER_EGO, Kind.EVENT, BANS[Ban.USE_AS_ALTER_EGO]
_WITH_KICKER = Cost(with_kicker=True)


def stopping(use: Use, labels: Collection[Label]) -> list[Status]:
    """The status cards that will replace the ability, which then needs no target (MC-25, MC-119)."""
    held = use.you.statuses if labels else ()
    return [status for label, status in _STOPPED_BY.items() if status in held and label in labels] if held else []


def labelled_prospect(use: Use, effect: Effect, labels: Collection[Label]) -> Prospect | Refusal:
    for label in labels:
        if label not in _BANNED_BY:
            if (attack := _attack_answered(use)) is not None and attack.defended and attack.seat != use.seat:
                return refuse("defended", "MC-34")
        elif refusal := statuses.ban_objection(use.state, use.you, _BANNED_BY[label]):
            return refusal
    prospect = effect.prospect(use)
    if isinstance(prospect, Refusal) and stopping(use, labels):
        return Prospect(effect, effect.does, 0)
    return prospect


@cache
def _label(name: str, face: str) -> Text:
    return text(f"champions.ability.{name}", card=PRINTED[face].title)


@dataclass(slots=True, eq=False, kw_only=True)
class CardAbility(Ability):
    takes_resources: bool = field(init=False)
    """Besides any that its card costs to play."""
    has_a_catch: bool = field(init=False)
    """Its cost does some harm."""
    takes_judgement: bool = field(init=False)
    """Its cost asks more than which resources to spend."""

    def __post_init__(self) -> None:
        cost = self.cost
        self.takes_resources = bool(cost.spend or cost.spend_any or cost.price_of)
        self.has_a_catch = any(feat.weight < 0 and feat.does is not Does.ENCOUNTER for feat in cost.feats)
        self.takes_judgement = bool(cost.any_number or cost.price_of or cost.most_x)

    def prospect(self, use: Use, funds: Sequence[Fund] | None = None) -> Prospect | Refusal:
        state, form = use.state, self.form
        if form is not None and (refusal := paying.form_objection(state, use.seat, form)):
            return refusal
        if self.for_first_player and use.seat != state.first:
            return refuse("first-player", "MC-139")
        may_be_banned = form is _ALTER_EGO and _BANNED_AS_ALTER_EGO in state.at_work
        if may_be_banned and (refusal := statuses.ban_objection(state, use.this, Ban.USE_AS_ALTER_EGO)):
            return refusal
        if self.when is not None and not self.when.holds(use):
            return self.when.refusal or NOTHING
        if self.forced:
            return Prospect(self.effect, self.effect.does, 0)
        is_played = use.this.kind is _EVENT
        if is_played and (refusal := costs.play_objection(use)):
            return refusal
        if self.cost is not FREE and (refusal := costs.objection(use, self.cost)):
            return refusal
        prospect = labelled_prospect(use, self.effect, self.labels) if self.labels else self.effect.prospect(use)
        if isinstance(prospect, Refusal):
            return (is_played and self._kicker_prospect(use, funds)) or prospect
        if is_played or self.takes_resources:
            return costs.price_objection(use, self.cost, funds) or prospect
        return prospect

    def _kicker_prospect(self, use: Use, funds: Sequence[Fund] | None) -> Prospect | None:
        """An event may be played for what its kicker adds and no more (MC-15). An attack still needs its target."""
        if (kicker := BEHAVIOURS[use.face].kicker) is None or Label.ATTACK in self.labels or self.cost is not FREE:
            return None
        size = costs.price_of(use, FREE).size
        play = Play(target=use.this, actor=use.you, amount=size, seat=use.seat, paid=kicker.icon * size)
        prospect = self.effect.prospect(replace(use, play=play))
        if isinstance(prospect, Refusal) or costs.price_objection(use, _WITH_KICKER, funds):
            return None
        return replace(prospect, does=Does.SITUATIONAL, needs_kicker=True)

    def move(self, use: Use, prospect: Prospect, funds: Sequence[Fund] | None = None) -> Move:
        price = costs.price_of(use, cost := _WITH_KICKER if prospect.needs_kicker else self.cost)
        funds = funds or (paying.available_funds(use.state, use.seat) if price.size else ())
        does = Does.SITUATIONAL if self.has_a_catch else prospect.does
        option = priced_move("play" if use.this.kind is _EVENT else "use", use.this, does, price, funds)
        option.amount, option.targets, option.has_x = prospect.amount, prospect.targets, cost.any_number
        option.is_plain = not (self.takes_judgement or (self.labels and stopping(use, self.labels)))
        if cost.price_of is not None and (bought := costs.card_bought(use, cost)) is not None:
            option.buys = bought.id
        if cost.discards is not None:
            option.discards_one = cost.discards.is_single and not price.size
            option.is_plain &= option.discards_one
        if self.name is not None:
            option.label = _label(self.name, use.face)
        return option

    async def carry_out(self, use: Use, prospect: Prospect) -> None:
        if self.forced:
            await self._take_effect(use)
        else:
            with use.state.because(None):  # Until it is announced, its questions are the player's own.
                await self._use_by_choice(use, prospect)

    async def _take_effect(self, use: Use) -> None:
        """It goes on with its card's play, if that is under way. A keyword is a cause of its own."""
        state, card, cause = use.state, use.printed, use.state.trace.cause
        if self.name is not None:
            cause = causes.of_keyword(self.name, use.this)
        elif cause is None or cause.subject != use.this.id:
            cause = causes.of_card(card.key, use.this.id, use.seat, Doing.ABILITY)
        with state.because(cause):
            keyword = [cause.name] if self.name else []
            line = text(f"champions.log.{'keyword' if keyword else 'forced'}", card=card.title, keyword=keyword)
            if card.kind in IDENTITIES and self.name not in (None, Stat.RETALIATE):
                line = text("champions.log.uses-own", card=card.title, ability=text(f"champions.own.{self.name}"))
            state.tell(line, use.this.id)
            await perform(use, self.effect, self.labels)

    async def _use_by_choice(self, use: Use, prospect: Prospect) -> None:
        """The target, the discards and the payment are chosen first, and can be backed out of."""
        state, is_played = use.state, use.this.kind is _EVENT
        target = await self._aim(use, prospect) if prospect.targets else None
        payment = await costs.choose(use, _WITH_KICKER if prospect.needs_kicker else self.cost)
        if is_played:
            costs.begin_playing(state, use.this, target)
        else:
            self._announce(use, target)
        is_paid = await costs.pay(use, self.cost, payment)
        if state.underway.collected:
            await timing.answer_collecting(state)
        play = use.play
        assert play is not None
        if is_played:
            await timing.open_window(state, triggers.PLAYING, play)
        if is_paid and not play.cancelled:
            is_stopped = bool(stopping(use, self.labels))
            await perform(use, self.effect, self.labels)
            if not is_stopped:  # An ability that a status card replaces is not resolved (MC-25).
                await timing.open_window(state, triggers.RESOLVED, GameEvent(use.this, use.you, 0, use.seat))
        if is_played:
            play.cancelled = False  # A cancelled card was still played (MC-40).
            await timing.open_window(state, triggers.PLAYED, play)
        for id in (payment.bought, use.this.id if is_played else None):
            if id is not None and id in state.resolving:
                piles.discard(state, id)

    async def _aim(self, use: Use, prospect: Prospect) -> int | None:
        """The card that it is mainly aimed at, if there is one."""
        if stopping(use, self.labels):
            return None
        if not (prospect.asks and isinstance(step := prospect.step, Deed)):
            return prospect.targets[0]
        use.may_back_out = True
        use.chosen = await step.choose(use) if prospect.targets[1:] else [use.state.card(prospect.targets[0])]
        use.aim, use.may_back_out = (step, use.chosen[0]), False
        return use.chosen[0].id

    def _announce(self, use: Use, target: int | None) -> None:
        """A player goes by their hero's name, so an identity's ability is told by its own."""
        card, targets = use.printed, () if target is None else (target,)
        if card.kind in IDENTITIES:
            cause = Cause(text(f"champions.own.{self.name}"), use.seat, use.this.id, card.key, Doing.ABILITY)
            line = text("champions.log.uses-own", card=card.title, ability=cause.name)
        else:
            cause = causes.of_use(card.key, use.this.id, use.seat, Doing.ABILITY)
            line = text("champions.log.uses", player=player(use.seat), card=card.title)
        use.state.announce(cause, line, use.this.id, *targets)


async def perform(use: Use, effect: Effect, labels: Collection[Label]) -> int:
    """Resolve a whole ability. Its attacks and thwarts are over, and are answered, when all of it is (MC-118)."""
    state = use.state
    if stopped := stopping(use, labels):
        for status in stopped:
            statuses.spend_status(state, use.you, status)
        return 0
    if Label.DEFENSE in labels and (attack := _attack_answered(use)) and not attack.defended:
        attack.defended, attack.seat, attack.target = True, use.seat, use.you
        await timing.open_window(state, triggers.DEFENDING, attack)
    done = await effect.resolve(use)
    await threat.settle(state)
    for act in use.acts:
        if not isinstance(act, Activation):
            await powers.finish(state, act)
    return done


def _attack_answered(use: Use) -> Activation | None:
    """The attack that a (defense) ability defends: the one that it answers, or else one on its own hero (MC-34)."""
    answered = use.event if isinstance(use.event, Activation) else use.event.during
    attacks = [attack for attack in use.state.underway.activations if attack.is_attack and not attack.done]
    candidates = [attack for attack in attacks if attack is answered] or [
        attack for attack in attacks if attack.first_seat == use.seat
    ]
    return (candidates or attacks)[-1] if attacks else None
