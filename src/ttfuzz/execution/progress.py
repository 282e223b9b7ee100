"""What the worker does at each step of a compilation."""

import math
import mmap
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ttfuzz.compiler import features
from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer
from ttfuzz.coverage.feedback import FeedbackMap
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.trace import Trace
from ttfuzz.store.records import FRONT_END

_FROM_BACK_END = {Artefact.ASSEMBLY, Artefact.BINARY, Artefact.STAGE_OUTPUTS}


@dataclass(frozen=True, kw_only=True)
class Effort:
    """How far a compilation goes, and which short cuts it may take."""

    thorough: bool = True  # otherwise it takes the next two short cuts
    skips_back_end: bool = True  # LLVM and ptxas run only if the input has reached something new
    skips_verifier: bool = True  # a module that a pass has not changed is not verified again
    judges_only_new: bool = False
    lowers: bool = True  # otherwise it stops at TTGIR, and is judged there
    lowers_only_new: bool = False
    last_stage: str | None = None  # after which to stop
    trace_folder: Path | None = None  # gets a Trace
    outputs_folder: Path | None = None  # gets the text that each stage ends with, in files that sort in their order
    seconds: float = math.inf  # of CPU time, after which the worker is stopped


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
        self,
        effort: Effort,
        target: str | None,
        position: SharedPosition,
        feedback: FeedbackMap | None,
        compilation: Compilation,
        *,
        may_skip_llvm: bool,
    ) -> None:
        self.effort = effort
        self._may_skip_llvm = may_skip_llvm
        self.compilation = compilation
        self.stage = FRONT_END
        self.target = target
        self.trace = Trace(effort.trace_folder) if effort.trace_folder else None
        self._position = position
        self._feedback = feedback
        self._running: Pass | None = None
        self._harmless_bytes = self._stages_ended = 0

    def start_stage(self, stage: str, code: Any) -> bool:
        if self.stage == self.effort.last_stage != stage:
            return False
        if self._feedback and self.stage == "ttgir" and stage == "llir":
            self.mark_features(features.ttgir_features(code.str_nodebug()))
            self._feedback.note_early()
            is_wanted = self.effort.lowers and (not self.effort.lowers_only_new or self.has_new_coverage())
            if not is_wanted and not self.effort.thorough:
                self.compilation.end_before_lowering(code)
                return False
        is_optional = stage in ASSEMBLY_STAGES and self._may_skip_llvm and self._may_skip(_FROM_BACK_END)
        if is_optional and not self.has_new_coverage():
            return False
        if self._feedback and stage in BINARY_STAGES:
            self.mark_features(opcodes := features.assembly_features(code))
            # Probes in LLVM tell of new assembly where LLVM is the subject. Those in Triton's passes say little of it.
            is_new = self._feedback.has_new(opcodes) or (not self._may_skip_llvm and self.has_new_coverage())
            if not is_new and self._may_skip(_FROM_BACK_END):
                return False
        self.stage = stage
        self.start_pass(None, code)
        return self.compilation.start_stage(stage, code)

    def start_llvm(self) -> bool:
        may_skip = self._may_skip_llvm and self._may_skip({Artefact.LLVM_IR, *_FROM_BACK_END})
        return not may_skip or self.has_new_coverage()

    def _may_skip(self, artefacts: set[Artefact]) -> bool:
        is_needed = not self.effort.judges_only_new and artefacts & self.compilation.wanted
        return not self.effort.thorough and self.effort.skips_back_end and not is_needed

    def skips(self, step: Pass, module: Any) -> bool:
        return self.compilation.skips(step, module)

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
        if (folder := self.effort.outputs_folder) and not isinstance(code, bytes):
            text = code if isinstance(code, str) else code.str_nodebug()
            (folder / f"{self._stages_ended}-{stage}").write_text(text)
        self._stages_ended += 1
        self.compilation.end_stage(stage, code)

    def mark_features(self, found: set[str]) -> None:
        if self._feedback:
            self._feedback.mark_features(found)

    def publish(self, stage: str) -> None:
        """Says that the worker is in this stage, and in no pass."""
        self._position.set(Position(self.target, stage, None, self._harmless_bytes))

    def has_new_coverage(self) -> bool:
        return not self._feedback or self._feedback.is_new(self._feedback.hits())
