"""Damage, and how a pile's owner splits it (AW-21)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tabletop.engine.decision import Option, Role, series
from tabletop.engine.text import text
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules.figures import card_figures
from tabletop.games.awardnt.rules.questions import Question, always, button, card_option
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import LANE_SUBJECTS, PLAYERS, seat_at

_THE_REST = button("split", Role.DONE)
_ALL_PLACED = Option("split", text("awardnt.choice.done"), role=Role.DONE)


@dataclass(slots=True)
class Share:
    """A card of a pile that is taking damage."""

    id: int
    room: int
    """The damage that would kill it."""
    worth: float


def worth(card: Facts, power: int, toughness: int, *, on_top: bool) -> float:
    """Roughly, in cards of a library."""
    return 0.4 + power + 0.35 * toughness + (0.9 * card.lasting_abilities if on_top else 0)


def shares(state: Match, spot: int) -> list[Share]:
    pile, cards = state.piles[spot], []
    for id, (power, toughness) in zip(pile.cards, card_figures(state, spot), strict=True):
        if (room := toughness - pile.damage.get(id, 0)) > 0:
            cards.append(Share(id, room, worth(state.facts[id], power, toughness, on_top=id == pile.cards[-1])))
    return cards


def kindest_split(cards: Sequence[Share], amount: int, placed: Mapping[int, int]) -> dict[int, int]:
    """The split that goes on from `placed` and kills the fewest cards, and the least of them."""
    split = dict(placed)
    amount -= sum(split.values())
    alive = [card for card in cards if split.get(card.id, 0) < card.room]
    for spare, order in ((1, alive), (0, sorted(alive, key=lambda card: card.worth))):
        for card in order:
            if more := min(amount, card.room - spare - split.get(card.id, 0)):
                split[card.id] = split.get(card.id, 0) + more
                amount -= more
    return split


def placed_by(picks: Sequence[Option]) -> dict[int, int]:
    placed: dict[int, int] = {}
    for pick in picks:
        if isinstance(pick.about, int):
            placed[pick.about] = placed.get(pick.about, 0) + 1
    return placed


def mark(state: Match, spot: int, split: Mapping[int, int]) -> None:
    damage = state.piles[spot].damage
    for id, amount in split.items():
        damage[id] = damage.get(id, 0) + amount


async def hurt(state: Match, blows: Mapping[int, int]) -> None:
    """Deal damage to several creatures at once, by spot. Nothing dies until toughness is next checked."""
    to_split = []
    for spot, dealt in blows.items():
        top, cards = state.top(spot), shares(state, spot)
        amount = max(0, dealt - top.armour)
        state.tell(text("awardnt.log.damage", card=top.name, n=amount), LANE_SUBJECTS[spot])
        if cards[1:] and 0 < amount < sum(card.room for card in cards):
            to_split.append((seat_at(spot) != state.active, spot, amount, cards))
        else:
            mark(state, spot, {card.id: min(amount, card.room) for card in cards if amount})
    for _, spot, amount, cards in sorted(to_split):
        split = kindest_split(cards, amount, placed_by(await _ask_split(state, spot, amount, cards)))
        mark(state, spot, split)
        parts = [text("awardnt.log.share", n=share, card=state.name(id)) for id, share in split.items()]
        state.tell(text("awardnt.log.splits", player=PLAYERS[seat_at(spot)], parts=parts), LANE_SUBJECTS[spot])


async def _ask_split(state: Match, spot: int, amount: int, cards: Sequence[Share]) -> list[Option]:
    """A point at a time. Whatever is left when the player is done goes where it costs least."""
    offered = [(card, card_option(state, "damage", card.id, Role.PICK)) for card in reversed(cards)]

    def ask(picks: list[Option]) -> Question:
        left, placed = amount - len(picks), placed_by(picks)
        options = [option for card, option in offered if left and placed.get(card.id, 0) < card.room]
        options.append(_THE_REST if left else _ALL_PLACED)
        prompt = text("awardnt.ask.split" if left else "awardnt.ask.split-done", n=left)
        why = always("other-pile" if left else "all-placed", "AW-21")
        return Question(seat_at(spot), "split", prompt, options, "AW-21", why, spot=spot, amount=amount)

    return await series(ask)
