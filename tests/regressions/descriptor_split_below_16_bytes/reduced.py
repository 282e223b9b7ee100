import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"out": "*i32"}
ATTRS = {"out": {"tt.divisibility": 16}}
OPTIONS = {"num_ctas": 2}


@triton.jit
def kernel(out):
    rows = tl.make_tensor_descriptor(out, [1, 4], [4, 1], [1, 4])
    rows.store([0, 0], tl.full([1, 4], 9, tl.int32))
