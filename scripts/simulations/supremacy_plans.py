"""Simple plans for Supremacy. Each is the greedy bot with one habit, and none should do well against it."""

from tabletop.games.supremacy.board.army import ARMIES, MOVE, SCRUM_HALF, SKILL, SUBJECTS, can_kick, numbered
from tabletop.games.supremacy.board.pitch import (
    ON_PITCH,
    depth,
    distance,
    id_of,
)
from tabletop.games.supremacy.bot.heuristics import Greedy
from tabletop.games.supremacy.bot.off_the_ball import Move, nearest
from tabletop.games.supremacy.rules import legality, moving, targets
from tabletop.games.supremacy.rules.questions import soldier_of


class AlwaysChip(Greedy):
    """Opens each attack with a kick for itself to chase, passing first to a kicker if need be."""

    def _attack(self, carrier):
        if not self.position.moved and self.position.activations:
            if can_kick(carrier) and self._chip() is not None:
                return self.decision.option("kick")
            if not can_kick(carrier) and self._kickers():
                return self.decision.option("pass-ball")
        return super()._attack(carrier)

    def _kickers(self):
        position, reach = self.position, legality.pass_range(self.position, self.army)
        kickers = filter(can_kick, ARMIES[self.army])
        return [mate for mate in kickers if legality.cannot_receive(position, position.carrier, reach, mate) is None]

    def _chip(self):
        """The furthest empty hex that a good pair of hands can get to, with the fewest opponents about it."""
        position, army, best = self.position, self.army, {}
        for hex in legality.kick_targets(army, position.ball, legality.kick_range(position, army)):
            if hex in ON_PITCH and hex not in position.guarded():
                for chaser in legality.chasers(position, position.carrier, hex):
                    if SKILL[chaser] > 1:
                        best[hex] = depth(army, hex), targets.chase_trial(position, chaser, hex).odds
        return max(best, key=best.get, default=None)

    def receive(self):
        wanted = not self.position.moved and not can_kick(self.position.carrier) and self._kickers()
        return self._about(SUBJECTS[wanted[0]]) if wanted else super().receive()

    def hand_out(self):
        kickers = [option for option in self.options if can_kick(soldier_of(option))]
        at = self.position.at
        return max(kickers, key=lambda o: depth(self.army, at[soldier_of(o)]), default=None) or super().hand_out()

    def _aim(self, action):
        chips = self.decision.kind == "kick" and not self.position.moved and (hex := self._chip()) is not None
        return self._about(id_of(hex)) if chips else super()._aim(action)


class RunTheNine(Greedy):
    """Gives the ball to the 9 whenever it can, and runs with whoever has it. It never passes, or kicks in play."""

    def hand_out(self):
        return self._about(SUBJECTS[numbered(self.army, SCRUM_HALF)]) or super().hand_out()

    def _attack(self, carrier):
        can_start = carrier not in self.position.moved and not self.position.tacklers()
        return self._about(SUBJECTS[carrier]) if can_start else None


class Swarm(Greedy):
    """Plays the ball as greedy does, and sends everyone else straight at it."""

    def _off_the_ball(self):
        position = self.position
        away = [
            own
            for own in legality.movers(position, self.army)
            if position.at[own] != position.ball and own not in position.moved and moving.routes_of(position, own)
        ]
        own = min(away, key=lambda own: max(distance(position.at[own], position.ball) - MOVE[own], 0), default=None)
        return None if own is None else Move(own, nearest(position, own, position.ball))


PLANS = {"always-chip": AlwaysChip, "run-the-9": RunTheNine, "swarm": Swarm}
