"""Runs a script's launch before any pass, for its results and for bugs of the kernel itself."""

import itertools
import math
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import triton

from ttfuzz.ir.interpreter import (
    MOST_TALKERS,
    Execution,
    ProgramIds,
    UnjudgedError,
    kernel_of,
    programs_talk,
    sample_of,
)
from ttfuzz.ir.interpreter.arguments import bind
from ttfuzz.ir.interpreter.concrete import CONCRETE_HANDLERS
from ttfuzz.ir.interpreter.control import BackwardLoopError
from ttfuzz.ir.interpreter.core import Interpreter
from ttfuzz.ir.interpreter.memory.sequential import Distrust, Read, SequentialMemory
from ttfuzz.ir.interpreter.turns import EndlessWaitError, has_unknown_order
from ttfuzz.ir.interpreter.values import number
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch
from ttfuzz.launch.provenance import quoted_line
from ttfuzz.numerics.allowed import Array

_SOURCE_PLACE = re.compile(r'"([^"]*)":(\d+):\d+')
_TRITONS_FOLDER = Path(triton.__file__).parent
#: Their lowering may hold a barrier, so accesses on either side of one are not certain to race.
_MAY_ORDER_THREADS = re.compile(r"tt\.(reduce|scan|dot|dot_scaled|gather|histogram|trans|atomic_\w+|descriptor_\w+)$")
_EDGE_PROGRAMS = 4
NO_TIME = "there was no time to run it whole within the script; --timeout raises that"


class Rehearsal(NamedTuple):
    results: Execution | None = None  # if the whole grid has run
    bug: str | None = None
    gap: str | None = None  # why it cannot be called free of bugs


@dataclass(frozen=True)
class Scene:
    """A launch, and what is known of the memory that it starts with."""

    module: Operation  # from the front end, with its source locations
    launch: Launch
    num_warps: int
    opaque: Mapping[str, int] = field(default_factory=dict)  # the sizes of buffers whose content is not at hand
    unwritten: Mapping[str, Array] = field(default_factory=dict)  # which elements still are as `torch.empty` left them


class _OutOfTimeError(Exception):
    pass


def _users_line(op: Operation) -> str | None:
    places = (each for each in _SOURCE_PLACE.findall(op.location) if not Path(each[0]).is_relative_to(_TRITONS_FOLDER))
    return next((f"{quoted_line(file, int(line))}," for file, line in places), None)


def makes_pointers(module: Operation) -> bool:
    return any(op.name == "tt.int_to_ptr" for op in module.walk())


def _talkers(scene: Scene) -> int:
    count = math.prod(scene.launch.grid)
    return count if count <= MOST_TALKERS and programs_talk(scene.module) else 0


class _Run:
    """One run of some programs. It ends at the first stray access."""

    def __init__(self, scene: Scene, deadline: float, distrust: Distrust | None = None) -> None:
        self.scene, self._deadline = scene, deadline
        self.memory = SequentialMemory(scene.launch.memories, scene.opaque, distrust, _talkers(scene))
        self.machine = Interpreter(
            scene.module, scene.launch.grid, self.memory, CONCRETE_HANDLERS, math.inf, self._watch, is_concrete=True
        )
        self._has_ended: dict[ProgramIds, bool] = {}  # in the order of their starts
        self.bug: str | None = None  # that has ended it
        self.is_out_of_time = False
        self.error: str | None = None
        self._lines: dict[str, str] = {}  # of the first event of each kind

    @property
    def programs(self) -> list[ProgramIds]:
        """Those that have run to their end."""
        return [each for each, has_ended in self._has_ended.items() if has_ended]

    def _run_one(self, kernel: Operation, arguments: list[Any], program: ProgramIds) -> None:
        self._has_ended[program] = False
        self.machine.start_program(program)
        self.machine.run(kernel.regions[0], arguments)
        self._has_ended[program] = True

    def line_of(self, event: str) -> str:
        return self._lines.get(event, "it")

    def run(self, programs: Iterator[ProgramIds] | Sequence[ProgramIds]) -> "_Run":
        try:
            kernel = kernel_of(self.scene.module)
            arguments = bind(kernel, self.scene.launch, self.memory)
            before_a_stray = itertools.takewhile(lambda _: not self.memory.strays, programs)
            with np.errstate(all="ignore"):
                self.machine.run_all(partial(self._run_one, kernel, arguments, each) for each in before_a_stray)
        except EndlessWaitError as error:
            self.error = str(error)
            self.bug = f"{self.line_of('poll')} waits for ever: no program is left that would change what it reads"
        except BackwardLoopError as error:
            self.error = str(error)
            self.bug = f"{_users_line(error.loop) or 'a loop'} makes no trips, since its negative step is no constant"
        except UnjudgedError as error:
            self.error = str(error)
        except _OutOfTimeError:
            self.is_out_of_time = True
        return self

    def in_time(self, *, starts_at_edges: bool) -> Iterator[ProgramIds]:
        """Yields the grid's programs, and gives up once their pace shows that the rest would take too long."""
        grid, started = self.scene.launch.grid, time.process_time()
        edges = sample_of(grid, _EDGE_PROGRAMS) if starts_at_edges else []
        rest = (each[::-1] for each in itertools.product(*map(range, grid[::-1])) if each[::-1] not in edges)
        for done, program in enumerate(itertools.chain(edges, rest)):
            pace = (time.process_time() - started) / max(done, 1)
            if done >= _EDGE_PROGRAMS and started + pace * math.prod(grid) > self._deadline:
                raise _OutOfTimeError
            yield program

    def _watch(self, op: Operation, results: list[Any]) -> None:
        memory = self.memory
        for event, seen in (("stray", memory.strays), ("clash", memory.clashes), ("read", memory.distrusted)):
            if seen and event not in self._lines and (line := _users_line(op)):
                self._lines[event] = line
        if self.machine.turns and ("atomic_" in op.name or number(op, "isVolatile")):
            self._lines["poll"] = _users_line(op) or "it"
        if self.scene.num_warps == 1 or _MAY_ORDER_THREADS.match(op.name):  # one warp runs in step
            memory.barrier()
        if time.process_time() > self._deadline:
            raise _OutOfTimeError


