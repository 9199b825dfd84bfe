"""What an ability does."""

from tabletop.engine.decks import Wording
from tabletop.engine.effects import abilities
from tabletop.engine.effects.abilities import clauses
from tabletop.engine.effects.fields import Positive, Several
from tabletop.engine.text import Text, Value
from tabletop.games.awardnt.cards import nouns
from tabletop.games.awardnt.cards.nouns import Amount, Change, Count, On, Reach, Who, Whom
from tabletop.games.awardnt.terms import ANY, TypeName


class Effect(abilities.Effect, family="awardnt.effect"):
    pass


class OnCreatures(Effect):
    """It acts on each whole pile in reach (AW-16)."""

    on: On = Reach.TARGET
    type: TypeName = ANY

    @property
    def aims(self) -> bool:
        return self.on is Reach.TARGET

    def clause(self, target: Text | None) -> Text:
        on = nouns.of_type(target, self.type) if self.aims and target is not None else self.on.text(self.type)
        return self.say(**self.values(), on=on)


class Damage(OnCreatures, word="damage", first="amount"):
    amount: Amount


class Boost(OnCreatures, word="boost", first="change"):
    change: Change
    times: Count | None = None
    this_turn: bool = False

    def values(self) -> dict[str, Value]:
        return {"change": nouns.change_text(self.change, counted=self.times is not None)}

    def say(self, variant: str = "", /, **values: Value) -> Text:
        return super().say("this-turn" if self.this_turn else "lasting", **values)


class Destroy(OnCreatures, word="destroy"):
    pass


class Peel(OnCreatures, word="peel"):
    pass


class Bounce(OnCreatures, word="bounce"):
    pass


class Tap(OnCreatures, word="tap"):
    pass


class Untap(OnCreatures, word="untap"):
    pass


class SoberUp(OnCreatures, word="sober-up"):
    pass


class Intoxicate(OnCreatures, word="intoxicate"):
    pass


class Move(OnCreatures, word="move"):
    pass


class Steal(OnCreatures, word="steal"):
    pass


class Upend(OnCreatures, word="upend"):
    pass


class OnPlayers(Effect):
    amount: Amount = 1
    who: Who = Whom.YOU

    def clause(self, target: Text | None) -> Text:
        return self.say(self.who, **self.values())


class Draw(OnPlayers, word="draw"):
    pass


class Refill(OnPlayers, word="refill"):
    pass


class Mill(OnPlayers, word="mill"):
    who: Who = Whom.OPPONENT


class Discard(OnPlayers, word="discard"):
    who: Who = Whom.OPPONENT


class Sacrifice(OnPlayers, word="sacrifice"):
    who: Who = Whom.OPPONENT


class OnGraveyardCard(Effect):
    @property
    def aims(self) -> bool:
        return True


class Recover(OnGraveyardCard, word="recover"):
    pass


class Revive(OnGraveyardCard, word="revive"):
    pass


class ComeBack(Effect, word="come-back"):
    pass


class Fetch(Effect, word="fetch"):
    type: TypeName = ANY

    def values(self) -> dict[str, Value]:
        return {"card": nouns.cards_of_type("card", self.type)}


class Peek(Effect, word="peek"):
    pass


class Actions(Effect, word="actions"):
    amount: Amount = 1


class Win(Effect, word="win"):
    count: Count
    at_least: Positive


class Toss(Effect, word="toss"):
    heads: Several[Effect] = ()
    tails: Several[Effect] = ()

    def clause(self, target: Text | None) -> Text:
        def side(effects: tuple[Effect, ...]) -> Text:
            return clauses(effects, target) if effects else self.say("nothing")

        return self.say("both", heads=side(self.heads), tails=side(self.tails))


class ByHand(Effect, word="by-hand"):
    """What the vocabulary cannot say is read out, for the players to carry out under the golden rule (AW-4)."""

    wording: Wording

    def values(self) -> dict[str, Value]:
        return {"words": self.wording.text}
