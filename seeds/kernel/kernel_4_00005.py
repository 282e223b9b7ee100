import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp16", "n0_0": "i32", "stop_1": "i32", "x_2": "*fp16", "stop_3": "i32", "x_4": "*u16", "n1_4": "i32", "stride1_4": "i32", "n2_4": "i32", "stride2_4": "i32", "x_5": "*fp16", "n0_5": "i32", "x_6": "*u16", "n1_6": "i32", "n2_6": "i32", "x_7": "*fp16", "n1_7": "i32", "n2_7": "i32", "x_8": "*i1", "n0_8": "i32", "stride0_8": "i32", "stride1_8": "i32", "x_9": "*fp16", "x_10": "*fp16", "x_11": "*fp16", "x_12": "*fp16", "x_13": "*fp16", "x_14": "*fp16", "x_15": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "stride1_4": {"tt.divisibility": 16}, "stride2_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n1_7": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}, "x_13": {"tt.divisibility": 16}, "x_14": {"tt.divisibility": 16}, "x_15": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, n0_0, stop_1, x_2, stop_3, x_4, n1_4, stride1_4, n2_4, stride2_4, x_5, n0_5, x_6, n1_6, n2_6, x_7, n1_7, n2_7, x_8, n0_8, stride0_8, stride1_8, x_9, x_10, x_11, x_12, x_13, x_14, x_15):
    offsets0 = tl.arange(0, 16)
    v0 = tl.load(x_0 + 4 + offsets0, offsets0 < n0_0, 1.0)
    v30 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=3):
        offsets4 = i1 * 16 + tl.arange(0, 16)
        v3 = tl.load(x_2 + offsets4)
        v28 = v3
        for i4 in tl.range(1, stop_3, 1, num_stages=4):
            v6 = tl.full([256], 0.0, tl.float16)
            v7 = tl.full([], 8.0, tl.float16)
            offsets10 = i4 * 16 + tl.arange(0, 16).to(tl.int64)
            offsets11 = i1 * 16 + tl.arange(0, 16).to(tl.int64)
            offsets12 = tl.arange(0, 16).to(tl.int64)
            v8 = tl.load(x_4 + offsets10[:, None, None] + offsets11[None, :, None] * stride1_4 + offsets12[None, None, :] * stride2_4, (offsets11[None, :, None] < n1_4) & (offsets12[None, None, :] < n2_4), 1)
            v18, v19, v20 = v6, v7, v8
            for i9 in tl.range(1, 4, 1, num_stages=3):
                offsets16 = i9 * 256 + tl.arange(0, 256)
                v13 = tl.load(x_5 + i4 * 896 + offsets16, offsets16 < n0_5, 0.0)
                v14 = tl.full([], 0.0, tl.float16)
                offsets19 = i9 * 16 + tl.arange(0, 16)
                offsets20 = i1 * 16 + tl.arange(0, 16)
                offsets21 = i4 * 16 + tl.arange(0, 16)
                v15 = tl.load(x_6 + 16 + offsets19[:, None, None] * 1872 + offsets20[None, :, None] * 52 + offsets21[None, None, :], (offsets20[None, :, None] < n1_6) & (offsets21[None, None, :] < n2_6), 1)
                offsets23 = i1 * 16 + tl.arange(0, 16)
                offsets24 = tl.arange(0, 16)
                offsets25 = i4 * 16 + tl.arange(0, 16)
                v16 = tl.load(x_7 + i9 * 43008 + offsets23[:, None, None] * 56 + offsets24[None, :, None] * 2688 + offsets25[None, None, :], (offsets24[None, :, None] < n1_7) & (offsets25[None, None, :] < n2_7), 0.0)
                offsets27 = i9 * 16 + tl.arange(0, 16)
                offsets28 = i1 * 16 + tl.arange(0, 16)
                offsets29 = tl.arange(0, 16)
                v17 = tl.load(x_8 + 16 + i4 * 39936 + offsets27[:, None, None] * stride0_8 + offsets28[None, :, None] * stride1_8 + offsets29[None, None, :], offsets27[:, None, None] < n0_8, 1)
                offsets31 = i9 * 16 + tl.arange(0, 16)
                offsets32 = i4 * 16 + tl.arange(0, 16)
                offsets33 = i1 * 16 + tl.arange(0, 16)
                tl.store(x_9 + 1 + offsets31[:, None, None] + offsets32[None, :, None] * 72 + offsets33[None, None, :] * 4624, v16, (offsets31[:, None, None] < 56) & v17)
                v18, v19, v20 = v13, v14, v15
            v21 = tl.reshape(v18, [16, 16])
            v22 = tl.maximum(v21, v19)
            v26 = v22
            for i23 in range(3, 1, 1):
                offsets40 = tl.arange(0, 16)
                offsets41 = i23 * 16 + tl.arange(0, 16)
                v25 = tl.load(x_10 + 1 + i1 * 1024 + i4 * 3072 + offsets40[:, None] + offsets41[None, :] * 16)
                v26 = v25
            v27 = tl.sum(v26, 1).to(tl.float16)
            v28 = v27
        v29 = tl.load(x_11 + i1)
        tl.store(x_12 + 4 + i1, v29)
        v30 = v28
    offsets49 = tl.arange(0, 16)
    tl.atomic_add(x_13 + offsets49, v30, sem="release", scope="sys")
    offsets51 = tl.arange(0, 16)
    v31 = tl.load(x_14 + offsets51)
    offsets53 = tl.arange(0, 16)
    tl.atomic_add(x_15 + offsets53, v31, sem="release", scope="sys")


