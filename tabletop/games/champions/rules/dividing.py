"""Dividing an attack or a thwart among its targets (MC-117)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from tabletop.engine.decision import Decision, Refusal, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.parts.events import Act
from tabletop.games.champions.printed import ENEMIES, SCHEMES
from tabletop.games.champions.rules.questions import id_and_label, refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

Objection = Callable[[Battle, Act], Refusal | None]


@dataclass(slots=True)
class Share(Move):
    """One more point for a target, or all that are left. Its amount is what that target then has in all."""

    had: int = 0
    """What the target has been given already."""
    to_go: int = 0


async def divide(state: Battle, act: Act, amount: int, objection: Objection) -> Counter[int]:
    """The act's own target has the first point, and the player gives out the rest. Returns the shares, by card.

    Nothing lands until all are given, so a guard, a patrol or a crisis binds throughout.
    """
    assert act.seat is not None
    kinds, does = (ENEMIES, Does.DAMAGE) if act.is_attack else (SCHEMES, Does.THWART)
    near = [piece for piece in state.near(act.seat) if piece.kind in kinds and state.has(piece)]
    refusals = {piece.id: objection(state, replace(act, target=piece)) for piece in near}
    ids, last = [id for id, refusal in refusals.items() if refusal is None], act.target.id
    if ids == [last] or last not in ids or amount < 2:
        return Counter({last: amount})
    shares, why_not = Counter([last]), about_cards(lambda id: refusals.get(id, refuse("not-a-target", "MC-117")))
    while to_go := amount - shares.total():
        options = [
            Share(*id_and_label("pick", state.face(id), id), id, does=does, amount=had + 1, had=had, to_go=to_go)
            for id, had in ((id, shares[id]) for id in ids)
        ]
        rest = Share("rest", text("champions.do.rest", n=to_go, card=state.name(last)), does=does, targets=[last])
        options.append(replace(rest, amount=shares[last] + to_go, had=shares[last], to_go=to_go))
        given = [text("champions.see.share", card=state.name(id), n=n) for id, n in shares.items()]
        prompt = text(f"champions.ask.divide-{act.power}", n=to_go, shares=given)
        chosen = await Decision(act.seat, "divide", prompt, options, "MC-117", why_not, follows=shares.total() > 1)
        last, points = (last, to_go) if chosen.about is None else (chosen.card, 1)
        shares[last] += points
    return shares
