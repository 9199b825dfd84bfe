"""What a sensible player would choose, without searching. `attack` plans with the ball, and `shape` without it."""

from collections.abc import Callable, Mapping

from tabletop.engine.decision import Decision, Option
from tabletop.games.supremacy.board.army import ARMIES, SKILL, SUBJECTS, Soldier, army_of
from tabletop.games.supremacy.board.dice import contest_odds
from tabletop.games.supremacy.board.numbers import PRECISION
from tabletop.games.supremacy.board.pitch import LENGTH, Hex, as_seen, depth, distance, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot.off_the_ball import best_errand, nearest
from tabletop.games.supremacy.bot.styles import GLORY_WORTH
from tabletop.games.supremacy.bot.with_the_ball import Plan, Situation, best_plans
from tabletop.games.supremacy.cards.deck import CARDS, DECK
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.questions import card_of, hex_of, soldier_of, verb_of
from tabletop.games.supremacy.rules.targets import contest_edge
from tabletop.games.supremacy.view.previews import CONTESTS, trial_for, with_card
from tabletop.games.supremacy.view.views import MatchView


class Adviser:
    """Where a method returns None, the army passes if it may."""

    SPARE: tuple[str, ...] = (
        *("siege-tower", "catapult", "true-aim", "battering-ram"),
        *("rearguard", "safe-hands", "phalanx", "long-pass"),
    )
    """The cards that are parted with first, in order."""

    def __init__(self, view: MatchView, decision: Decision) -> None:
        self.view, self.decision, self.position, self.army = view, decision, view.position, decision.seat
        self.options = decision.options
        self.cards = {card_of(option): option for option in self.options if verb_of(option) in ("play", "use")}
        self.hand_size = view.sides[self.army].hand_size
        self.deep = depth(self.army, view.position.ball)
        lead, ending = view.sides[self.army].points - view.sides[1 - self.army].points, view.half == 2 and not view.deck
        self.lead = lead
        self.situation = Situation(
            whim=1 + view.deck + sum(DECK.index(card.face) for card in view.sides[self.army].hand),
            drop_leads=view.half == 2 and -PRECISION < lead <= 0,
            insured=self.hand_size >= view.sides[self.army].cost("second-chance"),
            last_turn=not view.deck and view.turns_left < 2,
            drop_wins=ending and lead + PRECISION > 0,
            out_wins=ending and lead > 0,
            out_loses=ending and lead < 0,
        )

    def choose(self) -> Option:
        advice: dict[str, Callable[[], Option | None]] = {
            "activation": self.activation,
            "play": self.play,
            "run": self.run,
            "receive": self.receive,
            "kick": self.kick,
            "spur": self.spur,
            "hand": self.hand,
            "tackle": self.tackle,
            "failure": self.failure,
            "pay": self.pay,
            "penalty": self.penalty,
            **dict.fromkeys(("take", "offload"), self.best_hands),
            **dict.fromkeys(("drive", "touch"), self.furthest),
            **dict.fromkeys(("place-reward", "place-penalty"), self.place_kick),
            **dict.fromkeys(CONTESTS, self.contest),
        }
        return advice[self.decision.kind]() or self.decision.passing or self.options[0]

    # A turn

    def activation(self) -> Option:
        """Save the high cards for the ends of the pitch."""
        cards = self.view.sides[self.army].activation_cards
        pressure = abs(self.deep - LENGTH // 2) / (LENGTH // 2 - 2)
        wanted = cards[min(int(pressure * len(cards)), len(cards) - 1)]
        return next(option for option in self.options if option.id == f"activate:{wanted}")

    def play(self) -> Option | None:
        position, carrier = self.position, self.position.carrier
        if carrier is not None and army_of(carrier) == self.army:
            choice = self._attack(carrier)
        elif carrier is None and not position.ruck:
            choice = self._gather()
        else:
            choice = self._defence_card() if position.attacker != self.army else None
        if choice is not None:
            return choice
        if (errand := best_errand(position, self.army, self.situation.style)) is not None:
            return self._about(SUBJECTS[errand.soldier])
        return self._parting_card()

    def _attack(self, carrier: Soldier) -> Option | None:
        position, plan = self.position, self._plan(self.position)
        if card := self._better_with_a_card(plan):
            return card
        if plan.value < GLORY_WORTH - 1 and not position.tacklers(self.army, position.ball):
            moving = carrier == position.mover or legality.cannot_activate(position, self.army, carrier) is None
            just_short = self.deep + position.move_left(carrier) + CARDS["sprint"].n == LENGTH
            if moving and just_short and "sprint" in self.cards:
                return self.cards["sprint"]
            if plan.action == "hold" and carrier in position.moved and "second-wind" in self.cards:
                return self.cards["second-wind"]
        return self._first_step(plan, carrier)

    def _first_step(self, plan: Plan, carrier: Soldier) -> Option | None:
        return self._about(SUBJECTS[carrier]) if plan.action == "move" else self.decision.option(plan.action)

    def _better_with_a_card(self, plan: Plan) -> Option | None:
        for card in filter(None, map(self.cards.get, ("long-pass", "safe-hands", "catapult", "true-aim"))):
            if self._plan(with_card(self.position, self.army, card)).value > plan.value + 0.15:
                return card
        return None

    def _gather(self) -> Option | None:
        """Get a good pair of hands to the loose ball."""
        position, chaser = self.position, self._chaser()
        there = max((SKILL[taker] for taker in legality.takers(position, self.army)), default=-1)
        if chaser is not None and SKILL[chaser] > there:
            return self._about(SUBJECTS[chaser])
        if there >= 0:
            return self.cards.get("safe-hands") or self.decision.option("pick-up")
        return self.cards.get("blitz") if position.activations else None

    def _chaser(self) -> Soldier | None:
        position = self.position
        able = [own for own in ARMIES[self.army] if legality.cannot_move(position, self.army, own) is None]
        spare = {own: position.move_left(own) - distance(position.at[own], position.ball) for own in able}
        near = [own for own in able if spare[own] >= 0 and position.at[own] != position.ball]
        return max(near, key=lambda own: (SKILL[own], spare[own]), default=None)

    def _defence_card(self) -> Option | None:
        """Before anyone moves, if nobody is at the ball yet."""
        if self.position.moved or self.position.standing(self.army, self.position.ball):
            return None
        return self.cards.get("blitz") or self.cards.get("rearguard")

    def _parting_card(self) -> Option | None:
        """Once everyone has moved."""
        position, cards = self.position, self.cards
        if "forced-march" in cards and not position.activations and self.view.granted < 6:
            return cards["forced-march"]
        if position.attacker == self.army:
            return cards.get("battering-ram")
        if (
            "pincer" in cards
            and len(position.standing(self.army, position.ball)) >= CARDS["pincer"].n
            and self.deep < 8
        ):
            return cards["pincer"]
        return cards.get("war-cry") or cards.get("disarray")

    def run(self) -> Option | None:
        position, soldier = self.position, soldier_of(self.decision.draft[-1])
        if soldier == position.carrier:
            return self._aim("move")
        loose = position.carrier is None and not position.ruck
        if not (loose and soldier == self._chaser()):
            errand = best_errand(position, self.army, self.situation.style)
            if errand is not None and errand.soldier == soldier:
                return self._at(errand.to)
        return self._at(nearest(position, soldier, position.ball))

    def receive(self) -> Option | None:
        plan = self.plans.get("pass-ball")
        return self.best_hands() if plan is None else self._about(SUBJECTS[plan.target])

    def kick(self) -> Option | None:
        return self._aim("kick")

    def _aim(self, action: str) -> Option | None:
        plan = self.plans.get(action)
        return self.furthest() if plan is None else self._at(as_seen(self.army, plan.target))

    def best_hands(self) -> Option:
        return max(
            self.options, key=lambda option: (SKILL[soldier_of(option)], soldier_of(option) not in self.position.moved)
        )

    def spur(self) -> Option | None:
        position = self.position
        if position.carrier is not None and (carrier := self._about(SUBJECTS[position.carrier])):
            return carrier

        def late(option: Option) -> tuple[bool, int]:
            gap = distance(position.at[soldier_of(option)], position.ball)
            spare = position.full_move(soldier_of(option)) + CARDS["rearguard"].n - gap
            return spare < 0, abs(spare)

        return min(self.options, key=late)

    def hand(self) -> Option:
        """To whoever can do most with it."""

        def value(option: Option) -> float:
            soldier = soldier_of(option)
            held = {"carrier": soldier, "ball": self.position.at[soldier], "activations": 4, "in_ruck": ()}
            return self._plan(self.position.model_copy(update=held)).value

        def rough(option: Option) -> tuple[int, int]:
            return SKILL[soldier_of(option)], depth(self.army, self.position.at[soldier_of(option)])

        return max(sorted(self.options, key=rough, reverse=True)[:3], key=value)

    def furthest(self) -> Option:
        return max(self.options, key=lambda option: depth(self.army, hex_of(option)))

    # Cards and set pieces

    def tackle(self) -> Option | None:
        cards = self.cards
        exposed = len(self.position.standing(self.army, self.position.ball)) < 3
        dodge = cards.get("sidestep") if exposed and self.hand_size > 2 else None
        return cards.get("hand-off") or (cards.get("offload") if exposed or self.deep > 11 else None) or dodge

    def failure(self) -> Option | None:
        card = self.cards["second-chance"]
        trial = trial_for(self.view, self.decision, card)
        costly = self.view.rolls[0].purpose not in ("kick", "sidestep") or self.hand_size > 4
        return card if trial is not None and trial.odds > 0.4 and costly else None

    def pay(self) -> Option:
        return min(self.options, key=lambda option: (*self.SPARE, card_of(option)).index(card_of(option)))

    def contest(self) -> Option | None:
        """A card is worth playing unless the roll is as good as settled."""
        odds = contest_odds(contest_edge(self.position, CONTESTS[self.decision.kind]))
        return next(iter(self.cards.values()), None) if 0.1 < odds < 0.87 else None

    def penalty(self) -> Option | None:
        goal, situation = self.decision.option("goal"), self.situation
        if goal is not None and (trial := trial_for(self.view, self.decision, goal)) is not None:
            pays = trial.odds > 0.45 and self.lead > -2 * PRECISION
            if (pays or situation.last_turn or situation.drop_wins) and (
                situation.drop_wins or not situation.out_loses
            ):
                return goal
        if situation.out_wins or (self.view.deck and self.deep < 8):
            return self.decision.option("touch")
        # A scrum gathers the defence into one hex, which is worth its risk near their line.
        return self.decision.option("scrum" if self.view.deck else "tap")

    def place_kick(self) -> Option | None:
        trial = trial_for(self.view, self.decision, self.options[0])
        return self.cards.get("true-aim") if trial is not None and trial.odds < 0.93 else None

    def _plan(self, position: Position) -> Plan:
        return max(best_plans(position, self.situation).values())

    @property
    def plans(self) -> Mapping[str, Plan]:
        return best_plans(self.position, self.situation)

    def _about(self, subject: str) -> Option | None:
        return next((option for option in self.options if option.about == subject), None)

    def _at(self, hex: Hex) -> Option | None:
        return self._about(name_of(hex))
