"""The Running Interference modular set."""

from tabletop.games.champions.cards.vocabulary import *

card("02046", "Running Interference", revealed(each_player(choose(pay(MENTAL + PHYSICAL), place_threat(2, THIS)))))
card(
    "02047",
    "Tombstone",
    forced(ATTACKED(by=THIS), discard_cards(a(HAND & showing(MENTAL, PHYSICAL))), when=exists(WOUNDED & YOU)),
)
card(
    "02048",
    "All Tied Up",
    attach_to(YOU),
    cannot(HOST, Ban.READY, Ban.CHANGE_FORM),
    action(BE_RID_OF_IT, cost=spend(MENTAL + PHYSICAL)),
)
card(
    "02049",
    "Media Coverage",
    attach_to(YOU),
    gets(HOST, when_revealed=1),
    alter_ego_action(BE_RID_OF_IT, cost=spend(MENTAL)),
)
