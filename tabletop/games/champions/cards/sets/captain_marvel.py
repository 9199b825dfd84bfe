"""Captain Marvel, her obligation and Yon-Rogg."""

from tabletop.games.champions.cards.vocabulary import *


async def _heal_one(use: AnyUse) -> None:
    heal(use.state, use.you, 1)


_RECHANNEL = Cost(spend=ENERGY, once_a_round=True, other=_heal_one)
action("01010a", draws(1), cost=_RECHANNEL, when=lambda use: use.you.damage > 0, name="rechannel")
action("01010b", draws(1, PLAYER_TO_DRAW), cost=ONCE_A_ROUND, name="commander")
# Spider-Woman
optional("01011", ENTERED, inflicts(Status.CONFUSED, (Kind.VILLAIN,)), when=it_is_this)


@action("01012", thwarts(2), HERO)
async def crisis_interdiction(use: Use[None]) -> None:
    if await remove_threat(use.state, [use.aimed], use.amount) == use.amount and is_aerial(use):
        another = SCHEME._replace(among=lambda _: [id for id in SCHEME.among(use) if id != use.target])
        await perform(use, removes_threat(2, another))


@action("01013", attacks(5), HERO, bonus_for=ENERGY)
async def photonic_blast(use: Use[None]) -> None:
    await attack(use)
    if use.paid_with(ENERGY):
        draw(use.state, use.seat, 1)


# Alpha Flight Station
action("01015", draws(lambda use: 1 if use.is_hero else 2), cost=Cost(exhaust=True, discard_up_to=1))
# Captain Marvel's Helmet
gives("01016", Stat.DEFENSE, your_hero, lambda state, hero: 2 if figure(state, hero, Stat.AERIAL) else 1)
# Cosmic Flight
gives("01017", Stat.AERIAL, your_hero)
optional("01017", WOULD_TAKE, prevents(3), HERO, DISCARD, lambda use: use.event.piece is use.you)

card("01018", max_one=True)


@action("01018", Effect(Does.STORE), cost=Cost(spend=ENERGY, any_number=True), name="store")
async def energy_channel(use: Use[None]) -> None:
    use.this.counters += use.paid.count(ENERGY) + use.paid.count(WILD)
    use.state.tell(text("champions.log.stored", card=use.this.name, n=use.this.counters), use.card)


_RELEASE = attacks(lambda use: min(2 * use.this.counters, 10))
action("01018", _RELEASE, HERO, DISCARD, lambda use: use.amount > 0 or is_stopped(use, _RELEASE), name="release")


@obligation("01175")
def family_emergency(use: Use[Reveal]) -> Choice:
    async def run() -> None:
        give_status(use.state, use.you, Status.STUNNED)
        use.event.surge = True

    return choice("emergency", Does.SETBACK, SETBACK, run)


# The Psyche-Magnitron
revealed("01176")(more_threat_per_player)


@forced("01177", ENEMY_ATTACKED, lambda use: it_activates(use) and bool(use.state.copies("01176")))
async def yon_rogg(use: Use[Activation]) -> None:
    await place_threat(use.state, use.state.copies("01176")[0], 1)


@revealed("01178")
async def kree_manipulator(use: Use[Reveal]) -> None:
    await place_threat(use.state, use.state.main_scheme, 1)


@boost("01178")
async def kree_manipulator_boost(use: Use[Activation]) -> None:
    if is_undefended(use):
        await place_threat(use.state, use.state.main_scheme, 1)


@revealed("01179")
async def yon_roggs_treason(use: Use[Reveal]) -> None:
    state = use.state
    energy = [id for id in state.players[use.seat].hand if ENERGY in state.printed(id).resources]
    use.event.surge |= not lose_from_hand(state, use.seat, energy)
