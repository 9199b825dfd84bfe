"""The server: listening, its host key, and keeping house."""

import asyncio
import gc
import ipaddress
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from time import monotonic

import asyncssh

from tabletop.engine.errors import BadSetup, TabletopError
from tabletop.engine.text import text
from tabletop.games import GAMES
from tabletop.rulebook.search import search
from tabletop.server.connection import Connection
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.rooms import log
from tabletop.server.terminal import forget_dead_apps
from tabletop.storage.files import MEGABYTE, Unreadable, cause, decode, read_bytes, write_whole

_QUIET_SECONDS = 3
_MOST_DEPARTED = 25
"""Dead apps that may wait for a quiet moment. A full collection pauses everyone."""


class Server:
    def __init__(
        self, folder: Path, lang: str, authorized_keys: Path | None = None, limits: Limits | None = None
    ) -> None:
        """Raises `BadSetup`."""
        self.lang, self.authorized_keys, self.limits = lang, authorized_keys, limits or Limits()
        if authorized_keys is not None:
            _read_keys(authorized_keys)
        self.host_key = _host_key(folder)
        self.hall = Hall(folder, self.limits)
        self.connections: set[Connection] = set()
        self.departed = 0
        self.heard_at = monotonic()
        self._tasks: set[asyncio.Task[None]] = set()

    def has_room_for(self, address: str) -> bool:
        neighbours = sum(connection.address == address for connection in self.connections)
        crowded = neighbours >= self.limits.connections_per_address and not is_loopback(address)
        return len(self.connections) < self.limits.connections and not crowded

    def accepts(self, key: asyncssh.SSHKey, address: str) -> bool:
        """The file is read each time, so a key can be added or taken away with no restart."""
        try:
            return (
                self.authorized_keys is None
                or _read_keys(self.authorized_keys).validate(key, address, address) is not None
            )
        except TabletopError as error:
            log.error("%s", error)
            return False

    def guests_in_use(self) -> set[str]:
        apps = (connection.session.app for connection in self.connections if connection.session is not None)
        seated = (place.guest for room in self.hall.rooms for place in room.plan.places)
        return {*(app.guest.id for app in apps if app is not None), *filter(None, seated)}

    def start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        try:
            acceptor = await asyncssh.create_server(
                partial(Connection, self),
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
                compression_algs=["none"],
                login_timeout=self.limits.login_seconds,
                keepalive_interval=20,
            )
        except (OSError, UnicodeError) as error:
            why = os.strerror(error.errno or 0) if isinstance(error, OSError) and (error.errno or 0) > 0 else str(error)
            raise BadSetup(text("server.error.listen", host=host[:60], port=port, cause=why)) from None
        self._housekeeping = asyncio.create_task(self._keep_house())
        return acceptor

    async def close(self) -> None:
        self._housekeeping.cancel()
        for connection in self.connections:
            if connection.session is not None and connection.session.app is not None:
                connection.session.app.close_with(text("server.bye.closing"))
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=5)
        for connection in list(self.connections):
            connection.ssh.close()

    def _check_times(self) -> None:
        for connection in list(self.connections):
            connection.check_time()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(min(1.0, self.limits.idle_seconds / 2, self.limits.login_seconds / 2))
            self._check_times()
            if self.departed >= (1 if monotonic() - self.heard_at > _QUIET_SECONDS else _MOST_DEPARTED):
                self.departed = 0
                self.hall.tidy()
                forget_dead_apps()
                gc.collect()


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach every address that `host` stands for."""
    try:
        return all(ipaddress.ip_address(info[4][0]).is_loopback for info in socket.getaddrinfo(host, None))
    except (OSError, ValueError):
        return False


def _read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        return asyncssh.import_authorized_keys(decode(read_bytes(path, MEGABYTE)).strip() or "-")
    except Unreadable as error:
        why = error.text
    except ValueError:
        why = text("server.error.no-keys")
    raise BadSetup(text("app.error.bad-save", file=str(path), cause=why))


def _host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "host_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        why = cause(error) if isinstance(error, OSError) else text("server.error.not-a-key")
        raise BadSetup(text("app.error.bad-save", file=str(path), cause=why)) from None


def serve(server: Server, host: str, port: int, ready: Callable[[int], None]) -> None:
    """Until it is interrupted or terminated. `ready` is given the port."""

    async def run() -> None:
        stop, acceptor = asyncio.Event(), await server.listen(host, port)
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        _warm_up()
        ready(acceptor.get_port())
        await stop.wait()
        acceptor.close()
        await server.close()

    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    asyncio.run(run())


def _warm_up() -> None:
    """Load now what would make everyone wait later, and keep the collector from looking at it again."""
    for game in GAMES:
        import_module(f"tabletop.games.{game}.rules")
        import_module(f"tabletop.ui.screens.{game}")
    search("-", "en")
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 200)
