"""Zola's scenario (MC-150)."""

from tabletop.games.champions.cards.vocabulary import *

_TECH = ATTACHMENT & trait("tech")
_TOPMOST_TECH = listed(lambda use: (ENCOUNTER_DISCARDS & _TECH).find(use)[-1:])
_TESTS, _ONE_MORE_TEST = COUNTERS.of(MAIN_SCHEME), add_counters(1, MAIN_SCHEME)
_A_MINION_EACH = revealed(each_player(search_encounters(MINION, revealed=True)))
_EXPERIMENT = forced(
    ESCALATED,
    _ONE_MORE_TEST,
    when(_TESTS.reaches(3), sift_encounters(MINION, put_into_play(THOSE, FIRST_PLAYER)), remove_counters(3)),
)
_OWN_ALLY = ALLY & where(lambda use, card: card.printed.set == use.you.printed.set)


def _implant(code: str, name: str, *parts: Part) -> None:
    sturdiest = (MINION & ~bearing(named(name))).with_most(HIT_POINTS_LEFT)
    card(code, name, attach_to(sturdiest, SURGE), gets(HOST, hit_points=2), *parts)


card("04110", "Zola", revealed(search_encounters(named("Test Subjects"), revealed=True)))
card("04111", "Zola", _A_MINION_EACH)
card(
    "04112a",
    "The Island of Dr. Zola",
    revealed(
        search_encounters(named("Hydra Prison"), revealed=True),
        each_player(search_encounters(named("Ultimate Bio-Servant"))),
    ),
)
card("04112b", "The Island of Dr. Zola", _EXPERIMENT)
card("04113a", "The Mad Doctor", _A_MINION_EACH)
card("04113b", "The Mad Doctor", _EXPERIMENT)
card("04114", "Ultimate Bio-Servant", gets(THIS, attack=count(ATTACHMENT & ON_THIS)), boost(toughen(VILLAIN)))
card("04115", "Zola's Mutate", revealed(sift_encounters(_TECH, attach(THOSE, THIS))), boost(shuffle_in(THIS)))
card("04116", "Berserk Mutate", boost(_ONE_MORE_TEST, when(exists(ATTACKER & VILLAIN), add_power(_TESTS))))
_implant("04117", "Defensive Programming", gains(HOST, Keyword.GUARD))
_implant("04118", "Pain Inhibitors")
_implant("04119", "Neurological Implants")
card(
    "04120",
    "Mind Ray",
    revealed(by_form(hero=steps(enemy_attack(), stun(YOU)), alter_ego=steps(enemy_scheme(), confuse(YOU)))),
)
card("04121", "Technological Enhancements", revealed(add_counters(1, MAIN_SCHEME)), boost(_ONE_MORE_TEST))
card(
    "04122",
    "Hydra Prison",
    revealed(each_player(fetch(_OWN_ALLY, tuck(THOSE), hand=True)), place_threat(COST.of(UNDER_THIS), THIS)),
    forced(WHEN_DEFEATED(THIS), to_hand(UNDER_THIS)),
    DEFEATED_FOR_GOOD,
)
card(
    "04123",
    "Test Subjects",
    forced(WHEN_DEFEATED(THIS), for_player(FIRST_PLAYER, sift_encounters(MINION, reveal(THOSE)))),
)
card("04124", "Zola's Experiments", forced(ENTERED(MINION), attach(_TOPMOST_TECH, TARGET), when=exists(_TOPMOST_TECH)))
