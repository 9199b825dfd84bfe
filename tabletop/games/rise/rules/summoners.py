"""The Summoners' life and points, the Stock and the Ether, and drawing (RI-2, RI-5 to RI-12)."""

from functools import lru_cache

from tabletop.engine.decision import Refusal
from tabletop.engine.events import eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules.questions import choice, pick, refusal
from tabletop.games.rise.state import Rise, Summoner
from tabletop.games.rise.terms import MOST_COINS, MOST_ETHER, zone_of

Payment = tuple[int, int]
"""The points from each Summoner."""


def payments(state: Rise, seat: int, card: Printed) -> list[Payment]:
    """RI-8: one Summoner pays it all, but Together takes at least 1 from each."""
    first, second = state.players[seat].summoners
    cost, most, other = card.points, first.points, second.points
    shares = range(cost - 1, 0, -1) if "together" in card.marks else (cost, 0)
    return [(share, cost - share) for share in shares if share <= most and cost - share <= other]


def cannot_pay(state: Rise, seat: int, card: Printed) -> Refusal | None:
    side = state.players[seat]
    if "together" not in card.marks:
        most = max(side.summoners[0].points, side.summoners[1].points)
        return None if card.points <= most else refusal("points", "RI-8", card=card.title, n=card.points, most=most)
    if len(side.living) < 2:
        return refusal("together-dead", "RI-12", card=card.title)
    return None if payments(state, seat, card) else refusal("together", "together", card=card.title, n=card.points)


def wound(state: Rise, summoner: Summoner, amount: int, cause: Text) -> None:
    """The caller checks for a winner once all that happens together has happened."""
    if not summoner.life:
        return
    summoner.life = max(0, summoner.life - amount)
    name = state.name(summoner.id)
    state.report(text("rise.log.wound", cause=cause, n=amount, summoner=name, life=summoner.life), summoner.id)
    if not summoner.life:  # RI-12
        state.players[state.cards[summoner.id].owner].graveyard += summoner.levels
        summoner.levels, summoner.spent = [], 0
        state.report(text("rise.log.dies", summoner=name), summoner.id)


def heal(state: Rise, summoner: Summoner, amount: int) -> None:
    if summoner.life:
        healed = min(amount, (state.printed(summoner.id).life or 0) - summoner.life)
        summoner.life += healed
        state.report(text("rise.log.heal", summoner=state.name(summoner.id), n=healed, life=summoner.life), summoner.id)


def check_winner(state: Rise) -> None:
    """RI-2."""
    first, second = state.players
    if (first.summoners[0].life or first.summoners[1].life) and (second.summoners[0].life or second.summoners[1].life):
        return
    winners = tuple(seat for seat, side in enumerate(state.players) if side.living)
    reason = text("rise.end.dead", player=player(1 - winners[0])) if winners else text("rise.end.all-dead")
    state.report(reason)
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
    state.report(
        _gained("coins" if amount >= 0 else "coins-lost", seat, abs(side.coins - before)), zone_of("stock", seat)
    )


@lru_cache(maxsize=512)
def _gained(what: str, seat: int, amount: int) -> Text:
    return text(f"rise.log.{what}", player=player(seat), n=amount)


def gain_ether(state: Rise, seat: int, amount: int) -> None:
    side = state.players[seat]
    before, side.ether = side.ether, min(MOST_ETHER, side.ether + amount)
    state.report(_gained("ether", seat, side.ether - before), zone_of("ether", seat))


def deal(state: Rise, seat: int, count: int) -> int:
    """Draw as many of `count` as there are, and say how many that was."""
    side, who = state.players[seat], player(seat)
    drawn = [state.draw_card(side.library, side.hand, eyes_of(seat)) for _ in range(min(count, len(side.library)))]
    if drawn:
        secret = text("rise.log.drew", player=who, cards=[state.name(id) for id in drawn])
        state.confide(seat, secret, _gained("draw", seat, len(drawn)), *drawn)
        state.recount()
    return len(drawn)


async def draw(state: Rise, seat: int, count: int) -> None:
    side = state.players[seat]
    for _ in range(count - deal(state, seat, count)):  # RI-6
        side.missed += 1
        await suffer(state, seat, 2 * side.missed, text("rise.word.empty-library"), "RI-6")
