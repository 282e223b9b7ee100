"""The process that confirms and reduces a campaign's findings, and spot-checks its corpus.

Its arguments are the folder and the number of jobs. Once its standard input is closed, it confirms what is left.
"""

import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ttfuzz.campaign.spot_checks import SpotChecks
from ttfuzz.harness.worker import CancelledError, die_with_parent
from ttfuzz.store.folder import REDUCTION, CampaignFolder
from ttfuzz.store.records import Cause, Finding, Oracle, Reach, Verdict
from ttfuzz.triage.confirm import confirm
from ttfuzz.triage.write_up import reduce_finding

_POLL_SECONDS = 1
_REDUCING_SHARE, _SPOT_CHECK_SHARE = 0.15, 0.02  # of the jobs' time
_MOST_SECONDS_A_FINDING = 90


class _Allowance:
    def __init__(self, share: float) -> None:
        self._share = share
        self._due = time.monotonic() + 1 / share

    def spend_on(self, work: Callable[[], object]) -> None:
        """Does the work only if earlier work has been paid for."""
        if (started := time.monotonic()) >= self._due:
            work()
            self._due += (time.monotonic() - started) / self._share


def _urgency(finding: Finding) -> tuple[bool, int, bool]:
    is_slow = finding.evidence.cause in (Cause.TIME, Cause.MEMORY)
    return is_slow, list(Reach).index(finding.reach), finding.evidence.verdict == Verdict.COMPILE_CRASH


def unreduced(folder: CampaignFolder) -> list[Finding]:
    """Most urgent first. Those of a GPU are reduced where they are found, or by rounds of `pack` and `check`."""
    names = (name for name in folder.finding_ids() if not (folder.finding_path(name) / f"{REDUCTION}.json").exists())
    findings = (each for each in map(folder.finding, names) if each and each.oracle != Oracle.GPU)
    return sorted(findings, key=_urgency)


def main(path: str, jobs: str) -> None:
    interrupted = threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: interrupted.set())
    die_with_parent(signal.SIGTERM)
    folder, is_last_round = CampaignFolder(Path(path)), False
    reducing, checking = (_Allowance(share * int(jobs)) for share in (_REDUCING_SHARE, _SPOT_CHECK_SHARE))

    def is_over(wait: float = 0) -> bool:
        return interrupted.is_set() or bool(select.select([sys.stdin], [], [], wait)[0])

    spot_checks = SpotChecks(folder, is_over)
    while not (is_last_round or interrupted.is_set()):
        is_last_round, waiting = is_over(_POLL_SECONDS), unreduced(folder)
        with suppress(CancelledError):
            if unconfirmed := [finding for finding in waiting if finding.reproduction is None]:
                for finding in (each for each in unconfirmed if not interrupted.is_set()):
                    confirm(folder, finding, interrupted.is_set)
            elif not is_last_round:
                for first in waiting[:1]:
                    reducing.spend_on(partial(reduce_finding, folder, first, _MOST_SECONDS_A_FINDING, is_over))
                checking.spend_on(spot_checks.check_one)


if __name__ == "__main__":
    main(*sys.argv[1:])
