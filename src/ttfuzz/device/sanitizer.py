"""Runs many kernels in one process under `compute-sanitizer`. As a script, it is that process."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ttfuzz.device import driver
from ttfuzz.device.batch import Batch, write_batch
from ttfuzz.device.driver import CannotLaunchError, ContextLostError, KernelFaultError
from ttfuzz.device.observe import Fault
from ttfuzz.device.trial import Trial
from ttfuzz.isolation.child import Child
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Verdict

TOOLS = ("memcheck", "racecheck", "initcheck", "synccheck")
_START_SECONDS, _SECONDS_A_KERNEL = 30, 1
_PREFIX = re.compile(r"(?m)^=========[ \t]?")
#: The tool's own banner and totals, and what it does not count as an error, such as two writes of one value.
_NO_ERROR = re.compile(r"COMPUTE-SANITIZER|\w+ SUMMARY:|Warning\b|\(Warp Level|\s*$")
#: A report that names a kernel is about it. These are too, though they may name none.
_ABOUT_A_KERNEL = re.compile(r"(?i)deadlock|warpgroup|tensor memory|tcgen05|invalid __|barrier error|hazard")
_VARYING = re.compile(r" (of size|at|in|between|by) .*|\.( |$).*")
_NUMBER = re.compile(r"\b(0x[0-9a-f]+|\d+)\b")
_LAUNCHED, _STARTED = "launched", "its launch did not end"


@dataclass
class Sanitized:
    """By the trials' positions. A trial that is in neither table is clean under every tool."""

    faults: dict[int, Fault] = field(default_factory=dict)
    unchecked: dict[int, str] = field(default_factory=dict)  # and why


def find_sanitizer() -> str | None:
    folders = [*os.get_exec_path(), f"{os.environ.get('CUDA_HOME', '/usr/local/cuda')}/bin"]
    return shutil.which("compute-sanitizer", path=os.pathsep.join(folders))


def _errors_in(log: str) -> list[str]:
    return [report for report in re.split(r"\n(?=\S)", _PREFIX.sub("", log)) if not _NO_ERROR.match(report)]


def faults_in(log: str, tool: str, names: Sequence[str]) -> dict[str, Fault]:
    """The first error of each kernel. Where only one kernel ran, a report need not name it."""
    faults: dict[str, Fault] = {}
    for report in _errors_in(log):
        only = names[0] if len(names) == 1 and _ABOUT_A_KERNEL.search(report) else None
        if name := next((name for name in names if name in report), only):
            kind = _NUMBER.sub("N", _VARYING.sub("", report.partition("\n")[0].removeprefix("Error: ")))
            detail = " ".join(report.partition("Saved host backtrace")[0].replace(name, "kernel").split())
            faults.setdefault(name, Fault(Verdict.SANITIZER_FAILURE, f"{tool}: {kind}", detail[:400], sanitizer=tool))
    return faults


def _run_tool(program: str, tool: str, batch: Path, numbers: range) -> tuple[str, dict[int, str], str | None]:
    """Returns its log, the last word on each trial that it began, and why it did not finish."""
    log, progress = batch.with_name("log"), batch.with_name("progress")
    progress.write_text("")
    log.write_text("")
    flags = ["--tool", tool, "--log-file", str(log), "--print-limit", "0", "--show-backtrace", "no"]
    if tool == "memcheck":
        flags += ["--padding", "1024"]  # or a stray access may land in the next buffer
        flags += ["--report-api-errors", "no"]  # the launching process reports those itself
    target = [sys.executable, "-P", "-m", __name__, str(batch), str(progress), str(numbers.start), str(numbers.stop)]
    try:
        run = Child([program, *flags, *target]).wait(_START_SECONDS + _SECONDS_A_KERNEL * len(numbers))
    except OSError as error:
        return "", {}, f"{program}: {error.strerror}"
    trouble = "it took too long" if run.timed_out else run.last_words() if run.code else None
    lines = (line.partition(" ") for line in progress.read_text().splitlines())
    with log.open(errors="replace") as stream:
        return stream.read(2**26), {int(number): word for number, _, word in lines}, trouble


def _check_some(program: str, tool: str, batch: Path, names: list[str], numbers: range, result: Sanitized) -> int:
    """Starts one process, which an error may end early. Returns the first trial that is left to do."""
    log, words, trouble = _run_tool(program, tool, batch, numbers)
    ran = [names[at] for at in words]
    faults = faults_in(log, tool, ran)
    unplaced = [report for report in _errors_in(log) if not any(name in report for name in ran)]
    if len(words) > 1 and any(map(_ABOUT_A_KERNEL.search, unplaced)):
        for at in words:
            _check_some(program, tool, batch, names, range(at, at + 1), result)
        return max(words) + 1
    # A kernel's fault may end the process, and the tool then reports that too.
    problem = None if faults else " ".join(unplaced[0].split())[:200] if unplaced else trouble
    problem = problem or (None if faults or " SUMMARY:" in log else "it wrote no summary")
    for at in words or numbers:
        word = words.get(at, "it launched nothing")
        if words and names[at] in faults:
            result.faults.setdefault(at, faults[names[at]])
        elif problem or word != _LAUNCHED:
            result.unchecked.setdefault(at, f"{tool}: {problem or word}")
    return max(words) + 1 if words else numbers.stop


def sanitize_all(program: str, trials: Sequence[Trial], tools: Sequence[str] = TOOLS) -> Sanitized:
    names, result = [trial.binaries[0].name for trial in trials], Sanitized()
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        write_batch(batch := Path(scratch, "batch.zip"), trials, "", {})
        for tool in tools:
            start = 0
            while start < len(trials):
                start = _check_some(program, tool, batch, names, range(start, len(trials)), result)
    return Sanitized(result.faults, {at: why for at, why in result.unchecked.items() if at not in result.faults})


def sanitize(program: str, trials: Sequence[Trial], tools: Sequence[str] = TOOLS) -> dict[int, Fault]:
    """Gives faults by position. Raises InputError where it finds nothing but could not check them all."""
    result = sanitize_all(program, trials, tools)
    if result.unchecked and not result.faults:
        raise InputError(f"compute-sanitizer could not run: {next(iter(result.unchecked.values()))}")
    return result.faults


def launch_all(batch: str, progress: str, start: str, stop: str) -> None:
    """The work of the sanitized process. It notes each trial before and after its launch."""
    gpu, trials = driver.Gpu(), Batch(Path(batch))
    with Path(progress).open("a", buffering=1) as notes:
        for number in range(int(start), int(stop)):
            print(number, _STARTED, file=notes)
            binary, run = (trial := trials.trial(number)).binaries[0], trial.runs[0]
            try:
                with gpu.loaded(binary) as function:
                    gpu.execute_apart(function, binary, run.launch)
            except (CannotLaunchError, KernelFaultError) as error:
                print(number, error, file=notes)
                if isinstance(error, KernelFaultError | ContextLostError):
                    return
            else:
                print(number, _LAUNCHED, file=notes)


if __name__ == "__main__":
    launch_all(*sys.argv[1:])
