"""Runs TTIR and TTGIR on the CPU, on allowed values. Layouts are ignored, and asynchronous ops finish at once."""

import itertools
from collections.abc import Sequence

import numpy as np

from ttfuzz.ir.interpreter import arith, control, descriptors, gpu, pointers, tensors
from ttfuzz.ir.interpreter.arguments import bind, kernel_of, launch_for
from ttfuzz.ir.interpreter.core import Execution, Interpreter, UnjudgedError, Watch
from ttfuzz.ir.interpreter.memory import GlobalMemory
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
ProgramIds = tuple[int, ...]


def sample_of(grid: tuple[int, int, int], most: int = _SAMPLED_PROGRAMS) -> list[ProgramIds]:
    """The first and the last program instances, where the edges are."""
    count, half = int(np.prod(grid)), most // 2
    numbers = sorted({*range(min(half, count)), *range(max(count - half, 0), count)})
    return [tuple(map(int, np.unravel_index(number, grid))) for number in numbers]


def interpret(
    module: Operation,
    launch: Launch,
    most_steps: int = MOST_STEPS,
    programs: Sequence[ProgramIds] | None = None,
    watch: Watch | None = None,
    *,
    finds_races: bool = False,
) -> Execution:
    """Raises UnjudgedError for an op that it does not know, or control flow that is not exact."""
    memory = GlobalMemory(launch.memories, finds_races=finds_races)
    machine, kernel = Interpreter(module, launch.grid, memory, HANDLERS, most_steps, watch), kernel_of(module)
    arguments = bind(kernel, launch, machine.memory)
    with np.errstate(all="ignore"):
        for program_ids in itertools.product(*map(range, launch.grid)) if programs is None else programs:
            machine.start_program(program_ids)
            machine.run(kernel.regions[0], arguments)
    return machine.execution()
