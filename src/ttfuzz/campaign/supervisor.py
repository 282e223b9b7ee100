"""Keeps a number of shifts running until the time is up, and confirms what they find."""

import hashlib
import itertools
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import msgspec
from msgspec import Struct

from ttfuzz.compiler.native import Scope
from ttfuzz.engines.session import ShiftPlan
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import CancelledError
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.confirm import confirm

SHIFT_SECONDS = 30 * 60
_TICK_SECONDS = 0.25
_PATIENCE_SECONDS = 10  # for a shift that has been told to stop
_MOST_KILLED_SHIFTS_IN_A_ROW = 5
_QUICK_DEATH_SECONDS = 10


class Settings(Struct, frozen=True, kw_only=True):
    harness: str
    engine: str
    targets: tuple[str, ...]
    scope: Scope
    limits: Limits
    seed: int
    jobs: int
    seconds: float


class _Shift:
    def __init__(self, plan: ShiftPlan) -> None:
        self.plan = plan
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the process)
        command = [sys.executable, "-P", "-m", "ttfuzz.campaign.shift", msgspec.json.encode(plan).decode()]
        # In a session of its own, Ctrl-C reaches it only by way of the supervisor.
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log, start_new_session=True
        )

    def finish(self, timeout: float = 0) -> int:
        """Raises InternalError if the shift failed by itself."""
        try:
            code = self.process.wait(timeout)
        except subprocess.TimeoutExpired:
            self.process.kill()
            code = self.process.wait()
        with self._log:
            if code > 0:
                raise InternalError(f"a shift failed:\n{self.log()}")
        return code

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()[-4000:].decode(errors="replace")


class Supervisor:
    def __init__(self, folder: CampaignFolder, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._shift_numbers = itertools.count(len(folder.shifts()))
        self._quick_deaths = 0
        self._confirmations: dict[str, Future[None] | None] = {}
        self.deadline = time.time() + settings.seconds
        #: Set it, from a signal handler too, to end the campaign early.
        self.stop = threading.Event()

    def run(self, on_tick: Callable[[], None]) -> None:
        with ThreadPoolExecutor(1) as confirmer:
            try:
                self._fuzz(confirmer, on_tick)
                while not self.stop.is_set() and self._confirm_findings(confirmer):
                    on_tick()
                    time.sleep(_TICK_SECONDS)
            finally:
                self.stop.set()  # the next run confirms whatever is left

    def _fuzz(self, confirmer: ThreadPoolExecutor, on_tick: Callable[[], None]) -> None:
        shifts: list[_Shift] = []
        try:
            while not self.stop.is_set() and time.time() < self.deadline:
                for shift in [shift for shift in shifts if shift.process.poll() is not None]:
                    shifts.remove(shift)
                    self._account_for(shift)
                shifts += [_Shift(self._next_plan()) for _ in range(self._settings.jobs - len(shifts))]
                self._confirm_findings(confirmer)
                on_tick()
                time.sleep(_TICK_SECONDS)
        finally:
            for shift in shifts:
                shift.process.terminate()
            give_up = time.time() + _PATIENCE_SECONDS
            for shift in shifts:
                shift.finish(max(give_up - time.time(), 0))

    def _account_for(self, shift: _Shift) -> None:
        """A killed shift is replaced, unless they keep dying as soon as they start."""
        code = shift.finish()
        died_quickly = code < 0 and time.time() - shift.plan.start < _QUICK_DEATH_SECONDS
        self._quick_deaths = self._quick_deaths + 1 if died_quickly and code != -signal.SIGKILL else 0
        if self._quick_deaths >= _MOST_KILLED_SHIFTS_IN_A_ROW:
            raise InternalError(f"shifts keep dying of signal {-code} as they start; `ttfuzz doctor` may tell why")

    def _next_plan(self) -> ShiftPlan:
        settings, number, now = self._settings, next(self._shift_numbers), time.time()
        # Numbered across runs, so that resuming with the same seed does not repeat the same inputs.
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed} {number}".encode()).digest()[:4])
        return ShiftPlan(
            name=f"{number:06}-{secrets.token_hex(4)}",
            folder=str(self._folder.path.absolute()),
            harness=settings.harness,
            engine=settings.engine,
            targets=settings.targets,
            scope=settings.scope,
            limits=settings.limits,
            seed=seed,
            start=now,
            deadline=now + SHIFT_SECONDS,
        )

    def _confirm_findings(self, confirmer: ThreadPoolExecutor) -> bool:
        """Returns whether any is still to be done."""
        if new_ids := set(self._folder.finding_ids()) - self._confirmations.keys():
            self._confirmations |= dict.fromkeys(new_ids)
            for finding in self._folder.findings():
                if finding.id in new_ids and finding.reproduction is None:
                    self._confirmations[finding.id] = confirmer.submit(confirm, self._folder, finding, self.stop.is_set)
        futures = [future for future in self._confirmations.values() if future]
        for future in futures:
            if future.done():
                with suppress(CancelledError):
                    future.result()
        return not all(future.done() for future in futures)
