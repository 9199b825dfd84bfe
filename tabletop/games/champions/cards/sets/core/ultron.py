"""Ultron's scenario (MC-44)."""

from tabletop.games.champions.cards.vocabulary import *

_DRONE = MINION & trait("drone")
_YOUR_DRONES = _DRONE & ENGAGED_WITH_YOU
_EVERYONE_GETS_A_DRONE = revealed(get_drone(PLAYER))


def _swarm(use: Use) -> int:
    """The Drones of the player whom he first attacked (MC-44)."""
    attacks = (one for one in use.state.underway.activations if one.actor is use.this and one.is_attack)
    return sum(len(_YOUR_DRONES.find(use.as_seat(attack.first_seat))) for attack in attacks)


card("01134", "Ultron", forced(ATTACKED(by=THIS), choose(place_threat(1), get_drone()), when=exists(YOU)))
card("01135", "Ultron", forced(ATTACKING(by=THIS), get_drone()), gets(THIS, attack=Number(_swarm)))
card(
    "01136",
    "Ultron",
    gets(_DRONE, attack=1, hit_points=1),
    cannot(THIS, Ban.TAKE_DAMAGE, when=exists(_DRONE)),
    revealed(search_encounters(named("Ultron's Imperative"), revealed=True)),
)
card("01137a", "The Crimson Cowl", revealed(search_encounters(named("Ultron Drones"))))
card("01137b", "The Crimson Cowl", _EVERYONE_GETS_A_DRONE)
card("01138a", "Assault on NORAD", _EVERYONE_GETS_A_DRONE)
card(
    "01138b",
    "Assault on NORAD",
    forced(
        ESCALATED, each_player(when(STILL_SHOWING, choose(place_threat(2), get_drone()))), when=ALL_OF_IT.reaches(1)
    ),
)
card("01139a", "Countdown to Oblivion", _EVERYONE_GETS_A_DRONE)
card("01139b", "Countdown to Oblivion", cannot(THIS, Ban.LOSE_THREAT))
card(
    "01141",
    "Program Transmitter",
    ON_THE_VILLAIN,
    forced(SCHEMED(by=HOST), place_threat(1, SIDE_SCHEME), when=exists(SIDE_SCHEME)),
    removable(EXHAUST_HERO + spend(MENTAL * 2)),
)
card(
    "01142",
    "Upgraded Drones",
    attach_to(named("Ultron Drones")),
    gets(named("Drone"), attack=1, hit_points=1),
    removable(spend(ENERGY + MENTAL + PHYSICAL)),
)
card("01143", "Advanced Ultron Drone", forced(WHEN_DEFEATED(THIS), get_drone()))
card("01144a", "Android Efficiency", _EVERYONE_GETS_A_DRONE, boost(choose(pay(ENERGY), get_drone())))
card("01144b", "Android Efficiency", _EVERYONE_GETS_A_DRONE, boost(choose(pay(MENTAL), get_drone())))
card("01144c", "Android Efficiency", _EVERYONE_GETS_A_DRONE, boost(choose(pay(PHYSICAL), get_drone())))
card("01145", "Rage of Ultron", revealed(then(enemy_activates(), mill(DEALT))))
card(
    "01146",
    "Repair Sequence",
    revealed(or_surge(heal(2 * count(_YOUR_DRONES), VILLAIN))),
    boost(heal(count(_YOUR_DRONES), VILLAIN)),
)
card("01147", "Swarm Attack", revealed(or_else(when(IN_HERO_FORM, each_attacks(_YOUR_DRONES)), get_drone())))
card("01148", "Drone Factory", revealed(get_drone(PLAYER), place_threat(count(_DRONE), THIS)))
card("01149", "Invasive AI", revealed(mill(3, PLAYER)))
card("01150", "Ultron's Imperative", revealed(repeat(2, get_drone(FIRST_PLAYER))))
