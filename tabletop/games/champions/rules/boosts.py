"""Boost cards: dealing them, turning them up, and counting their icons (MC-20, MC-121, MC-122)."""

from tabletop.engine.text import text
from tabletop.games.champions.parts.events import Activation, Boost, GameEvent
from tabletop.games.champions.parts.pieces import Piece, stand_in
from tabletop.games.champions.printed import Keyword, Kind, Stat
from tabletop.games.champions.rules import causes, layer, piles, timing, triggers
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import pause
from tabletop.games.champions.state import Battle


def icons_on(state: Battle, face: str, seat: int) -> int:
    """The boost icons of such a card, with any that a card in that player's area adds (MC-154)."""
    return figure(state, stand_in(-1, face, seat), Stat.BOOST)


def deal(state: Battle, activation: Activation) -> None:
    """The usual one, on top of any that were waiting."""
    enemy = activation.actor
    if activation.is_boosted:
        activation.face_down_boosts += enemy.boosts
        state.boosts += enemy.boosts
        enemy.boosts.clear()
        usual = enemy.kind is Kind.VILLAIN or layer.has_keyword(state, enemy, Keyword.VILLAINOUS)
        for _ in range(usual + (activation.extra_boosts or 0)):
            activation.face_down_boosts.append(piles.take_encounter(state, state.boosts))
    activation.extra_boosts = None


def give(state: Battle, enemy: Piece) -> bool:
    """One more, for its activation if that has yet to be summed, and otherwise for its next."""
    activation = next((one for one in state.underway.activations if one.actor is enemy and one.sum is None), None)
    if activation is None:
        state.tell(text("champions.log.boost-waits", card=enemy.name), enemy.id)
        piles.take_encounter(state, enemy.boosts)
    elif activation.is_boosted:
        state.add_detail(text("champions.detail.extra-boost"))
        if activation.extra_boosts is None:
            activation.face_down_boosts.append(piles.take_encounter(state, state.boosts))
        else:
            activation.extra_boosts += 1
    return activation is None or activation.is_boosted


async def turn_up(state: Battle, activation: Activation) -> None:
    await pause(state, "MC-20")
    while activation.face_down_boosts and not state.players[activation.seat].out and state.has(activation.actor):
        piles.move(state, id := activation.face_down_boosts.pop(0), state.resolving)
        await _resolve(state, activation, state.card(id))
        if id in state.resolving:
            piles.discard(state, id)
        if activation.target.kind is Kind.ALLY and not state.has(activation.target):
            activation.target, activation.defended = state.identity(activation.seat), False
    piles.discard(state, *activation.face_down_boosts)
    activation.face_down_boosts.clear()


async def _resolve(state: Battle, activation: Activation, card: Piece) -> None:
    icons = icons_on(state, card.face, activation.seat) + len(layer.all_with(state, activation.seat, Keyword.AMPLIFY))
    boost = Boost(card, activation.actor, icons, activation.seat, activation)
    activation.boosts.append(boost)
    if (star := BEHAVIOURS[card.face].boost) is None:
        state.tell(text("champions.log.boost", card=card.name, n=icons))
        await _show(state, boost)
    else:
        with state.because(cause := causes.of_card(card.face, card.id, None, Doing.BOOST)):
            state.announce(cause, text("champions.log.boost-star", card=card.name, n=icons))
            await _show(state, boost)
            if not boost.ability_cancelled:
                await star.resolve(Use(state, card, card.face, activation.seat, boost))
            await pause(state, "MC-20")
    await _count(state, boost)


async def _show(state: Battle, boost: Boost) -> None:
    state.underway.showing = boost.target.id
    await timing.open_window(state, triggers.BOOST_TURNED, boost)
    await timing.show_card(state, boost.target.id, "MC-20")


async def count_icons(state: Battle, card: Piece, seat: int, reader: Piece) -> int:
    """Of a card that is not a boost card, for the text of `reader`, which is held up meanwhile."""
    before, state.underway.showing = state.underway.showing, reader.id if state.face(reader.id) == reader.face else None
    icons = await _count(state, GameEvent(card, reader, icons_on(state, card.face, seat), seat))
    state.underway.showing = before
    return icons


async def _count(state: Battle, count: GameEvent) -> int:
    """Whoever may change the count is told what it is."""
    assert count.target is not None
    for trigger in (triggers.WOULD_COUNT, triggers.COUNTING):
        if trigger.in_play in state.at_work:
            before, told = (
                state.underway.announcement,
                text("champions.ask.counting", card=count.target.name, n=count.amount),
            )
            state.underway.announcement = told
            await timing.open_window(state, trigger, count)
            if state.underway.announcement is told:
                state.underway.announcement = before
    return count.amount
