"""The part of a game's screen that listens: the keys and the mouse, which are the same in every game."""

from functools import partial

from rich.text import Text as Styled
from textual import events

from tabletop.actions import BY_KEY, TableAction
from tabletop.engine.decision import STANDING_PASS, Option
from tabletop.engine.events import UNSAID, Event, Subject
from tabletop.engine.rules import Motion, Sheet, V
from tabletop.engine.text import Text, player, text
from tabletop.rulebook.links import page_behind
from tabletop.rulebook.pages import SUMMARY
from tabletop.rulebook.position import AtTheTable
from tabletop.table.hints import Hint
from tabletop.table.made_decks import SAME_OR_NEW, WHICH_DECKS
from tabletop.table.puzzle import PuzzleSitting
from tabletop.table.replay import EndingReplay, Replay
from tabletop.table.reviewing import GameReview, MomentReplay
from tabletop.table.sitting import Sitting
from tabletop.table.thinking import work
from tabletop.ui.chrome import KEY, coloured_lines, link_to
from tabletop.ui.context import Callback, event_time
from tabletop.ui.cursor import DIRECTIONS, step
from tabletop.ui.dialogs import Ask, Reader, confirm, run_chosen
from tabletop.ui.input_queue import TakesKeysAtOnce
from tabletop.ui.log_dialog import LogDialog
from tabletop.ui.rules_panel import RulesPanel
from tabletop.ui.screens.board import (
    ALWAYS,
    AT_ONCE_KEY,
    CONTROL,
    ENDING,
    LEAVE,
    NEVER,
    REMATCH,
    REPLAY,
    REVIEW,
    SEQUEL,
)
from tabletop.ui.screens.pacing import PacedScreen
from tabletop.ui.screens.review import ReviewScreen
from tabletop.ui.screens.settings import HabitsDialog, SettingsDialog, StopsDialog

_DECIDING_KEYS = {"enter", "click", "p", "P", AT_ONCE_KEY, *"123456789"}
_UNGUARDED_KEYS = {
    *DIRECTIONS,
    "tab",
    "shift+tab",
    *(key for key, action in BY_KEY.items() if not action.value.guarded),
}
"""Keys that cannot uncover a hand or answer a decision."""
_RIGHT_BUTTON = 3


