"""Infiltrate the Museum (MC-158)."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

THE_COLLECTION = in_zone(lambda use: use.state.main_scheme(use.seat).held)


def collect(whom: Whom, name: str = "collect") -> Deed:
    """They go to The Collection, from wherever they are."""

    async def run(use: Use, cards: Sequence[Piece], amount: int) -> int:
        for one in cards:
            piles.collect(use.state, one.id)
        await damage.enforce_limits(use.state)
        return len(cards)

    return Deed(Does.COLLECT, run, whom, name=name, in_play=False, asks="collect")


@deed(Does.RELEASE, a(THE_COLLECTION), in_play=False, asks="release")
async def _RELEASE(use: Use, cards: Sequence[Piece], amount: int) -> int:
    (freed,), left = cards, len(THE_COLLECTION.find(use)) - 1
    line = text("champions.log.released", card=freed.name, n=left)
    use.state.tell(line, freed.id, changes=(changes.collection(-1),))
    piles.discard(use.state, freed.id)
    return 1


_HOARDS, _GIVE_UP_TOP_CARD = collects(ANY_CARD), collect(in_zone(top_card), "collect-top")
_CHEAPEST = (YOUR_CARDS_IN_PLAY & ~PERMANENT).with_least(COST)
_DEAREST = a(HAND.with_most(COST))

card("16070", "Collector", _HOARDS)
card("16071", "Collector", _HOARDS, revealed(each_player(choose(_GIVE_UP_TOP_CARD, suffer(3)))))
card(
    "16072",
    "Collector",
    _HOARDS,
    forced(COLLECTED, place_threat(1)),
    revealed(each_player(_GIVE_UP_TOP_CARD), place_threat(count(THE_COLLECTION))),
)
card("16073a", "The Grand Collection", revealed(each_player(_GIVE_UP_TOP_CARD)))
card(
    "16073b",
    "The Grand Collection",
    hero_action(_RELEASE, cost=EXHAUST_HERO + ONCE_A_ROUND_EACH, name="release-by-exhausting"),
    hero_action(_RELEASE, cost=spend(2) + ONCE_A_ROUND_EACH, name="release-by-paying"),
)
card(
    "16074",
    "Biogram Image",
    ON_THE_VILLAIN,
    forced(WOULD_TAKE(HOST), collect(THIS), prevent(), place_threat(THAT_MUCH)),
    boost(once_it_ends(reveal(THIS))),
)
card(
    "16076",
    "Inconspicuous Box",
    revealed(or_surge(collect(tie_among(_CHEAPEST)))),
    boost(when((3 * PER_PLAYER).reaches(count(THE_COLLECTION)), _GIVE_UP_TOP_CARD)),
)
_SELL = called("discard-dearest", discard_cards(_DEAREST), place_threat(COST.of(THOSE)))
card("16077", "View the Cosmos", revealed(choose(collect(_DEAREST, "collect-dearest"), _SELL)))
_DETAIN = enemy_attack(bonus=1, afterwards=when(taken_by(YOU).reaches(1), _GIVE_UP_TOP_CARD))
card("16078", "Stay Awhile", revealed(by_form(hero=_DETAIN, alter_ego=choose(pay(PHYSICAL * 2), _GIVE_UP_TOP_CARD))))
