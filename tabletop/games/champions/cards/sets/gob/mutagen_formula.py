"""Mutagen Formula (MC-143)."""

from tabletop.games.champions.cards.vocabulary import *

_GOBLIN, _GOBLIN_MINION = ENEMY & trait("goblin"), MINION & trait("goblin")
_FACING_A_GOBLIN = exists(_GOBLIN_MINION & ENGAGED_WITH_YOU)
_GLIDERLESS = ENEMY & ~bearing(named("Goblin Glider"))
_LEFT_BEHIND = either(IN_AN_ATTACK, taken_by(FRIEND), DEALT)
"""The damage or the threat that an activation has placed."""
_COMES_BACK = boost(afterwards(shuffle_in(ENCOUNTER_DISCARDS & where(lambda use, card: card.face == use.face))))
"""If the deck has been reshuffled meanwhile, the card is in it already."""


def _hits_add(amount: int) -> Part:
    return forced(ATTACKED(by=THIS), place_threat(amount), when=taken_by(PLAYER).reaches(1))


card("02014", "Green Goblin", _hits_add(1))
card("02015", "Green Goblin", _hits_add(1), revealed(deal_encounters(2, PLAYER)))
card("02016", "Green Goblin", _hits_add(2), revealed(deal_encounters(3, PLAYER)))
card("02017a", "Unleashing the Mutagen", revealed(each_player(search_encounters(named("Goblin Thrall")))))
card(
    "02017b",
    "Unleashing the Mutagen",
    forced(
        COMPLETED(THIS), each_player(when(~_FACING_A_GOBLIN, sift_encounters(_GOBLIN_MINION, top=3, only_first=True)))
    ),
)
card("02018b", "Mutagen Cloud", gets(THIS, escalation=count(_GOBLIN)))
card(
    "02019",
    "Goblin Glider",
    attach_to(_GLIDERLESS.with_most(printed(Stat.HIT_POINTS)), SURGE),
    removable(spend(ENERGY * 2)),
)
card("02020", "Hysteria", ON_THE_VILLAIN, forced(ACTIVATING(by=HOST), give_boost()), removable(spend(MENTAL * 2)))
card(
    "02021",
    "Pumpkin Bombs",
    ON_THE_VILLAIN,
    forced(ATTACKED(by=HOST), discard(THIS), suffer_indirect(2)),
    removable(spend(PHYSICAL * 2)),
)
card("02022", "Goblin Knight", forced(ATTACKED(by=THIS), sift_encounters(_GOBLIN_MINION, top=1)), _COMES_BACK)
card("02023", "Goblin Soldier", forced(WHEN_DEFEATED(THIS), suffer(1)), boost(put_into_play()))
card("02024", "Goblin Thrall", boost(put_into_play()))
card("02025", "Monster", revealed(when(already(STUNNED, YOU), suffer(2), otherwise=stun(YOU))), _COMES_BACK)
card("02026", "Goblin Reinforcements", revealed(place_threat(count(_GOBLIN_MINION), THIS)))
card("02027", "Goblin Nation", gets(_GOBLIN, attack=1), boost(put_into_play()))
card("02028", "Overrun", forced(WHEN_DEFEATED(THIS), each_player(sift_encounters(_GOBLIN_MINION, top=2))))
card("02029", "Death from Above", revealed(enemy_activates(bonus=STAGE_NUMBER)))
card(
    "02030",
    "I See You",
    revealed(by_form(hero=enemy_attack(), alter_ego=enemy_attack(boosted=False))),
    boost(when(_FACING_A_GOBLIN, add_boost_icons(1))),
)
card("02031", "Overconfidence", revealed(then(enemy_activates(), when(_LEFT_BEHIND.reaches(3), SURGE))))
card(
    "02032",
    "Wicked Ambitions",
    revealed(sift_encounters(_GOBLIN_MINION, choose(suffer(3), put_into_play(THOSE)), top=2 * STAGE_NUMBER)),
)
