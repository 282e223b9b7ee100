"""From a failure to a test: reduce, choose the cases, and write."""

import dataclasses
import importlib.util
import runpy
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import MagicMock

from ttfuzz.harness.checked import unchecked
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.worker import in_fork
from ttfuzz.oracles.examiner import ONLY_WITH
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import LAUNCH, Finding, Verdict
from ttfuzz.triage import scripts
from ttfuzz.triage.lifting.cases import Case, configurations, ir_cases, kernel_case, neighbour_cases
from ttfuzz.triage.lifting.writer import lifted_test
from ttfuzz.triage.reduction import Reduced
from ttfuzz.triage.subject import limits_of

_LOADING_SECONDS = 60


class Lifted(NamedTuple):
    text: str
    launches: int
    notes: list[str]


def _kernel_cases(executor: Executor, job: KernelJob, finding: Finding) -> list[Case]:
    original = kernel_case("original", job)
    if finding.evidence.stage == LAUNCH and embedded_spec(job.text):  # `check` tries two inputs, and either may fail
        return [original, kernel_case("second_input", job, 1)]
    is_crash = finding.evidence.verdict == Verdict.COMPILE_CRASH
    return [original, *(neighbour_cases(executor, original) if is_crash else ())]


def _script(job: Job, reduced: Reduced | None, finding: Finding, history: Sequence[Job]) -> str | None:
    """For what compiling a kernel once does not show."""
    outcome = finding.evidence
    if (isinstance(job, KernelJob) and not history) or outcome.stage == LAUNCH:
        return None
    if outcome.verdict == Verdict.OK:
        return scripts.compile_script(job)
    return (reduced and reduced.script) or scripts.reproducer(job, outcome, history)


def _why_it_does_not_load(text: str) -> str:
    """Empty if it loads. Call it in a fork. pytest and PyTorch may be missing here, and present where it is run."""
    sys.modules.update({name: MagicMock() for name in ("pytest", "torch") if not importlib.util.find_spec(name)})
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        (path := Path(scratch, "test_lifted.py")).write_text(text)
        try:
            runpy.run_path(str(path), run_name=path.stem)
        except (Exception, SystemExit) as error:
            return f"{type(error).__name__}: {error}"
    return ""


def lift(
    finding: Finding, job: Job, reduced: Reduced | None, *, target: str | None, module: bool, autotune: bool
) -> Lifted:
    """`finding` may also describe an input that does not fail."""
    job, outcome, notes = unchecked(job), finding.evidence, list[str]()
    smallest, tuned = reduced.main if reduced else job, None
    with Executor(limits_of(finding)) as executor:
        if isinstance(smallest, KernelJob):
            smallest = KernelJob(dataclasses.replace(smallest, target=target or smallest.target).file()[1].decode())
            cases = _kernel_cases(executor, smallest, finding)
            tuned = configurations(executor, smallest, outcome) if autotune else None
        elif autotune:
            raise InputError("--autotune needs a kernel, and this is IR")
        else:
            # Reducing a crash takes away the stores, and with them all that a launch could check.
            found = ir_cases(executor, smallest if outcome.verdict == Verdict.WRONG_RESULT else job, outcome)
            cases, notes = (
                ([], [f"This test only compiles, because {found}."]) if isinstance(found, str) else (found, [])
            )
    notes += [
        f"{case.name} is only compiled: {case.expectation}." for case in cases if isinstance(case.expectation, str)
    ]
    if ONLY_WITH in outcome.message or outcome.verdict == Verdict.PERFORMANCE_PATHOLOGY:
        notes.append("This test checks the stock build's values only; `ttfuzz run` on the finding shows the failure.")
    is_shown_by_launch = outcome.verdict == Verdict.WRONG_RESULT and cases
    script = None if is_shown_by_launch else _script(smallest, reduced, finding, reduced.history if reduced else ())
    if not script and not cases:
        raise InputError("no test can show this with Triton alone; `ttfuzz regress add` keeps it as a regression case")
    text = lifted_test(finding, cases, script, notes, module=module, configurations=tuned)
    if problem := in_fork(partial(_why_it_does_not_load, text), "it crashes or hangs", _LOADING_SECONDS):
        raise InputError(f"the lifted test would not load, so it is not written: {problem}")
    return Lifted(text, sum(not isinstance(case.expectation, str) for case in cases), notes)
