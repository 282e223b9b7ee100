"""Compiles trials in a worker that survives the compiler."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ttfuzz.device.trial import Trial
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import warm_up
from ttfuzz.execution.oracle import Artefact, Compilation, Input, Oracle
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles import trials
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.records import OracleName, Outcome

_TIME_FOR_ALL_BUILDS = 4  # times the limit of one


@dataclass(frozen=True)
class _TrialWriter(Oracle):
    """The first half of the GPU oracle. The launch happens elsewhere."""

    path: Path
    all_builds: bool
    name = OracleName.GPU

    def needs(self, subject: Input) -> set[Artefact]:
        if not trials.launchable(subject).target_name().startswith("cuda:"):
            raise InputError("only kernels for a CUDA target can be launched; `ttfuzz lift` takes other targets")
        return {*trials.ARTEFACTS}

    def judge(self, subject: Input, compilation: Compilation) -> None:
        kernel = trials.launchable(subject)
        trial = trials.trial_around(kernel, trials.binary_of(kernel, compilation))
        whole = trials.with_builds(trial, kernel) if self.all_builds else trial
        write_atomically(self.path, msgspec.msgpack.encode(whole))


class Packer:
    def __init__(self, target: str, limits: Limits, should_stop: Callable[[], bool] = lambda: False) -> None:
        """This process compiles one kernel itself, so that the workers forked from it start warm."""
        self._limits = limits
        self._executor = Executor(limits, should_stop=should_stop)
        warm_up(ProgramKind([target]).warm_up_tasks())

    def close(self) -> None:
        self._executor.worker.stop()

    def trial(self, subject: KernelInput, *, all_builds: bool = False) -> Trial | Outcome:
        """Where there is no trial, returns how compiling ended."""
        seconds = self._limits.seconds * (_TIME_FOR_ALL_BUILDS if all_builds else 1)
        self._executor.worker.limits = Limits(seconds, self._limits.memory)
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            packed = Task(subject, (_TrialWriter(path := Path(scratch, "trial"), all_builds),))
            if (outcome := self._executor.run(packed)).signal:  # an earlier kernel may have spoilt the worker
                outcome = self._executor.run_after([], packed)
            return msgspec.msgpack.decode(path.read_bytes(), type=Trial) if path.exists() else outcome
