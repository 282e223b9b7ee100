"""A shift that says where its CPU time goes, and leaves each input and its ending in its folder."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ttfuzz.campaign.running import shift
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.coverage import memory
from ttfuzz.execution.compilation import Compilation
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.progress import Progress
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.store.records import FRONT_END, VALIDATION, Verdict

INPUT_LOG, TIME_LOG = "inputs.jsonl", "times.json"
OURS = "ttfuzz in the worker"
_PARTS = {
    FRONT_END: "front end",
    "ttir": "TTIR passes",
    "ttgir": "TTGIR passes",
    "llir": "lowering to LLVM",
    **dict.fromkeys(("llvm", *ASSEMBLY_STAGES), "LLVM"),
    **dict.fromkeys(BINARY_STAGES, "ptxas and linker"),
    VALIDATION: "validation",
    OURS: OURS,
}
_NAMES = list(dict.fromkeys(_PARTS.values()))


class _Clock:
    """Runs in the workers, and adds up in memory that outlives them."""

    def __init__(self) -> None:
        self.seconds = memory.shared_bytes(8 * len(_NAMES)).view(np.float64)
        self.restart()

    def restart(self) -> None:
        self.part, self._since = OURS, 0.0

    def switch(self, part: str) -> None:
        now = time.process_time() + sum(os.times()[2:4])
        self.seconds[_NAMES.index(_PARTS[self.part])] += now - self._since
        self.part, self._since = part, now

    def around(self, owner: type, name: str, during: str, after: Callable[..., str]) -> None:
        """`after` is given the part that was interrupted, and the method's arguments."""
        method = getattr(owner, name)

        def timed(*args: Any) -> Any:
            before = self.part
            self.switch(during)
            try:
                return method(*args)
            finally:
                self.switch(after(before, *args))

        setattr(owner, name, timed)


def _observe(fuzzer: Fuzzer, clock: _Clock) -> None:
    """Called when the shift has warmed up, so that its start counts for nothing."""
    os.register_at_fork(after_in_child=clock.restart)
    clock.around(Executor, "_serve", OURS, lambda *_: OURS)
    clock.around(KernelInput, "compile", FRONT_END, lambda before, *_: before)
    clock.around(Progress, "start_stage", OURS, lambda before, progress, stage, code: stage)
    clock.around(Progress, "start_pass", OURS, lambda before, *_: before)
    clock.around(Progress, "start_llvm", OURS, lambda *_: "llvm")
    clock.around(Progress, "publish", OURS, lambda before, progress, stage: stage if stage == VALIDATION else OURS)
    clock.around(Compilation, "start_pass", VALIDATION, lambda before, *_: before)
    compile_input, folder = fuzzer._evaluate, Path(fuzzer.plan.folder)
    start: list[float] = []  # when the corpus has been loaded, which is paid once in half an hour

    def logged(data: bytes, subject: Any, *, thorough: bool) -> Any:
        if fuzzer._stats.resume_seconds is None:
            return compile_input(data, subject, thorough=thorough)
        if not start:
            fuzzer.executor.worker.stop()
            start[:], clock.seconds[:] = (time.process_time(), sum(os.times()[2:4])), 0
        own_start, children_start = start
        outcome, hits = compile_input(data, subject, thorough=thorough)
        is_assembled = outcome.verdict == Verdict.OK and outcome.stage in ASSEMBLY_STAGES + BINARY_STAGES
        with (folder / INPUT_LOG).open("a") as log:
            print(json.dumps({"data": data.hex(), "is_assembled": is_assembled}), file=log)
        workers = sum(os.times()[2:4]) + fuzzer.executor.worker.cpu_seconds() - children_start
        times = dict(zip(_NAMES, clock.seconds.tolist(), strict=True))
        times["steps that crashed or hung"] = workers - clock.seconds.sum()
        (folder / TIME_LOG).write_text(json.dumps(times | {"ttfuzz in the shift": time.process_time() - own_start}))
        return outcome, hits

    fuzzer._evaluate = logged  # type: ignore[method-assign]


def main(plan_json: str) -> None:
    start = Fuzzer.__init__

    def observed(self: Fuzzer, *args: Any) -> None:
        start(self, *args)
        _observe(self, _Clock())

    Fuzzer.__init__ = observed  # type: ignore[method-assign, assignment]
    shift.main(plan_json)


if __name__ == "__main__":
    main(sys.argv[1])
