"""Black Panther, his obligation and Killmonger."""

from tabletop.engine.text import player, text
from tabletop.games.champions.cards.encounter_effects import (
    Choice,
    either,
    losing,
    obligation,
    suffering,
    threatening,
    villain_becomes_tough,
)
from tabletop.games.champions.cards.player_effects import (
    ENEMY,
    ENEMY_TO_ATTACK,
    PLAYER,
    attack,
    damage,
    draws,
    fetch,
    it_is_this,
    strike,
    thwart,
)
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import statuses
from tabletop.games.champions.rules.abilities import (
    ALTER_EGO,
    BEHAVIOURS,
    ENTERED,
    EXHAUST,
    HERO,
    SETUP,
    AnyUse,
    Effect,
    Use,
    action,
    boost,
    card,
    forced,
    optional,
    revealed,
)
from tabletop.games.champions.rules.events import Deed, Reveal
from tabletop.games.champions.rules.piles import discard, lift, restock_encounters, shuffle
from tabletop.games.champions.rules.questions import pick, pick_several
from tabletop.games.champions.rules.statuses import give
from tabletop.games.champions.rules.using import is_stopped, perform
from tabletop.games.champions.state import Happening, Piece
from tabletop.games.champions.terms import Does, Status

_TRAIT = "black-panther"


@forced("01040b", SETUP)
async def foresight(use: Use[Happening]) -> None:
    await fetch(use, lambda card: card.kind is Kind.UPGRADE and _TRAIT in card.traits)


@optional("01041", ENTERED, Effect(Does.DRAW, 1), when=it_is_this)
async def shuri(use: Use[Deed]) -> None:
    await fetch(use, lambda card: card.kind is Kind.UPGRADE)


card("01042", worth=1)


@action("01042", Effect(Does.TRADE), ALTER_EGO, when=lambda use: bool(use.state.players[use.seat].discard))
async def ancestral_knowledge(use: Use[None]) -> None:
    state, side = use.state, use.state.players[use.seat]

    def left(picked: list[int]) -> list[int]:
        names = state.names(picked)  # MC-45
        return [id for id in side.discard if state.name(id) not in names] if len(picked) < 3 else []

    if side.discard:
        prompt = text("champions.ask.recall", card=use.printed.title)
        chosen = await pick_several(state, use.seat, "recall", prompt, left, "MC-43", least=1)
        state.tell(text("champions.log.recall", player=player(use.seat), cards=state.names(chosen)))
        side.deck += [lift(state, id) for id in chosen]
        shuffle(state, side.deck)


def _suit(use: AnyUse) -> list[Piece]:
    return use.state.each(Kind.UPGRADE, use.seat, _TRAIT)


def _step(use: AnyUse, piece: Piece, *, last: bool) -> tuple[AnyUse, Effect]:
    special = BEHAVIOURS[piece.face].special
    assert special is not None
    return Use(use.state, piece.id, use.seat, None, piece), special(last)


def _a_special_can_work(use: AnyUse) -> bool:
    steps = (_step(use, piece, last=False) for piece in _suit(use))
    return any(is_stopped(step, effect) or effect.target is None or effect.target.legal(step) for step, effect in steps)


async def wakanda_forever(use: Use[None]) -> None:
    state, left = use.state, {piece.id: piece for piece in _suit(use)}
    while left and state.has(use.you):
        piece = left.pop(await pick(state, use.seat, text("champions.ask.special"), list(left), "MC-45", Does.TRADE))
        state.tell(text("champions.log.forced", card=piece.name), piece.id)
        await perform(*_step(use, piece, last=not left))


for _printing in "abcd":
    _wakanda = Effect(Does.GAIN, lambda use: 2 * len(_suit(use)), run=wakanda_forever)
    action(f"01043{_printing}", _wakanda, HERO, when=_a_special_can_work)

# The Golden City
action("01045", draws(2), ALTER_EGO, EXHAUST)


async def _energy_daggers(use: AnyUse) -> None:
    await damage(use, [use.state.villain, *use.state.each(Kind.MINION, use.aimed_seat)], use.amount)


async def _vibranium_suit(use: AnyUse) -> None:
    await attack(use, statuses.heal(use.state, use.you, use.amount))  # MC-37


_IF_HURT = ENEMY_TO_ATTACK._replace(among=lambda use: ENEMY.among(use) if use.you.damage else ())

card("01046", worth=6, special=lambda last: Effect(Does.SWEEP, 2 if last else 1, PLAYER, run=_energy_daggers))
# Panther Claws, which the greedy seat keeps for last
card("01047", worth=7, special=lambda last: strike(4 if last else 2))
# Tactical Genius
card("01048", worth=6, special=lambda last: thwart(2 if last else 1))
card("01049", worth=6, special=lambda last: strike(2 if last else 1, _IF_HURT)._replace(run=_vibranium_suit))


@obligation("01155")
def affairs_of_state(use: Use[Reveal]) -> Choice:
    return losing(use, _suit(use))


# Killmonger
card("01157", immune=lambda state, source: source.card is not None and _TRAIT in source.card.traits)


@revealed("01158")
async def heart_shaped_herb(use: Use[Reveal]) -> None:
    for enemy in (use.state.villain, *use.state.each(Kind.MINION, use.seat)):
        give(use.state, enemy, Status.TOUGH)


boost("01158")(villain_becomes_tough)


@revealed("01159")
async def ritual_combat(use: Use[Reveal]) -> None:
    state = use.state
    amount = 1 + state.printed(state.encounter_deck[-1]).boost
    state.tell(text("champions.log.mill-encounters", cards=state.names(state.encounter_deck[-1:])))
    discard(state, state.encounter_deck[-1])
    restock_encounters(state)
    await either(use, suffering(use, state.hero(use.seat), amount), threatening(use, state.main_scheme, amount))
