"""The Masters of Evil modular set."""

from tabletop.games.champions.cards.vocabulary import *

_MASTER = MINION & trait("masters-of-evil")


@deed(Does.ENCOUNTER)
async def _attack_every_hero(use: Use, _: Sequence[Piece], amount: int) -> int:
    """At the same time (MC-48)."""
    assert isinstance(use.event, Activation)
    use.event.also_attacked = [seat for seat in use.state.team(use.seat, use.seat)[1:] if use.state.hero(seat)]
    return len(use.event.also_attacked)


card("01128", "The Masters of Evil", revealed(sift_encounters(_MASTER, put_into_play(THOSE, FIRST_PLAYER))))
card(
    "01129",
    "Radioactive Man",
    forced(ATTACKED(by=THIS), discard_at_random(), when=exists(YOU)),
    boost(discard_at_random()),
)
card("01130", "Whirlwind", forced(ATTACKING(by=THIS), _attack_every_hero), boost(suffer(1, HERO)))
card("01131", "Tiger Shark", forced(ATTACKED(by=THIS), toughen(THIS)), boost(toughen(VILLAIN)))
card(
    "01132",
    "Melter",
    cannot(player_of(THIS), Ban.DEFEND_WITHOUT_ALLY, when=exists(ACTOR & THIS)),
    boost(exhaust(ALLY & YOURS)),
)
card(
    "01133",
    "Masters of Mayhem",
    revealed(or_else(for_player(HERO, each_attacks(_MASTER & ENGAGED_WITH_YOU)), search_encounters(_MASTER))),
)
