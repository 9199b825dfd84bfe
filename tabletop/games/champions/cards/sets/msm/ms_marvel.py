"""Ms. Marvel, her obligation and Thomas Edison."""

from tabletop.games.champions.cards.vocabulary import *

_ATTACK, _THWART, _DEFENSE = (EVENT & trait(name) for name in ("attack", "thwart", "defense"))
_RETURNABLE = (_ATTACK | _THWART | _DEFENSE) & where(lambda use, event: event.id in use.state.resolving)
_PERSONA = SUPPORT & trait("persona")


def _removes_threat(use: Use, event: Piece) -> bool:
    """Preventing threat is not removing it."""
    effects = (effect for part in DECLARED[event.printed.reprint or event.face] for effect in part.effects)
    return any(step.does is Does.THWART for effect in effects for step in effect.walk())


card(
    "05001a",
    "Ms. Marvel",
    response(PLAYED(_RETURNABLE, by=YOU), to_hand(TARGET), cost=EXHAUST, name="morphogenetics"),
)
card("05001b", "Kamala Khan", action(dig_for(from_set("ms-marvel")), cost=ONCE_A_ROUND, name="teen-spirit"))
card("05002", "Red Dagger", interrupt(WHEN_DEFEATED(THIS), deal(2), to_hand(THIS), cost=spend(2, different=True)))
card("05003", "Big Hands", hero_action(attack(4)))
card("05004", "Sneak By", hero_action(thwart(3)))
card("05005", "Wiggle Room", hero_interrupt(WOULD_TAKE(YOU), prevent(3), draw(1), label=DEFENSE))
card("05006", "Aamir Khan", alter_ego_action(then(to_bottom(a(DISCARDS)), draw(1)), cost=EXHAUST))
card(
    "05007",
    "Bruno Carrelli",
    alter_ego_action(stow(a(HAND)), cost=EXHAUST, name="stow"),
    action(unstow(up_to(3, UNDER_THIS)), cost=EXHAUST, name="unstow"),
)
card("05008", "Nakia Bahadir", alter_ego_action(discount(1), cost=EXHAUST))
card("05009", "Biokinetic Polymer Suit", resource(WILD, EXHAUST, form=Kind.HERO, only_for=EVENT))
card("05010", "Embiggen!", hero_interrupt(PLAYING(_ATTACK, by=YOU), enlarge(damage=2), cost=EXHAUST))
card(
    "05011",
    "Shrink",
    hero_interrupt(PLAYING(_THWART & where(_removes_threat), by=YOU), enlarge(threat=2), cost=EXHAUST),
)

card("05025", "Home by Dawn", obligation(called("grounded", or_surge(discard(a(_PERSONA & YOURS))))))
card("05026", "Generation Why?", revealed(mill(count(ALLY | _PERSONA), PLAYER)))
card("05027", "Thomas Edison", cannot(THIS, Ban.TAKE_DAMAGE, when=exists(ENGAGED_WITH_YOU & ~THIS)))
card(
    "05028",
    "Edison's Giant Robot",
    cannot(THIS, Ban.TAKE_DAMAGE),
    hero_action(lasting(blank(THIS), on=THIS), cost=spend(MENTAL)),
)
card("05029", "Harvest", revealed(or_surge(then(exhaust(_PERSONA), heal(THAT_MUCH, VILLAIN)))))
