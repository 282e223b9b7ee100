"""Runs TTIR and TTGIR on the CPU, on allowed values. Layouts are ignored, and asynchronous ops act at once."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ttfuzz.ir.interpreter import arith, control, descriptors, gpu, pointers, tensors
from ttfuzz.ir.interpreter.arguments import bind, kernel_of, launch_for
from ttfuzz.ir.interpreter.asynchrony.machine import OrderedInterpreter
from ttfuzz.ir.interpreter.asynchrony.ops import has_partitions, with_order
from ttfuzz.ir.interpreter.core import Execution, Handler, Interpreter, UnjudgedError, Watch
from ttfuzz.ir.interpreter.memory import GlobalMemory
from ttfuzz.ir.interpreter.values import is_a_cluster
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch

__all__ = ["MOST_STEPS", "Execution", "UnjudgedError", "interpret", "kernel_of", "launch_for", "sample_of"]

MOST_STEPS = 2_000_000
_SAMPLED_PROGRAMS = 12
HANDLERS = {
    name: handler
    for module in (arith, control, descriptors, gpu, pointers, tensors)
    for name, handler in module.OPS.items()
}
_ORDERED_HANDLERS = with_order(HANDLERS)
ProgramIds = tuple[int, ...]


def sample_of(grid: tuple[int, int, int], most: int = _SAMPLED_PROGRAMS) -> list[ProgramIds]:
    """The first and the last program instances, where the edges are."""
    count, half = int(np.prod(grid)), most // 2
    numbers = sorted({*range(min(half, count)), *range(max(count - half, 0), count)})
    return [tuple(map(int, np.unravel_index(each, grid))) for each in numbers]


def interpret(
    module: Operation,
    launch: Launch,
    most_steps: int = MOST_STEPS,
    programs: Sequence[ProgramIds] | None = None,
    watch: Watch | None = None,
    *,
    finds_races: bool = False,
    follows_waits: bool = False,
    around: Callable[[Handler], Handler] | None = None,
) -> Execution:
    """Raises UnjudgedError for an op that it does not know, or control flow that is not exact.

    A run that has strayed is returned as far as it got. With `follows_waits`, as always under `warp_specialize`, a
    missing wait raises RaceError. `around` wraps each op's handler.
    """
    is_ordered = follows_waits or has_partitions(module)
    if is_ordered and is_a_cluster(module):
        raise UnjudgedError("waits in a cluster")
    handlers = _ORDERED_HANDLERS if is_ordered else HANDLERS
    handlers = {name: around(each) for name, each in handlers.items()} if around else handlers
    memory, kernel = GlobalMemory(launch.memories, finds_races=finds_races), kernel_of(module)
    kind = OrderedInterpreter if is_ordered else Interpreter
    machine = kind(module, launch.grid, memory, handlers, most_steps, watch)
    arguments = bind(kernel, launch, machine.memory)
    try:
        with np.errstate(all="ignore"):
            for program_ids in itertools.product(*map(range, launch.grid)) if programs is None else programs:
                machine.start_program(program_ids)
                machine.run(kernel.regions[0], arguments)
    except UnjudgedError:
        if not memory.strays:
            raise
        return replace(machine.execution(), has_ended=False)
    return machine.execution()
