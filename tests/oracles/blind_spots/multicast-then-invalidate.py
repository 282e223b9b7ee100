from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma

TARGET = "cuda:90"
SIGNATURE = {"a": "*fp16", "out": "*fp16"}
ATTRS = {"a": {"tt.divisibility": 16}, "out": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2}


@gluon.jit
def kernel(a, out):
    la: gl.constexpr = gl.NVMMASharedLayout.get_default_for([16, 16], gl.float16, cga_layout=[[0, 0]])
    da = tma.make_tensor_descriptor(a, [16, 16], [16, 1], [16, 16], la)
    do = tma.make_tensor_descriptor(out, [16, 16], [16, 1], [16, 16], la)
    sa = gl.allocate_shared_memory(gl.float16, [16, 16], la)
    bar = mbarrier.allocate_mbarrier()
    mbarrier.init(bar, count=1)
    mbarrier.expect(bar, sa.nbytes_per_cta)
    tma.async_load(da, [0, 0], bar, sa, multicast=True)
    mbarrier.wait(bar, phase=0, deps=[sa])
    tma.async_store(do, [0, 0], sa)
    tma.store_wait(0)
    mbarrier.invalidate(bar)
    sa._keep_alive()
