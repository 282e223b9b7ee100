import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, n1_1, x_1, x_2, x_3):
    tl.assume(n1_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.minimum(tl.program_id(1) * 32 + tl.arange(0, 32), n1_0 - 1)
    v0 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 129 + offsets0[None, :])
    v1 = tl.full([128, 32], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    address3 = x_2 + tl.arange(0, 16)[:, None] + tl.arange(0, 32)[None, :] * 33
    for i4 in tl.range(0, 4, 1, warp_specialize=True):
        offsets1 = (i4 * 16 + tl.arange(0, 16)).to(tl.int64)
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        v8 = tl.load(x_1 + offsets1[:, None] * 33 + offsets2[None, :], offsets2[None, :] < n1_1, 0.0)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11, tl.PropagateNan.ALL)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        offsets4 = i4 * 16 + tl.arange(0, 16)
        v21 = tl.load(address3, offsets4[:, None] < 33, float("-inf"))
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.float16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address3 = address3 + 16
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.float16)
    offsets5 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_3 + tl.arange(0, 128)[:, None] * 96 + offsets5[None, :], v31)


SPEC = "281463ac:eJytlj1v20YYx0nbSR3HiWXnPY1jGe3agrKBDp089ROkS5bLmTxKB5FH4o601ExSO7XoIFJugIyFRcmvSBsEBboR1OoA_QBFuvQjdFcfUhJJOXZiN514JJ-3e57_j7zvHz366uvHj-dkqUo4I4YkvZou_vbTQYXaX5b1eqmkKD_sMddENcxtMbsfL4WDy0RM_UIY3jQI0m2ku4JaLPpVYEYd-pQga4tw3bBqUaCRTbccHtbwFhHIJhwRN3xlYofTOqJMOBwxi1U1aoZB1cZqNXyJDXBEuuGKCtIIs7gZHgm1QjQXklUoc8K2PC2__ufvduv5s45hYc3zJb-j26Uv_ONGsfVGWunVOHUcwqKAWwYpyYEJBYm2VJQ6uA6LgTzYi0usYFZWwnRZ-uOvwOIa4b4k9wRUQ1lZ7tlY02AhBaJCdUfqCsIExBxeFTmAdnBH6pE6JHQElHDc7MG-qEbgphm_JzbklqQX3GUONQkamfbTByPz6LAGF2TpuiCOiHZdFm-XaFFXrVhUJVFHww4OhAktCgzMyyTacxk2aJmBUQ8L4ZoEwjoVbrnlCoqdy4RH3VGYDrdqIgqIVialQDWwaR-plmm78A6ZWFSjTtLebzushJTtrlAxJDlu9nfo-tpOHSnPu5uurhOe9Pr1RiMaltLvh2Hr2a5qwTgxczxfjqexvpZMoxlsYcMlO8rnSmPCaGpo5B03zraZftumlNjs6BZv-_ezPP7Hqan_IF225anpHwMOoyVtaUbeB_0JKuLmR0dZ72F80WF2S-z8nWVHOdGHLw3LspHLQFcG0rHqWDz8XaNiKFqsqsh0DYeiYaOinm7gRIgvYn6QsIlKYV5PSf8wdorxMahqRj0Vc06JNtXw2tv-jB93vOVfyu3vcra_j9Lln9LSmIDZEQGFGIBPTwAQJpd1acjBNmixkICwPRgMpFNJGHw4CBurKQarIwrizBfFoH8GBr1RM08BwWJoEwuSdjVFIzoXGp2YhVPJ6OjUMKLAciqE_6wknJTGnKyOMSlNYjK7EY1LHYLSAxWaENnzr4xmVix4s81Rw2Uplrdmgfrn0vEXfOlK8wDU5YK6sAMbAaN9Dp9ElUB9dc-_mmrCm_tur0qIjeCbKiIYMxVyV3VByWbs1QNzarqm589nirp8tXlkc8vGZQiOGGZ9sDwgdRszLYnj-dfSYmRvvjkMG8Mq3E2HAweefz1X7ty1BrzsQIQ1z1_IXnjXG5NOhVwR8zmfxWw_hcQlwco2vvH8pRwJi41cI0S8qxuZ48I7G7EDavb8m1mwpRtJ_iFOt_I4ffLfcFrJcArT6b4HJ0UeY3USp9ViipO8-g6covf8Vc73LzmJUP9CCCnnQ6jzGWV6E5BZm0RmpjjxZ5kU4u2cEBdzQswEcif32bx0OxmqigWI7W56Sih4C81d2AaLJxCmxN3LPNt3b92ZQA6QaN-bv3mimuVcNQ-yaroa3YKme_7DXC33l3O1rGQnFu_hZC0wXIuTlrfyRloeK69_wZNM-H8cZJ6kinvyAceYScFpcbKh4PqnHF7OlteuqIBEDFidqqtYRuuTMlKk_jBdPwIZtf4FjJPUMA=="
