import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "tensordesc<bf16[1, 1, 64]>", "x_1": "*bf16", "n0_2": "i32", "x_2": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [64])
    limit0 = tl.abs(v0)
    v1 = tl.clamp(v0, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL).to(tl.bfloat16)
    tl.store(x_1 + tl.program_id(0) * 64 + tl.arange(0, 64), v1, tl.arange(0, 64) < 64)
    v2 = tl.full([64], 1.0, tl.float16)
    v3 = tl.flip(v2, 0)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    tl.atomic_add(x_2 + offsets1, v3, offsets1 < n0_2, sem="relaxed")


SPEC = "bbce18c9:eJytks1u00AQx9fpBXHlikB9AZQUiQOnnOAFyqWX1cYe26vYu9buOgm9NO0NTnECleAaO05KqwLiAYx94RAknqAPwEuUcfohKKh8iJPHOzs7M7___9nm5qMnW1s3LdIFJSAg5NPj119fvvF59NBzB61Ws_l8IeKQ9pmK9I2DOtSGeaCLtyBYJwDqRtSNNZeieqeZ4IZvA5U9UG4g-0XmQCf2isM-64GmESgKcfEhZEbxAeVCG0WFFF2Hh0XWjZjdLd6zAAupG8Tapw4IqcLiSNs-ODE287kwxaRhWZ-X88lof__YAW0rHhmpaCCZk4zJOO24rQdJe3RCbuVSUF9qU-V9xY0BUWZKBtAsshBH1BNCSMoGGJyeni7qoX0mvOaXj7nGWbjwrDxijoMBybTPXUNmGoSGppUhBGVIDgN81OhkJ8dVOA6T1CmIVk_PbF9yG8rUYYbNI6kRTg-ygCkPqsMAWP0yrfs3ptgn3QYld6cD2nw168SuC2q1yXJYXtZW5WRiWTuT5XA5tDBqF6P9zA5YGCVj62LxMSF7R5GSEfOYASqYqBb6aRgCTmiXQ6zQiAtGiXVCbl-Aqc7ApB2m4Vo4JJPKAZWQv2bU_olRm5BjFQvDQ6Dnt8rLg_PL5WEfP1S6rgZM_8AU3YWdzoCWi1iwgHsCnDJnWsch1h4bX8nY89FqBjxQ5aw2EN6Yax8JBxhl4Hi4d8h098iWYRRjmtZ_ZboyWy1I64og1VnjqiqQ_9yW6GMmTDJujFM3WnlvN-uxIIZp614TgaduwFGhtYt00thFslwTzB0wI0NuU2Q4StZOyJ0rilxv1bv_rMb6rxx7VY3qN2rMY3EO9P_oUv2JLlMNYa4gQBpOpm0ZQbGXiibdeDHTNsOm69WU399A3TYudau5r38v2-gb6Ko1ng=="
