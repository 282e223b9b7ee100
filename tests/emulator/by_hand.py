"""Runs LLVM IR that a test has written."""

import numpy as np

from ttfuzz.device.layout import Layout
from ttfuzz.emulator.launch import emulate
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.ir.llvm.module import Module
from ttfuzz.launch.arguments import Launch, Memory, Pointer
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DTYPES

#: Each thread has its number, its own word of each buffer, and its own word of shared memory.
_KERNEL = """target datalayout = "e-p3:32:32-p5:32:32-p7:32:32"
@smem = external addrspace(3) global [0 x i8], align 16
{outside}
define ptx_kernel void @kernel(ptr addrspace(1) %x, ptr addrspace(1) %y, ptr addrspace(1) %0, ptr addrspace(1) %1) {{
entry:
  %t = call i32 {thread}()
  %in = getelementptr i64, ptr addrspace(1) %x, i32 %t
  %out = getelementptr i64, ptr addrspace(1) %y, i32 %t
  %mine = getelementptr i64, ptr addrspace(3) @smem, i32 %t
  %v = load i64, ptr addrspace(1) %in, align 8
{body}
  ret void
}}
"""
THREADS = 128
NUMBERS = np.arange(THREADS, dtype=np.uint64) + 1000


def lowered(body, arch="sm90", ctas=1, outside=""):
    thread = "@llvm.amdgcn.workitem.id.x" if arch.startswith("gfx") else "@llvm.nvvm.read.ptx.sreg.tid.x"
    lines = "\n".join(line if line.endswith(":") else f"  {line}" for line in map(str.strip, body.splitlines()))
    warp = 64 if arch.startswith("gfx9") else 32
    return Lowered(
        Module(_KERNEL.format(body=lines, thread=thread, outside=outside)), arch, warp, THREADS // warp, ctas, 2048
    )


def _launch(values):
    memories = {"x": Memory("u64", np.resize(values, THREADS).tobytes()), "y": Memory("u64", bytes(8 * THREADS))}
    return Launch((1, 1, 1), memories, {name: Pointer(name) for name in memories})


def output(body, values=NUMBERS, **options):
    """Returns what each thread has stored at %out."""
    layout = Layout(launch := _launch(values))
    return emulate(lowered(body, **options), launch, layout).memory.bytes[layout.places["y"]].view(np.uint64)


def defect(body, expected=0, known=True, most_steps=20_000, **options):
    allowed = Allowed.exactly(DTYPES["u64"], np.broadcast_to(expected, THREADS), known)
    return defect_of(lowered(body, **options), Expectation(_launch(NUMBERS), {"y": allowed}), most_steps)
