"""Files a failure on a GPU. Its signature names what is left of the program after reducing, so that comes first."""

import dataclasses
import tempfile
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.device.driver import GpuInfo
from ttfuzz.harness.executor import Executor
from ttfuzz.oracles.on_gpu import OnGpu
from ttfuzz.oracles.validation import Validated
from ttfuzz.store.findings import store_finding
from ttfuzz.store.folder import REDUCED, REDUCTION, CampaignFolder, to_json
from ttfuzz.store.records import LAUNCH, Outcome
from ttfuzz.triage.features import explained_by
from ttfuzz.triage.filing import describe
from ttfuzz.triage.reduction import reduce_failure
from ttfuzz.triage.report import report
from ttfuzz.triage.same_bug import SameBug
from ttfuzz.triage.signature import finding_id

_REDUCING_SECONDS = 60


def _evidence(executor: Executor, job: OnGpu, wanted: Outcome) -> tuple[Outcome, dict[str, bytes]] | None:
    for _ in range(5):
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            if SameBug.matches(outcome := executor.run(dataclasses.replace(job, keep=Path(scratch))), wanted):
                return outcome, {f"gpu/{path.name}": path.read_bytes() for path in Path(scratch).glob("gpu/*")}
    return None


def file_gpu_failure(
    folder: CampaignFolder, executor: Executor, job: OnGpu, outcome: Outcome, gpu: GpuInfo
) -> str | None:
    """Returns its finding's id, or None if it does not come back."""
    if known := folder.known_id(finding_id(outcome)) or explained_by(folder, outcome):
        return known
    reduced, smallest = None, OnGpu.like(job.inner, outcome)
    if outcome.stage == LAUNCH:
        reduced = reduce_failure(smallest, SameBug(executor, outcome, reuses_worker=True), _REDUCING_SECONDS)
        smallest = dataclasses.replace(smallest, inner=reduced.main) if reduced else smallest
    if not (seen := _evidence(executor, smallest, outcome)):
        return None
    outcome, files = seen
    finding = describe(smallest if outcome.stage == LAUNCH else Validated(job.inner), outcome, executor.worker.limits)
    finding = replace(finding, versions=finding.versions | {"GPU": gpu.name, "driver": gpu.driver})
    files |= dict([smallest.file()])
    if reduced:
        finding = replace(finding, reproduction=reduced.record.reproduction)
        files |= {f"{REDUCED}/{name}": data for name, data in reduced.files().items()}
        files |= {"original.py": job.file()[1], "report.md": report(finding, smallest, reduced).encode()}
        files[f"{REDUCTION}.json"] = to_json(reduced.record)
    return store_finding(folder, finding, files)
