"""Splitting the table into areas, and joining them up again (MC-153 to MC-155).

The first area is then the middle, where nobody is. An area that has lost its own main scheme has the middle's.
"""

from collections.abc import Mapping
from itertools import combinations

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, about_cards
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.pieces import Area, Piece
from tabletop.games.champions.printed import IDENTITIES, Kind
from tabletop.games.champions.rules import damage, piles, stages
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.questions import PHRASES, pause, pick
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_NEVER_DISCARDED = IDENTITIES | {Kind.VILLAIN}


async def split(state: Battle, schemes: Mapping[int, int]) -> None:
    """Each seat gets an area of its own, with that card as its main scheme."""
    for seat, id in schemes.items():
        state.players[seat].area = number = len(state.areas)
        piles.enter_play(state, id, None).area = number
        state.areas.append(Area(id, None))
    for seat, id in schemes.items():
        state.tell(text("champions.log.cut-off", player=player(seat), card=state.name(id)), id)
        await stages.reveal_main_scheme(state, state.pieces[id])


async def bring_villain(state: Battle, id: int, seat: int) -> None:
    """A card that is out of play becomes the villain of that player's area."""
    villain = piles.enter_play(state, id, None)
    villain.area, state.area(seat).villain = state.players[seat].area, id
    line = text("champions.log.arrives", card=villain.printed.full_name, n=hit_points_left(state, villain))
    state.tell(line, id)
    await stages.reveal_villain(state, villain)


def remove_scheme(state: Battle, area: Area) -> None:
    """The area loses its own main scheme, if it still has it, and so is over."""
    if (scheme := area.main_scheme) != state.middle.id:
        area.main_scheme = state.middle.id
        piles.remove_from_game(state, scheme)


async def regroup(state: Battle) -> None:
    """Each area that is over loses its villain and its scheme, and joins one that is not, or else the middle."""
    while ended := [number for number, area in enumerate(state.areas) if number and state.is_over(area)]:
        if (villain := (area := state.areas[ended[0]]).villain) is not None:
            area.villain = None
            piles.remove_from_game(state, villain)
        remove_scheme(state, area)
        await _merge(state, ended[0], await _destination(state, ended[0]))
    await pause(state, "MC-155")


def _team_in(state: Battle, number: int) -> list[int]:
    return [seat for seat in state.order() if state.players[seat].area == number]


def _lying_in(state: Battle, number: int) -> list[Piece]:
    """The cards that are there by themselves, and not by way of a player or a host."""
    return [piece for piece in state.pieces.values() if piece.area == number]


async def _destination(state: Battle, ended: int) -> int:
    """Its players choose. Where all have fallen, the first player does, if there is anything left to move."""
    going_on = [number for number, area in enumerate(state.areas) if not state.is_over(area)]
    team = _team_in(state, ended)
    if not going_on or not (team or _lying_in(state, ended)):
        return next(iter(going_on), 0)

    def joining(number: int) -> Move:
        label = text("champions.do.join", players=[player(seat) for seat in _team_in(state, number)])
        return Move(f"join:{number}", label, amount=state.pieces[state.areas[number].main_scheme].threat)

    prompt = text("champions.ask.join" if team else "champions.ask.join-empty")
    options, why_not = [*map(joining, going_on)], about_cards(PHRASES.refusing_all("buttons", "MC-155"))
    chosen = await unless_forced(Decision((team or [state.first])[0], "choice", prompt, options, "MC-155", why_not))
    return int(chosen.id.partition(":")[2])


async def _merge(state: Battle, ended: int, into: int) -> None:
    if team := [player(seat) for seat in _team_in(state, ended)]:
        hosts = [player(seat) for seat in _team_in(state, into)]
        state.tell(text(f"champions.log.{'joins-area' if into else 'to-middle'}", team=team, n=len(team), hosts=hosts))

    def renumbered(number: int) -> int:
        number = into if number == ended else number
        return number - (number > ended)

    for side in state.players:
        side.area = renumbered(side.area)
    for piece in state.pieces.values():
        piece.area = None if piece.area is None else renumbered(piece.area)
    del state.areas[ended]
    await _keep_one_of_each(state, renumbered(into))


async def _keep_one_of_each(state: Battle, number: int) -> None:
    """Of unique cards that now match, all but one are discarded."""
    while True:
        unique = [one for one in state.pieces.values() if one.printed.unique and state.has(one)]
        pairs = combinations([one for one in unique if state.area_of(one) == number], 2)
        matching = (pair for pair in pairs if pair[0].printed.matches(pair[1].printed))
        choices = ([one.id for one in pair if one.kind not in _NEVER_DISCARDED] for pair in matching)
        if (ids := next(filter(None, choices), None)) is None:
            return
        prompt = text("champions.ask.twins", card=state.name(ids[0]))
        id = await pick(state, state.first, prompt, ids, "MC-155", Does.LOSE_CARD)
        await damage.discard_from_play(state, state.pieces[id])
