"""Positions against the Wrecking Crew."""

from tabletop.games.champions.printed import Kind
from tests.champions.positions import Fight


class Crew(Fight):
    """Captain Marvel, unless others are named. The side schemes hold 6, 5, 3 and 4 threat, unless `threats` says."""

    def __init__(self, *heroes, active=0, threats=(), **options):
        super().__init__(*heroes or ["captain-marvel"], villain="wrecking-crew", **options)
        state = self.state
        self.crew, self.schemes = state.all((Kind.VILLAIN,)), state.all((Kind.SIDE_SCHEME,))
        self.wrecker, self.thunderball, self.piledriver, self.bulldozer = self.crew
        self.villain = self.crew[active]
        state.areas[0].villain, state.active_deck = self.villain.id, self.villain.printed.set
        for scheme, threat in zip(self.schemes, threats, strict=False):
            scheme.threat = threat

    def without(self, *places):
        """Those villains have been defeated."""
        for piece in (piece for place in places for piece in (self.crew[place], self.schemes[place])):
            self.state.removed.append(self.state.pieces.pop(piece.id).id)
        return self

    def atop(self, deck, *names):
        return self._stack(self.state.decks[deck].cards, names, None, only=False)

    @property
    def threats(self):
        return [scheme.threat for scheme in self.schemes]

    @property
    def active(self):
        return self.state.villain(0)

    @property
    def attackers(self):
        return [line.partition(" attacks ")[0] for line in self.log() if " attacks " in line]


WRECKER, THUNDERBALL, PILEDRIVER, BULLDOZER = range(4)
