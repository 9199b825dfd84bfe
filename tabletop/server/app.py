"""The app as a guest has it: who they are, the hall that they are in, and how their visit ends."""

from rich.console import RenderableType
from textual.binding import Binding
from textual.screen import Screen

from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.server.guests import Guest, known_as
from tabletop.server.hall import Hall
from tabletop.server.rooms import log
from tabletop.server.terminal import Client
from tabletop.storage.settings import SettingsFile, asked_language
from tabletop.ui import app
from tabletop.ui.screens.menu import MenuScreen

_NEWS_SECONDS = 8


class GuestMenu(MenuScreen):
    def show_tables(self) -> None:
        """Offer the guest's tables, over whatever is open."""
        raise NotImplementedError


class GuestApp(app.TabletopApp):
    CSS_PATH = app.STYLES
    BINDINGS = [Binding("ctrl+t", "tables", show=False, priority=True)]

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
        self._wrong_codes, self._menu = 0, menu
        self.set_language(self.settings.language)

    def get_default_screen(self) -> Screen[None]:
        return self._menu()

    @property
    def called(self) -> str:
        return next(filter(None, self.settings.names), "")

    @property
    def logged_as(self) -> str:
        return known_as(self.guest.id, self.called)

    def is_waiting_at(self, table: str) -> bool:
        return self.waiting_at == table

    def tell(self, message: Text, *, ring: bool = False) -> None:
        self.call_later(self.notify, Translator(self.lang)(message), markup=False, timeout=_NEWS_SECONDS)
        if ring:
            self.call_later(self.bell)

    def action_tables(self) -> None:
        if isinstance(menu := self.screen_stack[0], GuestMenu):
            menu.show_tables()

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
            self.hall.see_off(self)
            was, self.guest, self.home = self.logged_as, guest, self.hall.register.home_of(guest.id)
            self.settings_file = SettingsFile(self.home.settings)
            self.set_language(self.settings.language)
            self.go_to_menu()
            self.apply_settings()
            self.hall.welcome(self)
            log.info("%s rejoins as %s.", was, self.logged_as)
            if guest.id in self.hall.bans.names:
                self.close_with(text("server.bye.banned"))
        return known

    def close_with(self, farewell: Text) -> None:
        self.farewell = farewell
        self.exit()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's reports can hold local variables, and so hands. The log gets only the places in the code."""
        log.error("The app of %s has crashed.\n%s", self.logged_as, app.crash_report()[1])
        self.farewell = text("server.bye.crash")
        super().panic()
