"""Gives each job a typed Outcome, whatever the compiler does."""

import errno
import os
import re
import signal
import tempfile
from collections.abc import Callable, Sequence
from types import TracebackType

from ttfuzz.compiler import native
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.harness.diagnosis import diagnose_death, diagnose_error, first_error, printed_frames
from ttfuzz.harness.job import CompilerError, Job, Position, SharedPosition, perform
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.worker import Death, Worker
from ttfuzz.store.records import LAUNCH, TOOL, VALIDATION, Frame, Outcome, Validation, Verdict

_NO_ROOM = re.compile("No space left on device|Disk quota exceeded")
_Ending = Death | CompilerError | Validation | None


class Executor:
    def __init__(
        self, limits: Limits, feedback: FeedbackMap | None = None, should_stop: Callable[[], bool] = lambda: False
    ) -> None:
        native.unhide_crashes()
        pass_tracker().claim()
        self._feedback = feedback
        self._position = SharedPosition()
        self.worker = Worker(self._serve, limits, should_stop)

    def __enter__(self) -> "Executor":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.worker.stop()

    def run(self, job: Job) -> Outcome:
        """The feedback map then holds what the job reached, also if it failed."""
        if self._feedback:
            self._feedback.clear()
        return self._judge(self.worker.call(job), self._position.get())

    def run_after(self, history: Sequence[Job], job: Job) -> Outcome:
        """All in one new worker."""
        self.worker.stop()
        for earlier in history:
            self.run(earlier)
        return self.run(job)

    def _serve(self, job: Job) -> _Ending:
        try:
            return perform(job, self._position, self._feedback)
        except CompilerError as error:
            return error

    def _judge(self, ending: _Ending, position: Position) -> Outcome:
        stage, target, stderr = position.stage, position.target, self.worker.stderr()
        # Some passes print an error and succeed. That is no failure, and not the cause of a later one.
        recent = self.worker.stderr(position.harmless_bytes) if position.harmless_bytes else stderr
        if isinstance(ending, CompilerError) and ending.signal:
            ending = Death(ending.signal, None, [])
        if (
            ending
            and not isinstance(ending, Validation)
            and _NO_ROOM.search(f"{stderr} {getattr(ending, 'message', '')}")
        ):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), tempfile.gettempdir())  # no fault of the compiler
        if stage == VALIDATION and isinstance(ending, Death):  # of an oracle, and no fault of the compiler
            reason = "it runs too long" if ending.exceeded else "the oracle died"
            ending = Validation(False, reason, self.worker.limits.seconds)
        if not isinstance(ending, Death | CompilerError):
            if not (printed := stage in ASSEMBLY_STAGES + BINARY_STAGES and first_error(recent)):
                return Outcome(verdict=Verdict.OK, stage=stage, target=target, stderr=stderr, validation=ending)
            ending = CompilerError(printed)  # LLVM's backends may print an error and still return code
            stage = dict(zip(ASSEMBLY_STAGES, BINARY_STAGES, strict=True)).get(stage, stage)  # whether or not that ran

        frames: tuple[Frame, ...] = ()
        signal_name = None
        if isinstance(ending, Death):
            verdict, cause, message = diagnose_death(stage, ending, recent, self.worker.limits)
            frames, signal_name = (
                native.name_frames(ending.addresses),
                ending.signal and signal.Signals(ending.signal).name,
            )
        else:
            verdict, cause, message = diagnose_error(stage, ending.message, recent, ending.verdict)
            stderr += f"\n{ending.message}" if stderr else ending.message
        blamed = ending.pass_name if isinstance(ending, CompilerError) else None
        return Outcome(
            verdict=verdict,
            stage=stage,
            target=target,
            cause=cause,
            pass_name=blamed or (position.adder and (pass_tracker().failing_pass(frames) or position.adder)),
            message=message,
            signal=signal_name or None,
            frames=printed_frames(stderr)
            if stage == TOOL or (verdict == Verdict.SANITIZER_FAILURE and stage != LAUNCH)
            else frames,
            stderr=stderr,
        )
