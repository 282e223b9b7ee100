import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "start_1": "i32", "stop_1": "i32", "x_2": "*fp16", "n0_3": "i32", "stride0_3": "i32", "n1_3": "i32", "x_3": "*fp8e5", "stride0_4": "i32", "x_4": "*u8", "x_5": "*fp32", "n0_6": "i32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(stride0_0, x_0, start_1, stop_1, x_2, n0_3, stride0_3, n1_3, x_3, stride0_4, x_4, x_5, n0_6, x_6):
    v0 = tl.load(x_0 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_0)
    v1 = tl.histogram(v0 & 1, 2)
    v3, v2 = tl.split(v1)
    v4 = tl.broadcast_to(v2, [128, 16])
    v5 = v4.to(tl.float32)
    v13 = v5
    address2 = x_3 + tl.program_id(0) * 465 + start_1 * 930 + tl.arange(0, 32)[:, None] * stride0_3 + tl.arange(0, 16)[None, :]
    for i6 in tl.range(start_1, stop_1, -2, num_stages=4, loop_unroll_factor=2):
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 128 + tl.arange(0, 128), 128), 128)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
        v8 = tl.load(x_2 + i6 * 8192 + offsets0[:, None] * 32 + offsets1[None, :], cache_modifier=".cv")
        v9 = tl.load(address2, (tl.arange(0, 32)[:, None] < n0_3) & (tl.arange(0, 16)[None, :] < n1_3), 1.0)
        v10 = tl.load(x_4 + 16 + tl.arange(0, 16)[:, None] * stride0_4 + tl.arange(0, 1)[None, :])
        v11 = tl.dot_scaled(v8, None, "fp16", v9, v10, "e5m2", None)
        v12 = v13 + v11
        v13 = v12
        address2 = address2 + -2 * 930
    offsets3 = (tl.arange(0, 16)).to(tl.int64)
    v14 = tl.load(x_5 + tl.program_id(0) * 16 + offsets3)
    v15 = tl.expand_dims(v14, 0)
    v16 = v13 + v15
    offsets4 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_6 + offsets4[:, None] * 16 + tl.arange(0, 16)[None, :], v16, offsets4[:, None] < n0_6)


SPEC = "5f96c0e1:eJy1ls9v3EQUx8eb9HdLVlxB6nJASBzQbtJUhT-Av6BcehlN7PF6VNtjzYy7aU9JxQEEh7U3rQQn6P7qtqkKVSXEzbKv3QN31Bsn_gfCG__YH2miBLUoUjz75vf7fN-b9-3Nm19-devWRQPdpsKnLkKf_HnhrwdPHBZ80ba3P99sfj_xQw93iAjk6hPdlIq0qTzzC_XJlkuxHWA7lIz72a-S-EyxexTzO1TYLu8kQ4tuhe1kv0PuUIkDKjANay89ogTbxsyXSmCf-7ct5iUviAszsO2G0sEW9bnwkmfSdKgVwi4O81XytNMOsBlij1s0eZlPDz3qK6Jg-9w6tAM4xG_5f-xwD_5E4DATm0QqmfRqhjFlf_e6Pz4cuJxYUYziPttYj2rd1-jDcUcwpaifDgV3aXOwRSQdenAX2UMIDcg2NA4ODib6dg7x281kyIVFRYTGMiAm89sr44BYFjTQUDrMVmgkqS9p0xiC04RCY7oN6ysZ1cZwdmZRGa1AFw1k7yxCz0XoK-ZRXI5KZ4ZycLbfgQ_mti0pdD8Ofe0WaqUj0-HMpOnAIoqAz2HPoUtEm6aT0Ccua_swaEykBHfBssoRPGw7WE9uU5GOymUGgndk-szkXhDCb-wReTsd5K6_PynO0MTNvZE0Cay-kmnX9bdx84fRVmjbVOjfl9Ni_yxLku7DicOk4m1BvCg2SldHaHekV4YNd7oPhzJwmYrjWt7bjVeKb2Ts7ktqct_CNhNSZTB0siWAmSYZxav5sPjVTj2q7UDfoDCfiQd2UNpXtb1vcxHFVxbMZ74bCoBHe6sH_zybOxjwZHOH7s87eJAtyH71hct5gEMfJOJim5iKi9rvFpOFeolpYi90FcOFR9Kx7ZJcU891BGEZUJMBkHs03deTdAC5zPTSsUmEYNRC98f5WXCrcvNq7uaRPsjceJAbo14cny39dm5-xQeVuM9rW-s62Bqg78YhfaP8s7Eg871XO5XQ99Cy0mfNVin6GBmV6o2jVd8yjlF_PDXgMKWm44ZRRMAebD1tvBEE2eEgSJeDYFn60gMOhfSzRelDetDXzCo3nxwM2fHB0P_MvLMLul-vdJ97efoTSov9s1RLv2RwIYacdINuxo06MPj4yBzzBgc0w3CwhMGYYzDeHsPVtRmEtQrC1PgDMKw8OhHDcbkoWwIyLgV_PJKZ8rPT5qchtdrgOc0jb7by5pFZa2Az102HXDlU_Nz6euA38UYVQldTHTiztDazr-X2gd86bALiGxXxgun0_U_T6oZL0C_Gj8Ibcd0A4h8dIp4UtJMTSJ8u4IyCdP1o0vUZ6boxI11bCLeTg-10L86Ebgfc1wucgvO7eoeuVXRq1Tt0raIDzm-l80MVaJ5YXGE9gwKgS_Ns2Tt_4eI38GYFymn0XUfmwdwX0KCb3voELMWsdCKqZrY_a2Kiak8h64eQ9YmCS01seIjgxMrRr1sfOEXx5flu8blLu2N5F4qeu16y040uV5J5rxgT6SzxwdtXIsckgzcrkfqsEimF0av_Z11kxybhd1Z_6Hy7uZBvN9YbVbbNC42nQJtAsQCVpIzitdLhRj167z64i0m04PSSSn2BypW1RSpQlMCzTrtR_TW6WrHIqlez4KCfygIEWgSB3vVDOeMDQVwCOk3gpv9zqfhYOoACYmkxHR8dsTrrXq-CFW5Uhev1JZzTOsoWKsfuvz-Xkh8="
