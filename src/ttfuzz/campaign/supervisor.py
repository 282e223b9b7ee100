"""Keeps a number of shifts running until the time is up, and has what they find followed up."""

import hashlib
import itertools
import secrets
import signal
import threading
import time
from collections.abc import Callable

from msgspec import Struct

from ttfuzz.campaign.children import PATIENCE_SECONDS, Child
from ttfuzz.campaign.crew import Crew
from ttfuzz.campaign.disk import DiskWatch
from ttfuzz.campaign.rota import Rota
from ttfuzz.compiler.native import Scope
from ttfuzz.engines.session import ShiftPlan
from ttfuzz.harness.limits import Limits
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import GPU_SHIFT

_TICK_SECONDS = 0.25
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
    seconds: float
    replays_coverage: bool = True
    validates: bool = True
    profile: Profile | None = None
    tool: tuple[str, ...] = ()
    disk: int  # bytes that the folder may take


class Supervisor:
    def __init__(self, folder: CampaignFolder, settings: Settings, crew: Crew, scratch: str) -> None:
        self._folder = folder
        self._settings = settings
        self._crew = crew
        self._scratch = scratch
        self._shift_numbers = itertools.count(len(folder.shifts()))
        self._quick_deaths = 0
        self._rota = Rota(settings.harnesses, max(crew.jobs, 1) * settings.seconds)
        self._disk = DiskWatch(folder, settings.disk)
        self._follow_up: Child | None = None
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
                self._follow_up.finish(PATIENCE_SECONDS)

    def _fuzz(self, on_tick: Callable[[], None]) -> None:
        try:
            while not self.stop.is_set() and time.time() < self.deadline:
                self._disk.check()
                for plan, code in self._crew.collect():
                    self._account_for(plan, code)
                for vacancy in self._crew.vacancies():
                    self._crew.start(vacancy, self._next_plan(on_gpu=vacancy.on_gpu))
                self._keep_following_up()
                on_tick()
                time.sleep(_TICK_SECONDS)
        finally:
            self._crew.dismiss()

    def _account_for(self, plan: ShiftPlan, code: int) -> None:
        """A killed shift is replaced, unless they keep dying as soon as they start."""
        if plan.engine != GPU_SHIFT:
            self._rota.give_back(plan.harness, plan.deadline - time.time())
        died_quickly = code < 0 and time.time() - plan.start < _QUICK_DEATH_SECONDS
        self._quick_deaths = self._quick_deaths + 1 if died_quickly and code != -signal.SIGKILL else 0
        if self._quick_deaths >= _MOST_KILLED_SHIFTS_IN_A_ROW:
            raise InternalError(f"shifts keep dying of signal {-code} as they start; `ttfuzz doctor` may tell why")

    def _next_plan(self, *, on_gpu: bool) -> ShiftPlan:
        settings, number, now = self._settings, next(self._shift_numbers), time.time()
        # Numbered across runs, so that resuming with the same seed does not repeat the same inputs.
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed} {number}".encode()).digest()[:4])
        most_seconds = min(self.deadline - now, self._crew.shift_seconds)
        harness, seconds = (GPU_SHIFT, most_seconds) if on_gpu else self._rota.take(most_seconds)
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
            arguments = (str(self._folder.path.absolute()), str(max(self._crew.jobs, 1)))
            self._follow_up = Child("ttfuzz.campaign.follow_up", *arguments, environment={"TMPDIR": self._scratch})
