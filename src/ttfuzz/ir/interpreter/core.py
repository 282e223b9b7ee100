"""Runs regions, op by op."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ttfuzz.ir.interpreter.memory.buffers import GlobalMemory
from ttfuzz.ir.interpreter.reordering import Reordered, settled
from ttfuzz.ir.interpreter.turns import EndlessWaitError, Turns
from ttfuzz.ir.interpreter.values import Descriptor, OutsideError, UnjudgedError, decide, segments
from ttfuzz.ir.mlir import Block, Operation, Value
from ttfuzz.numerics.allowed import Allowed, Array

__all__ = ["Execution", "Handler", "Interpreter", "UnjudgedError"]

#: Takes the machine, the op and its operands' values. Returns its result, a list of them, or None.
Handler = Callable[..., Any]
#: Is shown each op that has run, with its results.
Watch = Callable[[Operation, list[Any]], None]
_ELEMENTS_PER_STEP = 1024


@dataclass(frozen=True)
class Execution:
    contents: dict[str, Allowed]  # of each buffer, at the end
    read: dict[str, Array]  # which of its elements
    written: dict[str, Array]
    trips: list[int]  # of each loop that ran, in the order of their ends
    strays: list[str]  # accesses outside the buffers
    may_stray: bool
    races: Sequence[str] = ()  # if it was asked to find them
    has_ended: bool = True  # or else it met something unknown after it had strayed
    wild_gather: Operation | None = None  # with an index outside its source, which only some lowerings fault on
    has_doubtful_assumption: bool = False  # of a value that is not exact
    has_unsettled_read: bool = False  # of what another thread or program may still be writing
    pauses: tuple[int, ...] | None = None  # if programs talk, the one that gave way at each
    must_wait: bool = False  # whether the first of those would have spun for ever alone

    def extents(self) -> dict[str, int]:
        touched = {name: (read | self.written[name]).nonzero()[0] for name, read in self.read.items()}
        return {name: int(places[-1]) + 1 if len(places) else 0 for name, places in touched.items()}

    def inexact_outputs(self) -> int:
        """Counts the written elements of which next to nothing is known."""
        return sum(int(each.is_vague(self.written[name]).sum()) for name, each in self.contents.items())


def _takes(handler: Handler, operand_count: int) -> bool:
    try:
        inspect.signature(handler).bind(*[None] * (2 + operand_count))
    except TypeError:
        return False
    return True


class Interpreter:
    _OF_A_PROGRAM: tuple[str, ...] = ("program_ids", "calls", "_values")  # attributes that each has for itself

    def __init__(
        self,
        module: Operation,
        grid: tuple[int, int, int],
        memory: GlobalMemory,
        handlers: Mapping[str, Handler],
        most_steps: float,
        watch: Watch | None = None,
        *,
        is_concrete: bool = False,
    ) -> None:
        """A concrete machine picks one of the allowed values at each step, as a GPU does."""
        self.grid, self.memory, self.is_concrete = grid, memory, is_concrete
        self.program_ids: tuple[int, ...] = ()
        self.functions = {(op.properties.get("sym_name") or "").strip('"'): op for op in module.regions[0][0].ops}
        self.constants: dict[Operation, Allowed] = {}
        self.tensor_maps: dict[int, Descriptor] = {}
        self.trips: list[int] = []
        self.calls: tuple[Operation, ...] = ()  # that lead to the running op
        self.wild_gather: Operation | None = None
        self.has_doubtful_assumption = False
        self._values: dict[Value, Any] = {}
        self._handlers, self._watch = handlers, watch
        self._steps_left = most_steps
        self.turns = Turns() if memory.epochs.programs_talk else None
        self._spinning: dict[int, int] = {}  # by program: the changes of memory since which it has only gone round
        self._must_wait = False

    def start_program(self, program_ids: tuple[int, ...]) -> None:
        self.program_ids, self.calls, self._values = program_ids, (), {}
        self.memory.epochs.start_program()

    def run_all(self, programs: Iterable[Callable[[], object]]) -> None:
        if self.turns:
            return self.turns.run(programs)
        for program in programs:
            program()
        return None

    def note_trip(self, *, is_idle: bool) -> None:
        """A trip of a loop that waits is idle if it leaves the program and all memory as they were."""
        if self.turns:
            self._spinning[self.turns.current] = self.memory.changes if is_idle else -1

    def poll(self, pointers: Allowed, seen: Allowed) -> None:
        """Gives way to the other programs if this one has seen the same here again and again."""
        if not (self.turns and self.turns.is_in_vain((pointers.low.tobytes(), seen.low.tobytes()))):
            return
        if (waiting := self.turns.waiting()) and {*map(self._spinning.get, waiting)} == {self.memory.changes}:
            raise EndlessWaitError
        self._must_wait |= not self.turns.pauses and self._spinning.get(self.turns.current) == self.memory.changes
        own, program = {name: vars(self)[name] for name in self._OF_A_PROGRAM}, self.memory.epochs.program
        self.turns.pause()
        vars(self).update(own)
        self.memory.epochs.resume(program)

    def execution(self) -> Execution:
        buffers = self.memory.buffers.items()
        return Execution(
            {name: buffer.content for name, buffer in buffers},
            {name: buffer.was_read for name, buffer in buffers},
            {name: buffer.written_in > 0 for name, buffer in buffers},
            self.trips,
            self.memory.strays,
            self.memory.may_stray,
            self.memory.races,
            wild_gather=self.wild_gather,
            has_doubtful_assumption=self.has_doubtful_assumption,
            has_unsettled_read=self.memory.has_unsettled_read,
            pauses=tuple(self.turns.pauses) if self.turns else None,
            must_wait=self._must_wait,
        )

    def value_of(self, operand: Value) -> Any:
        return self._values[operand]

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise UnjudgedError("it runs too long")

    def run(self, region: list[Block], args: Sequence[Any]) -> list[Any]:
        """Returns the operands of the terminator that leaves the region."""
        block, values = region[0], self._values
        while True:
            values.update(zip(block.args, args, strict=True))
            for op in block.ops[:-1]:
                self._execute(op)
            self.spend(1)
            last = block.ops[-1]
            args = tuple(values[operand] for operand in last.operands)
            if not last.successors:
                return list(args)
            if last.name not in ("cf.br", "cf.cond_br"):
                raise UnjudgedError(last.name)
            taken = 0 if last.name == "cf.br" else 1 - decide(args[0])
            block, args = last.successors[taken], args if last.name == "cf.br" else segments(last, args)[1 + taken]

    def _execute(self, op: Operation) -> None:
        if not (handler := self._handlers.get(op.name)):
            raise UnjudgedError(op.name)
        args, order = settled(op, [self._values[operand] for operand in op.operands])
        try:
            result = handler(self, op, *args)
        except OutsideError as error:
            error.op = error.op or op
            raise
        except RecursionError:
            raise UnjudgedError("calls that nest too deep") from None
        except TypeError:
            if _takes(handler, len(args)):
                raise
            raise UnjudgedError(f"a form of {op.name}") from None  # releases add operands
        self.spend(1 + (result.low.size // _ELEMENTS_PER_STEP if isinstance(result, Allowed) else 0))
        result = Reordered(result, order) if order else result
        results = result if isinstance(result, list) else [result]
        if self.is_concrete:
            results = [each.middle() if isinstance(each, Allowed) else each for each in results]
        if self._watch:
            self._watch(op, results)
        if any(each.type.startswith("tensor") for each in op.results[len(results) :]):
            raise UnjudgedError(f"a form of {op.name}")  # releases add results
        self._values.update(zip(op.results, [*results, *[None] * len(op.results)], strict=False))  # tokens are None
