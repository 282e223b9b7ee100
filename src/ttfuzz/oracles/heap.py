"""The heap oracle: a process must be able to go on after an input.

A write out of bounds seldom kills the compilation that makes it. The allocator notices when the neighbouring memory
is freed, which is often during the next input.
"""

import gc
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.stages import Observer
from ttfuzz.coverage.memory import libc
from ttfuzz.harness.checked import Checked
from ttfuzz.harness.job import CompilerError, Job, Position, Progress, SharedPosition, perform
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.worker import in_fork
from ttfuzz.store.records import CORRUPTS_HEAP, VALIDATION, Oracle, Verdict

_MOST_PASSES = 256
_LATER_WORK = KernelJob("""import triton
import triton.language as tl
SIGNATURE = {"x": "*fp32"}
@triton.jit
def kernel(x):
    tl.store(x, tl.load(x) + 1)
""")


class _StopAfter(Observer):
    def __init__(self, passes: int) -> None:
        self._left = passes
        self.last_pass: str | None = None
        self._running: Pass | None = None

    def start_pass(self, step: Pass | None, module: Any) -> None:
        if self._running:
            self.last_pass = pass_tracker().finished_pass() or self._running.adder
        self._running = step
        self._left -= bool(step)
        if self._left < 0:
            raise CompilerError("it has run enough passes", Verdict.REJECTED)


@dataclass(frozen=True)
class _Watched(Checked):
    watcher: Observer

    def compile(self, progress: Progress) -> None:
        progress.watcher = self.watcher
        self.inner.compile(progress)


def _compile_and_go_on(job: Job, passes: int, stopped_at: SharedPosition) -> bool:
    position, watcher = SharedPosition(), _StopAfter(passes)
    with suppress(CompilerError):
        perform(_Watched(job, watcher), position, None)
    stopped_at.set(Position(position.get().target, position.get().stage, watcher.last_pass))
    gc.collect()  # frees the module and its context
    libc.malloc_trim(0)  # makes the allocator walk its free lists
    with suppress(CompilerError):
        perform(_LATER_WORK, position, None)
    gc.collect()
    return True


def _death_after(job: Job, passes: int) -> Position | None:
    """Where the compilation stopped, if the process died afterwards."""
    stopped_at = SharedPosition()
    stopped_at.set(unfinished := Position(stage=VALIDATION))
    survives = in_fork(partial(_compile_and_go_on, job, passes, stopped_at), False)
    return None if survives or stopped_at.get() == unfinished else stopped_at.get()


@dataclass(frozen=True)
class HeapChecked(Checked):
    """It needs a worker whose own heap is sound."""

    oracle = Oracle.HEAP

    def compile(self, progress: Progress) -> None:
        progress.publish(VALIDATION)
        if not (last := _death_after(self.inner, _MOST_PASSES)):
            return self.inner.compile(progress)
        deaths = {_MOST_PASSES: last}

        def dies(passes: int) -> bool:
            if death := _death_after(self.inner, passes):
                deaths[passes] = death
            return bool(death)

        first = deaths[bisect_left(range(_MOST_PASSES), True, key=dies)] if last.adder else last
        progress.target = first.target
        progress.publish(first.stage)
        raise CompilerError(CORRUPTS_HEAP, Verdict.COMPILE_CRASH, first.adder)
