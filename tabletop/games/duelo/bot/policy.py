"""The hard bot's rules of thumb. Above all, it saves its special cards for when it is attacked, and wins them back."""

from tabletop.games.duelo.bot.heuristics import SUMMON_FIRST, Greedy
from tabletop.games.duelo.bot.position import Unit
from tabletop.games.duelo.bot.styles import SEARCH_STYLE
from tabletop.games.duelo.cards.deck import ACE, JACK, KING, KNIGHT, Printed
from tabletop.games.duelo.terms import EffectKind, Stage

_THRESHOLD_FACTORS = {
    "my-summon": 2.0,
    "my-combat": 2.2,
    "my-block": 2.2,
    "my-reinforce": 0.4,
    "their-summon": 2.0,
    "their-combat": 0.5,
    "defence": 0.5,
    "their-block": 0.8,
    "their-reinforce": 0.5,
}
"""By how much a card's threshold is multiplied at each stop, and at `defence`, when blockers are chosen."""
_SPECIAL_PAYMENT_WEIGHT = 0.4  # The part of a special card's value that is lost by paying with it.
_KINGS_LOOK, _KINGS_LIFE_WEIGHT = 7.3, 0.2
_DEFENSIVE_SEIZE_WEIGHT, _STOPPED_ATTACK_WEIGHT = 2.5, 0.55
_WORTH_AN_ACE = 0.7  # An Ace with no card to take is spent only against an attack for this share of the life.
_KNIGHT_PER_ATTACK, _USUAL_ATTACK, _JACK_PER_ATTACK, _JACK_PER_CARD = 0.4, 7, 0.9, 5.7
_BOOST = 2


class Policy(Greedy):
    style = SEARCH_STYLE

    def threshold(self, card: Printed) -> float:
        return super().threshold(card) * _THRESHOLD_FACTORS.get(self.decision.pacing.stop or "defence", 1.0)

    def _gain(self, card: Printed, kind: EffectKind) -> float:
        """In either turn: a card that is spent in the opponent's is replaced as its own begins."""
        return self._effect_gain(card, kind)

    def _draw_gain(self, card: Printed) -> float:
        return _KINGS_LOOK * (card.rank == KING)

    def _combat_gain(self, card: Printed) -> float:
        gain = super()._combat_gain(card)
        if card.rank == KING:
            return _KINGS_LIFE_WEIGHT * gain
        return _DEFENSIVE_SEIZE_WEIGHT * gain if card.rank == JACK and not self.my_turn else gain

    def _worth_gaining(self, card: Unit) -> float:
        is_attacking = any(attack.attacker == card.id for attack in self.table.attacks)
        return card.strength + _STOPPED_ATTACK_WEIGHT * card.attack * is_attacking

    def _worth_taking(self, id: int) -> float:
        """A Knight or a Jack is worth more for what it could take in its turn."""
        card, value = self.printed(id), super()._worth_taking(id)
        if card.rank == KNIGHT:
            return value + _KNIGHT_PER_ATTACK * (max((one.attack for one in self.theirs), default=0) - _USUAL_ATTACK)
        if card.rank == JACK:
            buried = (self.printed(other) for other in self.graveyard if other != id)
            specials = min(2, sum(other.is_special and other.suit is card.suit for other in buried))
            seized = sum(one.attack for one in self._seizable(card))
            return value + _JACK_PER_ATTACK * seized + _JACK_PER_CARD * (specials - 1)
        return value

    def _score_summon(self, id: int) -> float:
        """It summons a weak card for a Knight to give away, and does not pay for a poor card with a special one."""
        card, style, value = self.printed(id), self.style, super()._score_summon(id) - SUMMON_FIRST
        if self.theirs and not self.mine and self._holds(KNIGHT) and not self._holds(ACE):
            exchange = 2 * max(other.attack for other in self.theirs) - card.rank
            value = max(value, exchange - style.play_thresholds[KNIGHT])
        twins = {(other.number, other.suit) for other in self.units.values()}
        others = [self.printed(other) for other in self.hand if other != id]
        payments = [other for other in others if other.suit is card.suit or (other.rank, other.suit) in twins]
        if all(payment.is_special for payment in payments):
            value -= _SPECIAL_PAYMENT_WEIGHT * min(map(style.hand_value, payments), default=0)
        return SUMMON_FIRST + value if value + style.blocker_bonus > 0 else -1.0

    def _wants_free_ace(self) -> bool:
        """It keeps an Ace until there is a card to take, a Knight to give it away, or a heavy attack to block."""
        can_take = any(self.printed(id).is_special for id in self._takeable())
        has_a_use = can_take or bool(self.theirs and self._holds(KNIGHT))
        if self.my_turn:
            return has_a_use
        return self.stage is Stage.DEFENCE and (has_a_use or self._incoming() > _WORTH_AN_ACE * self.life)

    def _life_to_take(self) -> int:
        return max(1, self.their_life - _BOOST * self._holds(JACK, KING))

    def _holds(self, *ranks: int) -> int:
        return sum(self.printed(id).rank in ranks for id in self.hand)
