"""The aspect and basic cards of Doctor Strange's pack."""

from tabletop.games.champions.cards.vocabulary import *

_CAN_HEAL_TWO = Condition(DAMAGE.of(YOU).reaches(2).holds, questions.refuse("little-damage", "MC-35"))
_LOSE_A_STATUS = choose(*(cure(CHOSEN, status) for status in Status))

card("09012", "Brother Voodoo", response(ENTERED(THIS), search_deck(EVENT, top=5)))
card("09013", "Clea", interrupt(WHEN_DEFEATED(THIS), shuffle_in(THIS)))
card("09014", "Iron Fist", interrupt(ATTACKING(by=THIS), stun(TARGET), deal(1, TARGET), cost=COUNTER))
card(
    "09015",
    "Desperate Defense",
    hero_interrupt(DEFENDING(YOUR_HERO), add_defense(2), afterwards(when(UNHARMED, ready())), label=DEFENSE),
)
card("09016", "Momentum Shift", hero_action(attack(2), cost=achieving(heal(2, YOU)), when=_CAN_HEAL_TWO))
card("09019", "The Night Nurse", action(choosing(a(HERO), heal(1, CHOSEN), _LOSE_A_STATUS), cost=EXHAUST + COUNTER))
card(
    "09020",
    "Unflappable",
    FOR_ANY_PLAYER,
    MAX_ONE,
    response(ATTACKED, draw(1), cost=EXHAUST, when=exists(DEFENDER & YOU) & UNHARMED),
)
card("09021", "Warning", interrupt(WOULD_TAKE(HERO), prevent(1)))
card("09026", "The Sorcerer Supreme", needs_trait("mystic"), gets(YOUR_HERO, hand_size=1))
card("09037", "Skilled Strike", interrupt(ATTACKING(by=YOUR_HERO), add_power(2), when=BASIC))
card("09038", "Foiled!", interrupt(BOOST_TURNED, CANCEL_BOOST_ICONS, when=~IN_AN_ATTACK))
card("09039", "Iron Man", cheaper(UPGRADE & ON_THIS, 1))
