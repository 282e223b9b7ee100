import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"queries": "*fp16", "keys": "*fp16", "out": "*fp32"}
ATTRS = {"queries": {"tt.divisibility": 16}, "keys": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_stages": 2}


@triton.jit
def kernel(queries, keys, out):
    rows, few, head = tl.arange(0, 64)[:, None], tl.arange(0, 16)[None, :], tl.arange(0, 512)
    q = tl.load(queries + rows * 512 + head[None, :])
    k = tl.load(keys + few * 512 + head[:, None])
    tl.store(out + rows * 512 + head[None, :], tl.dot(tl.dot(q, k).to(tl.float16), k.T))
