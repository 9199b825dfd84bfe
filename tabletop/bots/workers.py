"""Searches in other processes. A worker is this module, run with a pipe at each end.

It is started by the first search that needs it, and ends when its input closes, so it cannot outlive its parent.
`multiprocessing` would import the parent's main module again, and needs a real stderr, which Textual takes away.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread
from typing import IO, Any, NamedTuple, Protocol, TypeVar

from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.plans import Finding, Step
from tabletop.bots.searching import Search
from tabletop.engine.chance import Chance
from tabletop.engine.playout import Playout

_NICENESS = 10
"""So that the screens come first."""


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


T_co = TypeVar("T_co", covariant=True)


class Task(Protocol[T_co]):
    """Whatever a worker can be sent. It and its result are pickled."""

    def run(self) -> T_co: ...


class Job(NamedTuple):
    """A search, as it goes down the pipe."""

    redeal: Callable[[int], Playout[Any]]
    chance: Chance
    budget: Budget
    steps: tuple[Step, ...]
    for_a_hint: bool
    including: Sequence[str]

    @classmethod
    def of(cls, search: Search, budget: Budget) -> "Job":
        outlook = search.outlook
        return cls(outlook.redeal, outlook.chance, budget, outlook.memory.steps, search.for_a_hint, search.including)

    def shared(self, workers: int) -> list["Job"]:
        """For so many, each with redeals of its own. One that counts its playouts stays whole, and so repeatable."""
        others = range(1, workers if self.budget.iterations is None else 1)
        return [self, *(self._replace(chance=Chance.seeded(self.chance.position, other)) for other in others)]

    def run(self) -> Finding:
        outlook = Outlook.of(self.redeal, self.chance, self.budget, self.steps)
        search = Search(outlook, for_a_hint=self.for_a_hint, including=self.including)
        search.finish()
        return search.finding


class Worker:
    def __init__(self) -> None:
        """Raises `OSError` if no process can be started."""
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        atexit.register(self.stop)

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    def ask(self, job: Task[T_co]) -> T_co | None:
        """It blocks until the answer comes. None if the worker has died."""
        assert self.process.stdin is not None and self.process.stdout is not None
        try:
            _send(job, self.process.stdin)
            result: T_co = pickle.load(self.process.stdout)
        except (OSError, ValueError, EOFError, pickle.PickleError):
            return None
        return result

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self.process.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _answer(job: Task[object]) -> None:
    try:
        _send(job.run(), sys.stdout.buffer)
    except Exception:
        os._exit(1)  # The parent then runs the search itself, and meets the fault where it can report it.


def _serve() -> None:
    """Each search has a thread, so that this one sees at once when the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError):
        while True:
            Thread(target=_answer, args=[pickle.load(sys.stdin.buffer)], daemon=True).start()
    os._exit(0)


if __name__ == "__main__":
    _serve()
