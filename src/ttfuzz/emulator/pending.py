"""Follows the registers that an asynchronous MMA is still writing, until they are awaited or used too early."""

from functools import reduce

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.code import Step
from ttfuzz.emulator.faults import Defect, DefectError
from ttfuzz.emulator.machine import Machine
from ttfuzz.emulator.races import UNAWAITED
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

#: These only give a register another name.
_RENAMING = ("extractvalue", "insertvalue", "extractelement", "insertelement", "shufflevector", "bitcast", "freeze")


class PendingResults:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.times: dict[str, Array] = {}  # by name: when each thread's MMA was issued

    def _set(self, name: str, times: Array | int, mask: Array) -> None:
        is_whole = isinstance(times, np.ndarray) and mask.all()
        self.times[name] = np.asarray(times) if is_whole else np.where(mask, times, self.times.get(name, 0))

    def _awaited(self) -> Array:
        clocks, warps = self._machine.clocks, self._machine.threads.warp
        return clocks.of(Agent.MMA)[warps, clocks.place[warps]]

    def move(self, moves: list[tuple[str, str]], mask: Array) -> None:
        if self.times:
            for name, times in [
                (name, self.times.get(key, 0)) for name, key in moves if {name, key} & self.times.keys()
            ]:
                self._set(name, times, mask)

    def follow(self, step: Step) -> None:
        machine, threads = self._machine, self._machine.threads
        instruction, sources = step.instruction, [self.times[each] for each in step.operands if each in self.times]
        if not (sources or machine.result_time or step.name in self.times or instruction.callee):
            return
        if instruction.opcode == "extractvalue" and sources and sources[0].ndim == 2:
            sources = [sources[0][instruction.indices[0]]]
        rows = {id(each): each if each.ndim == 1 else each.max(0) for each in sources}
        latest = reduce(np.maximum, rows.values()) if rows else np.zeros(threads.count, int)
        if machine.result_time and step.name:  # MMAs may follow each other on one accumulator
            self._set(step.name, machine.result_time, threads.mask)
        elif instruction.opcode in _RENAMING and step.name:
            if sources or step.name in self.times:
                self._set(step.name, latest, threads.mask)
        elif "wgmma.wait_group" in instruction.callee:
            # It hands on the registers of several MMAs, of which only some may be over.
            if step.name and sources:
                members = np.stack([self.times.get(each.key, 0 * latest) for each in instruction.operands])
                self._set(step.name, members if instruction.type.members else latest, threads.mask)
            awaited, distinct = self._awaited(), {id(each): each for each in self.times.values()}
            pending = {key for key, times in distinct.items() if (times > awaited).any()}
            self.times = {name: times for name, times in self.times.items() if id(times) in pending}
        elif sources and (early := threads.mask & (latest > self._awaited())).any():
            self._check_early_use(int(latest[thread := int(early.argmax())]), thread)
        machine.result_time = 0

    def _check_early_use(self, time: int, thread: int) -> None:
        """A use before the commit is Triton's way to add up partial sums, for which ptxas inserts a wait."""
        clocks, threads = self._machine.clocks, self._machine.threads
        if time <= clocks.last_commit(Agent.MMA, int(threads.warp[thread])):
            sites, detail = (clocks.sites[time], threads.site), "its accumulator is read before the wait"
            raise DefectError(Defect(Verdict.SANITIZER_FAILURE, UNAWAITED, sites, detail))
