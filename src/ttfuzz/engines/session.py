"""What every engine does with an input: run it, count it, and keep it if it found something."""

import os
import time
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from msgspec import Struct

from ttfuzz.compiler.native import Scope
from ttfuzz.compiler.versions import triton_version
from ttfuzz.coverage.feedback import Hits, pack_hits, union, unpack_hits
from ttfuzz.engines.corpus import Corpus, KernelFeed
from ttfuzz.engines.frontier import Frontier
from ttfuzz.engines.runner import NO_HITS, Runner
from ttfuzz.engines.steering import Steering
from ttfuzz.engines.validation_share import ValidationShare
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.instrument import instrument
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.registry import HARNESSES
from ttfuzz.harness.tool import ToolHarness
from ttfuzz.harness.worker import CancelledError
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.entry import content_name
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.findings import is_nearer
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import CORRUPTS_HEAP, Cause, Oracle, Outcome, Reach, ShiftStats, Verdict, Yield
from ttfuzz.triage import signature
from ttfuzz.triage.culprits import find_culprit
from ttfuzz.triage.filing import count_refusal, file_finding
from ttfuzz.triage.subject import under

_NEWS_OF_A_FINDING = 400  # as so many probes
_SAMPLED_PERCENT = 5  # of inputs go through the costly stages even if they reach nothing new
_LEAST_SECONDS = 1e-4  # since CPU time comes in ticks
_REPORT_SECONDS = 1
_SCAN_SECONDS = 5
_TIMELINE_SECONDS = 60
_STEERING_TRIES = 8
_WAITING_SHARE = 0.05  # of a shift, for giving slow inputs the whole time-out to see whether they hang
_MOST_NOTICES, _MOST_FAULTS = 50, 5
_MOST_HISTORY = 48


class ShiftPlan(Struct, frozen=True, kw_only=True):
    """All that one process needs for one stretch of fuzzing."""

    name: str
    folder: str
    harness: str
    engine: str
    targets: tuple[str, ...]
    scope: Scope | None  # None for the harness's own
    limits: Limits
    seed: int
    start: float
    deadline: float
    replays_coverage: bool = True
    validates: bool = True
    profile: Profile | None = None
    tool: tuple[str, ...] = ()


