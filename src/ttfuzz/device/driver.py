"""The CUDA driver, through ctypes. Use it only in a process that may be thrown away: a fault spoils its context."""

import ctypes
import math
import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_float, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

import numpy as np
from msgspec import Struct

from ttfuzz.device.layout import Layout
from ttfuzz.device.parameters import parameters, tensor_map_for
from ttfuzz.device.trial import Binary, TensorMap
from ttfuzz.launch.arguments import Launch, Pointer, View
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.errors import InputError

_MAJOR, _MINOR = 75, 76  # device attributes
_LOCAL_BYTES, _REGISTERS, _MOST_DYNAMIC_SHARED = 3, 4, 8  # function attributes
_CLUSTER_DIMENSION, _L2_PROMOTION_128B = 4, 2
_HOST_ELEMENT_TYPES = {8: 10, 9: 8, 10: 9}  # where the driver's numbering differs from the device's
_FAULTS = (700, 702, 709, 710, *range(714, 720), 721)
#: Drivers up to this one set a bit in the descriptor of a small tensor that makes TMA fault; Triton clears it too.
_LAST_DRIVER_WITH_TMA_BUG, _SMALL_TENSOR_BYTES, _FAULTY_BIT = 13010, 2**17, 85


class KernelFaultError(Exception):
    """The kernel trapped, or made an illegal access."""


class CannotLaunchError(Exception):
    """The driver refused, as for a kernel that needs too much shared memory or another GPU."""


class ContextLostError(CannotLaunchError):
    """Waiting for a launch failed with an error that does not blame the kernel. Later calls would fail too."""


class GpuInfo(Struct, frozen=True):
    name: str
    target: str
    driver: str


