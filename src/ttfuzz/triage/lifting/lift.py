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

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.inputs.kernel import CONFIGURATIONS, KernelInput
from ttfuzz.inputs.roles import Liftable, LiftedCase, Lifting, Reportable
from ttfuzz.isolation.worker import in_fork
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import LAUNCH, Finding, OracleName, Outcome, Verdict
from ttfuzz.triage.input_file import limits_of
from ttfuzz.triage.lifting.writer import Options, lifted_test
from ttfuzz.triage.reducing.reduction import Reduced
from ttfuzz.triage.reducing.same_bug import SameBug
from ttfuzz.triage.replay import INTERPRETING, Replay
from ttfuzz.triage.reports import scripts

_LOADING_SECONDS = 60


class Lifted(NamedTuple):
    text: str
    launches: int
    notes: list[str]


def _configurations(executor: Executor, subject: Input, failure: Outcome) -> list[Options]:
    """Returns other options that compile, first those under which the failure is gone."""
    if not isinstance(subject, KernelInput):
        raise InputError("--autotune needs a kernel, and this is IR")
    tuned = ((each, dataclasses.replace(subject, overrides=tuple(each.items()))) for each in CONFIGURATIONS)
    outcomes = [(options, Replay(each, OracleName.VALIDATION).run(executor, fresh=False)) for options, each in tuned]
    usable = [pair for pair in outcomes if pair[1].verdict == Verdict.OK or SameBug.matches(pair[1], failure)]
    return [options for options, _ in sorted(usable, key=lambda pair: pair[1].failed)]


def _script(subject: Input, reduced: Reduced | None, outcome: Outcome) -> str | None:
    """Returns a script for what compiling a kernel once does not show."""
    history = reduced.history if reduced else ()
    if (subject.is_source and not history) or outcome.stage == LAUNCH:
        return None
    if outcome.verdict == Verdict.OK:
        return Reportable.of(subject).script()
    return (reduced and reduced.script) or scripts.reproducer(subject, outcome, history)


def _on_unchecked_values(case: LiftedCase) -> str | None:
    if isinstance(expected := case.expectation, str):
        return None
    unchecked = sum(int((~each.known).sum()) for each in expected.contents.values())
    memories = expected.launch.memories
    if any(each.violations(memories[name].array).any() for name, each in expected.contents.items()):
        return f"{case.name} leaves {unchecked:,} values unchecked, which are not exact enough." if unchecked else None
    reason = "no output is exact enough" if unchecked else "its launch leaves memory as it was"
    return f"{case.name} checks no value that the kernel computes, since {reason}."


def _why_it_does_not_load(text: str) -> str:
    """Call it in a fork. pytest and PyTorch may be missing here, and present where the test is run."""
    sys.modules.update({name: MagicMock() for name in ("pytest", "torch") if not importlib.util.find_spec(name)})
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        (path := Path(scratch, "test_lifted.py")).write_text(text)
        try:
            runpy.run_path(str(path), run_name=path.stem)
        except (Exception, SystemExit) as error:
            return f"{type(error).__name__}: {error}"
    return ""


def lift(
    finding: Finding,
    subject: Input,
    reduced: Reduced | None,
    *,
    target: str | None,
    module: bool,
    autotune: bool,
    remarks: Sequence[str] = (),
) -> Lifted:
    """`finding` may also describe an input that does not fail. `remarks` join the notes at the top of the test."""
    outcome, smallest = finding.evidence, reduced.main if reduced else subject
    if smallest.is_source:
        subject = smallest = smallest.overridden(target)
    elif (
        outcome.verdict == Verdict.WRONG_RESULT or finding.oracle in INTERPRETING
    ):  # reducing a crash takes away the stores, and so all to check
        subject = smallest
    with Executor(limits_of(finding)) as executor:
        tuned = _configurations(executor, subject, outcome) if autotune else None
        found = Liftable.of(subject).lifted(Lifting(executor.run, partial(SameBug.matches, wanted=outcome), outcome))
    cases, notes = ([], [f"This test only compiles, because {found}."]) if isinstance(found, str) else (found, [])
    notes += [
        f"{each.name} is only compiled: {each.expectation}." for each in cases if isinstance(each.expectation, str)
    ]
    notes += [note for each in cases if (note := _on_unchecked_values(each))]
    notes += remarks
    if (outcome.failure and outcome.failure.build) or outcome.verdict == Verdict.PERFORMANCE_PATHOLOGY:
        notes.append("This test checks the stock build's values only; `ttfuzz run` on the finding shows the failure.")
    is_emulated = finding.oracle == OracleName.EMULATOR
    if is_emulated and outcome.verdict == Verdict.SANITIZER_FAILURE:
        notes.append("This test checks values, which a race may leave right; `ttfuzz run --validate` always shows it.")
    is_shown_by_launch = (finding.oracle in INTERPRETING or outcome.verdict == Verdict.WRONG_RESULT) and cases
    script = None if is_shown_by_launch else _script(smallest, reduced, outcome)
    if not script and not cases:
        raise InputError("no test can show this with Triton alone; `ttfuzz regress add` keeps it as a regression case")
    text = lifted_test(finding, cases, script, notes, module=module, configurations=tuned)
    if problem := in_fork(partial(_why_it_does_not_load, text), "it crashes or hangs", _LOADING_SECONDS):
        raise InputError(f"the lifted test would not load, so it is not written: {problem}")
    return Lifted(text, sum(not isinstance(case.expectation, str) for case in cases), notes)
