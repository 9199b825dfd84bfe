"""Where the cursor goes on the pitch: with an arrow key, and when a new question is asked."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import Subject
from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import BY_SUBJECT, SKILL, SUBJECTS
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, ON_PITCH, Hex, depth, distance, id_of, row
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules.moving import routes_of, tackled_at
from tabletop.games.supremacy.rules.questions import hex_of, soldier_of
from tabletop.games.supremacy.view.briefing import GIVE, Briefed, under_review
from tabletop.games.supremacy.view.orders import likeliest
from tabletop.games.supremacy.view.passing import Relay
from tabletop.games.supremacy.view.previews import coming_ruck
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.ui.screens.supremacy.buttons import orders_in


def next_hex(hex: Hex, key: str, lane: int, reachable: Sequence[Hex]) -> Hex | None:
    """Sideways it zigzags along the row `lane`. `reachable` are the notches in touch that may be aimed at."""
    if key in ("up", "down"):
        steps = [pitch.ROW if key == "down" else -pitch.ROW]
    else:
        steps = [
            (pitch.COLUMN if key == "right" else -pitch.COLUMN) + half for half in (-pitch.HALF_ROW, pitch.HALF_ROW)
        ]
    near = [hex + step for step in steps if hex + step in ON_PITCH or hex + step in reachable]
    return min(
        near, key=lambda to: (to not in ON_PITCH, abs(row(to) - lane), abs(row(to) - pitch.CENTRE)), default=None
    )


def resumed_subject(before: Scene[MatchView], now: Scene[MatchView]) -> Subject | None:
    """What has just been backed out of; or a soldier with a move to finish, unless it has just chosen to stop."""
    position = now.view.position
    if before.view == now.view and len(before.draft) > len(now.draft):
        return before.draft[-1].about
    asked_to_play = now.decision is not None and now.decision.kind == "play"
    if not asked_to_play or before.decision is None or position.mover is None:
        return None
    card_set_it_running = before.decision.kind in ("spur", "pay")
    carrier_runs_on = position.mover == position.carrier and before.decision.kind != "run"
    return SUBJECTS[position.mover] if card_set_it_running or carrier_runs_on else None


def card_for_the_ruck(scene: Scene[MatchView], advise: Callable[[MatchView, Decision], Option]) -> Option | None:
    """The card that is offered along with the pass, if the Custodio that follows is worth it. Or else that pass."""
    decision, cards = scene.decision, [option for option in scene.ahead if option.verb == "play"]
    if decision is None or decision.passing is None or not cards:
        return None
    if (ruck := coming_ruck(scene.view.position, decision)) is None:
        return None
    question = replace(decision, kind="ruck", options=[decision.passing, *cards])
    return advise(scene.view.model_copy(update={"position": ruck}), question)


def likeliest_order(scene: Scene[MatchView], decision: Decision) -> Option | None:
    if decision.kind != "play" or _carrier_can_start(scene):
        return None
    order = likeliest(scene.view.position, decision.seat)
    return next((option for option in orders_in(scene) if option.briefing.order is order), None)


def next_in_a_briefing(decision: Decision) -> Option | None:
    """Giving the order or, for a soldier who has been picked, the hex that the order has in mind for it."""
    if (briefing := under_review(decision)) is None or decision.kind != "run":
        return None if briefing is None else decision.option(GIVE)
    soldier, whole = soldier_of(decision.draft[-1]), decision.draft[0]
    assert isinstance(whole, Briefed)
    to = whole.briefing.destination_of(soldier)
    return None if to is None else decision.option(f"to:{id_of(to)}")


def _carrier_can_start(scene: Scene[MatchView]) -> bool:
    position = scene.view.position
    carrier = position.carrier
    return carrier is not None and carrier != position.mover and scene.option_about(SUBJECTS[carrier]) is not None


def likeliest_option(position: Position, decision: Decision, options: Sequence[Option]) -> Option | None:
    """Where the cursor starts otherwise: Enter alone runs the carrier straight on."""
    if soldiers := [option for option in options if option.about in BY_SUBJECT]:
        soldiers = [option for option in soldiers if not isinstance(option, Relay)] or soldiers
        fresh = (option for option in soldiers if decision.kind != "play" or soldier_of(option) != position.mover)
        return min(fresh, key=lambda option: _rank(position, decision, soldier_of(option)), default=None)
    hexes = [option for option in options if option.about in HEX_BY_ID]
    runner = soldier_of(decision.draft[-1]) if decision.kind == "run" else None
    paths = {} if runner is None else routes_of(position, runner)

    def straight_on(option: Option) -> tuple[bool, int, int]:
        hex = hex_of(option)
        tackled = runner is not None and tackled_at(position, runner, paths[hex]) is not None
        return tackled or hex not in ON_PITCH, -depth(decision.seat, hex), abs(row(hex) - row(position.ball))

    return min(hexes, key=straight_on, default=None)


def _rank(position: Position, decision: Decision, soldier: int) -> tuple[int, ...]:
    """The soldier with the lowest rank is the likeliest: the carrier, then whoever can get to the ball."""
    away = distance(position.at[soldier], position.ball)
    if decision.kind not in ("play", "spur"):
        return position.has_moved(soldier), -SKILL[soldier], away  # Good hands, for a question about the ball.
    at_the_ball, short = not away, max(0, away - position.move_left(soldier))
    skill = SKILL[soldier] if position.carrier is None else 0
    return soldier != position.carrier, at_the_ball, short, -skill, away
