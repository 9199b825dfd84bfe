"""The set-up, the mulligans, and how a turn begins and ends (RI-3, RI-4, RI-13 to RI-15)."""

from typing import NamedTuple

from tabletop.engine.chance import Chance
from tabletop.engine.decision import NEEDS_HAND, Decision, Role
from tabletop.engine.decks import Kit, needed_by
from tabletop.engine.events import EVERYONE
from tabletop.engine.text import player, text
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.battlefield import change_sides, wearing_off
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.destruction import settle
from tabletop.games.rise.rules.questions import GO_ON, button, passing
from tabletop.games.rise.rules.stock import gain_coins
from tabletop.games.rise.rules.summoners import deal, draw, suffer
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.state import OwnedCard, Player, Rise, Summoner
from tabletop.games.rise.terms import Stage, round_from


class _Opening(NamedTuple):
    cards: int
    coins: int
    mulligans: int


_FIRST_PLAYER, _LATER_PLAYER = _Opening(cards=6, coins=2, mulligans=1), _Opening(cards=4, coins=1, mulligans=2)
_PLACES = ("first", "second", "third", "fourth")


def set_up(chance: Chance, kit: Kit) -> Rise:
    used = needed_by([key for deck in kit.decks for key in deck.cards], kit.own)
    own = {key: card for key, card in kit.own.items() if key in used}
    cards, players = list[OwnedCard](), list[Player]()
    for seat, deck in enumerate(kit.decks):
        lives = {key: (own.get(key) or CARDS[key]).life for key in deck.cards if deck.cards[key]}
        summoners = []
        for key, life in lives.items():
            if life is not None:
                summoners.append(Summoner(id=len(cards), life=life, spent=1))  # RI-3
                cards.append(OwnedCard(face=key, seen=EVERYONE, owner=seat))
        faces = [key for key in deck.faces() if lives[key] is None]
        chance.shuffle(faces)
        library = list(range(len(cards), len(cards) + len(faces)))
        chance.shuffle(library)
        cards += (OwnedCard(face=face, owner=seat) for face in faces)
        players.append(Player(summoners=(summoners[0], summoners[1]), library=library))

    first = kit.starter(chance, len(players))
    state = Rise(chance=chance, cards=cards, own=own, players=tuple(players), active=first, priority=first)
    state.tell(text("rise.log.first", player=player(first)))
    for seat in round_from(first, len(players)):
        opening = _FIRST_PLAYER if seat == first else _LATER_PLAYER  # RI-41
        players[seat].coins, players[seat].mulligans = opening.coins, opening.mulligans
        deal(state, seat, opening.cards)
    return state


async def mulligan(state: Rise) -> None:
    """The first player settles their hand, and then each of the others (RI-4)."""
    seat = state.priority
    side, order = state.players[seat], round_from(state.active, len(state.players))
    if side.mulligans:
        options = [passing("keep"), button("mulligan", n=side.mulligans)]
        prompt = text(f"rise.ask.mulligan-{_PLACES[order.index(seat)]}")
        chosen = await Decision(seat, "mulligan", prompt, options, "RI-4", secret=True, pacing=NEEDS_HAND)
        if chosen.role is not Role.PASS:
            count, side.mulligans = len(side.hand), side.mulligans - 1
            side.library += side.hand
            side.hand = []
            state.shuffle(side.library)
            state.announce(telling.routine(seat, "phase.0"), text("rise.log.mulligan", player=player(seat)))
            deal(state, seat, count)
            return
    elif side.hand:
        await Decision(seat, "mulligan", text("rise.ask.last-hand"), [GO_ON], "RI-4", pacing=NEEDS_HAND)
    side.mulligans = 0
    if seat != order[-1]:
        state.priority = order[order.index(seat) + 1]
    else:  # RI-3: the first turn starts at phase 3.
        _next_turn(state, state.active)
        state.open(Stage.FIRST)


def _next_turn(state: Rise, seat: int) -> None:
    state.turn += 1
    state.active, state.used = seat, {}
    state.head(text("rise.log.turn", turn=state.turn, player=player(seat)), seat)


async def restore(state: Rise) -> None:
    """The Restoration (RI-14), and what happens as the first summoning phase starts."""
    seat, options = state.active, [button("cards"), button("coins")]
    chosen = await Decision(seat, "restore", text("rise.ask.restore"), options, "RI-14", pacing=NEEDS_HAND)
    cards, coins = (2, 1) if chosen.id == "cards" else (1, 2)
    with state.because(telling.routine(seat, "phase.2")):
        await draw(state, seat, cards)
        if not state.players[seat].has_left:
            gain_coins(state, seat, coins)
    state.open(Stage.FIRST)
    if poisoned := sum(card.seat == seat and "poison" in card.marks for card in board(state).values()):  # RI-37
        with state.because(telling.POISON):
            await suffer(state, seat, poisoned, telling.POISON.name, "poison")
    trigger_effects(state, "turn-starts", seat)
    await settle(state)


def declare_attack_phase(state: Rise) -> None:
    state.announce(telling.routine(state.active, "phase.4"), text("rise.log.attack-phase", player=player(state.active)))
    state.open(Stage.DECLARED)


def begin_end_phase(state: Rise) -> None:
    state.open(Stage.END)
    trigger_effects(state, "turn-ends", state.active)


async def change_turn(state: Rise) -> None:
    """What lasted the turn ends all at once (RI-26), and the next player Awakens (RI-13)."""
    for seat, side in enumerate(state.players):
        for constant in side.field:
            ending = constant.changes and [change for change in constant.changes if change.passing]
            if constant.damage or constant.lent or constant.diverted or ending:
                lasting = tuple(change for change in constant.changes if not change.passing)
                state.alter(constant.id, damage=0, lent=(), diverted=False, changes=lasting)
                with state.because(telling.routine(state.active, "phase.7")):
                    state.record(*wearing_off(state, seat, constant, ending))
    _next_turn(state, seat := state.after(state.active))
    with state.because(telling.routine(seat, "phase.1")):
        await _awaken(state, seat)


async def _awaken(state: Rise, seat: int) -> None:
    for card in board(state).values():
        if card.seat != seat and state.cards[card.id].owner == seat:
            change_sides(state, card, seat, "released")  # RI-39
    for card in board(state).values():
        if card.seat == seat and card.constant.tilted and _untilts_at_awakening(card):
            state.alter(card.id, tilted=False)
    for summoner in state.players[seat].summoners:
        summoner.spent = 0
    state.open(Stage.RESTORATION)
    await settle(state)


def _untilts_at_awakening(card: Traits) -> bool:
    only_a_door = "door" in card.sorts and "creature" not in card.sorts
    return not only_a_door and "untilt" not in card.bans
