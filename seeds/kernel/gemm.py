import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp64[32, 8]>", "stop_1": "i32", "x_2": "tensordesc<fp64[32, 32]>", "x_3": "tensordesc<fp64[32, 8]>", "x_4": "*fp64", "n0_5": "i32", "x_5": "*fp64"}
ATTRS = {"x_4": {"tt.divisibility": 16}, "n0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, x_4, n0_5, x_5):
    v0 = x_0.load([0, tl.program_id(0) * 8])
    v8 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2):
        v3 = x_2.load([tl.program_id(2) * 32 + i1 * 64, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_3.load([tl.program_id(0) * 32 + i1 * 64, 0])
        v6 = tl.dot(v4, v5, out_dtype=tl.float64)
        v7 = v8 + v6
        v8 = v7
    v9 = tl.make_tensor_descriptor(x_4, [8], [1], [8]).load([0])
    v10 = tl.expand_dims(v9, 0)
    v11 = v8 + v10
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 256, [n0_5, 16], [16, 1], [32, 8]).store([0, tl.program_id(2) * 8], v11)


SPEC = "7549668a:eNqtlb2O20YQx5fyyeadi6hKkCoqU-ru7MBJ5cpP4KRwkcUeOZQWIZfE7jInuDq5MVIEEKnzAan1QX9ccI47dwRZpbgHSJO8QpAXUIakREmw5CCGqx1il_Pxm__O_vTw4YNvHz06MMgPIAW4hHz_-z9_PEus0GbffN15-kKEHj1lMlB7LwtTadYF1Xxe2JZmKk081hcSuulrEOzEBeoE1AkV90X-m2KCa_4YqP8jSMf1T9OpDSdhNx01jMb1X9-NhhcXVzYoS_JA-5K6PrOjmMQTJ_jqTtw2h3-STxNf0J6vdJ6cSq41iGwqfRc6RrkcpVMPnauRSciE9dEw5vMXRbgeE92OUZuHRqICZnHRNZKA2TYaZKp63NFkpkAoODSqFR1jjVKTBPoYTav4i08SpSXHPONWsQmBGhFCZlbP5xZkE5tpNnG4gKnLZBfySxdY4Z8W-ZAxRps8BukPxn3a-WV2EjoOyLLCa-PvrPwxz0YYBb1jzenwYuz4MorNGkNEfp5KrAFGpGm8DEAqrorUsl9lKDT3gJYZZ5erTwjWv_wgfx6KHhca7GytjY03ru8HNBSI0qUOs7AJ6VubK-ZisyizLOqFrua0SjpLHJeVLbgqFEFVABZnLjY4uyx-KrrvcsvLEotJycEmg1kRnB6ez5TFkE4zH_Pjo2gUx0ZcWMO4UVf5bIsUbix32yiFz3dJIa2kQMrlmFSKOCekfb-UxPl8TshKE-lKE-kHa-LauN-uVdFeqAJD7pZFVmR_whTUdLL3COVoUyhfkoVQ8lEZGkMiE5RKgmrwQg1RvFejim4Mpr60QcYGORtuodpcv2A7qZLlBdug2iZkQZUg1hVV8-NQvWfWVM2dVKfKQ4F-CNbjTaz7aVb5qrjeMzHo4gravo7imzWoeK85eIX3IcT7wDSoDMGOsbgovrU607h5djaMbm0hvl8digrgny2BZ9tlvJxoZDnR5usT7b_gvgM1qolGa8PrajkcFqfyq9W0KA9nl6e4UN9xFOD2bv7voX1ng7ZZs04R8CvoB0zY1OaeiuKDBUTDjPYHWDVXpAZ8ewXYPEDAF6_X8OJ4kTCMbq_puMaaV1gnhToqtEaN1lyiXb0QndbHkHCr9e5jcW38f-LZamBvsreLuFtfmicT0aF3l6O2VY5a7MLdTc03SF75yDPsw_BfT_hpQw=="
