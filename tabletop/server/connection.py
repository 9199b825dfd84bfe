"""One SSH connection: who may come in, and the two things that they may do: use the app, and read the rules."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

import asyncssh

from tabletop.charsets import in_ascii
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.server.access import Keys, is_loopback, read_keys
from tabletop.server.app import GuestApp
from tabletop.server.guests import Guest, known_as
from tabletop.server.hall import Hall
from tabletop.server.rooms import log
from tabletop.server.screens.menu import GuestMenuScreen
from tabletop.server.terminal import Client, Flood, Terminal
from tabletop.storage.home import Home
from tabletop.storage.settings import AUTO, SettingsFile, asked_language
from tabletop.ui.app import crash_report

_UNSENT_BYTES = 256_000
_GOODBYE_SECONDS = 2
_LOGGED_KEYS, _LONGEST_COMMAND = 3, 1_000

PrintRules = Callable[[Sequence[str], str, Home], tuple[int, str, str]]
"""Given a guest's arguments, language and home: the exit status, the output and the errors of `tabletop rules`."""


class ServerState:
    """What the connections of one server share."""

    def __init__(self, hall: Hall, lang: str, authorized_keys: Path | None, print_rules: PrintRules | None) -> None:
        self.hall, self.limits, self.lang, self.authorized_keys = hall, hall.limits, lang, authorized_keys
        self.print_rules = print_rules
        self._keys: Keys | None = None
        self.connections: set[Connection] = set()
        self.tasks: set[asyncio.Task[None]] = set()
        self.dead_apps = 0
        self.last_input_at = monotonic()

    def has_room_for(self, address: str) -> bool:
        neighbours = sum(connection.address == address for connection in self.connections)
        crowded = neighbours >= self.limits.connections_per_address and not is_loopback(address)
        return len(self.connections) < self.limits.connections and not crowded

    def read_keys(self, path: Path) -> Keys:
        """Raises `BadSetup`. The lines that are left out are logged whenever the file is different."""
        if (keys := read_keys(path)) is not self._keys:
            self._keys = keys
            for fault in keys.faults:
                log.warning("%s: %s", path.name, Translator(self.lang)(fault))
        return keys

    def options_for(self, key: asyncssh.SSHKey, address: str) -> Mapping[str, object] | None:
        """None if `key` may not come in. The file of keys is read each time, so a change to it needs no restart."""
        try:
            path = self.authorized_keys
            return {} if path is None else self.read_keys(path).options_of(key, address)
        except TabletopError as error:
            log.error("%s", error)
            return None

    def start(self, work: Coroutine[None, None, None]) -> None:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)


class Connection(asyncssh.SSHServer):
    """One client. It can forward nothing: asyncssh refuses every kind of forwarding by default."""

    def __init__(self, server: ServerState) -> None:
        self.server = server
        self.address = ""
        self.session: Session | None = None
        self.last_input_at = monotonic()
        self.may_have_terminal = True
        self._guest: Guest | None = None
        """Set once the client has proved who they are."""
        self._offered: tuple[asyncssh.SSHKey, Mapping[str, object]] | None = None
        self._tried: dict[str, None] = {}

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, self.address = conn, str((conn.get_extra_info("peername") or ["?"])[0])
        if self.server.has_room_for(self.address):
            self.server.connections.add(self)
        else:
            log.info("%s is turned away: there are too many connections.", self.address)
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.server.connections.discard(self)
        if self._guest is None and self._tried:
            log.info("%s is refused, with %s.", self.address, ", ".join(filter(None, self._tried)) or "no key")

    def begin_auth(self, username: str) -> bool:
        self._tried[""] = None
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh also asks about keys that the client has not proved to hold. The one that it proves is the last."""
        options = self.server.options_for(key, self.address)
        self._offered = None if options is None else (key, options)
        if len(self._tried) <= _LOGGED_KEYS:
            self._tried[key.get_fingerprint()] = None
        return options is not None

    def auth_completed(self) -> None:
        if self._offered is None:
            self._guest = Guest.with_code()
        else:
            key, options = self._offered
            self._guest, self.may_have_terminal = Guest.with_key(key.public_data), "no-pty" not in options

    def kbdint_auth_supported(self) -> bool:
        return self.server.authorized_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest with no key gets in this way, and is asked nothing."""
        self._offered = None
        return self.server.authorized_keys is None

    def session_requested(self) -> Session | bool:
        if self.session is not None or self._guest is None:
            return False
        self.session = Session(self, self._guest)
        return self.session

    def check_time(self) -> None:
        limits, app = self.server.limits, None if self.session is None else self.session.app
        if app is None and monotonic() - self.last_input_at > limits.login_seconds:
            self.ssh.abort()
        elif app is not None and monotonic() - self.last_input_at > limits.idle_seconds:
            app.close_with(text("server.bye.idle"))


class Session(asyncssh.SSHServerSession[bytes]):
    """A guest's shell, which runs the app, or else the command `rules`. Any other, or a subsystem, is refused."""

    def __init__(self, connection: Connection, guest: Guest) -> None:
        self.connection, self.server, self.guest = connection, connection.server, guest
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
        if self.connection.may_have_terminal:
            self._term, self._size = term_type[:40], term_size[:2]
        return self.connection.may_have_terminal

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
        server, address, say = self.server, self.connection.address, Translator(self.server.lang)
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
            asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.connection.ssh.abort)

    def _send(self, data: bytes) -> None:
        with suppress(OSError):
            self.channel.write(data)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal is not None:
            self.connection.last_input_at = self.server.last_input_at = monotonic()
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
