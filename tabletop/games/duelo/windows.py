"""Who has the word, and what they may play with it (DU-16 to DU-18)."""

from tabletop.engine.decision import Decision, Option, Refusal, Role
from tabletop.engine.text import Text, text
from tabletop.games.duelo.asking import about_cards, card_option, passing
from tabletop.games.duelo.combat import attack_options, block_options, cannot_attack, cannot_block, declare_blockers
from tabletop.games.duelo.deck import ACE, MOMENTS, Moment, Stage
from tabletop.games.duelo.piles import can_draw, cannot_take
from tabletop.games.duelo.specials import cannot_play_special, play_special
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.summoning import cannot_afford, play_ace, summon

NEXT = {
    Stage.DRAW: Stage.SUMMON,
    Stage.SUMMON: Stage.COMBAT,
    Stage.COMBAT: Stage.ATTACKERS,
    Stage.BLOCK: Stage.DAMAGE,
    Stage.REINFORCE: Stage.END,
}

STOPS = {f"my-{stage}": True for stage in NEXT} | {f"their-{stage}": stage is Stage.BLOCK for stage in NEXT}
"""By default the other player stops only when attacked."""

_PLAYS = {"summon": summon, "ace": play_ace, "play": play_special}
_BEFORE_THE_ATTACK = (Stage.DRAW, Stage.SUMMON, Stage.COMBAT)


async def give_word(state: Duel) -> None:
    """One play or one pass. A player keeps the word until they pass, and two passes in a row move play on."""
    seat, stage = state.word, state.stage
    whose = "my" if seat == state.active else "their"
    may_summon = _no_summon_now(state, seat) is None
    prompt = text(f"duelo.ask.{whose}-{stage}{'-summon' if may_summon else ''}", moment=_moment(state))
    opening = whose == "my" and stage in _BEFORE_THE_ATTACK
    options = _hand_options(state, seat)
    options.append(passing(f"{stage}" if whose == "my" and not state.passes else "word"))
    chosen = await Decision(
        seat,
        "window",
        prompt,
        options,
        "DU-9" if may_summon and stage is Stage.SUMMON else "DU-16" if may_summon else "DU-18",
        about_cards(lambda id: _objection(state, seat, id)),
        stop=f"{whose}-{stage}",
        idle=_plainly_idle(state, seat, may_summon),
        attacked=whose == "their" and stage is Stage.BLOCK,
        needs_hand=opening,
        ahead=(lambda: _ahead(state)) if opening else None,
    )
    if chosen.role is not Role.PASS:
        await _play(state, seat, chosen)
    elif state.passes:
        state.open(NEXT[stage])
    else:
        state.word, state.passes = 1 - seat, 1


async def defend(state: Duel) -> None:
    """Once attackers are set, the defender plays a COMBAT effect or an Ace, or else blocks."""
    seat = state.defender
    blockers = block_options(state)
    chosen = await Decision(
        seat,
        "block",
        text("duelo.ask.defend" if blockers else "duelo.ask.defend-unable", moment=_moment(state)),
        [*blockers, *_hand_options(state, seat), passing("defence")],
        "DU-12",
        about_cards(lambda id: _objection(state, seat, id)),
        idle=not blockers and not state.players[seat].hand,
        attacked=True,
    )
    await (_play(state, seat, chosen) if chosen.role is Role.ACT else declare_blockers(state, chosen))


async def _play(state: Duel, seat: int, chosen: Option) -> None:
    await _PLAYS[_verb(state, chosen.card)](state, seat, chosen.card)
    state.passes = 0


def _moment(state: Duel) -> Text:
    return text("duelo.moment.any") if state.any_effect else MOMENTS[state.stage].text


def _verb(state: Duel, id: int) -> str:
    printed = state.printed(id)
    if not printed.is_number:
        return "play"
    return "ace" if printed.rank == ACE and state.stage.phase is Stage.COMBAT else "summon"


def _no_summon_now(state: Duel, seat: int) -> Refusal | None:
    if seat != state.active or state.stage not in (Stage.SUMMON, Stage.REINFORCE):
        return _NOT_NOW
    return _ALREADY if state.summoned else None


_NOT_NOW = Refusal(text("duelo.why.no-summon-now"), "DU-9")
_ALREADY = Refusal(text("duelo.why.already-summoned"), "DU-16")


def _cannot_play(state: Duel, seat: int, id: int, verb: str) -> Refusal | None:
    if verb == "summon":
        return _no_summon_now(state, seat) or cannot_afford(state, seat, id)
    return cannot_play_special(state, seat, id) if verb == "play" else None


def _hand_options(state: Duel, seat: int) -> list[Option]:
    verbs = ((id, _verb(state, id)) for id in state.players[seat].hand)
    return [card_option(state, verb, id, secret=True) for id, verb in verbs if not _cannot_play(state, seat, id, verb)]


def _ahead(state: Duel) -> list[Option]:
    """The summon and the attack, so that a player can go straight to them."""
    seat = state.active
    numbers = [id for id in state.players[seat].hand if state.printed(id).is_number and state.stage is Stage.DRAW]
    summons = [card_option(state, "summon", id, secret=True) for id in numbers if not cannot_afford(state, seat, id)]
    return summons + attack_options(state)


def _objection(state: Duel, seat: int, id: int) -> Refusal | None:
    if id in state.players[seat].hand:
        verb = _verb(state, id)
        if verb == "summon" and seat == state.active and state.stage is Stage.DRAW:
            return cannot_afford(state, seat, id)
        return _cannot_play(state, seat, id, verb)
    if id in state.graveyard:
        return Refusal(text("duelo.why.needs-a-special"), "DU-19")
    if state.stage is Stage.DEFENCE:
        return cannot_block(state, id)
    if seat == state.active and state.stage in _BEFORE_THE_ATTACK:
        return cannot_attack(state, id)
    return Refusal(text("duelo.why.play-from-hand"), "DU-18")


def _plainly_idle(state: Duel, seat: int, may_summon: bool) -> bool:
    """Whether anyone can see that no hand of this size could play anything."""
    held = len(state.players[seat].hand)
    if not held:
        return True
    if state.any_effect or (may_summon and held > 1):
        return False
    match MOMENTS[state.stage]:
        case Moment.DRAW:
            return not can_draw(state)
        case Moment.UPGRADE:
            return not state.in_play()
        case Moment.GRAVEYARD:
            return all(cannot_take(state, id) for id in state.graveyard)
        case Moment.COMBAT:
            return False
