"""What every engine does with an input: run it, count it, and keep it if it found something."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import MissingToolError
from ttfuzz.compiler.versions import build_id, triton_version
from ttfuzz.coverage.feedback import Hits, pack_hits, union, unpack_hits
from ttfuzz.execution.executor import TOO_SLOW, Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.instrument import instrument
from ttfuzz.inputs import lowering
from ttfuzz.inputs.kinds.registry import input_kinds, kind_named
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import CancelledError
from ttfuzz.oracles.screening import suspect_in
from ttfuzz.search.aim import Aim, probes_in
from ttfuzz.search.corpus import Corpus, KernelFeed
from ttfuzz.search.judging import Judging
from ttfuzz.search.near.leads import Leads
from ttfuzz.search.near.search import CAST, NearSearch
from ttfuzz.search.objective import Objective
from ttfuzz.search.plan import ShiftPlan
from ttfuzz.search.rival import Rival
from ttfuzz.search.runner import NO_HITS, Runner
from ttfuzz.search.scheduler import Scheduler
from ttfuzz.search.stages import SHRINK, Stages
from ttfuzz.search.state import States
from ttfuzz.store.entry import content_name
from ttfuzz.store.errors import InternalError
from ttfuzz.store.files import write_atomically
from ttfuzz.store.folder import CampaignFolder
from ttfuzz.store.records import FRONT_END, NEAR, Cause, Outcome, ShiftStats, Verdict, Yield
from ttfuzz.triage.filing import count_refusal, queue_for_baseline

_SAMPLED_PERCENT = 5  # of inputs go through the costly stages even if they reach nothing new
_LEAST_SECONDS = 1e-4  # since CPU time comes in ticks
_REPORT_SECONDS, _SCAN_SECONDS, _SAVE_SECONDS, _TIMELINE_SECONDS = 1, 5, 60, 60
_IMPORT_SHARE = 0.7  # of the time, while seeds or imports are waiting
_LEAST_IMPORT_SHARE, _FIRST_SECONDS = 0.2, 60  # seeds find no bugs, so they get less at first
_WAITING_SHARE = 0.05  # of a shift, for giving slow inputs the whole time-out to see whether they hang
_BEFORE_LOWERING = (FRONT_END, "ttir", "ttgir")
_MOST_NOTICES, _MOST_FAULTS = 50, 5


def _may_be_new(subject: Input, outcome: Outcome) -> bool:
    """A mutant that the parser turns down is left out, since IR's syntax and verifiers change freely."""
    return outcome.failed or (outcome.verdict == Verdict.REJECTED and (subject.is_source or outcome.valid))


