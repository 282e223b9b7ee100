"""Follows a wrong value back through a run of the interpreter."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.ir.interpreter import UnjudgedError, interpret
from ttfuzz.ir.interpreter.core import Handler, Interpreter
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.interpreter.values import Shared
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed

Element = tuple[str, int]  # a buffer's name, and a place in it
#: Is shown each op that holds no statements once it has run, with its operands and results.
Observer = Callable[[Interpreter, Operation, tuple[Any, ...], list[Any]], None]
_HOLD_STATEMENTS = ("scf.", "tt.call", "ttg.warp_specialize")


def _observe(module: Operation, expected: Expectation, observer: Observer) -> None:
    def observed(handler: Handler) -> Handler:
        @wraps(handler)
        def run(m: Interpreter, op: Operation, *args: Any) -> Any:
            result = handler(m, op, *args)
            if not op.name.startswith(_HOLD_STATEMENTS):
                observer(m, op, args, result if isinstance(result, list) else [result])
            return result

        return run

    with suppress(UnjudgedError):
        interpret(module, expected.launch, programs=expected.programs, around=observed)


class _Writes:
    """Notices the ops that write an element, or without one the first op that strays."""

    def __init__(self, element: Element | None) -> None:
        self._element = element
        self._state: object = None

    def has_written(self, m: Interpreter) -> bool:
        before = self._state
        if self._element:
            buffer, place = m.memory.buffers[self._element[0]], self._element[1]
            epoch = buffer.written_in[place]
            self._state = (epoch, buffer.content.low[place].tobytes()) if epoch else None
        else:
            self._state = bool(m.memory.strays) or None
        return self._state != before


def last_writer(module: Operation, expected: Expectation, element: Element) -> Operation | None:
    writes, writers = _Writes(element), list[Operation]()
    _observe(module, expected, lambda m, op, args, results: writers.append(op) if writes.has_written(m) else None)
    return writers[-1] if writers else None


class _Event(NamedTuple):
    """One run of an op."""

    op: Operation
    inputs: list["_Event"]
    digests: set[int]  # of the tensors of data that it has made


def _digest(value: Any) -> int | None:
    """Takes no account of order, since a pass may transpose or reshape what it moves."""
    value = value.load() if isinstance(value, Shared) and not value.outside else value
    if not isinstance(value, Allowed) or not value.known.any():
        return None
    return zlib.crc32((np.sort(value.low, axis=None) + 0.0).tobytes())


class _History:
    def __init__(self, module: Operation, expected: Expectation, element: Element | None) -> None:
        self.digests = set[int]()
        self.last_write: _Event | None = None
        self._writes = _Writes(element)
        self._makers: dict[object, tuple[_Event, object]] = {}  # a value is held, so that its `id` stays its own
        _observe(module, expected, self._note)

    @staticmethod
    def _key(value: Any) -> object:
        return (id(value.content), int(value.inside.flat[0])) if isinstance(value, Shared) else id(value)

    def _note(self, m: Interpreter, op: Operation, args: tuple[Any, ...], results: list[Any]) -> None:
        event = _Event(op, [self._makers[key][0] for key in map(self._key, args) if key in self._makers], set())
        for value in (*results, *(each for each in args if isinstance(each, Shared))):
            digest, (_, earlier) = _digest(value), self._makers.get(self._key(value), (None, None))
            if isinstance(value, Shared) and digest in (None, earlier):
                continue
            event.digests.update([digest] if digest is not None else [])
            self._makers[self._key(value)] = event, digest if isinstance(value, Shared) else value
        self.digests |= event.digests
        if self._writes.has_written(m):
            self.last_write = event


def changed_ops(before: Operation, after: Operation) -> list[Operation]:
    """Lists the ops of `after` that have no like in `before`."""

    def outline(op: Operation) -> object:
        makers = tuple(definers.get(each, "") for each in op.operands)
        return op.name, tuple(op.properties.items()), makers, tuple(each.type for each in op.results)

    definers = {value: op.name for module in (before, after) for op in module.walk() for value in op.results}
    earlier = set(map(outline, before.walk()))
    return [op for op in after.walk() if op.operands and outline(op) not in earlier]


def _is_on_tensors(op: Operation) -> bool:
    """A pass may rightly count and index in a new way, so a scalar that is new is the less likely to be wrong."""
    return any(each.type.startswith(("tensor", "!ttg.memdesc")) for each in (*op.results, *op.operands))


def wrong_ops(before: Operation, after: Operation, expected: Expectation, element: Element | None) -> list[Operation]:
    """Lists ops of `after`, from the first whose value `before` never has to the one that writes it or strays.

    Those that feed the first come last, since its fault is mostly that it takes the wrong operand.
    """
    known, event = _History(before, expected, element).digests, _History(after, expected, element).last_write
    chain = list[_Event]()
    while event:
        chain.append(event)
        novel = [each for each in event.inputs if each.digests - known and each.op.operands]
        event = max(novel, key=lambda each: _is_on_tensors(each.op), default=None)
    feeding = [each.op for each in chain[-1].inputs] if chain else []
    return list(dict.fromkeys([*(each.op for each in reversed(chain)), *feeding]))
