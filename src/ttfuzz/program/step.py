"""One execution of a node as its meaning sees it, and the evaluator that applies those meanings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.rounding import flushed
from ttfuzz.program.buffers import OFFSET_BITS, Memory, UnsoundProgramError, arguments
from ttfuzz.program.spec import Buffer, Node, ProgramSpec, Region, Scalar, Type, param_key, sibling_name


class UndecidedError(Exception):
    """Control flow depends on a value that is not exact."""


class Step:
    def __init__(self, evaluator: "Evaluator", node: Node, drivers: tuple[int, ...]) -> None:
        self._evaluator = evaluator
        self.node: Node = node
        self.attrs: Mapping[str, Any] = node.attrs
        self.args: list[Allowed] = [evaluator.values[arg] for arg in node.args]
        self.grid: tuple[int, int, int] = evaluator.spec.grid
        #: The three program ids, then each enclosing loop's index.
        self.drivers: tuple[int, ...] = drivers
        self._param_names = {param_key(name): name for name in node.params}

    @property
    def type(self) -> Type:
        return self.node.results[0].type

    def optional(self, name: str) -> Allowed | None:
        return self.args[self.attrs[f"{name}_at"]] if self.attrs.get(name) else None

    def memory_at(self, address: int) -> Memory:
        return next(memory for memory in self._evaluator.memories.values() if memory.address == address)

    def memory(self, key: str) -> Memory:
        return self._evaluator.memories[self._param_names[key]]

    def number(self, key: str, constant: int) -> int:
        """Gives the integer argument `key` if the node has one, or else the constant that stands in the text."""
        return self._evaluator.scalars[self._param_names[key]] if key in self._param_names else constant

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
        return self._evaluator.run(region, params, drivers)


Meaning = Callable[[Step], Allowed | tuple[Allowed, ...] | None]


class Evaluator:
    def __init__(self, spec: ProgramSpec, meaning: Meaning, *, has_memory: bool = True) -> None:
        self.spec = spec
        self._meaning = meaning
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
        meaning = self._meaning(Step(self, node, drivers))
        return (meaning,) if isinstance(meaning, Allowed) else meaning or ()

    def run(self, region: Region, params: Sequence[Allowed], drivers: tuple[int, ...]) -> tuple[Allowed, ...]:
        self.values.update(zip((value.id for value in region.params), params, strict=True))
        for node in region.body:
            for value, result in zip(node.results, self.execute(node, drivers), strict=True):
                if Type(result.dtype.name, result.shape) != value.type:
                    raise UnsoundProgramError(f"{node.op} gave {result.dtype.name}{result.shape}, not {value.type}")
                self.values[value.id] = flushed(result) if self._flushes and result.dtype.is_float else result
        return tuple(self.values[each] for each in region.yields)
