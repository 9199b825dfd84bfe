"""The Kree Fanatic modular set (MC-162)."""

from tabletop.games.champions.cards.vocabulary import *

_RONAN = ENEMY & named("Ronan the Accuser")
_WEAKEST_HERO = HERO.with_least(HIT_POINTS_LEFT)

card(
    "90001",
    "Ronan the Accuser",
    cannot(THIS, Ban.BE_STUNNED),
    forced(VILLAIN_PHASE_BEGINS, for_player(tie_among(_WEAKEST_HERO), engage(THIS)), when=exists(_WEAKEST_HERO & ~YOU)),
    boost(put_into_play()),
)
card(
    "90002",
    "Judge, Jury, Executioner",
    forced(DEFEATED(FRIEND, by=ENEMY), place_threat(2), when=BY_AN_ATTACK),
    boost(put_into_play()),
)
card(
    "90003",
    "The Accused",
    attach_to(YOU),
    in_any_order(forced(ATTACKING(HOST, by=ENEMY), add_power(1))),
    forced(DEFEATED(_RONAN), discard(THIS)),
    boost(put_into_play()),
)
card(
    "90004",
    "Bring the Hammer Down",
    revealed(when(exists(_RONAN), for_player(player_of(_RONAN), enemy_activates(_RONAN)), otherwise=SURGE)),
    boost(afterwards(when(exists(SLAIN), deal_encounters(1, FIRST_PLAYER)))),
)


@deed(Does.ENCOUNTER, THOSE, in_play=False)
async def _DEAL_IT_TO_YOU(use: Use, cards: Sequence[Piece], amount: int) -> int:
    for one in cards:
        use.state.tell(text("champions.log.dealt-known", player=player(use.seat), card=one.name))
        piles.move(use.state, one.id, use.state.players[use.seat].dealt)
    return len(cards)


card(
    "90005",
    "You Dare Oppose Me?",
    revealed(sift_encounters(from_set("kree-fanatic"), _DEAL_IT_TO_YOU, top=5)),
    boost(when(IN_AN_ATTACK, attack_gains(Keyword.OVERKILL))),
)
