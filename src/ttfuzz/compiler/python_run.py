"""Runs a kernel's Python as Python, on Triton's own interpreter. That shares none of the front end's reading of it.

It patches Triton for good and follows raw pointers, so it belongs in a fork.
"""

import ast
import builtins
import inspect
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import triton.language as tl
from triton.runtime import interpreter
from triton.runtime.jit import JITFunction

from ttfuzz.compiler.source import Kernel
from ttfuzz.compiler.stages import backend_for
from ttfuzz.launch.arguments import Launch, Number
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES

_ASSIGNED, _RANGE = "_ttfuzz_assigned", "_ttfuzz_range"
_OPERATORS = (
    *("add", "sub", "mul", "truediv", "floordiv", "mod", "and", "or", "xor", "lshift", "rshift"),
    *("lt", "le", "gt", "ge", "eq", "ne"),
)
_LANGUAGE = ("triton.language.core", "triton.language.semantic")


def _assigned(value: Any) -> Any:
    """As the language has it, a number that is assigned becomes a scalar of the GPU, in a tuple too."""
    if type(value) in (tuple, list):
        return tuple(map(_assigned, value))
    number = value.value if isinstance(value, tl.constexpr) else value
    return interpreter.interpreter_semantic.to_tensor(number) if isinstance(number, int | float) else value


def _range(*bounds: Any, **options: Any) -> Iterator[Any]:
    """The index has the type of the bounds. Triton's interpreter would make it one of Python's unbounded integers."""
    given = [each for each in (*bounds, *map(options.get, ("arg1", "arg2", "step"))) if each is not None]
    scalars = [_assigned(each) for each in given]
    start = scalars[0] if len(scalars) == 3 else scalars[0] + _assigned(0)  # a bound that is left out has 32 bits
    dtype = sum(scalars[1:], start).dtype
    for index in builtins.range(*(each.handle.data.item() for each in scalars)):
        yield _scalar(index, dtype)


def _scalar(value: float, dtype: Any) -> Any:
    return tl.tensor(interpreter.TensorHandle(np.array([value], interpreter._get_np_dtype(dtype)), dtype), dtype)


def _truth(tensor: Any) -> bool:
    if sys._getframe(1).f_globals["__name__"] in _LANGUAGE:
        return True  # it only asks whether an operand was given
    if tensor.handle.data.size > 1:
        raise TypeError("`and`, `or` or `not` of a block")
    return bool(tensor.handle.data.item())


class _AsTheLanguage(ast.NodeTransformer):
    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = ast.Call(ast.Name(_ASSIGNED, ast.Load()), [node.value], [])
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value and "constexpr" not in ast.unparse(node.annotation):
            node.value = ast.Call(ast.Name(_ASSIGNED, ast.Load()), [node.value], [])
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        if isinstance(node.iter, ast.Call) and ast.unparse(node.iter.func).rpartition(".")[2] == "range":
            node.iter.func = ast.Name(_RANGE, ast.Load())
        return self.generic_visit(node)


@cache
def _as_python(function: Any) -> Callable[..., Any]:
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    assert isinstance(definition, ast.FunctionDef)
    definition.decorator_list = []
    module = ast.fix_missing_locations(ast.Module([_AsTheLanguage().visit(definition)], []))
    names = function.__globals__ | inspect.getclosurevars(function).nonlocals | {_ASSIGNED: _assigned, _RANGE: _range}
    exec(compile(module, function.__code__.co_filename, "exec"), names, made := dict[str, Any]())
    return made[definition.name]


class Run(NamedTuple):
    buffers: dict[str, Array]  # what each holds afterwards
    has_ieee_division: bool


def _replace_shared_meanings(divisions: list[bool]) -> None:
    """The interpreter would share the faults of the front end's code for constants, divisions and offsets."""
    semantic = type(interpreter.interpreter_semantic)
    divide, make_constant, subtract = semantic.fdiv, semantic.scalar_constant, semantic.sub

    def constant(self: Any, value: Any, dtype: Any) -> Any:
        is_numpys = dtype in (tl.float16, tl.float32, tl.float64)
        return _scalar(value, dtype) if is_numpys else make_constant(self, value, dtype)

    def fdiv(self: Any, left: Any, right: Any, ieee_rounding: bool, *more: Any, **keywords: Any) -> Any:
        result = divide(self, left, right, ieee_rounding, *more, **keywords)
        divisions.append(bool(ieee_rounding) and result.dtype.is_fp32())
        return result

    def sub(self: Any, left: Any, right: Any, *more: Any, **keywords: Any) -> Any:
        is_an_offset = all(isinstance(each, tl.tensor) for each in (left, right)) and left.dtype.is_ptr()
        return subtract(self, left, self.cast(right, tl.int64) if is_an_offset else right, *more, **keywords)

    semantic.scalar_constant, semantic.fdiv, semantic.sub = constant, fdiv, sub


def _yielding(operator: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Beside a tensor, a constexpr leaves the operation to that. It would otherwise wrap the result as a constant."""
    return lambda self, other: NotImplemented if isinstance(other, tl.tensor) else operator(self, other)


def _patch(kernel: Any) -> None:
    for name in vars(tl.constexpr).keys() & {f"__{each}__" for each in _OPERATORS}:
        setattr(tl.constexpr, name, _yielding(getattr(tl.constexpr, name)))
    kernel.fn.__globals__.update(_ttfuzz_language=tl, _ttfuzz_core=tl.core)  # which is where it looks for them
    interpreter._patch_lang(kernel.fn)
    JITFunction.__call__ = lambda self, *args, **keywords: _as_python(self.fn)(*args, **keywords)
    JITFunction.__get__ = lambda self, owner, kind=None: self if owner is None else partial(self, owner)
    tl.tensor.__bool__, tl.tensor.__index__ = _truth, lambda self: int(self.handle.data.item())


def run_as_python(kernel: Kernel, launch: Launch, programs: Sequence[tuple[int, ...]]) -> Run:
    """Raises whatever the interpreter does for what it lacks."""
    source, buffers = kernel.source, {name: each.array.copy() for name, each in launch.memories.items()}
    _patch(source.fn)
    _replace_shared_meanings(divisions := list[bool]())
    arguments = {source.fn.arg_names[at]: tl.constexpr(value) for (at,), value in source.constants.items()}
    for name, given in launch.args.items():
        dtype = tl.str_to_ty(source.signature[name], None)
        if isinstance(given, Number):
            arguments[name] = _scalar(
                np.array(given.value).astype(DTYPES[source.signature[name]].storage).item(), dtype
            )
        elif given.view:
            raise TypeError("a descriptor as an argument")
        else:
            buffer = buffers[given.memory]
            address = np.array([buffer.ctypes.data + given.offset * buffer.itemsize], np.uint64)
            arguments[name] = tl.tensor(interpreter.TensorHandle(address, dtype), dtype)
    interpreter.interpreter_builder.set_grid_dim(*launch.grid)
    with np.errstate(all="ignore"), backend_for(kernel.target).as_if_on_its_gpu():
        for program in programs:
            interpreter.interpreter_builder.set_grid_idx(*program)
            source.fn(**arguments)
    return Run(buffers, any(divisions))
