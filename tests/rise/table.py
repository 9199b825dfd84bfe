"""Rise's positions, written as a player would set them out. Ana is seat 0, and it is her turn unless said otherwise."""

import tomllib
from dataclasses import replace

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Role
from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.game import RULES
from tabletop.games.rise.state import Change, Constant, OwnedCard, Player, Rise, Summoner
from tabletop.games.rise.terms import Stage
from tests.scenario import Scenario, say

ANA, BEA, CRIS, DANI = range(4)
TURN = 5


def cards(toml):
    return {key: Printed.model_validate(table) for key, table in tomllib.loads(toml).items()}


def body(attack, defence, *keywords, type="creature", **fields):
    """A creature with just these keywords. The active ones cost 1 coin."""
    active = {word: 1 for word in keywords if word in ACTIVE}
    passive = [word for word in keywords if word not in ACTIVE]
    figures = {"attack": attack, "defence": defence, "cost": 1}
    return {"type": type, **figures, "keywords": passive, "active": active, **fields}


def spell(do, target=None, **fields):
    return {"type": "imminent", "cost": 1, "play": {"do": do, "target": target}, **fields}


ACTIVE = ("cloning", "diversion", "dodge", "exhumation", "possession", "rage", "reanimation")
_PAIRS = (["alba", "aldo"], ["berta", "bruno"], ["cora", "ciro"], ["dora", "dimas"])
_PLAIN = {key: {"type": "summoner", "life": 20} for pair in _PAIRS for key in pair}
_SPELLS = {
    "zap": spell({"damage": 2}, "fighter"),
    "doom": spell("destroy", "constant"),
    "bounce": spell("return", "constant"),
    "banish": spell("exclude", "constant"),
    "grow": spell({"charge": 2}, "fighter"),
    "shrink": spell({"charge": -1}, "fighter"),
    "wake": spell("untilt", "fighter"),
}


def side(field="", hand="", *, coins=0, ether=0, summoners="", levels=(5, 0), life=None, **piles):
    """Zones are keys with spaces between. In `field`: `x~` is tilted, `x+` has a Charge, `x!` has just arrived, and
    `x@y` is borne by y."""
    return {"field": field, "hand": hand, "coins": coins, "ether": ether} | {
        "summoners": summoners,
        "levels": levels,
        "life": life,
        "library": "porter " * 10,
        "graveyard": "",
        "exclusion": "",
        **piles,
    }


def lucky(tosses):
    """Chance whose next tosses are these: S for a Success, and F for a Failure."""
    for seed in range(10_000):
        chance = Chance.seeded(seed)
        if all(chance.below(2) == (toss == "S") for toss in tosses):
            return Chance.seeded(seed)
    raise AssertionError(tosses)


def position(ana=None, bea=None, *more, tosses="", stage=Stage.FIRST, active=ANA, **own):
    """`more` are the sides of Cris and Dani. `own` are cards made up for the test, by key."""
    sides = (ana or side(), bea or side(), *more)
    typed = " ".join(str(value) for one, pair in zip(sides, _PAIRS, strict=False) for value in (*one.values(), *pair))
    own = {key: table for key, table in (_PLAIN | _SPELLS).items() if key in typed.split()} | own
    own = {
        key: card if isinstance(card, Printed) else Printed.model_validate({"name": key.title(), **card})
        for key, card in own.items()
    }
    made = []

    def make(face, owner, seen=EVERYONE):
        made.append(OwnedCard(face=face, owner=owner, seen=seen, outside=(own.get(face) or CARDS[face]).outside))
        return len(made) - 1

    players, bearers = [], []
    for seat, given in enumerate(sides):
        keys = given["summoners"].split() + _PAIRS[seat][len(given["summoners"].split()) :]
        summoners = []
        for place, key in enumerate(keys):
            life = (own.get(key) or CARDS[key]).life if given["life"] is None else given["life"][place]
            levels = [make("level", seat) for _ in range(given["levels"][place] if life else 0)]
            summoners.append(Summoner(id=make(key, seat), life=life, levels=levels))
        player = Player(summoners=tuple(summoners), coins=given["coins"], ether=given["ether"])
        player.hand = [make(face, seat, eyes_of(seat)) for face in given["hand"].split()]
        player.library = [make(face, seat, 0) for face in reversed(given["library"].split())]
        player.graveyard = [make(face, seat) for face in given["graveyard"].split()]
        player.exclusion = [make(face, seat) for face in given["exclusion"].split()]
        for word in given["field"].split():
            face, _, bearer = word.rstrip("~+!").partition("@")
            chained, charges = "chained" in (own.get(face) or CARDS[face]).marks, word.count("+")
            changes = (Change(attack=charges, defence=charges, cause=face),) * bool(charges)
            id = make(face, seat)
            player.field.append(Constant(id, TURN * ("!" in word), "~" in word, changes=changes, chained=chained))
            bearers += [(player.field, len(player.field) - 1, bearer)] * bool(bearer)
        players.append(player)
    for field, place, bearer in bearers:
        id = next(card.id for player in players for card in player.field if made[card.id].face == bearer)
        field[place] = replace(field[place], bearer=id)
    state = Rise(chance=lucky(tosses), cards=made, own=own, players=tuple(players), turn=TURN, active=active)
    state.open(stage)
    return Game(RULES, state, {"decks": list(RULES.collection.ready)[: len(sides)]})


