"""What the greedy bot chooses, without searching. `with_the_ball` and `off_the_ball` plan its moves."""

from collections.abc import Callable, Mapping

from tabletop.engine.decision import Decision, Option
from tabletop.games.supremacy.board.army import ARMIES, MOVE, SKILL, SUBJECTS, Soldier
from tabletop.games.supremacy.board.dice import CONTESTS, Contest, contest_odds
from tabletop.games.supremacy.board.numbers import OURS, PRECISION
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, as_seen, depth, distance, id_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.bot import contact
from tabletop.games.supremacy.bot.off_the_ball import USUAL_MOVE, Move, best_move, nearest
from tabletop.games.supremacy.bot.values import GLORY_VALUE
from tabletop.games.supremacy.bot.with_the_ball import Plan, Situation, best_plans
from tabletop.games.supremacy.cards.deck import CARDS, DECK
from tabletop.games.supremacy.rules import legality, tackles, targets
from tabletop.games.supremacy.rules.questions import card_of, count_of, hex_of, soldier_of
from tabletop.games.supremacy.view.views import MatchView

_FULL_PRESSURE = 6  # The columns from halfway at which it plays its highest activation card.
_USUAL_ACTIVATIONS, _PLENTY_OF_ACTIVATIONS = 4, 6
_SCORING_PLAN = GLORY_VALUE - 1
_RECEIVERS_TRIED, _OFFLOAD_FROM_COLUMN = 3, 12
SPARE_HAND, _LARGE_HAND = 3, 5
_ESCAPE_WITH_HAND_OFF, _ESCAPE_WITH_SIDESTEP = 0.6, 0.2
_LEAST_RE_ROLL_ODDS, _SURE_GOAL_ODDS = 0.3, 0.9
_NEXT_RUN_WEIGHT, _PINCER_GAIN, _TAP_OUT_OF_TURN_COST = 0.2, 0.3, 0.3
_LOST_CONTEST_ODDS, _WON_CONTEST_ODDS = 0.1, 0.87


