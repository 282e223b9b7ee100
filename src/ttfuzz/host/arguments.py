"""Reads the arguments of a launch as Triton's launcher gets them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch

from ttfuzz.emulator.host.launch import HostLaunch
from ttfuzz.emulator.host.memory import Region
from ttfuzz.host.tensors import ADDRESSED, is_on_the_cpu, tensors_among
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer, View
from ttfuzz.numerics.dtypes import DTYPES

_SYNONYMS = {"u1": "i1", "f16": "fp16", "f32": "fp32", "f64": "fp64"}
_POINTER_SIZED = "i64"  # stands for an element that is not a number


def element_type(name: str, type_name: Any) -> str:
    dtype = type_name.removeprefix("tensordesc<").partition("[")[0].lstrip("*k") if isinstance(type_name, str) else ""
    if (dtype := _SYNONYMS.get(dtype, dtype)) not in DTYPES:
        raise UnjudgedError(f"its argument {name} has the type {type_name}, which ttfuzz cannot pass")
    return dtype


def number_of(dtype: str, value: Any) -> Number:
    return Number(dtype, value.item() if isinstance(value, torch.Tensor) else value)


def pointer_of(type_name: str, value: Any, memory: str, offset: int = 0) -> Pointer:
    """Takes a tensor or a descriptor."""
    if type_name.startswith("*"):
        return Pointer(memory, offset)
    view = View(tuple(value.shape), tuple(value.strides), tuple(value.block_shape))
    return Pointer(memory, offset, view, value.padding == "nan", getattr(value, "round_f32_to_tf32", False))


def _flattened(name: str, type_name: Any, value: Any) -> Iterator[tuple[str, str, Any]]:
    if isinstance(type_name, tuple):
        for at, member in enumerate(zip(type_name, value, strict=True)):
            yield from _flattened(f"{name}[{at}]", *member)
    elif type_name != "constexpr":
        yield name, type_name, value


def _region(name: str, storage: Any, element_bytes: int) -> Region:
    return Region(name, storage.data_ptr(), storage.nbytes(), storage, element_bytes)


def host_launch(
    signature: Mapping[Any, Any], values: Sequence[Any], grid: Sequence[int], *, makes_pointers: bool, is_strict: bool
) -> HostLaunch:
    """A kernel that makes pointers can reach each tensor whose address is known.

    If it `is_strict`, it refuses a tensor of the CPU as Triton does.
    """
    x, y, z = map(int, grid)
    given = HostLaunch(Launch((x, y, z), {}, {}), {}, [])
    parts = (_flattened(str(name), *pair) for name, *pair in zip(signature, signature.values(), values, strict=False))
    for at, (name, type_name, value) in enumerate(each for part in parts for each in part):
        if not type_name.startswith(("*", "tensordesc")):
            given.launch.args[name] = number_of(element_type(name, type_name), value)
            continue
        dtype = _POINTER_SIZED if type_name.startswith("**") else element_type(name, type_name)
        given.launch.args[name], given.launch.memories[name] = pointer_of(type_name, value, name), Memory(dtype, b"")
        if tensors := tensors_among(value):
            if is_strict and is_on_the_cpu(tensors[0]) and tensors[0].numel():
                raise ValueError(f"Pointer argument (at {at}) cannot be accessed from Triton (cpu tensor?)")
            given.addresses[name] = tensors[0].data_ptr()
            given.regions.append(_region(name, tensors[0].untyped_storage(), DTYPES[dtype].storage.itemsize))
        else:
            given.addresses[name] = value.data_ptr() if hasattr(value, "data_ptr") else value or 0
        makes_pointers |= not tensors or type_name.startswith("**")
    named = {each.address for each in given.regions}
    others = (each for each in ADDRESSED if each.data_ptr() not in named) if makes_pointers else ()
    given.regions.extend(_region("a tensor behind a pointer", each, 1) for each in others)
    return given
