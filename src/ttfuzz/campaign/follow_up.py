"""The process that follows up a campaign's findings. It ends once its standard input is closed and none is left."""

import select
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from ttfuzz.harness.worker import CancelledError, die_with_parent
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.triage.confirm import confirm

_POLL_SECONDS = 0.25


def main(path: str) -> None:
    interrupted = threading.Event()
    signal.signal(signal.SIGTERM, lambda number, frame: interrupted.set())
    die_with_parent(signal.SIGTERM)
    folder, seen, is_last_round = CampaignFolder(Path(path)), set[str](), False
    with suppress(CancelledError):
        while not (is_last_round or interrupted.is_set()):
            is_last_round = bool(select.select([sys.stdin], [], [], _POLL_SECONDS)[0])
            new_ids = set(folder.finding_ids()) - seen
            seen |= new_ids
            for finding in folder.findings() if new_ids else []:
                if finding.id in new_ids and finding.reproduction is None and not interrupted.is_set():
                    confirm(folder, finding, interrupted.is_set)


if __name__ == "__main__":
    main(sys.argv[1])
