"""Records the native stack of a forked child at the moment a signal kills it.

The handler is a few machine instructions, because Python cannot run on an overflowed stack or a
corrupt heap, and users need no C compiler this way. It writes to memory shared with the parent.
"""

import ctypes
import signal
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from ttfuzz.coverage import memory

STUB_BYTES = 32
STUB_ORIGIN_FIELD = 28  # a stub ends with the distance to the code that it stands for
FATAL_SIGNALS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL, signal.SIGTRAP)
_MOST_FRAMES = 96
_MOST_STUB_REGIONS = 256
_SIGNAL_STACK_BYTES = 2**18
_SIGACTION_BYTES = 152
_SA_SIGINFO, _SA_ONSTACK, _SA_RESETHAND = 0x4, 0x08000000, 0x80000000

_stub_regions = np.zeros((_MOST_STUB_REGIONS + 1, 2), np.uint64)  # low and high; a zero row ends the table


def register_stubs(low: int, high: int) -> None:
    _stub_regions[np.count_nonzero(_stub_regions[:, 0])] = low, high


@contextmanager
def handlers_preserved() -> Iterator[None]:
    """Undoes any signal handlers that native code installs meanwhile, of which Python would not know."""
    saved = {number: ctypes.create_string_buffer(_SIGACTION_BYTES) for number in range(1, signal.SIGRTMIN)}
    for number, action in saved.items():
        memory.libc.sigaction(number, None, action)
    try:
        yield
    finally:
        for number, action in saved.items():
            memory.libc.sigaction(number, action, None)


def _handler_code(record: int) -> bytes:
    """A handler(signal in edi, info, context in rdx) that fills `record` and lets the signal kill."""

    def imm64(value: int | None) -> str:
        return struct.pack("<Q", value).hex()

    backtrace = ctypes.cast(memory.libc.backtrace, ctypes.c_void_p).value
    instructions = (
        # Stubs have no unwind tables, so move the interrupted address out of a stub.
        "49b8" + imm64(_stub_regions.ctypes.data),  # mov r8, stub regions
        "488b82a8000000",  # mov rax, [rdx + saved rip]
        "498b08",  # next: mov rcx, [r8]
        "4885c9",  # test rcx, rcx
        "7421",  # jz record
        "4983c010",  # add r8, 16
        "4839c8",  # cmp rax, rcx
        "72ef",  # jb next
        "493b40f8",  # cmp rax, [r8 - 8]
        "73e9",  # jae next
        "4883e0e0",  # and rax, -STUB_BYTES
        "4863481c",  # movsxd rcx, [rax + STUB_ORIGIN_FIELD]
        "4801c8",  # add rax, rcx
        "488982a8000000",  # mov [rdx + saved rip], rax
        "49b8" + imm64(record),  # record: mov r8, record
        "418938",  # mov [r8], edi
        # Send the signal again. It stays blocked until the handler returns, and then it kills.
        "89fe",  # mov esi, edi
        "b8ba0000000f05",  # gettid()
        "89c7",  # mov edi, eax
        "b8c80000000f05",  # tkill(edi, esi)
        # A tail call, since this code has no unwind table either.
        "498d7808",  # lea rdi, [r8 + 8]
        "be" + struct.pack("<I", _MOST_FRAMES).hex(),  # mov esi, _MOST_FRAMES
        "48b8" + imm64(backtrace),  # mov rax, backtrace
        "ffe0",  # jmp rax
    )
    return bytes.fromhex("".join(instructions))


class StackRecorder:
    """Create it in the parent, `arm` it in the child, and `take` the record once the child is dead."""

    def __init__(self) -> None:
        self._record = memory.shared_bytes(8 * (1 + _MOST_FRAMES)).view(np.uint64)  # the signal, then frames
        memory.libc.backtrace((ctypes.c_void_p * 1)(), 1)  # its first call loads a library, which a handler must not

    def arm(self, signals: Iterable[int]) -> None:
        """Does nothing on other processors: the child then dies of the same signal, with no stack."""
        if not memory.IS_X86_64:
            return
        code = _handler_code(self._record.ctypes.data)
        self._code = memory.shared_bytes(len(code))
        self._code[:] = np.frombuffer(code, np.uint8)
        memory.protect(self._code.ctypes.data, len(code), memory.READ_EXECUTE)

        self._stack = np.empty(_SIGNAL_STACK_BYTES, np.uint8)
        memory.libc.sigaltstack(struct.pack("PiN", self._stack.ctypes.data, 0, len(self._stack)), None)
        block_all = b"\xff" * 128
        action = struct.pack("P128sIP", self._code.ctypes.data, block_all, _SA_SIGINFO | _SA_ONSTACK | _SA_RESETHAND, 0)
        for number in signals:
            memory.libc.sigaction(int(number), action, None)

    def take(self) -> tuple[int | None, list[int]]:
        """The signal, if one was handled, and an address inside each active function, innermost first."""
        number, _signal_trampoline, interrupted, *return_addresses = self._record.tolist()
        self._record[:] = 0
        addresses = [interrupted] * bool(interrupted) + [address - 1 for address in return_addresses if address]
        return number or None, addresses
