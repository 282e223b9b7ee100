"""Runs TTIR and TTGIR on the CPU, on allowed values. Layouts are ignored, and asynchronous ops act at once."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ttfuzz.ir.interpreter import arith, control, descriptors, gpu, pointers, tensors
from ttfuzz.ir.interpreter.arguments import bind, kernel_of, launch_for
from ttfuzz.ir.interpreter.asynchrony.machine import OrderedInterpreter
from ttfuzz.ir.interpreter.asynchrony.ops import has_partitions, with_order
from ttfuzz.ir.interpreter.core import Execution, Handler, Interpreter, UnjudgedError, Watch
from ttfuzz.ir.interpreter.memory.buffers import GlobalMemory
from ttfuzz.ir.interpreter.turns import deciding_polls
from ttfuzz.ir.interpreter.values import is_a_cluster
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch

__all__ = ["MOST_STEPS", "Execution", "UnjudgedError", "interpret", "kernel_of", "launch_for", "sample_of"]

MOST_STEPS = 2_000_000
MOST_TALKERS = 4096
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


def every_program(grid: tuple[int, int, int]) -> list[ProgramIds]:
    return list(itertools.product(*map(range, grid)))


def programs_talk(module: Operation) -> bool:
    """Partitions take turns of their own, so programs that have them do not."""
    return bool(deciding_polls(module)) and not has_partitions(module)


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

    Programs that talk take turns, unless some are named.
    """
    is_ordered = follows_waits or has_partitions(module)
    if is_ordered and is_a_cluster(module):
        raise UnjudgedError("waits in a cluster")
    handlers = _ORDERED_HANDLERS if is_ordered else HANDLERS
    handlers = {name: around(each) for name, each in handlers.items()} if around else handlers
    talkers = math.prod(launch.grid) if programs is None and programs_talk(module) else 0
    if talkers > MOST_TALKERS:
        raise UnjudgedError(f"more than {MOST_TALKERS:,} programs that talk to each other")
    memory = GlobalMemory(launch.memories, finds_races=finds_races or bool(talkers), talkers=talkers)
    kernel = kernel_of(module)
    kind = OrderedInterpreter if is_ordered else Interpreter
    machine = kind(module, launch.grid, memory, handlers, most_steps, watch)
    arguments = bind(kernel, launch, machine.memory)

    def run(program_ids: ProgramIds) -> None:
        machine.start_program(program_ids)
        machine.run(kernel.regions[0], arguments)

    chosen = itertools.product(*map(range, launch.grid)) if programs is None else programs
    try:
        with np.errstate(all="ignore"):
            machine.run_all(partial(run, each) for each in chosen)
    except UnjudgedError:
        if not memory.strays:
            raise
        return replace(machine.execution(), has_ended=False)
    return machine.execution()
