"""Files failing inputs from anywhere into a campaign, and sees each through to its finding."""

import dataclasses
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ttfuzz.campaign.running.triage_tasks import Tasks, unreduced
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.files import Request
from ttfuzz.inputs.roles import Launchable
from ttfuzz.isolation.worker import in_workers
from ttfuzz.store.causes import Unexplained
from ttfuzz.store.errors import InputError
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import FAILURES, OracleName, Outcome
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.identity.kin import kin_of
from ttfuzz.triage.identity.signature import finding_key
from ttfuzz.triage.input_file import find_input_file
from ttfuzz.triage.replay import Replay

_POLL_SECONDS = 0.5


class Ran(NamedTuple):
    """One section or launch of a file."""

    path: Path
    section: int | None
    replay: Replay
    outcome: Outcome
    losses: tuple[str, ...]  # the parts of a script that were not run


def _run(campaign: Path, request: Request, path: Path) -> list[Ran] | InputError:
    try:
        found = dataclasses.replace(find_input_file(path, campaign), request=request)
        oracle = found.oracle if found.finding and found.oracle != OracleName.GPU else OracleName.VALIDATION
        with Executor(request.limits) as executor:
            replays = dataclasses.replace(found, oracle=oracle).replays(executor)
            return [Ran(path, each.section, replay, outcome, each.losses) for each, replay, outcome in replays]
    except InputError as error:
        return error


def run_files(paths: Sequence[Path], campaign: Path, request: Request, jobs: int) -> Iterator[list[Ran] | InputError]:
    """Compiles and validates each. Call it, like the rest, in a process that compiles nothing itself."""
    return in_workers(partial(_run, campaign, request), paths, jobs)


def file_one(folder: CampaignFolder, ran: Ran, request: Request) -> str | None:
    """Returns an id that `known_id` takes once triage is over, or None if it is no failure of the compiler."""
    if ran.outcome.verdict not in FAILURES:
        return None
    subject, history = ran.replay.input, [each.entry() for each in ran.replay.history]
    entry = subject.entry() if Launchable.of(subject).program() or not subject.is_source else None
    return file_finding(folder, subject, ran.outcome, request.limits, entry=entry, history=history)


def _triage(path: Path, seconds: float, filed: list[tuple[str, Outcome]]) -> list[str]:
    """Takes the inputs of one signature, in turn. Returns its notices."""
    notices = list[str]()
    folder = CampaignFolder(path, notices.append)
    tasks, ids = Tasks(folder, lambda: False), {name for name, _ in filed}
    while True:
        hits = [each for each in Unexplained(folder).hits() if each.id in ids]
        needed = {*map(folder.home_id, ids), *(each.id for hit in hits for each in kin_of(folder, hit.evidence))}
        findings = [each for each in unreduced(folder) if each.id in needed]
        if not (hits or findings):
            return notices
        if not (tasks.confirm_one(findings) or tasks.reduce_one(findings, seconds) or tasks.sort_one(hits, seconds)):
            time.sleep(_POLL_SECONDS)  # a running campaign has them


def triage_filed(
    folder: CampaignFolder, filed: Sequence[tuple[str, Outcome]], seconds: float, jobs: int
) -> Iterator[int]:
    """Confirms, reduces and sorts out what has these ids. Yields how many inputs have just been seen through."""
    by_signature: dict[str, list[tuple[str, Outcome]]] = {}
    for name, outcome in filed:
        by_signature.setdefault(finding_key(outcome), []).append((name, outcome))
    batches = sorted(by_signature.values(), key=len, reverse=True)
    for batch, notices in zip(batches, in_workers(partial(_triage, folder.path, seconds), batches, jobs), strict=True):
        for notice in notices:
            folder.notify(notice)
        yield len(batch)
