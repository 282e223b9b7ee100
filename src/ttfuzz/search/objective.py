"""What a shift does with a failure: it checks that the input is to blame, counts the bug, and files a new one."""

from collections import Counter, deque

from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.store.findings import is_nearer
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Outcome, Reach, ShiftStats
from ttfuzz.triage.filing import describe, file_finding
from ttfuzz.triage.identity.signature import finding_id
from ttfuzz.triage.replay import Replay

_MOST_SUSPECTED = 10  # deaths of different signatures in one shift
_MOST_HISTORY = 48


class Objective:
    def __init__(self, plan: ShiftPlan, folder: CampaignFolder, executor: Executor, stats: ShiftStats) -> None:
        self._plan, self._folder, self._executor, self._stats = plan, folder, executor, stats
        self._worker_pid, self._suspected = 0, Counter[str]()
        self._reach_of: dict[str, Reach] = {}  # of the findings that this shift has met
        self.history: deque[Input] = deque(maxlen=_MOST_HISTORY)  # what the living worker has compiled
        self.is_discovery = False  # whether the last input showed a new bug

    def before_input(self) -> None:
        if (pid := self._executor.worker.pid()) != self._worker_pid:
            self._worker_pid = pid
            self.history.clear()

    def is_known(self, outcome: Outcome) -> bool:
        return bool(self._folder.known_id(finding_id(outcome)))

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
        self._count(subject, outcome)
        return outcome

    def _count(self, subject: Input, outcome: Outcome) -> None:
        """The input becomes the finding's own if it is the first, or the first with this much reach."""
        known_id = self._folder.known_id(own_id := finding_id(outcome))
        counted, self.is_discovery = known_id or own_id, not known_id
        self._stats.hits[counted] = self._stats.hits.get(counted, 0) + 1
        best = self._reach_of.get(counted) if known_id else None
        if not best or (best != Reach.KERNEL and is_nearer(subject.reach(outcome), best)):
            self._reach_of[counted] = subject.reach(outcome)
            self.file(subject, outcome)

    def file(self, subject: Input, outcome: Outcome, *, replaces: bool = False) -> None:
        history, plan = [] if replaces else [each.entry() for each in self.history], self._plan
        file_finding(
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
