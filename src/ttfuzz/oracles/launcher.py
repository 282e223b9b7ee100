"""Judges trials on a GPU, from a process that survives what they do. It needs no Triton."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from operator import attrgetter
from typing import Any

from ttfuzz.device import driver
from ttfuzz.device.driver import GpuInfo
from ttfuzz.device.observe import Fault, Observation, observe
from ttfuzz.device.performance import TIMED_LAUNCHES, pathology
from ttfuzz.device.trial import Binary, Build, Trial
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death, Worker
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import LAUNCH, Cause, Failure, OracleName, Verdict

_LAUNCHES = 2
_LAYERS = {
    Build.PTXAS_O0: "ptxas",
    Build.LLVM_O0: "LLVM",
    Build.FEWER_PASSES: "an optional pass",
    Build.ONE_STAGE: "pipelining",
}


@dataclass(frozen=True)
class LaunchResult:
    stock: Observation
    fault: Fault | None = None
    binary: Binary | None = None  # that showed the fault
    cures: tuple[Build, ...] = ()

    def failure(self, trial: Trial) -> Failure:
        assert self.fault and self.binary
        cures = f"right under {', '.join(self.cures)}" if self.cures else ""
        return Failure(
            oracle=OracleName.GPU,
            verdict=self.fault.verdict,
            kind=self.fault.kind,
            detail="; ".join(filter(None, (self.fault.detail, cures))),
            stage=LAUNCH,
            pass_name=_LAYERS[self.cures[0]] if self.cures else None,
            features=trial.features,
            build=None if self.binary.build == Build.STOCK else self.binary.build,
            sanitizer=self.fault.sanitizer,
        )


@dataclass(frozen=True)
class _Observe:
    binary: Binary
    trial: Trial
    launches: int

    def __call__(self, gpu: driver.Gpu) -> Observation:
        return observe(gpu, self.binary, self.trial.runs, self.launches)


class Launcher:
    def __init__(self, seconds: float = 10) -> None:
        """A launch that takes longer is a hang."""
        gpu = cache(lambda: driver.Gpu())
        self._worker: Worker[Callable[[driver.Gpu], Any], Any] = Worker(
            lambda work: work(gpu()), Limits(seconds, 2**36)
        )
        self._limits = self._worker.limits
        self._pid = 0

    def close(self) -> None:
        self._worker.stop()

    def _start(self) -> GpuInfo:
        """Starting the driver may take longer than a launch is given."""
        self._worker.limits, self._pid = Limits(120, self._limits.memory), self._worker.pid()
        info = self._worker.call(attrgetter("info"))
        self._worker.limits = self._limits
        if isinstance(info, Death):
            raise InputError("the CUDA driver crashes or hangs as it starts")
        return info

    @cached_property
    def info(self) -> GpuInfo:
        return self._start()

    def _observe(self, binary: Binary, trial: Trial, launches: int) -> Observation:
        if self._worker.pid() != self._pid:
            self._start()
        seen = self._worker.call(_Observe(binary, trial, launches))
        if isinstance(seen, Death):
            hang = Fault(Verdict.RUNTIME_CRASH, "it does not end", f"stopped after {self._limits.seconds:g} s")
            if seen.exceeded == Cause.TIME:
                return Observation(fault=hang, spoils_context=True)
            return Observation(skipped="the driver crashed")
        if seen.spoils_context:
            self._worker.stop()
        return seen

    def check(self, trial: Trial) -> LaunchResult:
        """Several builds name the layer at fault if the stock one fails, and are otherwise checked themselves."""
        launches = TIMED_LAUNCHES if len(trial.binaries) > 1 else _LAUNCHES
        if (stock := self._observe(trial.binaries[0], trial, launches)).skipped:
            return LaunchResult(stock)
        if stock.spoils_context:  # each new one holds up every process on the GPU for a second, so nothing is blamed
            return LaunchResult(stock, stock.fault, trial.binaries[0])
        everything = [(binary, self._observe(binary, trial, launches)) for binary in trial.binaries[1:]]
        others = [(binary, seen) for binary, seen in everything if not seen.skipped]
        if stock.fault:
            cures = tuple(binary.build for binary, seen in others if not seen.fault)
            is_chance = stock.fault.verdict == Verdict.NON_DETERMINISM
            return LaunchResult(stock, stock.fault, trial.binaries[0], () if is_chance else cures)
        for binary, seen in others:
            if seen.fault:
                return LaunchResult(stock, seen.fault, binary)
        binaries = [trial.binaries[0], *(binary for binary, _ in others)]
        slow = pathology(binaries, [stock, *(seen for _, seen in others)])
        if slow:  # it must show twice
            again = [self._observe(binary, trial, launches) for binary in binaries]
            slow = pathology(binaries, again) if all(each.microseconds for each in again) else None
        return LaunchResult(stock, slow, trial.binaries[0] if slow else None)


def find_gpu() -> GpuInfo:
    """Raises InputError if there is none."""
    launcher = Launcher()
    try:
        return launcher.info
    finally:
        launcher.close()


@cache
def gpu_target() -> str | None:
    try:
        return find_gpu().target
    except InputError:
        return None
