"""Says how each launch of a user's kernel, as it stands, fares on each target."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from ttfuzz.campaign.kernels.launches import KeptLaunch, Survey, kept_launches, last_survey, start_survey
from ttfuzz.compiler.versions import build_id
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import warm_front_end
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import CapturedLaunch
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import CancelledError, in_workers
from ttfuzz.oracles.registry import oracles
from ttfuzz.search.plan import Search
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import FAILURES, KernelVerdict, Level, OracleName, Outcome, Soundness, Verdict
from ttfuzz.triage.comparing.baseline import Baseline
from ttfuzz.triage.filing import file_finding, queue_for_baseline
from ttfuzz.triage.replay import Replay

Cell = tuple[KeptLaunch, str]  # with a target


def verdict_of(outcome: Outcome, finding: str | None) -> KernelVerdict:
    """It is sound only if all of its results have been judged through LLVM IR."""
    if outcome.verdict == Verdict.KERNEL_BUG:
        return KernelVerdict(soundness=Soundness.KERNEL_BUG, reason=outcome.message)
    if outcome.failed:
        return KernelVerdict(soundness=Soundness.FAILING, reason=outcome.message, finding=finding)
    if outcome.verdict == Verdict.REJECTED:
        return KernelVerdict(soundness=Soundness.REFUSED, reason=outcome.message)
    if not (check := outcome.validation):
        return KernelVerdict(soundness=Soundness.UNJUDGED, reason="its results were not checked")
    if check.judged and check.through == Level.LLVM:
        return KernelVerdict(soundness=Soundness.SOUND)
    reason = f"it is right through TTGIR, and then: {check.llvm_reason}" if check.judged else check.reason
    return KernelVerdict(soundness=Soundness.UNJUDGED, reason=reason)


def input_of(folder: CampaignFolder, launch: KeptLaunch, target: str) -> CapturedLaunch:
    text = (folder.path / (launch.file or "")).read_text(errors="replace")
    return CapturedLaunch(text, launch.bug, launch.gap, launch.refused_at, target=target)


def cells_of(folder: CampaignFolder, targets: Sequence[str]) -> list[Cell]:
    """Every kernel's first launch comes before any kernel's second, in case the time runs out."""
    counts, ranked = Counter[tuple[str, str]](), list[tuple[int, Cell]]()
    for launch in (each for each in kept_launches(folder) if each.file):
        for target in filter(launch.is_for, targets):
            counts[launch.provenance.place, target] += 1
            ranked.append((counts[launch.provenance.place, target], (launch, target)))
    return [cell for _, cell in sorted(ranked, key=lambda each: each[0])]


def _judge(folder: CampaignFolder, search: Search, key: str, should_stop: Callable[[], bool], cell: Cell) -> None:
    launch, target = cell
    subject, name = input_of(folder, launch, target), launch.verdict_name(target)
    wanted = (each for each in oracles().values() if search.validates and each.for_campaign())
    judges = (each.for_replay(None, ()) for each in wanted)
    try:
        with Executor(search.limits, should_stop=should_stop) as executor:
            outcome = executor.run(Task(subject, tuple(each for each in judges if each.applies_to(subject))))
    except CancelledError:
        return
    except InternalError:
        folder.keep_error(name, traceback.format_exc())
        verdict = KernelVerdict(soundness=Soundness.UNJUDGED, reason=f"a fault of ttfuzz, kept in errors/{name}.txt")
    else:
        is_a_finding = outcome.verdict in FAILURES
        finding = file_finding(folder, subject, outcome, search.limits, seed=search.seed) if is_a_finding else None
        verdict = verdict_of(outcome, finding)
    folder.write_verdict(key, name, verdict)


def survey(
    folder: CampaignFolder, search: Search, targets: Sequence[str], jobs: int, should_stop: Callable[[], bool]
) -> Iterator[int]:
    """Judges the launches that have no verdict under this build and these limits. Yields how many are left."""
    key = f"{build_id()}-{search.limits.seconds:g}s" + ("" if search.validates else "-compiled")
    start_survey(folder, Survey(key=key, targets=tuple(targets)))
    waiting = [
        (launch, target)
        for launch, target in cells_of(folder, targets)
        if not folder.verdict(key, launch.verdict_name(target))
    ]
    warm_front_end()
    for done, _ in enumerate(in_workers(partial(_judge, folder, search, key, should_stop), waiting, jobs), 1):
        if should_stop():
            return
        yield len(waiting) - done


def unsurveyed(folder: CampaignFolder) -> int:
    last = last_survey(folder)
    return sum(
        not folder.verdict(last.key, launch.verdict_name(target)) for launch, target in cells_of(folder, last.targets)
    )


def compare_with(baseline: Baseline, folder: CampaignFolder, limits: Limits) -> None:
    """Asks the baseline about each launch that fails or is refused, and has those that are new followed up."""
    last = last_survey(folder)
    for launch, target in cells_of(folder, last.targets):
        verdict = folder.verdict(last.key, name := launch.verdict_name(target))
        if not verdict or verdict.soundness not in (Soundness.FAILING, Soundness.REFUSED):
            continue
        replay = Replay(input_of(folder, launch, target), OracleName.VALIDATION)
        with Executor(limits) as executor:
            outcome = replay.run(executor)
        is_regression = None
        if outcome.verdict != Verdict.OK:
            is_regression = baseline.judge(replay, outcome, limits).is_regression
        if is_regression:
            queue_for_baseline(folder, replay.input, outcome, limits)
        folder.write_verdict(last.key, name, replace(verdict, is_regression=is_regression))
