"""Replays a new finding in fresh processes without probes, and collects the rest of its evidence."""

import dataclasses
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import read_inputs
from ttfuzz.harness.job import IR_SNAPSHOT, PASS_LOG
from ttfuzz.harness.limits import Limits
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Cause, Finding, Reproduction
from ttfuzz.triage.signature import signature

_TRIES = 3
_TRIES_FOR_LIMITS = 1  # each costs the whole time-out
_IR_SUFFIXES = {"ptx": "ll", "amdgcn": "ll", "cubin": "ptx", "hsaco": "amdgcn"}  # by the stage that reads the IR


def _replay(path: Path, finding: Finding, trace: Path, should_stop: Callable[[], bool]) -> Reproduction:
    tries = _TRIES_FOR_LIMITS if finding.evidence.cause in (Cause.TIME, Cause.MEMORY) else _TRIES
    reproduced = 0
    with Executor(Limits(finding.timeout, finding.memory), should_stop=should_stop) as executor, suppress(InputError):
        jobs = read_inputs(path)[0].jobs
        for _ in range(tries):
            if not reproduced:  # the trace is of the first try that does
                (trace / PASS_LOG).unlink(missing_ok=True)
            traced = jobs if reproduced else [dataclasses.replace(job, trace_folder=trace) for job in jobs]
            reproduced += signature(executor.run_first_failing(traced)) == finding.signature
    return Reproduction(reproduced, tries)


def confirm(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Call it in a process that compiles nothing itself, so that each worker it forks is as good as new."""
    files = {}
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as trace:
        reproduction = _replay(folder.finding_path(finding.id) / finding.input_file, finding, Path(trace), should_stop)
        if reproduction.reproduced and (snapshot := Path(trace, IR_SNAPSHOT)).exists():
            suffix = _IR_SUFFIXES.get(finding.evidence.stage, "ll" if finding.harness == "llvm" else "mlir")
            files[f"before.{suffix}"] = snapshot.read_bytes()
            finding = replace(finding, ir_file=f"before.{suffix}", passes=_read_passes(Path(trace, PASS_LOG)))
    folder.update_finding(replace(finding, reproduction=reproduction), files)


def _read_passes(log: Path) -> dict[str, list[str]]:
    passes: dict[str, list[str]] = {}
    for line in log.read_text().splitlines() if log.exists() else []:
        stage, text = line.split("\t", 1)
        passes.setdefault(stage, []).append(text)
    return passes
