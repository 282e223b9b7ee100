"""The heap oracle: a process must be able to go on after an input.

A write out of bounds seldom kills the compilation that makes it. The allocator notices when the neighbouring memory
is freed, which is often during the next input. Whether it ever notices depends on what lies there, so an input is tried
on a few heaps whose free blocks lie between blocks of our own.
"""

import ctypes
import gc
import random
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
_LAYOUTS = 3
_SMALL_SIZES, _HOLES = range(8, 1024, 16), 10_000
_LATER_WORK = KernelFile("""import triton
import triton.language as tl
SIGNATURE = {"x": "*fp32"}
@triton.jit
def kernel(x):
    tl.store(x, tl.load(x) + 1)
""")


def _scatter_free_blocks(layout: int) -> list[ctypes.c_void_p]:
    """Leaves holes between blocks of many sizes, and returns those blocks. An overflow of a hole then hits a header."""
    draws = random.Random(layout)
    sizes = draws.choices(_SMALL_SIZES, [1 / size for size in _SMALL_SIZES], k=_HOLES)
    for size in sizes:
        libc.malloc(size)  # fills the holes that there are, whose neighbours nothing would check
    pairs = [(libc.malloc(size), libc.malloc(draws.choice(_SMALL_SIZES))) for size in sizes]
    for hole, _ in pairs:
        libc.free(ctypes.c_void_p(hole))
    return [ctypes.c_void_p(block) for _, block in pairs]


def _compile_and_go_on(subject: Input, layout: int, passes: int, stopped_at: SharedPosition) -> bool:
    neighbours = _scatter_free_blocks(layout)
    compilation = collect(subject, Compilation(most_passes=passes))
    stopped_at.set(Position(None, compilation.stage, compilation.last_pass))
    gc.collect()  # frees the module and its context
    for block in neighbours:
        libc.free(block)  # makes the allocator check its header
    libc.malloc_trim(0)  # makes the allocator walk its free lists
    collect(_LATER_WORK, Compilation())
    gc.collect()
    return True


def _death_after(subject: Input, layout: int, passes: int) -> Position | None:
    """Returns where the compilation stopped, if the process died afterwards."""
    stopped_at = SharedPosition()
    stopped_at.set(unfinished := Position(stage=BEFORE))
    survives = in_fork(partial(_compile_and_go_on, subject, layout, passes, stopped_at), False)
    return None if survives or stopped_at.get() == unfinished else stopped_at.get()


def _deadly_layout(subject: Input) -> tuple[int, Position] | None:
    deaths = ((layout, _death_after(subject, layout, _MOST_PASSES)) for layout in range(_LAYOUTS))
    return next(((layout, death) for layout, death in deaths if death), None)


@dataclass(frozen=True)
class HeapCheck(Oracle):
    name = OracleName.HEAP
    runs_first = True

    @classmethod
    def for_campaign(cls) -> None:
        return None  # it is asked once a worker has died

    def judge(self, subject: Input, compilation: Compilation) -> Failure | None:
        if not (found := _deadly_layout(subject)):
            return None
        layout, last = found
        deaths = {_MOST_PASSES: last}

        def dies(passes: int) -> bool:
            if death := _death_after(subject, layout, passes):
                deaths[passes] = death
            return bool(death)

        first = deaths[bisect_left(range(_MOST_PASSES), True, key=dies)] if last.adder else last
        kind, verdict = "it corrupts the heap, so the process dies in later work", Verdict.COMPILE_CRASH
        return Failure(oracle=self.name, verdict=verdict, kind=kind, stage=first.stage, pass_name=first.adder)
