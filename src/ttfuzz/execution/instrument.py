"""Makes this process a warm, probed compiler from which workers can be forked."""

import atexit
import contextlib
import gc
from collections.abc import Callable, Sequence

import numpy as np

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.binary.verifier import verifier
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.feedback import FeedbackMap, Hits
from ttfuzz.coverage.stacks import handlers_preserved
from ttfuzz.execution.input import Input
from ttfuzz.execution.progress import SharedPosition
from ttfuzz.execution.task import CompilerError, Task, perform

_SMALL_KERNEL = """import triton
import triton.language as tl
SIGNATURE = {"x": "*fp32"}
@triton.jit
def kernel(x):
    tl.store(x + tl.arange(0, 32), tl.sum(tl.load(x + tl.arange(0, 32))))
"""


def warm_up(tasks: Sequence[Task | Input], feedback: FeedbackMap | None = None) -> None:
    for task in tasks:
        # AMD's linker installs LLVM's signal handlers, once. A failure here will be met again, and reported then.
        with handlers_preserved(), contextlib.suppress(CompilerError):
            perform(Task.of(task), SharedPosition(), feedback)


def warm_front_end() -> None:
    """Spares each later fork Python's imports and tables. It runs no pass, so such a fork is still as good as new."""
    native.load_tables()
    for target in ("cuda:90", "hip:gfx942"):
        kernel = load_kernel(_SMALL_KERNEL, "kernel.py", target)
        backend = backend_for(kernel.target)
        backend.front_end(kernel.source, backend.parse_options({}))
    gc.freeze()
    atexit.register(gc.unfreeze)


def instrument(
    scope: Scope,
    tasks: Sequence[Task | Input],
    notify: Callable[[str], None],
    *,
    retire: bool = True,
    kept: Hits | None = None,
    beacons_key: str = "",
) -> FeedbackMap:
    """What the warm-up tasks reach counts as reached. Those probes are the hottest, and go unless they are `kept`."""
    native.unhide_crashes()
    pass_tracker()
    verifier()
    try:
        feedback = FeedbackMap(native.install_probes(scope), beacons_key)
    except native.ProbesUnavailableError as error:
        notify(f"no native coverage ({error}); going on with IR features alone")
        feedback = FeedbackMap([], beacons_key)
    warm_up(tasks, feedback)
    if retire:
        feedback.remember(hits := feedback.hits())
        feedback.retire(hits if kept is None else np.setdiff1d(hits, kept))
    feedback.clear()
    gc.freeze()  # or each worker's first collection would copy every page of this heap
    gc.set_threshold(20_000)  # the front end makes many short-lived objects
    atexit.register(gc.unfreeze)  # or nanobind reports what is frozen as leaked
    return feedback
