"""The Summoners' life and points, the Stock and the Ether, and drawing (RI-2, RI-5 to RI-12)."""

from functools import cache

from tabletop.engine.decision import Refusal
from tabletop.engine.events import Figure, FigureChange, eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.questions import choice, pick, refusal
from tabletop.games.rise.state import Player, Rise, Summoner
from tabletop.games.rise.terms import ETHER_PRICE, MOST_COINS, MOST_ETHER, zone_of

Payment = tuple[int, int]
"""The points from each Summoner."""


def payments(side: Player, card: Printed) -> list[Payment]:
    """One Summoner pays it all, but Together takes at least 1 from each (RI-8)."""
    (first, second), cost = side.summoners, card.points
    shares = range(cost - 1, 0, -1) if "together" in card.marks else (cost, 0)
    return [(share, cost - share) for share in shares if share <= first.points and cost - share <= second.points]


@cache
def cannot_spend_ether(held: int) -> Refusal | None:
    return refusal("ether", "RI-11", held=held) if held < ETHER_PRICE else None


def wound(state: Rise, summoner: Summoner, amount: int, cause: Text) -> None:
    """The caller checks for a winner once all that happens together has happened."""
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


def check_winner(state: Rise) -> None:
    """A player whose two Summoners are dead loses (RI-2)."""
    (first, second), (third, fourth) = state.players[0].summoners, state.players[1].summoners
    if (first.life or second.life) and (third.life or fourth.life):
        return
    winners = tuple(seat for seat, side in enumerate(state.players) if side.living)
    reason = text("rise.end.dead", player=player(1 - winners[0])) if winners else text("rise.end.all-dead")
    with state.because(None):
        state.tell(reason)
    state.finish(Outcome(winners=winners, reason=reason, draw=not winners))


async def suffer(state: Rise, seat: int, amount: int, cause: Text, rule: str) -> None:
    """One of the player's Summoners, of their choice, loses life."""
    living = {summoner.id: summoner for summoner in state.players[seat].living}
    question = choice(state, seat, "suffer", list(living), rule, cause=cause, n=amount)
    question.amount = amount
    wound(state, living[await pick(question)], amount, cause)
    check_winner(state)


def gain_coins(state: Rise, seat: int, amount: int) -> None:
    """`amount` is below 0 for a loss."""
    side = state.players[seat]
    before, side.coins = side.coins, max(0, min(MOST_COINS, side.coins + amount))
    said = _gain("coins" if amount >= 0 else "coins-lost", seat, abs(side.coins - before))
    state.tell(said, zone_of("stock", seat), changes=telling.tally("stock", seat, side.coins - before))


def gain_ether(state: Rise, seat: int, amount: int) -> None:
    side = state.players[seat]
    before, side.ether = side.ether, min(MOST_ETHER, side.ether + amount)
    gained = side.ether - before
    state.tell(_gain("ether", seat, gained), zone_of("ether", seat), changes=telling.tally("ether", seat, gained))


@cache
def _gain(what: str, seat: int, amount: int) -> Text:
    return text(f"rise.log.{what}", player=player(seat), n=amount)


def deal(state: Rise, seat: int, count: int) -> int:
    """Draw as many of `count` as there are, and say how many that was."""
    side, who = state.players[seat], player(seat)
    drawn = [state.draw_card(side.library, side.hand, eyes_of(seat)) for _ in range(min(count, len(side.library)))]
    if drawn:
        secret = text("rise.log.drew", player=who, cards=[state.name(id) for id in drawn])
        state.confide(seat, secret, _gain("draw", seat, len(drawn)), *drawn, changes=telling.drawing(seat))
    return len(drawn)


async def draw(state: Rise, seat: int, count: int) -> None:
    side = state.players[seat]
    for _ in range(count - deal(state, seat, count)):  # RI-6
        side.missed += 1
        with state.because(telling.EMPTY_LIBRARY):
            await suffer(state, seat, 2 * side.missed, telling.EMPTY_LIBRARY.name, "RI-6")
