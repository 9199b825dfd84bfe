"""A sensible player who does not search. It is given a view, so it plays from what its seat may know."""

from collections.abc import Sequence

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.duelo.asking import verb_of
from tabletop.games.duelo.deck import ACE, DEFENCE, JACK, JOKER, KING, KINGS_GIFT, KNIGHT, Change, Moment, Stage, Suit
from tabletop.games.duelo.forecast import changed_by
from tabletop.games.duelo.tactics import Fight, best_attack, best_blocks, best_kills, fight_value, life_value, strength
from tabletop.games.duelo.view import CardView, DuelView, FighterView

_SPECIAL_WORTH = {ACE: 6.0, JACK: 9.0, KNIGHT: 10.0, KING: 9.0, JOKER: 5.0}
_KEEP = {JACK: 3.0, KNIGHT: 4.5, KING: 3.0, JOKER: 1.5}
"""What an effect must gain for the card to be played now. Hands refill each turn, so holding on is worth little."""


def advise(view: DuelView, decision: Decision) -> Option:
    if len(decision.options) == 1:
        return decision.options[0]
    return _Adviser(view, decision).choose()


def _worth(card: CardView) -> float:
    """Of a card in the hand."""
    printed = card.printed
    if printed.is_special or printed.suit is None:
        return _SPECIAL_WORTH[printed.rank]
    return printed.rank + 0.8 * DEFENCE[printed.suit] - 2


