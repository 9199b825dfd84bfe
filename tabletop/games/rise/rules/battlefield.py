"""How cards enter the Battlefield, are changed there, and leave it (RI-29)."""

from dataclasses import replace
from typing import Literal

from tabletop.engine.events import EVERYONE
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.rules.board import Source, Traits, board, candidates
from tabletop.games.rise.rules.questions import choice, pick
from tabletop.games.rise.rules.summoners import gain_ether
from tabletop.games.rise.rules.triggers import announce
from tabletop.games.rise.state import Constant, Layer, OwnedCard, Rise
from tabletop.games.rise.terms import FULL_BATTLEFIELD, MOST_CREATED, Change, zone_of

Destination = Literal["graveyard", "hand", "exclusion"]


async def prepare(state: Rise, seat: int, face: str, bearer: int | None = None) -> Constant | None:
    """Ask what must be known for a card to enter. None for Equipment that has nothing to be tied to."""
    card, constant = state.lookup(face), Constant(id=-1, arrived=state.turn, bearer=bearer)
    source = Source(seat, -1)
    if card.aim is not None and bearer is None:
        if not (bearers := candidates(state, board(state), source, card.aim)):
            return None
        constant.bearer = await pick(choice(state, seat, "equip", bearers, "equipment", card=card.title))
    if card.morphs is not None and (models := candidates(state, board(state), source, card.morphs)):
        model = await pick(choice(state, seat, "copy", models, "morpher", card=card.title))
        constant.copying = board(state)[model].face
    return constant


def enter(state: Rise, seat: int, id: int, constant: Constant, how: str) -> None:
    """The card has just been taken from where it was. `how` is the message."""
    constant.id = id
    state.players[seat].field.append(constant)
    state.show(id)
    forget(state, id)
    name = state.name(id)
    state.tell(text(f"rise.log.{how}", player=player(seat), card=name), id)
    if constant.bearer is not None:
        state.tell(text("rise.log.equipped", card=name, bearer=state.name(constant.bearer)), constant.bearer)
    if constant.copying is not None:
        state.tell(text("rise.log.morphs", card=name, model=state.lookup(constant.copying).title), id)
    card = board(state)[id]
    constant.chained = "chained" in card.marks
    announce(state, "enters", card)


async def call(state: Rise, seat: int, id: int, zone: list[int]) -> None:
    if state.printed(id).callable and (constant := await prepare(state, seat, state.cards[id].face)) is not None:
        zone.remove(id)
        enter(state, seat, id, constant, "called")
    else:
        state.tell(text("rise.log.not-called", card=state.name(id)))


def has_room(state: Rise, seat: int) -> bool:
    """For a card from outside the game."""
    room = len(state.players[seat].field) < FULL_BATTLEFIELD and state.used.get(f"created{seat}", 0) < MOST_CREATED
    if not room:
        state.tell(text("rise.log.no-room", player=player(seat)))
    return room


def bring_in(state: Rise, seat: int, face: str, constant: Constant, how: str) -> None:
    state.count(f"created{seat}")
    state.cards.append(OwnedCard(face=face, seen=EVERYONE, owner=seat, outside=True))
    enter(state, seat, len(state.cards) - 1, constant, how)


def forget(state: Rise, id: int) -> None:
    """A card that has changed zones is no longer the one that was aimed at."""
    for item in state.stack:
        if item.target == id:
            item.target = None


def withdraw(state: Rise, id: int) -> None:
    """Take it out of the Combat. An attacker that it blocked stays blocked (RI-28)."""
    combat = state.combat
    if id in combat.blockers:
        combat.blockers.remove(id)
    for attack in combat.attacks.copy():
        if attack.attacker == id:
            combat.attacks.remove(attack)
        elif attack.blocker == id:
            attack.blocker = None


def lift(state: Rise, card: Traits) -> None:
    field = state.players[card.seat].field
    del field[next(place for place, constant in enumerate(field) if constant.id == card.id)]
    withdraw(state, card.id)
    state.changed()


def equipment_of(state: Rise, id: int) -> list[Traits]:
    return [card for card in board(state).values() if card.constant.bearer == id]


