"""What heroes and allies do: attack, thwart, recover and change form (MC-10, MC-13, MC-28)."""

from tabletop.engine.decision import Refusal
from tabletop.engine.events import StatusChange
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import ENEMIES, TARGETS, Kind, Stat
from tabletop.games.champions.rules import causes, statuses, threat, timing
from tabletop.games.champions.rules.abilities import ATTACKED, CHANGED_FORM, THWARTED
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.damage import deal_damage
from tabletop.games.champions.rules.events import PieceEvent, PlayerAttack
from tabletop.games.champions.rules.figures import figure, is_immune
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.state import Battle, Piece, Source
from tabletop.games.champions.terms import Status

_IN_HERO_FORM = text("champions.condition.hero")


def damage_objection(state: Battle, enemy: Piece, source: Source) -> Refusal | None:
    return refuse("immune", "MC-15") if is_immune(state, enemy, source) else None


def attack_objection(state: Battle, seat: int, enemy: Piece, source: Source) -> Refusal | None:
    if enemy is state.villain and seat in [guard.seat for guard in state.all_with("guard")]:
        return refuse("guard", "MC-28")
    return damage_objection(state, enemy, source)


def power_objection(state: Battle, seat: int, character: Piece, target: Piece | None) -> Refusal | None:
    """Why a character cannot make a basic attack or thwart against `target` (MC-13)."""
    if target is None or target.kind not in TARGETS:
        return refuse("not-a-target", "MC-13")
    if character.exhausted:
        return refuse("exhausted", "MC-13")
    printed, attacking = character.printed, target.kind in ENEMIES
    if (printed.attack if attacking else printed.thwart) is None:
        return refuse("dash", "MC-13")
    if attacking:
        return attack_objection(state, seat, target, Source(character, printed))
    return threat.removal_objection(state, target)


async def player_attack(
    state: Battle, source: Source, enemy: Piece, amount: int, *, basic: bool = False, overkill: bool = False
) -> None:
    assert source.dealer is not None
    line = text("champions.log.attacks", card=state.owned_name(source.dealer), target=state.owned_name(enemy))
    state.tell(line, source.dealer.id, enemy.id)
    as_attack = Source(source.dealer, source.card, is_attack=True)
    hit, *_ = await deal_damage(state, [(enemy, amount)], as_attack, overkill=overkill)
    await timing.open_window(state, ATTACKED, PlayerAttack(source.dealer, enemy, basic, hit.defeated))


async def basic_attack(state: Battle, piece: Piece, enemy: Piece | None) -> None:
    """A stunned character needs no enemy (MC-25)."""
    piece.exhausted = True
    with state.because(causes.of_character(piece.face, piece.id, piece.seat, Doing.POWER)):
        if not statuses.spend_status(state, piece, Status.STUNNED) and enemy is not None:
            amount = figure(state, piece, Stat.ATTACK)
            await player_attack(state, Source(piece, piece.printed), enemy, amount, basic=True)
            await _consequential_damage(state, piece, piece.printed.attack_damage)


async def basic_thwart(state: Battle, piece: Piece, scheme: Piece | None) -> None:
    piece.exhausted = True
    with state.because(causes.of_character(piece.face, piece.id, piece.seat, Doing.POWER)):
        if not statuses.spend_status(state, piece, Status.CONFUSED) and scheme is not None:
            state.tell(text("champions.log.foils", card=state.owned_name(piece), target=scheme.name), piece.id)
            await threat.remove_threat(state, [scheme], figure(state, piece, Stat.THWART))
            await timing.open_window(state, THWARTED, PieceEvent(piece))
            await _consequential_damage(state, piece, piece.printed.thwart_damage)


async def _consequential_damage(state: Battle, ally: Piece, damage: int) -> None:
    if damage:
        with state.because(causes.of_rule("consequential", ally.seat)):
            await deal_damage(state, [(ally, damage)], Source())


async def recover(state: Battle, piece: Piece) -> None:
    piece.exhausted = True
    with state.because(causes.of_rule("recovery", piece.seat)):
        statuses.heal(state, piece, figure(state, piece, Stat.RECOVER))


async def change_form(state: Battle, seat: int) -> None:
    identity = state.identity(seat)
    before, identity.face = identity.name, identity.printed.other_side.key
    is_hero = identity.kind is Kind.HERO
    line = text(f"champions.log.becomes.{identity.kind}", before=before, card=identity.name)
    change = StatusChange(_IN_HERO_FORM, identity.id, player(seat), is_hero)
    if state.trace.cause is None:
        state.announce(causes.of_player(seat), line, identity.id, changes=(change,))
    else:
        state.tell(line, identity.id, changes=(change,))
    await timing.open_window(state, CHANGED_FORM, PieceEvent(identity))