class _Adviser:
    def __init__(self, view: DuelView, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.me, self.foe = view.players[decision.seat], view.players[1 - decision.seat]
        self.my_turn = view.active == decision.seat
        self.fighters = view.fighters

    def choose(self) -> Option:
        decision = self.decision
        if decision.kind in ("window", "block") and not decision.draft:
            plays = [option for option in decision.options if option.role is Role.ACT]
            if plays and self._score(best := max(plays, key=self._score)) > 0:
                return best
        match decision.kind:
            case "window":
                return self._follow([])
            case "attack":
                able = {option.about for option in (*decision.options, *decision.draft)}
                line = [card for card in self.me.line if card.id in able]
                return self._follow(best_attack(line, self.me, self.foe, self.view.turn))
            case "block":
                return self._follow(list(self._blocks()))
            case "against":
                return self._follow([self._blocks().get(decision.draft[-1].card, decision.options[0].card)])
            case "split":
                known = (*decision.options, *decision.draft)[0].card
                attack = next(attack for attack in self.view.attacks if known in attack.blockers)
                blockers = [self.fighters[id] for id in attack.blockers]
                return self._follow([card.id for card in best_kills(self.fighters[attack.attacker], blockers)])
        return max(decision.options, key=self._score)

    def _follow(self, plan: Sequence[int]) -> Option:
        """The next card of `plan` that is still to pick; after that, the way out."""
        options = self.decision.options
        picks = (option for option in options if option.about in plan and not option.secret)
        return next(picks, options[-1])

    def _blocks(self) -> dict[int, int]:
        attackers = [self.fighters[attack.attacker] for attack in self.view.attacks]
        return best_blocks(attackers, [card for card in self.me.line if not card.tapped], self.me.life)[1]

    def _score(self, option: Option) -> float:
        view, card, word = self.view, self.view.card(option.about), option.id.partition(":")[2]
        if card is None:
            if verb_of(option) == "effect" and (special := view.card(self.decision.draft[0].about)) is not None:
                return self._gain(special, Moment(word))
            if self.decision.kind == "new-suit":
                return self._change(self.fighters[self.decision.draft[-1].card], Suit(word))
            if self.decision.kind == "seek":  # A suit in hand can pay for what is found, or be paid for by it.
                return sum(_worth(held) for held in self.me.hand if held.printed.suit == word) + DEFENCE[Suit(word)]
            return 0.0
        match verb_of(option):
            case "summon":
                return 20 + (1 if card.printed.rank == ACE else _worth(card))
            case "ace":
                return 1.0 if self.my_turn or view.stage is Stage.DEFENCE else 0.0
            case "play":
                moments = list(Moment) if view.any_effect else [view.moment or Moment.DRAW]
                return max(self._gain(card, moment) for moment in moments) - _KEEP[card.printed.rank]
            case "pay" | "trade":
                return -_worth(card)
            case "boost" | "swap":
                return self._change(self.fighters[card.id], Change(verb_of(option)))
            case "resuit":
                return self._best_change(self.fighters[card.id], list(Suit))
            case "give":
                return -strength(self.fighters[card.id])
            case "gain" | "seize":
                return strength(self.fighters[card.id])
        return _worth(card)

    def _gain(self, card: CardView, moment: Moment) -> float:
        """What a figure or joker would gain with its effect for `moment`."""
        rank, view = card.printed.rank, self.view
        if moment is Moment.DRAW:
            suits = [held.printed.suit for held in self.me.hand if held.id != card.id]
            can_summon = [
                held for held in self.me.hand if held.printed.is_number and suits.count(held.printed.suit) > 1
            ]
            needs_cards = self.my_turn and not view.summoned and all(_worth(held) < 4 for held in can_summon)
            return 3.5 if needs_cards else 0.0
        if moment is Moment.GRAVEYARD:
            return self._salvage(card) if self.my_turn else 0.0
        if rank == JOKER or moment is Moment.UPGRADE:
            if not (self.my_turn or view.attacks):
                return 0.0
            changes: dict[int, Sequence[Change | Suit]] = {JOKER: list(Suit), KNIGHT: [Change.SWAP]}
            wanted = changes.get(rank, [Change.BOOST])
            return max((self._best_change(fighter, wanted) for fighter in self.fighters.values()), default=0.0)
        if rank == KING:
            life = self.me.life - self._incoming()
            return life_value(life + KINGS_GIFT) - life_value(life)
        if rank == KNIGHT:
            mine, theirs = ([strength(c) for c in side.line if c.returns_to is None] for side in (self.me, self.foe))
            return 2 * (max(theirs) - min(mine)) if mine and theirs else 0.0
        if view.stage is not (Stage.COMBAT if self.my_turn else Stage.DEFENCE):
            return 0.0
        return sum(sorted(fighter.attack for fighter in self.foe.line if fighter.suit is card.printed.suit)[-2:])

    def _salvage(self, card: CardView) -> float:
        printed = card.printed
        pool = [buried for buried in self.view.graveyard if buried.id not in self.view.played]
        if printed.rank == JACK:
            pool = [buried for buried in pool if buried.printed.suit is printed.suit]
        elif printed.rank == JOKER:
            pool = [buried for buried in pool if buried.printed.is_special]
        best = sorted(map(_worth, pool))[-2 if printed.rank in (JACK, KING) else -1 :]
        return sum(worth - 5 for worth in best)  # Each takes the place of a card that would have been drawn.

    def _incoming(self) -> int:
        unblocked = (self.fighters[attack.attacker] for attack in self.view.attacks if not attack.blocked)
        return 0 if self.my_turn else sum(attacker.attack for attacker in unblocked)

    def _best_change(self, fighter: FighterView, changes: Sequence[Change | Suit]) -> float:
        return max(self._change(fighter, change) for change in changes)

    def _change(self, fighter: FighterView, change: Change | Suit) -> float:
        after = changed_by(fighter, change)
        lasting = strength(after) - strength(fighter)
        mine = any(card.id == fighter.id for card in self.me.line) and fighter.returns_to is None
        gain = (lasting if mine else -lasting) + 0.01 * fighter.attack * mine
        if self.view.stage is Stage.BLOCK:
            swing = self._combat(self.fighters | {after.id: after}) - self._combat(self.fighters)
            gain += swing if self.my_turn else -swing
        return gain

    def _combat(self, fighters: dict[int, FighterView]) -> float:
        """What the combat as it stands is worth to the attacker."""
        fights = [
            Fight(fighters[attack.attacker], [fighters[id] for id in attack.blockers])
            for attack in self.view.attacks
            if attack.blockers or not attack.blocked
        ]
        return fight_value(fights, (self.foe if self.my_turn else self.me).life)
