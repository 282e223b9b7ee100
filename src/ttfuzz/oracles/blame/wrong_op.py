"""Finds the first op whose lowered code gives a value that the interpreter does not allow.

After each op it adds inline assembly that shows the emulator every element with its index. That takes any layout as
it is, so the ops are lowered as they were.
"""

import math
import re
from collections import ChainMap, defaultdict
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.code import WATCHPOINT
from ttfuzz.emulator.global_memory import GLOBAL_BASE
from ttfuzz.emulator.launch import emulate
from ttfuzz.ir.interpreter import interpret, sample_of
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.mlir import Operation, Value
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed, Array, assemble
from ttfuzz.oracles.blame.relowering import FOLDS, Relowering

_TENSOR = re.compile(r"tensor<((?:\d+x)+)([^,]+), (.*)>")
_NUMBER = re.compile(r"(i|b?f)\d\w*")
#: Their results are not there yet, or are as right as what they were made of.
_UNWATCHED = ("ttng.warp_group_dot", "arith.constant", "ub.poison")
_MOST_ELEMENTS = 2**20  # over all runs of one op
_STEPS_FACTOR = 8


class WrongOp(NamedTuple):
    op: Operation
    detail: str


class _FoundError(Exception):
    pass


def _op(name: str, operands: list[Value], type: str, ops: list[Operation], **properties: str | None) -> Value:
    ops.append(Operation(name, operands, [result := Value(type)], properties))
    return result


def _indices(value: Value, ops: list[Operation]) -> Value:
    """Adds the ops that give each element's place in row-major order, in the value's own layout."""
    if not (tensor := _TENSOR.fullmatch(value.type)):
        return _op("arith.constant", [], "i32", ops, value="0 : i32")
    shape = [int(each) for each in tensor[1].split("x")[:-1]]

    def type_of(sizes: list[int], layout: str) -> str:
        return f"tensor<{'x'.join(map(str, sizes))}xi32, {layout}>"

    whole = type_of(shape, tensor[3])
    total = _op("arith.constant", [], whole, ops, value=f"dense<0> : {whole}")
    for axis, size in enumerate(shape):
        others, layouts = [each for each in range(len(shape)) if each != axis], [tensor[3]]
        for other in reversed(others):
            layouts.append(f"#ttg.slice<{{dim = {other}, parent = {layouts[-1]}}}>")
        sizes = [size]
        part = _op("tt.make_range", [], type_of(sizes, layouts.pop()), ops, start="0 : i32", end=f"{size} : i32")
        for other in others:
            sizes.insert(other, 1)
            part = _op("tt.expand_dims", [part], type_of(sizes, layouts.pop()), ops, axis=f"{other} : i32")
        factor = _op("arith.constant", [], whole, ops, value=f"dense<{size}> : {whole}")
        total = _op(
            "arith.addi",
            [_op("arith.muli", [total, factor], whole, ops), _op("tt.broadcast", [part], whole, ops)],
            whole,
            ops,
        )
    return total


def _allowed_values(root: Operation, launch: Launch, program: tuple[int, ...]) -> dict[Value, Allowed]:
    """Has a row for each run of the op. A watchpoint cannot tell those apart, so any row may allow a value."""
    runs = defaultdict[Value, list[Allowed | None]](list)

    def watch(op: Operation, results: list[Any]) -> None:
        for value, result in zip(op.results, results, strict=False):
            is_kept = isinstance(result, Allowed) and len(runs[value]) * result.low.size < _MOST_ELEMENTS
            runs[value].append(result.rearrange(np.ravel) if is_kept else None)

    interpret(root, launch, programs=[program], watch=watch)
    complete = ((value, [each for each in rows if each]) for value, rows in runs.items() if all(rows))
    return {value: assemble(np.stack, *rows) for value, rows in complete if len({each.shape for each in rows}) == 1}


def _add_watchpoints(root: Operation, allowed: dict[Value, Allowed]) -> list[tuple[Operation, Value]]:
    watched = list[tuple[Operation, Value]]()
    folded = {b for op in root.walk() if op.name in FOLDS for b in op.blocks()}
    for block in [each for each in root.blocks() if each not in folded]:
        ops, block.ops = block.ops, []
        for op in ops:
            block.ops.append(op)
            for value in (each for each in op.results if each in allowed and op.name not in _UNWATCHED):
                tensor = _TENSOR.fullmatch(value.type)
                size = math.prod(map(int, tensor[1].split("x")[:-1])) if tensor else 1
                if _NUMBER.fullmatch(tensor[2] if tensor else value.type) and allowed[value].shape[1] == size:
                    indices, text = _indices(value, block.ops), f'"{WATCHPOINT}{len(watched)}"'
                    properties = {"constraints": '"=r,r,r"', "pure": "false", "packed_element": "1 : i32"}
                    _op(
                        "tt.elementwise_inline_asm",
                        [value, indices],
                        indices.type,
                        block.ops,
                        asm_string=text,
                        **properties,
                    )
                    watched.append((op, value))
    return watched


def _check_watchpoint(
    watched: list[tuple[Operation, Value]], allowed: dict[Value, Allowed], number: int, values: Array, indices: Array
) -> None:
    op, value = watched[number]
    if not (rows := allowed.get(value)):
        return
    storage = rows.dtype.storage
    actual = values.view(storage) if values.itemsize == storage.itemsize else values.astype(storage)
    candidates = rows.rearrange(lambda part: part[:, indices % part.shape[1]])
    # The interpreter has its buffers elsewhere, so an address that has become an integer differs rightly.
    is_address = actual.dtype.kind in "iu" and np.abs(actual.astype(float) - GLOBAL_BASE) < 2**32
    if len(wrong := np.flatnonzero(candidates.violations(actual).all(0) & np.logical_not(is_address))):
        should = f", not {candidates.describe(wrong[0])}" if len(rows.low) == 1 else ""
        raise _FoundError(
            WrongOp(op, f"its element {indices[wrong[0]]} is {rows.dtype.decode(actual)[wrong[0]]}{should}")
        )


def first_wrong_op(
    relowering: Relowering, expected: Expectation, most_steps: int, *, optimises: bool
) -> WrongOp | None:
    """It changes the module. Returns None if all that the ops compute is right, so that a store must be wrong."""
    launch, programs = expected.launch, expected.programs or sample_of(expected.launch.grid)
    by_program = [_allowed_values(relowering.root, launch, each) for each in programs]
    watched = _add_watchpoints(relowering.root, dict(ChainMap(*by_program)))
    lowered, layout = relowering.lower(optimises=optimises), Layout(launch)
    try:
        for program, allowed in zip(programs, by_program, strict=True):
            on_watchpoint = partial(_check_watchpoint, watched, allowed)
            emulate(lowered, launch, layout, [program], _STEPS_FACTOR * most_steps, on_watchpoint=on_watchpoint)
    except _FoundError as found:
        return found.args[0]
    return None
