"""Runs a job in a forked process, with some source files replaced, and with limits on its time and memory."""

import gc
import os
import pickle
import resource
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from mutation import probes

T = TypeVar("T")

_MEMORY = 2 << 30
_WALL_SECONDS = 900
"""Ends a job that waits for ever. One that loops is ended much sooner, by `allow`."""


class Died(Exception):
    """The job raised an exception or passed a limit. The message is what it printed."""


def allow(seconds: float) -> None:
    """End this process after so much more processor time, which a busy machine does not use up as it does the clock."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def forked(job: Callable[[], T], sources: Mapping[Path, str]) -> T:
    """What `job` returns when it imports `sources` in place of those files."""
    gc.freeze()  # The child's collector would otherwise touch, and so copy, all of the parent's memory.
    sys.stdout.flush()
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as output:
        if (child := os.fork()) == 0:
            status = 1
            try:
                os.dup2(output.fileno(), sys.stdout.fileno())
                os.dup2(output.fileno(), sys.stderr.fileno())
                resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
                signal.alarm(_WALL_SECONDS)
                sys.meta_path.insert(0, _Importer(sources))
                pickle.dump(job(), result)
                result.flush()
                status = 0
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(status)
        if os.waitpid(child, 0)[1]:
            output.seek(0)
            raise Died(output.read().decode(errors="replace"))
        result.seek(0)
        returned: T = pickle.load(result)
        return returned


class _Importer(Loader):
    def __init__(self, sources: Mapping[Path, str]) -> None:
        self.modules = {module_name(path): source for path, source in sources.items()}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.modules or (spec := PathFinder.find_spec(name, path)) is None:
            return None
        spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__reached__"] = probes.reached
        exec(compile(self.modules[module.__name__], str(module.__file__), "exec"), vars(module))
