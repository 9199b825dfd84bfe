"""Which addresses are local, and which keys may come in."""

import ipaddress
import re
import socket
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import asyncssh

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import Text, text
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes

_MOST_FAULTS, _LONGEST_ENTRY = 20, 20_000
_ENTRY = re.compile(
    r"^ *(?:---- BEGIN SSH2 PUBLIC KEY ----.*?^ *---- END[^\n]*|-----BEGIN .*?^ *-----END[^\n]*"
    r"|PuTTY-User-Key-File.*?^Private-MAC[^\n]*|[^#\s][^\n]*)",
    re.MULTILINE | re.DOTALL,
)
"""A block, as PuTTY and private keys have, or else one line."""
_KEY_LINE = re.compile(r'(?:(?P<options>(?:[^\s"]|"(?:\\"|[^"])*+")++)\s+)??(?P<key>[\w@.-]+\s+AAAA\S+)')
_QUOTED = re.compile(r'"(?:\\"|[^"])*"')
_HONOURED = {"from", "expiry-time", "restrict", "pty", "touch-required"}
_IDLE = {"agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc", "permitopen", "permitlisten"}
_IDLE |= {"environment", "tunnel"}
"""OpenSSH's options about what nobody may do here anyway. A line with any other, such as `command`, is left out."""


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach every address that `host` stands for."""
    try:
        return all(ipaddress.ip_address(info[4][0]).is_loopback for info in socket.getaddrinfo(host, None))
    except (OSError, ValueError):
        return False


@dataclass
class Keys:
    """An `authorized_keys` file."""

    lines: dict[bytes, list[asyncssh.SSHAuthorizedKeys]] = field(default_factory=dict)
    """By key."""
    faults: list[Text] = field(default_factory=list)
    """Why each of the first lines that were left out was."""

    def options_of(self, key: asyncssh.SSHKey, address: str) -> Mapping[str, object] | None:
        """Those of the first line that lets the key in now from there. None if none does."""
        found = (line.validate(key, address, address) for line in self.lines.get(key.public_data, ()))
        return next((options for options in found if options is not None), None)


def read_keys(path: Path) -> Keys:
    """Raises `BadSetup` if it lets nobody in."""
    try:
        keys = _parse(decode(read_bytes(path, MEGABYTE)))
    except Unreadable as error:
        raise BadSetup(text("app.error.bad-save", file=str(path), cause=error.text)) from None
    if not keys.lines:
        why = text("server.keys.none-but", fault=keys.faults[0]) if keys.faults else text("server.keys.none")
        raise BadSetup(text("app.error.bad-save", file=str(path), cause=why))
    return keys


@lru_cache(maxsize=1)
def _parse(typed: str) -> Keys:
    """The file is read at each login, and is seldom different."""
    keys = Keys()
    for number, entry in _entries(typed):
        try:
            key, line = _read_entry(entry)
            keys.lines.setdefault(key.public_data, []).append(line)
        except Unreadable as error:
            if len(keys.faults) < _MOST_FAULTS:
                keys.faults.append(text("server.keys.line", line=number, fault=error.text))
    return keys


def _entries(typed: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. Files that were joined together have a BOM in the middle."""
    typed = typed.replace("\ufeff", "").replace("\xa0", " ").replace("\t", " ")
    number, at = 1, 0
    for line in re.finditer(r"[^\n]+", typed):
        if line.start() >= at and (entry := _ENTRY.match(typed, line.start(), line.start() + _LONGEST_ENTRY)):
            number += typed.count("\n", at, line.start())
            yield number, entry[0].strip()
            number, at = number + entry[0].count("\n"), max(entry.end(), line.end())


def _read_entry(entry: str) -> tuple[asyncssh.SSHKey, asyncssh.SSHAuthorizedKeys]:
    if "PRIVATE KEY" in entry.partition("\n")[0] or entry.startswith("PuTTY-User-Key-File"):
        raise Unreadable(text("server.keys.private"))
    parts = None if "\n" in entry else _KEY_LINE.match(entry)
    if parts is None and "\n" not in entry:
        raise Unreadable(text("server.keys.not-a-key"))
    try:
        key = asyncssh.import_public_key(re.sub(r"(?m)^ +", "", entry) + "\n" if parts is None else parts["key"])
    except ValueError:
        raise Unreadable(text("server.keys.not-a-key")) from None
    options = "" if parts is None else parts["options"] or ""
    for option in filter(None, _QUOTED.sub("", options).lower().split(",")):
        if (name := option.partition("=")[0]).removeprefix("no-") not in _HONOURED | _IDLE:
            raise Unreadable(text("server.keys.option", option=name[:40]))
    try:
        return key, asyncssh.import_authorized_keys(f"{options} {key.export_public_key().decode()}".strip())
    except ValueError:
        raise Unreadable(text("server.keys.bad-options", options=options[:60])) from None
