"""How cards enter the Battlefield, are changed there, and leave it (RI-29)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from tabletop.engine.events import EVERYONE, Figure, FigureChange, Movement, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.questions import choice, pick
from tabletop.games.rise.rules.stock import gain_ether
from tabletop.games.rise.rules.traits import Source, Traits, candidates
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.state import Change, Constant, Layer, OwnedCard, Rise
from tabletop.games.rise.terms import FULL_BATTLEFIELD, MOST_CREATED, ZoneName, zone_of

_NOT_IN_PLAY = -1
"""In place of the id of a card that is about to enter."""


class Arrival(NamedTuple):
    """What is settled about a card before it enters."""

    bearer: int | None = None
    copying: str | None = None
    cloned: bool = False


async def ask_arrival(state: Rise, seat: int, face: str, bearer: int | None = None) -> Arrival | None:
    """None for Equipment that has nothing to be tied to."""
    card, cards, source = state.catalogue[face], board(state), Source(seat, _NOT_IN_PLAY)
    if card.tied_to is not None and bearer is None:
        if not (bearers := candidates(state, cards, source, card.tied_to)):
            return None
        bearer = await pick(choice(state, seat, "equip", bearers, "equipment", card=card.title))
    if card.morphs is not None and (models := candidates(state, cards, source, card.morphs)):
        return Arrival(bearer, cards[await pick(choice(state, seat, "copy", models, "morpher", card=card.title))].face)
    return Arrival(bearer)


def enter(state: Rise, seat: int, id: int, arrival: Arrival, message: str, origin: ZoneName | None = None) -> None:
    """The caller has just taken the card from where it was, which is `origin` if that is a zone."""
    bearer, copying, cloned = arrival
    state.players[seat].field.append(Constant(id, arrived=state.turn, bearer=bearer, copying=copying, cloned=cloned))
    state.show(id)
    lose_as_target(state, id)
    name = state.name(id)
    state.tell(
        text(f"rise.log.{message}", player=player(seat), card=name),
        id,
        changes=telling.moved(state, Way.ENTERS, id, origin),
    )
    if bearer is not None:
        state.tell(text("rise.log.equipped", card=name, bearer=state.name(bearer)), bearer)
    if copying is not None:
        model = state.catalogue[copying].title
        state.tell(
            text("rise.log.morphs", card=name, model=model), id, changes=telling.status(state, id, "copy", of=model)
        )
    if "chained" in (card := board(state)[id]).marks:
        state.alter(id, chained=True)
    trigger_effects(state, "enters", card)


async def call(state: Rise, seat: int, id: int, zone: ZoneName) -> None:
    arrival = await ask_arrival(state, seat, state.cards[id].face) if state.printed(id).can_be_called else None
    if arrival is None:
        state.tell(text("rise.log.not-called", card=state.name(id)))
    else:
        getattr(state.players[seat], zone).remove(id)
        enter(state, seat, id, arrival, "called", zone)


def check_room(state: Rise, seat: int) -> bool:
    """Whether the player can bring in a card from outside the game. If not, everyone is told."""
    room = len(state.players[seat].field) < FULL_BATTLEFIELD and state.used.get(f"created{seat}", 0) < MOST_CREATED
    if not room:
        state.tell(text("rise.log.no-room", player=player(seat)))
    return room


def bring_in(state: Rise, seat: int, face: str, arrival: Arrival, message: str) -> None:
    state.note_use(f"created{seat}")
    state.cards.append(OwnedCard(face=face, seen=EVERYONE, owner=seat, outside=True))
    enter(state, seat, len(state.cards) - 1, arrival, message)


def lose_as_target(state: Rise, id: int) -> None:
    """A card that has changed zones is no longer the one that was aimed at."""
    for item in state.stack:
        if item.target == id:
            item.target = None


def withdraw(state: Rise, id: int) -> None:
    """Take a card out of the Combat. An attacker that it blocked stays blocked (RI-28)."""
    combat = state.combat
    if id in combat.blockers:
        combat.blockers.remove(id)
    combat.attacks = [attack for attack in combat.attacks if attack.attacker != id]
    for attack in combat.attacks:
        if attack.blocker == id:
            attack.blocker = None


def take_off(state: Rise, card: Traits) -> None:
    side = state.players[card.seat]
    side.field = [constant for constant in side.field if constant.id != card.id]
    withdraw(state, card.id)


def equipment_of(state: Rise, id: int) -> list[Traits]:
    return [card for card in board(state).values() if card.constant.bearer == id]


def leave(state: Rise, id: int, to: Literal["graveyard", "hand", "exclusion"]) -> None:
    """The card goes with its pile and its Equipment, each to its owner's zone. Only a Destroyed card is buried."""
    if (card := board(state).get(id)) is None:
        return
    equipment = equipment_of(state, id)
    take_off(state, card)
    for leaving in (*(layer.id for layer in reversed(card.constant.pile)), id):
        lose_as_target(state, leaving)
        owner, name = state.cards[leaving].owner, state.name(leaving)
        infinite = to == "graveyard" and state.printed(leaving).infinite
        vanishes = infinite or state.cards[leaving].outside
        (state.gone if vanishes else getattr(state.players[owner], to)).append(leaving)
        message = "vanishes" if vanishes and to != "graveyard" else f"to-{to}"
        gone = telling.moved(state, Way.LEAVES, leaving, None, None if vanishes else to)
        state.tell(text(f"rise.log.{message}", card=name, player=player(owner)), zone_of(to, owner), changes=gone)
        if infinite:  # RI-11
            gain_ether(state, owner, 1)
    for piece in equipment:
        leave(state, piece.id, to)


