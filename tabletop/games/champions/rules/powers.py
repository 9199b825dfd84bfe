"""What heroes and allies do: attack, thwart, recover and change form (MC-10, MC-13, MC-28)."""

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import Kind, Stat, faces_with, other_side
from tabletop.games.champions.rules.abilities import ATTACKED, CHANGED_FORM, THWARTED
from tabletop.games.champions.rules.damage import deal_damage
from tabletop.games.champions.rules.events import Deed, Strike
from tabletop.games.champions.rules.figures import figure, is_immune
from tabletop.games.champions.rules.questions import no
from tabletop.games.champions.rules.statuses import heal, spend_status
from tabletop.games.champions.rules.threat import remove_threat
from tabletop.games.champions.rules.timing import window
from tabletop.games.champions.state import Battle, Piece, Source
from tabletop.games.champions.terms import Status


def damage_objection(state: Battle, enemy: Piece, source: Source) -> Refusal | None:
    return no("immune", "MC-15") if is_immune(state, enemy, source) else None


def attack_objection(state: Battle, seat: int, enemy: Piece, source: Source) -> Refusal | None:
    if enemy.id == state.villain_id:
        guards = faces_with("guard")
        for piece in state.pieces.values():
            if piece.face in guards and piece.seat == seat:
                return no("guard", "MC-28")
    return damage_objection(state, enemy, source)


async def attack(
    state: Battle, source: Source, enemy: Piece, amount: int, *, basic: bool = False, overkill: bool = False
) -> None:
    assert source.agent is not None
    state.tell(text("champions.log.attack", card=source.agent.name, target=enemy.name), source.agent.id, enemy.id)
    hit, *_ = await deal_damage(
        state, [(enemy, amount)], Source(source.agent, source.card, attack=True), overkill=overkill
    )
    await window(state, ATTACKED, Strike(source.agent, enemy, basic, hit.defeated))


async def basic_attack(state: Battle, piece: Piece, enemy: Piece | None) -> None:
    """A stunned character needs no enemy (MC-25)."""
    piece.exhausted = True
    if not spend_status(state, piece, Status.STUNNED) and enemy is not None:
        await attack(state, Source(piece, piece.printed), enemy, figure(state, piece, Stat.ATTACK), basic=True)
        await _consequences(state, piece, piece.printed.attack_damage)


async def basic_thwart(state: Battle, piece: Piece, scheme: Piece | None) -> None:
    piece.exhausted = True
    if not spend_status(state, piece, Status.CONFUSED) and scheme is not None:
        state.tell(text("champions.log.thwarts", card=piece.name, target=scheme.name), piece.id)
        await remove_threat(state, [scheme], figure(state, piece, Stat.THWART))
        await window(state, THWARTED, Deed(piece))
        await _consequences(state, piece, piece.printed.thwart_damage)


async def _consequences(state: Battle, ally: Piece, damage: int) -> None:
    if damage:
        await deal_damage(state, [(ally, damage)], Source())


def recover(state: Battle, piece: Piece) -> None:
    piece.exhausted = True
    heal(state, piece, figure(state, piece, Stat.RECOVER))


async def change_form(state: Battle, seat: int) -> None:
    identity = state.identity(seat)
    identity.face = other_side(identity.printed).key
    form = "hero" if identity.kind is Kind.HERO else "alter-ego"
    state.tell(text(f"champions.log.form.{form}", player=player(seat), card=identity.name), identity.id)
    await window(state, CHANGED_FORM, Deed(identity))
