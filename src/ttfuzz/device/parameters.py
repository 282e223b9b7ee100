"""The parameters that Triton's kernels take, on any device."""

import itertools
import struct
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ttfuzz.device.trial import TensorMap
from ttfuzz.launch.arguments import Launch, Number, Pointer
from ttfuzz.numerics.dtypes import DTYPES

_SCRATCH_POINTERS = 2  # that Triton appends
TF32 = 11  # the element type of a tensor map that rounds fp32 as it loads


def tensor_map_for(pointer: Pointer, encoding: TensorMap) -> TensorMap:
    encoding = replace(encoding, pads_with_nan=pointer.pads_with_nan)
    return replace(encoding, element_type=TF32) if pointer.rounds_to_tf32 else encoding


def parameters(
    launch: Launch,
    addresses: dict[str, int],
    scratch: int,
    encode: Callable[[int, Pointer, int], bytes] | None,
    count: int,
) -> list[bytes] | None:
    """Returns None if they cannot be that many.

    `encode` gets each descriptor's ordinal, itself and its address. Without it a descriptor is taken apart, with one
    flag or two as the release has it.
    """
    for flags in (1, 2):
        values, ordinals = list[bytes | int](), itertools.count()
        for argument in launch.args.values():
            if isinstance(argument, Number):
                values.append(DTYPES[argument.dtype].encode(np.array(argument.value)).tobytes().ljust(8, b"\0"))
                continue
            width = launch.memories[argument.memory].array.itemsize
            address, view = addresses[argument.memory] + argument.offset * width, argument.view
            sizes = [*view.shape, *view.strides] if view else []
            if view and encode:
                values += [encode(next(ordinals), argument, address), *sizes]
            elif view:
                values += [address, *sizes, *[argument.pads_with_nan, argument.rounds_to_tf32][:flags], *sizes]
            else:
                values.append(address)
        if len(values) + _SCRATCH_POINTERS == count:
            return [each if isinstance(each, bytes) else struct.pack("q", each) for each in (*values, scratch, 0)]
    return None
