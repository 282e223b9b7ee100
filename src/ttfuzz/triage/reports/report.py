"""A finding's `report.md`, in the order of Triton's bug template. Nothing here files or sends it."""

import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from ttfuzz.compiler.binary.native import in_repository, libraries
from ttfuzz.coverage.lines import source_lines
from ttfuzz.execution.input import Input
from ttfuzz.inputs.roles import Reportable
from ttfuzz.inputs.scripts import bare_ir
from ttfuzz.oracles.blame.naming import AXIS_ANALYSIS, LOWERING, OPTIMISER
from ttfuzz.program.kernel_file import without_data
from ttfuzz.review.support import broken_rule
from ttfuzz.store.records import Finding, OracleName, Reach, Verdict
from ttfuzz.triage.identity.signature import function_name
from ttfuzz.triage.reducing.reduction import Reduced
from ttfuzz.triage.reports import run_time_report
from ttfuzz.triage.reports.markdown import fenced, plain, plain_with_code, without_control_characters
from ttfuzz.triage.reports.report_notes import FIRST_HEADING, head_of
from ttfuzz.triage.reports.scripts import reproducer

_MOST_FRAMES, _FEWEST_FRAMES, _MOST_STDERR_LINES = 16, 6, 8
_MOST_LINES, _MOST_LINES_OF_A_LAUNCH = 140, 110  # which leaves room for the notes on top
_DRIVER = re.compile(r"OpToOpPassAdaptor|^(pybind11|nanobind)::")
#: A report is made public, so it names a kernel's file without its folder.
_LOCAL_PLACE = re.compile(r"/proc/self/fd/\d+|/tmp/\S*/|(?<![\w.])/\S*/(?=[\w.-]+\.py\b)")
_EXPECTED = {
    Verdict.REJECTED: "It compiles, as it does with the build that it was compared with.",
    Verdict.COMPILE_CRASH: "It compiles, or is refused with a diagnostic that names the unsupported use.",
    Verdict.COMPILE_TIMEOUT: "It compiles in about the time of similar inputs.",
    Verdict.RUNTIME_CRASH: "The launch ends, and touches only the memory that the kernel addresses.",
    Verdict.WRONG_RESULT: 'Compiling keeps its meaning: a value that follows "not" above is the right one.',
    Verdict.SANITIZER_FAILURE: "The sanitizer reports nothing.",
    Verdict.NON_DETERMINISM: "The same input gives the same output each time.",
    Verdict.PERFORMANCE_PATHOLOGY: "It costs about as much as the same kernel with other options.",
}
_SYNCHRONISED = "Conflicting accesses are ordered, and no output depends on memory that was never written."
_REACH = {
    Reach.KERNEL: "The input is a Python kernel, compiled by the stock pipeline.",
    Reach.PIPELINE: "The input is IR that verifies, and the stock pipeline fails on it.",
    Reach.SYNTHETIC: "The input is malformed IR, or IR under a pass order of its own.",
}


def stack_lines(finding: Finding) -> list[str]:
    """Gives file and line, if the installed Triton is the build that failed."""
    frames, library = finding.evidence.frames, libraries()[0]
    end = next((at for at, frame in enumerate(frames) if at and _DRIVER.search(frame.function)), len(frames))
    frames = frames[: min(end, _MOST_FRAMES)]
    own = [frame.offset for frame in frames if frame.own and finding.versions.get("libtriton") == library.hash]
    places = dict(zip(own, source_lines(library, own), strict=True)) if own else {}

    def place(offset: int, library_name: str) -> str:
        if not (found := places.get(offset)):
            return f"{library_name}+{offset:#x}"
        return in_repository(found.file) + (f":{found.line}" if found.line else "")

    return [
        f"#{at} {function_name(frame.function)} at {place(frame.offset, frame.library)}"
        for at, frame in enumerate(frames)
    ]


