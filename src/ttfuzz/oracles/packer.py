"""Compiles trials in a worker that survives the compiler."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import msgspec

from ttfuzz.device.trial import Trial
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.instrument import warm_up
from ttfuzz.harness.kernel import KernelHarness, KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.on_gpu import Packed
from ttfuzz.store.records import Outcome

_TIME_FOR_ALL_BUILDS = 4  # times the limit of one


class Packer:
    def __init__(self, target: str, limits: Limits, should_stop: Callable[[], bool] = lambda: False) -> None:
        """This process compiles one kernel itself, so that the workers forked from it start warm."""
        self._limits = limits
        self._executor = Executor(limits, should_stop=should_stop)
        warm_up(KernelHarness([target]).warm_up_jobs())

    def close(self) -> None:
        self._executor.worker.stop()

    def trial(self, job: KernelJob, *, all_builds: bool = False) -> Trial | Outcome:
        """Or else how compiling ended."""
        seconds = self._limits.seconds * (_TIME_FOR_ALL_BUILDS if all_builds else 1)
        self._executor.worker.limits = Limits(seconds, self._limits.memory)
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            packed = Packed(job, path := Path(scratch, "trial"), all_builds)
            if (outcome := self._executor.run(packed)).signal:  # an earlier kernel may have spoilt the worker
                outcome = self._executor.run_after([], packed)
            return msgspec.msgpack.decode(path.read_bytes(), type=Trial) if path.exists() else outcome
