"""Matches a launch's arguments to a function's, and invents those that are missing."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ttfuzz.ir.interpreter.memory.buffers import GlobalMemory
from ttfuzz.ir.interpreter.values import ADDRESS, Descriptor, UnjudgedError, kind_of
from ttfuzz.ir.mlir import Operation, Value
from ttfuzz.ir.places import FUNCTION
from ttfuzz.ir.syntax import split_commas
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer, View
from ttfuzz.launch.data import sample_data
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DTYPES, ELEMENTS

INVENTED_ELEMENTS = 2**15
_DESCRIPTOR = "!tt.tensordesc<"


def kernel_of(module: Operation) -> Operation:
    functions = (op for block in module.regions[0] for op in block.ops if op.name == FUNCTION and op.regions[0])
    kernels = [op for op in functions if op.properties.get("sym_visibility") != '"private"']
    if len(kernels) != 1:
        raise UnjudgedError("the module is not one kernel")
    return kernels[0]


def _fits(arg: Value, given: Pointer | Number, launch: Launch) -> bool:
    kind = kind_of(arg)
    if isinstance(given, Number):
        return not (kind.shape or kind.is_pointer) and kind.element.is_float == DTYPES[given.dtype].is_float
    is_as_wide = DTYPES[launch.memories[given.memory].dtype].storage.itemsize == kind.element.storage.itemsize
    return is_as_wide and (bool(given.view) if arg.type.startswith(_DESCRIPTOR) else kind.is_pointer and not kind.shape)


def _width(args: list[Value], given: Pointer | Number) -> int:
    """How many arguments of the function one of the launch takes up. A descriptor may have been taken apart."""
    if isinstance(given, Number) or not given.view:
        return 1
    rank = len(given.view.shape)
    if args[0].type.startswith(_DESCRIPTOR):
        return 1 + 2 * rank
    return 1 + 4 * rank + sum(arg.type == "i1" for arg in args[1 + 2 * rank :][:2])


@lru_cache(64)
def _invented_memory(dtype: str, size: int, place: int) -> Memory:
    return Memory(dtype, sample_data(ELEMENTS[dtype], size, style="positive", seed=(0, place)).tobytes())


def launch_for(kernel: Operation, known: Launch | None, scalar: int = 3, names: Sequence[str] = ()) -> Launch:
    """`known`, as far as it fits. Further integers are `scalar`, times what they are said to be multiples of.

    `names` are those of the kernel's arguments, of which an edit may have left fewer or more than the launch has.
    """
    knows_its_place = any(op.name == "tt.get_program_id" for op in kernel.walk())  # or two instances would race
    known = known or Launch((1 + knows_its_place, 1, 1), {}, {})
    args, given = kernel.regions[0][0].args, list[tuple[str, Pointer | Number | None]](known.args.items())
    if known.args.keys() & set(names):
        given = [(name, known.args.get(name)) for name in names]
    hints = split_commas((kernel.properties.get("arg_attrs") or "[]")[1:-1]) + [""] * len(args)
    memories, chosen, at = dict(known.memories), dict[str, Pointer | Number](), 0
    while at < len(args):
        name, value = given.pop(0) if given else (f"arg{at}", None)
        name = names[len(chosen)] if len(chosen) < len(names) else name
        kind, is_descriptor = kind_of(args[at]), args[at].type.startswith(_DESCRIPTOR)
        factor = int(match[1]) if (match := re.search(r"divisibility = (\d+)", hints[at])) else 1
        if value is None or not _fits(args[at], value, known):
            if kind.shape and not is_descriptor:
                raise UnjudgedError("a kernel that takes a tensor")
            if kind.is_pointer or is_descriptor:
                size = max(INVENTED_ELEMENTS, 2 * math.prod(kind.shape))
                memories[name] = _invented_memory(kind.element.name, size, at)
                value = Pointer(name, view=_dense_view(kind.shape) if is_descriptor else None)
            else:
                value = Number(kind.element.name, 1 if kind.element.is_bool else scalar * factor)
        elif isinstance(value, Number) and factor > 1 and value.value % factor:
            value = Number(value.dtype, value.value * factor)
        chosen[name] = value
        at += _width(args[at:], value)
    used = {each.memory for each in chosen.values() if isinstance(each, Pointer)}
    return Launch(known.grid, {name: each for name, each in memories.items() if name in used}, chosen)


def _dense_view(block: tuple[int, ...]) -> View:
    shape = (2 * block[0], *block[1:])
    return View(shape, tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape))), block)


def bind(kernel: Operation, launch: Launch, memory: GlobalMemory) -> list[Any]:
    args, values = kernel.regions[0][0].args, list[Any]()
    for given in launch.args.values():
        rest = args[len(values) :]
        if not rest or not _fits(rest[0], given, launch):
            raise UnjudgedError("arguments that do not fit the launch")
        if isinstance(given, Number):
            dtype = kind_of(rest[0]).element
            exact = Allowed.exactly(DTYPES[given.dtype], given.value).low
            values.append(Allowed.exactly(dtype, dtype.decode(dtype.encode(exact))))
            continue
        buffer = memory.buffers[given.memory]
        address = buffer.address + given.offset * buffer.width
        layout = [*given.view.shape, *given.view.strides] if given.view else []
        if given.view and rest[0].type.startswith(_DESCRIPTOR):
            shape, strides = given.view.shape, given.view.strides
            values.append(Descriptor(address, shape, strides, given.pads_with_nan, rounds_to_tf32=given.rounds_to_tf32))
        else:
            values.append(Allowed.exactly(ADDRESS, address))
            flags = [given.pads_with_nan, given.rounds_to_tf32][: _width(rest, given) - 1 - 2 * len(layout)]
            layout = [*layout, *flags, *layout]
        if not all(_fits(arg, Number("i64", 0), launch) for arg in rest[1 : 1 + len(layout)]):
            raise UnjudgedError("a descriptor without its shape and strides")
        values += [Allowed.exactly(kind_of(arg).element, n) for arg, n in zip(rest[1:], layout, strict=False)]
    if len(values) != len(args):
        raise UnjudgedError("arguments that do not fit the launch")
    return values
