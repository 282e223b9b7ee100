"""Runs a shift's inputs under the baseline too. Those on which the builds differ are the ones that test a change."""

import tempfile
import time
import zlib
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from ttfuzz.compiler.stages import BINARY_STAGES
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.inputs.roles import Launchable
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.same_results import SameResults
from ttfuzz.search.beacons import DIFFERENCES
from ttfuzz.store.differences import Cure, Difference, Differences, OtherResults
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Cause, Neighbours, OracleName, Outcome, RivalStats, Verdict
from ttfuzz.triage.comparing.baseline import open_baseline, pair_of
from ttfuzz.triage.comparing.cures import keep_cure
from ttfuzz.triage.comparing.ir_diff import Change, Outputs, first_change, take_outputs
from ttfuzz.triage.identity.signature import finding_id
from ttfuzz.triage.replay import Replay

_SHARE, _SHARE_IF_ALL_DIFFER, _FIRST_SECONDS = 0.4, 0.1, 5  # of a shift's time
_LEAST_INPUTS, _NEARLY_ALL = 12, 0.9
_MOST_DIFF_CHARACTERS = 20_000
_SMALLEST = "smallest"
_TRIES_OF_A_SIGNAL = 10  # since a stray pointer often kills only some runs


class Rival:
    def __init__(self, baseline: str, folder: CampaignFolder, *, validates: bool) -> None:
        self._stack = ExitStack()
        self._baseline = self._stack.enter_context(open_baseline(baseline, folder.notify))
        self.builds, self.stats = pair_of(self._baseline.build_id), RivalStats()
        self.store = Differences(folder, self.builds)
        self._outputs = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="ttfuzz-")))
        self._oracles = (oracle.without_blame(),) if validates and (oracle := Validation.for_campaign()) else ()
        self._started, self._seconds = time.monotonic(), 0.0
        self._sizes: dict[int, int] = {}  # of the smallest input of each kind of difference
        self._cured = set[tuple[object, ...]]()

    def close(self) -> None:
        self._stack.close()

    def recording(self, task: Task) -> Task:
        """Has the task leave its IR for `compare`."""
        for path in self._outputs.iterdir():
            path.unlink()
        return replace(task, outputs_folder=self._outputs)

    def count_neighbour(self, cure: Cure, outcome: Outcome, finding: str) -> None:
        """`finding` is the id under which a failure has been counted."""
        neighbours = self.stats.neighbours.setdefault(cure.id, Neighbours())
        neighbours.right += bool(outcome.validation and outcome.validation.judged)
        if outcome.verdict == cure.verdict:
            neighbours.failing += 1
            neighbours.findings.add(finding)

    def _all_differ(self) -> bool:
        """So it is between releases, where a difference says nothing of one change."""
        return self.stats.differed >= _NEARLY_ALL * max(self.stats.compared, _LEAST_INPUTS)

    def compare(self, subject: Input, outcome: Outcome, executor: Executor, *, is_near: bool) -> int | None:
        """Takes an input that has just compiled, and returns the beacon of its kind of difference.

        `is_near` tells whether it has run the changed code. The others are compared only while there is time to spare.
        """
        share = (_SHARE_IF_ALL_DIFFER if self._all_differ() else _SHARE) / (1 if is_near else 2)
        if self._seconds > _FIRST_SECONDS + share * ((started := time.monotonic()) - self._started):
            return None
        try:
            beacon = self._compare(subject, outcome, executor)
        finally:
            self._seconds += time.monotonic() - started
        return None if self._all_differ() else beacon

    def _theirs(self, task: Task, executor: Executor) -> tuple[Outcome, Outputs]:
        return self._baseline.perform(self.recording(task), executor.worker.limits), take_outputs(self._outputs)

    def _compare(self, subject: Input, outcome: Outcome, executor: Executor) -> int | None:
        if not (ours := take_outputs(self._outputs)):
            return None
        plain = Task(subject, last_stage=None if outcome.stage in BINARY_STAGES else [*ours][-1])
        before, theirs = self._theirs(plain, executor)
        change = first_change(theirs, ours)
        if before.is_past_a_limit and not change:
            return None
        if not change and before.cause == Cause.SIGNAL:  # that may be chance, so it counts only as a confirmed cure
            self._judge(subject, outcome, before, executor)
            return None
        if not change and before.verdict == Verdict.OK:
            self.stats.compared += 1
            return None
        change = change or Change(before.stage, [f"{before.verdict}: {before.message}"], ["it compiles"])
        beacon = DIFFERENCES[zlib.crc32(change.kind.encode()) % len(DIFFERENCES)]
        if (size := len(next(iter(ours.values())))) < self._sizes.get(beacon, size + 1):
            if not self._is_repeatable(plain, ours, theirs, executor):
                return None
            self._sizes[beacon] = size
            self._keep(str(beacon), subject, change, size)
        self.stats.compared += 1
        self.stats.differed += 1
        is_right = self._judge(subject, outcome, before, executor)
        if is_right and not (change.stage == next(iter(ours)) and self._has_other_results(subject, size, executor)):
            self.stats.both_right += 1
        return beacon

    def _has_other_results(self, subject: Input, size: int, executor: Executor) -> bool:
        """A generated program has a reference of its own, which tells the builds apart."""
        first = self._baseline.first_ir(subject) if subject.is_source and not Launchable.of(subject).program() else None
        if not first:
            return False
        oracle = SameResults(first_ir=first, blames=False, is_in_a_campaign=True)
        failure = executor.run(Task(subject, (oracle,), lowers=False)).failure
        if not failure or failure.verdict != Verdict.WRONG_RESULT:
            return False
        self.stats.other_results += 1
        if not (known := self.store.read(OtherResults, _SMALLEST)) or size < known.size:
            file = self.store.keep_input(_SMALLEST, subject.file())
            self.store.write(_SMALLEST, OtherResults(size=size, detail=failure.detail or failure.kind, input=file))
        return True

    def _is_repeatable(self, task: Task, ours: Outputs, theirs: Outputs, executor: Executor) -> bool:
        """A build may differ from itself with the state of its heap. That must not pass for the change's work."""
        if self._all_differ():
            return True
        for history in ([], [task]):
            executor.run_after(history, self.recording(task))
            if first_change(ours, take_outputs(self._outputs)) or first_change(theirs, self._theirs(task, executor)[1]):
                return False
        return True

    def _keep(self, name: str, subject: Input, change: Change, size: int) -> None:
        if not (known := self.store.read(Difference, name)) or size < known.size:
            file, diff = self.store.keep_input(name, subject.file()), change.diff()[:_MOST_DIFF_CHARACTERS]
            found = Difference(stage=change.stage, target=subject.target_name(), size=size, diff=diff, input=file)
            self.store.write(name, found)

    def _judge(self, subject: Input, outcome: Outcome, before: Outcome, executor: Executor) -> bool:
        """Returns whether it is right under both builds."""
        if is_right := bool(before.verdict == Verdict.OK and outcome.validation and outcome.validation.judged):
            task = Task(subject, self._oracles, last_stage=LOWERING_STAGE)
            before = self._baseline.perform(task, executor.worker.limits)
            is_right = bool(before.validation and before.validation.judged)
        likeness = (finding_id(before), subject.target_name()) if before.failed else None
        if likeness and likeness not in self._cured and not before.is_past_a_limit:
            self._cured.add(likeness)
            self._confirm_cure(subject, before, executor)
        return is_right

    def _confirm_cure(self, subject: Input, before: Outcome, executor: Executor) -> None:
        """A shift takes short cuts, so both builds run it again in full."""
        oracle = before.failure.oracle if before.failure else OracleName.VALIDATION
        replay = Replay(subject, oracle).up_to(before)
        for _ in range(_TRIES_OF_A_SIGNAL if before.cause == Cause.SIGNAL else 1):
            if not (before := self._baseline.run(replay, executor.worker.limits)).failed:
                return
            after = replay.run(executor, fresh=before.cause == Cause.SIGNAL)
            if after.verdict != Verdict.OK or (before.failure and not after.shows_a_fix(subject.file()[0])):
                return
        if not self.store.read(Cure, finding_id(before)):
            keep_cure(self.store, subject, before)