def leave(state: Rise, id: int, to: Destination) -> None:
    """With its pile and its Equipment, each to its owner's zone. Only a Destroyed card goes to a Graveyard."""
    if (card := board(state).get(id)) is None:
        return
    equipment = equipment_of(state, id)
    lift(state, card)
    for leaving in (*(layer.id for layer in reversed(card.constant.pile)), id):
        forget(state, leaving)
        owner, name = state.cards[leaving].owner, state.name(leaving)
        infinite = to == "graveyard" and state.printed(leaving).infinite
        vanishes = infinite or state.cards[leaving].outside
        (state.gone if vanishes else getattr(state.players[owner], to)).append(leaving)
        message = "vanishes" if vanishes and to != "graveyard" else f"to-{to}"
        state.tell(text(f"rise.log.{message}", card=name, player=player(owner)), zone_of(to, owner))
        if infinite:  # RI-11
            gain_ether(state, owner, 1)
    for piece in equipment:
        leave(state, piece.id, to)


def add_charge(state: Rise, card: Traits, amount: int, cause: str, *, passing: bool = False) -> None:
    name = state.name(card.id)
    if amount < 0 and "constancy" in card.marks:
        state.tell(text("rise.log.constancy", card=name), card.id)
    elif amount and "fighter" in card.sorts:
        change_figures(card, Change(attack=amount, defence=amount, cause=cause, passing=passing))
        state.tell(text("rise.log.charge", card=name, by=f"{amount:+}", cause=cause_name(state, cause)), card.id)


def change_figures(card: Traits, change: Change) -> None:
    """Changes of one kind from one cause are kept as their sum."""
    changes = card.constant.changes
    for place, old in enumerate(changes):
        alike = (old.cause, old.charge, old.passing) == (change.cause, change.charge, change.passing)
        if alike and (old.attack < 0) == (change.attack < 0):
            changes[place] = replace(old, attack=old.attack + change.attack, defence=old.defence + change.defence)
            return
    changes.append(change)


def cause_name(state: Rise, cause: str) -> Text:
    return text(f"rise.keyword.{cause[1:]}.title") if cause.startswith(":") else state.lookup(cause).title


def reset(state: Rise, card: Traits) -> None:
    """Back to the printed card. It stays where it is, tilted or not, with its pile and its Equipment."""
    old, field = card.constant, state.players[card.seat].field
    new = Constant(id=old.id, arrived=old.arrived, tilted=old.tilted, bearer=old.bearer, cloned=old.cloned)
    new.pile = [Layer(id=layer.id, face=state.cards[layer.id].face) for layer in old.pile]
    field[next(place for place, constant in enumerate(field) if constant is old)] = new
    state.tell(text("rise.log.reset", card=state.name(card.id)), card.id)


def infect(state: Rise, card: Traits, disease: str) -> None:
    """RI-38. A creature has each disease once at most."""
    name = state.name(card.id)
    if "immunity" in card.marks:
        state.tell(text("rise.log.immune", card=name), card.id)
    elif "creature" in card.sorts and disease not in card.constant.diseases:
        card.constant.diseases.append(disease)
        state.tell(text("rise.log.infected", card=name, disease=state.lookup(disease).title), card.id)


def change_sides(state: Rise, card: Traits, message: str) -> None:
    """Its Equipment stays tied to it, and stays its own controller's."""
    lift(state, card)
    state.players[1 - card.seat].field.append(card.constant)
    state.tell(text(f"rise.log.{message}", card=state.name(card.id), player=player(1 - card.seat)), card.id)


def pile_up(state: Rise, under: Traits, top: Traits) -> None:
    """RI-36. The pile takes over the Charges, the damage and the Equipment of what goes under it."""
    for piece in equipment_of(state, under.id):
        piece.constant.bearer = top.id
    lift(state, under)
    top.constant.pile += [Layer(id=under.id, face=under.face), *under.constant.pile]
    top.constant.damage += under.constant.damage
    for change in under.constant.changes:
        change_figures(top, change)
    names = {"top": state.name(top.id), "under": state.name(under.id)}
    state.tell(text("rise.log.pile", player=player(top.seat), **names), top.id)
