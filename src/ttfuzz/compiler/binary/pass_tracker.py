"""Tells which MLIR pass was running when a worker failed, also inside another pass's own pipeline.

MLIR starts every pass through one function. Its callers are pointed at a stub that notes the pass's
vtable in shared memory, from which the parent can ask for the name even after the worker has died.
"""

import ctypes
import mmap
import os
from functools import cache

import numpy as np

from ttfuzz.compiler.binary.native import RUN_PASS, divert_calls, libraries
from ttfuzz.coverage import memory
from ttfuzz.coverage.assembler import assemble, at
from ttfuzz.store.records import Frame

_RUN_PIPELINE = "_ZN4mlir6detail17OpToOpPassAdaptor11runPipelineE"
_ADAPTOR = "OpToOpPassAdaptor"
_VTABLE_SLOTS = 6  # `getName` follows the destructors


class _StringRef(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("size", ctypes.c_size_t))


def constant_name(method: int) -> str:
    """Calls a pass's `getName` or `getArgument`, which never read `this`."""
    name = ctypes.CFUNCTYPE(_StringRef, ctypes.c_void_p)(method)(None)
    return ctypes.string_at(name.data, name.size).decode().rpartition("::")[2]


def _stub_code(slots: int, run_pass: int) -> bytes:
    return assemble(
        ("MOV_R64_RM64", "rax", at("rdi")),
        ("MOV_R64_IMM64", "r11", slots),
        ("MOV_RM64_R64", at("r11", 8), "rax"),
        ("CMP_RM64_IMM8", at("r11"), 0),
        ("JNE_REL8_64", "run"),
        ("MOV_RM64_R64", at("r11"), "rax"),
        "run",
        ("MOV_R64_IMM64", "r11", run_pass),
        ("JMP_RM64", "r11"),
    )


class PassTracker:
    def __init__(self) -> None:
        self._library = libraries()[0]
        self._vtables = memory.shared_bytes(16).view(np.uint64)  # of the first and the last pass since `reset`
        self._owner = os.getpid()
        run_pass, run_pipeline = map(self._library.find_function, (RUN_PASS, _RUN_PIPELINE))
        if memory.IS_X86_64 and run_pass and run_pipeline:
            try:
                code = _stub_code(self._vtables.ctypes.data, self._library.base + run_pass)
                divert_calls(run_pipeline, run_pass, code)
            except OSError:
                return  # passes then go by the names of their bindings

    def claim(self) -> None:
        """From now on only this process and its later forks share the notes, and not its siblings."""
        if self._owner != os.getpid():
            self._owner = os.getpid()
            memory.share(self._vtables.ctypes.data, mmap.PAGESIZE)

    def reset(self) -> None:
        self._vtables[:] = 0

    def failing_pass(self, frames: tuple[Frame, ...]) -> str | None:
        """MLIR's name for it, such as `TritonGPUCoalesce`."""
        pipelines = sum(frame.function.startswith("mlir::detail::OpToOpPassAdaptor::runPipeline") for frame in frames)
        return self._name(int(self._vtables[0 if pipelines == 1 else 1]))  # one: any inner pipeline has ended

    def finished_pass(self) -> str | None:
        """A pass on functions runs inside an adaptor, which is then the first."""
        first, last = (self._name(int(vtable)) for vtable in self._vtables)
        return last if first == _ADAPTOR else first

    def _name(self, vtable: int) -> str | None:
        for method in (ctypes.c_uint64 * _VTABLE_SLOTS).from_address(vtable) if vtable else ():
            if (self._library.function_name_at(method - self._library.base) or "").endswith("::getName() const"):
                return constant_name(method)
        return None


@cache
def pass_tracker() -> PassTracker:
    """Create it before probes are installed, so that they leave its stub in place."""
    return PassTracker()
