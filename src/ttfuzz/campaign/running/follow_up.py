"""A process that follows a campaign's findings up. One of them also tends its corpus and refreshes its page.

Its arguments are the folder, the number of jobs, and a FollowUpPlan as JSON. Once its standard input is closed, it
confirms what is left.
"""

import fcntl
import math
import select
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import IO

import msgspec

from ttfuzz.campaign.reporting.page import write_page
from ttfuzz.campaign.running.cases import Cases
from ttfuzz.campaign.running.comparing import Comparing
from ttfuzz.campaign.running.disk import tidy
from ttfuzz.campaign.running.processes import stop_requests
from ttfuzz.campaign.running.spot_checks import SpotChecks
from ttfuzz.campaign.running.triage_tasks import (
    LEAST_SECONDS_A_FINDING,
    MOST_SECONDS_A_FINDING,
    FollowUpPlan,
    Tasks,
    cpu_seconds,
    cut_short,
    firsts_among,
    is_slow,
    unreduced,
)
from ttfuzz.execution.instrument import warm_front_end
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.store.causes import Unexplained, shape_in
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.findings import is_a_regression
from ttfuzz.store.folder import SUSPECTED, CampaignFolder
from ttfuzz.store.records import Finding
from ttfuzz.triage.comparing.baseline import open_baseline
from ttfuzz.triage.confirming import culprits

_POLL_SECONDS = 1
_SPOT_CHECK_SHARE, _COMPARING_SHARE, _CASES_SHARE = 0.01, 0.05, 0.1  # of the jobs' time
_SEARCHING_SECONDS = 60  # at a run's end, after which the other searches wait for the next
_CHORE_SHARE, _REPORT_SECONDS, _TIDY_SECONDS = 0.02, 30, 20 * 60
_SHRINKING_SHARE = 0.6  # of a finding's time; confirming it, explaining it and trying its script take the rest

_RUN_TIME_SHARES, _RUN_TIME_SECONDS = 4, 20
_SORTING_SHARE = 0.3  # of this process's time goes to unexplained failures before crashes get their turn


class _Allowance:
    def __init__(self, share: float, least_pause: float = 0) -> None:
        self._share, self._least_pause = share, least_pause
        self._due = time.monotonic() + (least_pause or 1 / share)

    def spend_on(self, work: Callable[[], object]) -> None:
        """Does the work only if earlier work has been paid for."""
        if (started := time.monotonic()) >= self._due:
            work()
            self._due += (time.monotonic() - started) / self._share
            self._due = max(self._due, started + self._least_pause) if self._least_pause else self._due


def _for_a_run_time_failure(seconds: float) -> float:
    """Its kernel tells its bug from others only once it is fully reduced, so it gets more than an even share."""
    return max(seconds, min(_RUN_TIME_SHARES * seconds, _RUN_TIME_SECONDS)) if seconds else _RUN_TIME_SECONDS


def _search(folder: CampaignFolder, home: Path, should_stop: Callable[[], bool]) -> None:
    try:
        culprits.search(folder, home, should_stop)
    except (InputError, InternalError, ValueError):
        folder.keep_error(home.name, traceback.format_exc())
        (home / SUSPECTED).unlink()


def _is_only_one(lock: IO[str]) -> bool:
    """Of the processes that share a folder, one does the chores."""
    with suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