SPEC = "0ee73f2e:eNrFWD1v20YYvrPk2E2dmLHz0XxnyFxQtuy4RYdMRUejSJcsxIU82UQokuBH4naSm3QokLb8SNQMHYpKsmwjQYpu3YTjWmXqnK3_o0eRd6Rk2rITp51Enk539z7P877Pvfr-zp3Pv7p79yQE97GlYw2A51_-A59ty66CPq0siI93dLcuPUSWaZd340fbQWvYhtvxs-wgu_c71tE9DUs1U6q5tmroUQgh7F-ZD71nzbZmIMUPQNCumZVlX_DegLmuYqkPsCX2dgz6sY70NRF2DEvBlg-6tolkVV-DXRMpCn0AHbqh5ZS7eMPBumP7s13bsVQF2z6kX2HTDgEAbQU5qGPXkabtuDrS1DUdK6SjIWsNkxcP6XTJqNVs7NjkleXqjlrHUrpgxAfSdcm2q6-ruoOV6KVs1E2XPkl1ZN8nHcNZxxb8trUhiT9v3XNrNWwN4ponyd5R1NZFSQy3bBnRvWeJ12zVDMsPrrH4ffCkY9GIcQhK8GW2Mw2RvMheDTPip8iPY5PkSCj9oRmGKbm6ZWiaVEOyY1i9PxXVpkcxHkpIlqW6qzmqlByVdGsacmjQ5FXMp2SbWFYpVt9QiOIfxSRqqlwnXRlZlooVsLkVH0WqsIBKkR8GAQxa6uKCF0ywoJ4ymks5mgVGcymjuTeOZsBpFkdpfgo4zwrWbfzuPI-wu0lpXRiiVSTJVlHEeLzCeSz9kPIIy3CXLkifXXoM8q6clv8jThcZp-UBp-WU00kW4PPmtmzo9Ey64wcn0tE-BN5m5wHSXNwSPxYbXn7SVDLJ4zNWBjNSaUwHLbeyHApCrI3zTBvlnDbSsUqmlwpIxxayUrEwk2gonIB7VSSMqCi8LZaZjkK42p8VEi09A1xM7Zqqj9NSNFZLOWaLa8Z3VFxVJq4Yif5nq2Swd1wzKlKV0SFGO8maubFVOmUhey2zKbkxGloq0jCYy9gK5lNSgrMc__DE1PSTo4v3_ytDEw0_fBp8kCr0ZC66D1l0Mzy6JhPcqZxm34CzTHGTmeL-auxfjrYGOlkkyWc1Gi1P_VJjtEA1Y03R8QPNKDpikYrGmBGIzWhpqGr1TwNmRyS2oyWukVKDDGXs6dGMFfMZO1uYsZMHZ-wMy9jy3owFcGK_ui9kGXuzyjO2P7VazYO7j89HbwctGZezjyi0y_mcfQ3g30KKLSFx2i4zbG8OUpS_ViMOo5CAnOJ4ocgVGY69gsqXw3E6xRGCif0EuzQq1FAUVjieK_2TjSE8-9sJotumYasO3W8PqOSYQQUxqLeG9PoaTPwKCD8CGdTDWwxJYQAsf13JgD0T_KZWRmHNyXOmQJ69AkPpHSTP4fzPZFoVhUymJSAM1YBfir3lLSEdVwLgYwrpCoOUYkIBNYXEXMjgQrrCZUlS58iN0dMTbjl8VKCVgoZkWNgLhDPF9XOaAVwuALi0F-ADHBtyYFdui5ljf9GfEwryf-T-d7j8J2Puf1F8__tkRJkl-UyUbEeIF546PdvsWtheRyb2g3NJYgeC4M81aNns1tGGWnfrfnCefxOcm998aVqGidaQgyUd6aTB7pKXst-fZ35cgsfgx733fYVsxDfGC6kff5SFwTLzIh_KO2-voOJN5pSTqCSA-7txNJyNXDSBcJtpJoA5wfTLoD8D3sWPydimob0hVYabwb4Iuf96_sXmroUVV6YrxNK4zBuIS4927mNsSopat0mbSseGW7JLma1TifiXGZZXmUf_lODj7U0hhs5I6fcYJl7WQMFjbZSLsKgMYVHijTEvJ_7VH_eLZLTXPyCC4hbwWNgc7gGn0vyPubzS3EWUH1WW6Hk9_1rxfxlHaHKFo_6XceQ7TsvGdVqyNIxs3LFlw8Qt-2u7KOzFobCFiEuYKfF6UXN_qLiFw8d9mHbsLZVZHQrwBuu-vGFSr79HUguuWe-f16URXvkhKLXevzOYm6k="
