import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "tensordesc<u8[8, 64]>", "x_1": "*u32", "x_2": "*fp64", "n0_3": "i32", "x_3": "*fp64", "x_4": "*fp64", "stop_5": "i32", "x_6": "*fp64", "n0_7": "i32", "x_7": "*fp32", "x_8": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def combine_sum_min(a, a2, b, b2):
    return a + b, tl.minimum(a2, b2).to(a2.dtype)


@triton.jit
def combine_min_or(a, a2, b, b2):
    return tl.minimum(a, b).to(a.dtype), a2 | b2


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3, x_4, stop_5, x_6, n0_7, x_7, x_8):
    v0 = x_0.load([0, 0])
    v1 = tl.reduce(v0, 0, combine_and)
    v2 = v1.to(tl.uint32)
    offsets0 = tl.program_id(0) * 64 + (tl.arange(0, 64) * 7 & 63)
    tl.store(x_1 + offsets0, v2, eviction_policy="evict_first")
    offsets1 = tl.minimum(tl.arange(0, 8), 6 - 1)
    v3 = tl.load(x_2 + tl.program_id(0) * 91 + tl.arange(0, 8)[:, None, None] * 15 + tl.arange(0, 2)[None, :, None] * 7 + offsets1[None, None, :], tl.arange(0, 8)[:, None, None] < 6, 3.0)
    v4, v5 = tl.reduce((v3, v3), 0, combine_sum_min)
    offsets2 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.store(x_3 + tl.arange(0, 2)[:, None] * 24 + offsets2[None, :], v4, tl.arange(0, 2)[:, None] < n0_3)
    offsets3 = (tl.program_id(0) * 2 + tl.arange(0, 2)).to(tl.int64)
    v6 = tl.load((x_4 + offsets3).to(tl.int64).to(tl.pointer_type(tl.float64)))
    v22 = v6
    for i7 in tl.range(0, stop_5, 1, num_stages=2, flatten=True):
        offsets4 = i7 * 2 + tl.arange(0, 2)
        offsets5 = tl.minimum(tl.arange(0, 8), 6 - 1)
        v9 = tl.load(x_6 + tl.program_id(0) * 343 + tl.arange(0, 8)[:, None, None] * 57 + offsets4[None, :, None] * 7 + offsets5[None, None, :], tl.arange(0, 8)[:, None, None] < 6, 3.0)
        v10, v11 = tl.reduce((v9, v9), 0, combine_sum_min)
        index6 = tl.arange(0, 2)
        v12 = tl.broadcast_to(index6[:, None].to(tl.uint32), [2, 8])
        v13, v14 = tl.reduce((v11, v12), 1, combine_min_or)
        offsets7 = tl.minimum(tl.program_id(0) * 2 + tl.arange(0, 2), n0_7 - 1)
        v15 = tl.load(x_7 + i7 * 26 + offsets7 * 2, cache_modifier=".cg")
        v16 = tl.where((v15 > -128.0) & (v15 < 128.0), v15, 0.0).to(tl.int8)
        v17 = tl.where((v13 > -32768.0) & (v13 < 32768.0), v13, 0.0).to(tl.int16)
        v18 = v16 * v17
        v19 = i7.to(tl.float64)
        v20 = v18.to(tl.float64)
        v21 = v19 + v20
        v22 = v21
    v23 = v6 + v22
    offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_8 + offsets8, v23)


SPEC = "ef44b21e:eJy9Vstu20YUHdK2LOfRvB9oC7RAgy66KGQpddKuvOoXpCiQLogxOZQGJjnEDBk7WTl9oOiigEi5AYosikSSZTsJ3HbXnTDcxr-QbffddpHeEUmJsp04jl1vpKsRh3PnnHPPvT_duvXlV7dvn9DQIuEecRD659q_-i_rZmjhL2arlR83vNA1ljD3xeSmCkWA60RMrKvYDLDo91y87HFS7_9OPLzgEMP2DTsUlHnJHwJ7NKD3iMHuEG47bEl2LbIQ1vutCU3b_vu3VvPhgy2LCJNTP2DccBi2ohjFj8ObcXm--QJd6jHPaDARJL0lToOAeLLLmUMq_a4L7xQthFAHL0Pw8uXLDXVKA3v1Sn8YzvZ7wscm9epaz8eWBQHqiga1A7QmiCfIrJZ-V7QuXI0HqEeW4ZhAQAI9EXAK6cXz6k_iD45bMxuMmkR2LBzgjk090nUwrxP51CFYvd9Q-aA2nNa5Rzi73142Kr-uLYS2TThcbFtHcrAtSVpwBrwbPvvNB5ucWKFJDOwBBJqCIJqP0Hcbi4T4hkVdIeGiVMD5oQiYK1eaDzomFkEU63E7rFXhaW0FFiFTxkkz0l-g93PQkhQ0lIE2n4OGxkDrMm4RHqF9ENuFVPS8nyMVFYDa4qEXUJcY2WPJcCF7WD5dgi-D2bYggZBjwIJO4KgU2WQj9LBD6x6xZA8LEbqwdytocBbWGwb1AlInXK41VGTJddEAqB1iJb0smn5mMtcP4U_DxWJRdtSTT8gdagaGTbkIFEWzOUUKy-f9JE0gkX2gppPqciLu2P7c9VZZL4M0P9qhyM4ChoRfp0q9oMphWNVT2FtI03cBr40BX9X2kWyrpJdyJlpnpnMuvtnNhTweLjqcLQnZJVYd8FHYD8Jq13Sw6-_FSh8qw3FklwUNwh_VFDHVnJgB-NvaOVmk5klWNT6mPI4nU4ZivRxPjcKJie93VVF3QHwb8gcsTeZZbZd6heqZfIE-2FE9WkZuOSdXK5KLCuSmjMZIe2vv0a8OvefqIUpqPfQyJl5JqHy74iqSuieR33a8ilFbXRMmhnP0pE1rVWCzNsZmJS-zpFBmpZS5SIcie29HkeUOph-xg5XexMD2KZpkDON1nwnofXcOUjfJeN3siasqietjIJbk8Ky0Jto241F8OYcxKv3c5QAPaaFJbdMnXFCh7iOfja4DYMino5_EL_5ifjISUmEI0P90GPON0ANqHMPGJpRO_y-LCuxAqzewaRpu6ATUSJOVPdvBg3raUvOEIXxiUsDkHrROtUnNDg41XdkzMeeUWOj-mjrc-CxX0eRARVErjqdjFTXjcn7Jh7l6ZsZM-uM9TVqFtaycV4FofaClVTBr7Vjdujxy689zt17d1r4-uPbe0LBhmFIADBE-JgufG7fwyanXWPiJkW-fHIUzMwewcOpZZDmKTw3GItjd_CGbnFKw0ObCXcPnrM4xaI0Tn-BAaPl9V3YmdDqXWPxOOmfp8clTu7LRsmwghSybx4yvDD3tjHqJ2gua_HCXpw30WJgfVvV8gFhFYxOEttPg9Fx7Z_cxuKmhwemZzuCId__vfnJIvb1aZO1Pzfqgw9zIvWEq7zA3CmKrVRtyrMOkA_PZ-DG9CcZ4ZmU0RJ8DR5mdg8XTgyHapcsEeDufrcZnz4EZ3XUXmPPok9GmC6k2mtF04U0Xh8Z7Xq22gaAovjRU0YWLsBpdytavDNdLl4vT-5VC70sO1_v2k8ZR9L6jny9e2fxujpnJ5eIE0fwPx4x3ng=="
