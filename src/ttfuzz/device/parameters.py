"""The parameters that Triton's kernels take, on any device."""

import struct
from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from ttfuzz.device.trial import TensorMap
from ttfuzz.launch.arguments import Launch, Number, View
from ttfuzz.numerics.dtypes import DTYPES

_SCRATCH_POINTERS = 2  # that Triton appends
TF32 = 11  # the element type of a tensor map that rounds fp32 as it loads


def parameters(
    launch: Launch,
    addresses: dict[str, int],
    scratch: int,
    tensor_maps: Sequence[TensorMap],
    encode: Callable[[TensorMap, View, int], bytes],
    count: int,
) -> list[bytes] | None:
    """Returns None if they cannot be that many.

    Without tensor maps a descriptor is taken apart, with one flag or two as the release has it.
    """
    for flags in (1, 2):
        values, encodings = list[bytes | int](), iter(tensor_maps)
        for argument in launch.args.values():
            if isinstance(argument, Number):
                values.append(DTYPES[argument.dtype].encode(np.array(argument.value)).tobytes().ljust(8, b"\0"))
                continue
            width = launch.memories[argument.memory].array.itemsize
            address, view = addresses[argument.memory] + argument.offset * width, argument.view
            sizes = [*view.shape, *view.strides] if view else []
            if view and tensor_maps:
                encoding = replace(next(encodings), pads_with_nan=argument.pads_with_nan)
                encoding = replace(encoding, element_type=TF32) if argument.rounds_to_tf32 else encoding
                values += [encode(encoding, view, address), *sizes]
            elif view:
                values += [address, *sizes, *[argument.pads_with_nan, argument.rounds_to_tf32][:flags], *sizes]
            else:
                values.append(address)
        if len(values) + _SCRATCH_POINTERS == count:
            return [each if isinstance(each, bytes) else struct.pack("q", each) for each in (*values, scratch, 0)]
    return None
