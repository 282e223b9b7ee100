"""Keeps a number of shifts running until the time is up, and has what they find followed up."""

import hashlib
import itertools
import math
import os
import secrets
import signal
import threading
import time
from collections.abc import Callable, Sequence
from typing import BinaryIO

import msgspec

from ttfuzz.campaign.running.disk import DiskWatch
from ttfuzz.campaign.running.pool import ShiftPool, Slot
from ttfuzz.campaign.running.processes import PATIENCE_SECONDS, Helper
from ttfuzz.campaign.running.time_shares import TimeShares, yields
from ttfuzz.campaign.running.triage_tasks import TRIAGE_SHARE, FollowUpPlan, unreduced
from ttfuzz.search.plan import Search, ShiftPlan
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.errors import InternalError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import GPU_SHIFT
from ttfuzz.store.uncompared import Uncompared
from ttfuzz.triage.confirming.culprits import unsearched

_TICK_SECONDS = 0.25
_MOST_KILLED_SHIFTS_IN_A_ROW = 5
_QUICK_DEATH_SECONDS = 10
_JOBS_A_FOLLOW_UP, _FINDINGS_A_SHIFT = 3, 10
_OVERTIME_SHARE, _LEAST_OVERTIME = 0.07, 15  # for confirming the last findings
_QUIET_START_SECONDS = 30  # during which only a finding starts the follow-up process


class Settings(Search, frozen=True, kw_only=True):
    harnesses: tuple[str, ...]
    seconds: float
    disk: int  # bytes that the folder may take
    baseline: str | None = None  # as the user named it
    named_cases: tuple[str, ...] = ()  # as a FollowUpPlan has them
    own_cases: tuple[str, ...] = ()
    first_harnesses: tuple[str, ...] = ()  # that have a change's own tests to run
    is_a_gate: bool = False  # whether the exit status says that no bug is new


