"""The process that confirms and reduces a campaign's findings, tends its corpus and refreshes its page.

Its arguments are the folder and the number of jobs. Once its standard input is closed, it confirms what is left.
"""

import fcntl
import select
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from ttfuzz.campaign.reporting.page import write_page
from ttfuzz.campaign.running.disk import tidy
from ttfuzz.campaign.running.processes import stop_requests
from ttfuzz.campaign.running.spot_checks import SpotChecks
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.store.errors import InputError, InternalError
from ttfuzz.store.folder import REDUCTION, SUSPECTED, CampaignFolder
from ttfuzz.store.records import Cause, Finding, OracleName, Reach, Reduction, Reproduction, Verdict
from ttfuzz.triage import culprits
from ttfuzz.triage.confirm import confirm
from ttfuzz.triage.write_up import reduce_finding

_POLL_SECONDS = 1
_REDUCING_SHARE, _SPOT_CHECK_SHARE = 0.15, 0.02  # of the jobs' time
_MOST_SECONDS_A_FINDING = 90
_SEARCHING_SECONDS = 60  # of a round, after which the other searches wait for the next
_CHORE_SHARE, _REPORT_SECONDS, _TIDY_SECONDS = 0.02, 30, 20 * 60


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


def _urgency(finding: Finding) -> tuple[bool, int, bool]:
    is_slow = finding.evidence.cause in (Cause.TIME, Cause.MEMORY)
    return is_slow, list(Reach).index(finding.reach), finding.evidence.verdict == Verdict.COMPILE_CRASH


def unreduced(folder: CampaignFolder) -> list[Finding]:
    """Lists the most urgent first. A GPU's are reduced where they are found, or by rounds of `pack` and `check`."""
    names = (name for name in folder.finding_ids() if not (folder.finding_path(name) / f"{REDUCTION}.json").exists())
    findings = (each for each in map(folder.finding, names) if each and each.oracle != OracleName.GPU)
    return sorted(findings, key=_urgency)


def _guarded(folder: CampaignFolder, finding: Finding, work: Callable[[], object]) -> None:
    """A fault of ours with one finding must not end a weekend's campaign, nor be met again and again."""
    try:
        work()
    except (CancelledError, OSError):
        raise
    except Exception:
        folder.keep_error(finding.id, traceback.format_exc())
        folder.write_note(finding.id, REDUCTION, Reduction(reproduction=Reproduction(0, 0), is_complete=False))


def _search(folder: CampaignFolder, home: Path, should_stop: Callable[[], bool]) -> None:
    try:
        culprits.search(folder, home, should_stop)
    except (InputError, InternalError, ValueError):
        folder.keep_error(home.name, traceback.format_exc())
        (home / SUSPECTED).unlink()


def _is_only_one(lock: IO[str]) -> bool:
    """Of the commands that share a folder, one follows up."""
    with suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def main(path: str, jobs: str) -> None:
    interrupted = stop_requests()
    folder, is_last_round, lock = CampaignFolder(Path(path)), False, Path(path, ".follow-up.lock").open("w")  # noqa: SIM115
    reducing, checking = (_Allowance(share * int(jobs)) for share in (_REDUCING_SHARE, _SPOT_CHECK_SHARE))
    reporting, tidying = _Allowance(_CHORE_SHARE, _REPORT_SECONDS), _Allowance(_CHORE_SHARE, _TIDY_SECONDS)

    def is_over(wait: float = 0) -> bool:
        return interrupted.is_set() or bool(select.select([sys.stdin], [], [], wait)[0])

    def confirm_all() -> None:
        for finding in unreduced(folder):
            if finding.reproduction is None and not interrupted.is_set():
                _guarded(folder, finding, partial(confirm, folder, finding, interrupted.is_set))

    spot_checks = SpotChecks(folder, is_over)
    while not (is_last_round or interrupted.is_set()):
        is_last_round = is_over(_POLL_SECONDS)
        last_search = time.monotonic() + _SEARCHING_SECONDS
        if not _is_only_one(lock):
            continue
        with suppress(CancelledError):
            confirm_all()
            for home in culprits.unsearched(folder):
                if time.monotonic() < last_search:
                    _search(folder, home, interrupted.is_set)
                    confirm_all()
            if not is_over():
                reporting.spend_on(partial(write_page, folder, is_running=True))
                tidying.spend_on(partial(tidy, folder))
                checking.spend_on(spot_checks.check_one)
                if (waiting := unreduced(folder)) and all(each.reproduction for each in waiting):
                    reduce = partial(reduce_finding, folder, waiting[0], _MOST_SECONDS_A_FINDING, is_over)
                    reducing.spend_on(partial(_guarded, folder, waiting[0], reduce))


if __name__ == "__main__":
    main(*sys.argv[1:])
