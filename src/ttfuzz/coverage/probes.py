"""Patches a plan's probes into a loaded library.

Each site jumps to a stub of its own, which starts with `mov byte [rip + counter], 1`. That changes
no register and no flag.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.coverage import memory, stacks
from ttfuzz.coverage.library import Library
from ttfuzz.coverage.plan import JUMP_BYTES, Plan, SiteKind
from ttfuzz.coverage.stacks import STUB_BYTES, STUB_ORIGIN_FIELD

_JMP = 0xE9
_SET_COUNTER = (0xC6, 0x05, 0, 0, 0, 0, 1)
_BODY = len(_SET_COUNTER)  # where a stub goes on after setting its counter
LONGEST_INSTRUCTION = 15


def _rel32(distances: NDArray[Any]) -> NDArray[np.uint8]:
    return distances.astype("<i4").view(np.uint8).reshape(-1, 4)


class Probes:
    """Installs the probes for the life of the process. No other thread may be running the library."""

    def __init__(self, library: Library, plan: Plan) -> None:
        self.key = plan.key
        self._text = (library.base + library.text_start, library.text_size)
        self._in_text = plan.sites["offset"].astype(np.int64) - library.text_start
        self._length = plan.sites["length"].astype(np.int64)
        self._kind = plan.sites["kind"]

        count = len(plan.sites)
        counter_bytes, stub_bytes = memory.whole_pages(count + 1), memory.whole_pages(count * STUB_BYTES + 1)
        counters_at = memory.map_near(self._text[0], sum(self._text), counter_bytes + stub_bytes)
        memory.share(counters_at, counter_bytes)
        #: One byte a probe, shared with forked children; 1 once the probe has run.
        self.counters = memory.view(counters_at, count)

        stubs_at = counters_at + counter_bytes
        self._write_stubs(stubs_at, counters_at)
        memory.protect(stubs_at, stub_bytes, memory.READ_EXECUTE)
        stacks.register_stubs(stubs_at, stubs_at + stub_bytes)
        self._original = self._divert_sites(stubs_at)

    def disarm(self, probes: NDArray[Any]) -> None:
        """Puts back the original code of these probes, here and in children forked from now on."""
        with memory.writable_code(*self._text) as text:
            text[self._in_text[probes, None] + np.arange(JUMP_BYTES)] = self._original[probes]

    def _write_stubs(self, stubs_at: int, counters_at: int) -> None:
        count = len(self.counters)
        text = memory.view(*self._text)
        stubs = memory.view(stubs_at, count * STUB_BYTES).reshape(count, STUB_BYTES)
        stub = stubs_at + np.arange(count) * STUB_BYTES
        site = self._text[0] + self._in_text
        after = site + self._length

        def branch_target(rows: NDArray[Any]) -> NDArray[Any]:
            operand = text[(self._in_text + self._length - 4)[rows, None] + np.arange(4)]
            return np.asarray(after[rows] + operand.view("<i4").ravel())

        def write_operand(rows: NDArray[Any], at: int, destination: NDArray[Any]) -> None:
            stubs[rows, at : at + 4] = _rel32(destination - (stub[rows] + at + 4))

        def write_jump(rows: NDArray[Any], at: int, destination: NDArray[Any]) -> None:
            stubs[rows, at] = _JMP
            write_operand(rows, at + 1, destination)

        stubs[:, :_BODY] = _SET_COUNTER
        stubs[:, 2:6] = _rel32(counters_at + np.arange(count) - (stub + _BODY))

        # The address that a stack shows for a thread caught inside the stub.
        origin = site.copy()
        retargeted = np.flatnonzero(self._kind == SiteKind.RETARGET)
        origin[retargeted] = branch_target(retargeted)
        write_jump(retargeted, _BODY, origin[retargeted])
        stubs[:, STUB_ORIGIN_FIELD:] = _rel32(origin - stub)

        for length in range(JUMP_BYTES, LONGEST_INSTRUCTION + 1):
            moved = np.flatnonzero((self._kind != SiteKind.RETARGET) & (self._length == length))
            stubs[moved, _BODY : _BODY + length] = text[self._in_text[moved, None] + np.arange(length)]
            write_jump(moved, _BODY + length, after[moved])
        branches = np.flatnonzero(self._kind == SiteKind.BRANCH)
        write_operand(branches, _BODY + 2, branch_target(branches))

    def _divert_sites(self, stubs_at: int) -> NDArray[np.uint8]:
        """Returns the bytes that it replaced."""
        places = self._in_text[:, None] + np.arange(JUMP_BYTES)
        stub = stubs_at + np.arange(len(self.counters)) * STUB_BYTES
        with memory.writable_code(*self._text) as text:
            original = text[places]
            patch = original.copy()
            patch[self._kind != SiteKind.RETARGET, 0] = _JMP
            patch[:, 1:] = _rel32(stub - (self._text[0] + self._in_text + JUMP_BYTES))
            text[places] = patch
        return original
