import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"never_0": "i32", "x_1": "*bf16", "x_2": "tensordesc<bf16[32, 32]>", "x_3": "*i32", "stride0_4": "i64", "x_4": "*i32", "x_5": "*i32", "arg_6": "constexpr", "x_7": "*i32", "n0_8": "i32", "x_8": "*i32", "x_9": "*i32"}
CONSTEXPRS = {"arg_6": 1}
ATTRS = {"never_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit(noinline=True)
def function2(never_0, x_1, x_2, x_3):
    if never_0 > 0:
        offsets0 = tl.minimum(tl.arange(0, 1), 1 - 1)
        v0 = tl.load(x_1 + 4 + tl.program_id(1) * 1984 + tl.arange(0, 32)[:, None, None, None] * 64 + tl.arange(0, 32)[None, :, None, None] + offsets0[None, None, :, None] + tl.arange(0, 4)[None, None, None, :] * 16, (tl.arange(0, 32)[:, None, None, None] < 31) & (tl.arange(0, 32)[None, :, None, None] < 16), float("-inf"), eviction_policy="evict_first")
        v1 = tl.full([32, 32, 1, 4], 1.0, tl.bfloat16)
        v2 = tl.interleave(v0, v1)
        v3 = tl.reduce(v2, 2, combine_min)
        v4 = tl.min(v3, 2).to(tl.bfloat16)
        v6 = v4
    else:
        v5 = x_2.load([0, 0])
        v6 = v5
    v7 = tl.argmax(v6, 0)
    offsets1 = tl.program_id(0) * 32 + tl.program_id(1) * 64 + tl.arange(0, 32)
    tl.store(x_3 + offsets1, v7)
    return


@triton.jit
def kernel(never_0, x_1, x_2, x_3, stride0_4, x_4, x_5, arg_6, x_7, n0_8, x_8, x_9):
    function2(never_0, x_1, x_2, x_3)
    offsets3 = (tl.program_id(1) * 32 + tl.arange(0, 32)).to(tl.int64)
    offsets4 = (tl.program_id(0) * 64 + tl.arange(0, 64)).to(tl.int64)
    v8 = tl.load(x_4 + offsets3[:, None] * stride0_4 + offsets4[None, :], (offsets3[:, None] < 64) & (offsets4[None, :] < 127), 0, cache_modifier=".cg")
    offsets5 = (tl.program_id(0) * 32 + tl.program_id(1) * 64 + (tl.arange(0, 32) * 5 & 31)).to(tl.int64)
    offsets6 = (tl.arange(0, 64)).to(tl.int64)
    tl.store(x_5 + offsets5[:, None] * 65 + offsets6[None, :], v8, offsets5[:, None] < 129)
    v9 = arg_6
    v10 = v9.to(tl.float32, bitcast=True)
    v11 = v10.to(tl.int1)
    if v11:
        v12 = tl.make_tensor_descriptor(x_7, [33, 64], [64, 1], [32, 64]).load([tl.program_id(0) * 32, 0])
        tl.make_tensor_descriptor(x_8 + tl.program_id(0) * 2656 + tl.program_id(1) * 5312, [n0_8, 64], [80, 1], [32, 64]).atomic_or([0, 0], v12)
    else:
        tl.store(x_9 + tl.program_id(0) + tl.program_id(1) * 2, v9)


SPEC = "495b8b25:eJytls9v22QYx1-n6dZ1k-gBIUCIeZoE4gBK2jIGp3DhzGFcdjFv7dfJq9qvo_e1224X0m4XJKS9drogjqx2ko6hMYTEDVn2tZU4caz4T8rr2E7stunSMeXgV7bf108-3-_z4_s7d7765u7dRQmsI0qQAYD51we3Hw9VR4Nf1JdrP-wTx1Q2IW2zpafJktmwidj8MFmrNmThwIRbhKJm-BsicM1Ait5WdIdhi8QvGCTYxveRYm0gqhvWZhRoaM1phnuqoYb7TG0hbTXZ-3u2lyLdQKqt6Pb98A9MmE0dExEb2uI4xbQ0FP6pt8WpSssyxY-2W1hVVMhsFnYrFenw_X-6_Meer0LD4Hx7SCxMDExQ3HG7vNt7gnXXu-T5a3r9lifL_EFAkAgsHjqkhYmNtGigQkox0sD2YPRIqe32mTgNUhDv4ZVlr8sf93zDgprrgfSgXVmWqvwIfDjYpNi2EYkCahmoFo4udX8NMhSYAgDrAgB8uCUWx8fH-wmSFiTNmjRe1pfGy2UwXq6EgUU1RHfBnFQZsDZUMWlKgzbUNLEAAWth3a72GSIMLUvptZ5dV7JrTQqEcNSuDtCWCNFmu9eXpOpA8MUaYrsNSVoSL6C2iPHwcgieU4fY2ERK9nY0vpHtiJ5tioti6TpD4nFfbVlYRZGvQRuKEJGKoREIak0U7zsEGrhJErqQMaGnOM5uUctptpSEehPRqJ_x96m1yaIAaU1U803I1kfL-mS5HKgGNNu_qpbZdsQOJXkS-cn2X9AGTqyDKbN9HRtGFFh2C1H_Y0z07b0tpf5Tf83RdXEn0e3wjYdRHmochSHvDVVLOA4S2_WkorbbwQY0HLRX_6TW4b2nSaTUQHADuV5l8t6CB6RO8pwizVGRYmLienPp864sL7iVB_vrCLUVDZssEj7ArNJXHWZbZnxyW3XsUXdu6q6ow91ql7u950IQleK2bVElteb8xONH4K2BleQLs-OzHRrO6s5wmvlA2XS52UBuNu-6nFvNk6XcaACUbCMkIyj1TPRM4E3OV5J4wJ74mn8fUSsRcbks4ty_0WhjHHfFV8Tp4j-H3J3v9cVBojK53mUvSVxXdi89PEkSDCC5p9gYCSPcIxa5Z4ZCCRGfRRF3Lx-B93JicUoMpMRARkxuZMQAKBDL0tUFp3AtlXCdwuQedHJMboHSyWSML5KMot6KT2VYL5SKQ9YSnA2xOivZwkSLlVyLhPABj9OPxbFIJp5XyYURfk9uCCfePGFAqYyzIWc4pSLOSSGsSylZkWgvQTvdiY3vxk48eHQO5FMVLy5BLrSMEu5h22Ki422cJh7_v-J3lgZ7n6jNYqH7ubazn0ZbU1bzvnXwSDSuW6tCrdWiWoc3_47GwUaJYmPfLxwB-VV8f1yoFNOFkmYU6mC7MVbqy4sIVc6GeJZsmEGbcTbEg2w1XxBqaoZ8WmIuR1mKpMCHIozReON6V0ZZwvlO2mqkib22A_GWciuXUxqNIbw3WMN2Mve43qLn621xy72SdB8_vXnVe4Lr3F1Mbomph7tXd9JZJxq2IFOQIdK0I4YZ74zmca2Qse_kvSM6kbqg3DvkvHeAYu-4_jp6x42JDxqv7oPz0_ScfvNZScGFxiRrRnWu96LAL23h3L12BN711zHRnlj0FMAspdK5cMYR8fg8kLOWvgLIr3OQh4vfHr55et57WYuZsfqVse74pKbczo18Y2RkAfh2CfBHnbgMmCcTTl6arhyBty_OMS1GfGopOgGK55h4BkmqvL4ePNs4PLWefF6EVc0bbjK9cv4f7acPbg=="
