"""Brotherhood of Badoon (MC-157)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

_SHIP, _SPEAR = named("Badoon Ship"), named("Drang's Spear")
_CHARGE_UP, _BARRAGE = call_on(_SHIP, naming=False), COUNTERS.of(THIS)
_CHARGES_EACH_ROUND = in_any_order(forced(ESCALATED, _CHARGE_UP))
_MINIONS = Measure(lambda state, identity: len(state.all((Kind.MINION,), identity.seat)))
_JOINS_THE_LEAST_BESET = for_player(tie_among(PLAYER.with_least(_MINIONS)), put_into_play(THOSE))

card("16058", "Drang", forced(SCHEMED(by=THIS), _CHARGE_UP))
card(
    "16059",
    "Drang",
    forced(SCHEMED(by=THIS), _CHARGE_UP),
    revealed(when(exists(_SPEAR), give_boost(THIS), otherwise=search_encounters(_SPEAR, revealed=True))),
)
card(
    "16060",
    "Drang",
    forced(ACTIVATED(by=THIS), _CHARGE_UP),
    revealed(sift_encounters(MINION, _JOINS_THE_LEAST_BESET, top=4 * PER_PLAYER)),
)
card("16061b", "Terrestrial Invasion", _CHARGES_EACH_ROUND, MILANO_THWARTS)
card("16062a", "Protect the Planet", revealed(_CHARGE_UP))
card(
    "16062b",
    "Protect the Planet",
    _CHARGES_EACH_ROUND,
    MILANO_THWARTS,
    first_players(action(deal(3, a(MINION)), cost=PILOTING, name="milano-fires")),
)
card(
    "16063",
    "Badoon Ship",
    special(add_counters(1), when(_BARRAGE.reaches(4), each_player(suffer_indirect(2)), remove_counters(_BARRAGE))),
)
card("16064", "Drang's Spear", ON_THE_VILLAIN, gains(HOST, Keyword.STALWART), removable(spend(MENTAL + PHYSICAL * 2)))
card(
    "16065",
    "Badoon Engineer",
    forced(ENGAGED(THIS), _CHARGE_UP),
    forced(ACTIVATED(by=THIS), _CHARGE_UP),
    boost(call_on(_SHIP, naming=False)),
)
card("16066", "Blockade", MILANO_THWARTS)
card("16067", "Bombardment", _CHARGES_EACH_ROUND, MILANO_THWARTS)
card("16068", "Oppressive Armada", MILANO_THWARTS)
card("16069", "Spatial Positioning", MILANO_THWARTS)
