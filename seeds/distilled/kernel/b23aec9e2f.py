import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "x_2": "*i1", "stop_3": "i32", "x_4": "*i1", "n0_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "maxnreg": 128, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, stop_3, x_4, n0_5, x_5):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, warp_specialize=True):
        v1 = tl.load(x_0 + i0 * 32 + tl.arange(0, 32))
        v2 = x_1
        index0 = tl.max_constancy((tl.program_id(0) * 32 + tl.arange(0, 32)) // 2, 2) + 16
        v3 = index0
        v4 = v2 + (v3 & 127)
        v5 = tl.load(v4, v1, 1)
        v6 = tl.load(x_2)
        i7, v12, v13 = 0, v5, v6
        address1 = x_4 + 16 + i0
        while (i7 < stop_3) & ((i7 == 0) | v13):
            v10 = tl.load(address1, cache_modifier=".ca")
            v11 = tl.erf(v12)
            v12, v13 = v11, v10
            i7 += 1
        tl.make_tensor_descriptor(x_5 + i0 * 64, [n0_5], [1], [32]).store([tl.program_id(0) * 32], v12)


SPEC = "c28e461a:eJylVTFv3DYUluxzmjop4KFLW6Dw3KE4x87SyVN_QbpkIWjq6UREEgWS6jlZeknaIUAHSRcb7Vb0dCfbceE0KFAUWQRpTf5Cps79C-njSXJsx3ZhVDeIPJIf3_u-7z09uXPn62_u3l22rXsgQ_At6-XLf_7e2WOxQ79a6_d_3A_jgAypjFTvwAyVpgNQS3tmzDRVZRHQ7VDC4NXoOYR0ywfiRsSNFRdh_buiIdf8ARDxLUjXF8Ny6sBWPCgnzGflvmIeOBt4uHzRnpXg-sA0cfWD8g8eKi3jAEJNNcKRQDhQ_ulGiEo8EeBPRh5nhFGlVTlesO3Xnj1O0t2JK2SSPJlKGg5gbPXsgwik4kojVH0o41DzADAVEVUnkrJf-EJEJA6l8H3iUqaFLP9yuKI-Rk4oYySIfc3JVuy6IKvC9alGyOrI8ENUBIxTH7OtD80hk47PWVCN0nGaWdmEr99KftrNfUGdNLOzX_laupq8sT4vhpLPcaZ4MfTL-Ws936IKpgESp55a-OR0G0dv8dk3ZHqYGm4V0gGZWoWKKOPhwC4i6jg4sKbK4662ZgpCBX17iilKbRWwbThQ6WqB1HIHVGqWIJrfsXrUUdNuq47ecTXfXR0O8UWE6yrA5RnzBGdQ5Q7VdKoCJGrqUzmAaj8OkYpBCE5VoHIml6pgVEpu_qFKoawIrz0p4oFHeKhhgJTOPDNyqlyKoap-YyKIYpyTgKp7VW4Wy4eTbdL_edZogBy-GlXNzXVdlsluEQkDIdNsIZt-4UbIefL9gUYnqEgoA31ZrAZ8rQPPzenXv9in8Kc8dGA7zRbneqKAP6AwXFmzhpOVg637JJJiIGlQFxIioFottGnVo2S33ZdmvTa8dDVbWHyYmwy_w_VnqCfg5RAySLOlLG_39OzHM4dLrI1qZvYi2n7zJlTbeLD11TXjqwRt9en5tirPtVTjo6Sz0eJZG52xT9K5J3lnHuuseeormccxPv1_5rnQLrdO2GWxaq5q1Rx63Icsu3nM80dz_rKla49z0x96e3HYivfMzBUBKv379cOZmZH1pzPFKEbdq-Z2GI-zD5pCz64fQ37YQHYKLXcKfXZZ4ZvhRivWjnWs1s7bc-Q6W_UrjVwrF8ll8Oz_1qu-RK-i7XYXK1Z3itVXU2zyJaNGtI0Ton1cdfc1sk3wY5JmNzqG0-ujUZLdWN59jlEzySNs3Ka7S0jSm2-sT0xInlC66givG8Kt9zvt6nFZWKc67dU77OZ5HXbzqkVybL9LyuU9xqtDH6iJkZhMrEd52Ce3O6du1safSPDt033OtuoTlZEk_wJm653g"
