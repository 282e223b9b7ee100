import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e5[128, 64]>", "x_2": "*fp16", "x_3": "tensordesc<fp16[128, 8]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v8 = v0
    address0 = x_2 + tl.program_id(0) * 2560
    for i1 in tl.range(0, stop_0, 2, loop_unroll_factor=1, warp_specialize=True):
        v3 = x_1.load([0, i1 * 64])
        v4 = v3.to(tl.float16)
        v5 = tl.make_tensor_descriptor(address0, [320, 8], [8, 1], [64, 8]).load([i1 * 64, 0])
        v6 = tl.dot(v4, v5)
        v7 = v8 + v6
        v8 = v7
    v9 = tl.full([128, 8], 0.0, tl.float32)
    v10 = tl.maximum(v8, v9)
    v11 = v10.to(tl.float16)
    x_3.store([0, tl.program_id(0) * 8], v11)


SPEC = "2f8d54d0:eJytlL9v1DAUx51rS9OWkaESEhsDC7q2AgFTJ_4CWLpYbuLcWSR2ZDu0YupNCIkhycFJbEh3ubRQVGBji5KV-xf6rxzPl_sFBQkhJr8ktt_3fb7v5dWTJ4-fHhxsWugZlZz6CLm37gze5k7kkkcPmy_PeBTgIyJDZX8wodKkRVXj1MSOJqqRB-SYS9oqPlNODn2KvRB7kWKCV18U4UyzFxSL51R6vjgqM5ceRq2iu2JZo9sH3bjXO3UEh0u5TlKUDrxwbzf9fmLHnew58SPab95tnsS9vidkktqL7wl6nUnCW7SL1hqfZMQ1C6gRJ3V5vnik4fKTCKvTiLcZ19Qtl6opvvpChDjiUvg-9oijhbS-uUwRHzRj4jg4iHzN8GHkeVSWuecTrSkvLwwYrELqMOJDndW5OWQg-MwJytwhUjLqos7QJMfNN0PlEJ_ItarP9naTbppaqYnitLEo7W3vwqXKkSwEGdgXxE3SlTTzwgf0Hnzfjy_Rdi44bgulq_xIsomUDLTTZjFZ9qwsAOLqDUJof0COIRqPx9aZcaEN0JrFPNwpchUSh_GWlYfEdSFAmWozT6OholzRHatem1Y2oYtyegz5tAIpI2s_V1oykJtCbHbQcJIVDZ22YA4tBy7RJFMBkMyg8BatjPRDoiCY0qnOfUpMYmyUoj7IGLygUnT6x3jn3bBmXpc_eo_K-rKq7NYCJokNliLuDRyioI1WDcud--ZlsnIC3XOV59p0y74NNG_OaJa_0BwYnTVR9Dui6LdE0T8ThVLsOVB7hnO0aYBezNp4urm8WPT15EB5fgQLFp6nqFbVHw0oZwaUf2PA7syACa_RrTn_qgDgfVcA72uL3k1X1zofYV4imBeiQZSZXYCQpOtLmxrXwJVkfXn0N_44-ub_woIoSNLNpSvsjc6nUIqQtCAN5oSbTFP_t-b-28lm51SKiJvqCtjxeakTYCQljZOtS3TjyjhVdQNM56hrIzQxvWuNx_99irbnlm9PLe9eGSDXHJ4O0M9uGZP2fjbpOqrqA_WQbMO9hkURxz8A3fmQ_A=="
