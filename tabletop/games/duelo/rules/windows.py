"""Who has the word, and what they may play with it (DU-16 to DU-18)."""

from collections.abc import Callable, Container
from functools import cache, partial
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.duelo.cards.deck import ACE, MOMENTS, PRINTED, Moment, Stage
from tabletop.games.duelo.rules.combat import (
    attack_options,
    block_options,
    cannot_attack,
    cannot_block,
    declare_blockers,
)
from tabletop.games.duelo.rules.piles import can_draw
from tabletop.games.duelo.rules.questions import card_option, card_options, passing, refusal, verb_of
from tabletop.games.duelo.rules.specials import cannot_play_special, play_special
from tabletop.games.duelo.rules.summoning import affordable, cannot_afford, play_ace, summon
from tabletop.games.duelo.state import Duel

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
_SUMMONING = (Stage.SUMMON, Stage.REINFORCE)

_VERBS = {
    stage: {
        face: "play" if not card.is_number else "ace" if card.rank == ACE and moment is Moment.COMBAT else "summon"
        for face, card in PRINTED.items()
    }
    for stage, moment in MOMENTS.items()
}
"""What choosing each face in the hand means at each stage."""

_HAS_MATTER: dict[Moment, Callable[[Duel], object]] = {
    Moment.DRAW: can_draw,
    Moment.UPGRADE: Duel.in_play,
    Moment.GRAVEYARD: lambda state: set(state.graveyard).difference(state.played),
    Moment.COMBAT: lambda state: True,
}
"""Whether the effects of each kind have anything to act on."""


class _Window(NamedTuple):
    """All of a window that does not depend on the cards."""

    prompt: Text
    way_out: Option
    rule: str
    stop: str
    may_summon: bool
    attacked: bool
    opening: bool


@cache
def _window(stage: Stage, own_turn: bool, summoned: bool, passes: int, any_effect: bool) -> _Window:
    stop = f"{'my' if own_turn else 'their'}-{stage}"
    may_summon = own_turn and stage in _SUMMONING and not summoned
    return _Window(
        prompt=text(f"duelo.ask.{stop}{'-summon' if may_summon else ''}", moment=_moment(stage, any_effect)),
        way_out=passing(f"{stage}" if own_turn and not passes else "word"),
        rule="DU-9" if may_summon and stage is Stage.SUMMON else "DU-16" if may_summon else "DU-18",
        stop=stop,
        may_summon=may_summon,
        attacked=not own_turn and stage is Stage.BLOCK,
        opening=own_turn and stage in _BEFORE_THE_ATTACK,
    )


async def give_word(state: Duel) -> None:
    """Up to the next play. A player keeps the word until they pass, and two passes in a row move play on."""
    stage, active, summoned, any_effect = state.stage, state.active, state.summoned, state.any_effect
    seat, players = state.word, state.players
    for passes in range(state.passes, 2):
        state.word, state.passes = seat, passes
        window = _window(stage, seat == active, summoned, passes, any_effect)
        prompt, way_out, rule, stop, may_summon, attacked, opening = window
        hand = players[seat].hand
        options = _hand_options(state, seat, hand, affordable(state, seat) if may_summon else ())
        options.append(way_out)
        decision = Decision(seat, "window", prompt, options, rule, partial(_objection, state, seat))
        idle = False
        if len(options) == 1:  # It is idle if anyone can see that no hand of this size could play anything.
            might_play = any_effect or (may_summon and len(hand) > 1) or _HAS_MATTER[MOMENTS[stage]](state)
            idle = not (hand and might_play)
        decision.pacing = Pacing(stop, idle, attacked, opening, ahead=partial(_ahead, state) if opening else None)
        if (chosen := await decision) is not way_out:
            await _play(state, seat, chosen)
            return
        seat = 1 - seat
    state.open(NEXT[stage])


async def defend(state: Duel) -> None:
    """Once attackers are set, the defender plays a COMBAT effect or an Ace, or else blocks."""
    seat = state.defender
    blockers, hand = block_options(state), state.players[seat].hand
    chosen = await Decision(
        seat,
        "block",
        text(
            "duelo.ask.defend" if blockers else "duelo.ask.defend-unable", moment=_moment(state.stage, state.any_effect)
        ),
        [*blockers, *_hand_options(state, seat, hand, ()), passing("defence")],
        "DU-12",
        partial(_objection, state, seat),
        pacing=Pacing(idle=not blockers and not hand, attacked=True),
    )
    await (_play(state, seat, chosen) if chosen.role is Role.ACT else declare_blockers(state, chosen))


async def _play(state: Duel, seat: int, chosen: Option) -> None:
    await _PLAYS[verb_of(chosen)](state, seat, chosen.card)
    state.passes = 0


def _moment(stage: Stage, any_effect: bool) -> Text:
    return text("duelo.moment.any") if any_effect else MOMENTS[stage].text


def _hand_options(state: Duel, seat: int, hand: list[int], summons: Container[int]) -> list[Option]:
    cards, verbs, options = state.cards, _VERBS[state.stage], []
    for id in hand:
        verb = verbs[face := cards[id].face]
        if id in summons if verb == "summon" else verb == "ace" or not cannot_play_special(state, seat, id):
            options.append(card_option(verb, face, id, False, True))
    return options


def _ahead(state: Duel) -> list[Option]:
    """The summon and the attack, so that a player can go straight to them."""
    summons = affordable(state, state.active) if state.stage is Stage.DRAW else []
    return card_options(state, "summon", summons, secret=True) + attack_options(state)


def _objection(state: Duel, seat: int, subject: Subject) -> Refusal | None:
    if not isinstance(subject, int):
        return None
    if subject in state.players[seat].hand:
        return _cannot_play(state, seat, subject)
    if subject in state.graveyard:
        return refusal("needs-a-special", "DU-19")
    if state.stage is Stage.DEFENCE:
        return cannot_block(state, subject)
    if seat == state.active and state.stage in _BEFORE_THE_ATTACK:
        return cannot_attack(state, subject)
    return refusal("play-from-hand", "DU-18")


def _cannot_play(state: Duel, seat: int, id: int) -> Refusal | None:
    verb = _VERBS[state.stage][state.cards[id].face]
    if verb != "summon":
        return cannot_play_special(state, seat, id) if verb == "play" else None
    if seat != state.active or state.stage not in (Stage.DRAW, *_SUMMONING):  # From Draw, it is a shortcut.
        return refusal("no-summon-now", "DU-9")
    return refusal("already-summoned", "DU-16") if state.summoned else cannot_afford(state, seat, id)
