"""What a user points at: a finding, by its folder, its id or one of its files, or else any input."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import Input, Request, read_inputs
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.tool import ByTool
from ttfuzz.oracles.determinism import Repeated
from ttfuzz.oracles.examiner import gpu_target
from ttfuzz.oracles.heap import HeapChecked
from ttfuzz.oracles.on_gpu import OnGpu
from ttfuzz.oracles.validation import Validated, can_validate
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import finished_names
from ttfuzz.store.folder import HISTORY, REDUCED, CampaignFolder
from ttfuzz.store.records import Finding, Oracle, Outcome, Verdict

_STAND_INS = ("cuda:90", "hip:gfx942")
_SUFFIXES = {"kernel": ".py", "parser": ".parser.mlir", "passes": ".mlir", "llvm": ".ll"}


def under(
    oracle: Oracle, job: Job, history: Sequence[Job] = (), finding: Finding | None = None, tool: tuple[str, ...] = ()
) -> Job:
    if oracle == Oracle.TOOL:
        return ByTool(job, tool or (finding.tool if finding else ()))
    if oracle == Oracle.HEAP:
        return HeapChecked(job)
    if oracle == Oracle.GPU:
        return OnGpu.like(job, finding.evidence if finding else None)
    if oracle == Oracle.VALIDATION and can_validate(job):
        return Validated(job)
    return Repeated(job, tuple(history)) if oracle == Oracle.DETERMINISM else job


@dataclass(frozen=True)
class Subject:
    path: Path
    oracle: Oracle = Oracle.COMPILER
    earlier: Sequence[Path] = ()  # inputs that the same process compiled before it
    finding: Finding | None = None
    folder: CampaignFolder | None = None
    request: Request = field(default_factory=Request)
    tries_validation: bool = False
    tool: tuple[str, ...] = ()  # in place of the finding's own

    def can_run(self) -> bool:
        return self.oracle != Oracle.GPU or gpu_target() == self.inputs()[0].jobs[0].target_name()

    def history(self) -> list[Job]:
        jobs = [
            each.jobs[-1] for path in self.earlier for each in read_inputs(path, Request(limits=self.request.limits))
        ]
        if self.oracle == Oracle.DETERMINISM and not jobs:  # any kernel sets off what compiling leaves behind
            return [
                harness.job(data, thorough=True)
                for harness in [KernelHarness(_STAND_INS)]
                for data in harness.simplest()
            ]
        return jobs

    def inputs(self) -> list[Input]:
        history = self.history() if self.oracle == Oracle.DETERMINISM else ()
        return [
            Input([under(self.oracle, job, history, self.finding, self.tool) for job in each.jobs], each.section)
            for each in read_inputs(self.path, self.request)
        ]

    def _first_failing(self, executor: Executor, jobs: Sequence[Job], oracles: Sequence[Oracle]) -> tuple[Job, Outcome]:
        """Or else the first that is refused, or the last. Each has a new worker, so that none affects the next."""
        tries: list[tuple[Sequence[Job], Job]] = []
        for oracle in oracles:
            history = replace(self, oracle=oracle).history()
            tries += [((), under(oracle, job, history, self.finding, self.tool)) for job in jobs]
            tries += [(history, job) for job in jobs if history and oracle == self.oracle == Oracle.COMPILER]
        refused = None
        for earlier, job in tries:
            if (outcome := executor.run_after(earlier, job)).failed:
                return job, outcome
            if outcome.verdict == Verdict.REJECTED:
                refused = refused or (job, outcome)
        return refused or (job, outcome)

    def results(self, executor: Executor, oracles: Sequence[Oracle] = ()) -> Iterator[tuple[Input, Outcome]]:
        """Of each section or launch, under its own oracle unless others are asked for."""
        oracles = [Oracle.COMPILER] * (oracles == [Oracle.DETERMINISM]) + list(oracles or [self.oracle])
        for each in read_inputs(self.path, self.request):
            yield each, self._first_failing(executor, each.jobs, oracles)[1]

    def outcomes(self, executor: Executor, oracles: Sequence[Oracle] = ()) -> Iterator[tuple[int | None, Outcome]]:
        return ((each.section, outcome) for each, outcome in self.results(executor, oracles))

    def first_failure(self, executor: Executor) -> tuple[Job, Outcome]:
        """Or else the last job."""
        jobs = [job for each in read_inputs(self.path, self.request) for job in each.jobs]
        further = [Oracle.VALIDATION] * (self.tries_validation and self.oracle == Oracle.COMPILER)
        return self._first_failing(executor, jobs, [self.oracle, *further])


def limits_of(finding: Finding) -> Limits:
    return Limits(finding.timeout, finding.memory)


def _files_in(folder: Path) -> list[Path]:
    return [folder / name for name in finished_names(folder)]


def subject_of(folder: CampaignFolder, finding: Finding, *, reduced: bool = False) -> Subject:
    """With `reduced`, its reduced input if it has one."""
    home = folder.finding_path(finding.id)
    smaller = home / REDUCED / f"reduced{_SUFFIXES.get(finding.harness, '.mlir')}"
    path = smaller if reduced and smaller.exists() else home / finding.input_file
    return Subject(path, finding.oracle, _files_in(path.parent / HISTORY), finding, folder)


def find_subject(path: Path, campaign: Path, *, reduced: bool = False) -> Subject:
    """An id is looked up in `campaign`. A finding's own file is run under the oracle that showed it."""
    if not path.exists() and (by_id := campaign / "findings" / path.name).is_dir() and len(path.parts) == 1:
        path = by_id
    if not path.exists() and re.fullmatch(r"[0-9a-f]{10}", str(path)):
        raise InputError(f"no such file, and no such finding in {campaign}; name its campaign with --campaign DIR")
    resolved = path.resolve()
    for home in [resolved] if path.is_dir() else resolved.parents[:2]:
        if home.parent.name == "findings" and (home / "finding.json").exists():
            folder = CampaignFolder(home.parent.parent) if (home.parent.parent / "campaign.json").exists() else None
            if folder and (finding := folder.finding(home.name)):
                if path.is_dir():
                    return subject_of(folder, finding, reduced=reduced)
                return Subject(path, finding.oracle, _files_in(path.parent / HISTORY), finding, folder)
            if folder and path.is_dir():
                raise InputError("its finding.json is damaged")
    return Subject(path, tries_validation=True)
