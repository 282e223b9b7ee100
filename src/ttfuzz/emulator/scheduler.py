"""Runs threads through the code. Those at one place take each step together, and the earliest place goes first.

Threads that must wait stay where they are while others run, so warp specialisation needs nothing more, and a deadlock
is the state in which all wait.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ttfuzz.emulator.code import MACHINE, Block, Code, Edge, Step
from ttfuzz.emulator.faults import Site
from ttfuzz.emulator.llvm.constants import Constants
from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.pending import PendingResults
from ttfuzz.emulator.values import Value, choose, wrapped
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function
from ttfuzz.ir.llvm.syntax import Instruction
from ttfuzz.numerics.allowed import Array

#: The block and the step of each call on the way, and then of the instruction.
Place = tuple[int, ...]
_MOST_CALLS = 32


class _Values(dict[str, Value]):
    def __init__(self, constants: Constants) -> None:
        self._constants = constants

    def __missing__(self, key: str) -> Value:
        self[key] = value = self._constants[key]
        return value


@dataclass
class _Frame:
    code: Code
    values: _Values
    pending: PendingResults
    calls: Site = ()
    call: Instruction | None = None  # in the caller's frame


@dataclass
class Scheduler:
    machine: Machine
    codes: dict[Function, Code] = field(default_factory=dict)  # may be shared by the machines of one module

    def __post_init__(self) -> None:
        self._threads, self._constants = self.machine.threads, Constants(self.machine)
        self._constants[MACHINE] = self.machine
        self._frames: dict[Place, _Frame] = {}
        self._masks: dict[Place, Array] = {}
        self._stuck: set[Place] = set()  # where threads have waited in vain since any last moved

    def run(self, arguments: Sequence[Value]) -> None:
        self._enter((), self.machine.device.module.kernel, arguments, self._threads.mask)
        while self._masks:
            if not (ready := self._masks.keys() - self._stuck):
                raise self._deadlock()
            self._advance(min(ready))
        for check in self.machine.exit_checks:
            check()

    def _deadlock(self) -> Exception:
        *outer, rank, index = min(self._masks)
        frame = self._frames[tuple(outer)]
        self._threads.calls = frame.calls
        self._threads.location = frame.code.block(rank).steps[index].instruction.location
        return self._threads.crash("deadlock", f"{np.count_nonzero(self._threads.is_live)} threads wait for ever")

    def _send(self, place: Place, mask: Array) -> None:
        self._masks[place] = self._masks[place] | mask if place in self._masks else mask

    def _assign(self, values: _Values, name: str, value: Value, mask: Array) -> None:
        """Threads that are elsewhere may still need the value from their own pass through this place."""
        values[name] = choose(mask, value, values[name]) if self._masks and name in values else value

    def _enter(
        self, path: Place, function: Function, arguments: Sequence[Value], mask: Array, call: Instruction | None = None
    ) -> None:
        if len(path) > 2 * _MOST_CALLS:
            raise UnjudgedError("calls that are nested too deeply")
        if function not in self.codes:
            device = self.machine.device
            self.codes[function] = Code(function, device.module, device.is_amd, device.makes_poison)
        if path not in self._frames:
            calls = self._threads.site if path else ()
            self._frames[path] = _Frame(
                self.codes[function], _Values(self._constants), PendingResults(self.machine), calls, call
            )
        for parameter, value in zip(function.parameters, arguments, strict=False):
            self._assign(self._frames[path].values, parameter.key, value, mask)
        self._send((*path, 0, 0), mask)

    def _advance(self, place: Place) -> None:
        machine, threads, masks = self.machine, self._threads, self._masks
        path, rank, start = place[:-2], place[-2], place[-1]
        frame, threads.mask = self._frames[path], masks.pop(place)
        block, values, threads.calls = frame.code.block(rank), frame.values, frame.calls
        threads.spend(10 if start else block.cost)
        for index, step in enumerate(block.steps[start:], start):
            name, function, operands, instruction = step
            threads.location = instruction.location
            if function is None:
                return self._call((*path, rank, index), step, values)
            value = function(*[values[each] for each in operands])
            if threads.waiting is not None and not self._leave_waiting((*path, rank, index), has_moved=index > start):
                return None
            if name:
                values[name] = choose(threads.mask, value, values[name]) if masks and name in values else value
            if machine.result_time or frame.pending.times:
                frame.pending.follow(step)
            if not masks:  # or threads that are behind may still need them
                for each in block.last_uses[index]:
                    values.pop(each, None)
        self._stuck.clear()
        return self._end_block(path, frame, block)

    def _call(self, place: Place, step: Step, values: _Values) -> None:
        self._stuck.clear()
        callee = self.machine.device.module.functions[step.instruction.callee]
        self._enter(place, callee, [values[each] for each in step.operands], self._threads.mask, step.instruction)

    def _leave_waiting(self, place: Place, *, has_moved: bool) -> bool:
        """Returns whether any thread goes on."""
        threads, waiting = self._threads, self._threads.waiting
        assert waiting is not None
        joins_others = place in self._masks  # whose own wait may be over, as when waves are one barrier apart
        self._send(place, waiting)
        threads.mask, threads.waiting = threads.mask & ~waiting, None
        goes_on = bool(threads.mask.any())
        if goes_on or has_moved:
            self._stuck.clear()
        if not goes_on and not joins_others:
            self._stuck.add(place)
        return goes_on

    def _end_block(self, path: Place, frame: _Frame, block: Block) -> None:
        threads, end, values = self._threads, block.end, frame.values
        mask, operands, threads.location = threads.mask, [values[each.key] for each in end.operands], end.location
        if end.opcode == "unreachable":
            raise threads.crash("unreachable code")
        if end.opcode == "ret" and not path:
            threads.is_live = threads.is_live & ~mask
        elif end.opcode == "ret":
            if frame.call and frame.call.name:
                # Triton declares some of AMD's functions with too narrow a result, and so gets its low register.
                is_narrowed = not frame.call.type.is_float and frame.call.type.bits < end.operands[0].type.bits
                result = wrapped(operands[0], frame.call.type) if is_narrowed else operands[0]
                self._assign(self._frames[path[:-2]].values, frame.call.name, result, mask)
            self._send((*path[:-1], path[-1] + 1), mask)
        else:
            taken = _taken_edges(block, operands, mask)
            # All phis read before any is written.
            incoming = [[values[key] for _, key in edge.moves] for edge, _ in taken]
            for edge, part in taken[1:]:
                self._send((*path, edge.target, 0), part)
            for (edge, part), sources in zip(taken, incoming, strict=True):
                frame.pending.move(edge.moves, part)
                for (name, _), value in zip(edge.moves, sources, strict=True):
                    self._assign(values, name, value, part)
            self._send((*path, taken[0][0].target, 0), taken[0][1])


def _taken_edges(block: Block, operands: list[Value], mask: Array) -> list[tuple[Edge, Array]]:
    if not operands:
        return [(block.edges[0], mask)]
    if block.end.opcode == "br":
        conditions = [operands[0], ~operands[0]]
    else:
        cases = [operands[0] == each for each in operands[1:]]
        conditions = [~np.any(cases, 0) if cases else mask, *cases]
    parts = (mask & each for each in conditions)
    return [(edge, part) for edge, part in zip(block.edges, parts, strict=True) if part.any()]
