"""What cards and life are worth, to greedy and to the hard bot. The unit is about one point of attack."""

from collections.abc import Collection, Container
from dataclasses import dataclass

from tabletop.games.rise.cards.effects import Bonus
from tabletop.games.rise.cards.keywords import TYPES, Active, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import ConstantView, RiseView, SummonerView

_LIFE, _WIN = 0.6, 1000.0
BY_WORTH = 0.02
"""The share of a card's value that a Charge on it is worth besides, so that the better card is preferred."""
DRAWBACKS: dict[Mark, float] = {"poison": -3.0, "chained": -0.5, "together": 0.0}
_KEYWORD, _ANY_TEXT, _SUMMONING_POINT = 0.6, 0.7, 1.6
_LASTING_TEXT = 3.1
_MORE_PER_ATTACK, _LARGE_ATTACK = 0.2, 7
"""Each point of an attack is worth that much more for each point that it has, up to so many."""
_CARRYING: dict[Mark, float] = {"breakthrough": 0.65, "splash": 0.2, "flight": 0.15, "shadow": 0.15}
"""What a keyword adds to each point of attack."""
_DISEASE = 0.3
"""The share of a creature's value that it loses by catching a disease from one that Dodges it."""


@dataclass(frozen=True)
class Prices:
    """Greedy's, which take a card at its face."""

    body: float = 0.5
    """For being there to attack or block at all."""
    defence: float = 0.6
    charge: float = 1.6
    armed_bomb: float = 1.5
    """For a Bomb on a creature with Explosion."""
    coin: float = 0.45
    card: float = 2.0
    life: float = _LIFE
    death: float = 4
    """For a Summoner that dies."""
    lost_level: float = 2.5
    """For each of its levels."""
    life_by_level: float = 0.08
    """How much more a Summoner's life is worth for each of its levels."""
    last_life: float = 2
    """How much more it is worth as the Summoner nears death."""
    reserve: int = 0
    """The life that a player does not count on in a race, since it could go to boosts and burns."""
    aggression: float = 1.25
    """How much the damage of an attack counts."""

    def printed(self, card: Printed) -> float:
        if card.attack is None or card.morphs is not None:
            return 1.0 + _SUMMONING_POINT * card.points
        return self._fighter(card.attack, card.defence or 0, card, card.marks)

    def value(self, card: ConstantView) -> float:
        if "fighter" not in card.sorts:
            return 1.0 + _SUMMONING_POINT * card.printed.points
        whole = self._fighter(card.attack, card.defence + card.damage, card.acts_as, card.marks)
        return whole / 2 if "block" in card.bans and whole > 0 else whole

    def _fighter(self, attack: int, defence: int, card: Printed, marks: Collection[Mark]) -> float:
        keywords = sum([DRAWBACKS.get(mark, _KEYWORD) for mark in marks if mark not in TYPES])
        text = _ANY_TEXT * bool(card.actions or card.effects or card.always)
        return self.body + attack + self.defence * defence + keywords + text

    def loss(self, view: RiseView, card: ConstantView) -> float:
        """What it costs its player to have it Destroyed."""
        return self.value(card)

    def lost_blocker(self, view: RiseView, card: ConstantView) -> float:
        return self.value(card) * (0.6 if "reanimation" in card.marks else 1)

    def upset(self, view: RiseView, attacker: ConstantView, blocker: ConstantView, destroyed: Container[int]) -> float:
        """What the attacker can expect of a fight, besides the loss of those who would be `destroyed` in it."""
        return 0.0

    def infection(self, view: RiseView, card: ConstantView, disease: Printed) -> float:
        """What it costs its player to have the card infected."""
        return 0.0 if card.diseases else min(self.value(card), 3.5 + 3 * (card.defence < 3))

    def is_time_to_explode(self, view: RiseView) -> bool:
        return view.stage is Stage.BLOCKED

    def life_in_a_race(self, left: int) -> float:
        """What a point of combat damage is worth, to a player who has that much life left."""
        return _LIFE * (0.8 + 8 / max(left - self.reserve, 1))

    def damage(self, view: RiseView, summoner: SummonerView, damage: int) -> float:
        """What losing that much life costs its player: more for a higher level, and the nearer it comes to dying."""
        if damage < summoner.life:
            dearness = 1 + self.life_by_level * summoner.level + self.last_life / (summoner.life - damage)
            return damage * self.life * dearness
        last = not view.players[summoner.seat].living[1:]
        return _WIN if last else summoner.life * self.life + self.death + self.lost_level * summoner.level


