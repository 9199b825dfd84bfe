"""The upgrades that The Rise of Red Skull's campaign gives, and the obligations of its expert campaign."""

from tabletop.games.champions.cards.vocabulary import *

_FREE_ALLY = ALLY & where(lambda use, ally: playing.unique_objection(use.state, use.seat, ally) is None)


@deed(Does.LOSE_CARD, THIS)
async def _strike(use: Use, _: Sequence[Piece], amount: int) -> int:
    """It is gone for good, even if the game is lost (MC-163)."""
    if (log := use.state.campaign) is not None:
        log.strike(use.face)
    piles.remove_from_game(use.state, use.this.id)
    return 1


def _once(*effects: Effect) -> Part:
    return hero_action(*effects, cost=doing(_strike))


card("04155", "Adrenal Stims", _once(heal(5, YOU), ready()))
card("04156", "Tactical Scanner", _once(draw(5)))
card("04157", "Emergency Teleporter", _once(fetch(_FREE_ALLY, steps(summon(THOSE), toughen(THOSE)))))
card("04158", "Laser Cannon", _once(deal(5, VILLAIN | ENGAGED_WITH_YOU)))

_THWART = gets(YOU, hit_points=2), gets(YOUR_HERO, thwart=1)
_ATTACK = gets(YOU, hit_points=1), gets(YOUR_HERO, attack=1)
_DEFENSE = gets(YOU, hit_points=3), gets(YOUR_HERO, defense=1)
_RECOVERY = gets(YOU, hit_points=4), gets(YOUR_ALTER_EGO, recover=1)

card("04159a", "Basic Thwart Upgrade", *_THWART)
card("04159b", "Improved Thwart Upgrade", *_THWART, response(DEFEATED(SIDE_SCHEME, by=YOU), draw(1), cost=EXHAUST))
card("04160a", "Basic Attack Upgrade", *_ATTACK)
card("04160b", "Improved Attack Upgrade", *_ATTACK, hero_response(DEFEATED(MINION, by=YOU), draw(1), cost=EXHAUST))
card("04161a", "Basic Defense Upgrade", *_DEFENSE)
card("04161b", "Improved Defense Upgrade", *_DEFENSE, hero_response(ATTACKED(DEFENDER & YOU), draw(1), cost=EXHAUST))
card("04162a", "Basic Recovery Upgrade", *_RECOVERY)
card("04162b", "Improved Recovery Upgrade", *_RECOVERY, response(RECOVERED(YOU), draw(1), cost=EXHAUST))


def _shed(cost: Cost) -> Part:
    return alter_ego_action(BE_RID_OF_IT, cost=cost)


card("04163", "Zola's Algorithm", _shed(doing(exhaust(YOU)) + spend(MENTAL)))
card(
    "04164",
    "Medical Emergency",
    forced(TURN_ENDS(YOU), suffer(1), when=IN_HERO_FORM),
    _shed(milling(5) + spend(PHYSICAL)),
)
card("04165", "Martial Law", gets(YOU, hand_size=-1), _shed(doing(deal_encounters(1)) + spend(ENERGY)))
card("04166", "Anti-Hero Propaganda", gets(YOUR_HERO, thwart=-1, attack=-1, defense=-1), _shed(taking(2) + spend(WILD)))
