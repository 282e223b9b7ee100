"""One compilation, as the process that does it sees it."""

import mmap
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ttfuzz.compiler import features
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import BINARY_STAGES, Observer, compile_kernel
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.store.records import FRONT_END

PASS_LOG, IR_SNAPSHOT = "passes.tsv", "ir"


@dataclass(frozen=True)
class Job:
    text: str  # a kernel file
    filename: str = "kernel.py"
    target: str | None = None  # overrides the file's
    always_assemble: bool = True  # otherwise ptxas runs only if the input has reached something new
    trace_folder: Path | None = None  # gets the passes that started, and the IR before the last one


@dataclass(frozen=True)
class Position:
    target: str | None = None
    stage: str = FRONT_END
    step: Pass | None = None


class SharedPosition:
    """Where the worker is, in memory that outlives it."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, 2 * mmap.PAGESIZE)
        self.set(Position())

    def set(self, position: Position) -> None:
        # The first byte names the current one of two slots, so a kill never leaves half a record.
        data, slot = pickle.dumps(position), 1 - self._memory[0]
        start = 1 + slot * mmap.PAGESIZE
        self._memory[start : start + len(data)] = data
        self._memory[0] = slot

    def get(self) -> Position:
        position: Position = pickle.loads(self._memory[1 + self._memory[0] * mmap.PAGESIZE :])
        return position


class _JobObserver(Observer):
    def __init__(self, job: Job, target: str, position: SharedPosition, feedback: FeedbackMap | None) -> None:
        self._job = job
        self._target = target
        self._position = position
        self._feedback = feedback
        self._stage = FRONT_END

    def start_stage(self, stage: str, code: Any) -> bool:
        if self._feedback and self._stage == "ttgir":
            self._feedback.mark_features(features.ttgir_features(code.str_nodebug()))
        if self._feedback and stage in BINARY_STAGES:
            self._feedback.mark_features(features.assembly_features(code))
            if not self._job.always_assemble and not self._feedback.is_new(self._feedback.hits()):
                return False
        self._stage = stage
        self.start_pass(None, code)
        return True

    def start_pass(self, step: Pass | None, module: Any) -> None:
        pass_tracker().reset()
        self._position.set(Position(self._target, self._stage, step))
        if (folder := self._job.trace_folder) and module is not None:
            (folder / IR_SNAPSHOT).write_text(module if isinstance(module, str) else module.str_nodebug())
            if step:
                with (folder / PASS_LOG).open("a") as log:
                    log.write(f"{self._stage}\t{step.text(module.context)}\n")


class CompilerError(Exception):
    """The compiler raised an exception. The message is its most specific part."""


def perform(job: Job, position: SharedPosition, feedback: FeedbackMap | None) -> None:
    position.set(Position())
    kernel = load_kernel(job.text, job.filename, job.target)
    try:
        compile_kernel(kernel, _JobObserver(job, str(kernel.target), position, feedback))
    except Exception as error:
        if _raised_by_ttfuzz(error):
            raise
        raise CompilerError(_describe(error)) from error


def _raised_by_ttfuzz(error: Exception) -> bool:
    """Bindings have no frame of their own, so a failing pass looks as if `Pass.run` had raised."""
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    assert traceback
    frame = traceback.tb_frame
    return frame.f_globals.get("__name__", "").startswith("ttfuzz.") and frame.f_code is not Pass.run.__code__


def _describe(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    return f"{type(error).__name__}: {getattr(error, 'error_message', None) or error}"
