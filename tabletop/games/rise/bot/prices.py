"""What cards and life are worth, to greedy and to the hard bot. The unit is about one point of attack."""

from collections.abc import Collection, Container
from dataclasses import dataclass

from tabletop.games.rise.cards.effects import Boost
from tabletop.games.rise.cards.keywords import TYPES, Active, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.view.views import ConstantView, PlayerView, RiseView, SummonerView

LIFE, WIN = 0.6, 1000.0
DRAWBACKS: dict[Mark, float] = {"poison": -3.0, "chained": -0.5, "together": 0.0}
_KEYWORD, _ANY_TEXT, _SUMMONING_POINT = 0.6, 0.7, 1.6
_IDLE: frozenset[Mark] = frozenset({"advantage", "immunity", "multi-target", "time-out", "velocity", "wall-walker"})
_BOOSTED_KILL = 0.5
"""How much it counts that an opponent's skills could turn a fight."""
_DISEASE = 0.6
"""The share of a creature's value that it loses by being infected."""


@dataclass(frozen=True)
class Prices:
    """Greedy's, which take a card at its face."""

    body: float = 0.5
    """For being there to attack or block at all."""
    defence: float = 0.6
    charge: float = 1.6
    evasive_attack: float = 0.0
    """For each point of attack with Flight or Shadow."""
    idle_keyword: float = _KEYWORD
    """For one that seldom matters once the card is in play."""
    lasting_text: float = 0.0
    """For text that always applies, besides what any text is worth."""
    coin: float = 0.45
    card: float = 2.0
    lost_level: float = 2.5
    """For each level of a Summoner that dies."""
    life_by_level: float = 0.08
    """How much more a Summoner's life is worth for each of its levels."""
    last_life: float = 2
    """How much more it is worth as the Summoner nears death."""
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
        words = (mark for mark in marks if mark not in TYPES)
        keywords = sum([self.idle_keyword if mark in _IDLE else DRAWBACKS.get(mark, _KEYWORD) for mark in words])
        text = _ANY_TEXT * bool(card.actions or card.effects or card.always) + self.lasting_text * bool(card.always)
        evasion = self.evasive_attack * attack * ("flight" in marks or "shadow" in marks)
        return self.body + attack + self.defence * defence + keywords + text + evasion

    def loss(self, view: RiseView, card: ConstantView) -> float:
        """What it costs its player to have it Destroyed."""
        return self.value(card)

    def lost_blocker(self, view: RiseView, card: ConstantView) -> float:
        return self.value(card) * (0.6 if "reanimation" in card.marks else 1)

    def upset(self, view: RiseView, attacker: ConstantView, blocker: ConstantView, destroyed: Container[int]) -> float:
        """What the attacker can expect of a fight, besides the loss of those who would be `destroyed` in it."""
        return 0.0

    def damage(self, view: RiseView, summoner: SummonerView, damage: int) -> float:
        """What losing that much life costs its player: more for a higher level, and the nearer it comes to dying."""
        if damage < summoner.life:
            return damage * LIFE * (1 + self.life_by_level * summoner.level + self.last_life / (summoner.life - damage))
        last = not view.players[summoner.seat].living[1:]
        return WIN if last else summoner.life * LIFE + 4 + self.lost_level * summoner.level


class FinerPrices(Prices):
    """They allow for Equipment, for tosses, for an opponent's boosts, and for what keywords do after a fight."""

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
        gain += self._boosting(view, attacker, blocker, destroyed) - self._boosting(view, blocker, attacker, destroyed)
        if attacker.id not in destroyed:
            bleeds = "bleed" in attacker.marks and blocker.id not in destroyed
            gain += self.charge * (("drain" in attacker.marks) + bleeds)
        return gain - self.charge * ("iron-skin" in blocker.marks and blocker.id not in destroyed)

    def _boosting(self, view: RiseView, card: ConstantView, other: ConstantView, destroyed: Container[int]) -> float:
        side = view.players[card.seat]
        if side.hand_open or other.id in destroyed or card.attack + _spare_attack(side) < other.defence:
            return 0.0
        return _BOOSTED_KILL * self.loss(view, other)

    def _dodging(self, view: RiseView, card: ConstantView, other: ConstantView, destroyed: Container[int]) -> float:
        if not _can_toss(view, card, "dodge"):
            return 0.0
        infects = "disease" in card.marks and other.id not in destroyed and "immunity" not in other.marks
        return (self.loss(view, card) * (card.id in destroyed) + _DISEASE * self.value(other) * infects) / 2


def _spare_attack(side: PlayerView) -> int:
    """What the player's skills could add to the attack of one card."""
    return sum(
        effect.attack * (1 if skill.once else summoner.points)
        for summoner in side.summoners
        for skill in summoner.printed.skills
        if summoner.points and skill.level <= summoner.level and skill.coins <= side.coins
        for effect in skill.do
        if isinstance(effect, Boost) and isinstance(effect.attack, int) and effect.attack > 0
    )


def _can_toss(view: RiseView, card: ConstantView, keyword: Active) -> bool:
    return keyword in card.marks and card.acts_as.active[keyword] <= view.players[card.seat].coins


GREEDY = Prices()
FINER = FinerPrices(
    body=1.2,
    defence=1.1,
    charge=2.2,
    evasive_attack=0.2,
    idle_keyword=0,
    lasting_text=1.2,
    coin=0.6,
    card=1.8,
    lost_level=4,
    life_by_level=0.14,
    last_life=1,
    aggression=1.8,
)
