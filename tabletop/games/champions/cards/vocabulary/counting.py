"""Counting boost icons for an effect, and changing a count (MC-122)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.cards.vocabulary.encounter_cards import mill_encounters
from tabletop.games.champions.cards.vocabulary.flow import Wrapping, choose, deed, resolve_in_any_order, steps, when
from tabletop.games.champions.cards.vocabulary.selectors import THOSE, in_print
from tabletop.games.champions.parts.events import Boost
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import DECK_KINDS, IDENTITIES
from tabletop.games.champions.rules import boosts, piles
from tabletop.games.champions.rules.abilities import Effect, Prospect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import Amount, Condition, Selector, Use
from tabletop.games.champions.terms import Does

WITH_A_STAR = in_print(lambda card: card.star is not None)
_USUAL_ICONS = 1.5


@deed(Does.SITUATIONAL, THOSE, 0, in_play=False)
async def COUNT_BOOST_ICONS(use: Use, cards: Sequence[Piece], amount: int) -> int:
    """Of `THOSE`. `THAT_MUCH` is then their number."""
    return sum([await boosts.count_icons(use.state, card, use.seat, use.this) for card in cards])


def count_icons_on(cards: Selector) -> Deed:
    """`THAT_MUCH` is then their number."""
    return replace(COUNT_BOOST_ICONS, whom=cards)


def discard_for_icons(cards: Amount) -> Effect:
    """From the top of the encounter deck. `THAT_MUCH` is then their boost icons."""
    return steps(mill_encounters(cards), COUNT_BOOST_ICONS)


class _ByIcons(Wrapping):
    @property
    def weight(self) -> float:
        assert isinstance(self.amount, int)
        return self.amount * sum(effect.weight for effect in self.inner) / len(self.inner)


def by_icons(cards: int, *effects: Effect) -> Deed:
    """Each of the top encounter cards is discarded for an effect: the first if it has no icon, the second for one...

    The last stands for any more. Each effect needs a name, since the player picks their order.
    """

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        discarded = piles.discard_encounters(use.state, amount)
        counts = [await boosts.count_icons(use.state, card, use.seat, use.this) for card in discarded]
        return await resolve_in_any_order(use, [effects[min(icons, len(effects) - 1)] for icons in sorted(counts)])

    return _ByIcons(Does.BENEFIT, run, None, cards, inner=effects)


def _is_harmful(use: Use) -> bool:
    """The icons are counted for an enemy or an encounter card."""
    return use.event.actor is None or use.event.actor.kind not in DECK_KINDS | IDENTITIES


@dataclass(frozen=True, eq=False, kw_only=True)
class _Recounting(Deed):
    by: int | None = None
    """None if the new count is left to chance."""

    def prospect(self, use: Use) -> Prospect | Refusal:
        """It is welcome if it is likely to move the count the players' way."""
        count = use.event
        change = _USUAL_ICONS - count.amount if self.by is None else self.by
        if count.amount + change < 0 or (isinstance(count, Boost) and count.icons_cancelled):
            return NOTHING
        is_welcome = change < 0 if _is_harmful(use) else change >= 1
        return Prospect(self, Does.BENEFIT if is_welcome else Does.SITUATIONAL, 1)


def _count_as(use: Use, icons: int) -> int:
    assert use.event.target is not None
    use.event.amount = icons
    use.state.tell(text("champions.log.recount", card=use.event.target.name, n=icons))
    return 1


async def _count_another(use: Use, _: Sequence[Piece], amount: int) -> int:
    discarded = piles.discard_encounters(use.state, 1)
    return _count_as(use, sum(boosts.icons_on(use.state, card.face, use.seat) for card in discarded))


COUNT_ANOTHER = _Recounting(Does.BENEFIT, _count_another)
"""For `WOULD_COUNT`: the top encounter card is discarded, and its icons count instead."""


def _adjusting(by: int, name: str) -> Deed:
    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return _count_as(use, use.event.amount + by)

    return _Recounting(Does.BENEFIT, run, name=name, by=by)


_FEWER, _MORE = _adjusting(-1, "fewer-icons"), _adjusting(1, "more-icons")
ONE_ICON_EITHER_WAY = when(Condition(_is_harmful), choose(_FEWER, _MORE), otherwise=choose(_MORE, _FEWER))
"""For `COUNTING`. The likelier choice comes first."""
