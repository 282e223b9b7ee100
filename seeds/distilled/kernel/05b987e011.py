import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere, hopper

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp8e4b15", "x_2": "*fp8e4b15", "x_3": "tensordesc<fp32[16, 16],NVMMASharedLayout(32, 32, 2)>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@gluon.jit
def kernel(stop_0, n0_1, stride0_1, x_1, x_2, x_3):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[8, 0]], [[0, 1], [0, 2], [0, 4], [0, 8], [1, 0]], [[2, 0], [4, 0]], [], [16, 16])
    layout1: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [4, 1], [1, 0])
    layout8: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [2, 2], [16, 8]), 1)
    layout9: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [2, 2], [16, 8]), 2)
    layout10: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [1, 4], [16, 8])
    layout11: gl.constexpr = gl.DotOperandLayout(0, layout10, 2)
    shared12: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[64, 4]], [16, 32], [0, 1])
    layout15: gl.constexpr = gl.DotOperandLayout(1, layout10, 2)
    shared17: gl.constexpr = gl.NVMMASharedLayout(32, 32, 2)
    v0 = gl.full([16, 16], 0.0, gl.float32, layout0)
    v14 = v0
    offsets2 = gl.program_id(0) * 32 + gl.program_id(1) * 64 + gl.arange(0, 32, gl.SliceLayout(1, layout1))
    address3 = x_1 + offsets2[:, None] * stride0_1 + gl.arange(0, 16, gl.SliceLayout(0, layout1))[None, :]
    for i1 in range(0, stop_0, 1):
        gl.assume(n0_1 > 0)
        gl.assume(stride0_1 > 0)
        gl.assume(gl.program_id(0) >= 0)
        offsets4 = gl.program_id(0) * 32 + gl.program_id(1) * 64 + i1 * 128 + gl.arange(0, 32, gl.SliceLayout(1, layout1))
        v3 = gl.load(address3, offsets4[:, None] < n0_1, 1.0)
        v4 = gl.permute(v3, (1, 0))
        offsets6 = i1 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout5))
        offsets7 = gl.program_id(0) * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout5))
        v5 = gl.load(x_2 + gl.program_id(1) * 7936 + offsets6[:, None] * 32 + offsets7[None, :], offsets6[:, None] < 248, 0.0)
        v6 = i1 != 0
        if v6:
            v7 = gl.full([16, 16], 0.0, gl.float32, layout9)
            v8 = gl.convert_layout(v7, layout8)
        else:
            v8 = gl.convert_layout(v14, layout8)
        v9 = v4.to(gl.float32)
        v10 = v9.to(gl.float16)
        v11 = v5.to(gl.float32)
        v12 = v11.to(gl.float16)
        buffer13 = gl.allocate_shared_memory(gl.float16, [16, 32], shared12, v10)
        operand14 = buffer13.load(layout11)
        operand16 = gl.convert_layout(v12, layout15)
        v13 = ampere.mma_v2(operand14, operand16, gl.convert_layout(v8, layout10))
        v14 = gl.convert_layout(v13, v14.type.layout)
        address3 = address3 + 128 * stride0_1
    buffer18 = gl.allocate_shared_memory(gl.float32, [16, 16], shared17, v14)
    hopper.fence_async_shared()
    hopper.tma.async_store(x_3, [gl.program_id(0) * 16 + gl.program_id(1) * 32, 0], buffer18)
    hopper.tma.store_wait(0)


