"""Runs many kernels in one process under `compute-sanitizer`. As a script, it is that process."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ttfuzz.device.batch import Batch, write_batch
from ttfuzz.device.driver import CannotLaunchError, Gpu, KernelFaultError
from ttfuzz.device.observe import Fault
from ttfuzz.device.trial import Trial
from ttfuzz.store.records import Verdict

TOOLS = ("memcheck", "racecheck", "initcheck", "synccheck")
_START_SECONDS, _SECONDS_A_KERNEL = 30, 1
_PREFIX = re.compile(r"(?m)^=========[ \t]?")
_ERROR = re.compile(r"(?:Error: )?(Invalid|Uninitialized|Race reported|Barrier error|Potential \w+ hazard)")
_VARYING = re.compile(r" (of size|at|in|between) .*|\.( |$).*")


def find_sanitizer() -> str | None:
    folders = [*os.get_exec_path(), f"{os.environ.get('CUDA_HOME', '/usr/local/cuda')}/bin"]
    return shutil.which("compute-sanitizer", path=os.pathsep.join(folders))


def faults_in(log: str, tool: str, names: Sequence[str]) -> dict[str, Fault]:
    """The first error of each kernel. Warnings, such as for two writes of one value, do not count."""
    faults: dict[str, Fault] = {}
    for report in re.split(r"\n(?=\S)", _PREFIX.sub("", log)):
        name = next((name for name in names if name in report), None)
        if name and _ERROR.match(report):
            kind = _VARYING.sub("", report.partition("\n")[0].removeprefix("Error: "))
            detail = " ".join(report.partition("Saved host backtrace")[0].replace(name, "kernel").split())
            faults.setdefault(name, Fault(Verdict.SANITIZER_FAILURE, f"{tool}: {kind}", detail[:400]))
    return faults


def _run_tool(program: str, tool: str, batch: Path, start: int, seconds: float) -> tuple[str, int]:
    """Its log, and the last trial that it began."""
    log, progress = batch.with_name("log"), batch.with_name("progress")
    progress.write_text(str(start))
    log.write_text("")
    flags = ["--tool", tool, "--log-file", str(log), "--print-limit", "0", "--show-backtrace", "no"]
    flags += ["--padding", "1024"] * (tool == "memcheck")  # or a stray access may land in the next buffer
    command = [program, *flags, sys.executable, "-P", "-m", __name__, str(batch), str(progress)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(seconds)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    with log.open(errors="replace") as stream:
        return stream.read(2**26), int(progress.read_text() or start)


def sanitize(program: str, trials: Sequence[Trial], tools: Sequence[str] = TOOLS) -> dict[int, Fault]:
    """By position. An error may end the process, and the next one then goes on after that kernel."""
    names, faults = [trial.binaries[0].name for trial in trials], dict[str, Fault]()
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        write_batch(batch := Path(scratch, "batch.zip"), trials, "", {})
        for tool in tools:
            start = 0
            while start < len(trials):
                log, last = _run_tool(program, tool, batch, start, _START_SECONDS + _SECONDS_A_KERNEL * len(trials))
                faults, start = faults_in(log, tool, names) | faults, last + 1
    return {at: faults[name] for at, name in enumerate(names) if name in faults}


def _launch_all(batch: Batch, progress: Path) -> None:
    gpu = Gpu()
    for number in range(int(progress.read_text()), batch.manifest.trials):
        progress.write_text(str(number))
        binary, run = (trial := batch.trial(number)).binaries[0], trial.runs[0]
        with suppress(CannotLaunchError), gpu.loaded(binary) as function:
            gpu.execute_apart(function, binary, run.launch)


if __name__ == "__main__":
    with suppress(KernelFaultError):
        _launch_all(Batch(Path(sys.argv[1])), Path(sys.argv[2]))
