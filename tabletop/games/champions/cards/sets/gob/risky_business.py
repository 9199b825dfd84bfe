"""Risky Business (MC-141, MC-142)."""

from tabletop.games.champions.cards.vocabulary import *

_ENTERPRISE, _MADNESS = named("Criminal Enterprise"), named("State of Madness")
_INFAMY = COUNTERS.of(_ENTERPRISE)
_IS_NORMAN = exists(VILLAIN & named("Norman Osborn"))
_WEAKEST_HERO = tie_among(HERO.with_least(HIT_POINTS_LEFT))
_SHIELDED = forced(WOULD_TAKE(THIS), INSTEAD, remove_counters(ALL_OF_IT, _ENTERPRISE))
_FLIPS_WHEN_EMPTY = forced(COUNTERS_REMOVED(THIS), flip(VILLAIN | THIS), when=~COUNTERS.of(THIS).reaches(1))


def _never_attacks(infamy: int) -> Part:
    return forced(WOULD_ATTACK(by=THIS), INSTEAD, add_counters(infamy, _ENTERPRISE))


def _never_schemes(madness: int) -> Part:
    return forced(WOULD_SCHEME(by=THIS), INSTEAD, remove_counters(madness, _MADNESS))


def _favour_norman(amount: int) -> Effect:
    return or_else(add_counters(amount, _ENTERPRISE), remove_counters(amount, _MADNESS))


_STAR = boost(_favour_norman(1))

card("02001a", "Norman Osborn", _never_attacks(1), _SHIELDED)
card("02001b", "Green Goblin", _never_schemes(1), revealed(for_player(HERO, suffer_indirect(3))))
card("02002a", "Norman Osborn", _never_attacks(2), _SHIELDED)
card("02002b", "Green Goblin", _never_schemes(1), revealed(each_player(suffer_indirect(3))))
card("02003a", "Norman Osborn", _never_attacks(3), _SHIELDED)
card("02003b", "Green Goblin", _never_schemes(2), revealed(suffer(4, PLAYER)))
card(
    "02004b",
    "Hostile Takeover",
    forced(COMPLETED(THIS), then(add_counters(PER_PLAYER, _ENTERPRISE), mill(_INFAMY, PLAYER))),
)
card("02006a", "Criminal Enterprise", _FLIPS_WHEN_EMPTY)
card("02006b", "State of Madness", _FLIPS_WHEN_EMPTY)
card("02007", "Hired Gun", revealed(choose(give_boost(VILLAIN), called("infamy", add_counters(2, _ENTERPRISE)))), _STAR)
card("02008", "Private Security Specialist", _STAR)
card("02009", "Collapsing Bridge", _STAR)
card("02010", "Oscorp Manufacturing", revealed(when(_IS_NORMAN, place_threat(PER_PLAYER, THIS))))
card("02011", "Payoff", _STAR)
card("02012", "All in a Day's Work", revealed(_favour_norman(2)), _STAR)
card(
    "02013",
    "Mad Genius",
    revealed(when(_IS_NORMAN, mill(_INFAMY), otherwise=or_surge(for_player(_WEAKEST_HERO, enemy_attack())))),
)
