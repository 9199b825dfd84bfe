"""The greedy seat, and with another taste the search's first thought.

Everything is valued in about the points of damage to the villain that it is worth.
"""

from dataclasses import dataclass
from functools import cache, cached_property

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.champions.bot.priorities import GREEDY, Taste
from tabletop.games.champions.printed import ENEMIES, FRIENDS, IDENTITIES, Kind, Stat, following, other_side
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.figures import ALLY_LIMIT
from tabletop.games.champions.rules.paying import worth
from tabletop.games.champions.terms import Does, Move, Stage, Status
from tabletop.games.champions.view.previews import stopper
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView

_BOOST = 1.4
"""What a boost card adds, on average."""
_SERIES = ("mulligan", "refresh", "discard", "recall")
SETTLED = (*_SERIES, "pay", "volunteer")
"""Kinds of decision that go by a rule of thumb, with no rating of the options."""
_FIRST, _NEVER = 50.0, -50.0


def advise(view: ChampionsView, decision: Decision, taste: Taste = GREEDY) -> Option:
    judge = Judge(view, decision, taste)
    return reflex(decision) or (judge.sort_out() if decision.kind in _SERIES else max(decision.options, key=judge.rate))


def reflex(decision: Decision) -> Option | None:
    """What needs no look at the table: pay as suggested, and volunteer nothing."""
    if decision.kind == "pay":
        return decision.options[-1]
    return decision.passing if decision.kind == "volunteer" else None


@cache
def earns(face: str) -> bool:
    """Whether it draws or pays round after round."""
    behaviour = BEHAVIOURS[face]
    return behaviour.generator is not None or any(one.effect.does is Does.DRAW for one in behaviour.actions)


