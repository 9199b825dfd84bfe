"""The aspect and basic cards of the Thor pack."""

from tabletop.games.champions.cards.vocabulary import *

_WIELDED = UPGRADE & YOURS & trait("weapon") & where(lambda use, card: card.host is None)
_FLYING = exists(YOU & trait("aerial"))
_FETCHABLE = ~ENGAGED_WITH_YOU & where(lambda use, minion: _FLYING.holds(use))


@deed(Does.BENEFIT, amount=3)
async def _foresee(use: Use, _: Sequence[Piece], amount: int) -> int:
    state, deck = use.state, use.state.encounter_deck

    async def choice(question: str, ids: Sequence[int]) -> int:
        prompt = text(f"champions.ask.foresee-{question}", card=use.printed.title)
        return await questions.pick(state, use.seat, prompt, ids, "MC-140", Does.SITUATIONAL)

    for id in (left := deck[::-1][:amount]):
        state.looking.append(piles.take_out(state, id))
        state.show(id, state.hand_eyes(use.seat))
    left.remove(discarded := await choice("discard", left))
    if left:
        left.remove(top := await choice("top", left))
        deck += [piles.take_out(state, id) for id in (*left, top)]
    deck.append(piles.take_out(state, discarded))
    return len(piles.discard_encounters(state, 1))


def _matching_power(use: Use, ally: Piece) -> int:
    return 0 if use.act is None else current(use.act.power).read(use.state, ally)


_HELPER = ALLY & YOURS & ~EXHAUSTED & where(_matching_power)
_HELP = Number(lambda use: max((_matching_power(use, ally) for ally in use.chosen or _HELPER.find(use)), default=0))
"""Until an ally is chosen, it is the most that any could add."""

card("06011", "Hercules", cheaper(THIS, count(ENGAGED_WITH_YOU)))
card("06012", "Valkyrie", response(ENTERED(THIS), deal(either(paid_with(ENERGY), 3, 2), a(MINION))))
card("06014", "Get Over Here!", hero_action(attack(1, a(MINION), may_move=_FETCHABLE), when(_FLYING, engage(CHOSEN))))
card(
    "06015", "Mean Swing", hero_interrupt(ATTACKING(by=YOU), add_power(3), cost=doing(exhaust(a(_WIELDED))), when=BASIC)
)
card(
    "06017",
    "Hall of Heroes",
    response(DEFEATED(MINION, by=YOU), add_counters(1)),
    alter_ego_action(draw(3), cost=EXHAUST + Cost(counters=3)),
)
card(
    "06018",
    "Battle Fury",
    FOR_ANY_PLAYER,
    MAX_ONE,
    response(ATTACKED(by=YOUR_HERO), ready(), cost=DISCARD + doing(suffer(1)), when=exists(SLAIN & MINION)),
)
card("06019", "Jarnbjorn", response(ATTACKED(by=YOUR_HERO), deal(2), cost=spend(PHYSICAL)))
card("06020", "Heimdall", response(ENTERED(THIS), _foresee))
card("06021", "Invulnerability", hero_action(toughen(YOUR_HERO)))
card("06031", "Under Surveillance", attach_to(MAIN_SCHEME), MAX_ONE, gets(HOST, threshold=4))
card(
    "06032",
    "Teamwork",
    hero_interrupt((ATTACKING | THWARTING)(by=YOU), add_power(_HELP), cost=doing(exhaust(a(_HELPER))), when=BASIC),
)
card("06033", "Second Wind", action(heal(either(paid_with(MENTAL), 5, 4), a(PLAYER))))
card("06034", "Enhanced Physique", resource(PHYSICAL, EXHAUST + COUNTER, form=Kind.HERO))
