"""What heroes and allies do: attack, thwart, recover and change form (MC-10, MC-13, MC-28)."""

from collections.abc import Mapping

from tabletop.engine.decision import Refusal
from tabletop.engine.events import StatusChange
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.events import Act, Damage, GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import (
    CONSEQUENCES,
    ENEMIES,
    SCHEMES,
    TARGETS,
    Keyword,
    Kind,
    Printed,
    Stat,
)
from tabletop.games.champions.rules import causes, damage, dividing, layer, statuses, threat, timing, triggers
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS, KEYWORDS
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import act_has, figure, power_in
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Status

_IN_HERO_FORM = text("champions.condition.hero")
_ENDS = {Stat.ATTACK: triggers.ATTACKED, Stat.THWART: triggers.THWARTED, Stat.SCHEME: triggers.SCHEMED}
_SHIELDS = {
    Kind.VILLAIN: (Keyword.GUARD, refuse("guard", "MC-28")),
    Kind.MAIN_SCHEME: (Keyword.PATROL, refuse("patrol", "MC-106")),
}
"""The keyword by which a minion keeps its player from each."""
_BANS, _IMMUNITIES = {Stat.ATTACK: Ban.ATTACK, Stat.THWART: Ban.THWART}, BANS[Ban.TAKE_DAMAGE]
_ATTACK = Stat.ATTACK
_HINDRANCES = {
    Stat.ATTACK: (KEYWORDS[Keyword.GUARD], BANS[Ban.ATTACK], _IMMUNITIES),
    Stat.THWART: (KEYWORDS[Keyword.PATROL], KEYWORDS[Keyword.CRISIS], BANS[Ban.THWART], BANS[Ban.LOSE_THREAT]),
}
"""All that can keep a character from an enemy, or from a scheme that has threat."""
STOPPED_BY = {Stat.ATTACK: Status.STUNNED, Stat.THWART: Status.CONFUSED, Stat.SCHEME: Status.CONFUSED}


def new_act(actor: Piece, power: Stat, target: Piece, card: Printed | None = None) -> Act:
    """With no card, it is a basic power."""
    return Act(target, actor, 0, actor.seat, power=power, basic=card is None, card=card)


def hit_of(act: Act, amount: int) -> Damage:
    card = act.card or act.actor.printed
    return Damage(act.target, act.actor, max(amount, 0), act.seat, act, card=card)


def removal_of(act: Act, amount: int) -> GameEvent:
    return GameEvent(act.target, act.actor, amount, act.seat, act)


def _is_engaged_with(state: Battle, seat: int | None, keyword: Keyword) -> bool:
    if seat is None or KEYWORDS[keyword] not in state.at_work:
        return False
    return seat in [minion.seat for minion in layer.all_with(state, seat, keyword)]


def aim_objection(state: Battle, act: Act) -> Refusal | None:
    """Why that target cannot be attacked or thwarted, whatever would come of it (MC-28, MC-106)."""
    if (shield := _SHIELDS.get(act.target.kind)) is not None and _is_engaged_with(state, act.seat, shield[0]):
        return shield[1]
    ban = _BANS[act.power]
    return statuses.ban_objection(state, act.actor, ban, act) if BANS[ban] in state.at_work else None


def act_objection(state: Battle, act: Act) -> Refusal | None:
    if refusal := aim_objection(state, act):
        return refusal
    if act.target.kind in SCHEMES:
        return threat.removal_objection(state, removal_of(act, 0))
    may_be_immune = _IMMUNITIES in state.at_work
    return refuse("immune", "MC-15") if may_be_immune and damage.is_immune(state, hit_of(act, 0)) else None


def target_objection(state: Battle, actor: Piece, power: Stat, target: Piece) -> Refusal | None:
    """As `act_objection`, for an attack or a thwart that no card's text makes."""
    if state.at_work.isdisjoint(_HINDRANCES[power]) and (power is _ATTACK or target.threat):
        return None
    return act_objection(state, new_act(actor, power, target))


def power_objection(state: Battle, character: Piece, target: Piece | None) -> Refusal | None:
    """Why a character cannot make a basic attack or thwart against `target` (MC-13)."""
    if target is None or target.kind not in TARGETS:
        return refuse("not-a-target", "MC-13")
    if character.exhausted:
        return refuse("exhausted", "MC-13")
    if (power := Stat.ATTACK if target.kind in ENEMIES else Stat.THWART) not in character.figures:
        return refuse("dash", "MC-13")
    if character.seat is not None and not state.reaches(character.seat, target):
        return refuse("elsewhere", "MC-154")
    return target_objection(state, character, power, target)


