import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<i8[16]>", "x_1": "*i8", "x_2": "*i8", "x_3": "*i8"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit(noinline=True)
def function1(x_0, x_1, x_2):
    v0 = x_0.load([0])
    v5 = v0
    for i1 in tl.range(0, 1, 1, num_stages=3, warp_specialize=True):
        index0 = tl.max_constancy((tl.program_id(0) * 16 + tl.arange(0, 16)) // 16, 16) + 16
        v3 = index0.to(tl.int8)
        v4 = v5 + v3
        v5 = v4
    v6 = tl.reduce(v5, 0, combine_or)
    v7 = tl.load(x_1 + tl.program_id(0))
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_2 + tl.program_id(0) + tl.program_id(1) * 2, v7)
    return v6


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v8 = function1(x_0, x_1, x_2)
    v9 = v8.to(tl.float32)
    v10 = tl.where((v9 > -128.0) & (v9 < 128.0), v9, 0.0).to(tl.int8)
    v11 = tl.maximum(v10, v8)
    tl.store(x_3 + tl.program_id(0) * 3 + tl.program_id(1) * 6, v11, eviction_policy="evict_first")


SPEC = "38edf9cc:eJy9lDGP2zYUgCn7ckkuHTx06Jgxoy9Ziv6AAt3TJQtBU08ycRIpkFTsZnKLFkWHAqKMHNq1Z1nn6wVuu3UTKKBb_0K2_I4rKfkaN4cCV6DtpCeKfHzvex_0zdOnH3_67NlRgE5AckgQevTmuzcvz2keko-Ox-OvNzxP8YzITAUXPlSaxKCacx9TTVRTp2TOJcTNT8DJJAEcZTjKFRO8_VkRzjR7AVg8BxklYmarECZ53CwHg-D3T35bFi9PV5QkiSnvlT-wD4vii5oSKRmE6JwLxhPGoV0Yv28bgqKSZVpInAgSmhL5I2ZUvEbv14LjqVC6rWeSaQ3cVlIkMG66x3FTpa4CtUQIrcjcBVdXVxtf05TweNzUKiOU8TioMxKGLhhVasoijdYKuIJxULmupUY1zF1qrcyoVloyV5DxnyDrMq_pVDAKdhUSTSqVuraqhMgY2ssEiE-L_d3ozF2yegFSfH42x-Pv15M8ikC6Vh7a_lRrl2ZkAjNqitOzSEhT3uk7NejbSrqKYYmCYO1q0ozaiwykYsoXZl_JnGuWAu7qtZdvXyHbfxOZ3Rvm8JdEiAzn3LFKcESoQ9z8GjLlahEzTCjFaZ5ohvtKbR0lpGO89V5glQFlJHFjbi_9Ie9Awmhq_xylG2BZBuUZe_K4KAd9L-VpxXgIc1MOd2P8yo2GKbQWUaRAjy4mn-FMiliStK0lZEC0Gq2njGsI24Uj40ZlyoNdtsFwsSjMwelGQphTJ5yjdtgpZe58ee4a6djbzQlAhkOWKru7jeYOR2pdwlVv1d1exNfog3dcWk2Igr_3qRIyBFnccCnYufSOQ8W1QsXOoACh7fWEdnva7duRdXvt5cw9cE9I2b8aF3pXe-PsJuduIjGH0NZEqTx1Z7d6KkUeT7FHGLs5vqIizXKHE6dEndiVZ9t4KY_3pBzYPnHbNk5HV6uQUJi7e3jaG3j68PaI0G0RDf5bRO3tET3eQ3TQ7iEyh_6PprQp75erKHPGm3sLb1e_eNQ7ed8v-T8nS_PUlA-61fKo23nN-MG_wXj4TxkPD28wtv-_hj_Cc0Y1jphU2uN-sof7vX3cxR_4FgYI"
