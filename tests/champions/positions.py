"""Positions, set out card by card. Cards go by their English names, and a list of them starts from the top."""

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Role
from tabletop.engine.events import EVERYONE, NOBODY
from tabletop.engine.options import read_options
from tabletop.games.champions.game import RULES
from tabletop.games.champions.parts.pieces import Lasting, OwnedCard, Piece
from tabletop.games.champions.printed import DECK_KINDS, FRONTS, PRINTED, Kind, Stat, of_set
from tabletop.games.champions.rules.figures import figure, hit_points_left
from tabletop.games.champions.rules.layer import has_trait
from tabletop.games.champions.rules.piles import enter_play, take_out
from tabletop.games.champions.terms import Stage, Status, Until
from tests.scenario import Scenario

KEYS = {card.name.en: key for key, card in reversed(PRINTED.items())}
"""A name means the first card that has it. Any other goes by its code."""
BLANK = "Ultron Drones"
"""It fills the encounter deck: it has no boost icon, and does nothing when revealed."""
FILLER = "Uppercut"
"""And this the players' decks."""
STUNNED, CONFUSED, TOUGH = Status
CASH = ("Strength", "Strength")
"""Four physical resources."""


def started(*heroes, seed=1, **options):
    chosen = read_options(RULES.options, {"decks": list(heroes), **options} if heroes else options)
    return RULES.start(Chance.seeded(seed), chosen, RULES.ready_kit(chosen))


