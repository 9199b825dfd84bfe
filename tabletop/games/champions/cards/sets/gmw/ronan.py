"""Ronan the Accuser's scenario (MC-161)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

_HOLDER, _SEIZE = PLAYER & bearing(POWER_STONE), move_onto(VILLAIN, POWER_STONE)
_HE_HOLDS_IT = exists(VILLAIN & bearing(POWER_STONE))
_COVETS = in_any_order(forced(ACTIVATING(by=THIS), give_boost(), when=exists(YOU & _HOLDER)))

card("16103", "Ronan the Accuser", _COVETS)
card("16104", "Ronan the Accuser", _COVETS, revealed(search_encounters(named("Cut the Power"), revealed=True)))
card("16105", "Ronan the Accuser", _COVETS, revealed(search_encounters(named("Superior Tactics"), revealed=True)))
card("16106a", "Interception Imminent", revealed(move_onto(FIRST_PLAYER, POWER_STONE)))
card("16106b", "Interception Imminent", MILANO_THWARTS)
card("16107a", '"Take What Is Mine"', revealed(or_else(_SEIZE, give_boost(VILLAIN))))
card("16107b", '"Take What Is Mine"', cannot(THIS, Ban.LOSE_THREAT, when=_HE_HOLDS_IT))
card(
    "16108",
    "Kree Command Ship",
    first_players(interrupt(REVEALING(TREACHERY), CANCEL_WHEN_REVEALED, cost=PILOTING + spend(1), when=FROM_THE_DECK)),
)
card(
    "16109",
    "Universal Weapon",
    ON_THE_VILLAIN,
    gains(HOST, Keyword.STALWART),
    hero_action(riddance(shuffle_in(THIS)), cost=taking(2) + doing(deal_encounters(1))),
    boost(put_into_play()),
)
card(
    "16110",
    "Fanaticism",
    ON_THE_VILLAIN,
    forced(ENTERED(THIS), add_counters(PER_PLAYER)),
    gains(HOST, Keyword.OVERKILL, Keyword.PIERCING),
    in_any_order(forced(ATTACKED(by=HOST), remove_counters(1))),
)
card("16111", "Cut the Power", boost(choose(EXHAUST_THE_MILANO, place_threat(2))))
card("16112", "Pincer Maneuver", MILANO_THWARTS)
card(
    "16113",
    "Superior Tactics",
    cannot(POWER_STONE, Ban.BE_MOVED, when=_HE_HOLDS_IT),
    revealed(or_else(_SEIZE, place_threat(PER_PLAYER, THIS))),
)
card("16114", "Single-Minded Fury", revealed(or_surge(for_player(_HOLDER, enemy_attack()))), boost(_SEIZE))
card("16115", "Kree Physiology", revealed(or_else(toughen(VILLAIN), suffer(1))))
card("16116", '"You Stand Accused!"', revealed(enemy_activates(bonus=1)), ANOTHER_BOOST)
