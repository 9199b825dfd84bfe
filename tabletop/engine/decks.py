"""Decks and card sets, as every game that has them shows them to the builder, the deck files and the rule pages."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from tabletop.engine.assets import read_asset
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Refusal
from tabletop.engine.options import Options
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, harmless, text, worded


def _as_plain_text(typed: Any) -> Any:
    return harmless(typed[:1000]).strip() if isinstance(typed, str) else typed


Words = Annotated[str, Field(min_length=1, max_length=300), BeforeValidator(_as_plain_text)]


class Wording(Frozen):
    """A name or a line that a card carries in both languages. Given in one, it reads the same in the other."""

    en: Words
    es: Words
    gender: Literal["m", "f"] = "m"

    @model_validator(mode="before")
    @classmethod
    def _one_language_will_do(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {"en": given, "es": given}
        if isinstance(given, dict) and (either := given.get("en", given.get("es"))) is not None:
            return {"en": either, "es": either, **given}
        return given

    @cached_property
    def text(self) -> Text:
        return worded(self.en, self.es, self.gender)


class PrintedCard(Frozen):
    """One table of a card file. The table's name is the card's key."""

    name: Wording

    @cached_property
    def written(self) -> dict[str, Any]:
        """As a save holds it: in the format of card files, which fixes what each field that is left out means."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def mentions(self) -> Sequence[str]:
        """The keys of the other cards that it cannot be played without."""
        return ()


P = TypeVar("P", bound=PrintedCard)


def needed_by(keys: Iterable[str], own: Mapping[str, PrintedCard]) -> set[str]:
    """`keys`, and every card that they can bring from outside the game."""
    found = dict.fromkeys(keys)
    waiting = list(found)
    for key in waiting:
        for named in own[key].mentions() if key in own else ():
            if named not in found:
                found[named] = None
                waiting.append(named)
    return set(found)


@dataclass(frozen=True)
class Listing:
    """A card, as it is listed and searched for."""

    key: str
    name: Text
    kind: Text
    """The heading that it is listed under."""
    figures: Text
    """What is shown beside its name, in 16 columns at most."""
    lines: Sequence[Text]
    """All that is printed on it."""
    tags: Sequence[Text] = ()
    """What it can be filtered by, besides its kind."""
    colour: str | None = None
    leader: bool = False
    """A hero or a Summoner: a deck names it, and does not count it."""
    brings: Mapping[str, int] = field(default_factory=dict)
    """The cards that a deck must hold along with it."""
    in_decks: bool = True
    """False for a card that is only ever read about, such as a villain."""
    codes: Sequence[str] = ()
    """What other programs' deck files call it."""


class Facet(StrEnum):
    """What cards can be filtered by, in the order in which the builder offers it. Each game has some."""

    COST = auto()
    TYPE = auto()
    ELEMENT = auto()
    ASPECT = auto()
    LANDING = auto()
    KEYWORD = auto()
    TRAIT = auto()
    SUBTYPE = auto()
    RARITY = auto()
    PACK = auto()


@dataclass(frozen=True)
class Profile:
    """A card, as the builder counts, filters and chooses it."""

    type: Text
    """What a deck's cards are counted by."""
    cost: int | None
    """Its place on the curve, if it has one."""
    family: str | None
    """The cards that it is made to be played with. None for a card that suits any deck."""
    facets: Mapping[Facet, Sequence[Text]]
    """All but its cost."""
    strength: float = 0.0
    """How much better than the game's plainest cards it is, from 0 to 1, where what is printed shows that."""
    leader: bool = False


class Shape(NamedTuple):
    """What a whole deck is like."""

    size: int
    """The usual number of cards, without the leaders."""
    hand: int
    """How many it starts the game with."""
    leaders: int = 0
    budget: int | None = None
    """The most that its cards may cost in all."""
    families: Mapping[str, float] | None = None
    """The share that each should have, where its leader has a rule about that."""


@dataclass(frozen=True)
class Deck:
    name: Text
    cards: Mapping[str, int]
    """Copies by key, leaders included."""
    plan: Text | None = None
    lacking: Mapping[str, int] = field(default_factory=dict)
    """Copies, by their code in the `Catalogue`, of real cards that we do not have. With any, it cannot be played."""

    def faces(self) -> list[str]:
        """One key for each card, in a fixed order."""
        return [key for key in sorted(self.cards) for _ in range(self.cards[key])]


class Verdict(NamedTuple):
    standing: Text
    """Its size, and whatever else is limited, in a few words."""
    problems: Sequence[Refusal]


class Matchup(NamedTuple):
    """Something that a deck is tested against."""

    name: Text
    rivals: Sequence[Deck]
    """The decks of the other seats."""
    options: Options
    """Those that are not left at their defaults."""


@dataclass(frozen=True)
class Kit:
    """What the players bring to a game."""

    decks: Sequence[Deck] = ()
    """One for each seat. Each is legal by itself, or is the collection's `random_deck`."""
    own: Mapping[str, Any] = field(default_factory=dict)
    """The players' own cards by key, of the collection's `own_type`. A state keeps those that it uses, so a save opens
    whatever becomes of the card file."""
    first: int | None = None
    """The seat that takes the first turn, where a series has settled that."""
    log: object = None
    """In a campaign, what the game before has handed on."""

    def starter(self, chance: Chance, seats: int, chosen: int | None = None) -> int:
        """Who takes the first turn. The lot is always drawn, so that a seed deals alike whoever starts."""
        return next(seat for seat in (self.first, chosen, chance.below(seats)) if seat is not None)


