"""What the emulator has in place of a binary, and the values of its parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ttfuzz.device.parameters import parameters, tensor_map_for
from ttfuzz.device.trial import tensor_map_in
from ttfuzz.emulator.amd.tdm import encode_descriptor
from ttfuzz.emulator.code import Code
from ttfuzz.emulator.global_memory import GlobalMemory
from ttfuzz.emulator.nvidia.tma import encode_map
from ttfuzz.emulator.threads import Shape
from ttfuzz.emulator.values import Value, from_bytes
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.module import Function, Module
from ttfuzz.ir.llvm.types import Type
from ttfuzz.launch.arguments import Launch, Pointer

_MOST_VALUE_BYTES = 2**29
_MOST_THREADS_IN_A_CTA = 1024
#: A result is defined even where it would not fit, but NVIDIA's matrix descriptors wrap around at 256 KB.
_MOST_SHARED_BYTES = {"sm": 2**18, "gf": 2**19}


def _value(data: bytes, type: Type) -> Value:
    if type.members:
        return tuple(_value(data[at:], each) for at, each in zip(type.offsets, type.members, strict=True))
    return from_bytes(np.frombuffer(data, np.uint8)[None, : type.size], type)


@dataclass(frozen=True)
class Lowered:
    module: Module
    arch: str
    warp_size: int
    num_warps: int
    num_ctas: int = 1
    shared_bytes: int = 0
    scratch_bytes: int = 0  # for each CTA
    descriptors: tuple[Mapping[str, Any], ...] = ()  # how the host must encode each that is an argument
    codes: dict[Function, Code] = field(default_factory=dict)  # as far as any launch has decoded them

    @staticmethod
    def of(llvm_ir: str, metadata: Mapping[str, Any]) -> "Lowered":
        """Takes what Triton records for a launch."""
        sizes = (metadata[name] for name in ("arch", "warp_size", "num_warps", "num_ctas", "shared"))
        scratch_bytes, descriptors = metadata.get("global_scratch_size") or 0, metadata.get("tensordesc_meta") or ()
        return Lowered(Module(llvm_ir), *sizes, scratch_bytes, tuple(descriptors))  # type: ignore[call-arg]

    def shape(self, grid: tuple[int, int, int]) -> Shape:
        return Shape(grid, self.num_ctas, self.num_warps, self.warp_size)

    def arguments(self, launch: Launch, addresses: dict[str, int], scratch: int, memory: GlobalMemory) -> list[Value]:
        def encode(ordinal: int, pointer: Pointer, address: int) -> bytes:
            assert pointer.view
            if self.arch.startswith("gfx"):
                return encode_descriptor(self.descriptors[ordinal], self.num_warps, pointer.view, address)
            tensor_map = tensor_map_for(pointer, tensor_map_in(self.descriptors[ordinal]))
            return memory.allocate(encode_map(tensor_map, pointer.view, address)).to_bytes(8, "little")

        types = [each.type for each in self.module.kernel.parameters]
        if not (values := parameters(launch, addresses, scratch, encode if self.descriptors else None, len(types))):
            raise UnjudgedError("arguments that do not fit the launch")
        return [_value(each, type) for each, type in zip(values, types, strict=True)]

    def programs_together(self, threads: int, waiting: int = 0, most_bytes: int = _MOST_VALUE_BYTES) -> int:
        """Says how many fill so many threads. Others may be `waiting`, and keep their values meanwhile."""
        per_cta = self.num_warps * self.warp_size
        if per_cta > _MOST_THREADS_IN_A_CTA or self.shared_bytes > _MOST_SHARED_BYTES[self.arch[:2]]:
            raise UnjudgedError("it needs more threads or shared memory than a GPU has")
        # Each line may make a value for each thread, and each warp has stamps on each byte of shared memory.
        stamp_bytes = 16 * self.shared_bytes * self.num_warps * self.num_ctas
        size = self.num_ctas * (8 * self.module.text.count("\n  %") * per_cta + stamp_bytes)
        if size * (1 + waiting) > most_bytes:
            raise UnjudgedError("it needs too much memory to emulate")
        return max(
            1, min(threads // (per_cta * self.num_ctas), min(most_bytes // 4, 2 * _MOST_VALUE_BYTES) // (size + 1))
        )
