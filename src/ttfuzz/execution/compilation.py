"""Keeps those artefacts of a compilation that have been asked for."""

import math
import re
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from ttfuzz.compiler.binary.pass_tracker import pass_tracker
from ttfuzz.compiler.modules import generic_text
from ttfuzz.compiler.passes import Pass
from ttfuzz.compiler.source import Kernel
from ttfuzz.compiler.stages import ASSEMBLY_STAGES, BINARY_STAGES, Observer
from ttfuzz.store.records import FRONT_END

SCHEDULE_STAGE = "passes"  # the stage of an outcome under a schedule that was spelled out
LOWERING_STAGE = "llir"
#: The first such pass starts the lowering to LLVM.
LOWERING = re.compile(r"allocate|scf_to_cf|to_llvm")


class Artefact(Enum):
    """MLIR is in generic form, and the others are as Triton gives them."""

    FIRST_MLIR = auto()  # before any pass
    FINAL_MLIR = auto()  # before the lowering to LLVM, or where the passes end
    SNAPSHOTS = auto()  # a Snapshot of the first module, and of the module after each pass up to the final one
    LOCATED_TTGIR = auto()  # with its source locations, as the `llir` stage gets it
    LLVM_IR = auto()  # after LLVM's optimiser
    ASSEMBLY = auto()
    BINARY = auto()
    STAGE_OUTPUTS = auto()  # the text of each stage by its name, and a binary in hexadecimal


class Snapshot(NamedTuple):
    stage: str
    pass_name: str | None  # that made it
    text: str


class StoppedError(Exception):
    """The compilation has gone as far as it was meant to."""


@dataclass
class Compilation(Observer):
    wanted: set[Artefact] = field(default_factory=set)
    stops_early: bool = False  # as soon as it has all that is wanted
    most_passes: int | None = None
    pass_counts: Collection[int] = ()  # after which the module goes into `modules`
    modules: dict[int, str] = field(default_factory=dict)
    left_out: int | None = None  # the number of a pass, from 1
    is_skipped: Callable[[str], bool] | None = None  # is given each pass's text
    artefacts: dict[Artefact, Any] = field(default_factory=dict)  # lacks those that it did not get to
    metadata: dict[str, Any] = field(default_factory=dict)  # what Triton records for a launch
    kernel: Kernel | None = None  # if the input is one; loading it again would run the user's file again
    started: float = 0  # in CPU time, if anything is wanted
    seconds: float = math.inf  # that it and its oracles may take
    stage: str = FRONT_END
    last_pass: str | None = None  # is noted only for snapshots, and under `most_passes`
    _passes: int = 0
    _running: Pass | None = None
    _is_lowering: bool = False

    def __post_init__(self) -> None:
        self.started = time.process_time() if self.wanted else 0

    def seconds_left(self) -> float:
        return self.started + self.seconds - time.process_time()

    def start_stage(self, stage: str, code: Any) -> bool:
        self.stage = stage
        if stage == LOWERING_STAGE:
            self._keep(Artefact.LOCATED_TTGIR, lambda: generic_text(code, with_locations=True))
        return True

    def end_stage(self, stage: str, code: Any) -> None:
        if Artefact.STAGE_OUTPUTS in self.wanted:
            self.artefacts.setdefault(Artefact.STAGE_OUTPUTS, {})[stage] = as_text(code)
        if stage == LOWERING_STAGE:
            self._keep(Artefact.LLVM_IR, lambda: code)
        if stage in ASSEMBLY_STAGES + BINARY_STAGES:
            self._keep(Artefact.ASSEMBLY if stage in ASSEMBLY_STAGES else Artefact.BINARY, lambda: code)

    def end_before_lowering(self, module: Any) -> None:
        self._keep(Artefact.FINAL_MLIR, lambda: generic_text(module))

    def skips(self, step: Pass, module: Any) -> bool:
        if self.left_out == self._passes + 1:
            self._passes += 1
            return True
        return bool(self.is_skipped and self.is_skipped(step.text(module.context)))

    def start_pass(self, step: Pass | None, module: Any) -> None:
        finished, self._running = self._running, step
        if not (step or finished):
            return
        if finished and (self.most_passes is not None or Artefact.SNAPSHOTS in self.wanted):
            self.last_pass = pass_tracker().finished_pass() or finished.adder
        if not self._passes:
            self._keep(Artefact.FIRST_MLIR, lambda: generic_text(module))
        if Artefact.SNAPSHOTS in self.wanted and not self._is_lowering and (finished or not self._passes):
            snapshot = Snapshot(self.stage if finished else FRONT_END, self.last_pass, generic_text(module))
            self.artefacts.setdefault(Artefact.SNAPSHOTS, []).append(snapshot)
        if step and self._passes in self.pass_counts:
            self.modules[self._passes] = generic_text(module)
        is_last = bool(step) and self._passes == self.most_passes
        is_final = bool(LOWERING.search(step.adder)) if step else self.stage == SCHEDULE_STAGE
        if (is_final or is_last) and not self._is_lowering:
            self._is_lowering = True
            self._keep(Artefact.FINAL_MLIR, lambda: generic_text(module))
        if is_last:
            raise StoppedError
        self._passes += bool(step)

    def _keep(self, artefact: Artefact, make: Callable[[], Any]) -> None:
        if artefact in self.wanted:
            self.artefacts[artefact] = make()
            if self.stops_early and self.wanted <= self.artefacts.keys():
                raise StoppedError


def as_text(code: Any) -> str:
    return code.hex() if isinstance(code, bytes) else str(code)
