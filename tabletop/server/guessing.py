"""Keeping table codes from being guessed, without shutting out those who share the guesser's address."""

import asyncio
from collections import defaultdict, deque
from time import monotonic
from weakref import WeakValueDictionary

from tabletop.server.limits import Limits


class Guesses:
    """After many wrong codes from an address, its codes are looked up one at a time, each after a wait."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._wrong: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=4 * limits.wrong_codes))
        self._queues = WeakValueDictionary[str, asyncio.Lock]()

    def note_wrong(self, address: str) -> None:
        self._wrong[address].append(monotonic())

    def are_slowed(self, address: str) -> bool:
        long_ago = monotonic() - self.limits.wrong_code_seconds
        for other in [other for other, times in self._wrong.items() if times[-1] < long_ago]:
            del self._wrong[other]
        times = self._wrong.get(address)
        return times is not None and len(times) == times.maxlen and times[0] > long_ago

    async def wait_turn(self, address: str) -> None:
        """Whoever hangs up gives up their place, so the queue is never longer than the address has connections."""
        async with self._queues.setdefault(address, asyncio.Lock()):
            await asyncio.sleep(self.limits.slow_code_seconds)
