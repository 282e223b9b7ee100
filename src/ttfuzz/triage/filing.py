"""Stores a failure as a finding."""

import time
from collections.abc import Callable, Sequence

from ttfuzz.compiler.versions import versions
from ttfuzz.harness.checked import oracle_of, unchecked
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.llvm import LlvmJob
from ttfuzz.harness.passes import PassesJob
from ttfuzz.harness.tool import ByTool
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.entry import Entry
from ttfuzz.store.findings import store_finding
from ttfuzz.store.folder import HISTORY, CampaignFolder
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import TOOL, Finding, Outcome, Refusal
from ttfuzz.triage import signature

_MOST_REFUSALS = 300  # messages in one shift


def _options(job: Job) -> dict[str, object]:
    if isinstance(job, KernelJob) and (spec := embedded_spec(job.text)):
        return {name: value for name, value in spec.options.items() if value is not None}
    return dict(job.case.options) if isinstance(job, PassesJob | LlvmJob) else {}


def describe(job: Job, outcome: Outcome, limits: Limits, seed: int = 0, profile: Profile | None = None) -> Finding:
    return Finding(
        id=signature.finding_id(outcome),
        signature=signature.signature(outcome) or "",
        signature_version=signature.VERSION,
        title=signature.title(outcome),
        harness=TOOL if isinstance(job, ByTool) else unchecked(job).harness,
        oracle=oracle_of(job),
        reach=job.reach(outcome),
        evidence=outcome,
        input_file=job.file()[0],
        options=_options(unchecked(job)),
        seed=seed,
        versions=versions(outcome.target),
        found_at=time.time(),
        timeout=limits.seconds,
        memory=limits.memory,
        profile=profile,
        tool=job.command if isinstance(job, ByTool) else (),
    )


def file_finding(
    folder: CampaignFolder,
    job: Job,
    outcome: Outcome,
    limits: Limits,
    *,
    seed: int = 0,
    entry: Entry | None = None,
    history: Sequence[Entry] = (),
    replaces: bool = False,
    profile: Profile | None = None,
) -> str:
    """`history` is what the same process had compiled before."""
    files = dict([job.file()]) | ({"input.entry": entry.to_bytes()} if entry else {})
    files |= {f"{HISTORY}/{at:03}.entry": each.to_bytes() for at, each in enumerate(history)}
    return store_finding(folder, describe(job, outcome, limits, seed, profile), files, replaces=replaces)


def count_refusal(folder: CampaignFolder, counts: dict[str, Refusal], outcome: Outcome, job: Callable[[], Job]) -> None:
    """A bug can hide behind the word "unsupported", so each message is counted and its first input kept."""
    if (key := signature.refusal_id(outcome)) not in counts and len(counts) >= _MOST_REFUSALS:
        counts.setdefault("other", Refusal("other messages")).count += 1
        return
    if key not in counts:
        counts[key] = Refusal(signature.title(outcome))
        folder.add_refusal(key, *job().file())
    counts[key].count += 1
