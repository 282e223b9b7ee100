"""Stores a failure as a finding."""

import time
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ttfuzz.compiler.versions import versions
from ttfuzz.harness.job import Job
from ttfuzz.harness.kernel import KernelJob
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.llvm import LlvmJob
from ttfuzz.harness.passes import PassesJob
from ttfuzz.oracles.checked import oracle_of, unchecked
from ttfuzz.program.kernel_file import embedded_spec
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import HISTORY, REDUCED, REDUCTION, CampaignFolder
from ttfuzz.store.records import Finding, Outcome, Reach
from ttfuzz.triage import signature


def _options(job: Job) -> dict[str, object]:
    if isinstance(job, KernelJob) and (spec := embedded_spec(job.text)):
        return {name: value for name, value in spec.options.items() if value is not None}
    return dict(job.case.options) if isinstance(job, PassesJob | LlvmJob) else {}


def describe(job: Job, outcome: Outcome, limits: Limits, seed: int = 0) -> Finding:
    return Finding(
        id=signature.finding_id(outcome),
        signature=signature.signature(outcome) or "",
        signature_version=signature.VERSION,
        title=signature.title(outcome),
        harness=unchecked(job).harness,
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
    )


def is_nearer(reach: Reach, than: Reach) -> bool:
    return list(Reach).index(reach) < list(Reach).index(than)


def store_finding(
    folder: CampaignFolder, finding: Finding, files: Mapping[str, bytes], *, replaces: bool = False
) -> str:
    """Returns its id. A finding that the folder has keeps its evidence, unless this has more reach or `replaces`."""
    files = {**files, "stderr.txt": finding.evidence.stderr.encode(errors="replace")}
    if not (known_id := folder.known_id(finding.id)):
        folder.add_finding(finding, files)
    elif (known := folder.finding(known_id)) and (replaces or is_nearer(finding.reach, known.reach)):
        folder.remove_from_finding(known_id, f"{REDUCTION}.json", REDUCED, HISTORY, "before.*")
        folder.update_finding(replace(finding, id=known_id, found_at=known.found_at), files)
    return known_id or finding.id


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
) -> str:
    """`history` is what the same process had compiled before."""
    files = dict([job.file()]) | ({"input.entry": entry.to_bytes()} if entry else {})
    files |= {f"{HISTORY}/{at:03}.entry": each.to_bytes() for at, each in enumerate(history)}
    return store_finding(folder, describe(job, outcome, limits, seed), files, replaces=replaces)
