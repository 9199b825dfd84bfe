"""The campaign log, which each game of a campaign begins with and hands on to the next (MC-165, MC-168)."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from tabletop.engine.state import Model, require
from tabletop.games.champions.parts.pieces import SeatNumber
from tabletop.games.champions.printed import DECK_KINDS, KINDS, PRINTED, Kind, Printed, of_set
from tabletop.games.champions.printed.packs import CAMPAIGNS

Tally = Annotated[int, Field(ge=0, le=9999)]
Faces = Annotated[list[str], Field(max_length=99)]
Cards = dict[str, Annotated[int, Field(ge=1, le=9)]]


class HeroLog(Model):
    """One player's column."""

    hero: str
    deck_name: str = Field(max_length=200)
    """In English, for the record book."""
    deck: Cards
    """Without the hero and the campaign's cards."""
    draft: Cards | None = None
    """The deck while it is being rebuilt."""
    added: Faces = []
    """The campaign's cards, which stay in the deck and do not count towards its size (MC-163)."""
    offered: Faces = []
    """The upgrades of which they have yet to choose one."""
    damage: Tally = 0
    """What their identity begins the next game with. As much as its hit points, if it was eliminated (MC-164)."""
    units: Tally = 0
    engaged: bool = False
    collected: Faces = []
    """Their cards that were left in The Collection."""

    @property
    def printed(self) -> Printed:
        return PRINTED[self.hero]

    @property
    def hit_points(self) -> int:
        return max(self.printed.limit_in_play - self.damage, 0)


class Log(Model):
    campaign: str
    expert: bool
    mode: Annotated[str, Field(pattern="^(standard|expert)$")]
    """Of the latest game. It is chosen for each (MC-164)."""
    heroes: list[HeroLog] = Field(min_length=1, max_length=4)
    won: Tally = 0
    """How many of its scenarios."""
    defeats: Tally = 0
    lost: bool = False
    struck: Faces = []
    """The Tech upgrades that have been used, and the allies who were left in prison."""
    weapons: Faces = []
    delay: Tally = 0
    marks: Annotated[int, Field(ge=0, le=4)] = 0
    """The scenarios in which the Headhunter was defeated."""
    artifacts: Faces = []
    stone: SeatNumber | None = None
    evasion: Tally = 0

    @property
    def scenarios(self) -> tuple[str, ...]:
        return CAMPAIGNS[self.campaign]

    @property
    def is_over(self) -> bool:
        return self.lost or self.won == len(self.scenarios)

    def is_taken(self, face: str) -> bool:
        """Each upgrade and Market card exists once (MC-167, MC-169)."""
        return face in self.struck or any(face in hero.added for hero in self.heroes)

    def strike(self, face: str) -> None:
        self.struck.append(face)
        for hero in self.heroes:
            hero.added = [other for other in hero.added if other != face]
            hero.deck.pop(face, None)

    def _players_faces(self) -> Iterator[str]:
        for hero in self.heroes:
            yield from (*hero.deck, *(hero.draft or ()), *hero.added, *hero.offered, *hero.collected)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        require(self.campaign in CAMPAIGNS and self.won <= len(self.scenarios), "the campaign is known")
        require(all(KINDS.get(hero.hero) is Kind.HERO for hero in self.heroes), "each player has a hero")
        kinds = {KINDS.get(face) for face in self._players_faces()}
        require(kinds <= DECK_KINDS | {Kind.OBLIGATION}, "the players' cards are for decks")
        require(all(face in PRINTED for face in self.struck), "its cards are known")
        for faces, name, kind in (
            (self.weapons, "experimental-weapons", Kind.ATTACHMENT),
            (self.artifacts, "galactic-artifacts", Kind.SIDE_SCHEME),
        ):
            require(all(PRINTED.get(face) in of_set(name, kind) for face in faces), "only such cards are logged")
        require(self.marks <= self.won, "a mark needs a win")
        require(self.stone is None or self.stone < len(self.heroes), "a player holds the Power Stone")
        return self
