"""A sensible player who does not search. It plays from what its seat may know."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.duelo.bot.position import Position, Unit, from_view, line_of
from tabletop.games.duelo.bot.styles import GREEDY_STYLE, Style
from tabletop.games.duelo.bot.tactics import best_attack, best_blocks, best_kills, combat_value
from tabletop.games.duelo.cards.deck import ACE, DEFENCE, JACK, JOKER, KING, KNIGHT, Change, Printed, Suit
from tabletop.games.duelo.rules.questions import button_value
from tabletop.games.duelo.rules.specials import KINGS_LIFE_GAIN
from tabletop.games.duelo.terms import EFFECT_KIND_AT, EffectKind, Stage
from tabletop.games.duelo.view.views import DuelView

_UPGRADES: dict[int, Sequence[Change | Suit]] = {
    JACK: [Change.BOOST],
    KNIGHT: [Change.SWAP],
    KING: [Change.BOOST],
    JOKER: list(Suit),
}
_SUMMON_FIRST = 20  # Added to a summon's score, so that it comes before any special card.
_SPECIAL_PAYMENT_WEIGHT = 0.4  # The part of a special card's value that is lost by paying with it.
_DECENT_SUMMON = 4  # A hand needs new cards if its best summon is worth less.
_NEEDED_DRAW_VALUE = 3.5  # What a DRAW effect gains for a hand that needs new cards.
_ATTACK_TIE_BREAK = 0.01  # Of two equal upgrades, the one on the card with more attack is preferred.


def advise(view: DuelView, decision: Decision) -> Option:
    if len(decision.options) == 1:
        return decision.options[0]
    return Adviser(from_view(view, decision.seat), decision, GREEDY_STYLE).choose()


class Adviser:
    """Weighs the options of one decision, in one style."""

    def __init__(self, position: Position, decision: Decision, style: Style) -> None:
        self.table, self.turn, self.hand, self.graveyard, self.printed = position
        self.decision, self.style, self.stage = decision, style, self.table.stage
        me, opponent = self.table.players[decision.seat], self.table.players[1 - decision.seat]
        self.life, self.their_life = me.life, opponent.life
        self.mine, self.theirs = line_of(me.line, style), line_of(opponent.line, style)
        self.units = {card.id: card for card in self.mine + self.theirs}
        self.my_turn = self.table.active == decision.seat

    def choose(self) -> Option:
        """A pass or a `done` is a decision's last option. It scores 0, and in a window it wins a tie."""
        options, kind = self.decision.options, self.decision.kind
        if kind == "window":
            return max((options[-1], *options[:-1]), key=self.score)
        if kind not in ("attack", "block", "against", "split"):
            return max(options, key=self.score)
        from_hand = [option for option in options if option.secret]
        if from_hand and self.score(best := max(from_hand, key=self.score)) > 0:
            return best
        plan = self._combat_plan()
        return next((option for option in options if option.about in plan), options[-1])

    def _combat_plan(self) -> Sequence[int]:
        """The cards to pick in a declaration of attackers or blockers, or in a split."""
        decision, units = self.decision, self.units
        offered = [option.about for option in (*decision.options, *decision.draft)]
        if decision.kind == "attack":
            able = tuple(card for card in self.mine if card.id in offered)
            life_after_boosts = max(1, self.their_life - 2 * self._counts_on(JACK, KING))
            plan = best_attack(self.style, able, self.mine, self.theirs, self.life, life_after_boosts, self.turn)
            return [card.id for card in plan]
        if decision.kind == "split":
            attack = next(attack for attack in self.table.attacks if offered[0] in attack.blockers)
            return [card.id for card in best_kills(units[attack.attacker], [units[id] for id in attack.blockers])]
        attackers = tuple(units[attack.attacker] for attack in self.table.attacks)
        _, blocks = best_blocks(self.style, attackers, tuple(card for card in self.mine if not card.tapped), self.life)
        if decision.kind == "block":
            return list(blocks)
        return [blocks.get(decision.draft[-1].card, decision.options[0].card)]

    def score(self, option: Option) -> float:
        """Higher is better. A card of the hand scores above 0 if it is worth playing now."""
        id, style = option.about, self.style
        if not isinstance(id, int):
            return self._score_button(button_value(option)) if option.role is Role.ACT else 0.0
        match option.verb:
            case "summon":
                return self._score_summon(id)
            case "ace":
                return float(self._wants_free_ace())
            case "play":
                return self.best_gain(self.printed(id)) - self.threshold(self.printed(id))
            case "pay" | "trade":
                return -style.hand_value(self.printed(id))
            case "boost" | "swap":
                return self._change_gain(self.units[id], Change(option.verb))
            case "resuit":
                return max(self._change_gain(self.units[id], suit) for suit in Suit)
            case "give":
                return -self.units[id].strength
        return self.units[id].strength if id in self.units else style.hand_value(self.printed(id))

    def _score_button(self, word: str) -> float:
        match self.decision.kind:
            case "effect":
                return self._gain(self.printed(self.decision.draft[0].card), EffectKind(word))
            case "new-suit":
                return self._change_gain(self.units[self.decision.draft[-1].card], Suit(word))
            case "seek":  # A suit in hand can pay for what is found, or be paid for by it.
                held = [card for card in map(self.printed, self.hand) if card.suit == word]
                return sum(map(self.style.hand_value, held)) + DEFENCE[Suit(word)]
        return 0.0

    def _score_summon(self, id: int) -> float:
        card, style = self.printed(id), self.style
        value = 1.0 if card.rank == ACE else style.hand_value(card)
        if not style.plans_ahead:
            return _SUMMON_FIRST + value
        knight_needs_a_card = not self.mine and self._counts_on(KNIGHT) and not self._counts_on(ACE)
        if knight_needs_a_card and self.theirs:
            exchange = 2 * max(other.attack for other in self.theirs) - card.rank
            value = max(value, exchange - style.play_thresholds[KNIGHT])
        twins = {(other.number, other.suit) for other in self.units.values()}
        others = [self.printed(other) for other in self.hand if other != id]
        payments = [other for other in others if other.suit is card.suit or (other.rank, other.suit) in twins]
        if all(payment.is_special for payment in payments):
            value -= _SPECIAL_PAYMENT_WEIGHT * min(map(style.hand_value, payments), default=0)
        return _SUMMON_FIRST + value if value + style.blocker_bonus > 0 else -1.0

    def _wants_free_ace(self) -> bool:
        if not (self.my_turn and self.style.plans_ahead):
            return self.my_turn or self.stage is Stage.DEFENCE
        return any(card.is_special for card in self._takeable()) or bool(self.theirs and self._counts_on(KNIGHT))

    def threshold(self, card: Printed) -> float:
        """What a figure or a joker must gain to be played now."""
        stop = self.decision.pacing.stop or "defence"
        return self.style.play_thresholds[card.rank] * self.style.threshold_factors.get(stop, 1.0)

    def best_gain(self, card: Printed) -> float:
        """What a figure or a joker would gain if it were played now."""
        kinds = EffectKind if self.table.any_effect else [EFFECT_KIND_AT[self.stage]]
        return max(self._gain(card, kind) for kind in kinds)

    def _gain(self, card: Printed, kind: EffectKind) -> float:
        if kind is EffectKind.DRAW:
            return self._draw_gain(card) if self.my_turn else 0.0
        if kind is EffectKind.GRAVEYARD:
            return self._graveyard_gain(card) if self.my_turn or self.style.plans_ahead else 0.0
        if kind is EffectKind.COMBAT and card.rank != JOKER:
            return self._combat_gain(card)
        if not (self.my_turn or self.table.attacks or self.style.plans_ahead):
            return 0.0
        gains = [self._change_gain(target, change) for target in self.units.values() for change in _UPGRADES[card.rank]]
        return max(gains, default=0.0)

    def _draw_gain(self, card: Printed) -> float:
        hand = list(map(self.printed, self.hand))
        suits = [held.suit for held in hand]
        suits.remove(card.suit)
        summons = [self.style.hand_value(held) for held in hand if held.is_number and suits.count(held.suit) > 1]
        needs_cards = not self.table.summoned and max(summons, default=0) < _DECENT_SUMMON
        return (self.style.kings_look_value if card.rank == KING else 0.0) + _NEEDED_DRAW_VALUE * needs_cards

    def _graveyard_gain(self, card: Printed) -> float:
        pool = self._takeable()
        if card.rank == JACK:
            pool = [buried for buried in pool if buried.suit is card.suit]
        elif card.rank == JOKER:
            pool = [buried for buried in pool if buried.is_special]
        taken = 2 if card.rank in (JACK, KING) else 1
        return sum(value - self.style.drawn_card_value for value in sorted(map(self.style.hand_value, pool))[-taken:])

    def _combat_gain(self, card: Printed) -> float:
        if card.rank == KING:
            incoming = sum(self.units[attack.attacker].attack for attack in self.table.attacks if not attack.blocked)
            life = self.life if self.my_turn else self.life - incoming
            return self.style.life_value(life + KINGS_LIFE_GAIN) - self.style.life_value(life)
        if card.rank == KNIGHT:
            mine, theirs = ([unit.strength for unit in line if not unit.held] for line in (self.mine, self.theirs))
            return 2 * (max(theirs) - min(mine)) if mine and theirs else 0.0
        if self.stage is not (Stage.COMBAT if self.my_turn else Stage.DEFENCE):
            return 0.0
        seized = sum(sorted(unit.attack for unit in self.theirs if unit.suit is card.suit)[-2:])
        return seized if self.my_turn else self.style.defensive_seize_weight * seized

    def _change_gain(self, card: Unit, change: Change | Suit) -> float:
        after = card.after(change, self.style)
        lasting = after.strength - card.strength
        gain = lasting + _ATTACK_TIE_BREAK * card.attack if card in self.mine and not card.held else -lasting
        if self.stage is Stage.BLOCK and any(card.id in (one.attacker, *one.blockers) for one in self.table.attacks):
            swing = self._value_to_attacker(self.units | {card.id: after}) - self._value_of_the_combat
            gain += swing if self.my_turn else -swing
        return gain

    @cached_property
    def _value_of_the_combat(self) -> float:
        return self._value_to_attacker(self.units)

    def _value_to_attacker(self, units: dict[int, Unit]) -> float:
        attacks = [attack for attack in self.table.attacks if attack.blockers or not attack.blocked]
        fights = [(units[attack.attacker], [units[id] for id in attack.blockers]) for attack in attacks]
        return combat_value(self.style, fights, self.their_life if self.my_turn else self.life)

    def _counts_on(self, *ranks: int) -> int:
        """How many cards of these ranks it holds, if its style plans ahead."""
        return sum(self.printed(id).rank in ranks for id in self.hand) if self.style.plans_ahead else 0

    def _takeable(self) -> list[Printed]:
        return [self.printed(id) for id in self.graveyard if id not in self.table.played]
