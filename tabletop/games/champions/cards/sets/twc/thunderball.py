"""Thunderball's set."""

from tabletop.games.champions.cards.sets.twc.wrecking_crew import *
from tabletop.games.champions.cards.vocabulary import *

_THUNDERBALL = ANY_VILLAIN & from_set("thunderball")
_HIS_SCHEME = scheme_of(_THUNDERBALL)
_FULLEST = SIDE_SCHEME.with_most(THREAT)


@deed(Does.PLACE_THREAT, tie_among(SIDE_SCHEME.with_least(THREAT) & where(lambda use, one: one.threat)), asks="drained")
async def _POOL_THREAT(use: Use, emptiest: Sequence[Piece], amount: int) -> int:
    """It counts as done only if it sets off the scheme that gets the threat."""
    state, (source,) = use.state, emptiest
    if not (ids := [one.id for one in _FULLEST.find(use) if one is not source]):
        return 0
    prompt = text("champions.ask.filled", card=use.printed.title)
    scheme = state.pieces[
        await questions.pick(state, state.first, prompt, ids, "MC-42", Does.PLACE_THREAT, source.threat)
    ]
    moved = await threat.remove_threat(state, [GameEvent(source, use.this, source.threat, use.seat)])
    before = scheme.threat
    placed = await threat.place_threat(state, scheme, moved, use.seat)
    return placed > 0 and before + placed >= scheme.printed.breaking_point


card("07017 07018", "Thunderball", forced(ATTACKED(by=THIS), suffer(1, YOUR_CHARACTERS)))
card("07019", "Thunderstruck", *signature_scheme(stun(FRIEND)))
card("07020", "Ball and Chain", attach_to(_THUNDERBALL), forced(ATTACKED(by=HOST), place_threat(1)), WRESTED_AWAY)
card(
    "07022",
    "Radioactive Buildup",
    attach_to(_THUNDERBALL),
    forced(DAMAGED(by=HOST), place_threat(EXCESS, _HIS_SCHEME), when=EXCESS.reaches(1)),
    LASTS_ONE_ATTACK,
)
card("07027", "Energy Projectiles", revealed(suffer(1, YOUR_CHARACTERS)), boost(suffer(1, DEFENDER)))
card(
    "07030",
    "Lightning Blast",
    revealed(
        by_form(
            hero=enemy_attack(_THUNDERBALL, afterwards=when(UNDEFENDED, place_threat(3, _HIS_SCHEME))),
            alter_ego=place_threat(3, tie_among(_FULLEST)),
        )
    ),
)
card("07031", "Tactical Prowess", revealed(or_surge(_POOL_THREAT)))
