from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp8e5", "b": "*fp8e5", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4}


@gluon.jit
def kernel(a, b, out):
    blocked: gl.constexpr = gl.BlockedLayout([1, 16], [16, 2], [4, 1], [1, 0])
    mma: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 64, 32])
    shared: gl.constexpr = gl.NVMMASharedLayout(64, 8)
    at = gl.arange(0, 64, gl.SliceLayout(1, blocked))[:, None] * 64 + gl.arange(0, 64, gl.SliceLayout(0, blocked))[None, :]
    left = gl.allocate_shared_memory(gl.float8e5, [64, 64], shared, gl.load(a + at))
    right = gl.allocate_shared_memory(gl.float8e5, [64, 64], shared, gl.load(b + at))
    hopper.fence_async_shared()
    stale = gl.full([64, 64], 7.0, gl.float32, mma)
    product = hopper.warpgroup_mma(left, right.permute([1, 0]), stale, use_acc=False, max_num_imprecise_acc=32)
    gl.store(out + at, gl.convert_layout(product, blocked))
