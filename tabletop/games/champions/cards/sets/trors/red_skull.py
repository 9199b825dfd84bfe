"""Red Skull's scenario (MC-151)."""

from tabletop.games.champions.cards.vocabulary import *

_SIDE_SCHEMES, _SLEEPER = count(SIDE_SCHEME), named("The Sleeper")
_NEXT_SCHEME = reveal_from("side-schemes")
_EMBOLDENED, _EVERY_ROUND = gets(THIS, attack=_SIDE_SCHEMES), forced(ESCALATED, _NEXT_SCHEME)
_DISARMED = removable(spend(ENERGY + MENTAL + PHYSICAL))
_RANK_AND_FILE = MINION & ~trait("elite")
_DISMISS = replace(riddance(discard(a(_RANK_AND_FILE))), asks=None)
_FREE_ALLY = ALLY & where(lambda use, card: not playing.unique_objection(use.state, use.seat, card))

_STRONGER = ATK.of(ACTOR).reaches(THW.of(ACTOR) + 1)
_SAFER = current(Stat.THWART_DAMAGE).of(ACTOR).reaches(current(Stat.ATTACK_DAMAGE).of(ACTOR) + 1)
_ATK_MAY_HELP = BASIC & (_STRONGER | _SAFER) & ATK.of(ACTOR).reaches(1)
"""Nobody is asked where ATK would neither remove more threat nor spare an ally some damage."""


@deed(Does.BENEFIT)
async def _USE_ATK(use: Use, _: Sequence[Piece], amount: int) -> int:
    assert use.act is not None
    use.act.stand_in = Stat.ATTACK
    use.state.tell(text("champions.log.with-attack", card=use.act.actor.name), use.act.actor.id)
    return 1


card("04125", "Red Skull", _EMBOLDENED)
card("04126 04127", "Red Skull", _EMBOLDENED, revealed(deal_encounters(1, PLAYER)))
card("04128b", "The Rise of Red Skull", _EVERY_ROUND)
card("04129a", "New World Hydra", revealed(_NEXT_SCHEME))
card("04129b", "New World Hydra", _EVERY_ROUND)
card("04130", "The Sleeper", revealed(for_player(FIRST_PLAYER, engage(THIS))), DEFEATED_FOR_GOOD)
card("04131", "Hydra Exo-Soldier", boost(toughen(VILLAIN), give_boost(VILLAIN)))
card(
    "04132",
    "Red Skull's Luger",
    ON_THE_VILLAIN,
    gains(HOST, Keyword.PIERCING, Keyword.RANGED),
    _DISARMED,
    boost(put_into_play()),
)
card("04133", "Red Skull's Right Hook", ON_THE_VILLAIN, _DISARMED)
card(
    "04134",
    "Master Strategist",
    ON_THE_VILLAIN,
    one_copy(forced(ACTIVATING(by=HOST), repeat(_SIDE_SCHEMES, give_boost()), discard(THIS))),
)
card(
    "04135",
    "Twisted Reality",
    attach_to(SIDE_SCHEME),
    in_any_order(forced(WHEN_DEFEATED(HOST), deal_encounters(1, FIRST_PLAYER))),
)
card(
    "04136",
    "Bitter Rival",
    revealed(exhaust(exactly(_SIDE_SCHEMES, YOUR_CHARACTERS))),
    boost(exhaust(a(YOUR_CHARACTERS))),
)
card("04137", "Spreading Lies", revealed(place_threat(2, SCHEME)), boost(toughen(VILLAIN)))
card("04138", "Infinite Power", revealed(toughen(VILLAIN), enemy_activates()))
card(
    "04139",
    "The Red House",
    cannot(VILLAIN, Ban.TAKE_DAMAGE),
    interrupt(THWARTING(THIS), _USE_ATK, when=_ATK_MAY_HELP, name="with-attack"),
)
card(
    "04140",
    "The Sleeper Awakened",
    cannot(THIS, Ban.BE_DEFEATED, when=exists(_SLEEPER)),
    revealed(put_into_play(SET_ASIDE & _SLEEPER, FIRST_PLAYER)),
    forced(WHEN_DEFEATED(_SLEEPER), remove_from_game(THIS)),
)
card("04141", "Prison Camps", forced(WHEN_DEFEATED(THIS), fetch(_FREE_ALLY, summon(THOSE))))
card("04142", "Censor the Past", forced(WHEN_DEFEATED(THIS), each_player(shuffle_in(up_to(3, DISCARDS, least=0)))))
card("04143", "Hydra Reinforcements", forced(WHEN_DEFEATED(THIS), _DISMISS, when=exists(_RANK_AND_FILE)))
card("04144", "Mass Chaos", revealed(each_player(mill(5), place_threat(resource_types(THOSE), THIS))))