class Supervisor:
    def __init__(
        self, folder: CampaignFolder, settings: Settings, pool: ShiftPool, scratch: str, stop: threading.Event
    ) -> None:
        """Setting `stop`, from a signal handler too, ends the campaign early."""
        self._folder = folder
        self._settings = settings
        self._pool = pool
        self._scratch = scratch
        self._shift_numbers = itertools.count(len(folder.shifts()))
        self._quick_deaths = 0
        self._shares = TimeShares(settings.harnesses, max(pool.jobs, 1) * settings.seconds, settings.first_harnesses)
        self._disk = DiskWatch(folder, settings.disk)
        self._follow_ups: list[Helper] = []
        self._claims: dict[str, BinaryIO] = {}  # of the findings that are with a cluster's workers
        self._sent = set[str]()
        self.started = time.time()
        self.deadline = self.started + settings.seconds
        self.stop = stop

    def run(self, on_tick: Callable[[], None]) -> None:
        try:
            with self._folder.running():
                self._fuzz(on_tick)
                if not self.stop.is_set():
                    self._finish_following_up(on_tick)
        finally:
            for helper in self._follow_ups:  # the next run follows up whatever is left
                helper.process.terminate()
            for helper in self._follow_ups:
                helper.finish(PATIENCE_SECONDS)

    def _sorts_all(self) -> bool:
        """With a baseline, each failing input is compared by itself."""
        return self._settings.is_a_gate and not self._settings.baseline and bool(len(Unexplained(self._folder)))

    def _finish_following_up(self, on_tick: Callable[[], None]) -> None:
        """The jobs are free now. Where the exit status depends on what is left, all of that is waited for."""
        usual_overtime = max(_OVERTIME_SHARE * self._settings.seconds, _LEAST_OVERTIME)
        overtime = math.inf if self._settings.baseline or self._sorts_all() else usual_overtime
        self._keep_following_up()
        unconfirmed = sum(each.reproduction is None for each in unreduced(self._folder))
        unconfirmed += len(Uncompared(self._folder)) if self._settings.baseline else 0
        while len(self._follow_ups) < min(unconfirmed, self._pool.jobs, len(os.sched_getaffinity(0))):
            self._start_following_up(FollowUpPlan(baseline=self._settings.baseline))
        for helper in self._follow_ups:
            helper.close_input()
        while any(each.code is None for each in self._follow_ups) and not self.stop.is_set():
            if time.time() > self.deadline + overtime:
                return
            on_tick()
            time.sleep(_TICK_SECONDS)

    def _fuzz(self, on_tick: Callable[[], None]) -> None:
        try:
            while not self.stop.is_set() and time.time() < self.deadline:
                self._disk.check()
                for plan, code in self._pool.collect():
                    self._account_for(plan, code)
                for slot in self._pool.free_slots():
                    self._pool.start(slot, self._next_plan(slot))
                self._keep_following_up()
                on_tick()
                time.sleep(_TICK_SECONDS)
        finally:
            self._pool.dismiss()
            self._release(list(self._claims))

    def _account_for(self, plan: ShiftPlan, code: int) -> None:
        """A killed shift is replaced, unless they keep dying as soon as they start."""
        if plan.engine != GPU_SHIFT and not plan.findings:
            self._shares.give_back(plan.harness, plan.deadline - time.time())
        self._release(plan.findings)
        died_quickly = code < 0 and time.time() - plan.start < _QUICK_DEATH_SECONDS
        self._quick_deaths = self._quick_deaths + 1 if died_quickly and code != -signal.SIGKILL else 0
        if self._quick_deaths >= _MOST_KILLED_SHIFTS_IN_A_ROW:
            raise InternalError(f"shifts keep dying of signal {-code} as they start; `ttfuzz doctor` may tell why")

    def _release(self, names: Sequence[str]) -> None:
        for name in names:
            self._claims.pop(name).close()

    def _findings_for(self, slot: Slot) -> tuple[str, ...]:
        """Claims a few for a cluster's worker, while triage is within its share of the seats."""
        is_within = len(self._claims) < _FINDINGS_A_SHIFT * max(TRIAGE_SHARE * self._pool.jobs, self._pool.jobs > 1)
        names = list[str]()
        for finding in unreduced(self._folder) if slot.worker and not slot.on_gpu and is_within else ():
            if (
                len(names) < _FINDINGS_A_SHIFT
                and finding.id not in self._sent
                and (claim := self._folder.claim_finding(finding.id))
            ):
                self._claims[finding.id] = claim
                names.append(finding.id)
        self._sent.update(names)
        return tuple(names)

    def _next_plan(self, slot: Slot) -> ShiftPlan:
        on_gpu, findings = slot.on_gpu, self._findings_for(slot)
        settings, number, now = self._settings, next(self._shift_numbers), time.time()
        # Numbered across runs, so that resuming with the same seed does not repeat the same inputs.
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed} {number}".encode()).digest()[:4])
        most_seconds = min(self.deadline - now, self._pool.shift_seconds)
        own_work = GPU_SHIFT if on_gpu else settings.harnesses[0] if findings else None
        found = yields(self._folder, settings.harnesses) if self._shares.has_rivals else {}
        harness, seconds = (own_work, most_seconds) if own_work else self._shares.take(most_seconds, found)
        shared = {name: getattr(settings, name) for name in Search.__struct_fields__}
        shared.update(seed=seed, engine=GPU_SHIFT if on_gpu else settings.engine)
        return ShiftPlan(
            **shared,
            name=f"{number:06}-{secrets.token_hex(4)}",
            folder=str(self._folder.path.absolute()),
            harness=harness,
            start=now,
            deadline=now + seconds,
            findings=findings,
        )

    def _keep_following_up(self) -> None:
        """Starts those processes as there is work for them, and again if they are killed."""
        for ended in [each for each in self._follow_ups if each.code is not None]:
            self._follow_ups.remove(ended)
            ended.finish()
        settings, cores = self._settings, min(max(self._pool.jobs, 1), len(os.sched_getaffinity(0)))
        most = math.ceil(cores / _JOBS_A_FOLLOW_UP)
        is_due = settings.baseline or unsearched(self._folder) or time.time() > self.started + _QUIET_START_SECONDS
        if len(self._follow_ups) < min(most, max(len(self._folder.finding_ids()), bool(is_due))):
            plan = FollowUpPlan(
                start=self.started,
                deadline=self.deadline,
                last_reduction=self.deadline + _OVERTIME_SHARE * settings.seconds / 2,
                cpu_seconds=TRIAGE_SHARE * cores * settings.seconds / most,
                processes=most,
                baseline=settings.baseline,
                is_for_a_change=bool(settings.rival),
                named_cases=settings.named_cases,
                own_cases=settings.own_cases,
                sorts_all=settings.is_a_gate and not settings.baseline,
            )
            self._start_following_up(plan)

    def _start_following_up(self, plan: FollowUpPlan) -> None:
        arguments = (
            str(self._folder.path.absolute()),
            str(max(self._pool.jobs, 1)),
            msgspec.json.encode(plan).decode(),
        )
        self._follow_ups.append(Helper("ttfuzz.campaign.running.follow_up", *arguments, scratch=self._scratch))
