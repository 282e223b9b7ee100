import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i1", "x_1": "*fp32", "stride0_2": "i64", "stride1_2": "i64", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "stride1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False}


@triton.jit
def kernel(n0_0, x_0, x_1, stride0_2, stride1_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 18823 + tl.arange(0, 8)[:, None, None] * 3137 + tl.arange(0, 64)[None, :, None] * 49 + tl.arange(0, 16)[None, None, :] * 3, tl.arange(0, 8)[:, None, None] < n0_0, 0)
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v1 = tl.load(x_1 + tl.arange(0, 8)[:, None, None] * 2048 + tl.arange(0, 64)[None, :, None] + offsets0[None, None, :] * 64, v0, 0.0)
    v2 = tl.exp2(v1)
    v3 = tl.log2(v2)
    v4 = tl.minimum(v3, v1)
    offsets1 = (tl.arange(0, 8)).to(tl.int64)
    offsets2 = (tl.arange(0, 64)).to(tl.int64)
    offsets3 = (tl.arange(0, 16)).to(tl.int64)
    tl.atomic_max(x_2 + 1008 + offsets1[:, None, None] * stride0_2 + offsets2[None, :, None] * stride1_2 + offsets3[None, None, :], v4, offsets2[None, :, None] < 64, sem="relaxed", scope="gpu")


SPEC = "58a8bb37:eJyV0z1v00AYAOBzUlUVQig_oYKF0UkBCaawILGXheV0tV_bp9p31t25iZhaGFC3fEAl2CB2QisqPsQPsM5zBgZWfkP_Qbl8J0BLme71ffhev4_fw-3tR0-ePr1moV0QDEKEvj_4sfX6JKDxA99r3r9rHx6zJMINImJZORmFUhEfZP4ZGNkJAXsx9hJJOdNfJGFU0WeA-R4IL-SNPHNhJ_Hzjw2yBxLHIDAk-beIKEGbmDKpBGac7bo0yr-S0JzAXpjIALvAuIjyU-kE4CbmloAylXdLljV8e7vbOjpKQ07cdgd13tNqd6Neaf1EtwYNQZUCpjPBQ7DTHSIhi0wusosQSknTBOfn58ej7ALCfLs0D6v5PKzlGRcuiC6ySgMZE4cyvzyIieuawMpkQD2F-hKYhJo1GavT0TbLigiFBtA0eSjZXa9XBuYjqWuuHl5_WC2bDRCb-PFLhD6JhCkaAZ7uLuYT0yP6Y8MMmHueBCX1h4SNygBu0XcCTh3QqUsUyWRkSpeFRPigjxNGQuozs2lApEwi85ZPKhA88QM8OuyD0P3Ja3QqeEPqDFzfVCsicvfU4VGcmCU8etLpuOqpR8NQZ1wFIN7Zz1NmY_tVXzrE3Liue3Sr1mti-01_J_E8EMZj2L2hJ0npIs9bMyurk3rxVm2k1UY_0c3fuEpTqsqMqrRMlV9OVbJmVNaMCq1QzYhqF1Jt1DcXVBvIqk-p0J9Q-h9QF_IUCx59VZ5Vk-LzyiMmCv1N6cCQVGck47IP62iKUugxCjTjWrtTWkKx9vfHWL6ZLy_Nl0bzg4gyGiVRu7O2WOqUrYPTWPCY-EQBZoRps_WEKB5RxyTYbLXXlqSLiXR-aVMuSaNLm_IC6XlTnq9KD8tnS9ZLbbmGzqz_sC5WrIt5U66qmyTBoeTPtryC-wcZGLfQROPWrP6tNXsSooGA0NTPzaTDY-j5cfLieJKkjWuzDjWfV_TovTvTlepi5Ww8b36U2uqPsomKWfbFqH9bvwDeja6Y"
