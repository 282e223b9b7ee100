"""What the worker does at each step of a compilation."""

import mmap
import os
from typing import TYPE_CHECKING, Any

import msgspec

from ttfuzz.compiler import features
from ttfuzz.compiler.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.trace import Trace
from ttfuzz.store.records import FRONT_END

if TYPE_CHECKING:
    from ttfuzz.execution.task import Task

_FROM_BACK_END = {Artefact.ASSEMBLY, Artefact.BINARY, Artefact.STAGE_OUTPUTS}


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

    def __init__(
        self, task: "Task", position: SharedPosition, feedback: FeedbackMap | None, compilation: Compilation
    ) -> None:
        self.task = task
        self.compilation = compilation
        self.stage = FRONT_END
        self.target = task.input.target_name()
        self.trace = Trace(task.trace_folder) if task.trace_folder else None
        self._position = position
        self._feedback = feedback
        self._running: Pass | None = None
        self._harmless_bytes = 0

    def start_stage(self, stage: str, code: Any) -> bool:
        if self.stage == self.task.last_stage != stage:
            return False
        if self._feedback and self.stage == "ttgir" and stage == "llir":
            self.mark_features(features.ttgir_features(code.str_nodebug()))
            self._feedback.note_early()
            if self.task.lowers_only_new and not self.task.thorough and not self.has_new_coverage():
                self.compilation.end_before_lowering(code)
                return False
        is_optional = stage in ASSEMBLY_STAGES and self.task.input.may_skip_llvm and self._may_skip(_FROM_BACK_END)
        if is_optional and not self.has_new_coverage():
            return False
        if self._feedback and stage in BINARY_STAGES:
            self.mark_features(opcodes := features.assembly_features(code))
            # Probes in LLVM tell of new assembly where LLVM is the subject. Those in Triton's passes say little of it.
            is_new = self._feedback.has_new(opcodes) or (not self.task.input.may_skip_llvm and self.has_new_coverage())
            if not is_new and self._may_skip(_FROM_BACK_END):
                return False
        self.stage = stage
        self.start_pass(None, code)
        return self.compilation.start_stage(stage, code)

    def start_llvm(self) -> bool:
        may_skip = self.task.input.may_skip_llvm and self._may_skip({Artefact.LLVM_IR, *_FROM_BACK_END})
        return not may_skip or self.has_new_coverage()

    def _may_skip(self, artefacts: set[Artefact]) -> bool:
        is_needed = self.task.judges and not self.task.judges_only_new and artefacts & self.compilation.wanted
        return not self.task.thorough and self.task.skips_back_end and not is_needed

    def skips(self, step: Pass, module: Any) -> bool:
        return bool(self.compilation.is_skipped and self.compilation.is_skipped(step.text(module.context)))

    def start_pass(self, step: Pass | None, module: Any) -> None:
        self.compilation.start_pass(step, module)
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
        self.compilation.end_stage(stage, code)

    def mark_features(self, found: set[str]) -> None:
        if self._feedback:
            self._feedback.mark_features(found)

    def publish(self, stage: str) -> None:
        """Says that the worker is in this stage, and in no pass."""
        self._position.set(Position(self.target, stage, None, self._harmless_bytes))

    def has_new_coverage(self) -> bool:
        return not self._feedback or self._feedback.is_new(self._feedback.hits())
