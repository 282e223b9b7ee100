"""The supervisor's own processes."""

import errno
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path

import msgspec

from ttfuzz.coverage.memory import memory_file
from ttfuzz.engines.session import ShiftPlan
from ttfuzz.harness.worker import die_with_parent
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT

PATIENCE_SECONDS = 10  # for a process that has been told to stop
_START_SECONDS = 600  # that a shift may take before its first sign of life
_PARENT = "TTFUZZ_PARENT_PID"
_REMEDIES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Make room"),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Make it writable"),
}


def stop_requests() -> threading.Event:
    """For a Child's own process: it is set by SIGTERM, and when the parent dies."""
    requested = threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: requested.set())
    die_with_parent(signal.SIGTERM)
    if int(os.environ.pop(_PARENT, os.getppid())) != os.getppid():  # it died while this process was importing
        requested.set()
    return requested


class Child:
    def __init__(self, module: str, *arguments: str, environment: Mapping[str, str] | None = None) -> None:
        self._module = module
        self._log = os.fdopen(memory_file("log"), "r+b")  # not on a disk, which may be full
        # In a session of its own, Ctrl-C reaches it only by way of the supervisor.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            env={**os.environ, **(environment or {}), _PARENT: str(os.getpid())},
            start_new_session=True,
        )

    def close_input(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()

    def log(self) -> str:
        self._log.seek(max(self._log.seek(0, os.SEEK_END) - 4000, 0))
        return self._log.read().decode(errors="replace")

    def finish(self, timeout: float = 0) -> int:
        """Raises an error if it failed by itself."""
        self.close_input()
        try:
            code = self.process.wait(timeout)
        except subprocess.TimeoutExpired:
            self.process.kill()
            code = self.process.wait()
        with self._log:
            log = self.log()
        if code <= 0:
            return code
        for number, remedy in _REMEDIES.items():
            if failure := re.search(rf"{os.strerror(number)}.*", log):
                raise InputError(f"stopped because a file could not be written: {failure[0]}. {remedy}, and resume")
        if "errors.InputError: " in log:
            raise InputError(log.rpartition("errors.InputError: ")[2].partition("\n")[0])
        raise InternalError(f"{self._module} failed:\n{log}")


class Shift(Child):
    module = "ttfuzz.campaign.shift"

    def __init__(self, plan: ShiftPlan, scratch: str) -> None:
        super().__init__(self.module, msgspec.json.encode(plan).decode(), environment={"TMPDIR": scratch})
        self.plan = plan

    def is_over(self) -> bool:
        """It has ended, or has stalled; then its stack is kept, and `finish` kills it."""
        if self.process.poll() is not None:
            return True
        if has_stalled := self._has_stalled():
            self.process.send_signal(signal.SIGQUIT)
            time.sleep(0.2)
            CampaignFolder(Path(self.plan.folder)).keep_error(self.plan.name, f"This shift stalled.\n{self.log()}")
        return has_stalled

    def _has_stalled(self) -> bool:
        """A shift writes its counts every second, unless one input takes longer."""
        counts, now = Path(self.plan.folder, "shifts", f"{self.plan.name}.json"), time.time()
        last_sign = counts.stat().st_mtime if counts.exists() else self.plan.start + _START_SECONDS
        is_silent = (
            self.plan.engine != GPU_SHIFT and now - last_sign > self.plan.limits.most_wall_seconds + PATIENCE_SECONDS
        )
        return is_silent or now > max(self.plan.deadline, self.plan.start + _START_SECONDS) + _START_SECONDS
