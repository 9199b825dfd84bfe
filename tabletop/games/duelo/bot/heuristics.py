"""A sensible player who does not search. It plays from what its seat may know."""

from collections.abc import Sequence

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.duelo.bot.position import Position, Unit, line_of
from tabletop.games.duelo.bot.styles import Style
from tabletop.games.duelo.bot.tactics import best_attack, best_blocks, best_kills, fight_value
from tabletop.games.duelo.cards.deck import (
    ACE,
    DEFENCE,
    JACK,
    JOKER,
    KING,
    KINGS_GIFT,
    KNIGHT,
    MOMENTS,
    SUITS,
    Change,
    Moment,
    Printed,
    Stage,
    Suit,
)
from tabletop.games.duelo.rules.questions import verb_of

_UPGRADES: dict[int, Sequence[Change | Suit]] = {
    JACK: [Change.BOOST],
    KNIGHT: [Change.SWAP],
    KING: [Change.BOOST],
    JOKER: SUITS,
}
_SERIES = ("attack", "block", "against", "split")


class Adviser:
    def __init__(self, position: Position, decision: Decision, style: Style) -> None:
        self.table, self.turn, self.hand, self.graveyard, self.printed = position
        self.decision, self.style, self.stage = decision, style, self.table.stage
        me, foe = self.table.players[decision.seat], self.table.players[1 - decision.seat]
        self.life, self.their_life = me.life, foe.life
        self.mine, self.theirs = line_of(me.line, style), line_of(foe.line, style)
        self.units = {card.id: card for card in self.mine + self.theirs}
        self.my_turn = self.table.active == decision.seat

    def choose(self) -> Option:
        decision = self.decision
        options, kind = decision.options, decision.kind
        if kind == "window":  # Its pass comes last, and scores 0.
            return max((options[-1], *options[:-1]), key=self.score)
        if kind not in _SERIES:
            return max(options, key=self.score)
        plays = [option for option in options if option.secret]
        if plays and self.score(best := max(plays, key=self.score)) > 0:
            return best
        plan = self.plan()
        return next((option for option in options if option.about in plan and not option.secret), options[-1])

    def plan(self) -> Sequence[int]:
        """The cards to pick in a declaration or a split."""
        decision, units = self.decision, self.units
        if decision.kind == "attack":
            offered = {option.about for option in (*decision.options, *decision.draft)}
            able = tuple([card for card in self.mine if card.id in offered])
            lives = (self.life, max(1, self.their_life - 2 * self._holds(JACK, KING)))
            return best_attack(self.style, able, self.mine, self.theirs, lives, self.turn)
        if decision.kind == "split":
            known = (*decision.options, *decision.draft)[0].card
            attack = next(attack for attack in self.table.attacks if known in attack.blockers)
            return [card.id for card in best_kills(units[attack.attacker], [units[id] for id in attack.blockers])]
        attackers = tuple([units[attack.attacker] for attack in self.table.attacks])
        _, blocks = best_blocks(
            self.style, attackers, tuple([card for card in self.mine if not card.tapped]), self.life
        )
        if decision.kind == "block":
            return list(blocks)
        return [blocks.get(decision.draft[-1].card, decision.options[0].card)]

    def score(self, option: Option) -> float:
        """For a card of the hand that could be played, above 0 if it is worth playing now."""
        id, style = option.about, self.style
        if not isinstance(id, int):
            return self._answer(option.id.partition(":")[2]) if option.role is Role.ACT else 0.0
        match verb := verb_of(option):
            case "summon":
                return self._summon(id)
            case "ace":
                return self._ace()
            case "play":
                card = self.printed(id)
                return self._best_gain(card) - self._keep(card)
            case "pay" | "trade":
                return -style.worth(self.printed(id))
            case "boost" | "swap":
                return self._change(self.units[id], Change(verb))
            case "resuit":
                return max([self._change(self.units[id], suit) for suit in SUITS])
            case "give":
                return -self.units[id].strength
        return self.units[id].strength if id in self.units else style.worth(self.printed(id))

    def is_tempting(self, option: Option) -> bool:
        """False for a special card whose effect now would gain far less than the card is worth keeping for."""
        if verb_of(option) != "play":
            return True
        card = self.printed(option.card)
        return self._best_gain(card) > 0.45 * self._keep(card)

    def _keep(self, card: Printed) -> float:
        return self.style.keep[card.rank] * self.style.patience.get(self.decision.pacing.stop or "defence", 1.0)

    def _best_gain(self, card: Printed) -> float:
        return max([self.gain(card, moment) for moment in (Moment if self.table.any_effect else [MOMENTS[self.stage]])])

    def _answer(self, word: str) -> float:
        """Of an effect or a suit."""
        match self.decision.kind:
            case "effect":
                return self.gain(self.printed(self.decision.draft[0].card), Moment(word))
            case "new-suit":
                return self._change(self.units[self.decision.draft[-1].card], Suit(word))
            case "seek":  # A suit in hand can pay for what is found, or be paid for by it.
                held = [card for card in map(self.printed, self.hand) if card.suit == word]
                return sum(map(self.style.worth, held)) + DEFENCE[Suit(word)]
        return 0.0

    def _holds(self, *ranks: int) -> int:
        """How many such cards it counts on."""
        return sum([self.printed(id).rank in ranks for id in self.hand]) if self.style.combines else 0

    def _takeable(self) -> list[Printed]:
        played = self.table.played
        return [self.printed(id) for id in self.graveyard if id not in played]

    def _summon(self, id: int) -> float:
        card, style = self.printed(id), self.style
        worth = 1.0 if card.rank == ACE else style.worth(card)
        if not style.combines:
            return 20 + worth
        if card.rank != ACE and self.theirs and not self.mine and self._holds(KNIGHT) and not self._holds(ACE):
            worth = max(worth, 2 * max([other.attack for other in self.theirs]) - card.rank - style.keep[KNIGHT])
        twins = {(other.number, other.suit) for other in self.units.values()}
        others = [self.printed(other) for other in self.hand if other != id]
        payments = [other for other in others if other.suit is card.suit or (other.rank, other.suit) in twins]
        if all(payment.is_special for payment in payments):
            worth -= 0.4 * min(map(style.worth, payments), default=0)
        return 20 + worth if worth + style.body > 0 else -1.0

    def _ace(self) -> float:
        if self.stage is Stage.DEFENCE or not (self.my_turn and self.style.combines):
            return float(self.my_turn or self.stage is Stage.DEFENCE)
        return float(any(card.is_special for card in self._takeable()) or bool(self.theirs and self._holds(KNIGHT)))

    def gain(self, card: Printed, moment: Moment) -> float:
        """What a figure or joker would gain with its effect for `moment`."""
        rank, style = card.rank, self.style
        if moment is Moment.DRAW:
            return self._dig(card) if self.my_turn else 0.0
        if moment is Moment.GRAVEYARD:
            return self._salvage(card) if self.my_turn or style.combines else 0.0
        if rank == JOKER or moment is Moment.UPGRADE:
            if not (self.my_turn or self.table.attacks or style.combines):
                return 0.0
            gains = [self._change(target, change) for target in self.units.values() for change in _UPGRADES[rank]]
            return max(gains, default=0.0)
        if rank == KING:
            life = self.life - self._incoming()
            return style.life_value(life + KINGS_GIFT) - style.life_value(life)
        if rank == KNIGHT:
            mine, theirs = ([c.strength for c in line if not c.held] for line in (self.mine, self.theirs))
            return 2 * (max(theirs) - min(mine)) if mine and theirs else 0.0
        if self.stage is not (Stage.COMBAT if self.my_turn else Stage.DEFENCE):
            return 0.0
        return style.seizing[self.my_turn] * sum(sorted([c.attack for c in self.theirs if c.suit is card.suit])[-2:])

    def _dig(self, card: Printed) -> float:
        hand = list(map(self.printed, self.hand))
        suits = [held.suit for held in hand]
        suits.remove(card.suit)
        summons = [self.style.worth(held) for held in hand if held.is_number and suits.count(held.suit) > 1]
        lacking = not self.table.summoned and max(summons, default=0) < 4
        return self.style.digging.get(card.rank, 0.0) + 3.5 * lacking

    def _salvage(self, card: Printed) -> float:
        pool = self._takeable()
        if card.rank == JACK:
            pool = [buried for buried in pool if buried.suit is card.suit]
        elif card.rank == JOKER:
            pool = [buried for buried in pool if buried.is_special]
        best = sorted(map(self.style.worth, pool))[-2 if card.rank in (JACK, KING) else -1 :]
        return sum([worth - self.style.fresh_card for worth in best])

    def _incoming(self) -> int:
        return 0 if self.my_turn else sum([self.units[a.attacker].attack for a in self.table.attacks if not a.blocked])

    def _change(self, card: Unit, change: Change | Suit) -> float:
        after = card.after(change, self.style)
        lasting = after.strength - card.strength
        gain = lasting + 0.01 * card.attack if card in self.mine and not card.held else -lasting
        if self.stage is Stage.BLOCK:
            swing = self._combat(self.units | {card.id: after}) - self._combat(self.units)
            gain += swing if self.my_turn else -swing
        return gain

    def _combat(self, units: dict[int, Unit]) -> float:
        """What the combat as it stands is worth to the attacker."""
        fights = [
            (units[attack.attacker], [units[id] for id in attack.blockers])
            for attack in self.table.attacks
            if attack.blockers or not attack.blocked
        ]
        return fight_value(self.style, fights, self.their_life if self.my_turn else self.life)