def deal_damage(state: Rise, card: Traits, amount: int, cause: Text) -> None:
    id, seat = card.id, card.seat
    state.alter(id, damage=state.constant(id).damage + amount)
    said = text("rise.log.deals", cause=cause, n=amount, card=telling.owned(state, id, seat))
    state.tell(said, id, changes=(telling.figure(state, Figure.DAMAGE, id, seat, amount),))


def add_charge(state: Rise, card: Traits, amount: int, cause: str, *, passing: bool = False) -> None:
    name = state.name(card.id)
    if amount < 0 and "constancy" in card.marks:
        state.tell(text("rise.log.constancy", card=name), card.id)
    elif amount and "fighter" in card.sorts:
        change_figures(state, card.id, Change(attack=amount, defence=amount, cause=cause, passing=passing))
        change = telling.figure(state, Figure.STRENGTH, card.id, card.seat, amount)
        said = text("rise.log.charged", card=change.name, by=f"{amount:+}", cause=cause_name(state, cause))
        state.tell(said, card.id, changes=(change,))


def change_figures(state: Rise, id: int, change: Change) -> None:
    """Changes of one kind from one cause are kept as their sum."""
    changes = list(state.constant(id).changes)
    for place, old in enumerate(changes):
        if _kind_of(old) == _kind_of(change):
            changes[place] = replace(old, attack=old.attack + change.attack, defence=old.defence + change.defence)
            break
    else:
        changes.append(change)
    state.alter(id, changes=tuple(changes))


def _kind_of(change: Change) -> object:
    return change.cause, change.charge, change.passing, change.attack < 0


def cause_name(state: Rise, cause: str) -> Text:
    return text(f"rise.keyword.{cause[1:]}.title") if cause.startswith(":") else state.catalogue[cause].title


def reset(state: Rise, card: Traits) -> None:
    """Back to the printed card. It stays where it is, tilted or not, with its pile and its Equipment."""
    old, field = state.constant(card.id), state.players[card.seat].field
    pile = tuple(Layer(layer.id, state.cards[layer.id].face) for layer in old.pile)
    field[field.index(old)] = Constant(old.id, old.arrived, old.tilted, pile=pile, bearer=old.bearer, cloned=old.cloned)
    undone = wearing_off(state, card.seat, old, old.changes)
    state.tell(
        text("rise.log.reset", card=state.name(card.id)),
        card.id,
        changes=(*undone, *telling.status(state, card.id, "reset")),
    )


def wearing_off(state: Rise, seat: int, constant: Constant, ended: Iterable[Change]) -> list[FigureChange]:
    """The changes to a card as it loses its damage, and the Charges among `ended`."""
    lost = {Figure.DAMAGE: constant.damage, Figure.STRENGTH: sum(change.attack for change in ended if change.charge)}
    return [telling.figure(state, figure, constant.id, seat, -amount) for figure, amount in lost.items() if amount]


def infect(state: Rise, card: Traits, disease: str) -> None:
    """A creature has each disease once at most (RI-38)."""
    name = state.name(card.id)
    if "immunity" in card.marks:
        state.tell(text("rise.log.immune", card=name), card.id)
    elif "creature" in card.sorts and disease not in card.constant.diseases:
        state.alter(card.id, diseases=(*card.constant.diseases, disease))
        said = text("rise.log.infected", card=name, disease=state.catalogue[disease].title)
        state.tell(said, card.id, changes=telling.status(state, card.id, "diseased"))


def change_sides(state: Rise, card: Traits, seat: int, message: str) -> None:
    """The card goes to `seat`. Its Equipment stays tied to it, and stays its own controller's."""
    take_off(state, card)
    state.players[seat].field.append(card.constant)
    possessed = telling.status(state, card.id, "possessed", gained=message == "possessed")
    said = text(f"rise.log.{message}", card=state.name(card.id), player=player(seat))
    state.tell(said, card.id, changes=(*telling.moved(state, Way.MOVES, card.id), *possessed))


def pile_up(state: Rise, under: Traits, top: Traits) -> None:
    """The pile takes over the Charges, the damage and the Equipment of what goes under it (RI-36)."""
    for piece in equipment_of(state, under.id):
        state.alter(piece.id, bearer=top.id)
    take_off(state, under)
    state.alter(top.id, pile=(*top.constant.pile, Layer(under.id, under.face), *under.constant.pile))
    state.alter(top.id, damage=top.constant.damage + under.constant.damage)
    for change in under.constant.changes:
        change_figures(state, top.id, change)
    names = {"top": state.name(top.id), "under": state.name(under.id)}
    piled = Movement(Way.MOVES, under.id, names["under"], top.seat, None, top.id)
    changes = (piled, *telling.status(state, under.id, "piled", top=names["top"]))
    with state.because(telling.keyword_of(state, top.seat, top.id, "assimilation")):
        state.tell(text("rise.log.pile", player=player(top.seat), **names), top.id, changes=changes)
