"""Damage, and how a pile's owner splits it (AW-21)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tabletop.engine.decision import FOREGONE, Option, Role, series
from tabletop.engine.text import player, text
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules import telling
from tabletop.games.awardnt.rules.figures import card_figures
from tabletop.games.awardnt.rules.questions import PHRASES, Question, card_option
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import LANE_SUBJECTS, seat_at

BODY_VALUE, TOUGHNESS_VALUE, ABILITY_VALUE = 0.4, 0.35, 0.9
"""What a card in a lane, a point of its toughness and a lasting ability are worth, where a point of power is 1."""


@dataclass(slots=True)
class Victim:
    """A card of a pile that is taking damage."""

    id: int
    toughness_left: int
    value: float


def card_value(card: Facts, power: int, toughness: int, *, on_top: bool) -> float:
    """Roughly how many cards of a library a card in a lane is worth."""
    return BODY_VALUE + power + TOUGHNESS_VALUE * toughness + (ABILITY_VALUE * card.lasting_abilities if on_top else 0)


def victims(state: Match, spot: int) -> list[Victim]:
    pile, cards = state.piles[spot], []
    for id, (power, toughness) in zip(pile.cards, card_figures(state, spot), strict=True):
        if (left := toughness - pile.damage.get(id, 0)) > 0:
            cards.append(Victim(id, left, card_value(state.card(id), power, toughness, on_top=id == pile.cards[-1])))
    return cards


def excess(state: Match, spot: int, dealt: int) -> int:
    """The damage that gets past a creature's armour and does not fit on its cards."""
    return max(0, dealt - state.top(spot).armour - sum(card.toughness_left for card in victims(state, spot)))


def least_harmful_split(cards: Sequence[Victim], amount: int, placed: Mapping[int, int]) -> dict[int, int]:
    """Goes on from `placed`: first each card takes all that it can survive, and then the least valuable die."""
    split = dict(placed)
    amount -= sum(split.values())
    alive = [card for card in cards if split.get(card.id, 0) < card.toughness_left]
    for spared, order in ((1, alive), (0, sorted(alive, key=lambda card: card.value))):
        for card in order:
            if more := min(amount, card.toughness_left - spared - split.get(card.id, 0)):
                split[card.id] = split.get(card.id, 0) + more
                amount -= more
    return split


def placed_by(picks: Sequence[Option]) -> Counter[int]:
    return Counter(pick.about for pick in picks if isinstance(pick.about, int))


def mark(state: Match, spot: int, split: Mapping[int, int]) -> None:
    damage = state.piles[spot].damage
    for id, amount in split.items():
        damage[id] = damage.get(id, 0) + amount


async def deal(state: Match, dealt: Mapping[int, int]) -> None:
    """Deal damage to several creatures at once, by spot. Nothing dies until toughness is next checked."""
    to_split = {}
    for spot in dealt:
        amount, cards = max(0, dealt[spot] - state.top(spot).armour), victims(state, spot)
        shares = {}
        if cards[1:] and 0 < amount < sum(card.toughness_left for card in cards):
            to_split[spot] = amount, cards
        elif amount:
            mark(state, spot, shares := {card.id: min(amount, card.toughness_left) for card in cards})
        told = text("awardnt.log.takes", card=state.top(spot).name, player=player(seat_at(spot)), n=amount)
        state.tell(told, LANE_SUBJECTS[spot], changes=telling.damaged(state, spot, shares.items()))
    for spot in sorted(to_split, key=lambda spot: (seat_at(spot) != state.active, spot)):
        await _split(state, spot, *to_split[spot])


async def _split(state: Match, spot: int, amount: int, cards: Sequence[Victim]) -> None:
    """The owner places a point at a time. Whatever is left when they are done goes where it does least harm."""
    offered = [(card, card_option(state, "damage", card.id, Role.PICK)) for card in reversed(cards)]
    none_can_die = amount < min(card.toughness_left for card in cards)

    def ask(picks: list[Option]) -> Question:
        left, placed = amount - len(picks), placed_by(picks)
        options = [option for card, option in offered if left and placed[card.id] < card.toughness_left]
        done = Option("split", text("awardnt.do.split" if left else "awardnt.done.confirm"), role=Role.DONE)
        options.insert(0 if none_can_die else len(options), done)
        prompt = text("awardnt.ask.split" if left else "awardnt.ask.split-done", n=left)
        objection = PHRASES.refusing_all("other-pile" if left else "all-placed", "AW-21")
        question = Question(seat_at(spot), "split", prompt, options, "AW-21", objection, spot=spot, amount=amount)
        if none_can_die or not left:
            question.pacing = FOREGONE
        return question

    mark(state, spot, split := least_harmful_split(cards, amount, placed_by(await series(ask))))
    parts = [text("awardnt.log.share", n=share, card=state.card(id).name) for id, share in split.items()]
    told = text("awardnt.log.splits", player=player(seat_at(spot)), parts=parts)
    state.tell(told, LANE_SUBJECTS[spot], changes=telling.damaged(state, spot, split.items()))
