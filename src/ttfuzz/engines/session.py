"""What every engine does with an input: run it, count it, and keep it if it found something."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from ttfuzz.compiler.native import Scope
from ttfuzz.compiler.versions import triton_version, versions
from ttfuzz.coverage.feedback import Hits
from ttfuzz.engines.corpus import Corpus
from ttfuzz.engines.steering import Steering
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.instrument import instrument
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import CancelledError
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import Finding, Outcome, Reach, ShiftStats, Verdict
from ttfuzz.triage import signature

_ASSEMBLED_PERCENT = 5  # of inputs that reach nothing new
_REPORT_SECONDS = 1
_SCAN_SECONDS = 5
_STEERING_TRIES = 8
_MOST_NOTICES = 50


class ShiftPlan(Struct, frozen=True, kw_only=True):
    """All that one process needs for one stretch of fuzzing."""

    name: str
    folder: str
    harness: str
    engine: str
    targets: tuple[str, ...]
    scope: Scope
    limits: Limits
    seed: int
    start: float
    deadline: float


class Session:
    """`run` raises CancelledError when the shift is over; the engine then calls `close`."""

    def __init__(self, plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> None:
        self._plan = plan
        self._notices: list[str] = []
        self._should_stop: Callable[[], bool] = lambda: is_interrupted() or time.time() >= plan.deadline
        self._folder = CampaignFolder(Path(plan.folder), self._notify)
        self.choices = RandomChoices(plan.seed)
        self.harness = KernelHarness(plan.targets)
        self.feedback = instrument(plan.scope, self.harness.warm_up_jobs(), self._notify)
        self.corpus = Corpus(self._folder, self.harness, self.feedback)
        self._executor = Executor(plan.limits, self.feedback, self._should_stop)
        self._steering = Steering()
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
        self.corpus.scan()
        self._scanned = time.time()

    def propose(self, make: Callable[[], bytes]) -> bytes:
        """The next input: a corpus entry that this process has not seen, or else one from `make`."""
        if waiting := self.corpus.next_waiting():
            return waiting
        if self._stats.resume_seconds is None:
            self._stats.resume_seconds = time.time() - self._stats.started
        for _ in range(_STEERING_TRIES):
            data = make()
            if not self._steering.avoids(self.harness.traits(data), self.choices):
                break
        return data

    def run(self, data: bytes) -> Hits:
        if self._should_stop():
            raise CancelledError
        is_stored = data in self.corpus
        hits = self.corpus.recorded_hits(data) if is_stored else None
        if hits is None:
            hits = self._compile(data)
            if is_stored:
                self.corpus.record_hits(data, hits)
            elif self.feedback.is_new(hits):
                self.corpus.add(self.harness.canonical(data), hits)
        self.feedback.remember(hits)
        self._keep_house()
        return hits

    def close(self) -> None:
        self._executor.worker.stop()
        self.corpus.scan()  # so that the last count covers the other shifts' last entries too
        while data := self.corpus.next_waiting():
            if (hits := self.corpus.recorded_hits(data)) is not None:
                self.feedback.remember(hits)
        self._report()

    def _compile(self, data: bytes) -> Hits:
        outcome = self._executor.run(self.harness.job(data, always_assemble=self.choices.percent(_ASSEMBLED_PERCENT)))
        self._stats.executions += 1
        self._stats.valid += outcome.valid
        self._stats.compiled += outcome.verdict == Verdict.OK
        self._steering.record(self.harness.traits(data), self._file(data, outcome))
        return self.feedback.hits()

    def _file(self, data: bytes, outcome: Outcome) -> str | None:
        """Counts a failure under its finding, which it stores if it is new. Returns that finding's id."""
        text = signature.signature(outcome)
        if text is None:
            return None
        finding_id = signature.finding_id(text)
        self._stats.hits[finding_id] = self._stats.hits.get(finding_id, 0) + 1
        if not self._folder.has_finding(finding_id):
            input_file, reproducer = self.harness.reproducer(data)
            finding = Finding(
                id=finding_id,
                signature=text,
                signature_version=signature.VERSION,
                title=signature.title(outcome),
                harness=self.harness.name,
                reach=Reach.KERNEL,
                evidence=outcome,
                input_file=input_file,
                options=self.harness.options(data),
                seed=self._plan.seed,
                versions=versions(outcome.target),
                found_at=time.time(),
                timeout=self._plan.limits.seconds,
                memory=self._plan.limits.memory,
            )
            entry, stderr = self.harness.canonical(data).to_bytes(), outcome.stderr.encode()
            self._folder.add_finding(finding, {input_file: reproducer, "input.entry": entry, "stderr.txt": stderr})
            self._report()
        return finding_id

    def _keep_house(self) -> None:
        now = time.time()
        if now - self._stats.updated >= _REPORT_SECONDS:
            self._report()
        if now - self._scanned >= _SCAN_SECONDS:
            self.corpus.scan()
            self._scanned = now

    def _report(self) -> None:
        self._stats.updated = time.time()
        self._stats.cpu_seconds = sum(os.times()[:4]) + self._executor.worker.cpu_seconds()
        self._stats.probes_reached = self.feedback.probes_reached()
        self._folder.write_shift(self._plan.name, self._stats)

    def _notify(self, notice: str) -> None:
        if len(self._notices) < _MOST_NOTICES:
            self._notices.append(notice)
