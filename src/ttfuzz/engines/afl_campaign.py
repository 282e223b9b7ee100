"""AFL++ as a campaign's engine. The shift starts `afl-fuzz`, whose target is this module with the shift's fuzzer."""

import fcntl
import itertools
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec
import psutil

from ttfuzz.engines import afl_tools
from ttfuzz.engines.afl_server import ForkServer, Mutator, Report
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.system import die_with_parent
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.search.fuzzer import Fuzzer
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.search.runner import NO_HITS
from ttfuzz.store.errors import InternalError

#: Havoc is off even for the parser: only one in fifty of its mutants parses.
_SETTINGS = {
    "AFL_CUSTOM_MUTATOR_ONLY": "1",
    "AFL_NO_UI": "1",
    "AFL_NO_AFFINITY": "1",
    "AFL_DEBUG_CHILD": "1",
    "AFL_NO_COLOR": "1",
    # Our target takes SIGTERM as a request to end its shift, and newer releases wait for it to die of that.
    "AFL_FORK_SERVER_KILL_SIGNAL": "9",
    "AFL_IGNORE_UNKNOWN_ENVS": "1",  # older releases pause to warn of that name
}
_PATIENCE_SECONDS = 4


def _claim_instance(output: Path) -> tuple[str, IO[str]]:
    """Returns the first name that no running shift has, and the lock that holds it."""
    output.mkdir(parents=True, exist_ok=True)
    for name in itertools.chain(["main"], (f"secondary{number}" for number in itertools.count(1))):
        lock = (output / f".{name}.lock").open("w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.close()
        else:
            return name, lock
    raise AssertionError


def run_afl(plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> None:
    """AFL++'s own folder holds nothing that the campaign lacks, so each shift starts it anew from the corpus."""
    output = Path(plan.folder, "afl", plan.harness)
    name, lock = _claim_instance(output)
    shutil.rmtree(output / name, ignore_errors=True)
    with lock, tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        seeds = Path(scratch, "seeds")
        seeds.mkdir()
        kind = kind_named(plan.harness)(plan.targets[:1], tool=plan.tool)
        (seeds / "simplest").write_bytes(kind.encode(kind.simplest()[0]))
        arguments = ["-i", str(seeds), "-o", str(output), "-M" if name == "main" else "-S", name, "-s", str(plan.seed)]
        target = ["ttfuzz.engines.afl_campaign", msgspec.json.encode(plan).decode()]
        command = afl_tools.command("afl-fuzz", plan.harness, arguments, target, plan.limits)
        environment = afl_tools.environment(plan.harness, plan.scope) | _SETTINGS | {"TMPDIR": scratch}
        afl = Child(command, environment=environment)
        while afl.code is None and not is_interrupted():
            time.sleep(0.1)
        _stop(afl)
    if afl.code and not is_interrupted() and time.time() < plan.deadline:
        if afl.code > 0:
            raise InternalError(f"afl-fuzz failed:\n{afl.output[-3000:]}")
        os.kill(os.getpid(), signal.SIGKILL)  # so that the supervisor sees a killed shift


def _stop(afl: Child) -> None:
    """Tells its target, which saves the shift's counts and then ends `afl-fuzz`."""
    with suppress(psutil.Error):
        for target in psutil.Process(afl.process.pid).children() if afl.code is None else []:
            target.terminate()
    afl.wait(2 * _PATIENCE_SECONDS)


def _serve(plan: ShiftPlan) -> None:
    interrupted, closed = threading.Event(), threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: interrupted.set())
    die_with_parent(signal.SIGKILL)
    fuzzer = Fuzzer(plan, interrupted.is_set)

    def run(data: bytes, thorough: bool) -> Report:
        """Failures go to the findings store, and AFL++ sees an input that reached nothing."""
        try:
            return Report(NO_HITS if closed.is_set() else fuzzer.run(data, thorough=thorough))
        except CancelledError:
            fuzzer.close()
            closed.set()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.kill(os.getppid(), signal.SIGINT)
            return Report(NO_HITS)

    mutator = Mutator(fuzzer.stages, fuzzer.choices, fuzzer.propose)
    ForkServer(fuzzer.feedback.size, fuzzer.executor.worker.pid, mutator).serve(run)


if __name__ == "__main__":
    _serve(msgspec.json.decode(sys.argv[1], type=ShiftPlan))