class _FollowUp:
    def __init__(self, folder: CampaignFolder, jobs: int, plan: FollowUpPlan, comparing: Comparing | None) -> None:
        self._folder, self._plan, self._comparing = folder, plan, comparing
        self._named_cases = Cases(folder, comparing.baseline, plan.named_cases) if comparing else None
        self._interrupted = stop_requests()
        self._tasks, self._lock = Tasks(folder, self._interrupted.is_set), (folder.path / ".follow-up.lock").open("w")
        self._found_before = sum(each.found_at < plan.start for each in folder.findings())
        self._sorting_seconds, self._cut_short = 0.0, set[Path]()
        self._last_search, self._judged = math.inf, set[tuple[str, float]]()
        self._chores: list[tuple[_Allowance, Callable[[], object]]] = [
            (_Allowance(_CHORE_SHARE, _REPORT_SECONDS), partial(write_page, folder, is_running=True)),
            (_Allowance(_CHORE_SHARE, _TIDY_SECONDS), partial(tidy, folder)),
            (_Allowance(_SPOT_CHECK_SHARE * jobs), SpotChecks(folder, self._is_over).check_one),
        ]
        if comparing and plan.own_cases:
            cases = Cases(folder, comparing.baseline, plan.own_cases)
            self._chores.append((_Allowance(_CASES_SHARE * jobs), cases.replay_one))
        self._comparisons = _Allowance(_COMPARING_SHARE * jobs / plan.processes)

    def _is_over(self, wait: float = 0) -> bool:
        return self._interrupted.is_set() or bool(select.select([sys.stdin], [], [], wait)[0])

    def _seconds_for_one(self, waiting: int) -> float:
        """Shares what is left of the budget with the findings still to come, whose number grows as the root of time."""
        plan, now = self._plan, time.time()
        found = len(self._folder.finding_ids()) - self._found_before
        coming = found * max(math.sqrt((plan.deadline - plan.start) / max(now - plan.start, 1)) - 1, 0)
        left = plan.cpu_seconds - cpu_seconds()
        if left <= 0 or now > plan.last_reduction:
            return 0
        share = _SHRINKING_SHARE * left * plan.processes / max(waiting + coming, 1)
        return max(min(share, MOST_SECONDS_A_FINDING, (plan.last_reduction - now) / 2), LEAST_SECONDS_A_FINDING)

    def _compare_a_finding(self) -> bool:
        if not (comparing := self._comparing):
            return False
        findings = [each for each in self._folder.findings() if (each.id, each.found_at) not in self._judged]

        def judge(finding: Finding) -> None:
            try:
                comparing.judge(finding)
            except (InputError, InternalError):
                self._judged.add((finding.id, finding.found_at))
                self._folder.keep_error(finding.id, traceback.format_exc())

        return self._tasks.take(findings, comparing.lacks, judge)

    def _search_one(self) -> bool:
        """With a baseline, inputs wait to be compared meanwhile, so a long search is left to a later run."""
        homes = culprits.unsearched(self._folder) if time.monotonic() < self._last_search else []
        homes = [each for each in homes if each not in self._cut_short]
        if has_work := bool(homes and _is_only_one(self._lock)):
            end = time.monotonic() + (_SEARCHING_SECONDS if self._comparing else math.inf)
            try:
                _search(self._folder, homes[0], lambda: self._interrupted.is_set() or time.monotonic() > end)
            except CancelledError:
                self._cut_short.add(homes[0])
        return has_work

    def _sort_one(self, seconds: float) -> bool:
        started = cpu_seconds()
        has_worked = self._tasks.sort_one(Unexplained(self._folder).hits(), _for_a_run_time_failure(seconds))
        self._sorting_seconds += cpu_seconds() - started
        return has_worked

    def _settle_a_run_time_failure(self, waiting: list[Finding], seconds: float, *, is_over: bool) -> bool:
        is_owed = is_over and self._plan.sorts_all and len(Unexplained(self._folder))
        if not (seconds or is_owed):
            return False
        if self._tasks.reduce_one([each for each in waiting if shape_in(each)], _for_a_run_time_failure(seconds)):
            return True
        return bool(is_owed or self._sorting_seconds < _SORTING_SHARE * cpu_seconds()) and self._sort_one(seconds)

    def _reduce_a_regression(self, waiting: list[Finding]) -> bool:
        """The search needs the time more than old bugs do."""
        regressions = [each for each in waiting if is_a_regression(self._folder, each)]
        seconds = self._seconds_for_one(len(regressions)) if regressions else 0
        return bool(seconds) and self._tasks.reduce_one(regressions, _for_a_run_time_failure(seconds))

    def _do_one_task(self, *, is_over: bool) -> bool:
        waiting, tasks = unreduced(self._folder), self._tasks
        quick = [each for each in waiting if not is_slow(each)]
        if self._plan.is_for_a_change:
            focuses = [each.focus for each in self._folder.shifts() if each.focus]
            inside = {name for each in focuses for name in each.findings}
            near = {name for each in focuses for name in each.findings_that_ran_it}
            quick.sort(key=lambda each: (each.id not in inside, each.id not in near))
        if self._compare_a_finding() or tasks.confirm_one(quick):
            return True
        if self._comparing and self._comparing.judge_a_candidate():
            return True
        if self._named_cases and _is_only_one(self._lock) and self._named_cases.replay_one():
            return True
        if self._plan.is_for_a_change:
            return self._reduce_a_regression(quick) or tasks.confirm_one(waiting) or self._search_one()
        if self._search_one():
            return True
        firsts = firsts_among(self._folder, quick)
        seconds = self._seconds_for_one(len(firsts) + len(Unexplained(self._folder)))
        if self._settle_a_run_time_failure(quick, seconds, is_over=is_over):
            return True
        if (seconds and tasks.reduce_one(firsts, seconds)) or tasks.confirm_one(waiting):
            return True
        if seconds and self._sort_one(seconds):
            return True
        if is_over or seconds < MOST_SECONDS_A_FINDING / 4:  # the rest is for a run with time to spare
            return False
        return tasks.reduce_one(cut_short(self._folder), MOST_SECONDS_A_FINDING, again=True) or tasks.reduce_one(
            waiting, seconds
        )

    def run(self) -> None:
        has_worked = True
        while not self._interrupted.is_set():
            if is_over := self._is_over(0 if has_worked else _POLL_SECONDS):
                self._last_search = min(self._last_search, time.monotonic() + _SEARCHING_SECONDS)
            with suppress(CancelledError):
                if not (has_worked := self._do_one_task(is_over=is_over)) and is_over:
                    return
                for allowance, chore in self._chores if not is_over and _is_only_one(self._lock) else ():
                    allowance.spend_on(chore)
                if self._comparing and not is_over:
                    self._comparisons.spend_on(self._comparing.compare_one)


def main(path: str, jobs: str, plan_json: str = "{}") -> None:
    folder, plan = CampaignFolder(Path(path)), msgspec.json.decode(plan_json, type=FollowUpPlan)
    warm_front_end()
    with ExitStack() as stack:
        comparing = (
            Comparing(folder, stack.enter_context(open_baseline(plan.baseline, print))) if plan.baseline else None
        )
        if comparing:
            stack.callback(comparing.close)
        _FollowUp(folder, int(jobs), plan, comparing).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