def summoned(face, ana=None, bea=None, *choices, **rest):
    ana = ana or side()
    ana["hand"] += f" {face}"
    return position(ana, bea, **rest).play(f"summon:{face}", *choices)


def skill(summoner, number, field="", bea=None, *choices, **given):
    game = position(side(field, summoners=summoner, **{"coins": 5, **given}), bea)
    return game.play(f"skills:{summoner}", f"skill:{number}", *choices)


class Game(Scenario):
    def id(self, face, seat=None):
        """The first such card, looking on the Battlefield first."""
        in_play = [constant.id for player in self.state.players for constant in player.field]
        found = (id for id in (*in_play, *range(len(self.state.cards))) if self.state.cards[id].face == face)
        return next(id for id in found if seat in (None, self.state.cards[id].owner))

    def card(self, face):
        return self.view().constants[self.id(face)]

    def figures(self, face):
        return self.card(face).attack, self.card(face).defence

    def zone(self, name, seat):
        held = getattr(self.state.players[seat], name)
        return [self.state.cards[getattr(card, "id", card)].face for card in held]

    def field(self, seat):
        return self.zone("field", seat)

    def graveyard(self, seat):
        return self.zone("graveyard", seat)

    def hand(self, seat):
        return sorted(self.zone("hand", seat))

    def life(self, seat):
        return tuple(summoner.life for summoner in self.state.players[seat].summoners)

    def points(self, seat):
        return tuple(summoner.points for summoner in self.state.players[seat].summoners)

    def coins(self, seat):
        return self.state.players[seat].coins

    def ether(self, seat):
        return self.state.players[seat].ether

    @property
    def stack(self):
        return [say(item.name) for item in self.view().stack]

    def sheet(self, face):
        return [say(line) for line in RULES.inspect(self.view(), self.id(face)).lines]

    def declare(self, *choices):
        """Make the choices. If both Summoners could pay, the first does."""
        self.do(*choices)
        return self.do("pay") if self.decision is not None and self.decision.kind == "pay" else self

    def play(self, *choices):
        """And let the stack resolve."""
        return self.declare(*choices).resolve()

    def resolve(self):
        return self.pass_while("respond")

    def pass_while(self, *kinds):
        while self.decision is not None and self.decision.kind in kinds:
            self.do("pass")
        return self

    def attack(self, *attackers):
        """From the first summoning phase, as far as the defender's decision or an offer."""
        self.do("pass", "pass", *(f"attack:{face}" for face in attackers), "done")
        return self.pass_while("window", "respond")

    def block(self, *blocks):
        """Each is `blocker`, or `blocker>attacker>attacker`. Whatever gets through is put on the first Summoner."""
        for block in blocks:
            blocker, *attackers = block.split(">")
            self.do(*([f"block:{blocker}"] if self.offers(f"block:{blocker}") else [f"use:{blocker}", "to-block"]))
            for attacker in attackers:
                if self.decision.kind == "against":
                    self.do(f"against:{attacker}")
            if self.offers("enough"):
                self.do("enough")
        self.do("done" if blocks else "pass")
        while self.decision.kind == "take":
            self.do("take")
        return self

    def fight(self):
        """Everyone passes, as far as the second summoning phase or a question."""
        return self.pass_while("window", "respond")

    def combat(self, attackers, *blocks):
        return self.attack(*attackers.split()).block(*blocks).fight()

    def end_turn(self):
        """As far as the next player's Restoration."""
        return self.do("end-turn" if self.offers("end-turn") else "pass").pass_while("window", "respond")

    def next_turn(self):
        """As far as the next player's first summoning phase, with 2 cards and 1 coin."""
        return self.end_turn().do("cards").resolve()

    def blockers(self):
        return [self.state.cards[option.card].face for option in self.decision.options if option.role is Role.PICK]
