"""Records the native stack of a forked child at the moment a signal kills it.

The handler is a few machine instructions, because Python cannot run on an overflowed stack or a
corrupt heap, and users need no C compiler this way. It writes to memory shared with the parent.
"""

import ctypes
import signal
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ttfuzz.coverage import memory
from ttfuzz.coverage.assembler import assemble, at
from ttfuzz.isolation.system import libc
from ttfuzz.isolation.worker import INTERRUPT, Request, Result, Worker

STUB_BYTES = 32
STUB_ORIGIN_FIELD = 28  # a stub ends with the distance to the code that it stands for
FATAL_SIGNALS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL, signal.SIGTRAP)
_MOST_FRAMES = 96
_MOST_STUB_REGIONS = 256
_SIGNAL_STACK_BYTES = 2**18
_SIGACTION_BYTES = 152
_SAVED_RIP = 0xA8  # in a signal's context
_GETTID, _TKILL = 186, 200
_SA_SIGINFO, _SA_ONSTACK, _SA_RESETHAND = 0x4, 0x08000000, 0x80000000

_stub_regions = np.zeros((_MOST_STUB_REGIONS + 1, 2), np.uint64)  # low and high; a zero row ends the table


def register_stubs(low: int, high: int) -> None:
    _stub_regions[np.count_nonzero(_stub_regions[:, 0])] = low, high


@contextmanager
def handlers_preserved() -> Iterator[None]:
    """Undoes any signal handlers that native code installs meanwhile, of which Python would not know."""
    saved = {number: ctypes.create_string_buffer(_SIGACTION_BYTES) for number in range(1, signal.SIGRTMIN)}
    for number, action in saved.items():
        libc.sigaction(number, None, action)
    try:
        yield
    finally:
        for number, action in saved.items():
            libc.sigaction(number, action, None)


def _handler_code(record: int) -> bytes:
    """A handler(signal in edi, info, context in rdx) that fills `record` and lets the signal kill."""
    return assemble(
        # Stubs have no unwind tables, so the interrupted address is moved out of a stub.
        ("MOV_R64_IMM64", "r8", _stub_regions.ctypes.data),
        ("MOV_R64_RM64", "rax", at("rdx", _SAVED_RIP)),
        "next region",
        ("MOV_R64_RM64", "rcx", at("r8")),
        ("TEST_RM64_R64", "rcx", "rcx"),
        ("JE_REL8_64", "record"),
        ("ADD_RM64_IMM8", "r8", 16),
        ("CMP_RM64_R64", "rax", "rcx"),
        ("JB_REL8_64", "next region"),
        ("CMP_R64_RM64", "rax", at("r8", -8)),
        ("JAE_REL8_64", "next region"),
        ("AND_RM64_IMM8", "rax", -STUB_BYTES),
        ("MOVSXD_R64_RM32", "rcx", at("rax", STUB_ORIGIN_FIELD)),
        ("ADD_RM64_R64", "rax", "rcx"),
        ("MOV_RM64_R64", at("rdx", _SAVED_RIP), "rax"),
        "record",
        ("MOV_R64_IMM64", "r8", record),
        ("MOV_RM32_R32", at("r8"), "edi"),
        # The signal is sent again. It stays blocked until the handler returns, and then it kills.
        ("MOV_RM32_R32", "esi", "edi"),
        ("MOV_R32_IMM32", "eax", _GETTID),
        ("SYSCALL",),
        ("MOV_RM32_R32", "edi", "eax"),
        ("MOV_R32_IMM32", "eax", _TKILL),
        ("SYSCALL",),
        # This is a tail call, since this code has no unwind table either.
        ("LEA_R64_M", "rdi", at("r8", 8)),
        ("MOV_R32_IMM32", "esi", _MOST_FRAMES),
        ("MOV_R64_IMM64", "rax", ctypes.cast(libc.backtrace, ctypes.c_void_p).value or 0),
        ("JMP_RM64", "rax"),
    )


class StackRecorder:
    """Create it in the parent, `arm` it in the child, and `take` the record once the child is dead."""

    def __init__(self) -> None:
        self._record = memory.shared_bytes(8 * (1 + _MOST_FRAMES)).view(np.uint64)  # the signal, then frames
        libc.backtrace((ctypes.c_void_p * 1)(), 1)  # its first call loads a library, which a handler must not

    def arm(self, extra_signal: int) -> None:
        """Does nothing on other processors: the child then dies of the same signal, with no stack."""
        if not memory.IS_X86_64:
            return
        code = _handler_code(self._record.ctypes.data)
        self._code = memory.shared_bytes(len(code))
        self._code[:] = np.frombuffer(code, np.uint8)
        memory.protect(self._code.ctypes.data, len(code), memory.READ_EXECUTE)

        self._stack = np.empty(_SIGNAL_STACK_BYTES, np.uint8)
        libc.sigaltstack(struct.pack("PiN", self._stack.ctypes.data, 0, len(self._stack)), None)
        block_all = b"\xff" * 128
        action = struct.pack("P128sIP", self._code.ctypes.data, block_all, _SA_SIGINFO | _SA_ONSTACK | _SA_RESETHAND, 0)
        for number in (*FATAL_SIGNALS, extra_signal):
            libc.sigaction(int(number), action, None)

    def take(self) -> tuple[int | None, list[int]]:
        """The signal, if one was handled, and an address inside each active function, innermost first."""
        number, _signal_trampoline, interrupted, *return_addresses = self._record.tolist()
        self._record[:] = 0
        callers = [address - 1 for address in return_addresses if address]
        return number or None, [interrupted, *callers] if interrupted else callers


class RecordingWorker(Worker[Request, Result]):
    """Tells the native stack with each death."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._stacks = StackRecorder()

    def _isolate(self) -> None:
        super()._isolate()
        self._stacks.arm(INTERRUPT)

    def _last_signal_and_stack(self) -> tuple[int | None, list[int]]:
        return self._stacks.take()
