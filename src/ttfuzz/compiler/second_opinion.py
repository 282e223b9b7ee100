"""Tests the front end: the first IR must compute what Triton's interpreter makes of the same Python."""

import os
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ttfuzz.compiler.python_run import Run, run_as_python
from ttfuzz.compiler.source import Kernel
from ttfuzz.ir.interpreter import UnjudgedError, every_program, interpret
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.interpreter.values import element_name
from ttfuzz.ir.mlir import Operation
from ttfuzz.isolation.worker import in_fork
from ttfuzz.numerics.allowed import Allowed, Array

_LEAST_SECONDS = 2
_SLACK = 2**-5  # of a float, beyond what is allowed, since the interpreter does not round as a GPU does
#: The interpreter holds bf16 as integers, so it is right only where that is moved, or widened after a load.
_MOVES = re.compile(
    r"tt\.(func|call|return|load|store|addptr|splat|broadcast|expand_dims|trans|reshape)|arith\.(ext|trunc)f"
)
#: It computes these by code of its own, whose faults are not the front end's.
_KNOWN_FAULTS = re.compile(r"tt\.(fp_to_fp|dot_scaled|atomic_\w+|descriptor_reduce|histogram|cat)|arith\.remf")


class Disagreement(NamedTuple):
    memory: str
    places: Array
    values: Array  # of the whole buffer, by the interpreter
    detail: str
    slack: float = _SLACK


def _is_an_integer_atomic(op: Operation) -> bool:
    return op.name == "tt.atomic_rmw" and element_name(op.results[0]) in ("i32", "i64")


def _require_known_ground(module: Operation, expected: Expectation) -> None:
    ops = list(module.walk())
    narrowed = {op.results[0] for op in ops if op.name == "arith.truncf" and "bf16" in op.results[0].type}
    for op in ops:
        types = " ".join(each.type for each in (*op.operands, *op.results))
        if "f8E" in types or (re.search(r"(?<!ptr<)bf16", types) and not _MOVES.match(op.name)):
            raise UnjudgedError("Triton's interpreter does not compute right in bf16 or fp8")
        if op.name != "tt.store" and not narrowed.isdisjoint(op.operands):
            raise UnjudgedError("Triton's interpreter does not round to bf16")
        if _KNOWN_FAULTS.match(op.name) and not _is_an_integer_atomic(op):
            raise UnjudgedError(f"Triton's interpreter is not relied on for {op.name}")
    if expected.pauses or expected.may_stray:
        raise UnjudgedError("Triton's interpreter would not survive its waits or its stray accesses")


def _far_off(allowed: Allowed, stored: Array) -> Array:
    is_outside = allowed.violations(stored)
    if not allowed.dtype.is_float:
        return is_outside
    values = allowed.dtype.decode(stored)
    room = _SLACK * np.maximum(np.abs(allowed.low), np.abs(allowed.high)) + allowed.dtype.smallest_normal
    return np.asarray(
        is_outside & np.isfinite(values) & ((values < allowed.low - room) | (values > allowed.high + room))
    )


def _loose_quotients(expected: Expectation, run: Run) -> Iterator[Disagreement]:
    for name, allowed in expected.contents.items():
        if len(places := np.flatnonzero(allowed.known & ~allowed.exact)):
            values, at = allowed.dtype.decode(run.buffers[name].view(allowed.dtype.storage)), int(places[0])
            detail = f"{name}[{at}] is {allowed.describe(at)}, not {values[at]}, since an IEEE division is approximate"
            yield Disagreement(name, places, values, detail, slack=0)


def _poisoned_outputs(first: Operation, expected: Expectation, run: Run) -> Iterator[Disagreement]:
    """Yields outputs that have a value in Python, and are unknown only because the front end has written poison."""
    if not expected.inexact_outputs or not any(op.name == "ub.poison" for op in first.walk()):
        return

    def with_zero_for_poison(op: Operation, results: list[Any]) -> None:
        if op.name == "ub.poison" and isinstance(value := results[0], Allowed):
            results[0] = Allowed.exactly(value.dtype, np.zeros(value.shape))

    settled = interpret(first, expected.launch, programs=expected.programs, watch=with_zero_for_poison).contents
    for name, allowed in expected.contents.items():
        if len(places := np.flatnonzero(settled[name].known & ~allowed.known)):
            values, at = allowed.dtype.decode(run.buffers[name].view(allowed.dtype.storage)), int(places[0])
            detail = f"{name}[{at}] is poison, not {values[at]}; {len(places)} of {len(values)} differ"
            yield Disagreement(name, places, values, detail)


def disagreement(kernel: Kernel, first: Operation, expected: Expectation, seconds: float) -> Disagreement | None:
    """`expected` is what the first module computes. Raises UnjudgedError if the interpreter has no opinion."""
    if kernel.source.fn.is_gluon():
        raise UnjudgedError("Triton's interpreter does not run Gluon")
    _require_known_ground(first, expected)

    def run() -> Run | str:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        try:
            with warnings.catch_warnings(action="ignore"):
                return run_as_python(kernel, expected.launch, expected.programs or every_program(expected.launch.grid))
        except Exception as error:
            return f"Triton's interpreter cannot run it ({type(error).__name__}: {' '.join(str(error).split())[:60]})"

    found: Run | str = "Triton's interpreter dies or takes too long"
    if isinstance(found := in_fork(run, found, max(seconds, _LEAST_SECONDS)), str):
        raise UnjudgedError(found)
    for name, allowed in expected.contents.items():
        with np.errstate(all="ignore"):
            places = np.flatnonzero(_far_off(allowed, stored := found.buffers[name].view(allowed.dtype.storage)))
        if len(places):
            values, at = allowed.dtype.decode(stored), int(places[0])
            detail = f"{name}[{at}] is {allowed.describe(at)}, not {values[at]}; {len(places)} of {len(values)} differ"
            return Disagreement(name, places, values, detail)
    if found.has_ieee_division and not any(op.name == "tt.precise_divf" for op in first.walk()):
        return next(_loose_quotients(expected, found), None)
    return next(_poisoned_outputs(first, expected, found), None)


def corrected(expected: Expectation, found: Disagreement) -> Expectation:
    """Takes the interpreter's side where the two differ, and leaves the other buffers open."""
    contents = {name: each.judged_only(False) for name, each in expected.contents.items()}
    dtype, values = expected.contents[found.memory].dtype, found.values
    is_unrounded = expected.contents[found.memory].exact & (values == np.round(values))
    room = np.where(is_unrounded, 0, found.slack * np.abs(values)) if dtype.is_float else 0
    is_judged = np.isin(np.arange(len(values)), found.places)
    contents[found.memory] = Allowed(dtype, values - room, values + room, is_judged)
    return expected._replace(contents=contents)
