import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i16[16, 32, 32]>", "x_2": "*i16", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*i16", "n0_6": "i32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16}


@triton.jit(noinline=True)
def function2(x_1, x_2):
    v3 = x_1.load([0, 0, 0])
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(2) * 32 + tl.arange(0, 32)
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_2 + tl.arange(0, 16)[:, None, None] * 3152 + offsets0[None, :, None] * 49 + offsets1[None, None, :], v3, offsets1[None, None, :] < 33)
    return


@triton.jit(noinline=True)
def function3(v0, x_0, x_1, x_2):
    v1 = tl.load(x_0 + tl.program_id(0))
    v2 = v1 >= v0
    function2(x_1, x_2)
    return v2


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, n0_5, x_5, n0_6, x_6):
    v0 = tl.num_programs(0)
    v4 = function3(v0, x_0, x_1, x_2)
    v5 = tl.load(x_3 + tl.program_id(0) + tl.program_id(2) * 2)
    v6 = tl.load(x_4 + tl.program_id(0))
    v7 = tl.mul(v5, v6, sanitize_overflow=False)
    v8 = v7.to(tl.int1)
    v9 = tl.load(x_5 + tl.arange(0, 32), tl.arange(0, 32) < n0_5, 1)
    v10 = v9.to(tl.float16)
    v11 = v10.to(tl.float8e5b16)
    v12 = v8.to(tl.float32)
    v13 = v11.to(tl.float32)
    v14 = tl.div_rn(v12, v13)
    offsets4 = (tl.arange(0, 32)).to(tl.int64)
    tl.atomic_xchg(x_6 + tl.program_id(0) * 31 + tl.program_id(2) * 62 + offsets4, v14, offsets4 < n0_6, sem="release", scope="sys")


SPEC = "f5977ac8:eJy1lj1v3DYYx6mL8-Y46Y3dfP4Gd5fYSAok6FSgW4d0ySLQEiURlkiBpHznoIOdrUMBSdca6NChtu7FiQO3RYCimyCho9FvYPSbuKSku_PZvcSOW2jQA4rkQ_2eP__kt8-ff_H1ixeLGthAjCAXgL--3Hvyw2sH-5_ZVvfJo_Z3ByTw9A5kPl94rUIuoI14-gsicN1FuuXrVsAxJdmvHBIs8Euk003ELJd2sr6J1gM7PezATcR1HzEdBQvvPCgY7uqYcMF0QsmGib16f8OHxkb6G3TlQN1yA-7oJiKUeelbbjjIDGQyBxORvunYvm4EukdNlL4rZgk8RAQUchVl6--WLxejO9STD_MdbOgG5IKnvZpWO_5D64U_7R6qn_EZtRn0eBSDeB8_bIfhTgK7mIPtcDcx5FqieCHew60wfDU0IGMYmWBEKCYuJijfjnphbzdxKTSjWKsmOAGfDjsMC4FI1mfURc1kHXJUhO2070k4vAcAkHlkcHp62qfMRCwccgkAE1sb-tA0VdDnDrYE6EviTIAh6sopBZcdJT4T8VB-QD7vaQAcsYAI7CG96pNPGqq--WFHvnRqWRwJng0Mh2IDZYkJBUws-S99FzIbZQcBgS62CTKzIeRccuXZkXAYDWxHFkwgG7HsrUE9PxDI1D3IN7KkqMrOfldv_jhYDywLMUWilhUT53mahrtDNQQyFMW1AmesgZ0RQ25Rs71nT8e4Jf9ZvPHukVy-wbAvKNNL0jck6dZar95oFLCpKjQX-Tnq6XziB0qgDiR2U5uErWlrO71QC1DVYsAR4aitle9W9W5q52rU-2SlMS5T73ih0dCqWslVzLDvc0_-dQX_0EVQJdPVOsG-TJ28RIwqsq0p2dba8dO_s3JgnvdUqjKFAiJRy0yUoTC6cQJWxkjyEkmtRKJVSBqgUSKpnU45NNMpkmnYXi5V2gNa7QKc-hXh1D9fmcJZ-qp1Bs55IWfnhZy9R8jSbWS--UrOLyh5oKQre4y4I-m6Muoj00btRAl7rszbM8X4s56XiQulh1FtbAg3473g8Qf8oAwv7wng0p5Qu5YnzOjyeqbwcExL0liY6FaZQsXp1iU4XcU36_-hb87KLf-ffPPRGUQztjnyAldg392K4tsFpfjmrZ0h35KH5pY3sgJiKP8szZOLKL5TmGt0e3t7QvduYZaRssrGRzlkiTkCc8-nOds8Wh4Dj96zwT-kylFAqj06w37kUy7vGptX4j_e7QmjHV7u9Ob8nS7L4LpZnwoHsZ9brxLS1Fe_H3B5SkG2nKsTTlZu9awVNLLJsiqBl1VZjBPLVzWI7m5Pa3UvHln-Y7S6XnxZlMchDYjimk77LKmR8lIR3Tkz8H7ZKAfdU60DE2_qjETxg3F7vHRffXgDBfXkzadrOHYYPTgBy-eOg0v40GV0AK6sg2Xw7Ko7b6KD_Jo-Ncfy_1UI-xx5Q3lLQQoON6iP9vkWL6SwNpFCVklhbSyFogrf5GecLvwHonwP_Q=="
