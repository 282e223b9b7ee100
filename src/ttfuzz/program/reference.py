"""Runs a program on the CPU and gives each output element its allowed values."""

import itertools
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.rounding import flushed
from ttfuzz.program.buffers import OFFSET_BITS, Memory, ReturnedError, UnsoundProgramError
from ttfuzz.program.data import arguments
from ttfuzz.program.languages import ops_of
from ttfuzz.program.spec import Buffer, Node, ProgramSpec, Region, Scalar, Type, param_key, sibling_name


class UndecidedError(Exception):
    """Control flow depends on a value that is not exact."""


class Step:
    """One execution of a node, as an op's meaning sees it."""

    def __init__(self, machine: "Machine", node: Node, drivers: tuple[int, ...]) -> None:
        self._machine = machine
        self.node: Node = node
        self.attrs: Mapping[str, Any] = node.attrs
        self.args: list[Allowed] = [machine.values[arg] for arg in node.args]
        self.grid: tuple[int, int, int] = machine.spec.grid
        #: The three program ids, then each enclosing loop's index.
        self.drivers: tuple[int, ...] = drivers
        self._param_names = {param_key(name): name for name in node.params}

    @property
    def type(self) -> Type:
        return self.node.results[0].type

    def optional(self, name: str) -> Allowed | None:
        return self.args[self.attrs[f"{name}_at"]] if self.attrs.get(name) else None

    def memory_at(self, address: int) -> Memory:
        return next(memory for memory in self._machine.memories.values() if memory.address == address)

    def memory(self, key: str) -> Memory:
        return self._machine.memories[self._param_names[key]]

    def number(self, key: str, constant: int) -> int:
        """The integer argument `key` if the node has one, or else the constant that stands in the text."""
        return self._machine.scalars[self._param_names[key]] if key in self._param_names else constant

    def decide(self, scalar: Allowed) -> int:
        if not scalar.exact:
            raise UndecidedError
        return int(scalar.low)

    def require(self, defined: Any, what: str) -> None:
        """States what keeps the op's behaviour defined."""
        if not np.all(defined):
            raise UnsoundProgramError(f"{self.node.op}: {what}")

    def run(self, region: Region, params: Sequence[Allowed] = (), *, is_loop: bool = False) -> tuple[Allowed, ...]:
        drivers = (*self.drivers, int(params[0].low)) if is_loop else self.drivers
        return self._machine.run(region, params, drivers)


class Machine:
    def __init__(self, spec: ProgramSpec, *, has_memory: bool = True) -> None:
        self.spec = spec
        self._ops = ops_of(spec.language)
        self._flushes = spec.options.get("allow_flush_denorm")
        self.values: dict[int, Allowed] = {}
        self.memories: dict[str, Memory] = {}
        params = spec.params
        self.scalars = {name: param.value for name, param in params.items() if isinstance(param, Scalar)}
        for name, argument in arguments(spec).items() if has_memory else ():
            if isinstance(param := params[name], Buffer) and param.alias_of:
                self.memories[name] = self.memories[sibling_name(name, param.alias_of)]
            elif isinstance(param, Buffer) and not isinstance(argument, int):
                self.memories[name] = Memory(name, param, argument, len(self.memories) << OFFSET_BITS)

    def execute(self, node: Node, drivers: tuple[int, ...]) -> Sequence[Allowed]:
        meaning = self._ops[node.op].meaning(Step(self, node, drivers))
        return (meaning,) if isinstance(meaning, Allowed) else meaning or ()

    def run(self, region: Region, params: Sequence[Allowed], drivers: tuple[int, ...]) -> tuple[Allowed, ...]:
        self.values.update(zip((value.id for value in region.params), params, strict=True))
        for node in region.body:
            for value, result in zip(node.results, self.execute(node, drivers), strict=True):
                if Type(result.dtype.name, result.shape) != value.type:
                    raise UnsoundProgramError(f"{node.op} gave {result.dtype.name}{result.shape}, not {value.type}")
                self.values[value.id] = flushed(result) if self._flushes and result.dtype.is_float else result
        return tuple(self.values[each] for each in region.yields)


def evaluate(spec: ProgramSpec) -> dict[str, Allowed]:
    """The final contents of each written buffer. Raises UnsoundProgramError for a program that has none."""
    machine = Machine(spec)
    decided = True
    try:
        with np.errstate(all="ignore"):
            for program_ids in itertools.product(*map(range, spec.grid)):
                with suppress(ReturnedError):
                    machine.run(spec.main, (), program_ids)
    except UndecidedError:
        decided = False
    buffers = {name: param for name, param in spec.params.items() if isinstance(param, Buffer)}
    outputs = (name for name, buffer in buffers.items() if buffer.written and not buffer.alias_of)
    return {name: machine.memories[name].content.judged_only(decided) for name in outputs}
