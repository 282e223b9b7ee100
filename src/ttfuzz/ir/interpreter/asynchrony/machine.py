"""An interpreter whose partitions take turns."""

import copy
from collections.abc import Sequence
from contextvars import copy_context
from typing import Any

from greenlet import getcurrent, greenlet

from ttfuzz.ir.interpreter.asynchrony.order import Mbarrier, Order, Partition
from ttfuzz.ir.interpreter.core import Interpreter
from ttfuzz.ir.interpreter.values import UnjudgedError
from ttfuzz.ir.mlir import Block, Operation


class DeadlockError(UnjudgedError):
    def __init__(self, wait: Operation) -> None:
        super().__init__("a wait that may never end")
        self.wait = wait


class OrderedInterpreter(Interpreter):
    _OF_A_PROGRAM = (*Interpreter._OF_A_PROGRAM, "order", "partition")
    order: Order
    partition: Partition
    _scheduler: greenlet | None = None  # inside a `warp_specialize`

    def start_program(self, program_ids: tuple[int, ...]) -> None:
        super().start_program(program_ids)
        self.order, self.partition = Order(), Partition()

    def wait(self, op: Operation, mbarrier: Mbarrier, parity: int) -> None:
        while mbarrier.parity == parity:
            if self._scheduler is None:
                raise DeadlockError(op)
            self._scheduler.switch(op, mbarrier, parity)
        self.partition.known |= mbarrier.released

    def side_by_side(self, regions: Sequence[tuple[list[Block], Sequence[Any]]]) -> list[Any]:
        """Runs each region on its arguments until it has to wait, and then the next. Returns the first's results."""
        partitions = [self.partition, *(Partition(self.partition.known) for _ in regions[1:])]
        runs = [self._run_by(partition, *region) for partition, region in zip(partitions, regions, strict=True)]
        states = [run.switch() for run in runs]  # what each waits for, or has returned
        while waiting := [at for at, run in enumerate(runs) if not run.dead]:
            ready = [at for at in waiting if states[at][1].parity != states[at][2]]
            if not ready:
                raise DeadlockError(states[waiting[0]][0])
            states[ready[0]] = runs[ready[0]].switch()
        for each in partitions:
            self.partition.known |= each.known
        return list(states[0])

    def _run_by(self, partition: Partition, region: list[Block], args: Sequence[Any]) -> greenlet:
        machine = copy.copy(self)
        machine.partition, machine._values, machine._scheduler = partition, dict(self._values), getcurrent()
        run = greenlet(lambda: machine.run(region, args))
        run.gr_context = copy_context()  # which holds NumPy's handling of errors
        return run