async def begin(state: Battle, act: Act) -> None:
    actor, target = act.actor, act.target
    if act.is_attack:
        line = text(
            "champions.log.attacks", card=state.owned_name(actor, target), target=state.owned_name(target, actor)
        )
        state.tell(line, actor.id, target.id)
    elif act.basic:
        state.tell(text("champions.log.foils", card=state.owned_name(actor), target=target.name), actor.id)
    await timing.open_window(state, triggers.ATTACKING if act.is_attack else triggers.THWARTING, act)


async def finish(state: Battle, act: Act) -> None:
    for effect in act.delayed:
        await effect(act)
    act.delayed.clear()
    await timing.open_window(state, _ENDS[act.power], act)


async def land(state: Battle, shares: Mapping[Act, int]) -> int:
    """Attacks, or else thwarts, take effect at the same time, each with its amount."""
    if any(act.is_attack for act in shares):
        return await damage.deal_damage(state, [hit_of(act, amount) for act, amount in shares.items()])
    return await threat.remove_threat(state, [removal_of(act, amount) for act, amount in shares.items()])


async def _shares_of(state: Battle, act: Act) -> dict[Act, int]:
    """A divided power is used once, so only its first act counts as basic. Each target is attacked (MC-117)."""
    actor, amount = act.actor, power_in(state, act)
    if not BEHAVIOURS[actor.face].divides or act.stand_in is not None or layer.is_blank(state, actor):
        return {act: amount}
    shares = await dividing.divide(state, act, amount, act_objection)
    acts, keywords = {act: shares.pop(act.target.id)}, [one for one in Keyword if act_has(state, act, one)]
    for target, share in [(state.pieces[id], share) for id, share in shares.items()]:
        other = Act(target=target, actor=actor, seat=act.seat, power=act.power, keywords=set(keywords))
        acts[other], act.others = share, (*act.others, other)
        await begin(state, other)
    return acts


async def use_basic_power(state: Battle, piece: Piece, power: Stat, target: Piece | None) -> None:
    """An attack or a thwart. One that a status card will replace needs no target (MC-25, MC-26)."""
    piece.exhausted = True
    with state.because(causes.of_character(piece.face, piece.id, piece.seat, Doing.POWER)):
        if statuses.spend_status(state, piece, STOPPED_BY[power]) or target is None:
            return
        await begin(state, act := new_act(piece, power, target))
        if piece.kind is Kind.ALLY and not state.has(target):
            return  # The ally has made no attack or thwart, and takes no consequential damage.
        shares = await _shares_of(state, act) if state.has(piece) and state.has(target) else {}
        await land(state, shares)
        for one in shares or [act]:
            await finish(state, one)
    if (
        piece.kind is Kind.ALLY
        and act.has_consequences
        and (amount := figure(state, piece, CONSEQUENCES[act.stand_in or power]))
    ):
        with state.because(causes.of_rule("consequential", piece.seat)):
            await damage.deal_damage(state, [Damage(target=piece, amount=amount, seat=piece.seat, consequence_of=act)])


async def recover(state: Battle, piece: Piece) -> None:
    piece.exhausted = True
    with state.because(causes.of_rule("recovery", piece.seat)):
        healed = statuses.heal(state, piece, figure(state, piece, Stat.RECOVER))
    await timing.open_window(state, triggers.RECOVERED, GameEvent(piece, piece, healed, piece.seat))


def form_change_objection(state: Battle, seat: int) -> Refusal | None:
    return statuses.ban_objection(state, state.identity(seat), Ban.CHANGE_FORM)


def _has_one_name(side: Printed) -> bool:
    """As Drax has, in both forms."""
    return side.name.en == side.other_side.name.en


def form_change_label(side: Printed) -> Text:
    return text(
        f"champions.do.change-to.{side.kind}" if _has_one_name(side) else "champions.do.flip", card=side.form_name
    )


async def change_form(state: Battle, seat: int, side: Printed) -> None:
    """From any side to any other (MC-129)."""
    identity = state.identity(seat)
    before = identity.printed
    state.turn_to(identity, side.key)
    if before.kind is side.kind:
        how, form = f"becomes.{side.size}", text(f"champions.condition.{side.size}")
    else:
        how, form = f"{'changes' if _has_one_name(side) else 'becomes'}.{side.kind}", _IN_HERO_FORM
    line = text(f"champions.log.{how}", before=before.title, card=side.full_name)
    change = StatusChange(form, identity.id, player(seat), side.kind is Kind.HERO)
    if state.trace.cause is None:
        state.announce(causes.of_player(seat), line, identity.id, changes=(change,))
    else:
        state.tell(line, identity.id, changes=(change,))
    await timing.open_window(state, triggers.CHANGED_FORM, GameEvent(identity, identity, 0, seat))
