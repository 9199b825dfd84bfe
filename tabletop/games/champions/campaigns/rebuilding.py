"""Changing a deck between games, a card at a time (MC-163). The hero and the hero's own cards stay."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial

from tabletop.engine.campaigns import Rebuilding
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.decks import Deck, Verdict
from tabletop.engine.text import Text, player, squeezed, text
from tabletop.games.champions.campaigns.campaign import said, titles
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.parts.log import HeroLog
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.printed.packs import ASPECTS
from tabletop.games.champions.rules import causes
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import card_on_offer

REBUILD, KEEP, REVERT = "rebuild", "keep", "revert"
_FAMILIES = (*ASPECTS, "basic")


@cache
def changeable() -> Mapping[str, str]:
    """The cards that may be added, each with its aspect."""
    listed = (PRINTED[key] for key, listing in COLLECTION.listings({}).items() if listing.in_decks)
    return {card.key: card.set for card in listed if card.set in _FAMILIES}


def deck_of(hero: HeroLog) -> Deck:
    """As it stands, without the campaign's cards."""
    cards = hero.deck if hero.draft is None else hero.draft
    return Deck(text("champions.zone.deck", player=hero.printed.title), {hero.hero: 1, **cards})


def judge(deck: Deck) -> Verdict:
    """A hero's own card can be missing only because it has been struck from the log, which is no fault."""
    standing, problems = COLLECTION.check(deck, {}, {})
    return Verdict(standing, [one for one in problems if one.reason.id != "champions.deck.signature"])


def rebuilding(hero: HeroLog) -> Rebuilding:
    deck = deck_of(hero)
    return Rebuilding(deck, changeable().keys(), judge, partial(_steps, deck))


def _card_id(key: str) -> str:
    """With its name first, since plain mode groups a long list by how the ids begin."""
    return f"card:{squeezed(PRINTED[key].name.en)}.{key}"


def _steps(deck: Deck, wanted: Deck) -> list[str]:
    held, cards = Counter(deck.cards), Counter(wanted.cards)
    steps = [step for key in (held - cards).elements() for step in ("drop", _card_id(key))]
    return steps + [step for key in (cards - held).elements() for step in (f"add:{changeable()[key]}", _card_id(key))]


async def rebuild(state: Battle, hero: HeroLog, draft: dict[str, int]) -> None:
    seat, verdict = state.active, judge(deck_of(hero))
    droppable = [key for key in draft if PRINTED[key].set in _FAMILIES]
    options = [] if verdict.problems else [Option(KEEP, said("do.keep"), role=Role.DONE)]
    options += [Option(REVERT, said("do.revert"))] + [Option("drop", said("do.drop"))] * bool(droppable)
    options += (Option(f"add:{name}", said("do.add", aspect=text(f"champions.set.{name}"))) for name in _FAMILIES)
    chosen = await Decision(seat, REBUILD, said("ask.rebuild", standing=verdict.standing), options, "MC-163")
    if chosen.id == KEEP:
        _tell_changes(state, Counter(hero.deck), Counter(draft))
        hero.deck, hero.draft = draft, None
    elif chosen.id == REVERT:
        hero.draft = None
    elif chosen.id == "drop":
        hero.draft = dict(Counter(draft) - Counter([await _which(seat, "drop", droppable)]))
    else:
        family = (key for key, name in changeable().items() if chosen.id == f"add:{name}")
        key = await _which(seat, "add", [key for key in family if draft.get(key, 0) < PRINTED[key].limit])
        draft[key] = draft.get(key, 0) + 1


async def _which(seat: int, kind: str, keys: list[str]) -> str:
    keys = sorted(keys, key=_card_id)
    options = [Option(_card_id(key), PRINTED[key].title, card_on_offer(key)) for key in keys]
    return (await Decision(seat, kind, said(f"ask.{kind}"), options, "MC-163", follows=True)).id.partition(".")[2]


def counted(cards: Mapping[str, int]) -> list[Text]:
    names = zip(titles(list(cards)), cards.values(), strict=True)
    return [text("app.recap.copies", n=copies, card=name) if copies > 1 else name for name, copies in names]


def _tell_changes(state: Battle, before: Counter[str], after: Counter[str]) -> None:
    for way, cards in (("drops", before - after), ("adds", after - before)):
        if cards:
            line = said(f"log.{way}", player=player(state.active), cards=counted(cards))
            state.announce(causes.of_player(state.active), line)