class Greedy:
    """A method for each kind of decision. Where one returns None, the army passes if it may."""

    PAID_FIRST: tuple[str, ...] = (
        *("siege-tower", "catapult", "true-aim", "battering-ram"),
        *("rearguard", "safe-hands", "phalanx", "long-pass"),
    )
    LEAST_CARD_GAIN = 0.15

    def __init__(self, view: MatchView, decision: Decision) -> None:
        self.view, self.decision, self.position, self.army = view, decision, view.position, decision.seat
        self.options, self.side = decision.options, view.sides[self.army]
        self.cards = {card_of(option): option for option in self.options if option.verb in ("play", "use")}
        self.deep = depth(self.army, view.position.ball)
        self.lead = self.side.points - view.sides[1 - self.army].points
        ending = view.half == 2 and not view.deck
        self.held = [card.face for card in self.side.hand]
        escape = _ESCAPE_WITH_HAND_OFF if "hand-off" in self.held else _ESCAPE_WITH_SIDESTEP if self.held[1:] else 0
        self.situation = Situation(
            variety=1 + view.deck + sum(DECK.index(card.face) for card in self.side.hand),
            has_second_chance=self.side.hand_size >= self.side.cost("second-chance"),
            last_turn=not view.deck and view.turns_left < 2,
            time_is_up=not view.deck,
            drop_wins=ending and self.lead + PRECISION > 0,
            drop_leads=view.half == 2 and -PRECISION < self.lead <= 0,
            ball_out_wins=ending and self.lead > 0,
            ball_out_loses=ending and self.lead < 0,
            escape_odds=escape,
        )

    def choose(self) -> Option:
        methods: dict[str, Callable[[], Option | None]] = {
            "activation": lambda: self.decision.option(f"activate:{self.activation_card()}"),
            "play": self.play,
            "run": self.run,
            "receive": self.receive,
            "spur": self.runner_for_card,
            "hand": self.hand_out,
            "tacklers": self.tacklers,
            "tackle": self.tackle,
            "failure": self.failure,
            "pay": self.pay,
            "penalty": self.penalty,
            **dict.fromkeys(("kick", "restart"), lambda: self._aim("kick")),
            **dict.fromkeys(("take", "offload"), self.best_hands),
            **dict.fromkeys(("drive", "touch"), self.furthest),
            **dict.fromkeys(("place-reward", "place-penalty"), self.place_kick),
            **dict.fromkeys(CONTESTS, self.contest),
        }
        return methods[self.decision.kind]() or self.decision.passing or self.options[0]

    def activation_card(self) -> int:
        """Save the high cards for the ends of the pitch."""
        cards, pressure = self.side.activation_cards, abs(self.deep - HALFWAY) / _FULL_PRESSURE
        return cards[min(int(pressure * len(cards)), len(cards) - 1)]

    def play(self) -> Option | None:
        position, choice = self.position, None
        if (carrier := position.carrier_of(self.army)) is not None:
            choice = self._attack(carrier)
        elif position.ball_is_loose:
            choice = self._gather()
        elif position.attacker != self.army and not (position.moved or position.secured) and not self._at_the_ball():
            choice = self._card_before_defending()
        if choice is None and (move := self._off_the_ball()) is not None:
            choice = self._about(SUBJECTS[move.soldier])
        return choice or self._card_after_moving()

    def _off_the_ball(self) -> Move | None:
        return best_move(self.position, self.army)

    def _attack(self, carrier: Soldier) -> Option | None:
        position, plan = self.position, self._plan()
        if card := self._better_with_a_card(plan):
            return card
        if plan.value < _SCORING_PLAN and not position.tacklers():
            can_run = carrier == position.mover or legality.cannot_activate(position, self.army, carrier) is None
            just_short = self.deep + position.move_left(carrier) + CARDS["sprint"].n == LENGTH
            if can_run and just_short and "sprint" in self.cards:
                return self.cards["sprint"]
            if plan.action == "hold" and carrier in position.moved and "second-wind" in self.cards:
                return self.cards["second-wind"]
        return self._first_step(plan, carrier)

    def _first_step(self, plan: Plan, carrier: Soldier) -> Option | None:
        return self._about(SUBJECTS[carrier]) if plan.action == "move" else self.decision.option(plan.action)

    def _better_with_a_card(self, plan: Plan) -> Option | None:
        for card in filter(None, map(self.cards.get, ("long-pass", "safe-hands", "catapult", "true-aim"))):
            effects = (*self.position.effects, (self.army, card_of(card)))
            if self._plan(effects=effects).value > plan.value + self.LEAST_CARD_GAIN:
                return card
        return None

    def _gather(self) -> Option | None:
        """Get a good pair of hands to the loose ball."""
        chaser, takers = self._chaser(), legality.takers(self.position, self.army)
        if chaser is not None and all(SKILL[chaser] > SKILL[taker] for taker in takers):
            return self._about(SUBJECTS[chaser])
        if takers:
            return self.cards.get("safe-hands") or self.decision.option("pick-up")
        return self.cards.get("blitz") if self.position.activations else None

    def _chaser(self) -> Soldier | None:
        away = (own for own in legality.movers(self.position, self.army) if self.position.at[own] != self.position.ball)
        near = [own for own in away if self._short_by(own) <= 0]
        return max(near, key=lambda own: (SKILL[own], -self._short_by(own)), default=None)

    def _card_before_defending(self) -> Option | None:
        return self.cards.get("blitz") or self.cards.get("rearguard")

    def _card_after_moving(self) -> Option | None:
        cards, needs_activations = self.cards, not self.position.activations
        if "forced-march" in cards and needs_activations and self.view.granted < _PLENTY_OF_ACTIVATIONS:
            return cards["forced-march"]
        if self.position.attacker == self.army:
            return cards.get("battering-ram")
        if "pincer" in cards and self._at_the_ball() >= CARDS["pincer"].n and self.deep < HALFWAY:
            return cards["pincer"]
        return cards.get("war-cry") or cards.get("disarray")

    def run(self) -> Option | None:
        position, soldier = self.position, soldier_of(self.decision.draft[-1])
        if soldier == position.carrier:
            return self._aim("move")
        chasing = position.ball_is_loose and soldier == self._chaser()
        move = None if chasing else self._off_the_ball()
        to = move.to if move is not None and move.soldier == soldier else nearest(position, soldier, position.ball)
        return self._about(id_of(to))

    def receive(self) -> Option | None:
        plan = self._plans(self.position).get("pass-ball")
        return self.best_hands() if plan is None else self._about(SUBJECTS[plan.target])

    def _aim(self, action: str) -> Option | None:
        plan = self._plans(self.position).get(action)
        return self.furthest() if plan is None else self._about(id_of(as_seen(self.army, plan.target)))

    def best_hands(self) -> Option | None:
        soldiers = map(soldier_of, self.options)
        return self._about(SUBJECTS[max(soldiers, key=lambda own: (SKILL[own], own not in self.position.moved))])

    def runner_for_card(self) -> Option | None:
        """The carrier, or else whoever a Rearguard would only just get to the ball."""
        position = self.position
        if position.carrier is not None and (carrier := self._about(SUBJECTS[position.carrier])):
            return carrier

        def lateness(option: Option) -> tuple[bool, int]:
            gap = distance(position.at[soldier_of(option)], position.ball)
            spare = position.full_move(soldier_of(option)) + CARDS["rearguard"].n - gap
            return spare < 0, abs(spare)

        return min(self.options, key=lateness)

    def hand_out(self) -> Option | None:
        """To whoever can do most with the ball, of the best hands."""
        at, soldiers = self.position.at, map(soldier_of, self.options)
        likely = sorted(soldiers, key=lambda own: (SKILL[own], depth(self.army, at[own])), reverse=True)

        def value(soldier: Soldier) -> float:
            return self._plan(carrier=soldier, ball=at[soldier], unpassed=True, activations=_USUAL_ACTIVATIONS).value

        return self._about(SUBJECTS[max(likely[:_RECEIVERS_TRIED], key=value)])

    def furthest(self) -> Option:
        return max(self.options, key=lambda option: depth(self.army, hex_of(option)))

    def tacklers(self) -> Option:
        return min(self.options, key=lambda option: self._tackled_by(count_of(option)))

    def _tackled_by(self, count: int) -> float:
        """What the carrier's army is left with, after a tackle by so many."""
        position, army, values = self.position, self.position.attacker, self.situation.values
        gain = _PINCER_GAIN * (tackles.is_pinned(position, count) and self.view.sides[army].hand_size > 0)
        if (ruck := tackles.after_tackle(position, count)) is None:
            return contact.ruck_value(values, army, tackles.driven_to(position, count), 0, 0) - gain
        gain -= contact.winded_value(count)
        own, other = (targets.ruck_bonus(ruck.standing(each, ruck.ball)) for each in (army, 1 - army))
        reach, deep = OURS.set_pieces.ruck_reach, depth(army, ruck.ball)
        runners = (
            mate for mate in ARMIES[army] if not legality.cannot_be_handed(ruck, army, ruck.ball, reach, mate, "")
        )
        run = max((depth(army, ruck.at[mate]) + MOVE[mate] - deep for mate in runners), default=0)
        value = contact.ruck_value(values, army, ruck.ball, own, other, unpassed=position.unpassed)
        return value + _NEXT_RUN_WEIGHT * (run - USUAL_MOVE) - gain

    def tackle(self) -> Option | None:
        position = self.position
        ruck = tackles.after_tackle(position, len(position.tackling))
        exposed = ruck is None or contest_odds(targets.contest_edge(ruck, "ruck")) < _WON_CONTEST_ODDS
        offload = self.cards.get("offload") if exposed or self.deep >= _OFFLOAD_FROM_COLUMN else None
        sidestep = self.cards.get("sidestep") if exposed and self.side.hand_size >= SPARE_HAND else None
        return self.cards.get("hand-off") or offload or sidestep

    def failure(self) -> Option | None:
        trial = self.view.rolls[0].trial
        assert trial is not None
        matters = trial.feat not in ("kick", "sidestep") or self.side.hand_size >= _LARGE_HAND
        return self.cards["second-chance"] if matters and trial.odds > _LEAST_RE_ROLL_ODDS else None

    def pay(self) -> Option:
        return min(self.options, key=lambda option: (*self.PAID_FIRST, card_of(option)).index(card_of(option)))

    def contest(self) -> Option | None:
        worth_it = is_worth_a_card(self.position, CONTESTS[self.decision.kind])
        return next(iter(self.cards.values()), None) if worth_it else None

    def penalty(self) -> Option | None:
        goal, situation = self.decision.option("goal"), self.situation
        if goal is not None and (situation.drop_wins or (situation.last_turn and not situation.ball_out_loses)):
            return goal
        if situation.ball_out_wins:
            return self.decision.option("touch")
        worth = dict(contact.penalty_values(situation.values, self.army, self.position.ball))
        if situation.time_is_up:
            worth["touch"] = 0
        if situation.ball_out_loses:
            worth = {id: worth[id] for id in ("scrum", "tap")}
        if self.view.played_last == self.army:  # The defence would have a turn to close up.
            worth["tap"] -= _TAP_OUT_OF_TURN_COST
        return self.decision.option(max(worth, key=worth.__getitem__))

    def place_kick(self) -> Option | None:
        kick = targets.place_kick_trial(self.position, "reward" if self.view.stage is Stage.REWARD else "penalty")
        return self.cards.get("true-aim") if kick.odds < _SURE_GOAL_ODDS else None

    def _plans(self, position: Position) -> Mapping[str, Plan]:
        return best_plans(position, self.situation)

    def _plan(self, **supposing: object) -> Plan:
        """The best plan, with these fields of the position changed."""
        return max(self._plans(self.position.model_copy(update=supposing)).values())

    def _short_by(self, soldier: Soldier) -> int:
        """How many hexes the soldier's move falls short of the ball."""
        return distance(self.position.at[soldier], self.position.ball) - self.position.move_left(soldier)

    def _at_the_ball(self) -> int:
        return len(self.position.standing(self.army, self.position.ball))

    def _about(self, subject: str) -> Option | None:
        return next((option for option in self.options if option.about == subject), None)


def is_worth_a_card(position: Position, contest: Contest) -> bool:
    """It is, unless the roll is as good as settled."""
    return _LOST_CONTEST_ODDS < contest_odds(targets.contest_edge(position, contest)) < _WON_CONTEST_ODDS


def advise(view: MatchView, decision: Decision) -> Option:
    return Greedy(view, decision).choose()
