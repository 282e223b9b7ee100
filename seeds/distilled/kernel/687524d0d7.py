import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp8e4b15", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp8e4b15", "n0_4": "i32", "stride0_4": "i64", "x_4": "*fp16"}
ATTRS = {"stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, stride0_2, x_2, stride0_3, n1_3, x_3, n0_4, stride0_4, x_4):
    descriptor0 = tl.make_tensor_descriptor(x_2, [864, 64], [stride0_2, 1], [32, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=2):
        v1 = tl.full([64, 8], 0.0, tl.float32)
        v9 = v1
        for i2 in tl.range(0, stop_1 + i0, 2, num_stages=2, loop_unroll_factor=1):
            v4 = descriptor0.load([tl.program_id(1) * 32 + i2 * 96, 0])
            v5 = tl.permute(v4, (1, 0))
            offsets1 = i2 * 32 + tl.arange(0, 32)
            offsets2 = (i0 * 8 + tl.arange(0, 8)) % n1_3
            v6 = tl.load(x_3 + offsets1[:, None] * stride0_3 + offsets2[None, :])
            v7 = tl.dot(v5, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = v9.to(tl.float16)
        tl.make_tensor_descriptor(x_4 + i0 * 8, [n0_4, 8], [stride0_4, 1], [64, 8]).store([tl.program_id(1) * 64, 0], v10)


SPEC = "3f7e86b9:eJy1lUFv40QUx8dNu5vtV0BIkeCMkqasEKccgE-wXPbindpjx1p7xpqxm2olpIY9rEBC2G5aiXPsOC1dZeHGCWt8pXdO-xEQ3yC8sRMn2y5CoCWXebLH8977__5v8s2jR198-fjxvoaeEk6Ji9Dnf3z12fncCE38aa_bfXFJQ08fYe6L3SsVigDbRLTmKjYCLIrcwyeUE7t4RSg-colu-boVCodR-ZPA1AmcZ0Rnx4RbLhvJzCRHoV2caS3t5s_vz6L4YmoxHkXfZhxTm5yhXe3KJ1w4IiA0KK95SAPHI5CW-eU8pEOHBsQst0opfnYZ8_WQcua6uoWNgPGdX0xHYBcS6tgwdC90A0c_Ci2LcJlbLg7gcLlQXenCJ4aDXShSXquPVAeuY3hyPFM59e5kJgzsYr4rp07_ID6LE5SoKJpczA1GoQgaxImWpJbfP0gG7WicHWM3JNPuR93TqGovTh40r2Ptu3WreztXAXcgDuH48uWmVcwDudU58eXf6CC3dNh5iw7aO9AhNzDnDjHRSpDeWpC9shYkSXZqQZJW0-X5xcIkwuCOD1XoLsNmnOwmc8v_hBwe9T5OOoPoNXo_Z1QfMhHIfMSdqpYMiic9VC39oloOUeaBfcQ56iD0JMUnEC7RcokulamGIF-3aMJekQsfGw61tdzHpgkBysTQsQI0E4QK0tPqtatllc4oJyfKaSK5aT0Z5AKAQOHJQL0mPiRVv8Va_dXecrHBUe0vr0ew6MyyBAmE3PCZGUPmGESmJg7w3GcCxuGYZKCeTUrV_hEWEKwkltcuwapmXXWJptBB-oxw9vVlnaerH6zFH1TiT0_0gx9mNdBG3JvfkWxSlbIoooscRsoLAxIne1sQBp14d5wxbhKeaAi8mtag7m2DagOoD27xqcH0tVt8EGp3VnyWS-3tfNAqH9L-Oyit02lAdf4PUJnwYGhqSvIypDAWNoVNd4HlWIjQI0IugiFnoT3U1XE2jNdsdXDK2UjIjJg26aUjjv2XBvN8YGHqHhZPZar2Fc8bwv014U5FOKW9248Aev8u9A-RrMsuS0V8ajK4le43A5ns3Rv_CHdACHcADqBgdTWB7nHS3uxp3T89jeL2RWpgAV_vqze9h-rSejCeQ3tUYSrgy1dbww2XAidRvP8avXdnnss35jlV2tVmmaABQpVXJmqWN1b57dd3MctauzFIe2WQibLnv_TH1h_Om_4wVdqVP_5pip-ntKsfrhFq1b9IQ7t53obnDw8B7eEabaV9p6xzVVCj6C_LTFEV"
