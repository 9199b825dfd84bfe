"""What the greedy bot does: it rates each option by `values.py`, and takes the best."""

from collections.abc import Mapping
from functools import partial
from math import inf

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.champions.bot.values import GREEDY, Values
from tabletop.games.champions.printed import ENEMIES, FRIENDS, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.figures import ALLY_LIMIT
from tabletop.games.champions.terms import Does, Move, Stage, Status
from tabletop.games.champions.view.previews import damage_shield
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView

_AVERAGE_BOOST, _USUAL_ATTACK = 1.4, 3
_THREAT_PRICES = {2: 2.6, 3.5: 1.2, 5: 0.6}
"""What a point of threat on the main scheme is worth while the room left, for each player, is at most so much."""
_HIT_POINT_PRICES = {4: 1.8, 8: 1.0, inf: 0.7}
"""What one of an identity's hit points is worth while it has at most so many left."""
_SOONER = 10  # A rating is multiplied or divided by this to move it to the start or the end of the turn.
_FIRST, _LAST, _NEVER, _TIE_BREAK = 50.0, 0.001, -50.0, 0.1  # Ratings that only set the order of play.
_NEARLY_WON = 5  # The game is nearly won when the last stage has this many hit points left for each player.
_WORTH_RECOVERING = 3  # The least damage for which a hero changes form.
_NARROW_MARGIN = 2  # A hero whom the coming attacks may leave with this few hit points is in grave danger.
_SMALLEST_HAND = 4  # An alter-ego goes on building while its hero would hold fewer cards than this.
_FULL_CHARGE, _WORTH_RELEASING = 5, 8  # Energy Channel is full at 5 counters, and is used for 8 damage or more.
_SHIELD = 5  # The damage that gets rid of Armored Rhino Suit.
_SERIES = ("mulligan", "refresh", "discard", "recall", "take")
UNRATED = (*_SERIES, "pay", "volunteer")
"""Kinds of decision that go by a rule of thumb, with no rating of the options."""


def advise(view: ChampionsView, decision: Decision, values: Values = GREEDY) -> Option:
    if decision.kind in _SERIES:
        return _next_pick(view, decision, values)
    return choice_without_view(decision) or max(decision.options, key=Rater(view, decision, values).rate)


def choice_without_view(decision: Decision) -> Option | None:
    """What needs no look at the table: pay as suggested, and volunteer nothing."""
    if decision.kind == "pay":
        return next(option for option in decision.options if option.role is Role.DONE)
    return decision.passing if decision.kind == "volunteer" else None


def _worth(card: CardView) -> float:
    return BEHAVIOURS[card.face].worth


def value_in_hand(card: CardView, values: Values = GREEDY) -> float:
    return values.resource_card_kept if card.kind is Kind.RESOURCE else _worth(card)


def _value_kept(view: ChampionsView, values: Values, option: Option) -> float:
    card = view.card(option.about)
    assert card is not None
    return value_in_hand(card, values)


def worth_swapping(view: ChampionsView, decision: Decision) -> list[Option]:
    """The picks of the cards that are better discarded when the hand is refilled, the worst first."""
    value_kept = partial(_value_kept, view, GREEDY)
    picks = sorted((option for option in decision.options if option.role is Role.PICK), key=value_kept)
    return [pick for pick in picks if value_kept(pick) < GREEDY.least_kept]


def _next_pick(view: ChampionsView, decision: Decision, values: Values) -> Option:
    """In picking several cards: the worst to discard, or the best to get back."""
    value_kept = partial(_value_kept, view, values)
    picks = [option for option in decision.options if option.role is Role.PICK]
    if not picks:
        return decision.options[0]
    if decision.kind in ("recall", "take"):
        return max(picks, key=value_kept)
    worst = min(picks, key=value_kept)
    is_poor = decision.kind != "discard" and value_kept(worst) < values.least_kept
    return worst if is_poor or picks == decision.options else decision.options[-1]


def gives_income(face: str) -> bool:
    """Whether the card draws or pays round after round."""
    behaviour = BEHAVIOURS[face]
    return behaviour.resource_ability is not None or any(one.effect.does is Does.DRAW for one in behaviour.actions)


def _price(prices: Mapping[float, float], left: float) -> float:
    return next((price for most, price in prices.items() if left <= most), 0.0)


def _stopping_status(move: Move) -> Status:
    return Status.STUNNED if move.does is Does.DAMAGE else Status.CONFUSED


