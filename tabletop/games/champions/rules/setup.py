"""Laying the game out, and what happens before the first round (MC-1 to MC-5)."""

from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.parts.pieces import Player, Refill, SideDeck
from tabletop.games.champions.printed import DECK_KINDS, PRINTED, Keyword, Printed, of_pack, of_set
from tabletop.games.champions.printed.packs import MODULARS, SIDE_DECKS, nemesis_of, pack_of
from tabletop.games.champions.rules import causes, encounters, piles, playing, rounds, timing
from tabletop.games.champions.rules.abilities import KEYWORDS
from tabletop.games.champions.rules.choosing import choose_modulars, choose_scenario, hero_of
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import pause
from tabletop.games.champions.rules.scenario import SCENARIOS, Layout, Scenario, encounter_faces, scenario_named
from tabletop.games.champions.rules.triggers import SETUP
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage


@lru_cache(maxsize=64)
def _limits(faces: frozenset[str]) -> dict[str, int]:
    """The limits of every card in the sets of `faces`, which takes in their other sides and later stages."""
    sets, packs = {PRINTED[face].set for face in faces}, sorted({pack_of(face) for face in faces})
    cards = (card for pack in packs for card in of_pack(pack) if card.set in sets)
    return {card.key: card.limit_in_play for card in cards if card.limit_in_play}


def _seat_player(layout: Layout, scenario: Scenario, seat: int, hero: Printed, deck: Deck) -> Player:
    identity = layout.place(hero.other_side.key, seat)
    nemesis = layout.add(encounter_faces([nemesis_of(hero.set)] * scenario.contents.nemeses), face_up=True)
    hero_face = hero.key
    own = layout.add([face for face in deck.faces() if face != hero_face], seat)
    return Player(identity=identity, deck=own, nemesis=nemesis)


def _encounter_sets(layout: Layout, scenario: Scenario, heroes: Sequence[Printed]) -> list[str]:
    """A hero's own set has its obligation."""
    contents, options = scenario.contents, layout.options
    sets = [*contents.sets, *choose_modulars(layout.chance, options, scenario.key)]
    sets += contents.expert_sets if options["mode"] != "standard" else ()
    return list(dict.fromkeys(sets + [hero.set for hero in heroes if contents.obligations]))


def lay_out(chance: Chance, options: Options, decks: Sequence[Deck]) -> Battle:
    scenario = scenario_named(choose_scenario(chance, options))
    heroes, layout = [hero_of(deck) for deck in decks], Layout(chance, options)
    mode = scenario.mode_for(options)
    area = scenario.place_villains(layout, mode)
    players = [_seat_player(layout, scenario, seat, heroes[seat], deck) for seat, deck in enumerate(decks)]
    scenario.build_decks(layout, _encounter_sets(layout, scenario, heroes))
    for seat, hero in enumerate(heroes):
        if (name := SIDE_DECKS.get(hero.set)) is not None:
            faces = [card.key for card in of_set(name, *DECK_KINDS) for _ in range(card.copies)]
            layout.decks[name] = SideDeck(layout.add(faces, seat), refill=Refill.FREELY, owner=seat)
    return Battle(
        chance=chance,
        cards=layout.cards,
        scenario=scenario.key,
        mode=mode,
        heroic=int(str(options.get("heroic", 0))),
        closed_hands=bool(options["closed-hands"]),
        limits=_limits(frozenset([card.face for card in layout.cards])).copy(),
        players=players,
        pieces=layout.pieces,
        areas=[area],
        decks=layout.decks,
        active_deck=next(iter(layout.decks)),
        aside=layout.aside,
    )


async def set_up(state: Battle, campaign_steps: Callable[[Battle], Awaitable[None]]) -> None:
    villain, scheme = state.villain(state.first), state.main_scheme(state.first)
    assert villain is not None
    state.head(text("champions.log.opening", card=villain.printed.full_name, scheme=scheme.name), None)
    with state.because(causes.of_rule("setup")):
        if state.trace.is_heard:
            _tell_of_choices(state)
        state.underway.announcement = None  # Those are for the log, and hold nobody up.
        await _put_setup_cards_into_play(state, Use(state, scheme, scheme.face, state.first))
        await SCENARIOS[state.scenario].set_up(state)
    await campaign_steps(state)
    await pause(state, "MC-5")
    for seat in state.order():
        with state.because(causes.of_player(seat)):
            piles.fill_hand(state, seat)
    rounds.open_stage(state, Stage.MULLIGAN)


def _tell_of_choices(state: Battle) -> None:
    """Those that the board does not show, and that chance may have made."""
    faces = {card.face for card in state.cards if card.owner is None}
    sets = {PRINTED[face].set for face in faces} - {*SCENARIOS[state.scenario].contents.sets}
    if modulars := [text(f"champions.set.{name}") for name in MODULARS if name in sets]:
        state.tell(text("champions.detail.modulars", sets=modulars, n=len(modulars)))
    if state.heroic:
        state.tell(text("champions.detail.heroic", n=state.heroic))


async def _put_setup_cards_into_play(state: Battle, use: Use) -> None:
    """Those with the keyword (MC-111)."""
    cards, faces = state.cards, KEYWORDS[Keyword.SETUP]
    for zone in (state.encounter_deck, *(side.deck for side in state.players)) if faces else ():
        for id in [id for id in zone if cards[id].face in faces]:
            if (owner := cards[id].owner) is None:
                await encounters.put_into_play(use, id, state.first)
            else:
                await playing.put_into_play(state, owner, id)


async def mulligan(state: Battle) -> None:
    await rounds.discard_and_draw(state, state.active, "mulligan", "MC-5")
    if not rounds.next_player(state):
        rounds.open_stage(state, Stage.PREPARE)


async def prepare(state: Battle, campaign_steps: Callable[[Battle], Awaitable[None]]) -> None:
    for name in state.decks:
        piles.refill(state, name)
    await timing.open_window(state, SETUP, GameEvent())
    await campaign_steps(state)
    await rounds.begin_round(state)
