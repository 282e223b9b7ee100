"""Spares MLIR's verifier the modules that a pass has left as they were.

The pass manager verifies the whole module after every pass, which takes about a third of a compilation, and most
passes change nothing. Its call is pointed at a stub that first compares MLIR's own fingerprint of the module with
that of the one verified last.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import numpy as np

from ttfuzz.compiler.binary.native import RUN_PASS, divert_calls, libraries
from ttfuzz.coverage import memory
from ttfuzz.coverage.assembler import assemble, at
from ttfuzz.store.records import Frame

_VERIFY = "_ZN4mlir6verifyEPNS_9OperationEb"
_FINGERPRINT = "_ZN4mlir20OperationFingerPrintC1EPNS_9OperationEb"


def _stub_code(state: int, fingerprint: int, verify: int) -> bytes:
    return assemble(
        ("MOV_R64_IMM64", "r11", state),
        ("CMP_RM64_IMM8", at("r11"), 0),
        ("JE_REL8_64", "verify"),
        *(("PUSH_R64", "rdi"), ("PUSH_R64", "rsi"), ("SUB_RM64_IMM8", "rsp", 40)),
        *(("MOV_RM64_R64", "rsi", "rdi"), ("MOV_RM64_R64", "rdi", "rsp"), ("MOV_R32_IMM32", "edx", 1)),
        ("MOV_R64_IMM64", "r11", fingerprint),
        ("CALL_RM64", "r11"),
        ("MOV_R64_RM64", "rax", at("rsp")),
        *(("ADD_RM64_IMM8", "rsp", 40), ("POP_R64", "rsi"), ("POP_R64", "rdi")),
        ("MOV_R64_IMM64", "r11", state),
        ("CMP_R64_RM64", "rax", at("r11", 8)),
        ("MOV_RM64_R64", at("r11", 8), "rax"),
        ("JNE_REL8_64", "verify"),
        ("MOV_R32_IMM32", "eax", 1),  # success
        ("RETNQ",),
        "verify",
        ("MOV_R64_IMM64", "r11", verify),
        ("JMP_RM64", "r11"),
    )


class Verifier:
    def __init__(self) -> None:
        self._state = np.zeros(2, np.uint64)  # whether to compare, and the last fingerprint; a fork has its own
        library = libraries()[0]
        run_pass, verify, fingerprint = map(library.find_function, (RUN_PASS, _VERIFY, _FINGERPRINT))
        if memory.IS_X86_64 and run_pass and verify and fingerprint:
            with suppress(OSError):  # it then verifies everything
                code = _stub_code(self._state.ctypes.data, library.base + fingerprint, library.base + verify)
                divert_calls(run_pass, verify, code)

    @contextmanager
    def only_after_changes(self) -> Iterator[None]:
        self._state[:] = 1, 0
        try:
            yield
        finally:
            self._state[0] = 0


def died_comparing(frames: tuple[Frame, ...]) -> bool:
    """A module that is broken enough crashes the fingerprint, where stock Triton would have run the verifier."""
    return any("OperationFingerPrint" in frame.function for frame in frames)


@cache
def verifier() -> Verifier:
    """Create it before probes are installed, so that they leave its stub in place."""
    return Verifier()
