"""What the connections of one server share."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from pathlib import Path
from time import monotonic

import asyncssh

from tabletop.engine.errors import TabletopError
from tabletop.engine.translator import Translator
from tabletop.server.access import Keys, read_keys
from tabletop.server.hall import Hall
from tabletop.server.log import log
from tabletop.storage.home import Home

PrintRules = Callable[[Sequence[str], str, Home], tuple[int, str, str]]
"""Given a guest's arguments, language and home: the exit status, the output and the errors of `tabletop rules`."""


class ServerState:
    def __init__(self, hall: Hall, lang: str, authorized_keys: Path | None, print_rules: PrintRules | None) -> None:
        self.hall, self.limits, self.lang, self.authorized_keys = hall, hall.limits, lang, authorized_keys
        self.print_rules = print_rules
        self._keys: Keys | None = None
        self.tasks: set[asyncio.Task[None]] = set()
        self.dead_apps = 0
        self.last_input_at = monotonic()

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
