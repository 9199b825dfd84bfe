"""What each pack holds, from `assets/champions/packs.toml`. Nothing here reads a card."""

from collections.abc import Mapping, Sequence

from tabletop.engine.assets import read_asset
from tabletop.engine.decks import Wording
from tabletop.engine.state import Frozen

CORE = "core"
ASPECTS = ("aggression", "justice", "leadership", "protection")


class Apart(Frozen):
    """A further deck of encounter cards. It takes the set of its name, or else every card of a kind."""

    kind: str | None = None
    refills: bool = True
    """From discards of its own. If not, a card that leaves it belongs to the encounter deck."""


class Contents(Frozen):
    """What a scenario is played with."""

    villains: dict[str, tuple[str, ...]]
    """By mode, the first face of each, in the order in which they come."""
    sets: tuple[str, ...]
    """Those that it requires, which may be modular sets elsewhere."""
    suggests: tuple[str, ...] = ()
    """A scenario that suggests no modular set takes none."""
    expert_sets: tuple[str, ...] = ("expert",)
    in_play: tuple[str, ...] = ()
    """The faces that are put into play before the main scheme's set-up."""
    aside: tuple[str, ...] = ()
    """The faces of which every copy starts set aside."""
    decks: dict[str, Apart] = {}
    obligations: bool = True
    nemeses: bool = True


class Pack(Frozen):
    name: Wording
    code: str
    cycle: int = 0
    """0 for the Core Set."""
    heroes: tuple[str, ...] = ()
    modulars: tuple[str, ...] = ()
    other_sets: tuple[str, ...] = ()
    side_decks: dict[str, str] = {}
    """By hero, the set that is a second deck of theirs (MC-131)."""
    scenarios: dict[str, Contents] = {}
    campaigns: dict[str, tuple[str, ...]] = {}
    """The scenarios of each, in order."""

    @property
    def sets(self) -> list[str]:
        """All but the aspects and the basic cards, which every pack adds to."""
        nemeses = [nemesis_of(hero) for hero in self.heroes]
        return [*self.heroes, *nemeses, *self.side_decks.values(), *self.modulars, *self.other_sets, *self.scenarios]


def nemesis_of(hero: str) -> str:
    return f"{hero}-nemesis"


PACKS: Mapping[str, Pack] = {key: Pack(**pack) for key, pack in read_asset("champions", "packs.toml").items()}
PACK_OF_SET: Mapping[str, str] = {name: key for key, pack in PACKS.items() for name in pack.sets}
HEROES = tuple(hero for pack in PACKS.values() for hero in pack.heroes)
MODULARS = tuple(name for pack in PACKS.values() for name in pack.modulars)
CONTENTS: Mapping[str, Contents] = {key: one for pack in PACKS.values() for key, one in pack.scenarios.items()}
SIDE_DECKS: Mapping[str, str] = {hero: name for pack in PACKS.values() for hero, name in pack.side_decks.items()}
CAMPAIGNS: Mapping[str, tuple[str, ...]] = {key: one for pack in PACKS.values() for key, one in pack.campaigns.items()}
_BY_CODE = {pack.code: key for key, pack in PACKS.items()}


def is_owned(name: str, packs: Sequence[str] | None) -> bool:
    """Whether a hero, scenario, modular set or campaign is in those packs or the Core Set. None stands for them all."""
    name = CAMPAIGNS[name][0] if name in CAMPAIGNS else name
    return packs is None or PACK_OF_SET.get(name, CORE) in (CORE, *packs)


def pack_of(face: str) -> str:
    """A face that has no pack's code, as a Drone's has not, is looked for in the Core Set."""
    return _BY_CODE.get(face[:2], CORE)