def _observed(finding: Finding) -> str:
    outcome = finding.evidence
    where = f"pass {outcome.pass_name}" if outcome.pass_name else f"stage {outcome.stage}"
    where = outcome.pass_name if outcome.pass_name in (LOWERING, OPTIMISER, AXIS_ANALYSIS) else where
    signal = f" ({outcome.signal})" if outcome.signal else ""
    printed = [line[:400] for line in outcome.stderr.splitlines() if re.search("error|ERROR|fatal", line)]
    lines = dict.fromkeys([f"{outcome.verdict}{signal} in {where}: {outcome.message}", *printed[:_MOST_STDERR_LINES]])
    text = fenced(_LOCAL_PLACE.sub("", "\n".join(lines)))
    if outcome.pass_name and outcome.signal:
        text += "\n\nPython shows a signal inside a pass as `RuntimeError: PassManager::run failed`."
    return text


def _rate(finding: Finding, reduced: Reduced | None) -> str:
    rate = reduced.record.reproduction if reduced else finding.reproduction
    if not rate or rate.reproduced == rate.tries:
        return ""
    return f" It is flaky: it showed in {rate.reproduced} of {rate.tries} fresh processes."


def _input_sections(finding: Finding, subject: Input, reduced: Reduced | None, history: Sequence[Input]) -> list[str]:
    script = reduced.script if reduced else reproducer(subject, finding.evidence, history)
    name, content = subject.file()
    text = bare_ir(without_data(content.decode(errors="replace")))
    if finding.tool:
        command = shlex.join([Path(finding.tool[0]).name, *finding.tool[1:]]).replace("{}", "input.mlir")
        sections = ["Save this as `input.mlir`:", fenced(text, "mlir"), "Then run:", fenced(command, "sh")]
    elif script and finding.oracle != OracleName.GPU:
        sections = ["This script needs only Triton, and no GPU. Run it from a file.", fenced(script, "python")]
    else:
        sections = [f"No script shows this with Triton alone and no GPU. The input is `{name}`:", fenced(text)]
    if finding.oracle in (OracleName.GPU, OracleName.EMULATOR):
        sections.append("`ttfuzz lift` writes it as a pytest file with its launch and its expected values.")
    if reduced and reduced.record.script_reproduces is False:
        sections.append("When it was tried, this script did not fail in the same way; `ttfuzz run` on the input does.")
    return sections


def _emulated_sections(finding: Finding, reduced: Reduced | None) -> Iterator[str]:
    if finding.oracle == OracleName.EMULATOR:
        yield "### How it was seen"
        yield (
            "ttfuzz ran the kernel's LLVM IR on its emulator, with `ttfuzz run --validate`. No hardware has shown this."
            + (
                " Such a fault may leave the values right in most launches."
                if finding.evidence.verdict == Verdict.SANITIZER_FAILURE
                else ""
            )
        )
        if controls := reduced and reduced.record.controls:
            yield "The same kernel on the emulator, with another option or target:"
            by_result = {
                result: [name for name in controls if controls[name] == result] for result in controls.values()
            }
            yield "\n".join(f"- {plain(', '.join(names))}: {plain(result)}" for result, names in by_result.items())


def _limits(finding: Finding, subject: Input, reduced: Reduced | None) -> Iterator[str]:
    if reduced and reduced.explanation.conditions:
        yield plain_with_code(reduced.explanation.sentence)
    if rule := broken_rule(subject.file()[1].decode(errors="replace"), finding.evidence.target):
        yield f"This use is outside Triton's documented support: {rule}. A diagnostic would be enough."


def _suspect_sections(reduced: Reduced | None) -> Iterator[str]:
    if reduced and reduced.explanation.suspects:
        yield "### Where to look"
        yield "From any stack, and from the code that this input runs and its passing neighbours do not:"
        yield fenced("\n".join(reduced.explanation.suspects))


def _own_sections(finding: Finding, subjects: Sequence[Input | None]) -> Iterator[str]:
    for section in filter(None, (Reportable.of(each).report_section(finding) for each in subjects if each)):
        code = section.code and fenced(section.code, section.language)
        yield from filter(None, (f"### {section.title}", plain(section.prose), code))


