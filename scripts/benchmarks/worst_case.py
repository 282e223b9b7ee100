"""Runs a kernel under the worst timing that its barriers, waits and fences allow, with no race detector."""

from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.faults import DefectError
from ttfuzz.emulator.launch import emulate
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.memory import Memory
from ttfuzz.emulator.races import Access, TrackedMemory
from ttfuzz.emulator.scheduler import Scheduler
from ttfuzz.emulator.values import Value, upto
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.numerics.allowed import Array

_ELSEWHERE = (2**30, 0)
_BEHIND_THE_PROXY = (Agent.BULK_STORE, Agent.MMA)
_IN_ORDER = (Agent.MMA, Agent.TENSOR_STORE)  # with their own warp's earlier work


class _WarpByWarp(Scheduler):
    """Each warp runs as far as it can before the next starts."""

    order = 1

    def run(self, arguments: Sequence[Value]) -> None:
        threads, masks = self.machine.threads, self._masks
        self._enter((), self.machine.device.module.kernel, arguments, threads.mask)
        masks[_ELSEWHERE] = ~threads.mask  # so that each warp's values are kept apart
        while len(masks) > 1:
            for warp in range(threads.warp[-1] + 1)[:: self.order]:
                is_mine = threads.warp == warp
                self._stuck.clear()
                while not self._stuck and (
                    place := min((at for at, mask in masks.items() if mask[is_mine].any()), default=None)
                ):
                    others, masks[place] = masks[place] & ~is_mine, masks[place] & is_mine
                    self._advance(place)
                    if others.any():
                        self._send(place, others)


class _LateMemory(TrackedMemory):
    """A write lands only at the wait or fence that covers it. An asynchronous read lasts until its wait."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._stale = self.bytes.copy()
        self._writes, self._reads = (np.zeros((3, len(self.bytes)), int) for _ in range(2))  # time, agent and column

    def _bytes_of(self, access: Access, width: int) -> tuple[Array, Array]:
        places, warps = (access.offsets[:, None] + upto(width)).ravel(), self._threads.warp[access.threads]
        return places, np.full(len(places), access.tag) if access.agent == Agent.BULK_LOAD else np.repeat(warps, width)

    def _is_over(self, times: Array, agents: Array | int, columns: Array) -> Array:
        return np.asarray(self._clocks.known.max(0)[agents * self._clocks.width + columns] >= times)

    def _note(self, log: Array, places: Array, columns: Array, agent: Agent) -> None:
        log[0, places], log[1, places], log[2, places] = self._clocks.tick(), agent, columns

    def read(self, access: Access, width: int) -> Array:
        places, readers = self._bytes_of(access, width)
        times, agents, columns = self._writes[:, places]
        is_own = (columns == readers) & (agents == access.agent)
        has_landed = self._is_over(times, agents, columns) | (is_own & (access.agent in _IN_ORDER))
        by_threads = np.full(len(places), True)
        if self._is_amd:
            by_threads = (columns == readers) | self._is_over(times, Agent.SELF_FENCED, columns * (agents == 0))
        elif access.agent in _BEHIND_THE_PROXY:
            by_threads = self._is_over(times, Agent.FENCED, columns * (agents == 0))
        has_landed = np.where(agents == Agent.THREAD, by_threads, has_landed)
        if access.agent not in (Agent.THREAD, Agent.BULK_LOAD):
            self._note(self._reads, places, readers, access.agent)
        return np.where(has_landed, self.bytes[places], self._stale[places]).reshape(-1, width)

    def write(self, access: Access, rows: Array) -> None:
        places, writers = self._bytes_of(access, rows.shape[1])
        is_new = self.bytes[places] != rows.ravel()
        places, writers, (times, agents, columns) = places[is_new], writers[is_new], self._reads[:, places[is_new]]
        is_in_order = (agents == access.agent) & (columns == writers)
        if not (self._is_over(times, agents, columns) | is_in_order).all():
            raise self._threads.crash("an operand is overwritten while it is being read")
        self._stale[places], self.bytes[places] = self.bytes[places], rows.ravel()[is_new]
        self._note(self._writes, places, writers, access.agent)

    def _check(self, *anything: object) -> None:
        pass


def worst_outputs(kernel: Lowered, expected: Expectation, most_steps: int) -> list[bytes | None]:
    """Returns the exact outputs of the first program for each of two orders of the warps, or None if it fails."""
    layout, outputs = Layout(expected.launch), list[bytes | None]()
    for order in (1, -1):
        with (
            patch("ttfuzz.emulator.launch.Scheduler", type("Ordered", (_WarpByWarp,), {"order": order})),
            patch("ttfuzz.emulator.machine.TrackedMemory", _LateMemory),
            patch.object(Memory, "check_exits"),
        ):
            try:
                memory = emulate(kernel, expected.launch, layout, [(0, 0, 0)], most_steps).memory.bytes
            except (DefectError, UnjudgedError):
                outputs.append(None)
                continue
        parts = (
            memory[layout.places[name]].view(each.dtype.storage)[each.exact] for name, each in expected.contents.items()
        )
        outputs.append(b"".join(each.tobytes() for each in parts))
    return outputs
