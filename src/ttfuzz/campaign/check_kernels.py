"""Compiles kernels and checks them on this machine's GPU, each with its variants now and then."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import msgspec

from ttfuzz.campaign.kernels import kernel_jobs
from ttfuzz.campaign.tally import AGREES, NOT_COMPILED, NOT_REPEATED, UNJUDGED, Tally, in_processes
from ttfuzz.device.sanitizer import find_sanitizer, sanitize
from ttfuzz.device.trial import Trial
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.oracles.on_gpu import OnGpu
from ttfuzz.oracles.variants import dot_identities, metamorphic_variants
from ttfuzz.program.choices import Choices, RandomChoices
from ttfuzz.program.kernel_file import embedded_spec, kernel_file
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome, Verdict
from ttfuzz.triage.gpu_findings import file_gpu_failure

_CHUNK = 20
_SANITIZED_TOGETHER = 25
_ORACLE_TIME = 4  # times the limit of one compilation, for a job that may make several


class Sampling(msgspec.Struct, frozen=True):
    """Percentages of programs."""

    variants: int = 10
    sanitized: int = 2


class Checker:
    def __init__(
        self,
        folder: CampaignFolder,
        limits: Limits,
        sampling: Sampling,
        should_stop: Callable[[], bool] = lambda: False,
    ) -> None:
        self._folder, self._sampling, self._should_stop = folder, sampling, should_stop
        self._limits = Limits(_ORACLE_TIME * limits.seconds, 4 * limits.memory)  # the driver maps much memory
        self._plain_limits = limits
        self._executor = Executor(limits, should_stop=should_stop)
        self._sanitizer = find_sanitizer()
        self._sample: list[tuple[KernelJob, Trial]] = []
        self.tally = Tally()

    def close(self) -> None:
        self._executor.worker.stop()

    def check(self, job: KernelJob, choices: Choices) -> None:
        is_varied, is_sanitized = choices.percent(self._sampling.variants), choices.percent(self._sampling.sanitized)
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            keep = Path(scratch) if is_sanitized and self._sanitizer else None
            self.tally.programs[ending := self._run(OnGpu(job, all_builds=is_varied, keep=keep))] += 1
            if keep and (keep / "trial").exists():
                self._sample.append((job, msgspec.msgpack.decode((keep / "trial").read_bytes(), type=Trial)))
        if is_varied and ending == AGREES and (spec := embedded_spec(job.text)):
            for text in (*map(kernel_file, metamorphic_variants(spec, choices)), *dot_identities(spec)):
                self._run(OnGpu(KernelJob(text)))
                self.tally.variants += 1
        if len(self._sample) >= _SANITIZED_TOGETHER:
            self.sanitize_sample()

    def sanitize_sample(self) -> None:
        sample, self._sample = self._sample, []
        self.tally.sanitized += len(sample)
        for at, fault in (
            sanitize(self._sanitizer, [each for _, each in sample]).items() if self._sanitizer and sample else ()
        ):
            self._run(OnGpu(sample[at][0], sanitizers=(fault.kind.partition(":")[0],)))

    def _run(self, job: OnGpu) -> str:
        self._executor.worker.limits = self._limits if job.all_builds or job.sanitizers else self._plain_limits
        outcome = self._executor.run(job)
        if seen := outcome.validation:
            self.tally.judged_elements += seen.judged_elements
            self.tally.elements += seen.elements
            self.tally.unjudged.update([seen.reason] * (not seen.judged))
            return AGREES if seen.judged else UNJUDGED
        return self._file(job, outcome) if outcome.failed else NOT_COMPILED

    def _file(self, job: OnGpu, outcome: Outcome) -> str:
        assert isinstance(job.inner, KernelJob)
        is_of_compiling = outcome.verdict in (Verdict.COMPILE_CRASH, Verdict.COMPILE_TIMEOUT)
        limits = self._plain_limits if is_of_compiling else self._limits
        if not (filed := file_gpu_failure(self._folder, job.inner, outcome, limits, self._should_stop)):
            return NOT_REPEATED
        self.tally.hits[filed] += 1
        return NOT_COMPILED if is_of_compiling else outcome.verdict


_checker = cache(lambda path, limits, sampling: Checker(CampaignFolder(path), limits, sampling))  # one for each process


def _check_chunk(
    path: Path, target: str, limits: Limits, sampling: Sampling, task: tuple[Sequence[Path], bool]
) -> Tally:
    checker, (sources, is_near_the_end) = _checker(path, limits, sampling), task
    checker.tally = Tally()
    for source in sources:
        try:
            for job in kernel_jobs(source, target):
                checker.check(job, RandomChoices(job.text))
        except InputError as error:
            checker.tally.notices.append(f"passed over {source}: {error}")
    if is_near_the_end:
        checker.sanitize_sample()
    return checker.tally


def check_kernels(
    sources: Sequence[Path], folder: CampaignFolder, target: str, limits: Limits, sampling: Sampling, jobs: int
) -> Iterator[Tally]:
    size = max(min(_CHUNK, len(sources) // jobs), 1)
    tasks = [(sources[at : at + size], len(sources) - at <= jobs * size) for at in range(0, len(sources), size)]
    return in_processes(partial(_check_chunk, folder.path, target, limits, sampling), tasks, jobs)
