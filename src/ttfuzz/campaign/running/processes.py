"""The supervisor's own processes."""

import errno
import os
import re
import signal
import sys
import threading
import time
from pathlib import Path

import msgspec

from ttfuzz.isolation.child import Child
from ttfuzz.isolation.system import die_with_parent
from ttfuzz.search.plan import ShiftPlan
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
    """A Helper calls this. The event is set by SIGTERM, and when the parent dies."""
    requested = threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: requested.set())
    die_with_parent(signal.SIGTERM)
    if int(os.environ.pop(_PARENT, os.getppid())) != os.getppid():  # it died while this process was importing
        requested.set()
    return requested


class Helper(Child):
    """Runs one of our modules as a process. Ctrl-C reaches it only by way of the supervisor."""

    def __init__(self, module: str, *arguments: str, scratch: str) -> None:
        command = [sys.executable, "-P", "-m", module, *arguments]
        environment = {"TMPDIR": scratch, _PARENT: str(os.getpid())}
        super().__init__(command, environment=environment, given=None, is_supervised=True)
        self._module = module

    def close_input(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()

    def log(self) -> str:
        return self.output[-4000:]

    def finish(self, timeout: float = 0) -> int:
        """Raises an error if it failed by itself."""
        self.close_input()
        code, log = self.wait(timeout).code or 0, self.log()
        if code <= 0:
            return code
        for number, remedy in _REMEDIES.items():
            if failure := re.search(rf"{os.strerror(number)}.*", log):
                raise InputError(f"stopped because a file could not be written: {failure[0]}. {remedy}, and resume")
        if "errors.InputError: " in log:
            raise InputError(log.rpartition("errors.InputError: ")[2].partition("\n")[0])
        raise InternalError(f"{self._module} failed:\n{log}")


class Shift(Helper):
    module = "ttfuzz.campaign.running.shift"

    def __init__(self, plan: ShiftPlan, scratch: str) -> None:
        super().__init__(self.module, msgspec.json.encode(plan).decode(), scratch=scratch)
        self.plan = plan

    def is_over(self) -> bool:
        """Tells whether it has ended or stalled. If it stalled, its stack is kept, and `finish` kills it."""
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
            self.plan.engine != GPU_SHIFT
            and not self.plan.findings
            and now - last_sign > self.plan.limits.most_wall_seconds + PATIENCE_SECONDS
        )
        return is_silent or now > max(self.plan.deadline, self.plan.start + _START_SECONDS) + _START_SECONDS
