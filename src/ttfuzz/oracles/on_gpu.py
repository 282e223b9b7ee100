"""The GPU oracle: it launches a kernel, compares its results, and on a failure finds the layer at fault."""

import dataclasses
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from ttfuzz.compiler.pipelines import stock_pipeline
from ttfuzz.compiler.targets import Target
from ttfuzz.device.evidence import evidence_files
from ttfuzz.device.sanitizer import find_sanitizer, sanitize
from ttfuzz.device.trial import Build, Trial
from ttfuzz.execution.oracle import Artefact, Compilation, Input, Oracle
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.oracles import trials
from ttfuzz.oracles.launcher import Launcher, LaunchResult
from ttfuzz.oracles.validation import PassValidation
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.records import LAUNCH, Failure, Judgement, OracleName, Verdict

_launcher = cache(Launcher)  # one for each worker, started on first use


@dataclass(frozen=True)
class GpuLaunch(Oracle):
    all_builds: bool = False  # also when the stock build is right, and then their costs are compared too
    sanitizers: tuple[str, ...] = ()
    keep: Path | None = None  # gets the evidence of a failure
    name = OracleName.GPU
    stage = LAUNCH

    @classmethod
    def for_campaign(cls) -> None:
        return None  # it has shifts of its own

    @classmethod
    def for_replay(cls, failure: Failure | None, history: Sequence[Input]) -> Self:
        if not failure:
            return cls()
        compares_builds = bool(failure.build) or failure.verdict == Verdict.PERFORMANCE_PATHOLOGY
        return cls(compares_builds, (failure.sanitizer,) if failure.sanitizer else ())

    def needs(self, subject: Input) -> set[Artefact]:
        if (own := _launcher().info.target) != (target := trials.launchable(subject).target_name()):
            raise InputError(f"it is for {target}, and this GPU is {own}; --target changes that")
        return {*trials.ARTEFACTS, *PassValidation().needs(subject)}

    def judge(self, subject: Input, compilation: Compilation) -> Judgement | Failure:
        kernel = trials.launchable(subject)
        trial = trials.trial_around(kernel, trials.binary_of(kernel, compilation))
        found = _launcher().check(trial := trials.with_builds(trial, kernel) if self.all_builds else trial)
        if not found.fault and not found.stock.skipped and self.sanitizers:
            if not (program := find_sanitizer()):
                raise InputError("this needs compute-sanitizer, from the CUDA toolkit")
            found = LaunchResult(found.stock, sanitize(program, [trial], self.sanitizers).get(0), trial.binaries[0])
        if not found.fault or not found.binary:
            return Judgement(not found.stock.why_unjudged, found.stock.why_unjudged or "")
        if self.keep:
            for name, data in evidence_files(trial, found.binary, found.fault, _launcher().info).items():
                write_atomically(self.keep / name, data)
        if not found.stock.fault:
            return found.failure(trial)
        with suppress(UnjudgedError):  # where the IR is already wrong, both oracles must name one bug
            if isinstance(earlier := PassValidation().judge(subject, compilation), Failure):
                return earlier
        return found.failure(trial) if found.stock.spoils_context else self._blamed(trial, kernel, found)

    def _blamed(self, trial: Trial, kernel: KernelInput, found: LaunchResult) -> Failure:
        is_chance = found.failure(trial).verdict == Verdict.NON_DETERMINISM
        if not (self.all_builds or is_chance):
            found = dataclasses.replace(found, cures=_launcher().check(trials.with_builds(trial, kernel)).cures)
        if found.cures[:1] == (Build.FEWER_PASSES,):
            names = (re.sub(r"\{.*", "", each.text) for each in stock_pipeline(Target.parse(trial.target)))
            for name in filter(trials.is_dispensable, dict.fromkeys(names)):
                binary = trials.other_build(kernel, Build.FEWER_PASSES, [name])
                seen = binary and _launcher().check(replace(trial, binaries=(binary,))).stock
                if seen and not seen.fault and not seen.skipped:
                    return replace(found.failure(trial), pass_name=name)
        return found.failure(trial)
