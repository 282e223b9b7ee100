import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e4nv[64, 64],NVMMASharedLayout(64, 8, 2)>", "x_2": "*fp8e4nv", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stop_0, x_1, x_2, stride0_3, x_3):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[32, 0], [0, 8], [0, 1]], [[2, 0], [16, 0], [4, 0], [0, 2], [0, 4]], [[8, 0], [1, 0], [0, 16]], [], [64, 32])
    shared1: gl.constexpr = gl.NVMMASharedLayout(64, 8, 2)
    layout5: gl.constexpr = gl.BlockedLayout([2, 1], [4, 8], [4, 2], [0, 1])
    layout6: gl.constexpr = gl.BlockedLayout([8, 1], [16, 2], [1, 8], [0, 1])
    layout8: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [4, 2], [16, 8])
    layout11: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 2], [16, 16, 32])
    shared14: gl.constexpr = gl.NVMMASharedLayout(64, 8, 2, transposed=True)
    layout17: gl.constexpr = gl.BlockedLayout([1, 16], [16, 2], [4, 2], [1, 0])
    v0 = gl.full([64, 32], 0.0, gl.float32, layout0)
    v10 = v0
    buffer2 = gl.allocate_shared_memory(gl.float8e4nv, [64, 64], shared1)
    barrier3 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier3, 1)
    phase4 = 0
    for i1 in range(1, stop_0, 3):
        hopper.fence_async_shared()
        hopper.mbarrier.expect(barrier3, 4096)
        hopper.tma.async_load(x_1, [0, i1 * 64], barrier3, buffer2)
        hopper.mbarrier.wait(barrier3, phase4)
        phase4 ^= 1
        v3 = buffer2.load(layout5)
        index7 = gl.max_constancy((gl.program_id(0) * 64 + gl.arange(0, 64, gl.SliceLayout(1, layout6))) // 2, 2)
        v4 = index7[:, None]
        v5 = v4 % 7
        v6 = i1 | v5
        moved9 = gl.convert_layout(v6, layout8)
        offsets10 = moved9 + gl.arange(0, 32, gl.SliceLayout(0, layout8))[None, :]
        v7 = gl.load(x_2 + offsets10)
        operand12 = gl.full([64, 32], 0, gl.float32, layout11)
        buffer13 = gl.allocate_shared_memory(gl.float8e4nv, [64, 64], shared1, v3)
        buffer15 = gl.allocate_shared_memory(gl.float8e4nv, [64, 32], shared14, v7)
        hopper.fence_async_shared()
        v8 = hopper.warpgroup_mma_wait(0, [hopper.warpgroup_mma(buffer13, buffer15, operand12, use_acc=False, max_num_imprecise_acc=32, is_async=True)])
        moved16 = gl.convert_layout(v8, v10.type.layout)
        v9 = v10 + moved16
        v10 = v9
    hopper.mbarrier.invalidate(barrier3)
    moved18 = gl.convert_layout(v10, layout17)
    gl.atomic_add(x_3 + gl.program_id(1) * 1600 + gl.arange(0, 64, gl.SliceLayout(1, layout17))[:, None] * stride0_3 + gl.arange(0, 32, gl.SliceLayout(0, layout17))[None, :], moved18, gl.arange(0, 64, gl.SliceLayout(1, layout17))[:, None] < 33, sem="relaxed")


SPEC = "3da811d3:eJyNVs1vG0UU323apu0JcQbhikOJFJW1HZWAhGQQ4tRyoXBoFK3Gu7P2qLszq5nZOKmEoCCQckC111UQV-z1Jk3atAiJG5hdcaslrlz6L3BC4hbe7IftJKhUljVf7715H7_3m92-efPDT27duqRrtzGn2NU069Xfr-7EVmCjd942tvdo4JkdxH1xIfbQJuW4NX6MKWq62HR80wkEYTR9IhAlktzBJtvA3HFZJ4ls3Axa4z1htbG9otR-LNQ4dlxsSdORd8Y_ESokDzxMJZJgyfSYjcc_Oz4YNNvMgx_328QyLSSkGPf1BX1Sq_a7_Z1di4EqorIXauHQ8eu1sFHpfh1tIDfAA-OqMXLRFgvkyCUUI_4oX5kbiBNQmuj_7Bc7Em_KP7db7tUPCLhCmoHE9vVM53om8MbaWr22XDHWlytrxnJltRir62qyVp5UrxWTlZlorRhXctHVUnQmUb2WHan_NVCs19aXRoQ6mIvki-7OwGG8F16aRtfTvok4oi3c1xcXHvKASuJhE5LAZXIwW2J_fsX8dDegbUIhrCS2EOcE29rdkToxjfsjYSEX8cV0QOq1Xj8M9VDNuuGZ6bXf7RzaWFic-JJx02XI7oULYez4q3iFboSNRveZdnlEhCltL4mZqpuQadzhREpMk4gzF1fH2VDXIw8QIu5rmtYYok2YHR0d6XsKNW2IzPjjt-m8qsfCRxahLT32kW3DRItEmzhSGwlMBa7q-WjoUZYDLYZKApBE-PlE_zVWxQS_w4k-VgLYz27VRlabEQsnQxtJNHSg0BHE38KZ500kcFomKTlwMVLXmspRbQBODO9gzg7bSJiizbg0KfKwSB-JNuLYLrH19K_9YkNB6xdA1kef3rjx3sfZXoEpVW3AQ22pQGncdJl1G9snYPr03jGUGmDr_VywxGZNITGH3Wox1qYIXYohVgjdTh80tyA4FRZP7w42zer3o2bgANDKMk6eNZIsG2naz_KX5Q2KO-7uRITaeLMXns2gETb07jbUjghtxBxHYKkp6z5nLY68NObYx0iKM6Mcc-nzI5zofx8LsXo6xNUiRNVitaKBZl043zAjYA-zudULz5We9s5-FbtEYo7cxV3mmFn7JHMqP6gWO1-Kh_q5u3OHB1ngUMgc9ItzoK_0zn8bE2py1hHpyEMCHE4eAtdZt4XZZAG1RfIYUCvy_jQdwqEpctBRREUBur2AIpe0KCiXfOUhAO7mqTQ9OJamWomqedKaQcKYh4LK2-r6UtEkQwE0fSXOXIRbFRhqJ8FwJcl8TNMxVH9gM-DYC1M6CBcW7-0jywq8wEUSi2QYAPdHnZbnoRNea8d8fus5Ptf_w2f1V4z4xMWONFWucUuhGWqzL6GQwmcC20ZymHebMcvVKwfl1gt04JytahpvENyBSWm0OjP62UG5lUXz5nOtLldmVt-9yQO8tAsEicQWtVJVCBdKTzyfY4sIXFFcD1jphRdnWT5zYQ6JvYs7D5BkHjyEINftXXqmvV4SbJoT7FBxV86ufaC5jFz7QK4zbn1tRq3jiHEb81A7zbEvvSDHXq5MGdYo-LWvTc43tMPy7Skkk8PZY5TJpwcdGMycO0Qye52OUfMu5A4-KTbw6U6JkRDwyQCWZZuzoNU2lX4L86TgnGRXtAHQLswibLewMVQN-tBinq9AZ6pVMhDYA7JyIVF2JCzm4_H_kHF0qgVPMFU1e9HnqWplRlnG-tKXe3kKDLNePrxG9vBCE9bLJswQMHl5nE4zkPVhN2q5AaP_Ar4T-LY="
