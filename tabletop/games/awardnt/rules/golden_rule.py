"""The golden rule: with both players' consent, the table is corrected by hand (AW-4)."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.engine.decision import Option, Role
from tabletop.engine.events import EVERYONE, NOBODY, Subject, Way, eyes_of
from tabletop.engine.text import Text, Value, player
from tabletop.games.awardnt.rules import effects, figures, lanes, telling
from tabletop.games.awardnt.rules.questions import PHRASES, Question, card_option, chosen_spot, creature_option
from tabletop.games.awardnt.state import Match, Pile
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LANE_NAMES, LANE_SUBJECTS, LIBRARIES, SPOTS, Stage, seat_at


class Correction(NamedTuple):
    what: Text
    make: Callable[[], object]
    about: Sequence[Subject] = ()
    changes: telling.Changes = ()


def _says(id: str, /, **values: Value) -> Text:
    return Text(f"awardnt.golden.{id}", values)


def _ask(seat: int, prompt: str, options: Sequence[Option], *, follows: bool = True, **values: Value) -> Question:
    objection = PHRASES.refusing_all("not-correctable", "AW-4")
    return Question(seat, "correct", _says(prompt, **values), options, "AW-4", objection, follows=follows)


def can_be_invoked(state: Match) -> bool:
    return state.stage is not Stage.PACKS and not state.resolving and state.correcting is None


def invoke(state: Match, seat: int) -> None:
    state.correcting = seat
    state.announce(telling.GOLDEN_RULE[seat], _says("invoked", player=player(seat)))


async def correct(state: Match, seat: int) -> None:
    """One correction, which the other player sees before it is made. It triggers nothing."""
    correction = await _propose(state, seat)
    if correction is None:
        state.correcting = None
        return
    cause, answers = telling.GOLDEN_RULE[seat], [PHRASES.button("agree"), PHRASES.button("object")]
    consent = _ask(1 - seat, "consent", answers, follows=False, player=player(seat), what=correction.what)
    if await consent is not answers[0]:
        state.announce(cause, _says("refused", player=player(1 - seat), what=correction.what))
        return
    state.announce(cause, _says("made", what=correction.what), *correction.about, changes=correction.changes)
    waiting, triggered = state.waiting.copy(), state.triggered.copy()
    correction.make()
    lanes.check_toughness(state)
    state.waiting, state.triggered = waiting, triggered


async def _propose(state: Match, seat: int) -> Correction | None:
    who, options = player(state.active), [PHRASES.button("corrected", Role.DONE)]
    if effects.room_for_actions(state) > 0:
        options.append(PHRASES.button("give-action"))
    if state.actions:
        options.append(PHRASES.button("take-action"))
    options += [creature_option(state, "correct", spot) for spot in figures.creatures(state, SPOTS)]
    options += [card_option(state, "correct", id, secret=True) for id in state.players[seat].hand]
    for owner, side in enumerate(state.players):
        if side.library:
            options.append(Option(LIBRARIES[owner], _says("top-card", player=player(owner)), LIBRARIES[owner]))
        if side.graveyard or side.gone:
            options.append(Option(GRAVEYARDS[owner], _says("buried-card", player=player(owner)), GRAVEYARDS[owner]))

    chosen = await _ask(seat, "what", options, follows=False)
    if chosen.id == "corrected":
        return None
    if chosen.id == "give-action":
        return Correction(_says("give-action", player=who), partial(effects.give_actions, state, 1))
    if chosen.id == "take-action":
        return Correction(_says("take-action", player=who), partial(effects.give_actions, state, -1))
    if chosen.id in LIBRARIES:
        return await _move_card(state, seat, state.players[LIBRARIES.index(chosen.id)].library[-1])
    if chosen.id in GRAVEYARDS:
        side = state.players[GRAVEYARDS.index(chosen.id)]
        cards = [card_option(state, "correct", id) for id in (*reversed(side.graveyard), *side.gone)]
        return await _move_card(state, seat, (await _ask(seat, "which", cards)).card)
    if isinstance(chosen.about, int):
        return await _move_card(state, seat, chosen.card)
    return await _correct_creature(state, seat, chosen_spot(chosen))


async def _correct_creature(state: Match, seat: int, spot: int) -> Correction:
    pile, name = state.piles[spot], state.top(spot).name
    drunk = pile.drunk_until >= state.turn
    marks: dict[str, Callable[[], None]] = {
        "untap" if pile.tapped else "tap": partial(setattr, pile, "tapped", not pile.tapped),
        "sober-up" if drunk else "intoxicate": partial(setattr, pile, "drunk_until", 0 if drunk else state.turn),
    }
    cards = [card_option(state, "correct", id) for id in reversed(pile.cards)]
    chosen = await _ask(seat, "creature", [*map(PHRASES.button, marks), *cards])
    if chosen.id in marks:
        changes = telling.status(state, spot, telling.status_name(chosen.id))
        return Correction(_says(chosen.id, card=name), marks[chosen.id], [LANE_SUBJECTS[spot]], changes)
    return await _move_card(state, seat, chosen.card)


async def _move_card(state: Match, seat: int, id: int) -> Correction:
    """A card moves among its owner's zones or, for a creature that is not in a library, into any lane."""
    owner, side = state.cards[id].owner, state.owners_side(id)
    zones = {"hand": side.hand, "graveyard": side.graveyard, "library": side.library, "gone": side.gone}
    origin = next((name for name, zone in zones.items() if id in zone), None)
    options = [PHRASES.button(f"to-{name}") for name in zones if name != origin]
    if origin != "library" and not state.card(id).is_spell:
        options += [Option(LANE_SUBJECTS[spot], _lane(spot), LANE_SUBJECTS[spot]) for spot in SPOTS]
    question = _ask(seat, "where", options)
    question.secret = origin == "hand"
    chosen = await question

    if origin == "hand":
        id = state.known_first(side.hand, id)
    if chosen.about is not None:
        state.show(id)  # The other player must know what would enter.
        what = _says("move", card=state.card(id).name, to=chosen.label)
        changes = _changes(state, id, origin, None)
        return Correction(what, partial(_put_in_lane, state, id, chosen_spot(chosen)), [chosen.about], changes)

    destination = chosen.id.removeprefix("to-")

    def put_in_zone() -> None:
        lanes.take_out(state, id)
        zones[destination].append(id)
        state.show(id, {"hand": eyes_of(owner), "library": NOBODY}.get(destination, EVERYONE))

    card = state.card(id).name if state.is_public(id) else _says(f"from-{origin}", player=player(owner))
    changes = _changes(state, id, origin, destination)
    return Correction(_says("move", card=card, to=_says(chosen.id)), put_in_zone, (), changes)


def _changes(state: Match, id: int, origin: str | None, destination: str | None) -> telling.Changes:
    """Of a card that moves between two zones, where None is the lanes. One that is hidden is only counted."""
    owner = state.cards[id].owner
    by = (destination == "library") - (origin == "library")
    changes = [telling.library_change(owner, by)] if by else []
    if not state.is_public(id):
        return tuple(changes)
    places = {"hand": HANDS, "library": LIBRARIES, "graveyard": GRAVEYARDS, "gone": GRAVEYARDS}
    start, end = (None if zone is None else places[zone][owner] for zone in (origin, destination))
    way = Way.MOVES if bool(origin) == bool(destination) else Way.ENTERS if origin else Way.LEAVES
    return (*changes, telling.movement(way, state.card(id), id, owner, start, end))


def _lane(spot: int) -> Text:
    return _says("to-lane", lane=LANE_NAMES[spot], player=player(seat_at(spot)))


def _put_in_lane(state: Match, id: int, spot: int) -> None:
    lanes.take_out(state, id)
    lanes.stack(state, spot, Pile(cards=[id]))