class Gpu:
    """The first visible one; CUDA_VISIBLE_DEVICES chooses."""

    def __init__(self) -> None:
        name, context, self._device = ctypes.create_string_buffer(256), c_void_p(), c_int()
        try:
            self._cuda = ctypes.CDLL("libcuda.so.1")
            self._call("cuInit", 0)
            self._call("cuDeviceGet", byref(self._device), 0)
            self._call("cuDevicePrimaryCtxRetain", byref(context), self._device)
        except (OSError, CannotLaunchError) as error:
            raise InputError(f"this needs an NVIDIA GPU and its driver: {error}") from None
        self._call("cuCtxSetCurrent", context)
        self._call("cuDeviceGetName", name, len(name), self._device)
        major, minor = (self._number("cuDeviceGetAttribute", each, self._device) for each in (_MAJOR, _MINOR))
        self._version = version = self._number("cuDriverGetVersion")
        driver_name = f"CUDA {version // 1000}.{version % 1000 // 10}"
        self.info = GpuInfo(name.value.decode(), f"cuda:{major}{minor}", driver_name)
        self._arena, self._arena_bytes = c_uint64(), 0
        self._events = c_void_p(), c_void_p()
        for event in self._events:
            self._call("cuEventCreate", byref(event), 0)

    def _call(self, function: str, *args: Any) -> None:
        if code := getattr(self._cuda, function)(*args):
            name = ctypes.c_char_p()
            self._cuda.cuGetErrorName(code, byref(name))
            text = (name.value or b"").decode() or f"error {code}"
            if code in _FAULTS:
                raise KernelFaultError(text)
            raise (ContextLostError if function == "cuCtxSynchronize" else CannotLaunchError)(f"{text} from {function}")

    def _number(self, function: str, *args: Any) -> int:
        self._call(function, byref(result := c_int()), *args)
        return result.value

    @contextmanager
    def loaded(self, binary: Binary) -> Iterator[Any]:
        module, function = c_void_p(), c_void_p()
        self._call("cuModuleLoadData", byref(module), binary.cubin)
        try:
            self._call("cuModuleGetFunction", byref(function), module, binary.name.encode())
            self._call("cuFuncSetAttribute", function, _MOST_DYNAMIC_SHARED, binary.shared_bytes)
            yield function
        finally:
            self._cuda.cuModuleUnload(module)

    def registers_and_spills(self, function: Any) -> tuple[int, int]:
        """Both are for one thread, and the spills are in bytes."""
        return self._number("cuFuncGetAttribute", _REGISTERS, function), self._number(
            "cuFuncGetAttribute", _LOCAL_BYTES, function
        )

    def blocks_per_multiprocessor(self, function: int, threads: int, shared_bytes: int) -> int:
        return self._number(
            "cuOccupancyMaxActiveBlocksPerMultiprocessor", c_void_p(function), threads, c_size_t(shared_bytes)
        )

    def _allocate(self, size: int, stack: ExitStack) -> int:
        self._call("cuMemAlloc_v2", byref(address := c_uint64()), c_size_t(max(size, 1)))
        stack.callback(self._cuda.cuMemFree_v2, address)
        return address.value

    def _upload(self, address: int, data: Array) -> None:
        self._call("cuMemcpyHtoD_v2", c_uint64(address), c_void_p(data.ctypes.data), c_size_t(data.nbytes))

    def execute(self, function: Any, binary: Binary, launch: Launch, layout: Layout) -> tuple[Array, float]:
        """The block of memory after one launch, and the launch's microseconds."""
        scratch_at = -(-layout.image.nbytes // 256) * 256
        if (size := scratch_at + binary.scratch_bytes * binary.num_ctas * math.prod(launch.grid)) > self._arena_bytes:
            self._cuda.cuMemFree_v2(self._arena)
            self._arena, self._arena_bytes = c_uint64(), 0
            self._call("cuMemAlloc_v2", byref(self._arena), c_size_t(max(size, 2**26)))
            self._arena_bytes = max(size, 2**26)
        base, after = self._arena.value, np.empty_like(layout.image)
        self._upload(base, layout.image)
        addresses = {name: base + place.start for name, place in layout.places.items()}
        microseconds = self._launch(function, binary, launch, addresses, base + scratch_at)
        self._call("cuMemcpyDtoH_v2", c_void_p(after.ctypes.data), self._arena, c_size_t(after.nbytes))
        return after, microseconds

    def execute_apart(self, function: Any, binary: Binary, launch: Launch) -> None:
        """Each memory gets an allocation of its own, so that a sanitizer knows its bounds."""
        with ExitStack() as stack:
            addresses = {}
            for name, memory in launch.memories.items():
                shift = 0 if memory.aligned else memory.array.itemsize
                addresses[name] = self._allocate(shift + len(memory.data), stack) + shift
                self._upload(addresses[name], memory.array)
            zeros = np.zeros(1 + binary.scratch_bytes * binary.num_ctas * math.prod(launch.grid), np.uint8)
            self._upload(scratch := self._allocate(zeros.size, stack), zeros)  # initcheck misses a tensor map's writes
            self._launch(function, binary, launch, addresses, scratch)

    def _tensor_map(self, encoding: TensorMap, view: View, address: int) -> bytes:
        room, rank = ctypes.create_string_buffer(256), len(view.shape)
        start = -ctypes.addressof(room) % 128
        strides = [stride * encoding.element_bytes for stride in reversed(view.strides[:-1])]
        self._call(
            "cuTensorMapEncodeTiled",
            c_void_p(ctypes.addressof(room) + start),
            _HOST_ELEMENT_TYPES.get(encoding.element_type, encoding.element_type),
            rank,
            c_void_p(address),
            (c_uint64 * 5)(*reversed(view.shape)),
            (c_uint64 * 5)(*strides),
            (c_uint32 * 5)(*reversed(encoding.block)),
            (c_uint32 * 5)(*[1] * 5),
            *(0, encoding.swizzle, _L2_PROMOTION_128B, int(encoding.pads_with_nan)),
        )
        descriptor = int.from_bytes(room.raw[start : start + 128], "little")
        last_element = sum((size - 1) * stride for size, stride in zip(view.shape, view.strides, strict=True))
        is_small = last_element * encoding.element_bytes + 1 < _SMALL_TENSOR_BYTES
        if is_small and self._version <= _LAST_DRIVER_WITH_TMA_BUG:
            descriptor &= ~(1 << _FAULTY_BIT)
        return descriptor.to_bytes(128, "little")

    def _launch(self, function: Any, binary: Binary, launch: Launch, addresses: dict[str, int], scratch: int) -> float:
        def encode(ordinal: int, pointer: Pointer, address: int) -> bytes:
            assert pointer.view
            return self._tensor_map(tensor_map_for(pointer, binary.tensor_maps[ordinal]), pointer.view, address)

        given = parameters(launch, addresses, scratch, encode if binary.tensor_maps else None, binary.parameter_count)
        if not given:
            raise CannotLaunchError("the kernel's parameters do not fit its launch")
        values = [ctypes.create_string_buffer(each) for each in given]
        cluster = ctypes.create_string_buffer(struct.pack("i4x3I52x", _CLUSTER_DIMENSION, binary.num_ctas, 1, 1))
        sizes = (launch.grid[0] * binary.num_ctas, *launch.grid[1:], 32 * binary.num_warps, 1, 1, binary.shared_bytes)
        configuration = struct.pack("7IPPI4x", *sizes, 0, ctypes.addressof(cluster), binary.num_ctas > 1)
        pointers, (start, stop) = (c_void_p * len(values))(*map(ctypes.addressof, values)), self._events
        self._call("cuEventRecord", start, None)
        self._call("cuLaunchKernelEx", configuration, function, pointers, None)
        self._call("cuEventRecord", stop, None)
        self._call("cuCtxSynchronize")
        self._call("cuEventElapsedTime", byref(milliseconds := c_float()), start, stop)
        return 1000 * milliseconds.value
