"""A player's turn, an action at a time, and asking a team-mate for an Action (MC-10, MC-11)."""

from functools import cache, partial

from tabletop.engine.decision import ALWAYS_ASKED, Decision, Option, Pacing
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED, Printed
from tabletop.games.champions.rules import causes, powers
from tabletop.games.champions.rules.menu import Menu, has_an_action
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, ask_move
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_YOUR_TURN, _END_TURN = text("champions.ask.turn"), PHRASES.passing("end-turn")
_VOLUNTEERING = Pacing(stop="volunteer")


async def take_action(state: Battle, seat: int) -> bool:
    """False when the player ends the turn."""
    menu, mates = Menu(state, seat, True), []
    menu.add_cards()
    if not state.players[seat].changed_form and powers.form_change_objection(state, seat) is None:
        for move, side in _flips(state.identity(seat).face):
            menu.add(move, partial(_change_form, state, seat, side))
    for mate in state.team(seat, seat):
        if mate != seat and has_an_action(state, mate):
            mates.append(mate)
            menu.add(ask_move(mate), partial(_ask, state, mate))
    options: list[Option] = [_END_TURN, *menu.options]
    chosen = await Decision(seat, "turn", _YOUR_TURN, options, "MC-10", menu.objection)
    if (carry_out := menu.ways.get(chosen.id)) is not None:
        await carry_out()
        return True
    for mate in mates:
        if await _out_of_turn(state, mate, "volunteer", _VOLUNTEERING):
            return True
    return False


@cache
def _flips(face: str) -> list[tuple[Move, Printed]]:
    """The usual change of form, and one for any third side (MC-129)."""

    def move(side: Printed) -> Move:
        id = "flip" if side is PRINTED[face].other_side else f"flip:{side.key}"
        return Move(id, powers.form_change_label(side), does=Does.CHANGE_FORM)

    return [(move(side), side) for side in PRINTED[face].other_sides]


async def _change_form(state: Battle, seat: int, side: Printed) -> None:
    state.players[seat].changed_form = True
    await powers.change_form(state, seat, side)


async def _ask(state: Battle, mate: int) -> None:
    if not await _out_of_turn(state, mate, "asked", ALWAYS_ASKED):
        state.announce(causes.of_player(mate), text("champions.log.declines", player=player(mate)))


@cache
def _prompt(kind: str, active: int) -> Text:
    return text(f"champions.ask.{kind}", player=player(active))


async def _out_of_turn(state: Battle, mate: int, kind: str, pacing: Pacing) -> bool:
    """Whether `mate` uses an Action in the active player's turn."""
    menu = Menu(state, mate, False)
    menu.add_cards()
    options, prompt = [DECLINE, *menu.options], _prompt(kind, state.active)
    chosen = await Decision(mate, kind, prompt, options, "MC-11", menu.objection, pacing=pacing)
    if (carry_out := menu.ways.get(chosen.id)) is not None:
        await carry_out()
    return carry_out is not None