class Fuzzer:
    """`run` raises CancelledError when the shift is over; the engine then calls `close`."""

    def __init__(self, plan: ShiftPlan, is_interrupted: Callable[[], bool]) -> None:
        self.plan = plan
        self._notices: list[str] = []
        self._should_stop: Callable[[], bool] = lambda: is_interrupted() or time.time() >= plan.deadline
        self._folder = folder = CampaignFolder(Path(plan.folder), self._notify)
        self.choices = RandomChoices(plan.seed)
        feed = KernelFeed(folder, plan.seed) if plan.uses("kernel-feed") else lambda: None
        focus, make_kind = plan.focus, kind_named(plan.harness)
        aimed = (focus.options, focus.arguments) if focus else ({}, ())
        self.kind = kind = make_kind(plan.targets, feed, plan.profile, plan.tool, plan.languages, *aimed)
        kind.originals = folder.kernel_texts
        kept = probes_in(focus.changed) if focus else None
        rival = Rival(plan.rival, folder, validates=plan.validates) if plan.rival and not kind.is_textual else None
        self._rival, watched = rival, (rival and rival.builds, focus and focus.statements)
        self.feedback = feedback = instrument(
            plan.scope or kind.scope,
            kind.warm_up_tasks(),
            self._notify,
            kept=kept,
            beacons_key=repr((build_id(), *watched)) if any(watched) else "",
        )
        self._aim = Aim(focus, feedback) if focus else None
        self.corpus = Corpus(folder, kind, feedback)
        self.executor = Executor(plan.limits, feedback, self._should_stop)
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
            focus=self._aim.stats if self._aim else None,
            rival=rival.stats if rival else None,
        )
        self._states = states = States(folder, plan.harness)
        self.stages = Stages(kind, plan.uses)
        self.objective = Objective(plan, folder, self.executor, self._stats)
        self._runner, self._judging = Runner(kind, feedback, self.executor), Judging(plan, self._stats)
        near = None
        if plan.harness == NEAR:
            leads = Leads(feedback, self._aim) if (focus or rival) and plan.uses("leads") else None
            near = NearSearch(plan, folder, feedback, states, self.choices, leads, rival.store if rival else None)
        self._scheduler = Scheduler(plan, self.stages, states, self.choices, self._aim, near)
        self._seconds = self._import_seconds = 0.0
        patience = min(plan.limits.seconds, kind.slow_seconds) if plan.uses("early-timeout") else plan.limits.seconds
        self._impatient = Limits(patience, plan.limits.memory)
        self._waited, self._faults = 0.0, 0
        self.last_outcome: Outcome | None = None  # None if its coverage was replayed
        self.corpus.scan()
        self._scanned = self._saved = time.time()

    def next_stored(self) -> bytes | None:
        """Returns an entry that this process has not seen, or an imported one."""
        if waiting := self.corpus.next_waiting():
            return waiting
        if self._stats.resume_seconds is None:
            self._stats.resume_seconds = time.time() - self._stats.started
        share = _LEAST_IMPORT_SHARE if not self._aim and self._seconds < _FIRST_SECONDS else _IMPORT_SHARE
        if self._import_seconds > share * self._seconds:
            return None
        return self.corpus.next_imported()

    def propose(self, make: Callable[[], bytes]) -> bytes:
        """Returns a stored input, or else one that the policies choose, or what the engine's `make` gives."""
        return self.next_stored() or self._scheduler.propose(make)

    def run(self, data: bytes, *, thorough: bool = False) -> Hits:
        """A fault of ours with one input is kept for a look, and only a run of them ends the campaign."""
        try:
            hits = self._run(data, thorough=thorough)
        except MissingToolError:  # the entry comes from another machine
            hits = NO_HITS
        except InternalError as error:
            self._faults += 1
            if self._faults > _MOST_FAULTS + self._stats.executions // 100:
                raise
            if self._faults <= _MOST_FAULTS:
                self._folder.keep_error(content_name(data), str(error), self.kind.decode(data).entry())
            hits = NO_HITS
        self.corpus.finish_import(data)
        return hits

    def _run(self, data: bytes, *, thorough: bool) -> Hits:
        if self._should_stop():
            raise CancelledError
        self.last_outcome, self.objective.is_discovery = None, False
        entry = (subject := self.kind.decode(data)).entry()
        name, is_imported = content_name(entry.to_bytes()), self.corpus.is_import(data)
        if name not in self.corpus:
            outcome, hits = self._evaluate(data, subject, thorough=thorough or (is_imported and not self._aim))
            if outcome.verdict == Verdict.OK and (is_imported or self.feedback.is_new(hits)):
                self._stats.grew_at = time.time() if self.feedback.is_new(hits) else self._stats.grew_at
                self.corpus.add(entry, hits)
        elif (recorded := self.corpus.recorded_hits(name)) is not None and self.plan.replays_coverage:
            hits = recorded
        else:
            hits = self._evaluate(data, subject, thorough=True)[1]
            if recorded is None:
                self.corpus.record_hits(name, hits)
        if len(hits):
            self._scheduler.record_hits(data, subject, hits, is_kept=name in self.corpus)
            self.feedback.remember(hits)
        self._keep_house()
        return self.feedback.wanted(hits)

    def close(self) -> None:
        self.executor.worker.stop()
        if self._rival:
            self._rival.close()
        lowering.stop()
        self._record_reached()
        self._report()
        self._states.save()

    def _execute(
        self, data: bytes, subject: Input, *, thorough: bool, is_suspect: bool = False
    ) -> tuple[Outcome, Hits, bool]:
        """Also tells whether it was only slow, and not given the time that would show a hang."""
        is_sampled = not self.kind.reuses_state and self.choices.percent(_SAMPLED_PERCENT)
        step = None if is_suspect else self._scheduler.step_of(data)
        task = self._judging.task(subject, thorough or is_sampled, screens=bool(step))
        worker, started = self.executor.worker, time.time()
        task = replace(task, judges_only_new=True) if self.stages.stage_of(data) == SHRINK and not thorough else task
        task = replace(task, lowers=not step or step.lowers, lowers_only_new=self._scheduler.may_stop_at_ttgir())
        task = self._rival.recording(task) if self._rival else task
        worker.limits = self.plan.limits if thorough else self._impatient
        outcome, hits = self._runner.run(task, self.objective.is_known)
        if (
            outcome.validation
            and outcome.validation.reason == TOO_SLOW
            and outcome.validation.seconds >= worker.limits.seconds
        ):
            is_cut_short = True  # perhaps while it placed the blame for a failure
        else:
            is_cut_short = outcome.cause == Cause.TIME and not self.objective.is_known(outcome)
        if not is_cut_short or worker.limits == self.plan.limits:
            return outcome, hits, False
        if self._waited > _WAITING_SHARE * (time.time() - self.plan.start):
            return outcome, hits, True
        worker.limits = self.plan.limits
        outcome, hits = self._runner.run(task, self.objective.is_known)
        self._waited += time.time() - started
        return outcome, hits, False

    def _evaluate(self, data: bytes, subject: Input, *, thorough: bool) -> tuple[Outcome, Hits]:
        # CPU time is fair on a busy machine, but takes as long to read as a parse does.
        clock = time.perf_counter if self.kind.is_textual else self._cpu_seconds
        before, objective = clock(), self.objective
        objective.before_input()
        outcome, hits, is_only_slow = self._execute(data, subject, thorough=thorough)
        if suspect := suspect_in(subject, outcome):
            outcome, hits, is_only_slow = self._execute(data, subject := suspect, thorough=thorough, is_suspect=True)
        new_coverage, self.last_outcome = self.feedback.count_new(hits), outcome
        is_lowered = outcome.stage not in _BEFORE_LOWERING
        is_wasted, aim = outcome.failed and objective.is_known(outcome), self._aim
        ran_focus = bool(aim and aim.record(subject, self.feedback.hits(), is_lowered=is_lowered, is_wasted=is_wasted))
        if outcome.failed and not is_only_slow:
            self.last_outcome = own = objective.record(subject, outcome)
            if aim and own and aim.holds(own, ran_it=ran_focus):
                aim.stats.findings.add(objective.counted)
            elif aim and own and ran_focus:
                aim.stats.findings_that_ran_it.add(objective.counted)
        if self.plan.has_baseline and not is_only_slow and (own := self.last_outcome) and _may_be_new(subject, own):
            queue_for_baseline(self._folder, subject, own, self.plan.limits)
        if outcome.is_late_refusal:
            count_refusal(self._folder, self._stats.refusals, outcome, subject)
        if outcome.validation:
            self._judging.record(outcome.validation)
        objective.history.append(subject)
        if self._rival:
            hits = self._compare(self._rival, data, subject, outcome, hits, is_near=ran_focus or not aim)
        seconds = max(clock() - before, _LEAST_SECONDS)
        self._seconds += seconds
        is_import = self.corpus.is_import(data)
        self._import_seconds += seconds * is_import
        is_repeat = is_wasted or (outcome.failed and not outcome.failure)
        self._scheduler.record_outcome(data, outcome, hits, seconds)
        self._scheduler.record_run(data, seconds, is_repeat=is_repeat, is_import=is_import)
        if outcome.valid or self.stages.mutator_of(data) != CAST:  # the sweep also asks for casts that do not exist
            self._count(outcome, self.stages.mutator_of(data), seconds, new_coverage)
        return outcome, hits

    def _compare(
        self, rival: Rival, data: bytes, subject: Input, outcome: Outcome, hits: Hits, *, is_near: bool
    ) -> Hits:
        """Returns the hits, with a beacon if the baseline makes other IR."""
        if (step := self._scheduler.step_of(data)) and step.cure:
            rival.count_neighbour(step.cure, outcome, self.objective.counted)
        beacon = rival.compare(subject, outcome, self.executor, is_near=is_near) if len(hits) else None
        if beacon is None or not self.plan.uses("differences"):
            return hits
        return np.append(hits, np.uint32(self.feedback.first_beacon + beacon))

    def _count(self, outcome: Outcome, mutator: str | None, seconds: float, new_coverage: int) -> None:
        for table, name in (("mutator", mutator), ("target", outcome.target)):
            if name:
                row = self._stats.yields.setdefault(f"{table} {name}", Yield())
                row.executions, row.seconds = row.executions + 1, row.seconds + seconds
                row.new_coverage += new_coverage
                row.findings += self.objective.is_discovery
        self._stats.executions += 1
        self._stats.valid += outcome.valid
        self._stats.compiled += outcome.verdict == Verdict.OK

    def _cpu_seconds(self) -> float:
        return sum(os.times()[:4]) + self.executor.worker.cpu_seconds()

    def _keep_house(self) -> None:
        now = time.time()
        if now - self._stats.updated >= _REPORT_SECONDS or self.objective.is_discovery:
            self._report()
        if now - self._scanned >= _SCAN_SECONDS:
            self.corpus.scan()
            self._record_reached()
            self._scanned = now
        if now - self._saved >= _SAVE_SECONDS:
            self._states.save()
            self._saved = now

    def _record_reached(self) -> None:
        """Lets `status` add up harnesses that share their probes."""
        path = self._folder.reached_path(self.feedback.key, self.plan.harness)
        earlier = unpack_hits(path.read_bytes(), self.feedback.probe_count) if path.exists() else None
        reached = union((self.feedback.seen(), earlier), self.feedback.probe_count)
        if earlier is None or len(reached) > len(earlier):
            write_atomically(path, pack_hits(reached))
        if self._aim:
            paths = (self._folder.reached_path(self.feedback.key, name) for name in input_kinds())
            records = (unpack_hits(each.read_bytes(), self.feedback.probe_count) for each in paths if each.exists())
            self._aim.count_reached(union(records, self.feedback.probe_count))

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
