"""A game in plain mode: what happened, the options by number, and a few commands."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tabletop.actions import BY_COMMAND, TableAction
from tabletop.charsets import locale_rules_out_utf8
from tabletop.engine.decision import Option, Refusal, Role, Shorthand, named_by
from tabletop.engine.events import Subject
from tabletop.engine.packs import YOUR_DECK
from tabletop.engine.plays import rows_of
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.engine.translator import Translator
from tabletop.plain.console import Console, PlayerLeft, matching
from tabletop.plain.menu import choose_game
from tabletop.plain.puzzles import solve_puzzles
from tabletop.plain.review import offer_review
from tabletop.plain.rules import RulesReader
from tabletop.plain.series import Scoreboard
from tabletop.plain.stages import Item, staged
from tabletop.rulebook.pages import SUMMARY
from tabletop.rulebook.position import AtTheTable
from tabletop.storage.settings import SettingsFile
from tabletop.table.log_reader import LogReader
from tabletop.table.made_decks import SAME_OR_NEW
from tabletop.table.puzzle import PuzzleSitting
from tabletop.table.recap import Phrase, card_announced
from tabletop.table.scene import Scene
from tabletop.table.series.organiser import Organiser, Place, SeriesSitting
from tabletop.table.sitting import Sitting

_RECENT = 12
"""Lines of the log that are told on resuming, and by `log`."""
_MOST_CARDS = 1_000


def play_plainly(settings: SettingsFile, lang: str, place: Place | None, think: float) -> None:
    console = Console(lang, ascii=settings.settings.ascii or locale_rules_out_utf8())

    def play(sitting: Sitting) -> bool:
        sitting.think_for(think)
        has_ended = Session(console, sitting, settings).run()
        if has_ended and (second_try := offer_review(console, sitting)) is not None:
            play(second_try)
        return has_ended

    with suppress(PlayerLeft):
        if settings.notice is not None:
            console.tell(settings.notice)
        match place or choose_game(console, settings):
            case Organiser() as organiser:
                Scoreboard(console, organiser, play).run(None)
            case SeriesSitting() as first:
                Scoreboard(console, first.organiser, play).run(first)
            case PuzzleSitting() as puzzle:
                solve_puzzles(console, puzzle, lambda sitting: Session(console, sitting, settings).run())
            case sitting:
                while play(sitting) and (rematch := _next_game(console, sitting)) is not None:
                    sitting = rematch


def _next_game(console: Console, sitting: Sitting) -> Sitting | None:
    """A campaign goes on, and decks that were drafted or opened are not thrown away unasked."""
    if (onward := sitting.onward) is not None:
        if console.offer(onward.question, [(True, onward.label)]):
            sitting.rematch(sitting.keeps_decks_in)
        elif (path := sitting.saved_in) is not None:
            console.tell("plain.saved", file=str(path))
    elif sitting.has_made_decks and sitting.people:
        same_decks = console.offer(text("series.plain.rematch"), SAME_OR_NEW)
        if same_decks is not None:
            sitting.rematch(sitting.keeps_decks_in, same_decks=same_decks)
    return sitting.take_successor()


def _each_card_once(scene: Scene[Any]) -> Scene[Any]:
    """Without the shorthands for cards that have an ordinary option, which would make each name ambiguous."""
    offered = {option.about for option in scene.options if not isinstance(option, Shorthand)} - {None}
    ahead = [option for option in scene.ahead if not (isinstance(option, Shorthand) and option.about in offered)]
    return replace(scene, ahead=ahead)


class Session:
    def __init__(self, console: Console, sitting: Sitting, settings: SettingsFile) -> None:
        self.console, self.sitting, self.rules, self.settings = console, sitting, sitting.rules, settings
        console.say = self.say = Translator(console.say.lang, sitting.names(console.say.lang))
        sitting.lang = console.say.lang
        self._reader = LogReader(sitting, backlog=_RECENT)
        self._subjects: dict[Subject, None] = {}
        """Every place that has been heard of, to be asked about by name."""
        self._items: list[Item] = []
        self._hand_shown: int | None = None
        self._hand_told_at: int | None = None
        """The position at which a hand was last written out."""
        self._asked: int | None = None
        self._warned_cannot_hide = False
        self._recapped: Sequence[Phrase] = ()
        self._rulebook = RulesReader(console, self.rules)
        self._refusal: Refusal | None = None
        """The last one since a move was made."""

    def run(self) -> bool:
        """Returns whether the game was played to its end."""
        self.console.tell("plain.welcome", game=text(f"{self.rules.name}.title"))
        try:
            self._play()
        except (PlayerLeft, KeyboardInterrupt):
            self.sitting.cover()
            self._hide_hand()
            self.sitting.leave()
            if (path := self.sitting.saved_in) is not None:
                self.console.tell("plain.saved", file=str(path))
            return False
        return True

    def _play(self) -> None:
        while True:
            self._hide_hand()
            self._tell_news()
            scene = _each_card_once(self.sitting.scene())
            if (request := self.sitting.request) is not None:
                self.sitting.reply(self._confirm(request.question, request.yes))
            elif scene.outcome is not None or (scene.ending is not None and scene.controls):
                self._tell_ending(scene)
                if not self._wants_sequel():
                    return
                self.sitting.begin_sequel()
            elif self.sitting.plays_itself:
                if (shown := self.sitting.pause_preview()) is not None:
                    self.console.tell(shown)
                if (thought := self.sitting.bot_search) is not None:
                    thought.finish()
                self.sitting.play_on()
            else:
                self._ask(scene)

    def _confirm(self, question: Text, yes: Text) -> bool:
        return self.console.pick(question, [(False, text("app.word.no")), (True, yes)])

    def _wants_sequel(self) -> bool:
        sequel = self.sitting.sequel
        return sequel is not None and bool(self.console.offer(sequel.question, [(True, text("app.word.yes"))]))

    # Telling

    def _hide_hand(self) -> None:
        """Clear the screen once the keyboard has left the person whose hand was written out."""
        seat = self._hand_shown
        if seat is not None and self.sitting.shares_keyboard and not self.sitting.has_uncovered(seat):
            self._hand_shown = None
            if self.console.clear():
                self._reader.mark_news_unread()

    def _tell_news(self) -> None:
        for row in rows_of(self._reader.take_unread()):
            self._subjects.update(dict.fromkeys(row.event.about))
            self.console.write("  " * row.indented + self.say(row.text))
            cause = card_announced(row.event, self.sitting.viewer)
            if cause is not None and (card := self.rules.read_card(self.sitting.scene().view, cause)) is not None:
                self.console.write(f"  {self.say(card.title)}: {' '.join(map(self.say, card.lines))}")
        for notice in self.sitting.take_notices():
            self.console.tell(notice)

    def _tell_recap(self, scene: Scene[Any]) -> None:
        if scene.news.pressing and scene.news.recap != self._recapped:
            self._recapped = scene.news.recap
            self.console.write(" ".join([self.say("plain.recap"), *(self.say(whole) for whole, _ in self._recapped)]))

    def _tell_ending(self, scene: Scene[Any]) -> None:
        for line in () if scene.ending is None else (scene.ending.title, *scene.ending.lines):
            self.console.tell(line)

    def _ask(self, scene: Scene[Any]) -> None:
        console, decision = self.console, scene.decision
        console.write()
        self._tell_recap(scene)
        self._tell_ending(scene)
        self._items = []
        changes_hands = self._asked not in (None, scene.seat) and self.sitting.shares_keyboard
        if changes_hands and not self.sitting.open_hands:
            console.drop_typed_ahead()
        self._asked = scene.seat
        if scene.handing_over and scene.seat is not None:
            if not self._warned_cannot_hide and not console.can_clear:
                self._warned_cannot_hide = True
                console.tell("plain.cannot-hide")
            console.tell("plain.hand-over", player=player(scene.seat))
        elif decision is not None and scene.seat is not None:
            if decision.kind == YOUR_DECK and self._hand_told_at != self.sitting.position:
                self._hand(scene)
            console.tell("plain.prompt", player=player(scene.seat), prompt=decision.prompt)
            if (standing := self.rules.preview(scene.view, decision, None)) is not None:
                console.tell(standing)
            self._subjects.update(dict.fromkeys(option.about for option in scene.options if option.about is not None))
            self._list_options(scene.options, scene)
            self._tell_counsel(scene)
            if scene.offers_to_uncover:
                console.tell("plain.covered")
        while not self._handle_line(console.read(), scene):
            pass

    def _list_options(self, options: Sequence[Option], scene: Scene[Any]) -> None:
        """Number the options. Where a move is being aimed, each says what it would lead to, such as a roll's odds."""
        self._items, decision = staged(options, self.say), scene.decision
        lines = [item.label for item in self._items]
        for place, (label, (option, *others)) in enumerate(self._items):
            is_one_target = option.about is not None and not others
            if decision is not None and decision.follows and is_one_target:
                foreseen = self.say(self.rules.preview(scene.view, decision, option) or option.label)
                lines[place] = foreseen if foreseen.startswith(label) else f"{label}. {foreseen}"
        self.console.write_numbered(lines)

    # Listening

    def handlers(self, scene: Scene[Any], word: str, rest: str) -> dict[TableAction, Callable[[], bool | None]]:
        """`word` is the command as typed, and `rest` what follows it. A handler returns True to be asked afresh."""
        return {
            TableAction.INSPECT: partial(self._look, scene, rest),
            TableAction.HAND: partial(self._hand, scene),
            TableAction.WHY: partial(self._why, scene, rest),
            TableAction.RULES: partial(self._rules, scene, rest),
            TableAction.HINT: partial(self._hint, scene),
            TableAction.UNDO: self._undo,
            TableAction.REDO: self._redo,
            TableAction.BACK: partial(self._back, scene),
            TableAction.PASS: partial(self._pass, scene, word),
            TableAction.HOLD: self._hold,
            TableAction.HABIT: partial(self._habit, scene, word),
            TableAction.LOG: partial(self._log, scene, rest),
            TableAction.MENU: self._menu,
            TableAction.HELP: self._help,
            TableAction.QUIT: self._quit,
        }

    def _handle_line(self, typed: str, scene: Scene[Any]) -> bool:
        """Run the command, or choose the option, that was typed. Returns whether there is a new question to ask."""
        word, _, rest = typed.partition(" ")
        action = next((action for command, action in BY_COMMAND.items() if self.console.is_word(word, command)), None)
        if action is not None:
            has_own_words = action.value.takes_words and not self._options_named(typed, scene)
            if not rest or has_own_words:
                return bool(self.handlers(scene, word, rest)[action]())
        if scene.handing_over:
            return self._hand(scene)
        if not typed:
            return True
        numbered = [self._items[place].options for place in matching(typed, [item.label for item in self._items])]
        options = numbered[0] if typed.rstrip(".").isdecimal() and numbered else self._options_named(typed, scene)
        if not options:
            self.console.tell("plain.not-understood", n=len(self._items))
        elif len({self.say(option.label) for option in options}) > 1:
            self._list_options(options, scene)
        else:
            self._choose(options[0], scene)
            return True
        return False

    def _choose(self, option: Option, scene: Scene[Any]) -> None:
        caution = self.sitting.caution(scene, option)
        if caution is None or self._confirm(caution, option.label):
            self._refusal = None
            self.sitting.choose(option)

    def _options_named(self, typed: str, scene: Scene[Any]) -> Sequence[Option]:
        if typed.rstrip(".").isdecimal():
            return ()
        option = named_by(typed, scene.options)
        if option is not None and option.id == typed and option.role is not Role.PASS:
            return [option]
        return [scene.options[place] for place in matching(typed, [self.say(option.label) for option in scene.options])]

    def _find_sheets(self, scene: Scene[Any], name: str) -> list[tuple[Subject, Sheet]]:
        subjects = dict.fromkeys([*self._subjects, name.lower(), *range(_MOST_CARDS)])
        sheets = [(subject, sheet) for subject in subjects if (sheet := self.rules.inspect(scene.view, subject))]
        titles = [self.say(sheet.title) for _, sheet in sheets]
        found = [sheets[place] for place in matching(f"{name} _" if name.isdecimal() else name, titles)]
        if not found:
            self.console.tell("plain.not-in-sight", name=name)
        return found

    def _look(self, scene: Scene[Any], name: str) -> None:
        lines = [] if name else self.rules.describe(scene.view)
        for _, sheet in self._find_sheets(scene, name)[:3] if name else ():
            lines = [*lines, sheet.title, *sheet.lines]
        for line in lines:
            self.console.tell(line)

    def _hand(self, scene: Scene[Any]) -> bool:
        if scene.seat is None:
            return False
        if scene.covered:
            self.sitting.toggle_hand()
            if self.sitting.asked != scene.seat:  # The hand had nothing to offer, so the table has passed.
                return True
            self._tell_news()
        self._hand_shown = None if self.sitting.open_hands else scene.seat
        self._hand_told_at = self.sitting.position
        lines = self.rules.describe_hand(self.sitting.scene().view, scene.seat)
        self.console.tell("plain.hand" if lines else "plain.no-hand", player=player(scene.seat))
        for line in lines:
            self.console.tell(line)
        return scene.covered

    def _why(self, scene: Scene[Any], name: str) -> None:
        if not name:
            self._rulebook.read_page(SUMMARY if scene.decision is None else scene.decision.rule)
        for subject, sheet in self._find_sheets(scene, name)[:3] if name else ():
            option, refusal = scene.option_about(subject), self.sitting.why_not(subject)
            if option is not None and scene.decision is not None:
                foreseen = self.rules.preview(scene.view, scene.decision, option)
                self.console.tell("plain.can", move=foreseen or text("app.word.sentence", words=option.label))
            elif refusal is not None:
                self._refusal = refusal
                self.console.tell("app.table.why-not", reason=refusal.reason, rule=refusal.rule)
            else:
                self.console.tell("plain.nothing-now", name=sheet.title)

    def _rules(self, scene: Scene[Any], words: str) -> None:
        if words:
            self._rulebook.answer(words, AtTheTable(self.rules.describe(scene.view), scene.decision, self._refusal))
        else:
            self._rulebook.read_page(SUMMARY)

    def _hint(self, scene: Scene[Any]) -> None:
        if isinstance(self.sitting, PuzzleSitting):
            self.sitting.give_answer()
        elif (hint := self.sitting.begin_hint()) is not None:
            self.sitting.give_hint(hint)
        else:
            self.console.tell("plain.covered" if scene.covered and not scene.is_pause else "app.table.not-now")
            return
        self._tell_news()
        self._tell_counsel(self.sitting.scene())

    def _tell_counsel(self, scene: Scene[Any]) -> None:
        if scene.counsel is not None:
            self._hand_shown = None if self.sitting.open_hands else scene.seat  # It may name cards of the hand.
            self.console.tell("app.word.sentence", words=scene.counsel.title)
            for line in scene.counsel.lines:
                self.console.tell(line)

    def _undo(self) -> bool:
        if (undo := self.sitting.plan_undo()) is None:
            self.console.tell("app.table.nothing-to-undo")
            return False
        self.sitting.undo(undo)
        if self.sitting.position == undo.position:
            self.console.tell("plain.undone", what=undo.what)
        return True

    def _redo(self) -> bool:
        if self.sitting.redoable is None:
            self.console.tell("app.table.nothing-to-redo")
            return False
        self.sitting.redo()
        return True

    def _back(self, scene: Scene[Any]) -> bool:
        if scene.draft and self._items == staged(scene.options, self.say):
            self.sitting.back()
        return True

    def _pass(self, scene: Scene[Any], typed: str) -> bool:
        if scene.decision is None or (passing := scene.decision.passing) is None:
            self.console.tell("plain.covered" if scene.handing_over else "app.table.cannot-pass")
            return False
        named = self._options_named(typed, scene) if typed[1:] else ()
        if alike := [option for option in named if option is not passing]:  # Such as "Pass the ball".
            self._list_options([*alike, passing], scene)
            return False
        self._choose(passing, scene)
        return True

    def _hold(self) -> bool:
        if (seat := self.sitting.seat_to_hold) is not None:
            self.sitting.hold(seat)
            is_held = seat in self.sitting.scene().holding
            self.console.tell("app.table.holding" if is_held else "app.table.reopened", player=player(seat))
        return True

    def _habit(self, scene: Scene[Any], word: str) -> bool:
        if scene.decision is None or scene.decision.pacing.habit is None:
            self.console.tell("app.table.not-now")
            return False
        self.sitting.form_habit(always=self.console.is_word(word, "always"))
        if (cause := self.settings.save()) is not None:
            self.console.tell("app.notice.settings-not-saved", cause=cause)
        return True

    def _log(self, scene: Scene[Any], number: str) -> None:
        events = [event for event, _ in islice(self.sitting.told(), _RECENT)][::-1]
        self._rulebook.tell_log(events, scene, number)

    def _menu(self) -> bool:
        offers = [
            (offer, text("app.game-menu.motion", player=player(offer[0]), motion=offer[1].label))
            for offer in self.sitting.motions()
        ]
        offer = self.console.pick(text(f"{self.rules.name}.title"), [(None, text("app.game-menu.back")), *offers])
        if offer is not None and (offer[1].needs_consent or self._confirm(offer[1].question, text("app.word.yes"))):
            self.sitting.move(*offer)
        return True

    def _help(self) -> None:
        for command in ("opening", *BY_COMMAND):
            self.console.tell(f"plain.help.{command}")

    def _quit(self) -> None:
        raise PlayerLeft
