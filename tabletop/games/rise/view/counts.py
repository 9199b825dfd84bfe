"""What an ability's counts and conditions come to, as far as a view can tell. Previews and the bots reckon with it."""

from collections.abc import Iterator, Sequence

from tabletop.games.rise.cards import effects as do
from tabletop.games.rise.cards import targets
from tabletop.games.rise.rules.traits import is_like
from tabletop.games.rise.view.views import ConstantView, PlayerView, RiseView


class Reckoning:
    """For an ability of the card `id`, used by `seat`."""

    def __init__(self, view: RiseView, seat: int, id: int) -> None:
        self.view, self.seat, self.id = view, seat, id
        self.side = view.players[seat]
        self.card = view.constants.get(id)

    def among(self, kind: targets.Choice) -> list[int]:
        view = self.view
        if isinstance(kind, targets.InPlay):
            cards = (card for side in self._sides(kind) for card in side.field)
            return [card.id for card in cards if kind.word in card.sorts and self._meets_limits(kind, card)]
        if isinstance(kind, targets.ASummoner):
            return [summoner.id for side in self._sides(kind) for summoner in side.living]
        assert isinstance(kind, targets.OutOfPlay)
        summoned = [item.source for item in view.stack if item.kind == "summon" and item.seat != self.seat]
        zone = {"graveyard": self.side.graveyard, "exclusion": self.side.exclusion}.get(kind.word, summoned)
        return [card.id for card in zone if is_like(card.printed, kind.sort, kind.having, kind.cost_up_to)]

    def _sides(self, kind: targets.OnASide) -> list[PlayerView]:
        seats = kind.seats(self.seat)
        return [side for seat, side in enumerate(self.view.players) if seat in seats]

    def _meets_limits(self, kind: targets.InPlay, card: ConstantView) -> bool:
        return (
            (kind.having is None or kind.having in card.marks)
            and not (kind.other and card.id == self.id)
            and (kind.attack_up_to is None or card.attack <= kind.attack_up_to)
            and (kind.cost_up_to is None or card.acts_as.points <= kind.cost_up_to)
            and (not kind.fighting or any(card.id in (one.attacker, one.blocker) for one in self.view.attacks))
        )

    def amount(self, amount: int | targets.Count) -> int:
        if isinstance(amount, int):
            return amount
        side = self.side
        match amount:
            case targets.NumberOf():
                return len(self.among(amount.among))
            case targets.CardsInHand():  # A card that is played will have left the hand.
                return side.hand_size - any(card.id == self.id for card in side.hand)
            case targets.CoinsInStock():
                return side.coins
            case targets.EtherHeld():
                return side.ether
            case targets.Levels():
                return sum(summoner.level - 1 for summoner in side.summoners)
        return 0 if self.card is None else max(0, self.card.attack)

    def certain(self, effects: Sequence[do.Effect]) -> Iterator[do.Effect]:
        """The effects, with the branch that it will take in place of each "if" that counts something."""
        for effect in effects:
            if isinstance(effect, do.If) and isinstance(condition := effect.condition, targets.AtLeast):
                yield from self.certain(
                    effect.then if self.amount(condition.of) >= condition.least else effect.otherwise
                )
            else:
                yield effect
