"""Orders as a table offers them: each is looked over, and perhaps changed, before any of its moves is made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tabletop.engine.decision import Decision, Option, Refusal, Shorthand
from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, text
from tabletop.games.supremacy.board.army import BY_SUBJECT, NAMES, SUBJECTS, Soldier, number_of
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, Hex, id_of, name_of
from tabletop.games.supremacy.board.position import PositionView
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality, moving
from tabletop.games.supremacy.rules.questions import refuse
from tabletop.games.supremacy.view.orders import Order, Run, carried_out, free_soldiers, plans
from tabletop.games.supremacy.view.views import MatchView

GIVE, GIVE_AND_END, MORE, FEWER, LEAVE_OUT = "give", "give-and-end", "one-more", "one-fewer", "leave-out"
PAGE = "orders"


@dataclass(frozen=True)
class Briefing:
    """An order as it stands. `view` is the match before any of it is carried out."""

    view: MatchView
    order: Order
    runs: tuple[Run, ...]

    @property
    def after(self) -> PositionView:
        return carried_out(self.view.position, self.runs)

    def destination_of(self, soldier: Soldier) -> Hex | None:
        """Where it is sent or, if it were one more, where it would be."""
        return dict([*plans(self.view.position, self.view.active)[self.order].runs, *self.runs]).get(soldier)

    def sheet(self) -> Sheet:
        return Sheet(text(f"supremacy.order.{self.order}"), [text(f"supremacy.order-help.{self.order}")], PAGE)

    def opening(self) -> "Briefed":
        return self._option(f"{self.order}-order", text(f"supremacy.order.{self.order}"))

    def _option(self, id: str, label: Text, about: Subject | None = None) -> "Briefed":
        """One that leads to looking this briefing over."""
        ids = ((f"move:{number_of(soldier)}", f"to:{id_of(to)}") for soldier, to in reversed(self.runs))
        steps = [id for pair in ids for id in pair]
        return Briefed(id, label, about, steps=steps, unbroken=True, review=self._question, briefing=self)

    def _question(self) -> Decision:
        position, army, sent = self.view.position, self.view.active, dict(self.runs)
        options = [*self._ways_to_give()]
        spare = [run for run in plans(position, army)[self.order].runs if run.soldier not in sent]
        if spare and self._has_room:
            options.append(replace(self, runs=(*self.runs, spare[0]))._option(MORE, text("supremacy.do.one-more")))
        if self.runs[1:]:
            options.append(replace(self, runs=self.runs[:-1])._option(FEWER, text("supremacy.do.one-fewer")))
        options += (self._pick(own) for own in free_soldiers(position, army) if own in sent or self._has_room)
        prompt = text("supremacy.ask.order", order=text(f"supremacy.order.{self.order}"))
        return Decision(army, "order", prompt, options, PAGE, self._why_not, follows=True, draft=(self.opening(),))

    @property
    def _has_room(self) -> bool:
        return len(self.runs) < self.view.position.activations

    def _ways_to_give(self) -> Iterator[Option]:
        """It can end the turn too, unless that would waste an activation, the ball, or a card for the Custodio."""
        if not self.runs:
            return
        yield (give := replace(self._option(GIVE, text("supremacy.do.give")), review=None))
        army, after = self.view.active, self.after
        holds_a_card = any(CARDS[card.face].when is Timing.RUCK for card in self.view.sides[army].hand)
        contests = (
            after.attacker != army and not after.secured and (after.ruck or bool(after.standing(army, after.ball)))
        )
        if not (after.activations or legality.takers(after, army) or (holds_a_card and contests)):
            label = text("supremacy.do.give-and-end")
            yield replace(give, id=GIVE_AND_END, label=label, steps=[*give.steps, "end-turn"])

    def _pick(self, soldier: Soldier) -> "Briefed":
        verb = "change" if soldier in dict(self.runs) else "add"
        label = text(f"supremacy.do.{verb}", soldier=NAMES[soldier])
        pick = self._without(soldier)._option(f"{verb}:{number_of(soldier)}", label, SUBJECTS[soldier])
        return replace(pick, review=partial(self._where_to, soldier))

    def _without(self, soldier: Soldier) -> "Briefing":
        return replace(self, runs=tuple(run for run in self.runs if run.soldier != soldier))

    def _where_to(self, soldier: Soldier) -> Decision:
        """It is asked as any run is."""
        position, army, sent = self.view.position, self.view.active, dict(self.runs)
        paths, options = moving.routes_of(position, soldier), list[Option]()
        if soldier in sent:
            options.append(self._without(soldier)._option(LEAVE_OUT, text("supremacy.do.leave-out")))
        for hex in sorted(paths, reverse=army == 0):
            changed = replace(self, runs=tuple(map(Run._make, (sent | {soldier: hex}).items())))
            options.append(changed._option(f"to:{id_of(hex)}", text("supremacy.do.to", hex=name_of(hex)), id_of(hex)))

        def why_not(subject: Subject) -> Refusal | None:
            hex = HEX_BY_ID.get(str(subject))
            return None if hex is None else moving.cannot_run_to(position, soldier, paths, hex)

        prompt = text("supremacy.ask.run", number=number_of(soldier), n=position.move_left(soldier))
        draft = (self.opening(), self._pick(soldier))
        return Decision(army, "run", prompt, options, PAGE, why_not, follows=True, draft=draft)

    def _why_not(self, subject: Subject) -> Refusal | None:
        position, army = self.view.position, self.view.active
        if (soldier := BY_SUBJECT.get(subject)) is None or soldier in dict(self.runs):
            return None
        if soldier == position.carrier_of(army):
            return refuse("carrier-in-order", PAGE)
        return legality.cannot_activate(position, army, soldier) or legality.cannot_activate(self.after, army, soldier)


@dataclass(slots=True, kw_only=True)
class Briefed(Shorthand):
    briefing: Briefing


def orders(view: MatchView) -> Sequence[Briefed]:
    offered = plans(view.position, view.active).items()
    return [Briefing(view, order, tuple(plan.runs[: plan.wanted])).opening() for order, plan in offered]


def under_review(decision: Decision | None) -> Briefing | None:
    """The order that is being looked over, without the run that is being chosen afresh."""
    last = decision.draft[-1] if decision is not None and decision.draft else None
    return last.briefing if isinstance(last, Briefed) else None
