import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stride0_0": "i32", "x_0": "*u8", "n0_1": "i32", "n1_1": "i32", "x_1": "*u8", "stride0_2": "i32", "x_2": "*u8", "stride0_3": "i32", "x_3": "*u8", "x_4": "tensordesc<fp16[64, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, n0_1, n1_1, x_1, stride0_2, x_2, stride0_3, x_3, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v10 = v0
    for i1 in range(0, 3, 1):
        tl.assume(stride0_0 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_0 + 1 + i1 * 1056 + tl.arange(0, 64)[:, None] * stride0_0 + tl.arange(0, 32)[None, :], tl.arange(0, 64)[:, None] < 33, 0, volatile=True)
        v4 = tl.full([32, 32], 1, tl.int1)
        offsets0 = tl.minimum(tl.arange(0, 32), n0_1 - 1)
        offsets1 = tl.program_id(0) * 32 + tl.program_id(2) * 64 + tl.arange(0, 32)
        v5 = tl.load(x_1 + 4 + i1 * 1920 + offsets0[:, None] * 120 + offsets1[None, :], (offsets1[None, :] < n1_1) & v4, 0, cache_modifier=".cg")
        offsets2 = tl.max_contiguous(tl.multiple_of(i1 * 64 + tl.arange(0, 64), 64), 64)
        offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2)
        v6 = tl.load(x_2 + tl.program_id(0) * 384 + offsets2[:, None] * stride0_2 + offsets3[None, :])
        v7 = tl.load(x_3 + tl.program_id(2) * 64 + tl.arange(0, 32)[:, None] * stride0_3 + tl.arange(0, 2)[None, :])
        v8 = tl.dot_scaled(v3, v6, "e2m1", v5, v7, "e2m1", None)
        v9 = v10 + v8
        v10 = v9
    v11 = v10.to(tl.float16)
    x_4.store([0, tl.program_id(0) * 32 + tl.program_id(2) * 64], v11)


SPEC = "498fcfa0:eJzFlj1v20YYx0lZiR2ng5d2LdOi6BZQUlAUnTz1E6RLlsOZPIqESR5xd7SVTHLbpWgLSJTromMi0pJcB3aDAkU34jgVsL-Cv0r6nF4oWVaQFwQINfCoe____s_d89PDh99-9-jRpq7tEhYSX9NQ1Rj9NrRiG39Tq5u_jMI4QPuYRbx6oopc4Cbh-VCVLYF5PghwK2SkmZ-TEO_4BDkRcmLu0bD4i-PQE94TgugeYY5P92Vmk524mfct38pH3HKJ_UD1fTHty4jjE0sgRzzJ__ZCLlgckFBgAcOhgNok_8eJYFTk0gB-LHI9C1mYC573Knrl8r_Pe53Do6FFoSsORTfRktSJGvVk2-gcZHvYj0nfvG-2O0d9h7JusllWd7VfM4bDJulpa_oxV1Na8iQijHtcwBLkcxaHwguIUoAJeTr_JNHiF43kolAvfEojFIeM-j5ysCUoy_-1PY59kANhy0JB7AsP7cSOQ5gcOD4WMJ88U5ojHhHLwz5IKE9VJ6WR71mBHFiYMY_YWrvbSxI96XuNeieplNv5_Sj1Kba7yVryLP5abf9K-2Kwz7zx4Bmshpj5-FWfvBrpDuYkC4AUP9TgSXELSi_hGSl6LmhjfloWa3lGmU1YoukDHmHLC5v6IMK2DQUt467nCFCRhJzUpm9Tz8bK6QPSUoLy5J4xAMCeTXhiqEoSjWe-rBpnMzmnTeXZXN9xh-J0H16IOg4nUD2MQ9cLBbGLY8ulnkVkamOBwWwwceZj1iRyFIcgZDMkthyAmdRuSxXlAHMOTuPFmXAZjZsuUsM1AcjxZGCZMrrPZUbsJjHTAPPd5xYNohiqkPqSqWo33KOAz_NJ6ni-LzMqXMKemt-PJss2kXl4zC0MCzKkItZvIfOP4wl6wHT5EZaTNRdFnncWfVxNnnm1xChd_LQGHp4ivjVGbBjd6pX25RJjfcJYv8nY0LanjPWX-gLjrTnjjdcyrq5mXC0Zb7VKxq1FxuvtZcbFMmP5XhgXNxjLN2KcWT4OonG5toJ3cX7tE2GhjR3Qv281r8P_IQ1NVJtx3xpzT8Pa_K_WzAq1RSt88uM1K0xR355EcwWi-bMl0hO2ixGtzaN5u4xmbU46f5to1laT1krSF3mlRF2Zob7U2zD7O4ezvIZ6RFoRDdUAbxPSr8RdTHCviuN8HrH1GaZKMcVUX8S0psn5sq6hWp9E5SpU04N3TqyRv-bgfb-ojBWkwCM3ON0IyQ_CSb4Rp8YNTo0FThftG5hObCqQ6kIA1kZ5cR6u3bq9_jOEXiTc7b7v8pTUg9o5FBCovcvhymaUc9lnsyq2XDVSjccjF6dlEU6IyojNK9hCxdqfkAfEkAdgATqMHMhnYJPClSpPAbTd5E65vqSycTDgj0MaPg7ydqd75yhV-U83uaua1L5SqczmwRCUDJUloMnROZCzmBdB6qHyE0Y63btX2scKhUu5KGbuLJaujLEle8b08OjBNbE6E3hnH967aJdGvGhPndiDEHjlCQ-CEqymQGpJ2gFgfjDDPN7-5Va7mJ6bsqcmUAODJnmn8z8flcwK"
