import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i64"}
ATTRS = {"out": {"tt.divisibility": 16}}


@triton.jit
def kernel(out):
    flags = tl.make_tensor_descriptor(out, [8, 8], [8, 1], [8, 8])
    flags.atomic_or([0, 0], tl.full([8, 8], 16, tl.int64))
