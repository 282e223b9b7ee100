"""Finds the input to blame for a worker's death that its last input does not repeat alone."""

import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.inputs.kinds.registry import kind_named
from ttfuzz.store.entry import Entry
from ttfuzz.store.folder import SUSPECTED, CampaignFolder
from ttfuzz.store.records import Cause, Finding, OracleName, Outcome
from ttfuzz.triage.filing import file_finding
from ttfuzz.triage.identity.signature import signature
from ttfuzz.triage.input_file import limits_of
from ttfuzz.triage.replay import Replay

_TRIES_ALONE = 2  # after the shift's own, in case it is flaky
_ALLOCATOR = re.compile(r"(?m)^(\w*(alloc|free|chunk)\w*\(\): |double free or corruption|corrupted (size|double|top))")


def _blame(executor: Executor, inputs: Sequence[Input], death: Outcome) -> tuple[Replay, Outcome] | None:
    # Earlier inputs can also leave sound state behind, such as LLVM's options, in which the last meets a real bug.
    after = Replay(inputs[-1], history=tuple(inputs[:-1]))
    replays = [Replay(each, OracleName.HEAP) for each in reversed(inputs)]
    if not _ALLOCATOR.search(death.stderr):  # a failed check is more often of that kind, and a bare signal is not
        replays.insert(len(replays) if death.cause == Cause.SIGNAL else 0, after)
    for replay in (*[after.alone()] * _TRIES_ALONE, *replays):
        if (outcome := replay.run(executor)).failure or signature(outcome) == signature(death):
            return replay, outcome
    return None


def unsearched(folder: CampaignFolder) -> list[Path]:
    return sorted(path.parent for path in folder.path.glob(f"suspects/*/{SUSPECTED}"))


def search(folder: CampaignFolder, home: Path, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Files the culprit if there is one, and otherwise leaves the inputs for a look."""
    death = msgspec.json.decode((home / SUSPECTED).read_bytes(), type=Finding)
    kind, limits = kind_named(death.harness)(tool=death.tool), limits_of(death)
    inputs = [kind.from_entry(Entry.from_bytes(path.read_bytes())) for path in sorted(home.glob("*.entry"))]
    with Executor(limits, should_stop=should_stop) as executor:
        blamed = _blame(executor, inputs, death.evidence)
    if not blamed:
        return (home / SUSPECTED).unlink()
    replay, outcome = blamed
    entry, history = replay.input.entry(), [each.entry() for each in replay.history]
    seed, profile = death.seed, death.profile
    file_finding(folder, replay.input, outcome, limits, entry=entry, history=history, seed=seed, profile=profile)
    shutil.rmtree(home)
