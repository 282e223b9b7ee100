import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp8e5", "x_1": "tensordesc<bf16[128, 64]>", "x_2": "tensordesc<fp32[64, 128]>"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(stride0_0, x_0, x_1, x_2):
    v0 = tl.full([64, 128], 0.0, tl.float32)
    v11 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 129], [stride0_0, 1], [64, 64])
    for i1 in tl.range(0, 4, 1, num_stages=1, flatten=True, warp_specialize=True):
        v3 = descriptor0.load([tl.program_id(0) * 64, i1 * 64])
        v4 = v3.to(tl.bfloat16)
        v5 = x_1.load([0, i1 * 64])
        v6 = tl.permute(v5, (1, 0))
        v7 = i1 < 0
        if v7:
            v9 = v11
        else:
            v8 = tl.full([64, 128], 0.0, tl.float32)
            v9 = v8
        v10 = tl.dot(v4, v6, v9)
        v11 = v10
    x_2.store([0, tl.program_id(0) * 128], v11)


SPEC = "8338800c:eJytlM9v40QUx8fd7q_upQcOHPgbIGkBIcQhB8TyByyXvYym4-dkxNhjzYybbi-k5YS0B3u8BDjSxHW6FHVZISHExXKuyb-w_0qYSdIkpSAhQXLws-Y9v5nP9_vmmydPPvvi6dMdD30JMgKO0HuPD__4dkQTn3zcbOw_v4iSEHeJjNX2SxcqTdqgtkYuppqoqgzJUSShXb2CiBxwwEGMg0QxEdW_KBIxzY4Bi0OQARfdqvDhIGlXA8ppdaFoB_z3Xe3rZa2EgAPVONDH9a8sUlomIUSaaPs5HAofqt-C2H4Vd0Ro_zLuMIopUVpV-ZbnTb8_y9O8P6LClpJIZwaZYRDv75nWpJeeFIeEJzBovNvopf1BIGRmHq3XM_S8kCRqQ462vZcxSMWUts3rn2USaRaCO7vU9eX6FeLNNxHXG4i811yIGCeRFJzjgFAtZPW7zxThFgQmlOIw4ZrhgyQIQNZlwIm2_cZXjjZWMVBGuIU3vnRFjg5nNKxLSqRk4KNelhvjmQHb30vN1voc3_WvfFBUsth2xFwQPzN3TBHEH8EHptVK36B3SuEIKl2XXclc07qwu4QGmj_2vSK0gqkXLYRaQ3JkIzSbeRdOxI4F1KhWYfOrUsWEsqjtlTHxfRugQnVYoNG5gkhB01s8G14xp4dKOHJQlZn0JielFZjZzZpJ6tYhtp3s7-qa6TK3vlpDnuePL7v2gUUQKLDLoyTqsEiDX5_TjmAU6qFPNClUaFkXnMg2jN2RD4iywZJffcmBuA1jd0I0sNsfHoMUpxeLJg3ceHGuKLHlk3TsKA-OcOOH84VcC5zTz1G96DKuqyrtD50VM7NthgdB80MLO7vTs1a7rcfdZcak5_R4-1qP8V_0qG7qgVZ6zG7ogdZ6VP9Bj6mHVoLYeFOR_4HricXXvMY3P_20t6aXL_rP-zoqFmZpRzBMNGTm3jVPO6R3TwshfZDGbfZZJKJnYWURX1IRxkQC7jLdycx9c8aaaeZ9PZLA57fHj5-UnGmQhKORCPB80GtbeMaCzDzcuAXunxYRHLqBXA2aydM028rTbPNmefBPN0v2oD_whc3YWWfk2_cenvxkZz6xM0-0dbDN2-m_2jCGvT8kpNmjN-itW3YYL-yw9EE-6SE090HuzWZ_O5a3bbD7L23QuumC3aUL8lsm8F390gQ3JXdK762Udgimn-6OFwVO6dZC6F3PkanS9E8vFddC"
