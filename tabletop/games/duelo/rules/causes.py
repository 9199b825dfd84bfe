"""What the events come from, and the changes that they carry."""

from functools import cache

from tabletop.engine.events import Cause, Figure, FigureChange, Movement, StatusChange, Subject, Way
from tabletop.engine.text import Value, player, text
from tabletop.games.duelo.state import Duel, Fighter
from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD, HANDS, life_of, owned

SUMMONED, FIGHTING = "summoned", "fighting"
"""What a number card may be doing. A figure's or a joker's cause has the kind of its effect."""
ATTACKING = "attacking"

BY_ATTACKER = tuple(Cause(player(seat), seat, kind=ATTACKING) for seat in (0, 1))
BY_PLAYER = tuple(Cause(player(seat), seat) for seat in (0, 1))
BY_COMBAT = tuple(Cause(text("duelo.phase.combat"), seat) for seat in (0, 1))
"""By the seat that attacks."""
BY_THE_RULES = Cause(text("duelo.title"))


def by_card(state: Duel, seat: int, id: int, kind: str) -> Cause:
    card = state.printed(id)
    return Cause(card.name, seat, id, card.key, kind)


def life_change(seat: int, by: int) -> FigureChange:
    return FigureChange(Figure.LIFE, life_of(seat), player(seat), by, seat)


@cache
def drawing(seat: int, count: int) -> tuple[Movement]:
    """It names no card, since everyone is told."""
    return (Movement(Way.MOVES, HANDS[seat], text("duelo.board.cards", n=count), seat, DRAW_PILE, HANDS[seat]),)


def moving(state: Duel, id: int, seat: int, origin: Subject | None, destination: Subject | None) -> Movement:
    """Of a card that everyone sees."""
    return Movement(Way.MOVES, id, state.name(id), seat, origin, destination)


def discarding(state: Duel, id: int, seat: int) -> Movement:
    return Movement(Way.MOVES, id, state.name(id), seat, HANDS[seat], GRAVEYARD)


def entering(state: Duel, id: int, seat: int) -> Movement:
    return Movement(Way.ENTERS, id, state.name(id), seat, HANDS[seat])


def tell_change(state: Duel, change: str, fighter: Fighter) -> None:
    """Tell what a card's attack and defence have become."""
    attack, defence = fighter.attack, fighter.defence
    owner, name = state.owner_of(fighter), state.name(fighter.id)
    values: dict[str, Value] = {
        "player": player(owner),
        "card": name,
        "attack": attack,
        "defence": defence,
        "suit": fighter.suit.text,
    }
    now = StatusChange(
        text("duelo.card.figures", attack=attack, defence=defence), fighter.id, owned([(name, owner)])[0]
    )
    state.tell(text(f"duelo.log.owned.{change}", **values), fighter.id, changes=(now,))