class Rater:
    """Rates the options of one decision."""

    def __init__(self, view: ChampionsView, decision: Decision, values: Values) -> None:
        self.view, self.decision, self.values, self.me = view, decision, values, view.identity(decision.seat)
        self.seats = [seat for seat, side in enumerate(view.players) if not side.out]
        villains_left = sum(villain.left for villain in view.all((Kind.VILLAIN,)))
        self.nearly_won = view.last_stage and villains_left <= _NEARLY_WON * len(self.seats)
        self.last_scheme = view.main_scheme.printed.next_stage is None
        alter_egos = [seat for seat in self.seats if view.identity(seat).kind is Kind.ALTER_EGO]
        schemes = sum(self._coming(Stat.SCHEME, seat) for seat in alter_egos)
        coming = view.escalation + schemes if view.stage in (Stage.TURN, Stage.REFRESH) else 0
        self.room = view.threshold - view.main_scheme.threat - coming
        """The threat that the main scheme can still take after the coming villain phase."""
        price = _price(_THREAT_PRICES, self.room / len(view.players) - values.feared_threat)
        price = max(price * values.threat_factor, values.least_threat_price)
        self.threat_price = price if self.last_scheme else min(price, values.early_threat_price)

    def _coming(self, stat: Stat, seat: int) -> float:
        """The damage or threat to expect when the enemies next activate against `seat`."""
        enemies = [*filter(None, [self.view.villain]), *self.view.all((Kind.MINION,), seat)]
        status = Status.STUNNED if stat is Stat.ATTACK else Status.CONFUSED
        return _AVERAGE_BOOST + sum(enemy.figures.get(stat, 0) for enemy in enemies if status not in enemy.statuses)

    def rate(self, move: Option) -> float:
        """Above 0 if it is better than passing."""
        if not isinstance(move, Move):
            return 0.0
        kind, view, values = self.decision.kind, self.view, self.values
        if kind == "defend":
            return self._defending(move)
        if kind in ("pick", "choose"):
            return self._aimed_at(move, move.card)
        if kind == "power":
            return self._using(view.pieces[self.decision.draft[-1].card], move)
        if kind not in ("turn", "asked"):
            return self._effect(move) - values.resource_for_response * move.cost
        if move.about in view.pieces:
            return max(self._using(view.pieces[move.card], use) for use in move.uses or [move])
        if move.does is Does.CHANGE_FORM:
            return self._changing_form()
        return (self._effect(move) - values.resource * move.cost) / (move.cost + values.card_played)

    def best_use(self, move: Move) -> Move | None:
        """Of the ways to use a card in play. None if none is worth it."""
        rate = partial(self._using, self.view.pieces[move.card])
        return best if rate(best := max(move.uses, key=rate)) > 0 else None

    def best_target(self, move: Move) -> int:
        return max(move.targets, key=partial(self._aimed_at, move))

    def _using(self, actor: PieceView, move: Move) -> float:
        """Using a card in play. What is free waits for the cards that might improve it, unless it draws or heals."""
        if move.about in (None, actor.id):
            value = self._effect(move)
            grows_by_waiting = move.does is Does.DAMAGE and actor.kind is Kind.UPGRADE and actor.counters
            if grows_by_waiting and move.amount < _WORTH_RELEASING and value < _FIRST:
                value = 0.0
            if move.cost and actor.kind is Kind.HERO and move.does is not Does.DRAW:  # It vies with the hand's cards.
                return (value - self.values.resource * move.cost) / (move.cost + self.values.card_played)
            if move.cost:
                return (value - self.values.resource_for_action * move.cost) / (move.cost + 1) / 2
            return value * _SOONER if move.does in (Does.DRAW, Does.HEAL) else value / _SOONER
        value = self._aimed_at(move, move.card)
        if _stopping_status(move) in actor.statuses:
            value = self.values.hero_status_shed if actor.kind is Kind.HERO else 1.0
        consequential = actor.consequence(Stat.ATTACK if move.does is Does.DAMAGE else Stat.THWART)
        retaliation = self.view.pieces[move.card].figures.get(Stat.RETALIATE, 0)
        if actor.kind is Kind.ALLY and consequential + retaliation >= actor.left:
            return (value - self.values.ally_lost) / _SOONER
        return (value - retaliation * self._hit_point(actor)) / _SOONER

    def _effect(self, move: Move) -> float:
        view, values, me, amount = self.view, self.values, self.me, move.amount
        if move.targets and move.does is not Does.PUT_INTO_PLAY:
            from_hand = move.verb == "play"
            wasted = from_hand and move.does in (Does.DAMAGE, Does.THWART) and _stopping_status(move) in me.statuses
            return 0.0 if wasted else max(self._aimed_at(move, id) for id in move.targets)
        match move.does:
            case Does.PUT_INTO_PLAY if (card := view.card(move.about)) is not None:
                return self._playing(card)
            case Does.DAMAGE_EACH:
                return sum(self._damaging(enemy, amount) for enemy in view.all(ENEMIES)) - values.sweep_card
            case Does.CHANGE_FORM:
                return _NEVER if me.exhausted else 1.0  # An obligation offers it, and needs a ready alter-ego.
            case Does.PREVENT_DAMAGE:
                return amount * self._hit_point(me, amount) - values.prevention_card
            case Does.TAKE_THREAT if amount < me.left:
                gain = self.threat_price - self._hit_point(me, amount + _USUAL_ATTACK)
                return values.scheme_saved if amount >= self.room else amount * gain + values.threat_taken
            case Does.TAKE_DAMAGE:
                return -amount * self._hit_point(me, amount)
            case Does.DRAW:
                return values.card_drawn * amount
            case Does.PREVENT_THREAT:
                return values.threat_prevented * amount
            case Does.CANCEL:
                return values.cancel
            case Does.REMOVE_ENCOUNTER:
                return values.encounter_removed
            case Does.BENEFIT:
                return values.benefit + amount
            case Does.STORE:
                has_room = move.about is not None and view.pieces[move.card].counters < _FULL_CHARGE
                return values.energy_stored if has_room else 0.0
            case Does.PAY | Does.SETBACK:
                return -amount
            case Does.BUFF if self.decision.kind == "choice":
                return 1.0
        return _NEVER

    def _aimed_at(self, move: Move, id: int) -> float:
        view, values, amount = self.view, self.values, move.amount
        if (piece := view.pieces.get(id)) is None:
            card = view.card(id)
            return 0.0 if card is None else _worth(card) * (-1 if move.does in (Does.SETBACK, Does.DISCARD) else 1)
        mine = piece.seat == self.decision.seat
        match move.does:
            case Does.DAMAGE:
                return self._damaging(piece, amount)
            case Does.THWART:
                return self._thwarting(piece, amount)
            case Does.PLACE_THREAT if piece is view.main_scheme:
                return _NEVER if piece.threat + amount >= view.threshold else -amount * self.threat_price
            case Does.PLACE_THREAT:
                return -amount
            case Does.HEAL if piece.kind in FRIENDS:
                wasted = max(amount - piece.damage, 0)
                return (amount - wasted) * self._hit_point(piece) - values.healing_wasted * wasted
            case Does.TAKE_DAMAGE:
                return piece.left - sum(other.about == id for other in self.decision.draft)
            case Does.DAMAGE_EACH:
                return len(view.all((Kind.MINION,), piece.seat))
            case Does.GIVE_STATUS:
                return piece.figures.get(Stat.ATTACK, 0) + values.villain_stunned * (piece is view.villain)
            case Does.TOUGHEN if piece.kind in FRIENDS:
                return _USUAL_ATTACK * self._hit_point(piece)
            case Does.READY:
                return values.character_readied if piece.kind is Kind.HERO or piece.left > 1 else 0.0
            case Does.DRAW:
                return values.card_drawn * amount + _TIE_BREAK * mine
            case Does.BUFF:
                ready = sum(not one.exhausted for one in view.all((Kind.HERO, Kind.ALLY), piece.seat))
                return ready - 1.0 if mine else 0.0
            case Does.PUT_INTO_PLAY:  # A host: one's own identity, or else the villain, or else whoever will last.
                return piece.left / 10 + (piece is view.villain) + (piece is self.me) * 2
            case Does.LOSE_CARD if piece.kind is Kind.ALLY:
                return -piece.left
            case Does.LOSE_CARD | Does.SITUATIONAL:
                return -_worth(piece)
            case Does.BENEFIT | Does.SETBACK | Does.ENCOUNTER | Does.EXHAUST | Does.STORE:
                return 0.0
        return _NEVER

    def _playing(self, card: CardView) -> float:
        values = self.values
        if card.kind is not Kind.ALLY:
            income = values.income if gives_income(card.face) and not self.view.last_stage else 0.0
            return values.upgrade_factor * _worth(card) + income
        if len(self.view.all((Kind.ALLY,), self.me.seat)) >= ALLY_LIMIT:
            return 0.0
        return _worth(card) * (values.late_ally_factor if self.nearly_won else values.ally_factor)

    def _hit_point(self, piece: PieceView, after_damage: int = 0) -> float:
        if piece.kind is Kind.ALLY:
            return self.values.ally_hit_point
        if (left := piece.left - after_damage) <= 0:
            return self.values.last_hit_point
        return self.values.hit_point_factor * _price(_HIT_POINT_PRICES, left)

    def _damaging(self, enemy: PieceView, amount: int) -> float:
        values = self.values
        if Status.TOUGH in enemy.statuses:
            return max(values.tough_removed - values.damage_wasted * amount, _TIE_BREAK)
        if damage_shield(self.view, enemy) is not None:
            return min(amount, _SHIELD)
        if enemy.kind is Kind.VILLAIN:
            if amount >= enemy.left and self.view.last_stage:
                return _FIRST
            return min(amount, enemy.left + 1) * (values.late_damage_factor if self.nearly_won else 1.0)
        whole = values.minion + values.minion_attack * enemy.figures.get(Stat.ATTACK, 0)
        whole += values.minion_scheme * enemy.figures.get(Stat.SCHEME, 0)
        whole = values.minion_factor * (whole + values.minion_guard * (Keyword.GUARD in enemy.keywords))
        if amount >= enemy.left:
            return whole
        return values.minion_share * whole * amount / enemy.left + values.minion_damage * amount

    def _thwarting(self, scheme: PieceView, amount: int) -> float:
        values, removed, icons = self.values, min(amount, scheme.threat), scheme.printed.icons
        if scheme is self.view.main_scheme:
            return removed * self.threat_price
        if "crisis" in icons:
            price = max(values.crisis_threat, self.threat_price)
        else:
            price = values.icon_threat if icons else values.side_threat
        defeats = removed == scheme.threat and self.view.boss_of(scheme.id) is None
        return removed * price * values.side_scheme_factor + values.side_scheme_defeated * defeats

    def _changing_form(self) -> float:
        """To the hero once the alter-ego has done its part; back again, last of all, when hurt."""
        me, seat, values = self.me, self.decision.seat, self.values
        danger = self._coming(Stat.ATTACK, seat)

        def in_danger(margin: float) -> bool:
            return me.left <= danger + margin and me.damage >= _WORTH_RECOVERING

        if in_danger(_NARROW_MARGIN) and not self.last_scheme:  # Better to lose a stage than a hero.
            return _LAST if me.kind is Kind.HERO else _NEVER
        if me.kind is Kind.HERO:
            needed = 0 if me.left <= danger else values.spare_threat * len(self.seats)
            scheme_can_wait = self.room - self._coming(Stat.SCHEME, seat) > needed
            return _LAST if in_danger(values.spare_hit_points) and scheme_can_wait else _NEVER
        hand_size = (me.printed.other_side.hand_size or 0) + len(self.view.all((Kind.UPGRADE,), seat))
        unready = hand_size < _SMALLEST_HAND or in_danger(0)
        return _NEVER if unready and self.room > len(self.seats) else values.hero_form

    def _defending(self, move: Move) -> float:
        attack, values = self.view.activation, self.values
        if move.does is not Does.DEFEND or attack is None:
            return _NEVER
        target, defender = self.view.pieces[attack.target.id], self.view.pieces[move.card]
        expected = attack.sum.power + _AVERAGE_BOOST * attack.face_down
        mate_will_survive = target.seat != defender.seat and expected + attack.face_down < target.left
        if Status.TOUGH in target.statuses or mate_will_survive:
            return _NEVER
        hit_point = self._hit_point(target, round(expected + attack.face_down))
        power = max(defender.figures.get(Stat.ATTACK, 0), defender.figures.get(Stat.THWART, 0))
        if defender.kind is Kind.ALLY:
            saved = min(expected, defender.left) if attack.overkill else expected
            lost = 0 if Status.TOUGH in defender.statuses else min(defender.left - 1, expected)
            return saved * hit_point - values.ally_defense_factor * power * lost - values.ally_exhausted
        taken = max(expected - move.amount, 0)
        loss = taken * self._hit_point(defender, round(taken + attack.face_down))
        return expected * hit_point - loss - values.hero_defense_factor * power
