"""The heading, with the turn and the phase, and each player's bar."""

from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.duelo.terms import PHASES, STARTING_LIFE, Stage, life_of
from tabletop.games.duelo.view.previews import Prediction
from tabletop.games.duelo.view.views import DuelView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import TARGET
from tabletop.ui.frame import Frame

_AFTER_THE_GAUGE = 13
"""Room for the life that an attack would leave, a target's mark and a flashing number."""


def draw_heading(frame: Frame[DuelView], area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.put(area.x + 1, area.y, say("duelo.title"), Pen(palette.lit, bold=True))
    x = canvas.put_right(area.right - 1, area.y, say("duelo.board.turn", turn=view.turn), frame.seat_pen(view.active))
    if view.best_of is not None and view.stage is not Stage.OVER:
        coto = 1 + sum(side.cotos for side in view.players)
        canvas.put_right(x, area.y, f"{say('duelo.log.game', coto=coto, game=view.game)} · ", Pen(palette.faint))

    x = area.x
    for phase in PHASES:
        now, name = phase is view.stage.phase, say(f"duelo.phase.{phase}")
        pen = frame.seat_pen(view.active) if now else Pen(palette.faint)
        x = canvas.put(x, area.y + 1, f"[{name}]" if now else f" {name} ", pen)
    if view.effect_kind is not None:
        kind = say("duelo.moment.any" if view.any_effect else view.effect_kind.text)
        canvas.put_right(area.right - 1, area.y + 1, say("duelo.board.specials", kind=kind), Pen(palette.faint))


def draw_bar(frame: Frame[DuelView], area: Region, seat: int, prediction: Prediction) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    side, subject, y = view.players[seat], life_of(seat), area.y
    life = max(side.life, 0)
    after = max(life - prediction.damage, 0) if seat != view.active else life
    canvas.fill(area, palette.panel)
    canvas.put(area.x, y, "▶" if seat == view.active else " ", frame.seat_pen(seat))
    x = canvas.put(area.x + 1, y, f" {say(player(seat))} ", frame.seat_pen(seat, reverse=frame.cursor == subject))
    canvas.spots[subject] = Region(area.x + 1, y, x - area.x - 1, 1)

    notes = [say("duelo.board.hand", n=side.hand_size)]
    if view.best_of is not None:
        notes.insert(0, say("duelo.board.won", cotos=side.cotos, games=side.games))
    if seat in frame.scene.holding:
        notes.insert(0, "!")
    right = canvas.put_right(area.right - 1, y, " · ".join(notes), Pen(palette.faint))

    x = canvas.put(x, y, f"♥ {life:<2} ", Pen(palette.ink, bold=True))
    cells = max(0, min(STARTING_LIFE * (2 if area.width > 96 else 1), right - x - _AFTER_THE_GAUGE))
    kept, alive = (min(cells, -(-points * cells // max(life, STARTING_LIFE))) for points in (after, life))
    x = canvas.put(x, y, "■" * kept, Pen(palette.seats[seat]))
    x = canvas.put(x, y, "□" * (alive - kept), Pen(palette.danger))
    x = canvas.put(x, y, "·" * (cells - alive), Pen(palette.line))
    if after != life:
        x = canvas.put(x + 1, y, f"→ {after}", Pen(palette.danger, bold=True))
    if subject in frame.targets:
        x = canvas.put(x + 1, y, TARGET, Pen(palette.danger, bold=True))
    canvas.places[subject] = Region(area.x + 1, y, x - area.x, 1)
    frame.needed.append(area)
