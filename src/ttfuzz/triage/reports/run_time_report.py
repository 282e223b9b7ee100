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

GPU_LINE = "- GPU: "
_TOOLS = {"llvm": "LLVM", "ptxas": "ptxas", "python": "Python"}
_EXPECTED = {
    Verdict.WRONG_RESULT: "The values that the kernel's source computes.",
    Verdict.SANITIZER_FAILURE: "Conflicting accesses are ordered, and no output depends on memory that nothing wrote.",
    Verdict.RUNTIME_CRASH: "The launch ends, and touches only the memory that the kernel addresses.",
}


def shows_in_a_launch(subject: Input, outcome: Outcome) -> bool:
    """Tells whether it is a kernel's failure at run time, under the stock build."""
    failure = outcome.failure
    is_run = failure and failure.oracle in (*INTERPRETING, OracleName.GPU) and not failure.build
    return bool(subject.is_source and is_run and outcome.verdict in AT_RUN_TIME)


def _promise(finding: Finding, failure: Failure) -> str:
    promise = (
        f"On a GPU for {plain(finding.evidence.target or 'its target')}, this script fails while a result is wrong."
    )
    if failure.sanitizer or failure.is_a_stray:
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


def opening(finding: Finding) -> str:
    target, place = plain(finding.evidence.target or "its target"), plain(_place(finding.evidence))
    return f"Triton compiles this kernel wrongly for {target}, and it first goes wrong in {place}."


def _observed(failure: Failure) -> str:
    """The script has other line numbers and shorter buffers. A pass may change a loop's trips with good reason."""
    detail = re.sub(r" in line \d+, `", " in `", " ".join(failure.detail.split()))
    detail = re.sub(r"; 1 of \d+ differ|; its loops made [^;]*", "", detail)
    parts = dict.fromkeys(re.sub(r"(\d+) of \d+ differ", r"\1 elements differ", detail).split("; "))
    text = f"{failure.headline}: {'; '.join(parts)}" if detail else failure.headline
    return plain_with_code(re.sub(r"\b\w+\[\d+\](?= is )", r"`\g<0>`", text[0].upper() + text[1:])) + "."


def _expected(failure: Failure) -> str:
    if failure.verdict == Verdict.WRONG_RESULT and (
        value := re.search(r"(\w+\[\d+\]) is \S+, not ([^;]+)", failure.detail)
    ):
        return f"`{value[1]}` is {plain(value[2])}, as the kernel's source says."
    return _EXPECTED[Verdict.RUNTIME_CRASH if failure.is_a_stray else failure.verdict]


def result_lines(finding: Finding, reduced: Reduced | None) -> str:
    failure = finding.evidence.failure
    assert failure
    seen_by = {OracleName.VALIDATION: "by interpreting the IR", OracleName.EMULATOR: "by emulating the LLVM IR"}
    where = seen_by[OracleName(failure.oracle)] if finding.oracle in INTERPRETING else "on the GPU"
    lines = [f"- **Observed** {where}: {_observed(failure)}", f"- **Expected:** {_expected(failure)}"]
    workarounds = reduced.explanation.workarounds if reduced else ()
    if cures := [next(same) for _, same in groupby(workarounds, key=lambda each: each.partition("=")[0])]:
        lines.append(
            f"- **Workaround:** ttfuzz finds this kernel right with {' or '.join(f'`{each}`' for each in cures)}."
        )
    if finding.oracle in INTERPRETING:
        is_script = reduced and reduced.script and reduced.record.script_reproduces
        file = "the script" if is_script else f"`{'reduced/reduced.py' if reduced else finding.input_file}`"
        lines.append(f"- **With no GPU:** `ttfuzz run --validate FILE` shows it, with {file} as FILE.")
    if suspects := reduced and not reduced.description and reduced.explanation.suspects[:2]:
        lines.append(f"- **Where to look,** from the code that only failing kernels run: {plain('; '.join(suspects))}")
    return "\n".join(lines)


def environment(finding: Finding) -> str:
    versions, target = finding.versions, finding.evidence.target
    tools = ", ".join(f"{name} {versions[key]}" for key, name in _TOOLS.items() if key in versions)
    gpu = (
        f"{versions['GPU']}, driver {versions.get('driver')}"
        if "GPU" in versions
        else f"none; it was compiled for {target}, and no hardware has run it"
    )
    return f"- Triton: {plain(versions.get('triton', 'unknown'))}, with {plain(tools)}\n{GPU_LINE}{plain(gpu)}"


def ir_sections(finding: Finding) -> Iterator[str]:
    outcome = finding.evidence
    if outcome.failure and outcome.failure.wrong_ir:
        is_lowered = outcome.pass_name in (LOWERING, OPTIMISER, AXIS_ANALYSIS, None) and outcome.stage == "llir"
        yield f"In the TTGIR that {_place(outcome)} gets wrong:" if is_lowered else f"After {plain(_place(outcome))}:"
        yield fenced(outcome.failure.wrong_ir, "mlir")
