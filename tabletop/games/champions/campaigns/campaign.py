"""What each campaign settles for itself, and the few things that their steps have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Pacing
from tabletop.engine.events import EVERYONE
from tabletop.engine.text import Text, Value, text
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.parts.pieces import OwnedCard
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.rules import piles
from tabletop.games.champions.rules.abilities import Effect
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.state import Battle

FOR_THE_TEAM = Pacing(shared_pause=True)
"""Any person at the table may answer, so that no bot decides for them."""


class Campaign(ABC):
    """It keeps nothing itself: all that changes is in the log."""

    rule: str
    """The page that says what its log holds."""
    market: Sequence[str] = ()
    """The faces that are for sale."""

    @abstractmethod
    async def set_up(self, state: Battle, log: Log) -> None:
        """After the scenario's own, and before hands are drawn (MC-163)."""

    async def finish_set_up(self, state: Battle, log: Log) -> None:
        """Just before the first round."""
        return

    @abstractmethod
    def log_victory(self, state: Battle, log: Log, seats: Sequence[int]) -> None:
        """After any win but the last. `seats` are those who take part in it (MC-164)."""

    def may_decline(self, hero: HeroLog) -> bool:
        """Whether they may take none of the upgrades that they are offered."""
        return True

    def can_pay_for_healing(self, hero: HeroLog) -> bool:
        return True

    @abstractmethod
    def pay_for_healing(self, hero: HeroLog, chance: Chance) -> Text:
        """Returns what it has cost."""

    def may_rebuild(self, log: Log) -> bool:
        return True

    @abstractmethod
    def entries(self, log: Log) -> list[Text]:
        """The team's part of the log, as far as it still matters."""


def said(message: str, /, **values: Value) -> Text:
    return text(f"champions.campaign.{message}", **values)


def titles(faces: Sequence[str]) -> list[Text]:
    return [PRINTED[face].title for face in faces]


def bring(state: Battle, face: str) -> int:
    """An encounter card from outside the game, which is left resolving."""
    state.resolving.append(id := len(state.cards))
    state.cards.append(OwnedCard(face=face, seen=EVERYONE))
    if limit := PRINTED[face].limit_in_play:
        state.limits[face] = limit
    return id


def shuffle_in(state: Battle, faces: Sequence[str]) -> None:
    """Encounter cards from outside the game."""
    if faces:
        state.tell(text("champions.log.nemesis-joins", cards=titles(faces)))
        piles.shuffle_in(state, *[bring(state, face) for face in faces])


async def resolve(state: Battle, effect: Effect) -> None:
    """As if the main scheme said it, to the first player."""
    scheme = state.main_scheme(state.first)
    await effect.resolve(Use(state, scheme, scheme.face, state.first))
