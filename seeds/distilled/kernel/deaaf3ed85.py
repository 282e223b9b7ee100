import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride0_2": "i32", "stride1_2": "i32", "stride2_2": "i32", "x_2": "*fp16", "n0_3": "constexpr", "stride0_3": "i64", "n1_3": "constexpr", "stride1_3": "i64", "stride2_3": "i64", "n3_3": "i32", "stride3_3": "i64", "x_3": "*fp16", "stride0_4": "i32", "n1_4": "i32", "stride1_4": "i32", "stride2_4": "i32", "x_4": "*fp16"}
CONSTEXPRS = {"n0_3": 1, "n1_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, stride0_2, stride1_2, stride2_2, x_2, n0_3, stride0_3, n1_3, stride1_3, stride2_3, n3_3, stride3_3, x_3, stride0_4, n1_4, stride1_4, stride2_4, x_4):
    v0 = tl.load(x_0 + tl.program_id(1), eviction_policy="evict_first")
    v1 = tl.load(x_1 + tl.program_id(1) * 512 + tl.arange(0, 4)[:, None, None, None] * 128 + tl.arange(0, 1)[None, :, None, None] + tl.arange(0, 128)[None, None, :, None] + tl.arange(0, 1)[None, None, None, :])
    v2 = v0 * v1
    v3 = tl.reshape(v2, [2, 256, 1, 1])
    v4 = tl.reshape(v3, [2, 2, 2, 64])
    tl.device_print("value", v4, hex=True)
    offsets0 = tl.program_id(1) * 2 + tl.arange(0, 2)
    v5 = tl.load(x_2 + 1 + tl.arange(0, 2)[:, None, None, None] * stride0_2 + offsets0[None, :, None, None] * stride1_2 + tl.arange(0, 2)[None, None, :, None] * stride2_2 + tl.arange(0, 64)[None, None, None, :], tl.arange(0, 64)[None, None, None, :] < 33, 0.0)
    v6 = v5 * v4
    v7 = tl.full([2, 2, 2, 64], 3.0, tl.float16)
    v8 = v6 * v7
    offsets1 = ((tl.arange(0, 2)) % n0_3).to(tl.int64)
    offsets2 = (tl.arange(0, 2)).to(tl.int64)
    offsets3 = (tl.arange(0, 2)).to(tl.int64)
    offsets4 = (tl.minimum(tl.arange(0, 64), n3_3 - 1)).to(tl.int64)
    v9 = tl.load(x_3 + 1 + offsets1[:, None, None, None] * stride0_3 + offsets2[None, :, None, None] * stride1_3 + offsets3[None, None, :, None] * stride2_3 + offsets4[None, None, None, :] * stride3_3, offsets2[None, :, None, None] < n1_3, -2.5)
    v10 = v8 - v9
    index5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2) + -1
    v11 = tl.broadcast_to(index5[:, None, None, None], [2, 2, 2, 64])
    index6 = tl.program_id(0) * 2 + tl.arange(0, 2)
    v12 = tl.broadcast_to(index6[:, None, None, None], [2, 2, 2, 64])
    v13 = tl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [v11, v12], tl.int32, is_pure=True, pack=1)
    v14 = tl.gather(v10, v13 & 63, 3)
    tl.store(x_4 + 16 + tl.program_id(1) * 256 + tl.arange(0, 2)[:, None, None, None] * stride0_4 + tl.arange(0, 2)[None, :, None, None] * stride1_4 + tl.arange(0, 2)[None, None, :, None] * stride2_4 + tl.arange(0, 64)[None, None, None, :], v14, tl.arange(0, 2)[None, :, None, None] < n1_4)


SPEC = "3b48ba61:eJyllktv20YQx7mU4yTOA-6p6KkwiqKnBnqkOfRk5NBPkF5yIVbk8oGQS2J3aSk9yUCCPtCDSLsGeioKk5LspnD7DQjylEC-9VgE_SbuUnwrVvzIaQczq9nl_H8zqx-fPPnm26dPN4DwDBGMTEH456ffDn6Zya4Cv-60298fYdeSBpA4FBynJmVQQzSapbbMII2mFhxigrToL4Rh30SS6kiqSw0bJ39TiA1mfIckewcR1bQHcaigvqtFe6AFTpX_9sb_Ch8dBKYNFc8X_EB1Oo_G47fCx9MBMRhDOA6JbaJO0IcUhRbPQvcEQQjgkBtnZ2ehTRRExlPqQNnAGpg6UFG4IYRUN1TGFwYJE6ZoyHMxyjcyYiiIjnkAOTwXEE6Ii5lhISnfk5SOfG_yasAXyVZVinh4Iuu2IaM4UCCDIbWgaYYmJBqKj1wMTUPDSImnkFLXQjQ-YTqxXU2XDMyQhkj8p2xbjsuQIlmQPosDnQf-QDuGzCTVIJTtHg6l9q-TvquqiCzq0YqzU5IkisZFrUBWq_01MB8BXrCtSxbsKBVCh1hrR6XZqcxuZfairLj7gghaKws8oQhT1APZ2snXbr62wZIA2X0LFfa5DUAhxakoXCxG3BAjboqhpGdeRYxJWn2-IyD2gJ4rTZTq0WnocbouxNlRmSIzyzWZ4ZjPPV-sq-ILYDQaH0wJojp0kOe38qh4CgQAPLEZXSuiorjttdLYKyXlAkkO4RcZe2u7hzoaJqOSgRu1X3AEPl9CABTyi4X84Cryf1rID8SV8oOm_N0lDAr5QSm_uC5uleqfgp8fb5Xyvyt-_P5OjGcuzvVrYDBzbMqHzs4HkBAiRUO9IMXgXCgC1TDNOLSZjsjv7RdH2f3aUnd_QmXIj-WflhwavW4e6VSRx3V_t_JvLfwctm4TttYncflB7_C2XiPAv7GWQjOTbcyLjpnn36zzsRvuQNNFh70H7VEjx616jvWbo4qv202-vljiK3rveAEVX-DSfLUKvsA1-QKgxtf8zfy10lrN10WTfgVf9ZmfXBeudjAg0FmYnQVnGXKhbELLuZC54Mvug69-CHBb6hX8gDpXNf_8DQ88ehjgzoq9Nf_89WJvCWcZUPIcvcq1Vc9R87cWWznHvQbH83nxisULhqnbZwTKnNKNOn-3bqf8hQZW0NDz7_jpGRl_LzljBhUmmThnx_3nfC7aGoFWzGeogyCjIK9zUktxd2UKoZYiWU4R8xTHBjYNjCRILc-_V-Xx79x9MTGo5LBhcmQ7iEDG_-scQqxMU69LUHKiQyqxgS3x6c4bjabpJhpMpfP8-_UP3ri3u7hVK70zZTZBY-_-W-GzoteSazzn5_dbdIl5vnm5ftus5jkQt2uv-Xy0XT3n4ModV030ZOXDfrWOm1GdM2hyq9Zq57bXy7J1HpbtMIpT0dPWKX0gbrTO8t6ydcrAdpzP9YdLc30zyf9EpA0x_h_0BPt9"
