"""A sensible player who does not search. It plays from what its seat may know."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.duelo.bot.position import Position, Unit, from_view, line_of
from tabletop.games.duelo.bot.styles import GREEDY_STYLE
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
SUMMON_FIRST = 20  # Added to a summon's score, so that it comes before any special card.
_DECENT_SUMMON = 4  # A hand needs new cards if its best summon is worth less.
_NEEDED_DRAW_VALUE = 3.5  # What a DRAW effect gains for a hand that needs new cards.
_ATTACK_TIE_BREAK = 0.01  # Of two equal upgrades, the one on the card with more attack is preferred.


def advise(view: DuelView, decision: Decision) -> Option:
    if len(decision.options) == 1:
        return decision.options[0]
    return Greedy(from_view(view, decision.seat), decision).choose()


class Greedy:
    """Weighs the options of one decision."""

    style = GREEDY_STYLE

    def __init__(self, position: Position, decision: Decision) -> None:
        self.table, self.turn, self.hand, self.graveyard, self.printed = position
        self.decision, self.stage = decision, self.table.stage
        me, opponent = self.table.players[decision.seat], self.table.players[1 - decision.seat]
        self.life, self.their_life = me.life, opponent.life
        self.mine, self.theirs = line_of(me.line, self.style), line_of(opponent.line, self.style)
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
            plan = best_attack(self.style, able, self.mine, self.theirs, self.life, self._life_to_take(), self.turn)
            return [card.id for card in plan]
        if decision.kind == "split":
            attack = next(attack for attack in self.table.attacks if offered[0] in attack.blockers)
            return [card.id for card in best_kills(units[attack.attacker], [units[id] for id in attack.blockers])]
        attackers = tuple(units[attack.attacker] for attack in self.table.attacks)
        _, blocks = best_blocks(self.style, attackers, tuple(card for card in self.mine if not card.tapped), self.life)
        if decision.kind == "block":
            return list(blocks)
        return [blocks.get(decision.draft[-1].card, decision.options[0].card)]

    def _life_to_take(self) -> int:
        """The damage that would win."""
        return self.their_life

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
            case "gain":
                return self._worth_gaining(self.units[id])
        return self.units[id].strength if id in self.units else self._worth_taking(id)

    def _worth_gaining(self, card: Unit) -> float:
        return card.strength

    def _worth_taking(self, id: int) -> float:
        return self.style.hand_value(self.printed(id))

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
        card = self.printed(id)
        return SUMMON_FIRST + (1.0 if card.rank == ACE else self.style.hand_value(card))

    def _wants_free_ace(self) -> bool:
        return self.my_turn or self.stage is Stage.DEFENCE

    def threshold(self, card: Printed) -> float:
        """What a figure or a joker must gain to be played now."""
        return self.style.play_thresholds[card.rank]

    def best_gain(self, card: Printed) -> float:
        """What a figure or a joker would gain if it were played now."""
        kinds = EffectKind if self.table.any_effect else [EFFECT_KIND_AT[self.stage]]
        return max(self._gain(card, kind) for kind in kinds)

    def _gain(self, card: Printed, kind: EffectKind) -> float:
        """In the opponent's turn, it only fights."""
        is_a_fight = kind is EffectKind.COMBAT and card.rank != JOKER
        is_mid_combat = kind in (EffectKind.COMBAT, EffectKind.UPGRADE) and self.table.attacks
        return self._effect_gain(card, kind) if self.my_turn or is_a_fight or is_mid_combat else 0.0

    def _effect_gain(self, card: Printed, kind: EffectKind) -> float:
        if kind is EffectKind.DRAW:
            return self._draw_gain(card)
        if kind is EffectKind.GRAVEYARD:
            return self._graveyard_gain(card)
        if kind is EffectKind.COMBAT and card.rank != JOKER:
            return self._combat_gain(card)
        gains = [self._change_gain(target, change) for target in self.units.values() for change in _UPGRADES[card.rank]]
        return max(gains, default=0.0)

    def _draw_gain(self, card: Printed) -> float:
        hand = list(map(self.printed, self.hand))
        suits = [held.suit for held in hand]
        suits.remove(card.suit)
        summons = [self.style.hand_value(held) for held in hand if held.is_number and suits.count(held.suit) > 1]
        needs_cards = not self.table.summoned and max(summons, default=0) < _DECENT_SUMMON
        return _NEEDED_DRAW_VALUE * needs_cards

    def _graveyard_gain(self, card: Printed) -> float:
        pool = self._takeable()
        if card.rank == JACK:
            pool = [id for id in pool if self.printed(id).suit is card.suit]
        elif card.rank == JOKER:
            pool = [id for id in pool if self.printed(id).is_special]
        taken = 2 if card.rank in (JACK, KING) else 1
        return sum(value - self.style.drawn_card_value for value in sorted(map(self._worth_taking, pool))[-taken:])

    def _combat_gain(self, card: Printed) -> float:
        if card.rank == KING:
            life = self.life if self.my_turn else self.life - self._incoming()
            return self.style.life_value(life + KINGS_LIFE_GAIN) - self.style.life_value(life)
        if card.rank == KNIGHT:
            mine = [unit.strength for unit in self.mine if not unit.held]
            theirs = [self._worth_gaining(unit) for unit in self.theirs if not unit.held]
            return 2 * (max(theirs) - min(mine)) if mine and theirs else 0.0
        if self.stage is not (Stage.COMBAT if self.my_turn else Stage.DEFENCE):
            return 0.0
        return sum(unit.attack + self.style.blocker_bonus for unit in self._seizable(card))

    def _seizable(self, jack: Printed) -> list[Unit]:
        return sorted((unit for unit in self.theirs if unit.suit is jack.suit), key=attrgetter("attack"))[-2:]

    def _incoming(self) -> int:
        return sum(self.units[attack.attacker].attack for attack in self.table.attacks if not attack.blocked)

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

    def _takeable(self) -> list[int]:
        return [id for id in self.graveyard if id not in self.table.played]