class FinerPrices(Prices):
    """A large attack is worth more than its points, and they allow for Equipment, tosses and what follows a fight."""

    def _fighter(self, attack: int, defence: int, card: Printed, marks: Collection[Mark]) -> float:
        each = 1 + _MORE_PER_ATTACK * min(attack, _LARGE_ATTACK) + sum([_CARRYING.get(mark, 0) for mark in marks])
        drawbacks = sum([DRAWBACKS.get(mark, 0) for mark in marks])
        return self.body + each * attack + self.defence * defence + drawbacks + _LASTING_TEXT * bool(card.always)

    def infection(self, view: RiseView, card: ConstantView, disease: Printed) -> float:
        if "shadow" in card.marks or disease in card.diseases:
            return 0.0
        rules = (rule for rule in disease.always if isinstance(rule, Bonus))
        if (lost := -sum(rule.defence for rule in rules if isinstance(rule.defence, int))) <= 0:
            return super().infection(view, card, disease)
        if lost >= card.defence and "rooting" not in card.marks:
            return self.loss(view, card)
        return lost * (self.charge + BY_WORTH * self.value(card))

    def is_time_to_explode(self, view: RiseView) -> bool:
        """An Explosion needs a Combat, but no attack."""
        return view.stage is Stage.BLOCKED or not view.attacks

    def loss(self, view: RiseView, card: ConstantView) -> float:
        loss = self.value(card) + sum(one.printed.points for one in view.equipment_of(card.id))
        if _can_toss(view, card, "reanimation") and not card.reanimated:
            return loss - (self.printed(card.printed) + self.charge / 2) / 2
        if _can_toss(view, card, "exhumation"):
            heirs = (one for one in view.players[card.seat].field if "creature" in one.sorts and one.id != card.id)
            return loss - self.charge * max((1 + ("zombie" in one.marks) for one in heirs), default=0) / 2
        return loss

    lost_blocker = loss

    def upset(self, view: RiseView, attacker: ConstantView, blocker: ConstantView, destroyed: Container[int]) -> float:
        gain = self._dodging(view, attacker, blocker, destroyed) - self._dodging(view, blocker, attacker, destroyed)
        if attacker.id not in destroyed:
            bleeds = "bleed" in attacker.marks and blocker.id not in destroyed
            gain += self.charge * (("drain" in attacker.marks) + bleeds)
        return gain - self.charge * ("iron-skin" in blocker.marks and blocker.id not in destroyed)

    def _dodging(self, view: RiseView, card: ConstantView, other: ConstantView, destroyed: Container[int]) -> float:
        if not _can_toss(view, card, "dodge"):
            return 0.0
        infects = "disease" in card.marks and other.id not in destroyed and "immunity" not in other.marks
        return (self.loss(view, card) * (card.id in destroyed) + _DISEASE * self.value(other) * infects) / 2


def _can_toss(view: RiseView, card: ConstantView, keyword: Active) -> bool:
    return keyword in card.marks and card.acts_as.active[keyword] <= view.players[card.seat].coins


GREEDY = Prices()
FINER = FinerPrices(
    body=1.3,
    defence=1.1,
    charge=2.8,
    armed_bomb=3.5,
    coin=1.1,
    card=2.9,
    life=0.75,
    death=5.5,
    lost_level=5.3,
    life_by_level=0.22,
    last_life=0.5,
    reserve=7,
    aggression=1.75,
)
