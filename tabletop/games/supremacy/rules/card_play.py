"""SU-32, SU-33: playing a card from the hand, and paying for one that lies face up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from tabletop.engine.asking import pick_several
from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, NEEDS_HAND, Decision, Option, Pacing, Refusal, Role
from tabletop.engine.events import Cause, Movement, Subject, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.board.places import ARMY_SUBJECTS, DISCARDS, HANDS
from tabletop.games.supremacy.cards.deck import (
    CARDS,
    FACE_UP,
    LASTING,
    card_name,
    card_timing,
    cost_of,
    face_up_key,
    in_force,
)
from tabletop.games.supremacy.rules.questions import PHRASES, card_of, refuse
from tabletop.games.supremacy.state import Match, Side

STOPS = {"tackle": True, "failure": True, "ruck": True, "scrum": True, "oppo": True}
"""The kinds of question about a card that a player can have the table pass."""


@cache
def _not_now(key: str) -> Refusal:
    """Cached, because most cards are refused in most questions."""
    return refuse("not-now", "SU-34", card=card_name(key), timing=card_timing(key))


@dataclass
class Offer:
    """The cards that one army may play now: those with one of the `timings`, and no `objection` to their key."""

    state: Match
    army: int
    timings: Sequence[Timing]
    objection: Callable[[str], Refusal | None] = lambda _: None

    def options(self) -> list[Option]:
        held = [(key, id) for key, id in self._hand() if self._cannot_play(key) is None]
        options = [Option(f"play:{key}.{id}", card_name(key), id, secret=True) for key, id in held]
        for key, subject in FACE_UP.items():
            if self._cannot_play(key) is None:
                label = text("supremacy.do.use", card=card_name(key), n=cost_of(key, self._side.used))
                options.append(Option(f"use:{key}", label, subject))
        return options

    def why_not(self, subject: Subject) -> Refusal | None:
        key = next((key for key, id in self._hand() if id == subject), face_up_key(subject))
        return None if key is None else self._cannot_play(key)

    async def ask(
        self, kind: str, prompt: Text, rule: str, otherwise: Option, *, ruck_follows: bool = False
    ) -> Option | None:
        """A card, or None for the other option. Whether the army is asked depends only on the size of its hand."""
        empty_handed = not self._side.hand
        if kind in STOPS:
            pacing = (self.with_ruck_cards(otherwise) if ruck_follows else ALWAYS_ASKED)._replace(
                stop=kind, idle=empty_handed
            )
        else:
            pacing = FOREGONE if empty_handed else NEEDS_HAND
        chosen = await Decision(
            self.army, kind, prompt, [otherwise, *self.options()], rule, self.why_not, pacing=pacing
        )
        return None if chosen is otherwise else chosen

    def with_ruck_cards(self, passing: Option) -> Pacing:
        """For the army's last question before a Custodio, which then answers the Custodio's question too."""

        def cards() -> list[Option]:
            return [
                replace(card, label=text("supremacy.do.and-then", first=passing.label, card=card.label))
                for card in Offer(self.state, self.army, [Timing.RUCK]).options()
            ]

        return Pacing(ahead=cards, settles="ruck")

    async def spend(self, option: Option, *targets: Subject, lands_on: Subject = DISCARDS) -> None:
        """Discard the card or, for a face-up one, what it costs. It completes the move, so choose targets first."""
        state, key, who = self.state, card_of(option), player(self.army)
        paid = [pick.card for pick in await self._choose_payment(key)] if key in FACE_UP else [option.card]
        names = [card_name(state.cards[id].face) for id in paid]
        if key in FACE_UP:
            self._side.used.append(key)
            told = text("supremacy.log.use", player=who, card=card_name(key), cards=names)
        else:
            told = text("supremacy.log.play", player=who, card=card_name(key))
        for id in paid:
            self._side.hand.remove(id)
            state.discards.append(id)
            state.show(id)
        flights = (
            Movement(Way.MOVES, id, name, self.army, HANDS[self.army], lands_on)
            for id, name in zip(paid, names, strict=True)
        )
        state.announce(Cause(card_name(key), self.army, option.about, key), told, *targets, changes=tuple(flights))

    async def put_in_force(self, option: Option) -> None:
        key = card_of(option)
        target = ARMY_SUBJECTS[1 - self.army if key in LASTING else self.army]
        await self.spend(option, target, lands_on=in_force(self.army, key))
        self.state.position.effects += ((self.army, key),)

    @property
    def _side(self) -> Side:
        return self.state.sides[self.army]

    def _hand(self) -> list[tuple[str, int]]:
        return sorted((self.state.cards[id].face, id) for id in self._side.hand)

    def _cannot_play(self, key: str) -> Refusal | None:
        if CARDS[key].when not in self.timings:
            return _not_now(key)
        if key in FACE_UP and (cost := cost_of(key, self._side.used)) > len(self._side.hand):
            return refuse("cannot-pay", "SU-33", card=card_name(key), n=cost)
        if (self.army, key) in self.state.position.effects:
            return refuse("in-force", "SU-34", card=card_name(key))
        return self.objection(key)

    async def _choose_payment(self, key: str) -> list[Option]:
        """A single card is paid at once, and several are ticked and then confirmed."""
        cost = cost_of(key, self._side.used)
        prompt, role = text("supremacy.ask.pay", card=card_name(key), n=cost), Role.PICK if cost > 1 else Role.ACT
        cards = [PHRASES.card_option("pay", id, face, card_name(face), role, secret=True) for face, id in self._hand()]
        ask = partial(Decision, self.army, "pay", prompt, rule="SU-33", follows=True, secret=True)
        if cost == 1:
            all_alike = len({face for face, _ in self._hand()}) == 1
            return [await ask(cards, pacing=FOREGONE if all_alike else ALWAYS_ASKED)]
        return await pick_several(cards, lambda left, _: ask(left), partial(PHRASES.done, "pay"), least=cost, most=cost)
