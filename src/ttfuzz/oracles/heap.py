"""The heap oracle: a process must be able to go on after an input.

A write out of bounds seldom kills the compilation that makes it. The allocator notices when the neighbouring memory
is freed, which is often during the next input.
"""

import gc
from bisect import bisect_left
from dataclasses import dataclass
from functools import partial

from ttfuzz.execution.oracle import Compilation, Input, Oracle
from ttfuzz.execution.progress import Position, SharedPosition
from ttfuzz.execution.task import collect
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.isolation.system import libc
from ttfuzz.isolation.worker import in_fork
from ttfuzz.store.records import BEFORE, Failure, OracleName, Verdict

_MOST_PASSES = 256
_LATER_WORK = KernelFile("""import triton
import triton.language as tl
SIGNATURE = {"x": "*fp32"}
@triton.jit
def kernel(x):
    tl.store(x, tl.load(x) + 1)
""")


def _compile_and_go_on(subject: Input, passes: int, stopped_at: SharedPosition) -> bool:
    compilation = collect(subject, Compilation(most_passes=passes))
    stopped_at.set(Position(None, compilation.stage, compilation.last_pass))
    gc.collect()  # frees the module and its context
    libc.malloc_trim(0)  # makes the allocator walk its free lists
    collect(_LATER_WORK, Compilation())
    gc.collect()
    return True


def _death_after(subject: Input, passes: int) -> Position | None:
    """Returns where the compilation stopped, if the process died afterwards."""
    stopped_at = SharedPosition()
    stopped_at.set(unfinished := Position(stage=BEFORE))
    survives = in_fork(partial(_compile_and_go_on, subject, passes, stopped_at), False)
    return None if survives or stopped_at.get() == unfinished else stopped_at.get()


@dataclass(frozen=True)
class HeapCheck(Oracle):
    name = OracleName.HEAP
    runs_first = True

    @classmethod
    def for_campaign(cls) -> None:
        return None  # it is asked once a worker has died

    def judge(self, subject: Input, compilation: Compilation) -> Failure | None:
        if not (last := _death_after(subject, _MOST_PASSES)):
            return None
        deaths = {_MOST_PASSES: last}

        def dies(passes: int) -> bool:
            if death := _death_after(subject, passes):
                deaths[passes] = death
            return bool(death)

        first = deaths[bisect_left(range(_MOST_PASSES), True, key=dies)] if last.adder else last
        kind, verdict = "it corrupts the heap, so the process dies in later work", Verdict.COMPILE_CRASH
        return Failure(oracle=self.name, verdict=verdict, kind=kind, stage=first.stage, pass_name=first.adder)
