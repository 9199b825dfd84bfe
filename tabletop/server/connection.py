"""One SSH connection: who may come in, and for how long."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from time import monotonic

import asyncssh

from tabletop.engine.text import text
from tabletop.server.access import is_loopback
from tabletop.server.guests import Guest
from tabletop.server.limits import Limits
from tabletop.server.log import log
from tabletop.server.session import Session
from tabletop.server.state import ServerState

_LOGGED_KEYS = 3


def has_room_for(address: str, connections: Collection[Connection], limits: Limits) -> bool:
    neighbours = sum(connection.address == address for connection in connections)
    crowded = neighbours >= limits.connections_per_address and not is_loopback(address)
    return len(connections) < limits.connections and not crowded


class Connection(asyncssh.SSHServer):
    """One client. It can forward nothing: asyncssh refuses every kind of forwarding by default."""

    def __init__(self, server: ServerState, connections: set[Connection]) -> None:
        """It is among `connections` for as long as it lasts."""
        self.server, self._connections = server, connections
        self.address = ""
        self.session: Session | None = None
        self._opened_at = monotonic()
        self.may_have_terminal = True
        self._guest: Guest | None = None
        """Set once the client has proved who they are."""
        self._offered: tuple[asyncssh.SSHKey, Mapping[str, object]] | None = None
        self._tried: dict[str, None] = {}

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, self.address = conn, str((conn.get_extra_info("peername") or ["?"])[0])
        if has_room_for(self.address, self._connections, self.server.limits):
            self._connections.add(self)
        else:
            log.info("%s is turned away: there are too many connections.", self.address)
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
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
        self.session = Session(
            self.server, self.ssh, self.address, self._guest, may_have_terminal=self.may_have_terminal
        )
        return self.session

    def check_time(self) -> None:
        limits, app = self.server.limits, None if self.session is None else self.session.app
        idle = monotonic() - (self._opened_at if self.session is None else self.session.last_input_at)
        if app is None and idle > limits.login_seconds:
            self.ssh.abort()
        elif app is not None and idle > limits.idle_seconds:
            app.close_with(text("server.bye.idle"))
