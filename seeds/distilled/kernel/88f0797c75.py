import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "tensordesc<fp32[1, 1, 64]>", "x_2": "*fp32", "x_3": "*i64", "x_4": "*fp32", "x_5": "*fp16", "x_6": "*fp16", "n0_7": "i32", "stride0_7": "i32", "x_7": "*fp16", "n0_8": "i32", "stride0_8": "i32", "n1_8": "i32", "x_8": "*fp16"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "n0_7": {"tt.divisibility": 16}, "stride0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True}


@triton.jit
def combine_sum_max(a, a2, b, b2):
    return a + b, tl.maximum(a2, b2).to(a2.dtype)


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, x_5, x_6, n0_7, stride0_7, x_7, n0_8, stride0_8, n1_8, x_8):
    offsets0 = tl.program_id(2) * 64 + tl.arange(0, 64)
    v0 = tl.load(x_0 + 1 + offsets0 * 0)
    v1 = tl.flip(v0, 0)
    v2 = tl.flip(v1, -1)
    v3 = tl.reshape(x_1.load([0, 0, tl.program_id(0) * 64]), [64])
    v4 = tl.sin(v3)
    v5, v6 = tl.reduce((v2, v4), 0, combine_sum_max)
    tl.store(x_2 + tl.program_id(0) + tl.program_id(2) * 2, v5)
    v7 = tl.load(x_3 + tl.program_id(0))
    v8 = v7 & -2
    v9 = v8 >= 2
    tl.store(x_4 + tl.program_id(0) + tl.program_id(2) * 2, v5, v9)
    offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
    v10 = tl.load(x_5 + offsets1[:, None] * 64 + tl.arange(0, 64)[None, :], offsets1[:, None] < 1, 0.0)
    offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
    v11 = tl.load(x_6 + offsets2[:, None] * 0 + tl.arange(0, 64)[None, :] * 128, tl.arange(0, 64)[None, :] < 64, v10)
    offsets3 = tl.arange(0, 64)
    offsets4 = tl.program_id(0) * 64 + tl.program_id(2) * 128 + tl.arange(0, 64)
    v12 = tl.load(x_7 + offsets3[:, None] * stride0_7 + offsets4[None, :], (offsets3[:, None] < 32), 0.0)
    tl.debug_barrier()
    tl.store(x_7 + offsets3[:, None] * stride0_7 + offsets4[None, :], v11, (offsets3[:, None] < 32))
    tl.make_tensor_descriptor(x_8 + tl.program_id(0) * 8192, [n0_8, n1_8], [stride0_8, 1], [64, 64]).store([tl.program_id(2) * 64, 0], v12)


SPEC = "64716928:eJytlk1v40QYx2eyLbvb3QMHDoA4lG-QtKW7QgLlxCdYLnuxpvY4GdUZWzPjTbeXZl8uSBxsB1bihNg4TcIWtSAkJE6WLW6phMS934EvQJiJX_LWdLttFSl-PO_-_f_zzHzz6NFXXz9-vAbBLmYUWwD8-2f5r-_7umugzyvl8rcD6ja0JmIOX_lZhVygGuZRX8W6QDzqNdAeZbgWnWCKdiysmY5mupzYNPmVI0oE2cea_QQz07KbcdfAO24t6uiWngy4XsfGlur7W9aXYdPCutBMsR_9TigXzG1gKpCQw2kN28DRH6YjR9XqdkP-mFMnuqYjLnjULsHS6d__tL0fX4WWjQw_AEFoOpsbftU7A5_0mowIgWncZbaFy9H4sQG6Dbk03gagGqI9GYxGYKAWW0e0JhvZzMDMBz3uIJ3QGuw5yDBkALq8TkwBDzmmHJflq0BMwB7ek1MI7g9bPbl2YmDuqzrsqCnAMXOpIA2sZc2SoiBrHB815UOzTZNjweNDvW4THcehgQTq8gayrK6FWA0nA5cii9QoNpIe4lxC4vGxqDPbrdU1QgWuYRYf1lVkxCGzmzz-RbcbjivftQbiu3GoKqNnnT2t_MPhjmuamI1pDZ_F6UxxHEXeq9C0iOMHMEfpg-cSFOESyVNq06eNqFU0KhWN4FyjPsU1qeETLBsfy-_UGXGEzbRUp1tTOn3Qs5W4XCRzgoFUsCgTrApAKhgYjSaCwWVCgUwomAoFCqEOCp3gRKel3OMjCyM1rKbmLnXkJOE-ZrbCWJnF2MowJkm7DeFBe9gatqCMqhJqhxPqBysFrlstyeUNw4arY81BhAXBalrpBe_lQWnl5WAXY0czSIPHKd-uSRgXHam__D7dpkZHbkY5lvwUm2HPXz0DH-Yck5RjuIM4TlmmYb4BQL4BRqnrvQWW72cs5xh6OUIvIwhB6XpON5RWC06Plzt9qbc3ZkRZSdKhk9TaqftuBx2yveV5U6jiBVTRO2ACl8Z0cwkhvh6mzRyTQlEqnKsovUHU0CwiMEOWH9xJYfm3n_eysv_6tqkxuflwLI13pGZADGtNIup-cDd4TSqef-dFn2FrnMRff_lF3rNU9Ewmlg1W756Bj27Os_Dqno3nxUgu6dmriJGczLxqSMCJPFvnuziZcvGaShOV7aCqkuinVznsDoqwkp17AXhbPq3AJXk1gNWccFCFy0_ABcYXGT40CX2ntDB7AHaxUZNeUnjP3QhyeHnqdW1Rx-ynsuL-2RT3ynY1Hi9gJnncK7D7a4vcL3VmRRPuIOMOl1448nOs4D_PfdiagAfD1s2Tv5y5zyFfeQv5pKf-pfGBQr89g_50HWTwx57v4z1dAcN-cH8iwL0z8PFc4oCpALAQYNhKFYAjOFFg_Uadv36q5MskkPEF7l9I93MZpu_SnKNSoe_YnKhb1HlKWEQmRiOWtwhkcG18L0hehLSsPfjukOtI9lhPOmRzY5BONVUu1ziukdQfzFNPijlT8idTl7fsjnFf5evs0hYvT9wXJx8wtQmuTH7a-0XSkR9xDfDJ8iQ_cxUELxXqhzlSefubYV1UVMflIa3MF0n4D2fhV8F0nvf-B0hhC7o="
