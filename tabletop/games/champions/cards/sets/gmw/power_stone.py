"""The Power Stone (MC-156)."""

from tabletop.games.champions.cards.vocabulary import *

_TAKE_IT = move_onto(ACTOR)


def _is_won(use: Use) -> bool:
    """Damage that was prevented has still been dealt."""
    dealt = sum(hit.dealt for hit in (use.act.hits if use.act else ()) if hit.target.id == use.this.host)
    return dealt >= 3 and isinstance(_TAKE_IT.prospect(use), Prospect)


card(
    "16149",
    "Power Stone",
    ON_THE_VILLAIN,
    in_any_order(forced(ATTACKED(by=HERO | ANY_VILLAIN), _TAKE_IT, when=Condition(_is_won))),
)
