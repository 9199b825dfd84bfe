"""Laying the game out, and what happens before the first round (MC-1 to MC-5)."""

from collections.abc import Iterable, Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import EVERYONE, NOBODY
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.champions.printed import DRONE, PRINTED, Kind, Stat, full_name, of_set
from tabletop.games.champions.rules.abilities import SETUP
from tabletop.games.champions.rules.damage import reveal_villain
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.piles import draw
from tabletop.games.champions.rules.questions import beat
from tabletop.games.champions.rules.rounds import begin_round, change_cards, next_player, open_stage
from tabletop.games.champions.rules.threat import reveal_main_scheme
from tabletop.games.champions.rules.timing import window
from tabletop.games.champions.state import Battle, Happening, Owned, Piece, Player
from tabletop.games.champions.terms import Stage

SUGGESTED = {"rhino": "bomb-scare", "klaw": "masters-of-evil", "ultron": "under-attack"}
"""Each villain, and the modular set that its main scheme names."""
MODULARS = (*SUGGESTED.values(), "legions-of-hydra", "doomsday-chair")
_SHUFFLED = (Kind.MINION, Kind.SIDE_SCHEME, Kind.ATTACHMENT, Kind.ENVIRONMENT, Kind.TREACHERY, Kind.OBLIGATION)


def _encounter_faces(sets: Iterable[str]) -> list[str]:
    return [card.key for name in sets for card in of_set(name, *_SHUFFLED) for _ in range(card.copies)]


def _limits(faces: Iterable[str]) -> dict[str, int]:
    """For every card of the sets that these come from, which takes in their other sides and later stages."""
    sets = {PRINTED[face].set for face in faces}
    return {key: card.limit_in_play for key, card in PRINTED.items() if card.set in sets and card.limit_in_play}


def lay_out(chance: Chance, options: Options, decks: Sequence[Deck]) -> Battle:
    cards: list[Owned] = []
    pieces: dict[int, Piece] = {}

    def add(faces: list[str], owner: int | None = None, *, face_up: bool = False) -> list[int]:
        chance.shuffle(faces)
        cards.extend(Owned(face=face, owner=owner, seen=EVERYONE if face_up else NOBODY) for face in faces)
        return list(range(len(cards) - len(faces), len(cards)))

    def place(face: str, seat: int | None = None) -> int:
        (id,) = add([face], seat, face_up=True)
        pieces[id] = Piece(id=id, face=face, seat=seat)
        return id

    villain, expert = str(options["villain"]), options["mode"] == "expert"
    villain_id = place(of_set(villain, Kind.VILLAIN)[expert].key)
    main_scheme_id = place(of_set(villain, Kind.MAIN_SCHEME)[0].key)
    modular = SUGGESTED[villain] if options["modular"] == "suggested" else str(options["modular"])
    sets, players = [villain, "standard", modular, *["expert"] * expert], list[Player]()
    for seat, deck in enumerate(decks):
        hero = next(PRINTED[key] for key in deck.faces() if PRINTED[key].kind is Kind.HERO)
        if hero.set in sets:
            raise BadSetup(text("champions.deck.same-hero", hero=hero.title))
        assert hero.back is not None
        sets.append(hero.set)  # Its obligation.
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
    opening = text("champions.log.opening", card=full_name(state.villain.printed), scheme=state.main_scheme.name)
    state.tell(opening, heading=True)
    state.moment.latest = None
    await reveal_main_scheme(state)
    await reveal_villain(state)
    await beat(state, "MC-5")
    for seat in state.order():
        draw(state, seat, figure(state, state.identity(seat), Stat.HAND_SIZE))
    open_stage(state, Stage.MULLIGAN)


async def mulligan(state: Battle) -> None:
    await change_cards(state, state.active, "mulligan", "MC-5")
    if not next_player(state):
        open_stage(state, Stage.PREPARE)


async def prepare(state: Battle) -> None:
    await window(state, SETUP, Happening())
    begin_round(state)
