"""What must hold. `&`, `|` and `~` are "and", "or" and "not"."""

from tabletop.games.champions.cards.vocabulary.selectors import WOUNDED, YOU
from tabletop.games.champions.parts.events import Act, Activation, Damage, Play, Reveal
from tabletop.games.champions.printed import WILD, Kind
from tabletop.games.champions.rules.grammar import Condition, Kicker, Selector, Use
from tabletop.games.champions.rules.prices import REBATE
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.terms import Stage, Status


def exists(cards: Selector) -> Condition:
    return Condition(lambda use: bool(cards.find(use)))


def already(status: Status, whom: Selector) -> Condition:
    return Condition(lambda use: any(status in card.statuses for card in whom.find(use)))


def _payment(use: Use) -> Play | None:
    """For a card that answers its own entering play, that is what was paid to play it."""
    return use.event if isinstance(use.event, Play) and use.event.target is use.this else use.play


def _matching(play: Play, icon: str) -> int:
    return play.paid.count(icon) + play.paid.count(WILD)


def paid_with(icon: str) -> Condition:
    return Condition(lambda use: (play := _payment(use)) is not None and _matching(play, icon) > 0, None, Kicker(icon))


def paid_only_with(icon: str) -> Condition:
    """It fails for a card that cost nothing (MC-134). What was paid beyond the cost does not count (MC-12)."""

    def holds(use: Use) -> bool:
        return (play := _payment(use)) is not None and 0 < play.amount - play.paid.count(REBATE) <= _matching(
            play, icon
        )

    return Condition(holds, None, Kicker(icon, alone=True))


def comes_from(cards: Selector) -> Condition:
    """The damage or the attack comes from the text or the power of such a card."""
    test = cards.on_print
    assert test is not None

    def holds(use: Use) -> bool:
        card = use.event.card if isinstance(use.event, Damage) else (use.act.card if use.act else None)
        return card is not None and test(card)

    return Condition(holds)


def none_played(cards: Selector, *, by_anyone: bool = False, this_phase: bool = False) -> Condition:
    """You have played no such card this round (MC-135)."""
    test = cards.on_print
    assert test is not None

    def holds(use: Use) -> bool:
        state, in_villain_phase = use.state, use.state.stage is not Stage.TURN
        seats = state.seats_near(use.seat) if by_anyone else [use.seat]
        plays = (one for seat in seats for one in state.players[seat].played)
        return not any(test(one.printed) for one in plays if not this_phase or one.in_villain_phase is in_villain_phase)

    return Condition(holds, refuse("max-a-phase" if this_phase else "max-a-round", "MC-135"))


def played_this_turn(cards: Selector) -> Condition:
    test = cards.on_print
    assert test is not None
    return Condition(
        lambda use: any(one.turn == use.state.turn and test(one.printed) for one in use.state.players[use.seat].played)
    )


def _is_undefended(use: Use) -> bool:
    return isinstance(attack := use.act, Activation) and attack.is_attack and not attack.defended


IN_HERO_FORM = Condition(lambda use: use.you.kind is Kind.HERO, refuse("needs-hero", "MC-15"))
IN_ALTER_EGO_FORM = Condition(lambda use: use.you.kind is Kind.ALTER_EGO, refuse("needs-alter-ego", "MC-15"))
IN_A_TURN = Condition(lambda use: use.state.stage is Stage.TURN)
STILL_SHOWING = Condition(lambda use: use.this.face == use.face)
"""The card has neither flipped nor advanced since the ability began."""
WAS_PLAYED = Condition(lambda use: isinstance(use.event, Play))
"""The card that has entered play was not just put there (MC-40)."""
FROM_THE_DECK = Condition(lambda use: isinstance(use.event, Reveal) and use.event.from_deck)
IN_AN_ATTACK = Condition(lambda use: use.act is not None and use.act.is_attack)
BY_AN_ATTACK = Condition(lambda use: use.event.during is not None and use.event.during.is_attack)
"""The damage is the attack's own, as a boost ability's is not (MC-20)."""
BY_THWARTING = Condition(lambda use: use.event.during is not None and not use.event.during.is_attack)
BASIC = Condition(lambda use: use.act is not None and use.act.basic)
WITH_OWN_POWER = Condition(lambda use: use.act is not None and use.act.basic and use.act.stand_in is None)
"""It is basic, and no other power stands in for it (MC-151)."""
BASIC_DEFENSE = Condition(lambda use: isinstance(use.act, Activation) and use.act.basic_defense)
IN_A_BASIC_POWER = Condition(lambda use: isinstance(use.event, Act) and use.event.basic)
"""For a constant ability, which is asked about the attack or thwart that it would change."""
CLEARED_IT = Condition(lambda use: use.act is not None and any(one.cleared for one in (use.act, *use.act.others)))
"""The thwart removed the last threat from its scheme, or from any that it was divided among."""
UNHARMED = ~exists(WOUNDED & YOU)
"""You have taken no damage from the attack."""
UNDEFENDED = Condition(_is_undefended)
AGAINST_YOU = Condition(lambda use: isinstance(use.act, Activation) and use.act.first_seat == use.seat)
"""You are the player whom the activation began against (MC-33)."""