class Session:
    """`run` raises CancelledError when the shift is over; the engine then calls `close`."""

    def __init__(self, plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> None:
        self.plan = plan
        self._notices: list[str] = []
        self._should_stop: Callable[[], bool] = lambda: is_interrupted() or time.time() >= plan.deadline
        self._folder = CampaignFolder(Path(plan.folder), self._notify)
        self.choices = RandomChoices(plan.seed)
        self.harness = HARNESSES[plan.harness](plan.targets, KernelFeed(self._folder, plan.seed), plan.profile)
        if isinstance(self.harness, ToolHarness):
            self.harness.command = plan.tool
        self.feedback = instrument(plan.scope or self.harness.scope, self.harness.warm_up_jobs(), self._notify)
        self.corpus = Corpus(self._folder, self.harness, self.feedback)
        self.executor = Executor(plan.limits, self.feedback, self._should_stop)
        self._runner = Runner(self.harness, self.feedback, self.executor)
        self._patient = plan.limits
        self._impatient = Limits(min(plan.limits.seconds, self.harness.slow_seconds), plan.limits.memory)
        self._waited, self._faults = 0.0, 0
        self._searched, self._unexplained = 0.0, 0
        self._steering = Steering()
        self._traits = lru_cache(maxsize=1)(self.harness.traits)
        self._frontier = Frontier(self.feedback.size)
        self._stats = ShiftStats(
            harness=plan.harness,
            engine=plan.engine,
            seed=plan.seed,
            triton=triton_version(),
            coverage_key=self.feedback.key,
            probes=self.feedback.probe_count,
            started=plan.start,
            updated=plan.start,
            notices=self._notices,
        )
        self._validation = ValidationShare(self._stats)
        self._history: deque[bytes] = deque(maxlen=_MOST_HISTORY)  # what the living worker has compiled
        self._worker_pid = 0
        self._reach_of: dict[str, Reach] = {}  # of the findings that this shift has met
        self.last_outcome: Outcome | None = None  # None if its coverage was replayed
        self.is_discovery = False  # whether that was a new bug
        self.corpus.scan()
        self._scanned = time.time()

    def next_stored(self) -> bytes | None:
        """An entry that this process has not seen, or an imported one."""
        if waiting := self.corpus.next_waiting():
            return waiting
        if self._stats.resume_seconds is None:
            self._stats.resume_seconds = time.time() - self._stats.started
        return self.corpus.next_imported()

    def propose(self, make: Callable[[], bytes]) -> bytes:
        """The next input: a stored one, or else a mutant of a parent with rare probes, or one from `make`."""
        if stored := self.next_stored():
            return stored
        data = self._from_frontier() if self._frontier and self.choices.percent(self.harness.rare_percent) else make()
        for _ in range(_STEERING_TRIES):
            if not self._steering.avoids(self._traits(data), self.choices):
                break
            # From another parent, since the mutants of one mostly share its traits.
            data = self._from_frontier() if self._frontier else make()
        return data

    def _from_frontier(self) -> bytes:
        return self.harness.vary(self._frontier.pick(self.choices), self._frontier.pick(self.choices), self.choices)

    def run(self, data: bytes, *, thorough: bool = False) -> Hits:
        """A fault of ours with one input is kept for a look, and only a run of them ends the campaign."""
        try:
            hits = self._run(data, thorough=thorough)
        except InternalError as error:
            self._faults += 1
            if self._faults > _MOST_FAULTS + self._stats.executions // 100:
                raise
            if self._faults <= _MOST_FAULTS:
                self._folder.keep_error(content_name(data), str(error), self.harness.canonical(data))
            hits = NO_HITS
        self.corpus.finish_import(data)
        return hits

    def _run(self, data: bytes, *, thorough: bool) -> Hits:
        if self._should_stop():
            raise CancelledError
        self.last_outcome, self.is_discovery = None, False
        entry = self.harness.canonical(data)
        name, is_imported = content_name(entry.to_bytes()), self.corpus.is_import(data)
        if name not in self.corpus:
            outcome, hits = self._compile(data, thorough=thorough or is_imported)
            if outcome.verdict == Verdict.OK and (is_imported or self.feedback.is_new(hits)):
                self.corpus.add(entry, hits)
        elif (recorded := self.corpus.recorded_hits(name)) is not None and self.plan.replays_coverage:
            hits = recorded
        else:
            hits = self._compile(data, thorough=True)[1]
            if recorded is None:
                self.corpus.record_hits(name, hits)
        if len(hits):
            self._frontier.record(data, hits, is_parent=self.plan.engine != "blind" and self.feedback.is_new(hits))
            self.feedback.remember(hits)
        self._keep_house()
        return hits

    def close(self) -> None:
        self.executor.worker.stop()
        self.harness.close()
        self._report()
        self._record_reach()

    def _compile(self, data: bytes, *, thorough: bool) -> tuple[Outcome, Hits]:
        is_sampled = not self.harness.reuses_state and self.choices.percent(_SAMPLED_PERCENT)
        started, clock = time.perf_counter(), time.perf_counter if self.harness.is_textual else self._cpu_seconds
        before = clock()  # CPU time is fair on a busy machine, but takes as long to read as a parse does
        run = partial(self._runner.run, data, thorough=thorough or is_sampled, is_known=self._is_known)
        run = partial(run, check=self._validation.check) if self.plan.validates else run
        if (pid := self.executor.worker.pid()) != self._worker_pid:
            self._worker_pid = pid
            self._history.clear()
        outcome, hits = self._within(self._patient if thorough else self._impatient, run)
        is_only_slow = outcome.cause == Cause.TIME and self.executor.worker.limits != self._patient
        if (
            is_only_slow
            and not self._is_known(outcome)
            and self._waited <= _WAITING_SHARE * (time.time() - self.plan.start)
        ):
            (outcome, hits), is_only_slow = self._within(self._patient, run), False
            self._waited += time.perf_counter() - started
        news, self.last_outcome = self.feedback.count_new(hits), outcome
        if outcome.signal and self._history and not self._is_known(outcome):
            self._count_for_its_culprit(data, outcome)
            news = _NEWS_OF_A_FINDING * self.is_discovery
        elif outcome.failed and (not is_only_slow or self._is_known(outcome)):
            self._count(data, outcome)
            news = _NEWS_OF_A_FINDING * self.is_discovery
        if outcome.is_late_refusal:
            count_refusal(self._folder, self._stats.refusals, outcome, lambda: self.harness.job(data, thorough=True))
        if outcome.validation:
            self._validation.record(outcome.validation)
        self._history.append(data)
        seconds = max(clock() - before, _LEAST_SECONDS)
        self._steering.record(self._traits(data), seconds, failed=outcome.failed)
        self.harness.credit(data, seconds, news)
        for kind, name in (("mutator", self.harness.mutator_of(data)), ("target", outcome.target)):
            if name:
                row = self._stats.yields.setdefault(f"{kind} {name}", Yield())
                row.executions, row.seconds = row.executions + 1, row.seconds + seconds
                row.news, row.findings = row.news + news * (not outcome.failed), row.findings + self.is_discovery
        self._stats.executions += 1
        self._stats.valid += outcome.valid
        self._stats.compiled += outcome.verdict == Verdict.OK
        return outcome, hits

    def _cpu_seconds(self) -> float:
        return sum(os.times()[:4]) + self.executor.worker.cpu_seconds()

    def _within(self, limits: Limits, run: Callable[[], tuple[Outcome, Hits]]) -> tuple[Outcome, Hits]:
        self.executor.worker.limits = limits
        return run()

    def _is_known(self, outcome: Outcome) -> bool:
        return bool(self._folder.known_id(signature.finding_id(outcome)))

    def _count_for_its_culprit(self, data: bytes, death: Outcome) -> None:
        started, earlier = time.perf_counter(), list(self._history)

        def may_search() -> bool:
            return self._searched <= _WAITING_SHARE * (time.time() - self.plan.start)

        job, *history = (self.harness.job(each, thorough=True) for each in (data, *earlier))
        self.executor.worker.limits = self._patient
        blame = find_culprit(self.executor, job, death, history, may_search)
        self.executor.worker.stop()
        if blame and blame.earlier is None:
            self.last_outcome = blame.outcome
            return self._count(data, blame.outcome)
        self.last_outcome = None
        self._searched += time.perf_counter() - started
        self._history.clear()
        if blame and blame.earlier is not None:
            self._count(earlier[blame.earlier], blame.outcome)
        elif (unexplained := self._unexplained + 1) <= _MOST_FAULTS:
            self._unexplained, entries = unexplained, [self.harness.canonical(each) for each in (*earlier, data)]
            self._folder.keep_suspects(content_name(data), death.stderr, entries)

    def _count(self, data: bytes, outcome: Outcome) -> None:
        """Under its finding, which it becomes if it is the first, or the first with this much reach."""
        known_id = self._folder.known_id(finding_id := signature.finding_id(outcome))
        finding_id = known_id or finding_id
        self._stats.hits[finding_id] = self._stats.hits.get(finding_id, 0) + 1
        self.is_discovery = not known_id
        best = self._reach_of.get(finding_id)
        if best and known_id and (self.harness.reuses_state or best == Reach.KERNEL):
            return
        reach = self.harness.job(data, thorough=True).reach(outcome)
        if not (best and known_id) or is_nearer(reach, best):
            self._reach_of[finding_id] = reach
            self.file(data, outcome)
            self._report()

    def file(self, data: bytes, outcome: Outcome, *, replaces: bool = False) -> None:
        oracle = Oracle.VALIDATION if outcome.verdict == Verdict.WRONG_RESULT else Oracle.COMPILER
        oracle = Oracle.HEAP if outcome.message == CORRUPTS_HEAP else oracle
        job, entry = under(oracle, self.harness.job(data, thorough=True)), self.harness.canonical(data)
        history = [] if replaces else list(map(self.harness.canonical, self._history))
        file_finding(
            self._folder,
            job,
            outcome,
            self.plan.limits,
            seed=self.plan.seed,
            entry=entry,
            history=history,
            replaces=replaces,
            profile=self.plan.profile,
        )

    def _keep_house(self) -> None:
        now = time.time()
        if now - self._stats.updated >= _REPORT_SECONDS:
            self._report()
        if now - self._scanned >= _SCAN_SECONDS:
            self.corpus.scan()
            self._record_reach()
            self._scanned = now

    def _record_reach(self) -> None:
        """Lets `status` add up harnesses that share their probes."""
        path = self._folder.reach_path(self.feedback.key, self.plan.harness)
        earlier = unpack_hits(path.read_bytes(), self.feedback.probe_count) if path.exists() else None
        reached = union((self.feedback.seen(), earlier), self.feedback.probe_count)
        if earlier is None or len(reached) > len(earlier):
            write_atomically(path, pack_hits(reached))

    def _report(self) -> None:
        self._stats.updated = time.time()
        self._stats.cpu_seconds = self._cpu_seconds()
        self._stats.probes_reached = self.feedback.probes_reached()
        timeline = self._stats.timeline
        if not timeline or self._stats.updated - timeline[-1][0] >= min(2 ** len(timeline), _TIMELINE_SECONDS):
            timeline.append((round(self._stats.updated, 1), self._stats.probes_reached))
        self._folder.write_shift(self.plan.name, self._stats)

    def _notify(self, notice: str) -> None:
        if len(self._notices) < _MOST_NOTICES:
            self._notices.append(notice)
