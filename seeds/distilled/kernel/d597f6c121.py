import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "constexpr", "x_0": "*i32", "n0_1": "i32", "stride0_1": "i64", "x_1": "*i8", "x_2": "*i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*u32", "stride0_5": "i64", "x_5": "*i32"}
CONSTEXPRS = {"n1_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "kpack": 2}


@triton.jit
def function6(n0_4, x_4):
    index5 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v11 = index5.to(tl.uint32)
    v12 = v11 >> 5
    tl.atomic_max(x_4 + tl.arange(0, 32), v12, tl.arange(0, 32) < n0_4, sem="relaxed")
    return


@triton.jit
def kernel(n1_0, x_0, n0_1, stride0_1, x_1, x_2, x_3, n0_4, x_4, stride0_5, x_5):
    v0 = tl.load(x_0 + 1 + tl.arange(0, 2)[:, None] + tl.arange(0, 2)[None, :] * 2, tl.arange(0, 2)[None, :] < n1_0, 0)
    v1 = tl.sum(v0, 0)
    index0 = tl.program_id(0) * 2 + tl.arange(0, 2) + -64
    v2 = tl.broadcast_to(index0[:, None].to(tl.int8), [2, 128])
    offsets1 = ((tl.arange(0, 128)) % n0_1).to(tl.int64)
    offsets2 = (tl.arange(0, 2)).to(tl.int64)
    v3 = tl.load(x_1 + 16 + offsets1[:, None] * stride0_1 + offsets2[None, :])
    index3 = tl.max_constancy((tl.program_id(0) * 2 + tl.arange(0, 2)) // 2, 2) + 2
    v4 = tl.broadcast_to(index3[:, None], [2, 2])
    v5 = tl.dot(v2, v3, v4, out_dtype=tl.int32)
    v6 = tl.sum(v5, 1)
    v7 = tl.join(v1, v6)
    v8 = 8 - v7
    v9 = tl.atomic_cas(x_2 + tl.program_id(0) * 4 + tl.program_id(1) * 4 + tl.program_id(2) * 12 + tl.reshape(tl.arange(0, 4), [2, 2]), tl.full([2, 2], 0, v8.dtype), v8, sem="acq_rel", scope="gpu")
    v10 = v9 - v7
    offsets4 = tl.program_id(1) * 2 + tl.arange(0, 2)
    tl.store(x_3 + tl.arange(0, 2)[:, None] * 22 + offsets4[None, :], v10)
    function6(n0_4, x_4)
    index7 = tl.program_id(0) * 128 + tl.arange(0, 128) + -1
    v13 = tl.broadcast_to(index7[None, :], [32, 128])
    v14 = v13 // 48
    offsets8 = (tl.arange(0, 32)).to(tl.int64)
    offsets9 = (tl.program_id(1) * 128 + tl.arange(0, 128)).to(tl.int64)
    tl.atomic_min(x_5 + 4 + offsets8[:, None] * stride0_5 + offsets9[None, :], v14, sem="relaxed", scope="gpu")


SPEC = "13334c8b:eJzNls9v40QUx203_bHd7qrigHoBypFbsttdIcSZC9flspfRxB7bQ-yxmbGblFPaFUJwih2oxBFiJ2m7ZQEhcQ32tZX4A1D_lfIc_2japrtqERInj-3xm5n3_Xzf8zfPnn3y2fPnq7LUIpwRS5Ie_vkp-f7IpO5Hht5pNOr1bw-Yb6M25q6oHWZD4WGDiIVfCMNNiyDdRbovqMOSXwVm1KNfEuRsE65bTnsSa6TpG5OXbbxNBHIJR8Sf_G5jj9MOokx4HDGHtTRqT-KWi9WW8hu24EOkW74wkUaYw-3JsVBNovmwmEmZN-nLC_LpB3_0e39L6_uR5WAtCKVwQB8_ChWldya9P2pz6nmEJTF3LNKYxDZsSPQlSYpwBwbn5-cH2RZNzIz6pBo25NjhGuGhLI0EbIYyQx65WNNgIMXCpLonDwVhgtSLK3wB2eCePCIdWM8ToSKP4FBUIyKUFXhJ3Om6r7jPPGoTVMxLqwfF7ORlGy7I0XVBPJGMfZYdlWjJUDUdqpIk0rCHY2FDemILc4MkBz7DFjUYTBphIXwborzyTO74homyjw3Ck2ERJuJOWyQx0QzSiGwsWseqY7s-vELZXRJNMxvp1LKS2PFMwn-s70WsgerfDYWKYUU5zTI86KD6D8Omr-uEZ_cLSb6nNJ1MevuHHGRS4VC-HYTyVJJACaQXBy1CXAQqiwQUoEIaqr7wHDvp9vZjyjTSCUIl_Il-GCon3d5XxZw8GX9NDps7yOWOwbGdjjhxCfaEXB4MIhQILEwDnHQzBN67FQIXQ5iYIyDJNyGwXkpfopAjsF4hcLKrVAwo8i0YSC8xkP6XDNSjNsfuXAZeRKyOGqXqJ7tT2Q_yLc68UOD50y3AoVHiANk_ld-6xEOpba1y52VtlXnSKsV-U5B2oDleEC6Wn_eVhdruEVZV3_Yt7EHKulegWyqhW7wGnTwDXfS5Q1kQLpeBQ3mpC4-Phd_0OFY9pHMHoq2U74PlvZFFPcKxtTJ2dMSBFZIFOsQQkapIxSII71XTV74ek45LVDiGNBDEHmH1C8SJFQvVccnAcP2Ci1ptbarqsEkZ5jvXZd2FFD-addxaWszNUzwutxyEq9Vp7i1np4ElHE56weqZ9E7phzT3g1z6QSn9IM8via_xw3ruB2m-H6SLkrhU2eHt29jhSkm8bAItW-suJhgLE1JpwWgu_Vm6H8-m--M0XyvPdgTsW73e7pgBPxZlwEDQ7_Ur0O-HAx_w27zCufSmEvbzNJWIU8P0UHMnCNeKQMH9CrzFCrx0Bjwbd3rB2pn07hWFX1_xVnJZgxsbnXSDmsFGKWZw99J20d7SS6qOXUfAD8T2vxS2qHBzutzUimBDSIiWW3Gyl5W7rbKqbSRFk9uqGAAZNtJqZ1MMLgrbg9xym1XXkgvFz9-k-BH8H4EGdHsq98MqTvCgErw-X3DKesHDmRZ31dIn3bt7ulC_Nt_TtcrTm6dyt3I1jP9Pbe5Gh19XPyvEe1Vve1JSAAcqu9uT2VpwWq-lM-2t9w8Q3_Ub"
