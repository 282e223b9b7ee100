"""The GPU oracle as a job: compile, launch, compare, and on a failure find the layer at fault."""

import dataclasses
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.device.evidence import evidence_files
from ttfuzz.device.sanitizer import find_sanitizer, sanitize
from ttfuzz.device.trial import Build, Trial
from ttfuzz.harness.checked import Checked
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.oracles.examiner import ONLY_WITH, Examination, Examiner
from ttfuzz.oracles.trials import compile_binary, is_dispensable, other_build, trial_around, with_builds
from ttfuzz.oracles.validation import Validated
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.records import FRONT_END, LAUNCH, VALIDATION, Oracle, Outcome, Reach, Validation, Verdict

_examiner = cache(Examiner)  # one for each worker, started on first use


@dataclass(frozen=True)
class Packed(Checked):
    """Only compiles, and writes the trial to a file."""

    path: Path
    all_builds: bool = False

    oracle = Oracle.COMPILER

    def compile(self, progress: Progress) -> None:
        if trial := _trial(self, progress):
            assert isinstance(self.inner, KernelJob)
            write_atomically(
                self.path, msgspec.msgpack.encode(with_builds(trial, self.inner) if self.all_builds else trial)
            )
        progress.publish("cubin")


def _trial(job: Checked, progress: Progress) -> Trial | None:
    if not isinstance(job.inner, KernelJob) or not job.inner.target_name().startswith("cuda:"):
        raise InputError("only kernels for a CUDA target can be launched; `ttfuzz lift` takes IR and other targets")
    progress.target = job.inner.target_name()
    progress.start_stage(FRONT_END, None)
    binary = compile_binary(job.inner, progress)
    progress.publish(VALIDATION)
    try:
        return trial_around(job.inner, binary)
    except UnjudgedError as error:
        progress.validation = Validation(False, str(error))
        return None


@dataclass(frozen=True)
class OnGpu(Checked):
    all_builds: bool = False  # also when the stock build is right, and then their costs are compared too
    sanitizers: tuple[str, ...] = ()
    keep: Path | None = None  # gets the evidence of a failure

    oracle = Oracle.GPU

    @staticmethod
    def like(job: Job, failure: Outcome | None) -> "OnGpu":
        """With what it takes to see that failure again."""
        if not failure:
            return OnGpu(job)
        tools = (failure.message.partition(":")[0],) * (failure.verdict == Verdict.SANITIZER_FAILURE)
        return OnGpu(job, ONLY_WITH in failure.message or failure.verdict == Verdict.PERFORMANCE_PATHOLOGY, tools)

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.SYNTHETIC if f"{ONLY_WITH}{Build.FEWER_PASSES}" in outcome.message else Reach.KERNEL

    def compile(self, progress: Progress) -> None:
        if (own := _examiner().info.target) != self.inner.target_name():
            raise InputError(f"it is for {self.inner.target_name()}, and this GPU is {own}; --target changes that")
        if trial := _trial(self, progress):
            assert isinstance(self.inner, KernelJob)
            self._examine(trial, self.inner, progress)
        progress.publish(LAUNCH)

    def _examine(self, trial: Trial, job: KernelJob, progress: Progress) -> None:
        trial = with_builds(trial, job) if self.all_builds else trial
        found = _examiner().examine(trial)
        if not found.fault and not found.stock.skipped and self.sanitizers:
            if not (program := find_sanitizer()):
                raise InputError("this needs compute-sanitizer, from the CUDA toolkit")
            found = Examination(found.stock, sanitize(program, [trial], self.sanitizers).get(0), trial.binaries[0])
        if not found.fault:
            progress.validation = Validation(not found.stock.why_unjudged, found.stock.why_unjudged or "")
            return
        assert found.binary
        for name, data in (
            evidence_files(trial, found.binary, found.fault, _examiner().info).items() if self.keep else ()
        ):
            write_atomically((self.keep or Path()) / name, data)
        outcome = self._blamed(trial, job, found, progress)
        progress.publish(LAUNCH)
        raise CompilerError(outcome.message, outcome.verdict, outcome.pass_name)

    def _blamed(self, trial: Trial, job: KernelJob, found: Examination, progress: Progress) -> Outcome:
        """Raises the CompilerError of validation if the IR is already wrong, so that both oracles name one bug."""
        if not found.stock.fault:
            return found.outcome(trial)
        Validated(job).compile(progress.unobserved())
        progress.publish(VALIDATION)
        if found.stock.spoils_context:
            return found.outcome(trial)
        if not self.all_builds and (again := _examiner().examine(with_builds(trial, job))).stock.fault:
            found = dataclasses.replace(
                found, cures=again.cures * (found.stock.fault.verdict != Verdict.NON_DETERMINISM)
            )
        outcome = found.outcome(trial)
        if found.cures[:1] != (Build.FEWER_PASSES,):
            return outcome
        names = (re.sub(r"\{.*", "", each.text) for each in stock_pipeline(Target.parse(trial.target)))
        for name in filter(is_dispensable, dict.fromkeys(names)):
            binary = other_build(job, Build.FEWER_PASSES, [name])
            seen = binary and _examiner().examine(replace(trial, binaries=(binary,))).stock
            if seen and not seen.fault and not seen.skipped:
                return replace(outcome, pass_name=name)
        return outcome
