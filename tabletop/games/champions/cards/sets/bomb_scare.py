"""The Bomb Scare modular set."""

from collections import Counter

from tabletop.games.champions.cards.vocabulary import *

revealed("01109")(more_threat_per_player)


@revealed("01110")
async def hydra_bomber(use: Use[Reveal]) -> None:
    await choose_one(use, taking_damage(use, use.you, 2), placing_threat(use, use.state.main_scheme, 1))


@revealed("01111")
async def explosion(use: Use[Reveal]) -> None:
    """The damage is shared out a point at a time, and no more to a character than it has hit points."""
    state = use.state
    if not (bombs := state.copies("01109")):
        use.event.surge = True
        return
    room = {piece.id: hit_points_left(state, piece) for piece in state.all((Kind.HERO, Kind.ALLY))}
    shares = Counter(room if bombs[0].threat >= sum(room.values()) else ())
    while (left := bombs[0].threat - shares.total()) and (ids := [id for id in room if shares[id] < room[id]]):
        prompt = text("champions.ask.assign", card=use.printed.title, n=left)
        shares[await pick(state, use.seat, prompt, ids, "MC-42", Does.TAKE_DAMAGE, 1, follows=bool(shares))] += 1
    await deal_damage(state, [(state.pieces[id], share) for id, share in shares.items()], use.source)


@revealed("01112")
async def false_alarm(use: Use[Reveal]) -> None:
    use.event.surge |= not give_status(use.state, use.you, Status.CONFUSED)
