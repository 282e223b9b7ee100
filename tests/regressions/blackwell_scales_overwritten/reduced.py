"""Blackwell: the scales of a pipelined `tl.dot_scaled` are overwritten while its MMA still runs

Scales that are stored in the 32x4x4 order of the block-scaled matmul tutorial are copied to tensor memory just
before their MMA, which stays in flight into the next trip. Their buffers count as free as soon as the MMA is
issued. The scales of a second dot get the same columns, and are stored there before the wait.
"""

import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp8e4nv", "b": "*fp8e4nv", "scales": "*u8", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "scales": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}


@triton.jit
def kernel(a, b, scales, out, n):
    r = tl.arange(0, 128)
    acc, other = tl.zeros([128, 128], tl.float32), tl.zeros([128, 128], tl.float32)
    for i in range(n):
        x = tl.load(a + 1024 * i + r[:, None] * 128 + r)
        y = tl.load(b + 1024 * i + r[:, None] + r * 128)
        s = tl.load(scales + 512 * i + tl.arange(0, 512)[None, :])
        s = s.reshape(1, 1, 32, 4, 4).trans(0, 3, 2, 1, 4).reshape(128, 4)
        acc = tl.dot_scaled(x, s, "e4m3", y, s, "e4m3", acc)
        t = tl.load(scales + 8192 + 512 * i + r[:, None] * 4 + tl.arange(0, 4))
        other = tl.dot_scaled(x, t, "e4m3", y, t, "e4m3", other)
    tl.store(out + r[:, None] * 128 + r, acc + 2 * other)
