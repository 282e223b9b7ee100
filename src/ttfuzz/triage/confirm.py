"""Replays a new finding in fresh processes without probes, and collects the rest of its evidence."""

import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace as replace_field
from pathlib import Path

from msgspec.structs import replace

from ttfuzz.harness.executor import Executor
from ttfuzz.harness.inputs import read_job
from ttfuzz.harness.job import IR_SNAPSHOT, PASS_LOG
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import CancelledError, die_with_parent
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Cause, Finding, Reproduction
from ttfuzz.triage.signature import signature

_TRIES = 3
_TRIES_FOR_LIMITS = 1  # each costs the whole time-out
_IR_SUFFIXES = {"ptx": "ll", "amdgcn": "ll", "cubin": "ptx", "hsaco": "amdgcn"}  # by the stage that reads the IR


def _replay(path: Path, finding: Finding, trace_folder: str, should_stop: Callable[[], bool]) -> str:
    if should_stop():
        raise CancelledError
    command = [sys.executable, "-P", "-m", __name__, str(path), str(finding.timeout), str(finding.memory), trace_folder]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, start_new_session=True) as process:
        while True:
            try:
                output, errors = process.communicate(timeout=0.2)
                break
            except subprocess.TimeoutExpired:
                if should_stop():
                    process.send_signal(signal.SIGINT)
                    raise CancelledError from None
    if process.returncode > 0:
        raise InternalError(f"replaying {path} failed:\n{errors}")
    return output.strip()


def confirm(folder: CampaignFolder, finding: Finding, should_stop: Callable[[], bool] = lambda: False) -> None:
    path = folder.finding_path(finding.id) / finding.input_file
    tries = _TRIES_FOR_LIMITS if finding.evidence.cause in (Cause.TIME, Cause.MEMORY) else _TRIES
    reproduced, files = 0, {}
    for _ in range(tries):
        with tempfile.TemporaryDirectory(prefix="ttfuzz-") as trace:
            if _replay(path, finding, "" if reproduced else trace, should_stop) != finding.signature:
                continue
            reproduced += 1
            if (snapshot := Path(trace, IR_SNAPSHOT)).exists():
                ir_file = f"before.{_IR_SUFFIXES.get(finding.evidence.stage, 'mlir')}"
                files[ir_file] = snapshot.read_bytes()
                finding = replace(finding, ir_file=ir_file, passes=_read_passes(Path(trace, PASS_LOG)))
    folder.update_finding(replace(finding, reproduction=Reproduction(reproduced, tries)), files)


def _read_passes(log: Path) -> dict[str, list[str]]:
    passes: dict[str, list[str]] = {}
    for line in log.read_text().splitlines() if log.exists() else []:
        stage, text = line.split("\t", 1)
        passes.setdefault(stage, []).append(text)
    return passes


def _main(path: str, seconds: str, memory: str, trace_folder: str) -> None:
    die_with_parent(signal.SIGINT)
    job = replace_field(read_job(Path(path)), trace_folder=Path(trace_folder) if trace_folder else None)
    with Executor(Limits(float(seconds), int(memory))) as executor:
        print(signature(executor.run(job)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
