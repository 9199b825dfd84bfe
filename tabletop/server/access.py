"""Which addresses are local, and which keys may come in."""

import ipaddress
import socket
from pathlib import Path

import asyncssh

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach every address that `host` stands for."""
    try:
        return all(ipaddress.ip_address(info[4][0]).is_loopback for info in socket.getaddrinfo(host, None))
    except (OSError, ValueError):
        return False


def read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        return asyncssh.import_authorized_keys(decode(read_bytes(path, MEGABYTE)).strip() or "-")
    except Unreadable as error:
        why = error.text
    except ValueError:
        why = text("server.error.no-keys")
    raise BadSetup(text("app.error.bad-save", file=str(path), cause=why))
