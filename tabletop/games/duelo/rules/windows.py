"""Windows: who has the word, and what they may play with it (DU-16 to DU-18)."""

from collections.abc import Callable
from functools import cache, partial

from tabletop.engine.decision import Decision, Option, Pacing, Refusal
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.duelo.cards.deck import ACE, PRINTED, Printed
from tabletop.games.duelo.rules import combat
from tabletop.games.duelo.rules.piles import can_draw, can_take
from tabletop.games.duelo.rules.questions import PHRASES, card_options
from tabletop.games.duelo.rules.specials import cannot_play_special, play_special
from tabletop.games.duelo.rules.summoning import affordable, cannot_summon_at, payment_refusals, play_ace, summon
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import EFFECT_KIND_AT, EffectKind, Stage

NEXT_STAGE = {
    Stage.DRAW: Stage.SUMMON,
    Stage.SUMMON: Stage.COMBAT,
    Stage.COMBAT: Stage.ATTACKERS,
    Stage.BLOCK: Stage.DAMAGE,
    Stage.REINFORCE: Stage.END,
}

STOPS = {f"my-{stage}": True for stage in NEXT_STAGE} | {f"their-{stage}": stage is Stage.BLOCK for stage in NEXT_STAGE}
"""DU-18: by default a player stops at every window of their own turn, and in the other's only when attacked."""

_PLAYS = {"summon": summon, "ace": play_ace, "play": play_special}

# Whether the table holds anything for each kind of effect to act on.
_HAS_A_USE: dict[EffectKind, Callable[[Duel], bool]] = {
    EffectKind.DRAW: can_draw,
    EffectKind.UPGRADE: lambda state: bool(state.in_play()),
    EffectKind.GRAVEYARD: can_take,
    EffectKind.COMBAT: lambda state: True,
}


async def give_word(state: Duel) -> None:
    """DU-18: a player keeps the word until they pass, and two passes in a row move play on."""
    while (chosen := await _play_or_pass(state, state.word)).id == "pass":
        if state.passes:
            state.move_to(NEXT_STAGE[state.stage])
            return
        state.word, state.passes = 1 - state.word, 1
    await _PLAYS[chosen.verb](state, state.word, chosen.card)
    state.passes = 0


async def defend(state: Duel) -> None:
    """DU-18: once attackers are set, the defender plays a COMBAT effect or an Ace, or else blocks."""
    seat, blockers = state.defender, combat.block_options(state)
    window = _window_for(state, seat)
    plays, _ = _offer_hand(state, seat, window)
    prompt = text("duelo.ask.defend" if blockers else "duelo.ask.defend-unable", kind=window.effect_kind)
    options = [*blockers, *plays, PHRASES.passing("defence")]
    pacing = Pacing(idle=not blockers and not state.players[seat].hand, attacked=True)
    chosen = await Decision(seat, "block", prompt, options, "DU-12", partial(_why_not, state, seat), pacing=pacing)
    if chosen.verb in _PLAYS:
        await _PLAYS[chosen.verb](state, seat, chosen.card)
    else:
        await combat.declare_blockers(state, chosen, blockers)


class _Window:
    """All that a window allows and says, whatever the cards."""

    def __init__(self, stage: Stage, own_turn: bool, summoned: bool, passes: int, any_effect: bool) -> None:
        self.no_summon = cannot_summon_at(stage, own_turn=own_turn, summoned=summoned)
        self.aces_are_free = stage.phase is Stage.COMBAT  # DU-21
        self.before_own_attack = own_turn and stage in (Stage.DRAW, Stage.SUMMON, Stage.COMBAT)
        self.stop = stop = f"my-{stage}" if own_turn else f"their-{stage}"
        self.attacked = not own_turn and stage is Stage.BLOCK
        self.effect_kind = text("duelo.moment.any") if any_effect else EFFECT_KIND_AT[stage].text
        self.prompt = text(f"duelo.ask.{stop}" if self.no_summon else f"duelo.ask.{stop}-summon", kind=self.effect_kind)
        self.passing = PHRASES.passing(stage if own_turn and not passes else "word")
        self.rule = "DU-18" if self.no_summon else "DU-9" if stage is Stage.SUMMON else "DU-16"


_shared_window = cache(_Window)  # Most decisions are windows, and building each afresh slows playouts by a fifth.


def _window_for(state: Duel, seat: int) -> _Window:
    return _shared_window(state.stage, seat == state.active, state.summoned, state.passes, state.any_effect)


def _play_or_pass(state: Duel, seat: int) -> Decision:
    window, why_not = _window_for(state, seat), partial(_why_not, state, seat)
    plays, _ = _offer_hand(state, seat, window)
    idle = not plays and not _might_play(state, seat, window)
    ahead = partial(_shortcuts, state) if window.before_own_attack else None
    pacing = Pacing(window.stop, idle, window.attacked, needs_hand=window.before_own_attack, ahead=ahead)
    return Decision(seat, "window", window.prompt, [*plays, window.passing], window.rule, why_not, pacing=pacing)


def _offer_hand(state: Duel, seat: int, window: _Window) -> tuple[list[Option], dict[int, Refusal]]:
    """An option for each card that can be played now, and a refusal for each of the others."""
    cards, options, refusals = state.cards, [], {}
    unpaid = {} if window.no_summon else payment_refusals(state, seat)
    for id in state.players[seat].hand:
        card = PRINTED[cards[id].face]  # A call of `state.printed` here would slow playouts by a twentieth.
        if not card.is_number:
            verb, refused = "play", cannot_play_special(state, seat, id)
        elif card.rank == ACE and window.aces_are_free:
            verb, refused = "ace", None
        else:
            verb, refused = "summon", window.no_summon or unpaid[id]
        if refused:
            refusals[id] = refused
        else:
            options.append(_hand_option(verb, id, card))
    return options, refusals


@cache  # A hand is offered at every window, and building its options afresh slows playouts by a twentieth.
def _hand_option(verb: str, id: int, card: Printed) -> Option:
    return PHRASES.card_option(verb, id, card.key, card.name, secret=True)


def _might_play(state: Duel, seat: int, window: _Window) -> bool:
    """Whether, for all that the opponent knows, a hand of this size could play something now."""
    held = len(state.players[seat].hand)
    might_summon = held > 1 and not window.no_summon
    return held > 0 and (might_summon or state.any_effect or _HAS_A_USE[EFFECT_KIND_AT[state.stage]](state))


def _shortcuts(state: Duel) -> list[Option]:
    """The summons and the attackers of later phases, so that the active player can go straight to them."""
    summons = affordable(state, state.active) if state.stage is Stage.DRAW else []
    return card_options(state, "summon", summons, secret=True) + combat.attack_options(state)


def _why_not(state: Duel, seat: int, id: Subject) -> Refusal | None:
    """Why a card is neither an option of the window nor a shortcut."""
    if not isinstance(id, int):
        return None
    window = _window_for(state, seat)
    if id in state.players[seat].hand:
        may_summon_ahead = seat == state.active and state.stage is Stage.DRAW and state.printed(id).is_number
        refusals = payment_refusals(state, seat) if may_summon_ahead else _offer_hand(state, seat, window)[1]
        return refusals.get(id)
    if id in state.graveyard:
        return PHRASES.refusal("needs-a-special", "DU-19")
    if state.stage is Stage.DEFENCE:
        return combat.cannot_block(state, id)
    return combat.cannot_attack(state, id) if window.before_own_attack else PHRASES.refusal("play-from-hand", "DU-18")