def _reaches_an_output(first: _Run, distrust: Distrust, deadline: float) -> tuple[str, str] | None:
    """Runs it again with some reads giving unknown values. Returns their line and element if an output needs them."""
    again = _Run(first.scene, deadline, distrust).run(first.programs)
    if again.is_out_of_time:
        raise _OutOfTimeError
    before, after = first.machine.execution(), again.machine.execution()
    is_spoilt = any(
        (written & before.contents[name].known & ~after.contents[name].known).any()
        for name, written in after.written.items()
    )
    if not (again.memory.distrusted and (is_spoilt or again.error)):
        return None
    name, place = again.memory.distrusted[0]
    return again.line_of("read"), f"element {place} of {name}"


def _read_of_unwritten_memory(first: _Run, deadline: float) -> str | None:
    for name, is_unwritten in first.scene.unwritten.items():

        def distrust(memory: SequentialMemory, read: Read, name: str = name) -> Array:
            if read.buffer != name:
                return np.zeros(len(read.places), np.bool_)
            return np.asarray(first.scene.unwritten[name][read.places] & ~memory.was_written(name, read.places))

        was_read = (first.memory.buffers[name].was_read & is_unwritten).any()
        if was_read and (found := _reaches_an_output(first, distrust, deadline)):
            line, element = found
            return f"{line} reads {element}, which is as `torch.empty` left it, and an output depends on it"
    return None


def _race(first: _Run, deadline: float) -> str | None:
    if first.memory.clashes:
        line, element = first.line_of("clash"), first.memory.clashes[0]
        return f"{line} races in global memory: another thread or program writes another value to {element}"
    for name in sorted(first.memory.contended) if not first.error else ():

        def distrust(memory: SequentialMemory, read: Read, name: str = name) -> Array:
            return memory.races_with(first.memory, read) & (read.buffer == name)

        if found := _reaches_an_output(first, distrust, deadline):
            return f"{found[0]} races in global memory: it reads {found[1]}, which another thread or program writes"
    return None


def rehearse(scene: Scene, seconds: float) -> Rehearsal:
    """A bug is reported only if it is certain. With opaque buffers, that is so only of a stray access."""
    first = _Run(scene, deadline := time.process_time() + seconds)
    takes_turns = first.machine.turns is not None
    may_talk = has_unknown_order(scene.module, takes_turns=takes_turns)
    first.run(first.in_time(starts_at_edges=not (may_talk or takes_turns)))
    if (first.memory.strays or first.error) and makes_pointers(scene.module):
        return Rehearsal(gap="it makes pointers from integers, and ttfuzz cannot follow those to their tensors")
    if first.memory.strays:
        return Rehearsal(bug=f"{first.line_of('stray')} {first.memory.strays[0]}")
    if first.bug and not scene.opaque:
        return Rehearsal(bug=first.bug)
    gap = NO_TIME if first.is_out_of_time else first.error and f"the interpreter met {first.error}"
    results = None if gap else first.machine.execution()
    if scene.opaque:
        return Rehearsal(results, gap=gap)
    deadline = time.process_time() + seconds  # a suspicion is worth as much time again
    try:
        bug = None if may_talk else _race(first, deadline)
        bug = bug or (None if first.error else _read_of_unwritten_memory(first, deadline))
    except _OutOfTimeError:
        return Rehearsal(gap=NO_TIME)
    if (may_talk or takes_turns) and (first.memory.clashes or first.memory.contended):
        gap = gap or "its programs share memory, and ttfuzz cannot tell whether its atomics put them in order"
    return Rehearsal(None if bug else results, bug, gap)
