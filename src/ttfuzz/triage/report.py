"""A finding's `report.md`, in the order of Triton's bug template. Nothing here files or sends it."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from ttfuzz.compiler.native import libraries
from ttfuzz.coverage.lines import in_repository, source_lines
from ttfuzz.harness.checked import unchecked
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.passes import PassesJob
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.review.review import review
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import load_profile
from ttfuzz.store.records import Cause, Finding, Oracle, Reach, Verdict
from ttfuzz.triage.reduction import Reduced
from ttfuzz.triage.scripts import bare_ir, reproducer
from ttfuzz.triage.signature import function_name

_MOST_FRAMES, _MOST_STDERR_LINES = 16, 12
_DRIVER = re.compile(r"OpToOpPassAdaptor|^(pybind11|nanobind)::")
_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_EXPECTED = {
    Verdict.COMPILE_CRASH: "It compiles, or is refused with a diagnostic that names the unsupported use.",
    Verdict.COMPILE_TIMEOUT: "It compiles in about the time of similar inputs.",
    Verdict.RUNTIME_CRASH: "The launch ends, and touches only the memory that the kernel addresses.",
    Verdict.WRONG_RESULT: "Compiling keeps the meaning of the input.",
    Verdict.SANITIZER_FAILURE: "The sanitizer reports nothing.",
    Verdict.NON_DETERMINISM: "The same input gives the same output each time.",
    Verdict.PERFORMANCE_PATHOLOGY: "It costs about as much as the same kernel with other options.",
}
_REACH = {
    Reach.KERNEL: "The input is a Python kernel, compiled by the stock pipeline.",
    Reach.PIPELINE: "The input is IR that verifies, and the stock pipeline fails on it.",
    Reach.SYNTHETIC: "The input is malformed IR, or IR under a pass order of its own.",
}


def fenced(text: str, language: str = "") -> str:
    """No text can close the fence."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _without_control_characters(text: str) -> str:
    """Colours go. The others become escapes, which mean the same inside a script's strings."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], _COLOUR.sub("", text).replace("\r\n", "\n"))


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]#@&~$|]", r"\\\g<0>", " ".join(_COLOUR.sub("", text).split()))


def stack_lines(finding: Finding) -> list[str]:
    """With file and line, if the installed Triton is the build that failed."""
    frames, library = finding.evidence.frames, libraries()[0]
    end = next((at for at, frame in enumerate(frames) if at and _DRIVER.search(frame.function)), len(frames))
    frames = frames[: min(end, _MOST_FRAMES)]
    own = [frame.offset for frame in frames if frame.own and finding.versions.get("libtriton") == library.hash]
    places = dict(zip(own, source_lines(library, own), strict=True)) if own else {}

    def place(offset: int, library_name: str) -> str:
        if not (found := places.get(offset)):
            return f"{library_name}+{offset:#x}"
        return in_repository(found.file) + f":{found.line}" * bool(found.line)

    return [
        f"#{at} {function_name(frame.function)} at {place(frame.offset, frame.library)}"
        for at, frame in enumerate(frames)
    ]


def _observed(finding: Finding) -> str:
    outcome = finding.evidence
    where = f"pass {outcome.pass_name}" if outcome.pass_name else f"stage {outcome.stage}"
    signal = f" ({outcome.signal})" if outcome.signal else ""
    printed = [line[:400] for line in outcome.stderr.splitlines() if re.search("error|ERROR|fatal", line)]
    lines = dict.fromkeys([f"{outcome.verdict}{signal} in {where}: {outcome.message}", *printed[:_MOST_STDERR_LINES]])
    text = fenced(re.sub(r"/proc/self/fd/\d+|/tmp/\S*/", "", "\n".join(lines)))
    if outcome.pass_name and outcome.signal:
        text += "\n\nPython shows a signal inside a pass as `RuntimeError: PassManager::run failed`."
    return text


def _rate(finding: Finding, reduced: Reduced | None) -> str:
    rate = reduced.record.reproduction if reduced else finding.reproduction
    if not rate or rate.reproduced == rate.tries:
        return ""
    return f" It is flaky: it showed in {rate.reproduced} of {rate.tries} fresh processes."


def _input_sections(finding: Finding, job: Job, reduced: Reduced | None, history: Sequence[Job]) -> list[str]:
    script = reduced.script if reduced else reproducer(job, finding.evidence, history)
    if finding.tool and isinstance(job, PassesJob):
        command = shlex.join([Path(finding.tool[0]).name, *finding.tool[1:]]).replace("{}", "input.mlir")
        sections = [
            "Save this as `input.mlir`:",
            fenced(bare_ir(job.case.text), "mlir"),
            "Then run:",
            fenced(command, "sh"),
        ]
    elif script and finding.oracle != Oracle.GPU:
        sections = ["This script needs only Triton, and no GPU. Run it from a file.", fenced(script, "python")]
    else:
        name, content = job.file()
        text = bare_ir(re.sub(r"(?m)^(SPEC|LAUNCH) = .*", "", content.decode(errors="replace")))
        sections = [f"No script shows this with Triton alone and no GPU. The input is `{name}`:", fenced(text)]
    if finding.oracle == Oracle.GPU:
        sections.append("`ttfuzz lift` writes it as a pytest file with its launch and its expected values.")
    if reduced and reduced.record.script_reproduces is False:
        sections.append("When it was tried, this script did not fail in the same way; `ttfuzz run` on the input does.")
    return sections


def _ir_sections(jobs: Sequence[Job | None]) -> list[str]:
    for job in jobs:
        if isinstance(job, PassesJob) and job.case.passes:
            lit = f"// RUN: triton-opt %s {opt_flags(job.case.passes)}\n{bare_ir(job.case.text)}"
            return ["### With triton-opt", fenced(lit, "mlir")]
    return []


def _review_sections(finding: Finding, job: Job) -> list[str]:
    if not isinstance(job, KernelJob):
        return []
    profile, lines = finding.profile or load_profile(), job.text.splitlines()
    try:
        remarks = review(job.text, profile)
    except InputError:
        return []  # it is too large
    listed = "\n".join(
        f"{each.severity} {each.rule}: {each.message}\n    {lines[each.line - 1].strip()[:160]}" for each in remarks
    )
    is_unsound = any(each.severity == "P0" for each in remarks)
    verdict = "It breaks a P0 rule, so the fault may be the kernel's." if is_unsound else "It breaks no P0 rule."
    return [
        "### Review of the kernel",
        f"Under the profile {_plain(profile.name)}. {verdict}",
        *[fenced(listed)] * bool(listed),
    ]


def report(finding: Finding, job: Job, reduced: Reduced | None = None, history: Sequence[Job] = ()) -> str:
    """`history` is for a finding that has not been reduced."""
    job, stack = unchecked(reduced.main if reduced else job), stack_lines(finding)
    is_sample = finding.evidence.cause in (Cause.TIME, Cause.MEMORY)
    versions = {"target": finding.evidence.target or "any", **finding.versions}
    if finding.tool:  # the installed Triton only wrote the IR
        versions = {"tool": Path(finding.tool[0]).name, "IR written by Triton": finding.versions.get("triton", "")}
    environment = "\n".join(f"- {name}: {_plain(value)}" for name, value in versions.items() if name != "libtriton")
    sections = [
        f"# {_plain(finding.title)}",
        "## Describe the bug",
        ("The input is TTIR that Triton verifies." if finding.tool else _REACH[finding.reach])
        + _rate(finding, reduced)
        + " It has not been reduced." * (not reduced),
        *_input_sections(finding, job, reduced, history),
        "### Observed",
        _observed(finding),
        "### Expected",
        _EXPECTED[finding.evidence.verdict],
        *(["### Stack" + " when it was stopped" * is_sample, fenced("\n".join(stack))] if stack else []),
        *_ir_sections([reduced.lower, job] if reduced else []),
        *_review_sections(finding, job),
        "## Environment details",
        environment + "\n- GPU: none needed" * (finding.oracle != Oracle.GPU),
    ]
    return _without_control_characters("\n\n".join(sections)) + "\n"
