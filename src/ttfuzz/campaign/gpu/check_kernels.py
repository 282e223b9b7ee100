"""Compiles kernels and checks them on this machine's GPU, each with its variants now and then."""

import fcntl
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import msgspec

from ttfuzz.campaign.gpu.kernels import kernels_in, prepare_forks
from ttfuzz.campaign.gpu.tally import AGREES, NOT_COMPILED, NOT_REPEATED, UNJUDGED, Tally
from ttfuzz.choices import Choices, RandomChoices
from ttfuzz.device.sanitizer import find_sanitizer, sanitize_all
from ttfuzz.device.trial import Trial
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.program import gpu_neighbours
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_workers
from ttfuzz.oracles.launcher import Launcher
from ttfuzz.oracles.on_gpu import GpuLaunch
from ttfuzz.oracles.packer import Packer
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.gpu_findings import file_gpu_failure
from ttfuzz.triage.identity.features import explained_by

_CHUNK = 10
_SANITIZED_TOGETHER = 25
_TRIES = 3
_ORACLE_TIME = 4  # times the limit of one compilation, for a task that may make several


class Sampling(msgspec.Struct, frozen=True):
    """These are percentages of programs."""

    variants: int = 10
    sanitized: int = 2


class Checker:
    """Compiler and GPU have separate workers: one dies often, and the other is slow to start."""

    def __init__(
        self,
        folder: CampaignFolder,
        target: str,
        limits: Limits,
        sampling: Sampling,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> None:
        self._folder, self._limits, self._sampling = folder, limits, sampling
        self._packer, self._launcher = Packer(target, limits, should_stop), Launcher()
        self._gpu = self._launcher.info  # now, or a driver that fails would be taken for a fault of each input
        self._investigator = Executor(Limits(_ORACLE_TIME * limits.seconds, 4 * limits.memory), should_stop=should_stop)
        self._sanitizer = find_sanitizer()
        self._sample: list[tuple[KernelInput, Trial]] = []
        self.tally = Tally()

    def close(self) -> None:
        self._packer.close()
        self._launcher.close()
        self._investigator.worker.stop()

    def check(self, kernel: KernelInput, choices: Choices) -> None:
        is_varied, is_sanitized = choices.percent(self._sampling.variants), choices.percent(self._sampling.sanitized)
        self.tally.programs[ending := self._run(kernel, all_builds=is_varied, is_sanitized=is_sanitized)] += 1
        if is_varied and ending == AGREES:
            for neighbour in gpu_neighbours(kernel, choices):
                self._run(neighbour)
                self.tally.variants += 1
        if len(self._sample) >= _SANITIZED_TOGETHER:
            self.sanitize_sample()

    def sanitize_sample(self) -> None:
        sample, self._sample = self._sample, []
        if self._sanitizer and sample:
            result = sanitize_all(self._sanitizer, [trial for _, trial in sample])
            self.tally.note_sanitized(len(sample), result)
            for at, fault in result.faults.items():
                try:
                    self._investigate(sample[at][0], GpuLaunch(sanitizers=(str(fault.sanitizer),)))
                except InputError as error:
                    self.tally.notices.append(f"could not repeat {fault.kind}: {error}")

    def _run(self, kernel: KernelInput, *, all_builds: bool = False, is_sanitized: bool = False) -> str:
        trial = self._packer.trial(kernel, all_builds=all_builds)
        if isinstance(trial, Outcome):
            if trial.failed:
                self.tally.hits[file_finding(self._folder, kernel, trial, self._limits)] += 1
            self.tally.unjudged.update([trial.validation.reason] if trial.validation else [])
            return UNJUDGED if trial.validation else NOT_COMPILED
        self.tally.variants += len(trial.binaries) - 1
        if (found := self._launcher.check(trial)).fault:
            if found.stock.spoils_context:
                return self._take_turns(kernel, found.failure(trial).outcome(trial.target))
            return self._investigate(kernel, GpuLaunch(all_builds=not found.stock.fault))
        if is_sanitized and not found.stock.skipped:
            self._sample.append((kernel, trial))
        return self.tally.note(found.stock)

    def _take_turns(self, kernel: KernelInput, outcome: Outcome) -> str:
        """One process at a time reduces a fault. By the time that the next has its turn, its own is mostly known."""
        with (self._folder.path / ".faults.lock").open("w") as lock:
            if not explained_by(self._folder, outcome):
                fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                if not (known := explained_by(self._folder, outcome)):
                    return self._investigate(kernel, GpuLaunch())
            finally:
                fcntl.flock(lock, fcntl.LOCK_UN)  # workers forked meanwhile hold the file open
        self.tally.hits[known] += 1
        return outcome.verdict

    def _investigate(self, kernel: KernelInput, oracle: GpuLaunch) -> str:
        outcomes = (self._investigator.run(Task(kernel, (oracle,))) for _ in range(_TRIES))
        outcome = next((each for each in outcomes if each.failed), None)
        if not outcome or not (filed := file_gpu_failure(self._folder, self._investigator, kernel, outcome, self._gpu)):
            return NOT_REPEATED
        self.tally.hits[filed] += 1
        return outcome.verdict


@cache
def _checker(path: Path, target: str, limits: Limits, sampling: Sampling) -> Checker:
    """Each process has one."""
    return Checker(CampaignFolder(path), target, limits, sampling)


def _check_chunk(
    path: Path, target: str, limits: Limits, sampling: Sampling, task: tuple[Sequence[Path], bool]
) -> Tally:
    checker, (sources, is_near_the_end) = _checker(path, target, limits, sampling), task
    checker.tally = Tally()
    for source in sources:
        try:
            for kernel in kernels_in(source, target, limits):
                checker.check(kernel, RandomChoices(kernel.text))
        except InputError as error:
            checker.tally.notices.append(f"passed over {source}: {error}")
    if is_near_the_end:
        checker.sanitize_sample()
    return checker.tally


def check_kernels(
    sources: Sequence[Path], folder: CampaignFolder, target: str, limits: Limits, sampling: Sampling, jobs: int
) -> Iterator[Tally]:
    prepare_forks(target)
    size = max(min(_CHUNK, len(sources) // jobs), 1)
    tasks = [(sources[at : at + size], len(sources) - at <= jobs * size) for at in range(0, len(sources), size)]
    return in_workers(partial(_check_chunk, folder.path, target, limits, sampling), tasks, jobs)
