"""Makes this process a warm, probed compiler from which workers can be forked."""

import atexit
import contextlib
import gc
from collections.abc import Callable, Sequence

from ttfuzz.compiler import native
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.verifier import verifier
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.coverage.stacks import handlers_preserved
from ttfuzz.harness.job import CompilerError, Job, SharedPosition, perform


def warm_up(jobs: Sequence[Job], feedback: FeedbackMap | None = None) -> None:
    for job in jobs:
        # AMD's linker installs LLVM's signal handlers, once. A failure here will be met again, and reported then.
        with handlers_preserved(), contextlib.suppress(CompilerError):
            perform(job, SharedPosition(), feedback)


def instrument(
    scope: native.Scope, jobs: Sequence[Job], notify: Callable[[str], None], *, retire: bool = True
) -> FeedbackMap:
    """What the warm-up jobs reach counts as reached, and loses its probes: they are the hottest and say nothing."""
    native.unhide_crashes()
    pass_tracker()
    verifier()
    try:
        feedback = FeedbackMap(native.install_probes(scope))
    except native.ProbesUnavailableError as error:
        notify(f"no native coverage ({error}); going on with IR features alone")
        feedback = FeedbackMap([])
    warm_up(jobs, feedback)
    if retire:
        feedback.retire(feedback.hits())
    feedback.clear()
    gc.freeze()  # or each worker's first collection would copy every page of this heap
    gc.set_threshold(20_000)  # the front end makes many short-lived objects
    atexit.register(gc.unfreeze)  # or nanobind reports what is frozen as leaked
    return feedback
