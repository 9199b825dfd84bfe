"""The people at one terminal, and what they may do. It is all that a screen talks to."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletop.actions import BY_KEY, TableAction
from tabletop.bots.searching import Search
from tabletop.coach.advice import HintJob
from tabletop.engine.campaigns import Onward, Rebuilding
from tabletop.engine.decision import Option, Shorthand
from tabletop.engine.decks import Deck
from tabletop.engine.events import Subject
from tabletop.engine.packs import YOUR_DECK
from tabletop.engine.rules import Motion, Sequel
from tabletop.engine.text import Text, player, text
from tabletop.storage.home import Home
from tabletop.table.clock import Reading
from tabletop.table.hints import Hint
from tabletop.table.made_decks import KEEP, carried_over, keep_deck, made_decks, made_so_far
from tabletop.table.rebuilding import models_for, revision, revisions
from tabletop.table.requests import Request
from tabletop.table.scene import Control, Scene
from tabletop.table.seating import least_used_colour
from tabletop.table.table import Table
from tabletop.table.takebacks import Undo
from tabletop.table.timekeeping import begin_timed_sequel, keep_time, start_clock
from tabletop.table.viewpoint import Habit, Review, Viewpoint


class Sitting(Viewpoint):
    WATCHING_KEYS = frozenset(
        {TableAction.INSPECT, TableAction.LOG, TableAction.RULES, TableAction.MENU, TableAction.BACK}
    )
    keys = frozenset(BY_KEY.values())
    """The actions whose keys work at this sitting."""

    def __init__(self, table: Table, people: Sequence[int] | None = None) -> None:
        """`people` are the seats at this terminal, if others are elsewhere. With none of them, it only watches."""
        super().__init__(table, people)
        if self.remote and not self.shares_keyboard:
            table.deputy.uncovered.update(self.people)
        if not self.people:
            self.keys = self.WATCHING_KEYS
        if not self.rules.stops:
            self.keys -= {TableAction.HOLD}
        self.lang = "en"
        """The terminal's language, for what is written to a file."""
        self.successor: Sitting | None = None
        """The sitting that these people go on to, as after a rematch."""
        self.dismissed = False
        """These people must leave, as spectators must when a table is made private, or want to see a scoreboard."""
        self._hint: Hint | None = None
        self.parting: Text | None = None
        """What they are told as they are."""
        self._own_notices: list[Text] = []
        self._models: list[Deck] | None = None
        """The shelf is read once for each rebuilding of a deck."""
        self.track_keyboard()

    def watch(self, changed: Callable[[], object]) -> None:
        """Have `changed` called after every change to the table, whichever terminal made it."""
        self.table.watchers.append(changed)

    def unwatch(self, changed: Callable[[], object]) -> None:
        self.table.watchers.remove(changed)

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if scene.decision is not None and scene.decision.kind == YOUR_DECK and self.keeps_decks_in is not None:
            scene = replace(scene, ahead=[*scene.ahead, KEEP])
        if models := self._revisions(scene):
            scene = replace(scene, ahead=[*scene.ahead, *models])
        if (hint := self._hint) is not None and hint.seat == self.asked and not (scene.covered or self.review):
            return hint.shown_in(scene, self.table.controller.history.entries)
        if not self.plays_itself or self.is_spectator:
            return scene
        next_move = Control("enter", text("app.table.next"), self.end_pause)
        return replace(scene, controls=[next_move, Control("s", text("app.table.skip"), self.skip)])

    def objection_to(self, option: Option) -> Text | None:
        """Why a legal option is not to be chosen here."""
        return None

    def choose(self, option: Option) -> None:
        """Choose one of the scene's options, passing as far as the decision that offers it if need be."""
        decision = self.table.decision
        assert decision is not None
        if option is KEEP:
            self.keep_deck(decision.seat)
            return
        self._open_review(option)
        if self._review is not None:
            return
        if isinstance(option, Shorthand) or decision.option(option.id) is None:
            self.table.go_ahead(option)
        else:
            self.table.choose(option.id)
        self._after_move(covering=decision.pacing.shared_pause)

    def _open_review(self, option: Option | None) -> None:
        """If `option` has none, any that is open is closed."""
        decision, review = self.table.decision, option.review if isinstance(option, Shorthand) else None
        self._review = None if decision is None or review is None else Review(decision, review())

    def untick(self, subject: Subject) -> None:
        self.table.untick(subject)
        self._after_move()

    def back(self) -> None:
        if (review := self.review) is not None:
            self._open_review(review.draft[-2] if review.draft[1:] else None)
        else:
            self.table.back()
            self._after_move()

    def stand_pass(self) -> None:
        self.table.stand_pass()
        self._after_move()

    def form_habit(self, *, always: bool) -> None:
        self.table.form_habit(always)
        self._after_move()

    def change_habit(self, habit: Habit, always: bool | None) -> None:
        """With `always` None, the player is asked each time again."""
        self.table.deputy.set_habit(habit.seat, habit.key, always)

    def set_stop(self, seat: int, stop: str, on: bool) -> None:
        self.table.deputy.set_stop(seat, stop, on)

    def welcome(self) -> bool:
        """Give each newcomer here a colour, which makes them a known player. Returns whether the settings changed."""
        named = [(self.table.deputy.settings_of(seat), self.table.seats[seat].name, seat) for seat in self.people]
        newcomers = [(settings, name, seat) for settings, name, seat in named if name and not settings.colour_of(name)]
        for settings, name, seat in newcomers:
            settings.set_colour(name, least_used_colour(settings, seat))
        return bool(newcomers)

    def toggle_hand(self) -> None:
        """Show or cover the hand of the person who is being asked."""
        seat = self.people[0] if len(self.people) == 1 else self.asked
        if seat is not None and not self.open_hands:
            self.table.deputy.uncovered ^= {seat}
            self.settle()

    @property
    def seat_to_hold(self) -> int | None:
        """Who the hold key is for: the next person after the one who is deciding, or the only one.

        With three or four here, it passes over those who are already holding, so pressing it again reaches the next.
        """
        asked, table = self.asked, self.table
        people = [seat for seat in self.people if not self.rules.has_left(table.controller.state, seat)]
        if not people or table.decision is None:
            return None
        if asked is not None:
            people = sorted((seat for seat in people if seat != asked), key=lambda seat: seat < asked) or [asked]
        return next((seat for seat in people if seat not in table.deputy.holding), people[0])

    def hold(self, seat: int) -> None:
        self.table.hold(seat)
        self.track_keyboard()

    def plan_undo(self) -> Undo | None:
        """The undo of the person being asked, once they have uncovered their hand; until then, of the last to move."""
        asked = self.asked
        if asked is not None and self.has_uncovered(asked) and not self.open_hands:
            return self.table.plan_undo(asked)
        in_person = (entry.seat for entry in reversed(self.table.controller.history.entries) if entry.by == "person")
        seat = next((seat for seat in in_person if seat in self.people), None)
        return None if seat is None else self.table.plan_undo(seat)

    def undo(self, undo: Undo) -> None:
        """Take a move back: at once if it needs no consent, and otherwise when the others agree."""
        if undo.consent_of:
            others = list(map(player, undo.consent_of))
            question = text("app.undo.question", player=player(undo.seat), what=undo.what, others=others)
            carry, yes = partial(self.table.undo, undo), text("app.undo.allow")
            self._propose(Request(text("app.undo.title"), question, yes, set(undo.consent_of), carry, self.position))
        else:
            self.table.undo(undo)
            self._after_move()

    @property
    def redoable(self) -> Undo | None:
        undo = self.table.redoable
        return undo if undo is not None and undo.seat in self.people else None

    def redo(self) -> None:
        self.table.redo()
        self._after_move()

    def _propose(self, request: Request) -> None:
        self.cover()
        self.table.propose(request)

    def reply(self, agreed: bool) -> None:
        self.table.reply(self.people, agreed)
        self._after_move(covering=True)

    def begin_hint(self) -> Hint | None:
        """To work out, and then pass to `give_hint`. None unless someone here has a decision, and sees their hand.

        Asked again in the same position, it is the same hint.
        """
        decision, entries, last = self.table.decision, self.table.controller.history.entries, self._hint
        if decision is None or self.is_paused or not self._sees_hand_of(self.asked):
            return None
        made = None if last is None or last.seat != decision.seat else last.followed(entries)
        if made == 0:
            return last
        outlook, plan = self.table.outlook(), last.finish().steps if last is not None and made else ()
        job = HintJob(outlook.redeal, outlook.chance, self.table.budget, plan)
        return Hint(decision.seat, self.position, entries[-1] if entries else None, job)

    def wants(self, hint: Hint) -> bool:
        """Whether the game is still where the hint was asked for."""
        return hint.followed(self.table.controller.history.entries) == 0

    def give_hint(self, hint: Hint) -> None:
        if self.wants(hint):
            self._review = None
            self._hint, line = hint, text("app.log.hint", player=player(hint.seat))
            if all(event.text != line for event in self.last_turns(1)):  # Once a turn is enough.
                self.table.announce(line)

    @property
    def keeps_decks_in(self) -> Home | None:
        return None if self.table.autosave is None else self.table.autosave.home

    @property
    def has_made_decks(self) -> bool:
        """The decks came out of packs, so a rematch can be played with the same ones or with new packs."""
        return made_decks(self.table.controller) is not None

    def keep_deck(self, seat: int) -> None:
        """Add the deck that the seat's packs have made to the decks of the people here."""
        kit, collection, home = made_so_far(self.table.controller), self.rules.collection, self.keeps_decks_in
        assert kit is not None and collection is not None and home is not None
        self._own_notices.append(keep_deck(kit.decks[seat], self.names(self.lang)[seat], collection, home, self.lang))

    def take_notices(self) -> list[Text]:
        own, self._own_notices = self._own_notices, []
        return [*super().take_notices(), *own]

    @property
    def onward(self) -> Onward | None:
        return self.table.controller.onward

    @property
    def rebuilding(self) -> Rebuilding | None:
        """The deck that somebody here is changing, between the games of a campaign."""
        if (decision := self.table.decision) is None or self.asked is None:
            return None
        return self.rules.rebuilding(self.table.controller.view(self.eyes), decision)

    def revise_deck(self, deck: Deck) -> None:
        """Bring it to that, legal or not, so that it is saved as it stands."""
        if (rebuilding := self.rebuilding) is not None and (move := revision(rebuilding, deck)).steps:
            self.choose(move)

    def _revisions(self, scene: Scene[Any]) -> list[Shorthand]:
        rebuilding = None if scene.decision is None else self.rules.rebuilding(scene.view, scene.decision)
        if rebuilding is None or self.rules.collection is None or (home := self.keeps_decks_in) is None:
            self._models = None
            return []
        if self._models is None:
            self._models = models_for(rebuilding, self.rules.collection, home)
        return revisions(rebuilding, self._models)

    @property
    def rematch_label(self) -> Text:
        return text("app.end.rematch") if self.onward is None else self.onward.label

    def rematch(self, home: Home | None, *, same_decks: bool = False) -> None:
        """Deal the same seats a new game, or their campaign's next. Raises `BadSetup` if a deck has gone."""
        old, goes_on = self.table, self.onward is not None
        kit, options = carried_over(old.controller) if same_decks or goes_on else None, old.controller.history.options
        counts = not goes_on or (old.autosave is not None and old.autosave.origin.counts)
        table = Table.new(old.rules.name, old.seats, options, old.settings, home, kit=kit, counts=counts)
        if goes_on and old.autosave is not None and table.autosave is not None and not table.autosave.failing:
            old.autosave.finish()
        start_clock(table, old.time_control)
        self.successor = Sitting(table)

    @property
    def sequel(self) -> Sequel | None:
        """How the people here may go on with the game that has just ended."""
        return self.table.controller.sequel if self.people else None

    def begin_sequel(self) -> None:
        begin_timed_sequel(self.table, self.table.time_control)
        self._after_move()

    def take_successor(self) -> "Sitting | None":
        successor, self.successor = self.successor, None
        return successor

    def dismiss(self, why: Text | None = None) -> None:
        self.dismissed, self.parting = True, why

    def leave(self) -> None:
        self.table.leave()

    def abandon(self) -> None:
        """Give up before play could start, leaving no new save behind."""
        self.table.abandon()

    def cover(self) -> None:
        """Cover every hand here, before someone else is asked to look at the screen."""
        if self.shares_keyboard:
            self.table.deputy.uncovered.difference_update(self.people)

    def menu(self) -> list[tuple[Callable[[], object], Text]]:
        """What else the game's menu offers here."""
        if self.table.decision is not None or self.keeps_decks_in is None or not made_decks(self.table.controller):
            return []
        return [(partial(self.keep_deck, it), text("series.deck.keep-of", player=player(it))) for it in self.people]

    def motions(self) -> list[tuple[int, Motion]]:
        """The motions open to each person here. None that needs consent is offered against a bot."""
        among_people = self.rules.team or len(self.table.people) == len(self.table.seats)
        offered = ((seat, motion) for seat in self.people for motion in self.table.controller.motions(seat))
        return [(seat, motion) for seat, motion in offered if among_people or not motion.needs_consent]

    def move(self, seat: int, motion: Motion) -> None:
        """Carry out a motion: at once, or when the others agree if it needs their consent."""
        carry, others = partial(self.table.move, seat, motion.id), set(self.table.people) - {seat}
        if motion.needs_consent and others:
            self._propose(Request(motion.label, motion.question, text("app.word.yes"), others, carry, self.position))
        else:
            carry()
            self._after_move(covering=True)

    @property
    def clocks(self) -> list[Reading]:
        """Each person's, if the game is timed."""
        clock = self.table.clock
        return [] if clock is None else [clock.read(seat) for seat in self.table.people]

    def keep_time(self) -> None:
        """A screen calls it while the game is open, for the clock to run."""
        keep_time(self.table)

    # The bots

    def think_for(self, seconds: float) -> None:
        self.table.think_for(seconds)

    @property
    def bot_search(self) -> Search | None:
        """The deciding bot's search, to run before `play_on` takes its move."""
        return self.table.search

    def prepare(self) -> Awaitable[None] | None:
        """What the workers should find out as a screen opens, if anything. The bots wait for it."""
        return None

    def is_current(self, search: Search) -> bool:
        """Whether the game is still at the decision that `search` is about."""
        return search.outlook.decision is self.table.decision

    def play_on(self) -> None:
        self.table.play_on()
        self.track_keyboard()

    def end_pause(self) -> None:
        """Cut a pause short, though not a bot's thinking."""
        if self.plays_itself and self.bot_search is None:
            self.play_on()

    def skip(self) -> None:
        """Play on with no pauses, until someone must think or the turn ends."""
        turn = self.table.controller.state.turn
        while self.plays_itself and self.bot_search is None and self.table.controller.state.turn == turn:
            self.play_on()

    def settle(self) -> None:
        self.table.settle()
        self.track_keyboard()

    def _after_move(self, *, covering: bool = False) -> None:
        if self.at_keyboard is not None:
            entries = self.table.controller.history.entries
            chosen = (at for at in range(self.position, 0, -1) if entries[at - 1].by != "table")
            self._seen_up_to[self.at_keyboard] = next(chosen, 0)
        if covering:
            self.cover()
        self.track_keyboard()

    def track_keyboard(self) -> None:
        """Note who has the keyboard. Cover every hand when it changes hands, or when everyone is to look."""
        asked = self.asked
        everyone_looks = self.table.decision is None or self.is_paused
        if everyone_looks or asked not in (None, self.at_keyboard):
            self.cover()
        if asked is not None:
            self.at_keyboard = asked
        self._seen_up_to = {seat: min(position, self.position) for seat, position in self._seen_up_to.items()}