class TableScreen(PacedScreen[V], TakesKeysAtOnce):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._review: GameReview | None = None
        self._cautioned: tuple[int, str] | None = None

    def open_spot(self, subject: Subject) -> bool:
        """A game's hook for choosing something with no option, as to spread a pile out. True if it did anything."""
        return False

    def own_menu(self) -> list[tuple[Callback, Text]]:
        """A game's hook for further entries in its menu."""
        return []

    def close_spot(self) -> bool:
        """A game's hook for Esc, to undo what `open_spot` did. False if nothing is open."""
        return False

    # Input

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self.take_key(event)

    def take_key(self, event: events.Key) -> None:
        if self.is_active and (event.key in _UNGUARDED_KEYS or self._admits(event.key, event.time)):
            put_away = event.key != TableAction.HAND.value.key and self.news.mark_read()
            if put_away and event.key == TableAction.BACK.value.key and self.scene.ending is None:
                self.paint()
            elif any(control.key == event.key for control in self.scene.controls):
                self.activate(CONTROL + event.key)
            else:
                self.press(event.key)
            if self.host.caps_lock.overruled and self.is_active and not self.warning:
                self.warn("app.table.caps-lock", key=event.key)
        self.surface.send()

    def _admits(self, key: str, time: float) -> bool:
        self._catch_up()
        guard = self.host.guard
        if key in _DECIDING_KEYS and self.sitting.asked is None:
            guard.hurried(key, time)
        elif not self._is_led(key) and guard.is_hurrying(key, time):
            self.warn("app.table.hurrying")
            return False
        return guard.admits(key, time)

    def _is_led(self, key: str) -> bool:
        """The key only takes the next step of a lesson, a hint or a solution, so it can waste no decision."""
        advised = self.scene.advised
        takes_advice = key == "enter" and advised is not None and self.option_at(self.cursor) == advised
        return takes_advice or any(control.key == key for control in self.scene.controls)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        subject = self.canvas.spot_at(event.screen_x, event.screen_y)
        if subject != self.cursor and subject in self.canvas.spots and subject not in self.canvas.out_of_view:
            self.host.guard.saw("mouse")
            self.point_at(subject)

    def on_click(self, event: events.Click) -> None:
        subject = self.canvas.spot_at(event.screen_x, event.screen_y)
        if subject is None and self.news.mark_read():
            self.paint()
        if subject is None or not self.is_active or not self._admits("click", event.time):
            return
        if subject != link_to(TableAction.HAND):
            self.news.mark_read()
        scrolls = subject in self.canvas.out_of_view
        if subject in self.canvas.spots:
            self.point_at(subject)
        if event.button == _RIGHT_BUTTON:
            self.action_inspect()
        elif not scrolls:
            self.activate(subject)

    def press(self, key: str) -> None:
        spots = self.canvas.spots
        if key in DIRECTIONS and spots:
            here = self.cursor
            self.point_at(step(spots, here, key) if here is not None and here in spots else next(reversed(spots)))
        elif key in ("tab", "shift+tab"):
            self._cycle(1 if key == "tab" else -1)
        elif key == "enter" and self.cursor is not None:
            self.activate(self.cursor)
        elif key == AT_ONCE_KEY and (shorthand := self.shorthand()) is not None:
            self._choose(shorthand)
        elif (action := BY_KEY.get(key)) is not None and action in self.sitting.keys:
            self.handlers()[action]()
        elif button := next((button for button in self.buttons() if button.key == key), None):
            self.activate(button.subject)

    def _cycle(self, by: int) -> None:
        if subjects := self.choosable() or list(self.canvas.spots):
            here = subjects.index(self.cursor) if self.cursor in subjects else -1 if by > 0 else 0
            self.point_at(subjects[(here + by) % len(subjects)])

    def activate(self, subject: Subject) -> None:
        if isinstance(subject, str) and subject.startswith(KEY):
            self.press(subject.removeprefix(KEY))
        elif (ending := self._ending_buttons().get(subject)) is not None:
            ending()
        elif control := next((control for control in self.scene.controls if CONTROL + control.key == subject), None):
            self.act(control.do)
        elif subject in (ALWAYS, NEVER):
            self.act(partial(self.sitting.form_habit, always=subject == ALWAYS))
            self.host.remember_settings()
        elif (option := self.option_at(subject)) is not None:
            self._choose(option)
        elif self.sitting.is_ticked(subject):
            self.act(partial(self.sitting.untick, subject))
        elif self.scene.draft and self.scene.draft[-1].about == subject:
            self.act(self.sitting.back)
        elif self.open_spot(subject):
            self.paint()
        elif not self.scene.handing_over and (refusal := self.sitting.why_not(subject)) is not None:
            self._refusal = refusal
            self.warn("app.table.why-not", reason=refusal.reason, rule=refusal.rule)
        elif isinstance(subject, str):
            self.action_inspect()
        else:
            self.warn("app.table.uncover-first" if self.scene.handing_over else "app.table.not-now")

    def _choose(self, option: Option) -> None:
        if (objection := self.sitting.objection_to(option)) is not None:
            self.warn("app.word.verbatim", words=objection)
        elif not self._cautions(option):
            self._refusal = None
            self.act(partial(self.sitting.choose, option))

    def _cautions(self, option: Option) -> bool:
        """Say what `option` would waste, unless that has been said at this decision. Returns whether it did."""
        caution, asked = self.sitting.caution(self.scene, option), (self.sitting.position, option.id)
        if caution is None or self._cautioned == asked:
            return False
        self._cautioned = asked
        self.host.guard.arm(event_time())
        self.warn("app.table.caution", caution=caution)
        return True

    # The actions

    def handlers(self) -> dict[TableAction, Callback]:
        return {
            TableAction.BACK: self.action_back,
            TableAction.HAND: self.action_hand,
            TableAction.PASS: self.action_pass,
            TableAction.STAND: self.action_stand,
            TableAction.HOLD: self.action_hold,
            TableAction.UNDO: self.action_undo,
            TableAction.REDO: self.action_redo,
            TableAction.HINT: self.action_hint,
            TableAction.INSPECT: self.action_inspect,
            TableAction.LOG: self.action_log,
            TableAction.RULES: self.action_rules,
            TableAction.MENU: self.action_menu,
        }

    def action_back(self) -> None:
        if self.close_spot():
            self.paint()
        elif self.scene.draft:
            self.act(self.sitting.back)
        elif isinstance(self.sitting, MomentReplay):
            self._open_review()
        elif isinstance(self.sitting, EndingReplay):
            self.act(self.sitting.close)
        elif self.scene.ending is not None:
            self._toggle_ending()
        else:
            self.point_at(self.cursor)

    def action_hand(self) -> None:
        if self.sitting.open_hands:
            self.warn("app.table.hands-are-open")
        else:
            self.act(self.sitting.toggle_hand)

    def action_pass(self) -> None:
        if self.scene.handing_over:
            self.warn("app.table.uncover-first")
        elif (decision := self.scene.decision) is not None and (passing := decision.passing) is not None:
            self._choose(passing)
        else:
            self.warn("app.table.finish-first" if self.scene.draft else "app.table.cannot-pass")

    def action_stand(self) -> None:
        if (decision := self.scene.decision) is None or decision.passing is None:
            self.action_pass()
        elif self.host.caps_lock.needs_warning():
            self.host.guard.arm(event_time())
            self.warn("app.table.whole-turn")
        elif not self._cautions(STANDING_PASS):
            self.act(self.sitting.stand_pass)

    def action_hold(self) -> None:
        if (seat := self.sitting.seat_to_hold) is None:
            self.warn("app.table.not-now")
        else:
            self.act(partial(self.sitting.hold, seat))
            self.warn("app.table.holding" if seat in self.scene.holding else "app.table.reopened", player=player(seat))

    def action_undo(self) -> None:
        if (undo := self.sitting.plan_undo()) is None:
            self.warn("app.table.nothing-to-undo")
            return
        self.act(partial(self.sitting.undo, undo))
        if self.sitting.position == undo.position:
            self.warn("app.table.undone", what=undo.what)

    def action_redo(self) -> None:
        if (undo := self.sitting.redoable) is None:
            self.warn("app.table.redo-or-undo")
        else:
            self.act(self.sitting.redo)
            self.warn("app.table.redone", what=undo.what)

    def action_hint(self) -> None:
        if isinstance(self.sitting, PuzzleSitting):
            self._show_counsel(self.sitting.give_answer)
        elif (hint := self.sitting.begin_hint()) is None:
            self.warn("app.hint.uncover" if self.scene.covered else "app.table.not-now")
        elif hint.advice is not None:
            self._give_hint(hint)
        elif self._wanted_hint is None or not self.sitting.wants(self._wanted_hint):
            self._wanted_hint = hint
            self.warn("app.hint.thinking")
            self.run_worker(self._work_out(hint), group="hint", exclusive=True)

    async def _work_out(self, hint: Hint) -> None:
        hint.advice = await work(hint.job, partial(self.sitting.wants, hint), hint.job.budget.seconds)
        self._wanted_hint = None
        if hint.advice is not None:
            self._give_hint(hint)

    def _give_hint(self, hint: Hint) -> None:
        self._show_counsel(partial(self.sitting.give_hint, hint))

    def _show_counsel(self, give: Callback) -> None:
        self.news.mark_counsel_unread()
        self._cursor_placed_for = None
        self.act(give)

    def action_inspect(self) -> None:
        if (sheet := self.sheet()) is None:
            self.warn("app.table.inspector-empty")
        else:
            self.read(sheet)

    def read(self, sheet: Sheet) -> None:
        lines = (Styled(line, ink) for line, ink in coloured_lines(sheet, self.say, self.host.palette))
        self.app.push_screen(Reader(sheet.title, Styled("\n").join(lines), self.names))

    def action_log(self) -> None:
        mark, recap = self.host.palette.mark, self.scene.news.recap
        told = [event for event, _ in self.sitting.told()][::-1]
        lines = [
            Styled.assemble(
                ("▌" if line.is_news else " ", mark), ("  " * line.indented + line.text, "bold" * line.heading)
            )
            for line in self.log_lines()
        ]
        lines += [Styled(), *(Styled(self.say(phrase.whole), mark) for phrase in recap)] if recap else []
        behind: list[Event | Text] = [*told, UNSAID, *(phrase.whole for phrase in recap)]

        def explain(place: int) -> None:
            self._open_rules(page_behind(behind[place], self.rules, self.scene.view))

        self.app.push_screen(LogDialog(lines, explain))

    def action_rules(self) -> None:
        """Open the rules at a refusal that is being shown, at the card under the cursor, or else at the decision."""
        sheet, decision = self.sheet(), self.scene.decision
        page = sheet.entry if sheet is not None else decision.rule if decision is not None else SUMMARY
        refusal = self._refusal
        self.rules_open = True
        self.paint()
        self._open_rules(refusal.rule if refusal is not None and self.say(refusal.reason) in self.warning else page)

    def _open_rules(self, page: str) -> None:
        table = AtTheTable(self.rules.describe(self.scene.view), self.scene.decision, self._refusal)
        self.app.push_screen(RulesPanel(self.rules.name, page, table))

    def action_menu(self) -> None:
        push, names = self.app.push_screen, self.names
        leave = "leave-unsaved" if self.sitting.autosave_fails else "leave" if self.sitting.autosaves else "leave-plain"
        entries: list[tuple[Callback, Text]] = [
            (self.paint, text("app.game-menu.back")),
            (self.host.go_to_menu, text(f"app.game-menu.{leave}")),
            *self.own_menu(),
            (lambda: push(SettingsDialog(), self._after_settings), text("app.menu.settings.label")),
        ]
        for seat in self.sitting.people if self.rules.stops else ():
            stops = partial(lambda seat: push(StopsDialog(self.sitting, seat, names), self._after_settings), seat)
            entries.append((stops, text("app.stops.title", player=player(seat))))
        entries += [(partial(self.act, do), label) for do, label in self.sitting.menu()]
        if self.sitting.habits():
            entries.append((self._review_habits, text("app.habit.title")))
        proposed = set()
        for seat, motion in sorted(self.sitting.motions(), key=lambda offer: offer[0] != self.sitting.at_keyboard):
            if not (motion.needs_consent and motion.id in proposed):
                proposed.add(motion.id)
                label = text("app.game-menu.motion", player=player(seat), motion=motion.label)
                entries.append((partial(self._propose, seat, motion), label))
        entries.append((self.app.exit, text("app.game-menu.quit")))
        push(Ask(text(f"{self.rules.name}.title"), [], entries, names), run_chosen)

    def _review_habits(self) -> None:
        self.app.push_screen(HabitsDialog(self.sitting, self.names), self._after_settings)

    def _after_settings(self, _: object) -> None:
        self.act(self.sitting.settle)

    def _propose(self, seat: int, motion: Motion) -> None:
        def move(sure: bool | None) -> None:
            if sure and (seat, motion) in self.sitting.motions():
                self.act(partial(self.sitting.move, seat, motion))

        if motion.needs_consent and self.sitting.several_people_play:
            move(sure=True)
        else:  # The motion may be another player's, who then has to look at the screen.
            self.act(self.sitting.cover)
            self.app.push_screen(confirm(motion.label, motion.question, text("app.word.yes"), self.names), move)

    # The end

    @property
    def _has_ended(self) -> bool:
        """The game is over, and no replay or lesson has more to show."""
        return self.scene.outcome is not None and not self.scene.controls

    def _ending_buttons(self) -> dict[Subject, Callback]:
        return {
            ENDING: self._toggle_ending,
            SEQUEL: partial(self.act, self.sitting.begin_sequel),
            REPLAY: self._replay,
            REVIEW: self._open_review,
            REMATCH: self._rematch,
            LEAVE: self.host.go_to_menu,
        }

    def _toggle_ending(self) -> None:
        self.news.shows_ending = not self.news.shows_ending
        self.post_news()
        self.paint()

    def _replay(self) -> None:
        self.app.push_screen(type(self)(EndingReplay.after(self.sitting, self.host.home)))

    def _open_review(self) -> None:
        sitting = self.sitting
        if isinstance(sitting, MomentReplay):  # Its review lies under this screen.
            self.dismiss()
            return
        replay = sitting if isinstance(sitting, Replay) else Replay.after(sitting, self.host.home)
        if self._review is None or not self._review.is_of(replay):
            self._review = GameReview(replay)
        self.app.push_screen(ReviewScreen(self._review))

    def _rematch(self) -> None:
        def deal(same_decks: bool | None) -> None:
            if same_decks is not None and self._has_ended:
                self.act(partial(self.sitting.rematch, self.host.home, same_decks=same_decks))

        if self.sitting.has_made_decks:
            self.app.push_screen(Ask(self.sitting.rematch_label, [WHICH_DECKS], SAME_OR_NEW), deal)
        else:
            deal(same_decks=False)
