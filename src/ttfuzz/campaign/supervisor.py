"""Keeps a number of shifts running until the time is up, and has what they find followed up."""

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

import msgspec
from msgspec import Struct

from ttfuzz.campaign.rota import SHIFT_SECONDS, Rota
from ttfuzz.compiler.native import Scope
from ttfuzz.engines.session import ShiftPlan
from ttfuzz.harness.limits import Limits
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import GPU_SHIFT

_TICK_SECONDS = 0.25
_PATIENCE_SECONDS = 10  # for a shift that has been told to stop
_MOST_KILLED_SHIFTS_IN_A_ROW = 5
_QUICK_DEATH_SECONDS = 10
_QUIET_START_SECONDS = 30  # during which only a finding starts the follow-up process


class Settings(Struct, frozen=True, kw_only=True):
    harnesses: tuple[str, ...]
    engine: str
    targets: tuple[str, ...]
    scope: Scope | None
    limits: Limits
    seed: int
    jobs: int
    seconds: float
    replays_coverage: bool = True
    validates: bool = True
    profile: Profile | None = None
    tool: tuple[str, ...] = ()
    gpu_jobs: int = 0  # shifts that launch, besides the others


class _Child:
    def __init__(self, module: str, *arguments: str) -> None:
        self._module = module
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the process)
        # In a session of its own, Ctrl-C reaches it only by way of the supervisor.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )

    def close_input(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()

    def finish(self, timeout: float = 0) -> int:
        """Raises InternalError if it failed by itself."""
        self.close_input()
        try:
            code = self.process.wait(timeout)
        except subprocess.TimeoutExpired:
            self.process.kill()
            code = self.process.wait()
        with self._log:
            if code > 0:
                raise InternalError(f"{self._module} failed:\n{self.log()}")
        return code

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()[-4000:].decode(errors="replace")


class _Shift(_Child):
    def __init__(self, plan: ShiftPlan) -> None:
        super().__init__("ttfuzz.campaign.shift", msgspec.json.encode(plan).decode())
        self.plan = plan


class Supervisor:
    def __init__(self, folder: CampaignFolder, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._shift_numbers = itertools.count(len(folder.shifts()))
        self._quick_deaths = 0
        self._rota = Rota(settings.harnesses, settings.jobs * settings.seconds)
        self._follow_up: _Child | None = None
        self._first_follow_up = time.time() + _QUIET_START_SECONDS
        self.deadline = time.time() + settings.seconds
        #: Set it, from a signal handler too, to end the campaign early.
        self.stop = threading.Event()

    def run(self, on_tick: Callable[[], None]) -> None:
        try:
            self._fuzz(on_tick)
            if not self.stop.is_set():
                self._keep_following_up()
            while self._follow_up and self._follow_up.process.poll() is None and not self.stop.is_set():
                self._follow_up.close_input()
                on_tick()
                time.sleep(_TICK_SECONDS)
        finally:
            if self._follow_up:  # the next run follows up whatever is left
                self._follow_up.process.terminate()
                self._follow_up.finish(_PATIENCE_SECONDS)

    def _fuzz(self, on_tick: Callable[[], None]) -> None:
        shifts: list[_Shift] = []
        try:
            while not self.stop.is_set() and time.time() < self.deadline:
                for shift in [shift for shift in shifts if shift.process.poll() is not None]:
                    shifts.remove(shift)
                    self._account_for(shift)
                for on_gpu, wanted in ((False, self._settings.jobs), (True, self._settings.gpu_jobs)):
                    running = sum((shift.plan.engine == GPU_SHIFT) == on_gpu for shift in shifts)
                    shifts += [_Shift(self._next_plan(on_gpu=on_gpu)) for _ in range(wanted - running)]
                self._keep_following_up()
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
        if shift.plan.engine != GPU_SHIFT:
            self._rota.give_back(shift.plan.harness, shift.plan.deadline - time.time())
        died_quickly = code < 0 and time.time() - shift.plan.start < _QUICK_DEATH_SECONDS
        self._quick_deaths = self._quick_deaths + 1 if died_quickly and code != -signal.SIGKILL else 0
        if self._quick_deaths >= _MOST_KILLED_SHIFTS_IN_A_ROW:
            raise InternalError(f"shifts keep dying of signal {-code} as they start; `ttfuzz doctor` may tell why")

    def _next_plan(self, *, on_gpu: bool) -> ShiftPlan:
        settings, number, now = self._settings, next(self._shift_numbers), time.time()
        # Numbered across runs, so that resuming with the same seed does not repeat the same inputs.
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed} {number}".encode()).digest()[:4])
        left = self.deadline - now
        harness, seconds = (GPU_SHIFT, min(left, SHIFT_SECONDS)) if on_gpu else self._rota.take(left)
        return ShiftPlan(
            name=f"{number:06}-{secrets.token_hex(4)}",
            folder=str(self._folder.path.absolute()),
            harness=harness,
            engine=GPU_SHIFT if on_gpu else settings.engine,
            targets=settings.targets,
            scope=settings.scope,
            limits=settings.limits,
            seed=seed,
            start=now,
            deadline=now + seconds,
            replays_coverage=settings.replays_coverage,
            validates=settings.validates,
            profile=settings.profile,
            tool=settings.tool,
        )

    def _keep_following_up(self) -> None:
        """Starts that process, and again if it is killed."""
        if self._follow_up and self._follow_up.process.poll() is not None:
            ended, self._follow_up = self._follow_up, None
            ended.finish()
        if not self._follow_up and (self._folder.finding_ids() or time.time() > self._first_follow_up):
            path = str(self._folder.path.absolute())
            self._follow_up = _Child("ttfuzz.campaign.follow_up", path, str(self._settings.jobs))
