"""Black Panther, his obligation and Killmonger."""

from tabletop.games.champions.cards.vocabulary import *

_TRAIT = "black-panther"


@forced("01040b", SETUP)
async def foresight(use: Use[GameEvent]) -> None:
    await search_deck(use, lambda card: card.kind is Kind.UPGRADE and _TRAIT in card.traits)


@optional("01041", ENTERED, Effect(Does.DRAW, 1), when=it_is_this)
async def shuri(use: Use[PieceEvent]) -> None:
    await search_deck(use, lambda card: card.kind is Kind.UPGRADE)


@action("01042", Effect(Does.SITUATIONAL), ALTER_EGO, when=lambda use: bool(use.state.players[use.seat].discard))
async def ancestral_knowledge(use: Use[None]) -> None:
    state, side = use.state, use.state.players[use.seat]
    if side.discard:
        prompt = text("champions.ask.recall", card=use.printed.title)
        chosen = await pick_cards(
            state, use.seat, "recall", prompt, side.discard, "MC-43", least=1, most=3, different_names=True
        )
        state.tell(text("champions.log.recall", player=player(use.seat), cards=state.names(chosen)))
        side.deck += [take_out(state, id) for id in chosen]
        shuffle(state, side.deck)


def _panther_upgrades(use: AnyUse) -> list[Piece]:
    return use.state.each(Kind.UPGRADE, use.seat, _TRAIT)


def _special(use: AnyUse, piece: Piece, *, last: bool) -> tuple[AnyUse, Effect]:
    special = BEHAVIOURS[piece.face].special
    assert special is not None
    return Use(use.state, piece.id, use.seat, None, piece), special(last)


def _a_special_can_work(use: AnyUse) -> bool:
    steps = (_special(use, piece, last=False) for piece in _panther_upgrades(use))
    return any(is_stopped(step, effect) or effect.target is None or effect.target.legal(step) for step, effect in steps)


async def wakanda_forever(use: Use[None]) -> None:
    state, left = use.state, {piece.id: piece for piece in _panther_upgrades(use)}
    while left and state.has(use.you):
        piece = left.pop(
            await pick(state, use.seat, text("champions.ask.special"), list(left), "MC-45", Does.SITUATIONAL)
        )
        state.tell(text("champions.log.forced", card=piece.name), piece.id)
        await perform(*_special(use, piece, last=not left))


for _printing in "abcd":
    _wakanda = Effect(Does.BENEFIT, lambda use: 2 * len(_panther_upgrades(use)), run=wakanda_forever)
    action(f"01043{_printing}", _wakanda, HERO, when=_a_special_can_work)

# The Golden City
action("01045", draws(2), ALTER_EGO, EXHAUST)


async def _energy_daggers(use: AnyUse) -> None:
    await deal_to(use, [use.state.villain, *use.state.each(Kind.MINION, use.aimed_seat)], use.amount)


async def _vibranium_suit(use: AnyUse) -> None:
    await attack(use, heal(use.state, use.you, use.amount))  # MC-37


_IF_HURT = ENEMY_TO_ATTACK._replace(among=lambda use: ENEMY.among(use) if use.you.damage else ())

card("01046", special=lambda last: Effect(Does.DAMAGE_EACH, 2 if last else 1, PLAYER, run=_energy_daggers))
# Panther Claws
card("01047", special=lambda last: attacks(4 if last else 2))
# Tactical Genius
card("01048", special=lambda last: thwarts(2 if last else 1))
card("01049", special=lambda last: attacks(2 if last else 1, _IF_HURT)._replace(run=_vibranium_suit))


@obligation("01155")
def affairs_of_state(use: Use[Reveal]) -> Choice:
    return discarding_one(use, _panther_upgrades(use))


# Killmonger
card("01157", immune=lambda state, source: source.card is not None and _TRAIT in source.card.traits)


@revealed("01158")
async def heart_shaped_herb(use: Use[Reveal]) -> None:
    for enemy in (use.state.villain, *use.state.each(Kind.MINION, use.seat)):
        give_status(use.state, enemy, Status.TOUGH)


boost("01158")(villain_becomes_tough)


@revealed("01159")
async def ritual_combat(use: Use[Reveal]) -> None:
    state = use.state
    amount = 1 + state.printed(state.encounter_deck[-1]).boost
    state.tell(text("champions.log.mill-encounters", cards=state.names(state.encounter_deck[-1:])))
    discard(state, state.encounter_deck[-1])
    reshuffle_encounters_if_empty(state)
    await choose_one(
        use, taking_damage(use, state.hero(use.seat), amount), placing_threat(use, state.main_scheme, amount)
    )
