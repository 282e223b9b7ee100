"""Asks the front end for the types of a kernel's variables, and the interpreter for the values of its integers."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import triton
from msgspec.structs import replace
from triton.compiler.code_generator import CodeGenerator
from triton.experimental.gluon.language import shared_memory_descriptor

from ttfuzz.compiler.source import load_kernel
from ttfuzz.compiler.stages import first_module
from ttfuzz.ir.interpreter import UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.ir.interpreter.hints import true_hints
from ttfuzz.ir.interpreter.values import number
from ttfuzz.ir.mlir import Operation
from ttfuzz.program.launch import launch_from, origin_in
from ttfuzz.source.names import targets_of
from ttfuzz.source.text import BOOL, DESCRIPTOR, FLOAT, INT, POINTER, SHARED, Assigned

_FILENAME = "original.py"
_MARK = "ttfuzz.variable"  # the attribute that numbers the copy of an integer
_MOST_STEPS, _PROGRAMS = 30_000, 2


def _kind_of(dtype: Any) -> str:
    return POINTER if dtype.is_ptr() else FLOAT if dtype.is_floating() else BOOL if dtype.is_int1() else INT


def _assigned(line: int, name: str, value: Any) -> Assigned | None:
    is_descriptor = isinstance(value, triton.language.core.tensor_descriptor_base)
    kind = DESCRIPTOR if is_descriptor else SHARED if isinstance(value, shared_memory_descriptor) else None
    with suppress(AttributeError):  # a block pointer has no plain type
        if kind or isinstance(value, triton.language.tensor):
            shape = tuple(int(each) for each in (value.block_shape if is_descriptor else value.shape))
            dtype = f"tl.{value.dtype.codegen_name()}" if not value.dtype.is_ptr() else str(value.dtype)
            layout = str(value.type if kind == SHARED else getattr(value.type, "layout", ""))
            return Assigned(line, name, kind or _kind_of(value.dtype), shape, dtype, layout)
    return None


@contextmanager
def _noting(found: list[Assigned], *, marks_integers: bool) -> Iterator[None]:
    visit = CodeGenerator.visit

    def visit_and_note(generator: Any, node: Any) -> Any:
        result, code, builder = visit(generator, node), generator.jit_fn.fn.__code__, generator.builder
        is_own = code.co_filename == _FILENAME and hasattr(node, "lineno")
        for name in targets_of(node) if is_own else ():
            value, line = generator.lscope.get(name), code.co_firstlineno + node.lineno - 1  # below one decorator
            if not (assigned := _assigned(line, name, value)):
                continue
            found.append(assigned)
            if marks_integers and assigned.kind == INT:
                builder.create_or(value.handle, value.handle).set_attr(_MARK, builder.get_int32_attr(len(found) - 1))
        return result

    CodeGenerator.visit = visit_and_note
    try:
        yield
    finally:
        CodeGenerator.visit = visit


def _first_of_each(found: list[Assigned], kernel_text: str) -> list[Assigned]:
    """The front end visits a loop's body twice."""
    lines, firsts = dict(enumerate(kernel_text.splitlines())), {(each.line, each.name): each for each in found[::-1]}
    return [each for _, each in sorted(firsts.items()) if each.name in lines.get(each.line, "").partition("=")[0]]


def typed_variables(kernel_text: str) -> tuple[str | None, list[Assigned]]:
    """Runs the front end, which may crash. Also returns its module, or None if it refuses the kernel."""
    found, module = list[Assigned](), None
    with suppress(triton.CompilationError, RuntimeError), _noting(found, marks_integers=False):
        module = first_module(load_kernel(kernel_text, _FILENAME))
    return module, _first_of_each(found, kernel_text)


def _with_values(variable: Assigned, values: list[Any]) -> Assigned:
    if not values:
        return variable
    seen = np.unique(np.concatenate([np.ravel(each) for each in values]).astype(np.int64))
    samples = seen[np.linspace(0, len(seen) - 1, 4).astype(int)].tolist()
    return replace(variable, seen=tuple(dict.fromkeys(samples)), hints=tuple(true_hints(values).items()))


def observed_variables(kernel_text: str) -> list[Assigned]:
    """Also runs the kernel, as far as it can. Returns none if the front end refuses it."""
    found, values = list[Assigned](), defaultdict[str, list[Any]](list)

    def watch(op: Operation, results: list[Any]) -> None:
        if _MARK in op.attributes and results[0].exact.all():
            values[found[number(op, _MARK)].name].append(results[0].low)

    try:
        with _noting(found, marks_integers=True):
            text = first_module(kernel := load_kernel(kernel_text, _FILENAME))
    except (triton.CompilationError, RuntimeError):
        return []
    with suppress(UnjudgedError):
        module = module_from(text)
        launch = launch_for(kernel_of(module), launch_from(origin_in(kernel_text)), names=kernel.arguments)
        interpret(module, launch, _MOST_STEPS, sample_of(launch.grid, _PROGRAMS), watch)
    return [_with_values(each, values[each.name]) for each in _first_of_each(found, kernel_text)]
