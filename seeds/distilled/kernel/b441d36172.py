import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp16", "n1_2": "i32", "x_2": "*fp16", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stop_0, stride0_1, x_1, n1_2, x_2, n0_3, n1_3, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [4, 1], [1, 0])
    shared1: gl.constexpr = gl.NVMMASharedLayout(32, 16, 2)
    layout5: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [4, 1], [1, 0])
    layout10: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    layout11: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 32, 16])
    layout15: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [4, 1], [16, 8]), 2)
    v0 = gl.full([128, 32], 0.0, gl.float32, layout0)
    v6 = v0
    descriptor3 = hopper.tma.make_tensor_descriptor(x_1 + gl.program_id(0) * 47104, [128, 368], [stride0_1, 1], [128, 16], shared1)
    buffer6 = gl.allocate_shared_memory(gl.float16, [16, 32], shared1)
    descriptor7 = hopper.tma.make_tensor_descriptor(x_2, [368, n1_2], [32, 1], [16, 32], shared1)
    barrier8 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier8, 1)
    phase9 = 0
    for i1 in range(2, stop_0, 3):
        buffer2 = gl.allocate_shared_memory(gl.float16, [128, 16], shared1)
        barrier4 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
        hopper.mbarrier.init(barrier4, 1)
        hopper.fence_async_shared()
        hopper.mbarrier.expect(barrier4, 4096)
        hopper.tma.async_load(descriptor3, [0, i1 * 16], barrier4, buffer2)
        hopper.mbarrier.wait(barrier4, 0)
        hopper.mbarrier.invalidate(barrier4)
        v3 = buffer2.load(layout5)
        hopper.fence_async_shared()
        hopper.mbarrier.expect(barrier8, 1024)
        hopper.tma.async_load(descriptor7, [i1 * 16, 0], barrier8, buffer6)
        hopper.mbarrier.wait(barrier8, phase9)
        phase9 ^= 1
        v4 = buffer6.load(layout10)
        operand12 = gl.convert_layout(v6, layout11)
        buffer13 = gl.allocate_shared_memory(gl.float16, [128, 16], shared1, v3)
        buffer14 = gl.allocate_shared_memory(gl.float16, [16, 32], shared1, v4)
        hopper.fence_async_shared()
        v5 = hopper.warpgroup_mma_wait(0, [hopper.warpgroup_mma(buffer13, buffer14, operand12, is_async=True)])
        v6 = gl.convert_layout(v5, v6.type.layout)
    hopper.mbarrier.invalidate(barrier8)
    moved16 = gl.convert_layout(v6, layout15)
    gl.atomic_add(x_3 + gl.program_id(0) * 31 + gl.arange(0, 128, gl.SliceLayout(1, layout15))[:, None] * 31 + gl.arange(0, 32, gl.SliceLayout(0, layout15))[None, :], moved16, (gl.arange(0, 128, gl.SliceLayout(1, layout15))[:, None] < n0_3) & (gl.arange(0, 32, gl.SliceLayout(0, layout15))[None, :] < n1_3), sem="release", scope="sys")


SPEC = "977bfd60:eJytlstr3EYcx0e2k0NPvuXopbRQgzHSrnHTHgotoae4PdTtIcUMs9LogaUZMTPy61DclhRyKOzDGAq97Wplx07clEJ76yJd455bKLn170h_sw9rN3GCCWYP-s2M5vH7zuf70z5YX__0y3v33jLQJhWMhgh98_O_wWFmJw758APzwTFLIrxNRCznsojsMEG9_i-UkXpIsRtjN5EBZ8UTSViggj2K-RYVbsi389Sh9cTrH0vbp86KnvbraJqgbkhthV211_8tYFKJJKJMEQUr4Yg7tP-7G8OC2OcR_ETsBza2iVSy354xjPPdv9uN9uGRzWEqYarZQq2uG9eqraf7lcb9dIuECe2Yy2YvJLs8UVk95PYmdR4Pm3iLiACmoZNRW9Ed9Y_lhcufDN-7O-h-72trqWJtLFX0s1bVwUrZYW4s9gLmUiHz_cZhx-Wi2bpZnqKJfkgFYR5tz9yafSQSpoKIYjitUPlp2aTxZIvHxVHC_IAp6uSZTYQIqIO-7ekRbB70pE1CIm4VnaBWbbZbLaOlo0Zrpty3fXjmUGmLIFZc4JATp9ma1cPWKgzPN56hd3uBxMqJ8oxrfaXKs20RKEVZngoeUrNbJ5IOwpqRRnCb8gAhNN8lOxA9f_7cONY37ENyJroIrX4mY2IHzDOymDgOBCiVfuAq1JOUSWoZw6dppAMVUAaiw51LONa5EWfAQAAnb0Gs36CxPDj_A_ZFZ2N9Ru_nZ6VggynF6TY8MHddSWH4QsGiZ_s8sGnedYgiqYxIGKagn0cHqessL0TOT0NK9KGxzhJ1IIXuHhX8zCcSS58LhRmJYK_H0ieCOiVCo7ZG6E8g6LOv1tY-_mLQN6KoVgVoVpcq1cXX07g0RaN5KY0rGr7bo-c0jBnkKjU3D-u7kJvOShTfHQ81MrE1pgf0zTU1nR1s_dSrJy4gPMDjL2TEKB_KVBT9fuMSkuZGJM1XrgJSfwgRugyikhyzX0JkvDFEkNbCBUOVMUGX8VO8yE_-Cn7yKX6OYi6hvm3R60bo7vUhdG68fVWIAJ7br4aomIKoyyxcHfOzUIzoqU7Rc76M8guJhvh0HA6V-cZEbZqdm_nxhNh2EiUhUSBFN4FvRrrtRRF5KZX_plJ5fyzMnUBfWz1RZU41ffbJXFZ1vdaSbSw-CamrcMDgk-Pp1KBcnygozBLOSh0zPxuKb5b7rp-Ou65yIROLWePFrHKx-6fjrqssdgSGInKX2YXGO6TwZWneOHxIFI_g-weGaDRvPkPvjG1WTNbrgcfawPvAYm2wWOmwp_sTFku5cKhooTf3GiqdtjByWnvh2ow2VaiPE0bCwGOAZEakhH8JUP-VL3ji-VhP9qjIe6NljqQPQIYQpdTxQJiIyM1BaA3CRzaPYg0O1q28I2mUCQquBfmkzWPakbty5LATgBdDF9zu6_82rMGd3uHq8-Groys1lyqv4bV6Ca-3NxY1Ad93mYlrY6-hgde0_Wov2a82Yb9a9aNiKFuunddIvTDh7H9QMhhB"
