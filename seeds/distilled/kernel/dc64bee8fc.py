import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i1", "x_2": "*i1", "x_3": "*fp32", "x_4": "*fp16", "x_5": "*fp16", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32", "x_9": "*i1", "x_10": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5, x_6, x_7, x_8, x_9, x_10):
    v0 = tl.load(x_0 + 4 + tl.program_id(0) * 2 + tl.program_id(1) * 4)
    v1 = tl.load(x_1 + tl.program_id(0) + tl.program_id(1) * 2)
    if v1:
        v2 = tl.load(x_2 + tl.program_id(0) + tl.program_id(1) * 2)
        if v2:
            v3 = tl.load(x_3 + tl.program_id(0) + tl.program_id(1) * 2, eviction_policy="evict_last")
            v4 = tl.broadcast_to(v3, [128])
            v11 = v4
        else:
            v5 = tl.load(x_4 + tl.program_id(0) * 129 + tl.arange(0, 128), tl.arange(0, 128) < 129, 0.0)
            v6 = v5.to(tl.float32)
            v7 = tl.log2(v6)
            tl.assume(tl.program_id(0) >= 0)
            v8 = tl.load(x_5 + 16 + tl.program_id(0) + tl.program_id(1) * 2)
            v9 = v8.to(tl.float32)
            limit0 = tl.abs(v9)
            v10 = tl.clamp(v7, -limit0, limit0, tl.PropagateNan.ALL)
            v11 = v10
        v12 = v11 / v11
        v13 = tl.max(v12, 0)
        v14 = v13
    else:
        v14 = v0
    v15 = v0 * v14
    tl.store(x_6 + tl.program_id(0) + tl.program_id(1) * 2, v15)
    v16 = tl.load(x_7 + tl.program_id(1))
    tl.store(x_8 + tl.program_id(0) * 3 + tl.program_id(1) * 6, v16)
    v17 = tl.load(x_9 + 1 + tl.program_id(0))
    tl.store(x_10 + tl.program_id(0) + tl.program_id(1) * 2, v17)


SPEC = "40c3c164:eJzNl09u20YUxoeU4iS2kyhAF931CpLTuk0O0BMki2ZDjMhHamD-w8zQUgoUsIMCRYEsSKo1kGVTUrKMBmlvQAy3zhV6gS57AHcokrbUSGhcyU5WGnCGjzO_75v3nn58_PjrJ0-fbipoD6gLNkLf_P1X_vNYDwz86GH7h4kbOFofU581T4oh49gClh0XY51jlo0dPHApWNnv4OKuDZrpa2bAiOfmfzDsEk6-Bc3bB2raXl-kBnQDKxuqqvL2uxfD8OVRYnvYiGIUJ6b_YCcM_0SfjvuUcA6uSKlnQzvpYgbTYaccOjIcGyKEEjyQg7Ozs9SjBtBwzHysE9dSxz42DDlAKesRkzdTuW3Km2MYyLCcyYWcEgNYKCfAZ0O1id7QwOXEAa1ak58_qNaK3_ryR_NMkwFnYqT3PKKDSAzMcWISF1IbUwvEJHCxTSwXDDHGjAWOfPUN71EvsHoacTlYQMVr3XP8gIOhOZjtiaQnJ7LDXwda--WoG5gm0CmObTGNnOdZFtaklPgV6ayHk1JzUkpOqOSElnJS1NU4pczBtr0WUJ0alKTRFGXgktMrYkbx3cpPkfI8dUHaT4x1TCkBAx3Ew_CnmqZ6BTTRddE0wGWV7fLVaO7M05wGzsU5za2SZnR6EKkLecY1z8Y67_H1E12LP09gn-hcszHjBdsHc1d63quTLpXYdLkyipsXkBsHB2HUHIZHNdYbxVxnV85JsJ8tB5stgDopsm8Pu1a74huhpYBHrFC-rfwLdHR6WKOOlIr16SF6B7a4DOxj32OyPOxfKnGOCsByRUK9PhMpGJY8f4F-obVl9rRtkXq8B_SXdiHG5zNidHbfKqo430aVZUsxNi7EuCHFKHSwdqL45sXjjepxIc-tUp6rcX2rFKN1La5flEfy988jX8zh_aT2upghe7vOzLcKgKluY8eP4s1zsPHN289f-9TzsYU5aC528wl75jggD6Ln8l5sHo0Msi9PE8XbF29tbRXhTigYgQ5yW4MovlN_afv7Y7kLreAtJnsAvmYQhwkpAGFopAeMe46Qke8MwzBCR8dOYHPi28-i-F4VIkZ3p7uVKymE0b0ZnfOVdW79_-x2qQs3Wy9WrL678zktryrGbJ_SWl4JsqutAkj5WLq5L-cwqbPdXG2l1jqs1LhsI9fYWF_rsSKjr-Y73kVWuv8eTdqiyvcfRqqqnLL8wr1b4T5Uu_twpkFrzLUQtZHufyw56YMYKZH_CNqzTeysj8J_AKQMwmQ="