def _environment(finding: Finding) -> dict[str, str]:
    if finding.tool:  # the installed Triton only wrote the IR
        versions = {"tool": Path(finding.tool[0]).name, "IR written by Triton": finding.versions.get("triton", "")}
    else:
        versions = {"target": finding.evidence.target or "any", **finding.versions}
    return {name: plain(value) for name, value in versions.items() if name not in ("libtriton", "build")}


def _opening(finding: Finding, subject: Input, reduced: Reduced | None, first: str = "") -> list[str]:
    """Gives the sentences on what kind of input it is, and what the bug takes."""
    reach = "The input is TTIR that Triton verifies." if finding.tool else _REACH[finding.reach]
    progress = (
        "" if reduced and reduced.record.is_complete else f" It has not been {'fully ' if reduced else ''}reduced."
    )
    return [(first or reach) + _rate(finding, reduced) + progress, *_limits(finding, subject, reduced)]


def _of_a_launch(finding: Finding, subject: Input, reduced: Reduced | None) -> str:
    """The kernel matters most, and then the IR."""
    ending = [*_own_sections(finding, [subject]), "## Environment details", run_time_report.environment(finding)]
    title, *paragraphs = (reduced.description if reduced else "").split("\n\n")
    for is_shown, has_ir in ((True, True), (True, False), (False, True), (False, False)):
        sections = [
            FIRST_HEADING,
            *map(plain_with_code, paragraphs),
            " ".join(_opening(finding, subject, reduced, run_time_report.opening(finding))),
            *run_time_report.kernel_sections(finding, subject, reduced, is_shown=is_shown),
            run_time_report.result_lines(finding, reduced),
            *(run_time_report.ir_sections(finding) if has_ir else ()),
            *ending,
        ]
        if (text := "\n\n".join(sections)).count("\n") < _MOST_LINES_OF_A_LAUNCH:
            break
    return without_control_characters(f"{head_of(finding, title=title)}\n\n{text}\n")


def report(finding: Finding, subject: Input, reduced: Reduced | None = None, history: Sequence[Input] = ()) -> str:
    """`history` is for a finding that has not been reduced."""
    subject, stack = reduced.main if reduced else subject, stack_lines(finding)
    if run_time_report.shows_in_a_launch(subject, finding.evidence):
        return _of_a_launch(finding, subject, reduced)
    stack_title = "Stack when it was stopped" if finding.evidence.is_past_a_limit else "Stack"
    environment = "\n".join(f"- {name}: {value}" for name, value in _environment(finding).items())
    is_emulated = finding.oracle == OracleName.EMULATOR
    sections = [
        head_of(finding),
        FIRST_HEADING,
        *_opening(finding, subject, reduced),
        *_input_sections(finding, subject, reduced, history),
        "### Observed",
        _observed(finding),
        "### Expected",
        _SYNCHRONISED
        if is_emulated and finding.evidence.verdict == Verdict.SANITIZER_FAILURE
        else _EXPECTED[finding.evidence.verdict],
        *_emulated_sections(finding, reduced),
        *_suspect_sections(reduced),
    ]
    ending = ["## Environment details", environment + "\n- GPU: none needed" * (finding.oracle != OracleName.GPU)]
    own = [*_own_sections(finding, [subject] if reduced or subject.is_source else [])]
    lower = [*_own_sections(finding, [reduced.lower] if reduced else [])]
    for frames, further in ((_MOST_FRAMES, lower), (_FEWEST_FRAMES, lower), (_MOST_FRAMES, []), (_FEWEST_FRAMES, [])):
        shown = [f"### {stack_title}", fenced("\n".join(stack[:frames]))] if stack else []
        if (text := "\n\n".join([*sections, *shown, *further, *own, *ending])).count("\n") < _MOST_LINES:
            break
    return without_control_characters(text) + "\n"
