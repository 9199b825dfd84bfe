"""The Market, whose cards are bought between the games of a campaign (MC-169)."""

from collections.abc import Callable
from dataclasses import replace

from tabletop.engine.decision import Decision
from tabletop.engine.events import eyes_of
from tabletop.engine.text import Text
from tabletop.games.champions.cards.sets.gmw.encounter_words import MILANO
from tabletop.games.champions.cards.vocabulary import *
from tabletop.games.champions.terms import Move

_FLYING = exists(MILANO & YOURS)
_GUESSED = THAT_MUCH.reaches(1)


def _look_at(use: Use, ids: Sequence[int]) -> None:
    for id in ids:
        use.state.looking.append(piles.take_out(use.state, id))
        use.state.show(id, use.state.hand_eyes(use.seat))


@deed(Does.BENEFIT, amount=0)
async def _keep_or_bury(use: Use, _: Sequence[Piece], amount: int) -> int:
    state, deck = use.state, use.state.players[use.seat].deck
    if not state.visible(deck[-1:], eyes_of(use.seat)):
        return 0
    _look_at(use, [top := deck[-1]])
    moves = [Move("top", text("champions.do.on-top"), amount=1), Move("bottom", text("champions.do.underneath"))]
    prompt = text("champions.ask.top-or-bottom", card=use.printed.title)
    chosen = await Decision(use.seat, "choice", prompt, moves, "MC-42")
    deck.insert(len(deck) if chosen.id == "top" else 0, piles.take_out(state, top))
    return 1


@deed(Does.BENEFIT, amount=2 * PER_PLAYER)
async def _sort_encounters(use: Use, _: Sequence[Piece], amount: int) -> int:
    """The cards that are ticked last for the bottom go deepest."""
    state, deck, left = use.state, use.state.encounter_deck, use.state.encounter_deck[::-1][:amount]

    def prompt(question: str) -> Text:
        return text(f"champions.ask.{question}", card=use.printed.title)

    async def some(question: str) -> list[int]:
        aim = (Does.SITUATIONAL, 0)
        picked = await questions.pick_cards(
            state, use.seat, "choose", prompt(question), left, "MC-140", least=0, aim=aim
        )
        left[:] = [id for id in left if id not in picked]
        return picked

    _look_at(use, left)
    discarded, from_the_top = await some("sort-discard"), []
    for id in discarded:
        piles.move(state, id, state.resolving)
    for id in await some("sort-bottom") if left else ():
        deck.insert(0, piles.take_out(state, id))
    while left:
        left.remove(id := await questions.pick(state, use.seat, prompt("sort-top"), left, "MC-140", Does.SITUATIONAL))
        from_the_top.append(id)
    deck += [piles.take_out(state, id) for id in (*from_the_top[::-1], *discarded[::-1])]
    piles.discard_encounters(state, len(discarded))
    return amount


class _Parting(Deed):
    def prospect(self, use: Use) -> Refusal:
        """It is no reason to play the card."""
        return NOTHING


def _once(*effects: Effect) -> Part:
    return hero_action(*effects, _Parting(Does.BENEFIT, remove_from_game(THIS).run, THIS, 0, in_play=False))


def _cash_in(status: Status, gain: Effect) -> Effect:
    return called(f"cash-{status}", then(cure(a(CHARACTER), status), gain))


def _clinch(status: Callable[[Whom], Deed]) -> Part:
    drawback = replace(status(YOUR_HERO), does=Does.SETBACK, amount=2)
    return hero_action(choosing(an(ENEMY), deal(1, CHOSEN), status(CHOSEN)), drawback, draw(1))


card(
    "16150",
    "Brainstorm",
    hero_action(GUESS_YOUR_NEXT_CARD, when(_GUESSED, thwart(3, MAIN_SCHEME)), _keep_or_bury, draw(1), label=THWART),
)
card("16151", "By Any Means", hero_action(attack(3, VILLAIN, first=place_threat(2)), draw(1)))
card("16152", "Contingency Plan", hero_action(attack(resource_types(THOSE), first=mill(4)), draw(1)))
card("16153", "In Defiance", hero_interrupt(WOULD_TAKE(PLAYER), prevent(2), draw(1), when=BY_AN_ATTACK))
card(
    "16154",
    "Calculate the Odds",
    hero_action(draw(1), for_player(a(PLAYER), choose(called("swap-a-card", draw(1), discard_cards(1)), DO_NOTHING))),
)
card(
    "16155",
    "Creative Solution",
    hero_action(
        draw(1),
        choose(_cash_in(TOUGH, deal(3)), _cash_in(STUNNED, remove_threat(3)), _cash_in(CONFUSED, heal(3, a(PLAYER)))),
    ),
)
card("16156", "Grapple", _clinch(stun))
card("16157", "Wing It", _clinch(confuse))
card("16158", "Close Call", hero_interrupt(BOOST_TURNED, CANCEL_BOOST_ABILITY, CANCEL_BOOST_ICONS, draw(1)))
card("16159", "Defy Danger", hero_action(attack(5), discard_for_icons(1), suffer(THAT_MUCH)))
card("16160", "In Harm's Way", hero_action(thwart(5, first=suffer(2))))
card("16161", "Take the Fight to Them", hero_action(_sort_encounters, draw(1)))
card("16162", "Armor Plating", hero_interrupt(WOULD_TAKE(PLAYER), prevent(either(_FLYING, 2, 1)), cost=EXHAUST))
card("16163", "Heavy Cannon", hero_action(at_once(deal(either(_FLYING, 2, 1), VILLAIN), deal(1, MINION)), cost=EXHAUST))
card(
    "16164",
    "Hyper Thrusters",
    hero_action(
        at_once(remove_threat(either(_FLYING, 2, 1), MAIN_SCHEME), remove_threat(1, SIDE_SCHEME)), cost=EXHAUST
    ),
)
card(
    "16165",
    "Reactor Core",
    hero_action(discount(1, EVENT, until=Until.TURN), cost=EXHAUST + milling(either(_FLYING, 1, 2))),
)
card("16166", "Ardent Resolve", hero_action(ready(a(FRIEND)), draw(1)))
card("16167", "Onrush", hero_interrupt(REVEALING, cancel_card(), when=FROM_THE_DECK))
card("16168", "Safeguard", hero_action(toughen(up_to(2, FRIEND)), draw(1)))
card("16169", "Sure Gamble", hero_action(discount(3, for_anyone=True)))
card("16170", "Cargo Hold", hero_action(heal(1, a(FRIEND)), when(_FLYING, heal(1, YOU)), cost=EXHAUST))
card("16171", "Mounted Laser", hero_action(deal(either(_FLYING, 3, 2)), cost=EXHAUST))
card(
    "16172",
    "Navigation Column",
    hero_action(draw(1), cost=EXHAUST + milling(1), when=_FLYING),
    hero_action(draw(1), cost=EXHAUST + give_up(1), when=~_FLYING),
)
card("16173", "Targeting Screen", hero_action(remove_threat(either(_FLYING, 3, 2)), cost=EXHAUST))
card("16174", "Grand Strategy", _once(draw(current(Stat.HAND_SIZE).of(YOU) - count(HAND & ~THIS))))
card("16175", "Power Unleashed", _once(deal(5, VILLAIN), remove_threat(5, MAIN_SCHEME)))
card("16176", "Tried and True", _once(for_player(a(PLAYER), to_hand(up_to(3, DISCARDS, least=0)))))
card("16177", "Triple Threat", _once(ready(up_to(3, CHARACTER))))
