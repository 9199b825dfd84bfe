"""Laying the game out, and what happens before the first round (MC-1 to MC-5)."""

from collections.abc import Iterable, Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import EVERYONE, NOBODY
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.champions.printed import DRONE, KINDS, PRINTED, Kind, Stat, of_set
from tabletop.games.champions.rules import causes, damage, piles, rounds, threat, timing
from tabletop.games.champions.rules.abilities import SETUP
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.questions import pause
from tabletop.games.champions.state import Battle, GameEvent, OwnedCard, Piece, Player
from tabletop.games.champions.terms import Stage

SUGGESTED_MODULARS = {"rhino": "bomb-scare", "klaw": "masters-of-evil", "ultron": "under-attack"}
"""Each villain, and the modular set that its main scheme names."""
MODULARS = (*SUGGESTED_MODULARS.values(), "legions-of-hydra", "doomsday-chair")
_SHUFFLED = (Kind.MINION, Kind.SIDE_SCHEME, Kind.ATTACHMENT, Kind.ENVIRONMENT, Kind.TREACHERY, Kind.OBLIGATION)


def _encounter_faces(sets: Iterable[str]) -> list[str]:
    return [card.key for name in sets for card in of_set(name, *_SHUFFLED) for _ in range(card.copies)]


def _limits(faces: Iterable[str]) -> dict[str, int]:
    """The limits of every card in the sets of `faces`, which takes in their other sides and later stages."""
    sets = {PRINTED[face].set for face in faces}
    return {key: limit for key, card in PRINTED.items() if card.set in sets and (limit := card.limit_in_play)}


def lay_out(chance: Chance, options: Options, decks: Sequence[Deck]) -> Battle:
    cards: list[OwnedCard] = []
    pieces: dict[int, Piece] = {}

    def add(faces: list[str], owner: int | None = None, *, face_up: bool = False) -> list[int]:
        chance.shuffle(faces)
        cards.extend(OwnedCard(face=face, owner=owner, seen=EVERYONE if face_up else NOBODY) for face in faces)
        return list(range(len(cards) - len(faces), len(cards)))

    def place(face: str, seat: int | None = None) -> int:
        (id,) = add([face], seat, face_up=True)
        pieces[id] = Piece(id=id, face=face, seat=seat)
        return id

    villain, expert = str(options["villain"]), options["mode"] == "expert"
    villain_id = place(of_set(villain, Kind.VILLAIN)[expert].key)
    main_scheme_id = place(of_set(villain, Kind.MAIN_SCHEME)[0].key)
    modular = SUGGESTED_MODULARS[villain] if options["modular"] == "suggested" else str(options["modular"])
    sets, players = [villain, "standard", modular, *["expert"] * expert], list[Player]()
    for seat, deck in enumerate(decks):
        hero = next(PRINTED[key] for key in deck.faces() if KINDS[key] is Kind.HERO)
        if hero.set in sets:
            raise BadSetup(text("champions.deck.same-hero", hero=hero.title))
        assert hero.back is not None
        sets.append(hero.set)  # The hero's own set has its obligation.
        identity, nemesis = place(hero.back, seat), add(_encounter_faces([f"{hero.set}-nemesis"]), face_up=True)
        own = add([key for key in deck.faces() if key != hero.key], seat)
        players.append(Player(identity=identity, deck=own, nemesis=nemesis))
    encounter_deck = add(_encounter_faces(sets))
    return Battle(
        chance=chance,
        cards=cards,
        expert=expert,
        closed_hands=bool(options["closed-hands"]),
        limits=_limits({card.face for card in cards} | {DRONE}),
        players=players,
        pieces=pieces,
        villain_id=villain_id,
        main_scheme_id=main_scheme_id,
        encounter_deck=encounter_deck,
    )


async def set_up(state: Battle) -> None:
    opening = text("champions.log.opening", card=state.villain.printed.full_name, scheme=state.main_scheme.name)
    state.head(opening, None)
    with state.because(causes.of_rule("setup")):
        await threat.reveal_main_scheme(state)
        await damage.reveal_villain(state)
    await pause(state, "MC-5")
    for seat in state.order():
        with state.because(causes.of_player(seat)):
            piles.draw(state, seat, figure(state, state.identity(seat), Stat.HAND_SIZE))
    rounds.open_stage(state, Stage.MULLIGAN)


async def mulligan(state: Battle) -> None:
    await rounds.discard_and_draw(state, state.active, "mulligan", "MC-5")
    if not rounds.next_player(state):
        rounds.open_stage(state, Stage.PREPARE)


async def prepare(state: Battle) -> None:
    await timing.open_window(state, SETUP, GameEvent())
    rounds.begin_round(state)