class Fight(Scenario):
    """Everyone is in hero form, with no cards. Set the position out, and begin with `turn`, `activate` or `reveal`."""

    def __init__(self, *heroes, stage=1, scheme=1, threat=0, seed=1, **options):
        self.rules = RULES
        self.position = state = started(*heroes or ["spider-man"], seed=seed, **options)
        self.villain, self.main = state.villain(0), state.main_scheme(0)
        stages = [card for card in of_set(self.villain.printed.set, Kind.VILLAIN) if card.key not in FRONTS]
        state.turn_to(self.villain, stages[stage - 1].key)
        state.turn_to(self.main, of_set(state.scenario, Kind.MAIN_SCHEME)[2 * scheme - 1].key)
        self.main.threat, state.round = threat, 1
        self.heroes = [state.identity(seat) for seat in state.order()]
        self.me, self.mate = self.heroes[0], self.heroes[-1]
        for hero, side in zip(self.heroes, state.players, strict=True):
            state.turn_to(hero, hero.face.replace("b", "a"))
            self._fill(side.deck, FILLER)
        for deck in state.decks.values():
            self._fill(deck.cards if deck.owner is None else (), BLANK)

    @property
    def state(self):
        return self.position

    # Setting out

    def _fill(self, zone, name):
        for id in zone:
            self.state.cards[id].face = KEYS[name]

    def _add(self, zone, names, owner, seen=EVERYONE):
        for name in names:
            zone.append(len(self.state.cards))
            self.state.cards.append(OwnedCard(face=KEYS.get(name, name), owner=owner, seen=seen))
        return self

    def alter_ego(self, seat=0):
        self.state.turn_to(self.heroes[seat], self.heroes[seat].printed.back)
        return self

    def holding(self, *names, seat=0):
        return self._add(self.state.players[seat].hand, names, seat, self.state.hand_eyes(seat))

    def deck(self, *names, seat=0, only=False):
        return self._stack(self.state.players[seat].deck, names, seat, only)

    def encounters(self, *names, only=False):
        return self._stack(self.state.encounter_deck, names, None, only)

    def _stack(self, zone, names, owner, only):
        if only:
            self.state.removed += [take_out(self.state, id) for id in zone.copy()]
        return self._add(zone, names[::-1], owner, NOBODY)

    def discarded(self, *names, seat=0):
        pile = self.state.encounter_discard if seat is None else self.state.players[seat].discard
        return self._add(pile, names[::-1], seat)

    def deal(self, *names, seat=0):
        return self._add(self.state.players[seat].dealt, names, None, NOBODY)

    def put(self, name, seat=0, on=None, **marks):
        state = self.state
        kind = Kind.MINION if name == "Drone" else PRINTED[KEYS.get(name, name)].kind
        own = kind in DECK_KINDS or name == "Drone"
        self._add(state.resolving, [FILLER if name == "Drone" else name], seat if own else None, NOBODY)
        host = self.villain if kind is Kind.ATTACHMENT and on is None else on
        controller = seat if own or kind in (Kind.MINION, Kind.OBLIGATION) else None
        piece = enter_play(state, state.resolving[-1], controller, host and host.id, as_drone=name == "Drone")
        for mark, value in marks.items():
            setattr(piece, mark, {piece.printed.counter: value} if mark == "counters" else value)
        return piece

    def having(self, *names, seat=0):
        for name in names:
            self.put(name, seat)
        return self

    def where(self, piece, face=None, **marks):
        """`piece` is `me`, `mate` or `villain`."""
        if face is not None:
            self.state.turn_to(getattr(self, piece), face)
        for mark, value in marks.items():
            setattr(getattr(self, piece), mark, value)
        return self

    def flying(self, is_so=True):
        """As Rocket Boots would make the first player, for the phase."""
        if is_so:
            self.state.add_lasting(Lasting("01039", 0, self.me.id, Until.PHASE))
        return self

    # Beginning

    def begin(self, stage, queue=None):
        state = self.state
        state.stage, state.queue = stage, queue or state.order()
        state.active = state.queue[0]
        super().__init__(RULES, state, {"decks": [hero.printed.set for hero in self.heroes]})
        return self.skip_pauses()

    def turn(self, *steps):
        return self.begin(Stage.TURN).go(*steps)

    def activate(self, *steps):
        """The enemies activate against the first seat only. The rest of the round is blank."""
        return self.begin(Stage.ACTIVATE, [0]).go(*steps)

    def reveal(self, name, *steps, seat=0):
        return self.deal(name, seat=seat).begin(Stage.REVEAL).go(*steps)

    # Playing

    def find(self, step):
        """A piece or a card's name finds the option that is about it."""
        if not isinstance(step, Piece) and step not in KEYS and not (step[:1].isdigit() and step in PRINTED):
            return super().find(step)
        cards = (option for option in self.decision.options if isinstance(option.about, int))
        if isinstance(step, Piece):
            return next((option for option in cards if option.about == step.id), None)
        return next(
            (option for option in cards if step in (self.named([option.about])[0], self.state.face(option.about))), None
        )

    def go(self, *steps):
        """As `do`, taking each payment that is suggested."""
        for step in steps:
            self.do(step)
            if self.decision is not None and self.decision.kind == "pay":
                self.do(next(option.id for option in self.decision.options if option.role is Role.DONE))
        return self

    # Looking

    def named(self, ids):
        return [self.state.printed(id).name.en for id in ids]

    def hand(self, seat=0):
        return self.named(self.state.players[seat].hand)

    def discards(self, seat=0):
        """From the bottom up."""
        return self.named(self.state.encounter_discard if seat is None else self.state.players[seat].discard)

    def all(self, name):
        return [piece for piece in self.state.pieces.values() if piece.printed.name.en == name]

    def the(self, name):
        (piece,) = self.all(name)
        return piece

    def left(self, piece):
        return hit_points_left(self.state, piece)

    def stat(self, piece, stat):
        return figure(self.state, piece, Stat(stat))

    def has_trait(self, piece, trait):
        return has_trait(self.state, piece, trait)

    def rule_against(self, what):
        """The rule that is cited for not being able to choose a piece, or a card in the asked player's hand."""
        assert not self.offers(what)
        hand = self.state.players[self.decision.seat].hand
        return self.why_not(what.id if isinstance(what, Piece) else hand[self.named(hand).index(what)])[1]

    @property
    def surges(self):
        return sum("surges" in line for line in self.log())

    @property
    def asked(self):
        return self.decision.seat, self.decision.kind


def pair(**options):
    return Fight("spider-man", "captain-marvel", **options)


def solo(villain="rhino", **options):
    """Captain Marvel: 12 hit points, THW 2, ATK 2, DEF 1, and nothing to offer in the villain phase."""
    return Fight("captain-marvel", villain=villain, **options)


def trio(**options):
    return Fight("captain-marvel", "iron-man", "she-hulk", **options)
