"""A simple effect, and choosing what it is aimed at (MC-15, MC-36). `cards/vocabulary/` has the words made of it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache

from tabletop.engine.decision import Refusal
from tabletop.engine.text import Text, text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import CHARACTERS, ENEMIES, IDENTITIES, SCHEMES, Kind
from tabletop.games.champions.rules.abilities import Effect, Label, Prospect
from tabletop.games.champions.rules.grammar import Amount, Kicker, Number, Pick, Use, Whom, typical, value
from tabletop.games.champions.rules.questions import pick, pick_cards, refuse
from tabletop.games.champions.terms import Does

Run = Callable[[Use, Sequence[Piece], int], Awaitable[int]]
"""Given the cards that an effect falls on and its amount, it returns how much it did."""
Fits = Callable[[Use, Piece], Refusal | None]
"""Why an effect would do nothing to that card."""

NOTHING, _NO_TARGET = refuse("nothing", "MC-15"), refuse("no-target", "MC-15")
_AIMED = (Does.DAMAGE, Does.THWART, Does.HEAL, Does.READY, Does.GIVE_STATUS, Does.TOUGHEN, Does.PLACE_THREAT)
_NOUNS = {
    "minion": {Kind.MINION},
    "enemy": ENEMIES,
    "scheme": SCHEMES,
    "player": IDENTITIES,
    "ally": {Kind.ALLY},
    "character": CHARACTERS,
}
WEIGHTS: Mapping[Does, float] = {
    Does.DAMAGE: 0.85,
    Does.DAMAGE_EACH: 2.0,
    Does.THWART: 1.1,
    Does.HEAL: 0.75,
    Does.DRAW: 1.5,
    Does.READY: 2.0,
    Does.GIVE_STATUS: 2.5,
    Does.TOUGHEN: 2.5,
    Does.CANCEL: 2.5,
    Does.PUT_INTO_PLAY: 4.0,
    Does.TAKE_THREAT: 0.5,
    Does.TAKE_DAMAGE: -1.0,
    Does.PLACE_THREAT: -1.0,
    Does.PAY: -1.0,
    Does.EXHAUST: -1.0,
    Does.LOSE_CARD: -4.0,
    Does.DISCARD: -1.5,
    Does.MILL: -0.2,
    Does.ENCOUNTER: -2.5,
    Does.ACCELERATE: -5.0,
    Does.COLLECT: -3.0,
    Does.SETBACK: -1.0,
}
"""What one of each is worth to the players, in about points of damage. Anything else is worth its amount."""


@cache
def _noun_for(kinds: frozenset[Kind]) -> str:
    return next((noun for noun, wanted in _NOUNS.items() if kinds <= wanted), "card")


@dataclass(frozen=True, eq=False)
class Deed(Effect):
    """One thing that is done, perhaps to some cards."""

    does: Does = field()
    run: Run
    whom: Whom | None = None
    amount: Amount = 1
    fits: Fits | None = None
    _: KW_ONLY
    name: str = ""
    label: Label | None = None
    check: Callable[[Use], Refusal | None] | None = None
    """Why it would do nothing at all."""
    in_play: bool = True
    """It passes over a card that is not in play."""
    first: Effect | None = None
    """It resolves once the target is chosen, before the amount is read."""
    asks: str | None = None
    """Its own prompt for a choice of cards: the message `champions.ask.<asks>`."""
    series: str = "choose"
    """The kind of decision in which several cards are chosen."""

    def _judged(self, use: Use, whom: Whom) -> tuple[dict[int, Piece], dict[int, Refusal]]:
        """The cards that it can fall on, and why it cannot fall on the others."""
        selector, objection = (whom.cards, whom.objection) if isinstance(whom, Pick) else (whom, None)
        fits, legal, refusals = self.fits, {}, {}
        for card in selector.find(use):
            if selector.among is None or not self.in_play or use.state.has(card):
                if refusal := (fits and fits(use, card)) or (objection and objection(use, card)):
                    refusals[card.id] = refusal
                else:
                    legal[card.id] = card
        return legal, refusals

    def prospect(self, use: Use) -> Prospect | Refusal:
        if self.check is not None and (refusal := self.check(use)):
            return refusal
        does, whom = self.does, self.whom
        amount = self.amount if isinstance(self.amount, int) else self.amount.of(use)
        if not amount and self.first is None and isinstance(self.amount, Number):
            return NOTHING
        if whom is None:
            return Prospect(self, does, amount)
        legal, refusals = self._judged(use, whom)
        if not legal:
            return next(iter(refusals.values()), _NO_TARGET)
        if isinstance(whom, Pick):
            if whom.is_single:
                return Prospect(self, does, amount, list(legal), True)
            if not value(whom.most, use):
                return NOTHING
        if len(legal) == 1:
            return Prospect(self, does, amount, list(legal) if does in _AIMED else ())
        if does is Does.DAMAGE:
            return Prospect(self, Does.DAMAGE_EACH, amount)
        if does in _AIMED and does is not Does.PLACE_THREAT:
            return Prospect(self, Does.BENEFIT, amount * len(legal))
        return Prospect(self, does, amount * len(legal))

    async def resolve(self, use: Use) -> int:
        cards = () if self.whom is None else await self._select(use)
        if (self.whom is not None and not cards) or (self.check is not None and self.check(use)):
            use.done = 0
            return 0
        if self.first is not None:
            chosen = use.chosen
            await self.first.resolve(use)
            if use.state.players[use.seat].out:
                return 0
            use.chosen, cards = chosen, [card for card in cards if not self.in_play or use.state.has(card)]
        use.done = await self.run(use, cards, value(self.amount, use))
        use.may_back_out = False
        return use.done

    async def _select(self, use: Use) -> Sequence[Piece]:
        whom = self.whom
        if not isinstance(whom, Pick):
            assert whom is not None
            return [card for card in whom.find(use) if not self.in_play or use.state.has(card)]
        if use.aim is not None and use.aim[0] is self:
            aimed, use.aim = use.aim[1], None
            if not self.in_play or use.state.has(aimed):
                use.chosen = [aimed]
                return use.chosen
        use.chosen = await self.choose(use)
        return use.chosen

    async def choose(self, use: Use) -> list[Piece]:
        """As many as it asks for, or else all that there are."""
        state, whom = use.state, self.whom
        assert isinstance(whom, Pick)
        seat = state.first_near(use.seat) if whom.by_first_player else use.seat
        legal, refusals = self._judged(use, whom)
        ids, most = list(legal), value(whom.most, use)
        if not ids or not most or state.players[seat].out:
            return []
        if whom.is_single and len(ids) == 1:  # MC-31
            return list(legal.values())
        amount, follows = value(self.amount, use), use.may_back_out
        prompt = self._prompt(use, [*legal.values(), *map(state.card, refusals)], None if whom.is_single else most)
        if whom.is_single:

            def why_not(id: int) -> Refusal | None:
                return None if id in legal else refusals.get(id, refuse("not-a-target", "MC-15"))

            def size(id: int) -> int:
                return amount if self.first is None else value(self.amount, replace(use, chosen=[legal[id]]))

            ids = [await pick(state, seat, prompt, ids, "MC-15", self.does, size, objection=why_not, follows=follows)]
        else:
            least, aim = min(value(whom.least, use), len(ids)), (self.does, amount)

            def allows(picked: Sequence[int]) -> bool:
                return not whom.different_names or len({state.printed(id).name.en for id in picked}) == len(picked)

            ids = await pick_cards(
                state, seat, self.series, prompt, ids, "MC-15", least=least, most=most, allows=allows, aim=aim
            )
        return [legal[id] for id in ids]

    def _prompt(self, use: Use, cards: Sequence[Piece], several: int | None) -> Text:
        if self.asks is not None:
            return text(f"champions.ask.{self.asks}", card=use.printed.title, n=min(several or 1, len(cards)))
        if several is not None:
            is_exact = isinstance(self.whom, Pick) and value(self.whom.least, use) == several
            message = "champions.ask.several-exactly" if is_exact else "champions.ask.several"
            return text(message, card=use.printed.title, n=min(several, len(cards)))
        noun = _noun_for(frozenset([card.kind for card in cards]))
        noun = "character" if noun == "player" and self.does in _AIMED else noun
        return text(f"champions.target.{noun}", card=use.printed.title)

    def in_full(self, use: Use) -> int:
        return max(value(self.amount, use), 1)

    @property
    def parts(self) -> Sequence[Effect]:
        return () if self.first is None else (self.first,)

    @property
    def kicker(self) -> Kicker | None:
        return (self.amount.kicker if isinstance(self.amount, Number) else None) or super().kicker

    @property
    def weight(self) -> float:
        several = min(typical(self.whom.most), 2) if isinstance(self.whom, Pick) else 1
        return WEIGHTS.get(self.does, 1.0) * typical(self.amount) * several + sum(one.weight for one in self.parts)
