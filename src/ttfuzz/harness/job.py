"""One compilation, as the process that does it sees it."""

import dataclasses
import mmap
import os
from abc import ABC, abstractmethod
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from ttfuzz.compiler import features
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.stages import BINARY_STAGES, Observer
from ttfuzz.compiler.verifier import verifier
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.harness.trace import Trace
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import FRONT_END, VALIDATION, Outcome, Reach, Validation, Verdict

#: Where our frame is the last before a binding's, which has none of its own.
_CALLERS_OF_BINDINGS = ("ttfuzz.compiler.passes", "ttfuzz.compiler.stages", "ttfuzz.compiler.modules")
_FROM_CPP = (RuntimeError, MemoryError, IndexError, ValueError, OverflowError)  # what its exceptions turn into


class CompilerError(Exception):
    """The compiler did not finish. Without a verdict, its diagnostics decide between refusal and failure."""

    def __init__(
        self, message: str, verdict: Verdict | None = None, pass_name: str | None = None, signal: int | None = None
    ) -> None:
        """`signal` is for another program that died of one."""
        super().__init__(message, verdict, pass_name, signal)
        self.signal = signal
        self.message, self.verdict, self.pass_name = message, verdict, pass_name


@dataclass(frozen=True, kw_only=True)
class Job(ABC):
    thorough: bool = True  # otherwise the costly stages run only if the input has reached something new
    trace_folder: Path | None = None  # gets a Trace
    last_stage: str | None = None  # after which to stop
    may_skip_llvm: ClassVar[bool] = True  # ptxas is always a costly stage

    harness: ClassVar[str]
    suffix: ClassVar[str]  # of a reduced input's file

    @abstractmethod
    def compile(self, progress: "Progress") -> None: ...

    @abstractmethod
    def file(self) -> tuple[str, bytes]:
        """A name and the content from which `ttfuzz run` makes this job again."""

    def target_name(self) -> str | None:
        """As far as it is known without running anything."""
        return None

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.SYNTHETIC


class Position(msgspec.Struct, frozen=True, array_like=True):
    target: str | None = None
    stage: str = FRONT_END
    adder: str | None = None  # of the pass that is running
    harmless_bytes: int = 0  # on standard error, from passes that went on to succeed


class SharedPosition:
    """Where the worker is, in memory that outlives it."""

    _SLOT = 256
    _DECODER = msgspec.msgpack.Decoder(Position)

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, mmap.PAGESIZE)
        self.set(Position())

    def set(self, position: Position) -> None:
        # The first byte names the current one of two slots, so a kill never leaves half a record.
        data, slot = msgspec.msgpack.encode(position), 1 - self._memory[0]
        start = 1 + slot * self._SLOT
        self._memory[start : start + 1 + len(data)] = bytes([len(data)]) + data
        self._memory[0] = slot

    def get(self) -> Position:
        start = 1 + self._memory[0] * self._SLOT
        return self._DECODER.decode(self._memory[start + 1 : start + 1 + self._memory[start]])


class Progress(Observer):
    """Publishes each step, gathers IR features, and skips what is not worth its time."""

    def __init__(self, job: Job, position: SharedPosition, feedback: FeedbackMap | None) -> None:
        self._job = job
        self._position = position
        self._feedback = feedback
        self._running: Pass | None = None
        self._harmless_bytes = 0
        self.stage = FRONT_END
        self.target: str | None = None
        self.watcher = Observer()  # an oracle's, which is told of each step too
        self.validation: Validation | None = None
        self.trace = Trace(job.trace_folder) if job.trace_folder else None

    def start_stage(self, stage: str, code: Any) -> bool:
        if not self.watcher.start_stage(stage, code) or self.stage == self._job.last_stage != stage:
            return False
        if self._feedback:
            if self.stage == "ttgir" and stage == "llir":
                self._feedback.mark_features(features.ttgir_features(code.str_nodebug()))
            if stage in BINARY_STAGES:
                self._feedback.mark_features(opcodes := features.assembly_features(code))
                if not (self._job.thorough or self._is_new_assembly(opcodes)):
                    return False
        self.stage = stage
        self.start_pass(None, code)
        return True

    def _is_new_assembly(self, opcodes: set[str]) -> bool:
        """Probes in LLVM say so where LLVM is the subject. Those in Triton's passes say little about the assembly."""
        assert self._feedback
        return self._feedback.has_new(opcodes) or (not self._job.may_skip_llvm and self.found_something_new())

    def start_llvm(self) -> bool:
        return not self._job.may_skip_llvm or self._job.thorough or self.found_something_new()

    def start_pass(self, step: Pass | None, module: Any) -> None:
        self.watcher.start_pass(step, module)
        if step:
            pass_tracker().reset()
        if self._running:
            self._harmless_bytes = os.fstat(2).st_size
        self._running = step
        self._position.set(Position(self.target, self.stage, step.adder if step else None, self._harmless_bytes))
        if self.trace and module is not None:
            ir = module if isinstance(module, str) else module.str_nodebug()
            self.trace.add(self.stage, step.text(module.context) if step else "", ir)

    def end_stage(self, stage: str, code: Any) -> None:
        self.watcher.end_stage(stage, code)

    def mark_features(self, found: set[str]) -> None:
        if self._feedback:
            self._feedback.mark_features(found)

    def publish(self, stage: str) -> None:
        """For an oracle to say where it is, or which stage it blames."""
        self._position.set(Position(self.target, stage, None, self._harmless_bytes))

    def found_something_new(self) -> bool:
        return not self._feedback or self._feedback.is_new(self._feedback.hits())

    def unobserved(self) -> "Progress":
        """For an oracle's own compilations, which leave no trace and no features."""
        return Progress(dataclasses.replace(self._job, trace_folder=None), self._position, None)


def perform(job: Job, position: SharedPosition, feedback: FeedbackMap | None) -> Validation | None:
    """Raises CompilerError unless all went well."""
    position.set(Position())
    try:
        with verifier().only_after_changes() if feedback and not job.thorough else nullcontext():
            job.compile(progress := Progress(job, position, feedback))
        return progress.validation
    except (CompilerError, InputError):
        raise
    except Exception as error:
        if position.get().stage == VALIDATION or _raised_by_ttfuzz(error):
            raise
        raise CompilerError(_describe(error)) from error


def _raised_by_ttfuzz(error: Exception) -> bool:
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    assert traceback
    module = traceback.tb_frame.f_globals.get("__name__", "")
    return module.startswith("ttfuzz.") and not (module in _CALLERS_OF_BINDINGS and isinstance(error, _FROM_CPP))


def _describe(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__}: {getattr(error, 'error_message', None) or error}"
