"""The app as a guest has it: who they are, the hall that they are in, and how their visit ends."""

from collections.abc import Callable

from rich.console import RenderableType
from textual.screen import Screen

from tabletop.engine.text import Text, text
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.rooms import log
from tabletop.server.terminal import Client
from tabletop.storage.settings import SettingsFile, asked_language
from tabletop.ui import app
from tabletop.ui.screens.menu import MenuScreen


class GuestApp(app.TabletopApp):
    CSS_PATH = app.STYLES

    def __init__(
        self, hall: Hall, guest: Guest, address: str, client: Client, lang: str, menu: type[MenuScreen]
    ) -> None:
        """`lang` is for a guest who sends no locale, and has chosen no language."""
        home = hall.register.home_of(guest.id)
        super().__init__(SettingsFile(home.settings), lang, home=home)
        self.hall, self.guest, self.address = hall, guest, address
        self.utf8, self.colours = client.is_utf8, client.colours
        self.system_lang = asked_language(client.environment) or lang
        self.farewell: Text | None = None
        """Why the connection is being closed."""
        self._wrong_codes, self._menu = 0, menu
        self.set_language(self.settings.language)

    def get_default_screen(self) -> Screen[None]:
        return self._menu()

    def try_code(self, use: Callable[[str], bool], typed: str | None) -> None:
        """Pass a typed code to `use`, which says whether it was right. Too many wrong ones end the connection."""
        register = self.hall.register
        if not typed or (register.may_guess(self.address) and use(typed)):
            return
        self._wrong_codes += 1
        if register.may_guess(self.address):
            register.guessed_wrong(self.address)
        if self._wrong_codes >= self.hall.limits.wrong_codes or not register.may_guess(self.address):
            self.close_with(text("server.bye.codes"))
        else:
            self.show_notice(text("server.error.code"))

    def rejoin(self, typed: str) -> bool:
        guest = Guest.with_code(typed)
        if known := self.hall.register.knows(guest) or bool(self.hall.rooms_of(guest.id)):
            self.guest, self.home = guest, self.hall.register.home_of(guest.id)
            self.settings_file = SettingsFile(self.home.settings)
            self.set_language(self.settings.language)
            self.go_to_menu()
            self.apply_settings()
        return known

    def close_with(self, farewell: Text) -> None:
        self.farewell = farewell
        self.exit()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's reports can hold local variables, and so hands. The log gets only the places in the code."""
        log.error("A guest's app has crashed.\n%s", app.crash_report()[1])
        self.farewell = text("server.bye.crash")
        super().panic()
