"""Duelo positions for scenario tests. Ana is seat 0, and it is her turn."""

from tabletop.engine.cards import Card
from tabletop.engine.chance import Chance
from tabletop.engine.events import EVERYONE, NOBODY, eyes_of
from tabletop.games.duelo.cards.deck import DECK, PRINTED
from tabletop.games.duelo.game import RULES
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import Stage
from tests.scenario import Scenario

ANA, BEA = 0, 1
FOUR_SUITS = {"anas": "2-cups 2-coins", "beas": "2-swords 2-clubs"}


class Position(Scenario):
    def id(self, face):
        """Of the first card with that face that the position named."""
        return next(id for id, card in enumerate(self.state.cards) if card.face == face)

    def faces(self, zone):
        return [self.state.cards[id].face for id in zone]

    def hand(self, seat):
        return sorted(self.faces(self.state.players[seat].hand))

    def line(self, seat):
        return self.faces(fighter.id for fighter in self.state.players[seat].line)

    def fighter(self, face):
        return self.state.fighter(self.id(face))

    def figures(self, face):
        return self.fighter(face).attack, self.fighter(face).defence

    @property
    def graveyard(self):
        """From the bottom up."""
        return self.faces(self.state.graveyard)

    @property
    def life(self):
        return tuple(side.life for side in self.state.players)

    def pass_to(self, stage, seat=None):
        while not (self.state.stage == stage and seat in (None, self.decision.seat)):
            self.do("pass")
        return self

    def attack(self, *faces):
        return self.pass_to("attackers").do(*(f"attack:{face}" for face in faces), "done")

    def fight(self):
        """From the blocks being set to the damage."""
        return self.do("pass", "pass")


def duel(stage="summon", ana="", bea="", anas="", beas="", graveyard="", top="", rest="pile", life=(20, 20), **fields):
    """`ana` and `bea` are hands, `anas` and `beas` lines, `top` the draw pile from its top. `rest` takes the others."""
    state = Duel(chance=Chance.seeded(1), turn=3, first_turn=1, game=1, **fields)
    state.stage = Stage(stage)
    left = DECK.copy()

    def lay(faces, seen):
        for face in faces:
            left.remove(face)
            state.cards.append(Card(face=face, seen=seen))
        return list(range(len(state.cards) - len(faces), len(state.cards)))

    for side, line in zip(state.players, (anas, beas), strict=True):
        for id in lay(line.split(), EVERYONE):
            printed = PRINTED[state.cards[id].face]
            side.line.append(Fighter(id=id, number=printed.rank, suit=printed.suit, arrived=1))
    for seat, hand in enumerate((ana, bea)):
        state.players[seat].hand, state.players[seat].life = lay(hand.split(), eyes_of(seat)), life[seat]
    state.graveyard = lay(graveyard.split(), EVERYONE)
    state.draw_pile = lay(top.split(), NOBODY)[::-1]
    if rest == "pile":
        state.draw_pile[:0] = lay(left.copy(), NOBODY)
    elif rest == "graveyard":
        state.graveyard[:0] = lay(left.copy(), EVERYONE)
    else:
        state.players[BEA].hand += lay(left.copy(), eyes_of(BEA))
    return Position(RULES, state)


def new_duel(seed=1, **options):
    options = {"match": "single", "summoning-sickness": False, "any-effect": False} | options
    return Position(RULES, RULES.start(Chance.seeded(seed), options, RULES.ready_kit(options)), options)
