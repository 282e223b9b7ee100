"""Gives each task a typed Outcome, whatever the compiler does."""

import errno
import os
import re
import signal
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace

import msgspec

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.coverage.stacks import RecordingWorker
from ttfuzz.execution.diagnosis import diagnose_death, diagnose_error, first_error, printed_frames, sanitizer_failure
from ttfuzz.execution.input import Input
from ttfuzz.execution.progress import Position, SharedPosition
from ttfuzz.execution.task import CompilerError, Task, perform
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Death
from ttfuzz.store.records import BEFORE, TOOL, VALIDATION, Failure, Judgement, Outcome, Verdict

TOO_SLOW = "it runs too long"  # of an oracle
_NO_ROOM = re.compile("No space left on device|Disk quota exceeded")
_Ending = CompilerError | Judgement | Failure | None


class Executor:
    """One Triton build, in a worker that may die."""

    def __init__(
        self, limits: Limits, feedback: FeedbackMap | None = None, should_stop: Callable[[], bool] = lambda: False
    ) -> None:
        native.unhide_crashes()
        pass_tracker().claim()
        self._feedback = feedback
        self._position = SharedPosition()
        self.worker = RecordingWorker[Task, _Ending](self._serve, limits, should_stop)

    def __enter__(self) -> "Executor":
        return self

    def __exit__(self, *error: object) -> None:
        self.worker.stop()

    def run(self, task: Task | Input) -> Outcome:
        """The feedback map then holds what the task reached, also if it failed."""
        task = Task.of(task)
        if task.oracles:
            task = replace(task, seconds=self.worker.limits.seconds)
        if self._feedback:
            self._feedback.clear()
        if any(oracle.runs_first for oracle in task.oracles):
            self.worker.stop()
        ending, position = self.worker.call(task), self._position.get()
        if position.stage in (BEFORE, VALIDATION) and isinstance(ending, Death):  # of an oracle, and not the compiler
            reason = TOO_SLOW if ending.exceeded else "the oracle died"
            ending = Judgement(False, reason, self.worker.limits.seconds)
            if position.stage == BEFORE:
                outcome = self.run(replace(task, oracles=tuple(each for each in task.oracles if not each.runs_first)))
                return outcome if outcome.failed else msgspec.structs.replace(outcome, validation=ending)
        return self._outcome(ending, position)

    def run_after(self, history: Sequence[Task | Input], task: Task | Input) -> Outcome:
        """Runs them all in one new worker."""
        self.worker.stop()
        for earlier in history:
            self.run(earlier)
        return self.run(task)

    def _serve(self, task: Task) -> _Ending:
        try:
            return perform(task, self._position, self._feedback)
        except CompilerError as error:
            return error

    def _outcome(self, ending: _Ending | Death, position: Position) -> Outcome:
        stage, target, stderr = position.stage, position.target, self.worker.stderr()
        # Some passes print an error and succeed. That is no failure, and not the cause of a later one.
        recent = self.worker.stderr(position.harmless_bytes) if position.harmless_bytes else stderr
        if isinstance(ending, Failure):
            return ending.outcome(target, stage, stderr)
        if not isinstance(ending, Death | CompilerError):
            if not (printed := stage in ASSEMBLY_STAGES + BINARY_STAGES and first_error(recent)):
                return Outcome(verdict=Verdict.OK, stage=stage, target=target, stderr=stderr, validation=ending)
            ending = CompilerError(printed)  # LLVM's backends may print an error and still return code
            stage = dict(zip(ASSEMBLY_STAGES, BINARY_STAGES, strict=True)).get(stage, stage)  # whether or not that ran
        if isinstance(ending, CompilerError) and not ending.signal:
            verdict, cause, message = diagnose_error(stage, ending.message, recent, ending.verdict)
            death, stderr = Death(None, None, []), "\n".join(filter(None, (stderr, ending.message)))
        else:
            death = ending if isinstance(ending, Death) else Death(ending.signal, None, [])
            verdict, cause, message = diagnose_death(stage, death, recent, self.worker.limits)
        if _NO_ROOM.search(stderr):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), tempfile.gettempdir())  # no fault of the compiler
        frames = native.name_frames(death.addresses)
        failure = sanitizer_failure(recent) if verdict == Verdict.SANITIZER_FAILURE else None
        return Outcome(
            verdict=verdict,
            stage=stage,
            target=target,
            cause=cause,
            pass_name=position.adder and (pass_tracker().failing_pass(frames) or position.adder),
            message=message,
            signal=signal.Signals(death.signal).name if death.signal else None,
            frames=printed_frames(stderr) if failure or stage == TOOL else frames,
            stderr=stderr,
            failure=failure,
        )
