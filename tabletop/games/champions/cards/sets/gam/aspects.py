"""The aspect and basic cards of Gamora's pack."""

from tabletop.games.champions.cards.vocabulary import *

_GUARDIAN, _ATTACK = trait("guardian"), EVENT & trait("attack")
_UNIQUE = in_print(lambda card: card.unique)


def _was_the_first(use: Use) -> bool:
    """Of your round. Other cards may have been played while it resolved."""
    faces = [one.face for one in use.state.players[use.seat].played]
    return use.play is not None and faces[:1] == [use.face] and use.face not in faces[1:]


_RETURNS_IF_FIRST = when(Condition(_was_the_first), to_hand(THIS))

card("18011", "Angela", forced(ENTERED(THIS), or_else(search_encounters(MINION, top=10), discard(THIS))))
card("18012", "Clobber", hero_action(attack(3), _RETURNS_IF_FIRST))
card(
    "18013", "Plan of Attack", action(by_form(hero=search_deck(_ATTACK, top=4), alter_ego=search_deck(_ATTACK, top=7)))
)
card("18015", "First Hit", hero_action(attack(2, VILLAIN)), hero_interrupt(ATTACKING(by=MINION), attack(2, ACTOR)))
card("18016", "Impede", hero_action(thwart(3, MAIN_SCHEME), _RETURNS_IF_FIRST))
card("18018", "Godslayer", hero_interrupt(ATTACKING(_UNIQUE, by=YOU), add_power(2), cost=EXHAUST, when=BASIC))
card("18019", "Drax", needs_trait("guardian"), cannot(THIS, Ban.ATTACK, when=exists(TARGET & MINION)))
card("18020", "Hit and Run", hero_action(attack(2), thwart(2), label=(ATTACK, THWART)))
card("18029", "Pivotal Moment", hero_action(attack(either(THREAT.of(MAIN_SCHEME).reaches(1), 2, 5), VILLAIN)))
card("18030", "Comms Implant", attach_to(ALLY & _GUARDIAN), MAX_ONE, gets(HOST, thwart=1, hit_points=1))
card("18031", "True Grit", response(ATTACKED, thwart(THW.of(YOU)), when=exists(DEFENDER & YOUR_HERO)))
