import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "tensordesc<i32[4]>"}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "schedule_hint": "attention"}


@triton.jit
def kernel(x_0):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.broadcast_to(i0, [4])
        x_0.store([tl.program_id(1) * 4 + i0 * 12], v1)


SPEC = "f89f70d4:eJxNkrFu2zAQhinEQ1F07XsoSbv0AfoE6ZKFOFMniTBFEiQVG53cMUsh2a2Bzo6iOnHQ1AhaFF0EqUOXvkJfJSXtpeKgIw_H_7v_eHl29vrN-fnTiEzQSBSEZN9-_f54m3P9Kktnxycv4_cbWRZ0CkbbJzchtA4ytEefQ8wc2O4eJYwF0lTTtLRcyeGrBckdf4tUXaBJhZr2TYLjMuu2U7hASzUaimX3UIAzfEa5tM5QqeQk4UXXTDSwSbcD4QtpKkqb0wSlMkV3Z1mOSenFci7dBpxD6bzi7TTTlJW0UAl2D_vrysKnICQPp99T7alorgq_jM45owyss90yOor-_Nwtq3q1TpWpqsvGgMxwSUbRjQe13AaVYWtKr1WgN0Dp_j8rRjuhlKalNEoImgJzynQ_Em4PDQBjtCiF43Rcpimavk3FHnz4ElylViPjILxbwzYUBSsFZ0U_r5f1gizW_PSkWqw2Y6MgCcj1Itof1qOazOfV6j5BywzXXjawGazq6C953qrQrXVDOzV8r9d4QDwm-98paQo_HPuBjMizK5j56JE8kk0YWO7bj7vW-jFwmUWthiQJQWNznjpybVFajP3WgXGkxVnwx9Zx623nHqYOKdT-bv9ds1xxhv1VAg78K_CljQCT4RAAx2CxbxkYwzHptwIhKNHAQ96tZzT-dH1wLTT8YjjUD_2yjuuoHnVVVf0Dd78zaw=="
