"""Files a failure on a GPU. Its signature names what is left of the program after reducing, so that comes first."""

import dataclasses
import tempfile
from pathlib import Path

from ttfuzz.compiler.versions import versions
from ttfuzz.device.driver import GpuInfo
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.oracles.on_gpu import GpuLaunch
from ttfuzz.store.folder import REDUCED, REDUCTION, CampaignFolder, to_json
from ttfuzz.store.records import LAUNCH, OracleName, Outcome
from ttfuzz.triage.filing import describe, file_finding, known_id_of
from ttfuzz.triage.identity.features import explained_by
from ttfuzz.triage.reducing.reduction import reduce_failure
from ttfuzz.triage.reducing.same_bug import SameBug
from ttfuzz.triage.reducing.write_up import with_launch_script
from ttfuzz.triage.replay import Replay
from ttfuzz.triage.reports.report import report

_REDUCING_SECONDS = 60


def _evidence(executor: Executor, subject: Input, wanted: Outcome) -> tuple[Outcome, dict[str, bytes]] | None:
    for _ in range(5):
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
            oracle = dataclasses.replace(GpuLaunch.for_replay(wanted.failure, ()), keep=Path(scratch))
            if SameBug.matches(outcome := executor.run(Task(subject, (oracle,))), wanted):
                return outcome, {f"gpu/{path.name}": path.read_bytes() for path in Path(scratch).glob("gpu/*")}
    return None


def file_gpu_failure(
    folder: CampaignFolder, executor: Executor, subject: Input, outcome: Outcome, gpu: GpuInfo
) -> str | None:
    """Returns its finding's id, or None if it does not come back."""
    if known := known_id_of(folder, outcome) or explained_by(folder, outcome):
        return known
    replay, same_bug = Replay(subject, OracleName.GPU, outcome.failure), SameBug(executor, outcome, reuses_worker=True)
    reduced = reduce_failure(replay, same_bug, _REDUCING_SECONDS) if outcome.stage == LAUNCH else None
    if not (seen := _evidence(executor, smallest := reduced.main if reduced else subject, outcome)):
        return None
    (outcome, files), limits = seen, executor.worker.limits
    machine = versions(outcome.target) | {"GPU": gpu.name, "driver": gpu.driver}
    if reduced:
        finding = describe(smallest, outcome, limits, versions=machine)
        reduced = with_launch_script(reduced, finding) or reduced
        text = report(finding, smallest, reduced)
        files |= {f"{REDUCED}/reproducer.py": reduced.script.encode()} if reduced.script else {}
        files |= {f"{REDUCED}/{name}": data for name, data in reduced.files().items()}
        files |= {"original.py": subject.file()[1], "report.md": text.encode()}
        files[f"{REDUCTION}.json"] = to_json(reduced.record)
    rate = reduced.record.reproduction if reduced else None
    return file_finding(folder, smallest, outcome, limits, files=files, versions=machine, reproduction=rate)
