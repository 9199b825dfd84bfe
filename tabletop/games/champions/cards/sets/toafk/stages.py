"""The six Kangs, standard and expert, and their main schemes (MC-152 to MC-155)."""

from tabletop.games.champions.cards.sets.toafk.scenario import TIMELINES, OnceAndFuture, set_aside
from tabletop.games.champions.cards.vocabulary import *
from tabletop.games.champions.printed.packs import nemesis_of
from tabletop.games.champions.rules import areas

scenario(OnceAndFuture("kang"))

_PRESSES = forced(ATTACKING(by=THIS), choose(place_threat(1), called("harder-blow", add_power(2))))
_DOMINION = SET_ASIDE & named("Kang's Dominion")
_AN_AREA_IS_OVER = Condition(lambda use: any(map(use.state.is_over, use.state.areas[1:])))
_GOES_ON = Condition(lambda use: not use.state.area(use.seat).completed)


@deed(Does.SITUATIONAL)
async def _REMOVE_THE_SCHEME(use: Use, _: Sequence[Piece], amount: int) -> int:
    areas.remove_scheme(use.state, use.state.area(use.seat))
    return 1


_TAKES_HIS_SCHEME = forced(WHEN_DEFEATED(THIS), _REMOVE_THE_SCHEME)

card("11001 11006 11034 11039", "Kang (The Conqueror)", _PRESSES)
card("11002 11035", "Kang (Immortus)", cannot(THIS, Ban.TAKE_DAMAGE, when=exists(MINION)), _TAKES_HIS_SCHEME)
card("11003 11036", "Kang (Iron Lad)", _TAKES_HIS_SCHEME)
card("11004 11037", "Kang (Rama-Tut)", gets(THIS, attack=count(OBLIGATION)), _TAKES_HIS_SCHEME)
card("11005 11038", "Kang (Scarlet Centurion)", gains(THIS, Keyword.PIERCING), _TAKES_HIS_SCHEME)


def _move_on(to: str) -> Deed:
    """The scheme in the middle goes on to that stage, without being completed. It keeps what lies under it."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        state, scheme = use.state, use.this
        state.turn_to(scheme, to)
        scheme.threat = 0
        state.record(changes.entering(scheme))
        await stages.reveal_main_scheme(state, scheme)
        return 1

    return Deed(Does.SITUATIONAL, run)


def _bring(kang: Selector) -> Deed:
    async def run(use: Use, kangs: Sequence[Piece], amount: int) -> int:
        await areas.bring_villain(use.state, kangs[0].id, use.seat)
        return 1

    return Deed(Does.ENCOUNTER, run, SET_ASIDE & ANY_VILLAIN & kang, in_play=False)


@deed(Does.SITUATIONAL)
async def _SCATTER(use: Use, _: Sequence[Piece], amount: int) -> int:
    state, schemes = use.state, set_aside(use.state, *TIMELINES)
    state.chance.shuffle(schemes)
    for id in schemes[len(seats := state.order()) :]:
        piles.move(state, id, state.removed)
    await areas.split(state, dict(zip(seats, schemes, strict=False)))
    return 1


@deed(Does.SITUATIONAL)
async def _REGROUP(use: Use, _: Sequence[Piece], amount: int) -> int:
    await areas.regroup(use.state)
    return 1


@deed(Does.ENCOUNTER, _DOMINION, in_play=False)
async def _LOSE_THE_AREA(use: Use, dominions: Sequence[Piece], amount: int) -> int:
    """A Dominion is saved up. There are as many as there can be areas."""
    state = use.state
    state.area(use.seat).completed = True
    line = text("champions.log.saved-up", scheme=use.this.name, card=dominions[0].name)
    state.tell(line, use.this.id, changes=(changes.condition("complete", use.this),))
    piles.put_under(state, dominions[0].id, state.middle)
    return 1


@deed(Does.ENCOUNTER)
async def _MEET_YOUR_NEMESIS(use: Use, _: Sequence[Piece], amount: int) -> int:
    if not (aside := YOUR_NEMESIS.find(use)):
        return await search_encounters(NEMESIS_MINION & from_set(nemesis_of(use.you.printed.set))).resolve(use)
    if playing.unique_objection(use.state, use.seat, aside[0]):  # It stays aside (MC-128).
        return 0
    return await encounters.put_into_play(use, aside[0].id, use.seat) is not None


card(
    "11007b",
    "Kang's Arrival",
    revealed(deal_encounters(1, PLAYER)),
    forced(PHASE_ENDS, discard(ON_THIS), _move_on("11008a"), when=~exists(VILLAIN)),
)
card("11008a", "The Master of Time", revealed(repeat(count(SIDE_SCHEME), ACCELERATE), discard(SIDE_SCHEME), _SCATTER))
card(
    "11008b",
    "The Master of Time",
    forced(
        PHASE_ENDS,
        _REGROUP,
        when(Condition(lambda use: not use.state.areas[1:]), _move_on("11013a")),
        when=_AN_AREA_IS_OVER,
    ),
)


def _timeline(code: str, name: str, kang: str) -> None:
    card(f"{code}a", name, revealed(_bring(named(kang)), deal_encounters(1)))
    card(
        f"{code}b",
        name,
        forced(COMPLETED(THIS), _LOSE_THE_AREA),
        forced(DEFEATED(PLAYER), _LOSE_THE_AREA, when=~exists(PLAYER) & _GOES_ON),
    )


_timeline("11009", "The Chronopolis", "Kang (Immortus)")
_timeline("11010", "Inexorable Fate", "Kang (Iron Lad)")
_timeline("11011", "The Realm of Rama-Tut", "Kang (Rama-Tut)")
_timeline("11012", "The Present Future War", "Kang (Scarlet Centurion)")

card("11013a", "Kang's Wrath", revealed(_bring(named("Kang (The Conqueror)")), reveal(UNDER_THIS)))
card("11013b", "Kang's Wrath", revealed(each_player(_MEET_YOUR_NEMESIS)))
