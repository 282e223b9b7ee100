import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"arg_0": "i32", "stop_1": "i32", "x_2": "*i32"}
ATTRS = {"arg_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(arg_0, stop_1, x_2):
    v0 = arg_0
    v1 = v0 & 127
    tl.assume(v1 >= 0)
    tl.assume(v1 < 128)
    v5 = v1
    for i2 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True, disallow_acc_multi_buffer=True):
        v4 = v5 % 64
        v5 = v4
    v6 = v5 & 15
    tl.assume(v6 >= 0)
    tl.assume(v6 < 16)
    tl.store(x_2 + tl.program_id(0) + tl.program_id(2) * 2, v6)
    v7 = tl.arange(32, 64)
    tl.device_print("value", v7, hex=False)
    v8 = tl.program_id(2)
    tl.device_print("value", v8, hex=True)


SPEC = "5fefc84e:eJxlkr9v00AUx89Jf4mJkbF_QgligImJv6AMVEKni_1sn2rfWfcjCUxJty7IdiBS58RxG6UKVCxslr3CysjOX1HOdkorMd07-7177_t53_Pj49dvTk4eWegUBIMAoejtu1-fVz6NXnru6MXzo_MrpkM8JCKS1qoOpSIeyN0vwEg_AOxG2NWSclZ9lYRRRT8A5gMQbsCHZeZAX3vFekgGIHEEAoMuvoVECTrClEklMOPs1KFhcUMCU4HdQEsfO8C4CItrafvgaNPFp0wV047V-dn7M40vZpdEeDoEppIUpXP6rBfHZ9mABBrQpWZ1NjjlJDNZ-OjTUtokIAJVTeJsSaQ0tUlqtZUJmmR9rpnzYzyOZ3OXiyTd3f6yPmaCMA-mqGstjXJF7XJldEgqleleXgvNFA2hpiJUub6_QvTwxqPq31zVA4ydm4DzCGsmeBBgl9iKi-K7Q2VLg9g2DnWgKO5r1wVR5W5AlOlcbuqNYBmBTUlgmFfruqheSEDtsMxtIgQFB02WdXP89A5Ct6yFJdM07bQS0-5W6mwZcgf33yfpzvZL9ywPqAJBgleX3MUNiHIcJzv3CPe2qbtbhI8Nwcx0FBAne7_Rk3woaD1vlRmBcLToEwlN2GvD0FhFThFCCzIywe3tbcaFAyLOZURsyjwrj4jjmABl0qeuMkdNGuUwqhcgTaIxkwMyzmrmcmqhzuaO-zan2twvosmt1kNzYO66EpQsl7bPqQ3lwiGKGMsyM5hB5UF1pZmh6zFjpryVLMuN8gXXno_rZXogymubh5E2i8UhkaflovHqZD7CvYtlu7aa0U7VvlyVRVF7sKGZpPsNwOQwnrTCDg3AtQMDMw-OhHkpTvYncx9GBvxsFQnuCRJi6iTpwdb3E4OOys7_dQdNXTWO47-Gc7qo"
