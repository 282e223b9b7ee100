"""AMD: a reduction in a ping-pong matmul loop reads the other waves' results before they are written

The kernel multiplies tiles of 256 x 64 and 64 x 128 with 8 warps, and stores the largest element of the running sum
in each trip. `TritonAMDGPUBlockPingpong` makes waves 4 to 7 run one barrier behind waves 0 to 3 for the whole loop,
without checking whether anything else in the loop exchanges data through LDS. The barrier inside `tl.max` then no
longer separates the writes of the partial maxima from their reads, and waves 0 to 3 read slots that waves 4 to 7
may not have written yet.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "peaks": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "peaks": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 2}


@triton.jit
def kernel(a, b, peaks, n):
    rm = tl.arange(0, 256)
    rn = tl.arange(0, 128)
    rk = tl.arange(0, 64)
    acc = tl.zeros((256, 128), tl.float32)
    for k in range(n):
        x = tl.load(a + k * 64 + rm[:, None] * 64 + rk[None, :])
        y = tl.load(b + k * 64 + rk[:, None] * 128 + rn[None, :])
        acc += tl.dot(x, y)
        tl.store(peaks + k, tl.max(acc))
