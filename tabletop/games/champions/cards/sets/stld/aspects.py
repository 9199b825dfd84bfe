"""The aspect and basic cards of Star-Lord's pack."""

from tabletop.games.champions.cards.vocabulary import *

_GUARDIAN, _FLIERS = trait("guardian"), YOUR_CHARACTERS & trait("aerial")
_SPELLS = {PHYSICAL: remove_threat(3), ENERGY: heal(3, a(PLAYER)), MENTAL: deal(3)}
_MAGIC = [
    when(exists(THOSE & showing(icon)), spell) for icon, spell in (_SPELLS | {WILD: choose(*_SPELLS.values())}).items()
]


@deed(Does.BENEFIT)
async def _spare(use: Use, _: Sequence[Piece], amount: int) -> int:
    assert use.act is not None
    use.act.has_consequences = False
    use.state.tell(text("champions.log.spared", card=use.this.name), use.this.id)
    return 1


card("17011", "Adam Warlock", response((ATTACKED | THWARTED)(by=THIS), gamble(discard_at_random(), *_MAGIC)))
card("17012", "Beta Ray Bill", response(ATTACKED(by=THIS), remove_threat(2, MAIN_SCHEME), when=exists(SLAIN & MINION)))
card("17013", "Yondu", gains(THIS, Keyword.RANGED))
card("17014", "Air Supremacy", hero_action(deal(3, up_to(count(_FLIERS), ENEMY))))
card(
    "17015",
    "Blaze of Glory",
    MAX_ONE_A_ROUND,
    hero_action(
        lasting(gets(CHARACTER & _GUARDIAN, thwart=2, attack=2), forced(PHASE_ENDS, suffer(1, CHARACTER & _GUARDIAN)))
    ),
)
card(
    "17017",
    "Target Practice",
    interrupt(ATTACKING(by=ALLY & bearing(UPGRADE & trait("weapon"))), add_power(2), cost=DISCARD),
)
card(
    "17019", "Laser Blaster", attach_to(ALLY & _GUARDIAN), MAX_ONE, gets(HOST, attack=1), gains(HOST, Keyword.OVERKILL)
)
card("17020", "Cosmo", interrupt((ATTACKING | THWARTING)(by=THIS), then(GUESS_TOP_CARD, _spare)))
card("17021", "C.I.T.T.", hero_action(ready(a(FRIEND & _GUARDIAN)), cost=EXHAUST + spend(2)))
card(
    "17022",
    "Knowhere",
    needs_trait("guardian"),
    gets(YOU, ally_limit=1),
    response(PLAYED(ALLY & _GUARDIAN), draw(1, ACTOR), cost=EXHAUST),
)
card("17023", "Pulse Grenade", hero_action(attack(THAT_MUCH, first=discard_for_icons(2)), cost=DISCARD))
card("17028", "Dive Bomb", needs_trait("aerial"), hero_action(attack(7), attack(1, ENEMY & ~CHOSEN)))
card("17029", "Agile Flight", needs_trait("aerial"), hero_action(divided_thwart(5)))
card("17030", "Ever Vigilant", needs_trait("aerial"), hero_action(ready(), remove_threat(2, MAIN_SCHEME)))
