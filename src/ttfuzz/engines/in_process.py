"""The engines that run inside a shift's own process."""

import os
import traceback
from collections.abc import Callable
from typing import NoReturn

from ttfuzz.coverage.feedback import Hits
from ttfuzz.engines import libfuzzer
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.search.plan import ShiftPlan

#: The fuzzer stores the corpus, and its worker has the limits and takes the crashes.
_CAMPAIGN_FLAGS = (
    *("-verbosity=0", "-reduce_inputs=0", "-timeout=86400", "-report_slow_units=86400", "-rss_limit_mb=0"),
    *("-handle_int=0", "-handle_term=0", "-handle_xfsz=0", f"-exact_artifact_path={os.devnull}"),
)


def run_atheris(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> NoReturn:
    fuzzer = Fuzzer(plan, is_interrupted)

    def run(data: bytes) -> Hits:
        try:
            return fuzzer.run(data)
        except CancelledError:
            leave(fuzzer)

    argv = ["ttfuzz", *_CAMPAIGN_FLAGS, f"-seed={plan.seed % (2**31 - 1) + 1}"]
    libfuzzer.fuzz(argv, fuzzer.stages, run, fuzzer.feedback.size, fuzzer.propose)


def run_blind(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> NoReturn:
    """Runs fresh inputs only. Coverage is still measured, to compare with."""
    fuzzer = Fuzzer(plan, is_interrupted)
    try:
        while True:
            fuzzer.run(fuzzer.propose(lambda: fuzzer.kind.encode(fuzzer.kind.generate(fuzzer.choices))))
    except CancelledError:
        leave(fuzzer)


def leave(fuzzer: Fuzzer) -> NoReturn:
    """libFuzzer has no way back out, and takes an exception or `exit` for a crash of the target."""
    try:
        fuzzer.close()
    except Exception:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)
