"""Gives each job a typed Outcome, whatever the compiler does."""

import signal
from collections.abc import Callable
from types import TracebackType

from ttfuzz.compiler import native
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.harness.diagnosis import diagnose_death, diagnose_error, first_error
from ttfuzz.harness.job import CompilerError, Job, Position, SharedPosition, perform
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.store.records import Outcome, Verdict


class Executor:
    def __init__(
        self, limits: Limits, feedback: FeedbackMap | None = None, should_stop: Callable[[], bool] = lambda: False
    ) -> None:
        native.unhide_crashes()
        pass_tracker()
        self._limits = limits
        self._feedback = feedback
        self._position = SharedPosition()
        self.worker = Worker(self._serve, limits, should_stop)

    def __enter__(self) -> "Executor":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.worker.stop()

    def run(self, job: Job) -> Outcome:
        """The feedback map then holds what the job reached, or nothing if it did not compile.

        An engine would otherwise keep crashing inputs and breed them.
        """
        if self._feedback:
            self._feedback.clear()
        ending = self.worker.call(job)
        outcome = self._judge(ending, self._position.get())
        if self._feedback and outcome.verdict != Verdict.OK:
            self._feedback.clear()
        return outcome

    def _serve(self, job: Job) -> str | None:
        try:
            perform(job, self._position, self._feedback)
        except CompilerError as error:
            return str(error)
        return None

    def _judge(self, ending: Death | str | None, position: Position) -> Outcome:
        stage, target, stderr = position.stage, position.target, self.worker.stderr()
        if ending is None and stage in ASSEMBLY_STAGES + BINARY_STAGES:
            ending = first_error(stderr)  # LLVM's backends may print an error and still return code
        if ending is None:
            return Outcome(verdict=Verdict.OK, stage=stage, target=target, stderr=stderr)

        death = ending if isinstance(ending, Death) else Death(None, None, [])
        if isinstance(ending, Death):
            verdict, cause, message = diagnose_death(stage, ending, stderr, self._limits)
        else:
            verdict, cause, message = diagnose_error(stage, ending, stderr)
            stderr += f"\n{ending}" if stderr else ending
        frames = native.name_frames(death.addresses)
        return Outcome(
            verdict=verdict,
            stage=stage,
            target=target,
            cause=cause,
            pass_name=(pass_tracker().failing_pass(frames) or position.step.adder) if position.step else None,
            message=message,
            signal=signal.Signals(death.signal).name if death.signal else None,
            frames=frames,
            stderr=stderr,
        )
