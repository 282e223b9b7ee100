"""The body of a report on a kernel's wrong result, race or fault. It leads with the kernel, and stands alone."""

import re
from collections.abc import Iterator
from itertools import groupby

from ttfuzz.execution.input import Input
from ttfuzz.oracles.blame.naming import AXIS_ANALYSIS, LOWERING, OPTIMISER
from ttfuzz.program.kernel_file import without_data
from ttfuzz.store.records import AT_RUN_TIME, Failure, Finding, OracleName, Outcome, Verdict
from ttfuzz.triage.reducing.reduction import Reduced
from ttfuzz.triage.replay import INTERPRETING
from ttfuzz.triage.reports.launch_code import DATA_FILE
from ttfuzz.triage.reports.markdown import fenced, plain, plain_with_code

_EXPECTED = {
    Verdict.WRONG_RESULT: 'The value after "not", which is what the kernel says.',
    Verdict.SANITIZER_FAILURE: "Conflicting accesses are ordered, and no output depends on memory that nothing wrote.",
    Verdict.RUNTIME_CRASH: "The launch ends, and touches only the memory that the kernel addresses.",
}


def shows_in_a_launch(subject: Input, outcome: Outcome) -> bool:
    """Tells whether it is a kernel's failure at run time, under the stock build."""
    failure = outcome.failure
    is_run = failure and failure.oracle in (*INTERPRETING, OracleName.GPU) and not failure.build
    return bool(subject.is_source and is_run and outcome.verdict in AT_RUN_TIME)


def _is_a_stray(failure: Failure) -> bool:
    return "stray" in failure.kind or "outside" in failure.kind


def _promise(finding: Finding, failure: Failure) -> str:
    promise = (
        f"On a GPU for {plain(finding.evidence.target or 'its target')}, this script fails while a result is wrong."
    )
    if failure.sanitizer or _is_a_stray(failure):
        tool = f"compute-sanitizer --tool {failure.sanitizer or 'memcheck'}"
        return (
            f"{promise} The values may be right, so run it under `{tool}` with `PYTORCH_NO_CUDA_MEMORY_CACHING=1` too."
        )
    if failure.verdict == Verdict.SANITIZER_FAILURE:
        return f"{promise} Timing may hide a race in every launch, so a pass does not show that it is gone."
    return promise


def kernel_sections(finding: Finding, subject: Input, reduced: Reduced | None, *, is_shown: bool) -> Iterator[str]:
    """A kernel that is too long for a report is only named."""
    failure, name = finding.evidence.failure, "reduced/reproducer.py" if reduced and reduced.script else None
    assert failure
    if reduced and reduced.script:
        yield _promise(finding, failure) + (f" It reads `{DATA_FILE}`." if DATA_FILE in reduced.script_files else "")
    if not is_shown:
        yield f"It is too long to show here: see `{name or ('reduced/reduced.py' if reduced else finding.input_file)}`."
    elif reduced and reduced.script:
        yield fenced(reduced.script, "python")
    else:
        yield fenced(without_data(subject.file()[1].decode(errors="replace")), "python")


def _place(outcome: Outcome) -> str:
    if outcome.pass_name in (LOWERING, AXIS_ANALYSIS):
        return f"the {outcome.pass_name}"
    return outcome.pass_name or ("the front end" if outcome.stage == "frontend" else f"stage {outcome.stage}")


def result_lines(finding: Finding, reduced: Reduced | None) -> str:
    outcome, failure = finding.evidence, finding.evidence.failure
    assert failure
    seen_by = {OracleName.VALIDATION: "in the interpreted IR", OracleName.EMULATOR: "in the emulated LLVM IR"}
    where = (
        f"{seen_by[OracleName(failure.oracle)]}, not on hardware" if finding.oracle in INTERPRETING else "on the GPU"
    )
    expected = _EXPECTED[Verdict.RUNTIME_CRASH if _is_a_stray(failure) else outcome.verdict]
    message = re.sub(r" in line \d+, `", " in `", outcome.message)  # the script numbers its lines otherwise
    lines = [f"- **Observed** ({where}): {plain_with_code(message)}", f"- **Expected:** {expected}"]
    workarounds = reduced.explanation.workarounds if reduced else ()
    if cures := [next(same) for _, same in groupby(workarounds, key=lambda each: each.partition("=")[0])]:
        lines.append(
            f"- **Workaround:** ttfuzz finds this kernel right with {' or '.join(f'`{each}`' for each in cures)}."
        )
    if finding.oracle in INTERPRETING:
        is_script = reduced and reduced.script and reduced.record.script_reproduces
        file = "the script" if is_script else f"`{'reduced/reduced.py' if reduced else finding.input_file}`"
        dump = (
            " Run with `MLIR_ENABLE_DUMP=1`, the script prints the IR before each pass."
            if reduced and reduced.script
            else ""
        )
        lines.append(f"- **With no GPU:** `ttfuzz run --validate FILE` shows it, with {file} as FILE.{dump}")
    if suspects := reduced and reduced.explanation.suspects[:2]:
        lines.append(f"- **Where to look,** from the code that only failing kernels run: {plain('; '.join(suspects))}")
    return "\n".join(lines)


def ir_sections(finding: Finding) -> Iterator[str]:
    outcome = finding.evidence
    if outcome.failure and outcome.failure.wrong_ir:
        is_lowered = outcome.pass_name in (LOWERING, OPTIMISER, AXIS_ANALYSIS, None) and outcome.stage == "llir"
        yield f"In the TTGIR that {_place(outcome)} gets wrong:" if is_lowered else f"After {plain(_place(outcome))}:"
        yield fenced(outcome.failure.wrong_ir, "mlir")
