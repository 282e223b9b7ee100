"""NVIDIA's instructions, after the PTX ISA manual: the NVVM intrinsics, and inline PTX."""

from collections.abc import Callable

from ttfuzz.emulator.machine import Table
from ttfuzz.emulator.nvidia import access, arithmetic, library, mbarrier, mma, tcgen05, tensor_memory, tma, warp, wgmma
from ttfuzz.emulator.nvidia.ptx import Assembly
from ttfuzz.emulator.values import Value
from ttfuzz.ir.llvm.syntax import Instruction

INTRINSICS = {
    **access.INTRINSICS,
    **library.INTRINSICS,
    **mbarrier.INTRINSICS,
    **mma.INTRINSICS,
    **tensor_memory.INTRINSICS,
    **tma.INTRINSICS,
    **warp.INTRINSICS,
    **wgmma.INTRINSICS,
}
PTX = Table(
    access.PTX, arithmetic.PTX, mbarrier.PTX, mma.PTX, tcgen05.PTX, tensor_memory.PTX, tma.PTX, warp.PTX, wgmma.PTX
)


def inline_assembly(instruction: Instruction) -> Callable[..., Value]:
    return Assembly(instruction, PTX).run
