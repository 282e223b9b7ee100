"""Reduces a failure and writes all that goes with it: the smaller inputs, the scripts and the report."""

import dataclasses
import re
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from ttfuzz.compiler.modules import context_for_any_target, parse_module
from ttfuzz.compiler.pipelines import resolve
from ttfuzz.harness.checked import Checked, unchecked
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.parser import ParserJob
from ttfuzz.harness.passes import PassesJob, stock_for
from ttfuzz.harness.worker import in_fork
from ttfuzz.ir.pipeline_text import opt_flags
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import CORRUPTS_HEAP, TOOL, Cause, Finding, Oracle, Outcome, Reduction, Reproduction, Verdict
from ttfuzz.triage import scripts
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.reduction import Reduced, reduce_failure
from ttfuzz.triage.report import report
from ttfuzz.triage.same_bug import OtherBug, SameBug
from ttfuzz.triage.subject import Subject, limits_of, subject_of

_LOWERING = re.compile("llvm|allocate|partition|warp-special|lower|pipeline|schedule")
_INTERESTING = """#!/bin/sh
# For `triton-reduce` or `mlir-reduce`, which take exit status 1 to mean that the bug is still there:
#   triton-reduce reduced.mlir -reduction-tree='traversal-mode=0 test=interesting.sh'
{test} && exit 1
exit 0
"""


@dataclass(frozen=True)
class WriteUp:
    reduced: Reduced
    files: dict[str, bytes]
    report: str


def _run_passes(job: PassesJob) -> str | None:
    module = parse_module(job.case.text, context_for_any_target())
    try:
        for step in resolve(job.case.passes or (), stock_for(job.case), exact_options=False):
            step.run(module)
    except RuntimeError:
        return None
    return str(module.str_nodebug())


def output_of(job: Job | None) -> str | None:
    """The IR that a job's own list of passes gives."""
    return in_fork(partial(_run_passes, job), None) if isinstance(job, PassesJob) and job.case.passes else None


def _is_sound(job: Job, outcome: Outcome) -> bool:
    """Whether a reducer's candidate that fails in another way has met a bug, and not just lost a prerequisite."""
    if outcome.cause in (Cause.TIME, Cause.MEMORY):
        return False
    if isinstance(job, KernelJob | ParserJob):
        return True
    passes = job.case.passes if isinstance(job, PassesJob) else None
    return outcome.cause != Cause.DIAGNOSTIC and (
        passes is None or (len(passes) == 1 and not _LOWERING.search(passes[0]))
    )


def saver(folder: Callable[[], CampaignFolder], finding: Finding) -> OtherBug:
    """Saves the other bugs that reducing this one meets."""

    def save(job: Job, outcome: Outcome) -> None:
        if _is_sound(unchecked(job), outcome) and (finding.oracle != Oracle.TOOL or outcome.stage == TOOL):
            is_compilers = outcome.verdict == Verdict.COMPILE_CRASH and finding.oracle != Oracle.TOOL
            is_compilers &= outcome.message != CORRUPTS_HEAP
            plain = unchecked(job) if is_compilers else job
            file_finding(folder(), plain, outcome, limits_of(finding), seed=finding.seed, profile=finding.profile)

    return save


def _interestingness_test(job: PassesJob, finding: Finding) -> str:
    outcome, words = finding.evidence, scripts.last_words(finding.evidence)
    run = f'"${{TRITON_OPT:-triton-opt}}" "$1" {opt_flags(job.case.passes or ())} -o /dev/null'
    if finding.tool:
        run = " ".join('"$1"'.join(map(shlex.quote, word.split("{}"))) for word in finding.tool) + " >/dev/null"
        test = f'{run} 2>&1\n[ "$?" -gt 128 ]'
    elif job.case.passes and words and " ".join(words.split()) in outcome.stderr:
        test = f"{run} 2>&1 | grep -qF -- {shlex.quote(words)}"
    elif job.case.passes and outcome.cause == Cause.SIGNAL:
        test = f'{run} 2>/dev/null\n[ "$?" -gt 128 ]'
    else:
        flags = [
            "--harness",
            "passes",
            "--target",
            job.case.target,
            *["--validate"] * (finding.oracle == Oracle.VALIDATION),
        ]
        flags += ["--passes", ",".join(job.case.passes)] if job.case.passes else []
        where = shlex.quote(f" in {outcome.pass_name or 'stage ' + outcome.stage} ")
        test = f'ttfuzz run "$1" {shlex.join(flags)} | grep {outcome.verdict} | grep -qF -- {where}'
    return _INTERESTING.format(test=test)


