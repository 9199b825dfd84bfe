"""The two things that a guest may do once they are in: use the app, and read the rules."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

import asyncssh

from tabletop.charsets import in_ascii
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.server.app import GuestApp
from tabletop.server.guests import Guest, known_as
from tabletop.server.log import log
from tabletop.server.screens.menu import GuestMenuScreen
from tabletop.server.state import ServerState
from tabletop.server.terminal import Client, Flood, Terminal
from tabletop.storage.settings import AUTO, SettingsFile, asked_language
from tabletop.ui.app import crash_report

_UNSENT_BYTES, _LONGEST_COMMAND = 256_000, 1_000
_GOODBYE_SECONDS = 2


class Session(asyncssh.SSHServerSession[bytes]):
    """A guest's shell, which runs the app, or else the command `rules`. Any other, or a subsystem, is refused."""

    def __init__(
        self,
        server: ServerState,
        ssh: asyncssh.SSHServerConnection,
        address: str,
        guest: Guest,
        *,
        may_have_terminal: bool,
    ) -> None:
        self.server, self.ssh, self.address, self.guest = server, ssh, address, guest
        self.last_input_at = monotonic()
        self._may_have_terminal = may_have_terminal
        self.app: GuestApp | None = None
        self._terminal: Terminal | None = None
        self._term: str | None = None
        self._size = (0, 0)
        self._lost = False
        self._rules_words: list[str] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self.channel = chan
        chan.set_write_buffer_limits(_UNSENT_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        if self._may_have_terminal:
            self._term, self._size = term_type[:40], term_size[:2]
        return self._may_have_terminal

    def shell_requested(self) -> bool:
        return self._terminal is None

    def exec_requested(self, command: str) -> bool:
        """`ssh` has joined the words with spaces. They are only ever split again, and never reach a shell."""
        name, *words = [word.strip("'\"") for word in command[:_LONGEST_COMMAND].split()] or [""]
        is_allowed = name == "rules" and self.server.print_rules is not None and self._terminal is None
        self._rules_words = words if is_allowed else None
        return is_allowed

    def session_started(self) -> None:
        client = Client(self._term or "dumb", self.channel.get_environment())
        if self._rules_words is not None:
            self._print_rules(client, self._rules_words)
        else:
            self._terminal = Terminal(client, self._size, self._send, self.server.limits)
            self.server.start(self._serve(self._terminal))

    def _print_rules(self, client: Client, words: Sequence[str]) -> None:
        server, home = self.server, self.server.hall.register.home_of(self.guest.id)
        chosen = SettingsFile(home.settings).settings.language
        lang = asked_language(client.environment) or server.lang if chosen == AUTO else chosen
        assert server.print_rules is not None
        if server.hall.is_banned(self.guest):
            status, *printed = 1, "", Translator(lang)("server.bye.banned") + "\n"
        else:
            status, *printed = server.print_rules(words, lang, home)
        for lines, write in zip(printed, (self.channel.write, self.channel.write_stderr), strict=True):
            lines = lines if self._term is None else lines.replace("\n", "\r\n")
            write((lines if client.is_utf8 else in_ascii(lines)).encode(errors="replace"))
        self.channel.exit(status)

    async def _serve(self, terminal: Terminal) -> None:
        server, address, say = self.server, self.address, Translator(self.server.lang)
        farewell: Text | None = None
        try:
            if server.hall.is_banned(self.guest):
                log.info("%s is refused: %s is banned.", address, known_as(self.guest.id, ""))
                farewell = text("server.bye.banned")
            elif terminal.client.term == "dumb":
                farewell = text("server.bye.no-terminal")
            elif not server.hall.register.admit(self.guest, server.hall.guests_in_use()):
                farewell = text("server.bye.full")
            elif not self._lost:
                self.app = app = GuestApp(
                    server.hall, self.guest, address, terminal.client, server.lang, GuestMenuScreen
                )
                log.info("%s connects from %s.", app.logged_as, address)
                server.hall.welcome(app)
                await terminal.run(app)
                farewell, say = app.farewell, Translator(app.lang)
        except Flood:
            farewell = text("server.bye.flood")
        except Exception:
            log.error("A connection has failed.\n%s", crash_report()[1])
            farewell = text("server.bye.crash")
        finally:
            self._disconnect(farewell, say)

    def _disconnect(self, farewell: Text | None, say: Translator) -> None:
        app, self.app = self.app, None
        lines = [] if farewell is None else [say(farewell)]
        if app is not None:
            self.server.hall.see_off(app)
            self.server.dead_apps += 1
            reason = "" if farewell is None else f" ({farewell.id.rpartition('.')[2]})"
            log.info("%s leaves%s.", app.logged_as, reason)
            if app.guest.rejoin_code is not None and self.server.hall.register.knows(app.guest):
                lines.append(say("server.lobby.rejoin-code", code=app.guest.rejoin_code))
        words = "".join(f"{line}\r\n" for line in lines)
        self._send((words if self._terminal is None or self._terminal.client.is_utf8 else in_ascii(words)).encode())
        if not self._lost:
            self.channel.exit(int(farewell is not None))
            asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.ssh.abort)

    def _send(self, data: bytes) -> None:
        with suppress(OSError):
            self.channel.write(data)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal is not None:
            self.last_input_at = self.server.last_input_at = monotonic()
            self._terminal.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal is not None:
            self._terminal.resize(width, height)

    def pause_writing(self) -> None:
        if self._terminal is not None:
            self._terminal.stall()

    def resume_writing(self) -> None:
        if self._terminal is not None:
            self._terminal.unstall()

    def eof_received(self) -> bool:
        if self._terminal is not None:
            self._terminal.hang_up()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self.eof_received()
