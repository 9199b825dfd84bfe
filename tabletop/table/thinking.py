"""Thinking while the screens go on: in worker processes, and as many at once as there are cores."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from math import inf
from typing import TypeVar
from weakref import WeakKeyDictionary

from tabletop.bots.plans import pooled
from tabletop.bots.searching import Search
from tabletop.bots.workers import Job, Task, Worker, every_core

_WORTH_A_WORKER = 0.1
"""A search of fewer seconds than this is over sooner than a worker could start."""
_GLANCE = 0.1
"""How often it is asked whether a worker's search is still wanted."""
_OVERDUE = 10.0
"""A worker that is so many seconds late is taken for dead."""
_SLICE, _REST = 0.004, 0.001
_MOST_FOR_A_SEARCH = 8
"""More workers than this would add memory, and next to no strength."""

T = TypeVar("T")


class _Queue:
    """The searches of one event loop."""

    def __init__(self, workers: int) -> None:
        self.workers, self.cores = workers, asyncio.Semaphore(workers)
        self.errands = asyncio.Semaphore(workers)
        """The reviews' many jobs wait here first, so that a bot or a hint never waits behind more than one."""
        self.length = 0
        """How many have a worker, or wait for one."""
        self.thread = asyncio.Lock()
        """Those that share the screens' thread take turns, so however many there are, a key waits for one slice."""


_queues: WeakKeyDictionary[asyncio.AbstractEventLoop, _Queue] = WeakKeyDictionary()
_idle: list[Worker] = []


async def think(search: Search, still_wanted: Callable[[], bool]) -> None:
    """If no worker can start, or its worker dies, the search goes on in this thread, a few milliseconds at a time."""
    search.begin()
    if search.budget.seconds >= _WORTH_A_WORKER and not search.is_over:
        async with _core() as share:
            if still_wanted() and not search.is_over:
                job = Job.of(search, search.budget._replace(seconds=search.budget.seconds * share))
                too_late = search.elapsed + job.budget.seconds + _OVERDUE
                ask = partial(_in_a_worker, still_wanted=lambda: still_wanted() and search.elapsed < too_late)
                findings = await asyncio.gather(*map(ask, job.shared(_workers_to_spare())))
                if any(findings) and not search.is_over:
                    search.accept(pooled([finding for finding in findings if finding is not None]))
    while not search.is_over and still_wanted():
        async with _queue().thread:
            search.think(_SLICE)
            await asyncio.sleep(_REST)


async def work(task: Task[T], still_wanted: Callable[[], bool] = lambda: True, seconds: float = inf) -> T | None:
    """None if it is no longer wanted. With no worker, or if its `seconds` are too few for one, it gets a thread."""
    async with _core():
        result = await _in_a_worker(task, still_wanted) if seconds >= _WORTH_A_WORKER and still_wanted() else None
        return await asyncio.to_thread(task.run) if result is None and still_wanted() else result


async def run_errand(task: Task[T]) -> T:
    """For work that comes in many parts, and gives way to the tables' own."""
    async with _queue().errands:
        result = await work(task)
    assert result is not None
    return result


def leave_a_core() -> None:
    """For a loop that draws many screens. Call it before anything thinks."""
    _queues[asyncio.get_running_loop()] = _Queue(max(1, every_core() - 1))


def _queue() -> _Queue:
    return _queues.setdefault(asyncio.get_running_loop(), _Queue(every_core()))


def _workers_to_spare() -> int:
    """A lone search has all the workers. It queues for only one, so that the next to come does not wait for it."""
    return min(_queue().workers, _MOST_FOR_A_SEARCH) if _queue().length == 1 else 1


@asynccontextmanager
async def _core() -> AsyncIterator[float]:
    """With more searches than cores, each is given only a share of its time, so that the queue holds no game up."""
    queue = _queue()
    queue.length += 1
    try:
        async with queue.cores:
            yield min(1.0, queue.workers / queue.length)
    finally:
        queue.length -= 1


async def _in_a_worker(task: Task[T], still_wanted: Callable[[], bool]) -> T | None:
    if (worker := _free_worker()) is None:
        return None
    answer, result = asyncio.ensure_future(asyncio.to_thread(worker.ask, task)), None
    try:
        while not answer.done() and still_wanted():
            await asyncio.wait([answer], timeout=_GLANCE)
        result = answer.result() if answer.done() else None
    finally:
        if result is None:
            worker.stop()
        else:
            _idle.append(worker)
    return result


def _free_worker() -> Worker | None:
    while _idle:
        if (worker := _idle.pop()).is_alive:
            return worker
        worker.stop()
    try:
        return Worker()
    except OSError:
        return None
