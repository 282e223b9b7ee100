"""Keeps a number of shifts running until the time is up, and has what they find followed up."""

import hashlib
import itertools
import secrets
import signal
import threading
import time
from collections.abc import Callable

from ttfuzz.campaign.running.disk import DiskWatch
from ttfuzz.campaign.running.pool import ShiftPool
from ttfuzz.campaign.running.processes import PATIENCE_SECONDS, Helper
from ttfuzz.campaign.running.time_shares import TimeShares
from ttfuzz.search.plan import Search, ShiftPlan
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT
from ttfuzz.triage.culprits import unsearched

_TICK_SECONDS = 0.25
_MOST_KILLED_SHIFTS_IN_A_ROW = 5
_QUICK_DEATH_SECONDS = 10
_QUIET_START_SECONDS = 30  # during which only a finding starts the follow-up process


class Settings(Search, frozen=True, kw_only=True):
    harnesses: tuple[str, ...]
    seconds: float
    disk: int  # bytes that the folder may take


class Supervisor:
    def __init__(self, folder: CampaignFolder, settings: Settings, pool: ShiftPool, scratch: str) -> None:
        self._folder = folder
        self._settings = settings
        self._pool = pool
        self._scratch = scratch
        self._shift_numbers = itertools.count(len(folder.shifts()))
        self._quick_deaths = 0
        self._shares = TimeShares(settings.harnesses, max(pool.jobs, 1) * settings.seconds)
        self._disk = DiskWatch(folder, settings.disk)
        self._follow_up: Helper | None = None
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
                for plan, code in self._pool.collect():
                    self._account_for(plan, code)
                for slot in self._pool.free_slots():
                    self._pool.start(slot, self._next_plan(on_gpu=slot.on_gpu))
                self._keep_following_up()
                on_tick()
                time.sleep(_TICK_SECONDS)
        finally:
            self._pool.dismiss()

    def _account_for(self, plan: ShiftPlan, code: int) -> None:
        """A killed shift is replaced, unless they keep dying as soon as they start."""
        if plan.engine != GPU_SHIFT:
            self._shares.give_back(plan.harness, plan.deadline - time.time())
        died_quickly = code < 0 and time.time() - plan.start < _QUICK_DEATH_SECONDS
        self._quick_deaths = self._quick_deaths + 1 if died_quickly and code != -signal.SIGKILL else 0
        if self._quick_deaths >= _MOST_KILLED_SHIFTS_IN_A_ROW:
            raise InternalError(f"shifts keep dying of signal {-code} as they start; `ttfuzz doctor` may tell why")

    def _next_plan(self, *, on_gpu: bool) -> ShiftPlan:
        settings, number, now = self._settings, next(self._shift_numbers), time.time()
        # Numbered across runs, so that resuming with the same seed does not repeat the same inputs.
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed} {number}".encode()).digest()[:4])
        most_seconds = min(self.deadline - now, self._pool.shift_seconds)
        harness, seconds = (GPU_SHIFT, most_seconds) if on_gpu else self._shares.take(most_seconds)
        shared = {name: getattr(settings, name) for name in Search.__struct_fields__}
        shared.update(seed=seed, engine=GPU_SHIFT if on_gpu else settings.engine)
        return ShiftPlan(
            **shared,
            name=f"{number:06}-{secrets.token_hex(4)}",
            folder=str(self._folder.path.absolute()),
            harness=harness,
            start=now,
            deadline=now + seconds,
        )

    def _keep_following_up(self) -> None:
        """Starts that process, and again if it is killed."""
        if self._follow_up and self._follow_up.process.poll() is not None:
            ended, self._follow_up = self._follow_up, None
            ended.finish()
        has_work = self._folder.finding_ids() or unsearched(self._folder)
        if not self._follow_up and (has_work or time.time() > self._first_follow_up):
            arguments = (str(self._folder.path.absolute()), str(max(self._pool.jobs, 1)))
            self._follow_up = Helper("ttfuzz.campaign.running.follow_up", *arguments, scratch=self._scratch)
