"""Absorbing Man's scenario (MC-148)."""

from tabletop.games.champions.cards.vocabulary import *

_MATERIALS = ("ice", "metal", "stone", "wood")
_ICE, _METAL, _STONE, _WOOD = (exists(VILLAIN & trait(name)) for name in _MATERIALS)
_ABSORBS = [gains(THIS, name, when=exists(ENVIRONMENT & trait(name))) for name in _MATERIALS]
_POWER, _OLD_GROUND = named("Super Absorbing Power"), ENVIRONMENT & ~TARGET

_DELAY = COUNTERS.of(MAIN_SCHEME)
_LATE = _DELAY.reaches(5)
_ONE_OR_TWO = either(_LATE, 2, 1)
_RESOURCES = (ENERGY, MENTAL, PHYSICAL, WILD)
_DISCARD_ONE = discard_cards(a(HAND & showing(*_RESOURCES)))
_DISCARD_RESOURCES = then(_DISCARD_ONE, when(~icons(*_RESOURCES).of(THOSE).reaches(_ONE_OR_TWO), _DISCARD_ONE))


def _environment(code: str, name: str, effect: Effect) -> None:
    card(code, name, in_any_order(forced(ATTACKED(by=VILLAIN), effect, when=UNDEFENDED)), boost(put_into_play()))


card("04076", "Absorbing Man", *_ABSORBS)
card(
    "04077",
    "Absorbing Man",
    *_ABSORBS,
    revealed(when(exists(_POWER), deal_encounters(1, PLAYER), otherwise=search_encounters(_POWER, revealed=True))),
)
card(
    "04078",
    "Absorbing Man",
    *_ABSORBS,
    forced(ACTIVATED(by=THIS), when(_ICE | _STONE, place_threat(1)), when(_METAL | _WOOD, suffer_indirect(1))),
)
card("04079a", "None Shall Pass", revealed(sift_encounters(ENVIRONMENT), shuffle_in(ENCOUNTER_DISCARDS)))
card(
    "04079b",
    "None Shall Pass",
    forced(ESCALATED, add_counters(1)),
    forced(ENTERED(ENVIRONMENT), discard(_OLD_GROUND), when=exists(_OLD_GROUND)),
)
_environment("04080", "Dense Forest", suffer_indirect(_ONE_OR_TWO))
_environment("04081", "Snowy Hillside", place_threat(_ONE_OR_TWO))
_environment("04082", "Rocky Outcrop", heal(_ONE_OR_TWO, VILLAIN))
_environment("04083", "Abandoned Facility", _DISCARD_RESOURCES)
card(
    "04084",
    "Ball and Chain",
    ON_THE_VILLAIN,
    hero_action(riddance(shuffle_in(THIS)), cost=spend(PHYSICAL)),
    boost(reveal(THIS)),
)
card("04085", "Stall Tactics", revealed(or_surge(place_threat(_DELAY // 2))), boost(when(_LATE, suffer_indirect(1))))
card("04086", "Swinging Stone", revealed(enemy_activates(bonus=either(_STONE, 1, 0))))
card(
    "04087",
    "Steel Kick",
    revealed(by_form(hero=suffer_indirect(either(_METAL, 4, 3)), alter_ego=place_threat(either(_METAL, 3, 2)))),
)
card(
    "04088",
    "Piercing Thorns",
    revealed(discard_at_random(), when(_WOOD, discard(a(YOUR_CARDS_IN_PLAY)))),
    boost(when(_STONE | _WOOD, stun(YOU))),
)
card(
    "04089",
    "Omni-Morph Duplication",
    revealed(
        when(_ICE, exhaust(YOU)),
        when(_METAL, toughen(VILLAIN), heal(1, VILLAIN)),
        when(_STONE, give_boost(VILLAIN)),
        when(_WOOD, discard_at_random()),
    ),
)
card(
    "04090",
    "Icy Grip",
    revealed(stun(YOU), when(_ICE, suffer_indirect(2))),
    boost(when(_ICE | _METAL, toughen(VILLAIN))),
)
card("04091", "Avalanche!", revealed(each_player(choose(pay(ENERGY), suffer_indirect(either(_LATE, 3, 2))))))
card("04092", "Super Absorbing Power", gains(VILLAIN, *_MATERIALS), boost(reveal(THIS)))
