"""The parameters that Triton's kernels take, on any device."""

import struct
from collections.abc import Callable, Sequence

import numpy as np

from ttfuzz.device.trial import TensorMap
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import Launch, Number
from ttfuzz.program.spec import View

_SCRATCH_POINTERS = 2  # that Triton appends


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
                values += [encode(next(encodings), view, address), *sizes]
            else:
                values += [address, *sizes, *[0] * flags * bool(view), *sizes]
        if len(values) + _SCRATCH_POINTERS == count:
            return [each if isinstance(each, bytes) else struct.pack("q", each) for each in (*values, scratch, 0)]
    return None