def _with_script(reduced: Reduced, job: Job, finding: Finding) -> Reduced:
    """The first that is seen to fail in a new Python, or else the first."""
    outcome, is_wrong = finding.evidence, finding.oracle == Oracle.VALIDATION
    candidates = (
        scripts.reproducer(each, outcome, reduced.history, output_of(each) if is_wrong else None)
        for each in (reduced.main, reduced.lower, unchecked(job))
        if each
    )
    written = list(dict.fromkeys(filter(None, candidates)))
    working = next((each for each in written if scripts.shows(each, outcome, limits_of(finding))), None)
    record = replace(reduced.record, script_reproduces=bool(working) if written else None)
    return dataclasses.replace(reduced, script=working or next(iter(written), None), record=record)


def write_up(
    finding: Finding,
    job: Job,
    history: Sequence[Job],
    seconds: float,
    on_other: OtherBug,
    should_stop: Callable[[], bool] = lambda: False,
) -> WriteUp | None:
    """None if the failure does not come back."""
    with Executor(limits_of(finding), should_stop=should_stop) as executor:
        if not (
            reduced := reduce_failure(
                job, SameBug(executor, finding.evidence, on_other), seconds, history, finding.profile
            )
        ):
            return None
        earlier = [] if finding.oracle == Oracle.DETERMINISM else reduced.history
        smallest = dataclasses.replace(job, inner=reduced.main) if isinstance(job, Checked) else reduced.main
        outcome = executor.run_after(earlier, smallest) if finding.evidence.cause != Cause.TIME else finding.evidence
    if SameBug.matches(outcome, finding.evidence):
        finding = replace(finding, evidence=outcome)  # its message and stack are of the input that the report shows
    reduced = _with_script(reduced, job, finding)
    files = reduced.files() | ({"reproducer.py": reduced.script.encode()} if reduced.script else {})
    if isinstance(last := reduced.lower or reduced.main, PassesJob):
        files["interesting.sh"] = _interestingness_test(last, finding).encode()
    return WriteUp(reduced, files, report(finding, job, reduced))


def reduce_finding(
    folder: CampaignFolder, finding: Finding, seconds: float, should_stop: Callable[[], bool] = lambda: False
) -> WriteUp | None:
    """In place. Call it in a process that compiles nothing itself."""
    subject = subject_of(folder, finding)
    try:
        job, history = subject.inputs()[0].jobs[-1], subject.history()
    except InputError as error:
        folder.notify(f"passed over {subject.path}: {error}")
        result = None
    else:
        result = write_up(finding, job, history, seconds, saver(lambda: folder, finding), should_stop)
    if (now := folder.finding(finding.id)) and now.evidence == finding.evidence:  # or else it has a better input
        if result:
            files = {f"{REDUCED}/{name}": data for name, data in result.files.items()}
            folder.remove_from_finding(finding.id, REDUCED)
            folder.update_finding(now, files | {"report.md": result.report.encode()})
        record = result.reduced.record if result else Reduction(reproduction=Reproduction(0, 1))
        folder.write_note(finding.id, REDUCTION, record)
    return result


def stored_reduction(folder: CampaignFolder, finding: Finding) -> Reduced | None:
    home, record = folder.finding_path(finding.id) / REDUCED, folder.read_note(finding.id, REDUCTION, Reduction)
    subject = subject_of(folder, finding, reduced=True)
    if not record or subject.path.parent != home:
        return None
    lower = [Subject(path).inputs()[0].jobs[-1] for path in home.glob("reduced.*") if path != subject.path]
    script = (home / "reproducer.py").read_text() if (home / "reproducer.py").exists() else None
    main = unchecked(subject.inputs()[0].jobs[-1])
    return Reduced(main, record, next(iter(lower), None), subject.history(), script)