SPEC = "b9411467:eJytlstr3EYcx0e2kzhPlt56yvZmQzDS2jWmpW1aQk9JG2jaQ4wRs9JoJawXMyPbCaXkQWgDPay0wdDeGq9217UTpyW0xy7SNQu9hkL-jl5K-hs91ru2E0oJCzujef7mOx99f7p_7dqnX16_fkpCq4S6xEbor_Nv_bbZ0wIdv6fI8v1tN3DUdUx9NtV18IZLSaP_hLi4bhPV8FUjYJbnpr8w7FrcuklUb41Qw_bWk1gn9aDR32aaSfQFMe3XYholhk00rhr8Zv-p5TJOA4e4HHNYSXU8ncSGD-v9nv2rpufAj_qmpakaZpylrYkJafD-TKvZgjg9mI9dHkYoahv-fC2qVJr34jVsB2RLnpM7Nr7hBbxjWy7B9HH-pK5hasEktFM8c7LBn7sNe-6SBdFY9YAT_XI243I2YGZ5eelCVV5ZuVBdXpYvVBVRgbJWlAtFuSRKZTiyJmpQWShbsu5FmL-4MtuxXINQltxqbm4ZHg2jc8MDhOjbmGK3QVpoWvrZh1EQFiiUPKKByy2HqHBmypPd_Ufijz55ftoLXNNy4RxJV8OUWkRHtzuiR5UfdJiGbUyn0y1rvha2okiKRK0ZTQxD-HGzbXtYD6PJqGf4S2ShrrwbVSvNF2i2u04tDuEkMfVsIqOsUPJiHsUOEMAeVC-iZ7faeAOqCL1E2wILE44kTw6rSj_2qE5ohKQu87FmuQ2p62NdhwqKmWkZHHUYcRlRpLyUpTg7OOrCfYEeLBpM_lPpiivTCYsqopv4YkeE9ko1iqHp3r482fB0dx0K1TMMRjhLhnqlHc30LI0kbR1z3DYAgxjEapB0O3CxbTVcoSmQWseMDMVNu5gxwBj24Sb1goapitUahCad4h7a1FtnSUz0BpHbDmarjzTP8QVqqnhK2mJcHza07ST2uEnoT0qBb7due9oq0Q_w-2x7DGAZAP4kH1hiqxRsLhXlQsFuxugQwbttV1aVEgvQNBE4bOdCjfRUsvatDVX5oVMPDJg7ZGPw0Z9JplWa9PvNzS5A68DRwmhqhJ9KNZy8U1y6hEZegIK1YwdZmznAmpSz1hbSj_NWQaia4ya9HMVt-o3i9uzv6pC26pC2wfkjeEsO8paM8zZGWcwcbNuvxiwtMUtKzJI3iZn8eszGbVI5krKMqlrmbK_E7DaQUztMzocoyc-fo7MrwsWUqOsWN8PoePTQUpqhdLdHiZ2liIfvfNC1LU4otlHPM9TMKVOg6KFlhNH0vosevxe7BG5_3wG7-UHkHd3jqgeMYlffK9rK0w6kb3bLpuzAV0Re8Pjn-fDizGD20PzZV1eufDyaMwpBSuOvFSlCeP7SyiyoMnsrajXD0bx14nV5azTQA7cykJ6O3cubDLM2kp3CE61mM5zYbIvkG0Yny3Cr4dTt0Vc47z4lupVF0X3yTg8IdcX71T888HSxTrUSHjtinTPFOtB9-uh1tkCaMDo7VK916sz09ztY0wInAFDAidsBfJNsOQ4-pNzVMeVq_0Gi0kgLicA4tFXhID0jcDVB5SPsgPJkDrZT12oxvOvcnACzwA2iy2mXmYC0LneE4RB9r3gsI_p6t2zIAroEAV3NBn6RNefBzIkXQgUPAVvhN1T4ZoDPksUFEVgZ2Xz5QaJAiPneirjCs5tPwIE0avnco-L7gJJmeO4FertjMZXrTmY0psd4WhpueiC5Zy7bqlRRZrItyOn7Htsf8dj_ba0XD-dx2AWN26Qu5uY2mezaBIsNVBEQ2jMxU5npUa66WKThx7mi-3f-3U7RIiT-o7zyUYFn5mtCQoG_sKr50qoywgZTKM33T9MWRAtRAnT9ZjNu2IHn_gtYsZsq"
