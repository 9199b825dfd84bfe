"""Positions written as a player would describe them. It is Ana's turn, with two actions, and Bea sits opposite."""

import re
import tomllib

from tabletop.engine.chance import Chance
from tabletop.engine.events import EVERYONE, NOBODY, eyes_of
from tabletop.games.awardnt.cards.printed import Printed
from tabletop.games.awardnt.game import RULES
from tabletop.games.awardnt.state import Match, OwnedCard, Pile, Side
from tabletop.games.awardnt.terms import LANES, Format, Stage
from tests.scenario import Scenario

ANA, BEA = 0, 1
FILLER = "lumberjack"


def side(hand="", left="", middle="", right="", library=12, graveyard="", tapped="", drunk=""):
    """Zones are keys with spaces between, top last. `2|1` is a creature with no abilities."""
    library = " ".join([FILLER] * library) if isinstance(library, int) else library
    return locals()


def typed_in(toml):
    return {key: Printed.model_validate(card) for key, card in tomllib.loads(toml).items()}


class Position(Scenario):
    def __init__(self, ana=None, bea=None, *, own="", seed=0, **fields):
        cards, sides, piles, own = [], [], [], typed_in(own)

        def zone(faces, seat, seen):
            for face in faces.split():
                cards.append(OwnedCard(face=face, owner=seat, seen=seen))
                if plain := re.fullmatch(r"(\d+)\|(\d+)", face):
                    own[face] = Printed(
                        name=f"Plain {face}", element="risa", power=int(plain[1]), toughness=int(plain[2])
                    )
            return list(range(len(cards) - len(faces.split()), len(cards)))

        for seat, given in enumerate((ana or side(), bea or side())):
            seen = {"library": NOBODY, "hand": eyes_of(seat), "graveyard": EVERYONE}
            sides.append(Side(**{name: zone(given[name], seat, eyes) for name, eyes in seen.items()}))
            for lane in LANES:
                tapped, drunk = lane in given["tapped"], lane in given["drunk"]
                piles.append(Pile(cards=zone(given[lane], seat, EVERYONE), tapped=tapped, drunk_until=3 * drunk))
        fields = {"turn": 3, "actions": 2, "format": Format.CONSTRUCTED, "stage": Stage.ACTIONS, **fields}
        state = Match(chance=Chance.seeded(seed), cards=cards, own=own, players=sides, piles=piles, **fields)
        super().__init__(RULES, state)

    def creature(self, seat, lane):
        return self.view().creatures[3 * seat + LANES.index(lane)]

    def figures(self, seat, lane):
        creature = self.creature(seat, lane)
        return creature and (creature.power, creature.toughness)

    def pile(self, seat, lane):
        creature = self.creature(seat, lane)
        return " ".join(card.face for card in creature.cards) if creature else ""

    def hand(self, seat):
        return " ".join(sorted(card.face for card in self.view(seat).players[seat].hand))

    def graveyard(self, seat):
        return " ".join(card.face for card in self.view().players[seat].graveyard)

    def gone(self, seat):
        return " ".join(card.face for card in self.view().players[seat].gone)

    def damage(self, seat, lane):
        return [card.damage for card in self.creature(seat, lane).cards]

    def id_of(self, face):
        return next(id for id, card in enumerate(self.state.cards) if card.face == face)

    @property
    def libraries(self):
        return tuple(player.library for player in self.view().players)

    @property
    def actions(self):
        return self.view().actions

    @property
    def winner(self):
        return self.controller.outcome and self.controller.outcome.winners[0]


def with_card(fields, ana=None, bea=None, *, figures="2|2", **state):
    """A position in which `mine` is a card with these fields, as a player types them. A spell's figures are None."""
    body = "" if figures is None else "power = {}\ntoughness = {}\n".format(*figures.split("|"))
    return Position(ana, bea, own=f'[mine]\nname = "Mine"\nelement = "risa"\n{body}{fields}', **state)
