"""Choosing who defends against an enemy's attack (MC-20)."""

from collections.abc import Sequence

from tabletop.engine.decision import ATTACKED, Decision, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.text import Text, text
from tabletop.games.champions.parts.events import Activation
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules import layer, timing
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, ask_move, card_move, pick, refuse
from tabletop.games.champions.rules.triggers import DEFENDING
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does

_DEFENDERS = (Kind.HERO, Kind.ALLY)
_NO_DEFENCE, _OFFERING = PHRASES.passing("no-defence"), Pacing(stop="cover", attacked=True)


async def defend(state: Battle, attack: Activation) -> None:
    needs_defender = not attack.defended and not state.players[attack.seat].out
    if not needs_defender or (chosen := await _choose_defender(state, attack)) is None:
        return
    defender = state.pieces[chosen]
    assert defender.seat is not None
    defender.exhausted = attack.defended = True
    attack.target, attack.seat, attack.basic_defense = defender, defender.seat, defender.kind is Kind.HERO
    state.tell(text("champions.log.defender", card=state.owned_name(defender)), chosen)
    await timing.open_window(state, DEFENDING, attack)
    state.underway.announcement = None


async def _choose_defender(state: Battle, attack: Activation) -> int | None:
    """The target is asked first, and may ask a team-mate. Those who were not asked may then offer."""
    seat, own = attack.seat, _defenders(state, attack.seat)
    allies = [piece.id for piece in own if piece.kind is Kind.ALLY]
    if allies and layer.banned_by(state, state.identity(seat), Ban.DEFEND_WITHOUT_ALLY, attack):
        prompt = text("champions.ask.must-defend", card=attack.actor.name)
        return await pick(state, seat, prompt, allies, "MC-30", Does.DEFEND)
    mates = state.team(seat, seat)[1:] if state.underway.alone is None else ()
    unasked = {ask_move(mate).id: mate for mate in mates if _defenders(state, mate)}
    while own or unasked:
        option = await _ask_to_defend(state, attack, seat, [ask_move(mate) for mate in unasked.values()])
        if option.role is Role.PASS:
            break
        if option.id in unasked:
            option = await _ask_to_defend(state, attack, unasked.pop(option.id))
        if option.role is not Role.PASS:
            return option.card
    for mate in unasked.values():
        if (option := await _ask_to_defend(state, attack, mate, pacing=_OFFERING)).role is not Role.PASS:
            return option.card
    return None


def _defender_objection(seat: int, piece: Piece | None) -> Refusal | None:
    if piece is None or piece.kind not in _DEFENDERS:
        return refuse("no-defender", "MC-20")
    if piece.exhausted:
        return refuse("exhausted", "MC-13")
    return None if piece.seat == seat else refuse("not-yours", "MC-20")


def _defenders(state: Battle, seat: int) -> list[Piece]:
    return [piece for piece in state.all(_DEFENDERS, seat) if not piece.exhausted]


def _attack_words(state: Battle, attack: Activation) -> Text:
    """Who attacks whom and, if it is an extra attack, why."""
    cause, enemy, target = state.trace.cause, attack.actor.name, attack.target.name
    if cause is None or cause.kind == Doing.ACTIVATION:
        return text("champions.log.attacks", card=enemy, target=target)
    return text("champions.ask.extra-attack", cause=cause.name, card=enemy, target=target)


async def _ask_to_defend(
    state: Battle, attack: Activation, seat: int, asks: Sequence[Option] = (), pacing: Pacing = ATTACKED
) -> Option:
    state.underway.announcement = None
    options: list[Option] = [
        card_move(state, "defend", piece.id, Does.DEFEND, figure(state, piece, Stat.DEFENSE))
        for piece in _defenders(state, seat)
    ]
    own = seat == attack.seat
    prompt = text(f"champions.ask.{'defend' if own else 'cover'}", attack=_attack_words(state, attack))
    options += [_NO_DEFENCE if own else DECLINE, *asks]
    why_not = about_cards(lambda id: _defender_objection(seat, state.pieces.get(id)))
    return await Decision(seat, "defend", prompt, options, "MC-20", why_not, pacing=pacing)
