"""Positions for Supremacy's scenarios. Ana runs from A towards Q, and Bea the other way."""

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.board.army import ARMIES, army_of, number_of, numbered
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, id_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.game import RULES
from tests.scenario import Scenario

ANA, BEA = 0, 1
BENCH = "A1", "Q9"
"""Where the soldiers wait who are no part of a scenario."""


class Game(Scenario):
    def rolling(self, *naturals):
        """Load the dice: the next rolls come to these sums, in order."""
        chance = self.state.chance
        chance.position = next(seed for seed in range(10**7) if _rolls(seed, naturals))
        return self

    @property
    def position(self):
        return self.state.position

    def at(self, army, number):
        return id_of(self.position.at[numbered(army, number)])

    @property
    def ball(self):
        return id_of(self.position.ball)

    @property
    def carrier(self):
        soldier = self.position.carrier
        return None if soldier is None else (army_of(soldier), number_of(soldier))

    @property
    def fallen(self):
        return {(army_of(soldier), number_of(soldier)) for soldier in self.position.fallen}

    @property
    def points(self):
        return tuple(side.points for side in self.state.sides)

    @property
    def asked(self):
        return self.decision.seat, self.decision.kind

    def hand(self, army):
        return sorted(self.state.cards[id].face for id in self.state.sides[army].hand)

    def card(self, army, face):
        return next(id for id in self.state.sides[army].hand if self.state.cards[id].face == face)

    def told(self, words):
        return any(words in line for line in self.log())

    def no_cards(self):
        """Decline every question about a card, and tackle with one soldier."""
        while self.tackled_by(1).decision is not None and self.decision.pacing.stop is not None:
            self.do(self.decision.passing.id)
        return self

    def tackled_by(self, count):
        """If the defenders have a choice."""
        return self.do(f"tacklers:{count}") if self.decision is not None and self.decision.kind == "tacklers" else self

    def kick_off(self):
        """Play a 3, and kick long to a catcher who holds it."""
        self.do("activate:3").rolling(10, 10)
        return self.do("to:N4.5" if self.state.active == ANA else "to:D5.5")

    def hand_over(self):
        """End the turn, and begin the next one as far as its first move."""
        return self.do("end-turn").no_cards().do("activate:3")


def _rolls(seed, naturals):
    chance = Chance(position=seed)
    return all(sum(chance.below(6) + 1 for _ in range(3)) == natural for natural in naturals)


def soldier(army, number):
    return f"soldier:{army}.{number}"


def game(ana=(), bea=(), *, ball=None, active=ANA, stage=Stage.PLAY, hands=((), ()), deck=20, activations=3, **fields):
    """`ana` and `bea` place soldiers by number. `ball` is a hex, or the number of the active army's carrier."""
    state = RULES.start(Chance.seeded(1), {"length": "full"}, Kit([]))
    at = [
        HEX_BY_ID[dict(places).get(number_of(own), BENCH[army])]
        for army, places in enumerate((ana, bea))
        for own in ARMIES[army]
    ]
    carrier = numbered(active, ball) if isinstance(ball, int) else None
    activations *= stage is Stage.PLAY
    state.position = Position(
        at=at,
        ball=HEX_BY_ID[ball] if carrier is None else at[carrier],
        carrier=carrier,
        attacker=active,
        activations=activations,
    )
    for army, faces in enumerate(hands):
        for face in faces:
            id = next(id for id in state.deck if state.cards[id].face == face)
            state.deck.remove(id)
            state.sides[army].hand.append(id)
            state.show(id, eyes_of(army))
    state.deck, state.set_aside = state.deck[:deck], state.deck[deck:]
    state.played_last = active if stage in (Stage.ACTIVATION, Stage.PLAY) else 1 - active
    for name, value in {"half": 1, "active": active, "stage": stage, "granted": activations, **fields}.items():
        setattr(state, name, value)
    return Game(RULES, state)


def new_game(seed=1, length="full"):
    return Game(RULES, RULES.start(Chance.seeded(seed), {"length": length}, Kit([])), {"length": length})


def ruck(ana=(), bea=(), tacklers=1, **position):
    """Ana's 12 has run into Bea's 1 at I5, and her turn is about to begin with the tackle."""
    return game({12: "I5", **dict(ana)}, {1: "I5", **dict(bea)}, ball=12, stage=Stage.TURN, **position).tackled_by(
        tacklers
    )


def scrum(**position):
    return game(ball="I5", stage=Stage.SCRUM, **position)


def penalty(hex, **position):
    """The active army is awarded it, as the other falls into Disgrace in a scrum there."""
    return game(ball=hex, stage=Stage.SCRUM, **position).rolling(10, 5).no_cards()
