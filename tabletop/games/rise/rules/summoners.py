"""The Summoners' life and points, and drawing (RI-6 to RI-8, RI-12)."""

from tabletop.engine.events import Figure, FigureChange, eyes_of
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.leaving import check_losers
from tabletop.games.rise.rules.questions import choice, pick
from tabletop.games.rise.state import Player, Rise, Summoner

Payment = tuple[int, int]
"""The points from each Summoner."""


def payments(side: Player, card: Printed) -> list[Payment]:
    """One Summoner pays it all, but Together takes at least 1 from each (RI-8)."""
    (first, second), cost = side.summoners, card.points
    shares = range(cost - 1, 0, -1) if "together" in card.marks else (cost, 0)
    return [(share, cost - share) for share in shares if share <= first.points and cost - share <= second.points]


def wound(state: Rise, summoner: Summoner, amount: int, cause: Text) -> None:
    """The caller checks for losers once all that happens together has happened."""
    if not summoner.life:
        return
    id, lost = summoner.id, min(amount, summoner.life)
    summoner.life -= lost
    name, seat = telling.summoner_name(state, id), state.cards[id].owner
    said = text("rise.log.wounds", cause=cause, n=amount, summoner=name, life=summoner.life)
    state.tell(said, id, changes=(FigureChange(Figure.LIFE, id, name, -lost, seat),))
    if not summoner.life:  # RI-12
        state.players[seat].graveyard += summoner.levels
        summoner.levels, summoner.spent = [], 0
        state.tell(text("rise.log.dies", summoner=state.name(id)), id, changes=telling.status(state, id, "dead"))


def heal(state: Rise, summoner: Summoner, amount: int) -> None:
    if summoner.life:
        healed = min(amount, (state.printed(summoner.id).life or 0) - summoner.life)
        summoner.life += healed
        id = summoner.id
        change = FigureChange(Figure.LIFE, id, telling.summoner_name(state, id), healed, state.cards[id].owner)
        state.tell(text("rise.log.heal", summoner=state.name(id), n=healed, life=summoner.life), id, changes=(change,))


async def suffer(state: Rise, seat: int, amount: int, cause: Text, rule: str) -> None:
    """One of the player's Summoners, of their choice, loses life."""
    living = {summoner.id: summoner for summoner in state.players[seat].living}
    question = choice(state, seat, "suffer", list(living), rule, cause=cause, n=amount)
    question.amount = amount
    wound(state, living[await pick(question)], amount, cause)
    check_losers(state)


def deal(state: Rise, seat: int, count: int) -> int:
    """Draw as many of `count` as there are, and say how many that was."""
    side, who = state.players[seat], player(seat)
    drawn = [state.draw_card(side.library, side.hand, eyes_of(seat)) for _ in range(min(count, len(side.library)))]
    if drawn:
        secret = text("rise.log.drew", player=who, cards=[state.name(id) for id in drawn])
        state.confide(seat, secret, telling.gain("draw", seat, len(drawn)), *drawn, changes=telling.drawing(seat))
    return len(drawn)


async def draw(state: Rise, seat: int, count: int) -> None:
    side = state.players[seat]
    for _ in range(count - deal(state, seat, count)):  # RI-6
        if side.has_left:
            return
        side.missed += 1
        with state.because(telling.EMPTY_LIBRARY):
            await suffer(state, seat, 2 * side.missed, telling.EMPTY_LIBRARY.name, "RI-6")
