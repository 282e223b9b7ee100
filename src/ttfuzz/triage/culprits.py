"""Decides which input is to blame when a worker dies that has compiled others before."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.oracles.heap import HeapChecked
from ttfuzz.store.records import CORRUPTS_HEAP, Outcome
from ttfuzz.triage.signature import signature

_TRIES_ALONE = 3
_ALLOCATOR = re.compile(r"(?m)^(\w*(alloc|free|chunk)\w*\(\): |double free or corruption|corrupted (size|double|top))")


class Blame(NamedTuple):
    outcome: Outcome
    earlier: int | None = None  # the culprit's place in the history, unless it is the input that died


def find_culprit(
    executor: Executor, job: Job, death: Outcome, history: Sequence[Job], may_search: Callable[[], bool]
) -> Blame | None:
    """None if no input can be shown to cause it."""
    for _ in range(_TRIES_ALONE):
        if (alone := executor.run_after([], job)).failed:
            return Blame(alone)
    for at in reversed(range(len(history))):
        if not may_search():
            return None
        if (outcome := executor.run_after([], HeapChecked(history[at]))).message == CORRUPTS_HEAP:
            return Blame(outcome, at)
    if _ALLOCATOR.search(death.stderr):
        return None
    # Earlier inputs can also leave sound state behind, such as LLVM's options, in which this input meets a real bug.
    return Blame(death) if signature(executor.run_after(history, job)) == signature(death) else None
