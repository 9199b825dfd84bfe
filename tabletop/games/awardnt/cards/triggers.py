"""What sets an ability off."""

from tabletop.engine.effects import abilities
from tabletop.engine.text import Value, text
from tabletop.games.awardnt.cards.nouns import of_type
from tabletop.games.awardnt.terms import ANY, TypeName


class Trigger(abilities.Trigger, family="awardnt.when"):
    pass


class Enters(Trigger, word="enters"):
    pass


class EntersLate(Trigger, word="enters-late"):
    """It enters for the player who did not take the first turn."""


class Stacks(Trigger, word="stacks"):
    pass


Entering = Enters | EntersLate | Stacks
"""What a card does then is a part of playing it (AW-9)."""


class Covered(Trigger, word="covered"):
    pass


class Uncovered(Trigger, word="uncovered"):
    pass


class Attacks(Trigger, word="attacks"):
    pass


class Defends(Trigger, word="defends"):
    pass


class Hits(Trigger, word="hits"):
    pass


class Dies(Trigger, word="dies"):
    pass


class TurnStarts(Trigger, word="turn-starts"):
    pass


class TurnEnds(Trigger, word="turn-ends"):
    pass


class YouCast(Trigger, word="you-cast"):
    pass


class AnotherDies(Trigger, word="another-dies"):
    pass


class Arrival(Trigger):
    type: TypeName = ANY

    def values(self) -> dict[str, Value]:
        return {"creature": of_type(text("awardnt.noun.creature"), self.type)}


class FriendEnters(Arrival, word="friend-enters"):
    pass


class EnemyEnters(Arrival, word="enemy-enters"):
    pass


class OffBattlefield(Trigger):
    """It works away from the battlefield, so a spell can have it too."""


class Milled(OffBattlefield, word="milled"):
    pass


class Discarded(OffBattlefield, word="discarded"):
    pass
