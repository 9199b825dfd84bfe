"""Running searches while the screens go on: each in a worker process, and as many at once as there are cores."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from tabletop.bots.searching import Search
from tabletop.bots.workers import Job, Worker, every_core

_WORTH_A_WORKER = 0.1
"""A search of fewer seconds than this is over sooner than a worker could start."""
_GLANCE = 0.1
"""How often it is asked whether a worker's search is still wanted."""
_OVERDUE = 10.0
"""A worker that is so many seconds late is taken for dead."""
_SLICE, _REST = 0.004, 0.001


@dataclass
class _Queue:
    """The searches of one event loop."""

    cores: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(every_core()))
    length: int = 0
    """How many have a worker, or wait for one."""
    thread: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Those that share the screens' thread take turns, so however many there are, a key waits for one slice."""


_queues: WeakKeyDictionary[asyncio.AbstractEventLoop, _Queue] = WeakKeyDictionary()
_idle: list[Worker] = []


async def think(search: Search, still_wanted: Callable[[], bool]) -> None:
    """If no worker can start, or its worker dies, the search goes on in this thread, a few milliseconds at a time."""
    queue = _queues.setdefault(asyncio.get_running_loop(), _Queue())
    search.begin()
    if search.budget.seconds >= _WORTH_A_WORKER and not search.is_over:
        queue.length += 1
        try:
            async with queue.cores:
                if still_wanted() and not search.is_over:
                    await _in_a_worker(search, min(1.0, every_core() / queue.length), still_wanted)
        finally:
            queue.length -= 1
    while not search.is_over and still_wanted():
        async with queue.thread:
            search.think(_SLICE)
            await asyncio.sleep(_REST)


async def _in_a_worker(search: Search, share: float, still_wanted: Callable[[], bool]) -> None:
    """With more searches than cores, each takes only a `share` of its time, so that the queue holds no game up."""
    if (worker := _free_worker()) is None:
        return
    job, finding = Job.of(search, search.budget._replace(seconds=search.budget.seconds * share)), None
    too_late = search.elapsed + job.budget.seconds + _OVERDUE
    answer = asyncio.ensure_future(asyncio.to_thread(worker.ask, job))
    try:
        while not answer.done() and still_wanted() and search.elapsed < too_late:
            await asyncio.wait([answer], timeout=_GLANCE)
        finding = answer.result() if answer.done() else None
    finally:
        if finding is None:
            worker.stop()
        else:
            _idle.append(worker)
    if finding is not None and not search.is_over:
        search.accept(finding)


def _free_worker() -> Worker | None:
    while _idle:
        if (worker := _idle.pop()).is_alive:
            return worker
        worker.stop()
    try:
        return Worker()
    except OSError:
        return None
