"""The questions of a half-made move: a card has been chosen from the hand, and needs a payment or its targets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tabletop.engine.asking import Phrasebook, pick_several
from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, CardObjection, Decision, Option, Refusal, Role, about_cards
from tabletop.engine.text import text
from tabletop.games.duelo.cards.deck import Suit
from tabletop.games.duelo.state import Duel

PHRASES = Phrasebook("duelo")


def card_options(
    state: Duel, verb: str, ids: Iterable[int], role: Role = Role.ACT, *, secret: bool = False
) -> list[Option]:
    return [PHRASES.card_option(verb, id, state.cards[id].face, state.name(id), role, secret=secret) for id in ids]


class Place(NamedTuple):
    """Where a target is chosen, and the id of the refusal for a card that is anywhere else."""

    cards: Callable[["Move"], Sequence[int]]
    elsewhere: str


class Target(NamedTuple):
    """A choice of cards that a move needs. With fewer than `least` to choose from, all of them will do (DU-20)."""

    verb: str
    place: Place
    objection: Callable[["Move", int], Refusal | None] = lambda move, id: None
    least: int = 1
    most: int = 1


@dataclass(slots=True)
class Move:
    """A card on its way from the hand. Nothing is paid or shown while it asks, so its player may still back out."""

    state: Duel
    seat: int
    card: int
    rule: str

    def legal(self, target: Target) -> list[int]:
        return [id for id in target.place.cards(self) if target.objection(self, id) is None]

    def has_legal(self, target: Target) -> bool:
        return any(target.objection(self, id) is None for id in target.place.cards(self))

    def cannot_choose(self, target: Target, id: int) -> Refusal | None:
        if id not in target.place.cards(self):
            return PHRASES.refusal(target.place.elsewhere, self.rule)
        return target.objection(self, id)

    def ask(self, kind: str, options: list[Option], objection: CardObjection | None = None, most: int = 1) -> Decision:
        prompt = text(f"duelo.ask.{kind}", card=self.state.name(self.card), n=most)
        why_not = None if objection is None else about_cards(objection)
        return Decision(self.seat, kind, prompt, options, self.rule, why_not, follows=True, secret=True)

    async def choose(self, target: Target, *, sealed: bool = False) -> int:
        options = card_options(self.state, target.verb, self.legal(target))
        decision = self.ask(target.verb, options, partial(self.cannot_choose, target))
        decision.sealed = sealed
        if not options[1:] or self._are_two_copies_in_hand(options):
            decision.pacing = FOREGONE
        return (await decision).card

    def _are_two_copies_in_hand(self, options: list[Option]) -> bool:
        if len(options) != 2 or options[0].label != options[1].label:
            return False
        return options[0].about in self.state.players[self.seat].hand

    async def choose_several(self, target: Target) -> list[int]:
        if target.most == 1:
            return [await self.choose(target)]
        offered = card_options(self.state, target.verb, self.legal(target), Role.PICK)
        least, most = min(target.least, len(offered)), min(target.most, len(offered))
        enough = PHRASES.refusal("enough", self.rule, n=most)

        def ask(options: list[Option], picks: list[Option]) -> Decision:
            decision = self.ask(target.verb, options, lambda id: self.cannot_choose(target, id) or enough, most)
            must_pick_all = least == len(offered)
            decision.pacing = FOREGONE if must_pick_all or not options[1:] else ALWAYS_ASKED
            return decision

        return [pick.card for pick in await pick_several(offered, ask, partial(PHRASES.done, target.verb), least, most)]

    async def choose_suit(self, kind: str, but: Suit | None = None) -> Suit:
        options = [Option(f"suit:{suit}", text("duelo.do.suit", suit=suit.text)) for suit in Suit if suit is not but]
        return Suit(button_value(await self.ask(kind, options)))


def button_value(option: Option) -> str:
    """The suit or the kind of effect that a button stands for, as in `suit:cups`."""
    return option.id.partition(":")[2]
