"""gfx1250: a paged matmul with a descriptor and 3 stages reads an operand from LDS before it is stored there

The loop loads a page number, reads one operand through a descriptor at that page, and reads the other through
pointers whose rows have an odd stride, so that it goes through registers. The descriptor makes the pipeliner read
LDS one stage early, and the page number makes it store to LDS one stage late, so both fall in the same stage. The
pipeliner puts the `local_load` before the `local_store`, and the dot multiplies unwritten memory or the tile of an
earlier trip.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "pages": "*i32", "out": "*fp32", "n": "i32"}
ATTRS = {"a": {"tt.divisibility": 16, "tt.pointer_range": 32}, "b": {"tt.divisibility": 16, "tt.pointer_range": 32}, "pages": {"tt.divisibility": 16, "tt.pointer_range": 32}, "out": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_stages": 3}


@triton.jit
def kernel(a, b, pages, out, n):
    desc = tl.make_tensor_descriptor(b, [1024, 32], [32, 1], [32, 32])
    r = tl.arange(0, 32)
    acc = tl.zeros((32, 32), tl.float32)
    for k in range(n):
        page = tl.load(pages + k)
        x = tl.load(a + k * 32 + r[:, None] * 161 + r[None, :])
        acc += tl.dot(x, desc.load([page * 32, 0]))
    tl.store(out + r[:, None] * 32 + r[None, :], acc)
