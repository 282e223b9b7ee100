import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "tensordesc<fp32[16],NVMMASharedLayout(0, 32, 1)>", "x_3": "*fp32", "n0_4": "constexpr", "x_4": "*fp32", "n0_5": "constexpr", "x_5": "*fp32"}
CONSTEXPRS = {"n0_4": 1, "n0_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1, x_2, x_3, n0_4, x_4, n0_5, x_5):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [4], [0])
    shared1: gl.constexpr = gl.NVMMASharedLayout(0, 32, 1)
    layout3: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [1, 4], [0, 1])
    shared6: gl.constexpr = gl.NVMMASharedLayout(0, 32, 2)
    layout8: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 8, 16])
    layout9: gl.constexpr = gl.BlockedLayout([1, 2], [16, 2], [1, 4], [1, 0])
    v0 = gl.load(x_0 + 16 + gl.arange(0, 16, layout0))
    v1 = gl.atomic_cas(x_1 + gl.program_id(0) * 16 + gl.program_id(1) * 16 + gl.program_id(2) * 16 + gl.arange(0, 16, layout0), gl.full([16], 1, gl.float32, layout0), v0, sem="relaxed", scope="sys")
    buffer2 = gl.allocate_shared_memory(gl.float32, [16], shared1, v1)
    hopper.fence_async_shared()
    hopper.tma.async_store(x_2, [0], buffer2)
    hopper.tma.store_wait(0)
    offsets4 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 2, gl.SliceLayout(1, layout3)), 2), 2)
    offsets5 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 4, gl.SliceLayout(0, layout3)), 4), 4)
    v2 = gl.load(x_3 + 4 + offsets4[:, None] * 4 + offsets5[None, :])
    buffer7 = gl.allocate_shared_memory(gl.float32, [2, 4], shared6, v2)
    hopper.fence_async_shared()
    hopper.tma.async_store(hopper.tma.make_tensor_descriptor(x_4, [n0_4, 4], [4, 1], [2, 4], shared6), [0, 0], buffer7)
    hopper.tma.store_wait(0)
    v3 = gl.full([2, 2], 1.0, gl.float32, layout8)
    moved10 = gl.convert_layout(v3, layout9)
    gl.store(x_5 + gl.arange(0, 2, gl.SliceLayout(1, layout9))[:, None] * 3 + gl.arange(0, 2, gl.SliceLayout(0, layout9))[None, :], moved10, gl.arange(0, 2, gl.SliceLayout(1, layout9))[:, None] < n0_5)


SPEC = "a6c6d88d:eJy1lc1v40QYxu02J8QhF04IFA5IrBSt7KRbATcQ4sRyYeGwq5U1sV_bo9oz1sy4SfcESByWU5xCEUeU2G7ZZb-ExA1F9pX-AVz6B3DgygmVGceJNq3STatFkZz5sGfmfZ7fY9-_devjz2_ffkXXdoARCDQtMf_95yC3Ywe9_55x_4jEodVHLOKNPEQDwsCbPgGCegFYbmS5MceUlE85Iljge2DRXWBuQPtF6kAv9qZH3PbB2VKPPasfY-AGYAvLFfemv2LCBYtDIAIJuZIVUgemv7mRXNDyaSh_LPKxbdmICz7d13X9-Pun-8MfDiYBRU4y0kYTN-p2kubwRHsz7zMsBJAiDeU5-L6maRM0kI3T09MjdTIfEc-YppQ5wBIt5xGyMfH0PEKOIxtayn3simbGgXAw9JQLxEQzh4FcVPCkmcvDYgd4oqYgqnZ4zGIicAhWfVexGKhvLh725Z9FXZeDnM5sn2IbiomDBEp5iIIgDRDzoDiKCQqwR8ApcsS5VEUuJnxGY8-3MBHgASsyX7WcYsJonxe_2DSMYtm3QsR3iomanGYB2qOxyHsBtXfAeTTrWruIYUTEGw_qvpAH_vNtL7j-4ey-T6rhd-5s3W237nQ76lo1jbvXMkxcYLz4ajywjB-zXuzKbiV8q5iVUJbT6fDgZyRoOHMrGelzaxLt20MYRNJzcPQxhzBnEEhfnJTbNIIx3-O1nM1ms5Il62GC2N55XS4u7Vh_doXiVFHmUlHNsj7ArKon0kSb4UhQJj2lDIaJfqK9lmFuCScscqpQ5aKc41dejN8q7LRl7LSLsVvGyFFP1nI9DACpZS21t_bYR9ziPmXCIkgSVT7iPmISmIVmfz2oR5Rmv0vJPv3i5s0PPqvGatmMdqvbabfMSqvOGa1mm5flvnRaT5pSsDqbGzMARhsNGc7WmuFcNM06pyNNX6VYY6aYqS8r15grJ3eeSzdqXBDZ8jKRnbiYwDkyyxcmtrxyYo_1n5awNs9jbUpzFM7KpG3VkAMzvtXEUn67S_a9WlT1FKtA3zjRXj8LerEe6PpzVr6A-bMOLtgf6S_HwcOY1O_Nl5Ubbe3UdK59PSGGtfVdxm0kt9LLMe52pBNbS040FkFSVhzaVH4Z5T7JaHMeo43hN-kuCmIYm9eNGpksRLLgwRli_vh7CZjt-fE-wkqensJvTk633TKqt2FNkLndbr1bUbSg5svhQVrjsHmivXV591cHWV8Xg40FBpv_MwaX-gofcl86GMhWCo4HxkSF-goR76wR8M7cns7zATeVfzPCbpwj7MZqwoapF8SU_Ad5_kGu"
