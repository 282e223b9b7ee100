from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.blackwell import (
    TensorMemoryLayout,
    allocate_tensor_memory,
    tcgen05_mma,
    tcgen05_mma_barrier_count,
)
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma

TARGET = "cuda:100"
SIGNATURE = {"a": "*fp16", "b": "*fp16", "out": "*fp32"}
ATTRS = {"a": {"tt.divisibility": 16}, "b": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4}


@gluon.jit
def kernel(a, b, out):
    la: gl.constexpr = gl.NVMMASharedLayout.get_default_for([256, 32], gl.float16, cga_layout=[[1, 0], [0, 0]])
    lb: gl.constexpr = gl.NVMMASharedLayout.get_default_for([32, 64], gl.float16, cga_layout=[[0, 1], [0, 2]])
    lt: gl.constexpr = TensorMemoryLayout(block=(128, 32), col_stride=1, two_ctas=True, cga_layout=[[1, 0], [0, 1]])
    lc: gl.constexpr = gl.BlockedLayout([1, 2], [2, 16], [4, 1], [1, 0], cga_layout=[[1, 0], [0, 1]])
    da = tma.make_tensor_descriptor(a, [256, 32], [32, 1], [256, 32], la)
    db = tma.make_tensor_descriptor(b, [32, 64], [64, 1], [32, 64], lb)
    sa = gl.allocate_shared_memory(gl.float16, [256, 32], la)
    sb = gl.allocate_shared_memory(gl.float16, [32, 64], lb)
    acc = allocate_tensor_memory(gl.float32, [256, 64], lt)
    loaded = mbarrier.allocate_mbarrier(two_ctas=True)
    mbarrier.init(loaded, count=1)
    done = mbarrier.allocate_mbarrier()
    mbarrier.init(done, count=tcgen05_mma_barrier_count([sa, sb], True, True))
    mbarrier.expect(loaded, sa.nbytes_per_cta + sb.nbytes_per_cta)
    tma.async_load(da, [0, 0], loaded, sa, multicast=True)
    tma.async_load(db, [0, 0], loaded, sb, multicast=True)
    mbarrier.wait(loaded, phase=0, deps=[sa, sb])
    mbarrier.invalidate(loaded)
    tcgen05_mma(sa, sb, acc, use_acc=False, multicast=True, mbarriers=[done])
    mbarrier.wait(done, phase=0, deps=[sa, sb])
    mbarrier.invalidate(done)
    r = gl.convert_layout(acc.load(), lc)
    gl.store(
        out + gl.arange(0, 256, gl.SliceLayout(1, lc))[:, None] * 64 + gl.arange(0, 64, gl.SliceLayout(0, lc))[None, :],
        r,
    )
