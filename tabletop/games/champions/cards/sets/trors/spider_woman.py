"""Spider-Woman, her obligation and the Viper."""

from tabletop.games.champions.cards.vocabulary import *

_ASPECT_CARD = in_print(lambda card: card.aspect is not None)


def _agility(aspect: str) -> Part:
    stronger = bonus(THIS, Until.ROUND, thwart=1, attack=1, defense=1)
    return interrupt(PLAYING(of_aspect(aspect), by=YOU), stronger, cost=once_a_round(aspect), name="agility")


card("04031a", "Spider-Woman", *map(_agility, ("aggression", "justice", "leadership", "protection")))
card("04031b", "Jessica Drew", action(PEEK_AT_A_DECK, cost=ONCE_A_ROUND, name="double-agent"))
card("04032", "Captain Marvel", response(USED_A_BASIC_POWER, draw(1)))
card("04033", "Finesse", resource(WILD, EXHAUST, form=Kind.HERO, only_for=_ASPECT_CARD))
card("04034", "Jessica Drew's Apartment", alter_ego_action(search_deck(_ASPECT_CARD, top=5), cost=EXHAUST))
card("04035", "Venom Blast", hero_action(attack(5)))
card("04036", "Pheromones", hero_action(choosing(AN_ENEMY, stun(CHOSEN), confuse(CHOSEN))))
card("04037", "Contaminant Immunity", hero_action(heal(3, YOU), toughen(YOU)))
card("04038", "Inconspicuous", hero_action(divided_thwart(3)))
card("04039", "Self-Propelled Glide", hero_action(ready(), lasting(gains(THIS, "aerial"), until=Until.ROUND)))

card("04053", "Uncertain Loyalties", obligation(place_threat(3)))
card("04054", "The Viper", gets(player_of(THIS), hand_size=-1))
card("04055", "The Viper's Ambition", revealed(place_threat(PER_PLAYER, THIS)))