@dataclass(frozen=True)
class Published:
    """A real card, whether or not we have it."""

    key: str
    """The code of its first printing, which is its key if we have it."""
    name: Text
    kind: Text
    leader: bool
    packs: Sequence[Text]
    """Each pack that it is printed in, the earliest first."""
    codes: Sequence[str]
    """All that other programs' deck files call it, in any printing and on any side."""


class Format(NamedTuple):
    """Another program's deck files."""

    program: str
    suffix: str


class Catalogue(ABC):
    """All that a game's publisher has printed for decks, of which a collection has a part."""

    formats: Mapping[str, Format]
    """Those that a deck can be exported in, by name."""

    @property
    @abstractmethod
    def cards(self) -> Mapping[str, Published]:
        """By key, the earliest first. It is slow to read, so only importing and exporting ask for it."""

    @abstractmethod
    def signature(self, leader: str, held: Mapping[str, int]) -> Sequence[str]:
        """The cards of `held` that come with `leader`."""

    @abstractmethod
    def alike(self, key: str) -> Sequence[str]:
        """Our cards that could stand in for one that we lack, the nearest first, legal or not."""

    @abstractmethod
    def export(self, name: str, cards: Mapping[str, int], format: str, *, coded: bool) -> str:
        """A deck as a file. With `coded`, a format that goes by names has a code after each shared name too."""


class Origin(NamedTuple):
    """What a long list says of one of its choices."""

    group: Text
    """The heading that it goes under."""
    pack: Text | None = None
    about: Text | None = None


class Collection(ABC, Generic[P]):
    """A game's cards and its rules for decks. It is `COLLECTION` in `games/<game>/cards/collection.py`."""

    game: str
    own_type: type[P] | None = None
    """The model of a card that players may type in."""
    catalogue: Catalogue | None = None
    """Where the game has real cards that we lack."""
    packs: Mapping[str, Text] = {}
    """Their names, where the cards are sold in packs. Everyone has the first."""
    random_deck: Deck | None = None
    """Where a deck can be left to chance, what stands for it until the game starts. It has no cards."""
    cost_name: Text = text("builder.facet.cost")
    """What the game calls a `Profile`'s cost."""

    @abstractmethod
    def listings(self, own: Mapping[str, P]) -> Mapping[str, Listing]:
        """Every built-in card and each of `own`, by key, in the order to list them in."""

    @abstractmethod
    def check(self, deck: Deck, own: Mapping[str, P], options: Options) -> Verdict:
        """`deck` may be half built. Its `cards` are all listed, and what it is `lacking` is not reported here."""

    @abstractmethod
    def objection(self, deck: Deck, key: str, own: Mapping[str, P], options: Options) -> Refusal | None:
        """Why `deck` cannot take one more of a card. It may pass its size or its budget, to be trimmed later."""

    @abstractmethod
    def profile(self, key: str, own: Mapping[str, P]) -> Profile:
        """Of a card that decks can hold."""

    @abstractmethod
    def shape(self, deck: Deck, options: Options) -> Shape:
        """`deck` may be half built."""

    def suits(self, deck: Deck, key: str, room: int) -> bool:
        """Whether filling may add a card that the deck can take, and still end well within `room` more cards."""
        return True

    def matchups(self, deck: Deck, packs: Sequence[str]) -> list[Matchup]:
        """What to test a legal deck against, for a player who has those packs."""
        return [Matchup(rival.name, [rival], {}) for rival in self.ready.values()]

    def yardstick(self, deck: Deck) -> Deck | None:
        """A deck to put through the same test, where winning half the games is no measure of a fair one."""
        return None

    def listings_of(self, keys: Iterable[str]) -> Mapping[str, Listing] | None:
        """The listings of just those cards, where that saves reading the rest. It leaves out a key that has none."""
        return None

    def owned(self, ticked: Sequence[str] | None) -> list[str]:
        """The packs of a player who has `ticked` those, or has never said."""
        return [pack for place, pack in enumerate(self.packs) if ticked is None or not place or pack in ticked]

    def offers(self, name: str, packs: Sequence[str]) -> bool:
        """Whether a ready deck, or an option's value, is for someone who has only those packs."""
        return True

    def origin(self, name: str) -> Origin | None:
        """Of a ready deck, or an option's value, that comes in a pack."""
        return None

    def pack_origin(self, pack: str) -> Origin | None:
        """With what the pack holds."""
        return None

    def has_card(self, key: str, packs: Sequence[str]) -> bool:
        """Whether any of those packs has the card, in any printing."""
        return True

    @cached_property
    def reserved(self) -> frozenset[str]:
        """The keys that a player's own card may not have. Any later built-in card gives way to a player's."""
        return frozenset(read_asset(self.game, "reserved.toml")["keys"])

    @cached_property
    def ready(self) -> Mapping[str, Deck]:
        """The decks of `assets/<game>/decks.toml`, each with a `name`, a `plan` and its `cards`."""
        return {
            key: Deck(
                Wording.model_validate(deck["name"]).text, deck["cards"], Wording.model_validate(deck["plan"]).text
            )
            for key, deck in read_asset(self.game, "decks.toml").items()
        }

    def ready_rests(self, seen: Counter[str], hidden: int) -> list[list[str]]:
        """For a guess at an opponent's deck: the other cards of each ready deck that fits what has been seen of it."""
        lists = (Counter(deck.cards) for deck in self.ready.values())
        rests = (sorted((cards - seen).elements()) for cards in lists if seen <= cards)
        return [rest for rest in rests if len(rest) == hidden]


AnyCollection = Collection[Any]
