"""The server: listening, its host key, and its periodic housekeeping."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from time import monotonic, process_time

import asyncssh
from filelock import BaseFileLock, FileLock, Timeout

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.games import GAMES
from tabletop.rulebook.search import LookUp
from tabletop.server.access import read_keys
from tabletop.server.admin import obey
from tabletop.server.connection import Connection
from tabletop.server.control import ControlSocket
from tabletop.server.hall import Hall
from tabletop.server.house import FILE, read_house
from tabletop.server.limits import Limits
from tabletop.server.log import log
from tabletop.server.state import PrintRules, ServerState
from tabletop.storage.files import cause, write_whole
from tabletop.table.thinking import leave_a_core
from tabletop.ui.internals import forget_dead_apps

_QUIET_SECONDS, _TIDY_SECONDS = 3, 60
_BUSY_SHARE = 0.3
"""Of a core."""
_MOST_DEAD_APPS = 25
"""Dead apps that may wait for a quiet moment. A full collection pauses everyone."""
_CIPHERS = ["aes256-gcm@openssh.com", "aes128-gcm@openssh.com", "aes256-ctr", "aes192-ctr", "aes128-ctr"]
"""Not ChaCha20, which clients prefer, and which takes asyncssh several times as long."""
_COLLECT_AFTER = (2_000, 1_500, 10)
"""The collector's thresholds. The young take it a few milliseconds, and the rest wait for quiet if they can."""
_WORTH_COLLECTING = 100
"""Collections of the young, after which enough that outlived them has died: closed dialogs, mostly."""


class Server(ServerState):
    def __init__(
        self,
        folder: Path,
        lang: str,
        authorized_keys: Path | None = None,
        limits: Limits | None = None,
        print_rules: PrintRules | None = None,
    ) -> None:
        """`limits` are in place of the settings file's. Raises `BadSetup`."""
        if authorized_keys is not None:
            read_keys(authorized_keys)
        house = read_house(folder / FILE)
        self._lock = _lock(folder)
        try:
            self.host_key = _host_key(folder)
            hall = Hall(folder, limits or house.limits, house.greeting)
        except BadSetup:
            self._lock.release()
            raise
        super().__init__(hall, lang, authorized_keys, print_rules)
        self.connections: set[Connection] = set()
        self._control = ControlSocket(folder, partial(obey, hall))
        if authorized_keys is not None:
            self.read_keys(authorized_keys)

    async def listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        try:
            acceptor = await asyncssh.create_server(
                partial(Connection, self, self.connections),
                host,
                port,
                server_host_keys=[self.host_key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                password_auth=False,
                gss_host=None,
                encryption_algs=_CIPHERS,
                compression_algs=["none"],
                login_timeout=self.limits.login_seconds,
                keepalive_interval=20,
            )
        except (OSError, UnicodeError) as error:
            why = os.strerror(error.errno or 0) if isinstance(error, OSError) and (error.errno or 0) > 0 else str(error)
            raise BadSetup(text("server.error.listen", host=host[:60], port=port, cause=why)) from None
        try:
            await self._control.open()
        except OSError as error:
            log.warning("The host's commands cannot be taken: %s", error.strerror or error)
        self._chores = [asyncio.create_task(chore()) for chore in (self._run_housekeeping, self._run_bots)]
        return acceptor

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        self._control.close()
        for room in self.hall.rooms:
            room.stop_clock()
        for connection in self.connections:
            if connection.session is not None and connection.session.app is not None:
                connection.session.app.close_with(text("server.bye.closing"))
        if self.tasks:
            await asyncio.wait(self.tasks, timeout=5)
        sessions = (connection.session for connection in self.connections if connection.session is not None)
        if read := [asyncio.create_task(session.channel.wait_closed()) for session in sessions]:
            await asyncio.wait(read, timeout=1)  # OpenSSH drops what it has yet to print when it is disconnected.
        for connection in list(self.connections):
            connection.ssh.close()
        self._lock.release()

    def _check_times(self) -> None:
        for connection in list(self.connections):
            connection.check_time()

    async def _run_bots(self) -> None:
        while True:
            if not await self.hall.move_bots():
                await asyncio.sleep(1)

    async def _run_housekeeping(self) -> None:
        limits, tidied_at = self.limits, monotonic()
        tidy_every = min(_TIDY_SECONDS, limits.unstarted_table_seconds, limits.forgotten_table_seconds)
        while True:
            began, used = monotonic(), process_time()
            await asyncio.sleep(min(1.0, limits.idle_seconds / 2, limits.login_seconds / 2, tidy_every))
            self.hall.is_busy = process_time() - used > _BUSY_SHARE * (monotonic() - began)
            self._check_times()
            self.hall.keep_time()
            if monotonic() - tidied_at >= tidy_every:
                tidied_at = monotonic()
                self.hall.tidy()
            is_quiet = monotonic() - self.last_input_at > _QUIET_SECONDS
            has_garbage = self.dead_apps > 0 or gc.get_count()[1] > _WORTH_COLLECTING
            if (is_quiet and has_garbage) or self.dead_apps >= _MOST_DEAD_APPS:
                self.dead_apps = 0
                forget_dead_apps()
                gc.collect()


def _lock(folder: Path) -> BaseFileLock:
    """The system lets go of it when the process ends, however it does."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (lock := FileLock(folder / "lock", thread_local=False)).acquire(blocking=False)
    except Timeout:
        raise BadSetup(text("server.error.running", folder=str(folder))) from None
    except OSError as error:
        raise BadSetup(text("app.error.bad-save", file=str(folder), cause=cause(error))) from None
    return lock


def _host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "host_key"
    try:
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        why = cause(error) if isinstance(error, OSError) else text("server.error.not-a-key")
        raise BadSetup(text("app.error.bad-save", file=str(path), cause=why)) from None


def serve(server: Server, host: str, port: int, ready: Callable[[int], None], cache: Path) -> None:
    """Serve until the process is interrupted or terminated. `ready` is called with the port, once it is open."""

    async def run() -> None:
        stop, acceptor = asyncio.Event(), await server.listen(host, port)
        for number in _stop_signals():
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        _warm_up(cache)
        leave_a_core()
        ready(acceptor.get_port())
        await stop.wait()
        acceptor.close()
        await server.close()

    asyncio.run(run())


def _stop_signals() -> list[int]:
    """A hang-up is one, unless `nohup` has said to ignore it."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    return [signal.SIGINT, signal.SIGTERM]


def log_to_stderr() -> None:
    if not log.handlers:
        log.addHandler(handler := logging.StreamHandler(sys.stderr))
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.setLevel(logging.INFO)


def _warm_up(cache: Path) -> None:
    """Load now what would make everyone wait later, and keep the collector from looking at it again."""
    for game in GAMES:
        import_module(f"tabletop.games.{game}.game")
        import_module(f"tabletop.ui.screens.{game}")
    LookUp(cache_in=cache).search("-", "en")
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
