"""Runs the scripts of regression cases on a GPU, as a maintainer would, and notes how they end in their reports."""

import importlib.util
import re
import sys
import tempfile
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from ttfuzz.compiler.versions import triton_version
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.worker import in_workers
from ttfuzz.oracles.launcher import find_gpu
from ttfuzz.store.errors import InputError
from ttfuzz.store.files import write_atomically
from ttfuzz.triage.regress.regressions import REPORT_FILE, case_folders
from ttfuzz.triage.reports.launch_script import NO_GPU
from ttfuzz.triage.reports.markdown import plain
from ttfuzz.triage.reports.run_time_report import GPU_LINE

_MOST_SECONDS = 120
_OF_THE_KERNEL = re.compile(r"(?m)^(AssertionError.*|.*(?:CUDA error|Triton Error \[CUDA\]).*)")


class ScriptEnding(StrEnum):
    FAILS = "fails"
    PASSES = "passes"
    BROKEN = "broken"  # it has ended before it could tell


def _ending(script: Path) -> tuple[ScriptEnding, str]:
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as cache:
        run = Child([sys.executable, str(script.absolute())], cwd=cache, environment={"TRITON_CACHE_DIR": cache})
        if run.wait(_MOST_SECONDS).timed_out:
            return ScriptEnding.BROKEN, f"it has not ended after {_MOST_SECONDS} s"
    if not run.code:
        return ScriptEnding.PASSES, ""
    if found := _OF_THE_KERNEL.search(run.output):
        return ScriptEnding.FAILS, " ".join(run.output[found.start() :].split())
    return ScriptEnding.BROKEN, run.output.strip().rpartition("\n")[2]


def _note(report: Path, gpu: str, ending: ScriptEnding) -> None:
    """The last such line is the report's own, since the kernel comes before it."""
    head, found, rest = report.read_text(errors="replace").rpartition(f"\n{GPU_LINE}")
    if found:
        line = plain(f"{gpu}, on which the script {ending} with Triton {triton_version()}")
        write_atomically(report, "\n".join([head + found + line, *rest.split("\n")[1:]]).encode())


def launch_cases(corpus: Path, jobs: int) -> Iterator[tuple[Path, ScriptEnding, str]]:
    """Takes the cases whose script launches a kernel for this GPU's target."""
    gpu, scripts = find_gpu(), [home / "reproducer.py" for home in case_folders(corpus)]
    if not importlib.util.find_spec("torch"):
        raise InputError("the scripts need PyTorch")
    own = re.compile(rf"(?ms)(?=.*SystemExit\({NO_GPU}\)).*^TARGET = .{gpu.target}.$")
    if not (scripts := [each for each in scripts if each.exists() and own.match(each.read_text(errors="replace"))]):
        raise InputError(f"{corpus} has no script that launches a kernel for {gpu.target}")
    for script, (ending, detail) in zip(scripts, in_workers(_ending, scripts, jobs), strict=True):
        if ending != ScriptEnding.BROKEN and (report := script.with_name(REPORT_FILE)).exists():
            _note(report, gpu.name, ending)
        yield script.parent, ending, detail
