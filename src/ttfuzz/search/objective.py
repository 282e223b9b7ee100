"""What a shift does with a failure: it checks that the input is to blame, counts the bug, and files a new one."""

from collections import Counter, deque

from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.findings import is_nearer
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import OracleName, Outcome, Reach, ShiftStats
from ttfuzz.triage.filing import describe, file_finding, known_id_of
from ttfuzz.triage.identity.signature import finding_id, signature
from ttfuzz.triage.replay import INTERPRETING, Replay

_MOST_SUSPECTED = 10  # deaths of different signatures in one shift
_MOST_HISTORY = 48


class Objective:
    def __init__(self, plan: ShiftPlan, folder: CampaignFolder, executor: Executor, stats: ShiftStats) -> None:
        self._plan, self._folder, self._executor, self._stats = plan, folder, executor, stats
        self._worker_pid, self._suspected = 0, Counter[str]()
        self._reach_of: dict[str, Reach] = {}  # of the findings that this shift has met
        self.history: deque[Input] = deque(maxlen=_MOST_HISTORY)  # what the living worker has compiled
        self.is_discovery = False  # whether the last input showed a new bug
        self.counted = ""  # the id under which the last failure was counted

    def before_input(self) -> None:
        if (pid := self._executor.worker.pid()) != self._worker_pid:
            self._worker_pid = pid
            self.history.clear()

    def is_known(self, outcome: Outcome) -> bool:
        """Tells whether a finding has its bug, and not only its signature."""
        return bool(known_id_of(self._folder, outcome))

    def record(self, subject: Input, outcome: Outcome) -> Outcome | None:
        """Returns how this input itself ends, or None if it is not to blame."""
        if outcome.signal and self.history and not self.is_known(outcome):
            death, plan, self._executor.worker.limits = outcome, self._plan, self._plan.limits
            self._suspected[key := finding_id(death)] += 1
            if self._suspected[key].bit_count() > 1:  # it is tried alone ever more seldom
                return None
            if not (outcome := Replay(subject).run(self._executor)).failed:
                if len(self._suspected) <= _MOST_SUSPECTED:
                    described = describe(subject, death, plan.limits, plan.seed, plan.profile)
                    self._folder.keep_suspects(described, [each.entry() for each in (*self.history, subject)])
                self._executor.worker.stop()  # or the next suspect's history would lack this input
                return None
            del self._suspected[key]
        if outcome.failure and outcome.failure.oracle in INTERPRETING and not self._has_signature_of(outcome):
            outcome = self._in_full(subject, outcome)
        self._count(subject, outcome)
        return outcome

    def _has_signature_of(self, outcome: Outcome) -> bool:
        return bool(self._folder.known_id(finding_id(outcome)))

    def _in_full(self, subject: Input, outcome: Outcome) -> Outcome:
        """A shift places a failure in a hurry. The first of its kind also needs the names of earlier releases."""
        self._executor.worker.limits = self._plan.limits
        again = Replay(subject, OracleName.VALIDATION, last_stage=LOWERING_STAGE).run(self._executor, fresh=False)
        return again if signature(again) == signature(outcome) else outcome

    def _count(self, subject: Input, outcome: Outcome) -> None:
        """The input becomes the finding's own if it is the first, or the first with this much reach."""
        known_id, reach = known_id_of(self._folder, outcome), subject.reach(outcome)
        best = self._reach_of.get(known_id) if known_id else None
        self.is_discovery = not self._has_signature_of(outcome)
        if not known_id or not best or is_nearer(reach, best):
            self._reach_of[known_id := self.file(subject, outcome)] = reach
        self._stats.hits[known_id] = self._stats.hits.get(known_id, 0) + 1
        self.counted = known_id

    def file(self, subject: Input, outcome: Outcome, *, replaces: bool = False) -> str:
        history, plan = [] if replaces else [each.entry() for each in self.history], self._plan
        return file_finding(
            self._folder,
            subject,
            outcome,
            plan.limits,
            entry=subject.entry(),
            history=history,
            replaces=replaces,
            seed=plan.seed,
            profile=plan.profile,
        )