@dataclass
class Judge:
    view: ChampionsView
    decision: Decision
    taste: Taste = GREEDY

    @cached_property
    def me(self) -> PieceView:
        return self.view.identity(self.decision.seat)

    @cached_property
    def slack(self) -> float:
        """The threat that the main scheme can still take after the coming villain phase."""
        view = self.view
        coming = sum(self._scheming(seat) for seat in self._seats if view.identity(seat).kind is Kind.ALTER_EGO)
        coming = view.escalation + coming if view.stage in (Stage.TURN, Stage.REFRESH) else 0
        return view.threshold - view.main_scheme.threat - coming

    @cached_property
    def _seats(self) -> list[int]:
        return [seat for seat, side in enumerate(self.view.players) if not side.out]

    def _scheming(self, seat: int) -> float:
        enemies = [self.view.villain, *self.view.all((Kind.MINION,), seat)]
        return _BOOST + sum(one.figures[Stat.SCHEME] for one in enemies if Status.CONFUSED not in one.statuses)

    def _attacking(self, seat: int) -> float:
        enemies = [self.view.villain, *self.view.all((Kind.MINION,), seat)]
        return _BOOST + sum(one.figures[Stat.ATTACK] for one in enemies if Status.STUNNED not in one.statuses)

    @cached_property
    def threat_price(self) -> float:
        """Of one point on the main scheme."""
        room = self.slack / len(self.view.players) - self.taste.caution
        price = 2.6 if room <= 2 else 1.2 if room <= 3.5 else 0.6 if room <= 5 else 0.0
        price = max(price * self.taste.threat, self.taste.least_threat)
        return price if following(self.view.main_scheme.printed) is None else min(price, 1.3)

    def rate(self, move: Option) -> float:
        """Above 0 if it is better than passing."""
        if not isinstance(move, Move):
            return 0.0
        kind, view = self.decision.kind, self.view
        if kind == "defend":
            return self._defence(move)
        if kind == "pick":
            return self._aimed(move, move.card)
        if kind == "power":
            return self._with(view.pieces[self.decision.draft[-1].card], move)
        if move.then:
            return max(self._with(view.pieces[move.card], then) for then in move.then)
        value = self._value(move)
        if kind not in ("turn", "asked"):
            return value - (0.8 * move.cost if move.does is not Does.PAY else 0)
        if move.about in view.pieces:
            return self._with(view.pieces[move.card], move)
        return (
            value
            if move.does is Does.FLIP
            else (value - self.taste.resource * move.cost) / (move.cost + self.taste.overhead)
        )

    def _with(self, actor: PieceView, move: Move) -> float:
        """Using a card in play. What is free comes after the cards that might improve it, except for drawing."""
        if move.about in (None, actor.id):
            value = self._value(move)
            if move.does is Does.DAMAGE and actor.kind is Kind.UPGRADE and actor.counters:  # It grows by waiting.
                value *= move.amount >= 8 or value >= _FIRST
            if move.cost:
                return (value - 0.5 * move.cost) / (move.cost + 1) / 2
            return value * 10 if move.does in (Does.DRAW, Does.HEAL) else value / 10
        value = self._aimed(move, move.card)
        if (Status.STUNNED if move.does is Does.DAMAGE else Status.CONFUSED) in actor.statuses:
            value = 2.1 if actor.kind is Kind.HERO else 1.0  # Shaking it off frees the hero's events.
        hurt = actor.printed.attack_damage if move.does is Does.DAMAGE else actor.printed.thwart_damage
        back = self.view.pieces[move.card].figures.get(Stat.RETALIATE, 0)
        if actor.kind is Kind.ALLY and hurt + back >= actor.left:
            value -= self.taste.last_breath
        elif back:
            value -= back * self._pain(actor)
        return value / 10

    def _value(self, move: Move) -> float:
        view, me, amount = self.view, self.me, move.amount
        card = view.card(move.about)
        if move.targets and move.does is not Does.BUILD:
            value = max(self._aimed(move, id) for id in move.targets)
            stopped = Status.STUNNED if move.does is Does.DAMAGE else Status.CONFUSED
            in_hand = card is not None and card.id not in view.pieces
            return 0.0 if in_hand and move.does in (Does.DAMAGE, Does.THWART) and stopped in me.statuses else value
        match move.does:
            case Does.BUILD if card is not None:
                return self._building(card)
            case Does.SWEEP:
                return sum(self._damage(enemy, amount) for enemy in view.all(ENEMIES)) - 1.5
            case Does.FLIP:
                return self._flip()
            case Does.PREVENT:
                return amount * self._pain(me, amount) - 1.2
            case Does.ABSORB if amount < me.left:
                return (
                    5.0
                    if amount >= self.slack
                    else amount * (self.threat_price - self._pain(me, amount + 3)) + self.taste.absorb
                )
            case Does.SUFFER:
                return -amount * self._pain(me, amount)
            case Does.DRAW | Does.AVERT:
                return 1.2 * amount
            case Does.CANCEL:
                return self.taste.cancel
            case Does.RID:
                return self.taste.riddance
            case Does.GAIN:
                return 2.0 + amount
            case Does.STORE:
                return 0.6 if isinstance(card, PieceView) and card.counters < 5 else 0.0
            case Does.PAY | Does.SETBACK:
                return -float(amount)
            case Does.BUFF if self.decision.kind == "choice":
                return 1.0
        return _NEVER

    def _aimed(self, move: Move, id: int) -> float:
        view, amount = self.view, move.amount
        if (piece := view.pieces.get(id)) is None:
            card = view.card(id)
            return 0.0 if card is None else worth(card.face) * (-1 if move.does is Does.SETBACK else 1)
        mine = piece.seat == self.decision.seat
        match move.does:
            case Does.DAMAGE:
                return self._damage(piece, amount)
            case Does.THWART:
                return self._thwart(piece, amount)
            case Does.THREATEN:
                fatal = piece is view.main_scheme and piece.threat + amount >= view.threshold
                return _NEVER if fatal else -amount * (self.threat_price if piece is view.main_scheme else 1.0)
            case Does.HEAL if piece.kind in FRIENDS:
                wasted = max(amount - piece.damage, 0)
                return (amount - wasted) * self._pain(piece) - 0.9 * wasted
            case Does.SUFFER:
                shares = sum(other.about == id for other in self.decision.draft)
                return float(piece.left - shares)
            case Does.SWEEP:
                return float(len(view.all((Kind.MINION,), piece.seat)))
            case Does.STUN:
                return piece.figures[Stat.ATTACK] + 2.0 * (piece is view.villain)
            case Does.READY:
                return 2.2 if piece.kind is Kind.HERO or piece.left > 1 else 0.0
            case Does.DRAW:
                return 1.2 * amount + 0.1 * mine
            case Does.BUFF:
                ready = sum(not one.exhausted for one in view.all((Kind.HERO, Kind.ALLY), piece.seat))
                return ready - 1.0 if mine else 0.0
            case Does.BUILD:
                return piece.left / 10 + (piece is view.villain) + (mine and piece.kind in IDENTITIES) * 2
            case Does.LOSE:
                return -float(piece.left) if piece.kind is Kind.ALLY else -worth(piece.face)
            case Does.TRADE:
                return -worth(piece.face)
            case Does.GAIN | Does.SETBACK:
                return 0.0
        return _NEVER

    def _building(self, card: CardView) -> float:
        if card.kind is not Kind.ALLY:
            more = self.taste.income if earns(card.face) and not self.view.last_stage else 0.0
            return self.taste.gear * worth(card.face) + more
        full = len(self.view.all((Kind.ALLY,), self.me.seat)) >= ALLY_LIMIT
        return 0.0 if full else worth(card.face) * (0.8 if self.nearly_won else self.taste.ally)

    def _pain(self, piece: PieceView, more: int = 0) -> float:
        """What one of its hit points is worth."""
        left = piece.left - more
        if piece.kind is Kind.ALLY:
            return 0.8
        return 10.0 if left <= 0 else self.taste.pain * (1.8 if left <= 4 else 1.0 if left <= 8 else 0.7)

    @property
    def nearly_won(self) -> bool:
        return self.view.last_stage and self.view.villain.left <= 5 * len(self._seats)

    def _damage(self, enemy: PieceView, amount: int) -> float:
        if Status.TOUGH in enemy.statuses:
            return max(2.6 - 0.4 * amount, 0.1)
        if stopper(self.view, enemy) is not None:
            return min(amount, 5.0)
        if enemy is self.view.villain:
            wins = amount >= enemy.left and self.view.last_stage
            return _FIRST if wins else min(amount, enemy.left + 1) * (1.5 if self.nearly_won else 1.0)
        menace = 1.3 + 1.2 * enemy.figures[Stat.ATTACK] + 0.4 * enemy.figures[Stat.SCHEME]
        menace = self.taste.minion * (menace + 2 * ("guard" in enemy.printed.keywords))
        return menace if amount >= enemy.left else 0.8 * menace * amount / enemy.left + 0.2 * amount

    def _thwart(self, scheme: PieceView, amount: int) -> float:
        off = min(amount, scheme.threat)
        if scheme is self.view.main_scheme:
            return off * self.threat_price
        icons = scheme.printed.icons
        price = max(1.2, self.threat_price) if "crisis" in icons else 1.8 if icons else 0.5
        return off * price * self.taste.side_scheme + 1.5 * (off == scheme.threat)

    def _flip(self) -> float:
        """To the hero once the alter-ego has done its part; back again, last of all, when hurt."""
        me, seat = self.me, self.decision.seat
        if self.decision.kind == "choice":
            return 1.0 if not me.exhausted else _NEVER
        danger = self._attacking(seat)
        if me.left <= danger + 2 and me.damage >= 3 and following(self.view.main_scheme.printed) is not None:
            return 0.001 if me.kind is Kind.HERO else _NEVER  # Better to lose a stage of the scheme than a hero.
        if me.kind is Kind.HERO:
            safe = self.slack - self._scheming(seat) > (
                0 if me.left <= danger else self.taste.leeway * len(self._seats)
            )
            return 0.001 if me.left <= danger + self.taste.retreat and me.damage >= 3 and safe else _NEVER
        unequipped = (other_side(me.printed).hand_size or 0) + len(self.view.all((Kind.UPGRADE,), seat)) < 4
        if self.slack > len(self._seats) and (unequipped or (me.left <= danger and me.damage >= 3)):
            return _NEVER
        return 1.7

    def _defence(self, move: Move) -> float:
        attack = self.view.activation
        if move.does is not Does.DEFEND or attack is None:
            return _NEVER
        target, defender = self.view.pieces[attack.target.id], self.view.pieces[move.card]
        if Status.TOUGH in target.statuses:
            return _NEVER
        expected = attack.sum.power + _BOOST * attack.face_down
        pain = self._pain(target, round(expected + attack.face_down))
        if target.seat != defender.seat and expected + attack.face_down < target.left:
            return _NEVER
        action = max(defender.figures[Stat.ATTACK], defender.figures.get(Stat.THWART, 0))
        if defender.kind is Kind.ALLY:
            saved = min(expected, defender.left) if attack.overkill else expected
            lost = 0 if Status.TOUGH in defender.statuses else min(defender.left - 1, expected)
            return saved * pain - self.taste.ally_turn * action * lost - 0.8
        taken = max(expected - move.amount, 0)
        return (
            expected * pain
            - taken * self._pain(defender, round(taken + attack.face_down))
            - self.taste.hero_turn * action
        )

    def sort_out(self) -> Option:
        """Picking several cards: the worst to discard, or the best to get back."""
        decision, view = self.decision, self.view
        cards = {option.id: card for option in decision.options if (card := view.card(option.about)) is not None}
        picks = [option for option in decision.options if option.role is Role.PICK]
        done = next((option for option in decision.options if option.role is not Role.PICK), None)

        def keeping(option: Option) -> float:
            card = cards[option.id]
            return 5.0 if card.kind is Kind.RESOURCE else worth(card.face)

        if not picks:
            return decision.options[0]
        if decision.kind == "recall":
            return max(picks, key=keeping)
        worst = min(picks, key=keeping)
        return worst if done is None or (decision.kind != "discard" and keeping(worst) < 3) else done
