"""The app as a guest has it: who they are, the hall that they are in, and how their visit ends."""

from functools import partial
from typing import cast

from rich.console import RenderableType
from textual.binding import Binding
from textual.screen import Screen

from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.server.guests import Guest, known_as
from tabletop.server.hall import Hall
from tabletop.server.log import log
from tabletop.server.rooms import Room
from tabletop.server.sittings import GuestSitting
from tabletop.server.talk import Conversation, Line, Muted
from tabletop.server.terminal import Client
from tabletop.storage.settings import SettingsFile, asked_language
from tabletop.ui import app
from tabletop.ui.context import Callback
from tabletop.ui.screens.menu import MenuScreen

_NEWS_SECONDS = 8


class GuestMenu(MenuScreen):
    def show_tables(self) -> None:
        """Offer the guest's tables, over whatever is open."""
        raise NotImplementedError

    def show_talk(self, room: Room | None) -> None:
        """That table's, or the lobby's."""
        raise NotImplementedError

    def show_room(self, room: Room) -> None:
        raise NotImplementedError

    def meet(self) -> None:
        """Take a guest who has just come in to what waits for them."""
        raise NotImplementedError


class GuestApp(app.TabletopApp):
    CSS_PATH = app.STYLES
    BINDINGS = [Binding("ctrl+t", "tables", show=False, priority=True), Binding("t", "talk", show=False, priority=True)]

    def __init__(
        self, hall: Hall, guest: Guest, address: str, client: Client, lang: str, menu: type[GuestMenu]
    ) -> None:
        """`lang` is for a guest who sends no locale, and has chosen no language."""
        home = hall.register.home_of(guest.id)
        super().__init__(SettingsFile(home.settings), lang, home=home)
        self.hall, self.guest, self.address = hall, guest, address
        self.utf8, self.colours = client.is_utf8, client.colours
        self.system_lang = asked_language(client.environment) or lang
        self.farewell: Text | None = None
        """Why the connection is being closed."""
        self.waiting_at: str | None = None
        """The code of the table whose seats they are watching fill."""
        self.in_lobby = False
        self.muted = Muted(home.data)
        self.reading: Conversation | None = None
        self._wrong_codes, self._menu, self._has_heard_talk = 0, menu, False
        self.set_language(self.settings.language)

    def get_default_screen(self) -> Screen[None]:
        return self._menu()

    @property
    def called(self) -> str:
        return next(filter(None, self.settings.names), "")

    @property
    def logged_as(self) -> str:
        return known_as(self.guest.id, self.called)

    @property
    def has_time_for_flights(self) -> bool:
        return not self.hall.is_busy

    def is_waiting_at(self, table: str) -> bool:
        return self.waiting_at == table

    def tell(self, message: Text, *, ring: bool = False) -> None:
        self.call_later(self.notify, Translator(self.lang)(message), markup=False, timeout=_NEWS_SECONDS)
        if ring:
            self.call_later(self.bell)

    def action_tables(self) -> None:
        self._first_screen.show_tables()

    @property
    def _first_screen(self) -> GuestMenu:
        return cast(GuestMenu, self.screen_stack[0])

    @property
    def challenges(self) -> list[Room]:
        kept = (room for room in self.hall.rooms if room.plan.is_kept_for(self.guest.id))
        return [room for room in kept if self.hears(room.plan.host)]

    def sit_at(self, room: Room) -> None:
        """Raises `BadSetup`."""
        sitting = GuestSitting(room, self.guest.id, self.settings, self)
        sitting.talk = partial(self.call_later, self.talk, room)
        sitting.call_back = partial(self.call_later, self._call_back, room)
        if (event := self.hall.find(room.plan.part_of or "")) is not None:
            sitting.see_round_robin = partial(self.call_later, self._first_screen.show_room, event)
        self.sit(sitting)
        self.hall.presence.changed()

    def _call_back(self, room: Room, news: Text) -> None:
        if self._room_in_view is not room:
            self.tell(news, ring=True)

    # Talk

    def hears(self, guest: str) -> bool:
        return not self.muted.silences(guest)

    def overhear(self, conversation: Conversation, line: Line) -> None:
        if conversation is self.reading:
            return
        rooms = (room for room in self.hall.rooms if room.conversation is conversation)
        if (room := next(rooms, None)) is not None and room is not self._room_in_view:
            self.tell(text("server.talk.elsewhere", line=line.text, table=room.title))
        else:
            is_new, self._has_heard_talk = not self._has_heard_talk, True
            self.tell(text("server.talk.first", line=line.text) if is_new else line.text)

    def talk(self, room: Room | None) -> None:
        self._first_screen.show_talk(room)

    @property
    def _room_in_view(self) -> Room | None:
        sitting = getattr(self.screen, "sitting", None)
        return sitting.room if isinstance(sitting, GuestSitting) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """`t` is an ordinary letter anywhere but at a shared table and in the lobby."""
        is_lobby = self.in_lobby and len(self.screen_stack) == 2
        return action != "talk" or is_lobby or self._room_in_view is not None

    def action_talk(self) -> None:
        self.talk(self._room_in_view)

    # Who they are

    def refuse_code(self) -> None:
        """Too many wrong ones end the connection."""
        self._wrong_codes += 1
        self.hall.guesses.note_wrong(self.address)
        if self._wrong_codes >= self.hall.limits.wrong_codes:
            self.close_with(text("server.bye.codes"))
        else:
            self.show_notice(text("server.error.code"))

    def rejoin(self, typed: str) -> bool:
        guest = Guest.with_code(typed)
        if known := self.hall.register.knows(guest) or bool(self.hall.rooms_of(guest.id)):
            self.become(guest)
        return known

    def sharers(self) -> list[tuple[Callback, Text]]:
        """A way to go on as each of those who share this key."""
        sharing = self.hall.register.names_sharing(self.guest).items()
        return [(partial(self.become, guest), self.hall.name_of(guest.id, name)) for guest, name in sharing]

    def add_sharer(self, name: str) -> None:
        """Raises `BadSetup`."""
        self.become(self.hall.register.add_sharer(self.guest, name, self.settings.language, self.hall.guests_in_use()))

    def become(self, guest: Guest) -> None:
        self.go_to_menu()
        if guest != self.guest:
            self.hall.see_off(self)
            was, self.guest, self.home = self.logged_as, guest, self.hall.register.home_of(guest.id)
            self.settings_file, self.muted = SettingsFile(self.home.settings), Muted(self.home.data)
            self.set_language(self.settings.language)
            self.apply_settings()
            self.hall.welcome(self)
            log.info("%s goes on as %s.", was, self.logged_as)
        if self.hall.is_banned(guest):
            self.close_with(text("server.bye.banned"))
        else:
            self.call_later(self._first_screen.meet)

    def close_with(self, farewell: Text) -> None:
        self.farewell = farewell
        self.exit()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's reports can hold local variables, and so hands. The log gets only the places in the code."""
        log.error("The app of %s has crashed.\n%s", self.logged_as, app.crash_report()[1])
        self.farewell = text("server.bye.crash")
        super().panic()
