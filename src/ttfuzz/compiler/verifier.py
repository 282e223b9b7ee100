"""Spares MLIR's verifier the modules that a pass has left as they were.

The pass manager verifies the whole module after every pass, which takes about a third of a compilation, and most
passes change nothing. Its call is pointed at a stub that first compares MLIR's own fingerprint of the module with
that of the one verified last.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import numpy as np

from ttfuzz.compiler.native import RUN_PASS, divert_calls, libraries
from ttfuzz.coverage import memory
from ttfuzz.store.records import Frame

_VERIFY = "_ZN4mlir6verifyEPNS_9OperationEb"
_FINGERPRINT = "_ZN4mlir20OperationFingerPrintC1EPNS_9OperationEb"


def _stub_code(state: int, fingerprint: int, verify: int) -> bytes:
    def load_r11(value: int) -> str:
        return "49bb" + struct.pack("<Q", value).hex()

    compare = (
        "57564883ec28",  # push rdi; push rsi; sub rsp, 40
        "4889fe4889e7ba01000000",  # mov rsi, rdi; mov rdi, rsp; mov edx, 1
        load_r11(fingerprint) + "41ffd3",  # call fingerprint
        "488b04244883c4285e5f",  # mov rax, [rsp]; add rsp, 40; pop rsi; pop rdi
        load_r11(state) + "493b430849894308",  # cmp rax, [r11 + 8]; mov [r11 + 8], rax
        "7506b801000000c3",  # jne verify; mov eax, 1 (success); ret
    )
    skipped = bytes.fromhex("".join(compare))
    start = load_r11(state) + "49833b00" + f"74{len(skipped):02x}"  # cmp qword [r11], 0; je verify
    return bytes.fromhex(start) + skipped + bytes.fromhex(load_r11(verify) + "41ffe3")  # verify: jmp r11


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
