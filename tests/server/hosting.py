"""Servers of the tests' own, on a loopback port that the system picks, and clients for them."""

import asyncio
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager

import asyncssh
import pyte

from tabletop.cli.serve import print_rules
from tabletop.server.limits import Limits
from tabletop.server.serving import Server
from tabletop.storage.home import Home
from tests.terminal import KEYS, PATIENCE, Terminal

HOST = "127.0.0.1"
_SEEDED = "import secrets, tabletop.cli; secrets.randbits = lambda _: 3; tabletop.cli.main()"
"""The program, dealing the same game every time."""


def key_file(folder, name):
    if not (path := folder / name).exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


class Served:
    """`tabletop serve`, in a process of its own."""

    def __init__(self, folder, *arguments, program=("-c", _SEEDED)):
        self.folder, self.log = folder, folder / "server.log"
        if not (cache := Home.local().cache).exists():  # So that the rules are indexed once for all these servers.
            cache.parent.mkdir(parents=True, exist_ok=True)
            (shared := folder.parent / "servers-cache").mkdir(exist_ok=True)
            cache.symlink_to(shared)
        with self.log.open("a") as log:
            command = [sys.executable, *program, "serve", "--port", "0", *map(str, arguments)]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        self.port = re.search(rf"ssh -p (\d+) {HOST}", self.greeting)[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def options(self, name):
        """For the OpenSSH client, which is kept from the user's own keys, hosts and settings."""
        settings = [
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
            "IdentityAgent=none",
            "IdentitiesOnly=yes",
        ]
        settings += [f"Port={self.port}", "LogLevel=ERROR", "EscapeChar=none", "SendEnv=LC_ALL COLORTERM NO_COLOR"]
        settings.append(f"IdentityFile={key_file(self.folder, name)}" if name else "PubkeyAuthentication=no")
        return ["-F", "/dev/null", *(word for setting in settings for word in ("-o", setting))]

    def ssh(self, name=None, **keywords):
        return Terminal("ssh", *self.options(name), HOST, **keywords)

    def run(self, program, name, *arguments):
        command = [program, *self.options(name), *arguments]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE)


class Client:
    """An asyncssh client in this process, for what a well-behaved one would never do."""

    def __init__(self, connection, process, size):
        self.connection, self.process = connection, process
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.written = b""

    @classmethod
    async def connect(cls, port, key=None, size=(80, 24), term="xterm-256color", env=()):
        connection = await connect(port, key)
        process = await connection.create_process(term_type=term, term_size=size, env=dict(env), encoding=None)
        return cls(connection, process, (min(size[0], 240), min(size[1], 80)))

    def send(self, *keys):
        for key in keys:
            self.process.stdin.write(key if isinstance(key, bytes) else KEYS.get(key, key).encode())
        return self

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def expect(self, words):
        while words not in self.text:
            try:
                data = await asyncio.wait_for(self.process.stdout.read(1 << 16), PATIENCE)
            except TimeoutError:
                raise AssertionError(f"no {words!r} in\n{self.text}") from None
            assert data, f"closed before {words!r}\n{self.text}"
            self.written += data
            self._stream.feed(data)
        return self

    async def choose(self, *labels):
        for label in labels:
            y, line = next(
                (y, line) for y, line in enumerate((await self.expect(label)).screen.display) if label in line
            )
            place = f"0;{line.index(label) + 1};{y + 1}"
            self.send(f"\x1b[<{place}M\x1b[<{place}m")
        return self


async def at_menu(port, *arguments, **keywords):
    return await (await Client.connect(port, *arguments, **keywords)).expect("▶")


def apps(server):
    return list(server.hall.presence)


def connect(port, key=None):
    keyless = {"client_keys": None, "password": "", "preferred_auth": "keyboard-interactive"}
    credentials = keyless if key is None else {"client_keys": key if isinstance(key, list) else [key]}
    return asyncssh.connect(
        HOST, int(port), username="guest", known_hosts=None, config=None, agent_path=None, **credentials
    )


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


@asynccontextmanager
async def hosting(folder, keys=None, **limits):
    """A server in this process, and its port."""
    server = Server(folder / "server", "en", keys, Limits(**limits) if limits else None, print_rules)
    acceptor = await server.listen(HOST, 0)
    try:
        yield server, acceptor.get_port()
    finally:
        acceptor.close()
        await server.close()


async def eventually(holds):
    end = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < end
        await asyncio.sleep(0.02)
