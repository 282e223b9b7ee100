import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*u8", "y_0": "*u8", "stride0_1": "i32", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "*u8", "n1_4": "i32", "stride1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, y_0, stride0_1, x_1, x_2, x_3, n1_4, stride1_4, x_4):
    v0 = tl.full([], 1, tl.int1)
    if v0:
        address0 = x_0 + tl.program_id(0) * 4096 + tl.program_id(2) * 8192 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    else:
        address0 = y_0 + tl.program_id(0) * 4096 + tl.program_id(2) * 8192 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    v1 = tl.load(address0, cache_modifier=".ca")
    v2 = tl.load(x_1 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], (tl.arange(0, 128)[:, None] < 1) & (tl.arange(0, 16)[None, :] < 15), 1.0)
    offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
    v3 = tl.load(x_2 + 1 + offsets1[:, None] + tl.arange(0, 4)[None, :] * 129)
    offsets2 = (tl.arange(0, 16)).to(tl.int64)
    offsets3 = (tl.arange(0, 4)).to(tl.int64)
    v4 = tl.load(x_3 + tl.program_id(0) * 64 + offsets2[:, None] * 4 + offsets3[None, :])
    v5 = tl.full([64, 16], 0.5, tl.float32)
    v6 = tl.dot_scaled(v1, v3, "e2m1", v2, v4, "e4m3", v5)
    tl.assume(n1_4 > 0)
    tl.assume(stride1_4 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets4 = tl.program_id(2) * 64 + tl.arange(0, 64)
    tl.atomic_min(x_4 + offsets4[:, None] + tl.arange(0, 16)[None, :] * stride1_4, v6, tl.arange(0, 16)[None, :] < n1_4, sem="acquire")


SPEC = "ad233bc8:eJy9lc9u20YQxpeybBi5WE9QtGjPgSirQFqggE59gvSSy2JFLv_A5JLdXVpSL5XTQ1H0ItNN0BwTkaKVpHX6BsTyKr2Cn6M3dymKFBNZbpoWPXHIIXeH32--2Z8ePvz6m0eP7ingBFOCHQD-_Opw_0miBTr68ov2j3MSuHCAqM9aL_OQcWRitn-ZxxpHLE1cNCQUm-kbTFDfwdDwoREw2yPiD4aIze3vMPROMTUcb5DGOu4HZnrRUBrLLruY_Pr0UvOIXJTw8xCEL2x1MjmLT5ET4OfqePI0cjykn4dK-CJ4EPZ65-AafJYMqM05JiKmnoPbUR8xvAo7RejK3dgFACBCQxnc3NzM8_0tRMx2WoVqGntUxzQESsJ8pNnEVBIf6boMQMws2-BgxjBhWFWKa1uJZaGUgwQP5facyYISxqmtYxnmSeyzi2ULgOXH4IoGhNsuhut3RfVg_YV4PZAX6BkGwzI90yzP1nA2L64QcRDpiCMpmNw6dhA1ZTIgyLFNgnUxy5NwFDMXOU6ySsOReFW9AEfZlVxKFg77IziwMMUi8eSNVEgkiLHAlTVccYt6gWlBm3BsYipmVh7pIqLegInfNM_1A3kPXcRORJQnp_c19Hg6hO1ns35gGJhKMsseEEWhmUjT6Wg7uSpTZGlaIW2EieE_wF1yGi7Grck1-PQdrmnBNL2T5_cbnsq_56kcVTyPSp5y379lmb3N8jIgaxnXVEWBciXCNsr3pRFj3ZTtnqNYheoqvI1RGhm2lDv2uOT-XH08L-psQ_WXGdOQrOAom9rHHYlRLUmVNI7WsHKSFay9wn9Niemj2zGBClOvxATutJ0CtjApBaYKT4mrwKRUmBbjZsVJWZz9A1C3m67AM8dD3yP5ZwUi8QGIboVxJmXu1A3ROBCbzbK6KZornVu36Vwbc3db4r8dca2N1M3SEr1tpbO7lc7-P6WPa0ovxltC146b_TAy_ONO2GuVR860ff9zeei81D0Oc59gieSgeuuJ0thr7v8sB53PrcV46lgswh1XfSMDKOU9YRBp1GNMTGme6rrH8zy1Wil7XYVytjfmdJOgtcTeK6RpgRs4iMux8nvtRiabcwMxLn-YWyIvE3HPtTXo2mRyfnANPik7JvswZx7udubb3fKuM0HNmYc1Z453O3OrX95zhO44DcuuyXZ2zSWzZFdIomL37Jwy7CZI-zawKY6Z5vk4_SEiKuyWU_NwNTXX07T2fDEux2m37L5V0yybINuci5PJX_OCK40="
