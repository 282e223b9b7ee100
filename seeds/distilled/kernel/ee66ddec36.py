import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"stride0_0": "i32", "n1_0": "i32", "x_0": "*fp8e5", "n1_1": "i32", "x_1": "*fp8e5", "n0_2": "i32", "x_2": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 96, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stride0_0, n1_0, x_0, n1_1, x_1, n0_2, x_2):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[8, 0], [0, 8], [64, 0], [2, 0]], [[4, 0], [1, 0], [0, 1], [32, 0], [0, 4]], [[16, 0], [0, 2]], [], [128, 16])
    layout1: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [2, 2], [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [4, 1], [1, 0])
    layout6: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 16, 32])
    shared8: gl.constexpr = gl.NVMMASharedLayout(32, 8, 2)
    layout12: gl.constexpr = gl.DistributedLinearLayout([[32, 0], [4, 0], [1, 0], [2, 0]], [[0, 2], [16, 0], [0, 8], [64, 0], [0, 4]], [[8, 0], [0, 1]], [], [128, 16])
    for i0 in range(gl.program_id(0), 4, gl.num_programs(0)):
        v1 = gl.full([128, 16], 0.0, gl.float32, layout0)
        v9 = v1
        offsets2 = gl.program_id(0) * 32 + 64 + gl.arange(0, 32, gl.SliceLayout(1, layout1))
        address3 = x_0 + i0 * 32768 + offsets2[:, None] * stride0_0 + gl.arange(0, 128, gl.SliceLayout(0, layout1))[None, :]
        for i2 in range(1, 4, 1):
            v4 = gl.load(address3, gl.arange(0, 128, gl.SliceLayout(0, layout1))[None, :] < n1_0, 0.0)
            v5 = gl.permute(v4, (1, 0))
            gl.assume(n1_1 > 0)
            gl.assume(gl.program_id(0) >= 0)
            offsets5 = i2 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout4))
            v6 = gl.load(x_1 + gl.program_id(2) * 128 + i0 * 256 + offsets5[:, None] + gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :], gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :] < n1_1, 1.0)
            operand7 = gl.full([128, 16], 0, gl.float32, layout6)
            buffer9 = gl.allocate_shared_memory(gl.float8e5, [128, 32], shared8, v5)
            buffer10 = gl.allocate_shared_memory(gl.float8e5, [16, 32], shared8, gl.permute(v6, (1, 0)))
            hopper.fence_async_shared()
            v7 = hopper.warpgroup_mma(buffer9, buffer10.permute((1, 0)), operand7, use_acc=False)
            moved11 = gl.convert_layout(v7, v9.type.layout)
            v8 = v9 + moved11
            v9 = v8
            address3 = address3 + 64 * stride0_0
        v10 = v9.to(gl.float16)
        moved13 = gl.convert_layout(v10, layout12)
        gl.store(x_2 + gl.program_id(0) * 2048 + gl.program_id(2) * 4096 + i0 * 8192 + gl.arange(0, 128, gl.SliceLayout(1, layout12))[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout12))[None, :], moved13, gl.arange(0, 128, gl.SliceLayout(1, layout12))[:, None] < n0_2)


SPEC = "b7e98651:eJytls9v3EQUx8dpmv64kBPnPSGCosp2QghwAYSQkFoOUDg0qszEHnut-Bcz42za09IKpFZCWjtppB44oKzXCUkJRUjc0Mq-7nLn0n8lvPHa603zgxaqPczsaOa9ec-f77z34ObNT768deuqhNYI9YiD0PuPv3m4neqhgd97V36w54Wu1sI0YNOpizc8SqyvfyUeXnWIZgaaGTLb9_KnDHs2t-8SzV8n1HT8VpYYZDW0-ntMbxJjEY71fyuPUWI6ROeaye_2f7c9xmnoEo9jDpY01zdI_w8zAINa03fhR4OmrWs6Zpz1N6ekqeHrn252ou0d06edzv2EYs8im2ha-jkglNmMg6n8gIYet12iMe4HWTvajGIU79gLamdre1f3wSf2eBRLcdcMFtR40J7tfJesYyckO_I1uefgO37Ie47tEUx_Gf3T1jG14dTMfvmfkw3-90PLufYxOKX2asiJcb04cb3Y8ObKyvJ8Q74931iR5xvLYlxaLBdUMYrJSrWi1FsVMS6o9cLiaKuyVC-pxVJxUAUvytLtuZ7tmZCBrN0pchPFV-roIun7MlESJIqLQKzQwTR7UicKU55N5I0E2fEspjqm1CYGgnTG8dQonfGF2smj7a7jYyOKp-PEDJbJ23Fj0O48Q2-lLWpz-C5ZQn2HyKgY1H4xLHRXMSPFdBElLuDDHjUQQh908QZM0dHREdoTUDXhynJ_PFVQ4lOD0BhJKQuwbnuWlAbYMGCCEta0TY56jHiMKNJolKWkCBKl8OEAEhYPJTRop-LjGYRBBGIDCcApQsM2QodV-OX-_LDOR3EkP2jBoPmmyQhn2W7oNW0PKMh6etO3dZJ1DczxbuAz0MY6SSDhFsn2Qg87tuXBvhSAF-GPc5unmDFQA8sOeZP6odXUhEWL0KxX2u5Sv8WyhBgWUbouZmtPdN8NBHya-Jd1xb5-17QdJ0t83iT0pwrodNXx9TViPEf04MdjSMuA9EejjRXIimAQWFssOVYFgBW0Y_Du743yImvyVo_pGMIdtHOBSddTTqztbGjy495qaMLZES5_oSmEsnG68rzf72ynoGoXooviixVVg3Yjmr5Xfn4JTXBf8jcz5m_2FPxG3Kk1d6chCAigxgjBozMRfO3_IwjQjQGUav4GbWDzvwOYnwdgfh6AWQVg_ioBVM4HEB3jTzmVP6XkDl66EYjKSQDvCc6UijMpKzFTjmM2nJ6ELBOQ7Rg-VINL9VMWX5z5YR_reujCK8lBjt0Q6lvSslwXn3v5d-Dyn31148aHk0WhjGKhfL7Hl18S4cw3FtTbc08dYnJINRRHS9QwiGafw4vN4KLEkLND1sQUJpXXzw-qBeH2z8rrF8Vi6VCUEKgN6tyEJSVP123SEpPSpFKZHEprB9XSCxjdtZmG2R1PLwoOUB_FlycSeOHSt7Uwo8vbXVHAo_iq2KIsFTXpyr1dIMwTculPiBhE4FPSia4-Q29U0s1H0q2FelK-hW63hG4L2W4J2daqrQWs9F-FamfHqp0tVbs1vAxlYxYNG_-u2-yFdAsdFHh_GdGeXTV2WRMk4MCsEK58tnDPbX7kl2h-xh3M8y1O3fzIVR1ZOqtRqruf5ckG6UTzA9KXNbUuMZX21Ur7BXZQ1fNRVgvddzqJ5YS-9w9NIIrY"
