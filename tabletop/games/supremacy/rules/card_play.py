"""SU-32, SU-33: playing a card from the hand, and paying for one that lies face up."""

from collections.abc import Callable, Sequence

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, series
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.numbers import Moment
from tabletop.games.supremacy.cards.deck import CARDS, FACE_UP, card_moment, card_name, cost_of, face_up_key
from tabletop.games.supremacy.rules.questions import button, card_of
from tabletop.games.supremacy.state import Match

CardObjection = Callable[[str], Refusal | None]


class Offer:
    """The cards that one army may play at some moments."""

    def __init__(self, state: Match, army: int, moments: Sequence[Moment], objection: CardObjection | None = None):
        self.state, self.army, self.moments, self.objection = state, army, moments, objection
        self.side = state.sides[army]

    def options(self) -> list[Option]:
        held = sorted((self.state.cards[id].face, id) for id in self.side.hand)
        options = [Option(f"play:{key}.{id}", card_name(key), id, secret=True) for key, id in held if self._allows(key)]
        for key, subject in FACE_UP.items():
            if self._allows(key):
                label = text("supremacy.choose.use", card=card_name(key), n=self._cost(key))
                options.append(Option(f"use:{key}", label, subject))
        return options

    def why_not(self, subject: Subject) -> Refusal | None:
        if (key := self._key(subject)) is None:
            return None
        if CARDS[key].when in self.moments:
            return self._refusal(key)
        return Refusal(text("supremacy.why.not-now", card=card_name(key), moment=card_moment(key)), "SU-34")

    async def ask(self, kind: str, prompt: Text, rule: str, otherwise: Option) -> Option | None:
        """A card, or None for the other option. Whether the army is asked depends only on the size of its hand."""
        stop = kind if otherwise.role is Role.PASS else None
        options, idle = [otherwise, *self.options()], stop is not None and not self.side.hand
        chosen = await Decision(self.army, kind, prompt, options, rule, self.why_not, pacing=Pacing(stop, idle))
        return None if chosen is otherwise else chosen

    async def spend(self, option: Option) -> None:
        """Discard the card or, for a face-up one, what it costs. It completes the move, so choose targets first."""
        state, key, who = self.state, card_of(option), player(self.army)
        if key in FACE_UP:
            paid = await self._choose_payment(key)
            self.side.used.append(key)
            names = [card_name(state.cards[id].face) for id in paid]
            state.tell(text("supremacy.log.use", player=who, card=card_name(key), cards=names), FACE_UP[key])
        else:
            paid = [option.card]
            state.tell(text("supremacy.log.play", player=who, card=card_name(key)))
        for id in paid:
            self.side.hand.remove(id)
            state.discards.append(id)
            state.show(id)

    async def put_in_force(self, option: Option) -> None:
        await self.spend(option)
        self.state.position.effects += ((self.army, card_of(option)),)

    def _cost(self, key: str) -> int:
        return cost_of(key, self.side.used)

    def _key(self, subject: Subject) -> str | None:
        if isinstance(subject, int):
            return self.state.cards[subject].face if subject in self.side.hand else None
        return face_up_key(subject)

    def _allows(self, key: str) -> bool:
        return CARDS[key].when in self.moments and self._refusal(key) is None

    def _refusal(self, key: str) -> Refusal | None:
        if key in FACE_UP and self._cost(key) > len(self.side.hand):
            return Refusal(text("supremacy.why.cannot-pay", card=card_name(key), n=self._cost(key)), "SU-33")
        if (self.army, key) in self.state.position.effects:
            return Refusal(text("supremacy.why.in-force", card=card_name(key)), "SU-34")
        return None if self.objection is None else self.objection(key)

    async def _choose_payment(self, key: str) -> list[int]:
        cost = self._cost(key)
        prompt = text("supremacy.ask.pay", card=card_name(key), n=cost)
        role = Role.PICK if cost > 1 else Role.ACT

        def ask(picks: list[Option]) -> Decision:
            left = sorted((self.state.cards[id].face, id) for id in self.side.hand if all(p.about != id for p in picks))
            options = [
                Option(f"pay:{face}.{id}", text("supremacy.choose.pay", card=card_name(face)), id, role, secret=True)
                for face, id in left
            ]
            options = options if len(picks) < cost else [button("done", Role.DONE)]
            return Decision(self.army, "pay", prompt, options, "SU-33", follows=True, secret=True)

        return [pick.card for pick in (await series(ask) if cost > 1 else [await ask([])])]
